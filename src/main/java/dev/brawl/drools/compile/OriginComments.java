package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.comments.BlockComment;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Comments in the generated Java that say where each part came from, so that its errors are reported there. */
final class OriginComments {
    private static final Pattern MARK = Pattern.compile("brawl-place (\\d+):(\\d+)");

    private final List<String> files = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    void mark(Node code, String file, int line) {
        code.setComment(new BlockComment(text(file, line)));
    }

    /** The comment for this place, with the end of its line. */
    String comment(String file, int line) {
        return "/*" + text(file, line) + "*/\n";
    }

    private String text(String file, int line) {
        int number = numbers.computeIfAbsent(file, key -> {
            files.add(file);
            return files.size() - 1;
        });
        return "brawl-place " + number + ":" + line;
    }

    /** An error at the place that the last mark up to this line of Java names. */
    Optional<Problem> error(String java, int javaLine, String message) {
        List<String> lines = java.lines().limit(javaLine).toList();
        for (int i = lines.size() - 1; i >= 0; i--) {
            Matcher mark = MARK.matcher(lines.get(i));
            if (mark.find()) {
                String file = files.get(Integer.parseInt(mark.group(1)));
                return Optional.of(Problem.error(file, Integer.parseInt(mark.group(2)), message));
            }
        }
        return Optional.empty();
    }
}
