package dev.brawl.drools.rewrite;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ast.expr.Expression;
import dev.brawl.base.Names;
import dev.brawl.drools.syntax.Condition;
import dev.brawl.drools.syntax.DrlNodes;
import dev.brawl.world.Event;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.QueryDescr;

/** Tells an event rule from an ordinary one, and takes from Drools the attributes that the dispatcher enforces. */
@RequiredArgsConstructor
final class RuleAttributes {
    static final String REPLACES = "Replaces";

    /** These follow the wall clock, or fire on another thread. */
    private static final Set<String> TIMED = Set.of("timer", "duration", "calendars", "date-effective", "date-expires");

    /** Drools passes no more variables than this to a computed attribute. */
    private static final int MAX_INPUTS = 2;

    private final RuleDraft rule;
    private final PackSymbols symbols;

    /** Returns whether it is known what kind of rule this is. */
    boolean read() {
        if (rule.tree instanceof QueryDescr query) {
            for (int i = 0; i < query.getParameters().length; i++) {
                ValueInfo value = symbols.valueOf(query.getParameterTypes()[i]);
                rule.variables.put(query.getParameters()[i], value);
            }
            return true;
        }
        if (rule.parent != null) {
            inherit(rule.parent);
        } else if (!findEvents()) {
            return false;
        }
        for (AttributeDescr attribute : List.copyOf(rule.tree.getAttributes().values())) {
            readAttribute(attribute, rule.tree.getAttributes());
        }
        rule.tree.getAnnotations().forEach(this::readAnnotation);
        return true;
    }

    /** Translates a computed {@code salience} or {@code enabled} as a condition is, once the variables are known. */
    void translateComputed() {
        Map<String, AttributeDescr> attributes = rule.tree.getAttributes();
        for (String name : List.of("salience", "enabled")) {
            AttributeDescr written = attributes.get(name);
            if (written != null && written.getValue().strip().startsWith("(")) {
                try {
                    String call = translate(DrlNodes.parse(written.getValue()), name.equals("salience"));
                    // The rules of a file share the attributes at its top, so this one gets a new node.
                    attributes.put(name, new AttributeDescr(name, "(" + call + ")", written.getType()));
                } catch (ParseProblemException e) {
                    refuse(written, "syntax: cannot read the " + name + " " + written.getValue());
                }
            }
        }
    }

    private String translate(Expression tree, boolean salience) {
        ConditionCode code = new ConditionCode(rule, symbols, rule.tree, null, false);
        String call;
        if (salience) {
            Operand value = code.translator.read(tree);
            if (!value.value().isNumber() && !value.value().isWrong()) {
                code.translator.refuse("a salience must be a number, and this is "
                        + value.type().getSimpleName());
            }
            call = code.call(int.class, value.hasValue() + " ? ((Number) " + value.java() + ").intValue() : 0");
        } else {
            call = code.call(boolean.class, code.translator.truth(tree).holds());
        }
        List<String> inputs = code.uses.inputs;
        if (inputs.size() > MAX_INPUTS) {
            code.translator.refuse(
                    "a salience or enabled can use " + MAX_INPUTS + " variables at most; bind a part of it first");
        } else if (code.uses.usesEarlier && inputs.stream().anyMatch(name -> symbols.global(name) != null)) {
            code.translator.refuse(
                    "a salience or enabled cannot use both a variable and a global; bind the global's value first, as in $now : Integer() from world.tick");
        }
        code.finish();
        return call;
    }

    private void inherit(RuleDraft parent) {
        rule.events.addAll(parent.events);
        rule.variables.putAll(parent.variables);

        rule.models = parent.models;
        parent.functions.forEach(function ->
                rule.functions.add(parent.file().equals(rule.file()) ? function : function.withLine(rule.line())));
        rule.reads = parent.reads;
        rule.needsOwnNodes = parent.needsOwnNodes;
        rule.generated = parent.generated;
        rule.hasUnknownVariables |= parent.hasUnknownVariables;
    }

    private boolean findEvents() {
        List<Condition> patterns = rule.written.firstPatterns();
        for (Condition pattern : patterns) {
            String name = pattern.name();
            Class<?> type = name.isEmpty() ? null : symbols.type(name);
            if (type == null && !name.isEmpty() && symbols.query(name) == null) {
                rule.error(pattern.descr(), symbols.noType(name));
                return false;
            } else if (type != null
                    && Event.class.isAssignableFrom(type)
                    && pattern.children().isEmpty()) {
                rule.events.add(type);
            }
        }
        if (rule.events.size() < patterns.size()) {
            rule.events.clear();
        }
        return true;
    }

    private void readAttribute(AttributeDescr attribute, Map<String, AttributeDescr> attributes) {
        String name = attribute.getName();
        String value = attribute.getValue().strip();
        boolean number = value.matches("\\(?\\s*[-+]?\\d{1,9}\\s*\\)?");
        if (name.equals("salience") && number) {
            rule.salience = Integer.parseInt(value.replaceAll("[()\\s]", ""));
        }
        if (name.equals("salience") && value.matches("[-+]?[\\d.]+") && !number && !isInt(value)) {
            refuse(attribute, "a salience must be a whole number, from -2147483648 to 2147483647");
        } else if (TIMED.contains(name)) {
            refuse(attribute, name + " follows the wall clock, not the fight; use after(ticks, name) and TimerFired");
        } else if (name.equals("dialect")) {
            attributes.remove(name);
            require(value.matches("java|mvel"), attribute, "the dialect must be \"java\" or \"mvel\"");
        } else if (!rule.events.isEmpty()) {
            attributes.remove(name);
            switch (name) {
                case "no-loop", "lock-on-active" -> {}
                case "activation-group" -> rule.group = value;
                case "salience" -> require(number, attribute, "an event rule's salience must be a whole number");
                case "enabled" -> {
                    rule.enabled = !value.equals("false");
                    boolean constant = value.matches("true|false");
                    require(constant, attribute, "write true or false, and test the rest after \"when\"");
                }
                default ->
                    refuse(
                            attribute,
                            name + " has no meaning in an event rule, which fires when its event happens;"
                                    + " to switch rules on and off, test a variable");
            }
        }
    }

    private static boolean isInt(String number) {
        return number.matches("[-+]?\\d+") && new BigInteger(number).bitLength() < Integer.SIZE;
    }

    private void readAnnotation(AnnotationDescr annotation) {
        String name = annotation.getName();
        if (name.equals(REPLACES)) {
            rule.replaces = annotation.hasValue()
                    ? AnnotationDescr.unquote(
                            annotation.getSingleValueAsString().strip())
                    : "";
            require(!rule.replaces.isEmpty(), annotation, "write @Replaces(\"the name of a native rule\")");
            require(!rule.events.isEmpty(), annotation, "@Replaces needs the native rule's event as its first pattern");
            require(
                    rule.salience == 0 && rule.group.isEmpty(),
                    annotation,
                    "@Replaces gives a rule the native rule's rank and group; remove its salience and activation-group");
        } else if (Names.fold(name).startsWith("repl")
                && Names.nearest(name, List.of(REPLACES)).isPresent()) {
            refuse(annotation, "@" + name + " means nothing; did you mean @" + REPLACES + "?");
        } else if (!rule.events.isEmpty() && name.matches("Propagation|Direct|All")) {
            refuse(annotation, "@" + name + " has no meaning in an event rule");
        }
    }

    private void require(boolean holds, BaseDescr where, String message) {
        if (!holds) {
            refuse(where, message);
        }
    }

    private void refuse(BaseDescr where, String message) {
        rule.error(where.getLine() > 0 ? where : rule.tree, message);
    }
}
