scenario: The count has to go below zero
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [knockdowncount 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 2}
  - expect:
      fired: [A hit wears down the knock-down count]
      notFired: [A spent knock-down count knocks down]
      entities:
        thug: {down: false}
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - expect:
      fired: [A spent knock-down count knocks down]
      entities:
        thug: {down: true}
---
scenario: The count refills after more than 200 ticks
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, header: [knockdowncount 2]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: other, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: thug, force: 1, drop: 2}
  - hit: {attacker: hero, target: other, force: 1, drop: 2}
  - wait: 200
  - hit: {attacker: hero, target: other, force: 1, drop: 1}
  - wait: 1
  - hit: {attacker: hero, target: thug, force: 1, drop: 1}
  - expect:
      entities:
        other: {down: true}
        thug: {down: false}
---
scenario: A mount goes down at any hit that hurts
models:
  - ../models/arena/hero.txt
  - {base: ../models/arena/thug.txt, name: horse, header: [animal 1]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: horse, model: horse, x: 130, z: 200, facing: left}
  - hit: {attacker: hero, target: horse, force: 1, noPain: true}
  - expect:
      entities:
        horse: {down: false}
  - hit: {attacker: hero, target: horse, force: 1}
  - expect:
      fired: [A mount goes down at any hit]
      entities:
        horse: {down: true}
