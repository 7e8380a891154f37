scenario: Each hit of a combo is weaker, down to the floor, until the combo ends
packs: [combo-scaling]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {comboScaling: 30, comboScalingFloor: 20}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - hit: {attacker: a, target: b, force: 10}
  - hit: {attacker: a, target: b, force: 10}
  - hit: {attacker: a, target: b, force: 10}
  - hit: {attacker: a, target: b, force: 10}
  - hit: {attacker: a, target: b, force: 10}
  - expect:
      includes: [{event: HitLanded, force: 7}, {event: HitLanded, force: 4}, {event: HitLanded, force: 2}]
      entities:
        b: {health: 75}
  - wait: 401
  - hit: {attacker: a, target: b, force: 10}
  - expect:
      entities:
        b: {health: 65}
---
scenario: Shots share their thrower's combo, and others are not scaled
packs: [combo-scaling]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {comboScaling: 50}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - spawn: {id: knife, model: brute, x: 60, z: 200, owner: a}
  - hit: {attacker: a, target: b, force: 10}
  - hit: {attacker: knife, target: b, force: 10}
  - hit: {attacker: b, target: a, force: 5}
  - hit: {attacker: b, target: a, force: 5}
  - expect:
      entities:
        a: {health: 90}
        b: {health: 85}
