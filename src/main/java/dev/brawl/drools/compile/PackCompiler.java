package dev.brawl.drools.compile;

import dev.brawl.drools.bridge.compiler.PrivateJavaParser;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.SourceCompiler;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.model.BadInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Compiles packs, each on its own. It goes on after an error, so that all of them are reported at once. */
public final class PackCompiler implements SourceCompiler {
    /** Up to this many rules cost less to compile again at the next edit than a second compilation does now. */
    private static final int FEW_RULES = 50;

    /** A compiler that works in this process's locale. */
    public static SourceCompiler create() {
        return PrivateJavaParser.instantiate(PackCompiler.class, SourceCompiler.class);
    }

    @Override
    public CompiledPack compile(PackSource pack, String javaPackage, ClassLoader loader, List<String> nativeNames) {
        return withinLimits(pack, () -> new PackCompilation(pack, javaPackage, loader, Set.of()).result(nativeNames));
    }

    @Override
    public CompiledPack check(PackSource pack, ClassLoader loader, List<String> nativeNames, Set<String> passed) {
        String javaPackage = CompiledPack.packageFor(pack.name());
        return withinLimits(pack, () -> {
            PackCompilation all = new PackCompilation(pack, javaPackage, loader, passed);
            Map<RuleDraft, String> prints = all.parsed.fingerprints();
            Set<String> sound = all.soundRules()
                    .filter(prints::containsKey)
                    .map(prints::get)
                    .collect(Collectors.toSet());
            Set<String> others = new HashSet<>(prints.values());
            others.removeAll(sound);
            // One error of Java can hide others, so the rules that seem sound must compile without the broken ones.
            if (!all.hasJavaErrors()
                    || (sound.size() > FEW_RULES
                            && all.hasErrorsOnlyIn(prints.keySet())
                            && !new PackCompilation(pack, javaPackage, loader, others).hasJavaErrors())) {

                passed.addAll(sound);
            }
            CompiledPack result = all.result(nativeNames);
            // While there are errors, older fingerprints stay, since undoing an edit brings them back.
            passed.retainAll(new HashSet<>(prints.values()));
            return result;
        });
    }

    private static CompiledPack withinLimits(PackSource pack, Supplier<CompiledPack> work) {
        try {
            return work.get();
        } catch (StackOverflowError | OutOfMemoryError e) {
            String message = e instanceof StackOverflowError
                    ? "an expression in this pack is too long to compile; split it up"
                    : "there is too little memory to compile this pack; split it into several, or raise -Xmx";
            throw new BadInputException(
                    CompiledPack.locate(pack.folder(), new PackProblems(pack).inWholePack(message)), e);
        }
    }
}
