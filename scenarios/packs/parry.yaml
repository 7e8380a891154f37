scenario: A guard that goes up in time parries, and the attacker staggers
packs: [parry]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {parry: 20, parryAnimation: attack1}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - block: {entity: a}
  - wait: 19
  - hit: {attacker: b, target: a, force: 5, blockPenetration: 1}
  - expect:
      cues: [{name: parry, values: [b]}]
      excludes: [HitBlocked]
      entities:
        a: {health: 100, animation: attack1}
        b: {inPain: true, health: 100}
  - wait: 50
  - expect:
      entities:
        b: {health: 90}
---
scenario: A late hit is only blocked, even if the guard is raised again
packs: [parry]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {parry: 20}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - block: {entity: a}
  - wait: 21
  - block: {entity: a}
  - hit: {attacker: b, target: a, force: 5}
  - expect:
      cues: []
      includes: [HitBlocked]
      entities:
        b: {inPain: false}
---
scenario: A hit from behind is not parried
packs: [parry]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {parry: 20}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - set: {entity: a, facing: left}
  - block: {entity: a}
  - hit: {attacker: b, target: a, force: 5}
  - expect:
      cues: []
      entities:
        a: {health: 95}
---
scenario: A parried shot leaves its thrower alone
packs: [parry]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {parry: 20}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - spawn: {id: knife, model: brute, x: 110, z: 200, facing: left, owner: b}
  - block: {entity: a}
  - hit: {attacker: knife, target: a, force: 5}
  - expect:
      cues: [parry]
      entities:
        a: {health: 100}
        b: {inPain: false}
        knife: {inPain: false}
