# Defects of OpenBOR build 7822 in hits, damage and death, and what happens here instead.
scenario: An offense factor keeps its fraction
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [offense normal 1.5]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      entities:
        thug: {health: 85}
---
scenario: Each event of a hit carries the attack's tag
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        attack.tag 7
        attack 20 0 40 60 100
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - wait: 2
  - expect:
      includes:
        - {event: HitAttempted, self: thug, tag: 7}
        - {event: HitAttempted, self: hero, tag: 7}
        - {event: DamageApplied, self: thug, tag: 7}
        - {event: HealthAtZero, self: thug, tag: 7}
        - {event: FallStarted, self: thug, tag: 7}
        - {event: HitLanded, self: hero, tag: 7}
---
scenario: Values that a defense line leaves out keep their defaults
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [defense normal 0.5 0]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10, drop: 1}
  - expect:
      entities:
        thug: {health: 95, down: true}
---
scenario: With ignoreattackid one swing hits again and again
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        ignoreattackid 1
        delay 50
        attack 20 0 40 60 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - wait: 1s
  - expect:
      entities:
        thug: {health: 70}
---
scenario: The block threshold lets strong attacks through, not weak ones
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [thold 15, defense.block.threshold normal 5]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 19}
  - expect:
      entities:
        thug: {health: 100}
  - hit: {attacker: hero, target: thug, force: 20}
  - expect:
      fired: [Force at the threshold cannot be blocked]
      entities:
        thug: {health: 80}
---
scenario: Forcedirection toward and away mean what they say
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, forceDirection: toward}
  - hit: {attacker: hero, target: other, force: 1, forceDirection: away}
  - expect:
      entities:
        thug: {facing: left}
        other: {facing: right}
---
scenario: Counter condition 2 needs a hostile attacker
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        counterrange 0 0 2 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: other, target: thug, force: 10}
  - expect:
      entities:
        thug: {health: 90}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [Counter 2 answers a hostile hit that would not kill]
      entities:
        thug: {health: 90, animation: follow1}
---
scenario: Counter condition 3 needs a hostile hit from the front
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        counterrange 0 0 3 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - spawn: {id: other, model: thug, z: 200, x: 100}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: other, target: thug, force: 10}
  - expect:
      entities:
        thug: {health: 80, facing: left}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [Counter 3 answers a hit that could be blocked]
      entities:
        thug: {health: 80, animation: follow1}
---
scenario: Followcond leaves an earlier counterrange alone
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        counterrange 0 0 1 0
        followcond 2
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      entities:
        thug: {health: 100, animation: follow1}
---
scenario: Landing damage has the type that the attack gives it
models:
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        damageonlanding 10 0 burn
        attack 20 0 40 60 1 1
        frame none
  - {base: ../models/arena/thug.txt, header: [defense burn 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - wait: 1s
  - expect:
      includes: [{event: DamageApplied, self: thug, attackType: burn}]
      entities:
        thug: {health: 79}
---
scenario: With weaploss 2 the weapon is dropped at death
models:
  - {base: ../models/arena/hero.txt, header: [weapons armed]}
  - {base: ../models/arena/hero.txt, name: armed, header: [weaploss 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, weapon: 1}
  - damage: {target: hero, force: 1, drop: 1}
  - expect:
      entities:
        hero: {weapon: armed}
  - damage: {target: hero, force: 99}
  - expect:
      fired: [Death costs the weapon]
      entities:
        hero: {weapon: null}
---
scenario: Each blocker of one swing pays its own chip
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [defense.block.ratio normal 0.5]}
  - {base: ../models/arena/thug.txt, name: firm, header: [defense.block.ratio normal 0.2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: firm, model: firm, x: 130, z: 200, facing: left}
  - spawn: {id: open, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - block: {entity: firm}
  - attack: {entity: hero, animation: attack1}
  - wait: 2
  - expect:
      entities:
        thug: {health: 95}
        firm: {health: 98}
        open: {health: 90}
---
scenario: A remove-on-hit attacker goes after any hit, even if its last target refuses
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    header: [knife dagger]
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        throwframe 0
        frame none
  - |
    name dagger
    type none
    health 1
    nomove 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      attack -100 0 220 200 10
      frame none
  - {base: ../models/arena/thug.txt, name: dart, header: [subtype arrow, health 50, nomove 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: dart, model: dart, x: 130, z: 200, facing: left, health: 50}
  - attack: {entity: hero, animation: attack2}
  - wait: 2
  - expect:
      includes:
        - {event: DamageApplied, self: thug}
        - {event: HitAttempted, self: dart}
        - {event: RemovalStarted, self: dagger#1, trigger: AUTOKILL_ATTACK_HIT}
      excludes: [{event: HitLanded, self: dagger#1, target: dart}]
---
scenario: Boss death meets the victim's own defense against it
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/thug.txt, name: immune, header: [defense normal 0]}
  - {base: ../models/arena/thug.txt, name: loyal, header: [defense boss_death 0.5]}
steps:
  - spawn: {id: immune, model: immune, x: 130, z: 200, facing: left}
  - spawn: {id: loyal, model: loyal, x: 130, z: 200, facing: left}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, boss: true}
  - damage: {target: thug, force: 100}
  - expect:
      entities:
        immune: {dead: true}
        loyal: {health: 50}
---
scenario: A parent's removal meets the child's own defense against it
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/thug.txt, name: imp, header: [defense sub_entity_parent_kill 0.5]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: imp, model: imp, x: 130, z: 200, facing: left, parent: thug}
  - set: {entity: thug, subEntity: imp}
  - kill: {target: thug}
  - expect:
      entities:
        imp: {health: 50}
---
scenario: A broken obstacle takes no more damage
models:
  - |
    name crate
    type obstacle
    health 10
    lifespan 0.1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim death
      offset 10 60
      bbox 0 0 20 60
      delay 50
      frame none
steps:
  - spawn: {id: crate, model: crate, x: 130, z: 200, facing: left}
  - wait: 23
  - expect:
      includes: [{event: HealthAtZero, self: crate, attackType: lifespan, tick: 22}]
  - damage: {target: crate, force: 5}
  - wait: 1s
  - expect:
      events: [{event: RemovalStarted, self: crate, trigger: OBSTACLE_FALL_NO_DEATH_ANIMATION}]
---
scenario: With falldie 1 and no death animation the dead are still removed
models:
  - {base: ../models/arena/thug.txt, header: [falldie 1], without: [death]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 100}
  - wait: 3s
  - expect:
      includes: [{event: RemovalStarted, self: thug, trigger: SUICIDE, animation: idle}]
---
scenario: A chip death plays out
models:
  - ../models/arena/hero.txt
  - ../models/settings/blockratio
  - base: ../models/arena/thug.txt
    header: [falldie 1]
    append: |
      anim chipdeath
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, health: 5}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 40}
  - wait: 3s
  - expect:
      includes: [{event: RemovalStarted, self: thug, trigger: SUICIDE, animation: chipdeath}]
      fired: [A death while blocking shows chipdeath]
---
scenario: The pain event has a real attack type and a boolean
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, type: shock}
  - grab: {entity: hero, target: thug}
  - expect:
      includes:
        - {event: PainSelected, self: thug, attackType: ATK_SHOCK, reset: true}
        - {event: PainSelected, self: thug, attackType: grabbed, reset: false}
---
scenario: Dot is read as a recursive effect
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        dot 1 100 4 5 25
        attack 20 0 40 60 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - wait: 2s
  - expect:
      entities:
        thug: {health: 70}
---
scenario: A refused hit leaves the attacker its own turn
models:
  - {base: ../models/arena/thug.txt, name: dart, header: [subtype arrow, health 50, nomove 1, nopain 1]}
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 50
        attack 0 0 100 60 1
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: dart, model: dart, x: 130, z: 200, facing: left, health: 50}
  - wait: 2
  - attack: {entity: hero, animation: attack2}
  - set: {entity: hero, velocityX: 1}
  - wait: 10
  - expect:
      includes: [{event: DamageApplied, self: dart}]
      excludes: [HitLanded]
      entities:
        hero: {x: 105}
        dart: {x: 130}
