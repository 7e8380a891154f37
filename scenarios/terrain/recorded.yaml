# Generated cases, whose expectations were recorded from OpenBOR build 7822. They are never edited.
scenario: "recorded terrain 1: toss, wall"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, walls: [{x: 194, z: 171, width: 80, depth: 58, leftSlant: 0, rightSlant: 0, height: 2, type: 0}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, aimove nomove ignoreholes]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 305, y: 0, z: 200}
  - wait: 4
  - toss: {entity: hero, x: -2, y: 5}
  - wait: 25
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 280, y: 53.6, z: 200, facing: right}
  - wait: 41
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 239, y: 111, z: 200, facing: right}
  - wait: 85
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 154, y: 96.12, z: 200, facing: right}
  - wait: 189
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 102, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 102, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 2: hover, obstacle"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [type obstacle, health 500]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        loop 1
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim pain
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim rise
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        seta 5
        move 7
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 298, y: 0, z: 200}
  - spawn: {id: b0, model: b0, x: 523, z: 205}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 25
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 500, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 319, y: 5, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 523, y: 0, z: 205, facing: right}
  - wait: 52
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 354, y: 5, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 523, y: 0, z: 205, facing: right}
  - wait: 70
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 403, y: 5, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 523, y: 0, z: 205, facing: right}
  - wait: 169
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 452, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 523, y: 0, z: 205, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 452, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 523, y: 0, z: 205, facing: right}
---
scenario: "recorded terrain 3: leap, platform"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 85 0 0 110 110 50 25
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, height 35]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        jumpframe 0 3 1 0
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [height 46, bounce 0, grabdistance 24]
    append: |
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: b0, model: b0, x: 175, z: 200}
  - spawn: {id: hero, model: hero, x: 300, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 316, y: 0, z: 200, facing: left}
  - wait: 4
  - call: {entity: hero, command: switchToAttack, with: [follow1, true]}
  - wait: 49
  - expect:
      events:
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
      entities:
        b0: {health: 10, animation: idle, x: 175, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: follow1, x: 324.5, y: 44.3, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 316, y: 0, z: 200, facing: left}
  - wait: 36
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 175, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: follow1, x: 342.5, y: 39.35, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 316, y: 0, z: 200, facing: left}
  - wait: 90
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 175, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 360.5, y: 0, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 316, y: 0, z: 200, facing: left}
  - wait: 180
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 175, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 360.5, y: 0, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 316, y: 0, z: 200, facing: left}
  - wait: 400
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 175, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 360.5, y: 0, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 316, y: 0, z: 200, facing: left}
---
scenario: "recorded terrain 4: drop, raised platform"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [subject_to_gravity 0]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 10 137 120 30 25
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, height 42]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: b0, model: b0, x: 284, z: 200, y: 51}
  - spawn: {id: hero, model: hero, x: 413, y: 0, z: 200}
  - wait: 4
  - wait: 25
  - expect:
      events:
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        b0: {health: 10, animation: idle, x: 284, y: 51, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 413, y: 0, z: 200, facing: right}
  - wait: 30
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 284, y: 51, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 413, y: 0, z: 200, facing: right}
  - wait: 71
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 284, y: 51, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 413, y: 0, z: 200, facing: right}
  - wait: 171
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 284, y: 51, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 413, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 284, y: 51, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 413, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 5: bomb, moving platform, vx"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/bomb.txt", name: pr, header: [speed 24]}
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 10 120 120 30 25
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        custbomb pr
        tossframe 1 59
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: b0, model: b0, x: 262, z: 200, velocityX: 0.5}
  - spawn: {id: hero, model: hero, x: 320, y: 30, z: 200}
  - wait: 60
  - attack: {entity: hero, animation: follow1}
  - wait: 25
  - expect:
      events:
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 70, self: pr#1, health: 10, animation: idle}
      entities:
        b0: {health: 10, animation: idle, x: 304, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 352.5, y: 25, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 378.6, y: 103.22, z: 200, facing: right}
  - wait: 55
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 331.5, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 380, y: 25, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 510.6, y: 129.35, z: 200, facing: right}
  - wait: 62
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 362.5, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 411, y: 25, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 659.4, y: 68.13, z: 200, facing: right}
  - wait: 144
  - expect:
      events:
        - {event: RemovalStarted, tick: 297, self: pr#1, trigger: bomb_explode_animation_complete, health: 10, animation: attack1}
      entities:
        b0: {health: 10, animation: idle, x: 434.5, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 483, y: 25, z: 200, facing: right}
        pr#1: {exists: false}
  - wait: 400
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 634.5, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 683, y: 25, z: 200, facing: right}
---
scenario: "recorded terrain 6: hover, obstacle"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [type trap, health 500]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        loop 1
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim pain
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim rise
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        movea 3
        move 7
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 293, y: 0, z: 200}
  - spawn: {id: b0, model: b0, x: 397, z: 209}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 33
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 500, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 321, y: 12, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 397, y: 0, z: 209, facing: right}
  - wait: 45
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 349, y: 24, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 397, y: 0, z: 209, facing: right}
  - wait: 60
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: walkoff, x: 363, y: 13.35, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 397, y: 0, z: 209, facing: right}
  - wait: 168
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 363, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 397, y: 0, z: 209, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 363, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 397, y: 0, z: 209, facing: right}
---
scenario: "recorded terrain 7: bomb, wall"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, walls: [{x: 367, z: 176, width: 80, depth: 52, leftSlant: 0, rightSlant: 0, height: 12, type: 0}]}
models:
  - {base: "../conformance/models/bomb.txt", name: pr, header: [speed 19]}
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, height 58]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        custbomb pr
        tossframe 1 42
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 306, y: 0, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 36
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: pr#1, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 306, y: 0, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 353.5, y: 72.5, z: 200, facing: right}
  - wait: 41
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 306, y: 0, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 431.4, y: 87.88, z: 200, facing: right}
  - wait: 55
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 306, y: 0, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 535.9, y: 42.5, z: 200, facing: right}
  - wait: 130
  - expect:
      events:
        - {event: RemovalStarted, tick: 223, self: pr#1, trigger: bomb_explode_animation_complete, health: 10, animation: attack1}
      entities:
        hero: {health: 100, animation: idle, x: 306, y: 0, z: 200, facing: right}
        pr#1: {exists: false}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 306, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 8: knock, moving platform, vz"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 85 0 0 110 110 50 12
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, height 41, aimove nomove ignoreholes]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack.position.x 20
        attack.position.y 0
        attack.size.x 50
        attack.size.y 60
        attack.damage.force 10
        attack.reaction.fall.force 1
        attack.reaction.fall.velocity.x 2
        attack.reaction.fall.velocity.y 2
        attack.reaction.fall.velocity.z 0
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    append: |
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, y: 30, z: 200}
  - spawn: {id: thug, model: thug, x: 340, y: 30, z: 200, facing: left}
  - spawn: {id: b0, model: b0, x: 260, z: 200, velocityZ: 0.1}
  - wait: 60
  - attack: {entity: hero, animation: follow1}
  - wait: 32
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: HitAttempted, tick: 70, self: thug, other: hero, force: 10, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 70, self: hero, other: thug, force: 10, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 70, self: thug, attacker: hero, force: 10, attackType: normal, drop: 1, health: 90, animation: idle}
        - {event: FallStarted, tick: 70, self: thug, attacker: hero, force: 10, attackType: normal, health: 90, animation: fall}
        - {event: HitLanded, tick: 70, self: hero, target: thug, force: 10, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 12, z: 205.4, facing: right}
        thug: {health: 90, animation: fall, x: 362, y: 28.25, z: 203.2, facing: left}
        b0: {health: 10, animation: idle, x: 260, y: 0, z: 209.1, facing: right}
  - wait: 38
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 12, z: 209.2, facing: right}
        thug: {health: 90, animation: fall, x: 400, y: 28.73, z: 203.2, facing: left}
        b0: {health: 10, animation: idle, x: 260, y: 0, z: 212.9, facing: right}
  - wait: 51
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 12, z: 214.3, facing: right}
        thug: {health: 90, animation: fall, x: 437.5, y: 2.52, z: 203.2, facing: left}
        b0: {health: 10, animation: idle, x: 260, y: 0, z: 218, facing: right}
  - wait: 111
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 12, z: 225.4, facing: right}
        thug: {health: 90, animation: fall, x: 440.25, y: 0, z: 203.2, facing: left}
        b0: {health: 10, animation: idle, x: 260, y: 0, z: 229.1, facing: right}
  - kill: {target: b0}
  - wait: 400
  - expect:
      events:
        - {event: RemovalStarted, tick: 292, self: b0, trigger: script_killentity_undefined, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 225.4, facing: right}
        thug: {health: 90, animation: idle, x: 440.25, y: 0, z: 203.2, facing: left}
        b0: {exists: false}
---
scenario: "recorded terrain 9: toss, basemap"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, basemaps: [{x: 399, z: 170, width: 94, depth: 60, leftHeight: 30, rightHeight: 0, flatFrom: 0}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, grabdistance 24]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 320, y: 0, z: 200}
  - wait: 4
  - toss: {entity: hero, x: 0, y: 3}
  - wait: 31
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 34.63, z: 200, facing: right}
  - wait: 33
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 46.18, z: 200, facing: right}
  - wait: 65
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 0, z: 200, facing: right}
  - wait: 110
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 10: leap, pit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 410, z: 180, width: 63, depth: 51, leftSlant: 0, rightSlant: 17}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, grabdistance 24]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        jumpframe 0 4 1 0
        animheight 40
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 313, y: 0, z: 200}
  - wait: 4
  - call: {entity: hero, command: switchToAttack, with: [follow1, true]}
  - wait: 20
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 323, y: 34.23, z: 200, facing: right}
  - wait: 37
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 341.5, y: 74, z: 200, facing: right}
  - wait: 62
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 372.5, y: 63.93, z: 200, facing: right}
  - wait: 107
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 393.5, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 393.5, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 11: knock, platform"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 10 120 120 30 45
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack.position.x 20
        attack.position.y 0
        attack.size.x 50
        attack.size.y 60
        attack.damage.force 10
        attack.reaction.fall.force 1
        attack.reaction.fall.velocity.x 1.2
        attack.reaction.fall.velocity.y 3
        attack.reaction.fall.velocity.z 0
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [height 38]
    append: |
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 299, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 339, y: 0, z: 200, facing: left}
  - spawn: {id: b0, model: b0, x: 403, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 41
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: HitAttempted, tick: 14, self: thug, other: hero, force: 10, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: hero, other: thug, force: 10, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 14, self: thug, attacker: hero, force: 10, attackType: normal, drop: 1, health: 90, animation: idle}
        - {event: FallStarted, tick: 14, self: thug, attacker: hero, force: 10, attackType: normal, health: 90, animation: fall}
        - {event: HitLanded, tick: 14, self: hero, target: thug, force: 10, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        hero: {health: 100, animation: idle, x: 299, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 357.6, y: 34.63, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 403, y: 0, z: 200, facing: right}
  - wait: 34
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 299, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 378, y: 46.1, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 403, y: 0, z: 200, facing: right}
  - wait: 70
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 299, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: hitplatform, x: 402.6, y: 0, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 403, y: 0, z: 200, facing: right}
  - wait: 195
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 299, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: rise, x: 402.6, y: 0, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 403, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 299, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: idle, x: 402.6, y: 0, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 403, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 12: knock, wall"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, walls: [{x: 380, z: 147, width: 80, depth: 63, leftSlant: 0, rightSlant: 0, height: 200, type: 1}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, height 52]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack.position.x 20
        attack.position.y 0
        attack.size.x 50
        attack.size.y 60
        attack.damage.force 10
        attack.reaction.fall.force 1
        attack.reaction.fall.velocity.x 1.2
        attack.reaction.fall.velocity.y 2
        attack.reaction.fall.velocity.z 0
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [subject_to_hole 0, height 48]
    append: |
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 301, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 341, y: 0, z: 200, facing: left}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 28
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: thug, other: hero, force: 10, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: hero, other: thug, force: 10, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 14, self: thug, attacker: hero, force: 10, attackType: normal, drop: 1, health: 90, animation: idle}
        - {event: FallStarted, tick: 14, self: thug, attacker: hero, force: 10, attackType: normal, health: 90, animation: fall}
        - {event: HitLanded, tick: 14, self: hero, target: thug, force: 10, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        hero: {health: 100, animation: follow1, x: 301, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 351.8, y: 14.1, z: 200, facing: left}
  - wait: 52
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 301, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: hitwall, x: 379.4, y: 10.85, z: 200, facing: left}
  - wait: 54
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 301, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: hitwall, x: 379.4, y: 0, z: 200, facing: left}
  - wait: 177
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 301, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: rise, x: 379.4, y: 0, z: 200, facing: left}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 301, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: idle, x: 379.4, y: 0, z: 200, facing: left}
---
scenario: "recorded terrain 13: childshot, moving platform, move"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: pr, header: [type pshot, speed 14, offscreenkill 200]}
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 85 0 0 110 110 50 12
        loop 1
        move 2
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_obstacle 0, height 49]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        child_spawn_model pr
        child_spawn_preset_shot
        child_spawn_offset_y 50
        child_spawn_velocity_x 2
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    append: |
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 308, y: 30, z: 200}
  - spawn: {id: thug, model: thug, x: 323, y: 30, z: 200, facing: left}
  - spawn: {id: b0, model: b0, x: 264, z: 200}
  - wait: 60
  - attack: {entity: hero, animation: follow1}
  - wait: 32
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 60, self: pr#1, health: 1, animation: idle}
        - {event: HitAttempted, tick: 61, self: thug, other: pr#1, force: 12, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 61, self: pr#1, other: thug, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: DamageApplied, tick: 61, self: thug, attacker: pr#1, force: 12, attackType: normal, health: 88, animation: idle}
        - {event: PainSelected, tick: 61, self: thug, attackType: normal, reset: true, health: 88, animation: pain}
        - {event: HitLanded, tick: 61, self: pr#1, target: thug, force: 12, attackType: normal, blocked: false, health: 1, animation: idle}
        - {event: RemovalStarted, tick: 61, self: pr#1, trigger: autokill_attack_hit, health: 1, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 314, y: 12, z: 200, facing: right}
        thug: {health: 88, animation: pain, x: 329, y: 12, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 274, y: 0, z: 200, facing: right}
        pr#1: {exists: false}
  - wait: 48
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 12, z: 200, facing: right}
        thug: {health: 88, animation: idle, x: 335, y: 12, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 280, y: 0, z: 200, facing: right}
  - kill: {target: b0}
  - wait: 51
  - expect:
      events:
        - {event: RemovalStarted, tick: 140, self: b0, trigger: script_killentity_undefined, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 0, z: 200, facing: right}
        thug: {health: 88, animation: idle, x: 335, y: 0, z: 200, facing: left}
        b0: {exists: false}
  - wait: 166
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 0, z: 200, facing: right}
        thug: {health: 88, animation: idle, x: 335, y: 0, z: 200, facing: left}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 320, y: 0, z: 200, facing: right}
        thug: {health: 88, animation: idle, x: 335, y: 0, z: 200, facing: left}
---
scenario: "recorded terrain 14: throw, obstacle"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [type obstacle, health 500]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        loop 1
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim pain
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim rise
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [subject_to_wall 0, height 65]
    append: |
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 327, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 338, y: 0, z: 200, facing: left}
  - spawn: {id: b0, model: b0, x: 395, z: 206}
  - wait: 4
  - grab: {entity: hero, target: thug}
  - wait: 18
  - throw: {entity: hero}
  - wait: 40
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 500, animation: idle}
        - {event: PainSelected, tick: 4, self: thug, attackType: grabbed, reset: false, health: 100, animation: grabbed}
        - {event: FallStarted, tick: 22, self: thug, attacker: hero, force: 0, attackType: normal, health: 100, animation: fall}
      entities:
        hero: {health: 100, animation: idle, x: 314.5, y: 0, z: 200, facing: right}
        thug: {health: 100, animation: fall, x: 300.5, y: 59.98, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 395, y: 0, z: 206, facing: right}
  - wait: 57
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 314.5, y: 0, z: 200, facing: right}
        thug: {health: 100, animation: fall, x: 229.25, y: 78.5, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 395, y: 0, z: 206, facing: right}
  - wait: 84
  - expect:
      events:
        - {event: HitAttempted, tick: 184, self: thug, other: hero, force: 21, attackType: land, role: recipient, health: 100, animation: fall}
        - {event: HitAttempted, tick: 184, self: hero, other: thug, force: 21, attackType: land, role: conferrer, health: 100, animation: idle}
        - {event: DamageApplied, tick: 184, self: thug, attacker: hero, force: 21, attackType: land, health: 79, animation: fall}
        - {event: HitLanded, tick: 184, self: hero, target: thug, force: 21, attackType: land, blocked: false, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 314.5, y: 0, z: 200, facing: right}
        thug: {health: 79, animation: fall, x: 141.12, y: 5.9, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 395, y: 0, z: 206, facing: right}
  - wait: 112
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 314.5, y: 0, z: 200, facing: right}
        thug: {health: 79, animation: fall, x: 133.31, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 395, y: 0, z: 206, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 314.5, y: 0, z: 200, facing: right}
        thug: {health: 79, animation: idle, x: 133.31, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 395, y: 0, z: 206, facing: right}
---
scenario: "recorded terrain 15: hover, wall"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, walls: [{x: 369, z: 176, width: 75, depth: 58, leftSlant: 0, rightSlant: 5, height: 45, type: 1}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_hole 0, height 39]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        seta 37
        move 6
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 315, y: 0, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 40
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 339, y: 37, z: 200, facing: right}
  - wait: 38
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 363, y: 37, z: 200, facing: right}
  - wait: 76
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 363, y: 14.43, z: 200, facing: right}
  - wait: 162
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 363, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 363, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 16: knock, basemap"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, basemaps: [{x: 417, z: 170, width: 55, depth: 60, leftHeight: 0, rightHeight: 60, flatFrom: 0}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack.position.x 20
        attack.position.y 0
        attack.size.x 50
        attack.size.y 60
        attack.damage.force 10
        attack.reaction.fall.force 1
        attack.reaction.fall.velocity.x 4
        attack.reaction.fall.velocity.y 2
        attack.reaction.fall.velocity.z -0.3
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [subject_to_hole 0]
    append: |
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 315, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 355, y: 0, z: 200, facing: left}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 50
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: thug, other: hero, force: 10, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: hero, other: thug, force: 10, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 14, self: thug, attacker: hero, force: 10, attackType: normal, drop: 1, health: 90, animation: idle}
        - {event: FallStarted, tick: 14, self: thug, attacker: hero, force: 10, attackType: normal, health: 90, animation: fall}
        - {event: HitLanded, tick: 14, self: hero, target: thug, force: 10, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        hero: {health: 100, animation: idle, x: 315, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 435, y: 20.98, z: 194, facing: left}
  - wait: 45
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 315, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 439, y: 24.44, z: 193.7, facing: left}
  - wait: 62
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 315, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 439, y: 24.44, z: 193.7, facing: left}
  - wait: 180
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 315, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: idle, x: 439, y: 24.44, z: 193.7, facing: left}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 315, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: idle, x: 439, y: 24.44, z: 193.7, facing: left}
---
scenario: "recorded terrain 17: hover, pit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 408, z: 175, width: 84, depth: 59, leftSlant: 0, rightSlant: -4}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, height 54]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        movea 3
        move 11
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, y: 0, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 50
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 355, y: 15, z: 200, facing: right}
  - wait: 36
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 399, y: 27, z: 200, facing: right}
  - wait: 72
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 476, y: 48, z: 200, facing: right}
  - wait: 156
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 498, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 498, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 18: drop, obstacle"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [type obstacle, health 500]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        loop 1
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim pain
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim rise
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 487, y: 221, z: 200}
  - spawn: {id: b0, model: b0, x: 409, z: 210}
  - wait: 4
  - wait: 25
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 500, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 487, y: 210.85, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 409, y: 0, z: 210, facing: right}
  - wait: 52
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 487, y: 140, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 409, y: 0, z: 210, facing: right}
  - wait: 83
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 487, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 409, y: 0, z: 210, facing: right}
  - wait: 187
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 487, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 409, y: 0, z: 210, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 487, y: 0, z: 200, facing: right}
        b0: {health: 500, animation: idle, x: 409, y: 0, z: 210, facing: right}
---
scenario: "recorded terrain 19: throw, pit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 197, z: 164, width: 80, depth: 70, leftSlant: -20, rightSlant: -20}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, hitwalltype 1, grabdistance 24]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [hitwalltype 1, grabdistance 24]
    append: |
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 327, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 342, y: 0, z: 200, facing: left}
  - wait: 4
  - grab: {entity: hero, target: thug}
  - wait: 16
  - throw: {entity: hero}
  - wait: 37
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: PainSelected, tick: 4, self: thug, attackType: grabbed, reset: false, health: 100, animation: grabbed}
        - {event: FallStarted, tick: 20, self: thug, attacker: hero, force: 0, attackType: normal, health: 100, animation: fall}
      entities:
        hero: {health: 100, animation: idle, x: 322.5, y: 0, z: 200, facing: right}
        thug: {health: 100, animation: fall, x: 300.25, y: 56.75, z: 200, facing: right}
  - wait: 56
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 322.5, y: 0, z: 200, facing: right}
        thug: {health: 100, animation: fall, x: 230.25, y: 79.85, z: 200, facing: right}
  - wait: 78
  - expect:
      events:
        - {event: HitAttempted, tick: 182, self: thug, other: hero, force: 21, attackType: land, role: recipient, health: 100, animation: fall}
        - {event: HitAttempted, tick: 182, self: hero, other: thug, force: 21, attackType: land, role: conferrer, health: 100, animation: idle}
        - {event: DamageApplied, tick: 182, self: thug, attacker: hero, force: 21, attackType: land, health: 79, animation: fall}
        - {event: HitLanded, tick: 182, self: hero, target: thug, force: 21, attackType: land, blocked: false, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 322.5, y: 0, z: 200, facing: right}
        thug: {health: 79, animation: fall, x: 140.25, y: 3.9, z: 200, facing: right}
  - wait: 181
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 322.5, y: 0, z: 200, facing: right}
        thug: {health: 79, animation: fall, x: 129.31, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 322.5, y: 0, z: 200, facing: right}
        thug: {health: 79, animation: idle, x: 129.31, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 20: hover, basemap"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, basemaps: [{x: 405, z: 170, width: 67, depth: 60, leftHeight: 0, rightHeight: 60, flatFrom: 0}]}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_wall 0]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        seta 17
        move 11
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 291, y: 0, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 37
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 335, y: 17, z: 200, facing: right}
  - wait: 58
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 401, y: 17, z: 200, facing: right}
  - wait: 65
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 434, y: 26.36, z: 200, facing: right}
  - wait: 142
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 434, y: 26.36, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 434, y: 26.36, z: 200, facing: right}
---
scenario: "recorded terrain 21: toss, moving platform, blink"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 40
        platform 10 85 0 0 110 110 50 25
        loop 1
        frame none
        frame none
        platform 0 0 0 0 0 0 0 0
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: b0, model: b0, x: 270, z: 200}
  - spawn: {id: hero, model: hero, x: 301, y: 30, z: 200}
  - wait: 60
  - toss: {entity: hero, x: 0, y: 4}
  - wait: 31
  - expect:
      events:
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: walkoff, x: 301, y: 74.63, z: 200, facing: right}
  - wait: 39
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: walkoff, x: 301, y: 104.85, z: 200, facing: right}
  - wait: 90
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: walkoff, x: 301, y: 29.48, z: 200, facing: right}
  - wait: 200
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 301, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 301, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 22: knock, raised platform"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [subject_to_gravity 0]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 10 120 120 30 25
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_wall 0, subject_to_basemap 0, height 58]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack.position.x 20
        attack.position.y 0
        attack.size.x 50
        attack.size.y 60
        attack.damage.force 10
        attack.reaction.fall.force 1
        attack.reaction.fall.velocity.x 3
        attack.reaction.fall.velocity.y 4
        attack.reaction.fall.velocity.z 0.3
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [subject_to_wall 0, height 64]
    append: |
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 293, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 333, y: 0, z: 200, facing: left}
  - spawn: {id: b0, model: b0, x: 280, z: 200, y: 73}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 24
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: HitAttempted, tick: 14, self: thug, other: hero, force: 10, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: hero, other: thug, force: 10, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 14, self: thug, attacker: hero, force: 10, attackType: normal, drop: 1, health: 90, animation: idle}
        - {event: FallStarted, tick: 14, self: thug, attacker: hero, force: 10, attackType: normal, health: 90, animation: fall}
        - {event: HitLanded, tick: 14, self: hero, target: thug, force: 10, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        hero: {health: 100, animation: follow1, x: 293, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 340.5, y: 9.55, z: 200.75, facing: left}
        b0: {health: 10, animation: idle, x: 280, y: 73, z: 200, facing: right}
  - wait: 50
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 293, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 370.5, y: 0, z: 203.75, facing: left}
        b0: {health: 10, animation: idle, x: 280, y: 73, z: 200, facing: right}
  - wait: 59
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 293, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 370.5, y: 0, z: 203.75, facing: left}
        b0: {health: 10, animation: idle, x: 280, y: 73, z: 200, facing: right}
  - wait: 192
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 293, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: idle, x: 370.5, y: 0, z: 203.75, facing: left}
        b0: {health: 10, animation: idle, x: 280, y: 73, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 293, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: idle, x: 370.5, y: 0, z: 203.75, facing: left}
        b0: {health: 10, animation: idle, x: 280, y: 73, z: 200, facing: right}
---
scenario: "recorded terrain 23: blast, moving platform, blink"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 40
        platform 10 85 3 0 129 110 50 25
        loop 1
        frame none
        frame none
        platform 0 0 0 0 0 0 0 0
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_hole 0, height 43]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        blast 20 0 50 60 10 1 0 0 0 0
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [height 33]
    append: |
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: b0, model: b0, x: 268, z: 200}
  - spawn: {id: hero, model: hero, x: 296, y: 30, z: 200}
  - spawn: {id: thug, model: thug, x: 336, y: 30, z: 200, facing: left}
  - wait: 60
  - attack: {entity: hero, animation: follow1}
  - wait: 49
  - expect:
      events:
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: HitAttempted, tick: 70, self: thug, other: hero, force: 10, attackType: blast, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 70, self: hero, other: thug, force: 10, attackType: blast, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 70, self: thug, attacker: hero, force: 10, attackType: blast, drop: 1, blockPenetration: 1, health: 90, animation: idle}
        - {event: FallStarted, tick: 70, self: thug, attacker: hero, force: 10, attackType: blast, health: 90, animation: fall}
        - {event: HitLanded, tick: 70, self: hero, target: thug, force: 10, attackType: blast, blocked: false, health: 100, animation: follow1}
      entities:
        b0: {health: 10, animation: idle, x: 268, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 296, y: 25, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 384.74, y: 64.93, z: 200, facing: left}
  - kill: {target: b0}
  - wait: 43
  - expect:
      events:
        - {event: RemovalStarted, tick: 109, self: b0, trigger: script_killentity_undefined, health: 10, animation: idle}
      entities:
        b0: {exists: false}
        hero: {health: 100, animation: idle, x: 296, y: 2.43, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 438.48, y: 66, z: 200, facing: left}
  - wait: 81
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 296, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 515.34, y: 4.72, z: 200, facing: left}
  - kill: {target: b0}
  - wait: 128
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 296, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 519.72, y: 0, z: 200, facing: left}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 296, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: idle, x: 519.72, y: 0, z: 200, facing: left}
---
scenario: "recorded terrain 24: bomb, pit"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: 392, z: 148, width: 80, depth: 57, leftSlant: 0, rightSlant: 0}]}
models:
  - {base: "../conformance/models/bomb.txt", name: pr, header: [speed 22]}
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, grabdistance 24]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        custbomb pr
        tossframe 1 25
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    append: |
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 292, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 312, y: 0, z: 200, facing: left}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 31
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: pr#1, health: 10, animation: idle}
        - {event: HitAttempted, tick: 15, self: thug, other: pr#1, force: 5, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 15, self: pr#1, other: thug, force: 5, attackType: normal, role: conferrer, health: 10, animation: idle}
        - {event: DamageApplied, tick: 15, self: thug, attacker: pr#1, force: 5, attackType: normal, health: 95, animation: idle}
        - {event: PainSelected, tick: 15, self: thug, attackType: normal, reset: true, health: 95, animation: pain}
        - {event: HitLanded, tick: 15, self: pr#1, target: thug, force: 5, attackType: normal, blocked: false, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 292, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: pain, x: 312, y: 0, z: 200, facing: left}
        pr#1: {health: 10, animation: attack2, x: 296.4, y: 24.65, z: 200, facing: right}
  - wait: 60
  - expect:
      events:
        - {event: RemovalStarted, tick: 67, self: pr#1, trigger: bomb_explode_animation_complete, health: 10, animation: attack2}
      entities:
        hero: {health: 100, animation: idle, x: 292, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: idle, x: 312, y: 0, z: 200, facing: left}
        pr#1: {exists: false}
  - wait: 54
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 292, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: idle, x: 312, y: 0, z: 200, facing: left}
  - wait: 134
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 292, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: idle, x: 312, y: 0, z: 200, facing: left}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 292, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: idle, x: 312, y: 0, z: 200, facing: left}
---
scenario: "recorded terrain 25: hover, platform"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 85 0 0 86 110 50 12
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_wall 0, height 50, bounce 0, grabdistance 24]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        seta 8
        move 10
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 308, y: 0, z: 200}
  - spawn: {id: b0, model: b0, x: 411, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 32
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 348, y: 8, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 411, y: 0, z: 200, facing: right}
  - wait: 42
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 388, y: 8, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 411, y: 0, z: 200, facing: right}
  - wait: 87
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: follow1, x: 408, y: 8, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 411, y: 0, z: 200, facing: right}
  - wait: 130
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 408, y: 0, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 411, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 408, y: 0, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 411, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 26: bomb, platform"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/bomb.txt", name: pr, header: [speed 19]}
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 10 145 120 30 12
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        custbomb pr
        tossframe 1 59
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: b0, model: b0, x: 385, z: 200}
  - spawn: {id: hero, model: hero, x: 309, y: 0, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 33
  - expect:
      events:
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: pr#1, health: 10, animation: idle}
      entities:
        b0: {health: 10, animation: idle, x: 385, y: 0, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 350.8, y: 86.72, z: 200, facing: right}
  - kill: {target: b0}
  - wait: 41
  - expect:
      events:
        - {event: RemovalStarted, tick: 37, self: b0, trigger: script_killentity_undefined, health: 10, animation: idle}
      entities:
        b0: {exists: false}
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 428.7, y: 105.18, z: 200, facing: right}
  - wait: 72
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 565.5, y: 35.88, z: 200, facing: right}
  - wait: 142
  - expect:
      events:
        - {event: RemovalStarted, tick: 231, self: pr#1, trigger: bomb_explode_animation_complete, health: 10, animation: attack1}
      entities:
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        pr#1: {exists: false}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 27: hover, raised platform"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [subject_to_gravity 0]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 85 0 0 110 110 50 12
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, aimove nomove ignoreholes]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        seta 29
        move 9
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: b0, model: b0, x: 270, z: 200, y: 86}
  - spawn: {id: hero, model: hero, x: 299, y: 0, z: 200}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 46
  - expect:
      events:
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 86, z: 200, facing: right}
        hero: {health: 100, animation: follow1, x: 344, y: 29, z: 200, facing: right}
  - wait: 31
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 86, z: 200, facing: right}
        hero: {health: 100, animation: follow1, x: 371, y: 29, z: 200, facing: right}
  - wait: 76
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 86, z: 200, facing: right}
        hero: {health: 100, animation: follow1, x: 443, y: 29, z: 200, facing: right}
  - wait: 160
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 86, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 488, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        b0: {health: 10, animation: idle, x: 270, y: 86, z: 200, facing: right}
        hero: {health: 100, animation: idle, x: 488, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 28: bomb, raised platform"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/bomb.txt", name: pr, header: [speed 20]}
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [subject_to_gravity 0, nohithead 1]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 10 99 120 30 25
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, aimove nomove ignoreholes]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        custbomb pr
        tossframe 1 34
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, y: 0, z: 200}
  - spawn: {id: b0, model: b0, x: 276, z: 200, y: 86}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 20
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 14, self: pr#1, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 300, y: 0, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 276, y: 86, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 318, y: 47.1, z: 200, facing: right}
  - wait: 34
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 276, y: 86, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 386, y: 76.43, z: 200, facing: right}
  - wait: 84
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 276, y: 86, z: 200, facing: right}
        pr#1: {health: 10, animation: idle, x: 554, y: 24.98, z: 200, facing: right}
  - wait: 169
  - expect:
      events:
        - {event: RemovalStarted, tick: 219, self: pr#1, trigger: bomb_explode_animation_complete, health: 10, animation: attack1}
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 276, y: 86, z: 200, facing: right}
        pr#1: {exists: false}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 276, y: 86, z: 200, facing: right}
---
scenario: "recorded terrain 29: blast, obstacle"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [type obstacle, health 5]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        loop 1
        frame none
        frame none
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim pain
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim rise
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_hole 0, height 43]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        blast 20 0 50 60 10 1 0 0 0 0
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    append: |
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: b0, model: b0, x: 426, z: 193}
  - spawn: {id: hero, model: hero, x: 309, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 349, y: 0, z: 200, facing: left}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 35
  - expect:
      events:
        - {event: Spawned, tick: 0, self: b0, health: 5, animation: idle}
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: thug, other: hero, force: 10, attackType: blast, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 14, self: hero, other: thug, force: 10, attackType: blast, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 14, self: thug, attacker: hero, force: 10, attackType: blast, drop: 1, blockPenetration: 1, health: 90, animation: idle}
        - {event: FallStarted, tick: 14, self: thug, attacker: hero, force: 10, attackType: blast, health: 90, animation: fall}
        - {event: HitLanded, tick: 14, self: hero, target: thug, force: 10, attackType: blast, blocked: false, health: 100, animation: follow1}
      entities:
        b0: {health: 5, animation: idle, x: 426, y: 0, z: 193, facing: right}
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: fall, x: 380.24, y: 29.6, z: 200, facing: left}
  - wait: 33
  - expect:
      events: []
      entities:
        b0: {health: 5, animation: idle, x: 426, y: 0, z: 193, facing: right}
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: hitobstacle, x: 395.24, y: 46.1, z: 200, facing: left}
  - wait: 81
  - expect:
      events: []
      entities:
        b0: {health: 5, animation: idle, x: 426, y: 0, z: 193, facing: right}
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: hitobstacle, x: 395.24, y: 0, z: 200, facing: left}
  - wait: 164
  - expect:
      events: []
      entities:
        b0: {health: 5, animation: idle, x: 426, y: 0, z: 193, facing: right}
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: hitobstacle, x: 395.24, y: 0, z: 200, facing: left}
  - wait: 400
  - expect:
      events: []
      entities:
        b0: {health: 5, animation: idle, x: 426, y: 0, z: 193, facing: right}
        hero: {health: 100, animation: idle, x: 309, y: 0, z: 200, facing: right}
        thug: {health: 90, animation: idle, x: 395.24, y: 0, z: 200, facing: left}
---
scenario: "recorded terrain 30: leap, moving platform, vz"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 30 10 120 120 30 12
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_wall 0, subject_to_obstacle 0, height 43]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        jumpframe 0 3 1.5 0
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 296, y: 30, z: 200}
  - spawn: {id: b0, model: b0, x: 284, z: 200, velocityZ: -0.1}
  - wait: 60
  - call: {entity: hero, command: switchToAttack, with: [follow1, true]}
  - wait: 28
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 317, y: 32.23, z: 200, facing: right}
        b0: {health: 10, animation: idle, x: 284, y: 0, z: 191.3, facing: right}
  - kill: {target: b0}
  - wait: 37
  - expect:
      events:
        - {event: RemovalStarted, tick: 88, self: b0, trigger: script_killentity_undefined, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 344.75, y: 46.1, z: 200, facing: right}
        b0: {exists: false}
  - kill: {target: b0}
  - wait: 84
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 386.75, y: 0, z: 200, facing: right}
  - wait: 158
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 386.75, y: 0, z: 200, facing: right}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 386.75, y: 0, z: 200, facing: right}
---
scenario: "recorded terrain 31: star, moving platform, vy"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: pr, header: [type pshot, speed 18, offscreenkill 200]}
  - base: "../conformance/models/prop.txt"
    name: b0
    header: [subject_to_gravity 0]
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 85 0 0 110 110 50 12
        loop 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_hole 0, height 34, hitwalltype 1]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        custstar pr
        throwframe 1 59
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    append: |
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 298, y: 30, z: 200}
  - spawn: {id: thug, model: thug, x: 321, y: 30, z: 200, facing: left}
  - spawn: {id: b0, model: b0, x: 267, z: 200, velocityY: 0.5}
  - wait: 60
  - attack: {entity: hero, animation: follow1}
  - wait: 21
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 70, self: pr#1, health: 1, animation: idle}
        - {event: Spawned, tick: 70, self: pr#2, health: 1, animation: idle}
        - {event: Spawned, tick: 70, self: pr#3, health: 1, animation: idle}
      entities:
        hero: {health: 100, animation: follow1, x: 298, y: 32.25, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 321, y: 32.25, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 267, y: 20.25, z: 200, facing: right}
        pr#1: {health: 1, animation: idle, x: 348, y: 87.12, z: 200, facing: right}
        pr#2: {health: 1, animation: idle, x: 358, y: 87.12, z: 200, facing: right}
        pr#3: {health: 1, animation: idle, x: 368, y: 87.12, z: 200, facing: right}
  - wait: 56
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 298, y: 46.25, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 321, y: 46.25, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 267, y: 34.25, z: 200, facing: right}
        pr#1: {health: 0, animation: idle, x: 348, y: 46.25, z: 200, facing: right, dead: true}
        pr#2: {health: 1, animation: idle, x: 414, y: 33.23, z: 200, facing: right}
        pr#3: {health: 1, animation: idle, x: 480, y: 33.23, z: 200, facing: right}
  - wait: 74
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 298, y: 64.75, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 321, y: 64.75, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 267, y: 52.75, z: 200, facing: right}
        pr#1: {health: 0, animation: idle, x: 348, y: 64.75, z: 200, facing: right, dead: true}
        pr#2: {health: 0, animation: idle, x: 432, y: 0, z: 200, facing: right, dead: true}
        pr#3: {health: 0, animation: idle, x: 516, y: 0, z: 200, facing: right, dead: true}
  - wait: 185
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 298, y: 111, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 321, y: 111, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 267, y: 99, z: 200, facing: right}
        pr#1: {health: 0, animation: idle, x: 348, y: 111, z: 200, facing: right, dead: true}
        pr#2: {health: 0, animation: idle, x: 432, y: 0, z: 200, facing: right, dead: true}
        pr#3: {health: 0, animation: idle, x: 516, y: 0, z: 200, facing: right, dead: true}
  - wait: 400
  - expect:
      events:
        - {event: RemovalStarted, tick: 533, self: pr#1, trigger: suicide, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 557, self: pr#2, trigger: suicide, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 557, self: pr#3, trigger: suicide, health: 0, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 298, y: 211, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 321, y: 211, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 267, y: 199, z: 200, facing: right}
        pr#1: {exists: false}
        pr#2: {exists: false}
        pr#3: {exists: false}
---
scenario: "recorded terrain 32: star, moving platform, movea"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: pr, header: [type pshot, speed 18, offscreenkill 200]}
  - base: "../conformance/models/prop.txt"
    name: b0
    without: [idle]
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        platform 10 85 0 0 110 110 50 25
        loop 1
        movea 1
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, height 68]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        custstar pr
        throwframe 1 8
        frame none
        frame none
      anim hitwall
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [height 68]
    append: |
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 313, y: 30, z: 200}
  - spawn: {id: thug, model: thug, x: 329, y: 30, z: 200, facing: left}
  - spawn: {id: b0, model: b0, x: 269, z: 200}
  - wait: 60
  - attack: {entity: hero, animation: follow1}
  - wait: 41
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: b0, health: 10, animation: idle}
        - {event: Spawned, tick: 70, self: pr#1, health: 1, animation: idle}
        - {event: Spawned, tick: 70, self: pr#2, health: 1, animation: idle}
        - {event: Spawned, tick: 70, self: pr#3, health: 1, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 313, y: 32, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 329, y: 32, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 269, y: 7, z: 200, facing: right}
        pr#1: {health: 0, animation: idle, x: 363, y: 32, z: 200, facing: right, dead: true}
        pr#2: {health: 1, animation: idle, x: 393, y: 26.37, z: 200, facing: right}
        pr#3: {health: 1, animation: idle, x: 423, y: 26.37, z: 200, facing: right}
  - wait: 37
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 313, y: 34, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 329, y: 34, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 269, y: 9, z: 200, facing: right}
        pr#1: {health: 0, animation: idle, x: 363, y: 34, z: 200, facing: right, dead: true}
        pr#2: {health: 0, animation: idle, x: 418, y: 0, z: 200, facing: right, dead: true}
        pr#3: {health: 0, animation: idle, x: 473, y: 0, z: 200, facing: right, dead: true}
  - wait: 79
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 313, y: 39, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 329, y: 39, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 269, y: 14, z: 200, facing: right}
        pr#1: {health: 0, animation: idle, x: 363, y: 39, z: 200, facing: right, dead: true}
        pr#2: {health: 0, animation: idle, x: 418, y: 0, z: 200, facing: right, dead: true}
        pr#3: {health: 0, animation: idle, x: 473, y: 0, z: 200, facing: right, dead: true}
  - wait: 181
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 313, y: 50, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 329, y: 50, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 269, y: 25, z: 200, facing: right}
        pr#1: {health: 0, animation: idle, x: 363, y: 50, z: 200, facing: right, dead: true}
        pr#2: {health: 0, animation: idle, x: 418, y: 0, z: 200, facing: right, dead: true}
        pr#3: {health: 0, animation: idle, x: 473, y: 0, z: 200, facing: right, dead: true}
  - wait: 400
  - expect:
      events:
        - {event: RemovalStarted, tick: 497, self: pr#1, trigger: suicide, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 529, self: pr#2, trigger: suicide, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 529, self: pr#3, trigger: suicide, health: 0, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 313, y: 75, z: 200, facing: right}
        thug: {health: 100, animation: idle, x: 329, y: 75, z: 200, facing: left}
        b0: {health: 10, animation: idle, x: 269, y: 50, z: 200, facing: right}
        pr#1: {exists: false}
        pr#2: {exists: false}
        pr#3: {exists: false}
---
scenario: "recorded terrain 33: bomb, basemap"
stage: {width: 960, height: 540, zmin: 160, zmax: 480, basemaps: [{x: 365, z: 170, width: 58, depth: 60, leftHeight: 30, rightHeight: 0, flatFrom: 0}]}
models:
  - {base: "../conformance/models/bomb.txt", name: pr, header: [speed 16]}
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type npc, candamage enemy obstacle none, subject_to_obstacle 0, height 55]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        custbomb pr
        tossframe 1 38
        frame none
        frame none
      anim hitobstacle
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim walkoff
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim throw
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [height 54, hitwalltype 1]
    append: |
      anim hitplatform
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 296, y: 0, z: 200}
  - spawn: {id: thug, model: thug, x: 315, y: 0, z: 200, facing: left}
  - wait: 4
  - attack: {entity: hero, animation: follow1}
  - wait: 27
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: thug, health: 100, animation: idle}
        - {event: Spawned, tick: 14, self: pr#1, health: 10, animation: idle}
        - {event: HitAttempted, tick: 15, self: thug, other: pr#1, force: 5, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 15, self: pr#1, other: thug, force: 5, attackType: normal, role: conferrer, health: 10, animation: idle}
        - {event: DamageApplied, tick: 15, self: thug, attacker: pr#1, force: 5, attackType: normal, health: 95, animation: idle}
        - {event: PainSelected, tick: 15, self: thug, attackType: normal, reset: true, health: 95, animation: pain}
        - {event: HitLanded, tick: 15, self: pr#1, target: thug, force: 5, attackType: normal, blocked: false, health: 10, animation: idle}
      entities:
        hero: {health: 100, animation: idle, x: 296, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: pain, x: 315, y: 0, z: 200, facing: left}
        pr#1: {health: 10, animation: attack2, x: 299.2, y: 39.2, z: 200, facing: right}
  - wait: 46
  - expect:
      events:
        - {event: RemovalStarted, tick: 67, self: pr#1, trigger: bomb_explode_animation_complete, health: 10, animation: attack2}
      entities:
        hero: {health: 100, animation: idle, x: 296, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: idle, x: 315, y: 0, z: 200, facing: left}
        pr#1: {exists: false}
  - wait: 54
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 296, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: idle, x: 315, y: 0, z: 200, facing: left}
  - wait: 126
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 296, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: idle, x: 315, y: 0, z: 200, facing: left}
  - wait: 400
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 296, y: 0, z: 200, facing: right}
        thug: {health: 95, animation: idle, x: 315, y: 0, z: 200, facing: left}
