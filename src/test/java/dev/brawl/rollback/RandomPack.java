package dev.brawl.rollback;

import java.util.List;
import java.util.Random;

/** Writes packs that keep facts, and show in cues every order and every value that a restore could get wrong. */
final class RandomPack {
    private static final String HEAD = """
            declare enum Mood CALM, WILD, SLY; end
            declare A id : String  n : int  mood : Mood  bag : List  who : Entity end
            declare B n : int  weight : double  link : A end
            declare Flag n : int @key end
            declare Note text : String end
            declare Blow @role(event) @expires(20ms) n : int end
            query owned(String name, int amount) A(name := id, amount := n) end
            query pairs(A one, B other) one := A() other := B(n >= one.n) end
            query "all" $b : B() $a : A(n != $b.n) end
            rule "Make" salience 9 when DamageApplied($self : self, $f : force < 4) Number(intValue < 6) from accumulate(A(), count(1))
            then insert(new A($self.getId(), $f, Mood.values()[$f % 3], new ArrayList(List.of($f, 9)), $self)); end
            rule "Weigh" salience 8 when DamageApplied($f : force > 2) Number(intValue < 6) from accumulate(B(), count(1))
            then insert(new B($f % 4, 0.1 * $f + 1e9 * ($f % 2), null)); insert(new Blow($f)); end
            """;

    /** Event rules that change the facts. */
    private static final List<String> CHANGES = List.of(
            "DamageApplied($self : self, $f : force) $a : A(who == $self) then modify($a) { setN(($a.getN() + $f) % 5) }",
            "DamageApplied(force == #) $a : A(n == ?) then delete($a);",
            "DamageApplied(force == #) $b : B(n != ?) then delete($b);",
            "DamageApplied($f : force > ?) $b : B(n < $f) then $b.setN(world.random(0, 4));",
            "DamageApplied(force == #) $a : A(n > ?) $b : B(link == null) then $b.setLink($a);",
            "DamageApplied($f : force) $a : A(n == ?) then $a.getBag().add(0, $f + 10 * $a.getBag().size()); update($a);",
            "DamageApplied(force == #) $a : A() then Collections.reverse($a.getBag()); update($a);",
            "DamageApplied($f : force) $a : A(n != ?) then $a.setMood(Mood.values()[$f % 3]);",
            "DamageApplied(force == #) not String(this == \"alarm\") then insert(\"alarm\");",
            "DamageApplied(force == #) then insert(\"alarm\");",
            "DamageApplied(force == #) $s : String() then delete($s);",
            "DamageApplied(force == #, $self : self) $a : A(n == ?) then $self.set(\"pet\", $a); world.set(\"bag\", $a.getBag());",
            "DamageApplied($f : force) A(n != ?, $bag : bag) then if ($bag.size() > 3) { $bag.clear(); } $bag.add($f);",
            "$a : A(n == ?) B(n == ?) then $a.setMood(Mood.WILD);",
            "DamageApplied(force == #) then drools.setFocus(\"later\");");

    /** Conditions, each with the values that it shows. */
    private static final List<String> VIEWS = List.of(
            "$a : A(n > ?) | $a.getId(), $a.getN()",
            "$a : A() $b : B(n == $a.n) | $a.getId(), $a.getMood(), $b.getWeight()",
            "$b : B() $a : A(n >= $b.n) | $a.getId(), $a.getBag(), $b.getN()",
            "$a : A() not B(n == $a.n) | $a.getId(), $a.getN()",
            "$a : A() exists B(n > $a.n) | $a.getId()",
            "$b : B() not (A($n : n == $b.n) and B(n > $n)) | $b.getWeight()",
            "forall(A(n > ?)) | 1",
            "$a : A(bag.size() > 2) | $a.getId()",
            "($x : A(n == ?) or $x : A(mood == Mood.WILD)) | $x.getId()",
            "accumulate(A($i : id, n != ?); $l : collectList($i)) | $l",
            "accumulate(A($m : mood); $s : collectSet($m)) | $s",
            "accumulate(B($w : weight); $s : sum($w), $v : average($w)) | $s, $v",
            "$a : A() accumulate(B(n <= $a.n, $n : n); $l : collectList($n), $m : max($n)) | $a.getId(), $l, $m",
            "accumulate(A($n : n, $i : id) and B(n == $n); $l : collectList($i), $c : count()) | $l, $c",
            "accumulate(B($n : n); $s : sum($n), $m : min($n); $s > ?) | $s, $m",
            "$t : String() from accumulate(A($i : id), init(String t = \"\";), action(t += $i;), result(t)) | $t",
            "$l : ArrayList(size > 1) from collect(B(n != ?)) | ((B) $l.get(0)).getWeight()",
            "$l : HashSet(size > 1) from collect(A()) | ((A) $l.iterator().next()).getN()",
            "groupby(A($m : mood, $i : id); $k : $m; $l : collectList($i)) | $k, $l",
            "$a : A(n < 3, $bag : bag) $i : Integer() from $bag | $a.getId(), $i",
            "accumulate(A($bag : bag) and $i : Integer() from $bag; $l : collectList($i)) | $l",
            "owned($name, $amount;) | $name, $amount",
            "B($n : n) owned($name, $n;) | $name, $n",
            "pairs($a, $b;) | $a.getId(), $b.getWeight()",
            "accumulate(owned($name, $amount;); $l : collectList($name)) | $l",
            "$f : Flag() | $f.getN()",
            "$f : Flag() $a : A(n == $f.n) | $a.getId()",
            "not Flag(n == ?) $b : B() | $b.getN()",
            "accumulate(Note($t : text); $l : collectList($t)) | $l",
            "$s : String() | $s",
            "$x : Blow() $y : Blow(this after[0ms,10ms] $x) | $x.getN(), $y.getN()");

    private static final List<String> DERIVATIONS = List.of(
            "A($n : n) then insertLogical(new Flag($n));",
            "B($n : n > ?) then insertLogical(new Flag($n));",
            "$a : A() not B(n == $a.n) then insertLogical(new Note($a.getId()));",
            "Flag($n : n) exists B(n < $n) then insertLogical(new Note(\"f\" + $n));",
            "not Flag(n == ?) then insertLogical(new Note(\"none\"));",
            "A($bag : bag) $i : Integer(this < 9) from $bag then insertLogical(new Flag($i));",
            "accumulate(B(); $c : count(); $c > ?) then insertLogical(new Note(\"c\" + $c));",
            "$b : B(n < 2) A(n > $b.n) then modify($b) { setN($b.getN() + 1) }");

    /** Changes that reach a fact through a variable or another fact, and conditions that read through a link. */
    private static final List<String> INDIRECT = List.of(
            "DamageApplied($self : self) $a : A(n == ?) $b : B() then $b.setLink($a); $self.set(\"pet\", $a);",
            "DamageApplied($self : self, $f : force) then if ($self.value(\"pet\") != null) { ((A) $self.value(\"pet\")).getBag().add($f); }",
            "DamageApplied(force == #) $b : B(link != null) then $b.getLink().getBag().clear();",
            "DamageApplied() $b : B(link != null, link.n > ?) then world.cue(\"linked\", $b.getN());",
            "$b : B(link != null, link.bag.size() > 2) then world.cue(\"laden\", $b.getN());");

    private static final List<String> ATTRIBUTES =
            List.of("", "", "", "salience 3", "no-loop", "agenda-group \"later\"", "activation-group \"one\"");

    private final Random random;
    private final StringBuilder text = new StringBuilder(HEAD);

    private int rules;

    private RandomPack(long seed) {
        random = new Random(seed);
    }

    static String of(long seed) {
        RandomPack pack = new RandomPack(seed);
        for (int i = 0; i < 6; i++) {
            pack.add("", pack.pick(CHANGES));
            pack.addView(i % 3 == 0 ? "" : pack.pick(ATTRIBUTES), i % 3 == 0);
            pack.addView(pack.pick(ATTRIBUTES), false);
        }
        for (int i = 0; i < 3; i++) {
            pack.add("", pack.pick(DERIVATIONS));
        }
        pack.add("salience ($a.getN() % 2)", "$a : A() B(n == ?) then world.cue(\"ranked\", $a.getId());");
        pack.add("", "$a : A(n == ?) B(n == ?) then world.cue(\"halts\", $a.getId()); drools.halt();");
        pack.add("", """
                DamageApplied(force == #) then
                for (var row : drools.getKieRuntime().getQueryResults("all")) { world.cue("row", ((A) row.get("$a")).getId()); }""");
        if (seed % 2 == 1) {
            INDIRECT.forEach(rule -> pack.add("", rule));
        }
        return pack.text.toString();
    }

    private void addView(String attribute, boolean onEvent) {
        String[] view = pick(VIEWS).split(" \\| ");
        String cue = " then world.cue(\"r" + rules + "\", " + view[1] + ");";
        add(attribute, (onEvent ? "DamageApplied() " : "") + view[0] + cue);
    }

    private void add(String attribute, String body) {
        text.append("rule \"r").append(rules++).append("\" ").append(attribute).append(" when ");
        body.chars()
                .forEach(c -> text.append(
                        c == '#' ? "" + random.nextInt(1, 7) : c == '?' ? "" + random.nextInt(4) : "" + (char) c));
        text.append(" end\n");
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
