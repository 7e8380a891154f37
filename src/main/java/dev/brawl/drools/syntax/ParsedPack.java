package dev.brawl.drools.syntax;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.JavaGenerator;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.sentence.SentenceDictionary;
import dev.brawl.drools.table.PropertyTypes;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.QueryDescr;
import org.drools.drl.ast.descr.RuleDescr;

/** The syntax trees of one pack, checked and rewritten for Drools' code generator. */
public final class ParsedPack {
    private final ClassLoader loader;
    private final PackProblems problems;
    private final Declarations declarations;
    private final Map<String, RuleDraft> drafts = new LinkedHashMap<>();
    private final Set<RuleDraft> checked = new HashSet<>();
    private final Set<RuleDraft> valid = new HashSet<>();

    /** Reports the errors of single rules, and throws a {@link BadInputException} for one that affects them all. */
    public ParsedPack(PackSource pack, String javaPackage, ClassLoader loader, PackProblems problems) {
        this.loader = loader;
        this.problems = problems;
        List<ParsedFile> files = parse(pack);
        int syntaxErrors = problems.errorCount();
        declarations = new Declarations(files, javaPackage, loader, problems);
        if (problems.errorCount() > syntaxErrors) {
            problems.throwIfAnyError();
        }
        files.forEach(this::gatherRules);
        PackSymbols symbols = symbols();
        declarations.checkEvents(symbols, drafts.values());
        drafts.values().forEach(rule -> check(rule, symbols));
        validRules().forEach(this::checkQueryCalls);
        Set<String> functions = new HashSet<>();
        validRules()
                .forEach(rule -> rule.functions.stream()
                        .filter(function -> functions.add(function.getName()))
                        .forEach(function -> declarations.addFunction(function, rule.source)));
        if (drafts.isEmpty() && problems.errorCount() == 0) {
            problems.add(problems.inWholePack("this pack is empty: it has no rule"));
            problems.throwIfAnyError();
        }
    }

    /** The package of its classes. */
    public String javaPackage() {
        return declarations.tree.getNamespace();
    }

    /** The rules and queries in which no error was found, by file and position. */
    public List<RuleDraft> validRules() {
        return drafts.values().stream().filter(valid::contains).toList();
    }

    /** The rules that are not among these, each cut down to its commands. They are for finding errors only. */
    public List<RuleDraft> commandsOfOthers(List<RuleDraft> compiled) {
        Set<RuleDraft> done = new HashSet<>(compiled);
        return drafts.values().stream()
                .filter(rule -> !done.contains(rule) && new LineMarks(rule.source, problems).leaveOnlyCommands(rule))
                .toList();
    }

    /** The functions as they were written. */
    public List<RuleTree> functions() {
        return declarations.functions;
    }

    /** Gives the file and line of each function, in order. */
    public void forEachFunction(BiConsumer<String, Integer> place) {
        for (FunctionDescr function : declarations.tree.getFunctions()) {
            DrlSource source = declarations.sourceOf(function);
            place.accept(source.file().name(), source.line(function.getLine()));
        }
    }

    /** Runs Drools' code generator on the declarations and these rules. */
    public JavaGenerator generate(List<RuleDraft> rules) {
        List<RuleDescr> trees = rules.stream().map(rule -> rule.tree).toList();
        return new JavaGenerator(declarations.tree, trees, declarations.withoutNamesakes(loader));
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

    private List<ParsedFile> parse(PackSource pack) {
        List<ParsedFile> files = new ArrayList<>();
        SentenceDictionary language = new SentenceDictionary(pack.dslFiles(), problems::add);
        PropertyTypes types = DrlSource.typesOf(pack, language, loader);
        pack.warnings().forEach(problems::add);
        List<DrlSource> sources = new ArrayList<>();
        SizeLimits sizes = new SizeLimits();
        for (RuleFile file : pack.ruleFiles()) {
            try {
                DrlSource source = DrlSource.of(file, language, types, problems);
                sizes.add(source);
                sources.add(source);
            } catch (BadInputException e) {
                e.getProblems().forEach(problems::add);
            }
            if (sizes.isFull()) {
                problems.throwIfAnyError();
            }
        }
        sources.forEach(source -> ParsedFile.parse(source, problems).ifPresent(files::add));
        if (files.size() < pack.ruleFiles().size()) {
            // The other files may use what a broken one declares.
            problems.throwIfAnyError();
        }
        return files;
    }

    private void gatherRules(ParsedFile file) {
        for (RuleDescr tree : file.tree().getRules()) {
            tree.setNamespace(javaPackage());
            RuleDraft first = drafts.putIfAbsent(tree.getName(), new RuleDraft(file.source(), tree, problems));
            if (first != null) {
                String message = "this pack has a rule named \"" + tree.getName() + "\" already, at " + first.file()
                        + ":" + first.line();
                problems.error(file.source(), tree, message);
            }
        }
    }

    private PackSymbols symbols() {
        JavaGenerator generator = generate(List.of());
        generator.errors.forEach(error -> problems.add(errorInDeclarations(error)));
        if (!generator.errors.isEmpty()) {
            problems.throwIfAnyError();
        }
        List<QueryDescr> queries = drafts.values().stream()
                .filter(RuleDraft::isQuery)
                .map(query -> (QueryDescr) query.tree)
                .toList();
        return new PackSymbols(declarations.tree, generator.types(), queries);
    }

    private void check(RuleDraft rule, PackSymbols symbols) {
        if (!checked.add(rule) || !checkParent(rule, symbols)) {
            return;
        }
        int errors = problems.errorCount();
        SizeLimits.ofBranches(rule).ifPresent(message -> rule.error(rule.tree, message));
        if (new RuleAttributes(rule, symbols).read()
                && new TemporalConditions(rule, symbols, declarations.tree.getTypeDeclarations()).check()) {
            new ConditionRewriter(rule, symbols).rewrite();
        }
        if (problems.errorCount() == errors) {
            valid.add(rule);
        }
        new LineMarks(rule.source, problems).mark(rule);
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
        RuleDraft query = call.kind() == Condition.Kind.PATTERN ? drafts.get(call.name()) : null;
        return query != null
                && query.isQuery()
                && seen.add(query)
                && (query.readsEntities || query.written.when().walk().anyMatch(inner -> readsEntities(inner, seen)));
    }

    private boolean checkParent(RuleDraft rule, PackSymbols symbols) {
        if (!rule.tree.hasParent()) {
            return true;
        }
        String name = rule.tree.getParentName();
        RuleDraft parent = drafts.get(name);
        if (parent == null) {
            String message = "this pack has no rule \"" + name + "\" to extend" + Names.hint(name, drafts.keySet());
            rule.error(rule.tree, message);
            return false;
        }
        check(parent, symbols);
        if (!valid.contains(parent) && problems.errorCount() == 0) {
            rule.error(rule.tree, "this rule extends itself, by way of \"" + name + "\"");
        }
        rule.parent = parent;
        return valid.contains(parent);
    }
}
