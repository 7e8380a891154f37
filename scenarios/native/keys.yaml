scenario: A press is new for one tick, and holding on is no new press
packs: [keys.drl]
models: [{base: ../conformance/models/fighter.txt, name: hero, header: [type player]}]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - keys: {entity: hero, held: [right, attack]}
  - wait: 2
  - keys: {entity: hero, held: attack}
  - keys: {entity: hero, held: attack}
  - wait: 2
  - expect:
      cues:
        - {name: look, values: [true, true, false]}
        - {name: look again, values: [true, false, false]}
      entities:
        hero: {x: 100, vars: {presses: 1}}
---
scenario: A tap between two ticks is both a press and a release
packs: [keys.drl]
models: [{base: ../conformance/models/fighter.txt, name: hero, header: [type player]}]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - keys: {entity: hero, held: attack}
  - keys: {entity: hero, held: []}
  - wait: 2
  - expect:
      cues:
        - {name: look, values: [false, true, true]}
        - {name: look again, values: [false, false, false]}
---
scenario: A player who respawns still holds the keys
packs: [keys.drl]
models: [{base: ../conformance/models/fighter.txt, name: hero, header: [type player]}]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - keys: {entity: hero, held: right}
  - damage: {target: hero, force: 10000}
  - wait: 10s
  - expect: {cues: [still holding]}
