scenario: A homing shot passes over a dead foe for a living one further off
models:
  - ../conformance/models/fighter.txt
  - {base: ../conformance/models/shot.txt, name: seeker, header: [type projectile, subtype chase, aimove arrow, hostile enemy]}
steps:
  - spawn: {id: dead, model: fighter, x: 130, z: 200}
  - spawn: {id: alive, model: fighter, x: 20, z: 200}
  - damage: {target: dead, force: 1000}
  - spawn: {id: seeker, model: seeker, x: 100, y: 30, z: 200}
  - wait: 3
  - expect: {entities: {seeker: {facing: left, velocityX: "< 0"}}}
---
scenario: A homing shot with no prey sets off straight
models:
  - {base: ../conformance/models/shot.txt, name: seeker, header: [type projectile, subtype chase, aimove arrow, hostile enemy]}
steps:
  - spawn: {id: seeker, model: seeker, x: 100, y: 30, z: 200}
  - wait: 3
  - expect: {entities: {seeker: {velocityX: 3, velocityZ: 0}}}
---
scenario: A child's own aimove chase counts only where its entry sets no behaviour
models:
  - {base: ../conformance/models/shot.txt, header: [type pshot, aimove arrow chase, hostile npc]}
  - {base: ../conformance/models/fighter.txt, name: prey, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        child_spawn_model shot
        child_spawn_offset_y 30
        child_spawn_config gravity_off
        child_spawn_index 1
        child_spawn_model shot
        child_spawn_offset_y 30
        child_spawn_config gravity_off behavior_shot
        frame none
steps:
  - spawn: {id: prey, model: prey, x: 300, z: 230}
  - spawn: {id: mage, model: mage, x: 100, z: 170}
  - animate: {entity: mage, animation: follow1}
  - wait: 10
  - expect:
      entities:
        shot#1: {velocityZ: "> 0"}
        shot#2: {velocityZ: 0}
---
scenario: A thrown knife flies straight, whatever its aimove
models:
  - {base: ../conformance/models/shot.txt, header: [type pshot, aimove arrow chase]}
  - {base: ../conformance/models/fighter.txt, name: prey, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: thug
    header: [hostile npc]
    append: |
      anim follow1
        custknife shot
        throwframe 0 30
        frame none
steps:
  - spawn: {id: prey, model: prey, x: 300, z: 230}
  - spawn: {id: thug, model: thug, x: 100, z: 170}
  - animate: {entity: thug, animation: follow1}
  - wait: 10
  - expect:
      entities:
        shot#1: {x: 127, z: 170}
