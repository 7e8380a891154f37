package dev.brawl.model;

/**
 * What a frame shows. The picture is only named here: a fight never opens it.
 *
 * @param path the picture as the {@code frame} line names it, from the module's root; empty for {@code none}
 * @param offsetX how far the entity's position is from the picture's left edge, when it faces right
 * @param offsetY how far its feet are below the picture's top
 */
public record Sprite(String path, int offsetX, int offsetY) {
    /** That of a frame with no picture. */
    public static final Sprite NONE = new Sprite("", 0, 0);
}
