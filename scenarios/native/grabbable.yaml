scenario: Obstacles, subtype notgrab, mounts and the fallen cannot be grabbed
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - |
    name crate
    type obstacle
    health 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
  - {base: ../models/arena/thug.txt, name: eel, header: [subtype notgrab]}
  - {base: ../models/arena/thug.txt, name: horse, header: [animal 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: crate, model: crate, x: 130, z: 200, facing: left}
  - spawn: {id: eel, model: eel, x: 130, z: 200, facing: left}
  - spawn: {id: horse, model: horse, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - wait: 200
  - grab: {entity: hero, target: crate}
  - grab: {entity: hero, target: eel}
  - grab: {entity: hero, target: horse}
  - grab: {entity: hero, target: thug}
  - expect:
      fired: [Some entities cannot be grabbed]
      notFired: [A grab stops both]
  - wait: 200
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        hero: {held: thug}
---
scenario: The intangible, and those without a body box, cannot be grabbed
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - |
    name ghost
    type enemy
    health 10
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: ghost, model: ghost, x: 130, z: 200, facing: left}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, invincible: intangible}
  - grab: {entity: hero, target: ghost}
  - grab: {entity: hero, target: thug}
  - expect:
      fired: [A grab needs a body to hold]
      notFired: [A grab stops both]
---
scenario: One who is held cannot be grabbed again, and a new grab ends the old
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: rival, model: hero, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - grab: {entity: rival, target: thug}
  - expect:
      fired: [Nobody is in two grabs]
      entities:
        thug: {holder: hero}
  - grab: {entity: hero, target: other}
  - expect:
      entities:
        thug: {holder: null}
        other: {holder: hero}
---
scenario: A stepping grabber misses
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim walk
        offset 10 60
        bbox 0 0 20 60
        delay 10
        move 2
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - animate: {entity: hero, animation: walk}
  - grab: {entity: hero, target: thug}
  - expect:
      fired: [A grabber must not be stepping]
      entities:
        hero: {held: null}
---
scenario: The target must be on the ground, and the grabber within 2 of it
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, y: 1}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - set: {entity: hero, y: 3}
  - grab: {entity: hero, target: other}
  - expect:
      fired: [A grab needs both on the same ground]
      notFired: [A grab stops both]
  - set: {entity: hero, y: 2}
  - grab: {entity: hero, target: other}
  - expect:
      entities:
        hero: {held: other}
---
scenario: Players grab each other only with versusdamage
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/no-versusdamage
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: rival, model: hero, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: rival}
  - expect:
      fired: [Players do not grab each other without versusdamage]
      entities:
        hero: {held: null}
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        hero: {held: thug}
---
scenario: With paingrab a target must be hurt first
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [paingrab 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - expect:
      fired: [Resistance is greater while not in pain]
      entities:
        hero: {held: null}
  - hit: {attacker: hero, target: thug, force: 1}
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        hero: {held: thug}
---
scenario: Cantgrab holds even in pain, but gives way to grabforce
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [cantgrab 1]}
  - {base: ../models/arena/hero.txt, name: strong, header: [grabforce 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: strong, model: strong, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1}
  - grab: {entity: hero, target: thug}
  - grab: {entity: strong, target: thug}
  - expect:
      fired: [Resistance beats a weak grab]
      entities:
        thug: {holder: strong}
---
scenario: The frozen and the dead grab nobody
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - freeze: {entity: hero, ticks: 50}
  - grab: {entity: hero, target: thug}
  - damage: {target: hero, force: 100}
  - grab: {entity: hero, target: thug}
  - expect:
      fired: ["The dead, the downed and the frozen grab nobody"]
      entities:
        thug: {holder: null}
  - wait: 3s
  - expect:
      includes: [{event: LifeLost, self: hero}]
