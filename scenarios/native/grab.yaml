scenario: A grab stops both, turns them to each other and holds on
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, facing: left, velocityX: 1}
  - spawn: {id: thug, model: thug, x: 130, z: 200, velocityX: 1}
  - grab: {entity: hero, target: thug}
  - expect:
      includes: [{event: PainSelected, self: thug, attackType: grabbed, reset: false}]
      fired:
        - A grab stops both
        - A holder turns to the held
        - The held turn to their holder
        - A holder with a grab animation holds on
      entities:
        hero: {animation: grab, held: thug, facing: right, velocityX: 0, opponent: thug}
        thug: {animation: grabbed, holder: hero, facing: left, velocityX: 0, inPain: false}
  - wait: 1s
  - expect:
      events: []
      entities:
        hero: {held: thug}
  - release: {entity: hero}
  - wait: 2
  - expect:
      events: []
      fired: [The end of a hold frees both]
      entities:
        hero: {animation: idle, held: null}
        thug: {animation: idle, holder: null}
---
scenario: With grabflip 0 neither turns
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [grabflip 0]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, facing: left}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        hero: {facing: left, held: thug}
        thug: {facing: left}
---
scenario: A grab attack hurts, and ends back in the hold
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - wait: 2
  - grab: {entity: hero, target: thug}
  - attack: {entity: hero, animation: grabattack}
  - wait: 30
  - expect:
      includes:
        - {event: PainSelected, self: thug, attackType: normal, reset: true}
        - {event: PainSelected, self: thug, attackType: grabbed, reset: false}
      fired: [Any other move ends back in the hold]
      entities:
        hero: {animation: grab, held: thug}
        thug: {health: 95, animation: grabbed}
---
scenario: A finisher lets go at its end
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim grabattack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - attack: {entity: hero, animation: grabattack2}
  - wait: 10
  - expect:
      entities:
        hero: {held: thug}
  - wait: 20
  - expect:
      excludes: [PainSelected]
      fired: ["A finisher, or a lone grabbing attack, lets go at its end"]
      entities:
        hero: {animation: idle, held: null}
        thug: {animation: idle}
---
scenario: A grab turn swings the held round
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    header: [grabturn 1, grabdistance 30]
    append: |
      anim grabturn
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - animate: {entity: hero, animation: grabturn}
  - wait: 30
  - expect:
      fired: [A grab turn turns both]
      entities:
        hero: {facing: left, held: thug, x: 100}
        thug: {facing: right, x: 70}
---
scenario: A special move by the held breaks the grab
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: thug, target: hero}
  - attack: {entity: hero, animation: special}
  - expect:
      fired: [A special move by either side breaks a grab]
      entities:
        hero: {holder: null}
  - wait: 4
  - expect:
      entities:
        thug: {animation: idle}
---
scenario: Going idle lets go
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - idle: {entity: hero}
  - wait: 2
  - expect:
      entities:
        hero: {held: null}
        thug: {animation: idle}
---
scenario: With grabfinish the holder plays its animation out
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    header: [grabfinish 1]
    append: |
      anim grab
        offset 10 60
        bbox 0 0 20 60
        delay 50
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - release: {entity: hero}
  - wait: 50
  - expect:
      fired: ["With grabfinish, a holder plays its animation out"]
      entities:
        hero: {animation: grab}
        thug: {animation: idle}
  - wait: 60
  - expect:
      entities:
        hero: {animation: idle}
---
scenario: A lone grabin attack pulls its victim in, and lets go at its end
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        grabin 1 15
        attack 20 0 40 60 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - wait: 5
  - expect:
      includes: [{event: PainSelected, self: thug, attackType: normal, reset: false}]
      fired: [A grabbing attack takes hold, A grabbing hit always hurts]
      entities:
        thug: {holder: hero, x: 115}
        hero: {x: 100}
  - wait: 30
  - expect:
      entities:
        thug: {holder: null, animation: idle}
---
scenario: Within a combo a grabin attack becomes a hold
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        grabin 2 10
        attack 20 0 40 60 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1}
  - wait: 50
  - attack: {entity: hero, animation: attack2}
  - wait: 30
  - expect:
      entities:
        hero: {animation: grab, held: thug, x: 110}
        thug: {x: 120}
---
scenario: A grabin attack that opens an atchain becomes a hold
cases:
  - {type: type player, chain: atchain 1, held: thug}
  - {type: type npc, chain: atchain 1 1, held: thug}
  - {type: type npc, chain: atchain 1, held: null}
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    header: [$type, $chain]
    append: |
      anim attack1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        grabin 2 10
        attack 20 0 40 60 10
        frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - tryMove: {entity: hero}
  - wait: 30
  - expect:
      fired: [A grabbing attack takes hold]
      entities:
        hero: {held: $held}
---
scenario: A pit under either side breaks a grab
stage: {pits: [{x: 120, z: 160, width: 40, depth: 80}]}
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - wait: 4
  - expect:
      entities:
        hero: {held: null, animation: idle}
---
scenario: The holder's removal frees the held
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - kill: {target: hero}
  - wait: 2
  - expect:
      entities:
        thug: {holder: null, animation: idle}
---
scenario: A grab that would put a player off the screen fails
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 20, z: 200}
  - spawn: {id: thug, model: thug, x: 24, z: 200, facing: left}
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        hero: {held: null, x: 20}
  - set: {entity: thug, x: 26}
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        hero: {held: thug, x: 5}
