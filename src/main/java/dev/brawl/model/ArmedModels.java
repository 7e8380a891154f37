package dev.brawl.model;

import dev.brawl.base.AnimationNames;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the model of an armed fighter takes over from the model that it replaces. */
final class ArmedModels {
    private ArmedModels() {}

    static Model combine(Model armed, Model bearer) {
        Model.Copy combined = armed.toBuilder()
                .type(bearer.getType())
                .handler(bearer.getHandler())
                .movement(bearer.getMovement())
                .faction(armed.getFaction().copiedFrom(bearer.getFaction()))
                .health(armed.getHealth() == 0 ? bearer.getHealth() : armed.getHealth())
                .mp(armed.getMp() == 0 ? bearer.getMp() : armed.getMp());
        if (armed.getRise().getTime() == Rise.TYPE_DEFAULT) {
            combined.rise(armed.getRise().withTime(bearer.getRise().getTime()));
        }
        Weapon weapon = armed.getWeapon();
        if (weapon.isInheritsModels() && weapon.getModels().isEmpty()) {
            combined.weapon(weapon.withModels(bearer.getWeapon().getModels()));
        }
        if (weapon.isInheritsBasics()) {
            inheritBasics(combined, armed, bearer);
        }
        return combined.build();
    }

    private static void inheritBasics(Model.Copy combined, Model armed, Model bearer) {
        if (armed.getDeclaredSpeed() == 0) {
            combined.speed(bearer.getSpeed()).declaredSpeed(bearer.getDeclaredSpeed());
        }
        if (armed.getRunSpeed() == 0) {
            combined.runSpeed(bearer.getRunSpeed()).runEnabled(bearer.isRunEnabled());
        }
        Map<String, Animation> animations = new LinkedHashMap<>(bearer.getAnimations());
        animations.putAll(armed.getAnimations());
        combined.spawns(armed.getSpawns().orFrom(bearer.getSpawns()))
                .animations(Collections.unmodifiableMap(animations))
                .bySpelling(AnimationNames.withSynonyms(animations));
    }
}
