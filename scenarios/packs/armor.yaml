scenario: Armor takes two flinches, and is whole again after a rest
packs: [armor]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {armor: 2, armorAnimation: follow1}}
  - damage: {target: a, force: 5}
  - damage: {target: a, force: 5}
  - expect:
      cues: [{name: armor, values: [1]}, {name: armor, values: [0]}]
      entities:
        a: {health: 90, animation: follow1, inPain: false}
  - damage: {target: a, force: 5}
  - expect:
      entities:
        a: {animation: pain}
  - wait: 401
  - damage: {target: a, force: 5}
  - expect:
      cues: [{name: armor, values: [1]}]
---
scenario: Without its animation, the armored stand still
packs: [armor]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {armor: 1, armorAnimation: follow9}}
  - damage: {target: a, force: 5}
  - expect:
      entities:
        a: {animation: idle, idling: true}
---
scenario: Armor is no help against a grab, or for the unarmored
packs: [armor]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {armor: 2}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - spawn: {id: c, model: brute, x: 160, z: 200}
  - grab: {entity: b, target: a}
  - damage: {target: c, force: 5}
  - expect:
      cues: []
      entities:
        a: {animation: grabbed, holder: b}
        c: {animation: pain}
