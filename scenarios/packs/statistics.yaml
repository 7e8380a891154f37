scenario: Lethal hits, defeats and departures are counted apart
packs: [statistics]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, invincible: [hp_minimum]}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - damage: {target: a, force: 500}
  - damage: {target: b, force: 500}
  - wait: 5s
  - kill: {target: a}
  - expect:
      world: {vars: {statisticsLethalHits: 2, statisticsDefeated: 1, statisticsDefeated.brute: 1, statisticsDeparted: 1}}
---
scenario: Props, projectiles and the end of a level are not counted
packs: [statistics]
models: [models/brute.txt, models/spark.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - spawn: {id: shot, model: brute, x: 130, z: 200, owner: a}
  - spawn: {id: spark, model: spark}
  - kill: {target: spark}
  - kill: {target: shot}
  - endLevel
  - expect:
      notFired: [A lethal hit is counted, A defeat is counted, A departure is counted]
