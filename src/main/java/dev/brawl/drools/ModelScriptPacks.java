package dev.brawl.drools;

import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.script.ScriptedModels;
import dev.brawl.event.FrameCommand;
import dev.brawl.model.Models;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Puts the packs that run some models' scripts ahead of a book's own. */
@RequiredArgsConstructor
public final class ModelScriptPacks {
    private final ClassLoader loader;
    private final @Nullable Path cache;

    /** A model that one of the packs has ported is left to that pack. */
    public List<CompiledPack> aheadOf(List<CompiledPack> packs, Models models) {
        Set<String> ported =
                packs.stream().flatMap(pack -> pack.ports().stream()).collect(Collectors.toSet());
        // The texts in the conditions of rules on FrameCommand are the @cmd names that a pack answers itself.
        Set<String> answered = packs.stream()
                .filter(pack -> pack.ports().isEmpty())
                .flatMap(pack -> pack.rules().stream())
                .filter(rule -> rule.events().contains(FrameCommand.class.getName()))
                .flatMap(rule -> rule.conditions().stream())
                .flatMap(condition -> Stream.of(StringUtils.split(condition.text(), '"')))
                .collect(Collectors.toSet());
        List<Consumer<PackLoader>> requests = new ArrayList<>(List.of(each -> each.addAll(packs)));
        for (ScriptedModels scripts :
                ScriptedModels.of(models, model -> !ported.contains(model.getName()), answered::contains)) {
            requests.add(each -> each.addScripts(scripts));
        }
        List<CompiledPack> all = new PackLoader(loader, cache).load(requests);
        Collections.rotate(all, -packs.size());
        return all;
    }
}
