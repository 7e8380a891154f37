package dev.brawl.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a getter whose value is worked out from state that can change during one event. The getter of a stored {@link
 * Property} needs no mark, and any other getter without one is constant for that time.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Reads {
    /** The parts of the state that the value comes from. */
    Aspect[] value();
}
