scenario: A third child is sent back until a slot is free
packs: [summon-slots]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {summonSlots: 2}}
  - spawn: {id: b, model: brute, x: 130, z: 200, parent: a}
  - spawn: {id: c, model: brute, x: 160, z: 200, parent: a}
  - spawn: {id: d, model: brute, x: 190, z: 200, parent: a}
  - expect:
      cues: []
      entities:
        a: {vars: {summonSlotsFree: 0}}
        c: {exists: true}
        d: {exists: false}
  - kill: {target: b}
  - expect:
      cues: [{name: summon-slots, self: a, values: [1]}]
  - spawn: {id: e, model: brute, x: 220, z: 200, parent: a}
  - expect:
      entities:
        e: {exists: true}
---
scenario: Others have as many children as they like
packs: [summon-slots]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, parent: a}
  - spawn: {id: c, model: brute, x: 160, z: 200, parent: a}
  - kill: {target: b}
  - expect:
      cues: []
      entities:
        a: {vars: {summonSlotsFree: null}}
        c: {exists: true}
