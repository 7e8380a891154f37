package dev.brawl.engine;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Worlds under the native rules, with models that are written on one line. */
public final class Worlds {
    static final RuleBook BOOK = RuleBook.builder().build();

    private Worlds() {}

    /** A semicolon in a model stands for a line break. */
    public static World with(String... models) {
        return BOOK.newWorld(models(models));
    }

    static Models models(String... models) {
        String[] texts =
                Arrays.stream(models).map(model -> model.replace(';', '\n')).toArray(String[]::new);
        return Models.parse(texts).requireNoErrors();
    }

    /** A list that grows with each event of this type. */
    public static <E extends Event> List<E> record(World world, Class<E> type) {
        List<E> events = new ArrayList<>();
        world.on(type, events::add);
        return events;
    }

    public static void tick(World world, int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.tick();
        }
    }
}
