package dev.brawl;

import dev.brawl.drools.BuiltInRules;
import dev.brawl.drools.PackLoader;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackJar;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.session.RuleNetwork;
import dev.brawl.drools.session.SessionView;
import dev.brawl.drools.why.RuleInquiry;
import dev.brawl.engine.Engine;
import dev.brawl.engine.host.GameAdapter;
import dev.brawl.model.BadInputException;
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
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The native rules and some packs, ready to run. A book never changes, so any number of threads and worlds may share
 * one. It needs no closing: its packs' classes are freed with the last world that uses them.
 */
public final class RuleBook {
    private final RuleNetwork network;
    private final List<RuleInfo> rules;
    private final List<Problem> warnings;

    private RuleBook(List<CompiledPack> packs, ClassLoader loader) {
        network = BuiltInRules.network(packs, loader);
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

    /** A world on the built-in stage, with the default settings. The caller closes it. */
    public World newWorld(Models models) {
        return newWorld(models, WorldSettings.DEFAULT);
    }

    /** A world that moves, animates and collides its own entities. The caller closes it. */
    public World newWorld(Models models, WorldSettings settings) {
        return new Engine(models, settings, (level, calls) -> new Stage(level), network::newDispatcher).getWorld();
    }

    /** A hosted world with the default settings. The caller closes it. */
    public World newHostedWorld(Models models, Host host) {
        return newHostedWorld(models, host, WorldSettings.DEFAULT);
    }

    /** A world whose entities the game moves and animates. The caller closes it. */
    public World newHostedWorld(Models models, Host host, WorldSettings settings) {
        return new Engine(models, settings, (level, calls) -> new GameAdapter(calls, host), network::newDispatcher)
                .getWorld();
    }

    /**
     * Puts this book's rules in place of a running world's, between two calls. Entities, variables, timers, listeners,
     * globals and facts stay; declared facts are copied field by field. No rule fires for what has already happened.
     */
    public void reload(World world) {
        network.reload(Engine.of(world).getDispatcher());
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
            return new RuleBook(load(), loader);
        }

        /**
         * As {@link #build()}, and also writes the packs to a jar, from which a game loads them without compiling. The
         * jar works with this version of the library only.
         */
        public RuleBook compileTo(Path jar) {
            List<CompiledPack> compiled = load();
            RuleBook book = new RuleBook(compiled, loader);
            PackJar.write(jar, compiled);
            return book;
        }

        private Builder add(Consumer<PackLoader> pack) {
            packs.add(pack);
            return this;
        }

        private List<CompiledPack> load() {
            return new PackLoader(loader, cache).load(packs);
        }
    }
}
