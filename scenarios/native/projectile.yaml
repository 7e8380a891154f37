scenario: A knife starts 70 up, flies level at its own speed, and is owned by its thrower
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        projectile_velocity_x 9
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - wait: 11
  - expect:
      entities:
        shot#1: {x: 70, y: 70, facing: left, owner: mage, parent: null, type: enemy}
---
scenario: projectile_position and projectile_direction_adjust place a knife
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        projectile_position_x 20
        projectile_position_y 10
        projectile_position_z 5
        projectile_direction_adjust opposite
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        shot#1: {x: 80, y: 10, z: 205, facing: left}
---
scenario: A player's knife is a pshot, and one of type projectile stays that
models:
  - ../conformance/models/shot.txt
  - {base: ../conformance/models/shot.txt, name: bolt, header: [type projectile]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [type player]
    append: |
      anim follow1
        shootframe 0 0
        frame none
      anim follow3
        custknife bolt
        shootframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - animate: {entity: mage, animation: follow3}
  - expect:
      entities:
        shot#1: {type: pshot}
        bolt#1: {type: projectile}
---
scenario: A knife hits for its thrower's side, and goes when it does
models:
  - ../conformance/models/shot.txt
  - ../conformance/models/fighter.txt
  - {base: ../conformance/models/fighter.txt, name: hero, header: [type player]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 140, z: 200}
  - spawn: {id: hero, model: hero, x: 200, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 60
  - expect:
      includes:
        - {event: DamageApplied, self: hero, attacker: shot#1}
        - {event: RemovalStarted, self: shot#1, trigger: autokill_attack_hit}
      entities:
        fighter: {health: 100}
        hero: {health: 88, opponent: mage}
---
scenario: With remove 0 a knife flies on after a hit
models:
  - {base: ../conformance/models/shot.txt, header: [remove 0]}
  - {base: ../conformance/models/fighter.txt, name: hero, header: [type player]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        shootframe 0 30
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 200, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 60
  - expect:
      entities:
        hero: {health: 88}
        shot#1: {exists: true}
---
scenario: A player's knife spares players where they cannot hit each other
stage: {noHit: true}
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [type player]
    append: |
      anim follow1
        delay 5
        shootframe 0 30
        frame none
steps:
  - spawn: {id: friend, model: mage, x: 200, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 60
  - expect:
      entities:
        friend: {health: 100}
        shot#1: {x: "> 250"}
---
scenario: A knife can take its thrower's colour and offense
models:
  - {base: ../conformance/models/shot.txt, header: [alternatepal a.gif, alternatepal b.gif]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [alternatepal a.gif, alternatepal b.gif, offense normal 2]
    append: |
      anim follow1
        delay 5
        shootframe 0 0
        projectile_color_set_adjust parent_index
        projectile_offense parent
        frame none
      anim follow3
        shootframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, colorSet: 1}
  - animate: {entity: mage, animation: follow1}
  - animate: {entity: mage, animation: follow3}
  - damage: {target: mage, attacker: shot#1, force: 10}
  - damage: {target: mage, attacker: shot#2, force: 10}
  - expect:
      includes:
        - {event: DamageApplied, self: mage, healthLost: 20}
        - {event: DamageApplied, self: mage, healthLost: 10}
      entities:
        shot#1: {colorSet: 1}
        shot#2: {colorSet: 0}
---
scenario: A nomove knife stays, and lasts for one animation
models:
  - base: ../conformance/models/shot.txt
    header: [nomove 1]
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
        shootframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 30
  - expect:
      includes:
        - {event: RemovalStarted, self: shot#1, trigger: autokill_animation_complete_undefined_loop_max, tick: 20}
      entities:
        shot#1: {x: 100}
---
scenario: A knife that is a fighter with a jump animation still flies
models:
  - base: ../conformance/models/fighter.txt
    header: [speed 30]
    append: |
      anim jump
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custknife fighter
        shootframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 11
  - expect:
      entities:
        fighter#1: {x: 130, y: 70}
---
scenario: A knife is removed 200 beyond the screen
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
  - wait: 200
  # It passes x 520 on tick 141.
  - expect:
      includes: [{event: RemovalStarted, self: shot#1, trigger: out_of_bounds, tick: 142}]
---
scenario: Three stars start 50 ahead, and fan out
models:
  - {base: ../conformance/models/shot.txt, name: star}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        throwframe 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        star#1: {x: 50, y: 70, velocityX: 0, owner: mage}
        star#2: {velocityX: -1}
        star#3: {velocityX: -2}
