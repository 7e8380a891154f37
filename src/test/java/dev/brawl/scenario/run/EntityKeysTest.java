package dev.brawl.scenario.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.model.Facing;
import dev.brawl.model.Models;
import dev.brawl.scenario.format.KeySetter;
import dev.brawl.scenario.format.KeyValues;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.ParsedScenario;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.format.Signature;
import dev.brawl.world.Entity;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntityKeysTest {
    /** An entity with properties that the scenario package has never heard of. */
    public interface Armored extends Entity {
        void setArmor(int armor);

        void setShieldSide(Facing side);

        void setWeight(float weight);
    }

    @Test
    void aNewSetterIsANewKey() {
        assertThat(calls("{armor: 3, shieldSide: left, weight: 1.5}"))
                .containsExactly("setArmor 3", "setShieldSide LEFT", "setWeight 1.5");
    }

    @Test
    void aNewKeyIsCheckedLikeTheOthers() {
        assertThatThrownBy(() -> calls("{armor: thick}")).hasMessageContaining("expected a whole number");
        assertThatThrownBy(() -> calls("{armour: 3}")).hasMessageContaining("did you mean \"armor\"");
    }

    @Test
    void theWeaponAndTheMaximumAreSetBeforeHealth() {
        assertThat(calls("{armor: 3, health: 250, maxHealth: 300, weapon: 1}"))
                .containsExactly("setWeapon 1", "setMaxHealth 300", "setHealth 250", "setArmor 3");
    }

    /** The calls that a {@code set} with these keys makes on an armored entity. */
    private static List<String> calls(String keys) {
        List<String> calls = new ArrayList<>();
        Entity entity = (Entity) Proxy.newProxyInstance(
                Armored.class.getClassLoader(), new Class<?>[] {Armored.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName() + " " + arguments[0]);
                    return null;
                });
        var setters = EntityKeys.state(Armored.class);
        var parsed = new ParsedScenario(new ScenarioSource(Path.of("a.yaml"), 1, 0, "scenario: A\nset: " + keys));
        KeyValues values = new Signature("set", List.of(), KeySetter.keys(setters))
                .read(parsed.root.require("", "set"), new KnownNames(Models.of(), false));
        KeySetter.applyAll(setters, values, new EntityKeys.Target(null, entity));
        return calls;
    }
}
