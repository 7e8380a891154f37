package dev.brawl.openbor.text;

import dev.brawl.base.Names;
import dev.brawl.model.Behavior;
import dev.brawl.model.ColorChoice;
import dev.brawl.model.EntityType;
import dev.brawl.model.FacingRule;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of model files that more than one command takes. */
public final class Keywords {
    public static final Map<String, FacingRule> FACING_RULES = of(FacingRule.class);

    public static final List<FacingRule> FACING_RULES_FROM_MINUS_2 = List.of(
            FacingRule.LEFT,
            FacingRule.OPPOSITE,
            FacingRule.NONE,
            FacingRule.SAME,
            FacingRule.RIGHT,
            FacingRule.TOWARD,
            FacingRule.AWAY);

    private static final Map<String, EntityType> LISTED_TYPES = listedTypes();

    private static final Map<String, Behavior> BEHAVIORS = behaviors();

    private Keywords() {}

    /** The constants by their names in lower case. */
    public static <E extends Enum<E>> Map<String, E> of(Class<E> type) {
        return Stream.of(type.getEnumConstants())
                .collect(Collectors.toMap(each -> Names.fold(each.name()), each -> each));
    }

    /** A type list, in which {@code none} is a type like any other. */
    public static Set<EntityType> types(LineArguments in) {
        return in.words().stream()
                .filter(word -> !word.equals("no_copy"))
                .flatMap(word -> in.lookUp(word, "type", LISTED_TYPES).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Of several movement styles, the one that comes last in {@link Behavior} wins. */
    public static Behavior behavior(LineArguments in) {
        Behavior style = in.set("movement style", BEHAVIORS).stream()
                .max(Comparator.naturalOrder())
                .orElse(Behavior.NORMAL);
        return style == Behavior.SHOT && in.words().contains("chase") ? Behavior.HOMING_SHOT : style;
    }

    public static ColorChoice color(LineArguments in) {
        return switch (in.word(1)) {
            case "parent_index" -> ColorChoice.PARENT_INDEX;
            case "parent_table" -> ColorChoice.PARENT_TABLE;
            default -> ColorChoice.of(in.integer(1));
        };
    }

    private static Map<String, EntityType> listedTypes() {
        Map<String, EntityType> types = new HashMap<>(of(EntityType.class));
        types.put("shot", EntityType.PSHOT);
        types.put("playa", EntityType.PLAYER);
        types.put("text_box", EntityType.TEXT);
        types.put("end_level", EntityType.ENDLEVEL);
        return types;
    }

    private static Map<String, Behavior> behaviors() {
        Map<String, Behavior> styles = new HashMap<>();
        Names.words("normal default chase chasex chasez avoid avoidx avoidz wander ignoreholes notargetidle")
                .forEach(style -> styles.put(style, Behavior.NORMAL));
        styles.put("nomove", Behavior.NO_MOVE);
        styles.put("bomb", Behavior.BOMB);
        styles.put("star", Behavior.STAR);
        styles.put("arrow", Behavior.SHOT);
        styles.put("biker", Behavior.BIKER);
        return styles;
    }
}
