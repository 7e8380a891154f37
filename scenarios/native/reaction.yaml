scenario: A hit brings pain, and a knock-down a fall
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      excludes: [FallStarted]
      fired: [A hit brings pain]
      entities:
        thug: {animation: pain, inPain: true}
  - hit: {attacker: hero, target: thug, force: 10, drop: 1}
  - expect:
      excludes: [PainSelected]
      fired: [The downed and the dying fall]
      entities:
        thug: {animation: fall, inPain: false}
---
scenario: Nothing keeps one without health on its feet
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [nodrop 2, nopain 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 100, noPain: true}
  - expect:
      includes: [{event: FallStarted, self: thug}]
      fired: [No health means death]
---
scenario: An enemy in a pit dies and is removed without a fall
stage: {pits: [{x: 120, z: 160, width: 40, depth: 80}]}
models: [../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - wait: 2s
  - expect:
      events:
        - {event: Spawned, self: thug}
        - {event: DamageApplied, self: thug, attackType: pit}
        - {event: HealthAtZero, self: thug}
        - {event: RemovalStarted, self: thug, trigger: TAKE_DAMAGE_COMMON_PIT}
      fired: [Anyone else who dies in a pit is removed]
---
scenario: A player in a pit loses a life, and returns beside it
stage: {pits: [{x: 90, z: 160, width: 40, depth: 80}]}
models: [../models/arena/hero.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - wait: 3s
  - expect:
      includes:
        - {event: HealthAtZero, self: hero, attackType: pit}
        - {event: LifeLost, self: hero}
        - {event: RemovalStarted, self: hero, trigger: PLAYER_DEATH}
      fired: [A player who dies in a pit loses a life]
      entities:
        hero#1: {lives: 2, y: 0}
---
scenario: A second knock-down in the air cancels the landing damage of the first
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1, landingForce: 10}
  - wait: 50
  - expect:
      entities:
        thug: {airborne: true}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - wait: 2s
  - expect:
      includes: [{event: FallStarted, self: thug}]
      excludes: [{event: DamageApplied, self: thug, attackType: land}]
      fired: [A new hit cancels stored landing damage]
      entities:
        thug: {health: 98}
---
scenario: Landing damage kills even one that has recovered in the air
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1, landingForce: 99}
  - idle: {entity: thug}
  - wait: 3s
  - expect:
      includes:
        - {event: HealthAtZero, self: thug, attackType: land}
        - {event: RemovalStarted, self: thug, trigger: SUICIDE, animation: fall}
      fired: [One that its landing kills goes back to its fall]
---
scenario: The holder's own blow keeps the hold, unless it knocks down
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - hit: {attacker: hero, target: thug, force: 1}
  - wait: 30
  - expect:
      fired: [Pain ends in the hold]
      notFired: [A hit breaks a grab]
      entities:
        thug: {holder: hero, animation: pain, inPain: true}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - expect:
      fired: [A hit breaks a grab]
      entities:
        thug: {holder: null}
---
scenario: A hit by anyone else, on either side, breaks it
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - hit: {attacker: other, target: hero, force: 1}
  - expect:
      entities:
        hero: {held: null, animation: pain}
  - wait: 30
  - grab: {entity: hero, target: thug}
  - hit: {attacker: other, target: thug, force: 1}
  - expect:
      entities:
        hero: {held: null}
---
scenario: Escapehits counts hits in a row
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [escapehits 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1}
  - hit: {attacker: hero, target: thug, force: 1}
  - expect:
      fired: [Hits in a row are counted for an escape]
      entities:
        thug: {escapeCount: 2}
  - wait: 30
  - expect:
      entities:
        thug: {escapeCount: 0}
  - hit: {attacker: hero, target: thug, force: 1}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - expect:
      entities:
        thug: {escapeCount: 0}
---
scenario: A grabin attack hurts even those who feel no pain and cannot be grabbed
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [nopain 1, cantgrab 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, grab: {mode: 1}}
  - expect:
      includes: [{event: PainSelected, self: thug, reset: false}]
      entities:
        thug: {holder: null}
