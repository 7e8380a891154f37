scenario: "weapons 1: pickUp, animate, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config fall land_damage
    knockdowncount 2
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 6
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      jumpframe 0 2 1
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_index 2
    defense.factor normal 0.5
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 5
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 7
      frame none
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type enemy, candamage player enemy npc obstacle, weapons armed1 armed2, defense.factor normal 2]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        shootframe 1 30
        jumpframe 0 2 1
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 120 0 0 0 8 0
        frame none
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 2 0
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 3
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name arm2
    type item
    subtype project
    weapnum 2
    shootnum 2
    counter 0
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim spawn
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
  - |
    name ammo
    type item
    reload 2
    score 50
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: right, health: 60}
  - spawn: {id: foe, model: foe, x: 340, z: 200}
  - spawn: {id: arm1, model: arm1, x: 315, z: 200, facing: right}
  - spawn: {id: arm2, model: arm2, x: 308, z: 200, facing: right}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 49
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 51
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: spawn}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 49, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: right, weapon: armed1, maxHealth: 100}
        foe: {health: 500, animation: idle, x: 340, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 315, y: 0, z: 100000, facing: right}
        arm2: {health: 0, animation: idle, x: 308, y: 0, z: 200, facing: right}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - damage: {target: bearer, attacker: foe, force: 200}
  - wait: 68
  - expect:
      events:
        - {event: DamageApplied, tick: 100, self: bearer, attacker: foe, force: 200, attackType: normal, health: -140, animation: idle}
        - {event: HealthAtZero, tick: 100, self: bearer, attacker: foe, force: 200, attackType: normal, health: -140, animation: idle}
        - {event: FallStarted, tick: 100, self: bearer, attacker: foe, force: 200, attackType: normal, health: -140, animation: fall}
      entities:
        bearer: {health: -140, animation: fall, x: 300, y: 0, z: 200, facing: right, weapon: null, maxHealth: 100, blinking: true, dead: true}
        arm1: {health: 0, animation: idle, x: 300, y: 0, z: 200, facing: right, blinking: true}
  - damage: {target: bearer, attacker: foe, force: 200}
  - wait: 9
  - expect:
      events: []
  - wait: 371
  - expect:
      events:
        - {event: RemovalStarted, tick: 501, self: arm1, trigger: suicide, health: 0, animation: idle}
        - {event: RemovalStarted, tick: 503, self: bearer, trigger: suicide, health: -140, animation: fall}
      entities:
        bearer: {exists: false}
        arm1: {exists: false}
---
scenario: "weapons 2: pickUp, animate, damage, attack, grab"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config grabbing
    falldie 1
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config fall land_damage
    health 50
    defense.factor normal 0.5
    offense.factor normal 2
    typeshot 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 6
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type player, candamage player enemy npc obstacle, weapons armed1 armed2, weaploss 0, defense.factor normal 2]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 6
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 7
        attack 0 0 60 70 12 1 0 0 8 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 1 0
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 2
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim respawn
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
      frame none
  - |
    name arm2
    type item
    subtype project
    weapnum 2
    shootnum 1
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name ammo
    type item
    reload 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: left, health: 60}
  - spawn: {id: foe, model: foe, x: 340, z: 200}
  - spawn: {id: arm1, model: arm1, x: 281, z: 200, facing: right}
  - spawn: {id: arm2, model: arm2, x: 303, z: 200, facing: left}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 49
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 50
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: respawn}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 49, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
        foe: {health: 500, animation: idle, x: 340, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 281, y: 0, z: 100000, facing: right}
        arm2: {health: 0, animation: idle, x: 303, y: 0, z: 200, facing: left}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - damage: {target: bearer, attacker: foe, force: 5}
  - wait: 57
  - expect:
      events:
        - {event: DamageApplied, tick: 99, self: bearer, attacker: foe, force: 5, attackType: normal, health: 55, animation: idle}
        - {event: PainSelected, tick: 99, self: bearer, attackType: normal, reset: true, health: 55, animation: pain}
      entities:
        bearer: {health: 55, animation: idle, x: 300, y: 0, z: 200, facing: right, weapon: armed1, maxHealth: 100}
  - attack: {entity: bearer, animation: follow1}
  - wait: 45
  - expect:
      events:
        - {event: Spawned, tick: 164, self: dart#1, health: 1, animation: idle}
        - {event: HitAttempted, tick: 165, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 55, animation: follow1}
        - {event: HitAttempted, tick: 165, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 166, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 55, animation: follow1}
        - {event: HitAttempted, tick: 166, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 167, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 55, animation: follow1}
        - {event: HitAttempted, tick: 167, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 168, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 55, animation: follow1}
        - {event: HitAttempted, tick: 168, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 169, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 55, animation: follow1}
        - {event: HitAttempted, tick: 169, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 170, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 55, animation: follow1}
        - {event: HitAttempted, tick: 170, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 171, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 55, animation: follow1}
        - {event: HitAttempted, tick: 171, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 172, self: foe, other: dart#1, force: 12, attackType: normal, role: recipient, health: 500, animation: idle}
        - {event: HitAttempted, tick: 172, self: dart#1, other: foe, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: DamageApplied, tick: 172, self: foe, attacker: dart#1, force: 12, attackType: normal, health: 488, animation: idle}
        - {event: PainSelected, tick: 172, self: foe, attackType: normal, reset: true, health: 488, animation: pain}
        - {event: HitLanded, tick: 172, self: dart#1, target: foe, force: 12, attackType: normal, blocked: false, health: 1, animation: idle}
        - {event: RemovalStarted, tick: 172, self: dart#1, trigger: autokill_attack_hit, health: 1, animation: idle}
      entities:
        foe: {health: 488, animation: pain, x: 340, y: 0, z: 200, facing: left}
        dart#1: {exists: false}
  - grab: {entity: bearer, target: foe}
  - wait: 488
  - expect:
      events:
        - {event: PainSelected, tick: 201, self: foe, attackType: grabbed, reset: false, health: 488, animation: grabbed}
        - {event: RemovalStarted, tick: 602, self: arm1, trigger: suicide, health: 0, animation: idle}
      entities:
        bearer: {health: 55, animation: grab, x: 302, y: 0, z: 200, facing: right, weapon: null, maxHealth: 100}
        foe: {health: 488, animation: grabbed, x: 338, y: 0, z: 200, facing: left}
        arm1: {exists: false}
  - wait: 479
  - expect:
      events: []
---
scenario: "weapons 3: pickUp, animate, damage, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_index 2
    health 150
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 13
      frame none
      frame none
      frame none
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 4
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      jumpframe 0 2 1
      delay 4
      frame none
      delay 6
      frame none
      frame none
    anim follow3
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
      delay 6
      attack 0 0 90 70 12 1 0 0 0 0
      frame none
      delay 5
      attack 0
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config death
    knockdowncount 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 7
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type player, candamage player enemy npc obstacle, weapons armed1 armed2, weapon_loss_config fall land_damage]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        shootframe 1 30
        jumpframe 0 2 1
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 90 70 12 1 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 2 0
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name arm2
    type item
    subtype weapon
    weapnum 2
    shootnum 1
    counter 0
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name ammo
    type item
    reload 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: left}
  - spawn: {id: foe, model: foe, x: 340, z: 200}
  - spawn: {id: arm1, model: arm1, x: 320, z: 200, facing: left}
  - spawn: {id: arm2, model: arm2, x: 280, z: 200, facing: left}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 50
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 57
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 50, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 150}
        foe: {health: 500, animation: idle, x: 340, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 320, y: 0, z: 100000, facing: left}
        arm2: {health: 0, animation: idle, x: 280, y: 0, z: 200, facing: left}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - pickUp: {entity: bearer, item: ammo}
  - animate: {entity: bearer, animation: get}
  - wait: 72
  - expect:
      events:
        - {event: HitLanded, tick: 107, self: ammo, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 100000, facing: right}
  - damage: {target: bearer, attacker: foe, force: 25}
  - wait: 74
  - expect:
      events:
        - {event: DamageApplied, tick: 179, self: bearer, attacker: foe, force: 25, attackType: normal, health: 75, animation: idle}
        - {event: PainSelected, tick: 179, self: bearer, attackType: normal, reset: true, health: 75, animation: pain}
      entities:
        bearer: {health: 75, animation: idle, x: 300, y: 0, z: 200, facing: right, weapon: null, maxHealth: 100}
        arm1: {health: 0, animation: idle, x: 300, y: 0, z: 200, facing: left}
  - call: {entity: bearer, command: switchToAttack, with: [follow1, true]}
  - wait: 13
  - expect:
      events:
        - {event: Spawned, tick: 261, self: dart#1, health: 1, animation: idle}
        - {event: HitAttempted, tick: 262, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 75, animation: follow1}
        - {event: HitAttempted, tick: 262, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 263, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 75, animation: follow1}
        - {event: HitAttempted, tick: 263, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 264, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 75, animation: follow1}
        - {event: HitAttempted, tick: 264, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 265, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 75, animation: follow1}
        - {event: HitAttempted, tick: 265, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
      entities:
        bearer: {health: 75, animation: follow1, x: 306.5, y: 10.85, z: 200, facing: right, maxHealth: 100}
        dart#1: {health: 1, animation: idle, x: 316, y: 36.97, z: 200, facing: right}
  - wait: 53
  - expect:
      events:
        - {event: HitAttempted, tick: 266, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 75, animation: follow1}
        - {event: HitAttempted, tick: 266, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 267, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 75, animation: follow1}
        - {event: HitAttempted, tick: 267, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 268, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 75, animation: follow1}
        - {event: HitAttempted, tick: 268, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 268, self: foe, other: dart#1, force: 12, attackType: normal, role: recipient, health: 500, animation: idle}
        - {event: HitAttempted, tick: 268, self: dart#1, other: foe, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: DamageApplied, tick: 268, self: foe, attacker: dart#1, force: 12, attackType: normal, health: 488, animation: idle}
        - {event: PainSelected, tick: 268, self: foe, attackType: normal, reset: true, health: 488, animation: pain}
        - {event: HitLanded, tick: 268, self: dart#1, target: foe, force: 12, attackType: normal, blocked: false, health: 1, animation: idle}
        - {event: RemovalStarted, tick: 268, self: dart#1, trigger: autokill_attack_hit, health: 1, animation: idle}
      entities:
        bearer: {health: 75, animation: follow1, x: 333, y: 13.5, z: 200, facing: right, maxHealth: 100}
        foe: {health: 488, animation: idle, x: 340, y: 0, z: 200, facing: left}
        dart#1: {exists: false}
  - wait: 434
  - expect:
      events:
        - {event: RemovalStarted, tick: 707, self: ammo, trigger: suicide, health: 0, animation: idle}
      entities:
        bearer: {health: 75, animation: idle, x: 340, y: 0, z: 200, facing: right, maxHealth: 100}
        ammo: {exists: false}
  - pickUp: {entity: bearer, item: arm2}
  - animate: {entity: bearer, animation: get}
  - wait: 12
  - expect:
      events:
        - {event: HitLanded, tick: 753, self: arm2, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 75, animation: get, x: 340, y: 0, z: 200, facing: right, weapon: armed2, maxHealth: 100}
        arm2: {health: 0, animation: idle, x: 280, y: 0, z: 100000, facing: left}
  - wait: 690
  - expect:
      events: []
      entities:
        bearer: {health: 75, animation: idle, x: 340, y: 0, z: 200, facing: right, weapon: armed2, maxHealth: 100}
---
scenario: "weapons 4: pickUp, animate, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_index 2
    knockdowncount 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 6
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weaploss 3
    offense.factor normal 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 14
      frame none
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      shootframe 2 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type enemy, candamage player enemy npc obstacle, weapons armed1 armed2, weaploss 1 2, defense.factor normal 2]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 9
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        shootframe 2 30
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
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
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 1 1
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 2
    typeshot 1
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name arm2
    type item
    subtype weapon
    weapnum 2
    shootnum 2
    counter 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim respawn
      offset 10 60
      bbox 0 0 20 60
      delay 13
      frame none
  - |
    name ammo
    type item
    reload 2
    score 50
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: left, health: 60}
  - spawn: {id: foe, model: foe, x: 700, z: 200}
  - spawn: {id: arm1, model: arm1, x: 297, z: 200, facing: left}
  - spawn: {id: arm2, model: arm2, x: 290, z: 200, facing: left}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 50
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 51
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: respawn}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 50, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 60, animation: get, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
        foe: {health: 500, animation: idle, x: 700, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 297, y: 0, z: 100000, facing: left}
        arm2: {health: 0, animation: idle, x: 290, y: 0, z: 200, facing: left}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - wait: 72
  - expect:
      events: []
      entities:
        bearer: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
  - damage: {target: bearer, attacker: foe, force: 200, drop: 1}
  - wait: 8
  - expect:
      events:
        - {event: DamageApplied, tick: 173, self: bearer, attacker: foe, force: 200, attackType: normal, drop: 1, health: -140, animation: idle}
        - {event: HealthAtZero, tick: 173, self: bearer, attacker: foe, force: 200, attackType: normal, health: -140, animation: idle}
        - {event: FallStarted, tick: 173, self: bearer, attacker: foe, force: 200, attackType: normal, health: -140, animation: fall}
      entities:
        bearer: {health: -140, animation: fall, x: 295.2, y: 10.48, z: 200, facing: right, weapon: armed2, maxHealth: 100, dead: true}
        arm1: {health: 0, animation: idle, x: 300, y: 0, z: 200, facing: left, blinking: true}
  - wait: 1
  - expect:
      events: []
      entities:
        bearer: {health: -140, animation: fall, x: 294.6, y: 11.8, z: 200, facing: right, weapon: armed2, maxHealth: 100, dead: true}
  - wait: 383
  - expect:
      events: []
      entities:
        bearer: {health: -140, animation: fall, x: 226.2, y: 0, z: 200, facing: right, weapon: armed2, maxHealth: 100, blinking: true, dead: true}
---
scenario: "weapons 5: pickUp, animate, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_index 2
    animal 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 6
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
    anim follow3
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
      delay 8
      attack 0 0 60 70 30 0 0 0 0 0
      frame none
      delay 5
      attack 0
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    defense.factor normal 0.5
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 4
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type player, candamage player enemy npc obstacle, weapons armed1 armed2, weapon_loss_config grabbing, defense.factor normal 2]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 7
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        shootframe 1 30
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 30 0 0 0 8 0
        frame none
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 1 1
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 2
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim respawn
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
      frame none
    anim walk
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 13
      frame none
      frame none
      frame none
  - |
    name arm2
    type item
    subtype weapon
    weapnum 2
    shootnum 3
    typeshot 1
    counter 1
    speed 20
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim walk
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 4
      frame none
      frame none
  - |
    name ammo
    type item
    reload 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: left}
  - spawn: {id: foe, model: foe, x: 700, z: 200}
  - spawn: {id: arm1, model: arm1, x: 319, z: 200, facing: left}
  - spawn: {id: arm2, model: arm2, x: 280, z: 200, facing: left}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 50
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 55
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: respawn}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 50, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: respawn}
      entities:
        bearer: {health: 100, animation: idle, x: 319, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
        foe: {health: 500, animation: idle, x: 700, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: respawn, x: 319, y: 0, z: 100000, facing: left}
        arm2: {health: 0, animation: idle, x: 280, y: 0, z: 200, facing: left}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - wait: 14
  - expect:
      events: []
  - attack: {entity: bearer, animation: follow4}
  - wait: 11
  - expect:
      events: []
      entities:
        bearer: {health: 100, animation: follow4, x: 319, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
        arm1: {health: 0, animation: respawn, x: 319, y: 0, z: 200, facing: left}
  - wait: 589
  - expect:
      events: []
      entities:
        bearer: {health: 100, animation: idle, x: 319, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
        arm1: {health: 0, animation: idle, x: 319, y: 0, z: 200, facing: left}
---
scenario: "weapons 6: pickUp, animate, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config death
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      shootframe 2 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weaploss 1
    knockdowncount 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 11
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      jumpframe 0 2 1
      delay 4
      frame none
      delay 6
      frame none
      frame none
    anim follow3
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
      delay 9
      attack 0 0 90 70 120 1 0 0 0 0
      frame none
      delay 5
      attack 0
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type player, candamage player enemy npc obstacle, weapons armed1 armed2, defense.factor normal 2]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 14
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        shootframe 1 30
        jumpframe 0 2 1
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 60 70 30 1 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 1 1
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name arm2
    type item
    subtype weapon
    weapnum 2
    shootnum 2
    typeshot 1
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim spawn
      offset 10 60
      bbox 0 0 20 60
      delay 12
      frame none
      frame none
      frame none
  - |
    name ammo
    type item
    reload 2
    score 50
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: right}
  - spawn: {id: foe, model: foe, x: 340, z: 200}
  - spawn: {id: arm1, model: arm1, x: 305, z: 200, facing: right}
  - spawn: {id: arm2, model: arm2, x: 300, z: 200, facing: right}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 50
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 49
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: spawn}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 50, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: right, weapon: armed1, maxHealth: 100}
        foe: {health: 500, animation: idle, x: 340, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 305, y: 0, z: 100000, facing: right}
        arm2: {health: 0, animation: idle, x: 300, y: 0, z: 200, facing: right}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - attack: {entity: bearer, animation: follow3}
  - wait: 65
  - expect:
      events:
        - {event: HitAttempted, tick: 109, self: foe, other: bearer, force: 30, attackType: normal, role: recipient, health: 500, animation: idle}
        - {event: HitAttempted, tick: 109, self: bearer, other: foe, force: 30, attackType: normal, role: conferrer, health: 100, animation: follow3}
        - {event: DamageApplied, tick: 109, self: foe, attacker: bearer, force: 30, attackType: normal, drop: 1, health: 470, animation: idle}
        - {event: FallStarted, tick: 109, self: foe, attacker: bearer, force: 30, attackType: normal, health: 470, animation: fall}
        - {event: HitLanded, tick: 109, self: bearer, target: foe, force: 30, attackType: normal, blocked: false, health: 100, animation: follow3}
      entities:
        foe: {health: 470, animation: fall, x: 373, y: 45.73, z: 200, facing: left}
  - attack: {entity: bearer, animation: follow4}
  - wait: 46
  - expect:
      events: []
      entities:
        foe: {health: 470, animation: fall, x: 400.6, y: 26.75, z: 200, facing: left}
        arm1: {health: 0, animation: idle, x: 300, y: 0, z: 200, facing: right}
  - wait: 521
  - expect:
      events: []
      entities:
        foe: {health: 470, animation: idle, x: 418.75, y: 0, z: 200, facing: left}
---
scenario: "weapons 7: pickUp, animate, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config grabbing
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 5
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 13
      frame none
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      jumpframe 0 2 1
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weaploss 1 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 13
      frame none
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 4
      frame none
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type player, candamage player enemy npc obstacle, weapons armed1 armed2]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 60 70 30 0 0 0 0 0
        frame none
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 2 1
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name arm2
    type item
    subtype project
    weapnum 2
    shootnum 1
    counter 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim respawn
      offset 10 60
      bbox 0 0 20 60
      delay 6
      frame none
      frame none
      frame none
  - |
    name ammo
    type item
    reload 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: right, health: 60}
  - spawn: {id: foe, model: foe, x: 340, z: 200}
  - spawn: {id: arm1, model: arm1, x: 282, z: 200, facing: left}
  - spawn: {id: arm2, model: arm2, x: 319, z: 200, facing: left}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 50
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 54
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: respawn}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 50, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: right, weapon: armed1, maxHealth: 100}
        foe: {health: 500, animation: idle, x: 340, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 282, y: 0, z: 100000, facing: left}
        arm2: {health: 0, animation: idle, x: 319, y: 0, z: 200, facing: left}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - damage: {target: bearer, attacker: foe, force: 25}
  - wait: 49
  - expect:
      events:
        - {event: DamageApplied, tick: 104, self: bearer, attacker: foe, force: 25, attackType: normal, health: 35, animation: idle}
        - {event: PainSelected, tick: 104, self: bearer, attackType: normal, reset: true, health: 35, animation: pain}
      entities:
        bearer: {health: 35, animation: pain, x: 300, y: 0, z: 200, facing: right, weapon: armed1, maxHealth: 100}
  - wait: 9
  - expect:
      events: []
  - wait: 16
  - expect:
      events: []
  - damage: {target: bearer, attacker: foe, force: 25, drop: 1}
  - wait: 79
  - expect:
      events:
        - {event: DamageApplied, tick: 178, self: bearer, attacker: foe, force: 25, attackType: normal, drop: 1, health: 10, animation: pain}
        - {event: FallStarted, tick: 178, self: bearer, attacker: foe, force: 25, attackType: normal, health: 10, animation: fall}
      entities:
        bearer: {health: 10, animation: fall, x: 252.6, y: 42.43, z: 200, facing: right, weapon: armed1, maxHealth: 100}
  - wait: 64
  - expect:
      events: []
      entities:
        bearer: {health: 10, animation: rise, x: 226.2, y: 0, z: 200, facing: right, weapon: armed1, maxHealth: 100}
  - wait: 495
  - expect:
      events: []
      entities:
        bearer: {health: 10, animation: idle, x: 226.2, y: 0, z: 200, facing: right, weapon: armed1, maxHealth: 100}
  - wait: 576
  - expect:
      events: []
---
scenario: "weapons 8: pickUp, animate, attack"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    defense.factor normal 0.5
    falldie 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 12
      frame none
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
    anim follow3
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
      delay 8
      attack 0 0 60 70 5 1 0 0 8 0
      frame none
      delay 5
      attack 0
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weaploss 1 2
    offense.factor normal 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 10
      frame none
      frame none
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 9
      frame none
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      shootframe 1 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type enemy, candamage player enemy npc obstacle, weapons armed1 armed2, weapon_loss_config fall land_damage]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 8
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        shootframe 2 30
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        attack 0 0 90 70 12 1 0 0 8 0
        frame none
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 0 1
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 2
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim respawn
      offset 10 60
      bbox 0 0 20 60
      delay 9
      frame none
      frame none
  - |
    name arm2
    type item
    subtype project
    weapnum 2
    typeshot 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name ammo
    type item
    reload 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: left, health: 60}
  - spawn: {id: foe, model: foe, x: 340, z: 200}
  - spawn: {id: arm1, model: arm1, x: 299, z: 200, facing: right}
  - spawn: {id: arm2, model: arm2, x: 314, z: 200, facing: left}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 50
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 56
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: respawn}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 50, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
        foe: {health: 500, animation: idle, x: 340, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 299, y: 0, z: 100000, facing: right}
        arm2: {health: 0, animation: idle, x: 314, y: 0, z: 200, facing: left}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - attack: {entity: bearer, animation: follow3}
  - wait: 5
  - expect:
      events: []
      entities:
        bearer: {health: 60, animation: follow3, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
  - wait: 72
  - expect:
      events: []
      entities:
        bearer: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
  - attack: {entity: bearer, animation: follow1}
  - wait: 7
  - expect:
      events: []
      entities:
        bearer: {health: 60, animation: follow1, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
  - wait: 10
  - expect:
      events:
        - {event: Spawned, tick: 191, self: dart#1, health: 1, animation: idle}
        - {event: HitAttempted, tick: 192, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 60, animation: follow1}
        - {event: HitAttempted, tick: 192, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 193, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 60, animation: follow1}
        - {event: HitAttempted, tick: 193, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 194, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 60, animation: follow1}
        - {event: HitAttempted, tick: 194, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 195, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 60, animation: follow1}
        - {event: HitAttempted, tick: 195, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 196, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 60, animation: follow1}
        - {event: HitAttempted, tick: 196, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 197, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 60, animation: follow1}
        - {event: HitAttempted, tick: 197, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
        - {event: HitAttempted, tick: 198, self: bearer, other: dart#1, force: 12, attackType: normal, role: recipient, health: 60, animation: follow1}
        - {event: HitAttempted, tick: 198, self: dart#1, other: bearer, force: 12, attackType: normal, role: conferrer, health: 1, animation: idle}
      entities:
        dart#1: {health: 1, animation: idle, x: 276, y: 30, z: 200, facing: left}
  - wait: 583
  - expect:
      events:
        - {event: RemovalStarted, tick: 359, self: dart#1, trigger: out_of_bounds, health: 1, animation: idle}
      entities:
        bearer: {health: 60, animation: idle, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
        dart#1: {exists: false}
---
scenario: "weapons 9: pickUp, animate, damage"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config death
    defense.factor normal 0.5
    animal 1
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      shootframe 2 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_index 2
    defense.factor normal 0.5
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 5
      frame none
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      shootframe 2 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
    anim follow3
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
      delay 6
      attack 0 0 90 70 120 0 0 0 0 0
      frame none
      delay 5
      attack 0
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type player, candamage player enemy npc obstacle, weapons armed1 armed2, weapon_loss_config fall land_damage]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 6
        frame none
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        shootframe 2 30
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 6
        attack 0 0 60 70 120 1 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 0 0
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    shootnum 3
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim walk
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 5
      frame none
  - |
    name arm2
    type item
    subtype project
    weapnum 2
    counter 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim walk
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 4
      frame none
  - |
    name ammo
    type item
    reload 2
    score 50
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: left}
  - spawn: {id: foe, model: foe, x: 340, z: 200}
  - spawn: {id: arm1, model: arm1, x: 281, z: 200, facing: left}
  - spawn: {id: arm2, model: arm2, x: 293, z: 200, facing: left}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 50
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 46
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 50, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 100, animation: idle, x: 281, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 100}
        foe: {health: 500, animation: idle, x: 340, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 281, y: 0, z: 100000, facing: left}
        arm2: {health: 0, animation: idle, x: 293, y: 0, z: 200, facing: left}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - damage: {target: bearer, attacker: foe, force: 200, drop: 1}
  - wait: 73
  - expect:
      events:
        - {event: DamageApplied, tick: 96, self: bearer, attacker: foe, force: 200, attackType: normal, drop: 1, health: 0, animation: idle}
        - {event: HealthAtZero, tick: 96, self: bearer, attacker: foe, force: 200, attackType: normal, health: 0, animation: idle}
        - {event: FallStarted, tick: 96, self: bearer, attacker: foe, force: 200, attackType: normal, health: 0, animation: fall}
      entities:
        bearer: {health: 0, animation: fall, x: 237.2, y: 44.6, z: 200, facing: right, weapon: null, maxHealth: 100, dead: true}
        arm1: {health: 0, animation: walk, x: 281, y: 0, z: 200, facing: right}
  - wait: 467
  - expect:
      events: []
      entities:
        bearer: {health: 0, animation: fall, x: 202.25, y: 0, z: 200, facing: right, maxHealth: 100, blinking: true, dead: true}
  - damage: {target: bearer, attacker: foe, force: 25}
  - wait: 16
  - expect:
      events: []
---
scenario: "weapons 10: pickUp, animate, grab"
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - {base: "../conformance/models/shot.txt", name: dart}
  - |
    name armed1
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config grabbing
    health 150
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      shootframe 2 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
    anim follow3
      offset 10 60
      bbox 0 0 20 60
      delay 5
      frame none
      attack 0 0 90 70 120 0 0 0 0 0
      frame none
      attack 0
      frame none
  - |
    name armed2
    type none
    aimove nomove
    aiattack noattack
    weapon_loss_config fall land_damage
    falldie 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 10
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      custknife dart
      throwframe 1 30
      shootframe 2 30
      delay 4
      frame none
      delay 6
      frame none
      frame none
  - base: "../conformance/models/fighter.txt"
    name: bearer
    header: [type enemy, candamage player enemy npc obstacle, weapons armed1 armed2, weaploss 1 2]
    append: |
      anim get
        offset 10 60
        bbox 0 0 20 60
        delay 12
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        custknife dart
        throwframe 1 30
        shootframe 2 30
        delay 4
        frame none
        delay 6
        frame none
        frame none
      anim follow3
        offset 10 60
        bbox 0 0 20 60
        delay 5
        frame none
        delay 8
        attack 0 0 60 70 30 0 0 0 0 0
        frame none
        delay 5
        attack 0
        frame none
      anim follow4
        offset 10 60
        bbox 0 0 20 60
        weaponframe 1 0 1
        delay 5
        frame none
        frame none
        frame none
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 20
        frame none
  - {base: "../conformance/models/fighter.txt", name: foe, header: [type npc, health 500]}
  - |
    name arm1
    type item
    subtype weapon
    weapnum 1
    typeshot 1
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
    anim respawn
      offset 10 60
      bbox 0 0 20 60
      delay 6
      frame none
  - |
    name arm2
    type item
    subtype weapon
    weapnum 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
  - |
    name ammo
    type item
    reload 2
    score 50
    anim idle
      offset 10 60
      bbox 0 0 20 60
      loop 1
      delay 20
      frame none
      frame none
steps:
  - spawn: {id: bearer, model: bearer, x: 300, z: 200, facing: left}
  - spawn: {id: foe, model: foe, x: 700, z: 200}
  - spawn: {id: arm1, model: arm1, x: 286, z: 200, facing: left}
  - spawn: {id: arm2, model: arm2, x: 318, z: 200, facing: right}
  - spawn: {id: ammo, model: ammo, x: 250, z: 200}
  - wait: 50
  - pickUp: {entity: bearer, item: arm1}
  - animate: {entity: bearer, animation: get}
  - wait: 50
  - expect:
      events:
        - {event: Spawned, tick: 0, self: bearer, health: 100, animation: idle}
        - {event: Spawned, tick: 0, self: foe, health: 500, animation: idle}
        - {event: Spawned, tick: 0, self: arm1, health: 0, animation: respawn}
        - {event: Spawned, tick: 0, self: arm2, health: 0, animation: idle}
        - {event: Spawned, tick: 0, self: ammo, health: 0, animation: idle}
        - {event: HitLanded, tick: 50, self: arm1, target: bearer, force: 0, attackType: item, blocked: false, health: 0, animation: idle}
      entities:
        bearer: {health: 100, animation: idle, x: 300, y: 0, z: 200, facing: left, weapon: armed1, maxHealth: 150}
        foe: {health: 500, animation: idle, x: 700, y: 0, z: 200, facing: right}
        arm1: {health: 0, animation: idle, x: 286, y: 0, z: 100000, facing: left}
        arm2: {health: 0, animation: idle, x: 318, y: 0, z: 200, facing: right}
        ammo: {health: 0, animation: idle, x: 250, y: 0, z: 200, facing: right}
  - grab: {entity: bearer, target: foe}
  - wait: 5
  - expect:
      events:
        - {event: PainSelected, tick: 100, self: foe, attackType: grabbed, reset: false, health: 500, animation: grabbed}
      entities:
        bearer: {health: 100, animation: grab, x: 482, y: 0, z: 200, facing: right, weapon: armed2, maxHealth: 100}
        foe: {health: 500, animation: grabbed, x: 518, y: 0, z: 200, facing: left}
        arm1: {health: 0, animation: respawn, x: 482, y: 0, z: 200, facing: right, blinking: true}
  - wait: 452
  - expect:
      events:
        - {event: RemovalStarted, tick: 502, self: arm1, trigger: suicide, health: 0, animation: idle}
      entities:
        arm1: {exists: false}
  - wait: 462
  - expect:
      events: []
  - pickUp: {entity: bearer, item: arm1}
  - wait: 425
  - expect:
      events: []
  - wait: 464
  - expect:
      events: []
