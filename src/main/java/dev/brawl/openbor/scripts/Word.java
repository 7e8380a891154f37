package dev.brawl.openbor.scripts;

/** One token or comment that the preprocessor gave, at the line that wrote it or used its macro. */
record Word(String text, ScriptPlace place) {
    boolean isComment() {
        return text.startsWith("//") || text.startsWith("/*");
    }

    boolean is(String other) {
        return text.equals(other);
    }
}
