scenario: An obstacle takes damage and gives score, but has no reaction or status
models:
  - ../models/arena/hero.txt
  - |
    name crate
    type obstacle
    health 20
    score 100 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: crate, model: crate, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: crate, force: 10, drop: 1, freeze: 50}
  - expect:
      excludes: [PainSelected, FallStarted]
      fired: [A player scores for hitting an obstacle]
      notFired: [An obstacle without health breaks]
      entities:
        crate: {health: 10, frozen: false, down: false}
        hero: {score: 20}
---
scenario: A broken obstacle hops away from the blow, blinks, and goes when it lands
models:
  - ../models/arena/hero.txt
  - |
    name crate
    type obstacle
    health 10
    score 100
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: crate, model: crate, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: crate, force: 10}
  - expect:
      excludes: [FallStarted]
      fired: [An obstacle without health breaks, A broken obstacle hops, A broken obstacle blinks]
      entities:
        crate: {dead: true, animation: fall, velocityX: 1, velocityY: 3, blinking: true}
        hero: {score: 100}
  - wait: 110
  - expect:
      entities:
        crate: {exists: true}
  - wait: 20
  - expect:
      includes: [{event: RemovalStarted, self: crate, trigger: OBSTACLE_FALL_NO_DEATH_ANIMATION}]
      fired: [A broken obstacle is cleared away]
---
scenario: With a death animation it stops, and goes when that ends
models:
  - ../models/arena/hero.txt
  - |
    name crate
    type obstacle
    health 10
    death_config none
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim death
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: crate, model: crate, z: 200, facing: left, x: 80}
  - wait: 2
  - hit: {attacker: hero, target: crate, force: 10}
  - expect:
      fired: [A broken obstacle plays its death animation]
      entities:
        crate: {animation: death, velocityX: -1, blinking: false}
  - wait: 20
  - expect:
      fired: [A broken obstacle stops on the ground]
      entities:
        crate: {velocityX: 0, exists: true}
  - wait: 4
  - expect:
      includes: [{event: RemovalStarted, self: crate, trigger: OBSTACLE_FALL_NO_DEATH_ANIMATION}]
---
scenario: A flydie obstacle flies until it is 200 off the screen
models:
  - ../models/arena/hero.txt
  - |
    name barrel
    type obstacle
    subtype flydie
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: barrel, model: barrel, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: barrel, force: 10}
  - wait: 190
  - expect:
      fired: [A broken flydie obstacle flies off]
      entities:
        barrel: {velocityX: 4, animation: fall, exists: true}
  - wait: 12
  - expect:
      includes: [{event: RemovalStarted, self: barrel, trigger: OBSTACLE_FLY_OUT_OF_BOUNDS}]
      fired: [A flying obstacle leaves the screen]
---
scenario: An obstacle with no health is scenery
models:
  - ../models/arena/hero.txt
  - |
    name pillar
    type obstacle
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: pillar, model: pillar, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: pillar, force: 10, attackId: 1}
  - wait: 1s
  - expect:
      excludes: [HitAttempted]
      fired: [An obstacle without health is broken from the start]
      entities:
        pillar: {dead: true, corpse: true, exists: true}
---
scenario: An obstacle in a pit is removed without damage
stage: {pits: [{x: 120, z: 160, width: 40, depth: 80}]}
models:
  - |
    name crate
    type obstacle
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: crate, model: crate, x: 130, z: 200, facing: left}
  - wait: 2s
  - expect:
      includes: [{event: RemovalStarted, self: crate, trigger: TAKE_DAMAGE_OBSTACLE_PIT}]
      excludes: [DamageApplied]
      fired: [An obstacle in a pit is removed]
