package dev.brawl.drools.script;

import dev.brawl.openbor.scripts.ScriptPlace;

/** A line of DRL, and the line of the script that it comes from. */
record DrlLine(String text, ScriptPlace place) {}
