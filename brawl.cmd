@echo off
rem Runs the brawl command from a checkout on Windows, building it first when the sources have changed.
setlocal EnableExtensions DisableDelayedExpansion
set "root=%~dp0"
set "launcher=%root%target\launcher-windows"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"

call :stale
if not errorlevel 1 goto run
mkdir "%launcher%" 2>nul
if not exist "%launcher%\" goto unwritable

rem Only one process can hold the lock open, and Windows closes it when that process ends.
set tries=0
:lock
set "built="
(call :build 9>"%launcher%\building") 2>nul
if "%built%"=="yes" goto run
if "%built%"=="no" goto broken
set /a tries+=1 >nul
if %tries% geq 600 goto unwritable
if not exist "%launcher%\building" goto unwritable
rem This waits for a second. The timeout command refuses to work when the input is redirected.
ping -n 2 127.0.0.1 >nul
goto lock

:run
rem Java code can end the process with any status. So a command that has finished adds 90 to its own.
rem It also deletes this file, which a process that is halted cannot do.
call :java_found
if errorlevel 1 goto no_java
set "running=%TEMP%\brawl-running.%random%%random%"
(type nul >"%running%") 2>nul
rem Only balance runs long enough for the optimising compiler to pay.
set "jit=-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=4"
if "%~1"=="balance" set "jit=-XX:FreqInlineSize=100 -XX:InlineSmallCode=1000"
"%java%" -Dfile.encoding=UTF-8 -XX:+UseSerialGC -Xmn64m -XX:-UsePerfData %jit% -XX:SharedArchiveFile="%build%\classes.jsa" -Xshare:auto -Xlog:disable -Ddev.brawl.watched=true -Ddev.brawl.running="%running%" %BRAWL_OPTS% -jar "%build%\brawl-cli.jar" %*
set "status=%errorlevel%"
if exist "%running%" goto ended_early
if "%status%"=="90" exit /b 0
if "%status%"=="91" exit /b 1
if "%status%"=="92" exit /b 2
:ended_early
del "%running%" 2>nul
echo brawl: Java ended with status %status% before the command had finished; a rule, or a class that it calls, may have ended the process 1>&2
exit /b 2

:no_java
echo brawl: Java 17 or newer is needed, on the PATH or in JAVA_HOME 1>&2
exit /b 2

:unwritable
echo brawl: cannot build: "%launcher%\building" cannot be written 1>&2
exit /b 2

:broken
type "%launcher%\log" 1>&2
echo brawl: the build failed. It needs a JDK 17 or newer, and Maven 3.8 or newer: https://maven.apache.org 1>&2
exit /b 2

:java_found
if exist "%java%.exe" exit /b 0
for %%j in (java.exe) do if not defined JAVA_HOME if not "%%~$PATH:j"=="" exit /b 0
exit /b 1

rem Sets build to the last build's folder. The status is 1 if there is none, or the sources differ from its copy of them.
:stale
set "name=none"
if exist "%launcher%\latest" set /p name=<"%launcher%\latest"
set "build=%launcher%\%name%"
if not exist "%build%\brawl-cli.jar" exit /b 1
for %%d in (src\main rules) do (
    robocopy "%root%%%d" "%build%\sources\%%d" /mir /l >nul
    if errorlevel 1 exit /b 1
)
for %%f in (pom.xml lombok.config) do (
    fc /b "%root%%%f" "%build%\sources\%%f" >nul
    if errorlevel 1 exit /b 1
)
exit /b 0

rem Each build runs from a folder of its own, because Windows cannot replace a jar that is in use.
:build
set "built=yes"
call :stale
if not errorlevel 1 exit /b 0
set "built=no"
for /d %%d in ("%launcher%\build.*") do if /i not "%%~nxd"=="%name%" rmdir /s /q "%%d"
set "name=build.%random%%random%"
set "build=%launcher%\%name%"
mkdir "%build%\sources"
for %%d in (src\main rules) do robocopy "%root%%%d" "%build%\sources\%%d" /mir /r:0 >nul
for %%f in (pom.xml lombok.config) do copy /b "%root%%%f" "%build%\sources\%%f" >nul
rem Maven would leave the copy of a deleted rule file behind.
if exist "%root%target\classes\rules" rmdir /s /q "%root%target\classes\rules"
pushd "%root%"
call mvn -B -q -Dquick -Dmaven.test.skip package <nul >"%launcher%\log" 2>&1
set "status=%errorlevel%"
popd
if not "%status%"=="0" exit /b 1
copy /b "%root%target\brawl-cli.jar" "%build%\brawl-cli.jar" >>"%launcher%\log" 2>&1
if errorlevel 1 exit /b 1
rem A training run records the classes that start-up loads. Without the archive, the command only starts slower.
setlocal
set "XDG_CACHE_HOME=%build%\cache"
"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="%build%\classes.txt" -Ddev.brawl.watched=true -jar "%build%\brawl-cli.jar" test "%root%scenarios\conformance\interception.yaml" <nul >>"%launcher%\log" 2>&1
"%java%" -XX:+UseSerialGC -Xshare:dump -XX:SharedClassListFile="%build%\classes.txt" -XX:SharedArchiveFile="%build%\classes.jsa" -cp "%build%\brawl-cli.jar" <nul >>"%launcher%\log" 2>&1
endlocal
echo %name%>"%launcher%\latest"
set "built=yes"
exit /b 0
