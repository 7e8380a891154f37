scenario: Super armor lets the swing finish, even through a knock-down blow
packs: [super-armor]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {superArmor: 2}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - attack: {entity: a, animation: attack1}
  - hit: {attacker: b, target: a, force: 5}
  - hit: {attacker: b, target: a, force: 5, drop: 1}
  - expect:
      cues: [{name: super-armor, values: [1]}, {name: super-armor, values: [0]}]
      entities:
        a: {health: 90, animation: attack1, down: false}
  - wait: 50
  - expect:
      entities:
        b: {health: 90}
---
scenario: One hit too many ends the swing, and the next move has fresh armor
packs: [super-armor]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {superArmor: 1}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - attack: {entity: a, animation: attack1}
  - hit: {attacker: b, target: a, force: 5}
  - hit: {attacker: b, target: a, force: 5}
  - expect:
      entities:
        a: {animation: pain}
  - attack: {entity: a, animation: attack1}
  - hit: {attacker: b, target: a, force: 5}
  - expect:
      entities:
        a: {animation: attack1, health: 85}
---
scenario: Super armor is no help between moves, against a heavy hit, or against death
packs: [super-armor]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {superArmor: 9, superArmorBreak: 20}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - hit: {attacker: b, target: a, force: 5}
  - expect:
      entities:
        a: {animation: pain}
  - attack: {entity: a, animation: attack1}
  - hit: {attacker: b, target: a, force: 20}
  - expect:
      entities:
        a: {animation: pain}
  - attack: {entity: a, animation: attack1}
  - set: {entity: a, health: 5}
  - hit: {attacker: b, target: a, force: 5}
  - expect:
      cues: []
      entities:
        a: {dead: true, animation: fall}
