package dev.brawl.model;

import dev.brawl.base.Names;
import dev.brawl.openbor.models.ModelLoader;
import dev.brawl.openbor.models.ModelLoader.Loaded;
import dev.brawl.openbor.text.CommandText;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;

/**
 * The models that a world can spawn, with the settings of their module. It is immutable, so worlds
 * and threads can share it.
 */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class Models {
    private final Loaded loaded;
    private final boolean scriptsOff;

    /** Set as it is made. It is no part of its value, and so of no saved game. */
    private volatile List<Path> sources = List.of();

    private Models(Loaded loaded) {
        this(loaded, false);
    }

    /**
     * Reads model files and modules; a module is given by its models.txt or by its folder. What is wrong inside
     * them is in {@link #problems}.
     *
     * @throws BadInputException if one of these paths itself cannot be read
     */
    public static Models read(Path... paths) {
        Models read = load(loader -> Stream.of(paths).distinct().forEach(loader::addPath));
        return read.from(Stream.of(paths).distinct().toList());
    }

    /** Only the models that a module's list takes from that one file, as the whole module would have them. */
    public static Models readListed(Path list, Path file) {
        return load(loader -> loader.addListed(list, file));
    }

    /** As {@link #read}, for resources of this thread's class loader, in a folder or inside a jar. */
    public static Models readResources(String... resources) {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return readResources(context == null ? Models.class.getClassLoader() : context, resources);
    }

    /** As {@link #read}, for resources of that class loader. */
    public static Models readResources(ClassLoader classLoader, String... resources) {
        return load(loader -> Stream.of(resources).distinct().forEach(name -> loader.addResource(classLoader, name)));
    }

    /** One model from each string, which is written like a model file. */
    public static Models parse(String... texts) {
        return load(loader -> {
            for (int i = 0; i < texts.length; i++) {
                loader.addText(ModelText.of(texts[i], "model text " + (i + 1), 1).commands, "");
            }
        });
    }

    /** The model of that text, which must have a {@code name} line. */
    public static Models parse(ModelText text) {
        return load(loader -> loader.addText(text.commandsFor(loader), ""));
    }

    /**
     * A changed copy of a model, under a new name.
     *
     * @param header read just before the base's first animation
     * @param without animations of the base to leave out
     * @param append read last
     */
    public static Models variant(
            ModelText base, String name, List<ModelText> header, Collection<String> without, List<ModelText> append) {
        return load(loader ->
                loader.addVariant(base.commands, name, commands(header, loader), without, commands(append, loader)));
    }

    /**
     * All the models and problems of the parts, with the first settings that are not the default. A second model
     * of one name is left out, with an error.
     */
    public static Models merge(List<Models> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        Models merged = load(loader -> parts.forEach(part -> loader.addAll(part.loaded)));
        merged.from(parts.stream().flatMap(part -> part.sources.stream()).toList());
        return parts.stream().allMatch(Models::runsScripts) ? merged : merged.withoutScripts();
    }

    public static Models of(Model... models) {
        return of(List.of(models));
    }

    /**
     * These models, with the default settings.
     *
     * @throws IllegalArgumentException if two share a name
     */
    public static Models of(Collection<Model> models) {
        Map<String, Model> byName = new LinkedHashMap<>();
        for (Model model : models) {
            if (byName.putIfAbsent(model.getName(), model) != null) {
                throw new IllegalArgumentException("two models are named \"" + model.getName() + "\"");
            }
        }
        return new Models(new Loaded(Collections.unmodifiableMap(byName), Map.of(), List.of(), ModuleSettings.DEFAULT));
    }

    /** The paths that were given to {@link #read}. Models from elsewhere have none. */
    public List<Path> sources() {
        return sources;
    }

    public ModuleSettings getSettings() {
        return loaded.settings();
    }

    /** The same models under other settings. */
    public Models withSettings(ModuleSettings newSettings) {
        return new Models(new Loaded(loaded.models(), loaded.broken(), problems(), newSettings), scriptsOff)
                .from(sources);
    }

    /** The same models, whose OpenBOR scripts do not run. Their {@code @cmd} lines are still events. */
    public Models withoutScripts() {
        return new Models(loaded, true).from(sources);
    }

    /** False after {@link #withoutScripts}, also for a merge of which that gave any part. */
    public boolean runsScripts() {
        return !scriptsOff;
    }

    /** The model of that name, in any letter case. */
    public Optional<Model> find(String name) {
        return Optional.ofNullable(loaded.models().get(Names.fold(name)));
    }

    /**
     * The model of that name, in any letter case.
     *
     * @throws BadInputException with its errors, if its file could not be read
     * @throws IllegalArgumentException with the nearest name, if there is no such model
     */
    public Model get(String name) {
        Model exact = loaded.models().get(name);
        Model model = exact != null ? exact : loaded.models().get(Names.fold(name));
        if (model != null) {
            return model;
        }
        List<Problem> errors = loaded.broken().get(Names.fold(name));
        if (errors != null) {
            throw new BadInputException(errors);
        }
        throw new IllegalArgumentException("unknown model \"" + name + "\"" + Names.hint(name, names()));
    }

    /** The models, in the order in which they were given. */
    public Collection<Model> all() {
        return loaded.models().values();
    }

    public Set<String> names() {
        return loaded.models().keySet();
    }

    /** The names of the models that were left out for their errors. */
    public Set<String> brokenNames() {
        return loaded.broken().keySet();
    }

    /** The errors and warnings from reading. A model with an error is left out; the rest load. */
    public List<Problem> problems() {
        return loaded.problems();
    }

    /**
     * These models, if all were read without error.
     *
     * @throws BadInputException with every error, if not
     */
    public Models requireNoErrors() {
        List<Problem> errors = problems().stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw new BadInputException(errors);
        }
        return this;
    }

    private Models from(List<Path> paths) {
        sources = paths;
        return this;
    }

    private static Models load(Consumer<ModelLoader> reading) {
        ModelLoader loader = new ModelLoader(Model::new);
        reading.accept(loader);
        return new Models(loader.finish());
    }

    private static List<CommandText> commands(List<ModelText> texts, ModelLoader loader) {
        return texts.stream().map(text -> text.commandsFor(loader)).toList();
    }
}
