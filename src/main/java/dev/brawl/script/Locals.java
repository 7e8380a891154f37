package dev.brawl.script;

import dev.brawl.engine.state.Actor;
import dev.brawl.model.Model;
import dev.brawl.model.ModelScripts;
import dev.brawl.world.Entity;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of one of an entity's scripts, and its local variables. Those that the event supplies last for the run. The
 * others are variables of the entity, with the script's command before their names: {@code takedamagescript:count}.
 */
public final class Locals {
    private final Actor self;
    private final Model model;
    private final String hook;
    private final Map<String, @Nullable Object> supplied = new HashMap<>(4);
    private final int run;

    /** The hook is the script's command in a model file, such as {@code takedamagescript}. */
    public Locals(Entity self, String hook) {
        this.self = (Actor) self;
        this.model = self.getDefinition();
        this.hook = hook;
        // The engine counts the runs of an animation script, since it runs on frames for which no rule does.
        this.run = countRuns(hook.equals(ModelScripts.ANIMATION) ? 0 : 1);
    }

    /** Adds a local that the event supplies. */
    public Locals with(String name, @Nullable Object value) {
        supplied.put(name, value);
        return this;
    }

    public @Nullable Object get(String name) {
        if (name.equals("self")) {
            return self;
        }
        return supplied.containsKey(name) ? supplied.get(name) : self.value(hook + ":" + name);
    }

    public void set(String name, @Nullable Object value) {
        if (supplied.containsKey(name)) {
            supplied.put(name, value);
        } else {
            self.setExactly(hook + ":" + name, value);
        }
    }

    public void clear() {
        self.getVars().keySet().stream()
                .filter(name -> name.startsWith(hook + ":"))
                .forEach(self::unset);
    }

    /** A variable outside the script's functions. All the entities of one model share it, as a variable of the world. */
    public @Nullable Object shared(String name) {
        return self.getWorld().value(sharedName(name));
    }

    /** Sets such a variable, and gives the value. */
    public @Nullable Object share(String name, @Nullable Object value) {
        self.getWorld().setExactly(sharedName(name), value);
        return value;
    }

    /** Ends this run if the same script of the same model has run again inside it, as OpenBOR does. */
    public void stopIfRunAgain() {
        if (countRuns(0) != run) {
            throw new ScriptEnded();
        }
    }

    /** Has the rest of the frame's commands left out, if this is an animation script. */
    public void skipCommands() {
        self.commandsSkipped |= hook.equals(ModelScripts.ANIMATION);
    }

    /** Ends this run, with the rest of the frame's commands. */
    public void exit() {
        countRuns(1);
        skipCommands();
        throw new ScriptEnded();
    }

    private int countRuns(int more) {
        return self.level.scriptRuns.count(model, hook, more);
    }

    private String sharedName(String name) {
        return model.getName() + ":" + hook + ":" + name;
    }
}
