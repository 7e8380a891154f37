package dev.brawl.openbor.text;

import dev.brawl.model.Problem;
import java.util.List;
import java.util.Optional;

/** One command of an OpenBOR text file, with its place. The command is in lower case. */
public record Line(String file, int number, String command, List<String> arguments) {

    public Problem error(String message) {
        return Problem.error(file, number, message);
    }

    public Problem warning(String message) {
        return Problem.warning(file, number, message);
    }

    /** The text between {@code @script} and {@code @end_script}, if the line opens such a block. */
    public Optional<String> script() {
        return arguments.size() == 2 && arguments.get(0).equals("@script")
                ? Optional.of(arguments.get(1))
                : Optional.empty();
    }

    /** The argument at a position that counts from 1; empty if it is missing. */
    public String argument(int position) {
        return position <= arguments.size() ? arguments.get(position - 1) : "";
    }
}
