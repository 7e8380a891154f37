package dev.brawl.report.html;

import dev.brawl.engine.state.InnerProperties;
import dev.brawl.event.Body;
import dev.brawl.model.Animation;
import dev.brawl.model.Box;
import dev.brawl.model.Frame;
import dev.brawl.model.Platform;
import dev.brawl.model.Sprite;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Numbers the frames that a film shows, and their sprites. */
final class Poses {
    /**
     * Each box is left, right, bottom and top.
     *
     * @param picture the number of its sprite, or -1
     */
    record Pose(
            String animation,
            int frame,
            List<List<Integer>> body,
            List<List<Integer>> attack,
            @Nullable Platform platform,
            int picture) {}

    private final IdentityHashMap<Animation, Map<Integer, Integer>> byFrame = new IdentityHashMap<>();
    private final Map<Pose, Integer> poses = new LinkedHashMap<>();
    private final Map<Pictures.SpriteSource, Integer> pictures = new LinkedHashMap<>();

    /** Between the start of an animation and that of its first frame, the entity still has the frame of the last one. */
    @SuppressWarnings("ReferenceEquality")
    int numberOf(Body body) {
        Animation animation = body.read(InnerProperties.ANIMATION);
        List<Frame> frames = animation.getFrames();
        int frame = body.getFrame() < frames.size() && frames.get(body.getFrame()) == body.getCurrentFrame()
                ? body.getFrame()
                : 0;
        return byFrame.computeIfAbsent(animation, added -> new HashMap<>())
                .computeIfAbsent(
                        frame, index -> poses.computeIfAbsent(pose(body, animation, index), added -> poses.size()));
    }

    List<Pose> all() {
        return List.copyOf(poses.keySet());
    }

    List<Pictures.SpriteSource> pictures() {
        return List.copyOf(pictures.keySet());
    }

    private Pose pose(Body body, Animation animation, int index) {
        Frame frame = animation.frame(index);
        return new Pose(
                body.getAnimation(),
                index,
                frame.getBodyBoxes().stream().map(Poses::edges).toList(),
                frame.getAttackBoxes().stream().map(box -> edges(box.getBox())).toList(),
                frame.getPlatform(),
                picture(body, animation, index));
    }

    private int picture(Body body, Animation animation, int index) {
        Sprite sprite =
                index < animation.getSprites().size() ? animation.getSprites().get(index) : Sprite.NONE;
        if (sprite.equals(Sprite.NONE)) {
            return -1;
        }
        List<String> files = Stream.of(animation.getFile(), body.getDefinition().getFile())
                .filter(file -> !file.isEmpty())
                .distinct()
                .toList();
        return pictures.computeIfAbsent(new Pictures.SpriteSource(sprite, files), added -> pictures.size());
    }

    private static List<Integer> edges(Box box) {
        return List.of(box.getLeft(), box.getRight(), box.getBottom(), box.getTop());
    }
}
