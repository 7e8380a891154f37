package dev.brawl.check;

import static dev.brawl.scenario.format.ScenarioFiles.isYaml;
import static dev.brawl.scenario.format.ScenarioFiles.nameOf;

import dev.brawl.RuleBook;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import dev.brawl.openbor.text.ModuleFiles;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts files into scenarios, modules, models and packs. In a folder, what is none of these is skipped. */
public final class CheckInputs {
    static final Pattern SCENARIO_KEY = Pattern.compile("\\b(scenario|expect)[\"']?\\s*:");
    static final Pattern IDLE_LINE = Pattern.compile("(?im)^[ \\t]*+anim[ \\t]++idle[ \\t]*+$");

    private final Map<String, Path> scenarios = new LinkedHashMap<>();
    private final Map<String, Path> modules = new LinkedHashMap<>();
    private final Map<String, Path> models = new LinkedHashMap<>();
    private final Map<String, Path> subclasses = new LinkedHashMap<>();
    private final List<PackName> givenPacks = new ArrayList<>();
    /** The outermost folders that hold rule files, each with the rule files in and below it. */
    private final Map<Path, List<Path>> ruleFolders = new LinkedHashMap<>();

    private final Set<String> searched = new HashSet<>();

    private final ModuleFiles moduleFiles = new ModuleFiles();
    private final Set<String> givenPaths = new HashSet<>();
    /** The modules that were given, whole or by one of their models. */
    private final Set<String> givenModules = new HashSet<>();

    private final Map<String, Path> moduleSpellings = new HashMap<>();

    public CheckInputs(List<Path> given) {
        given.forEach(this::add);
        given.forEach(path -> givenPaths.add(identity(path.toAbsolutePath())));
        modelPaths().forEach(path -> moduleOf(path).ifPresent(root -> givenModules.add(identity(root))));
        if (Stream.of(scenarios, modules, models, subclasses, ruleFolders).allMatch(Map::isEmpty)
                && givenPacks.isEmpty()) {
            String places = given.stream().map(Path::toString).collect(Collectors.joining(", "));
            throw BadInput.of("no pack, model, module or scenario in " + places);
        }
    }

    /** The same for every spelling of a path, also through links. */
    static String identity(Object path) {
        File file = new File(path.toString());
        try {
            return file.getCanonicalPath();
        } catch (IOException e) {
            return file.getAbsolutePath();
        }
    }

    private void add(Path path) {
        String name = nameOf(path);
        if (Files.isDirectory(path)) {
            search(path.normalize().toString().isEmpty() ? Path.of("") : path, false, null);
        } else if (!Files.exists(path) && RuleBook.shippedPacks().contains(path.toString())) {
            givenPacks.add(new PackName(path.toString(), null));
        } else if (isYaml(name) || !Files.exists(path)) {
            ScenarioFiles.find(List.of(path)).forEach(file -> note(scenarios, file));
        } else if (!PackSource.extensionOf(name).isEmpty() || name.matches(".*\\.(jar|csv|xls[xm]?|ods)")) {
            givenPacks.add(new PackName(path.toString(), path));
        } else {
            addModel(path);
        }
    }

    /** Drops a file that a scenario names as its level, since a level can look like a model. */
    void removeLevel(Path path) {
        models.remove(identity(path));
    }

    /** Adds what a scenario lists under {@code models}, unless that is a recording's copy of them. */
    void addListedModel(Path path) {
        if (Files.isDirectory(path)) {
            listIn(children(path)).forEach(list -> note(modules, list));
        } else if (Files.exists(path) && nameOf(path).endsWith(".txt") && !isInModule(path)) {
            addModel(path);
        }
    }

    /** The module that a file is in, if that is only here because a scenario names it, or a model of it. */
    Optional<Path> unaskedModuleOf(String file) {
        Path path = moduleFiles.pathOf(file);
        return moduleOf(path)
                .filter(root -> !givenModules.contains(identity(root)) && !isIn(givenPaths, path))
                .map(root -> moduleSpellings.computeIfAbsent(identity(root), key -> root));
    }

    private Optional<Path> moduleOf(Path file) {
        return moduleFiles
                .moduleAround(file.resolveSibling(""))
                .map(root -> root.toString().isEmpty() ? Path.of(".") : root);
    }

    public Collection<Path> scenarios() {
        return scenarios.values();
    }

    /** Module lists and model files, with bases before their subclasses. */
    public List<Path> modelPaths() {
        return Stream.of(modules, models, subclasses)
                .flatMap(kind -> kind.values().stream())
                .toList();
    }

    /** Loose files are read apart, since two may well give their models one name. */
    List<Supplier<Models>> modelReaders() {
        List<Supplier<Models>> readers = new ArrayList<>();
        modules.values().forEach(list -> readers.add(() -> Models.read(list)));
        if (subclasses.isEmpty()) {
            models.values().forEach(file -> readers.add(() -> Models.read(file)));
        } else {
            Path[] basesFirst = Stream.concat(models.values().stream(), subclasses.values().stream())
                    .toArray(Path[]::new);
            readers.add(() -> Models.read(basesFirst));
        }
        return readers;
    }

    /** A folder of rule files is one pack, unless a scenario or an argument makes a pack of a part of it. */
    public Collection<PackName> packs(Collection<PackName> ofScenarios) {
        Map<String, PackName> packs = new LinkedHashMap<>();
        givenPacks.forEach(pack -> packs.putIfAbsent(pack.path() == null ? pack.name() : identity(pack.path()), pack));
        for (PackName pack : ofScenarios) {
            if (pack.path() != null) {
                packs.putIfAbsent(identity(pack.path()), pack);
            }
        }
        Set<String> known = Set.copyOf(packs.keySet());
        ruleFolders.forEach((folder, files) -> {
            List<Path> left = files.stream().filter(file -> !isIn(known, file)).toList();
            for (Path file : left) {
                Path pack = left.size() == files.size() ? folder : partOf(folder, file, known);
                packs.putIfAbsent(identity(pack.toAbsolutePath()), new PackName(pack.toString(), pack));
            }
        });
        return packs.values();
    }

    /** The outermost folder around a rule file that has no known pack in it, or else the file. */
    private static Path partOf(Path folder, Path file, Set<String> known) {
        Path part = file;
        for (Path above = file.getParent(); above != null && !above.equals(folder); above = above.getParent()) {
            String prefix = identity(above) + File.separator;
            if (known.stream().noneMatch(pack -> pack.startsWith(prefix))
                    && children(above).stream().anyMatch(CheckInputs::isRuleFile)) {
                part = above;
            }
        }
        return part;
    }

    private static boolean isIn(Set<String> paths, Path file) {
        for (Path above = Path.of(identity(file)); above != null; above = above.getParent()) {
            if (paths.contains(above.toString())) {
                return true;
            }
        }
        return false;
    }

    /** A module's list says which of its text files are models; the others are levels and the like. */
    private void search(Path folder, boolean inModule, @Nullable Path ruleFolder) {
        if (!searched.add(identity(folder.toAbsolutePath()))) {
            return;
        }
        List<Path> children = children(folder);
        List<Path> lists = listIn(children);
        lists.forEach(list -> note(modules, list));
        boolean listed = inModule || !lists.isEmpty();
        Path pack = ruleFolder == null && children.stream().anyMatch(CheckInputs::isRuleFile) ? folder : ruleFolder;
        for (Path child : children) {
            String name = nameOf(child);
            if (Files.isDirectory(child)) {
                if (!ScenarioFiles.isSkipped(child) && !isNativeRules(child)) {
                    search(child, listed, pack);
                }
            } else if (pack != null && PackSource.looksLikeRules(name)) {
                ruleFolders.computeIfAbsent(pack, key -> new ArrayList<>()).add(child);
            } else if (isYaml(name) ? isScenario(child) : !listed && name.endsWith(".txt") && isModel(child)) {
                add(child);
            }
        }
    }

    private void addModel(Path file) {
        if (ScenarioFiles.isModelList(file)) {
            note(modules, file);
        } else {
            note(ModelText.read(file).isSubclass() ? subclasses : models, file);
        }
    }

    private boolean isInModule(Path file) {
        Set<String> folders = new HashSet<>();
        modules.keySet().forEach(list -> folders.add(new File(list).getParent()));
        return isIn(folders, file);
    }

    /** The folder's own models.txt, or that of its data folder. */
    private static List<Path> listIn(List<Path> children) {
        return children.stream()
                .flatMap(child -> nameOf(child).equals("data") && Files.isDirectory(child)
                        ? children(child).stream()
                        : Stream.of(child))
                .filter(ScenarioFiles::isModelList)
                .toList();
    }

    private static boolean isScenario(Path file) {
        return isSmall(file) && mentions(file, SCENARIO_KEY);
    }

    private static boolean isModel(Path file) {
        return isSmall(file) && (ModelText.read(file).looksLikeModel() || mentions(file, IDLE_LINE));
    }

    /** Looks at the bytes, so that a file in a wrong encoding is not passed over, but read and refused. */
    private static boolean mentions(Path file, Pattern pattern) {
        String text = new String(TextFiles.readBytes(file), StandardCharsets.ISO_8859_1);
        return pattern.matcher(text.replace("\0", "")).find();
    }

    private static boolean isSmall(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() <= TextFiles.MAX_BYTES;
    }

    private static boolean isNativeRules(Path folder) {
        return nameOf(folder).equals("native") && Files.exists(folder.resolve("order.txt"));
    }

    private static boolean isRuleFile(Path path) {
        return PackSource.looksLikeRules(nameOf(path)) && !Files.isDirectory(path);
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> !nameOf(child).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw BadInput.in(folder, "cannot be read", e);
        }
    }

    private static void note(Map<String, Path> kind, Path path) {
        kind.putIfAbsent(identity(path), path);
    }
}
