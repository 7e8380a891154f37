scenario: A replacement removes a walking prop while it is still on the screen
packs: [replacing.drl]
models:
  - |
    name cart
    type none
    speed 20
    anim walk
      loop 1
      delay 5
      frame none
steps:
  - spawn: {id: cart, model: cart, x: 20, z: 200, facing: left}
  - wait: 10
  - expect: {entities: {cart: {exists: true}}}
  - wait: 10
  - expect: {entities: {cart: {exists: false, x: "> 0"}}}
---
scenario: A replacement turns a biker round at the edge of the screen
packs: [replacing.drl]
models:
  - |
    name bike
    type enemy
    subtype biker
    health 10
    speed 20
    anim idle
      loop 1
      delay 5
      frame none
steps:
  - spawn: {id: bike, model: bike, x: 300, z: 200}
  - wait: 40
  - expect: {entities: {bike: {facing: left, x: "< 320"}}}
---
scenario: A replacement removes a flying obstacle close to the screen
packs: [replacing.drl]
models:
  - |
    name barrel
    type obstacle
    subtype flydie
    health 10
    anim idle
      frame none
steps:
  - spawn: {id: barrel, model: barrel, x: 10, z: 200}
  - damage: {target: barrel, force: 10}
  - wait: 20
  - expect: {entities: {barrel: {exists: false, x: "> -20"}}}
---
scenario: Replacements throw one star, and remove it before it lands
packs: [replacing.drl]
models:
  - {base: ../conformance/models/shot.txt, name: star}
  - base: ../conformance/models/fighter.txt
    name: ninja
    append: |
      anim follow1
        delay 5
        custstar star
        throwframe 0 70
        frame none
steps:
  - spawn: {id: ninja, model: ninja, x: 100, z: 200}
  - animate: {entity: ninja, animation: follow1}
  - wait: 100
  - expect:
      events:
        - {event: Spawned, self: ninja}
        - {event: Spawned, self: star#1}
        - {event: RemovalStarted, self: star#1, trigger: star_out_of_bounds}
      entities:
        star#1: {y: "> 30"}
---
scenario: A replacement makes a pit deadly near its top
packs: [replacing.drl]
models: [../conformance/models/fighter.txt]
stage:
  pits: [{x: 50, z: 160, width: 100, depth: 72}]
steps:
  - spawn: {id: ann, model: fighter, x: 100, z: 200}
  - wait: 50
  - expect:
      includes: [{event: DamageApplied, self: ann, attackType: pit}]
      entities:
        ann: {dead: true, y: "> -40"}
---
scenario: A replacement chooses the idle animation of a model without faint, and one that it lacks means idle
packs: [replacing.drl]
models:
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/fighter.txt
    name: monk
    append: |
      anim follow1
        loop 1
        delay 5
        frame none
steps:
  - spawn: {id: monk, model: monk, x: 100, z: 200, health: 5}
  - spawn: {id: ann, model: fighter, x: 200, z: 200, health: 5}
  - damage: {target: monk, force: 1}
  - damage: {target: ann, force: 1}
  - wait: 100
  - expect:
      entities:
        monk: {idling: true, animation: follow1}
        ann: {idling: true, animation: idle}
---
scenario: A replacement with a condition of its own is asked until that holds
packs: [replacing.drl]
models: [../conformance/models/fighter.txt]
steps:
  - spawn: {id: ann, model: fighter, x: 200, z: 200}
  - damage: {target: ann, force: 1, drop: 1}
  - wait: 5s
  - expect: {entities: {ann: {down: true}}}
  - set: {entity: ann, vars: {willing: true}}
  - wait: 3
  - expect: {entities: {ann: {rising: true}}}
---
scenario: A replacement acts on a frame that its animation does not name
packs: [replacing.drl]
models:
  - base: ../conformance/models/fighter.txt
    append: |
      anim follow2
        delay 5
        frame none
        frame none
steps:
  - spawn: {id: ann, model: fighter, x: 200, z: 200}
  - animate: {entity: ann, animation: follow2}
  - wait: 5
  - expect: {entities: {ann: {facing: right}}}
  - wait: 10
  - expect: {entities: {ann: {facing: left}}}
---
scenario: A replacement recovers for an entity that has no guard pool
packs: [replacing.drl]
models: [../conformance/models/fighter.txt]
steps:
  - spawn: {id: troll, model: fighter, x: 200, z: 200, health: 60, vars: {troll: true}}
  - wait: 1.5s
  - expect: {entities: {troll: {health: 70}}}
---
scenario: A replacement recalls a follower that is inside all its ranges
packs: [replacing.drl]
models: [../models/leader.txt, ../models/pet.txt]
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 200}
  - spawn: {id: pet, model: pet, x: 130, z: 200, parent: leader}
  - wait: 1s
  - expect: {entities: {pet: {x: 130}}}
  - set: {entity: pet, vars: {called: true}}
  - wait: 6
  - expect: {entities: {pet: {x: 100}}}
---
scenario: A pack knocks an entity over without damage
packs: [replacing.drl]
models: [../conformance/models/fighter.txt]
steps:
  - spawn: {id: ann, model: fighter, x: 100, z: 200}
  - spawn: {id: bob, model: fighter, x: 130, z: 200}
  - damage: {target: bob, attacker: ann, force: 1, tag: 7}
  - expect:
      includes: [{event: FallStarted, self: ann, force: 0}]
      excludes: [{event: DamageApplied, self: ann}]
      entities:
        ann: {down: true, animation: fall, velocityX: -1, velocityY: 2}
