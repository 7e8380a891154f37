package dev.brawl.report;

import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.run.Outcome;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.support.TextFiles;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import lombok.RequiredArgsConstructor;

/** Writes the JUnit XML that CI servers read: a test suite for each file, and a test case for each scenario. */
@RequiredArgsConstructor
public final class JUnitXmlReporter implements Reporter {
    /** XML 1.0 cannot hold these, even escaped. */
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private record Case(String title, Outcome outcome, Duration time, String message, String details) {}

    private final Path file;
    private final Map<Path, List<Case>> suites = new LinkedHashMap<>();

    @Override
    public void report(ScenarioResult result) {
        String details = result.isPassed() ? "" : String.join("\n", FailureText.details(result, Style.PLAIN));
        String message = FailureText.summary(result);
        suites.computeIfAbsent(result.getFile(), key -> new ArrayList<>())
                .add(new Case(result.getTitle(), result.getOutcome(), result.getTime(), message, details));
    }

    @Override
    public void finish(Tally tally) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            open(xml, 0, "testsuites", "brawl");
            totals(xml, suites.values().stream().flatMap(List::stream).toList());
            for (Map.Entry<Path, List<Case>> suite : suites.entrySet()) {
                write(xml, suite.getKey().toString(), suite.getValue());
            }
            close(xml, 0);
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("cannot write XML", e);
        }
        TextFiles.replace(file, text + "\n");
    }

    private static void write(XMLStreamWriter xml, String name, List<Case> cases) throws XMLStreamException {
        open(xml, 1, "testsuite", name);
        totals(xml, cases);
        xml.writeAttribute("skipped", "0");
        for (Case each : cases) {
            open(xml, 2, "testcase", each.title);
            xml.writeAttribute("classname", clean(name));
            xml.writeAttribute("time", seconds(each.time));
            if (each.outcome != Outcome.PASSED) {
                xml.writeStartElement(each.outcome == Outcome.FAILED ? "failure" : "error");
                xml.writeAttribute("message", clean(each.message));
                xml.writeAttribute("type", Values.show(each.outcome));
                xml.writeCharacters(clean(each.details));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        close(xml, 1);
    }

    private static void totals(XMLStreamWriter xml, List<Case> cases) throws XMLStreamException {
        long passed =
                cases.stream().filter(each -> each.outcome == Outcome.PASSED).count();
        long failed =
                cases.stream().filter(each -> each.outcome == Outcome.FAILED).count();
        xml.writeAttribute("tests", String.valueOf(cases.size()));
        xml.writeAttribute("failures", String.valueOf(failed));
        xml.writeAttribute("errors", String.valueOf(cases.size() - passed - failed));
        xml.writeAttribute("time", seconds(cases.stream().map(Case::time).reduce(Duration.ZERO, Duration::plus)));
    }

    private static void open(XMLStreamWriter xml, int depth, String element, String name) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
        xml.writeAttribute("name", clean(name));
    }

    private static void close(XMLStreamWriter xml, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }

    private static String clean(String text) {
        return NOT_XML.matcher(text).replaceAll("\uFFFD");
    }
}
