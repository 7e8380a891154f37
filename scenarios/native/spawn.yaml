scenario: An entity plays spawn, else respawn, and idles at the think after it ends
models:
  - base: ../conformance/models/fighter.txt
    append: |
      anim spawn
        delay 10
        frame none
      anim respawn
        frame none
  - base: ../conformance/models/fighter.txt
    name: ghost
    append: |
      anim respawn
        delay 10
        frame none
steps:
  - spawn: {id: fighter, model: fighter, x: 100, z: 200}
  - spawn: {id: ghost, model: ghost, x: 150, z: 200}
  - wait: 21
  - expect:
      entities:
        fighter: {animation: spawn, idling: false}
        ghost: {animation: respawn}
  - wait: 1
  - expect:
      entities:
        fighter: {animation: idle, idling: true}
        ghost: {animation: idle}
---
scenario: A player that comes after tick 0 prefers respawn
models:
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type player]
    append: |
      anim spawn
        delay 10
        frame none
      anim respawn
        frame none
steps:
  - spawn: {id: first, model: hero, x: 100, z: 200}
  - wait: 1
  - spawn: {id: second, model: hero, x: 150, z: 200}
  - expect:
      entities:
        first: {animation: spawn}
        second: {animation: respawn}
---
scenario: A fighter that starts in the air plays jump until it lands
models:
  - base: ../conformance/models/fighter.txt
    append: |
      anim jump
        frame none
steps:
  - spawn: {id: high, model: fighter, x: 100, z: 200, y: 20}
  - spawn: {id: low, model: fighter, x: 150, z: 200}
  - expect:
      entities:
        high: {animation: jump}
        low: {animation: idle, y: 0}
  - wait: 50
  - expect:
      entities:
        high: {animation: idle, y: 0}
---
scenario: A fighter with no health that drops in is removed as it lands
models:
  - {base: ../conformance/models/fighter.txt, header: [health 0]}
steps:
  - spawn: {id: high, model: fighter, x: 100, z: 200, y: 20}
  - spawn: {id: low, model: fighter, x: 150, z: 200}
  - wait: 50
  - expect:
      events:
        - {event: Spawned, self: high}
        - {event: Spawned, self: low}
        - {event: RemovalStarted, self: high, trigger: drop_no_health}
---
scenario: An arrow flies level at speed 2, with 1 health, past the edge of the floor
models:
  - |
    name arrow
    type enemy
    subtype arrow
    anim idle
      frame none
steps:
  - spawn: {id: arrow, model: arrow, x: 100, y: 40, z: 250}
  - wait: 11
  - expect:
      entities:
        arrow: {x: 120, y: 40, z: 250, health: 1}
---
scenario: A trap is always attacking
models:
  - {base: ../conformance/models/prop.txt, header: [type trap]}
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: prop, model: prop, x: 100, z: 200}
  - spawn: {id: fighter, model: fighter, x: 200, z: 200}
  - wait: 2
  - expect:
      entities:
        prop: {attacking: true}
        fighter: {attacking: false}
---
scenario: At a quarter of its health, a fighter idles in its faint animation
models:
  - base: ../conformance/models/fighter.txt
    append: |
      anim faint
        frame none
steps:
  - spawn: {id: weak, model: fighter, x: 100, z: 200, health: 25}
  - spawn: {id: fit, model: fighter, x: 150, z: 200, health: 26}
  - animate: {entity: weak, animation: follow2}
  - animate: {entity: fit, animation: follow2}
  - wait: 52
  - expect:
      entities:
        weak: {animation: faint}
        fit: {animation: idle}
