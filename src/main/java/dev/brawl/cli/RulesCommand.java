package dev.brawl.cli;

import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.report.RuleListing;
import dev.brawl.support.BadInput;
import dev.brawl.world.RuleSlot;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code brawl rules}. */
@Command(name = "rules", description = "Show the rules of each event, in the order that they fire.")
final class RulesCommand extends Subcommand implements Runnable {
    @Mixin
    private PackArguments packs;

    @Option(
            names = "--filter",
            paramLabel = "TEXT",
            description = "List only the rules with this text in their event, name or file.")
    private String filter = "";

    @Option(
            names = "--source",
            paramLabel = "NAME",
            description = "Print a rule or a shipped pack. A native rule comes ready to replace itself.")
    private @Nullable String source;

    @Option(names = "--shipped", description = "List the shipped packs.")
    private boolean shipped;

    @Override
    public void run() {
        if (shipped) {
            for (String name : RuleBook.shippedPacks()) {
                String purpose = textOf(name).lines().findFirst().orElse("").replaceFirst("^// *", "");
                out().printf("%-20s %s%n", name, purpose);
            }
        } else if (source != null && RuleBook.shippedPacks().contains(Names.fold(source))) {
            out().print(textOf(Names.fold(source)));
        } else if (source != null) {
            out().println(RuleListing.source(find(source)));
        } else {
            List<String> lines = RuleListing.lines(book(packs.names()).slots(), filter, style());
            if (lines.isEmpty()) {
                throw BadInput.of("no rule has \"" + filter + "\" in its event, name or file");
            }
            lines.forEach(out()::println);
        }
    }

    private RuleSlot find(String name) {
        List<RuleSlot> slots = Stream.of(book(packs.names()), book(List.of()))
                .flatMap(book -> book.slots().stream())
                .toList();
        List<String> names = Stream.concat(
                        slots.stream().map(slot -> slot.rule().name()), RuleBook.shippedPacks().stream())
                .toList();
        return slots.stream()
                .filter(slot -> slot.rule().name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        BadInput.of("no rule or shipped pack is named \"" + name + "\"" + Names.hint(name, names)));
    }

    private static RuleBook book(List<String> names) {
        return Packs.loader(names).book(List.of());
    }

    private static String textOf(String shippedPack) {
        return PackSource.readShipped(shippedPack).files().get(0).text();
    }
}
