package dev.brawl.base;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The animation names of model files. Some have two spellings, such as pain and pain1. */
public final class AnimationNames {
    /** The kinds of which a model may have any number. The codes that scripts store follow from this order. */
    public static final List<String> NUMBERED = List.of(StringUtils.split("""
            idle walk up down backwalk attack follow freespecial pain backpain fall backfall death
            backdeath rise backrise riseattack backriseattack blockpain backblockpain
            """));

    private static final Set<String> GRAB_ATTACKS = Names.words("""
          grabattack grabattack2 grabforward grabforward2 grabbackward grabbackward2 grabup grabup2
          grabdown grabdown2
          """);

    private static final Set<String> OTHERS = Names.words("""
          attackbackward attackboth attackdown attackforward attackup backbdie backblockpainb
          backblockpains backbpain backburn backedge backgrab backriseattackb backriseattacks
          backriseb backrises backrun backsdie backshock backspain bdie block blockpainb blockpains
          blockrelease blockstart bpain burn cant charge chargeattack chipdeath dodge duck duckattack
          ducking duckrise edge faint falllose forwardjump get grab grabbackwalk grabbed grabbedbackwalk
          grabbedturn grabbedwalk grabbedwalkdown grabbedwalkup grabturn grabwalk grabwalkdown
          grabwalkup guardbreak hitobstacle hitplatform hitwall jump jumpattack jumpattack2
          jumpattack3 jumpcant jumpdelay jumpforward jumpland jumpspecial land lose respawn
          riseattackb riseattacks riseb rises run runattack runjump runjumpattack runslide sdie select
          selectin selectout shock sleep slide spain spawn special special2 throw throwattack turn
          upper vault vault2 victory waiting walkoff
          """);

    private static final Set<String> FALLS = Names.words("fall falllose backfall burn backburn shock backshock");

    /** From each other spelling to the one that models and events use. */
    private static final Map<String, String> SYNONYMS = synonyms();

    private AnimationNames() {}

    /** The lower-case spelling that models and events use for this name. */
    public static String canonical(String name) {
        String folded = Names.fold(name);
        return SYNONYMS.getOrDefault(folded, folded);
    }

    /** Whether a model file can declare an animation of this name. */
    public static boolean isKnown(String name) {
        String canonical = canonical(name);
        String stem = stem(canonical);
        return OTHERS.contains(canonical)
                || GRAB_ATTACKS.contains(canonical)
                || (NUMBERED.contains(stem) && !canonical.startsWith("0", stem.length()));
    }

    /** The names that a model file can declare, without their numbered forms. */
    public static List<String> all() {
        return Stream.of(NUMBERED, GRAB_ATTACKS, OTHERS)
                .flatMap(Collection::stream)
                .toList();
    }

    /** The end of a message about an unknown name, as {@link Names#hint} gives it. */
    public static String hint(String name) {
        String number = name.substring(stem(name).length()).replaceFirst("^0+", "");
        List<String> candidates = new ArrayList<>(OTHERS);
        candidates.addAll(GRAB_ATTACKS);
        NUMBERED.forEach(stem -> candidates.add(stem + number));
        return Names.nearest(name, candidates, name.length())
                .map(nearest -> "; the nearest is \"" + nearest + "\"")
                .orElse("");
    }

    /** The same animations, also under their other spellings. */
    public static <T> Map<String, T> withSynonyms(Map<String, T> animations) {
        Map<String, T> all = new HashMap<>(animations);
        SYNONYMS.forEach((synonym, canonical) -> all.computeIfAbsent(synonym, key -> animations.get(canonical)));
        return all;
    }

    public static boolean isFall(String name) {
        return FALLS.contains(stem(name));
    }

    public static boolean isGrabAttack(String name) {
        return GRAB_ATTACKS.contains(name);
    }

    public static @Nullable String defaultSync(String name) {
        return switch (stem(name)) {
            case "walk", "up", "down", "backwalk" -> "walk";
            case "grabwalk", "grabwalkup", "grabwalkdown", "grabbackwalk" -> "grabwalk";
            case "grabbedwalk", "grabbedwalkup", "grabbedwalkdown", "grabbedbackwalk" -> "grabbedwalk";
            default -> null;
        };
    }

    /** The name without the number at its end. */
    public static String stem(String name) {
        int end = name.length();
        while (end > 0 && name.charAt(end - 1) >= '0' && name.charAt(end - 1) <= '9') {
            end--;
        }
        return name.substring(0, end);
    }

    private static Map<String, String> synonyms() {
        Map<String, String> synonyms = new HashMap<>();
        for (String stem : NUMBERED) {
            if (stem.equals("attack") || stem.equals("follow")) {
                synonyms.put(stem, stem + "1");
            } else {
                synonyms.put(stem + "1", stem);
            }
        }
        synonyms.put("special1", "special");
        synonyms.put("special3", "jumpspecial");
        return Map.copyOf(synonyms);
    }
}
