package dev.brawl.engine.save;

import static dev.brawl.engine.state.InnerProperties.ANIMATION;
import static dev.brawl.engine.state.InnerProperties.INVINCIBILITY;
import static dev.brawl.engine.state.PropertyStore.PROPERTIES;
import static dev.brawl.world.EntityProperties.ATTACHMENT;
import static dev.brawl.world.EntityProperties.DEFINITION;
import static dev.brawl.world.EntityProperties.FRAME;
import static java.util.Objects.requireNonNull;

import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.save.SavedWorld.Entity;
import dev.brawl.engine.save.SavedWorld.Timer;
import dev.brawl.engine.save.WorldSnapshot.EntityCopy;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Population;
import dev.brawl.engine.state.PropertyStore.Values;
import dev.brawl.engine.state.TimerQueue;
import dev.brawl.event.Mark;
import dev.brawl.model.Animation;
import dev.brawl.model.AttackType;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Model;
import dev.brawl.world.Property;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** Turns one snapshot into the records of a saved game, or those into a snapshot. It touches no world. */
final class SnapshotCodec {
    /** Stands for a faction or the like that is as the entity's model gives it, and so follows edits of the model. */
    static final Object INITIAL = Map.of();

    /** An attachment is the game's own object. */
    static final List<Property<?>> SAVED =
            PROPERTIES.stream().filter(each -> !each.equals(ATTACHMENT)).toList();

    private static final List<String> NAMES = map(SAVED, Property::name);

    private final Level level;
    private final List<Actor> actors = new ArrayList<>();
    private final Map<String, Integer> columns = new HashMap<>();
    private final Map<Integer, Integer> playerIndexes = new HashMap<>();
    private final ValueCodec codec;

    /** Reads the value of a variable. */
    private UnaryOperator<@Nullable Object> decoding;

    SnapshotCodec(Level level) {
        this.level = level;
        this.codec = new ValueCodec(level.models, actors);
        this.decoding = codec::read;
    }

    SavedWorld write(WorldSnapshot snapshot) {
        snapshot.entities().forEach(entity -> actors.add(entity.actor()));
        FactCodec facts = new FactCodec(codec);
        Map<String, String> carried = new TreeMap<>();
        snapshot.carried()
                .forEach((name, bytes) -> carried.put(name, Base64.getEncoder().encodeToString(bytes)));
        return new SavedWorld(
                snapshot.hosted(),
                snapshot.progress(),
                codec.write(snapshot.smartBomber()),
                convert(snapshot.variables(), "variable", "the world", codec::write),
                NAMES,
                map(snapshot.entities(), this::write),
                map(snapshot.timers(), timer -> new Timer(timer.dueTime(), codec.write(timer.owner()), timer.name())),
                null,
                facts.write(snapshot.facts(), snapshot.factValues()),
                facts.writeCells(snapshot.cells()),
                carried);
    }

    private Entity write(EntityCopy copy) {
        Actor actor = copy.actor();
        codec.ownModels = List.of(actor.origin, requireNonNull(copy.values().get(DEFINITION)));
        codec.holder = actor::getId;
        return new Entity(
                actor.getId(),
                actor.getModel(),
                actor.serial,
                copy.slot(),
                copy.leaving(),
                convert(copy.player(), codec::write),
                namesOf(Mark.values(), copy.values().marks),
                map(SAVED, property -> write(property, copy.values().get(property), actor.origin)),
                convert(copy.variables(), "variable", actor.getId(), codec::write));
    }

    private @Nullable Object write(Property<?> property, @Nullable Object value, Model origin) {
        if (value instanceof Integer bits && property.equals(INVINCIBILITY)) {
            return codec.write(namesOf(Invincibility.values(), bits));
        } else if (value != null && isConstant(property)) {
            return value instanceof Enum<?> constant ? constant.name() : value.toString();
        }
        boolean hasParts = ValueType.BY_CLASS.containsKey(property.type());
        return hasParts && value != null && value.equals(property.initial().apply(origin))
                ? INITIAL
                : codec.write(value);
    }

    WorldSnapshot read(SavedWorld saved, boolean hosted, Actor.Factory factory, DeclaredTypes types) {
        requireFit(saved, hosted);
        saved.properties().forEach(name -> columns.put(name, columns.size()));
        Values blank = Values.of(0, property -> null);
        actors.addAll(map(
                saved.entities(), each -> factory.create(each.id(), codec.model(each.model()), each.serial(), blank)));
        Iterator<Actor> actor = actors.iterator();
        SavedFacts facts;
        List<Cell> cells;
        if (saved.facts() != null) {
            FormatTwo old = new FormatTwo(codec, types);
            facts = old.read(saved.facts());
            cells = old.cells;
            decoding = old::read;
        } else {
            FactCodec reader = new FactCodec(codec);
            reader.readCells(requireNonNull(saved.objects()));
            facts = reader.read(requireNonNull(saved.session()));
            cells = codec.cells;
        }
        SortedMap<String, byte[]> carried = new TreeMap<>();
        Objects.requireNonNullElse(saved.carried(), Map.<String, String>of())
                .forEach((name, text) -> carried.put(name, Base64.getDecoder().decode(text)));
        return new WorldSnapshot(
                level,
                hosted,
                saved.progress(),
                (Actor) codec.read(saved.smartBomber()),
                convert(saved.variables(), "variable", "the world", decoding),
                map(saved.entities(), entity -> read(entity, actor.next())),
                map(saved.timers(), this::read),
                facts,
                map(facts.facts(), SavedFacts.Fact::object),
                cells,
                carried,
                null,
                null,
                new Checksum());
    }

    private TimerQueue.Timer read(Timer timer) {
        return new TimerQueue.Timer(timer.dueTime(), 0, (Actor) codec.read(timer.owner()), timer.name());
    }

    private void requireFit(SavedWorld saved, boolean hosted) {
        if (saved.hosted() != hosted) {
            throw new Refusal(
                    hosted
                            ? "is of a world with the built-in stage, and this one is hosted"
                            : "is of a hosted world, and this one has the built-in stage");
        }
        Refusal.requireKnown("property", saved.properties(), NAMES);
        requireNonNull(saved.progress().numbered());
        Set<Object> taken = new HashSet<>();
        Set<String> missing = new LinkedHashSet<>();
        for (Entity entity : saved.entities()) {
            int slot = entity.slot();
            Validate.isTrue(slot < 0 || (slot < Population.MOST_ENTITIES && taken.add(slot) && taken.add(entity.id())));
            if (level.loaded(entity.model()) == null) {
                missing.add(entity.model());
            }
        }
        if (!missing.isEmpty()) {
            throw Refusal.lacking(String.join(", ", missing));
        }
    }

    private EntityCopy read(Entity entity, Actor actor) {
        Values values = Values.of(bitsOf(Mark.class, entity.marks()), property -> read(entity, property, actor.origin));
        Animation animation = requireNonNull(values.get(ANIMATION));
        int frame = requireNonNull(values.get(FRAME));
        if (frame < 0 || frame >= animation.getFrameCount()) {
            throw new Refusal(
                    "has " + actor + " on frame " + frame + " of \"" + animation + "\", which has no such frame now");
        }
        Map<String, Object> variables = convert(entity.variables(), "variable", entity.id(), decoding);
        return new EntityCopy(
                actor, entity.slot(), entity.leaving(), values, variables, convert(entity.player(), decoding));
    }

    /** A property that the save lacks has its initial value, so that a later release can add some. */
    private @Nullable Object read(Entity entity, Property<?> property, Model origin) {
        Integer column = columns.get(property.name());
        if (column == null) {
            Object armed = property.equals(DEFINITION) ? origin : read(entity, DEFINITION, origin);
            return property.initial().apply((Model) requireNonNull(armed));
        }
        Object stored = entity.values().get(column);
        if (stored instanceof Number) {
            return stored;
        } else if (stored instanceof String name && isConstant(property)) {
            return ValueCodec.constant(property.type(), name);
        }
        Object value = stored instanceof Map ? property.initial().apply(origin) : codec.read(stored);
        Validate.isTrue(value != null || property.initial().apply(origin) == null, "a value is missing");
        return value instanceof List<?> names && property.equals(INVINCIBILITY)
                ? (Object) (int) bitsOf(Invincibility.class, names)
                : value;
    }

    /** The declaration gives such a value's type, so its name needs no tag. */
    private static boolean isConstant(Property<?> property) {
        return property.type().isEnum() || property.type() == AttackType.class;
    }

    /** Players that were saved without an index are numbered in the order of their entities. */
    private SavedWorld.@Nullable Player convert(
            SavedWorld.@Nullable Player player, UnaryOperator<@Nullable Object> coding) {
        if (player == null) {
            return null;
        }
        int index = player.index() != null
                ? player.index()
                : playerIndexes.computeIfAbsent(player.number(), first -> playerIndexes.size());
        Validate.isTrue(index >= 0);
        return player.with(index, convert(player.variablesOrNone(), "variable", "player " + index, coding));
    }

    private Map<String, Object> convert(
            Map<String, ?> named, String kind, String owner, UnaryOperator<@Nullable Object> coding) {
        Map<String, Object> converted = new LinkedHashMap<>();
        named.forEach((name, value) -> {
            codec.holder = () -> kind + " \"" + name + "\" of " + owner;
            converted.put(name, coding.apply(value));
        });
        return converted;
    }

    private static List<String> namesOf(Enum<?>[] constants, long bits) {
        return Stream.of(constants)
                .filter(each -> (bits >>> each.ordinal() & 1) != 0)
                .map(Enum::name)
                .toList();
    }

    private static long bitsOf(Class<? extends Enum<?>> type, List<?> names) {
        long bits = 0;
        for (Object name : names) {
            bits |= 1L << ValueCodec.constant(type, (String) name).ordinal();
        }
        return bits;
    }

    private static <T, R extends @Nullable Object> List<R> map(List<T> list, Function<T, R> convert) {
        return list.stream().map(convert).toList();
    }
}
