scenario: Without a ratio a block costs nothing
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 40}
  - expect:
      entities:
        thug: {health: 100}
---
scenario: With blockratio a quarter gets through, whatever offense and invincibility say
models:
  - ../models/arena/thug.txt
  - ../models/settings/blockratio
  - {base: ../models/arena/hero.txt, header: [offense normal 3]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, invincible: hp_nullify}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 42}
  - expect:
      excludes: [DamageApplied]
      fired: [Chip comes out of health, Chip that is not lethal is taken quietly]
      entities:
        thug: {health: 90}
---
scenario: The ratio is adjusted, then limited
models:
  - ../models/arena/hero.txt
  - base: ../models/arena/thug.txt
    header: [defense.block.ratio normal 0.5, defense.block.damage.adjust normal 2, defense.block.damage.max normal 15]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 10}
  - expect:
      entities:
        thug: {health: 93}
  - hit: {attacker: hero, target: thug, force: 40}
  - expect:
      entities:
        thug: {health: 78}
---
scenario: A harmless level has no chip damage
stage: {noHurt: true}
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/blockratio
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 40}
  - expect:
      fired: [A harmless level has no chip damage]
      entities:
        thug: {health: 100}
---
scenario: With mpblock magic pays first
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/mpblock
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, mp: 6}
  - block: {entity: hero}
  - hit: {attacker: thug, target: hero, force: 40}
  - expect:
      fired: ["Chip comes out of magic, then health"]
      entities:
        hero: {mp: 0, health: 96}
---
scenario: Block type 2 takes only magic
models:
  - ../models/arena/thug.txt
  - ../models/settings/blockratio
  - {base: ../models/arena/hero.txt, header: [defense.block.type normal 2]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, mp: 6}
  - block: {entity: hero}
  - hit: {attacker: thug, target: hero, force: 40}
  - expect:
      fired: [Chip comes out of magic alone]
      entities:
        hero: {mp: 0, health: 100}
---
scenario: Block type 3 takes both in full
models:
  - ../models/arena/thug.txt
  - ../models/settings/blockratio
  - {base: ../models/arena/hero.txt, header: [defense.block.type normal 3]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - block: {entity: hero}
  - hit: {attacker: thug, target: hero, force: 40}
  - expect:
      fired: [Chip comes out of both magic and health]
      entities:
        hero: {mp: 40, health: 90}
---
scenario: Lethal chip brings the whole attack, with no second HitLanded
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/blockratio
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, health: 10}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 40}
  - expect:
      includes:
        - {event: HitBlocked, self: thug}
        - {event: DamageApplied, self: thug, force: 40, health: -30}
        - HealthAtZero
      excludes: [{event: HitLanded, self: hero, blocked: false}]
      fired: [Lethal chip lets the attack through]
---
scenario: With nochipdeath it leaves one health
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - ../models/settings/nochipdeath
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left, health: 10}
  - block: {entity: thug}
  - hit: {attacker: hero, target: thug, force: 40}
  - expect:
      excludes: [DamageApplied]
      fired: ["With nochipdeath, chip leaves one health"]
      entities:
        thug: {health: 1}
