package dev.brawl.base;

import java.util.List;

/**
 * Where a model was read from, for warnings about it.
 *
 * @param header the last line of each command outside the animations, in the order read
 * @param script the place of its first OpenBOR script or {@code @cmd} line, or {@link Place#NONE}
 */
public record ModelOrigin(String file, List<Place> header, Place script) {
    /** The origin of a model built in code. */
    public static final ModelOrigin CODE = new ModelOrigin("", List.of(), Place.NONE);

    /** The place of one command. */
    public record Place(String command, String file, int line) {
        public static final Place NONE = new Place("", "", 0);
    }
}
