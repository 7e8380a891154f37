scenario: A prop with a walk animation walks until it is 80 beyond the screen
models:
  - base: ../conformance/models/prop.txt
    name: cart
    header: [speed 20]
    append: |
      anim walk
        loop 1
        delay 5
        frame none
  - ../conformance/models/prop.txt
steps:
  - spawn: {id: cart, model: cart, x: 20, z: 200, facing: left}
  - spawn: {id: prop, model: prop, x: -100, z: 200}
  - wait: 101
  - expect:
      entities:
        cart: {x: -80, animation: walk, exists: true}
  - wait: 3
  - expect:
      events: [{event: RemovalStarted, self: cart, trigger: walk_out_of_bounds}]
---
scenario: Text freezes everything else until its animation ends
models:
  - {base: ../conformance/models/prop.txt, header: [lifespan 0.05]}
  - |
    name sign
    type text
    anim idle
      delay 20
      frame none
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - spawn: {id: sign, model: sign, x: 150, z: 200}
  - wait: 100
  # Without the text, the prop would have expired on tick 12.
  - expect:
      events:
        - {event: Spawned, self: prop}
        - {event: Spawned, self: sign}
        - {event: RemovalStarted, self: sign, trigger: text_animation_complete, tick: 41}
        - {event: RemovalStarted, self: prop, trigger: lifespan, tick: 53}
---
scenario: A second text keeps the freeze on when the first is removed
models:
  - ../conformance/models/prop.txt
  - |
    name sign
    type text
    anim idle
      delay 20
      frame none
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200, y: 50}
  - spawn: {id: first, model: sign, x: 150, z: 200}
  - spawn: {id: second, model: sign, x: 150, z: 200}
  - kill: {target: first}
  - wait: 30
  - expect:
      entities:
        prop: {y: 50}
  - kill: {target: second}
  - wait: 30
  - expect:
      entities:
        prop: {y: "< 45"}
---
scenario: A steamer emits puffs, which rise until their animation ends
models:
  - |
    name vent
    type steamer
    anim idle
      frame none
  - |
    name steam
    type none
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: vent, model: vent, x: 100, z: 200, y: 30}
  - wait: 21
  - expect:
      events:
        - {event: Spawned, self: vent}
        - {event: Spawned, self: steam#1, tick: 1}
      entities:
        steam#1: {x: 100, y: 40}
        vent: {y: 30}
  - wait: 32
  - expect:
      includes: [{event: RemovalStarted, self: steam#1, trigger: steam_animation_complete, tick: 22}]
      entities:
        steam#2: {x: 100}
