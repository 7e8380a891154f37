scenario: An entity is removed beyond its offscreenkill, on any side
models:
  - {base: ../conformance/models/prop.txt, header: [offscreenkill 50]}
steps:
  - spawn: {id: left, model: prop, x: -51, z: 200}
  - spawn: {id: right, model: prop, x: 371, z: 200}
  - spawn: {id: above, model: prop, x: 100, z: 200, y: 251}
  - spawn: {id: below, model: prop, x: 100, z: 291}
  - spawn: {id: edge, model: prop, x: 370, z: 290}
  - wait: 2
  - expect:
      includes:
        - {event: RemovalStarted, self: left, trigger: out_of_bounds}
        - {event: RemovalStarted, self: right, trigger: out_of_bounds}
        - {event: RemovalStarted, self: above, trigger: out_of_bounds}
        - {event: RemovalStarted, self: below, trigger: out_of_bounds}
      entities:
        edge: {exists: true}
---
scenario: A player out of bounds loses a life
models:
  - {base: ../conformance/models/fighter.txt, name: hero, header: [type player, offscreenkill 50]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - set: {entity: hero, z: 400}
  - wait: 2
  - expect:
      includes:
        - {event: LifeLost, self: hero}
        - {event: RemovalStarted, self: hero, trigger: player_death}
---
scenario: A pit removes an item, but not a prop that ignores holes
stage: {pits: [{x: 80, z: 160, width: 100, depth: 72}]}
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/prop.txt, name: coin, header: [type item]}
steps:
  - spawn: {id: coin, model: coin, x: 100, z: 200}
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - wait: 300
  - expect:
      events:
        - {event: Spawned, self: coin}
        - {event: Spawned, self: prop}
        - {event: RemovalStarted, self: coin, trigger: pit}
---
scenario: A pit damages a fighter by all its health
stage: {pits: [{x: 80, z: 160, width: 100, depth: 72}]}
models:
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200}
  - wait: 300
  - expect:
      events:
        - {event: Spawned, self: fighter}
        - {event: DamageApplied, self: fighter, attackType: pit, force: 100}
        - {event: HealthAtZero, self: fighter}
        - {event: RemovalStarted, self: fighter, trigger: take_damage_common_pit}
---
scenario: One who is dead already falls through a pit and out of bounds
stage: {pits: [{x: 0, z: 160, width: 320, depth: 72}]}
models:
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200}
  - damage: {target: fighter, force: 100}
  - wait: 400
  - expect:
      includes: [{event: RemovalStarted, self: fighter, trigger: out_of_bounds}]
      excludes: [{event: DamageApplied, self: fighter, attackType: pit}]
---
scenario: A lifespan removes a prop and kills a fighter, two ticks after it is spent
models:
  - {base: ../conformance/models/prop.txt, header: [lifespan 0.5]}
  - {base: ../conformance/models/fighter.txt, header: [lifespan 0.5]}
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - spawn: {id: fighter, model: fighter, x: 150, z: 200}
  - wait: 102
  - expect:
      events:
        - {event: Spawned, self: prop}
        - {event: Spawned, self: fighter}
  - wait: 700
  - expect:
      events:
        - {event: RemovalStarted, self: prop, trigger: lifespan, tick: 102, health: 10}
        - {event: DamageApplied, self: fighter, attackType: lifespan, tick: 102}
        - {event: HealthAtZero, self: fighter}
        - {event: FallStarted, self: fighter}
        - {event: RemovalStarted, self: fighter, trigger: suicide}
---
scenario: Hit pause does not delay a lifespan
models:
  - {base: ../conformance/models/prop.txt, header: [lifespan 0.5]}
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - pause: {entity: prop, ticks: 50}
  - wait: 200
  - expect:
      includes: [{event: RemovalStarted, self: prop, trigger: lifespan, tick: 102}]
---
scenario: An expired obstacle takes its damage once
models:
  - {base: ../conformance/models/prop.txt, header: [type obstacle, lifespan 0.05]}
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - wait: 400
  - expect:
      events:
        - {event: Spawned, self: prop}
        - {event: DamageApplied, self: prop, attackType: lifespan}
        - {event: HealthAtZero, self: prop}
        - {event: RemovalStarted, self: prop}
---
scenario: Effects that a rule removes on the tick they expire are removed once
packs: [life-cycle.drl]
models:
  - |
    name spark
    type none
    lifespan 0.05
steps:
  - spawn: {id: first, model: spark, x: 100, z: 200, vars: {takesAlong: second}}
  - spawn: {id: second, model: spark, x: 100, z: 200}
  - spawn: {id: third, model: spark, x: 100, z: 200}
  - wait: 12
  - expect:
      entities:
        second: {exists: true}
  - wait: 10
  - expect:
      events:
        - {event: RemovalStarted, self: first, trigger: lifespan}
        - {event: RemovalStarted, self: second, trigger: script_killentity_undefined}
        - {event: RemovalStarted, self: third, trigger: lifespan}
---
scenario: Animation autokill ends a loop that runs past its last frame, but not one that meets its end
models:
  - base: ../conformance/models/prop.txt
    name: runs-out
    without: [idle]
    append: |
      anim idle
        loop 1 0 5
        delay 5
        frame none
        frame none
  - base: ../conformance/models/prop.txt
    name: loops
    without: [idle]
    append: |
      anim idle
        loop 1 0 2
        delay 5
        frame none
        frame none
  - base: ../conformance/models/fighter.txt
    append: |
      anim follow1
        child_spawn_model runs-out
        child_spawn_config autokill_animation
        child_spawn_index 1
        child_spawn_model loops
        child_spawn_config autokill_animation
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200}
  - animate: {entity: fighter, animation: follow1}
  - wait: 100
  - expect:
      includes:
        - {event: RemovalStarted, self: runs-out#1, trigger: autokill_animation_complete_defined_loop_max, tick: 20}
      entities:
        loops#1: {exists: true}
---
scenario: On a full stage, a spawn replaces the first entity whose priority is negative and not above its own
stage: {spawnOverride: 3}
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/prop.txt, name: dust, header: [priority -1]}
  - {base: ../conformance/models/prop.txt, name: mote, header: [priority -2]}
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - spawn: {id: dust, model: dust, x: 100, z: 200}
  - spawn: {id: mote, model: mote, x: 100, z: 200}
  - expect:
      excludes: [RemovalStarted]
  - spawn: {id: mote2, model: mote, x: 100, z: 200}
  - expect:
      events:
        - {event: RemovalStarted, self: mote, trigger: spawn_override}
        - {event: Spawned, self: mote2}
  - spawn: {id: prop2, model: prop, x: 100, z: 200}
  - expect:
      events:
        - {event: RemovalStarted, self: dust, trigger: spawn_override}
        - {event: Spawned, self: prop2}
---
scenario: kill passes any trigger on, and has one of its own
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: p0, model: prop, x: 100, z: 200}
  - spawn: {id: p1, model: prop, x: 100, z: 200}
  - spawn: {id: p2, model: prop, x: 100, z: 200}
  - spawn: {id: p3, model: prop, x: 100, z: 200}
  - spawn: {id: p4, model: prop, x: 100, z: 200}
  - spawn: {id: p5, model: prop, x: 100, z: 200}
  - spawn: {id: p6, model: prop, x: 100, z: 200}
  - spawn: {id: p7, model: prop, x: 100, z: 200}
  - spawn: {id: p8, model: prop, x: 100, z: 200}
  - spawn: {id: p9, model: prop, x: 100, z: 200}
  - spawn: {id: p10, model: prop, x: 100, z: 200}
  - spawn: {id: p11, model: prop, x: 100, z: 200}
  - kill: {target: p0, trigger: script_killentity_user_0}
  - kill: {target: p1, trigger: script_killentity_user_1}
  - kill: {target: p2, trigger: script_killentity_user_2}
  - kill: {target: p3, trigger: script_killentity_user_3}
  - kill: {target: p4, trigger: script_killentity_user_4}
  - kill: {target: p5, trigger: script_killentity_user_5}
  - kill: {target: p6, trigger: script_killentity_user_6}
  - kill: {target: p7, trigger: script_killentity_user_7}
  - kill: {target: p8, trigger: script_killentity_user_8}
  - kill: {target: p9, trigger: script_killentity_user_9}
  - kill: {target: p10, trigger: none}
  - kill: {target: p11}
  - expect:
      includes:
        - {event: RemovalStarted, self: p0, trigger: script_killentity_user_0}
        - {event: RemovalStarted, self: p1, trigger: script_killentity_user_1}
        - {event: RemovalStarted, self: p2, trigger: script_killentity_user_2}
        - {event: RemovalStarted, self: p3, trigger: script_killentity_user_3}
        - {event: RemovalStarted, self: p4, trigger: script_killentity_user_4}
        - {event: RemovalStarted, self: p5, trigger: script_killentity_user_5}
        - {event: RemovalStarted, self: p6, trigger: script_killentity_user_6}
        - {event: RemovalStarted, self: p7, trigger: script_killentity_user_7}
        - {event: RemovalStarted, self: p8, trigger: script_killentity_user_8}
        - {event: RemovalStarted, self: p9, trigger: script_killentity_user_9}
        - {event: RemovalStarted, self: p10, trigger: none}
        - {event: RemovalStarted, self: p11, trigger: script_killentity_undefined}
---
scenario: Killing a player costs no life, and brings no respawn
models:
  - {base: ../conformance/models/fighter.txt, name: hero, header: [type player]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - kill: {target: hero}
  - wait: 500
  - expect:
      events:
        - {event: Spawned, self: hero}
        - {event: RemovalStarted, self: hero}
      entities:
        hero: {lives: 3}
---
scenario: Restoring health does not stop a removal
packs: [../conformance/probe.drl]
models:
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200, health: 40, vars: {RemovalStarted.health: 100}}
  - kill: {target: fighter}
  - expect:
      includes: [{event: RemovalStarted, self: fighter, health: 40}]
      entities:
        fighter: {exists: false, health: 0}
---
scenario: Removing an entity again, during its removal or after it, does nothing
packs: [life-cycle.drl]
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200, vars: {again: true}}
  - kill: {target: prop}
  - kill: {target: prop}
  - expect:
      fired: [Remove again during removal]
      events:
        - {event: Spawned, self: prop}
        - {event: RemovalStarted, self: prop, trigger: script_killentity_undefined}
---
scenario: Two entities that remove each other are each removed once
packs: [../conformance/probe.drl]
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: one, model: prop, x: 100, z: 200, vars: {RemovalStarted.kill: other}}
  - spawn: {id: other, model: prop, x: 100, z: 200, vars: {RemovalStarted.kill: one}}
  - kill: {target: one}
  - expect:
      events:
        - {event: Spawned, self: one}
        - {event: Spawned, self: other}
        - {event: RemovalStarted, self: one, trigger: script_killentity_undefined}
        - {event: RemovalStarted, self: other, trigger: script_killentity_user_1}
---
scenario: A removal can spawn a successor
packs: [../conformance/probe.drl]
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200, vars: {RemovalStarted.spawn: prop}}
  - kill: {target: prop}
  - expect:
      events:
        - {event: Spawned, self: prop}
        - {event: RemovalStarted, self: prop}
        - {event: Spawned, self: prop#1}
      entities:
        prop#1: {exists: true, x: 100}
---
scenario: A removal does not cost later entities their movement
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/shot.txt, header: [type pshot]}
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - spawn: {id: shot, model: shot, x: 100, z: 200, y: 30}
  - wait: 5
  - kill: {target: prop}
  - wait: 6
  - expect:
      entities:
        shot: {x: 130}
---
scenario: Mass clean-up removes everyone in slot order, with no cascade or damage, and resets the clock
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/fighter.txt, header: [summonkill 2]}
steps:
  - spawn: {id: mage, model: fighter, x: 100, z: 200}
  - spawn: {id: imp, model: fighter, x: 150, z: 200, parent: mage}
  - spawn: {id: prop, model: prop, x: 200, z: 200, parent: mage}
  - wait: 10
  - expect:
      world: {tick: 10}
  - endLevel
  - expect:
      events:
        - {event: RemovalStarted, self: mage, trigger: all}
        - {event: RemovalStarted, self: imp, trigger: all}
        - {event: RemovalStarted, self: prop, trigger: all}
      world: {tick: 0}
      entities:
        imp: {exists: false, health: 100}
---
scenario: Nothing spawns during mass clean-up
packs: [../conformance/probe.drl]
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200, vars: {RemovalStarted.spawn: prop}}
  - endLevel
  - expect:
      events:
        - {event: Spawned, self: prop}
        - {event: RemovalStarted, self: prop, trigger: all}
