# Fights in which `brawl fuzz` broke an invariant, as it shrank them.
scenario: A bike that crashes in the air rolls on after landing, and is removed
models:
  - |
    name bike
    type enemy
    subtype biker
    health 10
steps:
  - spawn: {id: bike, model: bike, x: 223, z: 196, y: 1}
  - damage: {target: bike, force: 1}
  - wait: 40s
  - expect:
      invariants: true
      includes: [{event: RemovalStarted, self: bike, trigger: out_of_bounds}]
---
scenario: The dying are removed although they were given a looping animation
models:
  - {base: ../conformance/models/fighter.txt, name: thug}
  - {base: ../conformance/models/fighter.txt, name: patient, header: [nodieblink 2]}
steps:
  - spawn: {id: thug, model: thug, x: 100, z: 200}
  - spawn: {id: patient, model: patient, x: 200, z: 200}
  - damage: {target: thug, force: 100}
  - damage: {target: patient, force: 100}
  - animate: {entity: thug, animation: idle}
  - animate: {entity: patient, animation: idle}
  - wait: 40s
  - expect:
      invariants: true
      fired: [The dying drop an animation that never ends]
      entities: {thug: {exists: false}, patient: {exists: false}}
---
scenario: A corpse keeps a looping animation
models:
  - {base: ../conformance/models/fighter.txt, name: thug, header: [nodieblink 3]}
steps:
  - spawn: {id: thug, model: thug, x: 100, z: 200}
  - damage: {target: thug, force: 100}
  - wait: 5s
  - animate: {entity: thug, animation: idle}
  - wait: 40s
  - expect:
      invariants: true
      notFired: [The dying drop an animation that never ends]
      entities: {thug: {corpse: true, animation: idle}}
---
scenario: A used item is removed although it was told to idle
models:
  - ../conformance/models/fighter.txt
  - |
    name apple
    type item
    health 20
steps:
  - spawn: {id: thug, model: fighter, x: 100, z: 200}
  - spawn: {id: apple, model: apple, x: 100, z: 200}
  - pickUp: {entity: thug, item: apple}
  - idle: {entity: apple}
  - wait: 4s
  - expect:
      invariants: true
      includes: [{event: RemovalStarted, self: apple, trigger: suicide, tick: 600}]
