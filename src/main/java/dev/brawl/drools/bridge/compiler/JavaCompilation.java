package dev.brawl.drools.bridge.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.brawl.drools.pack.Digest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.memorycompiler.JavaCompilerFactory;
import org.kie.memorycompiler.JavaConfiguration;
import org.kie.memorycompiler.resources.MemoryResourceReader;
import org.kie.memorycompiler.resources.MemoryResourceStore;

/** Compiles the Java of one pack with the Eclipse compiler, which comes with Drools and needs no JDK. */
@RequiredArgsConstructor
public final class JavaCompilation {
    private static final String PINNED = "(java|javax|jdk|sun|org/drools|org/kie)/.*";

    private static final Set<String> EXITING = Set.of("java/lang/System.class", "java/lang/Runtime.class");

    /** What the compiler refused, once each. */
    public final Set<JavaError> errors = new LinkedHashSet<>();
    /** The class files, by class name. */
    public final Map<String, byte[]> classes = new TreeMap<>();
    /** A hash of each class outside Java and Drools that the compiler read, by path. */
    public final Map<String, String> classesRead = new TreeMap<>();

    private final ClassLoader loader;
    private final MemoryResourceStore store = new MemoryResourceStore();

    /** An error at a line of the source with this path. */
    public record JavaError(String path, int line, String message) {}

    /** Compiles sources, given by path, for the oldest Java that the library runs on. They may use earlier ones. */
    public void compile(Map<String, String> sources) {
        MemoryResourceReader reader = new MemoryResourceReader();
        sources.forEach((path, source) -> reader.add(path, source.getBytes(UTF_8)));
        var result = JavaCompilerFactory.loadCompiler(JavaConfiguration.CompilerType.ECLIPSE, "17")
                .compile(sources.keySet().toArray(new String[0]), reader, store, new Recorder(loader));
        for (var error : result.getErrors()) {
            errors.add(new JavaError(error.getFileName(), error.getStartLine(), error.getMessage()));
        }
        store.getResources().forEach((path, bytes) -> classes.put(path.asClassName(), bytes));
    }

    /** Renames the methods that end the process, so that the compiler refuses every way of naming them. */
    private static byte[] withoutExits(byte[] classFile) {
        // A class file holds each name once, after its length.
        return new String(classFile, ISO_8859_1)
                .replace("\0\4exit", "\0\4ex-t")
                .replace("\0\4halt", "\0\4ha-t")
                .getBytes(ISO_8859_1);
    }

    /** Notes each class that the result depends on. */
    private final class Recorder extends ClassLoader {
        Recorder(ClassLoader parent) {
            super(parent);
        }

        @Override
        public @Nullable InputStream getResourceAsStream(String name) {
            try (InputStream stream = getParent().getResourceAsStream(name)) {
                if (stream == null) {
                    return null;
                }
                byte[] bytes = stream.readAllBytes();
                if (!name.matches(PINNED)) {
                    classesRead.put(name, new Digest().add(bytes).hex());
                }
                return new ByteArrayInputStream(EXITING.contains(name) ? withoutExits(bytes) : bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
