package dev.brawl.engine.replay;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.reflect.TypeToken;
import dev.brawl.base.AnimationNames;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Problem;
import dev.brawl.model.ScriptFolder;
import dev.brawl.model.ScriptText;
import dev.brawl.support.BadInput;
import dev.brawl.world.WorldSettings;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Models as JSON, for a scenario whose models have no files, as when a game has built them in Java. */
public final class ModelJson {
    /** How the name of such a file ends. */
    public static final String SUFFIX = ".json";

    private static final int MOST_BYTES = 256 << 20;

    /** The fields that say where a model was read from. */
    private static final Set<String> PLACES = Set.of("origin", "file", "line", "prefix", "refusals");

    /** Hashing a large module takes most of a second, and a game makes many worlds of it. */
    private static final Map<Models, String> HASHES = Collections.synchronizedMap(new WeakHashMap<>());

    /** Each script names its folder, which holds the script. So a folder is written once, and given by its index. */
    private final List<ScriptFolder> folders = new ArrayList<>();

    private final Gson gson;

    private record Folder(String prefix, Map<String, ScriptText> files, Map<String, String> refusals) {}

    private ModelJson(Set<String> leftOut) {
        gson = PlainJson.builder()
                .registerTypeAdapter(ScriptFolder.class, (JsonSerializer<ScriptFolder>) (folder, type, context) -> {
                    if (!folders.contains(folder)) {
                        folders.add(folder);
                    }
                    return new JsonPrimitive(folders.indexOf(folder));
                })
                .registerTypeAdapter(ScriptFolder.class, (JsonDeserializer<ScriptFolder>)
                        (json, type, context) -> folders.get(json.getAsInt()))
                .setExclusionStrategies(new ExclusionStrategy() {
                    @Override
                    public boolean shouldSkipField(FieldAttributes field) {
                        return field.getName().equals("bySpelling") || leftOut.contains(field.getName());
                    }

                    @Override
                    public boolean shouldSkipClass(Class<?> type) {
                        return false;
                    }
                })
                .create();
    }

    static String write(Models models) {
        ModelJson json = new ModelJson(Set.of());
        JsonObject all = new JsonObject();
        all.add("settings", json.gson.toJsonTree(models.getSettings()));
        all.add("models", json.gson.toJsonTree(List.copyOf(models.all())));
        all.add("folders", json.folders());
        return all + "\n";
    }

    /** A hash of all that decides how these models behave. */
    static String hashOf(Models models) {
        String known = HASHES.get(models);
        if (known != null) {
            return known;
        }
        ModelJson json = new ModelJson(PLACES);
        MessageDigest sha = DigestUtils.getSha256Digest();
        Consumer<Object> add =
                value -> sha.update(canonical(json.gson.toJsonTree(value)).getBytes(StandardCharsets.UTF_8));
        add.accept(List.of(models.getSettings(), models.runsScripts()));
        new TreeSet<>(models.names()).forEach(name -> add.accept(models.get(name)));
        add.accept(json.folders());
        String hash = HexFormat.of().formatHex(sha.digest());
        HASHES.put(models, hash);
        return hash;
    }

    /**
     * Reads what a recording has written.
     *
     * @throws BadInputException if the file cannot be read, or holds something else
     */
    public static Models read(Path file) {
        try (Reader text = Files.newBufferedReader(file)) {
            if (Files.size(file) > MOST_BYTES) {
                throw BadInput.in(file, "is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
            }
            return new ModelJson(Set.of()).read(JsonParser.parseReader(text).getAsJsonObject());
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | IllegalAccessException | RuntimeException e) {
            throw new BadInputException(
                    Problem.error(file.toString(), 0, "does not hold the models of a recording"), e);
        }
    }

    private Models read(JsonObject all) throws IllegalAccessException {
        List<Folder> contents = new ArrayList<>();
        for (JsonElement folder : all.getAsJsonArray("folders")) {
            Folder empty = new Folder(
                    folder.getAsJsonObject().get("prefix").getAsString(), new LinkedHashMap<>(), new HashMap<>());
            contents.add(empty);
            folders.add(new ScriptFolder(empty.prefix, empty.files, empty.refusals));
        }
        for (int i = 0; i < contents.size(); i++) {
            Folder read = gson.fromJson(all.getAsJsonArray("folders").get(i), Folder.class);
            contents.get(i).files.putAll(read.files);
            contents.get(i).refusals.putAll(read.refusals);
        }
        List<Model> models = gson.fromJson(all.get("models"), new TypeToken<List<Model>>() {});
        for (Model model : models) {
            FieldUtils.writeField(model, "bySpelling", AnimationNames.withSynonyms(model.getAnimations()), true);
        }
        return Models.of(models)
                .withSettings(Objects.requireNonNull(gson.fromJson(all.get("settings"), ModuleSettings.class)));
    }

    private JsonArray folders() {
        JsonArray all = new JsonArray();
        // Writing one folder's scripts may add another to the list.
        while (all.size() < folders.size()) {
            ScriptFolder folder = folders.get(all.size());
            all.add(gson.toJsonTree(new Folder(folder.getPrefix(), folder.getFiles(), folder.getRefusals())));
        }
        return all;
    }

    /** A text for the value that is the same on every machine. */
    private static String canonical(JsonElement json) {
        StringBuilder text = new StringBuilder();
        append(json, text);
        return text.toString();
    }

    private static void append(JsonElement json, StringBuilder text) {
        if (json instanceof JsonArray array) {
            text.append('[');
            array.forEach(item -> append(item, text));
        } else if (json instanceof JsonObject object) {
            text.append('{');
            new TreeMap<>(object.asMap())
                    .forEach((name, value) -> append(value, text.append(name).append(':')));
        } else if (json instanceof JsonPrimitive value && value.isNumber()) {
            // JDKs spell some decimals with different digits.
            text.append(Long.reverse(Double.doubleToLongBits(value.getAsDouble())));
        } else if (json instanceof JsonPrimitive value) {
            String word = value.getAsString().replace("\r\n", "\n");
            text.append(word.length()).append('"').append(word);
        }
        text.append(';');
    }

    /** A hash of the settings. */
    static String hashOf(WorldSettings settings) {
        return DigestUtils.sha256Hex(settings.getSeed() + " "
                + canonical(PlainJson.builder().create().toJsonTree(settings)));
    }
}
