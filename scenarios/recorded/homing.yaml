scenario: "homing 1: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart, header: [type pshot, aimove chase, speed 10, nomove 0 1]}
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        child_spawn_model dart
        child_spawn_preset_shot
        child_spawn_offset_y 30
        child_spawn_velocity_x 2
        child_spawn_aimove arrow chase
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: right}
  - spawn: {id: prey0, model: prey, x: 415, z: 265}
  - wait: 4
  - attack: {entity: mage, animation: follow1}
  - wait: 17
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: prey0, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: dart#1, health: 1, animation: idle}
        - {event: HitAttempted, tick: 15, self: prey0, other: dart#1, force: 12, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 15, self: dart#1, other: prey0, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: DamageApplied, tick: 15, self: prey0, attacker: dart#1, force: 12, attackType: normal, health: 88, animation: idle}
        - {event: PainSelected, tick: 15, self: prey0, attackType: normal, reset: true, health: 88, animation: pain}
        - {event: HitLanded, tick: 15, self: dart#1, target: prey0, force: 12, attackType: normal, blocked: false, health: 1, animation: idle}
        - {event: RemovalStarted, tick: 15, self: dart#1, trigger: autokill_attack_hit, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: follow1, x: 400, y: 0, z: 260, facing: right}
        prey0: {health: 88, animation: pain, x: 415, y: 0, z: 265, facing: left}
        dart#1: {exists: false}
  - wait: 77
  - expect:
      events: []
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: right}
        prey0: {health: 88, animation: idle, x: 415, y: 0, z: 265, facing: left}
  - wait: 169
  - expect:
      events: []
---
scenario: homing 2
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart, header: [type enemy, subtype arrow, aimove arrow chase, candamage npc, hostile npc, speed 20, nomove 0 1]}
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: right}
  - spawn: {id: prey0, model: prey, x: 455, z: 307}
  - wait: 4
  - spawn: {id: dart, model: dart, x: 400, z: 250, y: 30}
  - wait: 40
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: prey0, health: 100, animation: idle}
        - {event: Spawned, tick: 4, self: dart, health: 1, animation: idle}
        - {event: HitAttempted, tick: 34, self: prey0, other: dart, force: 12, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 34, self: dart, other: prey0, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: DamageApplied, tick: 34, self: prey0, attacker: dart, force: 12, attackType: normal, health: 88, animation: idle}
        - {event: PainSelected, tick: 34, self: prey0, attackType: normal, reset: true, health: 88, animation: pain}
        - {event: HitLanded, tick: 34, self: dart, target: prey0, force: 12, attackType: normal, blocked: false, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: right}
        prey0: {health: 88, animation: pain, x: 455, y: 0, z: 307, facing: left}
        dart: {health: 1, animation: idle, x: 457.46, y: 30, z: 306.49, facing: right}
  - wait: 62
  - expect:
      events: []
      entities:
        prey0: {health: 88, animation: idle, x: 455, y: 0, z: 307, facing: left}
        dart: {health: 1, animation: idle, x: 639.87, y: 30, z: 307, facing: right}
  - wait: 196
  - expect:
      events:
        - {event: RemovalStarted, tick: 280, self: dart, trigger: out_of_bounds, health: 1, animation: idle}
      entities:
        dart: {exists: false}
---
scenario: "homing 3: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart, header: [type pshot, subtype chase, speed 20]}
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        delay 5
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: left}
  - wait: 4
  - attack: {entity: mage, animation: follow1}
  - wait: 31
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: dart#1, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: left}
        dart#1: {health: 1, animation: idle, x: 360, y: 30, z: 260, facing: left}
  - wait: 68
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: idle, x: 224, y: 30, z: 260, facing: left}
  - wait: 295
  - expect:
      events:
        - {event: RemovalStarted, tick: 316, self: dart#1, trigger: out_of_bounds, health: 1, animation: idle}
      entities:
        dart#1: {exists: false}
---
scenario: homing 4
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/shot.txt"
    name: dart
    header: [type enemy, subtype arrow, aimove arrow chase, candamage npc, hostile npc, speed 10]
    append: |
      anim up
        loop 1
        attack 0 50 20 10 12 0 0 0 0 0
        delay 12
        frame none
        frame none
      anim down
        loop 1
        attack 0 50 20 10 12 0 0 0 0 0
        delay 5
        frame none
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: right}
  - spawn: {id: prey0, model: prey, x: 283, z: 279}
  - wait: 4
  - spawn: {id: dart, model: dart, x: 400, z: 250, y: 30}
  - wait: 39
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: prey0, health: 100, animation: idle}
        - {event: Spawned, tick: 4, self: dart, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: right}
        prey0: {health: 100, animation: idle, x: 283, y: 0, z: 279, facing: right}
        dart: {health: 1, animation: down, x: 354.32, y: 30, z: 261.32, facing: left}
  - wait: 77
  - expect:
      events: []
      entities:
        dart: {health: 1, animation: up, x: 283.4, y: 30, z: 278.9, facing: right}
  - wait: 200
  - expect:
      events: []
---
scenario: "homing 5: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/shot.txt"
    name: dart
    header: [type pshot, subtype chase, speed 10]
    append: |
      anim walk
        loop 1
        attack 0 50 20 10 12 0 0 0 0 0
        delay 14
        frame none
        frame none
        frame none
      anim down
        loop 1
        attack 0 50 20 10 12 0 0 0 0 0
        delay 7
        frame none
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        child_spawn_model dart
        child_spawn_preset_shot
        child_spawn_offset_y 30
        child_spawn_velocity_x 2
        child_spawn_aimove arrow chase
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: right}
  - spawn: {id: prey0, model: prey, x: 535, z: 297}
  - wait: 4
  - attack: {entity: mage, animation: follow1}
  - wait: 28
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: prey0, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: dart#1, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: right}
        prey0: {health: 100, animation: idle, x: 535, y: 0, z: 297, facing: right}
        dart#1: {health: 1, animation: walk, x: 434, y: 30, z: 260, facing: right}
  - wait: 65
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: down, x: 537.15, y: 30, z: 298.85, facing: right}
  - wait: 242
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: walk, x: 533.92, y: 30, z: 296.07, facing: left}
---
scenario: homing 6
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/shot.txt"
    name: dart
    header: [type enemy, subtype arrow, aimove arrow chase, candamage npc, hostile npc, speed 20]
    append: |
      anim walk
        loop 1
        attack 0 50 20 10 12 0 0 0 0 0
        delay 9
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: left}
  - wait: 4
  - spawn: {id: dart, model: dart, x: 400, z: 250, y: 30}
  - wait: 37
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 4, self: dart, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: left}
        dart: {health: 1, animation: walk, x: 472, y: 30, z: 250, facing: right}
  - wait: 57
  - expect:
      events: []
      entities:
        dart: {health: 1, animation: walk, x: 586, y: 30, z: 250, facing: right}
  - wait: 271
  - expect:
      events: []
      entities:
        dart: {health: 1, animation: walk, x: 1128, y: 30, z: 250, facing: right}
---
scenario: "homing 7: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/shot.txt"
    name: dart
    header: [type pshot, subtype chase, speed 20]
    append: |
      anim walk
        loop 1
        attack 0 50 20 10 12 0 0 0 0 0
        delay 12
        frame none
        frame none
      anim up
        loop 1
        attack 0 50 20 10 12 0 0 0 0 0
        delay 12
        frame none
      anim down
        loop 1
        attack 0 50 20 10 12 0 0 0 0 0
        delay 4
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        child_spawn_model dart
        child_spawn_preset_shot
        child_spawn_offset_y 30
        child_spawn_velocity_x 2
        child_spawn_aimove arrow chase
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: right}
  - spawn: {id: prey0, model: prey, x: 692, z: 299}
  - wait: 4
  - attack: {entity: mage, animation: follow1}
  - wait: 37
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: prey0, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: dart#1, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: right}
        prey0: {health: 100, animation: idle, x: 692, y: 0, z: 299, facing: right}
        dart#1: {health: 1, animation: walk, x: 452, y: 30, z: 260, facing: right}
  - wait: 54
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: walk, x: 560, y: 30, z: 260, facing: right}
  - wait: 119
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: up, x: 693.01, y: 30, z: 299.99, facing: left}
---
scenario: "homing 8: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart, header: [type pshot, aimove chase, speed 10]}
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        delay 5
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: left}
  - wait: 4
  - attack: {entity: mage, animation: follow1}
  - wait: 34
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: dart#1, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: left}
        dart#1: {health: 1, animation: idle, x: 377, y: 30, z: 260, facing: left}
  - wait: 25
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: idle, x: 352, y: 30, z: 260, facing: left}
  - wait: 150
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: idle, x: 202, y: 30, z: 260, facing: left}
---
scenario: "homing 9: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart, header: [type pshot, aimove chase, speed 20]}
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        delay 5
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: left}
  - wait: 4
  - attack: {entity: mage, animation: follow1}
  - wait: 33
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: dart#1, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: left}
        dart#1: {health: 1, animation: idle, x: 356, y: 30, z: 260, facing: left}
  - wait: 77
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: idle, x: 202, y: 30, z: 260, facing: left}
  - wait: 124
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: idle, x: -46, y: 30, z: 260, facing: left}
---
scenario: "homing 10: attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart, header: [type pshot, subtype chase, speed 10]}
  - base: "../conformance/models/fighter.txt"
    name: mage
    header: [hostile npc, candamage npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        delay 5
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: prey, header: [type npc]}
steps:
  - spawn: {id: mage, model: mage, x: 400, z: 260, facing: left}
  - wait: 4
  - attack: {entity: mage, animation: follow1}
  - wait: 29
  - expect:
      events:
        - {event: Spawned, tick: 0, self: mage, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: dart#1, health: 1, animation: idle}
      entities:
        mage: {health: 100, animation: idle, x: 400, y: 0, z: 260, facing: left}
        dart#1: {health: 1, animation: idle, x: 382, y: 30, z: 260, facing: left}
  - wait: 29
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: idle, x: 353, y: 30, z: 260, facing: left}
  - wait: 253
  - expect:
      events: []
      entities:
        dart#1: {health: 1, animation: idle, x: 100, y: 30, z: 260, facing: left}
