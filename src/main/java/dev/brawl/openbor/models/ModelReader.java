package dev.brawl.openbor.models;

import dev.brawl.base.AnimationNames;
import dev.brawl.base.ModelOrigin;
import dev.brawl.base.ModelOrigin.Place;
import dev.brawl.model.Animation;
import dev.brawl.model.BadInputException;
import dev.brawl.model.CommandCall;
import dev.brawl.model.Model;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.ModelScripts;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Problem;
import dev.brawl.model.ScriptFolder;
import dev.brawl.model.ScriptText;
import dev.brawl.openbor.scripts.ScriptFinder;
import dev.brawl.openbor.text.CommandText;
import dev.brawl.openbor.text.Line;
import dev.brawl.openbor.text.LineArguments;
import dev.brawl.openbor.text.ProblemLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the commands of one model, in file order. */
final class ModelReader {
    private static final int MAX_ANCESTORS = 16;

    /** The commands that OpenBOR refuses before the first animation. */
    private static final Set<String> NEED_ANIMATION =
            Set.of("frame", "loop", "range", "rangea", "rangeb", "rangez", "@cmd");

    final ModuleSettings settings;
    final ProblemLog log = new ProblemLog();
    ModelBuilder model;
    EnhancedDelay delay = EnhancedDelay.NONE;

    /** The duration of the next frame. Unlike the other settings of a frame, it carries over to the next animation. */
    int duration;

    /** Animations that are read but left out. */
    Set<String> dropped = Set.of();

    private final Function<String, Optional<CommandText>> others;
    private final List<Animation> animations = new ArrayList<>();
    private final Map<String, Place> header = new LinkedHashMap<>();
    private final Map<String, Line> hooks = new TreeMap<>();
    private final Map<String, List<Line>> blocks = new TreeMap<>();
    private Place script = Place.NONE;
    private @Nullable AnimationDraft animation;
    private String animationName = "";
    private boolean keepAnimation;
    private int ancestors;
    private int words;
    private int boxes;

    ModelReader(ModuleSettings settings, Function<String, Optional<CommandText>> others) {
        this.settings = settings;
        this.others = others;
        this.model = blank();
    }

    void read(CommandText text) {
        read(text.lines());
        log.problems.addAll(text.errors());
    }

    void read(List<Line> lines) {
        // Counted first, so that a chain of subclasses is refused before all its files are in memory.
        for (Line line : lines) {
            words = CommandText.count(words, line);
        }
        for (Line line : lines) {
            LineArguments in = new LineArguments(line, log);
            var command = CommandTable.ALL.find(line.command());
            if (command == null) {
                in.warn(() -> in.unknown("command", line.command(), CommandTable.ALL.names()));
            } else {
                command.accept(this, in);
                if (isInHeader()) {
                    header.remove(line.command());
                    header.put(line.command(), new Place(line.command(), line.file(), line.number()));
                }
            }
        }
    }

    ModelBuilder finish(String name) {
        endAnimation();
        animations.forEach(each -> model.animation(delay.apply(each)));
        return model.name(name);
    }

    ModelOrigin origin(String file) {
        return new ModelOrigin(file, List.copyOf(header.values()), script);
    }

    ModelScripts scripts(String file, String spelling, ScriptFinder finder) {
        // Rules look a hook up on each tick, so this map is hashed.
        Map<String, ScriptText> hookTexts = new LinkedHashMap<>();
        hooks.forEach((hook, line) -> hookTexts.put(hook, finder.read(line)));
        Map<String, List<ScriptText>> blockTexts = new TreeMap<>();
        blocks.forEach((name, lines) ->
                blockTexts.put(name, lines.stream().map(finder::read).toList()));
        ScriptFolder folder = script.line() == 0 ? ModelScripts.NONE.folder() : finder.folderOf(file);
        return new ModelScripts(
                spelling, Collections.unmodifiableMap(hookTexts), Collections.unmodifiableMap(blockTexts), folder);
    }

    boolean isInHeader() {
        return animation == null;
    }

    void inAnimation(LineArguments in, BiConsumer<AnimationDraft, LineArguments> command) {
        String name = in.line().command();
        if (animation != null) {
            command.accept(animation, in);
        } else if (NEED_ANIMATION.contains(name)) {
            in.error(() -> "\"" + name + "\" must come after an \"anim\" line");
        } else {
            in.warn(() -> "\"" + name + "\" does nothing before the first \"anim\" line");
        }
    }

    void startAnimation(LineArguments in) {
        endAnimation();
        String name = in.word(1);
        if (!AnimationNames.isKnown(name)) {
            in.error(() -> name.isEmpty()
                    ? "\"anim\" is missing its name"
                    : "unknown animation \"" + name + "\"" + AnimationNames.hint(name));
        }
        animation = new AnimationDraft(name, in.line(), settings);
        animationName = AnimationNames.canonical(name);
        keepAnimation = !dropped.contains(animationName);
        blocks.remove(animationName);
    }

    void addFrame(AnimationDraft draft, LineArguments in) {
        boxes += draft.boxCount();
        if (boxes > AnimationDraft.MAX_BOXES) {
            throw new BadInputException(
                    in.line().error("more than " + AnimationDraft.MAX_BOXES + " boxes in the frames of one model"));
        }
        draft.addFrame(duration, in);
    }

    /** {@code subclass}: starts again from another model's commands. */
    void inherit(LineArguments in) {
        if (++ancestors > MAX_ANCESTORS) {
            throw new BadInputException(
                    in.line().error("\"subclass\" goes round in a circle, or more than " + MAX_ANCESTORS + " deep"));
        }
        Optional<CommandText> base = others.apply(in.word(1));
        if (base.isEmpty()) {
            in.error(() -> "there is no model \"" + in.word(1) + "\" to subclass");
            return;
        }
        endAnimation();
        model = blank();
        delay = EnhancedDelay.NONE;
        script = Place.NONE;
        animations.clear();
        header.clear();
        hooks.clear();
        blocks.clear();
        read(base.get());
        endAnimation();
        duration = 0;
    }

    /** A hook such as {@code takedamagescript}, or an {@code @script} block. */
    void addScript(LineArguments in) {
        Line line = in.line();
        if (line.arguments().isEmpty()) {
            in.warn(() -> "\"" + line.command() + "\" is missing its file");
        } else if (!line.command().equals("@script")) {
            hooks.put(line.command(), line);
        } else if (isInHeader() || keepAnimation) {
            blocks.computeIfAbsent(isInHeader() ? "" : animationName, name -> new ArrayList<>())
                    .add(line);
        }
        noteScript(in);
    }

    void noteScript(LineArguments in) {
        if (script.line() == 0) {
            Line line = in.line();
            script = new Place(line.command(), line.file(), Math.max(1, line.number()));
        }
    }

    private void endAnimation() {
        if (animation != null && keepAnimation) {
            animations.add(animation.build());
            for (CommandCall call : animation.waitingCommands()) {
                log.problems.add(Problem.warning(
                        call.getFile(), call.getLine(), "this \"@cmd\" never runs, because no \"frame\" follows it"));
            }
        }
        animation = null;
    }

    private ModelBuilder blank() {
        return Model.builder()
                .jumpHeight(settings.getJumpHeight())
                .grab(grab ->
                        grab.withDistance(settings.getGrabDistance()).withThrowX(settings.getJumpHeight() * 0.625f));
    }
}
