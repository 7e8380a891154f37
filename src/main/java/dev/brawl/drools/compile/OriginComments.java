package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.comments.BlockComment;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Comments in the generated Java that say where each part came from, so that its errors are reported there. */
final class OriginComments {
    private static final Pattern MARK = Pattern.compile("brawl-place (\\d+):(\\d+)");

    private final List<String> files = new ArrayList<>();

    void mark(Node code, String file, int line) {
        if (!files.contains(file)) {
            files.add(file);
        }
        code.setComment(new BlockComment("brawl-place " + files.indexOf(file) + ":" + line));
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
