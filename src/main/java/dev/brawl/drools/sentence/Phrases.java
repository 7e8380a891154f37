package dev.brawl.drools.sentence;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.Numerals;
import dev.brawl.world.World;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The words that fill slots, and their Java. */
final class Phrases {
    static final Map<String, String> ENTITIES = table("""
            it=$self, itself=$self, the attacker=$attacker, the target=$target, that one=$each, the new one=$spawned,
            its parent=$self.getParent(), its owner=$self.getOwner(), its summon=$self.getSubEntity(),
            its opponent=$self.getOpponent(), its holder=$self.getHolder(), its captive=$self.getHeld()""");
    static final Map<String, String> KEEPERS = keepers();
    static final Map<String, String> OWNERS = owners();
    static final Map<String, String> KINDS = table("""
            boss=, entity=, player=PLAYER, enemy=ENEMY, npc=NPC, item=ITEM, obstacle=OBSTACLE, trap=TRAP""");
    static final Map<String, String> STATS = table("""
            health=getHealth(), max health=getMaxHealth(), mp=getMp(), max mp=getMaxMp(),
            guard points=getGuardPoints(), max guard points=getMaxGuardPoints(), lives=getLives(), score=getScore(),
            combo=getCombo(), frame=getFrame(), color set=getColorSet(), x=getX(), y=getY(), z=getZ()""");
    static final Map<String, String> AMOUNTS = table("""
            the force=$force, the damage=$healthLost, the drop=$drop, the tag=$tag, the points=$points,
            the tick=world.getTick()""");
    static final Map<String, String> STATES = table("""
            dead=isDead(), airborne=isAirborne(), down=isDown(), frozen=isFrozen(), invincible=isInvincible(),
            in pain=isInPain(), idle=isIdling(), falling=isFalling(), rising=isRising(), ducking=isDucking(),
            attacking=isAttacking(), jumping=isJumping(), running=isRunning(), blocking=isBlocking()""");
    static final Map<String, String> COMPARISONS = table("""
            is===, is not=!=, is below=<, is less than=<, is above=>, is more than=>, is at least=>=, is at most=<=""");

    /** A designer's text, which {@link Placeholders} has taken out from between its quotes. */
    static final String TEXT = "\"[^\"]*\"";

    static final String NUMERAL = "-?\\d+(?:[.,]\\d+)?";
    static final String NUMBER = "(?:" + NUMERAL + " ?% of )?(?:" + NUMERAL + "|" + any(AMOUNTS.keySet()) + "|"
            + any(OWNERS.keySet()) + " (?:" + any(STATS.keySet()) + "|" + TEXT + "))";

    private Phrases() {}

    /** A pattern for any of these phrases, longest first. */
    static String any(Collection<String> phrases) {
        return phrases.stream()
                .sorted(Comparator.comparing(String::length).reversed())
                .collect(Collectors.joining("|", "(?:", ")"));
    }

    static String lookUp(Map<String, String> table, String phrase) {
        return Objects.requireNonNull(table.get(Names.fold(phrase)), phrase);
    }

    /** The test that an entity is of a kind, such as {@code enemy} or {@code "ogre"}. */
    static String isKind(String entity, String phrase) {
        String kind = Names.fold(phrase).replaceFirst("^(an?|any|the) ", "");
        if (kind.startsWith("\"")) {
            return entity + ".getModel() == " + kind;
        } else if (kind.equals("boss")) {
            return entity + ".isBoss() || " + entity + ".getModel() == \"boss\"";
        }
        String type = KINDS.getOrDefault(kind, "");
        return type.isEmpty() ? entity + " != null" : entity + ".getType() == EntityType." + type;
    }

    static String number(String written) {
        String phrase = Names.fold(written);
        List<String> share = List.of(written.split("(?i) ?% of ", 2));
        if (share.size() == 2) {
            return "(" + number(share.get(1)) + " * " + number(share.get(0)) + " / 100)";
        }
        for (Map.Entry<String, String> owner : OWNERS.entrySet()) {
            String rest = phrase.startsWith(owner.getKey() + " ")
                    ? phrase.substring(owner.getKey().length() + 1)
                    : "";
            if (rest.startsWith("\"") || STATS.containsKey(rest)) {
                String variable = written.substring(owner.getKey().length() + 1);
                return owner.getValue() + "." + STATS.getOrDefault(rest, "number(" + variable + ")");
            }
        }
        return Numerals.literal(phrase, false).orElseGet(() -> lookUp(AMOUNTS, phrase));
    }

    static String ticks(String written) {
        String phrase = Names.fold(written);
        String amount = number(written.substring(0, written.lastIndexOf(' ')));
        if (phrase.matches(".* ticks?")) {
            return amount;
        }
        return amount.matches(NUMERAL)
                ? new BigDecimal(amount)
                        .multiply(BigDecimal.valueOf(World.TICKS_PER_SECOND))
                        .setScale(0, RoundingMode.HALF_UP)
                        .toPlainString()
                : amount + " * " + World.TICKS_PER_SECOND;
    }

    private static Map<String, String> keepers() {
        Map<String, String> keepers = new LinkedHashMap<>(ENTITIES);
        keepers.put("the world", "world");
        return keepers;
    }

    private static Map<String, String> owners() {
        Map<String, String> owners = new LinkedHashMap<>();
        keepers().forEach((phrase, code) -> owners.put(code.equals("$self") ? "its" : phrase + "'s", code));
        return owners;
    }

    private static Map<String, String> table(String pairs) {
        Map<String, String> table = new LinkedHashMap<>();
        for (String pair : pairs.split(",\\s+", -1)) {
            table.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
        }
        return table;
    }
}
