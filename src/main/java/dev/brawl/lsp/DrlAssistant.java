package dev.brawl.lsp;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.check.KnownModels;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.drools.sentence.RulePart;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.support.Constants;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;

/** Helps with DRL. */
@RequiredArgsConstructor
final class DrlAssistant implements Assistant {
    private static final Set<String> TAKE_MODELS =
            Names.words("model animationModel colorModel weapon spawn Spawn entitiesOf carrying");
    private static final Set<String> TAKE_ANIMATIONS = Names.words("""
            animation previous hasAnimation animate attack play restart pose switchToAttack switchToAnimation
            switchToIdle findTarget disableMove enableMove
            """);
    private static final Set<String> BUILT_TYPES = Names.words("""
            Attack Spawn Binding Entity AttackType EntityType Ending Invincibility Barrier Axis PlayerKey Trigger
            Facing FacingRule Handler Role
            """);
    private static final Pattern TEXT_OR_COMMENT =
            Pattern.compile("\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|(//.*+\\z|/\\*(?!(?s:.*?)\\*/))|//.*+|/\\*(?s:.*?)\\*/");
    private static final Pattern DECLARATION =
            Pattern.compile("(?m)^[ \\t]*+declare\\s++(\\w++)((?s:.{0,4000}?))\\bend\\b");
    private static final Pattern FIELD = Pattern.compile("(\\w++)\\s*+:");

    private final KnownModels models;

    @Override
    public List<CompletionItem> complete(Cursor cursor) {
        if (TEXT_OR_COMMENT.matcher(cursor.before()).results().anyMatch(found -> found.group(1) != null)) {
            return List.of();
        }
        Optional<Cursor.Quoted> quoted = cursor.quoted();
        if (quoted.isPresent()) {
            Cursor start = quoted.get().start();
            return new Choices(start, cursor)
                    .add(CompletionItemKind.Value, textsFor(new RuleSoFar(start.movedTo(start.offset() - 1))))
                    .items();
        }
        Cursor start = cursor.wordStart("$");
        RuleSoFar rule = new RuleSoFar(start);
        Choices choices = new Choices(start, cursor);
        Map<String, List<String>> declared = declaredIn(cursor.document());
        if (rule.isAfterDot()) {
            boolean statics = RuleSoFar.isType(rule.back(2)) && !rule.back(3).equals(".");
            rule.owner().ifPresent(owner -> addMembers(choices, owner, statics, rule.part == RulePart.WHEN));
        } else if (rule.part == null) {
            List<String> keywords = rule.back(1).equals("@")
                    ? List.of("Replaces")
                    : List.of("rule", "when", "salience", "declare", "function", "query", "import");
            choices.add(CompletionItemKind.Keyword, keywords);
        } else if (rule.part == RulePart.WHEN && rule.pattern().isEmpty()) {
            addEvents(choices);
            choices.add(CompletionItemKind.Class, declared.keySet())
                    .add(CompletionItemKind.Keyword, List.of("then", "not", "exists", "from", "accumulate", "eval"));
        } else {
            rule.owner().ifPresent(owner -> addMembers(choices, owner, false, true));
            choices.add(CompletionItemKind.Property, declared.getOrDefault(rule.pattern(), List.of()))
                    .add(CompletionItemKind.Variable, rule.variables.keySet())
                    .addDocumented(CompletionItemKind.Class, BUILT_TYPES, Manual::ofType);
            if (rule.part == RulePart.THEN) {
                choices.add(CompletionItemKind.Keyword, List.of("end", "insert", "modify", "delete"));
            }
        }
        return choices.items();
    }

    private Collection<String> textsFor(RuleSoFar rule) {
        String subject = rule.subject();
        if (subject.equals("Replaces")) {
            return NativeRuleIndex.BY_NAME.keySet();
        } else if (subject.equals("name") && rule.pattern().equals("FrameCommand")) {
            return models.commands();
        } else if (TAKE_ANIMATIONS.contains(subject)) {
            return animationsOf(models, rule.models());
        }
        return TAKE_MODELS.contains(subject) ? models.names() : List.of();
    }

    /** Those of these models; if they are unknown, those of all; and with no models, those that OpenBOR has. */
    static Collection<String> animationsOf(KnownModels models, List<String> names) {
        return Stream.<Supplier<Collection<String>>>of(
                        () -> models.animationsOf(names), () -> models.animationsOf(List.of()))
                .map(Supplier::get)
                .filter(animations -> !animations.isEmpty())
                .findFirst()
                .orElseGet(AnimationNames::all);
    }

    /** The events that packs mostly use come before the questions to native rules. */
    private static void addEvents(Choices choices) {
        List<String> common = EventRecord.TYPES.keySet().stream()
                .filter(name -> Manual.REFERENCE.find(name, "Events").isPresent())
                .toList();
        choices.addDocumented(CompletionItemKind.Event, common, Manual::ofType)
                .add(CompletionItemKind.Class, List.of("Entity"))
                .addDocumented(CompletionItemKind.Event, EventRecord.TYPES.keySet(), Manual::ofType)
                .addDocumented(CompletionItemKind.Event, Manual.NATIVE_RULES.names("Decision events"), Manual::ofType);
    }

    private static void addMembers(Choices choices, Class<?> owner, boolean statics, boolean inCondition) {
        Map<String, List<Method>> methods = new HashMap<>(Members.methods(owner, statics));
        if (statics && ProductTypes.isConstant(owner)) {
            choices.add(CompletionItemKind.EnumMember, Constants.names(owner));
        } else if (inCondition && !statics) {
            Map<String, Method> properties = Members.properties(owner);
            choices.add(CompletionItemKind.Property, properties.keySet(), (name, item) -> {
                item.setDetail(Objects.requireNonNull(properties.get(name))
                        .getReturnType()
                        .getSimpleName());
                Choices.document(item, Manual.ofMember(owner, name));
            });
            methods.values().removeIf(overloads -> {
                Method method = overloads.get(0);
                return properties.containsValue(method) || ProductTypes.isCommand(method);
            });
        }
        choices.add(CompletionItemKind.Method, methods.keySet(), (name, item) -> {
            item.setDetail(Members.signature(Members.find(owner, name).get(0)));
            Choices.document(item, Manual.ofMember(owner, name));
        });
    }

    /** The types that the file declares, with their fields. */
    private static Map<String, List<String>> declaredIn(Document document) {
        Map<String, List<String>> types = new HashMap<>();
        DECLARATION
                .matcher(document.text())
                .results()
                .forEach(type -> types.put(
                        type.group(1),
                        FIELD.matcher(type.group(2))
                                .results()
                                .map(field -> field.group(1))
                                .toList()));
        return types;
    }

    @Override
    public Optional<String> hover(Cursor cursor) {
        Optional<Cursor.Quoted> quoted = cursor.quoted();
        if (quoted.isPresent()) {
            return NativeRuleIndex.hover(quoted.get().text());
        }
        String word = cursor.word("$");
        RuleSoFar rule = new RuleSoFar(cursor.wordStart("$"));
        if (!rule.isAfterDot() && rule.variables.containsKey(word)) {
            return rule.variables
                    .getOrDefault(word, Optional.empty())
                    .map(type -> code(type.getSimpleName() + " " + word));
        } else if (RuleSoFar.isType(word)) {
            return Manual.ofType(rule.isAfterDot() ? rule.back(2) : word);
        }
        return rule.owner().flatMap(owner -> describe(owner, word));
    }

    private static Optional<String> describe(Class<?> owner, String name) {
        List<Method> methods = Members.find(owner, name);
        if (methods.isEmpty()) {
            return Optional.empty();
        }
        String signatures = methods.stream()
                .map(method -> method.getName().equals(name)
                        ? Members.signature(method)
                        : method.getReturnType().getSimpleName() + " " + name)
                .collect(Collectors.joining("\n"));
        return Optional.of(code(signatures) + Manual.ofMember(owner, name).orElse(""));
    }

    static String code(String text) {
        return "```drl\n" + text + "\n```\n\n";
    }
}
