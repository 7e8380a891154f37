scenario: An enemy hits a player, but not another enemy
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, z: 200, facing: left, x: 160}
  - contact: {attacker: thug, target: other, force: 10, attackId: 1}
  - contact: {attacker: thug, target: hero, force: 10, attackId: 1}
  - expect:
      fired: [A type that is not listed is ignored]
      entities:
        other: {health: 100}
        hero: {health: 90}
---
scenario: Players hurt each other by default
models: [../models/arena/hero.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: rival, model: hero, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: rival, force: 10, attackId: 1}
  - expect:
      notFired: [Players do not hurt each other]
      entities:
        rival: {health: 90}
---
scenario: Without versusdamage, only player_verses lets a player hurt another
models:
  - ../models/arena/hero.txt
  - ../models/settings/no-versusdamage
  - base: ../models/arena/hero.txt
    name: traitor
    header: [faction_group_damage_direct a type_inclusive player_verses]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: traitor, model: traitor, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: traitor, force: 10, attackId: 1}
  - contact: {attacker: traitor, target: hero, force: 10, attackId: 1}
  - expect:
      fired: [Players do not hurt each other]
      entities:
        traitor: {health: 100}
        hero: {health: 90}
---
scenario: In a nohit level players spare each other, but not enemies
stage: {noHit: true}
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: rival, model: hero, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: rival, force: 10, attackId: 1}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 1}
  - expect:
      entities:
        rival: {health: 100}
        thug: {health: 90}
---
scenario: A hit needs a shared group letter
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, name: stranger, header: [faction_group_member b]}
  - {base: ../models/arena/thug.txt, name: cousin, header: [faction_group_member a b]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: stranger, model: stranger, x: 130, z: 200, facing: left}
  - spawn: {id: cousin, model: cousin, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: stranger, force: 10, attackId: 1}
  - contact: {attacker: hero, target: cousin, force: 10, attackId: 1}
  - expect:
      fired: [Groups that share no letter ignore each other]
      entities:
        stranger: {health: 100}
        cousin: {health: 90}
---
scenario: With type_exclusive the type alone counts
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [faction_group_damage_direct c type_exclusive, candamage enemy]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: rival, model: hero, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 1}
  - contact: {attacker: hero, target: rival, force: 10, attackId: 1}
  - expect:
      entities:
        thug: {health: 90}
        rival: {health: 100}
---
scenario: With neither type flag the letters alone count
models:
  - {base: ../models/arena/thug.txt, header: [faction_group_damage_direct a]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - contact: {attacker: thug, target: other, force: 10, attackId: 1}
  - expect:
      entities:
        other: {health: 90}
---
scenario: A blasted enemy hits by projectilehit, and a merely fallen one hits nobody
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 10
        attack 0 0 20 60 7
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: plain, model: thug, z: 200, facing: left, x: 200}
  - spawn: {id: first, model: thug, z: 200, facing: left, x: 145}
  - spawn: {id: second, model: thug, z: 200, facing: left, x: 215}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1, blast: true}
  - hit: {attacker: hero, target: plain, force: 1, drop: 1}
  - wait: 5
  - expect:
      fired: [A blast turns its victim into a missile]
      entities:
        first: {health: 93}
        second: {health: 100}
        hero: {health: 100}
