scenario: Losses are summed by type, and credited to the owner of a projectile
packs: [damage-log]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - spawn: {id: shot, model: brute, x: 160, z: 200, owner: b}
  - hit: {attacker: b, target: a, force: 30}
  - hit: {attacker: shot, target: a, force: 500, type: burn}
  - expect:
      cues: [{name: damage-log, values: [30, normal]}, {name: damage-log, values: [70, burn]}]
      entities:
        a: {vars: {damageLogHits: 2, damageLogTaken: 100, damageLogTakenBURN: 70, damageLogAttacker: b}}
        b: {vars: {damageLogDealt: 100}}
---
scenario: Healing and harmless blows are not logged
packs: [damage-log]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, health: 50}
  - damage: {target: a, force: -10}
  - damage: {target: a, force: 0}
  - expect:
      cues: []
      entities:
        a: {vars: {damageLogHits: null}}
