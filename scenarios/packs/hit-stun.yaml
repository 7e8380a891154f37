scenario: A flinch lasts longer, by type and for the weak
packs: [hit-stun]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {hitStun: 40, hitStunSHOCK: 100}}
  - spawn: {id: b, model: brute, x: 130, z: 200, vars: {hitStun: 40, hitStunSHOCK: 100}}
  - spawn: {id: c, model: brute, x: 160, z: 200, health: 25, vars: {hitStun: 40, hitStunWeak: 60}}
  - damage: {target: a, force: 5}
  - damage: {target: b, force: 5, type: shock}
  - damage: {target: c, force: 5}
  - wait: 60
  - expect:
      entities:
        a: {inPain: true}
  - wait: 30
  - expect:
      entities:
        a: {inPain: false}
        b: {inPain: true}
        c: {inPain: true}
  - wait: 60
  - expect:
      entities:
        b: {inPain: false}
        c: {inPain: false}
---
scenario: Others recover as usual
packs: [hit-stun]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - damage: {target: a, force: 5}
  - wait: 40
  - expect:
      notFired: [A flinch lasts longer, The weak take longer still]
      entities:
        a: {inPain: false}
