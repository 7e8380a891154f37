package dev.brawl.report.html;

import dev.brawl.model.Sprite;
import dev.brawl.openbor.text.ModuleFiles;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Puts the pictures that replays show into the report, each once. Only their pixels are copied. */
@RequiredArgsConstructor
final class Pictures {
    /** A picture of more pixels is refused before it is unpacked. */
    static final int MAX_PIXELS = 4096 * 4096;

    /** A frame's sprite, with the files from which its path may start: its animation's, and its model's. */
    record SpriteSource(Sprite sprite, List<String> namedIn) {}

    /** A picture, and where it lies from the feet of an entity that faces right. Or else why there is none. */
    record Placed(
            @Nullable String address,
            int x,
            int y,
            int width,
            int height,
            @Nullable String problem) {
        static Placed none(String problem) {
            return new Placed(null, 0, 0, 0, 0, problem);
        }
    }

    private final ReportFolder folder;
    private final ModuleFiles files = new ModuleFiles();
    private final Map<SpriteSource, Placed> placed = new HashMap<>();
    private final Map<Path, Placed> copied = new HashMap<>();

    Placed add(SpriteSource source) {
        return placed.computeIfAbsent(source, this::place);
    }

    private Placed place(SpriteSource source) {
        Sprite sprite = source.sprite();
        Placed copy = source.namedIn().stream()
                .flatMap(file -> find(files.pathOf(file), sprite.path()).stream())
                .findFirst()
                .map(file -> copied.computeIfAbsent(file, this::copy))
                .orElseGet(() -> Placed.none("is not in the module"));
        return copy.problem != null
                ? Placed.none(sprite.path() + " " + copy.problem)
                : new Placed(
                        copy.address,
                        copy.x - sprite.offsetX(),
                        copy.y - sprite.offsetY(),
                        copy.width,
                        copy.height,
                        null);
    }

    /** The real file, if it is inside the module: a report gets published, and a module may be a stranger's. */
    private Optional<Path> find(Path model, String path) {
        Optional<Path> found = files.findFrom(model, path).or(() -> files.findFrom(model, path + ".png"));
        try {
            Path real = found.isEmpty() ? null : found.get().toRealPath();
            return real != null && real.startsWith(moduleOf(model).toRealPath()) ? Optional.of(real) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Without a list of models, the nearest {@code data} folder stands for the module, or else the model's own. */
    private Path moduleOf(Path model) {
        Path own = model.toAbsolutePath().normalize().resolveSibling("");
        return files.moduleAround(own)
                .or(() -> Stream.iterate(own, each -> each != null, Path::getParent)
                        .filter(ModuleFiles::isData)
                        .findFirst())
                .orElse(own);
    }

    private Placed copy(Path file) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Rectangle area;
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            BufferedImage image = withClearColor(read(file));
            area = visiblePart(image);
            ImageIO.write(image.getSubimage(area.x, area.y, area.width, area.height), "png", out);
        } catch (IOException | RuntimeException e) {
            // The JDK's readers throw exceptions of many kinds on a broken file.
            return Placed.none("cannot be read: " + e.getMessage());
        }
        return new Placed(folder.addPicture(png.toByteArray()), area.x, area.y, area.width, area.height, null);
    }

    private static BufferedImage read(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is neither a GIF nor a PNG");
            }
            ImageReader reader = readers.next();
            reader.setInput(in);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
                throw new IOException("it has more than the limit of " + MAX_PIXELS + " pixels");
            }
            return reader.read(0);
        }
    }

    /** In OpenBOR the first colour of the palette is clear and the rest are solid, whatever the file says. */
    private static BufferedImage withClearColor(BufferedImage image) {
        if (!(image.getColorModel() instanceof IndexColorModel palette)) {
            return image;
        }
        int[] colors = new int[palette.getMapSize()];
        palette.getRGBs(colors);
        IndexColorModel clear = new IndexColorModel(
                palette.getPixelSize(), colors.length, colors, 0, false, 0, palette.getTransferType());
        return new BufferedImage(clear, image.getRaster(), false, null);
    }

    /** Many frames are a whole screen with a small figure in it. An empty one keeps a single pixel. */
    private static Rectangle visiblePart(BufferedImage image) {
        Rectangle area = new Rectangle(0, 0, -1, -1);
        int[] line = new int[image.getWidth()];
        // Working out each pixel's colour would take longer than all else that is done to a sprite.
        boolean indexed = image.getColorModel() instanceof IndexColorModel;
        int visibleBits = indexed ? ~0 : 0xff000000;
        for (int y = 0; y < image.getHeight(); y++) {
            if (indexed) {
                image.getRaster().getPixels(0, y, line.length, 1, line);
            } else {
                image.getRGB(0, y, line.length, 1, line, 0, line.length);
            }
            for (int x = 0; x < line.length; x++) {
                if ((line[x] & visibleBits) != 0) {
                    area.add(x, y);
                }
            }
        }
        return area.width < 0 ? new Rectangle(1, 1) : new Rectangle(area.x, area.y, area.width + 1, area.height + 1);
    }
}
