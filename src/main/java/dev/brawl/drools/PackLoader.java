package dev.brawl.drools;

import dev.brawl.base.Names;
import dev.brawl.drools.compile.PackCompiler;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.pack.PackCache;
import dev.brawl.drools.pack.PackJar;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.SourceCompiler;
import dev.brawl.drools.script.ScriptTranslator;
import dev.brawl.drools.script.ScriptedModels;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.BadInput;
import dev.brawl.world.RuleInfo;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers the packs of one rule book in order, and compiles only those that are not compiled already. */
public final class PackLoader {
    private final ClassLoader loader;
    private final @Nullable PackCache cache;
    private final List<CompiledPack> packs = new ArrayList<>();

    public final PackOrigins origins = new PackOrigins();

    /** A loader whose packs see these classes, and which keeps what it compiles under this folder, if any. */
    public PackLoader(ClassLoader loader, @Nullable Path cacheFolder) {
        this.loader = loader;
        this.cache = cacheFolder == null ? null : new PackCache(cacheFolder);
    }

    /** Runs each request, and throws all of their problems together. */
    public List<CompiledPack> load(List<Consumer<PackLoader>> requests) {
        List<Problem> problems = new ArrayList<>();
        for (Consumer<PackLoader> request : requests) {
            try {
                request.accept(this);
            } catch (BadInputException e) {
                problems.addAll(e.getProblems());
            }
        }
        if (!problems.isEmpty()) {
            throw new BadInputException(problems);
        }
        return packs;
    }

    /** Adds a folder, a rule file, the packs of a jar, or a copy of the native rules to stand in for them. */
    public void addPath(Path path) {
        int first = packs.size();
        if (Names.fold(path.toString()).endsWith(".jar") && !Files.isDirectory(path)) {
            PackJar.read(path).forEach(pack -> addCompiled(pack, path.toString()));
        } else if (NativeSource.isIn(path)) {
            add(NativeSource.read(path));
        } else {
            addOwn(PackSource.read(path));
        }
        origins.addPath(path, since(first));
    }

    /** Adds a compiled pack of the class path. */
    public void addNamed(String name) {
        Optional<CompiledPack> pack = PackJar.readResource(PackJar.FOLDER + name + PackJar.SUFFIX, loader);
        if (pack.isEmpty()) {
            throw BadInput.in("", "no pack is named \"" + name + "\"" + Names.hint(name, BuiltInRules.packNames()));
        }
        int first = packs.size();
        addCompiled(pack.get(), name);
        origins.addNamed(name, since(first));
    }

    /** Adds a folder or rule file of the class path. */
    public void addResource(String resource) {
        addSource(PackSource.readResource(resource, loader));
    }

    /** Adds a pack from its text, unless the book has that pack already. */
    public void addSource(PackSource source) {
        int first = packs.size();
        addOwn(source);
        origins.addSource(source, since(first));
    }

    private List<CompiledPack> since(int first) {
        return List.copyOf(packs.subList(first, packs.size()));
    }

    private void addOwn(PackSource source) {
        refuseNativeName(source);
        add(source);
    }

    private static void refuseNativeName(PackSource source) {
        if (source.name().equals(RuleInfo.NATIVE)) {
            String message = "a pack cannot be named \"native\", which means the product's own rules; rename it";
            throw BadInput.in(source.folder(), message);
        }
    }

    /** Compiles a pack that is being edited, for its problems alone, as {@link SourceCompiler#check} says. */
    public static CompiledPack check(PackSource source, ClassLoader loader, Set<String> passed) {
        refuseNativeName(source);
        return PackCompiler.create().check(source, loader, ruleNames(BuiltInRules.nativePack()), passed);
    }

    private static List<String> ruleNames(CompiledPack pack) {
        return pack.rules().stream().map(CompiledRule::name).toList();
    }

    /** Adds the scripts of some models. They are translated only if they have to be compiled. */
    public void addScripts(ScriptedModels scripts) {
        add(scripts.name(), scripts.prefix(), scripts.digest(), () -> ScriptTranslator.translate(scripts));
    }

    /** Starts from the packs of a book that is built already. */
    public void addAll(List<CompiledPack> compiled) {
        packs.addAll(compiled);
    }

    private void add(PackSource source) {
        add(source.name(), source.folder(), source.digest(), () -> source);
    }

    private void add(String name, String folder, String digest, Supplier<PackSource> text) {
        String product = BuiltInRules.nativePack().product();
        String javaPackage = CompiledPack.packageFor(name);
        String key = keyOf(digest, javaPackage, product);
        // Classes of two packs in one package would silently replace each other.
        for (CompiledPack rival = inPackage(javaPackage); rival != null; rival = inPackage(javaPackage)) {
            if (rival.key().equals(key)) {
                return;
            }
            javaPackage += "_";
            key = keyOf(digest, javaPackage, product);
        }
        CompiledPack cached = cache == null ? null : fitting(cache.read(key).orElse(null));
        CompiledPack pack = cached == null ? fitting(RecentPacks.get(key)) : cached;
        if (pack == null) {
            CompiledPack copy = inPackage(CompiledPack.packageFor(RuleInfo.NATIVE));
            List<String> names = ruleNames(copy == null ? BuiltInRules.nativePack() : copy);
            PackSource source = text.get();
            // Scripts that only draw have no rules, and may still have warnings.
            pack = source.files().isEmpty()
                    ? new CompiledPack(
                            name,
                            folder,
                            javaPackage,
                            "",
                            "",
                            "",
                            List.of(),
                            List.of(),
                            source.warnings(),
                            Map.of(),
                            Map.of())
                    : PackCompiler.create().compile(source, javaPackage, loader, names);
            pack = pack.withKey(key).withProduct(product);
        }
        if (cache != null && cached == null) {
            cache.write(pack);
        }
        RecentPacks.add(pack);
        packs.add(pack.withFolder(folder));
    }

    static String keyOf(String digest, String javaPackage, String compiler) {
        return new Digest().add(digest).add(javaPackage).add(compiler).hex();
    }

    private void addCompiled(CompiledPack pack, String origin) {
        if (!pack.product().equals(BuiltInRules.nativePack().product())) {
            throw BadInput.in(origin, "was compiled by another version of Brawl Rules; compile it again");
        }
        CompiledPack rival = inPackage(pack.javaPackage());
        if (rival == null) {
            packs.add(pack);
        } else if (!rival.key().equals(pack.key())) {
            throw BadInput.in(
                    origin, "an earlier pack is also named \"" + rival.name() + "\"; rename one, or leave one out");
        }
    }

    private @Nullable CompiledPack inPackage(String javaPackage) {
        return packs.stream()
                .filter(pack -> pack.javaPackage().equals(javaPackage))
                .findFirst()
                .orElse(null);
    }

    /** The pack, unless a host class that it uses has changed. Its key covers only the library's classes. */
    private @Nullable CompiledPack fitting(@Nullable CompiledPack pack) {
        return pack != null && pack.fits(loader, BuiltInRules.LINKED_PACKAGES) ? pack : null;
    }
}
