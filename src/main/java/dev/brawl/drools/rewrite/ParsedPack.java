package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.body.MethodDeclaration;
import dev.brawl.base.Names;
import dev.brawl.drools.bridge.compiler.JavaGenerator;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.syntax.Condition;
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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.drools.drl.ast.descr.QueryDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;

/** The syntax trees of one pack, checked and rewritten for Drools' code generator. */
public final class ParsedPack {
    private static final int MAX_TEMPLATES = 1000;

    /** It has generated the declarations. */
    public final JavaGenerator generator;

    /** The rules and queries, by file and position, apart from those that are left out. */
    public final List<RuleDraft> rules;

    private final List<ParsedFile> files;

    private final PackProblems problems;
    private final Declarations declarations;
    private final Map<String, RuleDraft> drafts = new LinkedHashMap<>();
    private final Set<RuleDraft> checked = new HashSet<>();
    private final Set<RuleDraft> valid = new HashSet<>();

    /**
     * Reports the errors of declarations and conditions. It throws a {@link BadInputException} for one after which
     * nothing more can be checked.
     *
     * @param passed the {@link #fingerprints} of rules that are known to be sound, and are left out
     */
    public ParsedPack(
            PackSource pack, String javaPackage, ClassLoader loader, PackProblems problems, Set<String> passed) {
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
        if (!passed.isEmpty()) {
            fingerprints().entrySet().stream()
                    .filter(entry -> passed.contains(entry.getValue()))
                    .forEach(entry -> skipped.add(entry.getKey()));
        }
        checked.addAll(skipped);
        Set<RuleDraft> left = new LinkedHashSet<>(drafts.values());
        skipped.forEach(left::remove);
        rules = List.copyOf(left);
        rules.forEach(rule -> check(rule, symbols));
        rules.stream().filter(valid::contains).forEach(this::checkQueryCalls);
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
            if (!rule.isQuery()
                    && !rule.sharesConditions
                    && rule.tree.getAnnotationNames().isEmpty()) {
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

    /** In the order of the generator's. */
    public List<FunctionDraft> functions() {
        return declarations.functions;
    }

    /** What becomes of the generated code. A {@code T} is made for each shape, and serves all the rules that have it. */
    public interface Output<T> {
        T template(RuleDraft first, MethodDeclaration method);

        void add(RuleDraft rule, RuleShape shape, T template);
    }

    /**
     * Generates each rule and query in turn. A rule with an error in its conditions is cut down to its commands, so that
     * their errors are found too.
     */
    public <T> void generate(Output<T> output) {
        JavaGenerator.exclusively(() -> {
            drafts.values().stream()
                    .filter(rule -> rule.isQuery() && valid.contains(rule))
                    .forEach(this::declare);
            dropCallersOfBrokenQueries();
            Map<String, T> templates = new HashMap<>();
            for (RuleDraft rule : rules) {
                LineMarks marks = new LineMarks(rule.source, problems);
                marks.mark(rule);
                Optional<String> refusal = valid.contains(rule) ? generate(rule, templates, output) : Optional.empty();
                refusal.ifPresent(rule::reportFromDrools);
                if (!rule.isQuery() && (refusal.isPresent() || !valid.contains(rule))) {
                    marks.leaveOnlyCommands(rule);
                    // A second refusal may only follow from the first error.
                    generate(rule, templates, output);
                }
                rule.commands.clear();
            }
        });
    }

    private void declare(RuleDraft query) {
        try {
            generator.declare(query.tree);
        } catch (JavaGenerator.Refusal e) {
            query.reportFromDrools(String.valueOf(e.getMessage()));
            valid.remove(query);
        }
    }

    /** Returns what Drools has against the rule, if anything. */
    private <T> Optional<String> generate(RuleDraft rule, Map<String, T> templates, Output<T> output) {
        RuleShape shape = new RuleShape(rule);
        String key = shape.key().orElse(null);
        T template = templates.get(key);
        if (template == null) {
            try {
                template = output.template(rule, shape.generate(generator));
            } catch (JavaGenerator.Refusal e) {
                return Optional.of(shape.fill(String.valueOf(e.getMessage())));
            }
            if (templates.size() == MAX_TEMPLATES) {
                templates.clear();
            }
            if (key != null) {
                templates.put(key, template);
            }
        }
        output.add(rule, shape, template);
        return Optional.empty();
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
        if (problems.errorCount() == errors
                && rule.isKindKnown
                && rule.lostWords.isEmpty()
                && (parent == null || valid.contains(parent))) {
            valid.add(rule);
        }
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

    /** Drools would report an unknown type where a rule calls a query that has been left out. */
    private void dropCallersOfBrokenQueries() {
        boolean dropped = valid.size() < rules.size();
        while (dropped) {
            dropped = valid.removeIf(rule -> (rule.parent != null && !valid.contains(rule.parent))
                    || rule.written
                            .when()
                            .walk()
                            .map(this::queryOf)
                            .anyMatch(query -> query != null && !valid.contains(query)));
        }
    }

    private @Nullable RuleDraft queryOf(Condition call) {
        RuleDraft named = call.kind() == Condition.Kind.PATTERN ? drafts.get(call.name()) : null;
        return named != null && named.isQuery() ? named : null;
    }

    /** Nothing would make an ordinary rule call a query again when an entity changes. */
    private void checkQueryCalls(RuleDraft rule) {
        if (rule.events.isEmpty() && !rule.isQuery()) {
            rule.written
                    .when()
                    .walk()
                    .filter(call -> readsEntities(call, new HashSet<>()))
                    .forEach(
                            call -> rule.error(
                                    call.descr(),
                                    "the query " + call.name()
                                            + " looks at entities, so this rule needs an event as its first"
                                            + " pattern, such as DamageApplied or TimerFired: nothing else would make it look again"));
        }
    }

    private boolean readsEntities(Condition call, Set<RuleDraft> seen) {
        RuleDraft query = queryOf(call);
        return query != null
                && seen.add(query)
                && (query.readsEntities || query.written.when().walk().anyMatch(inner -> readsEntities(inner, seen)));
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
