package dev.brawl.openbor.models;

import dev.brawl.base.Names;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Problem;
import dev.brawl.model.Xyz;
import dev.brawl.openbor.text.CommandText;
import dev.brawl.openbor.text.Line;
import dev.brawl.openbor.text.LineArguments;
import dev.brawl.openbor.text.ProblemLog;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A module's models.txt: its settings, and the line that lists each model. */
record ModelList(ModuleSettings settings, Map<String, Line> entries, List<Problem> problems) {
    private static final Map<String, BiFunction<ModuleSettings, LineArguments, ModuleSettings>> SETTINGS =
            Map.ofEntries(
                    Map.entry("autoland", (settings, in) -> settings.withAutoLand(in.integer(1))),
                    Map.entry("blockratio", (settings, in) -> settings.withBlockRatio(in.flag(1))),
                    Map.entry(
                            "dropv",
                            (settings, in) -> settings.withLaunch(Xyz.of(in.decimal(2), in.decimal(1), in.decimal(3)))),
                    Map.entry("combodelay", (settings, in) -> settings.withComboDelay(in.integer(1))),
                    Map.entry("grabdistance", (settings, in) -> settings.withGrabDistance(in.decimal(1))),
                    Map.entry("jumpheight", (settings, in) -> settings.withJumpHeight(in.decimal(1))),
                    Map.entry("lifescore", (settings, in) -> settings.withLifeScore(in.integer(1))),
                    Map.entry("mpblock", (settings, in) -> settings.withMpBlock(in.flag(1))),
                    Map.entry("nochipdeath", (settings, in) -> settings.withNoChipDeath(in.flag(1))),
                    Map.entry("nocost", (settings, in) -> settings.withNoCost(in.flag(1))),
                    Map.entry("nodropen", (settings, in) -> settings.withNoDropEnemies(true)),
                    Map.entry("nolost", (settings, in) -> settings.withNoLost(in.flag(1))),
                    Map.entry("versusdamage", (settings, in) -> settings.withVersusDamage(in.flag(1))));

    /** Menus, input, drawing, enemy AI, and limits that this reader does not have. */
    private static final Set<String> IGNORED = Names.words("""
          agg_noatk_factor ajspecial collisions.max colourselect credscore global_config_cheats
          global_config_flash_layer_adjust global_config_flash_layer_source global_config_flash_z_source
          group_noatk_factor jumpspeed max_noatk_chance maxattacks maxattacktypes maxbackwalks maxdowns maxfollows
          maxfreespecials maxidles maxups maxwalks min_noatk_chance move_noatk_factor music noaircancel
          noatk_duration nocheats nodebug nodropspawn nomaxrushreset offscreen_noatk_factor spdirection
          """);

    private static final Set<String> ENTRIES = Set.of("load", "know");

    /** Whether a file under any other name than models.txt is a list all the same. */
    static boolean isList(CommandText text) {
        return !text.isModel() && ENTRIES.stream().anyMatch(text::has);
    }

    static ModelList of(CommandText text, List<Line> scriptSettings) {
        ModuleSettings settings = ModuleSettings.DEFAULT;
        Map<String, Line> entries = new LinkedHashMap<>();
        ProblemLog log = new ProblemLog();
        for (Line line : text.lines()) {
            LineArguments in = new LineArguments(line, log);
            var setting = SETTINGS.get(line.command());
            if (setting != null) {
                settings = setting.apply(settings, in);
            } else if (ENTRIES.contains(line.command())) {
                addEntry(entries, in);
            } else if (!IGNORED.contains(line.command())) {
                List<String> known = Stream.of(SETTINGS.keySet(), IGNORED, ENTRIES)
                        .flatMap(Set::stream)
                        .toList();
                in.warn(() -> in.unknown("command", line.command(), known));
            }
        }
        log.problems.addAll(text.errors());
        if (entries.isEmpty()
                && settings.equals(ModuleSettings.DEFAULT)
                && text.errors().isEmpty()) {
            log.problems.add(Problem.error(text.file(), 0, "lists no models: it has no \"load\" or \"know\" line"));
        }
        for (Line line : scriptSettings) {
            if (line.command().equals("nocmdcompatible")) {
                settings = settings.withCommandsRunOn(new LineArguments(line, log).flag(1));
            }
        }
        return new ModelList(settings, entries, log.problems);
    }

    static String unreadable(String name) {
        return "the name \"" + name + "\" cannot be read" + Names.encodingHint(name);
    }

    private static void addEntry(Map<String, Line> entries, LineArguments in) {
        if (!in.has(2)) {
            in.error(() -> "\"" + in.line().command() + "\" needs a name and a path");
            return;
        }
        if (!Names.encodingHint(in.word(1)).isEmpty()) {
            in.warn(() -> unreadable(in.word(1)));
        }
        Line first = entries.putIfAbsent(in.word(1), in.line());
        if (first != null) {
            in.warn(() ->
                    "\"" + in.word(1) + "\" is already listed on line " + first.number() + ", which is the one used");
        }
    }
}
