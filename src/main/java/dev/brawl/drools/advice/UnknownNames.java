package dev.brawl.drools.advice;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DroolsTypes;
import dev.brawl.drools.pack.DrlText;
import dev.brawl.event.ForNativeRules;
import dev.brawl.event.HitAttempted;
import dev.brawl.model.AttackType;
import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Role;
import dev.brawl.model.Trigger;
import dev.brawl.support.Constants;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The error messages for unknown names, each with what the designer may have meant. */
public final class UnknownNames {
    private static final List<String> EVENTS = List.of(
            "Spawned",
            "HitIncoming",
            "HitOutgoing",
            "HitAttempted",
            "DamageApplied",
            "HealthAtZero",
            "PainSelected",
            "FallStarted",
            "HitBlocked",
            "HitLanded",
            "RemovalStarted",
            "TimerFired",
            "AnimationStarted",
            "FrameStarted",
            "FrameCommand",
            "AnimationFinished",
            "Ticked",
            "Thought",
            "Landed",
            "Obstructed",
            "InPit",
            "Moved",
            "ModelChanged",
            "BindingUpdated",
            "ScoreAwarded",
            "LifeLost",
            "KeysChanged");
    private static final List<Class<?>> CONSTANTS = List.of(
            AttackType.class,
            EntityType.class,
            Facing.class,
            Role.class,
            Invincibility.class,
            Trigger.class,
            Barrier.class,
            Axis.class);

    private UnknownNames() {}

    /** For a type that is neither the product's nor one of these, which the pack declares. */
    public static String type(String name, Collection<String> declared) {
        String simple = name.substring(name.lastIndexOf('.') + 1);
        if (!simple.equals(name) && declared.contains(simple)) {
            return "a pack has a Java package of its own; write " + simple + " in place of \"" + name + "\"";
        }
        List<String> known = new ArrayList<>(EVENTS);
        known.addAll(List.of("Entity", "Attack", "Spawn"));
        CONSTANTS.forEach(type -> known.add(type.getSimpleName()));
        known.addAll(declared);
        String hint = OpenBorNames.event(name)
                .map(event -> "; that OpenBOR script is the event " + event + " here")
                .orElse(Names.hint(name, known));
        return "no event, type or query is named \"" + name + "\""
                + (hint.isEmpty() ? "; the events are " + String.join(", ", EVENTS) : hint);
    }

    /** For a type that two imported packages have. */
    public static String ambiguous(String name) {
        return "two imported packages have a \"" + name + "\"; import the one that you mean by its full name";
    }

    /** For a property in a condition. */
    public static String property(Class<?> type, String name) {
        List<String> properties = properties(type);
        boolean event = Event.class.isAssignableFrom(type);
        Optional<String> ours = OpenBorNames.property(name);
        String hint = Names.hint(name, properties);
        if (ours.filter(properties::contains).isPresent()) {
            hint = "; OpenBOR's " + name + " is \"" + ours.orElseThrow() + "\" here";
        } else if (event && properties(Entity.class).contains(ours.orElse(name))) {
            hint = "; did you mean \"self." + ours.orElse(name) + "\"?";
        } else if (type == HitAttempted.class && name.matches("attacker|target")) {
            hint = "; write " + (name.equals("attacker") ? "HitIncoming" : "HitOutgoing") + ", which has it";
        } else if (HitAttempted.class.isAssignableFrom(type) && name.matches("attacker|target")) {
            hint = "; the " + name + " of this hit is \"self\"";
        } else if (event && name.matches("attacker|target|other")) {
            hint = properties.stream()
                    .filter(other -> other.matches("attacker|target"))
                    .map(other -> "; did you mean \"" + other + "\"?")
                    .findFirst()
                    .orElse("; self.opponent is whoever it last fought");
        } else if (hint.isEmpty() && type == Entity.class) {
            hint = "; a variable of your own is read as number(\"" + name + "\") or has(\"" + name + "\")";
        }
        boolean list = event || (hint.isEmpty() && properties.size() <= 20);
        return type.getSimpleName() + " has no \"" + name + "\""
                + (list ? " (it has " + String.join(", ", properties) + ")" : "") + hint;
    }

    /** For a constant of this type. */
    public static String constant(Class<?> type, String name) {
        String hint =
                spelling(type, name).map(code -> "; write " + code).orElse(Names.hint(name, Constants.names(type)));
        return type.getSimpleName() + " has no constant \"" + name + "\""
                + (hint.isEmpty() ? "; it has " + String.join(", ", Constants.names(type)) : hint);
    }

    /** For a constant that stands with no type before it. */
    public static String bareConstant(String name) {
        Optional<String> meant = CONSTANTS.stream()
                .filter(type -> !name.startsWith("KILL_ENTITY_TRIGGER_") || type == Trigger.class)
                .filter(type -> !name.startsWith("TYPE_") || type == EntityType.class)
                .flatMap(type -> spelling(type, name).stream())
                .findFirst();
        if (name.startsWith("ANI_")) {
            return "\"" + name + "\" is OpenBOR's; write an animation as in its model file: \""
                    + Names.fold(name.substring("ANI_".length())) + "\"";
        }
        return "write the constant \"" + name + "\" with its type"
                + meant.map(code -> ": " + code).orElse(", as in AttackType.BURN");
    }

    /** For a method that the type lacks, or that does not take these arguments. */
    public static String method(Class<?> type, String name) {
        List<Method> methods = methods(type).toList();
        String owner = type.getSimpleName();
        List<String> forms = methods.stream()
                .filter(method -> method.getName().equals(name))
                .map(UnknownNames::signature)
                .sorted()
                .toList();
        if (!forms.isEmpty()) {
            return "\"" + name + "\" does not take these arguments; write " + String.join(" or ", forms);
        }
        String property = DroolsTypes.propertyOf(name);
        if (Event.class.isAssignableFrom(type)
                && property != null
                && !properties(type).contains(property)) {
            return property(type, property);
        }
        String meant = properties(type).contains(name) ? getter(type, name) : name;
        String hint = openBorHint(name)
                .orElse(Names.hint(meant, methods.stream().map(Method::getName).toList()));
        if (Event.class.isAssignableFrom(type) && isEntityMethod(name)) {
            hint = "; call it on the entity, which $self : self binds";
        } else if (name.matches("cancel|absorb|setForce|setDrop")) {
            hint = "; a hit can be changed only before it lands, in a rule on $hit : HitIncoming(...)";
        }
        return owner + " has no method \"" + name + "\"" + hint;
    }

    /** For a member that is asked of its type, as in {@code Entity.health}. */
    public static String notStatic(String type, String member) {
        String example = type.equals("World")
                ? "write world." + member
                : "bind one, as in $it : " + type + "(), and write $it." + member;
        return "\"" + type + "\" is a type, so say which one is meant: "
                + (type.equals("Entity") ? "bind one, as in $self : self, and write $self." + member : example);
    }

    /** For a call with nothing before it. */
    public static String function(String name, Collection<String> declared) {
        if (declared.contains(name)) {
            return "the function \"" + name + "\" cannot be called from here; call it in a rule";
        }
        String whose = "; say whose: self." + name + "(...) in a condition, $self." + name + "(...) in a command";
        String hint = openBorHint(name).orElse(isEntityMethod(name) ? whose : Names.hint(name, declared));
        return "no function is named \"" + name + "\"" + hint;
    }

    private static Optional<String> openBorHint(String function) {
        return OpenBorNames.function(function).map(ours -> "; for OpenBOR's " + function + ", write " + ours);
    }

    static List<String> properties(Class<?> type) {
        return methods(type)
                .filter(method -> method.getParameterCount() == 0 && !Modifier.isStatic(method.getModifiers()))
                .map(method -> DroolsTypes.propertyOf(method.getName()))
                .filter(property -> property != null && !property.equals("settled"))
                .distinct()
                .sorted()
                .toList();
    }

    static String getter(Class<?> type, String property) {
        return methods(type)
                .map(Method::getName)
                .filter(name -> property.equals(DroolsTypes.propertyOf(name)))
                .findFirst()
                .orElse(property);
    }

    static Stream<Method> methods(Class<?> type) {
        return Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass() != Object.class && !method.isBridge())
                .filter(method -> !method.isAnnotationPresent(ForNativeRules.class));
    }

    private static boolean isEntityMethod(String name) {
        return methods(Entity.class).anyMatch(method -> method.getName().equals(name));
    }

    private static Optional<String> spelling(Class<?> type, String name) {
        return Constants.find(type, name).map(found -> DrlText.constant(type, name));
    }

    private static String signature(Method method) {
        return Stream.of(method.getParameters())
                .map(UnknownNames::parameter)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    private static String parameter(Parameter parameter) {
        String type = JavaErrors.plainType(parameter.getType().getSimpleName());
        return parameter.isNamePresent() ? parameter.getName() + ": " + type : type;
    }
}
