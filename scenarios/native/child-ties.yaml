scenario: relationship_owner makes the spawner the owner
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config relationship_owner
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {owner: mage, parent: null}
---
scenario: relationship_parent makes the spawner the parent
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config relationship_parent
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {parent: mage, owner: null}
        mage: {subEntity: null}
---
scenario: relationship_child makes the child the spawner's summon
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config relationship_child
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        mage: {subEntity: prop#1}
        prop#1: {parent: null}
  - kill: {target: mage}
  - expect:
      includes: [{event: RemovalStarted, self: prop#1, trigger: parent_kill_summon}]
---
scenario: offense_parent copies the spawner's offense
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [offense normal 1.5]
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config offense_parent
        child_spawn_index 1
        child_spawn_model prop
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - damage: {target: mage, attacker: prop#1, force: 10}
  - damage: {target: mage, attacker: prop#2, force: 10}
  - expect:
      includes:
        - {event: DamageApplied, self: mage, healthLost: 15}
        - {event: DamageApplied, self: mage, healthLost: 10}
---
scenario: faction_damage_parameter takes the entry's list
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/fighter.txt, name: thug}
  - {base: ../conformance/models/fighter.txt, name: ally, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [candamage npc]
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config faction_damage_parameter
        child_spawn_candamage enemy
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 20, z: 200}
  - spawn: {id: ally, model: ally, x: 250, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - contact: {attacker: prop#1, target: thug, force: 5, attackId: 1}
  - contact: {attacker: prop#1, target: ally, force: 5, attackId: 1}
  - expect:
      entities:
        thug: {health: 95}
        ally: {health: 100}
---
scenario: faction_hostile_parameter takes the entry's list
models:
  - {base: ../conformance/models/shot.txt, header: [subtype chase]}
  - {base: ../conformance/models/fighter.txt, name: thug}
  - {base: ../conformance/models/fighter.txt, name: ally, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [hostile npc]
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_config faction_hostile_parameter behavior_shot relationship_owner
        child_spawn_hostile enemy
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 20, z: 200}
  - spawn: {id: ally, model: ally, x: 250, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      entities:
        shot#1: {velocityX: -4.5}
---
scenario: faction_indirect_parameter takes the entry's list
models:
  - {base: ../conformance/models/fighter.txt, name: imp, header: [projectilehit obstacle]}
  - {base: ../conformance/models/fighter.txt, name: thug}
  - {base: ../conformance/models/fighter.txt, name: ally, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [projectilehit npc]
    append: |
      anim follow1
        delay 5
        child_spawn_model imp
        child_spawn_config faction_indirect_parameter
        child_spawn_projectilehit enemy
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 20, z: 200}
  - spawn: {id: ally, model: ally, x: 250, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - damage: {target: imp#1, force: 1, drop: 1, blast: true}
  - contact: {attacker: imp#1, target: thug, force: 5, attackId: 1}
  - contact: {attacker: imp#1, target: ally, force: 5, attackId: 1}
  - expect:
      entities:
        thug: {health: 95}
        ally: {health: 100}
---
scenario: faction_damage_parent takes the spawner's list, and beats _parameter
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/fighter.txt, name: thug}
  - {base: ../conformance/models/fighter.txt, name: ally, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [candamage npc]
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        child_spawn_config faction_damage_parameter faction_damage_parent
        child_spawn_candamage enemy
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 20, z: 200}
  - spawn: {id: ally, model: ally, x: 250, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - contact: {attacker: prop#1, target: thug, force: 5, attackId: 1}
  - contact: {attacker: prop#1, target: ally, force: 5, attackId: 1}
  - expect:
      entities:
        ally: {health: 95}
        thug: {health: 100}
---
scenario: faction_hostile_parent takes the spawner's list, and beats _parameter
models:
  - {base: ../conformance/models/shot.txt, header: [subtype chase]}
  - {base: ../conformance/models/fighter.txt, name: thug}
  - {base: ../conformance/models/fighter.txt, name: ally, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [hostile npc]
    append: |
      anim follow1
        delay 5
        child_spawn_model shot
        child_spawn_config faction_hostile_parameter faction_hostile_parent behavior_shot relationship_owner
        child_spawn_hostile enemy
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 20, z: 200}
  - spawn: {id: ally, model: ally, x: 250, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 2
  - expect:
      entities:
        shot#1: {velocityX: 4.5}
---
scenario: faction_indirect_parent takes the spawner's list, and beats _parameter
models:
  - {base: ../conformance/models/fighter.txt, name: imp, header: [projectilehit obstacle]}
  - {base: ../conformance/models/fighter.txt, name: thug}
  - {base: ../conformance/models/fighter.txt, name: ally, header: [type npc]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [projectilehit npc]
    append: |
      anim follow1
        delay 5
        child_spawn_model imp
        child_spawn_config faction_indirect_parameter faction_indirect_parent
        child_spawn_projectilehit enemy
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 20, z: 200}
  - spawn: {id: ally, model: ally, x: 250, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - damage: {target: imp#1, force: 1, drop: 1, blast: true}
  - contact: {attacker: imp#1, target: thug, force: 5, attackId: 1}
  - contact: {attacker: imp#1, target: ally, force: 5, attackId: 1}
  - expect:
      entities:
        ally: {health: 95}
        thug: {health: 100}
---
scenario: faction_member_parent puts a child in its spawner's groups
models:
  - {base: ../conformance/models/fighter.txt, name: imp}
  - {base: ../conformance/models/fighter.txt, name: ally, header: [type npc, faction_group_damage_direct b]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [faction_group_member b]
    append: |
      anim follow1
        delay 5
        child_spawn_model imp
        child_spawn_config faction_member_parent
        child_spawn_index 1
        child_spawn_model imp
        child_spawn_config faction_damage_parent
        frame none
steps:
  - spawn: {id: ally, model: ally, x: 250, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - contact: {attacker: ally, target: imp#1, force: 5, attackId: 1}
  - contact: {attacker: ally, target: imp#2, force: 5, attackId: 1}
  - expect:
      entities:
        imp#1: {health: 95}
        imp#2: {health: 100}
---
scenario: A player's child spares players where they cannot hit each other
stage: {noHit: true}
models:
  - {base: ../conformance/models/prop.txt, header: [candamage player]}
  - base: ../conformance/models/fighter.txt
    name: mage
    header: [type player]
    append: |
      anim follow1
        delay 5
        child_spawn_model prop
        frame none
steps:
  - spawn: {id: friend, model: mage, x: 200, z: 200}
  - spawn: {id: loose, model: prop, x: 50, z: 200}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - contact: {attacker: prop#1, target: friend, force: 5, attackId: 1}
  - expect:
      entities:
        friend: {health: 100}
  - contact: {attacker: loose, target: friend, force: 5, attackId: 1}
  - expect:
      entities:
        friend: {health: 95}
