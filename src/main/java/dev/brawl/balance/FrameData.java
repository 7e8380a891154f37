package dev.brawl.balance;

import dev.brawl.balance.Exchange.Stance;
import dev.brawl.model.Animation;
import dev.brawl.model.EnergyCost;
import dev.brawl.model.Model;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.MoveKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;

/** The table of {@code brawl moves}. */
@RequiredArgsConstructor
public final class FrameData implements Question {
    private static final Figures.Shape SHAPE = new Figures.Shape(
            "moves",
            List.of("model", "move"),
            List.of(
                    "startup",
                    "active",
                    "recovery",
                    "damage",
                    "onHit",
                    "onBlock",
                    "reach",
                    "knockdown",
                    "cost",
                    "hits"),
            List.of("costFrom", "damageMin", "damageMax", "target", "note"));

    private final Selection selection;

    @Override
    public Figures.Shape shape() {
        return SHAPE;
    }

    @Override
    public List<Function<Bout, List<Finding>>> parts() {
        List<Function<Bout, List<Finding>>> parts = new ArrayList<>();
        for (Model model : selection.attackers()) {
            for (String move : selection.movesOf(model, Lineup.attacksOf(model))) {
                if (!move.equals(Lineup.CHAIN)) {
                    Finding keys = SHAPE.finding(model.getName() + ": " + move)
                            .put("model", model.getName())
                            .put("move", move);
                    parts.add(bout -> List.of(keys.copy().fill(bout, "note", row -> measure(bout, model, move, row))));
                }
            }
        }
        return parts;
    }

    private void measure(Bout bout, Model model, String move, Finding row) {
        price(
                row,
                Objects.requireNonNull(model.animation(move)),
                bout.terms.lineup().models.getSettings());
        Model target = selection.targets().isEmpty()
                ? bout.terms.lineup().partnerOf(model)
                : selection.targets().get(0);
        MoveStudy study = new MoveStudy(bout, model, move);
        Exchange hit = Exchange.aimed(bout, model, study, target, Stance.OPEN);
        Stance stance = Stance.OPEN;
        if (hit.connected() && Bout.isGone(bout.target)) {
            stance = Stance.STURDY;
            hit = Exchange.play(bout, model, study, target, hit.aim(), 0, stance);
        }
        List<Exchange> seeded = new ArrayList<>(List.of(hit));
        for (int seed = 1; hit.usedChance() && seed < bout.terms.seeds(); seed++) {
            seeded.add(Exchange.play(bout, model, study, target, hit.aim(), seed, stance));
        }
        seeded.sort(Comparator.comparingLong(each -> each.toll().damage));
        hit = seeded.get((seeded.size() - 1) / 2);
        long least = seeded.get(0).toll().damage;
        long most = seeded.get(seeded.size() - 1).toll().damage;
        if (least < most) {
            row.put("damageMin", least).put("damageMax", most);
        }
        Whiff whiff = study.fullWhiff();
        time(row, whiff, hit);
        List<String> notes = new ArrayList<>();
        if (hit.remark() != null) {
            notes.add(hit.remark());
        }
        if (whiff.length < 0) {
            notes.add("it never ends");
        }
        if (!hit.connected()) {
            notes.add(whiff.startup < 0 ? "it does no harm" : "it misses the standing target");
        } else if (study.kind != MoveKind.GRAB) {
            Exchange block = Exchange.play(bout, model, study, target, hit.aim(), 0, Stance.GUARDING);
            block = block.connected() ? block : Exchange.aimed(bout, model, study, target, Stance.GUARDING);
            if (block.toll().blocks > 0) {
                row.put("onBlock", block.advantage());
            } else if (block.connected()) {
                notes.add("it is not blocked");
            }
        }
        Transcript transcript = hit.transcript();
        row.put("damage", hit.toll().damage)
                .put("hits", hit.toll().hits)
                .put("onHit", hit.advantage())
                .put("reach", whiff.reach())
                .put("knockdown", hit.knockdown())
                .put("target", target.getName())
                .put("note", notes.isEmpty() ? null : String.join("; ", notes))
                .shownBy(() -> transcript, true);
    }

    /** A move that acts only on a target that it can touch is timed by its hit. */
    private static void time(Finding row, Whiff whiff, Exchange hit) {
        int startup = whiff.startup < 0 && hit.toll().hits > 0 ? hit.firstHit() : whiff.startup;
        // A box on the last frame stays out until the next think.
        int activeEnd =
                Math.max(whiff.length < 0 ? whiff.activeEnd : Math.min(whiff.activeEnd, whiff.length), startup + 1);
        if (startup >= 0) {
            row.put("startup", startup).put("active", activeEnd - startup);
        }
        if (whiff.length >= 0) {
            row.put("recovery", Math.max(0, whiff.length - (startup < 0 ? 0 : activeEnd)));
        }
    }

    private static void price(Finding row, Animation move, ModuleSettings module) {
        EnergyCost cost = move.isPriced() || module.isNoCost() ? move.getEnergyCost() : null;
        row.put("cost", cost == null ? 0 : cost.getCost());
        if (cost != null && cost.getCost() != 0) {
            row.put(
                    "costFrom",
                    switch (cost.getSource()) {
                        case MP -> "mp";
                        case HEALTH -> "health";
                        case MP_THEN_HEALTH -> "mp or health";
                    });
        }
    }
}
