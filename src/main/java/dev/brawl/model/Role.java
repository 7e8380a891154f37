package dev.brawl.model;

/** An entity's side in an attempted hit: the recipient is struck by the conferrer. */
public enum Role {
    RECIPIENT,
    CONFERRER
}
