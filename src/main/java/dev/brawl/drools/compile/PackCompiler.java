package dev.brawl.drools.compile;

import dev.brawl.drools.bridge.JavaCompilation;
import dev.brawl.drools.bridge.JavaGenerator;
import dev.brawl.drools.bridge.PrivateJavaParser;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.SourceCompiler;
import dev.brawl.drools.rewrite.ParsedPack;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.model.BadInputException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Compiles packs, each on its own. A rule with an error in its conditions is left out of the later steps, so that they
 * can still find the errors of the others. Its commands are then compiled alone.
 */
public final class PackCompiler implements SourceCompiler {
    /** A compiler that works in this process's locale. */
    public static SourceCompiler create() {
        return PrivateJavaParser.instantiate(PackCompiler.class, SourceCompiler.class);
    }

    @Override
    public CompiledPack compile(PackSource pack, String javaPackage, ClassLoader loader, List<String> nativeNames) {
        PackProblems problems = new PackProblems(pack);
        try {
            ParsedPack parsed = new ParsedPack(pack, javaPackage, loader, problems);
            List<RuleDraft> rules = new ArrayList<>(parsed.validRules());
            PackClasses classes = new PackClasses(generate(parsed, rules, problems), parsed, rules);
            JavaCompilation java = classes.compile(parsed, loader, problems);
            checkCommands(parsed, parsed.commandsOfOthers(rules), loader, problems);
            // A pack without errors is checked when a book is built, since that may have other native rules.
            if (problems.errorCount() > 0 && !nativeNames.isEmpty()) {
                parsed.checkReplaced(nativeNames);
            }
            problems.throwIfAnyError();
            BothSidesLint lint = new BothSidesLint(parsed.functions());
            rules.forEach(rule -> lint.check(rule).ifPresent(problems::add));
            return new CompiledPack(
                    pack.name(),
                    pack.folder(),
                    javaPackage,
                    "",
                    "",
                    classes.mainClass,
                    rules.stream().map(RuleDraft::finish).toList(),
                    parsed.ports(),
                    problems.sorted(),
                    java.classesRead,
                    java.classes);
        } catch (StackOverflowError | OutOfMemoryError e) {
            String message = e instanceof StackOverflowError
                    ? "an expression in this pack is too long to compile; split it up"
                    : "there is too little memory to compile this pack; split it into several, or raise -Xmx";
            throw new BadInputException(CompiledPack.locate(pack.folder(), problems.inWholePack(message)), e);
        }
    }

    private static void checkCommands(
            ParsedPack pack, List<RuleDraft> rules, ClassLoader loader, PackProblems problems) {
        JavaGenerator commands = rules.isEmpty() ? null : pack.generate(rules);
        if (commands != null && commands.errors.isEmpty()) {
            new PackClasses(commands, pack, rules).compile(pack, loader, problems);
        }
    }

    /** Generates Java for the rules. Those that Drools refuses are reported, and removed from the list. */
    private static JavaGenerator generate(ParsedPack pack, List<RuleDraft> rules, PackProblems problems) {
        JavaGenerator all = pack.generate(rules);
        if (all.errors.isEmpty()) {
            return all;
        }
        List<RuleDraft> queries = rules.stream().filter(RuleDraft::isQuery).toList();
        List<RuleDraft> others = rules.stream().filter(rule -> !rule.isQuery()).toList();
        if (!queries.isEmpty() && !pack.generate(queries).errors.isEmpty()) {
            findRefused(pack, List.of(), queries);
        } else {
            rules.removeAll(findRefused(pack, queries, others));
        }
        if (problems.errorCount() == 0) {
            problems.add(problems.inWholePack(all.errors.get(0)));
        }
        JavaGenerator rest = pack.generate(rules);
        if (!rest.errors.isEmpty()) {
            problems.throwIfAnyError();
        }
        return rest;
    }

    /** Drools stops at its first error, and seldom names the line or the rule, so a binary search finds them. */
    private static List<RuleDraft> findRefused(ParsedPack pack, List<RuleDraft> queries, List<RuleDraft> suspects) {
        Set<RuleDraft> trial = new LinkedHashSet<>(queries);
        suspects.forEach(suspect -> trial.addAll(suspect.withAncestors()));
        List<String> errors = suspects.isEmpty() ? List.of() : pack.generate(List.copyOf(trial)).errors;
        if (errors.isEmpty()) {
            return List.of();
        } else if (suspects.size() == 1) {
            suspects.get(0)
                    .reportFromDrools(errors.get(0).strip().lines().findFirst().orElse(""));
            return suspects;
        }
        int half = suspects.size() / 2;
        List<RuleDraft> refused = new ArrayList<>(findRefused(pack, queries, suspects.subList(0, half)));
        refused.addAll(findRefused(pack, queries, suspects.subList(half, suspects.size())));
        return refused;
    }
}
