package dev.brawl.openbor.models;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Range;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.LineArguments;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every command of a model file, by name. Each registering method takes a name and its synonyms. */
final class CommandTable {
    static final CommandTable ALL = new CommandTable();

    private final Map<String, BiConsumer<ModelReader, LineArguments>> commands = new HashMap<>();

    private CommandTable() {
        HeaderCommands.register(this);
        MovementCommands.register(this);
        ReactionCommands.register(this);
        DamageCommands.register(this);
        FactionCommands.register(this);
        FollowCommands.register(this);
        AnimationCommands.register(this);
        MoveCommands.register(this);
        AttackCommands.register(this);
        ChildCommands.register(this);
        ScriptCommands.register(this);
        IgnoredCommands.register(this);
    }

    @Nullable BiConsumer<ModelReader, LineArguments> find(String name) {
        BiConsumer<ModelReader, LineArguments> command = commands.get(name);
        boolean numberedAttack = command == null && AnimationNames.stem(name).equals("attack");
        return numberedAttack ? commands.get("attack") : command;
    }

    Set<String> names() {
        return commands.keySet();
    }

    void add(String names, BiConsumer<ModelReader, LineArguments> command) {
        for (String name : Names.words(names)) {
            if (commands.put(name, command) != null) {
                throw new IllegalStateException("the command " + name + " is registered twice");
            }
        }
    }

    /** A command for the whole model, wherever in the file it stands. */
    void header(String names, BiConsumer<ModelBuilder, LineArguments> command) {
        add(names, (reader, in) -> command.accept(reader.model, in));
    }

    /** A command for the current animation, or for its next frame. */
    void animation(String names, BiConsumer<AnimationDraft, LineArguments> command) {
        add(names, (reader, in) -> reader.inAnimation(in, command));
    }

    /** The commands for a part of the whole model, which the builder changes with that method. */
    <T> CommandGroup<T> group(BiConsumer<ModelBuilder, UnaryOperator<T>> change) {
        return (names, read) -> header(names, (model, in) -> change.accept(model, read.apply(in)));
    }

    /** The commands {@code x}, {@code y} and {@code z} of a vector. */
    static void axes(CommandGroup<Xyz> vector, Function<LineArguments, Float> read) {
        vector.value("x", read, Xyz::withX);
        vector.value("y", read, Xyz::withY);
        vector.value("z", read, Xyz::withZ);
    }

    /** The commands {@code min} and {@code max} of a range. */
    static void bounds(CommandGroup<Range> range) {
        range.integer("min", Range::withMin);
        range.integer("max", Range::withMax);
    }
}
