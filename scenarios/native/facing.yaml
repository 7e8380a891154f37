scenario: A victim turns to its attacker, unless they stand level
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - spawn: {id: level, model: thug, z: 200, x: 100}
  - hit: {attacker: hero, target: thug, force: 1}
  - hit: {attacker: hero, target: level, force: 1}
  - expect:
      fired: [A victim turns to face its attacker]
      entities:
        thug: {facing: left}
        level: {facing: right}
---
scenario: Back pain does not turn, and a later hit from the front ends it
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    header: [backpain 1]
    append: |
      anim backpain
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - hit: {attacker: hero, target: thug, force: 1}
  - expect:
      fired: [A hit from behind is back pain, Back pain only remembers where the hit came from]
      entities:
        thug: {facing: right, animation: backpain}
  - attack: {entity: thug, animation: attack1}
  - set: {entity: hero, x: 200}
  - hit: {attacker: hero, target: thug, force: 1}
  - expect:
      entities:
        thug: {facing: right, animation: pain}
---
scenario: A hit from the front ends back pain that was never shown
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    header: [backpain 1]
    append: |
      anim backpain
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - hit: {attacker: hero, target: thug, force: 1, noPain: true}
  - set: {entity: hero, x: 200}
  - hit: {attacker: hero, target: thug, force: 1}
  - expect:
      fired: [A hit from the front ends back pain]
      entities:
        thug: {animation: pain}
---
scenario: The frozen and those with no_flip do not turn
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - {base: ../models/arena/thug.txt, name: post, header: [nomove 1 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - spawn: {id: post, model: post, x: 130, z: 200}
  - hit: {attacker: hero, target: thug, force: 1, freeze: 50}
  - hit: {attacker: hero, target: post, force: 1}
  - expect:
      fired: [The frozen and the fixed do not turn]
      entities:
        thug: {facing: right}
        post: {facing: right}
---
scenario: A hit below the pain threshold does not turn
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [defense.pain normal 10]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - hit: {attacker: hero, target: thug, force: 9}
  - expect:
      fired: [A hit that brings no pain or fall does not turn]
      entities:
        thug: {facing: right}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      entities:
        thug: {facing: left}
---
scenario: Forcedirection same turns the victim as the attacker faces
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, forceDirection: same}
  - expect:
      fired: [An attack can force the facing]
      entities:
        thug: {facing: right}
---
scenario: The facing command overrules any turn
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [facing 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1}
  - wait: 2
  - expect:
      entities:
        thug: {facing: right}
