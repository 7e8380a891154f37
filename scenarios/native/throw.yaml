scenario: A throw uses the victim's speeds, and the thrower's damage on landing
models:
  - {base: ../models/arena/hero.txt, header: [throwdamage 30]}
  - {base: ../models/arena/thug.txt, header: [throw 2 3]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - throw: {entity: hero}
  - expect:
      includes: [{event: FallStarted, self: thug, attacker: hero, force: 0, drop: 0}]
      excludes: [DamageApplied]
      fired:
        - Any other thrower lets fly at once
        - A throw sends its victim over the thrower's back
        - A thrower plays its throw animation
        - The thrown fall
      entities:
        thug: {holder: null, facing: right, velocityX: -2, velocityY: 3, health: 100}
        hero: {animation: throw}
  - wait: 1s
  - expect:
      includes: [{event: DamageApplied, self: thug, attacker: hero, attackType: land}]
      entities:
        thug: {health: 70}
        hero: {animation: idle}
---
scenario: Without a grab animation the throw comes at once
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, without: [grab, throw]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - expect:
      includes: [{event: FallStarted, self: thug}]
      excludes: [PainSelected]
      fired: [Any other holder throws, A thrower without one idles]
      entities:
        thug: {velocityX: -2.5, velocityY: 4}
        hero: {animation: idle}
---
scenario: With throwframewait it comes on that frame
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [throwframewait 2], without: [grab]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - wait: 20
  - expect:
      includes: [{event: PainSelected, self: thug, attackType: grabbed}]
      excludes: [FallStarted]
      fired: [A thrower with a release frame winds up, A victim that waits for its throw is shown as grabbed]
  - wait: 3
  - expect:
      includes: [{event: FallStarted, self: thug}]
      fired: [A wind-up ends in the throw]
---
scenario: A wind-up from a hold is silent, and ends if the victim goes
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [throwframewait 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        thug: {holder: hero}
  - throw: {entity: hero}
  - release: {entity: hero}
  - wait: 4
  - expect:
      events: []
      fired: [A wind-up with nobody to throw ends in idling]
      entities:
        hero: {animation: idle}
---
scenario: A thrown enemy bowls others over
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim fall
        offset 10 60
        bbox 0 0 20 60
        delay 10
        attack 0 0 20 60 7 1
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, z: 200, facing: left, x: 110}
  - grab: {entity: hero, target: thug}
  - throw: {entity: hero}
  - wait: 20
  - expect:
      includes: [{event: FallStarted, self: other, attacker: thug}]
      entities:
        hero: {health: 100}
---
scenario: With autoland the thrown land on their feet, if they have the animation
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/autoland-always
  - base: ../models/arena/thug.txt
    name: cat
    append: |
      anim land
        offset 10 60
        bbox 0 0 20 60
        delay 100
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: cat, model: cat, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: cat}
  - throw: {entity: hero}
  - grab: {entity: hero, target: thug}
  - throw: {entity: hero}
  - wait: 170
  - expect:
      fired: ["With autoland, the thrown land on their feet", A safe landing plays the land animation]
      entities:
        cat: {health: 100, animation: land, down: false, facing: left}
        thug: {health: 79}
---
scenario: A safe landing can be asked for in a throw, and not in a knock-down
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: other, force: 1, drop: 1}
  - grab: {entity: hero, target: thug}
  - throw: {entity: hero}
  - landSafely: {entity: thug}
  - landSafely: {entity: other}
  - wait: 170
  - expect:
      fired: [The thrown can choose to land on their feet, A safe landing without an animation ends in idling]
      entities:
        thug: {health: 100, animation: idle}
        other: {down: true}
---
scenario: With autoland 2 nobody lands safely
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/autoland-never
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - throw: {entity: hero}
  - landSafely: {entity: thug}
  - wait: 170
  - expect:
      notFired: [The thrown can choose to land on their feet]
      entities:
        thug: {health: 79}
---
scenario: A frozen holder throws only after it has thawed
models:
  - base: ../models/arena/hero.txt
    append: |
      anim grab
        delay 10
        frame none
  - ../models/arena/thug.txt
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - freeze: {entity: hero, ticks: 5}
  - throw: {entity: hero}
  - expect:
      excludes: [{event: FallStarted}]
      entities:
        hero: {held: thug}
  - wait: 10
  - throw: {entity: hero}
  - expect:
      includes: [{event: FallStarted, self: thug, attacker: hero}]
      notFired: [A frozen holder cannot throw]
