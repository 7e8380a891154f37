package dev.brawl.model;

import java.util.Set;
import java.util.stream.Collectors;
import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** Whom an entity hurts or is hostile to: a list of faction groups and a list of types. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Targets {
    Groups groups;
    Set<EntityType> types;

    /** Whether the type list is neither given to a projectile nor replaced by a thrower's. */
    boolean noCopy;

    /** Those types, in the default group. */
    public static Targets of(EntityType... types) {
        return builder().groups(Groups.DEFAULT).types(Set.of(types)).build();
    }

    public boolean lists(EntityType type) {
        return types.contains(type);
    }

    Targets without(EntityType type) {
        return withTypes(types.stream().filter(listed -> listed != type).collect(Collectors.toUnmodifiableSet()));
    }

    Targets copiedFrom(Targets source) {
        boolean keep = noCopy || source.noCopy || source.types.isEmpty();
        return withGroups(groups.copiedFrom(source.groups)).withTypes(keep ? types : source.types);
    }
}
