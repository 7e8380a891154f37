package dev.brawl.drools.bridge;

import java.lang.reflect.Field;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.drools.model.codegen.execmodel.PackageModel;

/** Drools prints rules through parallel streams, which start threads in the game's common pool, and has no option. */
final class SequentialPrinting {
    private SequentialPrinting() {}

    /** The model's source, made on this thread. */
    static PackageModel.RuleSourceResult rulesSource(PackageModel model) {
        try {
            for (Object unit : ((Map<?, ?>) open(model, "ruleUnitMembers").get(model)).values()) {
                Field methods = open(unit, "ruleMethods");
                methods.set(unit, new SequentialMap<>((Map<?, ?>) methods.get(unit)));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This is not the version of Drools that Brawl Rules was built for", e);
        }
        return model.getRulesSource();
    }

    private static Field open(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    @RequiredArgsConstructor
    private static final class SequentialMap<K, V> extends AbstractMap<K, V> {
        private final Map<K, V> map;

        @Override
        public Set<Entry<K, V>> entrySet() {
            return map.entrySet();
        }

        @Override
        public Collection<V> values() {
            return new ArrayList<>(map.values()) {
                private static final long serialVersionUID = 1L;

                @Override
                public Stream<V> parallelStream() {
                    return stream();
                }
            };
        }
    }
}
