scenario: "players 1: damage, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, mprate 3, makeinv 1, nodieblink 2, weapons armed]
    append: |
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 3
        frame none
      anim riseattack
        offset 10 60
        bbox 0 0 20 60
        delay 6
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 60 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [score 100 1, health 40, nomove 1]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 60 70 12 1 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, colorSet: 2, mp: 0}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 6
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: respawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: respawn, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, colorSet: 2}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 300}
  - wait: 214
  - expect:
      events:
        - {event: DamageApplied, tick: 6, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: respawn}
        - {event: HealthAtZero, tick: 6, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: respawn}
        - {event: FallStarted, tick: 6, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: fall}
        - {event: RemovalStarted, tick: 107, self: hero, trigger: player_death, health: -200, animation: fall}
        - {event: Spawned, tick: 107, self: hero#1, health: 100, animation: respawn}
      entities:
        hero: {exists: false}
        hero#1: {health: 100, animation: idle, y: 0, facing: right, lives: 2, score: 0, colorSet: 2, blinking: true}
  - set: {entity: hero#1, x: 300, z: 200}
  - attack: {entity: thug, animation: follow1}
  - wait: 789
  - expect:
      events: []
      entities:
        hero#1: {health: 100, animation: idle, y: 0, facing: right, lives: 2, score: 0, colorSet: 2, blinking: false}
---
scenario: "players 2: damage, timeOver"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, mp 40, mprate 1, falldie 2, riseinv -1, smartbomb 20 1, weapons armed]
    append: |
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 4
        frame none
        frame none
      anim riseattack
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 60 70 120 1 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [score 60000 3, health 40]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 90 70 5 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, weapon: 1}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 5
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: respawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: respawn, x: 300, y: 0, z: 200, facing: right, mp: 40, lives: 3, score: 0, weapon: armed}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: thug, attacker: hero, force: 200}
  - wait: 754
  - expect:
      events:
        - {event: DamageApplied, tick: 5, self: thug, attacker: hero, force: 200, attackType: normal, health: -160, animation: idle}
        - {event: HealthAtZero, tick: 5, self: thug, attacker: hero, force: 200, attackType: normal, health: -160, animation: idle}
        - {event: FallStarted, tick: 5, self: thug, attacker: hero, force: 200, attackType: normal, health: -160, animation: fall}
        - {event: RemovalStarted, tick: 409, self: thug, trigger: suicide, health: -160, animation: fall}
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 40, lives: 4, score: 60600, weapon: armed}
        thug: {exists: false}
  - set: {entity: hero, x: 300, z: 200}
  - timeOver
  - wait: 198
  - expect:
      events:
        - {event: DamageApplied, tick: 759, self: hero, attacker: hero, force: 100, attackType: timeover, health: 0, animation: idle}
        - {event: HealthAtZero, tick: 759, self: hero, attacker: hero, force: 100, attackType: timeover, health: 0, animation: idle}
        - {event: FallStarted, tick: 759, self: hero, attacker: hero, force: 100, attackType: timeover, health: 0, animation: fall}
      entities:
        hero: {health: 0, animation: fall, x: 226.2, y: 0, z: 200, facing: right, mp: 40, lives: 4, score: 60600, blinking: true, weapon: armed, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: thug, attacker: hero, force: 5}
  - wait: 204
  - expect:
      events: []
      entities:
        hero: {health: 0, animation: fall, x: 300, y: 0, z: 200, facing: right, mp: 40, lives: 4, score: 60600, blinking: true, weapon: armed, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - wait: 178
  - expect:
      events:
        - {event: RemovalStarted, tick: 1285, self: hero, trigger: player_death, health: 0, animation: fall}
        - {event: Spawned, tick: 1285, self: hero#1, health: 100, animation: respawn}
      entities:
        hero: {exists: false}
        hero#1: {health: 100, animation: idle, y: 0, facing: right, mp: 40, lives: 3, score: 60600}
---
scenario: "players 3: timeOver, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, mp 40, mprate 3, makeinv 1, nodieblink 2, weapons armed]
    append: |
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 14
        frame none
        frame none
      anim riseattack
        offset 10 60
        bbox 0 0 20 60
        delay 7
        frame none
        frame none
      anim lose
        offset 10 60
        bbox 0 0 20 60
        delay 3
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 90 70 120 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [health 40, nomove 1]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 90 70 5 1 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, colorSet: 1}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 4
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: respawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: respawn, x: 300, y: 0, z: 200, facing: right, mp: 40, lives: 3, score: 0, colorSet: 1}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - timeOver
  - wait: 658
  - expect:
      events:
        - {event: DamageApplied, tick: 4, self: hero, attacker: hero, force: 100, attackType: lose, health: 0, animation: respawn}
        - {event: HealthAtZero, tick: 4, self: hero, attacker: hero, force: 100, attackType: lose, health: 0, animation: respawn}
        - {event: FallStarted, tick: 4, self: hero, attacker: hero, force: 100, attackType: lose, health: 0, animation: fall}
        - {event: RemovalStarted, tick: 107, self: hero, trigger: player_death, health: 0, animation: lose}
        - {event: Spawned, tick: 107, self: hero#1, health: 100, animation: respawn}
      entities:
        hero: {exists: false}
        hero#1: {health: 100, animation: idle, y: 0, facing: right, mp: 40, lives: 2, score: 0, colorSet: 1}
  - set: {entity: hero#1, x: 300, z: 200}
  - attack: {entity: thug, animation: follow1}
  - wait: 53
  - expect:
      events:
        - {event: HitAttempted, tick: 672, self: hero#1, other: thug, force: 5, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 672, self: thug, other: hero#1, force: 5, attackType: normal, role: conferrer, health: 40, animation: follow1}
        - {event: DamageApplied, tick: 672, self: hero#1, attacker: thug, force: 5, attackType: normal, drop: 1, health: 95, animation: idle}
        - {event: FallStarted, tick: 672, self: hero#1, attacker: thug, force: 5, attackType: normal, health: 95, animation: fall}
        - {event: HitLanded, tick: 672, self: thug, target: hero#1, force: 5, attackType: normal, blocked: false, health: 40, animation: follow1}
      entities:
        hero#1: {health: 95, animation: fall, y: 41.98, facing: right, mp: 40, lives: 2, score: 0, colorSet: 1}
  - set: {entity: hero#1, x: 300, z: 200}
  - timeOver
  - wait: 755
  - expect:
      events:
        - {event: DamageApplied, tick: 715, self: hero#1, attacker: hero#1, force: 95, attackType: lose, health: 0, animation: fall}
        - {event: HealthAtZero, tick: 715, self: hero#1, attacker: hero#1, force: 95, attackType: lose, health: 0, animation: fall}
        - {event: FallStarted, tick: 715, self: hero#1, attacker: hero#1, force: 95, attackType: lose, health: 0, animation: fall}
        - {event: RemovalStarted, tick: 928, self: hero#1, trigger: player_death, health: 0, animation: lose}
        - {event: Spawned, tick: 928, self: hero#2, health: 100, animation: respawn}
      entities:
        hero#1: {exists: false}
        hero#2: {health: 100, animation: idle, y: 0, facing: right, mp: 40, lives: 1, score: 0, colorSet: 1}
---
scenario: "players 4: damage, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, mprate 3, falldie 2, nodieblink 1, weapons armed]
    append: |
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        frame none
        frame none
      anim riseattack
        offset 10 60
        bbox 0 0 20 60
        delay 3
        frame none
        frame none
      anim lose
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 60 70 5 1 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [score 100 1, health 40, nomove 1]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 60 70 12 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, lives: 2}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 7
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: spawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: spawn, x: 300, y: 0, z: 200, facing: right, lives: 2, score: 0}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 25, drop: 1}
  - wait: 1074
  - expect:
      events:
        - {event: DamageApplied, tick: 7, self: hero, attacker: thug, force: 25, attackType: normal, drop: 1, health: 75, animation: spawn}
        - {event: FallStarted, tick: 7, self: hero, attacker: thug, force: 25, attackType: normal, health: 75, animation: fall}
      entities:
        hero: {health: 75, animation: idle, x: 221.25, y: 0, z: 200, facing: right, lives: 2, score: 0}
  - set: {entity: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: follow1}
  - wait: 32
  - expect:
      events:
        - {event: HitAttempted, tick: 1091, self: thug, other: hero, force: 5, attackType: normal, role: recipient, health: 40, animation: idle}
        - {event: HitAttempted, tick: 1091, self: hero, other: thug, force: 5, attackType: normal, role: conferrer, health: 75, animation: follow1}
        - {event: DamageApplied, tick: 1091, self: thug, attacker: hero, force: 5, attackType: normal, drop: 1, pause: 8, health: 35, animation: idle}
        - {event: PainSelected, tick: 1091, self: thug, attackType: normal, reset: true, health: 35, animation: pain}
        - {event: HitLanded, tick: 1091, self: hero, target: thug, force: 5, attackType: normal, blocked: false, health: 75, animation: follow1}
      entities:
        hero: {health: 75, animation: follow1, x: 300, y: 0, z: 200, facing: right, lives: 2, score: 5}
        thug: {health: 35, animation: pain, x: 345, y: 0, z: 200, facing: left}
---
scenario: "players 5: damage, smartbomb"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, mp 40, makeinv -1, smartbomb 150 1, weapons armed]
    append: |
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 4
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 60 70 5 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [health 40]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 60 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, colorSet: 2, mp: 0}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 7
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: respawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: respawn, x: 300, y: 0, z: 200, facing: right, mp: 2, lives: 3, score: 0, colorSet: 2}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: thug, attacker: hero, force: 5, drop: 1}
  - wait: 50
  - expect:
      events:
        - {event: DamageApplied, tick: 7, self: thug, attacker: hero, force: 5, attackType: normal, drop: 1, health: 35, animation: idle}
        - {event: FallStarted, tick: 7, self: thug, attacker: hero, force: 5, attackType: normal, health: 35, animation: fall}
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 2, lives: 3, score: 25, colorSet: 2}
        thug: {health: 35, animation: fall, x: 375, y: 44.6, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - smartbomb: {entity: hero}
  - wait: 15
  - expect:
      events:
        - {event: DamageApplied, tick: 57, self: thug, attacker: hero, force: 150, attackType: normal2, drop: 1, health: -115, animation: fall}
        - {event: HealthAtZero, tick: 57, self: thug, attacker: hero, force: 150, attackType: normal2, health: -115, animation: fall}
        - {event: FallStarted, tick: 57, self: thug, attacker: hero, force: 150, attackType: normal2, health: -115, animation: fall2}
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 2, lives: 3, score: 775, colorSet: 2}
        thug: {health: -115, animation: fall2, x: 384, y: 63.83, z: 200, facing: left, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: thug, attacker: hero, force: 200, drop: 1}
  - wait: 40
  - expect:
      events: []
      entities:
        thug: {health: -115, animation: fall2, x: 408, y: 90.33, z: 200, facing: left, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 25, drop: 1}
  - wait: 47
  - expect:
      events:
        - {event: DamageApplied, tick: 112, self: hero, attacker: thug, force: 25, attackType: normal, drop: 1, health: 75, animation: idle}
        - {event: FallStarted, tick: 112, self: hero, attacker: thug, force: 25, attackType: normal, health: 75, animation: fall}
      entities:
        hero: {health: 75, animation: fall, x: 271.8, y: 43.63, z: 200, facing: right, mp: 2, lives: 3, score: 775, colorSet: 2}
        thug: {health: -115, animation: fall2, x: 436.2, y: 70.35, z: 200, facing: left, dead: true}
---
scenario: "players 6: damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, mp 40, risetime 150, weapons armed]
    append: |
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
      anim lose
        offset 10 60
        bbox 0 0 20 60
        delay 14
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 120 0 0 0 0 0
        frame none
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [health 40]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 60 70 120 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, weapon: 1, mp: 0}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 8
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: spawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: spawn, x: 300, y: 0, z: 200, facing: right, mp: 2, lives: 3, score: 0, weapon: armed}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - wait: 1096
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right, mp: 12, lives: 3, score: 0, weapon: armed}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 5}
  - wait: 16
  - expect:
      events:
        - {event: DamageApplied, tick: 1104, self: hero, attacker: thug, force: 5, attackType: normal, health: 95, animation: idle}
        - {event: PainSelected, tick: 1104, self: hero, attackType: normal, reset: true, health: 95, animation: pain}
      entities:
        hero: {health: 95, animation: pain, x: 300, y: 0, z: 200, facing: right, mp: 12, lives: 3, score: 0, weapon: armed}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 300}
  - wait: 184
  - expect:
      events:
        - {event: DamageApplied, tick: 1120, self: hero, attacker: thug, force: 300, attackType: normal, health: -205, animation: pain}
        - {event: HealthAtZero, tick: 1120, self: hero, attacker: thug, force: 300, attackType: normal, health: -205, animation: pain}
        - {event: FallStarted, tick: 1120, self: hero, attacker: thug, force: 300, attackType: normal, health: -205, animation: fall}
      entities:
        hero: {health: -205, animation: fall, x: 300, y: 0, z: 200, facing: right, mp: 14, lives: 3, score: 0, blinking: true, weapon: null, dead: true}
---
scenario: "players 7: riseAttack, toss, timeOver, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, mprate 1, makeinv 1, riseinv -1, weapons armed]
    append: |
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 90 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [health 40]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 60 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, weapon: 1}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 9
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: respawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: respawn, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, weapon: armed}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - riseAttack: {entity: hero}
  - wait: 149
  - expect:
      events: []
      entities:
        hero: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, weapon: armed}
  - set: {entity: hero, x: 300, z: 200}
  - toss: {entity: hero, y: 4}
  - wait: 854
  - expect:
      events: []
  - set: {entity: hero, x: 300, z: 200}
  - timeOver
  - wait: 147
  - expect:
      events:
        - {event: DamageApplied, tick: 1012, self: hero, attacker: hero, force: 100, attackType: timeover, health: 0, animation: idle}
        - {event: HealthAtZero, tick: 1012, self: hero, attacker: hero, force: 100, attackType: timeover, health: 0, animation: idle}
        - {event: FallStarted, tick: 1012, self: hero, attacker: hero, force: 100, attackType: timeover, health: 0, animation: fall}
      entities:
        hero: {health: 0, animation: fall, x: 226.2, y: 0, z: 200, facing: right, lives: 3, score: 0, blinking: true, weapon: armed, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: thug, attacker: hero, force: 200}
  - wait: 15
  - expect:
      events:
        - {event: DamageApplied, tick: 1159, self: thug, attacker: hero, force: 200, attackType: normal, health: -160, animation: idle}
        - {event: HealthAtZero, tick: 1159, self: thug, attacker: hero, force: 200, attackType: normal, health: -160, animation: idle}
        - {event: FallStarted, tick: 1159, self: thug, attacker: hero, force: 200, attackType: normal, health: -160, animation: fall}
      entities:
        hero: {health: 0, animation: fall, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 1000, blinking: true, weapon: armed, dead: true}
        thug: {health: -160, animation: fall, x: 345, y: 0, z: 200, facing: left, blinking: true, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 25}
  - wait: 212
  - expect:
      events: []
---
scenario: "players 8: damage, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, nodieblink 1, weapons armed]
    append: |
      anim spawn
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
      anim lose
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 60 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [health 40, nomove 1]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 9
        attack 0 0 60 70 5 0 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, weapon: 1, mp: 0}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 3
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: spawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: spawn, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, weapon: armed}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 300}
  - wait: 44
  - expect:
      events:
        - {event: DamageApplied, tick: 3, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: spawn}
        - {event: HealthAtZero, tick: 3, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: spawn}
        - {event: FallStarted, tick: 3, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: fall}
      entities:
        hero: {health: -200, animation: fall, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, weapon: null, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - wait: 1081
  - expect:
      events:
        - {event: RemovalStarted, tick: 485, self: hero, trigger: player_death, health: -200, animation: fall}
        - {event: Spawned, tick: 485, self: hero#1, health: 100, animation: spawn}
      entities:
        hero: {exists: false}
        hero#1: {health: 100, animation: idle, y: 0, facing: right, lives: 2, score: 0}
  - set: {entity: hero#1, x: 300, z: 200}
  - attack: {entity: thug, animation: follow1}
  - wait: 27
  - expect:
      events:
        - {event: HitAttempted, tick: 1138, self: hero#1, other: thug, force: 5, attackType: normal, role: recipient, health: 100, animation: idle}
        - {event: HitAttempted, tick: 1138, self: thug, other: hero#1, force: 5, attackType: normal, role: conferrer, health: 40, animation: follow1}
        - {event: DamageApplied, tick: 1138, self: hero#1, attacker: thug, force: 5, attackType: normal, pause: 8, health: 95, animation: idle}
        - {event: PainSelected, tick: 1138, self: hero#1, attackType: normal, reset: true, health: 95, animation: pain}
        - {event: HitLanded, tick: 1138, self: thug, target: hero#1, force: 5, attackType: normal, blocked: false, health: 40, animation: follow1}
      entities:
        thug: {health: 40, animation: follow1, x: 345, y: 0, z: 200, facing: left}
        hero#1: {health: 95, animation: pain, y: 0, facing: right, lives: 2, score: 0}
  - set: {entity: hero#1, x: 300, z: 200}
  - damage: {target: hero#1, attacker: thug, force: 200}
  - wait: 1084
  - expect:
      events:
        - {event: DamageApplied, tick: 1155, self: hero#1, attacker: thug, force: 200, attackType: normal, health: -105, animation: pain}
        - {event: HealthAtZero, tick: 1155, self: hero#1, attacker: thug, force: 200, attackType: normal, health: -105, animation: pain}
        - {event: FallStarted, tick: 1155, self: hero#1, attacker: thug, force: 200, attackType: normal, health: -105, animation: fall}
        - {event: RemovalStarted, tick: 1636, self: hero#1, trigger: player_death, health: -105, animation: fall}
        - {event: Spawned, tick: 1636, self: hero#2, health: 100, animation: spawn}
      entities:
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
        hero#1: {exists: false}
        hero#2: {health: 100, animation: idle, y: 0, facing: right, lives: 1, score: 0}
  - set: {entity: hero#2, x: 300, z: 200}
  - damage: {target: thug, attacker: hero#2, force: 25}
  - wait: 50
  - expect:
      events:
        - {event: DamageApplied, tick: 2239, self: thug, attacker: hero#2, force: 25, attackType: normal, health: 15, animation: idle}
        - {event: PainSelected, tick: 2239, self: thug, attackType: normal, reset: true, health: 15, animation: pain}
      entities:
        thug: {health: 15, animation: idle, x: 345, y: 0, z: 200, facing: left}
        hero#2: {health: 100, animation: idle, y: 0, facing: right, lives: 1, score: 125}
---
scenario: "players 9: damage, timeOver, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, makeinv 2, riseinv 1, weapons armed]
    append: |
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 7
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 4
        attack 0 0 60 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [health 40, nomove 1]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 90 70 12 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 7
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: respawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: respawn, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 300}
  - wait: 207
  - expect:
      events:
        - {event: DamageApplied, tick: 7, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: respawn}
        - {event: HealthAtZero, tick: 7, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: respawn}
        - {event: FallStarted, tick: 7, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: fall}
      entities:
        hero: {health: -200, animation: fall, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 0, blinking: true, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: thug, attacker: hero, force: 200, drop: 1}
  - wait: 35
  - expect:
      events:
        - {event: DamageApplied, tick: 214, self: thug, attacker: hero, force: 200, attackType: normal, drop: 1, health: -160, animation: idle}
        - {event: HealthAtZero, tick: 214, self: thug, attacker: hero, force: 200, attackType: normal, health: -160, animation: idle}
        - {event: FallStarted, tick: 214, self: thug, attacker: hero, force: 200, attackType: normal, health: -160, animation: fall}
      entities:
        hero: {health: -200, animation: fall, x: 300, y: 0, z: 200, facing: right, lives: 3, score: 1000, blinking: true, dead: true}
        thug: {health: -160, animation: fall, x: 366, y: 37.48, z: 200, facing: left, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - wait: 767
  - expect:
      events:
        - {event: RemovalStarted, tick: 411, self: hero, trigger: player_death, health: -200, animation: fall}
        - {event: Spawned, tick: 411, self: hero#1, health: 100, animation: respawn}
        - {event: RemovalStarted, tick: 773, self: thug, trigger: suicide, health: -160, animation: fall}
      entities:
        hero: {exists: false}
        thug: {exists: false}
        hero#1: {health: 100, animation: idle, y: 0, facing: right, lives: 2, score: 1000}
  - set: {entity: hero#1, x: 300, z: 200}
  - timeOver
  - wait: 1083
  - expect:
      events:
        - {event: DamageApplied, tick: 1016, self: hero#1, attacker: hero#1, force: 100, attackType: timeover, health: 0, animation: idle}
        - {event: HealthAtZero, tick: 1016, self: hero#1, attacker: hero#1, force: 100, attackType: timeover, health: 0, animation: idle}
        - {event: FallStarted, tick: 1016, self: hero#1, attacker: hero#1, force: 100, attackType: timeover, health: 0, animation: fall}
        - {event: RemovalStarted, tick: 1574, self: hero#1, trigger: player_death, health: 0, animation: fall}
        - {event: Spawned, tick: 1574, self: hero#2, health: 100, animation: respawn}
      entities:
        hero#1: {exists: false}
        hero#2: {health: 100, animation: idle, y: 0, facing: right, lives: 1, score: 1000}
  - set: {entity: hero#2, x: 300, z: 200}
  - attack: {entity: hero#2, animation: follow1}
  - wait: 995
  - expect:
      events: []
---
scenario: "players 10: damage, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - base: "../conformance/models/fighter.txt"
    name: hero
    header: [type player, candamage enemy, remap a.png b.png, remap a.png c.png, mp 40, smartbomb 150 1, weapons armed]
    append: |
      anim respawn
        offset 10 60
        bbox 0 0 20 60
        delay 4
        frame none
        frame none
        frame none
      anim riseattack
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 12 0 0 0 8 0
        frame none
        attack 0
        frame none
  - |
    name armed
    type none
    weaploss 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 9
      frame none
  - base: "../conformance/models/fighter.txt"
    name: thug
    header: [health 40, nomove 1]
    append: |
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 60 70 5 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200, colorSet: 2}
  - spawn: {id: thug, model: thug, x: 345, z: 200, facing: left}
  - wait: 7
  - expect:
      events:
        - {event: Spawned, tick: 0, self: hero, health: 100, animation: respawn}
        - {event: Spawned, tick: 0, self: thug, health: 40, animation: idle}
      entities:
        hero: {health: 100, animation: respawn, x: 300, y: 0, z: 200, facing: right, mp: 40, lives: 3, score: 0, colorSet: 2}
        thug: {health: 40, animation: idle, x: 345, y: 0, z: 200, facing: left}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 300}
  - wait: 21
  - expect:
      events:
        - {event: DamageApplied, tick: 7, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: respawn}
        - {event: HealthAtZero, tick: 7, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: respawn}
        - {event: FallStarted, tick: 7, self: hero, attacker: thug, force: 300, attackType: normal, health: -200, animation: fall}
      entities:
        hero: {health: -200, animation: fall, x: 300, y: 0, z: 200, facing: right, mp: 40, lives: 3, score: 0, colorSet: 2, blinking: true, dead: true}
  - set: {entity: hero, x: 300, z: 200}
  - damage: {target: hero, attacker: thug, force: 300}
  - wait: 716
  - expect:
      events:
        - {event: RemovalStarted, tick: 411, self: hero, trigger: player_death, health: -200, animation: fall}
        - {event: Spawned, tick: 411, self: hero#1, health: 100, animation: respawn}
      entities:
        hero: {exists: false}
        hero#1: {health: 100, animation: idle, y: 0, facing: right, mp: 40, lives: 2, score: 0, colorSet: 2}
  - set: {entity: hero#1, x: 300, z: 200}
  - attack: {entity: hero#1, animation: follow1}
  - wait: 36
  - expect:
      events:
        - {event: HitAttempted, tick: 754, self: thug, other: hero#1, force: 12, attackType: normal, role: recipient, health: 40, animation: idle}
        - {event: HitAttempted, tick: 754, self: hero#1, other: thug, force: 12, attackType: normal, role: conferrer, health: 100, animation: follow1}
        - {event: DamageApplied, tick: 754, self: thug, attacker: hero#1, force: 12, attackType: normal, pause: 8, health: 28, animation: idle}
        - {event: PainSelected, tick: 754, self: thug, attackType: normal, reset: true, health: 28, animation: pain}
        - {event: HitLanded, tick: 754, self: hero#1, target: thug, force: 12, attackType: normal, blocked: false, health: 100, animation: follow1}
      entities:
        thug: {health: 28, animation: pain, x: 345, y: 0, z: 200, facing: left}
        hero#1: {health: 100, animation: follow1, y: 0, facing: right, mp: 40, lives: 2, score: 60, colorSet: 2}
