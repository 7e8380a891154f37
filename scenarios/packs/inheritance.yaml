scenario: An heir takes over variables and followers, and has no heir itself
packs: [inheritance]
models: [models/brute.txt, {base: models/brute.txt, name: ghost}]
steps:
  - spawn: {id: chief, model: brute, x: 100, z: 200}
  - spawn: {id: a, model: brute, x: 130, z: 200, parent: chief, vars: {inheritance: ghost, gold: 7}}
  - spawn: {id: b, model: brute, x: 160, z: 200, parent: a}
  - spawn: {id: shot, model: brute, x: 190, z: 200, owner: a}
  - set: {entity: chief, subEntity: a}
  - set: {entity: a, subEntity: b}
  - damage: {target: a, force: 500}
  - wait: 5s
  - expect:
      cues: [inheritance]
      entities:
        a: {exists: false}
        ghost#1: {health: 100, parent: chief, subEntity: b, vars: {gold: 7, inheritance: null}}
        chief: {subEntity: ghost#1}
        b: {parent: ghost#1, dead: false}
        shot: {owner: ghost#1}
---
scenario: The living and the end of a level leave no heir
packs: [inheritance]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {inheritance: brute}}
  - spawn: {id: b, model: brute, x: 130, z: 200, vars: {inheritance: brute}}
  - kill: {target: a}
  - damage: {target: b, force: 500}
  - endLevel
  - expect:
      notFired: [An heir takes over]
