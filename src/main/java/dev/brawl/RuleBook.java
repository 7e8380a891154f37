package dev.brawl;

import dev.brawl.drools.BuiltInRules;
import dev.brawl.drools.ModelScriptPacks;
import dev.brawl.drools.PackLoader;
import dev.brawl.drools.PackOrigins;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackJar;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.session.RuleNetwork;
import dev.brawl.drools.session.SessionView;
import dev.brawl.drools.why.RuleInquiry;
import dev.brawl.engine.Engine;
import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.host.GameAdapter;
import dev.brawl.engine.host.SceneAdapter;
import dev.brawl.engine.state.Level;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.stage.Stage;
import dev.brawl.world.Host;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.RuleSlot;
import dev.brawl.world.WhyTracer;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The native rules and some packs, ready to run. A book never changes, so any number of threads and worlds may share
 * one. It needs no closing: its packs' classes are freed with the last world that uses them.
 */
public final class RuleBook {
    private static final int REMEMBERED = 32;

    private final List<CompiledPack> packs;
    private final ClassLoader loader;
    private final ModelScriptPacks scripts;
    private final PackOrigins origins;

    /** The book that its builder made, which {@link #withScripts} starts from. */
    private final RuleBook plain;

    /** By the models that decide them, the least recently used first. One that failed to compile throws again. */
    private final Map<List<Object>, Supplier<RuleBook>> scripted = new LinkedHashMap<>(4, 0.75f, true);

    private final RuleNetwork network;
    private final List<RuleInfo> rules;
    private final List<Problem> warnings;

    private RuleBook(
            List<CompiledPack> packs,
            ClassLoader loader,
            ModelScriptPacks scripts,
            PackOrigins origins,
            @Nullable RuleBook plain) {
        this.packs = packs;
        this.loader = loader;
        this.scripts = scripts;
        this.origins = origins;
        this.plain = plain == null ? this : plain;
        network = BuiltInRules.network(
                packs.stream().filter(pack -> !pack.rules().isEmpty()).toList(), loader);
        rules = network.rules();
        List<Problem> found = new ArrayList<>();
        for (CompiledPack pack : packs) {
            pack.warnings().forEach(warning -> found.add(CompiledPack.locate(pack.folder(), warning)));
        }
        warnings = List.copyOf(found);
    }

    /** Starts a book with the native rules alone. */
    public static Builder builder() {
        return new Builder();
    }

    /** The names of the shipped packs, for {@link Builder#pack(String)}. */
    public static List<String> shippedPacks() {
        return BuiltInRules.packNames();
    }

    /**
     * This book with the rules that run these models' OpenBOR scripts. Making a world asks for it, so call it only to
     * have the scripts compiled at a time of your choosing, or for their {@link #rules} and {@link #warnings}.
     */
    public RuleBook withScripts(Models models) {
        if (!models.runsScripts() || models.all().stream().noneMatch(Model::hasScripts)) {
            return plain;
        }
        List<Object> key = new ArrayList<>(List.of(models.getSettings().isCommandsRunOn()));
        models.all().stream()
                .filter(model ->
                        model.hasScripts() || !model.getWeapon().getModels().isEmpty())
                .forEach(key::add);
        synchronized (plain.scripted) {
            Supplier<RuleBook> book = plain.scripted.computeIfAbsent(key, any -> plain.compileScripts(models));
            if (plain.scripted.size() > REMEMBERED) {
                plain.scripted.remove(plain.scripted.keySet().iterator().next());
            }
            return book.get();
        }
    }

    private Supplier<RuleBook> compileScripts(Models models) {
        try {
            List<CompiledPack> all = scripts.aheadOf(packs, models);
            RuleBook book = all.size() == packs.size() ? this : new RuleBook(all, loader, scripts, origins, this);
            return () -> book;
        } catch (BadInputException e) {
            return () -> {
                throw e;
            };
        }
    }

    /** A world on the built-in stage, with the default settings. The caller closes it. */
    public World newWorld(Models models) {
        return newWorld(models, WorldSettings.DEFAULT);
    }

    /** A world that moves, animates and collides its own entities. The caller closes it. */
    public World newWorld(Models models, WorldSettings settings) {
        return create(models, settings, (level, calls) -> new Stage(level));
    }

    /** A hosted world with the default settings. The caller closes it. */
    public World newHostedWorld(Models models, Host host) {
        return newHostedWorld(models, host, WorldSettings.DEFAULT);
    }

    /** A world whose entities the game moves and animates. The caller closes it. */
    public World newHostedWorld(Models models, Host host, WorldSettings settings) {
        return create(models, settings, (level, calls) -> new GameAdapter(calls, host));
    }

    private World create(Models models, WorldSettings settings, BiFunction<Level, Calls, SceneAdapter> scenes) {
        Engine engine = new Engine(models, settings, scenes, withScripts(models).network::newDispatcher);
        engine.recordings.setRules(origins);
        return engine.getWorld();
    }

    /**
     * Puts this book's rules in place of a running world's, between two calls. Entities, variables, timers, listeners,
     * globals and facts stay; declared facts are copied field by field. No match fires a second time, and an ordinary
     * rule that is new fires for the facts that are there.
     */
    public void reload(World world) {
        RuleNetwork next = withScripts(world.getModels()).network;
        Engine engine = Engine.of(world);
        engine.getSnapshots().reload(next.declaredTypes(), () -> {
            next.handTo(engine.getDispatcher());
            engine.recordings.setRules(origins);
        });
    }

    /** The rules in firing order: pack rules, native ones and their replacements, then those with no event. */
    public List<RuleInfo> rules() {
        return rules;
    }

    /** The same rules, each with its events, salience and group, and the native rule that it replaces. */
    public List<RuleSlot> slots() {
        return network.slots();
    }

    /**
     * Starts to gather why the rules of this name do not fire in a world of this book. The caller hands the result to
     * {@link World#trace}, before the events of interest and after any reload.
     */
    public WhyTracer why(World world, String rule) {
        return new RuleInquiry(SessionView.of(Engine.of(world).getDispatcher()), rule);
    }

    /** What is doubtful in the packs, though they loaded. */
    public List<Problem> warnings() {
        return warnings;
    }

    /** Names the packs of a book, in firing order. Their files are read by each {@link #build()}, and not before. */
    public static final class Builder {
        private final List<Consumer<PackLoader>> packs = new ArrayList<>();
        private final List<Models> scripted = new ArrayList<>();
        private ClassLoader loader = BuiltInRules.defaultLoader();
        private @Nullable Path cache;

        private Builder() {}

        /** Adds a folder of rule files, one rule file, or the packs of a jar that {@link #compileTo} wrote. */
        public Builder pack(Path path) {
            return add(packLoader -> packLoader.addPath(path));
        }

        /** Adds a shipped pack, or one of a jar on the class path that {@link #compileTo} wrote. */
        public Builder pack(String name) {
            return add(packLoader -> packLoader.addNamed(name));
        }

        /** Adds a pack, whether a file or a folder, from the class path. */
        public Builder packResource(String resource) {
            return add(packLoader -> packLoader.addResource(resource));
        }

        /** Adds a pack of one text, which is DRL unless the name ends as another kind of rule file does. */
        public Builder packText(String name, String text) {
            return add(packLoader -> packLoader.addSource(PackSource.ofText(name, text)));
        }

        /** Adds these models' OpenBOR scripts as a pack named {@code scripts}, so that {@link #compileTo} has them too. */
        public Builder scripts(Models models) {
            scripted.add(models);
            return this;
        }

        /** Keeps compiled packs under this folder, for later processes. Without it, no file is written. */
        public Builder cache(Path folder) {
            cache = folder;
            return this;
        }

        /** Where packs find resources and the game's classes. The default is the thread's context class loader. */
        public Builder classLoader(ClassLoader classes) {
            loader = classes;
            return this;
        }

        /**
         * Compiles the packs that need it, on this thread.
         *
         * @throws BadInputException with all the errors of all the packs
         */
        public RuleBook build() {
            ModelScriptPacks scripts = new ModelScriptPacks(loader, cache);
            PackLoader sources = new PackLoader(loader, cache);
            List<CompiledPack> compiled = sources.load(packs);
            for (Models models : scripted) {
                compiled = scripts.aheadOf(compiled, models);
            }
            return new RuleBook(compiled, loader, scripts, sources.origins, null);
        }

        /**
         * As {@link #build()}, and also writes the packs to a jar, from which a game loads them without compiling. The
         * jar works with this version of the library only.
         */
        public RuleBook compileTo(Path jar) {
            RuleBook book = build();
            PackJar.write(jar, book.packs);
            return book;
        }

        private Builder add(Consumer<PackLoader> pack) {
            packs.add(pack);
            return this;
        }
    }
}
