scenario: An attacker is hurt once, even if it retaliates too
packs: [retaliation]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {retaliation: 50, retaliationType: burn}}
  - spawn: {id: b, model: brute, x: 130, z: 200, vars: {retaliation: 50}}
  - hit: {attacker: b, target: a, force: 20}
  - expect:
      includes: [{event: DamageApplied, self: b, attacker: a, attackType: burn}]
      cues: [{name: retaliation, self: a}]
      entities:
        a: {health: 80}
        b: {health: 90, animation: idle}
---
scenario: Retaliation can kill
packs: [retaliation]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {retaliation: 100}}
  - spawn: {id: b, model: brute, x: 130, z: 200, health: 10}
  - hit: {attacker: b, target: a, force: 20}
  - wait: 5s
  - expect:
      entities:
        b: {exists: false}
---
scenario: Projectiles, poison ticks and its own damage draw none
packs: [retaliation]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {retaliation: 50}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - spawn: {id: shot, model: brute, x: 160, z: 200, owner: b}
  - hit: {attacker: shot, target: a, force: 10}
  - hit: {attacker: b, target: a, force: 0, recursive: {force: 2, interval: 50, duration: 200}}
  - damage: {target: a, force: 10}
  - wait: 2s
  - expect:
      cues: []
      entities:
        a: {health: "< 80"}
        b: {health: 100}
        shot: {health: 100}
