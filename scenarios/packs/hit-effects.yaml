scenario: A burn shows its effect for a while
packs: [hit-effects]
models: [models/brute.txt, models/spark.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - set: {vars: {hitEffectsBURN: spark}}
  - damage: {target: a, force: 5, type: burn}
  - expect:
      cues: [{name: hit-effects, values: [burn]}]
      entities:
        spark#1: {boundTo: a}
  - wait: 61
  - expect:
      entities:
        spark#1: {exists: false}
---
scenario: Neither a plain hit nor a knock-down has an effect
packs: [hit-effects]
models: [models/brute.txt, models/spark.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - set: {vars: {hitEffectsBURN: spark}}
  - damage: {target: a, force: 5}
  - damage: {target: a, force: 5, type: burn, drop: 5}
  - expect:
      cues: []
      excludes: [{event: Spawned, model: spark}]
