scenario: A bound entity moves with its target, at an offset along the target's facing
models:
  - ../conformance/models/fighter.txt
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200, facing: left}
  - spawn: {id: prop, model: prop, x: 10, z: 200}
  - bind: {entity: prop, target: fighter, x: 20, y: 30, z: 1, facing: same}
  - wait: 50
  - expect:
      entities:
        prop: {x: 80, y: 30, z: 201, facing: left}
  - set: {entity: fighter, x: 200, facing: right}
  - wait: 1
  - expect:
      entities:
        prop: {x: 220, facing: right}
  - unbind: {entity: prop}
  - set: {entity: fighter, x: 50}
  - wait: 100
  - expect:
      entities:
        prop: {x: 220, y: 0, boundTo: null}
---
scenario: A binding can match the animation and the frame
models:
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/prop.txt
    append: |
      anim pain
        delay 100
        frame none
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200}
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - bind: {entity: prop, target: fighter, matchFrame: true, removeOnMismatch: true}
  - animate: {entity: fighter, animation: pain}
  - wait: 13
  - expect:
      entities:
        prop: {animation: pain, frame: 1, boundTo: fighter}
---
scenario: A missing animation removes a strictly bound entity, and unbinds any other
models:
  - ../conformance/models/fighter.txt
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200}
  - spawn: {id: strict, model: prop, x: 100, z: 200}
  - spawn: {id: loose, model: prop, x: 100, z: 200}
  - bind: {entity: strict, target: fighter, matchAnimation: true, removeOnMismatch: true}
  - bind: {entity: loose, target: fighter, matchAnimation: true}
  - wait: 5
  - expect:
      entities:
        strict: {exists: true}
  - animate: {entity: fighter, animation: pain}
  - wait: 1
  - expect:
      events: [{event: RemovalStarted, self: strict, trigger: bind_animation_match}]
      entities:
        loose: {boundTo: null}
---
scenario: A missing frame removes a strictly bound entity
models:
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/prop.txt
    append: |
      anim pain
        delay 100
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200}
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - bind: {entity: prop, target: fighter, matchFrame: true, removeOnMismatch: true}
  - animate: {entity: fighter, animation: pain}
  - wait: 20
  - expect:
      includes: [{event: RemovalStarted, self: prop, trigger: bind_frame_match, tick: 12}]
