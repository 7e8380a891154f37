package dev.brawl.drools.advice;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What advice needs to know of the rule or function in which an error is, and of its pack.
 *
 * @param event the type of its first pattern; empty if it has none
 * @param variables each variable that it binds or declares, with the name of its type if that is written
 * @param members each use of a field or method in it
 * @param types the types that the pack declares
 * @param fields the fields of those types
 * @param functions the pack's functions
 * @param globals the pack's globals
 * @param unsure the variables that the compiler may lack, because the conditions have errors
 */
public record RuleScope(
        String event,
        Map<String, String> variables,
        List<Member> members,
        List<String> types,
        List<String> fields,
        List<String> functions,
        Set<String> globals,
        Set<String> unsure) {
    /** What is done with a member. */
    public enum Use {
        READ,
        ASSIGNED,
        /** It is read as a statement of its own. */
        ALONE,
        CALLED
    }

    /**
     * One use of a field or method.
     *
     * @param owner the code before its dot; empty if there is none
     */
    public record Member(String owner, String name, int line, Use use, List<String> arguments) {}

    /** The uses of this name, from this line on. */
    List<Member> uses(String name, int line) {
        return members.stream()
                .filter(member -> member.name.equals(name) && member.line >= line)
                .toList();
    }
}
