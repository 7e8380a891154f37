scenario: Lost health becomes magic, guard points or a meter
packs: [resource-conversion]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, mp: 0, vars: {resourceConversion: 50}}
  - spawn: {id: b, model: brute, x: 130, z: 200, guardPoints: 5, vars: {resourceConversion: 25, resourceConversionTo: guardPoints}}
  - spawn: {id: c, model: brute, x: 160, z: 200, vars: {resourceConversion: 200, resourceConversionTo: rage}}
  - damage: {target: a, force: 20}
  - damage: {target: b, force: 20}
  - damage: {target: c, force: 20}
  - expect:
      entities:
        a: {health: 80, mp: 10}
        b: {guardPoints: 10}
        c: {vars: {rage: 40}}
---
scenario: Healing and death convert nothing
packs: [resource-conversion]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, mp: 0, health: 50, vars: {resourceConversion: 50}}
  - damage: {target: a, force: -20}
  - damage: {target: a, force: 500}
  - expect:
      cues: []
      entities:
        a: {mp: 0}
