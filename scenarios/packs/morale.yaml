scenario: The second flinch starts a retreat, and time ends it
packs: [morale]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {morale: 2, moraleTicks: 100}}
  - damage: {target: a, force: 5}
  - expect:
      cues: []
  - damage: {target: a, force: 5}
  - damage: {target: a, force: 5}
  - damage: {target: a, force: 5}
  - expect:
      cues: [{name: morale, values: [retreat]}]
  - wait: 101
  - expect:
      cues: [{name: morale, values: [rally]}]
---
scenario: Damage without a flinch leaves morale alone
packs: [morale]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {morale: 1}}
  - damage: {target: a, force: 5, noPain: true}
  - expect:
      cues: []
