package dev.brawl.drools.session;

import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The one definition of firing order. Pack rules go by salience, pack, file and position. Native rules follow by file
 * and position, each just behind the rules that replace it. Ordinary rules and queries come last.
 */
final class Ranking {
    private static final Comparator<RankedRule> BY_SALIENCE =
            (first, second) -> Integer.compare(second.compiled.salience(), first.compiled.salience());

    final RankedRule[] byRank;

    /** The rank at which the native rules, and those in their places, begin. */
    final int firstNative;

    final int groupCount;

    final boolean hasOrdinaryPackRules;

    private final List<RankedRule> rules = new ArrayList<>();
    private final Map<String, List<RankedRule>> byPackage = new HashMap<>();
    private final Map<String, RankedRule> natives = new LinkedHashMap<>();
    private final Map<RankedRule, List<RankedRule>> replacements = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    Ranking(CompiledPack nativePack, List<CompiledPack> packs) {
        List<RankedRule> ordinary = new ArrayList<>();
        for (RankedRule rule : add(nativePack)) {
            if (rule.compiled.isEventRule()) {
                natives.put(rule.info.name(), rule);
            } else {
                ordinary.add(rule);
            }
        }
        int nativeOrdinary = ordinary.size();
        for (CompiledPack pack : packs) {
            for (RankedRule rule : add(pack)) {
                if (!rule.compiled.replaces().isEmpty() && rule.enabled) {
                    replaceWith(rule);
                } else {
                    (rule.compiled.isEventRule() ? rules : ordinary).add(rule);
                }
            }
        }
        if (!problems.isEmpty()) {
            throw new BadInputException(problems);
        }
        hasOrdinaryPackRules = ordinary.size() > nativeOrdinary;
        rules.sort(BY_SALIENCE);
        ordinary.sort(BY_SALIENCE);
        firstNative = rules.size();
        for (RankedRule rule : natives.values()) {
            rules.addAll(replacements.getOrDefault(rule, List.of()));
            rules.add(rule);
        }
        rules.addAll(ordinary);
        groupCount = number();
        byRank = rules.toArray(new RankedRule[0]);
    }

    /** The rule that threw; null if that was in a session which the host made from another book's KIE base. */
    @Nullable RankedRule find(Safeguards.Thrown thrown) {
        List<RankedRule> pack = byPackage.getOrDefault(thrown.javaPackage(), List.of());
        return thrown.rule() < pack.size() ? pack.get(thrown.rule()) : null;
    }

    private List<RankedRule> add(CompiledPack pack) {
        List<RankedRule> added =
                pack.rules().stream().map(rule -> new RankedRule(pack, rule)).toList();
        byPackage.put(pack.javaPackage(), added);
        return added;
    }

    private void replaceWith(RankedRule rule) {
        String name = rule.compiled.replaces();
        RankedRule original = natives.get(name);
        if (original == null) {
            refuse(rule, CompiledRule.unknownNative(name, natives.keySet()));
            return;
        }
        if (rule.events.stream().noneMatch(original::isAbout)
                && original.events.stream().noneMatch(rule::isAbout)) {
            refuse(rule, "\"" + name + "\" is about " + original.info.event() + ", so its replacement must be too");
            return;
        }
        List<RankedRule> others = replacements.computeIfAbsent(original, key -> new ArrayList<>());
        if (!others.isEmpty() && !others.get(0).pack.javaPackage().equals(rule.pack.javaPackage())) {
            refuse(rule, "pack \"" + others.get(0).info.pack() + "\" replaces \"" + name + "\" already");
            return;
        }
        others.add(rule);
        rule.replaces = original;
        original.replaced = true;
    }

    private void refuse(RankedRule rule, String message) {
        problems.add(Problem.error(rule.info.file(), rule.info.line(), "@Replaces: " + message));
    }

    /** Numbers the rules and their activation groups, and returns how many groups there are. */
    private int number() {
        Map<String, Integer> groups = new HashMap<>();
        for (int rank = 0; rank < rules.size(); rank++) {
            RankedRule rule = rules.get(rank);
            RankedRule member = rule.replaces == null ? rule : rule.replaces;
            rule.rank = rank;
            if (!member.compiled.group().isEmpty()) {
                String group = member.pack.javaPackage() + " " + member.compiled.group();
                rule.group = groups.computeIfAbsent(group, name -> groups.size());
            }
        }
        return groups.size();
    }
}
