package dev.brawl.model;

import java.util.List;
import java.util.Map;

/**
 * The OpenBOR scripts of one model. Its {@code @cmd} lines are in its frames.
 *
 * @param spelling the model's name in its own letter case, which is what scripts compare
 * @param hooks by command, such as {@code takedamagescript}; one that names a file is an {@code #include} of it
 * @param blocks the {@code @script} blocks of each animation; those before the first are under the empty name
 * @param folder the files of its module, which it shares with the models that were read with it
 */
public record ModelScripts(
        String spelling, Map<String, ScriptText> hooks, Map<String, List<ScriptText>> blocks, ScriptFolder folder) {
    /** The hook that has the functions of a model's frames. */
    public static final String ANIMATION = "animationscript";

    /** Those of a model that is built in code. */
    public static final ModelScripts NONE =
            new ModelScripts("", Map.of(), Map.of(), new ScriptFolder("", Map.of(), Map.of()));

    /** Whether it has no hook and no block. */
    public boolean isEmpty() {
        return hooks.isEmpty() && blocks.isEmpty();
    }
}
