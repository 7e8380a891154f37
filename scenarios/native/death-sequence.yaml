scenario: By default the dead fall, lie, blink for two seconds and vanish
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 100}
  - wait: 1s
  - expect:
      fired:
        - "With fall_land, death waits for the ground"
        - Those who lie without health go on dying
        - "With blink_remove, vanishing takes two seconds"
        - "With remove_vanish, the dead vanish"
      notFired: ["With death, the death animation plays"]
      entities:
        thug: {animation: fall, blinking: true}
  - wait: 340
  - expect:
      entities:
        thug: {exists: true}
  - wait: 30
  - expect:
      events: [{event: RemovalStarted, self: thug, trigger: SUICIDE}]
      fired: [What has vanished is removed]
---
scenario: With falldie 1 the death animation plays in place of the fall
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [falldie 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 100}
  - wait: 30
  - expect:
      excludes: [FallStarted]
      fired: ["With death, the death animation plays", Death waits for the death animation]
      entities:
        thug: {animation: death, blinking: false}
  - wait: 20
  - expect:
      entities:
        thug: {blinking: true}
---
scenario: With falldie 2 it follows the fall
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [falldie 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 100}
  - wait: 100
  - expect:
      entities:
        thug: {animation: fall}
  - wait: 70
  - expect:
      entities:
        thug: {animation: death}
---
scenario: With nodieblink 3 a corpse stays
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [nodieblink 3]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 100}
  - wait: 10s
  - expect:
      fired: ["With fall_lie, death waits for the animation", "With remove_corpse, a corpse stays"]
      entities:
        thug: {corpse: true, exists: true, blinking: false}
---
scenario: Blink_fall works only for an air death
models:
  - base: ../models/arena/thug.txt
    header: [death_config fall_land_air fall_land_ground blink_fall_air blink_fall_ground]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: flyer, model: thug, x: 130, z: 200, facing: left, y: 20}
  - damage: {target: thug, force: 100}
  - damage: {target: flyer, force: 100}
  - expect:
      fired: [An air death can blink as it falls]
      entities:
        flyer: {blinking: true}
        thug: {blinking: false}
---
scenario: Blink_death starts with the death animation
models:
  - {base: ../models/arena/thug.txt, header: [death_config death_ground blink_death_ground]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 100}
  - expect:
      fired: ["With blink_death, the death animation blinks"]
      entities:
        thug: {blinking: true}
---
scenario: Blink_remove makes a corpse blink
models:
  - {base: ../models/arena/thug.txt, header: [death_config fall_land_ground remove_corpse_ground blink_remove_ground]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 100}
  - wait: 10s
  - expect:
      fired: ["With blink_remove, a corpse blinks"]
      entities:
        thug: {corpse: true, blinking: true}
---
scenario: A defense entry can have a death of its own
models:
  - {base: ../models/arena/thug.txt, header: [defense.death.config burn death_ground remove_vanish_ground]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 100, type: burn}
  - damage: {target: other, force: 100}
  - expect:
      entities:
        thug: {animation: death}
        other: {animation: fall}
---
scenario: No command keeps the dead from their removal
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 100}
  - wait: 20
  - idle: {entity: thug}
  - block: {entity: thug}
  - toss: {entity: thug, y: 2}
  - freeze: {entity: thug, ticks: 20}
  - set: {entity: thug, health: 50}
  - riseAttack: {entity: thug}
  - wait: 5s
  - expect:
      includes: [{event: RemovalStarted, self: thug, trigger: SUICIDE}]
      fired: [The dead lie down again after an animation]
      notFired: [The living rise]
---
scenario: A looping animation does not keep the dead from their removal
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 100}
  - animate: {entity: thug, animation: idle}
  - wait: 3s
  - expect:
      includes: [{event: RemovalStarted, self: thug, trigger: SUICIDE, animation: fall}]
