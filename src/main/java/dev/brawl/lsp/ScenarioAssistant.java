package dev.brawl.lsp;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.check.KnownModels;
import dev.brawl.scenario.run.ScenarioSchema;
import dev.brawl.world.World;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;

/** Helps with scenarios. Their keys and constants come from their schema. */
@RequiredArgsConstructor
final class ScenarioAssistant implements Assistant {
    private static final JsonObject SCHEMA =
            JsonParser.parseString(ScenarioSchema.json()).getAsJsonObject();
    private static final Pattern ID = Pattern.compile("\\bid: *+([\\w#-]++)");
    private static final Pattern MODEL_NAME = Pattern.compile("(?im)(?:^[ \\t]*+name |\"name |\\bname: )([\\w-]++)");
    private static final Pattern EVENT = Pattern.compile("\\bevent: *+(\\w++)");
    private static final Set<String> TAKE_IDS =
            Names.words("entity target attacker self parent owner opponent other entities");

    private final KnownModels models;

    @Override
    public List<CompletionItem> complete(Cursor cursor) {
        Cursor start = cursor.wordStart("-");
        YamlPlace place = YamlPlace.of(start);
        if (place.inBlock()) {
            return place.keys().contains("models") ? new ModelAssistant(models).complete(cursor) : List.of();
        }
        String key = place.key();
        if (key.equals("fired") || key.equals("notFired")) {
            return new Choices(ruleNameStart(cursor), cursor)
                    .add(CompletionItemKind.Value, NativeRuleIndex.BY_NAME.keySet())
                    .items();
        }
        List<JsonObject> schemas = schemasAt(place.keys(), eventAt(cursor));
        Choices choices = new Choices(start, cursor).add(CompletionItemKind.Value, namesFor(place, cursor));
        String lead = start.lineBefore().stripTrailing();
        if (!lead.endsWith(":")) {
            List<String> keys = schemas.stream()
                    .filter(schema -> schema.has("properties"))
                    .flatMap(schema -> schema.getAsJsonObject("properties").keySet().stream())
                    .toList();
            choices.addDocumented(CompletionItemKind.Property, keys, name -> describe(place, name));
        }
        List<String> values = schemas.stream()
                .flatMap(schema -> schema.has("enum")
                        ? schema.getAsJsonArray("enum").asList().stream()
                        : Stream.ofNullable(schema.get("const")))
                .map(JsonElement::getAsString)
                .toList();
        return choices.addDocumented(CompletionItemKind.EnumMember, values, Manual::ofType)
                .items();
    }

    /** A rule's name has spaces in it. */
    private static Cursor ruleNameStart(Cursor cursor) {
        String line = cursor.lineBefore();
        String typed = line.replaceFirst("^.*(?:[\\[,\"]|: |- )\\s*+", "").stripLeading();
        return cursor.movedTo(cursor.offset() - typed.length());
    }

    private Collection<String> namesFor(YamlPlace place, Cursor cursor) {
        String text = cursor.before().substring(cursor.before().lastIndexOf("\n---") + 1);
        if (TAKE_IDS.contains(place.key())) {
            return found(ID, text).toList();
        }
        return switch (place.key()) {
            case "model", "item", "weapon" ->
                Stream.concat(found(MODEL_NAME, text), models.names().stream()).toList();
            case "animation", "without" -> DrlAssistant.animationsOf(models, List.of());
            case "packs" -> RuleBook.shippedPacks();
            default -> List.of();
        };
    }

    private static Stream<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }

    /** The event whose properties come at the cursor, if its line names one. */
    private static Optional<String> eventAt(Cursor cursor) {
        String before = cursor.wordStart("").lineBefore();
        return found(EVENT, before.substring(before.lastIndexOf('}') + 1)).reduce((first, last) -> last);
    }

    private static List<JsonObject> schemasAt(List<String> keys, Optional<String> event) {
        Stream<JsonObject> schemas = Stream.of(SCHEMA);
        for (String key : keys) {
            schemas = schemas.flatMap(schema -> Stream.ofNullable(
                            schema.has("properties")
                                    ? schema.getAsJsonObject("properties").get(key)
                                    : schema.get("additionalProperties")))
                    .filter(JsonElement::isJsonObject)
                    .flatMap(schema -> forms(schema.getAsJsonObject()))
                    .filter(schema -> event.map(name -> fits(schema, name)).orElse(true))
                    .distinct();
        }
        return schemas.toList();
    }

    private static boolean fits(JsonObject schema, String event) {
        JsonElement own =
                schema.has("properties") ? schema.getAsJsonObject("properties").get("event") : null;
        return own == null || own.getAsJsonObject().get("const").getAsString().equals(event);
    }

    /** The schemas of all that a value may be, or may list. */
    private static Stream<JsonObject> forms(JsonObject schema) {
        if (schema.has("$ref")) {
            String name = StringUtils.substringAfterLast(schema.get("$ref").getAsString(), '/');
            return forms(SCHEMA.getAsJsonObject("definitions").getAsJsonObject(name));
        } else if (schema.has("anyOf")) {
            return schema.getAsJsonArray("anyOf").asList().stream().flatMap(each -> forms(each.getAsJsonObject()));
        }
        return schema.has("items") ? forms(schema.getAsJsonObject("items")) : Stream.of(schema);
    }

    @Override
    public Optional<String> hover(Cursor cursor) {
        YamlPlace place = YamlPlace.of(cursor.wordStart(""));
        if (place.inBlock()) {
            return new ModelAssistant(models).hover(cursor);
        }
        String word = cursor.word("");
        return Definitions.phraseAt(cursor)
                .flatMap(NativeRuleIndex::hover)
                .or(() -> Manual.ofType(word))
                .or(() -> cursor.line().contains(word + ":") ? describe(place, word) : Optional.empty());
    }

    private static Optional<String> describe(YamlPlace place, String key) {
        return switch (place.key()) {
            case "" -> Manual.SCENARIOS.find(key, "Keys");
            case "stage" -> Manual.SCENARIOS.find(key, "Stage");
            case "steps" -> Manual.SCENARIOS.find(key, "Steps");
            case "expect" -> Manual.SCENARIOS.find(key, "Expectations");
            case "world" -> Manual.ofMember(World.class, key);
            default -> Manual.REFERENCE.find(key, "Attack fields", "Entity properties");
        };
    }
}
