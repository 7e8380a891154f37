scenario: A knife rebounds from a wall, and dies without damage
models:
  - base: ../conformance/models/shot.txt
    append: |
      anim fall
        delay 5
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 11
  - expect:
      entities:
        shot#1: {velocityX: 3}
  - hitWall: {entity: shot#1}
  - wait: 1
  - expect:
      events: [{event: FallStarted, self: shot#1, attacker: shot#1, drop: 10000}]
      entities:
        shot#1: {health: 0, velocityX: -0.75, velocityY: ">= 2.5", subjectToGravity: true}
  - wait: 700
  - expect:
      events: [{event: RemovalStarted, self: shot#1, trigger: suicide}]
---
scenario: A knife with no fall animation does not rebound
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - hitWall: {entity: shot#1}
  - wait: 4
  - expect:
      entities:
        shot#1: {health: 1, velocityX: 3}
---
scenario: A knife on the ground falls, and dies without damage
models:
  - base: ../conformance/models/shot.txt
    append: |
      anim fall
        delay 5
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        projectile_position_y 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 600
  - expect:
      events:
        - {event: Spawned, self: mage}
        - {event: Spawned, self: shot#1}
        - {event: FallStarted, self: shot#1, tick: 1, health: 0}
        - {event: RemovalStarted, self: shot#1, trigger: suicide}
---
scenario: A knife on the ground with no fall animation flies on
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        projectile_position_y 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 11
  - expect:
      entities:
        shot#1: {health: 0, x: 130}
---
scenario: A custpshotno knife flies, and lasts for one animation
models:
  - base: ../conformance/models/shot.txt
    without: [idle]
    append: |
      anim idle
        delay 10
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custpshotno shot
        throwframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 30
  - expect:
      includes:
        - {event: RemovalStarted, self: shot#1, trigger: autokill_animation_complete_undefined_loop_max, tick: 20}
      entities:
        shot#1: {x: "> 150"}
---
scenario: A shot waits for its spawn animation
models:
  - base: ../conformance/models/shot.txt
    append: |
      anim spawn
        delay 10
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 20
  - expect:
      entities:
        shot#1: {x: 100, animation: spawn}
  - wait: 10
  - expect:
      entities:
        shot#1: {velocityX: 3, animation: idle}
---
scenario: A chase shot homes on the nearest foe, at one and a half times its speed
models:
  - {base: ../conformance/models/shot.txt, header: [subtype chase]}
  - ../conformance/models/fighter.txt
  - {base: ../conformance/models/fighter.txt, name: hero, header: [type player]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 110, z: 200}
  - spawn: {id: near, model: hero, x: 40, z: 230}
  - spawn: {id: far, model: hero, x: 200, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      entities:
        shot#1: {facing: left, velocityX: -3, velocityZ: 1.5}
---
scenario: A chase shot with no foe in the range of its walk flies straight
models:
  - base: ../conformance/models/shot.txt
    header: [subtype chase]
    append: |
      anim walk
        range 0 50
        frame none
  - {base: ../conformance/models/fighter.txt, name: hero, header: [type player]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 40, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      entities:
        shot#1: {facing: right, velocityX: 3}
---
scenario: A star is removed 80 beyond the screen, and one that lands lies down
models:
  - {base: ../conformance/models/shot.txt, name: star}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custstar star
        starvelocity 0 1 8
        throwframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 40
  - expect:
      includes: [{event: RemovalStarted, self: star#3, trigger: star_out_of_bounds, tick: 33}]
  - wait: 60
  - expect:
      entities:
        star#1: {y: 0, dead: true}
  - wait: 500
  - expect:
      events:
        - {event: RemovalStarted, self: star#1, trigger: suicide}
        - {event: RemovalStarted, self: star#2, trigger: suicide}
---
scenario: A star whose death plays an animation is removed as it lands
models:
  - {base: ../conformance/models/shot.txt, name: star, header: [falldie 1]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        throwframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 100
  - expect:
      includes: [{event: RemovalStarted, self: star#1, trigger: star_out_of_bounds}]
