package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.support.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedPacksTest {
    private static final String SWITCHES = """
            rule "Anyone may have any setting"
            when
                Spawned($self : self, $model : model)
            then
                for (String name : List.of("lastStand", "bossPhases", "armor", "morale", "cleanup", "removalEffects",
                        "summonSlots", "superArmor")) {
                    $self.set(name, world.chance(0.5) ? (Object) world.random(-1, 3) : null);
                }
                for (String name : List.of("damageCap", "damageSharing", "resourceConversion", "retaliation", "hitStun",
                        "hitStunWeak", "burst", "grabEscape", "lastStandHealth", "comboScaling", "parry",
                        "parryStun", "recoverableHealth", "recoverableHealthTicks")) {
                    $self.set(name, world.chance(0.5) ? (Object) world.random(-10, 150) : null);
                }
                List<Entity> others = world.getEntities();
                $self.set("damageSharingWith", others.get(world.random(0, others.size() - 1)));
                $self.set("inheritance", world.chance(0.3) ? $model : null);
                $self.set("removalChannelsForm", $model);
                $self.set("encounter", "wave" + world.random(1, 2));
                $self.set("armorAnimation", "follow1");
                $self.set("bossPhasesAnimation", "attack1");
                world.set("hitEffectsBURN", $model);
            end
            """;

    @Test
    void randomFightsUnderAllThePacksKeepTheInvariants(@TempDir Path folder) {
        TextFiles.replace(folder.resolve("switches.drl"), SWITCHES);
        List<Object> arguments = new ArrayList<>(List.of("fuzz", "-n", 100, "--out", folder));
        arguments.addAll(List.of("--pack", folder.resolve("switches.drl")));
        RuleBook.shippedPacks().forEach(pack -> arguments.addAll(List.of("--pack", pack)));
        Invocation fuzz = Invocation.of(arguments.toArray());
        assertThat(fuzz.out() + fuzz.err()).contains("100 passed, 0 failed");
    }
}
