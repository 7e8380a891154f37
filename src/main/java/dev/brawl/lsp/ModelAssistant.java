package dev.brawl.lsp;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.check.KnownModels;
import dev.brawl.model.AttackType;
import dev.brawl.model.EntityType;
import dev.brawl.model.Subtype;
import dev.brawl.openbor.models.ModelLoader;
import dev.brawl.support.Constants;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;

/** Helps with model files. */
@RequiredArgsConstructor
final class ModelAssistant implements Assistant {
    /** The signs that the name of a command or a model can have. */
    static final String SIGNS = ".@-";

    private static final Set<String> TAKE_MODELS = Names.words("""
            subclass load know weapons knife fireb playshot playshotw playshotno star bomb playbomb project rider
            flash bflash dust subentity custentity custknife custpshot custpshotw custpshotno custbomb custpbomb
            custstar hitflash blockflash
            """);

    private final KnownModels models;

    @Override
    public List<CompletionItem> complete(Cursor cursor) {
        Cursor start = cursor.wordStart(SIGNS);
        List<String> words = List.of(StringUtils.split(Names.fold(start.lineBefore())));
        Choices choices = new Choices(start, cursor);
        if (words.isEmpty()) {
            choices.addDocumented(CompletionItemKind.Keyword, ModelLoader.commandNames(), ModelAssistant::describe);
        } else if (!start.lineBefore().contains("#")) {
            choices.add(CompletionItemKind.Value, argumentsOf(words.get(0), words.size()));
        }
        return choices.items();
    }

    private Collection<String> argumentsOf(String command, int position) {
        if (TAKE_MODELS.contains(command) || command.endsWith("model")) {
            return models.names();
        }
        return switch (position == 1 ? command : command + "...") {
            case "anim", "sync" -> AnimationNames.all();
            case "@cmd" -> models.commands();
            case "type", "hostile", "hostile...", "candamage", "candamage..." -> constants(EntityType.class);
            case "subtype" -> constants(Subtype.class);
            case "offense", "defense" -> constants(AttackType.class);
            default -> List.of();
        };
    }

    private static List<String> constants(Class<?> type) {
        return Constants.names(type).stream().map(Names::fold).toList();
    }

    @Override
    public Optional<String> hover(Cursor cursor) {
        boolean first = cursor.wordStart(SIGNS).lineBefore().isBlank();
        return first ? describe(Names.fold(cursor.word(SIGNS))) : Optional.empty();
    }

    private static Optional<String> describe(String command) {
        return Manual.MODELS.find(
                command.replaceFirst("^attack\\d+$", "attack"),
                "Commands that are left to the game",
                "Commands that are read");
    }
}
