scenario: A fall launches its victim backward; it lies for a second and rises
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1, launch: {x: 2, y: 1}}
  - expect:
      fired: [A fall launches its victim]
      entities:
        thug: {velocityX: 2, velocityY: 1, falling: true}
  - wait: 230
  - expect:
      fired: [A fall ends in lying]
      entities:
        thug: {down: true, falling: false}
  - wait: 20
  - expect:
      fired: [The living rise]
      entities:
        thug: {animation: rise, down: false, rising: true}
  - wait: 20
  - expect:
      events: []
      fired: [A rise ends in idling]
      notFired: [The risen are intangible for a while]
      entities:
        thug: {idling: true}
---
scenario: A model that cannot rise never gets up
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, without: [rise]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - wait: 10s
  - expect:
      entities:
        thug: {down: true}
---
scenario: With no fall animation an enemy is removed, health or not
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, without: [fall]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - expect:
      includes:
        - {event: RemovalStarted, self: thug, trigger: TAKE_DAMAGE_COMMON_FALL, health: 99}
        - {event: HitLanded, self: hero}
      excludes: [FallStarted]
      fired: [Anyone else with no fall animation is removed]
---
scenario: With no fall animation a player loses a life
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, without: [fall]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: thug, target: hero, force: 1, drop: 1}
  - expect:
      includes:
        - {event: LifeLost, self: hero}
        - {event: RemovalStarted, self: hero, trigger: PLAYER_DEATH}
      fired: [A player with no fall animation loses a life]
---
scenario: Riseinv starts after the rise, and blinks unless told not to
models:
  - {base: ../models/arena/thug.txt, header: [riseinv 1]}
  - {base: ../models/arena/thug.txt, name: steady, header: [riseinv 1 1]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: steady, model: steady, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 1, drop: 1}
  - damage: {target: steady, force: 1, drop: 1}
  - wait: 360
  - expect:
      entities:
        thug: {rising: true, invincible: false}
  - wait: 40
  - expect:
      fired: [The risen are intangible for a while, The risen blink while they are intangible]
      entities:
        thug: {invincible: true, blinking: true}
        steady: {invincible: true, blinking: false}
  - wait: 1s
  - expect:
      entities:
        thug: {invincible: false, blinking: false}
---
scenario: A rise attack waits for the ground, its delay and a thaw
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    header: [riseattacktype 1]
    append: |
      anim riseattack
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
      anim riseattackb
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, type: burn, drop: 1, stayDown: {ticks: 0, riseAttack: 100}}
  - riseAttack: {entity: thug}
  - wait: 200
  - riseAttack: {entity: thug}
  - wait: 60
  - freeze: {entity: thug, ticks: 5}
  - riseAttack: {entity: thug}
  - expect:
      entities:
        thug: {animation: fall}
  - wait: 10
  - riseAttack: {entity: thug}
  - expect:
      entities:
        thug: {animation: riseattackb, down: false, attacking: true}
---
scenario: Without riseattacktype, a burnt fighter gets up with the plain rise attack
models:
  - base: ../models/arena/thug.txt
    append: |
      anim riseattack
        delay 10
        frame none
      anim riseattackb
        delay 10
        frame none
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - damage: {target: thug, force: 1, type: burn, drop: 1}
  - wait: 200
  - riseAttack: {entity: thug}
  - expect:
      notFired: [A rise attack can go by the last damage]
      entities:
        thug: {animation: riseattack, down: false}
