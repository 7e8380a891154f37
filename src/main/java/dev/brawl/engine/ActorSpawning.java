package dev.brawl.engine;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.ChildDismissed;
import dev.brawl.model.AttackType;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.ColorChoice;
import dev.brawl.model.EntityType;
import dev.brawl.model.Faction;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Trigger;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps that bring entities into the world, fit them out, and take them away. */
interface ActorSpawning extends ActorPart {
    @Override
    default void discard(Trigger trigger) {
        engine().removals.discard(actor(), trigger);
    }

    @Override
    default void dismissSummon(Trigger trigger, AttackType type) {
        Actor summon = Links.living(actor().links.subEntity);
        if (summon != null) {
            engine().raise(new ChildDismissed(summon, trigger, type));
            setSubEntity(null);
        }
    }

    @Override
    default void spawnSubEntity(@Nullable String model, FrameSpawn where, boolean summoned) {
        engine().launcher.spawnSubEntity(actor(), model, where, summoned);
    }

    @Override
    default void spawnChildren(List<ChildSpawn> entries) {
        engine().launcher.spawnChildren(actor(), entries);
    }

    @Override
    default void launch(Routine kind) {
        engine().launcher.launch(actor(), kind);
    }

    @Override
    default @Nullable Body drop(@Nullable String model, Routine routine) {
        return engine().spawner.spawnIfLoaded(model, Xyz.of(getX(), getY(), getZ()), getFacing(), dropped -> {
            if (routine != Routine.NONE) {
                dropped.setRoutine(routine);
            }
        });
    }

    @Override
    default void spawnEffect(@Nullable String model, double x, double y, double z) {
        engine().spawner.spawnIfLoaded(model, Xyz.of((float) x, (float) y, (float) z), getFacing(), effect -> {
            effect.setBase(y);
            effect.mark(Mark.ANIMATION_AUTOKILL);
        });
    }

    @Override
    default void spawnEffect(@Nullable String model) {
        spawnEffect(model, getX(), getY(), getZ());
    }

    @Override
    default void setType(EntityType type) {
        actor().vitals.type = type;
        changed(Aspect.OTHER);
    }

    @Override
    default void setFaction(Faction faction) {
        actor().vitals.faction = faction;
        changed(Aspect.OTHER);
    }

    @Override
    default void setOffscreenKill(int distance) {
        actor().motion.offscreenKill = distance;
    }

    @Override
    default void copyOffense(Body from) {
        actor().vitals.offenses = engine().own(from).vitals.offenses;
        changed(Aspect.OTHER);
    }

    @Override
    default void setColor(ColorChoice choice, Body from) {
        switch (choice.getSource()) {
            case INDEX -> setColorSet(choice.getIndex());
            case PARENT_INDEX -> setColorSet(from.getColorSet());
            case PARENT_TABLE -> {
                actor().gear.colorSet = from.getColorSet();
                actor().gear.colorModel = from.getColorModel();
                changed(Aspect.OTHER);
            }
        }
    }

    @Override
    default void park() {
        engine().items.park(actor());
    }

    @Override
    default void hold(Body item) {
        engine().items.hold(actor(), engine().own(item));
    }

    @Override
    default void dropWeapon() {
        engine().items.dropWeapon(actor());
    }

    @Override
    default void switchWeapon(int number) {
        engine().items.putDown(actor(), false);
        engine().items.arm(actor(), number);
    }

    @Override
    default void addShots(int shots) {
        Actor item = actor().gear.heldItem;
        if (item != null) {
            item.gear.shotsUsed -= shots;
            changed(Aspect.OTHER);
        }
    }
}
