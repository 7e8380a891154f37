package dev.brawl.example;

import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Box;
import dev.brawl.model.EntityType;
import dev.brawl.model.Frame;
import dev.brawl.model.Model;
import dev.brawl.model.ModelBuilder;
import dev.brawl.model.Models;
import dev.brawl.model.Platform;
import dev.brawl.model.Projectile;
import dev.brawl.model.Range;
import dev.brawl.model.Subtype;
import dev.brawl.model.Xyz;

/** The models, built in code. Durations are in ticks of 5 ms. */
final class Cast {
    private Cast() {}

    static Models models() {
        Box heroBody = body(20, 50);
        Box kick = Box.of(5, -10, 35, 30);
        return Models.of(
                fighter("hero", EntityType.PLAYER, heroBody, 10, Attack.of(10).pause(10))
                        .health(100)
                        .speed(1.2f)
                        .animation(Animation.of("jump", Frame.of(20).body(heroBody)))
                        .animation(Animation.of(
                                "jumpattack",
                                Frame.of(120)
                                        .body(heroBody)
                                        .attack(kick, Attack.of(15).drop(1))))
                        .animation(Animation.builder("freespecial")
                                .frame(Frame.of(20).body(heroBody))
                                .frame(Frame.of(40).body(heroBody))
                                .projectile(Projectile.DEFAULT
                                        .withBomb("bomb")
                                        .withTossFrame(1)
                                        .withOffsetY(40))
                                .build())
                        .build(),
                fighter("dog", EntityType.NPC, body(26, 18), 30, Attack.of(3))
                        .subtype(Subtype.FOLLOW)
                        .health(30)
                        .speed(1)
                        .following(following -> following
                                .withOffset(Xyz.of(-35, 0, 8))
                                .withRange(following.getRange().withX(Range.around(20))))
                        .build(),
                fighter("thug", EntityType.ENEMY, body(20, 48), 70, Attack.of(6))
                        .health(30)
                        .speed(0.5f)
                        .build(),
                fighter(
                                "boss",
                                EntityType.ENEMY,
                                body(34, 70),
                                60,
                                Attack.of(15).drop(1))
                        .health(150)
                        .speed(0.6f)
                        .build(),
                bomb(),
                crate());
    }

    private static ModelBuilder fighter(String name, EntityType type, Box body, int windUp, Attack blow) {
        Frame standing = Frame.of(30).body(body);
        Frame striking = standing.withDuration(20).attack(Box.of(0, body.getTop() / 2, body.getRight() + 25, 8), blow);
        Frame lying = Frame.of(30).body(body(body.getTop(), 14));
        return Model.builder()
                .name(name)
                .type(type)
                .animation(Animation.looping("idle", standing))
                .animation(Animation.looping("walk", standing, standing))
                .animation(Animation.of("attack1", standing.withDuration(windUp), striking, standing))
                .animation(Animation.of("pain", standing.withDuration(50)))
                .animation(Animation.of("fall", lying))
                .animation(Animation.of("rise", standing));
    }

    private static Model bomb() {
        Box blast = Box.of(-50, 0, 100, 40).withDepth(30, 30);
        return Model.builder()
                .name("bomb")
                .health(1)
                .speed(1.3f)
                .jumpHeight(2.5f)
                .removeOnHit(false)
                .animation(Animation.looping("idle", Frame.of(20).body(body(8, 8))))
                .animation(Animation.of(
                        "attack1",
                        Frame.of(40)
                                .attack(
                                        blast,
                                        Attack.of(25).type(AttackType.BURN).drop(1))))
                .build();
    }

    /** Its platform stops and bears others until it breaks. */
    private static Model crate() {
        Frame broken = Frame.of(30).body(Box.of(-14, 0, 28, 30).withDepth(8, 8));
        return Model.builder()
                .name("crate")
                .type(EntityType.OBSTACLE)
                .health(20)
                .animation(Animation.looping("idle", broken.withPlatform(new Platform(-18, -8, 36, 16, 30))))
                .animation(Animation.of("fall", broken))
                .build();
    }

    private static Box body(int width, int height) {
        return Box.of(-width / 2, 0, width, height).withDepth(4, 4);
    }
}
