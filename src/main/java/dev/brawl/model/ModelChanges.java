package dev.brawl.model;

import java.util.List;

/** The settings of a model that a script can change for one entity, by their names in scripts. */
final class ModelChanges {
    private static final List<FacingRule> FACINGS =
            List.of(FacingRule.NONE, FacingRule.RIGHT, FacingRule.LEFT, FacingRule.RIGHT);

    private ModelChanges() {}

    static Model.Copy apply(Model model, String name, double value) {
        Model.Copy copy = model.toBuilder();
        int whole = (int) value;
        Block block = model.getBlock();
        Grab grab = model.getGrab();
        Pain pain = model.getPain();
        return switch (name) {
            case "maxmp" -> copy.mp(Math.max(0, whole));
            case "facing" -> copy.forcedFacing(FACINGS.get(whole > 0 && whole < FACINGS.size() ? whole : 0));
            case "jumpheight" -> copy.jumpHeight((float) value);
            case "stealth" -> copy.stealth(whole);
            case "detect" -> copy.detection(whole);
            case "bounce" -> copy.bounce(whole != 0);
            case "subtype" ->
                copy.subtype(
                        Subtype.values()[
                                Math.min(
                                        Integer.numberOfTrailingZeros(whole) % Integer.SIZE, Subtype.CHASE.ordinal())]);
            case "falldie" -> copy.death(model.getDeath().fallDie(whole));
            case "nodieblink" -> copy.death(model.getDeath().noDieBlink(whole));
            case "maxguardpoints" -> copy.block(block.withGuardPoints(whole));
            case "blockodds" -> copy.block(block.withOdds(whole));
            case "blockpain" -> copy.block(block.withPain(whole));
            case "blockback" -> copy.block(block.withBack(whole != 0));
            case "thold" -> copy.block(block.withThreshold(whole));
            case "maxjugglepoints" -> copy.pain(pain.withJugglePoints(whole));
            case "escapehits" -> copy.pain(pain.withEscapeHits(whole));
            case "knockdowncount.max" -> copy.pain(pain.withKnockdownCount((float) value));
            case "antigrab" -> copy.grab(grab.withResistance(whole));
            case "grabforce" -> copy.grab(grab.withForce(whole));
            case "grabdistance" -> copy.grab(grab.withDistance(whole));
            case "throwdamage" -> copy.grab(grab.withThrowDamage(whole));
            case "throwdist" -> copy.grab(grab.withThrowX((float) value));
            case "throwheight" -> copy.grab(grab.withThrowY((float) value));
            default -> throw new IllegalArgumentException("a script cannot change the \"" + name + "\" of a model");
        };
    }
}
