package dev.brawl.model;

/** A model's {@code type}. {@code PSHOT} is what type lists in model files call {@code shot}. */
public enum EntityType {
    NONE,
    PLAYER,
    ENEMY,
    NPC,
    ITEM,
    OBSTACLE,
    STEAMER,
    PSHOT,
    PROJECTILE,
    TRAP,
    TEXT,
    ENDLEVEL,
    PANEL
}
