# When DamageApplied is raised: the cases that OpenBOR's manual lists for takedamagescript.
scenario: An accepted hit raises it after the change of health, and before the reaction
models: [../../models/arena/hero.txt, ../../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      includes:
        - {event: DamageApplied, self: thug, health: 90, animation: idle}
        - {event: PainSelected, self: thug}
        - {event: HitLanded, self: hero}
---
scenario: A block raises it only when the chip would kill
models:
  - ../../models/arena/hero.txt
  - ../../models/arena/thug.txt
  - ../../models/settings/blockratio
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, health: 15}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 40}
  - expect:
      excludes: [DamageApplied]
      entities:
        thug: {health: 5}
  - hit: {attacker: hero, target: thug, force: 40}
  - expect:
      includes:
        - {event: HitBlocked, self: thug}
        - {event: DamageApplied, self: thug}
---
scenario: Damage on landing raises it before the death
models: [../../models/arena/hero.txt, ../../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1, landingForce: 99}
  - wait: 1s
  - expect:
      includes:
        - {event: DamageApplied, self: thug, attackType: land, health: 0}
        - {event: HealthAtZero, self: thug, attackType: land}
---
scenario: Recursive health ticks raise it, with the calculated force while they are quiet
models:
  - ../../models/arena/hero.txt
  - {base: ../../models/arena/thug.txt, header: [defense normal 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 0, recursive: {force: 30, interval: 50, duration: 100}}
  - wait: 101
  - expect:
      includes:
        - {event: DamageApplied, self: thug, tick: 50, force: 60}
        - {event: DamageApplied, self: thug, tick: 100, force: 30}
---
scenario: Recursive magic ticks do not
models: [../../models/arena/hero.txt, ../../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: thug, target: hero, force: 0, recursive: {force: 30, interval: 50, duration: 50, hp: false, mp: true}}
  - wait: 60
  - expect:
      excludes: [{event: DamageApplied, self: hero, tick: 50}]
      entities:
        hero: {mp: 20}
---
scenario: A smart bomb and the engine's own damage raise it
models:
  - {base: ../../models/arena/hero.txt, header: [smartbomb 10 0]}
  - {base: ../../models/arena/thug.txt, header: [lifespan 0.5]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - smartbomb: {entity: hero}
  - wait: 110
  - timeOver
  - expect:
      includes:
        - {event: DamageApplied, self: thug, attacker: hero}
        - {event: DamageApplied, self: thug, attackType: lifespan, attacker: thug}
        - {event: DamageApplied, self: hero, attackType: timeover}
---
scenario: Collecting an item does not
models:
  - ../../models/arena/hero.txt
  - |
    name apple
    type item
    health 20
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, health: 50}
  - spawn: {id: apple, model: apple, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: apple}
  - expect:
      excludes: [DamageApplied]
      entities:
        hero: {health: 70}
---
scenario: Assigning health does not
models: [../../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - set: {entity: thug, health: 0}
  - wait: 1s
  - expect:
      excludes: [DamageApplied]
      entities:
        thug: {dead: false}
