scenario: Channel 0 despawns, and channel 1 transforms
packs: [removal-channels]
models: [models/brute.txt, {base: models/brute.txt, name: wolf, header: [health 200]}]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, health: 40, vars: {removalChannelsForm: wolf}}
  - kill: {target: a, trigger: script_killentity_user_0}
  - kill: {target: b, trigger: script_killentity_user_1}
  - expect:
      cues: [{name: removal-channels, values: [despawned]}, {name: removal-channels, values: [transformed, wolf#1]}]
      entities:
        wolf#1: {health: 80, vars: {removalChannelsForm: brute}}
      world: {vars: {removalChannelsPool.brute: 1}}
---
scenario: A boss that transforms is still a boss, and keeps its children
packs: [removal-channels]
models: [{base: models/brute.txt, header: [summonkill 2]}, {base: models/brute.txt, name: wolf}]
steps:
  - spawn: {id: boss, model: brute, x: 100, z: 200, boss: true, vars: {removalChannelsForm: wolf}}
  - spawn: {id: cub, model: brute, x: 200, z: 200, parent: boss}
  - kill: {target: boss, trigger: script_killentity_user_1}
  - expect:
      entities:
        wolf#1: {boss: true}
        cub: {parent: wolf#1, health: 100}
      world: {levelCompleted: false}
  - damage: {target: wolf#1, force: 999}
  - expect: {entities: {cub: {dead: true}}}
---
scenario: Other triggers mean nothing here
packs: [removal-channels]
models: [models/brute.txt]
steps:
  - spawn: {id: a, model: brute, x: 100, z: 200, vars: {removalChannelsForm: brute}}
  - spawn: {id: b, model: brute, x: 130, z: 200, vars: {removalChannelsForm: brute}}
  - kill: {target: a}
  - kill: {target: b, trigger: script_killentity_user_2}
  - expect:
      cues: []
