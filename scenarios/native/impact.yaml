scenario: A hit shows the attack's flash where the boxes meet, for one animation
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        hitflash spark
        attack 20 0 40 60 10
        frame none
  - |
    name spark
    type none
    anim idle
      delay 10
      frame none
  - |
    name flash
    type none
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - wait: 2
  - attack: {entity: hero, animation: attack2}
  - wait: 1
  - expect:
      includes:
        - {event: HitLanded, self: hero}
        - {event: Spawned, self: spark#1}
      fired: [A hit shows its flash]
      entities:
        spark#1: {x: 130, y: 30, z: 200}
  - wait: 30
  - expect:
      entities:
        spark#1: {exists: false}
---
scenario: With noatflash the target shows its own flash
models:
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        hitflash spark
        attack 20 0 40 60 10
        frame none
  - {base: ../models/arena/thug.txt, header: [noatflash 1]}
  - |
    name spark
    type none
    anim idle
      delay 10
      frame none
  - |
    name flash
    type none
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - wait: 2
  - expect:
      includes: [{event: Spawned, self: flash#1}]
      excludes: [{event: Spawned, self: spark#1}]
---
scenario: An attack with noflash shows none
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        attack 20 0 40 60 10 0 0 1
        frame none
  - |
    name flash
    type none
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - wait: 2
  - expect:
      notFired: [A hit shows its flash]
      entities:
        thug: {health: 90}
---
scenario: A pause holds both sides, and the attacker once for two targets
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - wait: 2
  - attack: {entity: hero, animation: special}
  - hit: {attacker: hero, target: thug, force: 10, pause: 30}
  - hit: {attacker: hero, target: other, force: 10, pause: 30}
  - wait: 100
  - expect:
      includes:
        - {event: AnimationFinished, self: hero, tick: 52}
        - {event: AnimationFinished, self: thug, tick: 52}
      fired: [A hit pauses the attacker, A hit pauses its target]
---
scenario: In the air the attacker's pauses add up
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - wait: 2
  - attack: {entity: hero, animation: special}
  - toss: {entity: hero, y: 3}
  - hit: {attacker: hero, target: thug, force: 10, pause: 30}
  - hit: {attacker: hero, target: other, force: 10, pause: 30}
  - wait: 100
  - expect:
      includes: [{event: AnimationFinished, self: hero, animation: special, tick: 82}]
---
scenario: With equalairpause an airborne attacker pauses once
stage: {equalAirPause: true}
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - wait: 2
  - attack: {entity: hero, animation: special}
  - toss: {entity: hero, y: 3}
  - hit: {attacker: hero, target: thug, force: 10, pause: 30}
  - hit: {attacker: hero, target: other, force: 10, pause: 30}
  - wait: 100
  - expect:
      includes: [{event: AnimationFinished, self: hero, animation: special, tick: 52}]
---
scenario: Followcond 1 follows up even on a block
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - attack: {entity: hero, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [A follow-up comes after any hit]
      entities:
        hero: {animation: follow1}
---
scenario: Followcond 2 needs a hostile target
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        followcond 2
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
  - {base: ../models/arena/thug.txt, name: friend, header: [type npc, hostile enemy]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: friend, model: friend, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - hit: {attacker: hero, target: friend, force: 10}
  - expect:
      entities:
        hero: {animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [A follow-up comes after hitting a foe]
      entities:
        hero: {animation: follow1}
---
scenario: Followcond 3 needs a hit that is neither blocked nor lethal
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        followcond 3
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - block: {entity: other}
  - hit: {attacker: hero, target: other, force: 10}
  - hit: {attacker: hero, target: other, force: 100, blockPenetration: 1}
  - expect:
      entities:
        hero: {animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [A follow-up comes after hurting a foe that survives]
      entities:
        hero: {animation: follow1}
---
scenario: Followcond 4 needs a target that could be grabbed
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        followcond 4
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
  - {base: ../models/arena/thug.txt, name: giant, header: [antigrab 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: giant, model: giant, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - hit: {attacker: hero, target: giant, force: 10}
  - expect:
      entities:
        hero: {animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [A follow-up comes after hurting a foe that can be grabbed]
      entities:
        hero: {animation: follow1}
---
scenario: Followcond 5 needs a block
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        followcond 5
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      entities:
        hero: {animation: attack2}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [A follow-up comes after a foe blocks]
      entities:
        hero: {animation: follow1}
---
scenario: 'With nocost a move is paid once, as it ends, if it has connected: in magic, or else in health'
models:
  - ../models/arena/thug.txt
  - ../models/settings/nocost
  - base: ../models/arena/hero.txt
    append: |
      anim special
        offset 10 60
        bbox 0 0 20 60
        delay 10
        energycost 30
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: special}
  - wait: 5
  - expect:
      entities:
        hero: {mp: 50}
  - hit: {attacker: hero, target: thug, force: 1}
  - hit: {attacker: hero, target: thug, force: 1}
  - expect:
      entities:
        hero: {mp: 50}
  - wait: 40
  - expect:
      entities:
        hero: {mp: 20, health: 100}
  - attack: {entity: hero, animation: special}
  - hit: {attacker: hero, target: thug, force: 1}
  - wait: 40
  - expect:
      entities:
        hero: {mp: 20, health: 70}
  - attack: {entity: hero, animation: special}
  - wait: 40
  - expect:
      entities:
        hero: {mp: 20, health: 70}
---
scenario: With nocost a shot costs its owner once, as it connects
models:
  - ../models/arena/thug.txt
  - ../models/settings/nocost
  - ../models/arena/hero.txt
  - |
    name spark
    type npc
    anim idle
      energycost 30
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: spark, model: spark, x: 120, z: 200, owner: hero}
  - hit: {attacker: spark, target: thug, force: 1}
  - hit: {attacker: spark, target: thug, force: 1}
  - expect:
      entities:
        hero: {mp: 20, health: 100}
---
scenario: Without nocost the price of a move is the game's to charge
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: special}
  - hit: {attacker: hero, target: thug, force: 1}
  - expect:
      notFired: [A move that connects costs its energy]
      entities:
        hero: {mp: 50}
---
scenario: Unblocked hits make a combo, which two quiet seconds end
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1}
  - hit: {attacker: hero, target: thug, force: 1}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 1}
  - expect:
      fired: [An unblocked hit extends the combo]
      entities:
        hero: {combo: 2}
  - wait: 401
  - expect:
      entities:
        hero: {combo: 0}
