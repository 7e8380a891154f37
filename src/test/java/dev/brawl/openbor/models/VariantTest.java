package dev.brawl.openbor.models;

import static dev.brawl.openbor.models.ModelLines.problems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.brawl.model.Animation;
import dev.brawl.model.EntityType;
import dev.brawl.model.Model;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import java.util.List;
import org.junit.jupiter.api.Test;

class VariantTest {
    private static final ModelText BASE = ModelText.of(
            "name base\ntype enemy\nhealth 9\nanim idle\nframe none\nanim pain\nframe none\nanim fall\nframe none",
            "base.txt",
            1);

    @Test
    void headerDropsAndAppendedTextApplyInOrder() {
        Model variant = Models.variant(
                        BASE,
                        "Hero",
                        List.of(at("type npc", 4), at("health 20", 5)),
                        List.of("PAIN1", "fall"),
                        List.of(at("anim fall\nframe a\nframe b", 8)))
                .requireNoErrors()
                .get("hero");
        assertThat(variant).extracting(Model::getType, Model::getHealth).containsExactly(EntityType.NPC, 20);
        assertThat(variant.getAnimations().values())
                .extracting(Animation::getName, Animation::getFrameCount, Animation::getFile, Animation::getLine)
                .containsExactly(tuple("idle", 1, "base.txt", 4), tuple("fall", 2, "fight.yaml", 8));
        assertThat(Models.parse(BASE).get("base").has("pain")).isTrue();
    }

    @Test
    void eachPieceReportsItsOwnPlace() {
        Models models =
                Models.variant(BASE, "hero", List.of(at("helth 2", 4)), List.of("pian"), List.of(at("\nanim wlak", 8)));
        assertThat(problems(models))
                .containsExactly(
                        "base.txt: error: has no animation \"pian\" to drop; did you mean \"pain\"?",
                        "fight.yaml:4: warning: unknown command \"helth\"; did you mean \"health\"?",
                        "fight.yaml:9: error: unknown animation \"wlak\"; the nearest is \"walk\"");
    }

    @Test
    void mergingKeepsTheFirstOfTwoModelsWithOneName() {
        Models first = Models.parse("name a\nhealth 1");
        Models merged = Models.merge(List.of(first, first, Models.parse("name A", "name b")));
        assertThat(merged.names()).containsExactly("a", "b");
        assertThat(merged.get("a").getHealth()).isEqualTo(1);
        assertThat(problems(merged)).singleElement().asString().contains("there is already a model named \"a\"");
    }

    private static ModelText at(String text, int line) {
        return ModelText.of(text, "fight.yaml", line);
    }
}
