scenario: A tossed bomb takes its model's speed and jump height, and plays attack1 on the ground
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      entities:
        bomb#1: {velocityX: 1.5, velocityY: 2.95, velocityZ: 0, owner: mage, parent: null, type: none}
  - wait: 150
  - expect:
      entities:
        bomb#1: {animation: attack1, y: 0, velocityX: 0}
  - wait: 60
  - expect:
      events: [{event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_complete}]
---
scenario: A bomb with no speed or jump height flies at 2 and is tossed at 4, however it is launched
models:
  - |
    name bomb
    type none
    anim idle
      frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        child_spawn_model bomb
        child_spawn_preset_bomb
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      entities:
        bomb#1: {velocityX: 2, velocityY: 3.95}
        bomb#2: {velocityX: 2, velocityY: 3.95}
---
scenario: projectile_velocity sets all three parts of a tossed bomb's arc
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        projectile_velocity_x 1
        projectile_velocity_y 5
        projectile_velocity_z 0.5
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      entities:
        bomb#1: {velocityX: -1, velocityY: 4.95, velocityZ: 0.5}
---
scenario: child_spawn_velocity sets a bomb's arc without launch_throw
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model bomb
        child_spawn_preset_bomb
        child_spawn_velocity_x 1
        child_spawn_velocity_y 5
        child_spawn_velocity_z 0.5
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      entities:
        bomb#1: {velocityX: -1, velocityY: 4.95, velocityZ: 0.5, owner: mage}
---
scenario: preset_bomb comes down, and explodes on the ground
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model bomb
        child_spawn_preset_bomb
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 130
  - expect:
      entities:
        bomb#1: {animation: attack1, y: 0}
---
scenario: A bomb with no attack1 lies until its own animation ends
models:
  - base: ../conformance/models/bomb.txt
    without: [idle, attack1]
    append: |
      anim idle
        delay 100
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 200
  - expect:
      entities:
        bomb#1: {animation: idle, y: 0, velocityX: 0}
  - wait: 2
  - expect:
      events: [{event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_complete, tick: 201}]
---
scenario: A looping animation keeps a spent bomb
models:
  - {base: ../conformance/models/bomb.txt, without: [attack1]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 1000
  - expect:
      fired: [A bomb detonates]
      entities:
        bomb#1: {exists: true}
---
scenario: A tossframe bomb from a player plays attack2 where it hits, and is removed once
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    header: [type enemy]
    without: [idle]
    append: |
      anim idle
        offset 10 200
        bbox 0 0 20 200
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [type player]
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 150, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  # It touches on tick 21, after that tick's think, and stops at the next.
  - wait: 24
  - expect:
      includes: [{event: HitLanded, self: bomb#1, tick: 21}]
      entities:
        bomb#1: {animation: attack2, x: 133, y: "> 50", velocityX: 0}
  - wait: 100
  - expect:
      includes:
        - {event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_complete, tick: 73, animation: attack2}
      excludes: [{event: RemovalStarted, self: bomb#1, trigger: autokill_attack_hit}]
---
scenario: A preset_bomb bomb from a player plays attack2 where it hits, and is removed once
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    header: [type enemy]
    without: [idle]
    append: |
      anim idle
        offset 10 200
        bbox 0 0 20 200
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [type player]
    append: |
      anim follow1
        delay 5
        child_spawn_model bomb
        child_spawn_preset_bomb
        child_spawn_offset_y 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 150, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  # It touches on tick 21, after that tick's think, and stops at the next.
  - wait: 24
  - expect:
      includes: [{event: HitLanded, self: bomb#1, tick: 21}]
      entities:
        bomb#1: {animation: attack2, x: 133, y: "> 50", velocityX: 0}
  - wait: 100
  - expect:
      includes:
        - {event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_complete, tick: 73, animation: attack2}
      excludes: [{event: RemovalStarted, self: bomb#1, trigger: autokill_attack_hit}]
---
scenario: A tossframe bomb from an enemy plays attack2 where it hits, and is removed once
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    header: [type player]
    without: [idle]
    append: |
      anim idle
        offset 10 200
        bbox 0 0 20 200
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [type enemy]
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 150, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  # It touches on tick 21, after that tick's think, and stops at the next.
  - wait: 24
  - expect:
      includes: [{event: HitLanded, self: bomb#1, tick: 21}]
      entities:
        bomb#1: {animation: attack2, x: 133, y: "> 50", velocityX: 0}
  - wait: 100
  - expect:
      includes:
        - {event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_complete, tick: 73, animation: attack2}
      excludes: [{event: RemovalStarted, self: bomb#1, trigger: autokill_attack_hit}]
---
scenario: A preset_bomb bomb from an enemy plays attack2 where it hits, and is removed once
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    header: [type player]
    without: [idle]
    append: |
      anim idle
        offset 10 200
        bbox 0 0 20 200
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [type enemy]
    append: |
      anim follow1
        delay 5
        child_spawn_model bomb
        child_spawn_preset_bomb
        child_spawn_offset_y 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 150, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  # It touches on tick 21, after that tick's think, and stops at the next.
  - wait: 24
  - expect:
      includes: [{event: HitLanded, self: bomb#1, tick: 21}]
      entities:
        bomb#1: {animation: attack2, x: 133, y: "> 50", velocityX: 0}
  - wait: 100
  - expect:
      includes:
        - {event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_complete, tick: 73, animation: attack2}
      excludes: [{event: RemovalStarted, self: bomb#1, trigger: autokill_attack_hit}]
---
scenario: A bomb that is hit takes no damage, and plays attack2 at its next think
models:
  - ../conformance/models/bomb.txt
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 300, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 10
  - expect:
      entities:
        bomb#1: {animation: idle}
  - hit: {attacker: fighter, target: bomb#1, force: 50}
  - expect:
      events:
        - {event: HitAttempted, self: bomb#1}
        - {event: HitAttempted, self: fighter}
      entities:
        bomb#1: {animation: idle, health: 10}
  - wait: 2
  - expect:
      entities:
        bomb#1: {animation: attack2}
---
scenario: A bomb with no attack2 disappears when it is hit
models:
  - {base: ../conformance/models/bomb.txt, without: [attack2]}
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 300, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 10
  - hit: {attacker: fighter, target: bomb#1, force: 50}
  - wait: 2
  - expect:
      includes: [{event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_unavailable, tick: 11}]
      excludes: [DamageApplied]
---
scenario: With remove 0 and no attack2, a bomb that hits falls in place until its animation ends
models:
  - base: ../conformance/models/bomb.txt
    header: [remove 0]
    without: [idle, attack2]
    append: |
      anim idle
        offset 10 60
        attack 0 40 20 20 5
        delay 100
        frame none
  - base: ../conformance/models/fighter.txt
    header: [type player]
    without: [idle]
    append: |
      anim idle
        offset 10 200
        bbox 0 0 20 200
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model bomb
        child_spawn_preset_bomb
        child_spawn_offset_y 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 150, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 150
  - expect:
      entities:
        bomb#1: {x: 133, y: 0, animation: idle}
  - wait: 52
  - expect:
      events: [{event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_complete}]
---
scenario: A bomb that cannot rebound plays attack1 at a wall
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 10
  - hitWall: {entity: bomb#1}
  - wait: 2
  - expect:
      entities:
        bomb#1: {animation: attack1, velocityX: 0}
---
scenario: A tossed bomb that comes down over a pit does not explode
stage: {pits: [{x: 200, z: 160, width: 600, depth: 72}]}
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 600
  - expect:
      notFired: [A bomb detonates]
      includes: [{event: RemovalStarted, self: bomb#1, trigger: take_damage_common_pit}]
---
scenario: A child bomb that comes down over a pit does not explode
stage: {pits: [{x: 200, z: 160, width: 600, depth: 72}]}
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model bomb
        child_spawn_preset_bomb
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 600
  - expect:
      notFired: [A bomb detonates]
      events:
        - {event: Spawned, self: mage}
        - {event: Spawned, self: bomb#1}
        - {event: RemovalStarted, self: bomb#1, trigger: pit}
---
scenario: A bomb that is hit over a pit keeps its velocity
stage: {pits: [{x: 110, z: 160, width: 600, depth: 72}]}
models:
  - ../conformance/models/bomb.txt
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        custbomb bomb
        tossframe 0 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 20, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 20
  - hit: {attacker: fighter, target: bomb#1, force: 50}
  - wait: 2
  - expect:
      entities:
        bomb#1: {animation: attack2, velocityX: 1.5}
---
scenario: An attack that overlaps a bomb does not push it along
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        custbomb bomb
        tossframe 0 30
        frame none
  - base: ../conformance/models/fighter.txt
    name: guard
    header: [candamage none]
    append: |
      anim follow1
        offset 0 200
        attack 0 0 100 200 3
        delay 50
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: guard, model: guard, x: 50, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 10
  - expect:
      entities:
        bomb#1: {x: 113.5}
  - animate: {entity: guard, animation: follow1}
  - wait: 2
  - expect:
      includes: [{event: HitAttempted, self: bomb#1, tick: 10}]
      entities:
        bomb#1: {x: 115, animation: attack2}
---
scenario: A child bomb detonates when it is hit, whatever its type
models:
  - ../conformance/models/bomb.txt
  - {base: ../conformance/models/bomb.txt, name: mine, header: [type projectile]}
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        child_spawn_model bomb
        child_spawn_preset_bomb
        child_spawn_index 1
        child_spawn_model mine
        child_spawn_preset_bomb
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 300, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 10
  - hit: {attacker: fighter, target: bomb#1, force: 5}
  - hit: {attacker: fighter, target: mine#1, force: 5}
  - wait: 2
  - expect:
      entities:
        bomb#1: {animation: attack2, health: 10}
        mine#1: {animation: attack2, dead: false}
---
scenario: Any attack box but its own side's sets off a child bomb of type none
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    append: |
      anim follow1
        child_spawn_model bomb
        child_spawn_preset_bomb
        child_spawn_offset_x 60
        frame none
      anim follow3
        offset 10 60
        attack 0 -60 200 120 5
        frame none
steps:
  - spawn: {id: mage, model: fighter, x: 100, z: 200}
  - spawn: {id: rival, model: fighter, x: 300, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - attack: {entity: mage, animation: follow3}
  - wait: 10
  - expect:
      excludes: [HitIncoming]
  - attack: {entity: rival, animation: follow3}
  - wait: 4
  - expect:
      excludes: [{event: DamageApplied, self: bomb#1}]
      entities:
        bomb#1: {animation: attack2}
