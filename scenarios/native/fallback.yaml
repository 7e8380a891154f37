scenario: A fall goes down its chain until there is an animation
models:
  - ../models/arena/hero.txt
  - base: ../conformance/models/fighter.txt
    name: full
    header: [backpain 1]
    append: |
      anim backfall2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
  - {base: ../conformance/models/fighter.txt, name: noBack2, header: [backpain 1]}
  - {base: ../conformance/models/fighter.txt, name: noBack, header: [backpain 1], without: [backfall]}
  - {base: ../models/arena/thug.txt, name: plain, header: [backpain 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: full, model: full, x: 130, z: 200}
  - spawn: {id: noBack2, model: noBack2, x: 130, z: 200}
  - spawn: {id: noBack, model: noBack, x: 130, z: 200}
  - spawn: {id: plain, model: plain, x: 130, z: 200}
  - hit: {attacker: hero, target: full, force: 1, type: normal2, drop: 1}
  - hit: {attacker: hero, target: noBack2, force: 1, type: normal2, drop: 1}
  - hit: {attacker: hero, target: noBack, force: 1, type: normal2, drop: 1}
  - hit: {attacker: hero, target: plain, force: 1, type: normal2, drop: 1}
  - expect:
      fired:
        - A reaction shows the type's back animation
        - A reaction falls back on the plain back animation
        - A reaction shows the type's animation
        - A reaction falls back on the plain animation
      entities:
        full: {animation: backfall2, facing: right, velocityX: 1.2}
        noBack2: {animation: backfall, facing: right}
        noBack: {animation: fall2, facing: left, velocityX: 1.2}
        plain: {animation: fall, facing: left}
---
scenario: Block pain goes by the attack's type
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim blockpain
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
      anim blockpainb
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 1, type: burn}
  - expect:
      fired: [Block pain prefers the type's front animation]
      entities:
        thug: {animation: blockpainb}
  - hit: {attacker: hero, target: thug, force: 1, type: shock}
  - expect:
      entities:
        thug: {animation: blockpain}
---
scenario: A death that is not from chip does not show chipdeath
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    header: [falldie 1]
    append: |
      anim chipdeath
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 100}
  - expect:
      notFired: [A death while blocking shows chipdeath]
      entities:
        thug: {animation: death}
