package dev.brawl.drools.bridge;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Writes branches as byte code that calls their tests and consequences directly. The JVM can inline those, as it cannot
 * through the network's nodes, where every call has hundreds of possible targets.
 */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
final class BranchCompiler {
    private static final String NAME = "CompiledEventRules";
    private static final String BASE = Type.getInternalName(CompiledBranches.class);
    private static final String HANDLE = Type.getInternalName(EventHandle.class);
    private static final String PARAMETERS = "(ILjava/lang/Object;L" + HANDLE + ";)";
    private static final int PLACE_SLOT = 1;
    private static final int EVENT_SLOT = 2;
    private static final int HANDLE_SLOT = 3;

    private final EventBranches branches;
    private final int first;
    private final int end;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Loader loader = new Loader();

    /** A class for the {@link CompiledBranches#SIZE} places from this one on. */
    static CompiledBranches compile(EventBranches branches, int first) {
        return new BranchCompiler(branches, first, Math.min(first + CompiledBranches.SIZE, branches.size())).define();
    }

    @SneakyThrows(ReflectiveOperationException.class)
    private CompiledBranches define() {
        writer.visit(V17, ACC_PUBLIC | ACC_FINAL, NAME, null, BASE, null);
        String signature = "(" + Type.getDescriptor(EventBranches.class) + ")V";
        MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", signature, null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitVarInsn(ALOAD, 1);
        constructor.visitMethodInsn(INVOKESPECIAL, BASE, "<init>", signature, false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);
        writeNextPassed(writer.visitMethod(ACC_PUBLIC, "nextPassed", PARAMETERS + "I", null, null));
        writeFire(writer.visitMethod(ACC_PUBLIC, "fire", PARAMETERS + "Z", null, null));
        return (CompiledBranches) loader.define(writer.toByteArray())
                .getConstructor(EventBranches.class)
                .newInstance(branches);
    }

    private void writeNextPassed(MethodVisitor code) {
        Label[] places = switchOnPlace(code);
        Map<Integer, Label> beyond = new TreeMap<>();
        for (int place = first; place < end; place++) {
            code.visitLabel(places[place - first]);
            EventBranch branch = branches.get(place);
            for (int test = 0; test < branch.tests.length; test++) {
                writeTest(code, place, test);
                int next = branches.placeAfterFailing(place, test);
                code.visitJumpInsn(
                        IFEQ, next < end ? places[next - first] : beyond.computeIfAbsent(next, at -> new Label()));
            }
            writeReturn(code, place);
        }
        beyond.forEach((place, label) -> {
            code.visitLabel(label);
            writeReturn(code, ~place);
        });
        code.visitMaxs(0, 0);
    }

    private void writeTest(MethodVisitor code, int place, int test) {
        StaticCall call = StaticCall.of(branches.get(place).tests[test]).orElse(null);
        if (call != null) {
            writeCall(code, call);
        } else {
            code.visitVarInsn(ALOAD, 0);
            code.visitLdcInsn(place);
            code.visitLdcInsn(test);
            code.visitVarInsn(ALOAD, HANDLE_SLOT);
            code.visitMethodInsn(INVOKEVIRTUAL, BASE, "passesInDrools", "(IIL" + HANDLE + ";)Z", false);
        }
    }

    private void writeFire(MethodVisitor code) {
        Label[] places = switchOnPlace(code);
        for (int place = first; place < end; place++) {
            code.visitLabel(places[place - first]);
            Optional<StaticCall> consequence = StaticCall.consequenceOf(branches.get(place));

            consequence.ifPresent(call -> writeCall(code, call));
            writeReturn(code, consequence.isPresent() ? 1 : 0);
        }
        code.visitMaxs(0, 0);
    }

    private Label[] switchOnPlace(MethodVisitor code) {
        Label[] places = Stream.generate(Label::new).limit(end - first).toArray(Label[]::new);
        code.visitVarInsn(ILOAD, PLACE_SLOT);
        code.visitTableSwitchInsn(first, end - 1, places[0], places);
        return places;
    }

    private void writeCall(MethodVisitor code, StaticCall call) {
        Method method = call.method();
        for (int i = 0; i < call.arguments().size(); i++) {
            Object argument = call.arguments().get(i);
            if (argument instanceof StaticCall binding) {
                writeCall(code, binding);
            } else if (argument instanceof String global) {
                code.visitVarInsn(ALOAD, HANDLE_SLOT);
                code.visitLdcInsn(global);
                code.visitMethodInsn(INVOKEVIRTUAL, HANDLE, "global", "(Ljava/lang/String;)Ljava/lang/Object;", false);
            } else {
                code.visitVarInsn(ALOAD, EVENT_SLOT);
            }
            code.visitTypeInsn(CHECKCAST, loader.use(method.getParameterTypes()[i]));
        }
        String owner = loader.use(method.getDeclaringClass());
        code.visitMethodInsn(INVOKESTATIC, owner, method.getName(), Type.getMethodDescriptor(method), false);
    }

    private static void writeReturn(MethodVisitor code, int value) {
        code.visitLdcInsn(value);
        code.visitInsn(IRETURN);
    }

    /** The native rules and the packs have loaders of their own, so this one is told of each class that the code uses. */
    private static final class Loader extends ClassLoader {
        private final Map<String, Class<?>> used = new HashMap<>();

        Loader() {
            super(CompiledBranches.class.getClassLoader());
        }

        String use(Class<?> type) {
            Class<?> element = type;
            while (element.isArray()) {
                element = element.getComponentType();
            }
            used.put(element.getName(), element);
            return Type.getInternalName(type);
        }

        Class<?> define(byte[] bytes) {
            return defineClass(NAME, bytes, 0, bytes.length);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> type = used.get(name);
            return type != null ? type : super.loadClass(name, resolve);
        }
    }
}
