package dev.brawl.drools;

import dev.brawl.drools.bridge.NetworkBuilder;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackJar;
import dev.brawl.drools.session.NativeRules;
import dev.brawl.drools.session.RuleNetwork;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the build compiled into this jar. Each part is loaded once in a process. */
public final class BuiltInRules {
    static final String NATIVE_RULES = "dev/brawl/compiled/native.pack";
    static final String PACK_NAMES = "dev/brawl/compiled/packs.txt";

    /** The packages that compiled rules link to, and the compiler. A change in any of them outdates a compiled pack. */
    static final List<String> LINKED_PACKAGES = List.of(
            "dev/brawl/base/",
            "dev/brawl/model/",
            "dev/brawl/support/",
            "dev/brawl/world/",
            "dev/brawl/event/",
            "dev/brawl/script/",
            "dev/brawl/openbor/scripts/",
            "dev/brawl/drools/");

    private static final ClassLoader LOADER = BuiltInRules.class.getClassLoader();

    private static @Nullable NativeRules nativeRules;
    private static @Nullable RuleNetwork nativeNetwork;

    private BuiltInRules() {}

    /** The names of the shipped packs. */
    public static List<String> packNames() {
        try (InputStream stream = LOADER.getResourceAsStream(PACK_NAMES)) {
            return stream == null
                    ? List.of()
                    : TextFiles.read(PACK_NAMES, stream).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The thread's context class loader, unless that cannot see this library. */
    public static ClassLoader defaultLoader() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        for (ClassLoader each = context; each != null; each = each.getParent()) {
            if (each == LOADER) {
                return context;
            }
        }
        return LOADER;
    }

    /** Loads the classes that any network needs, which takes longer than building one does afterwards. */
    public static void loadClasses() {
        NativeRules natives = nativeRules();
        new NetworkBuilder(LOADER).addPack(natives.pack(), natives.classes());
        new NetworkBuilder(LOADER).build();
    }

    /** The native rules and these packs, as one network. */
    public static RuleNetwork network(List<CompiledPack> packs, ClassLoader loader) {
        var isCopy = packs.stream()
                .collect(Collectors.partitioningBy(pack -> pack.name().equals(RuleInfo.NATIVE)));
        List<CompiledPack> copies = isCopy.getOrDefault(true, List.of());
        if (copies.size() > 1) {
            throw BadInput.in(copies.get(1).folder(), "is a second copy of the native rules; a rule book takes one");
        } else if (!copies.isEmpty()) {
            return new RuleNetwork(new NativeRules(copies.get(0)), isCopy.getOrDefault(false, List.of()), loader);
        }
        return packs.isEmpty() ? nativeNetwork() : new RuleNetwork(nativeRules(), packs, loader);
    }

    /** The rules of {@link #network}, found without loading a class of these packs. */
    public static List<RuleInfo> rules(List<CompiledPack> packs) {
        List<CompiledPack> others = new ArrayList<>(packs);
        others.removeIf(pack -> pack.name().equals(RuleInfo.NATIVE));
        CompiledPack natives = packs.stream()
                .filter(pack -> pack.name().equals(RuleInfo.NATIVE))
                .findFirst()
                .orElseGet(BuiltInRules::nativePack);
        return RuleNetwork.rulesOf(natives, others);
    }

    static CompiledPack nativePack() {
        return nativeRules().pack();
    }

    static CompiledPack loadNativePack(ClassLoader loader) {
        return PackJar.readResource(NATIVE_RULES, loader)
                .filter(pack -> !pack.rules().isEmpty())
                .orElseThrow(() -> new IllegalStateException("This copy of Brawl Rules has no native rules: "
                        + NATIVE_RULES + " is missing or empty. Build it with Maven, and keep that file when you"
                        + " repackage the jar."));
    }

    private static synchronized NativeRules nativeRules() {
        if (nativeRules == null) {
            nativeRules = new NativeRules(loadNativePack(LOADER));
        }
        return nativeRules;
    }

    private static synchronized RuleNetwork nativeNetwork() {
        if (nativeNetwork == null) {
            nativeNetwork = new RuleNetwork(nativeRules(), List.of(), LOADER);
        }
        return nativeNetwork;
    }
}
