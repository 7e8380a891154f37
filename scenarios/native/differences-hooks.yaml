# Hits that a pack interrupts, and a fall into a pit: rare cases in which OpenBOR build 7822 does otherwise.
scenario: An attacker that is removed during its swing strikes nobody else
packs: [../conformance/probe.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: thug}
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        delay 10
        attack 20 0 60 60 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: first, model: thug, x: 130, z: 200, vars: {DamageApplied.kill: hero}}
  - spawn: {id: second, model: thug, x: 140, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: attack2}
  - wait: 4
  - expect:
      entities:
        hero: {exists: false}
        first: {health: 90}
        second: {health: 100}
---
scenario: A target that is removed as the hit is attempted is not hit
packs: [../conformance/probe.drl]
models: [../models/arena/hero.txt, {base: ../conformance/models/fighter.txt, name: thug}]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, vars: {HitAttempted.kill: thug}}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      includes: [{event: RemovalStarted, self: thug}]
      excludes: [DamageApplied, HitLanded]
---
scenario: A blocker that is hurt during its block has lost its guard
packs: [../conformance/probe.drl]
models:
  - ../models/arena/hero.txt
  - base: ../conformance/models/fighter.txt
    name: thug
    append: |
      anim block
        delay 50
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, vars: {HitBlocked.damage: thug}}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      includes: [HitBlocked, PainSelected]
      entities:
        thug: {health: 85, blocking: false}
---
scenario: A fast fall goes straight into a pit
stage:
  pits: [{x: 100, z: 180, width: 100, depth: 40}]
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 150, z: 200}
  - set: {entity: thug, y: 2.5, velocityY: -6}
  - wait: 4
  - expect:
      entities:
        thug: {y: -9.5}
