package dev.brawl.scenario.format;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lombok.RequiredArgsConstructor;

/** The ids, models, animations and rules that one scenario may name. */
@RequiredArgsConstructor
public final class KnownNames {
    private static final Pattern NUMBERED = Pattern.compile("(.+)#([1-9]\\d*)");
    private static final Pattern PLAYER = Pattern.compile("player\\.(0|[1-9]\\d{0,8})");

    private final Models models;
    /** Whether expectations may be left empty, for {@code --update} to fill in. */
    private final boolean blanksAllowed;

    private final Set<String> ids = new LinkedHashSet<>();
    private final List<YamlNode> otherIds = new ArrayList<>();
    private final List<YamlNode> rules = new ArrayList<>();

    /** The variables that steps set, each with the first line that does. */
    public final Map<String, Integer> variables = new LinkedHashMap<>();

    private final Set<String> namedModels = new HashSet<>();

    /** Those of the named models, which spare most steps a search through a whole module. */
    private final Set<String> likelyAnimations = new HashSet<>();

    private boolean anyId;

    public void declare(String id) {
        ids.add(id);
    }

    /** From now on any id may be named, since a step brings entities whose ids only the run shows. */
    public void allowAnyId() {
        anyId = true;
    }

    public String id(YamlNode node) {
        String id = node.text();
        if (ids.contains(id) || playerIndex(id) >= 0) {
            return id;
        }
        Matcher numbered = NUMBERED.matcher(id);
        if (numbered.matches() && hasModel(numbered.group(1))) {
            return Names.fold(id);
        }
        if (!anyId) {
            otherIds.add(node);
        }
        return id;
    }

    /** The index in a name such as {@code player.0}; -1 for any other. */
    public static int playerIndex(String id) {
        Matcher player = PLAYER.matcher(id);
        return player.matches() ? Integer.parseInt(player.group(1)) : -1;
    }

    public String model(YamlNode node) {
        try {
            Model model = models.get(node.text());
            if (namedModels.add(model.getName())) {
                likelyAnimations.addAll(model.getAnimations().keySet());
            }
            return model.getName();
        } catch (IllegalArgumentException e) {
            throw models.all().isEmpty()
                    ? node.error("unknown model \"" + node.text() + "\"; list its file under \"models\"")
                    : node.unknown("model", models.names());
        }
    }

    public String animation(YamlNode node) {
        String written = AnimationNames.canonical(node.text());
        String name = hasAnimation(written) ? written : withoutPrefix(written);
        if (!name.isEmpty() && !hasAnimation(name)) {
            Set<String> known = new TreeSet<>();
            models.all().forEach(model -> known.addAll(model.getAnimations().keySet()));
            throw node.error("no model here has the animation \"" + node.text() + "\"" + Names.hint(name, known));
        }
        return name;
    }

    /** OpenBOR's constant for an animation is mostly its name after ANI_. */
    private static String withoutPrefix(String name) {
        return name.equals("ani_die") ? "death" : AnimationNames.canonical(name.replaceFirst("^ani_(?=.)", ""));
    }

    private boolean hasAnimation(String name) {
        return likelyAnimations.contains(name) || models.all().stream().anyMatch(model -> model.has(name));
    }

    public String rule(YamlNode node) {
        String name = node.text();
        rules.add(node);
        return name;
    }

    /** Refuses an expectation that says nothing, unless it is about to be filled in. */
    public void requireUpdating(YamlNode.Entry entry) {
        if (!blanksAllowed) {
            throw entry.key()
                    .error("\"" + entry.name() + "\" is empty, so it checks nothing; "
                            + "write what you expect, or have \"brawl test --update\" record it");
        }
    }

    public void verify(List<RuleInfo> book) {
        ProblemCollector problems = new ProblemCollector();
        for (YamlNode id : otherIds) {
            // A pack may choose the id of what it spawns.
            String literal = "\"" + id.text() + "\"";
            problems.attempt(() -> {
                if (book.stream()
                        .map(RuleInfo::source)
                        .noneMatch(text -> text.contains(".id(") && text.contains(literal))) {
                    throw id.unknown("id", likelyIds(id.text()));
                }
            });
        }
        if (!rules.isEmpty()) {
            Set<String> ruleNames = book.stream().map(RuleInfo::name).collect(Collectors.toSet());
            rules.forEach(rule -> problems.attempt(() -> {
                if (!ruleNames.contains(rule.text())) {
                    throw rule.unknown("rule", ruleNames);
                }
            }));
        }
        problems.throwIfAny();
    }

    private Collection<String> likelyIds(String id) {
        Matcher numbered = NUMBERED.matcher(id);
        List<String> likely = new ArrayList<>(ids);
        if (id.contains("#") || hasModel(id)) {
            String number = numbered.matches() ? numbered.group(2) : "1";
            models.names().forEach(model -> likely.add(model + "#" + number));
        }
        return likely;
    }

    private boolean hasModel(String name) {
        return models.find(name).isPresent();
    }

    /** For a key whose empty brackets or braces are a real expectation: that there are none. */
    public void requireUpdatingIfBlank(YamlNode.Entry entry) {
        if (entry.value().isBlank()) {
            requireUpdating(entry);
        }
    }
}
