package dev.brawl.drools.compile;

import dev.brawl.drools.bridge.JavaCompilation;
import dev.brawl.drools.bridge.PrivateJavaParser;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.SourceCompiler;
import dev.brawl.drools.rewrite.FunctionDraft;
import dev.brawl.drools.rewrite.ParsedPack;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.model.BadInputException;
import java.util.List;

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
        PackProblems problems = new PackProblems(pack);
        try {
            ParsedPack parsed = new ParsedPack(pack, javaPackage, loader, problems);
            List<RuleDraft> rules = parsed.rules();
            PackClasses classes = new PackClasses(parsed);
            JavaCompilation java = classes.compile(loader, problems);
            // A pack without errors is checked when a book is built, since that may have other native rules.
            if (problems.errorCount() > 0 && !nativeNames.isEmpty()) {
                parsed.checkReplaced(nativeNames);
            }
            problems.throwIfAnyError();
            BothSidesLint lint = new BothSidesLint(
                    parsed.functions().stream().map(FunctionDraft::written).toList());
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
}
