package dev.brawl.model;

import java.util.List;

/** One command of an OpenBOR text file, with its place. The command is in lower case. */
record Line(String file, int number, String command, List<String> arguments) {

    Problem error(String message) {
        return Problem.error(file, number, message);
    }

    Problem warning(String message) {
        return Problem.warning(file, number, message);
    }

    /** The argument at a position that counts from 1; empty if it is missing. */
    String argument(int position) {
        return position <= arguments.size() ? arguments.get(position - 1) : "";
    }
}
