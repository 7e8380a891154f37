package dev.brawl.drools.script;

import dev.brawl.model.Animation;
import dev.brawl.model.CommandCall;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.ScriptText;
import dev.brawl.openbor.scripts.ScriptParser;
import dev.brawl.openbor.scripts.ScriptUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import lombok.RequiredArgsConstructor;

/**
 * Makes the rules for {@code @script} blocks. OpenBOR runs an animation's blocks and {@code @cmd} lines in the order of
 * the file, so on a frame that has a line above a block, the block's rule waits for that line's event.
 */
@RequiredArgsConstructor
final class BlockRules {
    private static final String ON_FRAME = "FrameStarted({models})";

    /** OpenBOR drops the rest of the script once a part of it has started another frame. */
    private static final List<String> STILL_THERE = List.of("self.animation == animation", "self.frame == frame");

    private final Linker linker;
    private final Map<String, ScriptRule> rules = new LinkedHashMap<>();

    Collection<ScriptRule> rules() {
        return rules.values();
    }

    /** The blocks before the first animation have the empty name. */
    void add(Model model, ScriptUnit unit, String name, List<ScriptText> blocks) {
        Animation animation = model.animation(name);
        List<Frame> frames = animation == null ? List.of() : animation.getFrames();
        List<String> own = name.isEmpty() ? List.of() : List.of("animation == " + Term.quote(name));
        int salience = name.isEmpty() ? 1 : 0;
        for (List<ScriptText> run : runsOf(unit, frames, blocks)) {
            Map<Integer, Integer> above = commandsAbove(frames, run.get(0));
            List<String> tests = new ArrayList<>(own);
            if (!above.isEmpty()) {
                tests.addAll(STILL_THERE);
                salience--;
            }
            boolean beforeCommands = name.isEmpty() || hasCommandBelow(frames, above);
            Part part = new Part(model, unit, name, run, beforeCommands, salience);
            add(part, ON_FRAME, above.isEmpty() ? tests : plus(tests, "frame not in " + listOf(above.keySet())));
            // Under nocmdcompatible, the script ends with a frame's commands.
            if (!above.isEmpty() && linker.stopsWhenRunAgain) {
                add(part, "FrameCommand({models})", plus(tests, lastOf(above)));
            }
        }
    }

    /** Blocks that run as one rule. */
    private record Part(
            Model model,
            ScriptUnit unit,
            String animation,
            List<ScriptText> blocks,
            boolean beforeCommands,
            int salience) {}

    private void add(Part part, String pattern, List<String> tests) {
        Procedure body = linker.inside(part.unit, part.blocks);
        body.returnEndsScript = part.beforeCommands && body.snippet.names.contains("return");
        String title = "@script of " + part.model.getName() + (part.animation.isEmpty() ? "" : " in " + part.animation);
        rules.computeIfAbsent(
                        tests + " " + part.salience + body.returnEndsScript + linker.signature(part.unit, body.snippet),
                        key -> new ScriptRule(body.asStatements(), title, pattern, tests, part.salience))
                .models
                .add(part.model.getName());
    }

    /** Commands part the blocks, unless a later one depends on an earlier one's variables or its {@code return}. */
    private Collection<List<ScriptText>> runsOf(ScriptUnit unit, List<Frame> frames, List<ScriptText> blocks) {
        Collection<List<ScriptText>> runs = blocks.stream()
                .collect(Collectors.groupingBy(
                        block -> commandsAbove(frames, block), LinkedHashMap::new, Collectors.toList()))
                .values();
        if (runs.size() == 1) {
            return runs;
        }
        List<Procedure> parsed = runs.stream()
                .map(run -> linker.inside(unit, run).asStatements())
                .toList();
        for (int i = 0; i + 1 < parsed.size(); i++) {
            Procedure earlier = parsed.get(i);
            if (earlier.error != null
                    || earlier.snippet.names.contains("return")
                    || parsed.stream().skip(i + 1L).anyMatch(later -> readsVariableOf(later, earlier))) {
                return List.of(blocks);
            }
        }
        return runs;
    }

    private static boolean readsVariableOf(Procedure later, Procedure earlier) {
        Set<String> foreign = variablesOf(earlier);
        foreign.removeAll(variablesOf(later));
        return !Collections.disjoint(foreign, later.snippet.names);
    }

    private static Set<String> variablesOf(Procedure block) {
        return block.statements.stream()
                .filter(ScriptParser.DeclarationContext.class::isInstance)
                .flatMap(each -> ((ScriptParser.DeclarationContext) each).variables().declarator().stream())
                .map(declarator -> declarator.NAME().getText())
                .collect(Collectors.toSet());
    }

    /** For each frame that has commands above the block, how many. */
    private static Map<Integer, Integer> commandsAbove(List<Frame> frames, ScriptText block) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int frame = 0; frame < frames.size(); frame++) {
            for (CommandCall call : frames.get(frame).getCommands()) {
                if (call.getFile().equals(block.file()) && call.getLine() < block.line()) {
                    counts.merge(frame, 1, Integer::sum);
                }
            }
        }
        return counts;
    }

    private static boolean hasCommandBelow(List<Frame> frames, Map<Integer, Integer> above) {
        return frames.stream().mapToInt(frame -> frame.getCommands().size()).sum()
                > above.values().stream().mapToInt(count -> count).sum();
    }

    /** The test for the last of those commands on each frame. */
    private static String lastOf(Map<Integer, Integer> above) {
        Map<Integer, List<Integer>> framesByCount = new TreeMap<>();
        above.forEach((frame, count) ->
                framesByCount.computeIfAbsent(count, key -> new ArrayList<>()).add(frame));
        return framesByCount.entrySet().stream()
                .map(each -> "(index == " + (each.getKey() - 1) + " && frame in " + listOf(each.getValue()) + ")")
                .collect(Collectors.joining(" || "));
    }

    private static String listOf(Collection<Integer> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(", ", "(", ")"));
    }

    private static List<String> plus(List<String> tests, String last) {
        List<String> all = new ArrayList<>(tests);
        all.add(last);
        return all;
    }
}
