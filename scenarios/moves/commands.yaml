scenario: The nearest foe is hostile, alive, not hidden and no obstacle
packs: [commands.drl]
models:
  - ../models/wrestler.txt
  - ../packs/models/brute.txt
  - {base: ../packs/models/brute.txt, name: ninja, header: [stealth 2]}
  - {base: ../models/wrestler.txt, name: seer, header: [type npc, hostile enemy, stealth 0 2]}
  - {base: ../packs/models/brute.txt, name: crate, header: [type obstacle]}
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200}
  - spawn: {id: friend, model: seer, x: 105, z: 200}
  - spawn: {id: crate, model: crate, x: 100, z: 220}
  - spawn: {id: far, model: brute, x: 250, z: 200}
  - spawn: {id: near, model: brute, x: 60, z: 180}
  - spawn: {id: dead, model: brute, x: 110, z: 200}
  - spawn: {id: ninja, model: ninja, x: 120, z: 200}
  - damage: {target: dead, force: 999}
  - set: {entity: a, vars: {warp: true}}
  - set: {entity: friend, vars: {warp: true}}
  - wait: 2
  - expect:
      entities:
        a: {x: 30, z: 180, vars: {found: near}}
        friend: {vars: {found: ninja}}
---
scenario: A disabled move does not start, until it is enabled
packs: [commands.drl]
models: [{base: ../models/wrestler.txt, append: "anim jump\nframe none"}, ../packs/models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {punch: true}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - damage: {target: a, attacker: b, force: 1, type: shock, noPain: true}
  - attack: {entity: a, animation: attack1}
  - jump: {entity: a}
  - wait: 100
  - expect:
      excludes: [{event: AnimationStarted, animation: attack1}, {event: AnimationStarted, animation: jump}]
  - wait: 3
  - expect:
      entities:
        a: {animation: attack1}
---
scenario: A sealed move cannot be used, and nor can one that does not reach
packs: [commands.drl]
models:
  - {base: ../models/wrestler.txt, append: "anim attack1\nenergycost 10\nrange 0 50\nrangez -5 5\ndelay 50\nframe none"}
  - ../packs/models/brute.txt
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {punch: true}}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - damage: {target: a, attacker: b, force: 1, noPain: true, seal: {ticks: 50, cost: 9}}
  - wait: 40
  - set: {entity: b, z: 206}
  - wait: 40
  - set: {entity: b, x: 70, z: 200}
  - wait: 40
  - expect: {notFired: [Punch if it can]}
  - set: {entity: a, facing: left}
  - wait: 2
  - expect: {fired: [Punch if it can]}
---
scenario: A ground bounce is still a fall, and ends in lying and rising
packs: [commands.drl]
models: [../packs/models/brute.txt]
steps:
  - spawn: {id: b, model: brute, x: 200, z: 200, vars: {spiked: true}}
  - damage: {target: b, force: 1, drop: 1, launch: {x: 0, y: 1, z: 0}}
  - wait: 120
  - expect:
      entities:
        b: {y: "> 70", falling: true, animation: fall}
  - wait: 3s
  - expect:
      includes: [{event: AnimationStarted, animation: rise}]
---
scenario: Later rules see the fields that a rule has changed
packs: [commands.drl]
models: [../models/wrestler.txt, ../packs/models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, vars: {counter: true}}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - attack: {entity: b, animation: special}
  - set: {entity: b, blocking: true}
  - hit: {attacker: a, target: b, force: 5}
  - expect:
      includes: [{event: HitLanded, attackType: burn, blockPenetration: 9, pause: 20, blocked: false}]
      entities:
        b: {velocityX: 0.5, velocityY: 5}
---
scenario: Added score earns a life, and a combo can be set
packs: [commands.drl]
models: [../models/wrestler.txt, ../packs/models/brute.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 100, z: 200, combo: 9}
  - spawn: {id: b, model: brute, x: 130, z: 200}
  - hit: {attacker: a, target: b, force: 0}
  - expect:
      entities:
        a: {score: 50000, lives: 4, combo: 1}
---
scenario: Speed, grabbability and bounty belong to one entity
models:
  - {base: ../models/wrestler.txt, header: [speed 10], append: "anim walk\nloop 1\ndelay 9\nframe none"}
  - {base: ../packs/models/brute.txt, header: [score 7 0]}
steps:
  - spawn: {id: a, model: wrestler, x: 50, z: 200, speed: 3}
  - spawn: {id: b, model: wrestler, x: 50, z: 220}
  - spawn: {id: c, model: brute, x: 200, z: 200, grabbable: false, bounty: 500}
  - wait: 1
  - walk: {entity: a, x: 1}
  - walk: {entity: b, x: 1}
  - wait: 40
  - damage: {target: c, force: 0, drop: 1}
  - expect:
      entities:
        a: {x: 110}
        b: {x: 70}
  - idle: {entity: a}
  - wait: 3s
  - grab: {entity: a, target: c}
  - expect:
      entities:
        c: {idling: true, holder: null}
  - set: {entity: c, grabbable: true}
  - grab: {entity: a, target: c}
  - expect:
      entities:
        c: {holder: a}
  - set: {entity: a, score: 0}
  - set: {entity: c, health: 0}
  - damage: {target: c, attacker: a, force: 0}
  - expect:
      entities:
        a: {score: 500}
---
scenario: A weapon replaces only the values in which it differs
models:
  - {base: ../models/wrestler.txt, header: [weapons tank]}
  - {base: ../models/wrestler.txt, name: tank, header: [nodrop 1]}
steps:
  - spawn: {id: a, model: wrestler, x: 50, z: 200, painless: true, antigravity: 0.5}
  - set: {entity: a, weapon: 1}
  - expect:
      entities:
        a: {painless: true, antigravity: 0.5, steady: true}
  - set: {entity: a, weapon: 0}
  - expect:
      entities:
        a: {painless: true, steady: false}
---
scenario: After switchToAttack, but not attack, one that is pulled down waits for the ground
models: [../models/wrestler.txt]
steps:
  - spawn: {id: a, model: wrestler, x: 50, y: 150, z: 200}
  - spawn: {id: b, model: wrestler, x: 150, y: 150, z: 200, gravity: false}
  - spawn: {id: c, model: wrestler, x: 250, y: 150, z: 200}
  - call: {entity: a, command: switchToAttack, with: [attack1]}
  - call: {entity: b, command: switchToAttack, with: [attack1]}
  - attack: {entity: c, animation: attack1}
  - wait: 90
  - expect:
      entities:
        c: {airborne: true, animation: idle}
        a: {airborne: true, animation: attack1}
        b: {airborne: true, animation: idle}
  - wait: 30
  - expect:
      entities:
        a: {airborne: false, animation: idle}
