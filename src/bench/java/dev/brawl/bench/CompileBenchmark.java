package dev.brawl.bench;

import dev.brawl.RuleBook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Compiles and loads a large pack in a small heap. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CompileBenchmark {
    private static final String EVENT = """
            rule "Rule %1$d" when DamageApplied(model == "m%2$d", $self : self, self.health > %1$d)
            then $self.add("count%1$d", 1); end
            """;

    private static final String JOIN = """
            rule "Rule %1$d" when DamageApplied(model == "m%2$d", $self : self, $force : force)
                $child : Entity(parent == $self, health > %1$d)
            then $child.add("count%1$d", $force); end
            """;

    private static final String FACT = """
            rule "Rule %1$d" when $score : Score(level == %1$d, points > %2$d)
            then modify($score) { setLevel(%1$d + 1) } end
            """;

    private static final String SENTENCES = """
            rule "Rule %1$d"
            When a "m%2$d" takes damage and it is not marked "mark%1$d"
            then set its health to %1$d and mark it "mark%1$d"
            end
            """;

    private static final String TABLE = """
            RuleTable Weakness
            CONDITION,CONDITION,ACTION
            DamageApplied,,$self
            model,force >=,freeze($param)
            Model,Least force,Freeze for
            """;

    private static final List<String> NUMBERS = List.of("force", "healthLost", "self.health", "self.mp", "self.combo");
    private static final List<String> SIGNS = List.of("<", "<=", ">", ">=", "==", "!=");

    /** The rules of each kind differ only in their values, except the unlike ones. */
    @Param({"events", "joins", "facts", "sentences", "table", "unlike"})
    public String kind;

    @Param({"400", "4000"})
    public int rules;

    private String text;
    private int packs;

    @Setup(Level.Trial)
    public void write() {
        StringBuilder pack = new StringBuilder(
                switch (kind) {
                    case "facts" -> "declare Score level : int points : int end\n";
                    case "table" -> TABLE;
                    default -> "";
                });
        Random random = new Random(1);
        for (int i = 0; i < rules; i++) {
            String rule = switch (kind) {
                case "events" -> EVENT;
                case "joins" -> JOIN;
                case "facts" -> FACT;
                case "sentences" -> SENTENCES;
                case "table" -> "m%2$d,%1$d,%1$d\n";
                default -> unlike(random);
            };
            pack.append(String.format(Locale.ROOT, rule, i, i % 200));
        }
        text = pack.toString();
    }

    private static String unlike(Random random) {
        List<String> constraints = new ArrayList<>(List.of("$self : self"));
        for (int i = 0; i < 3; i++) {
            constraints.add(NUMBERS.get(random.nextInt(NUMBERS.size())) + " " + SIGNS.get(random.nextInt(SIGNS.size()))
                    + " %1$d");
        }
        Collections.shuffle(constraints, random);
        return "rule \"Rule %1$d\" when DamageApplied(" + String.join(", ", constraints)
                + ") then $self.add(\"count%1$d\", 1); end\n";
    }

    /** Each pack has a new name, so that none is remembered. */
    @Benchmark
    public RuleBook compile() {
        String extension = kind.equals("table") ? ".drl.csv" : kind.equals("sentences") ? ".dslr" : ".drl";
        return RuleBook.builder().packText("pack" + packs++ + extension, text).build();
    }
}
