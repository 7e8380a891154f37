scenario: A weapon brings its own animations, keeps the rest, and is dropped at a hit
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [weapons swordsman]}
  - |
    name swordsman
    type none
    anim attack1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      attack 20 0 40 60 25
      frame none
  - |
    name sword
    type item
    subtype weapon
    weapnum 1
    typeshot 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: sword, model: sword, z: 200, facing: left, x: 60}
  - pickUp: {entity: hero, item: sword}
  - attack: {entity: hero, animation: attack1}
  - wait: 5
  - expect:
      fired: [A weapon or throwable is kept]
      entities:
        hero: {weapon: swordsman, type: player}
        thug: {health: 75}
  - hit: {attacker: thug, target: hero, force: 1}
  - expect:
      fired: [Damage costs the weapon, Any other lost weapon can be picked up again]
      entities:
        hero: {weapon: null, animation: pain}
        sword: {x: 100, z: 200}
  - pickUp: {entity: hero, item: sword}
  - expect:
      entities:
        hero: {weapon: swordsman}
---
scenario: A weapon model brings its own limits and defense
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [weapons knight]}
  - {base: ../models/arena/hero.txt, name: knight, header: [health 60, mp 20, defense normal 0.5, weaploss 3]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, weapon: 1}
  - hit: {attacker: thug, target: hero, force: 20, drop: 1}
  - expect:
      entities:
        hero: {weapon: knight, maxHealth: 60, health: 50, maxMp: 20, mp: 20}
  - set: {entity: hero, weapon: 0}
  - expect:
      entities:
        hero: {maxHealth: 100, health: 50, maxMp: 50}
---
scenario: With modelflag 1 it inherits no animation
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [weapons monk]}
  - |
    name monk
    type none
    modelflag 1
    weaploss 3
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, weapon: 1}
  - hit: {attacker: thug, target: hero, force: 1}
  - expect:
      entities:
        hero: {animation: idle, inPain: true}
---
scenario: With weaploss 1 only a fall costs it
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [weapons armed]}
  - {base: ../models/arena/hero.txt, name: armed, header: [weaploss 1]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, weapon: 1}
  - hit: {attacker: thug, target: hero, force: 1}
  - expect:
      entities:
        hero: {weapon: armed}
  - hit: {attacker: thug, target: hero, force: 1, drop: 1}
  - expect:
      fired: [A fall costs the weapon]
      entities:
        hero: {weapon: null}
---
scenario: With land_damage only damage on landing costs it
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [weapons armed]}
  - {base: ../models/arena/hero.txt, name: armed, header: [weapon_loss_config land_damage]}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, weapon: 1}
  - hit: {attacker: thug, target: hero, force: 1, drop: 1, landingForce: 5}
  - expect:
      entities:
        hero: {weapon: armed}
  - wait: 1s
  - expect:
      fired: [Landing damage costs the weapon]
      entities:
        hero: {weapon: null}
---
scenario: The second argument of weaploss names the model to change to
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [weapons werewolf, weaploss 1 1]}
  - {base: ../models/arena/hero.txt, name: werewolf}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - hit: {attacker: thug, target: hero, force: 1, drop: 1}
  - expect:
      entities:
        hero: {weapon: werewolf}
---
scenario: Grabbing costs the weapon
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [weapons armed]}
  - {base: ../models/arena/hero.txt, name: armed}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, weapon: 1}
  - grab: {entity: hero, target: thug}
  - expect:
      entities:
        hero: {weapon: armed}
  - wait: 2
  - expect:
      fired: [A holder lets its weapon fall at its next think]
      entities:
        hero: {weapon: null, held: thug, animation: grab}
---
scenario: With nolost a grab does not cost the weapon
models:
  - ../models/arena/thug.txt
  - ../models/settings/nolost
  - {base: ../models/arena/hero.txt, header: [weapons armed]}
  - {base: ../models/arena/hero.txt, name: armed}
steps:
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: hero, model: hero, x: 100, z: 200, weapon: 1}
  - grab: {entity: hero, target: thug}
  - wait: 2
  - expect:
      entities:
        hero: {weapon: armed, held: thug}
---
scenario: A weapon lost as often as its counter says blinks away, and cannot be picked up
models:
  - {base: ../models/arena/hero.txt, header: [weapons armed]}
  - {base: ../models/arena/hero.txt, name: armed}
  - |
    name pipe
    type item
    subtype weapon
    weapnum 1
    typeshot 1
    counter 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: pipe, model: pipe, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: pipe}
  - damage: {target: hero, force: 1}
  - pickUp: {entity: hero, item: pipe}
  - expect:
      entities:
        hero: {weapon: armed}
  - damage: {target: hero, force: 1}
  - pickUp: {entity: hero, item: pipe}
  - expect:
      fired: [A weapon lost for the last time blinks away]
      entities:
        hero: {weapon: null}
        pipe: {blinking: true}
  - wait: 404
  - expect:
      includes: [{event: RemovalStarted, self: pipe, trigger: SUICIDE}]
---
scenario: A mount lost for the last time runs off the screen
models:
  - ../models/arena/thug.txt
  - {base: ../models/arena/hero.txt, header: [weapons rider]}
  - {base: ../models/arena/hero.txt, name: rider, header: [animal 1]}
  - |
    name horse
    type item
    subtype weapon
    weapnum 1
    typeshot 1
    counter 1
    speed 20
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim walk
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: horse, model: horse, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: horse}
  - hit: {attacker: thug, target: hero, force: 1}
  - pickUp: {entity: hero, item: horse}
  - wait: 200
  - expect:
      includes: [{event: FallStarted, self: hero}]
      fired: [A mount lost for the last time runs off]
      entities:
        hero: {weapon: null}
        horse: {animation: walk, exists: true}
  - wait: 30
  - expect:
      includes: [{event: RemovalStarted, self: horse, trigger: ANIMAL_RUN_OUT_OF_BOUNDS}]
      fired: [A runaway mount leaves the screen]
---
scenario: Each throw uses a shot, ammunition adds some, and an empty weapon is dropped
models:
  - {base: ../models/arena/hero.txt, header: [weapons gunner]}
  - base: ../models/arena/hero.txt
    name: gunner
    header: [typeshot 1, knife bullet]
    append: |
      anim attack1
        offset 10 60
        bbox 0 0 20 60
        delay 10
        shootframe 0
        frame none
  - |
    name bullet
    type none
    health 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
  - |
    name gun
    type item
    subtype weapon
    weapnum 1
    shootnum 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
  - |
    name clip
    type item
    reload 1
    score 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: gun, model: gun, x: 130, z: 200, facing: left}
  - spawn: {id: clip, model: clip, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: gun}
  - pickUp: {entity: hero, item: clip}
  - attack: {entity: hero, animation: attack1}
  - wait: 30
  - expect:
      fired: [Ammunition reloads a weapon that counts its shots, Each throw uses up a shot]
      entities:
        hero: {weapon: gunner, score: 0}
  - attack: {entity: hero, animation: attack1}
  - wait: 30
  - expect:
      includes: [{event: Spawned, self: bullet#2}]
      fired: [A weapon without shots is dropped]
      entities:
        hero: {weapon: null, animation: idle}
        gun: {blinking: true, z: 200}
---
scenario: A second weapon leaves the first behind unworn
models:
  - {base: ../models/arena/hero.txt, header: [weapons first second]}
  - {base: ../models/arena/hero.txt, name: first}
  - {base: ../models/arena/hero.txt, name: second}
  - |
    name pipe
    type item
    subtype weapon
    weapnum 1
    typeshot 1
    counter 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
  - |
    name axe
    type item
    subtype weapon
    weapnum 2
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: pipe, model: pipe, x: 130, z: 200, facing: left}
  - spawn: {id: axe, model: axe, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: pipe}
  - pickUp: {entity: hero, item: axe}
  - expect:
      entities:
        hero: {weapon: second}
        pipe: {z: 200, blinking: false}
---
scenario: A weapon frame changes the model
models:
  - base: ../models/arena/hero.txt
    header: [weapons armed]
    append: |
      anim freespecial
        offset 10 60
        bbox 0 0 20 60
        delay 10
        weaponframe 1 1
        frame none
        frame none
  - {base: ../models/arena/hero.txt, name: armed}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - attack: {entity: hero, animation: freespecial}
  - wait: 22
  - expect:
      entities:
        hero: {weapon: armed, animation: idle}
---
scenario: A throwable item is what its holder throws, for as long as it lasts
models:
  - base: ../models/arena/hero.txt
    append: |
      anim attack2
        offset 10 60
        bbox 0 0 20 60
        delay 10
        throwframe 0
        frame none
  - |
    name pebble
    type none
    health 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
  - |
    name pouch
    type item
    subtype project
    project pebble
    shootnum 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: pouch, model: pouch, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: pouch}
  - attack: {entity: hero, animation: attack2}
  - wait: 30
  - attack: {entity: hero, animation: attack2}
  - expect:
      includes: [{event: Spawned, self: pebble#1}]
      excludes: [{event: Spawned, self: pebble#2}]
      entities:
        hero: {weapon: null}
