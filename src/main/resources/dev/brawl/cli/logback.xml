<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%relative ms %level %logger{0}: %message%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.brawl" level="debug"/>
  <root level="error">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
