scenario: "bikers 1: attack, hit, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 200, z: 170, width: 250, depth: 60}]}
models:
  - {base: "../conformance/models/fighter.txt", name: rider, header: [health 20, defense.factor normal 0.5]}
  - |
    name bike
    type enemy
    subtype biker
    health 15
    speed 25
    rider rider
    aiattack noattack
    candamage npc player
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 10
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy]
    append: |
      anim follow1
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
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 260, facing: left}
  - spawn: {id: bike, model: bike, x: 385, z: 200, facing: right}
  - wait: 47
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 15, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: left, score: 0}
        bike: {health: 15, animation: idle, x: 455, y: -27.02, z: 200, facing: right}
  - attack: {entity: hero, animation: follow1}
  - wait: 375
  - expect:
      events:
        - {event: RemovalStarted, tick: 144, self: bike, trigger: take_damage_biker_pit, health: 15, animation: idle}
      entities:
        bike: {exists: false}
  - hit: {target: bike, attacker: hero, force: 25, drop: 1}
  - wait: 2
  - expect:
      events: []
  - damage: {target: bike, attacker: hero, force: 10, drop: 1, noPain: true}
  - wait: 156
  - expect:
      events: []
  - wait: 857
  - expect:
      events: []
---
scenario: "bikers 2: attack, hit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/fighter.txt", name: rider}
  - |
    name bike
    type enemy
    subtype biker
    health 40
    speed 17
    rider rider
    aiattack noattack
    candamage npc player
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      attack 0 0 30 60 8 1 0 0 0 0
      delay 10
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 60 70 12 1 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 200, facing: right}
  - spawn: {id: bike, model: bike, x: 735, z: 200, facing: left, item: loot}
  - wait: 29
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 200, facing: right, score: 0}
        bike: {health: 40, animation: idle, x: 687.4, y: 0, z: 200, facing: left}
  - attack: {entity: hero, animation: follow1}
  - wait: 261
  - expect:
      events:
        - {event: HitAttempted, tick: 133, self: hero, other: bike, force: 8, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 133, self: bike, other: hero, force: 8, attackType: normal, role: conferrer, health: 40, animation: idle}
        - {event: DamageApplied, tick: 133, self: hero, attacker: bike, force: 8, attackType: normal, drop: 1, health: 92, animation: idle}
        - {event: FallStarted, tick: 133, self: hero, attacker: bike, force: 8, attackType: normal, health: 92, animation: fall}
        - {event: HitLanded, tick: 133, self: bike, target: hero, force: 8, attackType: normal, blocked: false, health: 40, animation: idle}
      entities:
        hero: {health: 92, animation: fall, x: 401.85, y: 0, z: 200, facing: right, score: 0}
        bike: {health: 40, animation: idle, x: 243.7, y: 0, z: 200, facing: left}
  - hit: {target: bike, attacker: hero, force: 25, noPain: true}
  - wait: 6
  - expect:
      events:
        - {event: HitAttempted, tick: 290, self: bike, other: hero, force: 25, attackType: normal, role: recipient, health: 40, animation: idle}
        - {event: HitAttempted, tick: 290, self: hero, other: bike, force: 25, attackType: normal, role: conferrer, health: 92, animation: fall}
        - {event: DamageApplied, tick: 290, self: bike, attacker: hero, force: 25, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 290, self: bike, attacker: hero, force: 25, attackType: normal, health: -10, animation: idle}
        - {event: PainSelected, tick: 290, self: bike, attackType: normal, reset: true, health: -10, animation: idle}
        - {event: Spawned, tick: 290, self: rider#1, health: 40, animation: idle}
        - {event: DamageApplied, tick: 290, self: rider#1, attacker: hero, force: 25, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 290, self: rider#1, attacker: hero, force: 25, attackType: normal, health: -10, animation: idle}
        - {event: FallStarted, tick: 290, self: rider#1, attacker: hero, force: 25, attackType: normal, health: -10, animation: fall}
        - {event: Spawned, tick: 290, self: loot#1, health: 10, animation: idle}
        - {event: HitLanded, tick: 290, self: hero, target: bike, force: 25, attackType: normal, blocked: false, health: 92, animation: fall}
      entities:
        hero: {health: 92, animation: rise, x: 401.85, y: 0, z: 200, facing: right, score: 125}
        bike: {health: 0, animation: idle, x: 233.7, y: 0, z: 200, facing: left, dead: true}
        rider#1: {health: -10, animation: fall, x: 246.7, y: 7.75, z: 200, facing: left, dead: true}
        loot#1: {health: 10, animation: idle, x: 243.7, y: 0, z: 200, facing: left}
  - wait: 878
  - expect:
      events:
        - {event: RemovalStarted, tick: 563, self: bike, trigger: out_of_bounds, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 849, self: rider#1, trigger: suicide, health: -10, animation: fall}
      entities:
        hero: {health: 92, animation: idle, x: 401.85, y: 0, z: 200, facing: right, score: 125}
        bike: {exists: false}
        rider#1: {exists: false}
---
scenario: "bikers 3: hit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/fighter.txt", name: rider, header: [health 200, defense.factor normal 0.5, backpain 1]}
  - |
    name bike
    type enemy
    subtype biker
    health 90
    speed 17
    rider rider
    aiattack noattack
    offscreenkill 400
    score 300
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      attack 0 0 30 60 8 1 0 0 0 0
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      loop 0
      attack 0 0 30 60 6 1 0 0 0 0
      delay 10
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 90 70 120 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 260, facing: left}
  - spawn: {id: bike, model: bike, x: 258, z: 200, facing: right}
  - wait: 46
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 90, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: left}
        bike: {health: 90, animation: idle, x: 334.5, y: 0, z: 200, facing: right}
  - hit: {target: bike, attacker: hero, force: 25, drop: 1}
  - wait: 38
  - expect:
      events:
        - {event: HitAttempted, tick: 46, self: bike, other: hero, force: 25, attackType: normal, role: recipient, health: 90, animation: idle}
        - {event: HitAttempted, tick: 46, self: hero, other: bike, force: 25, attackType: normal, role: conferrer, health: 100, animation: idle}
        - {event: PainSelected, tick: 46, self: bike, attackType: normal, reset: true, health: 90, animation: pain}
        - {event: Spawned, tick: 46, self: rider#1, health: 90, animation: idle}
        - {event: DamageApplied, tick: 46, self: rider#1, attacker: hero, force: 25, attackType: normal, drop: 1, health: 40, animation: idle}
        - {event: FallStarted, tick: 46, self: rider#1, attacker: hero, force: 25, attackType: normal, health: 40, animation: fall}
        - {event: HitLanded, tick: 46, self: hero, target: bike, force: 25, attackType: normal, blocked: false, health: 100, animation: idle}
      entities:
        bike: {health: 0, animation: pain, x: 408.5, y: 0, z: 200, facing: right, dead: true}
        rider#1: {health: 40, animation: fall, x: 312.3, y: 39.35, z: 200, facing: right}
  - wait: 784
  - expect:
      events:
        - {event: RemovalStarted, tick: 560, self: bike, trigger: out_of_bounds, health: 0, animation: pain}
      entities:
        bike: {exists: false}
        rider#1: {health: 40, animation: idle, x: 256.35, y: 0, z: 200, facing: right}
---
scenario: "bikers 4: hit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 200, z: 170, width: 250, depth: 60}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: rider
    header: [health 200, backpain 1]
    append: |
      anim jump
        offset 10 60
        bbox 0 0 20 60
        delay 13
        frame none
        frame none
  - |
    name bike
    type enemy
    subtype biker
    health 40
    speed 10
    rider rider
    aiattack noattack
    candamage npc player
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      attack 0 0 30 60 8 1 0 0 0 0
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 8
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 12 1 0 0 0 0
        noreflect 1
        frame none
        attack 0
        frame none
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 260, facing: left}
  - spawn: {id: bike, model: bike, x: 308, z: 200, facing: right}
  - wait: 45
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: left, score: 0}
        bike: {health: 40, animation: idle, x: 352, y: -24.75, z: 200, facing: right}
  - hit: {target: bike, attacker: hero, force: 5, drop: 1}
  - wait: 28
  - expect:
      events:
        - {event: HitAttempted, tick: 45, self: bike, other: hero, force: 5, attackType: normal, role: recipient, health: 40, animation: idle}
        - {event: HitAttempted, tick: 45, self: hero, other: bike, force: 5, attackType: normal, role: conferrer, health: 100, animation: idle}
        - {event: PainSelected, tick: 45, self: bike, attackType: normal, reset: true, health: 40, animation: pain}
        - {event: Spawned, tick: 45, self: rider#1, health: 40, animation: jump}
        - {event: DamageApplied, tick: 45, self: rider#1, attacker: hero, force: 5, attackType: normal, drop: 1, health: 30, animation: jump}
        - {event: FallStarted, tick: 45, self: rider#1, attacker: hero, force: 5, attackType: normal, health: 30, animation: fall}
        - {event: HitLanded, tick: 45, self: hero, target: bike, force: 5, attackType: normal, blocked: false, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: left, score: 25}
        bike: {health: 0, animation: pain, x: 408, y: -34.2, z: 200, facing: right, dead: true}
        rider#1: {health: 30, animation: fall, x: 335.8, y: 7.48, z: 200, facing: right}
  - wait: 618
  - expect:
      events:
        - {event: DamageApplied, tick: 258, self: rider#1, attacker: rider#1, force: 30, attackType: pit, health: 0, animation: fall}
        - {event: HealthAtZero, tick: 258, self: rider#1, attacker: rider#1, force: 30, attackType: pit, health: 0, animation: fall}
        - {event: RemovalStarted, tick: 258, self: rider#1, trigger: take_damage_common_pit, health: 0, animation: fall}
        - {event: RemovalStarted, tick: 264, self: bike, trigger: out_of_bounds, health: 0, animation: pain}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: left, score: 175}
        bike: {exists: false}
        rider#1: {exists: false}
---
scenario: "bikers 5: attack, damage, hit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 200, z: 170, width: 250, depth: 60}]}
models:
  - {base: "../conformance/models/fighter.txt", name: rider, header: [health 200]}
  - |
    name bike
    type enemy
    subtype biker
    health 15
    speed 17
    rider rider
    aiattack noattack
    candamage npc player
    score 300
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      loop 0
      attack 0 0 30 60 6 1 0 0 0 0
      delay 3
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 90 70 30 0 0 0 8 0
        noreflect 1
        frame none
        delay 5
        attack 0
        frame none
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 260, facing: left}
  - spawn: {id: bike, model: bike, x: 229, z: 200, facing: right, item: loot}
  - wait: 20
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 15, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: left, score: 0}
        bike: {health: 15, animation: idle, x: 261.3, y: -4.75, z: 200, facing: right}
  - attack: {entity: hero, animation: follow1}
  - wait: 57
  - expect:
      events: []
      entities:
        bike: {health: 15, animation: idle, x: 358.2, y: -73.15, z: 200, facing: right}
  - damage: {target: bike, attacker: hero, force: 25}
  - wait: 1
  - expect:
      events:
        - {event: PainSelected, tick: 77, self: bike, attackType: normal, reset: true, health: 15, animation: pain}
        - {event: Spawned, tick: 77, self: rider#1, health: 15, animation: idle}
        - {event: DamageApplied, tick: 77, self: rider#1, attacker: hero, force: 25, attackType: normal, health: -35, animation: idle}
        - {event: HealthAtZero, tick: 77, self: rider#1, attacker: hero, force: 25, attackType: normal, health: -35, animation: idle}
        - {event: FallStarted, tick: 77, self: rider#1, attacker: hero, force: 25, attackType: normal, health: -35, animation: fall}
        - {event: Spawned, tick: 77, self: loot#1, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: left, score: 425}
        bike: {health: 0, animation: pain, x: 360.2, y: -73.15, z: 200, facing: right, dead: true}
        rider#1: {health: -35, animation: fall, x: 358.2, y: -73.15, z: 200, facing: right, dead: true}
        loot#1: {health: 10, animation: idle, x: 358.2, y: -73.14, z: 200, facing: right}
  - hit: {target: bike, attacker: hero, force: 25}
  - wait: 60
  - expect:
      events: []
      entities:
        bike: {health: 0, animation: pain, x: 466.2, y: -118.9, z: 200, facing: right, dead: true}
        rider#1: {health: -35, animation: fall, x: 358.2, y: -118.9, z: 200, facing: right, dead: true}
        loot#1: {health: 10, animation: idle, x: 358.2, y: -118.89, z: 200, facing: right}
  - wait: 262
  - expect:
      events:
        - {event: RemovalStarted, tick: 197, self: loot#1, trigger: pit, health: 10, animation: idle}
        - {event: RemovalStarted, tick: 280, self: bike, trigger: out_of_bounds, health: 0, animation: pain}
        - {event: RemovalStarted, tick: 280, self: rider#1, trigger: out_of_bounds, health: -35, animation: fall}
      entities:
        bike: {exists: false}
        rider#1: {exists: false}
        loot#1: {exists: false}
---
scenario: "bikers 6: damage, hit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 200, z: 170, width: 250, depth: 60}]}
models:
  - {base: "../conformance/models/fighter.txt", name: rider, header: [defense.factor normal 0.5]}
  - |
    name bike
    type enemy
    subtype biker
    health 90
    speed 17
    rider rider
    aiattack noattack
    candamage npc player
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      attack 0 0 30 60 8 1 0 0 0 0
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      loop 0
      delay 4
      frame none
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy]
    append: |
      anim follow1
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
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 260, facing: right}
  - spawn: {id: bike, model: bike, x: 570, z: 200, facing: left, y: 20}
  - wait: 38
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 90, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: right}
        bike: {health: 90, animation: idle, x: 507.1, y: 2.43, z: 200, facing: left}
  - damage: {target: bike, attacker: hero, force: 25, drop: 1}
  - wait: 49
  - expect:
      events:
        - {event: PainSelected, tick: 38, self: bike, attackType: normal, reset: true, health: 90, animation: pain}
        - {event: Spawned, tick: 38, self: rider#1, health: 90, animation: idle}
        - {event: DamageApplied, tick: 38, self: rider#1, attacker: hero, force: 25, attackType: normal, drop: 1, health: 40, animation: idle}
        - {event: FallStarted, tick: 38, self: rider#1, attacker: hero, force: 25, attackType: normal, health: 40, animation: fall}
      entities:
        bike: {health: 0, animation: pain, x: 411.1, y: -4.28, z: 200, facing: left, dead: true}
        rider#1: {health: 40, animation: fall, x: 535.9, y: 46.73, z: 200, facing: left}
  - hit: {target: bike, attacker: hero, force: 10, drop: 1}
  - wait: 299
  - expect:
      events:
        - {event: RemovalStarted, tick: 296, self: bike, trigger: out_of_bounds, health: 0, animation: pain}
      entities:
        bike: {exists: false}
        rider#1: {health: 40, animation: fall, x: 586, y: 0, z: 200, facing: left}
  - hit: {target: bike, attacker: hero, force: 25, noPain: true}
  - wait: 42
  - expect:
      events: []
      entities:
        rider#1: {health: 40, animation: rise, x: 586, y: 0, z: 200, facing: left}
  - wait: 751
  - expect:
      events: []
      entities:
        rider#1: {health: 40, animation: idle, x: 586, y: 0, z: 200, facing: left}
---
scenario: "bikers 7: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/fighter.txt", name: rider}
  - |
    name bike
    type enemy
    subtype biker
    health 15
    speed 17
    aiattack noattack
    candamage npc player
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      attack 0 0 30 60 8 1 0 0 0 0
      delay 10
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 12 0 0 0 0 0
        noreflect 1
        frame none
        attack 0
        frame none
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 260, facing: right}
  - spawn: {id: bike, model: bike, x: 584, z: 200, facing: left, item: loot}
  - wait: 33
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 15, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: right, score: 0}
        bike: {health: 15, animation: idle, x: 529.6, y: 0, z: 200, facing: left}
  - attack: {entity: hero, animation: follow1}
  - wait: 16
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 480, y: 0, z: 260, facing: right, score: 0}
        bike: {health: 15, animation: idle, x: 502.4, y: 0, z: 200, facing: left}
  - wait: 268
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 260, facing: right, score: 0}
        bike: {health: 15, animation: idle, x: 46.8, y: 0, z: 200, facing: left}
---
scenario: "bikers 8: damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: rider
    header: [defense.factor normal 0.5, backpain 1]
    append: |
      anim jump
        offset 10 60
        bbox 0 0 20 60
        delay 14
        frame none
        frame none
  - |
    name bike
    type enemy
    subtype biker
    health 40
    speed 25
    rider rider
    aiattack noattack
    offscreenkill 400
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      attack 0 0 30 60 8 1 0 0 0 0
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      loop 0
      attack 0 0 30 60 6 1 0 0 0 0
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 5 1 0 0 0 0
        noreflect 1
        frame none
        attack 0
        frame none
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 200, facing: right}
  - spawn: {id: bike, model: bike, x: 570, z: 200, facing: left}
  - wait: 45
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 200, facing: right}
        bike: {health: 40, animation: idle, x: 460, y: 0, z: 200, facing: left}
  - damage: {target: bike, attacker: hero, force: 10}
  - wait: 4
  - expect:
      events:
        - {event: PainSelected, tick: 45, self: bike, attackType: normal, reset: true, health: 40, animation: pain}
        - {event: Spawned, tick: 45, self: rider#1, health: 40, animation: jump}
        - {event: DamageApplied, tick: 45, self: rider#1, attacker: hero, force: 10, attackType: normal, health: 20, animation: jump}
        - {event: FallStarted, tick: 45, self: rider#1, attacker: hero, force: 10, attackType: normal, health: 20, animation: backfall}
      entities:
        bike: {health: 0, animation: pain, x: 452, y: 0, z: 200, facing: left, dead: true}
        rider#1: {health: 20, animation: backfall, x: 460, y: 0, z: 200, facing: left}
  - damage: {target: bike, attacker: hero, force: 25, drop: 1, noPain: true}
  - wait: 54
  - expect:
      events: []
      entities:
        bike: {health: 0, animation: pain, x: 344, y: 0, z: 200, facing: left, dead: true}
  - wait: 581
  - expect:
      events:
        - {event: RemovalStarted, tick: 476, self: bike, trigger: out_of_bounds, health: 0, animation: pain}
      entities:
        bike: {exists: false}
        rider#1: {health: 20, animation: idle, x: 460, y: 0, z: 200, facing: right}
---
scenario: "bikers 9: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/fighter.txt", name: rider}
  - |
    name bike
    type enemy
    subtype biker
    health 40
    speed 25
    rider rider
    aiattack noattack
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      attack 0 0 30 60 8 1 0 0 0 0
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      loop 0
      delay 11
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 90 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 200, facing: left}
  - spawn: {id: bike, model: bike, x: 307, z: 200, facing: right}
  - wait: 40
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 200, facing: left}
        bike: {health: 40, animation: idle, x: 404.5, y: 0, z: 200, facing: right}
  - attack: {entity: hero, animation: follow1}
  - wait: 175
  - expect:
      events:
        - {event: HitAttempted, tick: 50, self: bike, other: hero, force: 5, attackType: normal, role: recipient, health: 40, animation: idle}
        - {event: HitAttempted, tick: 50, self: hero, other: bike, force: 5, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: PainSelected, tick: 50, self: bike, attackType: normal, reset: true, health: 40, animation: pain}
        - {event: Spawned, tick: 50, self: rider#1, health: 40, animation: idle}
        - {event: DamageApplied, tick: 50, self: rider#1, attacker: hero, force: 5, attackType: normal, health: 30, animation: idle}
        - {event: FallStarted, tick: 50, self: rider#1, attacker: hero, force: 5, attackType: normal, health: 30, animation: fall}
        - {event: HitLanded, tick: 50, self: hero, target: bike, force: 5, attackType: normal, blocked: false, health: 100, animation: follow1}
        - {event: HitAttempted, tick: 50, self: rider#1, other: hero, force: 5, attackType: normal, role: recipient, health: 30, animation: fall}
        - {event: HitAttempted, tick: 50, self: hero, other: rider#1, force: 5, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 50, self: rider#1, attacker: hero, force: 5, attackType: normal, health: 25, animation: fall}
        - {event: FallStarted, tick: 50, self: rider#1, attacker: hero, force: 5, attackType: normal, health: 25, animation: fall}
        - {event: HitLanded, tick: 50, self: hero, target: rider#1, force: 5, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        bike: {health: 0, animation: pain, x: 757.5, y: 0, z: 200, facing: right, dead: true}
        rider#1: {health: 25, animation: fall, x: 351.35, y: 0, z: 200, facing: right}
  - wait: 602
  - expect:
      events:
        - {event: RemovalStarted, tick: 467, self: bike, trigger: out_of_bounds, health: 0, animation: pain}
      entities:
        bike: {exists: false}
        rider#1: {health: 25, animation: idle, x: 351.35, y: 0, z: 200, facing: right}
---
scenario: "bikers 10: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: rider
    append: |
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
      anim jump
        offset 10 60
        bbox 0 0 20 60
        delay 4
        frame none
        frame none
  - |
    name bike
    type enemy
    subtype biker
    health 40
    speed 17
    rider rider
    aiattack noattack
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      loop 0
      delay 8
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 30 0 0 0 0 0
        frame none
        attack 0
        frame none
  - |
    name loot
    type item
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 480, z: 200, facing: left}
  - spawn: {id: bike, model: bike, x: 216, z: 200, facing: right}
  - wait: 38
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: bike, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 480, y: 0, z: 200, facing: left}
        bike: {health: 40, animation: idle, x: 278.9, y: 0, z: 200, facing: right}
  - attack: {entity: hero, animation: follow1}
  - wait: 14
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 480, y: 0, z: 200, facing: left}
        bike: {health: 40, animation: idle, x: 302.7, y: 0, z: 200, facing: right}
