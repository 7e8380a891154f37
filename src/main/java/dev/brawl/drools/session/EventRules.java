package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventBranches;
import dev.brawl.drools.bridge.RuleBase;

/**
 * The rules that are about one class of event.
 *
 * @param packs those that come before the listeners
 * @param natives the native rules, and those in their places
 * @param onlookers the patterns for any object
 */
record EventRules(EventBranches packs, EventBranches natives, RuleBase.Onlookers onlookers) {
    boolean isEmpty() {
        return packs.size() == 0 && natives.size() == 0 && onlookers.isEmpty();
    }
}
