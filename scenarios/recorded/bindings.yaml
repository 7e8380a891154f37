scenario: "bindings 1: bind, damage, toss"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move -1
        loop 0
        jumpframe 1 2 1
        delay 3
        frame none
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: tag, header: [subject_to_gravity 0]}
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: left}
  - spawn: {id: tag, model: tag, x: 269, z: 230, facing: right}
  - wait: 4
  - bind: {entity: tag, target: lead, x: 37, y: 32, z: 1, matchAnimation: true, matchFrame: true}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, frame: 0}
        tag: {health: 100, animation: idle, x: 363, y: 32, z: 201, facing: right, boundTo: lead, frame: 0}
  - damage: {target: lead, attacker: foe, force: 5, drop: 1}
  - wait: 53
  - expect:
      events:
        - {event: DamageApplied, tick: 4, self: lead, attacker: foe, force: 5, attackType: normal, drop: 1, health: 95, animation: idle}
        - {event: FallStarted, tick: 4, self: lead, attacker: foe, force: 5, attackType: normal, health: 95, animation: fall}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        lead: {health: 95, animation: fall, x: 431.8, y: 45.35, z: 200, facing: left, frame: 1}
        tag: {health: 100, animation: fall, x: 394.8, y: 77.35, z: 201, facing: right, boundTo: lead, frame: 1}
  - toss: {entity: tag, x: 0, y: 2}
  - wait: 36
  - expect:
      events: []
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        lead: {health: 95, animation: fall, x: 453.4, y: 36.8, z: 200, facing: left, frame: 2}
        tag: {health: 100, animation: fall, x: 416.4, y: 68.8, z: 201, facing: right, boundTo: lead, frame: 2}
---
scenario: "bindings 2: bind, animate, kill, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 5
        loop 0
        loop 0
        delay 6
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: tag, header: [subject_to_gravity 0, antigravity 50]}
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: right}
  - spawn: {id: tag, model: tag, x: 518, z: 230, facing: right}
  - wait: 3
  - bind: {entity: tag, target: lead, x: 8, facing: opposite}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 100, animation: idle, x: 408, y: 0, z: 200, facing: left, boundTo: lead, frame: 0}
  - animate: {entity: lead, animation: follow1}
  - wait: 357
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 410, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 100, animation: idle, x: 418, y: 0, z: 200, facing: left, boundTo: lead, frame: 0}
  - kill: {target: lead}
  - wait: 4
  - expect:
      events:
        - {event: RemovalStarted, tick: 360, self: lead, trigger: script_killentity_undefined, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        lead: {exists: false}
        tag: {health: 100, animation: idle, x: 418, y: 0, z: 200, facing: left, boundTo: null, frame: 1}
  - damage: {target: tag, attacker: foe, force: 200}
  - wait: 8
  - expect:
      events:
        - {event: DamageApplied, tick: 364, self: tag, attacker: foe, force: 200, attackType: normal, health: -100, animation: idle}
        - {event: HealthAtZero, tick: 364, self: tag, attacker: foe, force: 200, attackType: normal, health: -100, animation: idle}
        - {event: FallStarted, tick: 364, self: tag, attacker: foe, force: 200, attackType: normal, health: -100, animation: fall}
      entities:
        tag: {health: -100, animation: fall, x: 418, y: 0, z: 200, facing: left, frame: 0, dead: true}
---
scenario: "bindings 3: bind, damage, freeze"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move -3
        loop 0
        jumpframe 1 2 0
        delay 4
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: tag
    header: [subject_to_gravity 0]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        loop 0
        loop 0
        delay 9
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: tag, model: tag, x: 342, z: 230, facing: left}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: left}
  - wait: 3
  - bind: {entity: tag, target: lead, matchAnimation: true, matchFrame: true, removeOnMismatch: true}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, boundTo: lead, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, frame: 0}
  - damage: {target: lead, attacker: foe, force: 10}
  - wait: 31
  - expect:
      events:
        - {event: DamageApplied, tick: 3, self: lead, attacker: foe, force: 10, attackType: normal, health: 90, animation: idle}
        - {event: PainSelected, tick: 3, self: lead, attackType: normal, reset: true, health: 90, animation: pain}
      entities:
        tag: {health: 100, animation: pain, x: 400, y: 0, z: 200, facing: left, boundTo: lead, frame: 1}
        lead: {health: 90, animation: pain, x: 400, y: 0, z: 200, facing: left, frame: 1}
  - freeze: {entity: lead, ticks: 30}
  - wait: 5
  - expect:
      events: []
---
scenario: "bindings 4: bind, unbind, animate, damage, pause"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 5
        loop 0
        loop 0
        delay 4
        frame none
        frame none
  - base: "../conformance/models/prop.txt"
    name: tag
    append: |
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 3
        frame none
        frame none
        frame none
      anim rise
        offset 10 60
        bbox 0 0 20 60
        delay 11
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: tag, model: tag, x: 334, z: 230, facing: left}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: right}
  - wait: 3
  - bind: {entity: tag, target: lead}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 10, animation: idle, x: 400, y: 0, z: 200, facing: left, boundTo: lead, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: right, frame: 0}
  - unbind: {entity: tag}
  - wait: 35
  - expect:
      events: []
      entities:
        tag: {health: 10, animation: idle, x: 400, y: 0, z: 200, facing: left, boundTo: null, frame: 0}
  - animate: {entity: lead, animation: follow1}
  - wait: 56
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 410, y: 0, z: 200, facing: right, frame: 0}
  - damage: {target: tag, attacker: foe, force: 25}
  - wait: 56
  - expect:
      events:
        - {event: RemovalStarted, tick: 94, self: tag, trigger: script_damageentity, health: -15, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        tag: {exists: false}
  - pause: {entity: lead, ticks: 20}
  - wait: 27
  - expect:
      events: []
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
---
scenario: "bindings 5: bind, damage, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 10
        loop 0
        jumpframe 1 2 1
        delay 13
        frame none
        frame none
        frame none
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: tag
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        loop 0
        loop 0
        delay 3
        frame none
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: left}
  - spawn: {id: tag, model: tag, x: 570, z: 200, facing: right}
  - wait: 4
  - bind: {entity: tag, target: lead, x: -21, facing: left, matchFrame: true}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, frame: 0}
        tag: {health: 100, animation: idle, x: 421, y: 0, z: 200, facing: left, boundTo: lead, frame: 0}
  - damage: {target: tag, attacker: foe, force: 25}
  - wait: 274
  - expect:
      events:
        - {event: DamageApplied, tick: 4, self: tag, attacker: foe, force: 25, attackType: normal, health: 75, animation: idle}
        - {event: PainSelected, tick: 4, self: tag, attackType: normal, reset: true, health: 75, animation: pain}
      entities:
        tag: {health: 75, animation: idle, x: 421, y: 0, z: 200, facing: left, boundTo: lead, frame: 0}
  - animate: {entity: lead, animation: follow1}
  - wait: 30
  - expect:
      events: []
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        lead: {health: 100, animation: follow1, x: 378, y: 3.42, z: 200, facing: left, frame: 1}
        tag: {health: 75, animation: follow1, x: 399, y: 3.42, z: 200, facing: left, boundTo: lead, frame: 1}
  - damage: {target: lead, attacker: foe, force: 200}
  - wait: 27
  - expect:
      events:
        - {event: DamageApplied, tick: 308, self: lead, attacker: foe, force: 200, attackType: normal, health: -100, animation: follow1}
        - {event: HealthAtZero, tick: 308, self: lead, attacker: foe, force: 200, attackType: normal, health: -100, animation: follow1}
        - {event: FallStarted, tick: 308, self: lead, attacker: foe, force: 200, attackType: normal, health: -100, animation: fall}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        lead: {health: -100, animation: fall, x: 378, y: 19.63, z: 200, facing: left, frame: 1, dead: true}
        tag: {health: 75, animation: fall, x: 399, y: 19.63, z: 200, facing: left, boundTo: lead, frame: 1}
  - damage: {target: tag, attacker: foe, force: 200}
  - wait: 81
  - expect:
      events:
        - {event: DamageApplied, tick: 335, self: tag, attacker: foe, force: 200, attackType: normal, health: -125, animation: fall}
        - {event: HealthAtZero, tick: 335, self: tag, attacker: foe, force: 200, attackType: normal, health: -125, animation: fall}
        - {event: FallStarted, tick: 335, self: tag, attacker: foe, force: 200, attackType: normal, health: -125, animation: fall}
      entities:
        lead: {health: -100, animation: fall, x: 378, y: 0, z: 200, facing: left, frame: 2, dead: true}
        tag: {health: -125, animation: fall, x: 399, y: 0, z: 200, facing: left, boundTo: lead, frame: 2, dead: true}
  - wait: 24
  - expect:
      events: []
---
scenario: "bindings 6: bind, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 9
        loop 0
        loop 0
        delay 11
        frame none
        frame none
        frame none
  - base: "../conformance/models/prop.txt"
    name: tag
    append: |
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 3
        frame none
        frame none
      anim rise
        offset 10 60
        bbox 0 0 20 60
        delay 7
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: tag, model: tag, x: 547, z: 200, facing: right}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: left}
  - wait: 3
  - bind: {entity: tag, target: lead, x: 1, facing: opposite, matchAnimation: true, removeOnMismatch: true}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 10, animation: idle, x: 399, y: 0, z: 200, facing: right, boundTo: lead, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, frame: 0}
  - animate: {entity: lead, animation: follow1}
  - wait: 57
  - expect:
      events:
        - {event: RemovalStarted, tick: 3, self: tag, trigger: bind_animation_match, health: 10, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        tag: {exists: false}
        lead: {health: 100, animation: follow1, x: 373, y: 0, z: 200, facing: left, frame: 2}
  - animate: {entity: lead, animation: follow1}
  - wait: 38
  - expect:
      events: []
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        lead: {health: 100, animation: follow1, x: 355, y: 0, z: 200, facing: left, frame: 1}
---
scenario: "bindings 7: bind, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move -2
        flipframe 1
        loop 0
        delay 9
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: tag
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        loop 0
        loop 0
        delay 13
        frame none
        frame none
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: tag, model: tag, x: 246, z: 200, facing: left}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: left}
  - wait: 3
  - bind: {entity: tag, target: lead, x: -24, y: 67, z: 6}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 100, animation: idle, x: 424, y: 67, z: 206, facing: left, boundTo: lead, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, frame: 0}
  - damage: {target: lead, attacker: foe, force: 10, drop: 1}
  - wait: 7
  - expect:
      events:
        - {event: DamageApplied, tick: 3, self: lead, attacker: foe, force: 10, attackType: normal, drop: 1, health: 90, animation: idle}
        - {event: FallStarted, tick: 3, self: lead, attacker: foe, force: 10, attackType: normal, health: 90, animation: fall}
      entities:
        tag: {health: 100, animation: idle, x: 427.6, y: 74.75, z: 206, facing: left, boundTo: lead, frame: 0}
        lead: {health: 90, animation: fall, x: 404.2, y: 9.13, z: 200, facing: left, frame: 0}
  - damage: {target: tag, attacker: foe, force: 25, drop: 1}
  - wait: 360
  - expect:
      events:
        - {event: DamageApplied, tick: 10, self: tag, attacker: foe, force: 25, attackType: normal, drop: 1, health: 75, animation: idle}
        - {event: FallStarted, tick: 10, self: tag, attacker: foe, force: 25, attackType: normal, health: 75, animation: fall}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        tag: {health: 75, animation: fall, x: 502.75, y: 67, z: 206, facing: left, boundTo: lead, frame: 2}
        lead: {health: 90, animation: rise, x: 478.75, y: 0, z: 200, facing: left, frame: 0}
---
scenario: "bindings 8: bind, damage, kill, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        loop 0
        flipframe 1
        jumpframe 1 3 1
        delay 14
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: tag
    header: [antigravity 50]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 3
        loop 0
        delay 13
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: right}
  - spawn: {id: tag, model: tag, x: 327, z: 230, facing: left}
  - wait: 4
  - bind: {entity: tag, target: lead, x: -5, matchAnimation: true, matchFrame: true}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 100, animation: idle, x: 395, y: 0, z: 200, facing: left, boundTo: lead, frame: 0}
  - damage: {target: tag, attacker: foe, force: 200, drop: 1}
  - wait: 33
  - expect:
      events:
        - {event: DamageApplied, tick: 4, self: tag, attacker: foe, force: 200, attackType: normal, drop: 1, health: -100, animation: idle}
        - {event: HealthAtZero, tick: 4, self: tag, attacker: foe, force: 200, attackType: normal, health: -100, animation: idle}
        - {event: FallStarted, tick: 4, self: tag, attacker: foe, force: 200, attackType: normal, health: -100, animation: fall}
      entities:
        tag: {health: -100, animation: idle, x: 395, y: 0, z: 200, facing: left, boundTo: lead, frame: 0, dead: true}
  - kill: {target: lead}
  - wait: 231
  - expect:
      events:
        - {event: RemovalStarted, tick: 37, self: lead, trigger: script_killentity_undefined, health: 100, animation: idle}
      entities:
        lead: {exists: false}
        tag: {health: -100, animation: idle, x: 501.2, y: 0, z: 200, facing: left, boundTo: null, frame: 0, dead: true}
  - animate: {entity: lead, animation: follow1}
  - wait: 205
  - expect:
      events: []
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        tag: {health: -100, animation: idle, x: 501.2, y: 0, z: 200, facing: left, frame: 1, dead: true}
  - damage: {target: lead, attacker: foe, force: 25}
  - wait: 47
  - expect:
      events: []
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: -100, animation: idle, x: 501.2, y: 0, z: 200, facing: left, frame: 0, dead: true}
  - bind: {entity: tag, target: lead}
  - wait: 125
  - expect:
      events:
        - {event: RemovalStarted, tick: 617, self: tag, trigger: suicide, health: -100, animation: idle}
      entities:
        tag: {exists: false}
---
scenario: "bindings 9: bind, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        move 3
        loop 0
        jumpframe 1 3 1
        delay 10
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: tag, header: [subject_to_gravity 0]}
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: right}
  - spawn: {id: tag, model: tag, x: 376, z: 200, facing: right}
  - wait: 4
  - bind: {entity: tag, target: lead, y: 33, facing: left, matchFrame: true}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 100, animation: idle, x: 400, y: 33, z: 200, facing: left, boundTo: lead, frame: 0}
  - animate: {entity: lead, animation: follow1}
  - wait: 44
  - expect:
      events: []
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        lead: {health: 100, animation: idle, x: 416.5, y: 28.68, z: 200, facing: right, frame: 0}
        tag: {health: 100, animation: idle, x: 400, y: 33, z: 200, facing: left, boundTo: null, frame: 1}
  - animate: {entity: lead, animation: follow1}
  - wait: 96
  - expect:
      events: []
      entities:
        lead: {health: 100, animation: idle, x: 433, y: 86.05, z: 200, facing: right, frame: 1}
---
scenario: "bindings 10: bind, unbind"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: lead
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        loop 0
        loop 0
        loop 0
        delay 14
        frame none
        frame none
        frame none
  - base: "../conformance/models/prop.txt"
    name: tag
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        loop 1
        loop 0
        delay 7
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc]}
steps:
  - spawn: {id: foe, model: foe, x: 330, z: 200}
  - spawn: {id: tag, model: tag, x: 409, z: 230, facing: left}
  - spawn: {id: lead, model: lead, x: 400, z: 200, facing: left}
  - wait: 3
  - bind: {entity: tag, target: lead, y: 23, z: -4, facing: left}
  - expect:
      events:
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: tag, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: lead, health: 100, animation: idle}
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 0}
        tag: {health: 10, animation: idle, x: 400, y: 23, z: 196, facing: left, boundTo: lead, frame: 0}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, frame: 0}
  - bind: {entity: tag, target: lead, x: 29, y: 7, facing: left}
  - wait: 7
  - expect:
      events: []
      entities:
        tag: {health: 10, animation: idle, x: 371, y: 7, z: 200, facing: left, boundTo: lead, frame: 0}
  - unbind: {entity: tag}
  - wait: 386
  - expect:
      events: []
      entities:
        foe: {health: 100, animation: idle, x: 330, y: 0, z: 200, facing: right, frame: 1}
        tag: {health: 10, animation: idle, x: 371, y: 0, z: 200, facing: left, boundTo: null, frame: 1}
        lead: {health: 100, animation: idle, x: 400, y: 0, z: 200, facing: left, frame: 1}
