package dev.brawl.model;

/**
 * A file of OpenBOR script, or a script inside a model file.
 *
 * @param folder where its includes are
 * @param line the line of the file on which the text starts
 */
public record ScriptText(ScriptFolder folder, String file, int line, String text) {}
