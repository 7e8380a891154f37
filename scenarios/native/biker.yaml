scenario: A biker rides off the screen, turns round and comes back
models:
  - {base: ../models/arena/thug.txt, name: bike, header: [subtype biker, speed 20]}
steps:
  - spawn: {id: bike, model: bike, z: 200, x: 300}
  - wait: 100
  - expect:
      fired: [A biker sets off]
      notFired: [A biker turns round off the screen]
      entities:
        bike: {velocityX: 2, x: 498}
  - wait: 30
  - expect:
      fired: [A biker turns round off the screen]
      entities:
        bike: {facing: left, velocityX: -2}
---
scenario: Without a speed it draws one
models:
  - {base: ../models/arena/thug.txt, name: bike, header: [subtype biker]}
steps:
  - spawn: {id: bike, model: bike, x: 130, z: 200}
  - expect:
      entities:
        bike: {velocityX: ">= 1.7"}
  - expect:
      entities:
        bike: {velocityX: "<= 2.3"}
---
scenario: A hit throws the rider off, with the bike's health and defense
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, name: bike, header: [subtype biker, rider punk, health 60]}
  - {base: ../models/arena/thug.txt, name: punk}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: bike, model: bike, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: bike, force: 10}
  - expect:
      includes:
        - {event: PainSelected, self: bike, attackType: normal, reset: true}
        - {event: Spawned, self: punk#1}
        - {event: DamageApplied, self: punk#1, attacker: hero}
        - {event: FallStarted, self: punk#1}
        - {event: HitLanded, self: hero, target: bike}
      excludes: [{event: DamageApplied, self: bike}, {event: HealthAtZero, self: bike}]
      fired:
        - A painful hit crashes a bike
        - A crashed bike shows its pain
        - A crash throws the rider off
        - A crashed bike is a wreck
      entities:
        bike: {health: 0, dead: true, opponent: hero}
        punk#1: {maxHealth: 60, health: 40, x: 130, down: true}
  - wait: 2s
  - expect:
      includes: [{event: RemovalStarted, self: bike, trigger: OUT_OF_BOUNDS}]
---
scenario: A bike that crashes in the air rolls on after its landing
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, name: bike, header: [subtype biker]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: bike, model: bike, x: 130, z: 200, facing: left, y: 20}
  - hit: {attacker: hero, target: bike, force: 10}
  - wait: 3s
  - expect:
      includes:
        - {event: Landed, self: bike}
        - {event: RemovalStarted, self: bike, trigger: OUT_OF_BOUNDS}
      fired: [A wreck rolls on]
      notFired: [A biker turns round off the screen]
---
scenario: No-pain attacks wear a bike down until it crashes
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, name: bike, header: [subtype biker]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: bike, model: bike, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: bike, force: 30, noPain: true}
  - expect:
      includes: [{event: DamageApplied, self: bike, health: 40}]
      excludes: [PainSelected]
      entities:
        bike: {dead: false}
  - hit: {attacker: hero, target: bike, force: 30, noPain: true}
  - expect:
      includes:
        - {event: HealthAtZero, self: bike}
        - {event: PainSelected, self: bike}
      fired: [A bike without health crashes]
      entities:
        bike: {dead: true}
---
scenario: A biker in a pit is removed without damage
stage: {pits: [{x: 0, z: 160, width: 900, depth: 80}]}
models:
  - {base: ../models/arena/thug.txt, name: bike, header: [subtype biker, speed 5]}
steps:
  - spawn: {id: bike, model: bike, x: 130, z: 200}
  - wait: 2s
  - expect:
      includes: [{event: RemovalStarted, self: bike, trigger: TAKE_DAMAGE_BIKER_PIT}]
      excludes: [DamageApplied]
      fired: [A biker in a pit is removed]
