package dev.brawl.openbor.models;

import dev.brawl.base.Ticks;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.BadInputException;
import dev.brawl.model.ByAttackType;
import dev.brawl.model.DeathConfig;
import dev.brawl.model.Defense;
import dev.brawl.model.EntityType;
import dev.brawl.model.Offense;
import dev.brawl.model.Smartbomb;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.LineArguments;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The commands for offense and defense, which take an attack type first, and the smart bomb. */
final class DamageCommands {
    private static final int MAX_ENTRIES = 1000;

    /** The one-line {@code defense} sets these in order, as far as it has arguments. */
    private static final List<String> DEFENSE_ORDER =
            List.of("factor", "pain", "knockdown", "block.power", "block.threshold", "block.ratio", "block.type");

    private static final Map<String, Property<Defense>> DEFENSE = Map.ofEntries(
            Map.entry("factor", decimal(Defense::withFactor)),
            Map.entry("pain", integer(Defense::withPain)),
            Map.entry("knockdown", decimal(Defense::withKnockdown)),
            Map.entry("damage.adjust", integer(Defense::withAdjust)),
            Map.entry("damage.min", integer(Defense::withMin)),
            Map.entry("damage.max", integer(Defense::withMax)),
            Map.entry("block.power", integer(Defense::withBlockPower)),
            Map.entry("block.threshold", integer(Defense::withBlockThreshold)),
            Map.entry("block.ratio", decimal(Defense::withBlockRatio)),
            Map.entry("block.damage.adjust", integer(Defense::withBlockAdjust)),
            Map.entry("block.damage.min", integer(Defense::withBlockMin)),
            Map.entry("block.damage.max", integer(Defense::withBlockMax)),
            Map.entry("block.type", DamageCommands::blockType),
            Map.entry("death.config", DamageCommands::death));

    private DamageCommands() {}

    static void register(CommandTable table) {
        offense(table, "offense offense.factor", decimal(Offense::withFactor));
        offense(table, "offense.damage.adjust", integer(Offense::withAdjust));
        offense(table, "offense.damage.min", integer(Offense::withMin));
        offense(table, "offense.damage.max", integer(Offense::withMax));
        DEFENSE.forEach((name, property) -> defense(table, "defense." + name, property));
        defense(table, "defense", DamageCommands::oneLineDefense);
        table.add("smartbomb", (reader, in) -> reader.model.smartbomb(smartbomb(reader, in)));
    }

    private static UnaryOperator<Defense> oneLineDefense(LineArguments in, int first) {
        Function<Defense, Defense> changes = Function.identity();
        for (int i = 0; i < DEFENSE_ORDER.size() && in.has(first + i); i++) {
            changes = changes.andThen(
                    Objects.requireNonNull(DEFENSE.get(DEFENSE_ORDER.get(i))).read(in, first + i));
        }
        return changes::apply;
    }

    private static UnaryOperator<Defense> blockType(LineArguments in, int position) {
        var type = in.numbered(position, -1, List.of(Defense.BlockType.values()), Defense.BlockType.MODULE);
        return defense -> defense.withBlockType(type);
    }

    private static UnaryOperator<Defense> death(LineArguments in, int position) {
        DeathConfig death = ReactionCommands.deathConfig(in, position);
        return defense -> defense.withDeath(death);
    }

    /** Its type is OpenBOR's internal number, in which {@code attack11} is 33. */
    private static Smartbomb smartbomb(ModelReader reader, LineArguments in) {
        int number = in.integer(2);
        List<AttackType> fixed =
                AttackType.values().subList(0, AttackType.values().indexOf(AttackType.GRABBED));
        AttackType type = number >= 33 ? AttackType.numbered(number - 22) : in.numbered(2, 0, fixed, AttackType.NORMAL);
        boolean item = reader.model.type() == EntityType.ITEM;
        Xyz launch = reader.settings.getLaunch();
        Attack attack = Attack.of(in.integer(1))
                .type(type)
                .drop(1)
                .launch(launch.getX(), launch.getY(), launch.getZ())
                .steal(type.equals(AttackType.STEAL));
        if (type.equals(AttackType.BLAST)) {
            attack = AttackCommands.blasting(attack, launch);
        } else if (type.equals(AttackType.FREEZE)) {
            attack = attack.drop(0).freeze(Ticks.ofSeconds((float) in.integer(item ? 3 : 4)));
        }
        return Smartbomb.of(attack, !item && in.flag(3));
    }

    private static void offense(CommandTable table, String names, Property<Offense> property) {
        table.header(names, (model, in) -> model.offenses(edit(model.offenses(), in, property)));
    }

    private static void defense(CommandTable table, String names, Property<Defense> property) {
        table.header(names, (model, in) -> model.defenses(edit(model.defenses(), in, property)));
    }

    private static <T> ByAttackType<T> edit(ByAttackType<T> entries, LineArguments in, Property<T> property) {
        if (in.is(1, "all")) {
            return entries.withAll(property.read(in, 2));
        }
        ByAttackType<T> edited = in.namedAttackType(1)
                .map(type -> entries.with(type, property.read(in, 2)))
                .orElse(entries);
        if (edited.size() > MAX_ENTRIES) {
            throw new BadInputException(in.line().error("entries for more than " + MAX_ENTRIES + " attack types"));
        }
        return edited;
    }

    private static <T> Property<T> integer(BiFunction<T, Integer, T> setter) {
        return (in, position) -> {
            int value = in.integer(position);
            return entry -> setter.apply(entry, value);
        };
    }

    private static <T> Property<T> decimal(BiFunction<T, Float, T> setter) {
        return (in, position) -> {
            float value = in.decimal(position);
            return entry -> setter.apply(entry, value);
        };
    }

    /** Reads an argument once, into a change that {@code all} can make to many entries. */
    private interface Property<T> {
        UnaryOperator<T> read(LineArguments in, int position);
    }
}
