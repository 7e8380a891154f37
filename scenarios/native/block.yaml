scenario: A raised guard stops the blocker and costs guard points
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [guardpoints 10]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - set: {entity: thug, velocityX: 1}
  - hit: {attacker: hero, target: thug, force: 30, guardCost: 4}
  - expect:
      includes:
        - {event: HitLanded, self: hero, blocked: true}
        - {event: HitBlocked, self: thug}
      excludes: [DamageApplied]
      fired: [A raised guard blocks the hit, A block stops the blocker, A block costs guard points]
      entities:
        thug: {health: 100, guardPoints: 6, velocityX: 0}
---
scenario: Nobody starts to block at the moment of impact
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 30}
  - expect:
      excludes: [HitBlocked]
      entities:
        thug: {health: 70}
---
scenario: With blocking disabled a raised guard is no use
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [block_config disabled]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 30}
  - expect:
      fired: [A model with blocking disabled never blocks]
      entities:
        thug: {health: 70}
---
scenario: Long blockodds fail, except with nopassiveblock
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [blockodds 2147483647]}
  - {base: ../models/arena/thug.txt, name: sure, header: [blockodds 2147483647, nopassiveblock 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: sure, model: sure, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - block: {entity: sure}
  - hit: {attacker: hero, target: thug, force: 30}
  - hit: {attacker: hero, target: sure, force: 30}
  - expect:
      fired: [An unlucky block fails]
      entities:
        thug: {health: 70}
        sure: {health: 100}
---
scenario: Only blockback covers the back
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - {base: ../models/arena/thug.txt, name: wary, header: [blockback 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200}
  - spawn: {id: wary, model: wary, x: 130, z: 200}
  - block: {entity: thug}
  - block: {entity: wary}
  - hit: {attacker: hero, target: thug, force: 30}
  - hit: {attacker: hero, target: wary, force: 30}
  - expect:
      fired: [A block does not cover the back]
      entities:
        thug: {health: 70}
        wary: {health: 100}
---
scenario: Penetration must stay below block power
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [defense.block.power normal 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 30, blockPenetration: 1}
  - expect:
      notFired: [Penetration beats block power]
      entities:
        thug: {health: 100}
  - hit: {attacker: hero, target: thug, force: 30, blockPenetration: 2}
  - expect:
      fired: [Penetration beats block power]
      entities:
        thug: {health: 70}
---
scenario: The hit after the one that empties the pool breaks the guard, and does nothing else
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    header: [guardpoints 5]
    append: |
      anim guardbreak
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 30, guardCost: 8}
  - expect:
      includes: [HitBlocked]
      entities:
        thug: {guardPoints: -3}
  - hit: {attacker: hero, target: thug, force: 30, drop: 1, freeze: 100}
  - expect:
      excludes: [HitBlocked]
      fired:
        - A broken guard blocks nothing
        - A broken guard takes no damage
        - A guard break refills the guard
        - Pain shows the guard break
      entities:
        thug: {health: 100, guardPoints: 5, animation: guardbreak, down: false, frozen: false}
---
scenario: The guard pool regains its rate each second, and half of it while blocking
models:
  - {base: ../models/arena/thug.txt, header: [guardpoints 20, guardrate 5]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, guardPoints: 1}
  - wait: 2
  - expect:
      entities:
        thug: {guardPoints: 6}
  - wait: 100
  - block: {entity: thug}
  - wait: 100
  - expect:
      entities:
        thug: {guardPoints: 8}
---
scenario: Block pain shows from the blockpain force on
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    header: [blockpain 20]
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
  - hit: {attacker: hero, target: thug, force: 19}
  - expect:
      fired: [A light block keeps the block pose]
      entities:
        thug: {animation: block}
  - hit: {attacker: hero, target: thug, force: 20}
  - expect:
      excludes: [PainSelected]
      fired: [A hard block shows block pain]
      entities:
        thug: {animation: blockpain, blocking: true}
---
scenario: The block flash comes before either side hears of the block
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [bflash spark]}
  - |
    name spark
    type none
    anim idle
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      includes:
        - {event: Spawned, self: spark#1}
        - {event: HitLanded, self: hero}
        - {event: HitBlocked, self: thug}
      fired: [A block shows its flash]
      notFired: [A hit shows its flash]
