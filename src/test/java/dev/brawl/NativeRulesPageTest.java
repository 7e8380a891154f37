package dev.brawl;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.brawl.event.DecisionEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class NativeRulesPageTest {
    @Test
    void listsEveryDecisionEventAndNoOther() throws IOException {
        String page = Files.readString(Path.of("docs/native-rules.md"));
        List<String> listed = Pattern.compile("(?m)^\\| `(\\w+)` \\|")
                .matcher(page.substring(page.indexOf("## Decision events")))
                .results()
                .map(row -> row.group(1))
                .toList();
        List<String> events = new ClassFileImporter()
                .importPackages("dev.brawl.event").stream()
                        .filter(type -> type.isAssignableTo(DecisionEvent.class))
                        .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
                        .map(JavaClass::getSimpleName)
                        .toList();
        assertThat(listed).isNotEmpty().containsExactlyInAnyOrderElementsOf(events);
    }
}
