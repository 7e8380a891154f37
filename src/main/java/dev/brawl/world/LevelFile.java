package dev.brawl.world;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.openbor.text.CommandText;
import dev.brawl.openbor.text.Line;
import dev.brawl.openbor.text.LineArguments;
import dev.brawl.openbor.text.ModuleFiles;
import dev.brawl.openbor.text.Numbers;
import dev.brawl.openbor.text.ProblemLog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the {@code wall}, {@code hole} and {@code basemap} lines of one of OpenBOR's level files. */
final class LevelFile {
    private static final List<String> WALL =
            List.of("x", "z", "upper left", "lower left", "upper right", "lower right", "depth", "height", "type");
    private static final List<String> BASEMAP =
            List.of("x", "z", "width", "depth", "left height", "right height", "flat x");

    private static final Set<String> COMMANDS = Set.of("wall", "hole", "basemap");
    private static final int MOST_LINES = 10_000;

    private static final int WALL_NEEDS = 8;
    private static final int HOLE_NEEDS = 7;
    private static final int BASEMAP_NEEDS = 6;

    private static final Pattern ODDLY_SPACED = Pattern.compile("(wall|hole|basemap)\\h");

    private LevelFile() {}

    static void read(Path file, WorldSettings.WorldSettingsBuilder into) {
        CommandText text = CommandText.read(file, new ModuleFiles());
        ProblemLog log = new ProblemLog();
        int count = 0;
        for (Line line : text.lines()) {
            LineArguments in = new LineArguments(line, log);
            if (COMMANDS.contains(line.command()) && ++count > MOST_LINES) {
                throw new BadInputException(line.error("more than " + MOST_LINES + " walls, holes and basemaps"));
            }
            if (isSizeless(line)) {
                continue;
            }
            switch (line.command()) {
                case "wall" -> addWall(numbers(in, WALL, WALL_NEEDS), true, into);
                case "hole" -> addWall(numbers(in, WALL, HOLE_NEEDS), false, into);
                case "basemap" -> addBasemap(numbers(in, BASEMAP, BASEMAP_NEEDS), into);
                default -> {
                    if (ODDLY_SPACED.matcher(line.command()).lookingAt()) {
                        in.error(() -> "this line has a no-break space, or the like; use plain spaces or tabs");
                    }
                }
            }
        }
        List<Problem> problems = new ArrayList<>(log.problems);
        problems.addAll(text.errors());
        if (!problems.isEmpty()) {
            throw new BadInputException(problems);
        }
    }

    /** Real levels have two short lines that cover nothing in OpenBOR: an old {@code hole x z}, and a placeholder. */
    private static boolean isSizeless(Line line) {
        List<String> words = line.arguments();
        boolean oldHole = line.command().equals("hole") && words.size() == 2;
        boolean placeholder = words.size() > 2
                && words.get(0).startsWith("-")
                && words.stream().skip(2).allMatch("0"::equals);
        return (oldHole || placeholder) && words.stream().allMatch(Numbers::isOnlyNumber);
    }

    /** A line gives the near edge, and the four corners as distances from its x. Without depth it covers nothing. */
    private static void addWall(double[] n, boolean solid, WorldSettings.WorldSettingsBuilder into) {
        double x = n[0] + n[2];
        double depth = n[6];
        double z = n[1] - depth;
        double width = n[4] - n[2];
        double leftSlant = n[3] - n[2];
        double rightSlant = n[5] - n[4];
        if (depth > 0 && solid) {
            into.wall(new Wall(x, z, width, depth, n[7], leftSlant, rightSlant, (int) n[8]));
        } else if (depth > 0) {
            into.pit(new Pit(x, z, width, depth, leftSlant, rightSlant, n[7], (int) n[8]));
        }
    }

    private static void addBasemap(double[] n, WorldSettings.WorldSettingsBuilder into) {
        into.basemap(new Basemap((int) n[0], (int) (n[1] - n[3]), (int) n[2], (int) n[3], n[4], n[5], (int) n[6]));
    }

    /** One number for each name; 0 for one that is left out or wrong. Words after the last are a comment. */
    private static double[] numbers(LineArguments in, List<String> names, int needed) {
        double[] numbers = new double[names.size()];
        Line line = in.line();
        for (int i = 0; i < names.size(); i++) {
            String text = line.argument(i + 1);
            String name = names.get(i);
            if (Numbers.isOnlyNumber(text)) {
                numbers[i] = Numbers.decimal(text).orElseThrow();
                if (numbers[i] < 0 && (name.equals("depth") || name.equals("width"))) {
                    in.error(() -> "the " + name + " of \"" + line.command() + "\" cannot be below 0");
                }
            } else if (i < needed || Numbers.isNumber(text)) {
                in.error(() -> text.isEmpty()
                        ? "\"" + line.command() + "\" is missing its " + name + "; it takes "
                                + String.join(", ", names.subList(0, needed))
                        : "the " + name + " of \"" + line.command() + "\" must be a number, not \"" + text + "\"");
                break;
            } else {
                break;
            }
        }
        return numbers;
    }
}
