package dev.brawl.drools.pack;

import java.util.ArrayList;
import java.util.List;

/** DRL that was made from another kind of file, and the designer's line for each line of it. */
public final class Translation {
    private final StringBuilder drl = new StringBuilder();
    private final List<Integer> origins = new ArrayList<>();

    /** Adds lines of DRL that come from this line of the designer's. */
    public void add(String code, int origin) {
        for (String line : code.split("\n", -1)) {
            drl.append(line).append('\n');
            origins.add(origin);
        }
    }

    public String drl() {
        return drl.toString();
    }

    /** The designer's line for a line of the DRL, both from 1. */
    public int origin(int line) {
        return origins.isEmpty() ? 0 : origins.get(Math.min(line, origins.size()) - 1);
    }
}
