package dev.brawl.example;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.brawl.model.Box;
import dev.brawl.world.Entity;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import java.util.Comparator;

/** Draws the walls, and each entity as its boxes. */
final class Painter {
    private static final int WIDTH = Round.STAGE.getWidth();
    private static final int HEIGHT = Round.STAGE.getHeight();
    private static final Color BACKDROP = Color.valueOf("232638");
    private static final Color FLOOR = Color.valueOf("474b5e");
    private static final Color STONE = Color.valueOf("5d6380");
    private static final Color STONE_TOP = Color.valueOf("7d84a6");

    final Viewport viewport = new FitViewport(WIDTH, HEIGHT);

    private final ShapeRenderer shapes = new ShapeRenderer();
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();

    Painter() {
        font.getData().setScale(0.5f);
        font.setUseIntegerPositions(false);
    }

    void paint(World world, String text) {
        ScreenUtils.clear(BACKDROP);
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(FLOOR);
        shapes.rect(0, 0, WIDTH, HEIGHT - Round.STAGE.getZmin() + 10);
        Round.STAGE.getWalls().forEach(this::paint);
        world.getEntities().stream()
                .filter(entity -> !entity.isBlinking() || world.getTick() % 20 < 10)
                .sorted(Comparator.comparing(Entity::getZ))
                .forEach(entity -> paint(world, entity));
        shapes.end();

        batch.setProjectionMatrix(viewport.getCamera().combined);
        batch.begin();
        font.draw(batch, text, 8, HEIGHT - 8, WIDTH - 16, Align.left, true);
        batch.end();
    }

    void dispose() {
        shapes.dispose();
        batch.dispose();
        font.dispose();
    }

    /** Its right side, its front and its top. */
    private void paint(Wall wall) {
        float far = HEIGHT - (float) wall.z();
        float near = far - (float) wall.depth();
        float height = (float) wall.height();
        float left = (float) wall.x();
        float farRight = (float) wall.rightAt(wall.z());
        float nearRight = (float) wall.rightAt(wall.z() + wall.depth());
        shapes.setColor(STONE);
        shapes.triangle(nearRight, near, farRight, far, farRight, far + height);
        shapes.triangle(nearRight, near, nearRight, near + height, farRight, far + height);
        shapes.rect(left, near, nearRight - left, height);
        shapes.setColor(STONE_TOP);
        shapes.rect(left, near + height, nearRight - left, far - near);
        shapes.triangle(nearRight, near + height, nearRight, far + height, farRight, far + height);
    }

    private void paint(World world, Entity entity) {
        float ground = HEIGHT - entity.getZ();
        for (Box body : world.frameOf(entity).getBodyBoxes()) {
            float top = ground + entity.getY() + body.getTop();
            shapes.setColor(BACKDROP);
            shapes.ellipse(
                    entity.getX() + body.getLeft() - 2, ground + entity.getBase() - 3, 2 * body.getRight() + 4, 6);
            fill(entity, body, entity.isInPain() ? Color.WHITE : colorOf(entity));
            shapes.setColor(BACKDROP);
            shapes.circle(entity.getX() + entity.getFacing().sign() * body.getRight() / 2f, top - 6, 2, 12);
            if (entity.getHealth() > 0 && entity.getMaxHealth() > 1) {
                shapes.setColor(Color.LIME);
                shapes.rect(entity.getX() - 12, top + 4, 24f * entity.getHealth() / entity.getMaxHealth(), 2);
            }
        }
        world.liveAttacksOf(entity).forEach(attack -> fill(entity, attack.getBox(), Color.GOLD));
    }

    private void fill(Entity entity, Box box, Color color) {
        shapes.setColor(color);
        shapes.rect(
                entity.getX() + box.minX(entity.getFacing()),
                HEIGHT - entity.getZ() + entity.getY() + box.getBottom(),
                box.getRight() - box.getLeft(),
                box.getTop() - box.getBottom());
    }

    private static Color colorOf(Entity entity) {
        return switch (entity.getModel()) {
            case "hero" -> Color.SKY;
            case "dog" -> Color.TAN;
            case "crate" -> Color.BROWN;
            case "thug" -> Color.SALMON;
            case "boss" -> entity.number("phase") == 3 ? Color.RED : Color.PURPLE;
            default -> Color.LIGHT_GRAY;
        };
    }
}
