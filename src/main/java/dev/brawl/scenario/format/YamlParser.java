package dev.brawl.scenario.format;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Turns the YAML parser's events into {@link YamlNode}s, within limits. */
final class YamlParser {
    private static final int MAX_CHARACTERS = 2_000_000;
    private static final int MAX_NESTING = 32;
    private static final int MAX_VALUES = 500_000;
    private static final Pattern BARE_COMPARISON = Pattern.compile(": +(>|!=)");
    private static final String QUOTE_IT = "a value that starts with > or ! needs quotes, as in \"> 0\"";

    /** An anchor's value, with the number of values that each alias of it stands for. */
    private record Anchored(YamlNode node, int size) {}

    private final ScenarioSource source;
    private final Parser parser;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int values;

    private YamlParser(ScenarioSource source) {
        this.source = source;
        // With a smaller buffer, the reader copies a long line once for every block of it.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(source.text().length() + 1).build();
        this.parser = new ParserImpl(settings, new StreamReader(settings, source.text()));
    }

    static YamlNode parse(ScenarioSource source) {
        if (source.text().length() > MAX_CHARACTERS) {
            throw error(source, 0, "this scenario is longer than the limit of " + MAX_CHARACTERS + " characters");
        }
        try {
            return new YamlParser(source).document();
        } catch (MarkedYamlEngineException e) {
            int row = e.getProblemMark().map(Mark::getLine).orElse(0);
            throw error(source, row, "not valid YAML: " + explain(source, e, row));
        } catch (ReaderException e) {
            String before = source.text().substring(0, source.text().indexOf(e.getCodePoint()) + 1);
            String character = String.format(Locale.ROOT, "U+%04X", e.getCodePoint());
            throw error(source, (int) before.lines().count() - 1, "YAML does not allow the character " + character);
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw error(source, 0, "not valid YAML: " + e.getMessage());
        }
    }

    private static String explain(ScenarioSource source, MarkedYamlEngineException e, int row) {
        String problem = e.getProblem();
        String line = source.text().lines().skip(row).findFirst().orElse("");
        if (problem.contains("TAB")) {
            return "a tab; use spaces";
        }
        // After such a space the parser reads on, and stops only at the next line.
        Stream<String> near = source.text().lines().limit(row + 1L).skip(Math.max(0, row - 1));
        if (near.anyMatch(text -> text.contains(YamlNode.NO_BREAK_SPACE))) {
            return "a no-break space on this line or the one before, as in text from a web page; use plain spaces";
        }
        if (line.startsWith("```")) {
            return "a Markdown fence; delete this line";
        }
        if (BARE_COMPARISON.matcher(line).find()) {
            return QUOTE_IT;
        }
        if (problem.startsWith("mapping values are not allowed")) {
            return "a colon is out of place; check the indentation, and put a text that contains \": \" in quotes";
        }
        int opened = e.getContextMark().map(Mark::getLine).orElse(row);
        return opened == row ? problem : problem + ", " + e.getContext() + " from line " + (source.line() + opened);
    }

    private YamlNode document() {
        parser.next();
        parser.next();
        YamlNode root = node(0, false);
        parser.next();
        if (!parser.checkEvent(Event.ID.StreamEnd)) {
            throw error(source, parser.next().getStartMark().orElseThrow().getLine(), "put --- between scenarios");
        }
        return root;
    }

    private YamlNode node(int depth, boolean shared) {
        NodeEvent event = (NodeEvent) parser.next();
        int row = event.getStartMark().orElseThrow().getLine();
        if (depth > MAX_NESTING) {
            throw error(source, row, "nested deeper than the limit of " + MAX_NESTING + " levels");
        }
        if (event instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw error(source, row, "no anchor &" + alias.getAlias() + " ends before this alias in its scenario");
            }
            count(anchored.size, row);
            return anchored.node;
        }
        int before = values;
        count(1, row);
        YamlNode node = open(event, source.line() + row);
        node.shared = shared || event.getAnchor().isPresent();
        if (event instanceof CollectionStartEvent collection) {
            node.flow = collection.isFlow();
            fill(node, depth);
        }
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(node, values - before)));
        return node;
    }

    private YamlNode open(NodeEvent event, int line) {
        YamlNode.Kind kind = event.getEventId() == Event.ID.MappingStart ? YamlNode.Kind.MAP : YamlNode.Kind.LIST;
        String text = "";
        if (event instanceof ScalarEvent scalar) {
            // Unquoted, "!= 1" is the value 1 with a tag.
            if (scalar.getTag().isPresent()) {
                throw error(source, line - source.line(), QUOTE_IT);
            }
            text = scalar.getValue();
            kind = switch (scalar.getScalarStyle()) {
                case PLAIN -> YamlNode.Kind.PLAIN;
                case LITERAL, FOLDED -> YamlNode.Kind.BLOCK;
                default -> YamlNode.Kind.QUOTED;
            };
        }
        int start = event.getStartMark().orElseThrow().getIndex();
        YamlNode node = new YamlNode(source.file(), kind, text, line, start);
        node.end = event.getEndMark().orElseThrow().getIndex();
        return node;
    }

    private void fill(YamlNode node, int depth) {
        while (!parser.checkEvent(Event.ID.MappingEnd) && !parser.checkEvent(Event.ID.SequenceEnd)) {
            YamlNode last = node(depth + 1, node.shared);
            if (node.kind == YamlNode.Kind.LIST) {
                node.add(last);
            } else {
                YamlNode key = last;
                last = node(depth + 1, node.shared);
                node.put(key, last);
            }
            node.end = Math.max(node.end, last.end);
        }
        int closed = parser.next().getEndMark().orElseThrow().getIndex();
        node.end = node.flow ? closed : node.end;
    }

    private void count(int more, int row) {
        values += more;
        if (values > MAX_VALUES) {
            throw error(source, row, "more than the limit of " + MAX_VALUES + " values, with aliases written out");
        }
    }

    private static BadInputException error(ScenarioSource source, int row, String message) {
        return new BadInputException(Problem.error(source.file().toString(), source.line() + row, message));
    }
}
