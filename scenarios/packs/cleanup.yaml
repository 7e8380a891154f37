scenario: Its projectiles and the world's mention of it go with it
packs: [cleanup]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {cleanup: true}}
  - spawn: {id: shot, model: brute, x: 130, z: 200, owner: a}
  - spawn: {id: b, model: brute, x: 160, z: 200}
  - set: {vars: {leader: a, rival: b}}
  - kill: {target: a}
  - expect:
      cues: [{name: cleanup, self: a}]
      entities:
        shot: {exists: false}
      world: {vars: {leader: null, rival: b}}
---
scenario: Death is not removal, and others leave their projectiles flying
packs: [cleanup]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {cleanup: true}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - spawn: {id: shot, model: brute, x: 160, z: 200, owner: b}
  - damage: {target: a, force: 500}
  - kill: {target: b}
  - expect:
      cues: []
      entities:
        shot: {exists: true}
