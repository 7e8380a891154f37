package dev.brawl.drools.bridge.compiler;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.printer.DefaultPrettyPrinterVisitor;
import com.github.javaparser.printer.configuration.ConfigurationOption;
import com.github.javaparser.printer.configuration.DefaultConfigurationOption;
import com.github.javaparser.printer.configuration.DefaultPrinterConfiguration;
import com.github.javaparser.printer.configuration.DefaultPrinterConfiguration.ConfigOption;
import com.github.javaparser.printer.configuration.PrinterConfiguration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Prints and searches syntax trees. JavaParser's own {@code toString} and {@code findAll} are several times slower. */
public final class JavaTrees {
    private static final PrinterConfiguration STYLE = new DefaultPrinterConfiguration();
    private static final Map<ConfigOption, Optional<ConfigurationOption>> OPTIONS = new EnumMap<>(ConfigOption.class);

    static {
        for (ConfigOption option : ConfigOption.values()) {
            OPTIONS.put(option, STYLE.get(new DefaultConfigurationOption(option)));
        }
    }

    private JavaTrees() {}

    /** The code as text, without the comments that belong to no node. */
    public static String print(Node code) {
        if (code instanceof NameExpr name) {
            return name.getNameAsString();
        }
        Printer printer = new Printer();
        code.accept(printer, null);
        return printer.toString();
    }

    /** The nodes of this type in the code, each after those inside it. */
    public static <T> List<T> all(Node code, Class<T> type) {
        List<T> found = new ArrayList<>();
        gather(code, type, true, found);
        return found;
    }

    /** The nodes of this type that are inside no other one. */
    public static <T> List<T> outermost(Node code, Class<T> type) {
        List<T> found = new ArrayList<>();
        gather(code, type, false, found);
        return found;
    }

    private static <T> void gather(Node node, Class<T> type, boolean nested, List<T> found) {
        boolean matches = type.isInstance(node);
        if (nested || !matches) {
            List<Node> children = node.getChildNodes();
            for (int i = 0; i < children.size(); i++) {
                gather(children.get(i), type, nested, found);
            }
        }
        if (matches) {
            found.add(type.cast(node));
        }
    }

    /** To look for loose comments, JavaParser would sort the siblings of each node. */
    private static final class Printer extends DefaultPrettyPrinterVisitor {
        Printer() {
            super(STYLE);
        }

        @Override
        protected Optional<ConfigurationOption> getOption(ConfigOption option) {
            return Objects.requireNonNull(OPTIONS.get(option));
        }

        @Override
        protected void printOrphanCommentsBeforeThisChildNode(Node node) {}

        @Override
        protected void printOrphanCommentsEnding(Node node) {}
    }
}
