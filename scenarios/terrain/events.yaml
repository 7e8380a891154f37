scenario: A wall stops a walk, says which it is, and lets the walk slide along it
stage: {walls: [{x: 120, z: 160, width: 40, depth: 72, height: 30, type: 4}]}
packs: [watch.drl]
models: [walker.txt]
steps:
  - spawn: {id: it, model: walker, x: 100, z: 200}
  - walk: {entity: it, x: 1, z: 1}
  - wait: 61
  - expect:
      includes: [{event: Obstructed, self: it, barrier: wall, axis: x, tick: 40}]
      excludes: [{event: Obstructed, axis: z}]
      notFired: [A fall into a wall plays hitwall]
      entities:
        it: {x: 119.5, z: 215, velocityX: 1, vars: {wallType: 4, wallHeight: 30, steps: 39}}
---
scenario: Each other barrier has its name in the event
models: [walker.txt, lift.txt, crate.txt, {base: walker.txt, name: hero, header: [type player]}]
steps:
  - spawn: {id: lift, model: lift, x: 150, z: 180}
  - spawn: {id: roof, model: lift, x: 250, y: 80, z: 180}
  - spawn: {id: crate, model: crate, x: 150, z: 220}
  - spawn: {id: one, model: walker, x: 100, z: 180, velocityX: 1}
  - spawn: {id: two, model: walker, x: 100, z: 220, velocityX: 1}
  - spawn: {id: three, model: walker, x: 250, z: 180}
  - spawn: {id: hero, model: hero, x: 20, z: 165, velocityX: -1, velocityZ: -1}
  - jump: {entity: three}
  - wait: 50
  - expect:
      includes: [{event: Obstructed, self: one, barrier: platform, axis: x, other: lift}]
  - wait: 1
  - expect:
      includes:
        - {event: Obstructed, self: two, barrier: obstacle, axis: x, other: crate}
        - {event: Obstructed, self: hero, barrier: floor_edge, axis: z}
        - {event: Obstructed, self: hero, barrier: screen_edge, axis: x}
      entities:
        one: {x: 109.5}
        two: {x: 120}
        hero: {x: 10, z: 160}
  - wait: 100
  - jump: {entity: three}
  - wait: 20
  - expect:
      includes: [{event: Obstructed, self: three, barrier: ceiling, axis: y, other: roof}]
---
scenario: A player walks into a pit, at whose edge an enemy stops
stage: {pits: [{x: 110, z: 160, width: 100, depth: 72, type: 7}]}
packs: [watch.drl]
models:
  - walker.txt
  - {base: walker.txt, name: hero, header: [type player]}
  - {base: walker.txt, name: fool, header: [aimove ignoreholes]}
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200, velocityX: 1}
  - spawn: {id: wary, model: walker, x: 100, z: 200, velocityX: 1}
  - spawn: {id: fool, model: fool, x: 100, z: 200, velocityX: 1}
  - wait: 31
  - expect:
      fired: [Only a player walks into a pit]
      excludes: [{event: InPit, self: wary}]
      entities:
        hero: {base: -1000, vars: {inPit: 10}}
        fool: {base: -1000}
        wary: {x: 109.5, base: 0}
---
scenario: A step off a ledge plays walkoff, until it has landed
stage: {walls: [{x: 60, z: 160, width: 50, depth: 72, height: 30}]}
models:
  - base: walker.txt
    append: |
      anim walkoff
        delay 5
        frame none
steps:
  - spawn: {id: it, model: walker, x: 100, y: 30, z: 200}
  - wait: 10
  - walk: {entity: it, x: 1}
  - wait: 50
  - expect: {entities: {it: {animation: walkoff, idling: false, airborne: true}}}
  - wait: 50
  - expect: {entities: {it: {animation: idle, idling: true, y: 0}}}
---
scenario: The world says what is at a point
stage: {level: street.txt}
packs: [watch.drl]
models: [lift.txt, "name probe\ntype none\nanim idle\nframe none"]
steps:
  - spawn: {id: low, model: lift, x: 100, z: 200}
  - spawn: {id: high, model: lift, x: 100, y: 70, z: 200}
  - spawn: {id: probe-platforms, model: probe, x: 100, y: 30, z: 200}
  - spawn: {id: probe-near, model: probe, x: 155, z: 230}
  - spawn: {id: probe-far, model: probe, x: 155, z: 170}
  - spawn: {id: probe-pit, model: probe, x: 30, z: 200}
  - spawn: {id: probe-ramp, model: probe, x: 240, z: 200}
  - expect:
      entities:
        probe-platforms: {vars: {floor: 90, floorBelow: 20, below: low, above: high, between: high, wall: false}}
        probe-near: {vars: {floor: 200, wall: true, wallBelow: false}}
        probe-far: {vars: {floor: 0, wall: false, pit: false, basemap: -1000}}
        probe-pit: {vars: {floor: -1000, pit: true}}
        probe-ramp: {vars: {floor: 10, basemap: 10}}
---
scenario: Sentences look ahead, and free one entity from walls
stage: {walls: [{x: 110, z: 160, width: 10, depth: 72, height: 200}]}
packs: [ghost.dslr]
models: [walker.txt]
steps:
  - spawn: {id: ghost, model: walker, x: 100, z: 200, velocityX: 1, vars: {ghost: true}}
  - spawn: {id: solid, model: walker, x: 100, z: 200, velocityX: 1}
  - wait: 62
  - expect:
      entities:
        ghost: {x: 130, y: 0, subjectToWall: false}
        solid: {x: 109.5, subjectToWall: true}
---
scenario: A base of its own holds only with noAdjustBase
models: [walker.txt]
steps:
  - spawn: {id: held, model: walker, x: 100, y: 50, z: 200, noAdjustBase: true, base: 30}
  - spawn: {id: loose, model: walker, x: 100, y: 50, z: 200, base: 30}
  - wait: 100
  - expect: {entities: {held: {y: 30, airborne: false}, loose: {y: 0}}}
---
scenario: One fall into a trench costs one life
stage: {width: 960, height: 540, zmin: 160, zmax: 480, pits: [{x: -100, z: 190, width: 1200, depth: 30}]}
models: [{base: walker.txt, name: hero, header: [type player]}]
steps:
  - spawn: {id: hero, model: hero, x: 330, z: 200}
  - wait: 2500
  - expect: {entities: {hero#1: {lives: 2, x: 330, y: 0, z: 180}}}
---
scenario: A player respawns on a ledge, and never on a boundary wall
stage:
  pits: [{x: 0, z: 160, width: 320, depth: 72}]
  walls:
    - {x: 110, z: 160, width: 30, depth: 72, height: 3000}
    - {x: 0, z: 160, width: 50, depth: 72, height: 40}
models: [{base: walker.txt, name: hero, header: [type player]}]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - wait: 2500
  - expect: {entities: {hero#1: {lives: 2, x: 50, y: 40, z: 200}}}
---
scenario: A spawn inside a boundary wall is put at its nearer side
stage: {walls: [{x: 100, z: 160, width: 60, depth: 72, height: 3000}]}
models: [walker.txt]
steps:
  - spawn: {id: left, model: walker, x: 120, z: 200}
  - spawn: {id: right, model: walker, x: 140, z: 200}
  - wait: 10
  - expect: {entities: {left: {x: 99.5, y: 0}, right: {x: 160.5, y: 0}}}
---
scenario: A reported wall plays hitwall, which ends a binding that cannot show it
models:
  - walker.txt
  - "name flames\ntype none\nanim idle\nframe none\nanim fall\nframe none"
steps:
  - spawn: {id: it, model: walker, x: 130, z: 200}
  - spawn: {id: flames, model: flames, x: 130, z: 200}
  - hitWall: {entity: it}
  - expect: {entities: {it: {animation: idle}}}
  - damage: {target: it, force: 10, drop: 1}
  - bind: {entity: flames, target: it, matchAnimation: true, removeOnMismatch: true}
  - wait: 20
  - hitWall: {entity: it}
  - wait: 4
  - expect:
      includes: [{event: RemovalStarted, self: flames, trigger: bind_animation_match}]
      entities: {it: {animation: hitwall, falling: true}}
---
scenario: A rider that has stood still for long falls when its platform goes, and has no link to it
models: [walker.txt, lift.txt]
steps:
  - spawn: {id: one, model: walker, x: 60, y: 20, z: 200}
  - spawn: {id: two, model: walker, x: 200, y: 20, z: 200}
  - spawn: {id: removed, model: lift, x: 60, z: 200}
  - spawn: {id: folded, model: lift, x: 200, z: 200}
  - wait: 300
  - expect: {entities: {one: {y: 20, platform: removed}, two: {y: 20, platform: folded}}}
  - kill: {target: removed}
  - animate: {entity: folded, animation: follow1}
  - expect: {entities: {one: {platform: null}}}
  - wait: 60
  - expect: {entities: {one: {y: 0}, two: {y: 0, platform: null}}}
---
scenario: A grab, and a grabbing attack, fail where the hold would put the victim in a wall
stage: {walls: [{x: 115, z: 160, width: 40, depth: 72, height: 200}]}
models: [../models/arena/hero.txt, ../models/arena/thug.txt]
steps:
  - spawn: {id: hero, model: hero, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 110, z: 200, health: 50}
  - grab: {entity: hero, target: thug}
  - damage: {attacker: hero, target: thug, force: 5, grab: {mode: 1, distance: 20}}
  - expect: {entities: {hero: {held: null}, thug: {x: 110, health: 50}}}
  - damage: {attacker: hero, target: thug, force: 5, grab: {mode: 1, distance: 12}}
  - expect: {entities: {hero: {held: thug}, thug: {x: 112, health: 45}}}
---
scenario: A carried victim is kept out of a wall
stage: {walls: [{x: 115, z: 160, width: 40, depth: 72, height: 200}]}
packs: [watch.drl]
models: [walker.txt]
steps:
  - spawn: {id: holder, model: walker, x: 100, z: 200, vars: {carries: victim}}
  - spawn: {id: victim, model: walker, x: 80, z: 200}
  - animate: {entity: holder, animation: hitwall}
  - wait: 10
  - expect: {entities: {victim: {x: 100, y: 30}}}
  - set: {entity: holder, x: 50}
  - wait: 1
  - expect: {entities: {victim: {x: 80, y: 30}}}
---
scenario: A wall is the floor over a platform that is sunk in it, and a basemap over a pit
stage:
  walls: [{x: 60, z: 160, width: 60, depth: 72, height: 50}]
  pits: [{x: 150, z: 160, width: 160, depth: 72}]
  basemaps: [{x: 200, z: 160, width: 100, depth: 72, leftHeight: 10, rightHeight: 10}]
models: [walker.txt, lift.txt]
steps:
  - spawn: {id: lift, model: lift, x: 100, z: 200}
  - spawn: {id: one, model: walker, x: 100, y: 80, z: 200}
  - spawn: {id: two, model: walker, x: 198, y: 1, z: 200, velocityX: 1, velocityY: 1}
  - wait: 200
  - expect: {invariants: true, entities: {one: {y: 50}, two: {y: 10}}}
---
scenario: A knife with a fall animation rebounds from a wall, and does not come out on top of it
stage: {walls: [{x: 150, z: 160, width: 40, depth: 72, height: 200}]}
models:
  - base: ../conformance/models/shot.txt
    name: knife
    append: |
      anim fall
        frame none
  - base: walker.txt
    append: |
      anim follow1
        custknife knife
        throwframe 0 40
        frame none
steps:
  - spawn: {id: it, model: walker, x: 100, z: 200}
  - attack: {entity: it, animation: follow1}
  - wait: 40
  - expect:
      fired: [A projectile rebounds from a wall]
      entities: {knife#1: {x: "< 150", base: 0, velocityX: -0.75, animation: fall}}
