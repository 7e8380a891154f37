package dev.brawl.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.cli.Brawl;
import dev.brawl.support.TextFiles;
import dev.brawl.testing.Jvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A protocol client, with {@code brawl lsp} in a process of its own. In a text, {@code ‸} marks the cursor. */
final class Editor implements LanguageClient {
    private final Path root;
    private final Process process;
    private final LanguageServer server;
    private final Map<String, Integer> versions = new HashMap<>();
    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

    Editor(Path root) throws IOException {
        this.root = root;
        process = Jvm.command(Brawl.class.getName(), "lsp")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Launcher<LanguageServer> launcher =
                LSPLauncher.createClientLauncher(this, process.getInputStream(), process.getOutputStream());
        launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams greeting = new InitializeParams();
        greeting.setWorkspaceFolders(List.of(new WorkspaceFolder(root.toUri().toString(), "game")));
        TextDocumentClientCapabilities abilities = new TextDocumentClientCapabilities();
        abilities.setCompletion(new CompletionCapabilities(new CompletionItemCapabilities(true)));
        greeting.setCapabilities(new ClientCapabilities(null, abilities, null));
        await(server.initialize(greeting));
        server.initialized(new InitializedParams());
    }

    String uri(String file) {
        return root.resolve(file).toUri().toString();
    }

    /** Makes this the file's text in the editor, without saving it. Returns the cursor. */
    Position type(String file, String marked) {
        String text = marked.replace("‸", "");
        int version = versions.merge(file, 1, Integer::sum);
        if (version == 1) {
            texts().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(file), "", version, text)));
        } else {
            texts().didChange(new DidChangeTextDocumentParams(
                    new VersionedTextDocumentIdentifier(uri(file), version),
                    List.of(new TextDocumentContentChangeEvent(text))));
        }
        String[] before = marked.split("‸", -1)[0].split("\n", -1);
        return new Position(before.length - 1, before[before.length - 1].length());
    }

    void closeAll() {
        versions.keySet().forEach(file -> texts().didClose(new DidCloseTextDocumentParams(id(file))));
        versions.clear();
    }

    void created(String file, String text) {
        TextFiles.replace(root.resolve(file), text);
        server.getWorkspaceService()
                .didChangeWatchedFiles(
                        new DidChangeWatchedFilesParams(List.of(new FileEvent(uri(file), FileChangeType.Created))));
    }

    List<Diagnostic> diagnostics(String file, String text) {
        published.clear();
        type(file, text);
        return awaitPublished(file, each -> versions.get(file).equals(each.getVersion()));
    }

    List<Diagnostic> awaitPublished(String file, Predicate<PublishDiagnosticsParams> wanted) {
        try {
            while (true) {
                PublishDiagnosticsParams next = published.poll(2, TimeUnit.MINUTES);
                assertThat(next).as("diagnostics of " + file).isNotNull();
                if (next.getUri().equals(uri(file)) && wanted.test(next)) {
                    return next.getDiagnostics();
                }
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    List<CompletionItem> completions(String file, String marked) {
        return await(texts().completion(new CompletionParams(id(file), type(file, marked))))
                .getLeft();
    }

    String hover(String file, String marked) {
        Hover hover = await(texts().hover(new HoverParams(id(file), type(file, marked))));
        return hover == null ? "" : hover.getContents().getRight().getValue();
    }

    List<? extends Location> definition(String file, String marked) {
        return await(texts().definition(new DefinitionParams(id(file), type(file, marked))))
                .getLeft();
    }

    /** The text after the first quick fix. */
    String fixed(String file, String text) {
        List<Diagnostic> found = diagnostics(file, text);
        assertThat(found).isNotEmpty();
        var actions = await(texts().codeAction(
                        new CodeActionParams(id(file), found.get(0).getRange(), new CodeActionContext(found))));
        assertThat(actions).as(found.toString()).isNotEmpty();
        return edited(
                text,
                actions.get(0).getRight().getEdit().getChanges().get(uri(file)).get(0));
    }

    static String edited(String text, TextEdit edit) {
        String[] lines = text.split("\n", -1);
        Range range = edit.getRange();
        int row = range.getStart().getLine();
        lines[row] = lines[row].substring(0, range.getStart().getCharacter())
                + edit.getNewText()
                + lines[row].substring(range.getEnd().getCharacter());
        return String.join("\n", lines);
    }

    /** Ends the session as the protocol has it, and returns the server's exit status. */
    int quit() {
        try {
            await(server.shutdown());
            server.exit();
            return await(process.onExit()).exitValue();
        } finally {
            process.destroy();
        }
    }

    private TextDocumentService texts() {
        return server.getTextDocumentService();
    }

    private TextDocumentIdentifier id(String file) {
        return new TextDocumentIdentifier(uri(file));
    }

    private static <T> T await(CompletableFuture<T> answer) {
        return answer.orTimeout(2, TimeUnit.MINUTES).join();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
        published.add(diagnostics);
    }

    @Override
    public void telemetryEvent(Object event) {}

    @Override
    public void showMessage(MessageParams message) {}

    @Override
    public void logMessage(MessageParams message) {}

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        return CompletableFuture.completedFuture(null);
    }
}
