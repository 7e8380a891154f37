package dev.brawl.openbor.models;

import dev.brawl.model.Animation;
import dev.brawl.model.AttackBox;
import dev.brawl.model.Box;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.CommandCall;
import dev.brawl.model.EnergyCost;
import dev.brawl.model.Frame;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Projectile;
import dev.brawl.model.Sprite;
import dev.brawl.openbor.text.Line;
import dev.brawl.openbor.text.LineArguments;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An animation being read, with all that its next frame takes over from earlier lines. */
final class AnimationDraft {
    static final int MAX_BOXES = 500_000;

    Animation.AnimationBuilder animation;

    @Nullable EnergyCost energyCost;

    @Nullable PlatformDraft platform;

    int offsetX;
    int offsetY;
    Frame next = Frame.of(0);
    int boxIndex;
    int childIndex;

    final BoxDraft pushBox;
    final ModuleSettings settings;
    private final Map<Integer, BoxDraft> bodyBoxes = new LinkedHashMap<>();
    private final Map<Integer, BoxDraft> attackBoxes = new LinkedHashMap<>();
    private final Map<Integer, ChildSpawn> children = new LinkedHashMap<>();
    private final List<CommandCall> commands = new ArrayList<>();
    private @Nullable Projectile projectile;
    private int frames;

    AnimationDraft(String name, Line line, ModuleSettings settings) {
        this.animation = Animation.builder(name).file(line.file()).line(line.number());
        this.energyCost = animation.build().getEnergyCost();
        this.settings = settings;
        this.pushBox = new BoxDraft(settings);
    }

    /** A frame number, where {@code this} is the frame about to be declared. */
    int frame(LineArguments in, int position) {
        return in.is(position, "this") ? frames : in.integer(position);
    }

    BoxDraft bodyBox() {
        return bodyBoxes.computeIfAbsent(boxIndex, index -> new BoxDraft(settings));
    }

    BoxDraft attackBox() {
        return attackBoxes.computeIfAbsent(boxIndex, index -> new BoxDraft(settings));
    }

    int boxCount() {
        return bodyBoxes.size() + attackBoxes.size();
    }

    void editChild(UnaryOperator<ChildSpawn> change) {
        children.put(childIndex, change.apply(children.getOrDefault(childIndex, ChildSpawn.of(""))));
    }

    void editProjectile(UnaryOperator<Projectile> change) {
        projectile = change.apply(projectile == null ? Projectile.DEFAULT : projectile);
    }

    void addCommand(LineArguments in) {
        Line line = in.line();
        List<String> words = line.arguments();
        if (words.isEmpty()) {
            in.warn(() -> "\"@cmd\" is missing its name");
        } else {
            commands.add(CommandCall.of(
                    words.get(0), List.copyOf(words.subList(1, words.size())), line.file(), line.number()));
        }
    }

    /** The commands that no frame has followed yet. */
    List<CommandCall> waitingCommands() {
        return commands;
    }

    void addFrame(int duration, LineArguments in) {
        List<Box> bodies = new ArrayList<>();
        for (BoxDraft draft : bodyBoxes.values()) {
            if (draft.exists()) {
                bodies.add(draft.place(offsetX, offsetY));
            }
        }
        List<AttackBox> attacks = new ArrayList<>();
        for (BoxDraft draft : attackBoxes.values()) {
            if (draft.exists()) {
                attacks.add(AttackBox.of(draft.place(offsetX, offsetY), draft.attack));
            }
        }
        if (children.values().removeIf(child -> child.getModel().isEmpty())) {
            in.warn(() -> "a child of this frame has no \"child_spawn_model\", and is not spawned");
        }
        animation.frame(next.withDuration(duration)
                .withPlatform(platform == null ? null : platform.place(offsetX, offsetY))
                .withPushBox(pushBox.placeAsPushBox(offsetX, offsetY))
                .withBodyBoxes(List.copyOf(bodies))
                .withAttackBoxes(List.copyOf(attacks))
                .withChildSpawns(List.copyOf(children.values()))
                .withCommands(List.copyOf(commands)));
        animation.sprite(
                in.has(1) && !in.is(1, "none") ? new Sprite(in.line().argument(1), offsetX, offsetY) : Sprite.NONE);
        frames++;
        commands.clear();
        children.clear();
        childIndex = 0;
        boxIndex = 0;
    }

    Animation build() {
        return animation.projectile(projectile).energyCost(energyCost).build();
    }
}
