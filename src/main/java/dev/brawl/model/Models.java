package dev.brawl.model;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lombok.Getter;

/**
 * The models that a world can spawn, with the settings of their module. It is immutable, so worlds
 * and threads can share it.
 */
public final class Models {
    private final Map<String, Model> byName;

    /** The errors of each model that could not be read. */
    private final Map<String, List<Problem>> broken;

    private final List<Problem> problems;

    @Getter
    private final ModuleSettings settings;

    Models(
            Map<String, Model> byName,
            Map<String, List<Problem>> broken,
            List<Problem> problems,
            ModuleSettings settings) {
        this.byName = Collections.unmodifiableMap(new LinkedHashMap<>(byName));
        this.broken = Map.copyOf(broken);
        this.problems = List.copyOf(problems);
        this.settings = settings;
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
        return new Models(byName, Map.of(), List.of(), ModuleSettings.DEFAULT);
    }

    /** The same models under other settings. */
    public Models withSettings(ModuleSettings newSettings) {
        return new Models(byName, broken, problems, newSettings);
    }

    /** The model of that name, in any letter case. */
    public Optional<Model> find(String name) {
        return Optional.ofNullable(byName.get(Names.fold(name)));
    }

    /**
     * The model of that name, in any letter case.
     *
     * @throws BadInputException with its errors, if its file could not be read
     * @throws IllegalArgumentException with the nearest name, if there is no such model
     */
    public Model get(String name) {
        Model model = byName.get(Names.fold(name));
        if (model != null) {
            return model;
        }
        List<Problem> errors = broken.get(Names.fold(name));
        if (errors != null) {
            throw new BadInputException(errors);
        }
        throw new IllegalArgumentException("unknown model \"" + name + "\"" + Names.hint(name, names()));
    }

    /** The models, in the order in which they were given. */
    public Collection<Model> all() {
        return byName.values();
    }

    public Set<String> names() {
        return byName.keySet();
    }

    /** The errors and warnings from reading. A model with an error is left out; the rest load. */
    public List<Problem> problems() {
        return problems;
    }

    /**
     * These models, if all were read without error.
     *
     * @throws BadInputException with every error, if not
     */
    public Models requireNoErrors() {
        List<Problem> errors = problems.stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw new BadInputException(errors);
        }
        return this;
    }
}
