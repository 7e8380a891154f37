package dev.brawl.model;

import lombok.RequiredArgsConstructor;

/** The kinds of animation that come in one variant for each attack type. */
@RequiredArgsConstructor
public enum Reaction {
    PAIN("pain", "bpain", "spain"),
    FALL("fall", "burn", "shock"),
    DEATH("death", "bdie", "sdie"),
    RISE("rise", "riseb", "rises"),
    RISE_ATTACK("riseattack", "riseattackb", "riseattacks"),
    BLOCK_PAIN("blockpain", "blockpainb", "blockpains");

    final String normal;
    final String burn;
    final String shock;
}
