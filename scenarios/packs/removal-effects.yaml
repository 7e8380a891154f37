scenario: Defeat, old age and dismissal each have their cue
packs: [removal-effects]
models: [models/brute.txt, {base: models/brute.txt, name: mayfly, header: [lifespan 1]}]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {removalEffects: true}}
  - damage: {target: a, force: 500}
  - wait: 5s
  - expect:
      cues: [{name: removal-effects, values: [defeated]}]
  - spawn: {id: fly, model: mayfly, x: 100, z: 200, vars: {removalEffects: true}}
  - wait: 6s
  - expect:
      cues: [{name: removal-effects, values: [expired]}]
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - spawn: {id: c, model: brute, x: 160, z: 200, parent: b, vars: {removalEffects: true}}
  - set: {entity: b, subEntity: c}
  - kill: {target: b}
  - wait: 5s
  - expect:
      cues: [{name: removal-effects, self: c, values: [dismissed]}]
---
scenario: Leaving the stage and the end of a level have none
packs: [removal-effects]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {removalEffects: true}}
  - spawn: {id: b, model: brute, x: 130, z: 200, vars: {removalEffects: true}}
  - kill: {target: a, trigger: out_of_bounds}
  - damage: {target: b, force: 500}
  - endLevel
  - expect:
      cues: []
