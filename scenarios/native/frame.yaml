scenario: A flip frame turns round
models:
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        flipframe 1
        frame none
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 10
  - expect:
      entities:
        mage: {facing: right}
  - wait: 1
  - expect:
      entities:
        mage: {facing: left}
---
scenario: A jump frame leaps along the facing
models:
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        jumpframe 0 3 2 1
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        mage: {velocityX: -2, velocityY: 3, velocityZ: 1, airborne: true}
---
scenario: A weapon frame changes the weapon, and ends the animation
models:
  - {base: ../conformance/models/fighter.txt, name: armed, header: [type none]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [weapons armed]
    append: |
      anim follow1
        delay 5
        weaponframe 1 1
        frame none
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        mage: {weapon: null}
  - wait: 11
  - expect:
      entities:
        mage: {weapon: armed, model: mage, animation: idle}
---
scenario: One frame unsummons, spawns, summons, spawns its entries and throws, in that order
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/prop.txt, name: spark}
  - ../conformance/models/shot.txt
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        tossframe 0 0
        custbomb bomb
        shootframe 0 0
        child_spawn_model spark
        subentity prop
        summonframe 0 0 0 0 0
        spawnframe 0 0 0 0 0
        unsummonframe 0
        frame none
steps:
  - spawn: {id: old, model: prop, x: 50, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200, subEntity: old}
  - animate: {entity: mage, animation: follow1}
  - expect:
      events:
        - {event: Spawned, self: old}
        - {event: Spawned, self: mage}
        - {event: RemovalStarted, self: old, trigger: unsummon}
        - {event: Spawned, self: prop#1}
        - {event: Spawned, self: prop#2}
        - {event: Spawned, self: spark#1}
        - {event: Spawned, self: shot#1}
        - {event: Spawned, self: bomb#1}
      entities:
        mage: {subEntity: prop#2}
---
scenario: The children of a first frame are spawned before their spawner's Spawned
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    append: |
      anim spawn
        child_spawn_model prop
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200}
  - expect:
      events:
        - {event: Spawned, self: prop#1}
        - {event: Spawned, self: fighter}
---
scenario: An entity that is removed during a frame spawns nothing more
packs: [../conformance/probe.drl]
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        unsummonframe 0
        child_spawn_model prop
        frame none
steps:
  - spawn: {id: prop, model: prop, x: 50, z: 200, vars: {RemovalStarted.kill: mage}}
  - spawn: {id: mage, model: mage, x: 100, z: 200, subEntity: prop}
  - animate: {entity: mage, animation: follow1}
  - expect:
      events:
        - {event: Spawned, self: prop}
        - {event: Spawned, self: mage}
        - {event: RemovalStarted, self: prop}
        - {event: RemovalStarted, self: mage}
---
scenario: A throw frame prefers its own knife, then its own stars
models:
  - {base: ../conformance/models/shot.txt, name: knife}
  - {base: ../conformance/models/shot.txt, name: dart}
  - {base: ../conformance/models/shot.txt, name: caltrop}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        custknife dart
        custstar caltrop
        throwframe 0 0
        frame none
      anim follow3
        custstar caltrop
        throwframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - animate: {entity: mage, animation: follow3}
  - expect:
      events:
        - {event: Spawned, self: mage}
        - {event: Spawned, self: dart#1}
        - {event: Spawned, self: caltrop#1}
        - {event: Spawned, self: caltrop#2}
        - {event: Spawned, self: caltrop#3}
---
scenario: Otherwise a throw frame throws a knife, or stars in a jump
models:
  - {base: ../conformance/models/shot.txt, name: knife}
  - {base: ../conformance/models/shot.txt, name: star}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        throwframe 0 0
        frame none
      anim jumpattack
        throwframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - animate: {entity: mage, animation: jumpattack}
  - expect:
      events:
        - {event: Spawned, self: mage}
        - {event: Spawned, self: knife#1}
        - {event: Spawned, self: star#1}
        - {event: Spawned, self: star#2}
        - {event: Spawned, self: star#3}
---
scenario: A throw frame with nothing loaded throws nothing
models:
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        throwframe 0 0
        tossframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      events: [{event: Spawned, self: mage}]
---
scenario: A knife is the held weapon's, else the model's knife, its playshotno, Knife, or Shot
models:
  - ../conformance/models/shot.txt
  - {base: ../conformance/models/shot.txt, name: knife}
  - {base: ../conformance/models/shot.txt, name: bullet}
  - {base: ../conformance/models/shot.txt, name: dart}
  - {base: ../conformance/models/shot.txt, name: blast}
  - |
    name pistol
    type item
    subtype project
    project bullet
    shootnum 5
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [knife dart, playshotno blast]
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        frame none
  - base: ../conformance/models/fighter.txt
    name: monk
    header: [playshotno blast]
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        frame none
  - base: ../conformance/models/fighter.txt
    name: thug
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        frame none
steps:
  - spawn: {id: pistol, model: pistol, x: 100, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: monk, model: monk, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - animate: {entity: monk, animation: follow1}
  - animate: {entity: thug, animation: follow1}
  - pickUp: {entity: mage, item: pistol}
  - animate: {entity: mage, animation: follow1}
  - expect:
      includes:
        - {event: Spawned, self: dart#1}
        - {event: Spawned, self: blast#1}
        - {event: Spawned, self: knife#1}
        - {event: Spawned, self: bullet#1}
---
scenario: A frame with an infinite delay holds, and one with delay 0 need not
models:
  - base: ../conformance/models/prop.txt
    append: |
      anim follow1
        delay infinite
        frame none
        frame none
      anim follow2
        delay 0
        frame none
        frame none
steps:
  - spawn: {id: endless, model: prop, x: 100, z: 200}
  - spawn: {id: instant, model: prop, x: 150, z: 200}
  - wait: 1
  - animate: {entity: endless, animation: follow1}
  - animate: {entity: instant, animation: follow2}
  - wait: 1000
  - expect:
      entities:
        endless: {frame: 0}
        instant: {frame: 1}
