package dev.brawl.model;

import java.util.List;
import lombok.Value;

/** A {@code @cmd name arguments} line. Its frame raises it as a {@code FrameCommand} event. */
@Value(staticConstructor = "of")
public class CommandCall {
    /** In its own letter case. */
    String name;

    /** As written, with any quotes. */
    List<String> arguments;

    /** Where it was declared; empty and 0 for one built in code. */
    String file;

    int line;
}
