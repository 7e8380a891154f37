scenario: With typemp 1 magic comes from hits, and not from time
stage: {mpFromHits: true}
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [mprate 3]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, mp: 0}
  - wait: 2s
  - hit: {attacker: hero, target: thug, force: 1}
  - expect:
      fired: [Hitting earns magic]
      entities:
        hero: {mp: 3}
---
scenario: By default magic comes each second
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [mprate 3]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, mp: 0}
  - hit: {attacker: hero, target: thug, force: 1}
  - wait: 2s
  - expect:
      notFired: [Hitting earns magic]
      entities:
        hero: {mp: 6}
---
scenario: With mpset magic drifts to its stable value
models:
  - {base: ../models/arena/hero.txt, header: [mpset 50 3 40 5 5 0]}
steps:
  - spawn: {id: rested, model: hero, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, mp: 30}
  - wait: 5s
  - expect:
      entities:
        rested: {mp: 40}
        hero: {mp: 40}
---
scenario: A player scores the force times the multiplier, also through what it owns
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: pet, model: thug, x: 130, z: 200, facing: left, owner: hero}
  - hit: {attacker: pet, target: thug, force: 10}
  - hit: {attacker: thug, target: hero, force: 10}
  - expect:
      includes: [{event: ScoreAwarded, self: hero, points: 50}]
      fired: [A player scores for each hit]
      entities:
        hero: {score: 50}
---
scenario: HP_NULLIFY stops damage, but neither pain nor healing
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, health: 50, invincible: hp_nullify}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [Nullifying invincibility stops ordinary damage]
      entities:
        thug: {health: 50, animation: pain}
  - hit: {attacker: hero, target: thug, force: -70}
  - expect:
      entities:
        thug: {health: 100}
---
scenario: A no-kill attack leaves one health
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 500, noKill: true}
  - expect:
      excludes: [HealthAtZero]
      fired: [A no-kill attack leaves one health]
      entities:
        thug: {health: 1}
