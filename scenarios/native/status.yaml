scenario: Stealing gives no more than the victim had
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, health: 50}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, health: 15}
  - hit: {attacker: hero, target: thug, force: 5}
  - expect:
      entities:
        hero: {health: 50}
  - hit: {attacker: hero, target: thug, force: 30, steal: true}
  - expect:
      fired: [A stealing attack heals its owner]
      entities:
        hero: {health: 60}
---
scenario: A freeze holds its victim without a reaction, until its time is up
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 5, freeze: 50, drop: 1}
  - wait: 50
  - expect:
      excludes: [PainSelected, FallStarted]
      fired: [A freeze attack freezes]
      entities:
        thug: {frozen: true, animation: idle}
  - wait: 1
  - expect:
      entities:
        thug: {frozen: false}
---
scenario: Any hit shatters a freeze
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 5, freeze: 50}
  - hit: {attacker: hero, target: thug, force: 5, freeze: 50}
  - expect:
      includes: [{event: FallStarted, self: thug}]
      fired: [A hit shatters a freeze]
      entities:
        thug: {frozen: false}
---
scenario: A seal lasts for its time
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: thug, target: hero, force: 5, seal: {ticks: 50, cost: 3}}
  - wait: 49
  - expect:
      fired: [A sealing attack seals costly moves]
      entities:
        hero: {seal: 3}
  - wait: 1
  - expect:
      entities:
        hero: {seal: 0}
---
scenario: Forcemap recolours for its time
models:
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        forcemap 2 0.5
        attack 20 0 40 60 10
        frame none
  - {base: ../models/arena/thug.txt, header: [alternatepal blue.png, alternatepal red.png]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, colorSet: 1}
  - attack: {entity: hero, animation: attack2}
  - wait: 100
  - expect:
      fired: [An attack can recolour its victim for a while]
      entities:
        thug: {colorSet: 2}
  - wait: 2
  - expect:
      entities:
        thug: {colorSet: 1}
---
scenario: A named map is the victim's own, if it has one
models:
  - ../models/arena/thug.txt
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        attack.map.index burn
        attack.map.time 50
        attack 20 0 40 60 10
        frame none
  - {base: ../models/arena/thug.txt, name: torch, header: [alternatepal red.png, palette.burn.index 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: torch, model: torch, x: 130, z: 200, facing: left}
  - attack: {entity: hero, animation: attack2}
  - wait: 5
  - expect:
      entities:
        torch: {colorSet: 1}
        thug: {colorSet: 0, health: 90}
---
scenario: With nodrop 1 only a hit in the air knocks down
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [nodrop 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 5, drop: 1}
  - expect:
      fired: ["With fall_disable, nothing knocks down"]
      entities:
        thug: {animation: pain}
  - toss: {entity: thug, y: 2}
  - hit: {attacker: hero, target: thug, force: 5}
  - expect:
      fired: [A hit in the air knocks down]
      entities:
        thug: {animation: fall}
---
scenario: With nodrop 2 not even a hit in the air knocks down
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [nodrop 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - toss: {entity: thug, y: 2}
  - hit: {attacker: hero, target: thug, force: 5, drop: 1}
  - expect:
      entities:
        thug: {animation: pain}
---
scenario: A no-pain attack leaves even the airborne alone
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - toss: {entity: thug, y: 2}
  - hit: {attacker: hero, target: thug, force: 5, drop: 1, noPain: true}
  - expect:
      excludes: [FallStarted, PainSelected]
      fired: [A no-pain attack knocks nobody down]
      entities:
        thug: {health: 95, down: false}
---
scenario: Staydown keeps a victim on the ground for longer
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 5, drop: 1, stayDown: {ticks: 100}}
  - hit: {attacker: hero, target: other, force: 5, drop: 1}
  - wait: 2s
  - expect:
      fired: [A knock-down takes the attack's stay-down times]
      entities:
        thug: {down: true}
        other: {down: false}
  - wait: 100
  - expect:
      entities:
        thug: {down: false}
