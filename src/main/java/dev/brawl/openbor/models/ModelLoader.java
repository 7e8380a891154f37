package dev.brawl.openbor.models;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.ModelOrigin;
import dev.brawl.base.Names;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Model;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Problem;
import dev.brawl.openbor.scripts.ScriptFinder;
import dev.brawl.openbor.text.CommandText;
import dev.brawl.openbor.text.Line;
import dev.brawl.openbor.text.ModuleFiles;
import dev.brawl.support.BadInput;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import lombok.RequiredArgsConstructor;

/** Gathers models from files, lists and texts. A model with an error is left out, and the rest load. */
@RequiredArgsConstructor
public final class ModelLoader {
    private static final String NOT_A_MODEL = "is not a model: it has no \"name\", \"type\" or \"anim\" line";

    /** The constructor of {@link Model}, which is not public. */
    private final BiFunction<ModelBuilder, ModelOrigin, Model> constructor;

    private final ModuleFiles files = new ModuleFiles();
    private final ScriptFinder scripts = new ScriptFinder(files);
    private final Map<String, Model> models = new LinkedHashMap<>();
    private final Map<String, List<Problem>> broken = new HashMap<>();
    private final Set<Problem> problems = new LinkedHashSet<>();
    private ModuleSettings settings = ModuleSettings.DEFAULT;

    /** The texts that {@code subclass} can name: those read so far, and all of a list's. */
    private final Map<String, Supplier<CommandText>> texts = new HashMap<>();

    /** What was loaded, with the errors of each model that was not. */
    public record Loaded(
            Map<String, Model> models,
            Map<String, List<Problem>> broken,
            List<Problem> problems,
            ModuleSettings settings) {}

    public Loaded finish() {
        return new Loaded(Collections.unmodifiableMap(models), Map.copyOf(broken), List.copyOf(problems), settings);
    }

    /** Opens the resource as a path, so that a module in a jar is read like one on disk. */
    public void addResource(ClassLoader loader, String resource) {
        URL url = loader.getResource(resource.replaceFirst("^/", ""));
        if (url == null) {
            throw BadInput.in(resource, "is not on the class path");
        }
        try {
            if (url.openConnection() instanceof JarURLConnection jar) {
                try (FileSystem archive =
                        FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()))) {
                    addPath(archive.getPath(jar.getEntryName()));
                }
            } else {
                addPath(Path.of(url.toURI()));
            }
        } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
            throw BadInput.in(resource, "cannot be read from " + url, e);
        }
    }

    public void addPath(Path path) {
        files.fileSystem = path.getFileSystem();
        Path file = Files.isDirectory(path) ? listOf(path) : path;
        CommandText text = CommandText.read(file, files);
        String fileName = Names.fold(String.valueOf(file.getFileName()));
        if (fileName.equals("models.txt") || ModelList.isList(text)) {
            ModelList list = ModelList.of(text, scriptSettings(file));
            problems.addAll(list.problems());
            addList(list, file, entry -> true);
        } else {
            addText(text, fileName.replaceFirst("\\.[^.]*$", ""));
        }
    }

    /** Adds the entries of a list that name this file. */
    public void addListed(Path list, Path file) {
        String name = Names.fold(String.valueOf(file.getFileName()));
        Path wanted = file.toAbsolutePath().normalize();
        addList(
                ModelList.of(CommandText.read(list, files), scriptSettings(list)),
                list,
                entry -> Names.fold(entry.argument(2)).contains(name)
                        && files.findFrom(list, entry.argument(2))
                                .filter(found ->
                                        found.toAbsolutePath().normalize().equals(wanted))
                                .isPresent());
    }

    /** The commands that a model file can have. */
    public static Set<String> commandNames() {
        return Collections.unmodifiableSet(CommandTable.ALL.names());
    }

    /** The lines of the script.txt beside a list. */
    private List<Line> scriptSettings(Path list) {
        return files.findBeside(list, "script.txt")
                .map(file -> CommandText.read(file, files).lines())
                .orElse(List.of());
    }

    /** The scripts that this file names are to be looked for as if it lay in that folder. */
    public void findScriptsIn(Path folder, String file) {
        scripts.move(file, folder);
    }

    /** Adds a model under the name that it declares, or else the default. */
    public void addText(CommandText text, String defaultName) {
        String spelling = text.lines().stream()
                .filter(line ->
                        line.command().equals("name") && !line.arguments().isEmpty())
                .map(line -> line.argument(1))
                .reduce(defaultName, (earlier, later) -> later);
        String name = Names.fold(spelling);
        if (!Names.encodingHint(name).isEmpty()) {
            problems.add(Problem.warning(text.file(), text.firstLine(), ModelList.unreadable(name)));
        }
        texts.putIfAbsent(name, () -> text);
        add(spelling, text, ModuleSettings.DEFAULT, reader -> reader.read(text));
    }

    public void addVariant(
            CommandText base,
            String name,
            List<CommandText> header,
            Collection<String> without,
            List<CommandText> append) {
        int firstAnimation = (int) base.lines().stream()
                .takeWhile(line -> !line.command().equals("anim"))
                .count();
        add(name, base, ModuleSettings.DEFAULT, reader -> {
            reader.log.problems.addAll(missingAnimations(base, without));
            reader.log.problems.addAll(base.errors());
            reader.read(base.lines().subList(0, firstAnimation));
            header.forEach(reader::read);
            reader.dropped = without.stream().map(AnimationNames::canonical).collect(Collectors.toSet());
            reader.read(base.lines().subList(firstAnimation, base.lines().size()));
            reader.dropped = Set.of();
            append.forEach(reader::read);
        });
    }

    public void addAll(Loaded others) {
        problems.addAll(others.problems());
        others.broken.forEach(broken::putIfAbsent);
        others.models.values().forEach(this::put);
        adopt(others.settings, "");
    }

    /** A world has one set of settings, so the first module that changes any decides. */
    private void adopt(ModuleSettings others, String file) {
        if (settings.equals(ModuleSettings.DEFAULT)) {
            settings = others;
        } else if (!others.equals(ModuleSettings.DEFAULT) && !others.equals(settings)) {
            problems.add(Problem.warning(file, 0, "two modules have different settings; those of the first are used"));
        }
    }

    private Path listOf(Path folder) {
        return files.findList(folder)
                .orElseThrow(() -> BadInput.in(folder, "is not a module: it has no data/models.txt or models.txt"));
    }

    private void addList(ModelList list, Path file, Predicate<Line> wanted) {
        adopt(list.settings(), file.toString());
        list.entries().forEach((name, entry) -> texts.putIfAbsent(name, () -> listedText(file, entry)));
        list.entries().forEach((name, entry) -> {
            try {
                if (wanted.test(entry)) {
                    CommandText text = listedText(file, entry);
                    add(entry.argument(1), text, list.settings(), reader -> reader.read(text));
                }
            } catch (BadInputException e) {
                report(name, e.getProblems());
            }
        });
    }

    private CommandText listedText(Path list, Line entry) {
        String path = entry.argument(2);
        String subject = "\"" + path + "\", listed as \"" + entry.argument(1) + "\", ";
        Path file = files.findFrom(list, path)
                .orElseThrow(() ->
                        new BadInputException(entry.error(subject + "does not exist" + Names.encodingHint(path))));
        CommandText text = CommandText.read(file, files);
        if (!text.isModel() && text.errors().isEmpty()) {
            throw new BadInputException(entry.error(subject + NOT_A_MODEL));
        }
        return text;
    }

    private void add(String spelling, CommandText text, ModuleSettings module, Consumer<ModelReader> reading) {
        String name = Names.fold(spelling);
        if (!text.isModel()) {
            Problem notAModel = Problem.error(text.file(), text.firstLine(), "this " + NOT_A_MODEL);
            report(name, text.errors().isEmpty() ? List.of(notAModel) : text.errors());
            return;
        }
        ModelReader reader = new ModelReader(
                module, other -> Optional.ofNullable(texts.get(other)).map(Supplier::get));
        try {
            reading.accept(reader);
        } catch (BadInputException e) {
            reader.log.problems.addAll(e.getProblems());
        }
        if (name.isBlank()) {
            reader.log.problems.add(Problem.error(text.file(), text.firstLine(), "this model has no \"name\" line"));
        }
        if (report(name, reader.log.problems)) {
            put(constructor.apply(
                    reader.finish(name).scripts(reader.scripts(text.file(), spelling, scripts)),
                    reader.origin(text.file())));
        }
    }

    /** Records the problems of a model, and tells whether it can be used. */
    private boolean report(String name, List<Problem> found) {
        problems.addAll(found);
        List<Problem> errors =
                found.stream().filter(Problem::isError).distinct().toList();
        if (!errors.isEmpty()) {
            broken.putIfAbsent(name, errors);
        }
        return errors.isEmpty();
    }

    private void put(Model model) {
        Model first = models.putIfAbsent(model.getName(), model);
        if (first != null && !first.equals(model)) {
            String origin = first.getFile().isEmpty() ? "" : ", from " + first.getFile();
            problems.add(Problem.error(
                    model.getFile(), 0, "there is already a model named \"" + model.getName() + "\"" + origin));
        }
    }

    private static List<Problem> missingAnimations(CommandText base, Collection<String> without) {
        if (without.isEmpty()) {
            return List.of();
        }
        Set<String> declared = base.lines().stream()
                .filter(line -> line.command().equals("anim"))
                .map(line -> AnimationNames.canonical(line.argument(1)))
                .collect(Collectors.toSet());
        return without.stream()
                .filter(name -> !declared.contains(AnimationNames.canonical(name)))
                .map(name -> Problem.error(
                        base.file(), 0, "has no animation \"" + name + "\" to drop" + Names.hint(name, declared)))
                .toList();
    }
}
