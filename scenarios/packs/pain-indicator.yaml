scenario: Flinches are signalled in the chosen way, and never in a flicker
packs: [pain-indicator]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - damage: {target: a, force: 5}
  - damage: {target: b, force: 5}
  - expect:
      cues: [{name: pain-indicator, self: a, values: [flash]}]
  - wait: 68
  - set: {vars: {painIndicator: rumble}}
  - damage: {target: b, force: 5}
  - expect:
      cues: [{name: pain-indicator, self: b, values: [rumble]}]
---
scenario: There is no signal without a flinch, or when it is switched off
packs: [pain-indicator]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - damage: {target: a, force: 5, noPain: true}
  - set: {vars: {painIndicator: "off"}}
  - damage: {target: a, force: 5}
  - expect:
      cues: []
