scenario: What has no handler loses the whole force, and is removed at zero health
models:
  - |
    name lamp
    type none
    health 10
    defense normal 0
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: lamp, model: lamp, x: 130, z: 200, facing: left}
  - damage: {target: lamp, force: 9}
  - expect:
      excludes: [DamageApplied]
      fired: ["Without a handler, the raw force is lost", "Without a handler, nothing else happens"]
      entities:
        lamp: {health: 1}
  - damage: {target: lamp, force: 1}
  - expect:
      events: [{event: RemovalStarted, self: lamp, trigger: SCRIPT_DAMAGEENTITY}]
      fired: ["Without a handler, zero health is removal"]
---
scenario: The dead refuse damage
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 100}
  - expect:
      entities:
        thug: {dead: true}
  - damage: {target: thug, force: 10}
  - expect:
      events: []
      fired: [The dead refuse damage]
      entities:
        thug: {health: 0}
---
scenario: A shot that survives starts to fall, and the hit does not count
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, name: dart, header: [subtype arrow, health 10]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: dart, model: dart, x: 130, z: 200, facing: left, y: 40, gravity: false, health: 10}
  - hit: {attacker: hero, target: dart, force: 5, noPain: true}
  - expect:
      includes: [{event: DamageApplied, self: dart}]
      excludes: [HitLanded]
      fired: [A shot counts as hit only when it dies]
      entities:
        dart: {subjectToGravity: true}
  - hit: {attacker: hero, target: dart, force: 50}
  - expect:
      includes: [{event: HitLanded, self: hero}]
      entities:
        dart: {dead: true}
---
scenario: In a harmless level only enemies do no damage
stage: {noHurt: true}
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: rival, model: hero, x: 130, z: 200, facing: left}
  - hit: {attacker: thug, target: hero, force: 10}
  - expect:
      includes:
        - {event: DamageApplied, self: hero, force: 0}
        - {event: HitLanded, self: thug, force: 10}
      fired: [Enemies do not hurt players in a harmless level]
      entities:
        hero: {health: 100}
  - hit: {attacker: rival, target: hero, force: 10}
  - expect:
      entities:
        hero: {health: 90}
---
scenario: The health cheat stops all but the special types
stage: {healthCheat: true}
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: thug, target: hero, force: 10}
  - damage: {target: hero, force: 30, type: pit}
  - expect:
      fired: [The health cheat stops ordinary damage]
      entities:
        hero: {health: 70}
