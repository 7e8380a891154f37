scenario: A vetoed swing is tried again on the next tick
packs: [../conformance/probe.drl]
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, vars: {HitAttempted.veto: 1}}
  - wait: 2
  - attack: {entity: hero, animation: attack1}
  - wait: 1
  - expect:
      includes:
        - {event: HitAttempted, self: thug}
        - {event: HitAttempted, self: hero}
      fired: [A vetoed hit does nothing]
      entities:
        thug: {health: 100}
  - wait: 1
  - expect:
      entities:
        thug: {health: 90}
---
scenario: Owner and owned, and any two that are owned, do not hurt each other
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: mine, model: thug, x: 130, z: 200, facing: left, owner: hero}
  - spawn: {id: theirs, model: thug, x: 130, z: 200, facing: left, owner: thug}
  - hit: {attacker: mine, target: hero, force: 10}
  - hit: {attacker: mine, target: theirs, force: 10}
  - hit: {attacker: mine, target: thug, force: 10}
  - expect:
      fired: [Owners and the owned do not hurt each other]
      entities:
        hero: {health: 100}
        theirs: {health: 100}
        thug: {health: 90, opponent: hero}
---
scenario: With the second argument of hitenemy, a hit from the air fails
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [hitenemy 1 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: thug, target: hero, force: 10}
  - toss: {entity: thug, y: 3}
  - hit: {attacker: thug, target: hero, force: 10}
  - expect:
      fired: [A ground attacker misses from the air]
      entities:
        hero: {health: 90}
---
scenario: An item box reaches even an intangible player, once
models:
  - ../models/arena/hero.txt
  - |
    name apple
    type item
    health 20
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      itembox 0 0 20 60 5
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, health: 50, invincible: intangible}
  - spawn: {id: apple, model: apple, z: 200, facing: left, x: 100}
  - wait: 50
  - expect:
      includes: [{event: HitLanded, self: apple, force: 0, attackType: item}]
      fired: [Touching an item picks it up]
      entities:
        hero: {health: 70}
