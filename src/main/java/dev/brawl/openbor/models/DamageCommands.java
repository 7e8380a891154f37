package dev.brawl.openbor.models;

import dev.brawl.base.Ticks;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.BadInputException;
import dev.brawl.model.ByAttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.Defense.BlockType;
import dev.brawl.model.EntityType;
import dev.brawl.model.Offense;
import dev.brawl.model.Smartbomb;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.LineArguments;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The commands for offense and defense, which take an attack type first, and the smart bomb. */
final class DamageCommands {
    private static final int MAX_ENTRIES = 1000;

    /** The one-line {@code defense} sets these in order, as far as it has arguments. */
    private static final List<String> DEFENSE_ORDER =
            List.of("factor", "pain", "knockdown", "block.power", "block.threshold", "block.ratio", "block.type");

    private DamageCommands() {}

    static void register(CommandTable table) {
        CommandGroup<Offense> offense =
                (names, read) -> table.header(names, (model, in) -> model.offenses(edit(model.offenses(), in, read)));
        offense.decimal("offense offense.factor", Offense::withFactor);
        offense.integer("offense.damage.adjust", Offense::withAdjust);
        offense.integer("offense.damage.min", Offense::withMin);
        offense.integer("offense.damage.max", Offense::withMax);
        Map<String, Function<LineArguments, UnaryOperator<Defense>>> defense = new HashMap<>();
        defense(defense::put);
        defense.put("defense", in -> oneLineDefense(in, defense));
        defense.forEach((name, read) ->
                table.header(name, (model, in) -> model.defenses(edit(model.defenses(), in, read))));
        table.add("smartbomb", (reader, in) -> reader.model.smartbomb(smartbomb(reader, in)));
    }

    private static void defense(CommandGroup<Defense> defense) {
        defense.decimal("defense.factor", Defense::withFactor);
        defense.integer("defense.pain", Defense::withPain);
        defense.decimal("defense.knockdown", Defense::withKnockdown);
        defense.integer("defense.damage.adjust", Defense::withAdjust);
        defense.integer("defense.damage.min", Defense::withMin);
        defense.integer("defense.damage.max", Defense::withMax);
        defense.integer("defense.block.power", Defense::withBlockPower);
        defense.integer("defense.block.threshold", Defense::withBlockThreshold);
        defense.decimal("defense.block.ratio", Defense::withBlockRatio);
        defense.integer("defense.block.damage.adjust", Defense::withBlockAdjust);
        defense.integer("defense.block.damage.min", Defense::withBlockMin);
        defense.integer("defense.block.damage.max", Defense::withBlockMax);
        defense.value(
                "defense.block.type",
                in -> in.numbered(1, -1, List.of(BlockType.values()), BlockType.MODULE),
                Defense::withBlockType);
        defense.value("defense.death.config", ReactionCommands::deathConfig, Defense::withDeath);
    }

    private static UnaryOperator<Defense> oneLineDefense(
            LineArguments in, Map<String, Function<LineArguments, UnaryOperator<Defense>>> commands) {
        Function<Defense, Defense> changes = Function.identity();
        for (int i = 0; i < DEFENSE_ORDER.size() && in.has(i + 1); i++) {
            var read = Objects.requireNonNull(commands.get("defense." + DEFENSE_ORDER.get(i)));
            changes = changes.andThen(read.apply(in.from(i + 1)));
        }
        return changes::apply;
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

    private static <T> ByAttackType<T> edit(
            ByAttackType<T> entries, LineArguments in, Function<LineArguments, UnaryOperator<T>> read) {
        if (in.is(1, "all")) {
            return entries.withAll(read.apply(in.from(2)));
        }
        ByAttackType<T> edited = in.namedAttackType(1)
                .map(type -> entries.with(type, read.apply(in.from(2))))
                .orElse(entries);
        if (edited.size() > MAX_ENTRIES) {
            throw new BadInputException(in.line().error("entries for more than " + MAX_ENTRIES + " attack types"));
        }
        return edited;
    }
}
