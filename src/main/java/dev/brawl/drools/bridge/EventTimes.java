package dev.brawl.drools.bridge;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import lombok.SneakyThrows;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.rule.TypeDeclaration;
import org.drools.core.common.DefaultEventHandle;
import org.kie.api.definition.type.Role;
import org.kie.api.runtime.rule.FactHandle;

/** The times of the facts that have {@code @role(event)}, in milliseconds of the fight. */
public final class EventTimes {
    /** When a fact that does not expire is due to. */
    public static final long NEVER = Long.MAX_VALUE;

    private final Map<Class<?>, Long> lifetimes = new HashMap<>();

    /** Takes over {@code @expires} for these packages' types. Drools would keep jobs that no snapshot holds. */
    EventTimes(Collection<InternalKnowledgePackage> packages) {
        Map<Class<?>, TypeDeclaration> types = new HashMap<>();
        packages.forEach(
                home -> home.getTypeDeclarations().values().forEach(type -> types.put(type.getTypeClass(), type)));
        for (TypeDeclaration type : types.values()) {
            if (type.getExpirationOffset() != TypeDeclaration.NEVER_EXPIRES) {
                lifetimes.put(type.getTypeClass(), type.getExpirationOffset());
                type.setExpirationOffset(TypeDeclaration.NEVER_EXPIRES);
            }
            for (Class<?> above = type.getTypeClass(); above != null; above = above.getSuperclass()) {
                inherit(type, types.getOrDefault(above, type));
            }
        }
    }

    /** Drools' executable model leaves the subtype of an event a plain fact, on which a temporal operator throws. */
    private static void inherit(TypeDeclaration type, TypeDeclaration supertype) {
        if (supertype.getRole() == Role.Type.EVENT) {
            type.setRole(Role.Type.EVENT);
            if (type.getTimestampExtractor() == null) {
                type.setTimestampExtractor(supertype.getTimestampExtractor());
            }
            if (type.getDurationExtractor() == null) {
                type.setDurationExtractor(supertype.getDurationExtractor());
            }
        }
    }

    /** When the fact expires, by the {@code @expires} of its type or of the nearest supertype that has one. */
    public long expiryOf(FactHandle handle) {
        if (handle instanceof DefaultEventHandle event) {
            for (Class<?> type = event.getObject().getClass(); type != null; type = type.getSuperclass()) {
                Long lifetime = lifetimes.get(type);
                if (lifetime != null) {
                    long end = event.getEndTimestamp();
                    return end > NEVER - lifetime ? NEVER : end + lifetime;
                }
            }
        }
        return NEVER;
    }

    /** Gives an event these times. Conditions that have been tested already are not tested again. */
    @SneakyThrows(IllegalAccessException.class)
    public static void stamp(FactHandle event, long start, long duration) {
        FieldUtils.writeField(event, "startTimestamp", start, true);
        FieldUtils.writeField(event, "duration", duration, true);
    }
}
