package dev.brawl.drools.bridge.compiler;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import org.drools.model.DomainClassMetadata;
import org.drools.model.codegen.execmodel.PackageModel;
import org.drools.modelcompiler.util.ClassUtil;

/** The numbers that Drools gives to a type's properties. Drools would generate a class for each type, to load at each start. */
public final class PropertyIndexes implements DomainClassMetadata {
    private final Class<?> type;
    private final List<String> properties;

    /** The names are in Drools' order, with a space between two. */
    public PropertyIndexes(Class<?> type, String names) {
        this.type = type;
        properties = names.isEmpty() ? List.of() : Arrays.asList(names.split(" ", -1));
    }

    /** The source of the class in which a pack's generated code looks for these, one for each type. */
    static String source(String javaPackage, String className, Collection<Class<?>> types) {
        StringBuilder java = new StringBuilder("package " + javaPackage + ";\npublic class " + className + " {\n");
        for (Class<?> type : types) {
            List<String> names = ClassUtil.getAccessiblePropertiesIncludingNonGetterValueMethod(type);
            java.append("public static final " + DomainClassMetadata.class.getName() + " ")
                    .append(ClassUtil.asJavaSourceName(type) + PackageModel.DOMAIN_CLASS_METADATA_INSTANCE)
                    .append(" = new " + PropertyIndexes.class.getName() + "(" + type.getCanonicalName() + ".class, \"")
                    .append(String.join(" ", new LinkedHashSet<>(names)))
                    .append("\");\n");
        }
        return java + "}\n";
    }

    @Override
    public Class<?> getDomainClass() {
        return type;
    }

    @Override
    public int getPropertiesSize() {
        return properties.size();
    }

    @Override
    public int getPropertyIndex(String name) {
        int index = properties.indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException(type.getSimpleName() + " has no property \"" + name + "\"");
        }
        return index;
    }
}
