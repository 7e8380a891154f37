scenario: Children take the share in turn, each as far as its health goes
packs: [damage-sharing]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {damageSharing: 50}}
  - spawn: {id: b, model: brute, x: 130, z: 200, parent: a, health: 15}
  - spawn: {id: c, model: brute, x: 160, z: 200, parent: a}
  - damage: {target: a, force: 20}
  - expect:
      entities:
        a: {health: 90}
        b: {health: 5}
        c: {health: 100}
  - damage: {target: a, force: 20}
  - expect:
      entities:
        a: {health: 75}
        b: {dead: true}
  - damage: {target: a, force: 20}
  - expect:
      entities:
        a: {health: 65}
        c: {health: 90}
---
scenario: Twins do not pass a share back
packs: [damage-sharing]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {damageSharing: 50, damageSharingWith: b}}
  - spawn: {id: b, model: brute, x: 130, z: 200, vars: {damageSharing: 50, damageSharingWith: a}}
  - damage: {target: a, force: 40}
  - expect:
      entities:
        a: {health: 80}
        b: {health: 80}
---
scenario: Without a partner, or without the setting, nothing is shared
packs: [damage-sharing]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {damageSharing: 50}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - spawn: {id: c, model: brute, x: 160, z: 200, parent: b}
  - damage: {target: a, force: 20}
  - damage: {target: b, force: 20}
  - expect:
      cues: []
      entities:
        a: {health: 80}
        b: {health: 80}
        c: {health: 100}
