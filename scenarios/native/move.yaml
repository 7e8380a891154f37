scenario: Only the move named run is a run, and only one with jump in its name is a jump
models:
  - base: ../conformance/models/fighter.txt
    append: |
      anim run
        delay 50
        frame none
      anim runjumpattack
        delay 50
        frame none
steps:
  - spawn: {id: ann, model: fighter, x: 100, z: 200}
  - animate: {entity: ann, animation: run}
  - expect: {entities: {ann: {running: true, jumping: false}}}
  - attack: {entity: ann, animation: runjumpattack}
  - expect: {entities: {ann: {running: false, jumping: true}}}
---
scenario: A fighter in pain does not obey its steering
packs: [steering.drl]
models: [{base: ../conformance/models/fighter.txt, header: [speed 10]}]
steps:
  - spawn: {id: ann, model: fighter, x: 100, z: 200}
  - expect: {entities: {ann: {vars: {obeyed: true}, velocityX: 1}}}
  - damage: {target: ann, force: 1}
  - expect: {entities: {ann: {vars: {obeyed: false}, velocityX: 0}}}
