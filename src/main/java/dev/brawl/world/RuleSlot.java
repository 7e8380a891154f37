package dev.brawl.world;

import java.util.List;

/**
 * What decides when a rule fires. An empty text means none.
 *
 * @param rule the rule
 * @param events the types of its first pattern; none for an ordinary rule
 * @param salience its salience, if that is a constant
 * @param group its activation group, which a replacement takes from the native rule
 * @param replaces the name of the native rule whose place it has
 */
public record RuleSlot(RuleInfo rule, List<Class<?>> events, int salience, String group, String replaces) {}
