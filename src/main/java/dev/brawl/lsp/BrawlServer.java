package dev.brawl.lsp;

import dev.brawl.check.FileCheck;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import lombok.extern.slf4j.Slf4j;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** One session with an editor, from its greeting to its end. */
@Slf4j
public final class BrawlServer implements LanguageServer {
    private static final String WATCHED = "**/*.{drl,dslr,dsl,csv,xlsx,yaml,yml,txt,c,h}";

    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private final Projects projects = new Projects();
    private final Documents documents;
    private volatile boolean canWatch;
    private volatile boolean shutDown;

    private BrawlServer(Path cache) {
        Map<Path, Document> open = new ConcurrentHashMap<>();
        Checks checks = new Checks(
                open, projects, new FileCheck(cache), found -> client.join().publishDiagnostics(found));
        documents = new Documents(open, projects, checks, cache);
    }

    /**
     * Serves until the editor says {@code exit} or closes the input.
     *
     * @return 0 if the editor asked for a shutdown first, and otherwise 1, as the protocol has it
     */
    public static int serve(InputStream in, OutputStream out, Path cache) {
        BrawlServer server = new BrawlServer(cache);
        ExecutorService threads = Executors.newCachedThreadPool(Checks.daemon("brawl-protocol"));
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out, threads, null);
        server.client.complete(launcher.getRemoteProxy());
        Future<Void> listening = launcher.startListening();
        threads.execute(() -> {
            try {
                listening.get();
            } catch (InterruptedException | ExecutionException e) {
                log.warn("The connection failed", e);
            }
            server.exit();
        });
        return server.status.join();
    }

    @Override
    @SuppressWarnings("deprecation") // Editors without workspace folders still send only the root.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        List<WorkspaceFolder> folders = Objects.requireNonNullElse(params.getWorkspaceFolders(), List.of());
        Stream.concat(folders.stream().map(WorkspaceFolder::getUri), Stream.ofNullable(params.getRootUri()))
                .forEach(uri -> Document.pathOf(uri).ifPresent(projects::addRoot));
        Optional<ClientCapabilities> editor = Optional.ofNullable(params.getCapabilities());
        documents.snippets = editor.map(ClientCapabilities::getTextDocument)
                .map(TextDocumentClientCapabilities::getCompletion)
                .map(CompletionCapabilities::getCompletionItem)
                .map(CompletionItemCapabilities::getSnippetSupport)
                .orElse(false);
        canWatch = editor.map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        ServerInfo info = new ServerInfo("brawl", BrawlServer.class.getPackage().getImplementationVersion());
        return CompletableFuture.completedFuture(new InitializeResult(capabilities(), info));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities server = new ServerCapabilities();
        server.setTextDocumentSync(sync);
        server.setWorkspace(new WorkspaceServerCapabilities(folders));
        server.setCompletionProvider(new CompletionOptions(false, List.of(".", "\"", "(", "$")));
        server.setHoverProvider(true);
        server.setDefinitionProvider(true);
        server.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        return server;
    }

    @Override
    public void initialized(InitializedParams params) {
        if (canWatch) {
            var files = new DidChangeWatchedFilesRegistrationOptions(
                    List.of(new FileSystemWatcher(Either.forLeft(WATCHED))));
            var registration = new Registration("files", "workspace/didChangeWatchedFiles", files);
            // An editor that refuses still reports what it saves.
            client.join()
                    .registerCapability(new RegistrationParams(List.of(registration)))
                    .exceptionally(refusal -> null);
        }
    }

    /** The server has no trace of its own. */
    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new Workspace();
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        status.complete(shutDown ? 0 : 1);
    }

    private final class Workspace implements WorkspaceService {
        @Override
        public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
            params.getChanges()
                    .forEach(change ->
                            documents.changedOnDisk(change.getUri(), change.getType() == FileChangeType.Changed));
        }

        @Override
        public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
            params.getEvent()
                    .getRemoved()
                    .forEach(folder -> Document.pathOf(folder.getUri()).ifPresent(projects::removeRoot));
            params.getEvent()
                    .getAdded()
                    .forEach(folder -> Document.pathOf(folder.getUri()).ifPresent(projects::addRoot));
        }

        /** The server has no settings. */
        @Override
        public void didChangeConfiguration(DidChangeConfigurationParams params) {}
    }
}
