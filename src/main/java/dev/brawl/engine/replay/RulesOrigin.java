package dev.brawl.engine.replay;

import java.nio.file.Path;
import java.util.List;

/** Where a world's rules came from. */
public interface RulesOrigin {
    /** A hash of their text and of the library that compiled them. */
    String hash();

    /**
     * The packs as a scenario lists them: the name of a shipped one, or a path.
     *
     * @param folder where to write those that have no files of their own
     */
    List<Object> packs(Path folder);
}
