scenario: A suplex lifts its victim, throws it over the back, and hurts as it lands
packs: [slam]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - grab: {entity: a, target: b}
  - set: {entity: a, x: 100}
  - attack: {entity: a, animation: grabbackward}
  - expect:
      entities:
        b: {x: 120, y: 10, animation: pain, holder: a}
  - wait: 39
  - expect:
      entities:
        b: {x: 100, y: 60, animation: fall, frame: 1, health: 100}
  - wait: 2
  - expect:
      cues: [{name: slam, values: [30]}]
      entities:
        a: {animation: grabbackward, held: null}
        b: {velocityX: -2, falling: true, blasted: true, frame: 0, boundTo: null, health: 100}
  - wait: 4s
  - expect:
      includes: [{event: DamageApplied, self: b, attacker: a, attackType: land}]
      entities:
        a: {animation: idle}
        b: {x: "< 50", y: 0, health: 70, animation: idle}
---
scenario: A lunge slams the one that it hits, with the thrower's share of the force
packs: [slam]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {slamPercent: 150}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - attack: {entity: a, animation: freespecial}
  - wait: 30
  - expect:
      entities:
        b: {x: 125, y: 50, holder: a, health: 98}
  - wait: 1s
  - expect:
      entities:
        b: {y: 0, down: true, health: 68}
---
scenario: A lunge that misses slams nobody, not even an old opponent
packs: [slam]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 250, z: 200, facing: left}
  - hit: {attacker: a, target: b, force: 1}
  - attack: {entity: a, animation: freespecial}
  - wait: 1s
  - expect:
      fired: []
      entities:
        b: {x: 250, health: 99}
---
scenario: A lunge does not slam what cannot be grabbed
packs: [slam]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - set: {entity: b, grabbable: false}
  - attack: {entity: a, animation: freespecial}
  - wait: 1s
  - expect:
      fired: []
      entities:
        b: {x: 130, health: 98}
---
scenario: A wrestler that is hit drops its victim unhurt
packs: [slam]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - spawn: {id: c, model: brute, x: 60, z: 200}
  - grab: {entity: a, target: b}
  - set: {entity: a, x: 100}
  - attack: {entity: a, animation: grabbackward}
  - wait: 30
  - hit: {attacker: c, target: a, force: 5}
  - wait: 4
  - expect:
      entities:
        b: {holder: null, boundTo: null, falling: true}
  - wait: 4s
  - expect:
      entities:
        b: {y: 0, health: 100, animation: idle}
---
scenario: A wrestler that is removed drops its victim too
packs: [slam]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - grab: {entity: a, target: b}
  - set: {entity: a, x: 100}
  - attack: {entity: a, animation: grabbackward}
  - wait: 30
  - kill: {target: a}
  - wait: 4
  - expect:
      entities:
        b: {falling: true}
  - wait: 4s
  - expect:
      entities:
        b: {y: 0, health: 100, animation: idle}
---
scenario: A slam can kill
packs: [slam]
models: [../models/wrestler.txt, models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - set: {entity: b, health: 10}
  - grab: {entity: a, target: b}
  - set: {entity: a, x: 100}
  - attack: {entity: a, animation: grabbackward}
  - wait: 8s
  - expect:
      includes: [{event: HealthAtZero, self: b, attacker: a}]
      invariants: true
      entities:
        b: {exists: false}
