scenario: A dead player loses a life, and returns whole and intangible
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [makeinv 1]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, mp: 0}
  - hit: {attacker: hero, target: thug, force: 10}
  - damage: {target: hero, force: 100}
  - wait: 410
  - expect:
      includes:
        - {event: LifeLost, self: hero}
        - {event: RemovalStarted, self: hero, trigger: PLAYER_DEATH}
        - {event: Spawned, self: hero#1}
        - {event: FallStarted, self: thug, attacker: thug, force: 0}
      fired:
        - A player's death costs a life
        - Any other player is removed
        - A player with lives left respawns
        - A respawned player is intangible for a while
        - A respawned player blinks while it is intangible
        - A respawn knocks the enemies over
      entities:
        hero#1: {health: 100, mp: 50, lives: 2, score: 50, invincible: true, blinking: true}
        thug: {health: 90}
  - wait: 1s
  - expect:
      entities:
        hero#1: {invincible: false, blinking: false}
---
scenario: The last life brings no respawn
stage: {lives: 1}
models: [../models/arena/hero.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - damage: {target: hero, force: 100}
  - wait: 3s
  - expect:
      includes: [{event: RemovalStarted, self: hero, trigger: PLAYER_DEATH}]
      notFired: [A player with lives left respawns]
      entities:
        hero: {lives: 0}
---
scenario: A player with a corpse setting leaves its body
models:
  - {base: ../models/arena/hero.txt, header: [nodieblink 3]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - damage: {target: hero, force: 100}
  - wait: 1s
  - expect:
      includes: [{event: LifeLost, self: hero}, {event: Spawned, self: hero#1}]
      excludes: [RemovalStarted]
      fired: ["With remove_corpse, a player's life ends at once", A player with remove_corpse leaves its body]
      entities:
        hero: {corpse: true, exists: true}
---
scenario: A player's corpse holds nobody
stage: {lives: 1}
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [nodieblink 3, offscreenkill 50]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - camera: {x: 200}
  - wait: 4
  - expect:
      includes: [{event: LifeLost, self: hero}]
      entities:
        thug: {holder: null, animation: idle}
---
scenario: A respawn spares the fixed, the frozen and the owned
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - {base: ../models/arena/thug.txt, name: rock, header: [nodrop 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: rock, model: rock, x: 130, z: 200, facing: left}
  - spawn: {id: pet, model: thug, x: 130, z: 200, facing: left, owner: rock}
  - spawn: {id: iced, model: thug, x: 130, z: 200, facing: left}
  - freeze: {entity: iced, ticks: 1000}
  - damage: {target: hero, force: 100}
  - wait: 3s
  - expect:
      includes: [{event: Spawned, self: hero#1}]
      notFired: [A respawn knocks the enemies over]
---
scenario: With nodropen it spares everyone
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/nodropen
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: hero, force: 100}
  - wait: 3s
  - expect:
      includes: [{event: Spawned, self: hero#1}]
      excludes: [{event: FallStarted, self: thug}]
---
scenario: Removing a player costs no life
models: [../models/arena/hero.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - kill: {target: hero}
  - wait: 1s
  - expect:
      excludes: [LifeLost]
      entities:
        hero: {lives: 3}
---
scenario: Each lifescore earns a life
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/lifescore
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 19}
  - expect:
      entities:
        hero: {score: 95, lives: 3}
  - hit: {attacker: hero, target: thug, force: 21}
  - expect:
      fired: [Enough score earns a life]
      entities:
        hero: {score: 200, lives: 5}
---
scenario: Time over strikes the players down, with the module's launch
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/dropv
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - timeOver
  - expect:
      includes: [{event: HealthAtZero, self: hero, attackType: timeover, attacker: hero, force: 100}]
      fired: ["When time runs out, any other player is struck down"]
      entities:
        hero: {velocityY: 5, velocityX: -2}
        thug: {health: 100}
---
scenario: A player with a lose animation plays it where it stands
models:
  - base: ../models/arena/hero.txt
    append: |
      anim lose
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - timeOver
  - wait: 10
  - expect:
      includes: [{event: HealthAtZero, self: hero, attackType: lose}]
      fired: ["When time runs out, a player with a lose animation loses"]
      entities:
        hero: {animation: lose, x: 100, y: 0}
  - wait: 3s
  - expect:
      includes: [{event: LifeLost, self: hero}]
---
scenario: In the air it falls with falllose first
models:
  - base: ../models/arena/hero.txt
    append: |
      anim lose
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
      anim falllose
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, y: 20}
  - timeOver
  - expect:
      fired: ["When time runs out, a player in the air falls with falllose"]
      entities:
        hero: {animation: falllose, velocityY: 3}
  - wait: 1s
  - expect:
      entities:
        hero: {animation: lose}
---
scenario: Time does not run out in a completed level
models: [../models/arena/hero.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - completeLevel
  - timeOver
  - expect:
      fired: [Time does not run out in a completed level]
      entities:
        hero: {health: 100}
---
scenario: Game over removes the players, and nobody else
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - gameOver
  - expect:
      includes: [{event: RemovalStarted, self: hero, trigger: LEVEL_GAME_OVER}]
      excludes: [LifeLost]
      entities:
        thug: {exists: true}
---
scenario: A smart bomb fells every foe, through blocks and intangibility
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [smartbomb 30 5]}
  - {base: ../models/arena/thug.txt, name: friend, header: [type npc]}
  - |
    name flash
    type none
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: friend, model: friend, x: 130, z: 200, facing: left}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, invincible: intangible}
  - block: {entity: thug}
  - smartbomb: {entity: hero}
  - expect:
      includes:
        - {event: DamageApplied, self: thug, attacker: hero, attackType: burn}
        - {event: FallStarted, self: thug}
        - {event: Spawned, self: flash#1}
      excludes: [HitAttempted, HitLanded]
      fired: [A smart bomb damages every foe, A smart bomb shows a flash on every foe]
      entities:
        thug: {health: 70}
        friend: {health: 100}
---
scenario: It removes a foe that has no handler
models:
  - {base: ../models/arena/hero.txt, header: [smartbomb 30 0, hostile none]}
  - |
    name lamp
    type none
    health 30
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
  - |
    name statue
    type none
    health 31
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: lamp, model: lamp, x: 130, z: 200, facing: left}
  - spawn: {id: statue, model: statue, x: 130, z: 200, facing: left}
  - smartbomb: {entity: hero}
  - expect:
      includes: [{event: RemovalStarted, self: lamp, trigger: SMARTBOMB}]
      entities:
        statue: {health: 1}
---
scenario: One that freezes the screen goes off as the special ends
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [smartbomb 30 6 1 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, velocityX: 1}
  - smartbomb: {entity: hero}
  - wait: 15
  - expect:
      entities:
        thug: {health: 100, x: 130}
  - wait: 15
  - expect:
      fired: [A smart bomb that froze the screen goes off as the special ends]
      entities:
        thug: {health: 70, frozen: true}
        hero: {animation: idle}
---
scenario: The dead set off no smart bomb
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [smartbomb 30 0]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: hero, force: 100}
  - smartbomb: {entity: hero}
  - expect:
      entities:
        thug: {health: 100}
---
scenario: A player returns in its own colours, and not in those that a hit forced on it
models:
  - {base: ../models/arena/hero.txt, header: [remap a.png b.png, remap a.png c.png]}
  - base: ../models/arena/thug.txt
    append: |
      anim follow3
        offset 10 60
        attack 20 0 40 60 500 1
        forcemap 1 60
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, colorSet: 2}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: thug, animation: follow3}
  - wait: 5
  - expect:
      entities:
        hero: {colorSet: 1, dead: true}
  - wait: 5s
  - expect:
      entities:
        hero#1: {colorSet: 2}
