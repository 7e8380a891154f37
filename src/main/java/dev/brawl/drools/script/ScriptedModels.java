package dev.brawl.drools.script;

import dev.brawl.drools.pack.Digest;
import dev.brawl.model.CommandCall;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.ScriptFolder;
import dev.brawl.model.ScriptText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The models whose scripts make one pack, with all else that their translation depends on.
 *
 * @param changingModels the models that take up weapons or are weapons, whose entities change their scripts
 * @param answered the names of their commands that other packs have rules for
 */
public record ScriptedModels(
        List<Model> models, Set<String> changingModels, boolean commandsRunOn, Set<String> answered) {
    /** One group for each module or file, so that a scenario's own model does not have a whole module compiled again. */
    public static List<ScriptedModels> of(Models all, Predicate<Model> chosen, Predicate<String> isAnswered) {
        Set<String> changingModels = new TreeSet<>();
        Map<ScriptFolder, List<Model>> groups = new LinkedHashMap<>();
        for (Model model : all.all()) {
            if (!model.getWeapon().getModels().isEmpty()) {
                changingModels.add(model.getName());
                changingModels.addAll(model.getWeapon().getModels());
            }
            if (chosen.test(model) && isScripted(model)) {
                groups.computeIfAbsent(model.getScripts().folder(), folder -> new ArrayList<>())
                        .add(model);
            }
        }
        return groups.values().stream()
                .map(models -> new ScriptedModels(
                        models,
                        models.stream()
                                .map(Model::getName)
                                .filter(changingModels::contains)
                                .collect(Collectors.toCollection(TreeSet::new)),
                        all.getSettings().isCommandsRunOn(),
                        models.stream()
                                .flatMap(ScriptedModels::commandsOf)
                                .map(CommandCall::getName)
                                .distinct()
                                .filter(isAnswered)
                                .collect(Collectors.toCollection(TreeSet::new))))
                .toList();
    }

    /** A command alone is a script if it calls one of the engine's functions. */
    private static boolean isScripted(Model model) {
        return model.hasScripts()
                && (!model.getScripts().isEmpty()
                        || commandsOf(model).anyMatch(call -> EngineTable.INSTANCE.hasFunction(call.getName())));
    }

    static Stream<CommandCall> commandsOf(Model model) {
        return model.getAnimations().values().stream()
                .flatMap(animation -> animation.getFrames().stream())
                .flatMap(frame -> frame.getCommands().stream());
    }

    /** What traces and messages call the pack. */
    public String name() {
        return "scripts";
    }

    /** What the names of all its files start with. */
    public String prefix() {
        String prefix = models.get(0).getScripts().folder().getPrefix();
        boolean shared = Stream.concat(
                        texts().map(ScriptText::file),
                        models.stream().flatMap(ScriptedModels::commandsOf).map(CommandCall::getFile))
                .allMatch(file -> file.startsWith(prefix));
        return shared ? prefix : "";
    }

    /** The same for the same translation, wherever the module is. */
    public String digest() {
        int start = prefix().length();
        Digest digest = new Digest().add(changingModels + " " + commandsRunOn + " " + answered);
        for (Model model : models) {
            StringBuilder text = new StringBuilder(
                    model.getName() + model.getScripts().hooks().keySet());
            model.getScripts()
                    .blocks()
                    .forEach((animation, blocks) ->
                            text.append(animation).append(blocks.size()).append(commandCounts(model, animation)));
            commandsOf(model)
                    .forEach(call -> text.append('\n')
                            .append(call.getFile(), start, call.getFile().length())
                            .append(':')
                            .append(call.getLine())
                            .append(call.getName())
                            .append(' ')
                            .append(String.join(" ", call.getArguments())));
            digest.add(text.toString());
        }
        texts().forEach(script ->
                digest.add(script.file().substring(start) + ":" + script.line()).add(script.text()));
        return digest.hex();
    }

    /** A block's place among the commands depends on the frames that have them. */
    private static List<Integer> commandCounts(Model model, String name) {
        return Stream.ofNullable(model.animation(name))
                .flatMap(animation -> animation.getFrames().stream())
                .map(frame -> frame.getCommands().size())
                .toList();
    }

    /** The lines of each file that are script, with the others blank. */
    Map<String, String> textsByFile() {
        Map<String, List<String>> files = new HashMap<>();
        models.stream()
                .flatMap(ScriptedModels::commandsOf)
                .forEach(call -> place(
                        files,
                        call.getFile(),
                        call.getLine(),
                        "@cmd " + call.getName() + " " + String.join(" ", call.getArguments())));
        texts().forEach(script -> place(files, script.file(), script.line(), script.text()));
        return files.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, file -> String.join("\n", file.getValue())));
    }

    private static void place(Map<String, List<String>> files, String file, int first, String text) {
        List<String> lines = files.computeIfAbsent(file, key -> new ArrayList<>());
        int index = Math.max(1, first) - 1;
        for (String line : text.lines().toList()) {
            lines.addAll(Collections.nCopies(Math.max(0, index + 1 - lines.size()), ""));
            lines.set(index++, line);
        }
    }

    /** The scripts in the model files, and then the files that they may include. */
    public Stream<ScriptText> texts() {
        List<ScriptText> own = models.stream()
                .map(Model::getScripts)
                .flatMap(scripts -> Stream.concat(
                        scripts.hooks().values().stream(),
                        scripts.blocks().values().stream().flatMap(List::stream)))
                .toList();
        return Stream.concat(
                own.stream(),
                own.stream().map(ScriptText::folder).distinct().flatMap(folder -> folder.getFiles().values().stream()));
    }
}
