scenario: Condition 1 answers a hit on its frames, unless that would kill
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        counterrange 1 1 1 0
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - wait: 2
  - attack: {entity: thug, animation: attack2}
  - wait: 25
  - hit: {attacker: hero, target: thug, force: 99}
  - expect:
      excludes: [DamageApplied, HitLanded]
      fired: [Counter 1 answers any hit that would not kill, A counter starts the follow animation]
      entities:
        thug: {health: 100, animation: follow1}
  - attack: {entity: thug, animation: attack2}
  - wait: 25
  - hit: {attacker: hero, target: thug, force: 100}
  - expect:
      notFired: [Counter 1 answers any hit that would not kill]
      entities:
        thug: {dead: true}
---
scenario: A hit outside the range of frames is not countered
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        counterrange 1 1 4 0
        frame none
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      entities:
        thug: {health: 90, animation: pain}
---
scenario: Condition 3 lets a penetrating or freezing hit through
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        counterrange 0 0 3 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10, blockPenetration: 1}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 10, freeze: 50}
  - expect:
      notFired: [Counter 3 answers a hit that could be blocked]
      entities:
        thug: {health: 80}
---
scenario: Condition 4 answers a lethal hit, and its damage leaves one health
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        followanim 1
        counterrange 0 0 4 1
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: thug, animation: attack2}
  - hit: {attacker: hero, target: thug, force: 500, pause: 50}
  - expect:
      excludes: [DamageApplied]
      fired: [Counter 4 answers every hit, A costly counter still takes the damage]
      notFired: [A hit pauses its target]
      entities:
        thug: {health: 1, animation: follow1}
---
scenario: A counter from the idle animation returns to it
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim idle
        offset 10 60
        bbox 0 0 20 60
        delay 10
        loop 1
        followanim 1
        counterrange 0 0 1 0
        frame none
      anim follow1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      fired: [A counter from rest is an attack of its own]
      entities:
        thug: {animation: follow1, attacking: true}
  - wait: 30
  - expect:
      entities:
        thug: {animation: idle, health: 100}
