package dev.brawl.drools.pack;

import dev.brawl.base.Names;
import dev.brawl.support.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/** The parts of an .xlsx file, for what its reader neither checks nor reports: sizes, addresses and merged cells. */
final class WorkbookParts implements Closeable {
    private static final int MAX_UNPACKED = 32 << 20;
    private static final String ADDRESS = "[A-Z]{1,3}[1-9]\\d{0,6}";
    private static final Pattern PLACE = Pattern.compile("[1-9]\\d{0,6}|" + ADDRESS + "(:" + ADDRESS + ")?");

    private final ZipFile zip;
    private final List<ZipArchiveEntry> entries;
    private final Map<String, String> targets = new HashMap<>();
    private final Set<ZipArchiveEntry> sheets = new HashSet<>();
    private int strings;

    /**
     * What is known of one sheet.
     *
     * @param textFormulas the addresses of the formulas whose value is a text, which may be empty
     */
    record Layout(List<CellRangeAddress> merged, Set<String> textFormulas) {}

    private interface Visitor {
        void visit(XMLStreamReader element) throws XMLStreamException;
    }

    WorkbookParts(String path, byte[] bytes) throws IOException, XMLStreamException {
        zip = ZipFile.builder().setByteArray(bytes).get();
        entries = Collections.list(zip.getEntries());
        long room = MAX_UNPACKED;
        byte[] buffer = new byte[8192];
        for (ZipArchiveEntry entry : entries) {
            // The size that an entry declares may be false.
            try (InputStream stream = zip.getInputStream(entry)) {
                for (int read = 0; read >= 0 && room >= 0; read = stream.read(buffer)) {
                    room -= read;
                }
            }
            if (room < 0) {
                throw BadInput.in(path, "is larger than the limit of " + (MAX_UNPACKED >> 20) + " MB when unpacked");
            }
        }
        visit(find("workbook.xml.rels"), xml -> targets.put(attribute(xml, "Id"), attribute(xml, "Target")));
        if (has("sharedstrings.xml")) {
            visit(
                    find("sharedstrings.xml"),
                    xml -> strings += xml.getLocalName().equals("si") ? 1 : 0);
        }
    }

    boolean hasStyles() {
        return has("styles.xml");
    }

    Layout layout(String sheetId) throws IOException, XMLStreamException {
        ZipArchiveEntry sheet = find(Names.fold(targets.getOrDefault(sheetId, "")));
        require(sheets.add(sheet), "two sheets share one part");
        Layout layout = new Layout(new ArrayList<>(), new HashSet<>());
        StringBuilder type = new StringBuilder();
        visit(sheet, xml -> {
            switch (xml.getLocalName()) {
                case "row" -> place(xml, "r");
                case "mergeCell" -> layout.merged().add(CellRangeAddress.valueOf(place(xml, "ref")));
                case "c" -> {
                    String address = place(xml, "r");
                    type.replace(0, type.length(), attribute(xml, "t"));
                    if ("str".contentEquals(type)) {
                        layout.textFormulas().add(address);
                    }
                }
                case "v" -> {
                    String index = "s".contentEquals(type) ? xml.getElementText() : "";
                    require(index.isEmpty() || Integer.parseInt(index) < strings, "a text is missing");
                }
                default -> {}
            }
        });
        return layout;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private boolean has(String name) {
        return entries.stream().anyMatch(entry -> isNamed(entry, name));
    }

    private ZipArchiveEntry find(String name) {
        return entries.stream()
                .filter(entry -> isNamed(entry, name))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isNamed(ZipArchiveEntry entry, String name) {
        return ("/" + Names.fold(entry.getName())).endsWith(name.startsWith("/") ? name : "/" + name);
    }

    private void visit(ZipArchiveEntry entry, Visitor visitor) throws IOException, XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (InputStream stream = zip.getInputStream(entry)) {
            for (XMLStreamReader xml = factory.createXMLStreamReader(stream); xml.hasNext(); ) {
                if (xml.next() == XMLStreamReader.START_ELEMENT) {
                    visitor.visit(xml);
                }
            }
        }
    }

    /** The reader makes room for every column before a cell, however far out that claims to be. */
    private static String place(XMLStreamReader xml, String name) throws XMLStreamException {
        String place = attribute(xml, name);
        require(place.isEmpty() || PLACE.matcher(place).matches(), "a cell is outside the sheet");
        return place;
    }

    private static String attribute(XMLStreamReader xml, String name) {
        String value = xml.getAttributeValue(null, name);
        return value == null ? "" : value;
    }

    private static void require(boolean sound, String otherwise) throws XMLStreamException {
        if (!sound) {
            throw new XMLStreamException(otherwise);
        }
    }
}
