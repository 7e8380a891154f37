scenario: "grabs 1: attack, grab, throw, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type enemy, candamage player enemy npc obstacle]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 90 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 60 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 90 70 12 0 0 0 8 0
        grabin 2 40
        frame none
        delay 5
        attack 0
        frame none
  - {base: "../conformance/models/fighter.txt", name: victim, header: [type npc, throw 1 5, bounce 0, falldie 1]}
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 60 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: other, model: other, x: 330, z: 200}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: right}
  - spawn: {id: victim, model: victim, x: 413, z: 200, facing: left}
  - wait: 3
  - attack: {entity: holder, animation: follow1}
  - wait: 47
  - expect:
      events:
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: HitAttempted, tick: 13, self: victim, other: holder, force: 12, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 13, self: holder, other: victim, force: 12, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 13, self: victim, attacker: holder, force: 12, attackType: normal, pause: 8, health: 88, animation: idle}
        - {event: PainSelected, tick: 13, self: victim, attackType: normal, reset: false, health: 88, animation: pain}
        - {event: HitLanded, tick: 13, self: holder, target: victim, force: 12, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        other: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: idle, x: 386.5, y: 0, z: 200, facing: right}
        victim: {health: 88, animation: pain, x: 426.5, y: 0, z: 200, facing: left}
  - grab: {entity: holder, target: victim}
  - wait: 113
  - expect:
      events:
        - {event: PainSelected, tick: 50, self: victim, attackType: grabbed, reset: false, health: 88, animation: grabbed}
      entities:
        holder: {health: 100, animation: grab, x: 388.5, y: 0, z: 200, facing: right, held: victim}
        victim: {health: 88, animation: grabbed, x: 424.5, y: 0, z: 200, facing: left}
  - throw: {entity: holder}
  - wait: 52
  - expect:
      events:
        - {event: FallStarted, tick: 163, self: victim, attacker: holder, force: 0, attackType: normal, health: 88, animation: fall}
      entities:
        holder: {health: 100, animation: throw, x: 388.5, y: 0, z: 200, facing: right, held: null}
        victim: {health: 88, animation: fall, x: 398.5, y: 96.12, z: 200, facing: right}
  - damage: {target: holder, attacker: other, force: 5, drop: 1}
  - wait: 46
  - expect:
      events:
        - {event: DamageApplied, tick: 215, self: holder, attacker: other, force: 5, attackType: normal, drop: 1, health: 95, animation: throw}
        - {event: FallStarted, tick: 215, self: holder, attacker: other, force: 5, attackType: normal, health: 95, animation: fall}
      entities:
        holder: {health: 95, animation: fall, x: 416.1, y: 43.25, z: 200, facing: left}
        victim: {health: 88, animation: fall, x: 375.5, y: 126.6, z: 200, facing: right}
  - wait: 138
  - expect:
      events:
        - {event: HitAttempted, tick: 365, self: victim, other: holder, force: 21, attackType: land, role: recipient, health: 88, animation: fall}
        - {event: HitAttempted, tick: 365, self: holder, other: victim, force: 21, attackType: land, role: conferrer, health: 95, animation: fall}
        - {event: DamageApplied, tick: 365, self: victim, attacker: holder, force: 21, attackType: land, health: 67, animation: fall}
        - {event: HitLanded, tick: 365, self: holder, target: victim, force: 21, attackType: land, blocked: false, health: 95, animation: fall}
      entities:
        holder: {health: 95, animation: fall, x: 467.25, y: 0, z: 200, facing: left}
        victim: {health: 67, animation: fall, x: 323, y: 0, z: 200, facing: right}
  - wait: 396
  - expect:
      events: []
      entities:
        holder: {health: 95, animation: idle, x: 467.25, y: 0, z: 200, facing: left}
        victim: {health: 67, animation: idle, x: 323, y: 0, z: 200, facing: right}
---
scenario: "grabs 2: attack, release"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type player, candamage player enemy npc obstacle, grabfinish 1]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 5 0 0 0 0 0
        frame none
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 4
        attack 0 0 90 70 5 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 90 70 120 1 0 0 0 0
        grabin 2 40
        frame none
        delay 5
        attack 0
        frame none
  - {base: "../conformance/models/fighter.txt", name: victim, header: [type enemy, bounce 0, projectilehit enemy npc]}
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 90 70 120 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: other, model: other, x: 470, z: 200}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: right}
  - spawn: {id: victim, model: victim, x: 411, z: 200, facing: right}
  - wait: 3
  - attack: {entity: holder, animation: follow1}
  - wait: 30
  - expect:
      events:
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: HitAttempted, tick: 13, self: other, other: holder, force: 120, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 13, self: holder, other: other, force: 120, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 13, self: other, attacker: holder, force: 120, attackType: normal, drop: 1, health: -20, animation: idle}
        - {event: HealthAtZero, tick: 13, self: other, attacker: holder, force: 120, attackType: normal, health: -20, animation: idle}
        - {event: FallStarted, tick: 13, self: other, attacker: holder, force: 120, attackType: normal, health: -20, animation: fall}
        - {event: HitLanded, tick: 13, self: holder, target: other, force: 120, attackType: normal, blocked: false, health: 100, animation: follow1}
        - {event: HitAttempted, tick: 13, self: victim, other: holder, force: 120, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 13, self: holder, other: victim, force: 120, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 13, self: victim, attacker: holder, force: 120, attackType: normal, drop: 1, health: -20, animation: idle}
        - {event: HealthAtZero, tick: 13, self: victim, attacker: holder, force: 120, attackType: normal, health: -20, animation: idle}
        - {event: FallStarted, tick: 13, self: victim, attacker: holder, force: 120, attackType: normal, health: -20, animation: fall}
        - {event: HitLanded, tick: 13, self: holder, target: victim, force: 120, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        other: {health: -20, animation: fall, x: 466.4, y: 24.73, z: 200, facing: left, dead: true}
        holder: {health: 100, animation: follow1, x: 433, y: 0, z: 200, facing: right}
        victim: {health: -20, animation: fall, x: 381, y: 24.73, z: 200, facing: right, dead: true}
  - wait: 83
  - expect:
      events: []
      entities:
        other: {health: -20, animation: fall, x: 516.2, y: 24.73, z: 200, facing: left, dead: true}
        holder: {health: 100, animation: idle, x: 433, y: 0, z: 200, facing: right}
        victim: {health: -20, animation: fall, x: 331.2, y: 24.73, z: 200, facing: right, dead: true}
  - release: {entity: victim}
  - wait: 35
  - expect:
      events: []
      entities:
        other: {health: -20, animation: fall, x: 530.45, y: 3.69, z: 200, facing: left, dead: true}
        victim: {health: -20, animation: fall, x: 319.2, y: 0, z: 200, facing: right, dead: true}
  - wait: 1
  - expect:
      events: []
      entities:
        other: {health: -20, animation: fall, x: 530.6, y: 3.7, z: 200, facing: left, dead: true}
  - wait: 49
  - expect:
      events: []
      entities:
        other: {health: -20, animation: fall, x: 533.15, y: 0, z: 200, facing: left, dead: true}
  - wait: 102
  - expect:
      events: []
  - wait: 339
  - expect:
      events:
        - {event: RemovalStarted, tick: 539, self: victim, trigger: suicide, health: -20, animation: fall}
        - {event: RemovalStarted, tick: 571, self: other, trigger: suicide, health: -20, animation: fall}
      entities:
        other: {exists: false}
        victim: {exists: false}
---
scenario: "grabs 3: grab, kill, landSafely, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type player, candamage player enemy npc obstacle, grabdistance 20, throwframewait 1, throwdamage 150, grabforce 1]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 90 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 90 70 5 1 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 30 0 0 0 8 0
        grabin 1 20
        frame none
        attack 0
        frame none
  - base: "../conformance/models/fighter.txt"
    name: victim
    header: [type enemy, jumpheight 5, projectilehit enemy npc]
    append: |
      anim land
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        attack 0 0 30 60 7 1 0 0 0 0
        delay 10
        frame none
        delay 20
        frame none
        delay 10
        frame none
    without: [fall]
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 60 70 5 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: other, model: other, x: 470, z: 200}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: left}
  - spawn: {id: victim, model: victim, x: 429, z: 200, facing: right}
  - wait: 3
  - grab: {entity: holder, target: victim}
  - wait: 50
  - expect:
      events:
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: PainSelected, tick: 3, self: victim, attackType: grabbed, reset: false, health: 100, animation: grabbed}
      entities:
        other: {health: 100, animation: idle, x: 470, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: grab, x: 404.5, y: 0, z: 200, facing: right, held: victim}
        victim: {health: 100, animation: grabbed, x: 424.5, y: 0, z: 200, facing: left}
  - kill: {target: holder}
  - wait: 6
  - expect:
      events:
        - {event: RemovalStarted, tick: 53, self: holder, trigger: script_killentity_undefined, health: 100, animation: grab}
      entities:
        holder: {exists: false}
        victim: {health: 100, animation: idle, x: 424.5, y: 0, z: 200, facing: left}
  - landSafely: {entity: victim}
  - wait: 4
  - expect:
      events: []
  - attack: {entity: holder, animation: grabattack2}
  - wait: 40
  - expect:
      events: []
  - grab: {entity: holder, target: victim}
  - wait: 82
  - expect:
      events: []
  - wait: 187
  - expect:
      events: []
  - wait: 301
  - expect:
      events: []
---
scenario: "grabs 4: grab, release, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type enemy, candamage player enemy npc obstacle, throwdamage 150]
    append: |
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 11
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 90 70 12 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 60 70 120 1 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 12 1 0 0 0 0
        grabin 2 40
        frame none
        attack 0
        frame none
  - base: "../conformance/models/fighter.txt"
    name: victim
    header: [type npc, falldie 1, projectilehit enemy npc]
    append: |
      anim land
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        attack 0 0 30 60 7 1 0 0 0 0
        delay 10
        frame none
        delay 20
        frame none
        delay 10
        frame none
    without: [fall]
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 60 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: right}
  - spawn: {id: other, model: other, x: 330, z: 200}
  - spawn: {id: victim, model: victim, x: 394, z: 206, facing: left}
  - wait: 3
  - grab: {entity: holder, target: victim}
  - wait: 44
  - expect:
      events:
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: FallStarted, tick: 3, self: victim, attacker: holder, force: 0, attackType: normal, health: 100, animation: fall}
        - {event: HitAttempted, tick: 16, self: holder, other: victim, force: 7, attackType: normal, role: recipient, health: 100, animation: throw}
        - {event: HitAttempted, tick: 16, self: victim, other: holder, force: 7, attackType: normal, role: conferrer, health: 100, animation: fall}
        - {event: DamageApplied, tick: 16, self: holder, attacker: victim, force: 7, attackType: normal, drop: 1, health: 93, animation: throw}
        - {event: FallStarted, tick: 16, self: holder, attacker: victim, force: 7, attackType: normal, health: 93, animation: fall}
        - {event: HitLanded, tick: 16, self: victim, target: holder, force: 7, attackType: normal, blocked: false, health: 100, animation: fall}
      entities:
        holder: {health: 93, animation: fall, x: 433, y: 34.63, z: 203, facing: left}
        other: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right}
        victim: {health: 100, animation: fall, x: 434, y: 63.93, z: 203, facing: left}
  - wait: 1
  - expect:
      events: []
      entities:
        holder: {health: 93, animation: fall, x: 433.6, y: 35.38, z: 203, facing: left}
        victim: {health: 100, animation: fall, x: 435.25, y: 64.85, z: 203, facing: left}
  - release: {entity: holder}
  - wait: 6
  - expect:
      events: []
      entities:
        holder: {health: 93, animation: fall, x: 437.2, y: 39.35, z: 203, facing: left}
        victim: {health: 100, animation: fall, x: 442.75, y: 69.88, z: 203, facing: left}
  - wait: 86
  - expect:
      events: []
      entities:
        holder: {health: 93, animation: fall, x: 488.35, y: 0.89, z: 203, facing: left}
        victim: {health: 100, animation: fall, x: 550.25, y: 43, z: 203, facing: left}
  - damage: {target: holder, attacker: other, force: 200, drop: 1}
  - wait: 11
  - expect:
      events:
        - {event: DamageApplied, tick: 140, self: holder, attacker: other, force: 200, attackType: normal, drop: 1, health: -107, animation: fall}
        - {event: HealthAtZero, tick: 140, self: holder, attacker: other, force: 200, attackType: normal, health: -107, animation: fall}
        - {event: FallStarted, tick: 140, self: holder, attacker: other, force: 200, attackType: normal, health: -107, animation: fall}
      entities:
        holder: {health: -107, animation: fall, x: 494.95, y: 15.26, z: 203, facing: left, dead: true}
        victim: {health: 100, animation: fall, x: 564, y: 26.23, z: 203, facing: left}
  - wait: 119
  - expect:
      events:
        - {event: HitAttempted, tick: 165, self: victim, other: victim, force: 150, attackType: land, role: recipient, health: 100, animation: fall}
        - {event: HitAttempted, tick: 165, self: victim, other: victim, force: 150, attackType: land, role: conferrer, health: 100, animation: fall}
        - {event: DamageApplied, tick: 165, self: victim, attacker: victim, force: 150, attackType: land, health: -50, animation: fall}
        - {event: HealthAtZero, tick: 165, self: victim, attacker: victim, force: 150, attackType: land, health: -50, animation: fall}
        - {event: HitLanded, tick: 165, self: victim, target: victim, force: 150, attackType: land, blocked: false, health: -50, animation: fall}
      entities:
        holder: {health: -107, animation: fall, x: 563.2, y: 2.69, z: 203, facing: left, dead: true}
        victim: {health: -50, animation: death, x: 596.19, y: 0, z: 203, facing: left, dead: true}
  - wait: 496
  - expect:
      events:
        - {event: RemovalStarted, tick: 693, self: victim, trigger: suicide, health: -50, animation: death}
        - {event: RemovalStarted, tick: 699, self: holder, trigger: suicide, health: -107, animation: fall}
      entities:
        holder: {exists: false}
        victim: {exists: false}
---
scenario: "grabs 5: grab, kill, landSafely"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type enemy, candamage player enemy npc obstacle, grabflip 1, throwframewait 0]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 3
        frame none
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 4
        attack 0 0 90 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 4
        attack 0 0 60 70 12 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 90 70 30 1 0 0 8 0
        grabin 1 40
        frame none
        delay 5
        attack 0
        frame none
  - base: "../conformance/models/fighter.txt"
    name: victim
    header: [type npc, throw 1 0, jumpheight 5, antigrab 2, paingrab 1, projectilehit enemy npc]
    append: |
      anim fall
        offset 10 60
        bbox 0 0 20 60
        attack 0 0 30 60 7 1 0 0 0 0
        delay 10
        frame none
        delay 20
        frame none
        delay 10
        frame none
    without: [fall]
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 90 70 12 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: other, model: other, x: 250, z: 200}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: left}
  - spawn: {id: victim, model: victim, x: 434, z: 206, facing: left}
  - wait: 4
  - grab: {entity: holder, target: victim}
  - wait: 22
  - expect:
      events:
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
      entities:
        other: {health: 100, animation: idle, x: 250, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left}
        victim: {health: 100, animation: idle, x: 434, y: 0, z: 206, facing: left}
  - kill: {target: victim}
  - wait: 40
  - expect:
      events:
        - {event: RemovalStarted, tick: 26, self: victim, trigger: script_killentity_undefined, health: 100, animation: idle}
      entities:
        victim: {exists: false}
  - landSafely: {entity: victim}
  - wait: 52
  - expect:
      events: []
  - landSafely: {entity: victim}
  - wait: 7
  - expect:
      events: []
  - wait: 19
  - expect:
      events: []
  - wait: 168
  - expect:
      events: []
  - wait: 568
  - expect:
      events: []
---
scenario: "grabs 6: grab, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 520, z: 170, width: 130, depth: 60}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type npc, candamage player enemy npc obstacle, grabdistance 20]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 11
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 90 70 120 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 4
        attack 0 0 60 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 30 0 0 0 0 0
        grabin 1 20
        frame none
        attack 0
        frame none
  - base: "../conformance/models/fighter.txt"
    name: victim
    header: [type enemy, throw 2.5 2, jumpheight 5]
    append: |
      anim land
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 5 0 0 0 0 0
        frame none
        attack 0
        frame none
steps:
  - spawn: {id: victim, model: victim, x: 366, z: 200, facing: right}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: right}
  - spawn: {id: other, model: other, x: 550, z: 200}
  - wait: 4
  - grab: {entity: holder, target: victim}
  - wait: 25
  - expect:
      events:
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: PainSelected, tick: 4, self: victim, attackType: grabbed, reset: false, health: 100, animation: grabbed}
      entities:
        victim: {health: 100, animation: grabbed, x: 373, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: grab, x: 393, y: 0, z: 200, facing: left, held: victim}
        other: {health: 100, animation: idle, x: 550, y: -10.15, z: 200, facing: right}
  - wait: 13
  - expect:
      events: []
      entities:
        other: {health: 100, animation: idle, x: 550, y: -21.52, z: 200, facing: right}
  - attack: {entity: holder, animation: grabattack}
  - wait: 1
  - expect:
      events: []
      entities:
        holder: {health: 100, animation: grabattack, x: 393, y: 0, z: 200, facing: left, held: victim}
        other: {health: 100, animation: idle, x: 550, y: -22.57, z: 200, facing: right}
  - wait: 134
  - expect:
      events:
        - {event: HitAttempted, tick: 52, self: victim, other: holder, force: 120, attackType: normal, role: recipient, health: 100, animation: grabbed}
        - {event: HitAttempted, tick: 52, self: holder, other: victim, force: 120, attackType: normal, role: conferrer, health: 100, animation: grabattack}
        - {event: DamageApplied, tick: 52, self: victim, attacker: holder, force: 120, attackType: normal, health: -20, animation: grabbed}
        - {event: HealthAtZero, tick: 52, self: victim, attacker: holder, force: 120, attackType: normal, health: -20, animation: grabbed}
        - {event: FallStarted, tick: 52, self: victim, attacker: holder, force: 120, attackType: normal, health: -20, animation: fall}
        - {event: HitLanded, tick: 52, self: holder, target: victim, force: 120, attackType: normal, blocked: false, health: 100, animation: grabattack}
        - {event: DamageApplied, tick: 144, self: other, attacker: other, force: 100, attackType: pit, health: 0, animation: idle}
        - {event: HealthAtZero, tick: 144, self: other, attacker: other, force: 100, attackType: pit, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 144, self: other, trigger: take_damage_common_pit, health: 0, animation: idle}
      entities:
        victim: {health: -20, animation: fall, x: 299.5, y: 1.25, z: 200, facing: right, dead: true}
        holder: {health: 100, animation: idle, x: 393, y: 0, z: 200, facing: left, held: null}
        other: {exists: false}
  - wait: 404
  - expect:
      events: []
      entities:
        victim: {health: -20, animation: fall, x: 294.85, y: 0, z: 200, facing: right, dead: true}
---
scenario: "grabs 7: grab, throw"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 150, z: 170, width: 130, depth: 60}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type npc, candamage player enemy npc obstacle, throwframewait 0]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 12 1 0 0 0 0
        frame none
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 90 70 12 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 60 70 5 1 0 0 0 0
        grabin 1 40
        frame none
        delay 5
        attack 0
        frame none
  - {base: "../conformance/models/fighter.txt", name: victim, header: [type enemy]}
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 12 0 0 0 8 0
        frame none
        attack 0
        frame none
steps:
  - spawn: {id: victim, model: victim, x: 411, z: 206, facing: right}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: right}
  - spawn: {id: other, model: other, x: 470, z: 200}
  - wait: 4
  - grab: {entity: holder, target: victim}
  - wait: 13
  - expect:
      events:
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: PainSelected, tick: 4, self: victim, attackType: grabbed, reset: false, health: 100, animation: grabbed}
      entities:
        victim: {health: 100, animation: grabbed, x: 423.5, y: 0, z: 203, facing: left}
        holder: {health: 100, animation: grab, x: 387.5, y: 0, z: 203, facing: right, held: victim}
        other: {health: 100, animation: idle, x: 470, y: 0, z: 200, facing: right}
  - throw: {entity: holder}
  - wait: 63
  - expect:
      events:
        - {event: FallStarted, tick: 17, self: victim, attacker: holder, force: 0, attackType: normal, health: 100, animation: fall}
      entities:
        victim: {health: 100, animation: fall, x: 346, y: 77.23, z: 203, facing: right}
        holder: {health: 100, animation: throw, x: 387.5, y: 0, z: 203, facing: right, held: null}
  - wait: 4
  - expect:
      events: []
      entities:
        victim: {health: 100, animation: fall, x: 341, y: 78.88, z: 203, facing: right}
  - wait: 73
  - expect:
      events: []
      entities:
        victim: {health: 100, animation: fall, x: 249.75, y: 38.73, z: 203, facing: right}
        holder: {health: 100, animation: idle, x: 387.5, y: 0, z: 203, facing: right}
  - wait: 1
  - expect:
      events: []
      entities:
        victim: {health: 100, animation: fall, x: 248.5, y: 37.25, z: 203, facing: right}
  - wait: 123
  - expect:
      events:
        - {event: DamageApplied, tick: 270, self: victim, attacker: victim, force: 100, attackType: pit, health: 0, animation: fall}
        - {event: HealthAtZero, tick: 270, self: victim, attacker: victim, force: 100, attackType: pit, health: 0, animation: fall}
        - {event: RemovalStarted, tick: 270, self: victim, trigger: take_damage_common_pit, health: 0, animation: fall}
      entities:
        victim: {exists: false}
  - wait: 507
  - expect:
      events: []
---
scenario: "grabs 8: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type npc, candamage player enemy npc obstacle, throwframewait 2, grabforce 1]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 13
        frame none
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 14
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 90 70 30 1 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 90 70 120 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 90 70 12 0 0 0 8 0
        grabin 1 40
        frame none
        delay 5
        attack 0
        frame none
  - base: "../conformance/models/fighter.txt"
    name: victim
    header: [type enemy, throw 2.5 0, bounce 0, backpain 1, falldie 2]
    append: |
      anim land
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        attack 0 0 30 60 7 1 0 0 0 0
        delay 10
        frame none
        delay 20
        frame none
        delay 10
        frame none
    without: [fall]
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 4
        attack 0 0 90 70 120 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: victim, model: victim, x: 388, z: 200, facing: right}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: left}
  - spawn: {id: other, model: other, x: 330, z: 200}
  - wait: 3
  - attack: {entity: holder, animation: follow1}
  - wait: 15
  - expect:
      events:
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: HitAttempted, tick: 13, self: victim, other: holder, force: 12, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 13, self: holder, other: victim, force: 12, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 13, self: victim, attacker: holder, force: 12, attackType: normal, pause: 8, health: 88, animation: idle}
        - {event: PainSelected, tick: 13, self: victim, attackType: normal, reset: false, health: 88, animation: pain}
        - {event: HitLanded, tick: 13, self: holder, target: victim, force: 12, attackType: normal, blocked: false, health: 100, animation: follow1}
        - {event: HitAttempted, tick: 13, self: other, other: holder, force: 12, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 13, self: holder, other: other, force: 12, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 13, self: other, attacker: holder, force: 12, attackType: normal, pause: 8, health: 88, animation: idle}
        - {event: PainSelected, tick: 13, self: other, attackType: normal, reset: false, health: 88, animation: pain}
        - {event: HitLanded, tick: 13, self: holder, target: other, force: 12, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        victim: {health: 88, animation: pain, x: 360, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: follow1, x: 400, y: 0, z: 200, facing: left, held: other}
        other: {health: 88, animation: pain, x: 360, y: 0, z: 200, facing: right}
  - wait: 17
  - expect:
      events: []
  - wait: 60
  - expect:
      events: []
      entities:
        victim: {health: 88, animation: idle, x: 360, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, held: null}
        other: {health: 88, animation: idle, x: 360, y: 0, z: 200, facing: right}
  - wait: 200
  - expect:
      events: []
  - wait: 398
  - expect:
      events: []
---
scenario: "grabs 9: grab, attack, damage, release"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type player, candamage player enemy npc obstacle, grabdistance 50]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 13
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 90 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 60 70 12 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 12 0 0 0 8 0
        grabin 1 40
        frame none
        attack 0
        frame none
  - base: "../conformance/models/fighter.txt"
    name: victim
    header: [type enemy, throw 4 2, projectilehit enemy npc]
    without: [grabbed, fall]
    append: |
      anim land
        offset 10 60
        bbox 0 0 20 60
        delay 6
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        attack 0 0 30 60 7 1 0 0 0 0
        delay 10
        frame none
        delay 20
        frame none
        delay 10
        frame none
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 12 1 0 0 8 0
        frame none
        attack 0
        frame none
steps:
  - spawn: {id: victim, model: victim, x: 413, z: 200, facing: left}
  - spawn: {id: other, model: other, x: 330, z: 200}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: right}
  - wait: 4
  - grab: {entity: holder, target: victim}
  - wait: 14
  - expect:
      events:
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: PainSelected, tick: 4, self: victim, attackType: grabbed, reset: false, health: 100, animation: pain}
      entities:
        victim: {health: 100, animation: pain, x: 431.5, y: 0, z: 200, facing: left}
        other: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: grab, x: 381.5, y: 0, z: 200, facing: right, held: victim}
  - attack: {entity: holder, animation: grabattack2}
  - wait: 4
  - expect:
      events: []
      entities:
        holder: {health: 100, animation: grabattack2, x: 381.5, y: 0, z: 200, facing: right, held: victim}
  - wait: 37
  - expect:
      events:
        - {event: HitAttempted, tick: 28, self: victim, other: holder, force: 12, attackType: normal, role: recipient, health: 100, animation: pain}
        - {event: HitAttempted, tick: 28, self: holder, other: victim, force: 12, attackType: normal, role: conferrer, health: 100, animation: grabattack2}
        - {event: DamageApplied, tick: 28, self: victim, attacker: holder, force: 12, attackType: normal, pause: 8, health: 88, animation: pain}
        - {event: PainSelected, tick: 28, self: victim, attackType: normal, reset: true, health: 88, animation: pain}
        - {event: HitLanded, tick: 28, self: holder, target: victim, force: 12, attackType: normal, blocked: false, health: 100, animation: grabattack2}
      entities:
        victim: {health: 88, animation: pain, x: 431.5, y: 0, z: 200, facing: left}
  - damage: {target: holder, attacker: other, force: 5}
  - wait: 1
  - expect:
      events:
        - {event: DamageApplied, tick: 59, self: holder, attacker: other, force: 5, attackType: normal, health: 95, animation: grabattack2}
        - {event: PainSelected, tick: 59, self: holder, attackType: normal, reset: true, health: 95, animation: pain}
      entities:
        holder: {health: 95, animation: pain, x: 381.5, y: 0, z: 200, facing: left, held: null}
  - release: {entity: holder}
  - wait: 11
  - expect:
      events: []
      entities:
        victim: {health: 88, animation: idle, x: 431.5, y: 0, z: 200, facing: left}
  - wait: 147
  - expect:
      events: []
      entities:
        holder: {health: 95, animation: idle, x: 381.5, y: 0, z: 200, facing: left}
  - wait: 480
  - expect:
      events: []
---
scenario: "grabs 10: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: holder
    header: [type enemy, candamage player enemy npc obstacle, grabfinish 1]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 7
        frame none
        frame none
        frame none
        frame none
      anim grabattack
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 90 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 90 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 60 70 12 0 0 0 0 0
        grabin 2 20
        frame none
        delay 5
        attack 0
        frame none
  - {base: "../conformance/models/fighter.txt", name: victim, header: [type npc, jumpheight 3, bounce 0, backpain 1], without: [grabbed]}
  - base: "../conformance/models/fighter.txt"
    name: other
    header: [type npc, candamage player enemy npc obstacle]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 30 0 0 0 8 0
        frame none
        attack 0
        frame none
steps:
  - spawn: {id: victim, model: victim, x: 417, z: 200, facing: right}
  - spawn: {id: holder, model: holder, x: 400, z: 200, facing: right}
  - spawn: {id: other, model: other, x: 250, z: 200}
  - wait: 4
  - attack: {entity: holder, animation: follow1}
  - wait: 2
  - expect:
      events:
        - {event: Spawned, tick: 0, self: victim, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: holder, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: other, health: 100, animation: idle}
      entities:
        victim: {health: 100, animation: idle, x: 417, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: follow1, x: 400, y: 0, z: 200, facing: right}
        other: {health: 100, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - wait: 52
  - expect:
      events:
        - {event: HitAttempted, tick: 14, self: victim, other: holder, force: 12, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: holder, other: victim, force: 12, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 14, self: victim, attacker: holder, force: 12, attackType: normal, health: 88, animation: idle}
        - {event: PainSelected, tick: 14, self: victim, attackType: normal, reset: false, health: 88, animation: backpain}
        - {event: HitLanded, tick: 14, self: holder, target: victim, force: 12, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        victim: {health: 88, animation: backpain, x: 418.5, y: 0, z: 200, facing: right}
        holder: {health: 100, animation: idle, x: 398.5, y: 0, z: 200, facing: right}
  - wait: 183
  - expect:
      events: []
      entities:
        victim: {health: 88, animation: idle, x: 418.5, y: 0, z: 200, facing: right}
  - wait: 470
  - expect:
      events: []
