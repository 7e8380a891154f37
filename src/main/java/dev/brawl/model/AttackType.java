package dev.brawl.model;

import dev.brawl.base.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The type of an attack. There is one instance of each, so {@code ==} compares them. Beyond the
 * constants, any numbered type exists: {@code AttackType.of("attack92")} is {@code NORMAL92}.
 */
public final class AttackType {
    private static final Map<String, AttackType> BY_NAME = new ConcurrentHashMap<>();
    private static final Pattern NUMBERED = Pattern.compile("(?:NORMAL|ATTACK)0*([1-9]\\d{0,8})?");
    private static final List<AttackType> CONSTANTS = new ArrayList<>();

    // The constants are in the order of OpenBOR's numbers, with GRABBED, its -1, at the end.
    public static final AttackType NORMAL = ordinary("NORMAL");
    public static final AttackType NORMAL2 = constant(numbered(2));
    public static final AttackType NORMAL3 = constant(numbered(3));
    public static final AttackType NORMAL4 = constant(numbered(4));
    public static final AttackType BLAST = ordinary("BLAST");
    public static final AttackType BURN = constant(define("BURN", false, kind -> kind.burn));
    public static final AttackType FREEZE = ordinary("FREEZE");
    public static final AttackType SHOCK = constant(define("SHOCK", false, kind -> kind.shock));
    public static final AttackType STEAL = ordinary("STEAL");
    public static final AttackType NORMAL5 = constant(numbered(5));
    public static final AttackType NORMAL6 = constant(numbered(6));
    public static final AttackType NORMAL7 = constant(numbered(7));
    public static final AttackType NORMAL8 = constant(numbered(8));
    public static final AttackType NORMAL9 = constant(numbered(9));
    public static final AttackType NORMAL10 = constant(numbered(10));
    public static final AttackType BOSS_DEATH = special("BOSS_DEATH");
    public static final AttackType ITEM = special("ITEM");
    public static final AttackType LAND = ordinary("LAND");
    public static final AttackType LIFESPAN = special("LIFESPAN");
    public static final AttackType LOSE = lose();
    public static final AttackType PIT = special("PIT");
    public static final AttackType SUB_ENTITY_PARENT_KILL = special("SUB_ENTITY_PARENT_KILL");
    public static final AttackType SUB_ENTITY_UNSUMMON = special("SUB_ENTITY_UNSUMMON");
    public static final AttackType TIMEOVER = special("TIMEOVER");

    /** Not an attack: the type of the pain that a grab selects. */
    public static final AttackType GRABBED = grabbed();

    private final String name;
    private final boolean special;
    private final String[] front = new String[Reaction.values().length];
    private final String[] back = new String[Reaction.values().length];

    private AttackType(String name, boolean special, Function<Reaction, String> animations) {
        this.name = name;
        this.special = special;
        for (Reaction kind : Reaction.values()) {
            String animation = animations.apply(kind);
            show(kind, animation, "back" + animation);
        }
    }

    /**
     * The type of that name, in any letter case, with or without {@code ATK_}.
     *
     * @throws IllegalArgumentException with the nearest name, if there is none
     */
    public static AttackType of(String name) {
        return find(name)
                .orElseThrow(() -> Names.unknownConstant(
                        AttackType.class,
                        name,
                        CONSTANTS.stream().map(AttackType::name).toList()));
    }

    /** As {@link #of}, but empty for an unknown name. */
    public static Optional<AttackType> find(String name) {
        String bare = Names.withoutPrefix(name);
        AttackType known = BY_NAME.get(bare);
        if (known != null) {
            return Optional.of(known);
        }
        Matcher matcher = NUMBERED.matcher(bare);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        String number = matcher.group(1);
        return Optional.of(numbered(number == null ? 1 : Integer.parseInt(number)));
    }

    /** The type of a model file's {@code attack<n>}; 1 or less is {@link #NORMAL}. */
    public static AttackType numbered(int n) {
        return n <= 1 ? NORMAL : define("NORMAL" + n, false, kind -> kind.normal + n);
    }

    /** The constants of this class. */
    public static List<AttackType> values() {
        return Collections.unmodifiableList(CONSTANTS);
    }

    public String name() {
        return name;
    }

    /** Whether only the engine deals it: such damage ignores invincibility and {@code all}. */
    public boolean isSpecial() {
        return special;
    }

    /** The lower-case, interned name of this type's own animation of that kind. */
    public String animation(Reaction kind, boolean fromBehind) {
        return (fromBehind ? back : front)[kind.ordinal()];
    }

    @Override
    public String toString() {
        return name;
    }

    private void show(Reaction kind, String frontAnimation, String backAnimation) {
        front[kind.ordinal()] = frontAnimation.intern();
        back[kind.ordinal()] = backAnimation.intern();
    }

    private static AttackType define(String name, boolean special, Function<Reaction, String> animations) {
        return BY_NAME.computeIfAbsent(name, key -> new AttackType(key, special, animations));
    }

    private static AttackType constant(AttackType type) {
        CONSTANTS.add(type);
        return type;
    }

    private static AttackType ordinary(String name) {
        return constant(define(name, false, kind -> kind.normal));
    }

    private static AttackType special(String name) {
        return constant(define(name, true, kind -> kind.normal));
    }

    private static AttackType lose() {
        AttackType type = special("LOSE");
        type.show(Reaction.FALL, "falllose", "falllose");
        type.show(Reaction.DEATH, "lose", "lose");
        return type;
    }

    private static AttackType grabbed() {
        AttackType type = ordinary("GRABBED");
        type.show(Reaction.PAIN, "grabbed", "grabbed");
        return type;
    }
}
