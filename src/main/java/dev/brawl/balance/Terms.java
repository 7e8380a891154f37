package dev.brawl.balance;

import dev.brawl.RuleBook;
import dev.brawl.scenario.format.PackName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What all the fights of one table share.
 *
 * @param book that of the packs
 * @param seeds how many seeds a fight is played with, if chance has a part in it
 * @param limit the ticks after which a fight is given up
 */
public record Terms(Lineup lineup, List<PackName> packs, RuleBook book, List<Setting> settings, int seeds, int limit) {
    /** The variables of the world, the attacker or the target. */
    Map<String, Object> variablesOf(String holder) {
        Map<String, Object> variables = new LinkedHashMap<>();
        for (Setting setting : settings) {
            if (setting.isFor(holder)) {
                variables.put(setting.name(), setting.value());
            }
        }
        return variables;
    }
}
