package dev.brawl.lsp;

import dev.brawl.check.KnownModels;
import dev.brawl.check.Project;
import dev.brawl.check.SourceKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The open documents, and the editor's questions about them. */
@RequiredArgsConstructor
final class Documents implements TextDocumentService {
    private final Map<Path, Document> open;
    private final Projects projects;
    private final Checks checks;
    private final Path cache;

    /** Whether the editor can step through the gaps of a completion. */
    volatile boolean snippets;

    /** A question about one place, with all that its answer depends on. */
    private record Question(Cursor cursor, Project project, SourceKind kind) {}

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        put(item.getUri(), item.getText(), item.getVersion());
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        VersionedTextDocumentIdentifier id = params.getTextDocument();
        params.getContentChanges().forEach(change -> put(id.getUri(), change.getText(), id.getVersion()));
    }

    /** A copy of a native rule's file is only there to be read, and is no pack by itself. */
    private void put(String uri, String text, int version) {
        Document.pathOf(uri)
                .filter(path -> !path.startsWith(NativeRuleIndex.folderIn(cache)))
                .ifPresent(path -> {
                    Document document = new Document(uri, path, text, version);
                    open.put(path, document);
                    checks.edited(document);
                });
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        Document.pathOf(params.getTextDocument().getUri()).map(open::remove).ifPresent(checks::closed);
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        changedOnDisk(params.getTextDocument().getUri(), true);
    }

    void changedOnDisk(String uri, boolean onlyEdited) {
        Document.pathOf(uri).ifPresent(path -> projects.changed(path, onlyEdited, () -> checks.checkAllBut(null)));
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return ask(params, question -> assistant(question).map(each -> each.complete(question.cursor)))
                .thenApply(items -> Either.forLeft(items.orElse(List.of())));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams params) {
        return ask(params, question -> assistant(question).flatMap(each -> each.hover(question.cursor)))
                .thenApply(text -> text.map(markdown -> new Hover(new MarkupContent(MarkupKind.MARKDOWN, markdown)))
                        .orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return ask(
                        params,
                        question -> new Definitions(question.project.getModels(), cache)
                                .find(question.cursor, question.kind))
                .thenApply(place -> Either.forLeft(place.stream().toList()));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        String uri = params.getTextDocument().getUri();
        List<String> lines = find(uri).map(Document::lines).orElse(List.of());
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        for (Diagnostic diagnostic : params.getContext().getDiagnostics()) {
            Markers.fix(diagnostic, lines)
                    .filter(edit -> Markers.SOURCE.equals(diagnostic.getSource()))
                    .ifPresent(edit -> {
                        CodeAction action = new CodeAction("Change to " + edit.getNewText());
                        action.setKind(CodeActionKind.QuickFix);
                        action.setDiagnostics(List.of(diagnostic));
                        action.setIsPreferred(true);
                        action.setEdit(new WorkspaceEdit(Map.of(uri, List.of(edit))));
                        actions.add(Either.forRight(action));
                    });
        }
        return CompletableFuture.completedFuture(actions);
    }

    private Optional<Document> find(String uri) {
        return Document.pathOf(uri).map(open::get);
    }

    /** Answers about the text as it is now, once its project has been read. */
    private <T> CompletableFuture<Optional<T>> ask(
            TextDocumentPositionParams params, Function<Question, Optional<T>> answer) {
        return find(params.getTextDocument().getUri())
                .map(document -> projects.of(document.path()).thenApplyAsync(project -> {
                    SourceKind kind = project.kindOf(document.path(), document.text());
                    return kind == SourceKind.NONE
                            ? Optional.<T>empty()
                            : answer.apply(new Question(document.at(params.getPosition()), project, kind));
                }))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()));
    }

    private Optional<Assistant> assistant(Question question) {
        KnownModels models = question.project.getModels();
        Path file = question.cursor.document().path();
        return switch (question.kind) {
            case DRL -> Optional.of(new DrlAssistant(models));
            case SENTENCES -> Optional.of(new SentenceAssistant(models, question.project.packOf(file), snippets));
            case SCENARIOS -> Optional.of(new ScenarioAssistant(models));
            case MODEL -> Optional.of(new ModelAssistant(models));
            case OTHER_RULES, MODEL_LIST, NONE -> Optional.empty();
        };
    }
}
