package dev.brawl.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** A module of players with 20 moves each, and 200 enemies. Three moves in ten knock down, and half cost MP. */
final class LargeRoster {
    private static final String BODY = "bbox -15 -70 30 70\n";

    private LargeRoster() {}

    static void write(Path folder, int players) throws IOException {
        Files.createDirectories(folder);
        Random random = new Random(1);
        StringBuilder list = new StringBuilder();
        for (int i = 0; i < players + 200; i++) {
            StringBuilder model = new StringBuilder("name m" + i + "\ntype " + (i < players ? "player" : "enemy"));
            model.append("\nhealth " + random.nextInt(40, 201) + "\nmp 100\nspeed 10\n")
                    .append("anim idle\nloop 1\ndelay 20\n" + BODY + "frame none\n")
                    .append("anim pain\ndelay " + random.nextInt(12, 31) + "\n" + BODY + "frame none\n")
                    .append("anim fall\ndelay 20\nframe none\nframe none\nanim rise\ndelay 20\nframe none\n");
            for (int move = 1; i < players && move <= 10; move++) {
                model.append("anim attack" + move + "\n" + frames(random))
                        .append("anim freespecial" + move + "\nenergycost 5\n" + frames(random));
            }
            Files.writeString(folder.resolve("m" + i + ".txt"), model);
            list.append("load m" + i + " m" + i + ".txt\n");
        }
        Files.writeString(folder.resolve("models.txt"), list);
    }

    private static String frames(Random random) {
        return "delay " + random.nextInt(3, 13) + "\n" + BODY + "frame none\nattack 10 -60 " + random.nextInt(30, 61)
                + " 20 " + random.nextInt(5, 26) + (random.nextInt(10) < 3 ? " 1" : " 0")
                + "\nframe none\nattack 0 0 0 0\nframe none\n";
    }
}
