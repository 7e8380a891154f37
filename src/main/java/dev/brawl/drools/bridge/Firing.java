package dev.brawl.drools.bridge;

/** A consequence with its match, ready to run. It must not be kept after that firing. */
public interface Firing {
    void run() throws Exception;
}
