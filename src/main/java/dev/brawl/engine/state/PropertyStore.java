package dev.brawl.engine.state;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.world.Aspect;
import dev.brawl.world.Property;
import dev.brawl.world.Saturating;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The values of one entity's declared properties, and its marks. Every write notes the aspect that it changes. */
public abstract class PropertyStore extends VariableReader implements Body, InnerProperties {
    /** Every property of an entity, by name. */
    public static final List<Property<?>> PROPERTIES = InnerProperties.all();

    private static final int NUMBERS =
            (int) PROPERTIES.stream().filter(each -> each.type().isPrimitive()).count();

    private final int[] numbers;
    private final @Nullable Object[] objects;

    /** One bit for each {@link Mark}. */
    private long marks;

    /** Whether its floor needs no new look: the last one changed nothing, and no readable value has changed since. */
    public boolean settled;

    /** Whether ticks pass it over. See {@link Rests}. */
    boolean resting;

    /** A copy of all values. The objects among them never change, so the copy is shallow. */
    @RequiredArgsConstructor(access = AccessLevel.PRIVATE)
    public static final class Values {
        private final int[] numbers;
        private final @Nullable Object[] objects;
        public final long marks;

        /** These marks, and each property's value; null stands for zero and false too. */
        public static Values of(long marks, Function<Property<?>, @Nullable Object> source) {
            Values values = new Values(new int[NUMBERS], new Object[PROPERTIES.size() - NUMBERS], marks);
            for (Property<?> property : PROPERTIES) {
                Object value = source.apply(property);
                if (!property.type().isPrimitive()) {
                    values.objects[property.index()] = property.type().cast(value);
                } else if (value != null) {
                    values.numbers[property.index()] = PropertyStore.bitsOf(property, value);
                }
            }
            return values;
        }

        @SuppressWarnings("unchecked") // Each value has been given with the property's type.
        public <T> @Nullable T get(Property<T> property) {
            return (T) (property.type().isPrimitive() ? boxed(property, numbers) : objects[property.index()]);
        }

        /** The bits of a number or a boolean, with all that are not a number alike. */
        public int bitsOf(Property<?> property) {
            int bits = numbers[property.index()];
            return property.type() == float.class ? Float.floatToIntBits(Float.intBitsToFloat(bits)) : bits;
        }

        /** The values that are neither numbers nor booleans, nulls included. */
        public List<@Nullable Object> objects() {
            return Arrays.asList(objects);
        }
    }

    protected PropertyStore(Level level, Values initial) {
        super(level, new VariableStore());
        numbers = initial.numbers.clone();
        objects = initial.objects.clone();
        marks = initial.marks;
    }

    public Values copyValues() {
        return new Values(numbers.clone(), objects.clone(), marks);
    }

    /** Replaces all values, and notes nothing. */
    public void restoreValues(Values values) {
        stir();
        System.arraycopy(values.numbers, 0, numbers, 0, numbers.length);
        System.arraycopy(values.objects, 0, objects, 0, objects.length);
        marks = values.marks;
    }

    @Override
    public final int readInt(Property<Integer> property) {
        return numbers[property.index()];
    }

    @Override
    public final float readFloat(Property<Float> property) {
        return Float.intBitsToFloat(numbers[property.index()]);
    }

    @Override
    public final boolean readFlag(Property<Boolean> property) {
        return numbers[property.index()] != 0;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // Each write has had the property's type.
    public final <T> T read(Property<T> property) {
        return (T) (property.type().isPrimitive() ? boxed(property, numbers) : objects[property.index()]);
    }

    @Override
    public final <T> @Nullable T readOptional(Property<T> property) {
        return read(property);
    }

    public final void put(Property<Integer> property, int value) {
        putBits(property, value);
    }

    public final void put(Property<Float> property, float value) {
        putBits(property, Float.floatToRawIntBits(value));
    }

    public final void put(Property<Boolean> property, boolean value) {
        putBits(property, value ? 1 : 0);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the contents of animations would walk all their frames.
    public final <T> void put(Property<T> property, @Nullable T value) {
        if (property.type().isPrimitive()) {
            putBits(property, bitsOf(property, Objects.requireNonNull(value)));
        } else if (objects[property.index()] != value) {
            wake();
            objects[property.index()] = value;
            if (property == TYPE) {
                level.population.index.update((Actor) this);
            }
            note(property);
        }
    }

    protected final <T> void putSettable(Property<T> property, @Nullable T value) {
        if (!property.settable()) {
            throw new IllegalArgumentException(property + " cannot be assigned; a command of its own changes it");
        }
        if (value == null && property.initial().apply(getDefinition()) != null) {
            throw new IllegalArgumentException(property + " cannot be null");
        }
        if (value instanceof Float number && !Float.isFinite(number)) {
            throw new IllegalArgumentException(property + " cannot be " + number);
        }
        put(property, value);
    }

    /**
     * For a tick's own work on one that is awake: gravity, movement and counters. No rule is under way then, and a trace
     * would drown in them.
     */
    public final void putQuietly(Property<Float> property, float value) {
        int bits = Float.floatToRawIntBits(value);
        if (property.aspect() != null && numbers[property.index()] != bits) {
            settled = false;
        }
        numbers[property.index()] = bits;
    }

    /** The same for a whole number that no rule can read. */
    public final void putCounter(Property<Integer> property, int value) {
        numbers[property.index()] = value;
    }

    /** Adds to a whole number, which stops at the limits of an int. */
    public final void increase(Property<Integer> property, int amount) {
        wake();
        put(property, Saturating.add(readInt(property), amount));
    }

    /** Sets a time to so many ticks from now. */
    public final void schedule(Property<Integer> time, int ticks) {
        put(time, Saturating.add(level.now, ticks));
    }

    @Override
    public final boolean is(Mark mark) {
        return (marks & mark.bit()) != 0;
    }

    public final void put(Mark mark, boolean on) {
        replaceMarks(mark.bit(), mark.bitIf(on));
    }

    /** Clears one mask of marks, then sets another. */
    public final void replaceMarks(long cleared, long set) {
        long next = (marks & ~cleared) | set;
        if (next != marks) {
            stir();
            boolean indexed = ((marks ^ next) & EntityIndex.MARKS) != 0;
            marks = next;
            if (indexed) {
                level.population.index.update((Actor) this);
            }
            level.changes.note(this, Aspect.STATE);
        }
    }

    /** For a change outside its readable values, which its next turn and move must see. */
    public final void stir() {
        settled = false;
        wake();
    }

    /** Ends its rest. Every write begins with this. */
    public final void wake() {
        if (resting) {
            endRest();
        }
    }

    abstract void endRest();

    private void putBits(Property<?> property, int bits) {
        // Nobody is told of a hidden value, so comparing it would only cost a branch.
        if (property.aspect() == null || numbers[property.index()] != bits) {
            wake();
            numbers[property.index()] = bits;
            note(property);
        }
    }

    private void note(Property<?> property) {
        Aspect aspect = property.aspect();
        if (aspect != null) {
            settled = false;
            level.changes.note(this, aspect);
        }
    }

    private static int bitsOf(Property<?> property, Object value) {
        if (property.type() == float.class) {
            return Float.floatToRawIntBits((Float) value);
        }
        return property.type() == int.class ? (Integer) value : (Boolean) value ? 1 : 0;
    }

    private static Object boxed(Property<?> property, int[] numbers) {
        int bits = numbers[property.index()];
        if (property.type() == float.class) {
            return Float.intBitsToFloat(bits);
        }
        return property.type() == int.class ? (Object) bits : (Object) (bits != 0);
    }
}
