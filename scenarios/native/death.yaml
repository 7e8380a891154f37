scenario: A death in the air takes the air flags, and one on the ground the ground flags
models:
  - {base: ../models/arena/thug.txt, header: [death_config death_ground fall_land_air]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: flyer, model: thug, x: 130, z: 200, facing: left, y: 20}
  - damage: {target: thug, force: 100}
  - damage: {target: flyer, force: 100}
  - expect:
      fired: [Dying off the ground is an air death]
      entities:
        thug: {animation: death}
        flyer: {animation: fall}
---
scenario: The last opponent scores for a death by any cause
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [score 300 -1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1}
  - damage: {target: thug, force: 99}
  - expect:
      fired: [A player scores for the kill, The dead neither idle nor can be grabbed]
      entities:
        hero: {score: 300}
---
scenario: The dead drop what they carry
models:
  - ../models/arena/thug.txt
  - |
    name apple
    type item
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, item: apple}
  - damage: {target: thug, force: 99}
  - expect:
      notFired: [The dead drop what they carry]
  - damage: {target: thug, force: 1}
  - expect:
      includes:
        - {event: Spawned, self: apple#1}
        - {event: FallStarted, self: thug}
      entities:
        apple#1: {x: 130}
---
scenario: The last boss takes the enemies with it, and nobody else
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/thug.txt, name: friend, header: [type npc]}
steps:
  - spawn: {id: first, model: thug, x: 130, z: 200, facing: left, boss: true}
  - spawn: {id: last, model: thug, x: 130, z: 200, facing: left, boss: true}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: friend, model: friend, x: 130, z: 200, facing: left}
  - damage: {target: first, force: 100}
  - expect:
      world: {levelCompleted: false}
      entities:
        thug: {dead: false}
  - damage: {target: last, force: 100}
  - expect:
      includes:
        - {event: HealthAtZero, self: thug, attackType: boss_death}
        - {event: FallStarted, self: thug}
        - {event: FallStarted, self: last}
      fired: [The last boss takes the level with it, Enemies die with their last boss]
      world: {levelCompleted: true}
      entities:
        friend: {health: 100}
---
scenario: A defense against all does not save a minion from its boss's death
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/thug.txt, name: tough, header: [defense all 0.9]}
  - {base: ../models/arena/thug.txt, name: immune, header: [defense all 0]}
steps:
  - spawn: {id: tough, model: tough, x: 130, z: 200, facing: left}
  - spawn: {id: immune, model: immune, x: 130, z: 200, facing: left}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, boss: true}
  - damage: {target: thug, force: 100}
  - expect:
      entities:
        tough: {dead: true}
        immune: {dead: true}
