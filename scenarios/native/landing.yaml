scenario: A fast landing raises dust and bounces; the slow one after it stops
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [dust puff]}
  - |
    name puff
    type none
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - wait: 130
  - expect:
      includes: [{event: Spawned, self: puff#1}]
      fired: [A hard fall raises dust, A fast landing bounces]
      entities:
        thug: {airborne: true, falling: false, velocityX: 0.3}
  - wait: 40
  - expect:
      excludes: [FallStarted, Spawned]
      fired: [A landing stops]
      entities:
        thug: {airborne: false, velocityX: 0}
---
scenario: With bounce 0 there is no bounce
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [bounce 0]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - wait: 130
  - expect:
      notFired: [A fast landing bounces]
      entities:
        thug: {airborne: false}
---
scenario: A landing on a seta frame keeps its speed along the floor
models:
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        seta 10
        delay 200
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - wait: 2
  - attack: {entity: thug, animation: attack2}
  - toss: {entity: thug, x: 1, y: 2}
  - wait: 100
  - expect:
      fired: [A landing on a raised frame slides on]
      entities:
        thug: {y: 10, velocityX: -1, velocityY: 0}
---
scenario: Dropframe and landframe skip ahead, each with its effect
models:
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 200
        dropframe 1 streak
        landframe 2 puff
        frame none
        frame none
        frame none
  - |
    name streak
    type none
    anim idle
      delay 10
      frame none
  - |
    name puff
    type none
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: thug, animation: attack2}
  - toss: {entity: thug, y: 2}
  - wait: 30
  - expect:
      entities:
        thug: {frame: 0}
  - wait: 20
  - expect:
      includes: [{event: Spawned, self: streak#1}]
      fired: [A descent skips ahead to the drop frame]
      entities:
        thug: {frame: 1}
  - wait: 40
  - expect:
      includes: [{event: Spawned, self: puff#1}]
      fired: [A landing skips ahead to the land frame]
      entities:
        thug: {frame: 2}
---
scenario: A dive has no gravity
models:
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        dive 1 1
        delay 200
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, y: 100}
  - attack: {entity: thug, animation: attack2}
  - wait: 50
  - expect:
      entities:
        thug: {velocityY: -1}
---
scenario: Landing damage is a hit by the opponent, with no reaction
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1, landingForce: 10}
  - wait: 100
  - expect:
      entities:
        thug: {health: 99}
  - wait: 100
  - expect:
      events:
        - {event: HitAttempted, self: thug}
        - {event: HitAttempted, self: hero}
        - {event: DamageApplied, self: thug, attacker: hero, attackType: land}
        - {event: HitLanded, self: hero}
      fired: [Landing damage comes from the opponent]
      entities:
        thug: {health: 89}
---
scenario: Without a living opponent it is the victim's own
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1, landingForce: 10}
  - kill: {target: hero}
  - wait: 1s
  - expect:
      includes: [{event: DamageApplied, self: thug, attacker: thug, attackType: land}]
      fired: ["Without an opponent, landing damage is one's own"]
---
scenario: One whose last health a pack takes after the landing plays its death animation
packs: [../conformance/probe.drl]
models:
  - {base: ../models/arena/thug.txt, header: [bounce 0]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 1, drop: 1, landingForce: 10}
  - set: {entity: thug, vars: {HitLanded.health: 0}}
  - wait: 150
  - expect:
      excludes: [HealthAtZero]
      fired: [A spent entity dies where it lies]
      entities:
        thug: {animation: death}
  - wait: 3s
  - expect:
      includes: [{event: RemovalStarted, self: thug, trigger: SUICIDE}]
---
scenario: Without a handler it is removed there
packs: [../conformance/probe.drl]
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 1, drop: 1, landingForce: 10}
  - set: {entity: thug, handler: none, vars: {HitLanded.health: 0}}
  - wait: 1s
  - expect:
      includes: [{event: RemovalStarted, self: thug, trigger: DAMAGE_ON_LANDING}]
      fired: [A spent entity without a handler is removed at rest]
