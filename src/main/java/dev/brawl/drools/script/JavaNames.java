package dev.brawl.drools.script;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.script.BindFunctions;
import dev.brawl.script.Codes;
import dev.brawl.script.Dynamic;
import dev.brawl.script.EntityFunctions;
import dev.brawl.script.ScriptArrays;
import dev.brawl.script.StageFunctions;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;

/** Keeps an author's names, unless Java, DRL or the product has a use for them. */
final class JavaNames {
    /** The classes whose functions every translated file imports. */
    static final List<Class<?>> LIBRARY = List.of(
            Dynamic.class,
            Codes.class,
            ScriptArrays.class,
            EntityFunctions.class,
            BindFunctions.class,
            StageFunctions.class);

    private static final Set<String> DRL_WORDS = Names.words("""
            self locals world drools kcontext end rule when then query function declare global insert update delete
            retract modify insertLogical var yield record EMPTY java dev org getClass hashCode toString equals notify
            notifyAll wait clone finalize
            """);

    private static final Set<String> FUNCTIONS = LIBRARY.stream()
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .map(Method::getName)
            .collect(Collectors.toSet());

    private static final List<String> PACKAGES = Stream.concat(
                    ProductTypes.PACKAGES.stream(),
                    Stream.of(
                            "java.lang",
                            "java.util",
                            "dev.brawl.script",
                            "org.kie.api.definition.rule",
                            "org.kie.api.definition.type"))
            .toList();

    /** The types that translated code names before a dot, where a variable of that name would be read instead. */
    private static final Set<String> TYPES = Stream.concat(
                    Stream.of(ValueKind.values()).filter(ValueKind::isCoded).map(kind -> kind.javaType),
                    EngineTable.INSTANCE.typeNames())
            .collect(Collectors.toSet());

    private static final Pattern COMMENT_MARK = Pattern.compile("^\\s*[/*]+");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private JavaNames() {}

    static String variable(String name) {
        return isReserved(name) || TYPES.contains(name) ? name.replace('$', '_') + "_" : name;
    }

    /** Drools makes a class of each function, which must not hide a type. */
    static String function(String name) {
        String type = StringUtils.capitalize(name);
        boolean hides = type.length() == 1
                || PACKAGES.stream()
                        .anyMatch(home -> JavaNames.class
                                        .getClassLoader()
                                        .getResource(home.replace('.', '/') + "/" + type + ".class")
                                != null);
        return isReserved(name) || FUNCTIONS.contains(name) || hides ? name.replace('$', '_') + "_" : name;
    }

    static String unique(String name, Predicate<String> isTaken) {
        String free = name;
        for (int number = 2; isTaken.test(free); number++) {
            free = name + "_" + number;
        }
        return free;
    }

    /** A comment as lines that cannot end early or hide code: Java reads its Unicode escapes even there. */
    static List<String> comment(String written) {
        String text = written.startsWith("/*") ? written.replaceFirst("\\*+/$", "") : written;
        return text.lines()
                .map(line -> COMMENT_MARK.matcher(line).replaceFirst("").replace('\\', '/'))
                .map(line -> UNPRINTABLE.matcher(line).replaceAll(" ").strip())
                .filter(line -> !line.isEmpty())
                .map(line -> "// " + line)
                .toList();
    }

    private static boolean isReserved(String name) {
        return SourceVersion.isKeyword(name) || DRL_WORDS.contains(name) || name.startsWith("$");
    }
}
