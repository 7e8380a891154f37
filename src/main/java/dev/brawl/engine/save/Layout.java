package dev.brawl.engine.save;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import lombok.SneakyThrows;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a declared type, with those that it inherits.
 *
 * @param whole false if it extends a class of the JDK whose fields are closed
 */
record Layout(List<String> names, List<Field> fields, boolean whole) {
    private static final ClassValue<Layout> OF_CLASS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> declared) {
            List<Field> fields = new ArrayList<>();
            boolean whole = true;
            for (Class<?> type = declared; type != null; type = type.getSuperclass()) {
                // Java promises no order of fields.
                for (Field field : CellKind.byText(List.of(type.getDeclaredFields()), Field::getName)) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        whole &= field.trySetAccessible() && fields.add(field);
                    }
                }
            }
            return new Layout(fields.stream().map(Field::getName).toList(), List.copyOf(fields), whole);
        }
    };

    static Layout of(Class<?> declared) {
        return OF_CLASS.get(declared);
    }

    @SneakyThrows(IllegalAccessException.class)
    @Nullable Object[] read(Object object) {
        @Nullable Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields.get(i).get(object);
        }
        return values;
    }
}
