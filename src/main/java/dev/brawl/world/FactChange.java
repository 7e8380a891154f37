package dev.brawl.world;

/** What has happened to a fact. */
public enum FactChange {
    INSERTED,
    MODIFIED,
    DELETED
}
