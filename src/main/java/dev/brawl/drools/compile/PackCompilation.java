package dev.brawl.drools.compile;

import dev.brawl.drools.bridge.compiler.JavaCompilation;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.rewrite.FunctionDraft;
import dev.brawl.drools.rewrite.ParsedPack;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One pass of a pack through the compiler: it is parsed and checked, turned into Java, and compiled. */
final class PackCompilation {
    final ParsedPack parsed;

    private final PackSource pack;
    private final PackProblems problems;
    private final String mainClass;
    private final JavaCompilation java;

    /** Leaves out the rules that have these {@link ParsedPack#fingerprints}. */
    PackCompilation(PackSource pack, String javaPackage, ClassLoader loader, Set<String> leftOut) {
        this.pack = pack;
        problems = new PackProblems(pack);
        parsed = new ParsedPack(pack, javaPackage, loader, problems, leftOut);
        PackClasses classes = new PackClasses(parsed);
        mainClass = classes.mainClass;
        java = classes.compile(loader, problems);
    }

    boolean hasJavaErrors() {
        return !java.errors.isEmpty();
    }

    boolean hasErrorsOnlyIn(Collection<RuleDraft> rules) {
        return problems.sorted().stream()
                .filter(Problem::isError)
                .allMatch(error -> rules.stream().anyMatch(rule -> rule.holds(error)));
    }

    /** The rules that were compiled whole, and have no error or warning. */
    Stream<RuleDraft> soundRules() {
        List<Problem> found = problems.sorted();
        return parsed.rules.stream().filter(rule -> rule.valid && found.stream().noneMatch(rule::holds));
    }

    /** The pack, or a {@link BadInputException} with all its problems. */
    CompiledPack result(List<String> nativeNames) {
        // A pack without errors is checked when a book is built, since that may have other native rules.
        if (problems.errorCount() > 0 && !nativeNames.isEmpty()) {
            parsed.checkReplaced(nativeNames);
        }
        problems.throwIfAnyError();
        BothSidesLint lint = new BothSidesLint(
                parsed.functions().stream().map(FunctionDraft::written).toList());
        parsed.everyRule().forEach(rule -> lint.check(rule).ifPresent(problems::add));
        return new CompiledPack(
                pack.name(),
                pack.folder(),
                parsed.javaPackage(),
                "",
                "",
                mainClass,
                parsed.rules.stream().map(RuleDraft::finish).toList(),
                parsed.ports(),
                problems.sorted(),
                java.classesRead,
                java.classes);
    }
}
