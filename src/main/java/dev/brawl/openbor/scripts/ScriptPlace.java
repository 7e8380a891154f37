package dev.brawl.openbor.scripts;

/** A line of a script file or a model file. */
public record ScriptPlace(String file, int line) {}
