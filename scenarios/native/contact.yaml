scenario: The dead are passed over in silence
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - damage: {target: thug, force: 100}
  - expect:
      entities:
        thug: {dead: true}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 1}
  - expect:
      events: []
      fired: [The dead cannot be hit]
---
scenario: A prop cannot be hit, even by one that lists its type
models:
  - {base: ../models/arena/hero.txt, header: [candamage none]}
  - |
    name lamp
    type none
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: lamp, model: lamp, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: lamp, force: 5, attackId: 1}
  - expect:
      excludes: [HitAttempted]
      fired: [An entity without a handler cannot be hit]
      entities:
        lamp: {health: 10}
---
scenario: Intangibility stops attacks, but other invincibility does not
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, invincible: intangible}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left, invincible: hp_nullify}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 1}
  - contact: {attacker: hero, target: other, force: 10, attackId: 1}
  - expect:
      includes: [{event: HitAttempted, self: other}]
      excludes: [{event: HitAttempted, self: thug}]
      fired: [Attacks pass through the intangible]
---
scenario: With attackone a swing keeps to the first that it hits
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        attackone 1
        attack 20 0 40 60 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, z: 200, facing: left, x: 135}
  - attack: {entity: hero, animation: attack2}
  - wait: 50
  - expect:
      fired: [A single-target attack keeps to its target]
      entities:
        thug: {health: 90}
        other: {health: 100}
  - attack: {entity: hero, animation: attack1}
  - wait: 5
  - expect:
      entities:
        thug: {health: 80}
        other: {health: 90}
---
scenario: Only otg reaches one who lies, and launches it again
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10, drop: 1}
  - wait: 200
  - contact: {attacker: hero, target: thug, force: 10, attackId: 1}
  - expect:
      fired: [An ordinary attack misses those who lie]
      entities:
        thug: {health: 90, down: true}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 2, ground: only}
  - expect:
      includes: [{event: FallStarted, self: thug}]
      entities:
        thug: {health: 80, velocityY: 3}
---
scenario: With otg 2 an attack misses one who stands
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 1, ground: only}
  - expect:
      fired: [A ground attack misses those who stand]
      entities:
        thug: {health: 100}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 2, ground: also}
  - expect:
      entities:
        thug: {health: 90}
---
scenario: A juggle spends points, and rising brings them back
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [jugglepoints 3]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: thug, force: 1, attackId: 1, drop: 1, juggleCost: 2, repeatTime: 1}
  - wait: 5
  - expect:
      notFired: [A hit in the air spends juggle points]
  - contact: {attacker: hero, target: thug, force: 1, attackId: 2, juggleCost: 2, repeatTime: 1}
  - wait: 5
  - contact: {attacker: hero, target: thug, force: 1, attackId: 3, juggleCost: 2}
  - expect:
      fired: [A hit in the air spends juggle points, A juggle needs juggle points]
      entities:
        thug: {health: 98}
  - wait: 3s
  - toss: {entity: thug, y: 2}
  - contact: {attacker: hero, target: thug, force: 1, attackId: 4, juggleCost: 3}
  - expect:
      entities:
        thug: {health: 97}
---
scenario: Two hits are at least 41 ticks apart, and one swing never lands twice
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 1}
  - wait: 40
  - contact: {attacker: hero, target: thug, force: 10, attackId: 2}
  - expect:
      entities:
        thug: {health: 90}
  - wait: 1
  - contact: {attacker: hero, target: thug, force: 10, attackId: 1}
  - expect:
      entities:
        thug: {health: 90}
  - contact: {attacker: hero, target: thug, force: 10, attackId: 2}
  - expect:
      entities:
        thug: {health: 80}
---
scenario: Attack boxes do nothing in a completed level
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - completeLevel
  - attack: {entity: hero, animation: attack1}
  - wait: 10
  - expect:
      excludes: [HitAttempted]
      entities:
        thug: {health: 100}
