package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.expr.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.PatternDescr;

/** What names mean inside one pattern. */
@RequiredArgsConstructor
final class PatternScope {
    final PatternDescr descr;
    final ValueInfo value;

    /** In an OOPath, the variables of the steps before this one. */
    final List<String> path;

    /** The variables that this pattern binds, in order. */
    final List<String> bound = new ArrayList<>();

    /** What they stand for. One that is named as its property is left out. */
    final Map<String, Expression> bindings = new HashMap<>();

    /** The types that {@code instanceof} has tested expressions for. */
    final Map<String, Class<?>> narrowed = new HashMap<>();
}
