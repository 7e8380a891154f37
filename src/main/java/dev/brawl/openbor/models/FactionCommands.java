package dev.brawl.openbor.models;

import dev.brawl.model.EntityType;
import dev.brawl.model.Faction;
import dev.brawl.model.Groups;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Targets;
import dev.brawl.openbor.text.Keywords;
import dev.brawl.openbor.text.LineArguments;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The commands for whom a model hurts and is hostile to. */
final class FactionCommands {
    private static final Map<String, UnaryOperator<Groups>> GROUP_WORDS = groupWords();

    private FactionCommands() {}

    static void register(CommandTable table) {
        lists(table, "hostile", "hostile", Faction::getHostile, Faction::withHostile);
        lists(table, "damage_direct", "candamage", Faction::getDirect, Faction::withDirect);
        lists(table, "damage_indirect", "projectilehit", Faction::getIndirect, Faction::withIndirect);
        table.<Faction>group(ModelBuilder::faction)
                .value("faction_group_member", FactionCommands::groups, Faction::withMember);
        table.header("hitenemy", FactionCommands::hitEnemy);
    }

    private static void lists(
            CommandTable table,
            String suffix,
            String olderName,
            Function<Faction, Targets> getter,
            BiFunction<Faction, Targets, Faction> setter) {
        CommandGroup<Targets> targets =
                table.<Faction>group(ModelBuilder::faction).part("", getter, setter);
        targets.value("faction_group_" + suffix, FactionCommands::groups, Targets::withGroups);
        targets.register("faction_type_" + suffix + " " + olderName, in -> {
            if (!in.has(1)) {
                in.warn(() -> "\"" + in.line().command() + "\" does nothing without a type");
                return UnaryOperator.identity();
            }
            Set<EntityType> types = Keywords.types(in);
            boolean noCopy = in.words().contains("no_copy");
            return old -> old.withTypes(types).withNoCopy(noCopy);
        });
    }

    private static void hitEnemy(ModelBuilder model, LineArguments in) {
        int mode = in.integer(1);
        if (mode == 1 || mode == 2) {
            Set<EntityType> types = mode == 1 ? Set.of(EntityType.PLAYER, EntityType.ENEMY) : Set.of(EntityType.PLAYER);
            model.faction(faction -> faction.withHostile(faction.getHostile().withTypes(types))
                    .withDirect(faction.getDirect().withTypes(types)));
        }
        model.groundAttacksOnly(in.flag(2));
    }

    private static Groups groups(LineArguments in) {
        return in.flags("faction group", Groups.NONE, GROUP_WORDS);
    }

    private static Map<String, UnaryOperator<Groups>> groupWords() {
        Map<String, UnaryOperator<Groups>> words = new HashMap<>();
        for (char letter : "abcdefghijklmnopqrstuvwxyz".toCharArray()) {
            words.put(String.valueOf(letter), groups -> groups.plus(letter));
        }
        words.put("all", groups -> groups.withLetters((1 << 26) - 1));
        words.put("neutral", groups -> groups.withNeutral(true));
        words.put("no_copy", groups -> groups.withNoCopy(true));
        words.put("player_verses", groups -> groups.withPlayerVersus(true));
        words.put("type_exclusive", groups -> groups.withTypeExclusive(true));
        words.put("type_inclusive", groups -> groups.withTypeInclusive(true));
        return words;
    }
}
