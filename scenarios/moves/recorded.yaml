# Recorded from OpenBOR build 7822, with a script function for each command. The expectations are never edited.
scenario: restart, play, switchToAnimation, showFrame, setPainless, endInLanding, setLandingForce, showFrame
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd restart a 1 0 fall2
        @cmd play b 1 0 follow2
        frame none
        @cmd switchToAnimation a 1 0 pain2
        @cmd showFrame b 2 0 idle
        frame none
        @cmd setPainless a 0 0 idle
        @cmd endInLanding b 0 0 idle
        frame none
        @cmd setLandingForce a 7 0 idle
        @cmd showFrame b 0 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 70, z: 210, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 0, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: endInFall, switchToAnimation, swapFrame, unbind, bindTo, setVelocity
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd endInFall a 0 0 idle
        frame none
        @cmd switchToAnimation b 1 0 follow4
        frame none
        @cmd swapFrame a 4 0 idle
        @cmd unbind b 0 0 idle
        frame none
        @cmd bindTo b 25 30 idle
        @cmd setVelocity a -0.5 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 135, z: 200, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 2, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 4, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: setVelocity, restart, endInLanding, setSteady, bindAlongX, swapFrame
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd setVelocity b 0 1 idle
        @cmd restart b 1 0 follow4
        frame none
        @cmd endInLanding a 0 0 idle
        @cmd setSteady a 2 0 idle
        frame none
        @cmd bindAlongX b 25 0 idle
        frame none
        @cmd swapFrame a 4 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 170, z: 200, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 2.25, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 5, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: endInFall, swapFrame, showFrame, hover, bindAlongX, setPainless
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd endInFall a 0 0 idle
        @cmd swapFrame a 4 0 idle
        frame none
        @cmd showFrame a 5 0 idle
        frame none
        @cmd hover a 30 0 idle
        frame none
        @cmd bindAlongX b 25 0 idle
        @cmd setPainless a 1 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 170, z: 210, facing: left}
  - wait: 3
  - animate: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 4, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: bindTo, setLandingForce, play, setAntigravity, toss, switchToIdle
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd bindTo b 25 0 idle
        @cmd setLandingForce b 7 0 idle
        frame none
        @cmd play a 1 0 fall2
        frame none
        @cmd setAntigravity b -0.5 0 idle
        frame none
        @cmd toss a -0.5 1 idle
        @cmd switchToIdle b 0 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 70, z: 210, facing: left}
  - wait: 3
  - animate: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: right}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 0, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: right}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 1, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: right}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 1, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: right}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 2, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: right}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: right}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: right}
---
scenario: endInFall, bindAlongX, switchToAnimation, unbind, setVelocity, setSteady
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd endInFall b 0 0 idle
        @cmd bindAlongX b 25 30 idle
        frame none
        @cmd switchToAnimation b 1 0 follow2
        frame none
        @cmd unbind b 0 0 idle
        frame none
        @cmd setVelocity b 0 1 idle
        @cmd setSteady b 2 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 70, z: 200, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 2, facing: right}
        b: {health: 100, x: 125, y: 0, animation: follow2, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 3, facing: right}
        b: {health: 100, x: 125, y: 0, animation: follow2, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 4, facing: right}
        b: {health: 100, x: 125, y: 2.25, animation: follow2, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: showFrame, setLandingForce, play, endInLanding, toss, setPainless
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd showFrame b 1 0 idle
        @cmd setLandingForce b 7 0 idle
        frame none
        @cmd play a 0 0 fall2
        frame none
        @cmd endInLanding a 0 0 idle
        frame none
        @cmd toss a -0.5 1 idle
        @cmd setPainless b 0 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 70, z: 210, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 0, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: fall2, frame: 2, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 70, y: 0, animation: idle, frame: 1, facing: left}
---
scenario: toss, bindTo, setAntigravity, damage, restart
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd toss b 1 2.5 idle
        frame none
        @cmd bindTo b 25 0 idle
        @cmd setAntigravity a -0.5 0 idle
        frame none
        @cmd damage b 3 1 idle
        frame none
        @cmd restart a 0 0 pain2
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 170, z: 210, facing: left}
  - wait: 3
  - animate: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 172.5, y: 5.35, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 2, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: right}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 3, facing: right}
        b: {health: 97, x: 125, y: 0, animation: fall2, frame: 0, facing: right}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: pain2, frame: 0, facing: right}
        b: {health: 97, x: 125, y: 0, animation: fall2, frame: 1, facing: right}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 97, x: 125, y: 0, animation: fall2, frame: 1, facing: right}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 97, x: 125, y: 0, animation: fall2, frame: 2, facing: right}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 97, x: 125, y: 0, animation: idle, frame: 1, facing: right}
---
scenario: hover, unbind, switchToAttack, play, switchToAnimation
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd hover a 30 0 idle
        frame none
        @cmd unbind b 0 0 idle
        @cmd switchToAttack a 1 0 follow2
        frame none
        @cmd play a 1 0 fall2
        frame none
        @cmd switchToAnimation b 0 0 pain2
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 170, z: 210, facing: left}
  - wait: 3
  - animate: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow2, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow2, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow2, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: hover, switchToIdle, switchToAttack, switchToIdle, switchToIdle
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd hover a 30 0 idle
        frame none
        @cmd switchToIdle a 0 0 idle
        frame none
        @cmd switchToAttack a 0 0 fall2
        frame none
        @cmd switchToIdle a 1 0 idle
        @cmd switchToIdle a 1 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 135, z: 210, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 135, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: play, bindAlongX, setSteady, damage, switchToIdle
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd play b 1 0 follow2
        frame none
        @cmd bindAlongX b 25 30 idle
        frame none
        @cmd setSteady b 2 0 idle
        frame none
        @cmd damage b 3 0 idle
        @cmd switchToIdle b 0 0 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 170, z: 200, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 0, animation: follow2, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 2, facing: right}
        b: {health: 100, x: 125, y: 0, animation: follow2, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 3, facing: right}
        b: {health: 100, x: 125, y: 0, animation: follow2, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 4, facing: right}
        b: {health: 97, x: 125, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 97, x: 125, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 97, x: 125, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 97, x: 125, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: setVelocity, switchToAttack, damage, unbind
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd setVelocity b 0 0 idle
        @cmd switchToAttack b 1 0 fall2
        frame none
        @cmd damage b 3 0 idle
        frame none
        @cmd unbind b 0 0 idle
        frame none
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 170, z: 210, facing: left}
  - wait: 3
  - animate: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 0, animation: fall2, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 2, facing: right}
        b: {health: 97, x: 170, y: 0, animation: pain2, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 3, facing: right}
        b: {health: 97, x: 170, y: 0, animation: pain2, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 4, facing: right}
        b: {health: 97, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 97, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 97, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 97, x: 170, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: hurtTarget, swapFrame, play, play, hurtTarget, setAntigravity, bindAlongX, setVelocity
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd hurtTarget a 0 0 follow2
        @cmd swapFrame a 4 0 idle
        frame none
        @cmd play b 1 0 follow4
        @cmd play b 0 0 pain2
        frame none
        @cmd hurtTarget a 0 0 follow2
        @cmd setAntigravity b 0.5 0 idle
        frame none
        @cmd bindAlongX b 25 0 idle
        @cmd setVelocity b 1 1 idle
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 135, z: 200, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 4, facing: right}
        b: {health: 99, x: 135, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 5, facing: right}
        b: {health: 99, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 99, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 99, x: 135, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 99, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 99, x: 135, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 99, x: 135, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: setSteady, setPainless, hurtTarget, bindAlongX
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd setSteady b 1 0 idle
        @cmd setPainless a 0 0 idle
        frame none
        @cmd hurtTarget a 0 0 follow1
        @cmd bindAlongX b 25 0 idle
        frame none
        frame none
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 170, z: 210, facing: left}
  - wait: 3
  - animate: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 2, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 3, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 4, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 125, y: 0, animation: idle, frame: 0, facing: left}
---
scenario: swapFrame, unbind, hurtTarget
packs: [recorded.drl]
models:
  - {base: ../conformance/models/fighter.txt, name: foe}
  - base: ../conformance/models/fighter.txt
    name: hero
    header: [type npc, hostile enemy]
    append: |
      anim follow1
        range 10 45
        rangez -5 5
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
        @cmd swapFrame b 0 0 idle
        frame none
        frame none
        @cmd unbind b 0 0 idle
        frame none
        @cmd hurtTarget a 0 0 follow1
        frame none
        frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: foe, x: 170, z: 210, facing: left}
  - wait: 3
  - attack: {entity: a, animation: follow1}
  - wait: 25
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 2, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 3, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 20
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: follow1, frame: 4, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
  - wait: 40
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 80
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 0, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 1, facing: left}
  - wait: 300
  - expect:
      entities:
        a: {health: 100, x: 100, y: 0, animation: idle, frame: 1, facing: right}
        b: {health: 100, x: 170, y: 0, animation: idle, frame: 0, facing: left}
