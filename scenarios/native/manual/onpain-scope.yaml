# When PainSelected is raised: the cases that OpenBOR's manual lists for onpainscript.
scenario: A standing hit raises it, with the animation in place and the type as asked for
models: [../../models/arena/hero.txt, ../../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10, type: burn}
  - expect:
      includes: [{event: PainSelected, self: thug, animation: pain, attackType: burn, reset: true}]
---
scenario: A hit below the pain threshold does not
models:
  - ../../models/arena/hero.txt
  - {base: ../../models/arena/thug.txt, header: [defense.pain normal 11]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      excludes: [PainSelected]
      entities:
        thug: {health: 90}
---
scenario: A no-pain attack does not
models: [../../models/arena/hero.txt, ../../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10, noPain: true}
  - expect:
      excludes: [PainSelected]
      entities:
        thug: {health: 90}
---
scenario: A hit on one with pain disabled does not
models:
  - ../../models/arena/hero.txt
  - {base: ../../models/arena/thug.txt, header: [pain_config pain_disable]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      excludes: [PainSelected]
      entities:
        thug: {health: 90}
---
scenario: A hit that leaves its victim frozen does not
models: [../../models/arena/hero.txt, ../../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10, freeze: 100}
  - expect:
      excludes: [PainSelected]
      entities:
        thug: {frozen: true}
---
scenario: A knock-down or a death does not
models: [../../models/arena/hero.txt, ../../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 10, drop: 1}
  - hit: {attacker: hero, target: other, force: 100}
  - expect:
      includes:
        - {event: FallStarted, self: thug}
        - {event: FallStarted, self: other}
      excludes: [PainSelected]
---
scenario: Block pain does not
models:
  - ../../models/arena/hero.txt
  - base: ../../models/arena/thug.txt
    append: |
      anim blockpain
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      excludes: [PainSelected]
      entities:
        thug: {animation: blockpain}
---
scenario: A grab raises it, and again after each move of the holder
models: [../../models/arena/hero.txt, ../../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - expect:
      includes: [{event: PainSelected, self: thug, attackType: grabbed, reset: false}]
      excludes: [DamageApplied]
  - animate: {entity: hero, animation: grab}
  - wait: 30
  - expect:
      events: [{event: PainSelected, self: thug, attackType: grabbed, reset: false}]
---
scenario: A hit on a biker raises it
models:
  - ../../models/arena/hero.txt
  - {base: ../../models/arena/thug.txt, name: bike, header: [subtype biker]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: bike, model: bike, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: bike, force: 10, type: burn}
  - expect:
      includes: [{event: PainSelected, self: bike, attackType: normal}]
---
scenario: Playing the pain animation does not
models: [../../models/arena/thug.txt]
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - animate: {entity: thug, animation: pain}
  - expect:
      excludes: [PainSelected]
      entities:
        thug: {animation: pain, inPain: false}
