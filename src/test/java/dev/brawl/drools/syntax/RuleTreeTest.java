package dev.brawl.drools.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import org.junit.jupiter.api.Test;

class RuleTreeTest {
    private static final RuleTree RULE = RuleTree.of("""
                    rule "All" salience 3
                    when
                        $hit : DamageApplied($self : self,
                            force in (1,
                                $many))
                        if (force > 1 && < 5) break[few]
                        accumulate(Entity($h : health) from $self.children; $sum : sum($h))
                    then
                        modify($a) { setA("}"),
                            setB(1) } last(); // modify(
                    then[few]
                        few();
                    end
                    """).get(0);

    @Test
    void aWalkReachesEveryNameAtItsLine() {
        assertThat(RULE.expressions()
                        .flatMap(each -> each.tree().orElseThrow().findAll(NameExpr.class).stream()
                                .map(name -> name + ":" + each.line(name))))
                .containsExactly("self:3", "force:4", "$many:5", "force:6", "force:6", "health:7", "$self:7", "$h:7");
    }

    @Test
    void eachCallInAConsequenceHasItsLine() {
        assertThat(RULE.bodies().stream()
                        .flatMap(body -> body.block().findAll(MethodCallExpr.class).stream()
                                .map(call -> tuple(call.getNameAsString(), body.line(call)))))
                .hasSize(5)
                .contains(tuple("setA", 9), tuple("setB", 10), tuple("last", 10), tuple("few", 12));
    }
}
