package dev.brawl.drools.bridge.compiler;

import com.github.javaparser.ast.type.PrimitiveType;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of JavaParser and of the classes that use it. JavaParser spells primitive types in the default locale,
 * so in Turkish it prints "int" without the dot. The copy is corrected, and the game's own JavaParser is left alone.
 */
public final class PrivateJavaParser extends ClassLoader {
    private static final String COPIED =
            "(com\\.github\\.javaparser|org\\.drools\\.(model\\.codegen|mvel\\.parser|mvelcompiler)"
                    + "|dev\\.brawl\\.drools\\.(bridge|syntax|rewrite|compile))\\..*";

    private static @Nullable PrivateJavaParser instance;

    private PrivateJavaParser() {
        super(PrivateJavaParser.class.getClassLoader());
    }

    /** Makes a compiler: of this class if JavaParser's spelling is right, and otherwise of its private copy. */
    public static <T> T instantiate(Class<? extends T> compiler, Class<T> face) {
        try {
            boolean spellsRight = PrimitiveType.Primitive.INT.asString().equals("int");
            Class<?> type = spellsRight ? compiler : instance().loadClass(compiler.getName());
            return face.cast(type.getConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This is not the version of JavaParser that Brawl Rules was built for", e);
        }
    }

    private static synchronized ClassLoader instance() throws ReflectiveOperationException {
        if (instance == null) {
            PrivateJavaParser copy = new PrivateJavaParser();
            Class<?> primitives = copy.loadClass(PrimitiveType.Primitive.class.getName());
            Field spelling = primitives.getDeclaredField("codeRepresentation");
            spelling.setAccessible(true);
            for (Object primitive : primitives.getEnumConstants()) {
                spelling.set(primitive, ((Enum<?>) primitive).name().toLowerCase(Locale.ROOT));
            }
            instance = copy;
        }
        return instance;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded =
                name.matches(COPIED) ? findLoadedClass(name) : getParent().loadClass(name);
        if (loaded != null) {
            return loaded;
        }
        try (InputStream stream = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (stream == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = stream.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
