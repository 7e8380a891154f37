package dev.brawl.drools.compile;

import dev.brawl.base.Names;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.pack.RuleFile;
import dev.brawl.drools.sentence.Language;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Compiles one pack, on its own. A rule with an error is left out of the later steps, so that they can still find the
 * errors of the others.
 */
public final class PackCompiler {
    private final PackSource pack;
    private final String javaPackage;
    private final ClassLoader loader;
    private final Problems problems;
    private final Set<String> nativeNames = new LinkedHashSet<>();
    private final Map<String, RuleDraft> drafts = new LinkedHashMap<>();
    private final Set<RuleDraft> seen = new LinkedHashSet<>();
    private final Set<RuleDraft> sound = new LinkedHashSet<>();

    /** A compiler for a pack whose classes go into this package, and can use those of this loader. */
    public PackCompiler(PackSource pack, String javaPackage, ClassLoader loader) {
        this.pack = pack;
        this.javaPackage = javaPackage;
        this.loader = loader;
        this.problems = new Problems(pack);
    }

    /** Has an unknown name in a {@code @Replaces} reported along with any other errors, and not after them. */
    public PackCompiler replacing(CompiledPack natives) {
        natives.rules().forEach(rule -> nativeNames.add(rule.name()));
        return this;
    }

    /** Returns the pack under this key and product, or throws a {@link BadInputException} with all its problems. */
    public CompiledPack compile(String key, String product) {
        try {
            return run(key, product);
        } catch (StackOverflowError e) {
            String message = "an expression in this pack is too long to compile; split it up";
            throw new BadInputException(Problem.error(pack.folder() + firstFile(), 0, message), e);
        } catch (OutOfMemoryError e) {
            String message = "there is too little memory to compile this pack; split it into several, or raise -Xmx";
            throw new BadInputException(Problem.error(pack.folder() + firstFile(), 0, message), e);
        }
    }

    private CompiledPack run(String key, String product) {
        List<ParsedFile> files = parse();
        int syntaxErrors = problems.errorCount();
        Declarations declarations = new Declarations(files, javaPackage, loader, problems);
        if (problems.errorCount() > syntaxErrors) {
            problems.throwIfAnyError();
        }
        files.forEach(this::gatherRules);
        Vocabulary vocabulary = vocabulary(declarations);
        drafts.values().forEach(rule -> check(rule, vocabulary));
        List<RuleDraft> rules = new ArrayList<>(drafts.values());
        rules.retainAll(sound);
        if (drafts.isEmpty() && problems.errorCount() == 0) {
            problems.add(Problem.error(firstFile(), 0, "this pack is empty: it has no rule"));
            problems.throwIfAnyError();
        }
        PackClasses classes = generateJava(declarations, rules);
        JavaCompilation java = classes.compile(declarations, loader, problems, firstFile());
        if (problems.errorCount() > 0 && !nativeNames.isEmpty()) {
            drafts.values().forEach(this::checkReplaced);
        }
        problems.throwIfAnyError();
        return new CompiledPack(
                pack.name(),
                pack.folder(),
                javaPackage,
                key,
                product,
                classes.modelClass,
                rules.stream().map(RuleDraft::finish).toList(),
                problems.sorted(),
                java.classesRead,
                java.classes);
    }

    /** A sound pack is checked when a book is built, as that may have other native rules. */
    private void checkReplaced(RuleDraft rule) {
        if (!rule.replaces.isEmpty() && rule.enabled && !nativeNames.contains(rule.replaces)) {
            problems.error(
                    rule.source, rule.tree, "@Replaces: " + CompiledRule.unknownNative(rule.replaces, nativeNames));
        }
    }

    private PackClasses generateJava(Declarations declarations, List<RuleDraft> rules) {
        Generator generator = generate(declarations, rules);
        if (!generator.errors.isEmpty()) {
            generator = generateWithoutCulprits(declarations, rules, generator);
        }
        return new PackClasses(generator.model(), declarations, rules);
    }

    private List<ParsedFile> parse() {
        List<ParsedFile> files = new ArrayList<>();
        Language language = new Language(pack.dslFiles(), problems::add);
        List<DrlSource> sources = new ArrayList<>();
        Sizes sizes = new Sizes();
        for (RuleFile file : pack.ruleFiles()) {
            try {
                DrlSource source = DrlSource.of(file, language, problems);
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
            tree.setNamespace(javaPackage);
            RuleDraft first = drafts.putIfAbsent(tree.getName(), new RuleDraft(file.source(), tree));
            if (first != null) {
                String message = "this pack has a rule named \"" + tree.getName() + "\" already, at " + first.file()
                        + ":" + first.line();
                problems.error(file.source(), tree, message);
            }
        }
    }

    private Vocabulary vocabulary(Declarations declarations) {
        Generator generator = generate(declarations, List.of());
        for (String error : generator.errors) {
            problems.add(declarations.errorAbout(error, firstFile()));
        }
        if (!generator.errors.isEmpty()) {
            problems.throwIfAnyError();
        }
        List<String> queries = drafts.values().stream()
                .filter(rule -> rule.tree.isQuery())
                .map(rule -> rule.tree.getName())
                .toList();
        return new Vocabulary(declarations.tree, generator.types(), queries);
    }

    private void check(RuleDraft rule, Vocabulary vocabulary) {
        if (!seen.add(rule) || !checkParent(rule, vocabulary)) {
            return;
        }
        int errors = problems.errorCount();
        Sizes.ofBranches(rule).ifPresent(message -> problems.error(rule.source, rule.tree, message));
        if (new RuleHeading(rule, vocabulary, problems).read()) {
            new ConditionRewriter(rule, vocabulary, problems).rewrite();
        }
        new LineMarks(rule.source, problems).mark(rule);
        if (problems.errorCount() == errors) {
            sound.add(rule);
        }
    }

    private boolean checkParent(RuleDraft rule, Vocabulary vocabulary) {
        if (!rule.tree.hasParent()) {
            return true;
        }
        String name = rule.tree.getParentName();
        RuleDraft parent = drafts.get(name);
        if (parent == null) {
            String message = "this pack has no rule \"" + name + "\" to extend" + Names.hint(name, drafts.keySet());
            problems.error(rule.source, rule.tree, message);
            return false;
        }
        check(parent, vocabulary);
        if (!sound.contains(parent) && problems.errorCount() == 0) {
            problems.error(rule.source, rule.tree, "this rule extends itself, by way of \"" + name + "\"");
        }
        rule.parent = parent;
        return sound.contains(parent);
    }

    /** Drools names neither line nor rule in most of its errors, and stops at the first, so halving finds them. */
    private Generator generateWithoutCulprits(Declarations declarations, List<RuleDraft> rules, Generator failed) {
        List<RuleDraft> queries =
                rules.stream().filter(rule -> rule.tree.isQuery()).toList();
        List<RuleDraft> others =
                rules.stream().filter(rule -> !rule.tree.isQuery()).toList();
        if (!queries.isEmpty() && !generate(declarations, queries).errors.isEmpty()) {
            findCulprits(declarations, List.of(), queries);
        } else {
            rules.removeAll(findCulprits(declarations, queries, others));
        }
        if (problems.errorCount() == 0) {
            problems.add(Problem.error(firstFile(), 0, failed.errors.get(0)));
        }
        Generator rest = generate(declarations, rules);
        if (!rest.errors.isEmpty()) {
            problems.throwIfAnyError();
        }
        return rest;
    }

    private List<RuleDraft> findCulprits(Declarations declarations, List<RuleDraft> queries, List<RuleDraft> suspects) {
        Set<RuleDraft> trial = new LinkedHashSet<>(queries);
        for (RuleDraft suspect : suspects) {
            for (RuleDraft rule = suspect; rule != null; rule = rule.parent) {
                trial.add(rule);
            }
        }
        List<String> errors = suspects.isEmpty() ? List.of() : generate(declarations, List.copyOf(trial)).errors;
        if (errors.isEmpty()) {
            return List.of();
        } else if (suspects.size() == 1) {
            RuleDraft culprit = suspects.get(0);
            String message = errors.get(0).strip().lines().findFirst().orElse("");
            problems.add(Problem.error(culprit.file(), culprit.lineQuotedIn(message), message));
            return suspects;
        }
        int half = suspects.size() / 2;
        List<RuleDraft> culprits = new ArrayList<>(findCulprits(declarations, queries, suspects.subList(0, half)));
        culprits.addAll(findCulprits(declarations, queries, suspects.subList(half, suspects.size())));
        return culprits;
    }

    private Generator generate(Declarations declarations, List<RuleDraft> rules) {
        return new Generator(
                declarations.tree,
                rules.stream().map(rule -> rule.tree).toList(),
                declarations.withoutNamesakes(loader));
    }

    private String firstFile() {
        return pack.files().isEmpty() ? "" : pack.files().get(0).name();
    }
}
