package dev.brawl.openbor.models;

import dev.brawl.base.Names;
import dev.brawl.base.Ticks;
import dev.brawl.model.Energy;
import dev.brawl.model.EntityType;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Spawns;
import dev.brawl.model.Subtype;
import dev.brawl.model.Weapon;
import dev.brawl.openbor.text.Keywords;
import dev.brawl.openbor.text.LineArguments;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The commands for what a model is, what it is worth and what it carries. */
final class HeaderCommands {
    private static final Map<String, EntityType> TYPES = Keywords.of(EntityType.class);
    private static final Map<String, Subtype> SUBTYPES = Keywords.of(Subtype.class);

    private HeaderCommands() {}

    static void register(CommandTable table) {
        identity(table);
        energy(table);
        weapons(table.group(ModelBuilder::weapon));
        spawns(table.group(ModelBuilder::spawns));
    }

    private static void identity(CommandTable table) {
        table.add("subclass", ModelReader::inherit);
        table.header("name", (model, in) -> model.name(in.word(1)));
        table.header("type", (model, in) -> required(in, "type", TYPES).ifPresent(model::type));
        table.header("subtype", (model, in) -> required(in, "subtype", SUBTYPES).ifPresent(model::subtype));
        table.header("health", (model, in) -> model.health(in.integer(1)));
        table.header("score", (model, in) -> model.score(in.integer(1)).scoreMultiplier(in.integer(2)));
        table.header("credit", (model, in) -> model.credit(in.flag(1)));
        table.header(
                "makeinv",
                (model, in) -> model.spawnInvincibility(Ticks.ofSeconds(Math.abs(in.decimal(1))))
                        .spawnBlinking(ReactionCommands.blinks(in)));
        table.header("instantitemdeath", (model, in) -> model.instantItemDeath(in.flag(1)));
        table.header("stealth", (model, in) -> model.stealth(in.integer(1)).detection(in.has(2) ? in.integer(2) : 0));
        table.header("priority", (model, in) -> model.priority(in.integer(1)));
        table.header("lifespan", (model, in) -> model.lifespan(in.seconds(1)));
        table.header("offscreenkill", (model, in) -> model.offscreenKill(in.integer(1)));
        table.header("summonkill", (model, in) -> model.summonKill(in.integer(1)));
        table.header(
                "remove",
                (model, in) -> model.removeOnHit(in.is(1, "hit") || !in.has(1) || (!in.is(1, "none") && in.flag(1))));
        table.header("aggression", (model, in) -> model.aggression(in.integer(1)));
        table.header("remap alternatepal", (model, in) -> model.colorSets(model.colorSets() + 1));
        specialColorSet(table, "palette.burn.index", "burn");
        specialColorSet(table, "palette.freeze.index fmap", "freeze");
        specialColorSet(table, "palette.ko.index komap", "ko");
        specialColorSet(table, "palette.shock.index", "shock");
    }

    private static void energy(CommandTable table) {
        table.header("mp", (model, in) -> model.mp(in.integer(1)));
        CommandGroup<Energy> rates = table.group(ModelBuilder::energy);
        rates.integer("mprate", Energy::withRate);
        rates.integer("chargerate", Energy::withChargeRate);
        table.header(
                "mpset",
                (model, in) -> model.mp(in.integer(1))
                        .energy(energy -> energy.withStableMode(in.integer(2))
                                .withStableValue(in.integer(3))
                                .withRate(in.integer(4))
                                .withDropRate(in.integer(5))
                                .withChargeRate(in.integer(6))));
    }

    private static void weapons(CommandGroup<Weapon> weapons) {
        weapons.add(
                "weapons",
                (weapon, in) ->
                        weapon.withModels(in.words().stream().map(Names::intern).toList()));
        weapons.add("modelflag", HeaderCommands::modelFlag);
        weapons.integer("weapnum", Weapon::withNumber);
        weapons.integer("counter", Weapon::withDrops);
        weapons.flag("animal", Weapon::withAnimal);
        weapons.flag("typeshot", Weapon::withLimitedUse);
        weapons.integer("shootnum", Weapon::withUses);
        weapons.integer("reload", Weapon::withReload);
        weapons.integer("weapon_loss_index", Weapon::withLossIndex);
        weapons.add("weapon_loss_config", (weapon, in) -> weapon.withLoss(loss(in)));
        weapons.add(
                "weaploss", (weapon, in) -> weapon.withLoss(numberedLoss(in)).withLossIndex(in.integer(2)));
    }

    private static void spawns(CommandGroup<Spawns> spawns) {
        spawns.model("knife fireb playshot playshotw", Spawns::withKnife);
        spawns.model("playshotno", Spawns::withStationaryShot);
        spawns.model("star", Spawns::withStar);
        spawns.model("bomb playbomb", Spawns::withBomb);
        spawns.model("project", Spawns::withProject);
        spawns.model("rider", Spawns::withRider);
        spawns.model("flash", Spawns::withHitFlash);
        spawns.model("bflash", Spawns::withBlockFlash);
        spawns.flag("noatflash", Spawns::withOwnFlashOnly);
        spawns.add(
                "dust",
                (old, in) ->
                        old.withFallDust(in.model(1)).withLandDust(in.model(2)).withJumpDust(in.model(3)));
    }

    private static Weapon modelFlag(Weapon weapon, LineArguments in) {
        List<String> words = in.words();
        return weapon.withInheritsBasics(Collections.disjoint(words, Set.of("no_basic", "1", "3", "4")))
                .withInheritsModels(Collections.disjoint(words, Set.of("no_weapon", "3", "4")));
    }

    private static Set<Weapon.Loss> loss(LineArguments in) {
        Map<String, Set<Weapon.Loss>> meanings = new HashMap<>();
        Keywords.of(Weapon.Loss.class).forEach((word, loss) -> meanings.put(word, Set.of(loss)));
        meanings.put("default", Weapon.DEFAULT.getLoss());
        return in.set("weapon loss condition", meanings).stream()
                .flatMap(Set::stream)
                .collect(Collectors.toUnmodifiableSet());
    }

    private static Set<Weapon.Loss> numberedLoss(LineArguments in) {
        return switch (in.integer(1)) {
            case 1 -> Set.of(Weapon.Loss.FALL);
            case 2 -> Set.of(Weapon.Loss.DEATH);
            case 3 -> Set.of(Weapon.Loss.STAGE);
            default -> Weapon.DEFAULT.getLoss();
        };
    }

    private static <T> Optional<T> required(LineArguments in, String kind, Map<String, T> meanings) {
        T meaning = meanings.get(in.word(1));
        if (meaning == null) {
            in.error(() -> in.unknown(kind, in.word(1), meanings.keySet()));
        }
        return Optional.ofNullable(meaning);
    }

    private static void specialColorSet(CommandTable table, String names, String purpose) {
        table.header(names, (model, in) -> {
            Map<String, Integer> sets = new HashMap<>(model.specialColorSets());
            sets.put(purpose, in.integer(1));
            model.specialColorSets(sets);
        });
    }
}
