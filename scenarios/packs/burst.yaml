scenario: A burst spends magic on a counterattack
packs: [burst]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, mp: 50, vars: {burst: 30}}
  - damage: {target: a, force: 5}
  - expect:
      cues: [burst]
      entities:
        a: {mp: 20, animation: special, attacking: true, invincible: true}
  - wait: 101
  - expect:
      entities:
        a: {idling: true, invincible: false}
---
scenario: Without the animation, a burst is an escape from the hold
packs: [burst]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, mp: 50, vars: {burst: 30, burstAnimation: follow9}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - grab: {entity: b, target: a}
  - hit: {attacker: b, target: a, force: 5}
  - expect:
      entities:
        a: {idling: true, invincible: true, holder: null}
---
scenario: There is no burst without the magic for it
packs: [burst]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, mp: 29, vars: {burst: 30}}
  - damage: {target: a, force: 5}
  - expect:
      cues: []
      entities:
        a: {mp: 29, animation: pain}
