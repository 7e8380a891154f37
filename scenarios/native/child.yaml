scenario: Without flags a child has no links, faces right, and adds its offset
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_offset_x 30
        child_spawn_offset_y 20
        child_spawn_offset_z -10
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {x: 130, y: 20, z: 190, facing: right, parent: null, owner: null, colorSet: 0}
        mage: {subEntity: null}
---
scenario: Entries belong to one frame, and spawn in order of first mention
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/prop.txt, name: spark}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        frame none
        child_spawn_index 7
        child_spawn_model spark
        child_spawn_index 2
        child_spawn_model prop
        child_spawn_index 7
        child_spawn_offset_x 40
        frame none
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 40
  - expect:
      events:
        - {event: Spawned, self: mage}
        - {event: Spawned, self: spark#1, tick: 10}
        - {event: Spawned, self: prop#1, tick: 10}
      entities:
        spark#1: {x: 140}
        prop#1: {x: 100}
---
scenario: An entry with no model, or with one that is not loaded, spawns nothing
models:
  - ../conformance/models/prop.txt
  - ../models/careless.txt
steps:
  - spawn: {id: mage, model: careless, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      events: [{event: Spawned, self: mage}]
---
scenario: A child's velocity is not mirrored, counts double, and takes it past the edge of the floor
models:
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model fighter
        child_spawn_direction_adjust same
        child_spawn_velocity_x 1
        child_spawn_velocity_z 2
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - wait: 21
  - expect:
      entities:
        fighter#1: {facing: left, x: 120, z: 240}
---
scenario: A child fighter in the air idles, and does not wait in its jump animation
models:
  - base: ../conformance/models/fighter.txt
    append: |
      anim jump
        frame none
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model fighter
        child_spawn_offset_y 50
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        fighter#1: {animation: idle, idling: true}
---
scenario: The flags none, explode and faction_member_parameter do nothing, nor does an unknown one
models:
  - ../conformance/models/prop.txt
  - ../models/careless.txt
steps:
  - spawn: {id: mage, model: careless, x: 100, z: 200}
  - animate: {entity: mage, animation: follow2}
  - wait: 100
  - expect:
      events:
        - {event: Spawned, self: mage}
        - {event: Spawned, self: prop#1}
      entities:
        prop#1: {x: 100, y: 0, parent: null, owner: null}
---
scenario: autokill_animation removes a child on the tick that its animation ends
models:
  - base: ../conformance/models/prop.txt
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
        child_spawn_model prop
        child_spawn_config autokill_animation
        frame none
steps:
  - spawn: {id: plain, model: prop, x: 50, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 40
  - expect:
      includes:
        - {event: RemovalStarted, self: prop#1, trigger: autokill_animation_complete_undefined_loop_max, tick: 20}
      entities:
        plain: {exists: true}
---
scenario: autokill_hit removes a child after its hit
models:
  - {base: ../conformance/models/shot.txt, header: [candamage enemy]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_config autokill_hit
        child_spawn_offset_x 100
        frame none
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: fighter, model: fighter, x: 200, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      includes:
        - {event: HitLanded, self: shot#1}
        - {event: RemovalStarted, self: shot#1, trigger: autokill_attack_hit}
---
scenario: Without autokill_hit a child outlasts its hit
models:
  - {base: ../conformance/models/shot.txt, header: [candamage enemy]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_offset_x 100
        frame none
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: fighter, model: fighter, x: 200, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 10
  - expect:
      includes: [{event: HitLanded, self: shot#1}]
      entities:
        shot#1: {exists: true}
---
scenario: behavior_shot flies at the model's speed, the way that it faces
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_config behavior_shot
        child_spawn_direction_adjust same
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - wait: 11
  - expect:
      entities:
        shot#1: {x: 70, velocityX: -3}
---
scenario: A shot or bomb cannot be grabbed
models:
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model fighter
        child_spawn_config behavior_shot
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - grab: {entity: mage, target: fighter#1}
  - expect:
      entities:
        mage: {held: null}
---
scenario: behavior_bomb beats behavior_shot
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model bomb
        child_spawn_config behavior_bomb behavior_shot
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 400
  - expect:
      includes: [{event: RemovalStarted, self: bomb#1, trigger: bomb_explode_animation_complete}]
---
scenario: child_spawn_aimove beats a behaviour flag
models:
  - ../conformance/models/bomb.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model bomb
        child_spawn_config behavior_bomb
        child_spawn_aimove arrow
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 101
  - expect:
      notFired: [A bomb detonates]
      entities:
        bomb#1: {x: 250, y: 0}
---
scenario: launch_throw makes the velocity the shot's speed on all three axes
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_config behavior_shot launch_throw gravity_off
        child_spawn_direction_adjust same
        child_spawn_velocity_x 2
        child_spawn_velocity_y 1
        child_spawn_velocity_z 0.5
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - wait: 11
  - expect:
      entities:
        shot#1: {x: 80, y: 5.5, z: 205}
---
scenario: launch_toss lifts a child off the ground at once
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config launch_toss
        child_spawn_velocity_y 3
        child_spawn_index 1
        child_spawn_model prop
        child_spawn_velocity_y 3
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {airborne: true, velocityY: 3}
        prop#2: {airborne: false, velocityY: 3}
---
scenario: gravity_off leaves a child floating
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config gravity_off
        child_spawn_offset_y 40
        child_spawn_index 1
        child_spawn_model prop
        child_spawn_offset_y 40
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 100
  - expect:
      entities:
        prop#1: {y: 40}
        prop#2: {y: 0}
---
scenario: position_level takes the offsets as a place on the stage
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config position_level
        child_spawn_direction_adjust left
        child_spawn_offset_x 30
        child_spawn_offset_y 5
        child_spawn_offset_z 170
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {x: 30, y: 5, z: 170}
---
scenario: takedamage_parameter gives a child the entry's handler
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config takedamage_parameter
        child_spawn_takedamage common
        child_spawn_index 1
        child_spawn_model prop
        child_spawn_takedamage common
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - hit: {attacker: mage, target: prop#1, force: 3}
  - hit: {attacker: mage, target: prop#2, force: 3}
  - expect:
      entities:
        prop#1: {health: 7}
        prop#2: {health: 10}
---
scenario: preset_shot flies level, belongs to its spawner, and goes when it hits
models:
  - ../conformance/models/shot.txt
  - {base: ../conformance/models/fighter.txt, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [candamage npc]
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_preset_shot
        child_spawn_velocity_x 2
        child_spawn_offset_y 30
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 20, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - wait: 21
  - expect:
      entities:
        shot#1: {x: 60, y: 30, facing: left, owner: mage, parent: null}
  - wait: 30
  - expect:
      includes:
        - {event: DamageApplied, self: fighter}
        - {event: RemovalStarted, self: shot#1, trigger: autokill_attack_hit}
---
scenario: preset_shot without velocity_x stands still
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_preset_shot
        child_spawn_offset_y 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 50
  - expect:
      entities:
        shot#1: {x: 100, y: 30}
---
scenario: child_spawn_config replaces the flags of a preset
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_preset_shot
        child_spawn_config none
        child_spawn_offset_y 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 100
  - expect:
      entities:
        shot#1: {x: 100, y: 0, owner: null}
---
scenario: child_spawn_move_config counts only under a preset
models:
  - ../conformance/models/shot.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_preset_bomb
        child_spawn_move_config no_adjust_base
        child_spawn_index 1
        child_spawn_model shot
        child_spawn_move_config none
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        shot#1: {subjectToGravity: false}
        shot#2: {subjectToGravity: true}
---
scenario: child_spawn_direction_adjust none leaves a child facing right
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_direction_adjust none
        child_spawn_offset_x 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - set: {entity: mage, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {facing: right, x: 130}
        prop#2: {facing: right, x: 130}
---
scenario: child_spawn_direction_adjust same faces a child like its spawner
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_direction_adjust same
        child_spawn_offset_x 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - set: {entity: mage, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {facing: right, x: 130}
        prop#2: {facing: left, x: 70}
---
scenario: child_spawn_direction_adjust opposite faces a child against its spawner
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_direction_adjust opposite
        child_spawn_offset_x 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - set: {entity: mage, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {facing: left, x: 70}
        prop#2: {facing: right, x: 130}
---
scenario: child_spawn_direction_adjust right faces a child right
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_direction_adjust right
        child_spawn_offset_x 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - set: {entity: mage, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {facing: right, x: 130}
        prop#2: {facing: right, x: 130}
---
scenario: child_spawn_direction_adjust left faces a child left
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_direction_adjust left
        child_spawn_offset_x 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - set: {entity: mage, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {facing: left, x: 70}
        prop#2: {facing: left, x: 70}
---
scenario: child_spawn_direction_adjust toward changes nothing, as a child starts at its spawner's x
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_direction_adjust toward
        child_spawn_offset_x 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - set: {entity: mage, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {facing: right, x: 130}
        prop#2: {facing: right, x: 130}
---
scenario: child_spawn_direction_adjust away changes nothing, as a child starts at its spawner's x
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_direction_adjust away
        child_spawn_offset_x 30
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - set: {entity: mage, facing: left}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {facing: right, x: 130}
        prop#2: {facing: right, x: 130}
---
scenario: child_spawn_color picks a colour set, or 0 if the child lacks it
models:
  - {base: ../conformance/models/prop.txt, header: [alternatepal a.gif, alternatepal b.gif]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_color 2
        child_spawn_index 1
        child_spawn_model prop
        child_spawn_color 3
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {colorSet: 2}
        prop#2: {colorSet: 0}
---
scenario: child_spawn_color parent_index picks the child's set of the spawner's number
models:
  - {base: ../conformance/models/prop.txt, header: [alternatepal a.gif, alternatepal b.gif]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [alternatepal a.gif, alternatepal b.gif]
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_color parent_index
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, colorSet: 2}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {colorSet: 2, colorModel: prop}
---
scenario: child_spawn_color parent_table borrows the spawner's own table
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [alternatepal a.gif, alternatepal b.gif]
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_color parent_table
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, colorSet: 2}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {colorSet: 2, colorModel: mage}
---
scenario: A child's spawn animation plays before it starts to fly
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
        child_spawn_model shot
        child_spawn_config behavior_shot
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
        shot#1: {velocityX: 3}
