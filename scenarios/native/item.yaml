scenario: An item gives the first thing that it has, once, and goes three seconds later
models:
  - ../models/arena/hero.txt
  - |
    name coin
    type item
    score 100
    health 20
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, health: 50}
  - spawn: {id: coin, model: coin, x: 130, z: 200, facing: left}
  - wait: 2
  - pickUp: {entity: hero, item: coin}
  - pickUp: {entity: hero, item: coin}
  - wait: 600
  - expect:
      includes: [{event: HitLanded, self: coin, target: hero}]
      excludes: [RemovalStarted]
      fired: [An item with a score gives it, A used item waits out of sight for its removal]
      entities:
        hero: {score: 100, health: 50}
  - wait: 1
  - expect:
      events: [{event: RemovalStarted, self: coin, trigger: SUICIDE}]
---
scenario: With instantitemdeath it goes at once
models:
  - ../models/arena/hero.txt
  - |
    name apple
    type item
    health 80
    instantitemdeath 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, health: 50}
  - spawn: {id: apple, model: apple, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: apple}
  - wait: 2
  - expect:
      includes: [{event: RemovalStarted, self: apple, trigger: SUICIDE}]
      fired: [An item with health heals]
      entities:
        hero: {health: 100}
---
scenario: A potion restores magic
models:
  - ../models/arena/hero.txt
  - |
    name potion
    type item
    mp 20
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, mp: 10}
  - spawn: {id: potion, model: potion, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: potion}
  - expect:
      fired: [An item with magic restores it]
      entities:
        hero: {mp: 30, lives: 3}
---
scenario: Time and credits are the game's to keep
models:
  - ../models/arena/hero.txt
  - |
    name time
    type item
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
  - |
    name token
    type item
    credit 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: time, model: time, x: 130, z: 200, facing: left}
  - spawn: {id: token, model: token, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: time}
  - pickUp: {entity: hero, item: token}
  - expect:
      fired: [A time or credit item tells the host]
      cues: [time, credit]
      entities:
        hero: {lives: 3}
---
scenario: An item with makeinv makes intangible
models:
  - ../models/arena/hero.txt
  - |
    name star
    type item
    makeinv 1
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: star, model: star, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: star}
  - wait: 200
  - expect:
      fired: [An item with makeinv makes intangible]
      entities:
        hero: {invincible: true, blinking: true}
  - wait: 1
  - expect:
      entities:
        hero: {invincible: false, blinking: false}
---
scenario: An item with a smart bomb sets it off
models:
  - ../models/arena/hero.txt
  - ../models/arena/thug.txt
  - |
    name grenade
    type item
    smartbomb 30 0
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 130, z: 200, facing: left}
  - spawn: {id: grenade, model: grenade, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: grenade}
  - expect:
      fired: [An item with a smart bomb sets it off]
      entities:
        thug: {health: 70, opponent: hero}
---
scenario: Ammunition without a weapon gives its score
models:
  - ../models/arena/hero.txt
  - |
    name clip
    type item
    reload 5
    score 10
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: clip, model: clip, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: clip}
  - expect:
      notFired: [Ammunition reloads a weapon that counts its shots]
      entities:
        hero: {score: 10}
---
scenario: An item with nothing else is a life
models:
  - ../models/arena/hero.txt
  - |
    name heart
    type item
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: heart, model: heart, x: 130, z: 200, facing: left}
  - pickUp: {entity: hero, item: heart}
  - expect:
      fired: [Any other item is an extra life]
      entities:
        hero: {lives: 4}
---
scenario: The dead pick nothing up
models:
  - ../models/arena/hero.txt
  - |
    name apple
    type item
    health 80
    anim idle
      offset 10 60
      bbox 0 0 20 60
      delay 10
      loop 1
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: apple, model: apple, x: 130, z: 200, facing: left}
  - damage: {target: hero, force: 100}
  - pickUp: {entity: hero, item: apple}
  - expect:
      excludes: [HitLanded]
      entities:
        hero: {health: 0}
        apple: {z: 200}
