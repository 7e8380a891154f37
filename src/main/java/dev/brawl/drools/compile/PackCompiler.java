package dev.brawl.drools.compile;

import dev.brawl.drools.bridge.compiler.JavaCompilation;
import dev.brawl.drools.bridge.compiler.PrivateJavaParser;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.SourceCompiler;
import dev.brawl.drools.rewrite.FunctionDraft;
import dev.brawl.drools.rewrite.ParsedPack;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compiles packs, each on its own. It goes on after an error, so that all of them are reported at once.
 */
public final class PackCompiler implements SourceCompiler {
    /** A compiler that works in this process's locale. */
    public static SourceCompiler create() {
        return PrivateJavaParser.instantiate(PackCompiler.class, SourceCompiler.class);
    }

    @Override
    public CompiledPack compile(PackSource pack, String javaPackage, ClassLoader loader, List<String> nativeNames) {
        return compile(pack, javaPackage, loader, nativeNames, null);
    }

    @Override
    public CompiledPack check(PackSource pack, ClassLoader loader, List<String> nativeNames, Set<String> passed) {
        return compile(pack, CompiledPack.packageFor(pack.name()), loader, nativeNames, passed);
    }

    private static CompiledPack compile(
            PackSource pack,
            String javaPackage,
            ClassLoader loader,
            List<String> nativeNames,
            @Nullable Set<String> passed) {
        PackProblems problems = new PackProblems(pack);
        try {
            ParsedPack parsed = new ParsedPack(pack, javaPackage, loader, problems, passed == null ? Set.of() : passed);
            List<RuleDraft> rules = parsed.rules;
            PackClasses classes = new PackClasses(parsed);
            JavaCompilation java = classes.compile(loader, problems);
            // A pack without errors is checked when a book is built, since that may have other native rules.
            if (problems.errorCount() > 0 && !nativeNames.isEmpty()) {
                parsed.checkReplaced(nativeNames);
            }
            problems.throwIfAnyError();
            BothSidesLint lint = new BothSidesLint(
                    parsed.functions().stream().map(FunctionDraft::written).toList());
            parsed.everyRule().forEach(rule -> lint.check(rule).ifPresent(problems::add));
            List<Problem> warnings = problems.sorted();
            if (passed != null) {
                Map<RuleDraft, String> prints = parsed.fingerprints();
                rules.stream()
                        .filter(rule -> warnings.stream().anyMatch(rule::holds))
                        .forEach(prints::remove);
                passed.clear();
                passed.addAll(prints.values());
            }
            return new CompiledPack(
                    pack.name(),
                    pack.folder(),
                    javaPackage,
                    "",
                    "",
                    classes.mainClass,
                    rules.stream().map(RuleDraft::finish).toList(),
                    parsed.ports(),
                    warnings,
                    java.classesRead,
                    java.classes);
        } catch (StackOverflowError | OutOfMemoryError e) {
            String message = e instanceof StackOverflowError
                    ? "an expression in this pack is too long to compile; split it up"
                    : "there is too little memory to compile this pack; split it into several, or raise -Xmx";
            throw new BadInputException(CompiledPack.locate(pack.folder(), problems.inWholePack(message)), e);
        }
    }
}
