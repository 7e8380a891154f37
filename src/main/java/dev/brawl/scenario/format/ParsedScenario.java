package dev.brawl.scenario.format;

import dev.brawl.base.Names;
import java.util.List;

/** A scenario that has been parsed as far as its title and tags, which is enough to decide whether to run it. */
public final class ParsedScenario {
    public static final List<String> KEYS =
            List.of("scenario", "tags", "seed", "packs", "stage", "models", "scripts", "hosted", Cases.KEY, "steps");

    public final ScenarioSource source;
    public final YamlNode root;
    public final YamlNode title;
    private final List<String> tags;

    public ParsedScenario(ScenarioSource source) {
        this.source = source;
        this.root = Cases.parse(source);
        if (root.kind != YamlNode.Kind.MAP) {
            throw root.expected("a scenario, starting with \"scenario: <title>\"");
        }
        if (root.find("scenario") == null) {
            root.only("a scenario", KEYS);
            throw root.error("a scenario needs a title, as in \"scenario: A boss survives\"");
        }
        this.title = root.require("a scenario", "scenario");
        if (title.text().isBlank()) {
            throw title.expected("a title");
        }
        this.tags = root.listed("tags").map(YamlNode::text).toList();
    }

    public String title() {
        return title.text().strip();
    }

    /** Whether the filter is one of its tags or a part of its title, in any letter case. */
    public boolean matches(String filter) {
        return Names.fold(title.text()).contains(Names.fold(filter))
                || tags.stream().anyMatch(filter::equalsIgnoreCase);
    }
}
