scenario: It takes two killing blows to finish a boss
packs: [last-stand]
models: [{base: models/brute.txt, name: boss}]
steps:
  - spawn: {id: boss, model: boss, x: 100, z: 200}
  - damage: {target: boss, force: 500}
  - expect:
      cues: [last-stand]
      entities:
        boss: {health: 1, animation: pain, vars: {lastStandUsed: true}}
  - damage: {target: boss, force: 5}
  - expect:
      includes: [{event: HealthAtZero, self: boss}]
      excludes: [{event: PainSelected}]
---
scenario: Anyone can be given several stands
packs: [last-stand]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {lastStand: 2, lastStandHealth: 30}}
  - damage: {target: a, force: 500}
  - damage: {target: a, force: 500}
  - expect:
      cues: [last-stand, last-stand]
      entities:
        a: {health: 30, dead: false, vars: {lastStand: 0}}
---
scenario: Others die, and nobody outlasts a pit
packs: [last-stand]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, vars: {lastStand: 1}}
  - damage: {target: a, force: 500}
  - damage: {target: b, force: 500, type: pit}
  - expect:
      cues: []
      entities:
        a: {dead: true}
        b: {dead: true}
