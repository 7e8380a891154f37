scenario: Pain goes down its chain until there is an animation
models:
  - ../models/arena/hero.txt
  - {base: ../conformance/models/fighter.txt, name: full, header: [backpain 1]}
  - {base: ../conformance/models/fighter.txt, name: noBack2, header: [backpain 1], without: [backpain2]}
  - {base: ../conformance/models/fighter.txt, name: noBack, header: [backpain 1], without: [backpain2, backpain]}
  - {base: ../models/arena/thug.txt, name: plain, header: [backpain 1]}
  - {base: ../models/arena/thug.txt, name: bare, without: [pain]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: full, model: full, x: 130, z: 200}
  - spawn: {id: noBack2, model: noBack2, x: 130, z: 200}
  - spawn: {id: noBack, model: noBack, x: 130, z: 200}
  - spawn: {id: plain, model: plain, x: 130, z: 200}
  - spawn: {id: bare, model: bare, x: 130, z: 200}
  - hit: {attacker: hero, target: full, force: 1, type: normal2}
  - hit: {attacker: hero, target: noBack2, force: 1, type: normal2}
  - hit: {attacker: hero, target: noBack, force: 1, type: normal2}
  - hit: {attacker: hero, target: plain, force: 1, type: normal2}
  - hit: {attacker: hero, target: bare, force: 1, type: normal2}
  - expect:
      fired:
        - Pain shows the type's back animation
        - Pain falls back on backpain
        - Pain shows the type's animation
        - Pain falls back on pain
        - Pain falls back on idle
      entities:
        full: {animation: backpain2, facing: right}
        noBack2: {animation: backpain, facing: right}
        noBack: {animation: pain2, facing: left}
        plain: {animation: pain, facing: left}
        bare: {animation: idle, inPain: true}
---
scenario: With no animation to show there is no PainSelected, and the guard stays up
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    without: [pain, idle]
    append: |
      anim block
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 10, blockPenetration: 1}
  - wait: 30
  - expect:
      excludes: [PainSelected]
      fired: [Pain ends in the block]
      entities:
        thug: {health: 90, blocking: true}
---
scenario: Pain ends in idling, but not in the air
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [nodrop 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left, y: 50}
  - hit: {attacker: hero, target: thug, force: 1}
  - hit: {attacker: hero, target: other, force: 1}
  - wait: 30
  - expect:
      fired: [Pain ends in idling]
      entities:
        thug: {idling: true}
        other: {inPain: true}
---
scenario: Being grabbed ends back pain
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
  - grab: {entity: hero, target: thug}
  - expect:
      fired: [Being grabbed ends back pain, Pain shows being grabbed]
      entities:
        thug: {animation: grabbed, facing: left}
---
scenario: Without a grabbed animation the held show pain, and are not in it
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, without: [grabbed]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        thug: {animation: pain, inPain: false}
