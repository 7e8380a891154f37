scenario: No blow skips a phase, and the last one ends in death
packs: [boss-phases]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {bossPhases: 3, bossPhasesAnimation: special}}
  - damage: {target: a, force: 500}
  - wait: 2
  - expect:
      cues: [{name: boss-phases, values: [2]}]
      entities:
        a: {health: 66, invincible: true, animation: special}
  - wait: 1s
  - damage: {target: a, force: 33}
  - expect:
      cues: [{name: boss-phases, values: [3]}]
      entities:
        a: {health: 33}
  - damage: {target: a, force: 33}
  - expect:
      cues: []
      entities:
        a: {dead: true}
---
scenario: A phase opens without the animation that a model lacks
packs: [boss-phases]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {bossPhases: 2, bossPhasesAnimation: follow9}}
  - damage: {target: a, force: 50}
  - wait: 2
  - expect:
      entities:
        a: {health: 50, animation: pain, vars: {bossPhasesNow: 2}}
---
scenario: A scratch starts no phase, and others have none
packs: [boss-phases]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {bossPhases: 2}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - damage: {target: a, force: 49}
  - damage: {target: b, force: 60}
  - expect:
      cues: []
      entities:
        a: {health: 51}
        b: {health: 40}
