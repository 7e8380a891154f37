package dev.brawl.scenario;

import dev.brawl.base.Names;
import java.util.List;

/** A scenario that has been parsed as far as its title and tags, which is enough to decide whether to run it. */
final class Draft {
    static final List<String> KEYS = List.of("scenario", "tags", "seed", "packs", "stage", "models", "steps");

    final ScenarioSource source;
    final Node root;
    final Node title;
    private final List<String> tags;

    Draft(ScenarioSource source) {
        this.source = source;
        this.root = Yaml.parse(source);
        if (root.kind != Node.Kind.MAP) {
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
        Node tagList = root.find("tags");
        this.tags = tagList == null
                ? List.of()
                : tagList.items().stream().map(Node::text).toList();
    }

    /** Whether the filter is one of its tags or a part of its title, in any letter case. */
    boolean matches(String filter) {
        return Names.fold(title.text()).contains(Names.fold(filter))
                || tags.stream().anyMatch(filter::equalsIgnoreCase);
    }
}
