scenario: A player keeps its index and its own variables from life to life
packs: [players.drl]
models: [../models/wrestler.txt, ../packs/models/brute.txt]
steps:
  - spawn: {id: ann, model: wrestler, x: 100, z: 200, playerVars: {coins: 1}, vars: {rage: 1}}
  - spawn: {id: bea, model: wrestler, x: 200, z: 200}
  - damage: {target: player.0, force: 999}
  - wait: 8s
  - damage: {target: player.0, force: 999}
  - wait: 8s
  - expect:
      includes: [{event: LifeLost, self: player.0}, {event: Spawned, self: player.0}]
      entities:
        player.0: {id: "wrestler#2", playerIndex: 0, lives: 1, maxHealth: 150, vars: {}, playerVars: {coins: 1, falls: 2}}
        player.1: {id: bea, playerVars: {}}
---
scenario: A rule finds a player by its index, and others have none
packs: [players.drl]
models: [../models/wrestler.txt, ../packs/models/brute.txt]
steps:
  - spawn: {id: ann, model: wrestler, x: 100, z: 200, playerVars: {coins: 1}, vars: {rage: 1}}
  - spawn: {id: bea, model: wrestler, x: 200, z: 200}
  - spawn: {id: thug, model: brute, x: 230, z: 200}
  - hit: {attacker: bea, target: thug, force: 1}
  - hit: {attacker: thug, target: bea, force: 1}
  - expect:
      entities:
        ann: {playerVars: {coins: 6}}
        thug: {playerIndex: -1, opponent: player.1}
        player.2: {exists: false}
---
scenario: A player resumes in the next level, and a newcomer starts afresh
packs: [players.drl]
models: [../models/wrestler.txt, ../packs/models/brute.txt]
steps:
  - spawn: {id: ann, model: wrestler, x: 100, z: 200, playerVars: {coins: 1}, vars: {rage: 1}}
  - spawn: {id: bea, model: wrestler, x: 200, z: 200}
  - set: {entity: bea, score: 70, lives: 2, playerVars: {key: gold}}
  - endLevel
  - expect:
      entities:
        player.1: {exists: false, score: 70}
  - spawn: {model: wrestler, x: 100, z: 200, player: 1}
  - spawn: {model: wrestler, x: 150, z: 200}
  - expect:
      entities:
        player.1: {x: 100, score: 70, lives: 2, playerVars: {key: gold}}
        player.0: {x: 150, lives: 3, playerVars: {}}
---
scenario: Only a free index can be taken, and only by a player
packs: [players.drl]
models: [../models/wrestler.txt, ../packs/models/brute.txt]
steps:
  - spawn: {id: ann, model: wrestler, x: 100, z: 200, playerVars: {coins: 1}, vars: {rage: 1}}
  - spawn: {id: bea, model: wrestler, x: 200, z: 200}
  - spawn: {model: wrestler, player: 1}
  - expect:
      error: player 1 is in the fight already, as bea
  - spawn: {model: brute, player: 3}
  - expect:
      error: because its type is not player
