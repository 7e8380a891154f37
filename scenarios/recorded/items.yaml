scenario: "items 1: damage, pickUp, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type player, mp 50, mprate 0, hostile enemy npc]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 14
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - |
    name loot0
    type item
    makeinv 2
    reload 3
    instantitemdeath 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - {base: "../conformance/models/fighter.txt", name: mule0, header: [health 10]}
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 20, mp: 50}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: mule0, model: mule0, x: 700, z: 200, item: loot0, facing: right}
  - wait: 3
  - damage: {target: mule0, attacker: taker, force: 20}
  - wait: 132
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: mule0, health: 10, animation: idle}
        - {event: DamageApplied, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: Spawned, tick: 3, self: loot0#1, health: 0, animation: idle}
        - {event: FallStarted, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: fall}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 50, lives: 3, score: 100}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        mule0: {health: -10, animation: fall, x: 700, y: 0, z: 200, facing: left, blinking: true, dead: true}
        loot0#1: {health: 0, animation: idle, x: 700, y: 0, z: 200, facing: left}
  - pickUp: {entity: taker, item: loot0#1}
  - animate: {entity: taker, animation: get}
  - wait: 13
  - expect:
      events:
        - {event: HitLanded, tick: 135, self: loot0#1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 135, self: loot0#1, trigger: suicide, health: 0, animation: idle}
      entities:
        taker: {health: 20, animation: get, x: 300, y: 0, z: 200, facing: right, mp: 50, lives: 3, score: 100}
        loot0#1: {exists: false}
  - wait: 566
  - expect:
      events:
        - {event: RemovalStarted, tick: 407, self: mule0, trigger: suicide, health: -10, animation: fall}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 50, lives: 3, score: 100}
        mule0: {exists: false}
---
scenario: "items 2: pickUp, animate, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type npc, mp 50, mprate 0, hostile enemy npc]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 11
        frame none
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - {base: "../conformance/models/fighter.txt", name: onlooker, header: [type player]}
  - |
    name loot0
    type item
    health 200
    score 60000
    lifespan 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 100, mp: 0}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: onlooker, model: onlooker, x: 900, z: 200}
  - spawn: {id: loot0, model: loot0, x: 100, z: 200}
  - wait: 3
  - pickUp: {entity: taker, item: loot0}
  - animate: {entity: taker, animation: get}
  - wait: 21
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: onlooker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: loot0, health: 200, animation: idle}
        - {event: HitLanded, tick: 3, self: loot0, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        taker: {health: 100, animation: get, x: 300, y: 0, z: 200, facing: right}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        onlooker: {health: 100, animation: idle, x: 900, y: 0, z: 200, facing: right, lives: 3, score: 0}
        loot0: {health: 0, animation: idle, x: 100, y: 0, z: 100000, facing: right}
  - damage: {target: taker, attacker: foe, force: 200, drop: 1}
  - wait: 140
  - expect:
      events:
        - {event: DamageApplied, tick: 24, self: taker, attacker: foe, force: 200, attackType: normal, drop: 1, health: -100, animation: get}
        - {event: HealthAtZero, tick: 24, self: taker, attacker: foe, force: 200, attackType: normal, health: -100, animation: get}
        - {event: FallStarted, tick: 24, self: taker, attacker: foe, force: 200, attackType: normal, health: -100, animation: fall}
      entities:
        taker: {health: -100, animation: fall, x: 223.65, y: 3.69, z: 200, facing: right, dead: true}
  - wait: 598
  - expect:
      events:
        - {event: RemovalStarted, tick: 402, self: loot0, trigger: lifespan, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 583, self: taker, trigger: suicide, health: -100, animation: fall}
      entities:
        taker: {exists: false}
        loot0: {exists: false}
---
scenario: "items 3: pickUp, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type player, mp 50, mprate 0, hostile enemy npc]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 14
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - |
    name loot0
    type item
    health -15
    score 5000
    instantitemdeath 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      itembox 0 0 20 60
      delay 20
      frame none
      frame none
  - |
    name loot1
    type item
    score 60000
    smartbomb 150 2
    reload 3
    instantitemdeath 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 100, mp: 50}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: loot0, model: loot0, x: 100, z: 200, y: 30}
  - spawn: {id: loot1, model: loot1, x: 160, z: 200}
  - wait: 4
  - set: {entity: taker, x: 105, z: 208}
  - wait: 27
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: loot0, health: -15, animation: idle}
        - {event: Spawned, tick: 0, self: loot1, health: 0, animation: idle}
        - {event: HitAttempted, tick: 4, self: taker, other: loot0, force: 0, attackType: item, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 4, self: loot0, other: taker, force: 0, attackType: item, role: conferrer, health: -15, animation: idle}
        - {event: HitLanded, tick: 4, self: loot0, target: taker, force: 0, attackType: item, blocked: false, health: -15, animation: idle}
        - {event: RemovalStarted, tick: 5, self: loot0, trigger: suicide, health: -15, animation: idle}
      entities:
        taker: {health: 100, animation: idle, x: 105, y: 0, z: 208, facing: right, mp: 50, lives: 3, score: 5000}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        loot0: {exists: false}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 200, facing: right}
  - pickUp: {entity: taker, item: loot1}
  - animate: {entity: taker, animation: get}
  - wait: 5
  - expect:
      events:
        - {event: HitLanded, tick: 31, self: loot1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 31, self: loot1, trigger: suicide, health: 0, animation: idle}
      entities:
        taker: {health: 100, animation: get, x: 105, y: 0, z: 208, facing: right, mp: 50, lives: 4, score: 65000}
        loot1: {exists: false}
  - wait: 540
  - expect:
      events: []
      entities:
        taker: {health: 100, animation: idle, x: 105, y: 0, z: 208, facing: right, mp: 50, lives: 4, score: 65000}
---
scenario: "items 4: pickUp, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type player, mp 50, mprate 0, hostile enemy npc]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - |
    name loot0
    type item
    smartbomb 150 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name loot1
    type item
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name loot2
    type item
    score 5000
    mp 80
    smartbomb 150 1
    instantitemdeath 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 20, mp: 10}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: loot0, model: loot0, x: 100, z: 200}
  - spawn: {id: loot1, model: loot1, x: 160, z: 200}
  - spawn: {id: loot2, model: loot2, x: 220, z: 200}
  - wait: 4
  - pickUp: {entity: taker, item: loot0}
  - animate: {entity: taker, animation: get}
  - wait: 162
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: loot0, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: loot1, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: loot2, health: 0, animation: idle}
        - {event: HitLanded, tick: 4, self: loot0, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
        - {event: DamageApplied, tick: 4, self: foe, attacker: taker, force: 150, attackType: normal2, drop: 1, health: -50, animation: idle}
        - {event: HealthAtZero, tick: 4, self: foe, attacker: taker, force: 150, attackType: normal2, health: -50, animation: idle}
        - {event: FallStarted, tick: 4, self: foe, attacker: taker, force: 150, attackType: normal2, health: -50, animation: fall2}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 3, score: 750}
        foe: {health: -50, animation: fall2, x: 578.75, y: 0, z: 200, facing: left, blinking: true, dead: true}
        loot0: {health: 0, animation: idle, x: 100, y: 0, z: 100000, facing: right}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 200, facing: right}
        loot2: {health: 0, animation: idle, x: 220, y: 0, z: 200, facing: right, mp: 80}
  - pickUp: {entity: taker, item: loot1}
  - animate: {entity: taker, animation: get}
  - wait: 23
  - expect:
      events:
        - {event: HitLanded, tick: 166, self: loot1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        taker: {health: 20, animation: get, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 4, score: 750}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 100000, facing: right}
  - wait: 4
  - expect:
      events: []
  - wait: 693
  - expect:
      events:
        - {event: RemovalStarted, tick: 563, self: foe, trigger: suicide, health: -50, animation: fall2}
        - {event: RemovalStarted, tick: 604, self: loot0, trigger: suicide, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 766, self: loot1, trigger: suicide, health: 0, animation: idle}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 4, score: 750}
        foe: {exists: false}
        loot0: {exists: false}
        loot1: {exists: false}
---
scenario: "items 5: damage, pickUp, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type player, mp 50, mprate 0]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 6
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - |
    name loot0
    type item
    smartbomb 20 0
    credit 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - {base: "../conformance/models/fighter.txt", name: mule0, header: [health 10]}
  - |
    name loot1
    type item
    score 60000
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name loot2
    type item
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      itembox 0 0 20 60
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 20, mp: 10}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: mule0, model: mule0, x: -40, z: 200, item: loot0, facing: right}
  - spawn: {id: loot1, model: loot1, x: 160, z: 200, y: 30}
  - spawn: {id: loot2, model: loot2, x: 220, z: 200}
  - wait: 4
  - damage: {target: mule0, attacker: taker, force: 20}
  - wait: 2
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: mule0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: loot1, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: loot2, health: 0, animation: idle}
        - {event: DamageApplied, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: Spawned, tick: 4, self: loot0#1, health: 0, animation: idle}
        - {event: FallStarted, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: fall}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 3, score: 100}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        mule0: {health: -10, animation: fall, x: -40, y: 0, z: 200, facing: right, dead: true}
        loot1: {health: 0, animation: idle, x: 160, y: 29.62, z: 200, facing: right}
        loot2: {health: 0, animation: idle, x: 220, y: 0, z: 200, facing: right}
        loot0#1: {health: 0, animation: idle, x: 10, y: 0, z: 200, facing: right}
  - pickUp: {entity: taker, item: loot0#1}
  - animate: {entity: taker, animation: get}
  - wait: 52
  - expect:
      events:
        - {event: HitLanded, tick: 6, self: loot0#1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
        - {event: DamageApplied, tick: 6, self: foe, attacker: taker, force: 20, attackType: normal, drop: 1, health: 80, animation: idle}
        - {event: FallStarted, tick: 6, self: foe, attacker: taker, force: 20, attackType: normal, health: 80, animation: fall}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 3, score: 200}
        foe: {health: 80, animation: fall, x: 531.2, y: 45.13, z: 200, facing: left}
        mule0: {health: -10, animation: fall, x: -40, y: 0, z: 200, facing: right, blinking: true, dead: true}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 200, facing: right}
        loot0#1: {health: 0, animation: idle, x: 10, y: 0, z: 100000, facing: right}
  - pickUp: {entity: taker, item: loot1}
  - animate: {entity: taker, animation: get}
  - wait: 384
  - expect:
      events:
        - {event: HitLanded, tick: 58, self: loot1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 407, self: mule0, trigger: suicide, health: -10, animation: fall}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 4, score: 60200}
        foe: {health: 80, animation: idle, x: 578.75, y: 0, z: 200, facing: left}
        mule0: {exists: false}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 100000, facing: right}
  - set: {entity: taker, x: 224, z: 214}
  - wait: 260
  - expect:
      events:
        - {event: RemovalStarted, tick: 606, self: loot0#1, trigger: suicide, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 658, self: loot1, trigger: suicide, health: 0, animation: idle}
      entities:
        taker: {health: 20, animation: idle, x: 224, y: 0, z: 214, facing: right, mp: 10, lives: 4, score: 60200}
        loot1: {exists: false}
        loot0#1: {exists: false}
  - wait: 661
  - expect:
      events: []
---
scenario: "items 6: pickUp, animate, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type player, mp 50, mprate 0]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 11
        frame none
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - |
    name loot0
    type item
    makeinv 1
    lifespan 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name loot1
    type item
    mp 80
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 60, mp: 0}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: loot0, model: loot0, x: 100, z: 200}
  - spawn: {id: loot1, model: loot1, x: 160, z: 200}
  - wait: 4
  - pickUp: {entity: taker, item: loot0}
  - animate: {entity: taker, animation: get}
  - wait: 44
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: loot0, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: loot1, health: 0, animation: idle}
        - {event: HitLanded, tick: 4, self: loot0, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        taker: {health: 60, animation: get, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, blinking: true}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        loot0: {health: 0, animation: idle, x: 100, y: 0, z: 100000, facing: right}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 200, facing: right, mp: 80}
  - wait: 7
  - expect:
      events: []
  - damage: {target: taker, attacker: foe, force: 5}
  - wait: 20
  - expect:
      events:
        - {event: DamageApplied, tick: 55, self: taker, attacker: foe, force: 5, attackType: normal, health: 55, animation: get}
        - {event: PainSelected, tick: 55, self: taker, attackType: normal, reset: true, health: 55, animation: pain}
      entities:
        taker: {health: 55, animation: pain, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, blinking: true}
  - wait: 565
  - expect:
      events:
        - {event: RemovalStarted, tick: 402, self: loot0, trigger: lifespan, health: 0, animation: idle}
      entities:
        taker: {health: 55, animation: idle, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, blinking: false}
        loot0: {exists: false}
---
scenario: "items 7: damage, pickUp, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type player, mp 50, mprate 0, hostile enemy npc]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - |
    name loot0
    type item
    smartbomb 20 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - {base: "../conformance/models/fighter.txt", name: mule0, header: [health 10]}
  - |
    name loot1
    type item
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      itembox 0 0 20 60
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 20, mp: 10}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: mule0, model: mule0, x: 1000, z: 200, item: loot0, facing: left}
  - spawn: {id: loot1, model: loot1, x: 160, z: 200}
  - wait: 3
  - damage: {target: mule0, attacker: taker, force: 20}
  - wait: 41
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: mule0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: loot1, health: 0, animation: idle}
        - {event: DamageApplied, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: Spawned, tick: 3, self: loot0#1, health: 0, animation: idle}
        - {event: FallStarted, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: fall}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 3, score: 100}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        mule0: {health: -10, animation: fall, x: 1000, y: 0, z: 200, facing: left, blinking: true, dead: true}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 200, facing: right}
        loot0#1: {health: 0, animation: idle, x: 950, y: 0, z: 200, facing: left}
  - pickUp: {entity: taker, item: loot0#1}
  - animate: {entity: taker, animation: get}
  - wait: 27
  - expect:
      events:
        - {event: HitLanded, tick: 44, self: loot0#1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
        - {event: DamageApplied, tick: 44, self: foe, attacker: taker, force: 20, attackType: normal3, drop: 1, health: 80, animation: idle}
        - {event: FallStarted, tick: 44, self: foe, attacker: taker, force: 20, attackType: normal3, health: 80, animation: fall}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 3, score: 200}
        foe: {health: 80, animation: fall, x: 516.2, y: 31.38, z: 200, facing: left}
        loot0#1: {health: 0, animation: idle, x: 950, y: 0, z: 100000, facing: left}
  - set: {entity: taker, x: 179, z: 200}
  - wait: 45
  - expect:
      events:
        - {event: HitAttempted, tick: 71, self: taker, other: loot1, force: 0, attackType: item, role: recipient, health: 20, animation: idle}
        - {event: HitAttempted, tick: 71, self: loot1, other: taker, force: 0, attackType: item, role: conferrer, health: 0, animation: idle}
        - {event: HitLanded, tick: 71, self: loot1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        taker: {health: 20, animation: idle, x: 179, y: 0, z: 200, facing: right, mp: 10, lives: 4, score: 200}
        foe: {health: 80, animation: fall, x: 543.2, y: 44.88, z: 200, facing: left}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 100000, facing: right}
  - wait: 668
  - expect:
      events:
        - {event: RemovalStarted, tick: 407, self: mule0, trigger: suicide, health: -10, animation: fall}
        - {event: RemovalStarted, tick: 644, self: loot0#1, trigger: suicide, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 671, self: loot1, trigger: suicide, health: 0, animation: idle}
      entities:
        foe: {health: 80, animation: idle, x: 578.75, y: 0, z: 200, facing: left}
        mule0: {exists: false}
        loot1: {exists: false}
        loot0#1: {exists: false}
---
scenario: "items 8: damage, pickUp, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type player, mp 50, mprate 0]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 6
        frame none
        frame none
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - |
    name loot0
    type item
    mp 5
    makeinv 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - {base: "../conformance/models/fighter.txt", name: mule0, header: [health 10]}
  - |
    name loot1
    type item
    health 200
    mp 80
    lifespan 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name loot2
    type item
    health -15
    score 5000
    makeinv -1
    credit 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - {base: "../conformance/models/fighter.txt", name: mule2, header: [health 10]}
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 60, mp: 10}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: mule0, model: mule0, x: 700, z: 200, item: loot0, facing: left}
  - spawn: {id: loot1, model: loot1, x: 160, z: 200}
  - spawn: {id: mule2, model: mule2, x: 700, z: 200, item: loot2, facing: left}
  - wait: 4
  - damage: {target: mule0, attacker: taker, force: 20}
  - wait: 47
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: mule0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: loot1, health: 200, animation: idle}
        - {event: Spawned, tick: 0, self: mule2, health: 10, animation: idle}
        - {event: DamageApplied, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: Spawned, tick: 4, self: loot0#1, health: 0, animation: idle}
        - {event: FallStarted, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: fall}
      entities:
        taker: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 10, lives: 3, score: 100}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        mule0: {health: -10, animation: fall, x: 700, y: 0, z: 200, facing: left, blinking: true, dead: true}
        loot1: {health: 200, animation: idle, x: 160, y: 0, z: 200, facing: right, mp: 80}
        mule2: {health: 10, animation: idle, x: 700, y: 0, z: 200, facing: left}
        loot0#1: {health: 0, animation: idle, x: 700, y: 0, z: 200, facing: left, mp: 5}
  - pickUp: {entity: taker, item: loot0#1}
  - animate: {entity: taker, animation: get}
  - wait: 134
  - expect:
      events:
        - {event: HitLanded, tick: 51, self: loot0#1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        taker: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 15, lives: 3, score: 100}
        loot0#1: {health: 0, animation: idle, x: 700, y: 0, z: 100000, facing: left, mp: 0}
  - pickUp: {entity: taker, item: loot1}
  - animate: {entity: taker, animation: get}
  - wait: 4
  - expect:
      events:
        - {event: HitLanded, tick: 185, self: loot1, target: taker, force: 0, attackType: item, blocked: false, health: 200, animation: idle}
      entities:
        taker: {health: 100, animation: get, x: 300, y: 0, z: 200, facing: right, mp: 15, lives: 3, score: 100}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 100000, facing: right, mp: 80}
  - damage: {target: taker, attacker: foe, force: 25}
  - wait: 29
  - expect:
      events:
        - {event: DamageApplied, tick: 189, self: taker, attacker: foe, force: 25, attackType: normal, health: 75, animation: get}
        - {event: PainSelected, tick: 189, self: taker, attackType: normal, reset: true, health: 75, animation: pain}
        - {event: RemovalStarted, tick: 202, self: loot1, trigger: lifespan, health: 0, animation: idle}
      entities:
        taker: {health: 75, animation: pain, x: 300, y: 0, z: 200, facing: right, mp: 15, lives: 3, score: 100}
        loot1: {exists: false}
        loot0#1: {health: 0, animation: idle, x: 700, y: 0, z: 100000, facing: left, mp: 2}
  - damage: {target: mule2, attacker: taker, force: 20}
  - wait: 3
  - expect:
      events:
        - {event: DamageApplied, tick: 218, self: mule2, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 218, self: mule2, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: Spawned, tick: 218, self: loot2#1, health: -15, animation: idle}
        - {event: FallStarted, tick: 218, self: mule2, attacker: taker, force: 20, attackType: normal, health: -10, animation: fall}
      entities:
        taker: {health: 75, animation: pain, x: 300, y: 0, z: 200, facing: right, mp: 15, lives: 3, score: 200}
        mule2: {health: -10, animation: fall, x: 700, y: 0, z: 200, facing: left, dead: true}
        loot2#1: {health: -15, animation: idle, x: 700, y: 0, z: 200, facing: left}
  - wait: 39
  - expect:
      events: []
      entities:
        taker: {health: 75, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 15, lives: 3, score: 200}
        mule2: {health: -10, animation: fall, x: 700, y: 0, z: 200, facing: left, blinking: true, dead: true}
  - damage: {target: taker, attacker: foe, force: 200}
  - wait: 5
  - expect:
      events:
        - {event: DamageApplied, tick: 260, self: taker, attacker: foe, force: 200, attackType: normal, health: -125, animation: idle}
        - {event: HealthAtZero, tick: 260, self: taker, attacker: foe, force: 200, attackType: normal, health: -125, animation: idle}
        - {event: FallStarted, tick: 260, self: taker, attacker: foe, force: 200, attackType: normal, health: -125, animation: fall}
      entities:
        taker: {health: -125, animation: fall, x: 300, y: 0, z: 200, facing: right, mp: 15, lives: 3, score: 200, blinking: true, dead: true}
---
scenario: "items 9: damage, pickUp, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type player, mp 50, mprate 0]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 7
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - |
    name loot0
    type item
    makeinv 1
    smartbomb 20 0
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - {base: "../conformance/models/fighter.txt", name: mule0, header: [health 10]}
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 60, mp: 50}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: mule0, model: mule0, x: -40, z: 200, item: loot0, facing: right}
  - wait: 4
  - damage: {target: mule0, attacker: taker, force: 20}
  - wait: 1
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: mule0, health: 10, animation: idle}
        - {event: DamageApplied, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: Spawned, tick: 4, self: loot0#1, health: 0, animation: idle}
        - {event: FallStarted, tick: 4, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: fall}
      entities:
        taker: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 50, lives: 3, score: 100}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        mule0: {health: -10, animation: fall, x: -40, y: 0, z: 200, facing: right, dead: true}
        loot0#1: {health: 0, animation: idle, x: 10, y: 0, z: 200, facing: right}
  - pickUp: {entity: taker, item: loot0#1}
  - animate: {entity: taker, animation: get}
  - wait: 47
  - expect:
      events:
        - {event: HitLanded, tick: 5, self: loot0#1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        taker: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 50, lives: 3, score: 100, blinking: true}
        mule0: {health: -10, animation: fall, x: -40, y: 0, z: 200, facing: right, blinking: true, dead: true}
        loot0#1: {health: 0, animation: idle, x: 10, y: 0, z: 100000, facing: right}
  - wait: 628
  - expect:
      events:
        - {event: RemovalStarted, tick: 407, self: mule0, trigger: suicide, health: -10, animation: fall}
        - {event: RemovalStarted, tick: 605, self: loot0#1, trigger: suicide, health: 0, animation: idle}
      entities:
        taker: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 50, lives: 3, score: 100, blinking: false}
        mule0: {exists: false}
        loot0#1: {exists: false}
---
scenario: "items 10: damage, pickUp, animate"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: taker
    header: [type npc, mp 50, mprate 0]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 13
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type enemy]}
  - {base: "../conformance/models/fighter.txt", name: onlooker, header: [type player]}
  - |
    name loot0
    type item
    health -200
    score 5000
    lifespan 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - {base: "../conformance/models/fighter.txt", name: mule0, header: [health 10]}
  - |
    name loot1
    type item
    reload 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: taker, model: taker, x: 300, z: 200, health: 20, mp: 0}
  - spawn: {id: foe, model: foe, x: 500, z: 200}
  - spawn: {id: onlooker, model: onlooker, x: 900, z: 200}
  - spawn: {id: mule0, model: mule0, x: 700, z: 200, item: loot0, facing: right}
  - spawn: {id: loot1, model: loot1, x: 160, z: 200}
  - wait: 3
  - damage: {target: mule0, attacker: taker, force: 20}
  - wait: 25
  - expect:
      events:
        - {event: Spawned, tick: 0, self: taker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: onlooker, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: mule0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: loot1, health: 0, animation: idle}
        - {event: DamageApplied, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: HealthAtZero, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: idle}
        - {event: Spawned, tick: 3, self: loot0#1, health: -200, animation: idle}
        - {event: FallStarted, tick: 3, self: mule0, attacker: taker, force: 20, attackType: normal, health: -10, animation: fall}
      entities:
        taker: {health: 20, animation: idle, x: 300, y: 0, z: 200, facing: right}
        foe: {health: 100, animation: idle, x: 500, y: 0, z: 200, facing: right}
        onlooker: {health: 100, animation: idle, x: 900, y: 0, z: 200, facing: right, lives: 3, score: 0}
        mule0: {health: -10, animation: fall, x: 700, y: 0, z: 200, facing: left, blinking: true, dead: true}
        loot1: {health: 0, animation: idle, x: 160, y: 0, z: 200, facing: right}
        loot0#1: {health: -200, animation: idle, x: 700, y: 0, z: 200, facing: left}
  - pickUp: {entity: taker, item: loot0#1}
  - animate: {entity: taker, animation: get}
  - wait: 27
  - expect:
      events:
        - {event: HitLanded, tick: 28, self: loot0#1, target: taker, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        taker: {health: -180, animation: get, x: 300, y: 0, z: 200, facing: right}
        loot0#1: {health: 0, animation: idle, x: 700, y: 0, z: 100000, facing: left}
  - wait: 103
  - expect:
      events: []
      entities:
        taker: {health: -180, animation: idle, x: 300, y: 0, z: 200, facing: right}
  - wait: 567
  - expect:
      events:
        - {event: RemovalStarted, tick: 205, self: loot0#1, trigger: lifespan, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 407, self: mule0, trigger: suicide, health: -10, animation: fall}
      entities:
        mule0: {exists: false}
        loot0#1: {exists: false}
