package dev.brawl.drools.rewrite;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.JavaGenerator;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.syntax.PackProblems;
import dev.brawl.drools.syntax.ParsedFile;
import dev.brawl.drools.syntax.SizeLimits;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.drools.drl.ast.descr.QueryDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** The syntax trees of one pack, checked and rewritten for Drools' code generator. */
public final class ParsedPack {
    /** Drools' generator, which has been given the declarations and no rule yet. */
    public final JavaGenerator generator;

    /** The rules and queries, by file and position, apart from those that are left out. */
    public final List<RuleDraft> rules;

    private final List<ParsedFile> files;

    private final PackProblems problems;
    private final Declarations declarations;
    private final Map<String, RuleDraft> drafts = new LinkedHashMap<>();
    private final Set<RuleDraft> checked = new HashSet<>();

    final QueryUses queryUses = new QueryUses(drafts);

    /**
     * Reports the errors of declarations and conditions. It throws a {@link BadInputException} for one after which
     * nothing more can be checked.
     *
     * @param leftOut the {@link #fingerprints} of the rules to pass over
     */
    public ParsedPack(
            PackSource pack, String javaPackage, ClassLoader loader, PackProblems problems, Set<String> leftOut) {
        this.problems = problems;
        files = ParsedFile.parseAll(pack, loader, problems);
        declarations = new Declarations(files, javaPackage, loader, problems);
        files.forEach(this::gatherRules);
        generator = generateDeclarations(loader);
        List<RuleDraft> skipped = usersOfBrokenDeclarations();
        List<QueryDescr> queries = drafts.values().stream()
                .filter(RuleDraft::isQuery)
                .map(query -> (QueryDescr) query.tree)
                .toList();
        PackSymbols symbols = new PackSymbols(declarations.tree, generator.types(), queries);
        declarations.checkEvents(symbols, drafts.values());
        drafts.values().stream().filter(rule -> rule.tree.hasParent()).forEach(this::findParent);
        if (drafts.isEmpty() && problems.errorCount() == 0) {
            problems.add(problems.inWholePack("this pack is empty: it has no rule"));
            problems.throwIfAnyError();
        }
        if (!leftOut.isEmpty()) {
            fingerprints().entrySet().stream()
                    .filter(entry -> leftOut.contains(entry.getValue()))
                    .forEach(entry -> skipped.add(entry.getKey()));
        }
        checked.addAll(skipped);
        Set<RuleDraft> kept = new LinkedHashSet<>(drafts.values());
        skipped.forEach(kept::remove);
        rules = List.copyOf(kept);
        rules.forEach(rule -> check(rule, symbols));
        rules.stream().filter(rule -> rule.valid).forEach(queryUses::check);
        rules.forEach(RuleDraft::inheritConditions);
    }

    /**
     * For each rule that no other needs, a hash of all that decides whether it has a problem. It stays the same while
     * other rules are edited.
     */
    public Map<RuleDraft, String> fingerprints() {
        Digest outside = new Digest();
        files.forEach(file -> file.sharedWords().forEach(outside::add));
        String context = outside.hex();
        Map<RuleDraft, String> prints = new HashMap<>();
        for (RuleDraft rule : drafts.values()) {
            // A replacement is checked against the others when the rules are ranked.
            if (!rule.isQuery() && !rule.sharesConditions && !rule.tree.hasAnnotation(RuleAttributes.REPLACES)) {
                String attributes = rule.written.attributes().toString();
                prints.put(
                        rule,
                        new Digest()
                                .add(context)
                                .add(attributes)
                                .add(rule.source.textOf(rule.tree))
                                .hex());
            }
        }
        return prints;
    }

    /** The {@link #rules}, and those that are left out. */
    public List<RuleDraft> everyRule() {
        return List.copyOf(drafts.values());
    }

    /** The package of its classes. */
    public String javaPackage() {
        return declarations.tree.getNamespace();
    }

    /** The models whose scripts it takes the place of. */
    public List<String> ports() {
        return declarations.tree.getTypeDeclarations().stream()
                .map(type -> type.getAnnotation(CompiledPack.PORTS))
                .filter(Objects::nonNull)
                .flatMap(names -> Stream.of(StringUtils.split(StringEscapeUtils.unescapeJava(
                        StringUtils.strip(String.valueOf(names.getValue()).strip(), "\"")))))
                .map(Names::fold)
                .toList();
    }

    /** Its functions, in the same order as {@link JavaGenerator#functions}. */
    public List<FunctionDraft> functions() {
        return declarations.functions;
    }

    /** An error that names no place is put at the declared type that it mentions, or else at the first one. */
    public Problem errorInDeclarations(String message) {
        var types = declarations.tree.getClassAndEnumDeclarationDescrs();
        return Stream.concat(types.stream().filter(type -> message.contains(type.getTypeName())), types.stream())
                .findFirst()
                .map(type -> declarations.sourceOf(type).error(type.getLine(), message))
                .orElse(problems.inWholePack(message));
    }

    /** Reports each {@code @Replaces} that names none of these native rules. */
    public void checkReplaced(List<String> nativeNames) {
        for (RuleDraft rule : drafts.values()) {
            if (!rule.replaces.isEmpty() && rule.enabled && !nativeNames.contains(rule.replaces)) {
                rule.error(rule.tree, "@Replaces: " + CompiledRule.unknownNative(rule.replaces, nativeNames));
            }
        }
    }

    private void gatherRules(ParsedFile file) {
        for (RuleDescr tree : file.tree().getRules()) {
            tree.setNamespace(javaPackage());
            RuleDraft rule = new RuleDraft(file.source(), tree, problems);
            rule.lostWords.addAll(file.lostFrom(tree));

            RuleDraft first = drafts.putIfAbsent(tree.getName(), rule);
            if (first != null) {
                String message = "this pack has a rule named \"" + tree.getName() + "\" already, at " + first.file()
                        + ":" + first.line();
                problems.error(file.source(), tree, message);
            }
        }
    }

    private JavaGenerator generateDeclarations(ClassLoader loader) {
        ClassLoader classes = declarations.withoutNamesakes(loader);
        JavaGenerator all = new JavaGenerator(declarations.tree, classes);
        if (all.errors.isEmpty()) {
            return all;
        }
        all.errors.forEach(error -> problems.add(errorInDeclarations(error)));
        declarations.dropTypes();
        JavaGenerator rest = new JavaGenerator(declarations.tree, classes);
        if (!rest.errors.isEmpty()) {
            problems.throwIfAnyError();
        }
        return rest;
    }

    /** The rules that name a broken declaration, or a query that does. They are checked once it is mended. */
    private List<RuleDraft> usersOfBrokenDeclarations() {
        List<RuleDraft> users = new ArrayList<>();
        for (int known = 0; known < declarations.broken.size(); ) {
            known = declarations.broken.size();
            users.clear();
            drafts.values().stream()
                    .filter(rule -> declarations.usesBroken(rule.source, rule.tree))
                    .forEach(users::add);
            users.stream().filter(RuleDraft::isQuery).forEach(query -> declarations.broken.add(query.name()));
        }
        return users;
    }

    private void check(RuleDraft rule, PackSymbols symbols) {
        if (!checked.add(rule)) {
            return;
        }
        RuleDraft parent = rule.parent;
        if (parent != null) {
            check(parent, symbols);
        }
        int errors = problems.errorCount();
        boolean lostAll =
                !rule.lostWords.isEmpty() && rule.written.when().children().isEmpty();
        if (!rule.lacksParent && !lostAll && (parent == null || parent.isKindKnown)) {
            checkConditions(rule, symbols);
        }
        rule.valid = problems.errorCount() == errors
                && rule.isKindKnown
                && rule.lostWords.isEmpty()
                && (parent == null || parent.valid);
        rule.releaseTrees();
    }

    private void checkConditions(RuleDraft rule, PackSymbols symbols) {
        SizeLimits.ofBranches(
                        rule.withAncestors().stream().map(part -> part.tree).toList())
                .ifPresent(message -> rule.error(rule.tree, message));
        rule.isKindKnown = new RuleAttributes(rule, symbols).read();
        if (rule.isKindKnown
                && new TemporalConditions(rule, symbols, declarations.tree.getTypeDeclarations()).check()) {
            new ConditionRewriter(rule, symbols).rewrite();
            new RuleAttributes(rule, symbols).translateComputed();
        } else {
            rule.hasUnknownVariables = true;
        }
        // Drools would give the commands the global's value.
        for (String name : List.copyOf(rule.variables.keySet())) {
            if (!name.equals("world") && !rule.isQuery() && symbols.global(name) != null) {
                rule.error(rule.tree, "\"" + name + "\" is a global; name the variable $" + name);
                rule.variables.remove(name);
            }
        }
    }

    private void findParent(RuleDraft rule) {
        String name = rule.tree.getParentName();
        RuleDraft parent = drafts.get(name);
        if (parent == null) {
            rule.error(
                    rule.tree, "this pack has no rule \"" + name + "\" to extend" + Names.hint(name, drafts.keySet()));
        } else if (parent.withAncestors().contains(rule)) {
            rule.error(rule.tree, "this rule extends itself, by way of \"" + name + "\"");
        } else {
            rule.parent = parent;
            parent.sharesConditions = true;
        }
        rule.lacksParent = rule.parent == null;
        rule.sharesConditions = true;
    }
}
