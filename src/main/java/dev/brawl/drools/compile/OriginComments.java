package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.comments.BlockComment;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Comments in the generated Java that say where each part came from, so that its errors are reported there. */
final class OriginComments {
    /** A comment ends its line, so no text of the pack's is taken for one. */
    private static final Pattern MARK = Pattern.compile("brawl-place (\\d+)\\*/$");

    /** The places of each comment, by its number. */
    private final List<List<Place>> marks = new ArrayList<>();

    /** A line of one of the pack's files. */
    record Place(String file, int line) {}

    void mark(Node code, String file, int line) {
        code.setComment(new BlockComment(text(List.of(new Place(file, line)))));
    }

    /** The comment for this place, with the end of its line. */
    String comment(String file, int line) {
        return comment(List.of(new Place(file, line)));
    }

    /** The comment for code that several rules share. The caller may add to the list later. */
    String comment(List<Place> places) {
        return "/*" + text(places) + "*/\n";
    }

    private String text(List<Place> places) {
        marks.add(places);
        return "brawl-place " + (marks.size() - 1);
    }

    /** An error at each place of the last comment up to this line of Java; none if there is no such comment. */
    List<Problem> errors(String java, int javaLine, String message) {
        List<String> lines = java.lines().limit(javaLine).toList();
        for (int i = lines.size() - 1; i >= 0; i--) {
            Matcher mark = MARK.matcher(lines.get(i));
            if (mark.find()) {
                return marks.get(Integer.parseInt(mark.group(1))).stream()
                        .map(place -> Problem.error(place.file, place.line, message))
                        .toList();
            }
        }
        return List.of();
    }
}
