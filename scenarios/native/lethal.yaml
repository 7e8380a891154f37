scenario: HP_MINIMUM keeps one health, and HealthAtZero is raised all the same
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, invincible: hp_minimum}
  - damage: {target: thug, force: 500}
  - expect:
      includes:
        - {event: DamageApplied, self: thug, health: -400}
        - {event: HealthAtZero, self: thug, health: 1}
      fired: [Damage that leaves no health is lethal, Minimum invincibility keeps one health]
      entities:
        thug: {dead: false}
---
scenario: HP_RESET restores all health, but only at zero
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, invincible: hp_reset}
  - damage: {target: thug, force: 99}
  - expect:
      notFired: [Resetting invincibility restores all health]
      entities:
        thug: {health: 1}
  - damage: {target: thug, force: 1}
  - expect:
      fired: [Resetting invincibility restores all health]
      entities:
        thug: {health: 100, dead: false}
---
scenario: No invincibility helps against a special type
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, invincible: [hp_minimum, hp_reset, hp_nullify]}
  - damage: {target: thug, force: 100, type: timeover}
  - expect:
      entities:
        thug: {dead: true}
