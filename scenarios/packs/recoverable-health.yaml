scenario: Half of a wound comes back after a rest
packs: [recoverable-health]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left, vars: {recoverableHealth: 50, recoverableHealthRate: 2}}
  - hit: {attacker: a, target: b, force: 10}
  - wait: 400
  - expect:
      entities:
        b: {health: 90, vars: {recoverableHealthLeft: 5}}
  - wait: 1
  - expect:
      entities:
        b: {health: 92}
  - wait: 2s
  - expect:
      entities:
        b: {health: 95, vars: {recoverableHealthLeft: 0}}
---
scenario: A new wound puts the recovery off, and healing is not counted twice
packs: [recoverable-health]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left, vars: {recoverableHealth: 100}}
  - hit: {attacker: a, target: b, force: 10}
  - wait: 300
  - hit: {attacker: a, target: b, force: 10}
  - wait: 300
  - expect:
      entities:
        b: {health: 80, vars: {recoverableHealthLeft: 20}}
  - set: {entity: b, health: 98}
  - wait: 1s
  - expect:
      entities:
        b: {health: 100, vars: {recoverableHealthLeft: 0}}
---
scenario: The dead and those without the setting recover nothing
packs: [recoverable-health]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left, vars: {recoverableHealth: 100, recoverableHealthTicks: 10}}
  - hit: {attacker: b, target: a, force: 5}
  - hit: {attacker: a, target: b, force: 10}
  - damage: {target: b, force: 90}
  - wait: 100
  - expect:
      entities:
        a: {health: 95}
        b: {health: 0, vars: {recoverableHealthLeft: null}}
