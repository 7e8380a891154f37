package dev.brawl.drools.rewrite;

import dev.brawl.drools.bridge.compiler.DrlTokens;
import dev.brawl.drools.bridge.compiler.DroolsTypes;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.drools.session.EntityJoins;
import dev.brawl.drools.syntax.DrlSource;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.drools.syntax.ParsedFile;
import dev.brawl.drools.syntax.RuleTree;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.AccumulateImportDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.drools.drl.ast.descr.WindowDeclarationDescr;

/** The imports, globals, functions and types of all a pack's files, gathered in one package with the implicit imports. */
final class Declarations {
    private static final List<String> IMPLICIT_IMPORTS = Stream.concat(
                    ProductTypes.PACKAGES.stream(), Stream.of("java.util"))
            .toList();

    /** Drools always imports these packages, which have names as common as Role, Position and Key. */
    private static final List<String> DROOLS_IMPORTS =
            List.of("org.kie.api.definition.rule", "org.kie.api.definition.type");

    final PackageDescr tree;

    /** In the order of the tree's. */
    final List<FunctionDraft> functions = new ArrayList<>();

    /** The names of the declarations that are left out, because they have an error or use one that has. */
    final Set<String> broken = new HashSet<>();

    private final IdentityHashMap<BaseDescr, DrlSource> sources = new IdentityHashMap<>();
    private final PackProblems problems;

    Declarations(List<ParsedFile> files, String javaPackage, ClassLoader loader, PackProblems problems) {
        this.problems = problems;
        tree = new PackageDescr(javaPackage);
        IMPLICIT_IMPORTS.forEach(name -> tree.addImport(new ImportDescr(name + ".*")));
        tree.addGlobal(new GlobalDescr("world", World.class.getName()));
        tree.addGlobal(new GlobalDescr(EntityJoins.GLOBAL, EntityJoins.class.getName()));
        files.forEach(file -> add(file, loader));
        Set<String> imports =
                tree.getImports().stream().map(ImportDescr::getTarget).collect(Collectors.toSet());
        PackSymbols known = new PackSymbols(tree, DroolsTypes.resolver(imports, loader), List.of());
        new DeclarationChecks(this, known).run();
        dropBroken();
    }

    /** Whether this rule or declaration names one that is left out. Its own errors might only follow from that. */
    boolean usesBroken(DrlSource source, BaseDescr part) {
        return !broken.isEmpty()
                && DrlTokens.words(source.textOf(part)).stream().anyMatch(broken::contains);
    }

    /** Leaves out the declared types, after Drools has refused one without saying which. */
    void dropTypes() {
        tree.getClassAndEnumDeclarationDescrs().forEach(type -> broken.add(type.getTypeName()));
        dropBroken();
    }

    private void dropBroken() {
        List<List<? extends BaseDescr>> kinds = List.of(
                tree.getImports(),
                tree.getFunctionImports(),
                tree.getAccumulateImports(),
                tree.getGlobals(),
                tree.getTypeDeclarations(),
                tree.getEnumDeclarations(),
                tree.getFunctions());
        for (int known = 0; known < broken.size(); ) {
            known = broken.size();
            kinds.forEach(kind -> kind.removeIf(each -> {
                boolean drops = sources.containsKey(each)
                        && (broken.contains(nameOf(each)) || usesBroken(sourceOf(each), each));
                if (drops) {
                    broken.add(nameOf(each));
                }
                return drops;
            }));
        }
        functions.removeIf(function -> broken.contains(function.written().name()));
        if (broken.contains("*")) {
            // Nobody knows which names such an import would have given.
            problems.throwIfAnyError();
        }
    }

    private static String nameOf(BaseDescr declaration) {
        if (declaration instanceof ImportDescr imported) {
            return simpleName(imported.getTarget());
        } else if (declaration instanceof AccumulateImportDescr imported) {
            return imported.getFunctionName();
        } else if (declaration instanceof GlobalDescr global) {
            return global.getIdentifier();
        } else if (declaration instanceof WindowDeclarationDescr window) {
            return window.getName();
        }
        return declaration instanceof FunctionDescr function
                ? function.getName()
                : ((AbstractClassTypeDeclarationDescr) declaration).getTypeName();
    }

    /** Drools would apply "declare Timer" to the imported java.util.Timer, so this loader hides such classes. */
    ClassLoader withoutNamesakes(ClassLoader loader) {
        Set<String> hidden = new HashSet<>();
        for (AbstractClassTypeDeclarationDescr type : tree.getClassAndEnumDeclarationDescrs()) {
            IMPLICIT_IMPORTS.forEach(home -> hidden.add(home + "." + type.getTypeName()));
            DROOLS_IMPORTS.forEach(home -> hidden.add(home + "." + type.getTypeName()));
        }
        return new ClassLoader(loader) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (hidden.contains(name)) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
    }

    /** Checks the times of declared events, and points out those that nothing in these rules would ever delete. */
    void checkEvents(PackSymbols symbols, Collection<RuleDraft> rules) {
        List<TypeDeclarationDescr> types = tree.getTypeDeclarations();
        for (TypeDeclarationDescr type : types) {
            TemporalConditions.mistakeIn(type, symbols, types)
                    .ifPresent(message -> problems.error(sourceOf(type), type, message));
            Class<?> own = symbols.type(type.getTypeName());
            if (own != null
                    && TemporalConditions.neverExpires(own, types)
                    && rules.stream().noneMatch(rule -> TemporalConditions.mayDelete(rule.written, own))) {
                String message = "no rule deletes the event " + type.getTypeName()
                        + ", so these facts pile up; give it a lifetime, as in @expires(2s)";
                problems.warning(sourceOf(type), type, message);
            }
        }
    }

    DrlSource sourceOf(BaseDescr declaration) {
        return Objects.requireNonNull(sources.get(declaration));
    }

    private void add(ParsedFile file, ClassLoader loader) {
        PackageDescr part = file.tree();
        DrlSource source = file.source();
        problems.scopes.add(part);
        broken.addAll(file.lostNames());
        if (!part.getName().isEmpty()) {
            tree.addImport(new ImportDescr(part.getName() + ".*"));
        }
        if (part.getUnit() != null) {
            problems.error(source, part.getUnit(), "a pack cannot be a rule unit; remove this line");
        }
        for (ImportDescr imported : part.getImports()) {
            sources.put(imported, source);
            if (imported.getTarget().endsWith(".*") || exists(imported.getTarget(), loader)) {
                tree.addImport(imported);
            } else if (!isDeclaredIn(part, imported.getTarget())) {
                refuse(imported, "there is no class " + imported.getTarget());
            }
        }
        part.getFunctionImports().forEach(imported -> sources.put(imported, source));
        part.getAccumulateImports().forEach(imported -> sources.put(imported, source));
        part.getFunctionImports().forEach(tree::addFunctionImport);
        part.getAccumulateImports().forEach(tree::addAccumulateImport);
        part.getEntryPointDeclarations().forEach(tree::addEntryPointDeclaration);
        for (BaseDescr window : part.getWindowDeclarations()) {
            sources.put(window, source);
            refuse(window, "a pack cannot declare a window; give the event a lifetime with @expires(2s)");
        }
        part.getTypeDeclarations().forEach(tree::addTypeDeclaration);
        part.getEnumDeclarations().forEach(tree::addEnumDeclaration);
        for (AbstractClassTypeDeclarationDescr type : part.getClassAndEnumDeclarationDescrs()) {
            sources.put(type, source);
            if (part.getNamespace().equals(type.getNamespace())) {
                type.setNamespace("");
            }
            if (type instanceof TypeDeclarationDescr subtype) {
                importSupertype(subtype, source, loader);
            }
        }
        part.getFunctions().forEach(function -> addFunction(function, source));
        part.getGlobals().forEach(global -> addGlobal(global, source));
    }

    /** Drools is given only the function's signature, and the instrumenter puts the body in afterwards. */
    private void addFunction(FunctionDescr function, DrlSource source) {
        RuleTree written = RuleTree.of(source, function);
        problems.scopes.add(written);
        sources.put(function, source);
        new LineMarks(source, problems)
                .mark(written)
                .ifPresentOrElse(
                        body -> {
                            function.setNamespace(tree.getNamespace());
                            function.setBody("");
                            tree.addFunction(function);
                            functions.add(new FunctionDraft(written, body));
                        },
                        () -> broken.add(function.getName()));
    }

    /** Drools writes only the simple name of a supertype in its Java. */
    private void importSupertype(TypeDeclarationDescr type, DrlSource source, ClassLoader loader) {
        String parent = supertypeOf(type);
        if (parent.contains(".") && exists(parent, loader)) {
            ImportDescr imported = new ImportDescr(parent);
            imported.copyLocation(type);
            sources.put(imported, source);
            tree.addImport(imported);
        }
    }

    /** Empty if it has none. */
    static String supertypeOf(TypeDeclarationDescr type) {
        return type.getSuperTypeName() == null
                ? ""
                : type.getSuperTypes().get(0).getFullName();
    }

    static String simpleName(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private void addGlobal(GlobalDescr global, DrlSource source) {
        sources.put(global, source);
        String simpleType = global.getType().replaceFirst(".*\\.", "");
        for (GlobalDescr earlier : tree.getGlobals()) {
            if (earlier.getIdentifier().equals(global.getIdentifier())) {
                if (!earlier.getType().replaceFirst(".*\\.", "").equals(simpleType)) {
                    refuse(global, global.getIdentifier() + " is already a " + earlier.getType());
                }
                return;
            }
        }
        tree.addGlobal(global);
    }

    void refuse(BaseDescr declaration, String message) {
        refuse(declaration, declaration, message);
    }

    /** Reports an error in this part of a declaration. */
    void refuse(BaseDescr declaration, BaseDescr part, String message) {
        problems.error(sourceOf(declaration), part, message);
        broken.add(nameOf(declaration));
    }

    private static boolean isDeclaredIn(PackageDescr part, String name) {
        return part.getClassAndEnumDeclarationDescrs().stream()
                .anyMatch(type -> name.equals(part.getName() + "." + type.getTypeName()));
    }

    private static boolean exists(String name, ClassLoader loader) {
        return DroolsTypes.resolver(Set.of(), loader).apply(name).isPresent();
    }
}
