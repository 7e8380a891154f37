package dev.brawl.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command in this process. */
public record Invocation(int status, String out, String err) {
    public static Invocation of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        int status = Brawl.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Invocation(status, out.toString(), err.toString());
    }

    List<String> lines() {
        return out.lines().toList();
    }
}
