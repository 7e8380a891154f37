package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.SavedFacts;
import java.util.List;
import java.util.Map;
import lombok.With;
import org.jspecify.annotations.Nullable;

/**
 * What a saved game holds. Gson writes these records as they stand, so their components' names are part of the format.
 * Each {@code Object} in them is a value as {@link ValueCodec} stores it.
 *
 * @param properties the names of the declared properties, in the order of each entity's values
 * @param entities the existing entities in slot order, then the removed ones that something still refers to
 * @param timers in the order in which they will go off
 * @param facts those of formats 1 and 2, which have none of what follows
 * @param objects the changeable objects, which values name by their index
 * @param carried the game's own state, in Base64
 */
record SavedWorld(
        boolean hosted,
        Progress progress,
        @Nullable Object smartBomber,
        Map<String, Object> variables,
        List<String> properties,
        List<Entity> entities,
        List<Timer> timers,
        FormatTwo.@Nullable OldFacts facts,
        @Nullable Session session,
        @Nullable List<Content> objects,
        @Nullable Map<String, String> carried) {
    /** As {@link SavedFacts}, with ids that count from 0. */
    record Session(
            List<SessionFact> facts,
            List<Long> hostFacts,
            List<SavedFacts.Match> matches,
            List<String> rules,
            List<String> focus,
            boolean halted) {}

    /** A literal is a text that a rule spells out. Inserting it again makes no second fact. */
    record SessionFact(
            long id, @Nullable Object value, boolean literal, String entryPoint, SavedFacts.@Nullable Span span) {}

    /** As a {@link Cell}. */
    record Content(String kind, String detail, List<String> fields, List<@Nullable Object> items) {}

    /** The level's clock, generator, camera and counts. Gson reads a double exactly, and may round a float twice. */
    @With
    record Progress(
            int tick,
            long spareNanos,
            long dice,
            double cameraX,
            double cameraY,
            int lastAttackId,
            int spawned,
            int bosses,
            int texts,
            boolean completed,
            Map<String, Integer> numbered) {}

    /** The slot is -1 if the entity has been removed. */
    record Entity(
            String id,
            String model,
            int serial,
            int slot,
            boolean leaving,
            @Nullable Player player,
            List<String> marks,
            List<@Nullable Object> values,
            Map<String, Object> variables) {}

    /**
     * Entities whose players have the same number share their lives, score and variables. Formats 1 and 2 have no index
     * or variables.
     */
    record Player(
            int number,
            @Nullable Integer index,
            int lives,
            int score,
            @Nullable Map<String, Object> variables) {
        Player with(int newIndex, Map<String, Object> newVariables) {
            return new Player(number, newIndex, lives, score, newVariables);
        }

        Map<String, Object> variablesOrNone() {
            return variables == null ? Map.of() : variables;
        }
    }

    record Timer(int dueTime, @Nullable Object owner, String name) {}
}
