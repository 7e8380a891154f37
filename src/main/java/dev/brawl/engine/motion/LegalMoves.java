package dev.brawl.engine.motion;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.event.decision.ChainTest;
import dev.brawl.event.decision.MoveChosen;
import dev.brawl.event.decision.MoveTest;
import dev.brawl.model.Animation;
import dev.brawl.model.Cancel;
import dev.brawl.model.MoveKind;
import dev.brawl.world.Saturating;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Asks the rules which moves a fighter may make, and keeps its place in its attack chain. */
@RequiredArgsConstructor
public final class LegalMoves {
    private final Events events;

    /** Null if the move is legal. */
    public @Nullable String whyIllegal(Actor actor, String name) {
        Animation move = actor.getDefinition().animation(name);
        if (move == null) {
            requireKnown(actor, name);
            return "it has no such animation";
        }
        return refusal(actor, move, MoveKind.of(move.getName()));
    }

    public boolean tryMove(Actor actor, String name) {
        Animation move = actor.getDefinition().animation(name);
        if (move == null) {
            requireKnown(actor, name);
            return false;
        }
        MoveKind kind = MoveKind.of(move.getName());
        if (refusal(actor, move, kind) != null || !actor.exists()) {
            return false;
        }
        List<String> chain = actor.getDefinition().getAttackChain();
        int next = placeInChain(actor);
        int opened = chain.indexOf(move.getName()) == 0 ? 1 : 0;
        actor.put(Actor.CHAIN_ATTACKS, next > 0 && chain.get(next).equals(move.getName()) ? next + 1 : opened);
        if (actor.getHeld() != null) {
            actor.increase(Actor.HOLD_MOVES, 1);
        }
        events.raise(actor, new MoveChosen(move, kind, actor.isJumping()));
        return true;
    }

    public @Nullable String nextChainAttack(Actor actor) {
        List<String> chain = actor.getDefinition().getAttackChain();
        return chain.isEmpty() ? null : chain.get(placeInChain(actor));
    }

    private @Nullable String refusal(Actor actor, Animation move, MoveKind kind) {
        MoveTest test = new MoveTest(move, kind, cancelsInto(actor, move), actor.readInt(Actor.HOLD_MOVES));
        return events.raise(actor, test).isRejected() ? test.getReason() : null;
    }

    private static void requireKnown(Actor actor, String name) {
        if (!AnimationNames.isKnown(name)) {
            throw new IllegalArgumentException("unknown animation \"" + name + "\""
                    + Names.hint(name, actor.getDefinition().getAnimations().keySet()));
        }
    }

    private int placeInChain(Actor actor) {
        int made = actor.readInt(Actor.CHAIN_ATTACKS);
        if (made == 0 || made >= actor.getDefinition().getAttackChain().size()) {
            return 0;
        }
        int sinceHit = Saturating.subtract(actor.now(), actor.readInt(Actor.HIT_TIME));
        return events.raise(actor, new ChainTest(made, sinceHit)).isRejected() ? 0 : made;
    }

    private static boolean cancelsInto(Actor actor, Animation move) {
        for (Cancel cancel : actor.getCurrent().getCancels()) {
            if (cancel.getMove().equals(move.getName())
                    && cancel.getFrames().contains(actor.getFrame())
                    && actor.readInt(Actor.ANIMATION_HITS) >= cancel.getHits()) {
                return true;
            }
        }
        return false;
    }
}
