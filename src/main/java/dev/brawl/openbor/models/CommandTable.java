package dev.brawl.openbor.models;

import dev.brawl.base.AnimationNames;
import dev.brawl.model.Attack;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Smartbomb;
import dev.brawl.openbor.text.LineArguments;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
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
        AttackCommands.register(this);
        ChildCommands.register(this);
        IgnoredCommands.register(this);
    }

    @Nullable
    BiConsumer<ModelReader, LineArguments> find(String name) {
        BiConsumer<ModelReader, LineArguments> command = commands.get(name);
        boolean numberedAttack = command == null && AnimationNames.stem(name).equals("attack");
        return numberedAttack ? commands.get("attack") : command;
    }

    Set<String> names() {
        return commands.keySet();
    }

    void add(String names, BiConsumer<ModelReader, LineArguments> command) {
        for (String name : names.strip().split("\\s+", -1)) {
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

    /** A property of the current attack box or, before the first animation, of the smart bomb. */
    void attack(String names, BiFunction<Attack, LineArguments, Attack> command) {
        add(names, (reader, in) -> {
            Smartbomb bomb = reader.model.smartbomb();
            if (bomb != null && reader.isInHeader()) {
                reader.model.smartbomb(bomb.withAttack(command.apply(bomb.getAttack(), in)));
            } else {
                reader.inAnimation(in, (draft, same) -> draft.attackBox().edit(command, in));
            }
        });
    }
}
