scenario: An effect ticks quietly at its interval, until it expires
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 0, recursive: {force: 10, interval: 50, duration: 100, tag: 7}}
  - wait: 1s
  - expect:
      includes:
        - {event: DamageApplied, self: thug, tick: 50, attacker: hero, tag: 7}
        - {event: DamageApplied, self: thug, tick: 100}
      fired: [A recursive attack leaves its effect, A health effect drains quietly]
      entities:
        thug: {health: 80, animation: idle}
---
scenario: A magic effect leaves health alone
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: thug, target: hero, force: 0, recursive: {force: 30, interval: 50, duration: 100, hp: false, mp: true}}
  - wait: 1s
  - expect:
      fired: [A magic effect drains magic]
      notFired: [A health effect drains quietly]
      entities:
        hero: {mp: 0, health: 100}
---
scenario: A non-lethal effect stops at one health
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 0, recursive: {force: 60, interval: 50, duration: 200, nonLethal: true}}
  - wait: 1s
  - expect:
      excludes: [HealthAtZero]
      fired: [A non-lethal effect stops at one health]
      entities:
        thug: {health: 1}
---
scenario: A lethal effect finishes with a fall
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 0, recursive: {force: 60, interval: 50, duration: 200}}
  - wait: 101
  - expect:
      includes:
        - {event: HealthAtZero, self: thug, tick: 100, force: 60}
        - {event: FallStarted, self: thug}
      fired: [A lethal effect finishes as ordinary damage]
      entities:
        thug: {velocityY: 3}
---
scenario: An entity that has lost its handler is removed by a lethal effect
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 0, recursive: {force: 60, interval: 50, duration: 200}}
  - set: {entity: thug, handler: none}
  - wait: 101
  - expect:
      includes: [{event: RemovalStarted, self: thug, trigger: RECURSIVE_EFFECT, health: 40}]
      excludes: [HealthAtZero]
      fired: [A lethal effect removes an entity without a handler]
---
scenario: An effect outlives its source
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 0, recursive: {force: 10, interval: 50, duration: 100}}
  - kill: {target: hero}
  - wait: 51
  - expect:
      includes: [{event: DamageApplied, self: thug, tick: 50, attacker: thug}]
