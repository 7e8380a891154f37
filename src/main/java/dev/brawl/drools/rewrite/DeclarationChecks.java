package dev.brawl.drools.rewrite;

import static dev.brawl.drools.rewrite.Declarations.simpleName;

import com.github.javaparser.ParseProblemException;
import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.DroolsParsers;
import dev.brawl.drools.bridge.compiler.DroolsTypes;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.drools.drl.ast.descr.TypeFieldDescr;

/** Checks a pack's imports, types and globals, since Drools reports such errors without a line. */
@RequiredArgsConstructor
final class DeclarationChecks {
    /** The class through which Drools' generated code builds every rule. */
    private static final String DROOLS_CLASS = "D";

    private final Declarations declarations;
    private final PackSymbols known;

    private final Map<String, AbstractClassTypeDeclarationDescr> declared = new HashMap<>();

    void run() {
        PackageDescr tree = declarations.tree;
        checkImports(tree);
        tree.getClassAndEnumDeclarationDescrs().forEach(this::checkName);
        tree.getTypeDeclarations().forEach(this::checkType);
        for (AbstractClassTypeDeclarationDescr type : tree.getClassAndEnumDeclarationDescrs()) {
            for (TypeFieldDescr field : type.getFields().values()) {
                mistakeIn(field).ifPresent(message -> declarations.refuse(type, field, message));
            }
        }
        for (GlobalDescr global : tree.getGlobals()) {
            unknownIn(global.getType()).ifPresent(message -> declarations.refuse(global, message));
            ValueInfo value = known.valueOf(global.getType());
            if (value.type().isPrimitive()) {
                declarations.refuse(
                        global,
                        "a global holds an object; write " + value.boxed().getSimpleName());
            }
        }
    }

    private void checkImports(PackageDescr tree) {
        Map<String, String> classes = new HashMap<>();
        for (ImportDescr imported : tree.getImports()) {
            String target = imported.getTarget();
            String first = classes.computeIfAbsent(simpleName(target), name -> target);
            if (!target.endsWith("*") && !first.equals(target)) {
                declarations.refuse(
                        imported,
                        "this pack imports " + first + " already; write " + target + " in full where it is used");
            }
        }
        tree.getFunctionImports().forEach(this::checkStaticImport);
        tree.getAccumulateImports().stream()
                .filter(imported -> known.type(imported.getTarget()) == null)
                .forEach(imported -> declarations.refuse(imported, "there is no class " + imported.getTarget()));
    }

    private void checkStaticImport(ImportDescr imported) {
        String name = simpleName(imported.getTarget());
        String owner = imported.getTarget().replaceFirst("\\.[^.]*$", "");
        Class<?> home = known.type(owner);
        if (home == null) {
            declarations.refuse(imported, "there is no class " + owner);
            return;
        }
        List<String> members = Stream.<Member>concat(Stream.of(home.getMethods()), Stream.of(home.getFields()))
                .filter(member -> Modifier.isStatic(member.getModifiers()))
                .map(Member::getName)
                .toList();
        if (!name.equals("*") && !members.contains(name) && known.type(imported.getTarget()) == null) {
            declarations.refuse(imported, owner + " has no static \"" + name + "\"" + Names.hint(name, members));
        }
    }

    private void checkName(AbstractClassTypeDeclarationDescr type) {
        String name = type.getTypeName();
        if (declared.put(name, type) != null) {
            declarations.refuse(type, name + " is declared twice in this pack");
        }
        // Drools passes a declared type to the Java compiler in the default character set.
        if (!Charset.defaultCharset().equals(StandardCharsets.UTF_8)
                && !(name + type.getFields().keySet()).matches("\\p{ASCII}*")) {
            declarations.refuse(
                    type, "accents in the name of a type or field need Java to run with -Dfile.encoding=UTF-8");
        }
        Class<?> namesake = known.type(name);
        boolean isEvent = namesake != null && Event.class.isAssignableFrom(namesake);
        if (isEvent || namesake == Entity.class || namesake == World.class) {
            declarations.refuse(type, name + " is one of the product's own types; choose another name");
        } else if (name.equals(DROOLS_CLASS)) {
            declarations.refuse(type, name + " is one of Drools' own types; choose another name");
        }
    }

    private void checkType(TypeDeclarationDescr type) {
        for (AnnotationDescr note : type.getAnnotations()) {
            if (note.getName().equalsIgnoreCase("role")
                    && !String.valueOf(note.getSingleValueAsString()).matches("(?i).*(event|fact)\\W*")) {
                declarations.refuse(type, "write @role(event) or @role(fact)");
            }
        }
        if (type.getSuperTypeName() != null && !declared.containsKey(type.getSuperTypeName())) {
            unknownIn(Declarations.supertypeOf(type)).ifPresent(message -> declarations.refuse(type, message));
        }
        List<TypeDeclarationDescr> above = new ArrayList<>();
        TypeDeclarationDescr last = type;
        while (declared.get(last.getSuperTypeName()) instanceof TypeDeclarationDescr parent
                && !above.contains(parent)) {
            above.add(parent);
            last = parent;
        }
        if (above.contains(type)) {
            declarations.refuse(type, type.getTypeName() + " extends itself");
            return;
        }
        for (TypeDeclarationDescr parent : above) {
            type.getFields().forEach((name, field) -> {
                TypeFieldDescr first = parent.getFields().get(name);
                if (first != null && !simpleName(classOf(first)).equals(simpleName(classOf(field)))) {
                    declarations.refuse(
                            type,
                            field,
                            parent.getTypeName() + " has a field \"" + name
                                    + "\" of another type; choose another name");
                }
            });
        }
    }

    private Optional<String> mistakeIn(TypeFieldDescr field) {
        if (!isName(field.getFieldName())) {
            return Optional.of("\"" + field.getFieldName() + "\" is a keyword of Java; choose another name");
        } else if (field.getInitExpr() != null && field.getInitExpr().strip().startsWith("[")) {
            return Optional.of("a field's first value is written in Java, as in List.of(1, 2)");
        }
        String type = DroolsTypes.typeOf(field);
        return type.matches(".*\\?\\w.*")
                ? Optional.of("write the type of \"" + field.getFieldName() + "\" without extends or super")
                : unknownIn(type);
    }

    private static String classOf(TypeFieldDescr field) {
        return field.getPattern().getObjectType();
    }

    /** The first name in a type such as {@code List<Entity>} that means nothing. */
    private Optional<String> unknownIn(String type) {
        return Stream.of(type.split("[<>,?\\[\\]\\s]+"))
                .filter(name -> !name.isEmpty()
                        && !declared.containsKey(name)
                        && !declarations.broken.contains(name)
                        && known.type(name) == null)
                .findFirst()
                .map(known::noType);
    }

    private static boolean isName(String word) {
        try {
            DroolsParsers.block("int " + word + ";");
            return true;
        } catch (ParseProblemException e) {
            return false;
        }
    }
}
