package dev.brawl.check;

import dev.brawl.model.Animation;
import dev.brawl.model.AttackType;
import dev.brawl.model.DeathConfig;
import dev.brawl.model.DeathFlags;
import dev.brawl.model.EntityType;
import dev.brawl.model.Handler;
import dev.brawl.model.Model;
import dev.brawl.model.Problem;
import dev.brawl.model.Spawns;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The life-cycle mistakes of models: what never appears, never gets up or never goes away. */
@RequiredArgsConstructor
final class ModelLints {
    private static final String[] DEATH_COMMANDS = {"death_config", "falldie", "death", "nodieblink"};

    private final KnownModels knownModels;
    private final Consumer<Problem> report;

    void check(Model model) {
        checkChildren(model);
        if (isBomb(model)) {
            checkBomb(model);
        } else if (isFighter(model)) {
            checkFall(model);
            checkDeath(model);
        }
    }

    private void checkChildren(Model model) {
        Spawns spawns = model.getSpawns();
        require(model, spawns.getKnife(), "knife", "fireb", "playshot", "playshotw");
        require(model, spawns.getStationaryShot(), "playshotno");
        require(model, spawns.getStar(), "star");
        require(model, spawns.getBomb(), "bomb", "playbomb");
        require(model, spawns.getProject(), "project");
        require(model, model.getHandler() == Handler.BIKER ? spawns.getRider() : null, "rider", "subtype");
        model.getWeapon().getModels().forEach(weapon -> require(model, weapon, "weapons"));
        for (Animation animation : model.getAnimations().values()) {
            for (String child : animation.spawnedModels()) {
                if (isMissing(child)) {
                    warn(animation, "animation \"" + animation + "\" spawns nothing, as " + knownModels.missing(child));
                }
            }
        }
    }

    private void require(Model model, @Nullable String child, String... commands) {
        if (child != null && isMissing(child)) {
            report.accept(model.warning(knownModels.missing(child), commands));
        }
    }

    /** Modules write either of these words for no model at all. */
    private boolean isMissing(String name) {
        return !name.equals("none") && !name.equals("0") && !knownModels.has(name);
    }

    /** A model is a bomb if another throws it as one. Without the thrower, this guesses from its name and type. */
    private boolean isBomb(Model model) {
        boolean prop = model.getType() == EntityType.NONE || model.getType() == EntityType.PROJECTILE;
        return knownModels.isBomb(model)
                || (prop && model.getName().contains("bomb") && model.has("attack1") && !knownModels.isSpawned(model));
    }

    private void checkBomb(Model model) {
        if (model.hasLifespan() || model.getMovement().isNoMove()) {
            return;
        }
        Animation onGround = model.animation(model.has("attack1") ? "attack1" : "idle");
        for (Animation last : Stream.of(onGround, model.animation("attack2"))
                .flatMap(Stream::ofNullable)
                .filter(Animation::isEndless)
                .toList()) {
            String fix = last.getName().equals("idle") ? "add an \"attack1\" that does not loop" : endIt(last);
            warn(
                    last,
                    "the bomb " + quote(model) + " is never removed: it goes when \"" + last + "\" ends, and that "
                            + whyEndless(last) + "; " + fix);
        }
    }

    /** Modules give the type of a fighter to effects too. Those have no body, and some other model spawns them. */
    private boolean isFighter(Model model) {
        boolean byType = model.getHandler() == Handler.PLAYER
                || (model.getHandler() == Handler.STANDARD && model.getType() != EntityType.TRAP);
        boolean effect = !hasBody(model) && (knownModels.isSpawned(model) || model.hasLifespan() || model.hasScripts());
        return byType && !effect && !knownModels.isMissile(model);
    }

    private static boolean hasBody(Model model) {
        return model.getAnimations().values().stream()
                .flatMap(animation -> animation.getFrames().stream())
                .anyMatch(frame -> !frame.getBodyBoxes().isEmpty());
    }

    private void checkFall(Model model) {
        if (knownModels.isWeapon(model) || model.getPain().isFallDisabled() || model.getHealth() == 1) {
            return;
        }
        if (!model.has("fall")) {
            String outcome = model.getHandler() == Handler.PLAYER ? "costs it a life" : "removes it, health or not";
            report.accept(model.warning(quote(model) + " has no \"fall\" animation, so a knock-down " + outcome
                    + "; add \"anim fall\"" + (model.has("rise") ? "" : " and \"anim rise\"") + ", or \"nodrop 2\""));
        } else if (!model.has("rise")) {
            report.accept(model.warning(quote(model) + " has no \"rise\" animation, so it lies for ever after a"
                    + " knock-down; add \"anim rise\", or \"nodrop 2\""));
        }
    }

    private void checkDeath(Model model) {
        checkRemoval(model, model.getDeath(), "", DEATH_COMMANDS);
        AttackType.values().stream()
                .filter(type -> !model.defense(type).getDeath().isSourceModel() && !isRemoved(model.deathBy(type)))
                .findFirst()
                .ifPresent(type -> checkRemoval(model, model.deathBy(type), " by " + type, "defense.death.config"));
        List<DeathFlags> both =
                List.of(model.getDeath().getAir(), model.getDeath().getGround());
        if (both.stream().anyMatch(flags -> flags.isRemoveVanish() && flags.isDeath())) {
            checkWait(model, model.animation("death"));
        }
        if (both.stream().anyMatch(flags -> flags.isRemoveVanish() && flags.isFallLie())) {
            checkWait(model, model.animation("fall"));
        }
    }

    private void checkRemoval(Model model, DeathConfig death, String cause, String... commands) {
        if (!isRemoved(death)) {
            boolean air = !isRemoved(death.getAir());
            boolean ground = !isRemoved(death.getGround());
            String where = air && ground ? "" : air ? " in the air" : " on the ground";
            String flags = ((air ? "remove_vanish_air " : "") + (ground ? "remove_vanish_ground" : "")).strip();
            report.accept(model.warning(
                    quote(model) + " is never removed after a death" + cause + where + "; add \"" + flags
                            + "\", or the remove_corpse flags if it is meant to stay",
                    commands));
        }
    }

    private void checkWait(Model model, @Nullable Animation awaited) {
        if (awaited != null && awaited.isEndless()) {
            warn(
                    awaited,
                    quote(model) + " is never removed: its death waits for the end of \"" + awaited + "\", and that "
                            + whyEndless(awaited) + "; " + endIt(awaited));
        }
    }

    private static boolean isRemoved(DeathConfig death) {
        return isRemoved(death.getAir()) && isRemoved(death.getGround());
    }

    private static boolean isRemoved(DeathFlags flags) {
        return flags.isRemoveVanish() || flags.isRemoveCorpse();
    }

    private static String whyEndless(Animation animation) {
        return animation.isLoop() ? "loops" : "holds a frame for ever";
    }

    private static String endIt(Animation animation) {
        return animation.isLoop() ? "give it \"loop 0\"" : "give each frame a \"delay\" above 0";
    }

    private void warn(Animation animation, String message) {
        report.accept(Problem.warning(animation.getFile(), animation.getLine(), message));
    }

    private static String quote(Model model) {
        return "\"" + model.getName() + "\"";
    }
}
