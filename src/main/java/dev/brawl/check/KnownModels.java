package dev.brawl.check;

import dev.brawl.base.Names;
import dev.brawl.model.Animation;
import dev.brawl.model.Behavior;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.Projectile;
import dev.brawl.model.Spawns;
import dev.brawl.scenario.format.ScenarioFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** All the models that a check has read, and which of them are used as weapons, bombs or shots. Several may share a name. */
public final class KnownModels {
    /** Each name with its models' animations. A model that could not be read has none. */
    private final Map<String, Set<String>> animations = new HashMap<>();

    private final Map<String, Set<String>> weaponsOf = new HashMap<>();
    /** A model's own file wins over a scenario that has one of its name. */
    private final Map<String, String> files = new HashMap<>();

    private final Set<String> weapons = new HashSet<>();
    private final Set<String> bombs = new HashSet<>();
    private final Set<String> missiles = new HashSet<>();
    private final Set<String> spawned = new HashSet<>();
    private final Set<String> commands = new HashSet<>();
    private final Set<String> broken = new HashSet<>();
    private final Set<Model> seen = Collections.newSetFromMap(new WeakHashMap<>());

    /** A scenario may toss anything to see what happens, which does not make a bomb of it. */
    void addOfScenario(Models models) {
        Set<String> before = Set.copyOf(bombs);
        add(models);
        bombs.retainAll(before);
    }

    void add(Models models) {
        broken.addAll(models.brokenNames());
        models.brokenNames().forEach(name -> animations.putIfAbsent(name, new HashSet<>()));
        models.all().stream().filter(seen::add).forEach(this::add);
    }

    private void add(Model model) {
        files.merge(model.getName(), model.getFile(), (old, file) -> ScenarioFiles.isYaml(old) ? file : old);
        animations
                .computeIfAbsent(model.getName(), name -> new HashSet<>())
                .addAll(model.getAnimations().keySet());
        weapons.addAll(model.getWeapon().getModels());
        weaponsOf
                .computeIfAbsent(model.getName(), name -> new HashSet<>())
                .addAll(model.getWeapon().getModels());
        Spawns spawns = model.getSpawns();
        Stream.ofNullable(spawns.getBomb()).forEach(bombs::add);
        Stream.of(spawns.getKnife(), spawns.getStationaryShot(), spawns.getStar(), spawns.getProject())
                .flatMap(Stream::ofNullable)
                .forEach(missiles::add);
        for (Animation animation : model.getAnimations().values()) {
            spawned.addAll(animation.spawnedModels());
            Projectile thrown = animation.getProjectile();
            if (thrown != null) {
                Stream.ofNullable(thrown.getBomb()).forEach(bombs::add);
                Stream.of(thrown.getKnife(), thrown.getStationaryShot(), thrown.getStar())
                        .flatMap(Stream::ofNullable)
                        .forEach(missiles::add);
            }
            animation.getFrames().forEach(frame -> frame.getChildSpawns().forEach(this::add));
            animation.getFrames().forEach(frame -> frame.getCommands().forEach(call -> commands.add(call.getName())));
        }
    }

    private void add(ChildSpawn child) {
        Behavior behavior = child.getBehavior();
        if (behavior == null ? child.has(ChildSpawn.Flag.BEHAVIOR_BOMB) : behavior == Behavior.BOMB) {
            bombs.add(child.getModel());
        } else if (behavior == null ? child.has(ChildSpawn.Flag.BEHAVIOR_SHOT) : behavior == Behavior.SHOT) {
            missiles.add(child.getModel());
        }
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(animations.keySet());
    }

    /** The names of the frames' {@code @cmd} lines. */
    public Set<String> commands() {
        return Collections.unmodifiableSet(commands);
    }

    /** The file that a model of this name was read from. */
    public Optional<String> fileOf(String name) {
        return Optional.ofNullable(files.get(Names.fold(name)));
    }

    boolean isEmpty() {
        return animations.isEmpty();
    }

    boolean has(String name) {
        return animations.containsKey(Names.fold(name));
    }

    /** What to say of a name that no model has. */
    String missing(String name) {
        String hint = Names.hint(name, animations.keySet());
        return "no model is named \"" + name + "\""
                + (hint.isEmpty() ? "; correct the name, or check that model's file or module along with this" : hint);
    }

    /** The animations that these models can play, armed or not; with no names, those of all. Empty if unknown. */
    public Set<String> animationsOf(List<String> names) {
        List<String> owners = new ArrayList<>(names.isEmpty() ? animations.keySet() : names);
        names.forEach(name -> owners.addAll(weaponsOf.getOrDefault(name, Set.of())));
        Set<String> all = new HashSet<>();
        if (owners.stream().noneMatch(broken::contains)) {
            owners.forEach(name -> all.addAll(animations.getOrDefault(name, Set.of())));
        }
        return all;
    }

    /** A hint if no frame has this command and one has a name like it; otherwise empty. */
    String commandHint(String name) {
        return commands.contains(name) ? "" : Names.hint(name, commands);
    }

    boolean isWeapon(Model model) {
        return weapons.contains(model.getName());
    }

    boolean isBomb(Model model) {
        return model.getBehavior() == Behavior.BOMB || bombs.contains(model.getName());
    }

    boolean isMissile(Model model) {
        return missiles.contains(model.getName());
    }

    boolean isSpawned(Model model) {
        return spawned.contains(model.getName());
    }
}
