package dev.brawl.openbor.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.Model;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import java.util.List;

/** Short ways to write model text in a test. A semicolon stands for a line break. */
final class ModelLines {
    private ModelLines() {}

    /** The model of these lines, which must read without a problem. */
    static Model model(String lines) {
        Models models = parse(lines);
        assertThat(models.problems()).isEmpty();
        return models.get("thug");
    }

    static Animation animation(String lines) {
        return model("anim idle;" + lines).animation("idle");
    }

    /** The attack that these lines leave in the first box. */
    static Attack attack(String lines) {
        return animation("attack.size.x 10;" + lines + ";frame none")
                .frame(0)
                .getAttackBoxes()
                .get(0)
                .getAttack();
    }

    static List<String> problems(String lines) {
        return problems(parse(lines));
    }

    static List<String> problems(Models models) {
        return models.problems().stream().map(Problem::toString).toList();
    }

    /** The lines are numbered from 1, in a file named thug.txt. */
    static Models parse(String lines) {
        return Models.parse(ModelText.of("name thug\n" + lines.replace(';', '\n'), "thug.txt", 0));
    }
}
