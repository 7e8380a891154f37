package dev.brawl.drools.bridge;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.drools.model.codegen.execmodel.PackageModel;

/** Drools prints rules through parallel streams, with no option against it. That would start threads in the game's JVM. */
final class SequentialPrinting {
    private SequentialPrinting() {}

    /** The model's source, made on this thread. */
    static PackageModel.RuleSourceResult rulesSource(PackageModel model) {
        try {
            for (Object unit : ((Map<?, ?>) open(model, "ruleUnitMembers").get(model)).values()) {
                Field methods = open(unit, "ruleMethods");
                methods.set(unit, sequential((Map<?, ?>) methods.get(unit)));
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

    @SuppressWarnings("serial") // These collections are never written out.
    private static Map<Object, Object> sequential(Map<?, ?> map) {
        return new LinkedHashMap<>(map) {
            @Override
            public Collection<Object> values() {
                return new ArrayList<>(super.values()) {
                    @Override
                    public Stream<Object> parallelStream() {
                        return stream();
                    }
                };
            }
        };
    }
}
