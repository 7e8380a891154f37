scenario: "following 1: animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 9
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 15, running 30 4 1 1 1, aggression 150, child_follow_range_z_min -10, child_follow_range_run_x_max 90, child_follow_recall_offset_z 12, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 30 250
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 12
        frame none
        frame none
      anim turn
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
        frame none
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: left}
  - spawn: {id: pet, model: pet, x: 543, z: 300, parent: lead, facing: right}
  - wait: 6
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: respawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: left}
        pet: {health: 100, animation: respawn, x: 543, y: 0, z: 300, facing: right}
  - set: {entity: lead, x: 691, z: 299}
  - wait: 60
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 691, y: 0, z: 299, facing: left}
        pet: {health: 100, animation: walk, x: 561.75, y: 0, z: 300, facing: right}
  - wait: 234
  - expect:
      events: []
      entities:
        pet: {health: 100, animation: idle, x: 690, y: 0, z: 300, facing: right}
  - animate: {entity: lead, animation: follow1}
  - wait: 28
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: follow1, x: 664, y: 0, z: 299, facing: left}
        pet: {health: 100, animation: turn, x: 690, y: 0, z: 300, facing: right}
  - wait: 247
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 619, y: 0, z: 299, facing: left}
        pet: {health: 100, animation: idle, x: 619.5, y: 0, z: 300, facing: left}
---
scenario: "following 2: damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 4
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 10, running 20 4 1 1 1, child_follow_direction_adjust_config right, child_follow_recall_offset_y 20, nomove 0 1, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 100 250
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 7
        frame none
        frame none
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 4
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: left}
  - spawn: {id: pet, model: pet, x: 462, z: 300, parent: lead, facing: left}
  - wait: 12
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: spawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: left}
        pet: {health: 100, animation: idle, x: 462, y: 0, z: 300, facing: left}
  - damage: {target: pet, force: 5}
  - wait: 31
  - expect:
      events:
        - {event: DamageApplied, tick: 12, self: pet, attacker: pet, force: 5, attackType: normal, health: 95, animation: idle}
        - {event: PainSelected, tick: 12, self: pet, attackType: normal, reset: true, health: 95, animation: pain}
      entities:
        pet: {health: 95, animation: pain, x: 462, y: 0, z: 300, facing: left}
  - wait: 298
  - expect:
      events: []
      entities:
        pet: {health: 95, animation: idle, x: 462, y: 0, z: 300, facing: left}
---
scenario: "following 3: toss"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 9
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 10, running 20 4 1 1 1, aggression 150, child_follow_range_run_x_max 150, child_follow_recall_offset_z -9, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 100 250
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 11
        frame none
        frame none
      anim run
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 10
        frame none
      anim up
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 3
        frame none
        frame none
      anim down
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 10
        frame none
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        frame none
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: left}
  - spawn: {id: pet, model: pet, x: 311, z: 349, parent: lead, facing: right}
  - wait: 27
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: spawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: left}
        pet: {health: 100, animation: spawn, x: 311, y: 0, z: 349, facing: right}
  - toss: {entity: lead, x: 3, y: 2}
  - wait: 71
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 373.5, y: 10.13, z: 300, facing: left}
        pet: {health: 100, animation: up, x: 329.5, y: 0, z: 349, facing: right}
---
scenario: following 4
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 4
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 8, running 20 4 1 1 1, child_follow_direction_adjust_config opposite, child_follow_range_x_max 20, child_follow_range_z_min -60, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 30 400
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 5
        frame none
        frame none
      anim run
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 8
        frame none
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
        frame none
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: left}
  - spawn: {id: pet, model: pet, x: 265, z: 349, parent: lead, facing: right}
  - wait: 212
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: spawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: left}
        pet: {health: 100, animation: run, x: 404, y: 0, z: 349, facing: right}
  - set: {entity: lead, x: 505}
  - wait: 27
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 505, y: 0, z: 300, facing: left}
        pet: {health: 100, animation: run, x: 431, y: 0, z: 349, facing: right}
---
scenario: following 5
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 4
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 8, child_follow_direction_adjust_config same, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 60 250
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 8
        frame none
        frame none
        frame none
      anim run
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 14
        frame none
      anim up
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 8
        frame none
        frame none
      anim down
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 9
        frame none
        frame none
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 11
        frame none
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: left}
  - spawn: {id: pet, model: pet, x: 468, z: 300, parent: lead, facing: left}
  - wait: 186
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: respawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: left}
        pet: {health: 100, animation: idle, x: 468, y: 0, z: 300, facing: left}
  - set: {entity: lead, x: 382, z: 349}
  - wait: 78
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 382, y: 0, z: 349, facing: left}
        pet: {health: 100, animation: down, x: 440.97, y: 0, z: 315.4, facing: left}
  - wait: 241
  - expect:
      events: []
      entities:
        pet: {health: 100, animation: idle, x: 382.25, y: 0, z: 348, facing: left}
---
scenario: "following 6: toss, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 9
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 15, child_follow_direction_adjust_config none, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 100 400
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 8
        frame none
        frame none
        frame none
      anim run
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 8
        frame none
        frame none
      anim backwalk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 11
        frame none
        frame none
      anim up
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 4
        frame none
      anim down
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 9
        frame none
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: right}
  - spawn: {id: pet, model: pet, x: 321, z: 300, parent: lead, facing: left}
  - wait: 55
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: respawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: right}
        pet: {health: 100, animation: backwalk, x: 348, y: 0, z: 300, facing: left}
  - toss: {entity: lead, x: 3, y: 2}
  - wait: 73
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 589.5, y: 8.6, z: 300, facing: right}
        pet: {health: 100, animation: backwalk, x: 402.75, y: 0, z: 300, facing: left}
  - wait: 213
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 604.5, y: 0, z: 300, facing: right}
        pet: {health: 100, animation: backwalk, x: 562.5, y: 0, z: 300, facing: left}
  - animate: {entity: lead, animation: follow1}
  - wait: 47
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: follow1, x: 640.5, y: 0, z: 300, facing: right}
        pet: {health: 100, animation: backwalk, x: 597.75, y: 0, z: 300, facing: left}
  - wait: 337
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 676.5, y: 0, z: 300, facing: right}
        pet: {health: 100, animation: idle, x: 604.5, y: 0, z: 300, facing: left}
  - set: {entity: lead, x: 836}
  - wait: 21
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 836, y: 0, z: 300, facing: right}
        pet: {health: 100, animation: backwalk, x: 620.25, y: 0, z: 300, facing: left}
  - wait: 248
  - expect:
      events: []
      entities:
        pet: {health: 100, animation: backwalk, x: 806.25, y: 0, z: 300, facing: left}
---
scenario: following 7
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 4
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 10, child_follow_direction_adjust_config left, child_follow_recall_offset_y 20, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 30 250
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 10
        frame none
        frame none
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 6
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: right}
  - spawn: {id: pet, model: pet, x: 540, z: 247, parent: lead, facing: right}
  - wait: 4
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: respawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: right}
        pet: {health: 100, animation: respawn, x: 540, y: 0, z: 247, facing: right}
---
scenario: following 8
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 9
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 15, aggression 150, child_follow_direction_adjust_config opposite, child_follow_recall_offset_z 12, child_follow_recall_offset_y 20, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 100 250
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 3
        frame none
        frame none
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 3
        frame none
        frame none
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: right}
  - spawn: {id: pet, model: pet, x: 562, z: 245, parent: lead, facing: right}
  - wait: 222
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: spawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: right}
        pet: {health: 100, animation: idle, x: 562, y: 0, z: 299.75, facing: left}
---
scenario: following 9
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 9
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 10, child_follow_recall_offset_z 12, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 30 250
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 3
        frame none
        frame none
        frame none
      anim run
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 11
        frame none
      anim backwalk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 10
        frame none
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 4
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: left}
  - spawn: {id: pet, model: pet, x: 520, z: 358, parent: lead, facing: left}
  - wait: 5
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: spawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: left}
        pet: {health: 100, animation: spawn, x: 520, y: 0, z: 358, facing: left}
---
scenario: "following 10: toss"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    header: [type npc]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 4
        delay 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: pet
    header: [type npc, aimove normal, hostile none, subtype follow, speed 8, running 30 4 1 1 1, child_follow_recall_offset_z 12, child_follow_direction_adjust_range_x_min -999, child_follow_direction_adjust_range_x_max 999, child_follow_direction_adjust_range_y_min -999, child_follow_direction_adjust_range_y_max 999, child_follow_direction_adjust_range_z_min -999, child_follow_direction_adjust_range_z_max 999]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        loop 1
        range 100 400
        delay 20
        frame none
      anim walk
        offset 10 60
        bbox 0 0 20 60
        loop 1
        delay 4
        frame none
        frame none
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 14
        frame none
steps:
  - spawn: {id: lead, model: lead, x: 480, z: 300, facing: right}
  - spawn: {id: pet, model: pet, x: 605, z: 352, parent: lead, facing: left}
  - wait: 44
  - expect:
      events:
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: pet, health: 100, animation: spawn}
      entities:
        lead: {health: 100, animation: idle, x: 480, y: 0, z: 300, facing: right}
        pet: {health: 100, animation: walk, x: 599, y: 0, z: 349.5, facing: left}
  - toss: {entity: lead, x: 3, y: 2}
  - wait: 39
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 538.5, y: 20.93, z: 300, facing: right}
        pet: {health: 100, animation: walk, x: 583.4, y: 0, z: 343.01, facing: left}
