scenario: A platform that sinks into a wall leaves its rider on top
stage: {walls: [{x: 80, z: 160, width: 71, depth: 72, height: 30}]}
models:
  - |
    name hero
    type player
    health 100
  - |
    name lift
    type none
    anim idle
      offset 30 20
      platform 0 40 0 0 60 60 40 20
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 106, z: 196}
  - spawn: {id: lift, model: lift, x: 86, z: 196}
  - jump: {entity: lift}
  - wait: 437
  - expect: {invariants: true, entities: {hero: {y: 30}}}
