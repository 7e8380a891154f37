scenario: A body that is knocked into a wall comes back once, and still falls, lies and rises
stage:
  walls:
    - {x: 150, z: 160, width: 40, depth: 72, height: 500}
    - {x: 60, z: 160, width: 40, depth: 72, height: 500}
packs: [wall-bounce]
models: [../terrain/walker.txt]
steps:
  - spawn: {id: it, model: walker, x: 130, z: 200, facing: left, vars: {wallBounce: 1}}
  - spawn: {id: plain, model: walker, x: 130, z: 220, facing: left}
  - damage: {target: it, force: 1, drop: 1, launch: {x: 4, y: 2}}
  - damage: {target: plain, force: 1, drop: 1, launch: {x: 4, y: 2}}
  - wait: 20
  - expect:
      cues: [wall-bounce]
      entities:
        it: {velocityX: -2.4, velocityY: "> 2", animation: hitwall, falling: true}
        plain: {x: 148, velocityX: 4}
  - wait: 80
  - expect:
      cues: []
      entities: {it: {x: "< 102", velocityX: -2.4}}
  - wait: 600
  - expect: {entities: {it: {idling: true, vars: {wallBounce.done: null}}}}
---
scenario: It bounces as often, as fast and as high as its variables say, off platforms and reported walls too
packs: [wall-bounce]
models: [../terrain/walker.txt, ../terrain/lift.txt]
steps:
  - spawn: {id: block, model: lift, x: 175, z: 200}
  - spawn:
      {id: it, model: walker, x: 130, z: 200, facing: left, vars: {wallBounce: 2, wallBounceSpeed: 50, wallBounceLift: 5}}
  - damage: {target: it, force: 1, drop: 1, launch: {x: 4, y: 1}}
  - wait: 4
  - expect: {entities: {it: {velocityX: -2, velocityY: 5}}}
  - hitWall: {entity: it}
  - hitWall: {entity: it}
  - expect: {entities: {it: {velocityX: 1}}}
---
scenario: The lift keeps its fraction
packs: [wall-bounce]
models: [../terrain/walker.txt]
steps:
  - spawn: {id: it, model: walker, x: 130, z: 200, facing: left, vars: {wallBounce: 1, wallBounceLift: 2.5}}
  - damage: {target: it, force: 1, drop: 1, launch: {x: 4, y: 1}}
  - hitWall: {entity: it}
  - expect: {entities: {it: {velocityY: 2.5}}}
---
scenario: A walk into a wall is no bounce
stage: {walls: [{x: 150, z: 160, width: 40, depth: 72, height: 500}]}
packs: [wall-bounce]
models: [../terrain/walker.txt]
steps:
  - spawn: {id: it, model: walker, x: 130, z: 200, vars: {wallBounce: 1}}
  - walk: {entity: it, x: 1}
  - wait: 100
  - expect: {cues: [], entities: {it: {x: 149.5}}}
