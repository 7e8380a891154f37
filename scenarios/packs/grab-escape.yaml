scenario: The held break free, though they are struck meanwhile
packs: [grab-escape]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {grabEscape: 100}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - grab: {entity: b, target: a}
  - attack: {entity: b, animation: grabattack}
  - wait: 100
  - expect:
      includes: [{event: PainSelected, attackType: grabbed}, {event: PainSelected, attackType: grabbed}]
      cues: [{name: grab-escape, values: [struggle]}]
      entities:
        a: {holder: b}
  - wait: 10
  - expect:
      cues: [{name: grab-escape, values: [free]}]
      entities:
        a: {holder: null, idling: true}
        b: {held: null, idling: true}
---
scenario: Others stay held, and a blow is no grab
packs: [grab-escape]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - spawn: {id: c, model: brute, x: 160, z: 200, vars: {grabEscape: 100}}
  - grab: {entity: b, target: a}
  - damage: {target: c, force: 5}
  - wait: 150
  - expect:
      cues: []
      entities:
        a: {holder: b}
