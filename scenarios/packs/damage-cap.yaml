scenario: A heavy blow is capped, even a lethal one
packs: [damage-cap]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {damageCap: 20}}
  - damage: {target: a, force: 500}
  - expect:
      cues: [{name: damage-cap, values: [480]}]
      entities:
        a: {health: 80, dead: false}
---
scenario: A blow at the cap is left alone, and it can kill
packs: [damage-cap]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {damageCap: 20}}
  - damage: {target: a, force: 20}
  - expect:
      cues: []
  - set: {entity: a, health: 20}
  - damage: {target: a, force: 500}
  - expect:
      entities:
        a: {health: 0, dead: true}
---
scenario: Neither a pit nor anyone without a cap is spared
packs: [damage-cap]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {damageCap: 20}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - damage: {target: a, force: 100, type: pit}
  - damage: {target: b, force: 60}
  - expect:
      cues: []
      entities:
        a: {dead: true}
        b: {health: 40}
