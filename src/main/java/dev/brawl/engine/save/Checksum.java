package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.TimerQueue;
import dev.brawl.model.Animation;
import dev.brawl.model.Model;
import dev.brawl.world.Property;
import java.lang.reflect.RecordComponent;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import lombok.SneakyThrows;
import org.jspecify.annotations.Nullable;

/**
 * A hash of all that a snapshot holds, apart from attachments and the game's own objects. It reads names and content,
 * and never an identity, an ordinal or the index of a property, which differ between processes.
 */
final class Checksum {
    private static final int REMEMBERED = 1024;

    /** The hashes of immutable values that were met lately. Threads may race here, and only lose entries. */
    private final @Nullable Remembered[] memory = new Remembered[REMEMBERED];

    private record Remembered(Object value, long hash) {}

    long of(WorldSnapshot snapshot) {
        long hash = mix(hashOf(snapshot.progress()), hashOf(snapshot.smartBomber()));
        hash = mix(hash, ofVariables(snapshot.variables()));
        for (WorldSnapshot.EntityCopy entity : snapshot.entities()) {
            hash = mix(hash, ofEntity(entity));
        }
        for (TimerQueue.Timer timer : snapshot.timers()) {
            hash = mix(mix(mix(hash, timer.dueTime()), hashOf(timer.owner())), ofText(timer.name()));
        }
        for (Cell cell : snapshot.cells()) {
            hash = mix(hash, ofCell(cell));
        }
        for (Map.Entry<String, byte[]> carried : snapshot.carried().entrySet()) {
            hash = mix(mix(hash, ofText(carried.getKey())), carried.getValue().length);
            for (byte each : carried.getValue()) {
                hash = mix(hash, each);
            }
        }
        return mix(hash, ofFacts(snapshot));
    }

    private long ofEntity(WorldSnapshot.EntityCopy entity) {
        Actor actor = entity.actor();
        long hash = mix(mix(ofText(actor.getId()), ofText(actor.getModel())), actor.serial);
        hash = mix(mix(mix(hash, entity.slot()), entity.leaving() ? 1 : 0), entity.values().marks);
        for (Property<?> property : SnapshotCodec.SAVED) {
            hash = mix(
                    hash,
                    property.type().isPrimitive()
                            ? entity.values().bitsOf(property)
                            : hashOf(entity.values().get(property)));
        }
        return mix(mix(hash, ofVariables(entity.variables())), hashOf(entity.player()));
    }

    private long ofFacts(WorldSnapshot snapshot) {
        SavedFacts facts = snapshot.facts();
        long hash = mix(facts.halted() ? 1 : 0, hashOf(facts.focus()));
        for (int i = 0; i < facts.facts().size(); i++) {
            SavedFacts.Fact fact = facts.facts().get(i);
            hash = mix(
                    mix(hash, hashOf(snapshot.factValues().get(i))),
                    fact.entryPoint().hashCode());
            if (fact.span() != null) {
                hash = mix(mix(hash, fact.span().start()), fact.span().duration());
            }
        }
        for (SavedFacts.Match match : snapshot.matchesByPlace()) {
            hash = mix(mix(hash, ofText(match.rule())), hashOf(match.facts()));
            hash = mix(mix(hash, hashOf(match.variant())), hashOf(match.derived()));
        }
        return hash;
    }

    private long ofVariables(Map<String, Object> variables) {
        long hash = variables.size();
        for (Map.Entry<String, Object> variable : variables.entrySet()) {
            hash = mix(mix(hash, ofText(variable.getKey())), hashOf(variable.getValue()));
        }
        return hash;
    }

    private long ofCell(Cell cell) {
        long hash = mix(cell.kind.name().hashCode(), cell.items.length);
        if (cell.kind.isHashOrdered()) {
            int step = cell.kind.isMap() ? 2 : 1;
            for (int i = 0; i < cell.items.length; i += step) {
                hash += mix(mix(1, hashOf(cell.items[i])), hashOf(cell.items[i + step - 1]));
            }
            return hash;
        }
        hash = mix(hash, Objects.hashCode(cell.detail));
        for (Object item : cell.items) {
            hash = mix(hash, hashOf(item));
        }
        return hash;
    }

    private long hashOf(@Nullable Object value) {
        if (value == null) {
            return 0;
        } else if (value instanceof Integer number) {
            return mix(1, number);
        } else if (value instanceof Cell cell) {
            return mix(2, cell.index);
        } else if (value instanceof String text) {
            return ofText(text);
        } else if (value instanceof Actor actor) {
            return mix(3, actor.serial);
        } else if (value instanceof Enum<?> constant) {
            return mix(4, constant.name().hashCode());
        } else if (value instanceof Double number) {
            return mix(5, Double.doubleToLongBits(number));
        } else if (value instanceof Float number) {
            return mix(6, Float.floatToIntBits(number));
        } else if (value instanceof Long number) {
            return mix(7, number);
        } else if (value instanceof Boolean flag) {
            return flag ? 8 : 9;
        }
        int place = System.identityHashCode(value) & (REMEMBERED - 1);
        Remembered known = memory[place];
        @SuppressWarnings("ReferenceEquality")
        boolean found = known != null && known.value == value;
        if (found) {
            return Objects.requireNonNull(known).hash;
        }
        long hash = ofParts(value);
        if (ValueType.BY_CLASS.containsKey(value.getClass()) || value instanceof Model || value instanceof Animation) {
            memory[place] = new Remembered(value, hash);
        }
        return hash;
    }

    /** The collections here are parts of immutable values. Those of variables and facts are cells. */
    @SneakyThrows(ReflectiveOperationException.class)
    private long ofParts(Object value) {
        long hash = 10;
        ValueType known = ValueType.BY_CLASS.get(value.getClass());
        if (known != null) {
            return mix(known.tag().hashCode(), ofParts(Arrays.asList(known.itemsOf(value))));
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                hash = mix(mix(hash, hashOf(entry.getKey())), hashOf(entry.getValue()));
            }
        } else if (value instanceof Collection<?> elements) {
            for (Object element : elements) {
                hash = mix(hash, hashOf(element));
            }
        } else if (value instanceof Record && value.getClass().getEnclosingClass() == SavedWorld.class) {
            for (RecordComponent part : StateText.partsOf(value.getClass())) {
                hash = mix(hash, hashOf(part.getAccessor().invoke(value)));
            }
        } else if (value instanceof Model model) {
            hash = mix(ofText(model.getName()), ofParts(new TreeMap<>(model.getChanges())));
        } else if (isSpelt(value)) {
            hash = mix(value.getClass().getSimpleName().hashCode(), ofText(value.toString()));
        }
        return hash;
    }

    /** Whether its text says all of it, and is the same in every process. */
    static boolean isSpelt(Object value) {
        return value instanceof Model
                || value instanceof Animation
                || value instanceof Character
                || value instanceof UUID
                || (value.getClass().getName().startsWith("java.")
                        && (value instanceof Number
                                || value instanceof TemporalAccessor
                                || value instanceof TemporalAmount));
    }

    private static long ofText(String text) {
        long hash = ~text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = hash * 0x100000001B3L + text.charAt(i);
        }
        return hash;
    }

    /** Each step can be undone, so one value that differs always shows. */
    private static long mix(long hash, long value) {
        long mixed = (hash * 0x9E3779B97F4A7C15L + value + 1) * 0xBF58476D1CE4E5B9L;
        return mixed ^ (mixed >>> 31);
    }
}
