scenario: Links are whole during a removal, except that a dismissed child has lost its parent
packs: [life-cycle.drl]
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: boss, model: prop, x: 100, z: 200}
  - spawn: {id: mage, model: prop, x: 100, z: 200, parent: boss, owner: boss, vars: {report: true}}
  - spawn: {id: imp, model: prop, x: 100, z: 200, parent: mage, owner: mage, vars: {report: true}}
  - set: {entity: mage, subEntity: imp}
  - kill: {target: mage}
  - expect:
      cues: [{name: links, values: [true, boss, boss, imp]}, {name: links, values: [true, null, mage, null]}]
---
scenario: During mass clean-up, links to earlier slots are gone
packs: [life-cycle.drl]
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: mage, model: prop, x: 100, z: 200}
  - spawn: {id: imp, model: prop, x: 100, z: 200, parent: mage, owner: mage, vars: {report: true}}
  - endLevel
  - expect:
      cues: [{name: links, values: [true, null, null, null]}]
---
scenario: What a removed entity owned passes to its own owner, or to nobody
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: boss, model: prop, x: 100, z: 200}
  - spawn: {id: mage, model: prop, x: 100, z: 200, owner: boss}
  - spawn: {id: knife, model: prop, x: 100, z: 200, owner: mage}
  - kill: {target: mage}
  - expect:
      entities:
        knife: {owner: boss}
  - kill: {target: boss}
  - expect:
      entities:
        knife: {owner: null, exists: true}
---
scenario: A removed summon leaves its parent's link, and its own
models:
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: mage, model: prop, x: 100, z: 200}
  - spawn: {id: imp, model: prop, x: 100, z: 200, parent: mage}
  - set: {entity: mage, subEntity: imp}
  - kill: {target: imp}
  - expect:
      entities:
        mage: {subEntity: null, children: []}
        imp: {parent: null}
---
scenario: Opponents and bindings forget a removed entity
models:
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: gone, model: fighter, x: 100, z: 200}
  - spawn: {id: rival, model: fighter, x: 150, z: 200, opponent: gone}
  - spawn: {id: rider, model: fighter, x: 100, z: 200}
  - bind: {entity: rider, target: gone}
  - expect:
      entities:
        rival: {opponent: gone}
        rider: {boundTo: gone}
  - kill: {target: gone}
  - expect:
      entities:
        rival: {opponent: null}
        rider: {boundTo: null}
---
scenario: A removal breaks a grab, and leaves the partner's animation alone
models:
  - base: ../conformance/models/fighter.txt
    append: |
      anim grab
        frame none
steps:
  - spawn: {id: holder, model: fighter, x: 100, z: 200}
  - spawn: {id: held, model: fighter, x: 120, z: 200, facing: left}
  - grab: {entity: holder, target: held}
  - expect:
      entities:
        held: {holder: holder}
  - kill: {target: holder}
  - expect:
      entities:
        held: {holder: null, animation: grabbed}
  - wait: 4
  - expect:
      entities:
        held: {animation: idle}
---
scenario: A single-target attack forgets a last hit that has been removed
models:
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type player]
    append: |
      anim follow1
        attackone 1
        delay 100
        frame none
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: first, model: fighter, x: 130, z: 200}
  - spawn: {id: second, model: fighter, x: 130, z: 200}
  - animate: {entity: hero, animation: follow1}
  - contact: {attacker: hero, target: first, force: 5, attackId: 1}
  - contact: {attacker: hero, target: second, force: 5, attackId: 1}
  - expect:
      entities:
        second: {health: 100}
  - kill: {target: first}
  - contact: {attacker: hero, target: second, force: 5, attackId: 1}
  - expect:
      entities:
        second: {health: 95}
---
scenario: A recursive effect ends with its victim, and outlasts its source
models:
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: snake, model: fighter, x: 100, z: 200}
  - spawn: {id: victim, model: fighter, x: 150, z: 200}
  - hit: {attacker: snake, target: victim, force: 5, recursive: {force: 2, interval: 50, duration: 2000}}
  - kill: {target: snake}
  - wait: 10
  - expect:
      entities:
        snake: {exists: false}
  - wait: 200
  - expect:
      includes: [{event: DamageApplied, self: victim}]
      excludes: [{event: DamageApplied, self: victim, attacker: snake}]
  - kill: {target: victim}
  - wait: 200
  - expect:
      events: [{event: RemovalStarted, self: victim}]
---
scenario: A holder loses a weapon item that is removed, and an item outlasts its holder
models:
  - ../conformance/models/shot.txt
  - {base: ../conformance/models/shot.txt, name: bullet}
  - |
    name pistol
    type item
    subtype project
    project bullet
    shootnum 5
  - base: ../conformance/models/fighter.txt
    append: |
      anim follow1
        shootframe 0 0
        frame none
steps:
  - spawn: {id: one, model: fighter, x: 100, z: 200}
  - spawn: {id: other, model: fighter, x: 100, z: 200}
  - spawn: {id: lost, model: pistol, x: 100, z: 200}
  - spawn: {id: kept, model: pistol, x: 100, z: 200}
  - pickUp: {entity: one, item: lost}
  - pickUp: {entity: other, item: kept}
  - kill: {target: lost}
  - kill: {target: other}
  - animate: {entity: one, animation: follow1}
  - expect:
      includes: [{event: Spawned, self: shot#1}]
      entities:
        kept: {exists: true}
---
scenario: Removing a smart bomb's user ends its freeze
models:
  - ../conformance/models/prop.txt
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type player, smartbomb 10 1 1 1]
    append: |
      anim special
        delay 500
        frame none
steps:
  - spawn: {id: prop, model: prop, x: 200, z: 200, y: 50}
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - smartbomb: {entity: hero}
  - wait: 30
  - expect:
      entities:
        prop: {y: 50}
  - kill: {target: hero}
  - wait: 30
  - expect:
      entities:
        prop: {y: "< 45"}
