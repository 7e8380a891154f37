scenario: An encounter is cleared when its last member has gone
packs: [encounter]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {encounter: alley}}
  - spawn: {id: b, model: brute, x: 130, z: 200, vars: {encounter: alley}}
  - spawn: {id: c, model: brute, x: 160, z: 200, vars: {encounter: docks}}
  - kill: {target: a}
  - damage: {target: b, force: 500}
  - expect:
      cues: []
  - wait: 5s
  - expect:
      cues: [{name: encounter, values: [alley]}]
      world: {vars: {encounterCleared: 1, encounterLast: alley}}
---
scenario: Neither a bystander nor the end of a level clears one
packs: [encounter]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {encounter: alley}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - kill: {target: b}
  - endLevel
  - expect:
      cues: []
