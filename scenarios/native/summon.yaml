scenario: A spawn frame spawns a child each time, at an offset that is mirrored with the facing
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        subentity prop
        spawnframe 0 30 10 20 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200, facing: left}
  - animate: {entity: mage, animation: follow1}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {x: 70, y: 20, z: 210, facing: left, parent: mage, owner: null}
        prop#2: {parent: mage}
        mage: {subEntity: null}
---
scenario: Mode 1 places a child on the screen and mode 2 on the stage, facing left
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        subentity prop
        spawnframe 0 30 180 5 1
        summonframe 0 30 180 5 2
        frame none
steps:
  - camera: {x: 50, y: 10}
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        prop#1: {x: 80, y: 5, z: 194, facing: left}
        prop#2: {x: 30, y: 5, z: 180, facing: left}
---
scenario: A summon frame does nothing until the last summon is dead
models:
  - {base: ../conformance/models/fighter.txt, name: imp}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        subentity imp
        summonframe 0 30 0 0 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - animate: {entity: mage, animation: follow1}
  - expect:
      events:
        - {event: Spawned, self: mage}
        - {event: Spawned, self: imp#1}
      entities:
        mage: {subEntity: imp#1}
  - damage: {target: imp#1, force: 100}
  - animate: {entity: mage, animation: follow1}
  - expect:
      entities:
        mage: {subEntity: imp#2}
        imp#1: {exists: true, parent: mage}
---
scenario: A spawned arrow is owned by its spawner
models:
  - {base: ../conformance/models/shot.txt, header: [type enemy, subtype arrow]}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        subentity shot
        spawnframe 0 0 0 30 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - animate: {entity: mage, animation: follow1}
  - wait: 11
  - expect:
      entities:
        shot#1: {owner: mage, parent: mage, x: 130, y: 30}
---
scenario: Unsummoning damages a child with a handler, even in a completed level, and leaves it its parent
models:
  - {base: ../conformance/models/fighter.txt, name: imp}
  - base: ../conformance/models/fighter.txt
    name: mage
    append: |
      anim follow1
        delay 5
        unsummonframe 0
        frame none
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: imp, model: imp, x: 150, z: 200, parent: mage}
  - set: {entity: mage, subEntity: imp}
  - completeLevel
  - animate: {entity: mage, animation: follow1}
  - expect:
      includes: [{event: DamageApplied, self: imp, attackType: sub_entity_unsummon, force: 100, attacker: imp}]
      entities:
        imp: {dead: true, parent: mage}
        mage: {subEntity: null}
---
scenario: summonkill 0 only orphans
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/prop.txt, name: mage, header: [summonkill 0]}
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: child, model: prop, x: 120, z: 200, parent: mage}
  - spawn: {id: summon, model: prop, x: 140, z: 200, parent: mage}
  - spawn: {id: owned, model: prop, x: 160, z: 200, owner: mage}
  - set: {entity: mage, subEntity: summon}
  - expect:
      entities:
        mage: {subEntity: summon}
  - kill: {target: mage}
  - expect:
      events: [{event: RemovalStarted, self: mage}]
      entities:
        summon: {exists: true, parent: null}
        child: {exists: true, parent: null}
---
scenario: summonkill 3 only orphans
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/prop.txt, name: mage, header: [summonkill 3]}
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: child, model: prop, x: 120, z: 200, parent: mage}
  - spawn: {id: summon, model: prop, x: 140, z: 200, parent: mage}
  - spawn: {id: owned, model: prop, x: 160, z: 200, owner: mage}
  - set: {entity: mage, subEntity: summon}
  - expect:
      entities:
        mage: {subEntity: summon}
  - kill: {target: mage}
  - expect:
      events: [{event: RemovalStarted, self: mage}]
      entities:
        summon: {exists: true, parent: null}
        child: {exists: true, parent: null}
---
scenario: summonkill 1 dismisses the summon and orphans the rest
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/prop.txt, name: mage, header: [summonkill 1]}
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: child, model: prop, x: 120, z: 200, parent: mage}
  - spawn: {id: summon, model: prop, x: 140, z: 200, parent: mage}
  - spawn: {id: owned, model: prop, x: 160, z: 200, owner: mage}
  - set: {entity: mage, subEntity: summon}
  - expect:
      entities:
        mage: {subEntity: summon}
  - kill: {target: mage}
  - expect:
      events:
        - {event: RemovalStarted, self: mage}
        - {event: RemovalStarted, self: summon, trigger: parent_kill_summon}
      entities:
        child: {exists: true, parent: null}
---
scenario: summonkill 2 dismisses all children in slot order, but not what is only owned
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/prop.txt, name: mage, header: [summonkill 2]}
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: child, model: prop, x: 120, z: 200, parent: mage}
  - spawn: {id: summon, model: prop, x: 140, z: 200, parent: mage}
  - spawn: {id: owned, model: prop, x: 160, z: 200, owner: mage}
  - set: {entity: mage, subEntity: summon}
  - expect:
      entities:
        mage: {subEntity: summon}
  - kill: {target: mage}
  - expect:
      events:
        - {event: RemovalStarted, self: mage}
        - {event: RemovalStarted, self: child, trigger: parent_kill_all}
        - {event: RemovalStarted, self: summon, trigger: parent_kill_all}
      entities:
        owned: {exists: true, owner: null}
---
scenario: A parent's death leaves its children alone, and its removal does not
models:
  - ../conformance/models/prop.txt
  - {base: ../conformance/models/fighter.txt, name: mage, header: [summonkill 2]}
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: prop, model: prop, x: 120, z: 200, parent: mage}
  - damage: {target: mage, force: 100}
  - wait: 100
  - expect:
      entities:
        prop: {exists: true, parent: mage}
  - wait: 600
  - expect:
      events:
        - {event: RemovalStarted, self: mage, trigger: suicide}
        - {event: RemovalStarted, self: prop, trigger: parent_kill_all}
---
scenario: A dismissed child is damaged through its own defense, not its parent's
models:
  - {base: ../conformance/models/fighter.txt, name: mage, header: [summonkill 2, defense sub_entity_parent_kill 0]}
  - {base: ../conformance/models/fighter.txt, name: imp}
  - {base: ../conformance/models/fighter.txt, name: golem, header: [defense sub_entity_parent_kill 0.5]}
steps:
  - spawn: {id: mage, model: mage, x: 100, z: 200}
  - spawn: {id: imp, model: imp, x: 120, z: 200, parent: mage}
  - spawn: {id: golem, model: golem, x: 140, z: 200, parent: mage}
  - kill: {target: mage}
  - expect:
      includes:
        - {event: DamageApplied, self: imp, attackType: sub_entity_parent_kill, force: 100, attacker: imp, drop: 0}
        - {event: FallStarted, self: imp}
      excludes: [HitAttempted]
      entities:
        imp: {dead: true}
        golem: {health: 50, parent: null}
---
scenario: In a completed level, even a child with a handler is removed
models:
  - {base: ../conformance/models/fighter.txt, header: [summonkill 2]}
steps:
  - spawn: {id: mage, model: fighter, x: 100, z: 200}
  - spawn: {id: imp, model: fighter, x: 120, z: 200, parent: mage}
  - completeLevel
  - kill: {target: mage}
  - expect:
      events:
        - {event: Spawned, self: mage}
        - {event: Spawned, self: imp}
        - {event: RemovalStarted, self: mage}
        - {event: RemovalStarted, self: imp, trigger: parent_kill_all, health: 100}
---
scenario: A removed child's cascade ends before its next sibling, and a damaged child keeps its own children
models:
  - {base: ../conformance/models/prop.txt, header: [summonkill 2]}
  - {base: ../conformance/models/fighter.txt, header: [summonkill 2]}
steps:
  - spawn: {id: root, model: prop, x: 100, z: 200}
  - spawn: {id: first, model: prop, x: 100, z: 200, parent: root}
  - spawn: {id: second, model: prop, x: 100, z: 200, parent: root}
  - spawn: {id: grandchild, model: prop, x: 100, z: 200, parent: first}
  - spawn: {id: third, model: fighter, x: 100, z: 200, parent: root}
  - spawn: {id: kept, model: prop, x: 100, z: 200, parent: third}
  - kill: {target: root}
  - expect:
      includes:
        - {event: RemovalStarted, self: root}
        - {event: RemovalStarted, self: first}
        - {event: RemovalStarted, self: grandchild}
        - {event: RemovalStarted, self: second}
        - {event: HealthAtZero, self: third}
      entities:
        kept: {exists: true, parent: third}
