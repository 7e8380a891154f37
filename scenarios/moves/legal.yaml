scenario: An idle fighter may make its standing moves only
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - expect: {entities: {hero: {legal: {attack1: true, special: true, freespecial: true, jumpattack: false, grabattack: false, follow1: false}}}}
---
scenario: A move that only cancels lead to, and a barred one, are open to an enemy
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - expect: {entities: {hero: {legal: {freespecial2: false, freespecial3: false}}, thug: {legal: {freespecial2: true, freespecial3: true}}}}
---
scenario: A busy fighter starts nothing, and pays nothing
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero, animation: attack2}
  - wait: 5
  - tryMove: {entity: hero, animation: freespecial}
  - expect: {entities: {hero: {animation: attack2, mp: 30, legal: {attack1: false, special: false}}}}
---
scenario: A frame with idle 1 is free
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 300, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero, animation: attackup}
  - wait: 15
  - expect: {entities: {hero: {legal: {attack1: false}}}}
  - wait: 10
  - expect: {entities: {hero: {animation: attackup, legal: {attack1: true}}}}
---
scenario: The frozen make no move
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - freeze: {entity: hero, ticks: 50}
  - expect: {entities: {hero: {legal: {attack1: false, special: false}}}}
---
scenario: A special is paid in MP, then in health, and never with the last of it
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero, animation: special}
  - wait: 40
  - expect: {entities: {hero: {mp: 10, health: 100, legal: {freespecial: false}}}}
  - tryMove: {entity: hero, animation: special}
  - wait: 40
  - expect: {entities: {hero: {mp: 10, health: 80}}}
  - set: {entity: hero, health: 20}
  - expect: {entities: {hero: {legal: {special: false}}}}
---
scenario: The special sets off the smart bomb
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 300, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero, animation: special}
  - expect: {entities: {thug: {health: 93}}}
---
scenario: A special gets out of pain
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - damage: {target: hero, attacker: thug, force: 1}
  - expect: {entities: {hero: {inPain: true, legal: {attack1: false, special: true}}}}
---
scenario: A seal forbids what costs more
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - hit: {attacker: thug, target: hero, force: 1, noPain: true, seal: {ticks: 100, cost: 5}}
  - expect: {entities: {hero: {legal: {attack1: true, special: false}}}}
---
scenario: A cancel waits for its hit and the pause, and ends with its frames
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero, animation: attack1}
  - wait: 12
  - expect: {entities: {hero: {legal: {freespecial2: false}}}}
  - wait: 8
  - expect: {entities: {hero: {legal: {freespecial2: true, freespecial: false}}}}
  - wait: 20
  - expect: {entities: {hero: {animation: attack1, frame: 3, legal: {freespecial2: false}}}}
---
scenario: A cancel cuts the move short, at its own price
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero, animation: attack1}
  - wait: 20
  - tryMove: {entity: hero, animation: freespecial2}
  - expect: {entities: {hero: {animation: freespecial2, health: 90, mp: 30}}}
---
scenario: A miss allows no cancel that needs a hit
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 300, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero, animation: attack1}
  - wait: 20
  - expect: {entities: {hero: {legal: {freespecial2: false}}}}
---
scenario: A chain goes on while it hits, and then starts again
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero}
  - wait: 50
  - tryMove: {entity: hero}
  - expect: {entities: {hero: {animation: attack2}}}
  - wait: 40
  - tryMove: {entity: hero}
  - expect: {entities: {hero: {animation: attack3}}}
  - wait: 40
  - tryMove: {entity: hero}
  - expect: {entities: {hero: {animation: attack1}}}
---
scenario: A chain that misses starts again
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 300, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero}
  - wait: 50
  - tryMove: {entity: hero}
  - expect: {entities: {hero: {animation: attack1, frame: 0}}}
---
scenario: A chain goes on for half a second after a hit
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero}
  - wait: 109
  - tryMove: {entity: hero}
  - expect: {entities: {hero: {animation: attack2}}}
---
scenario: A chain starts again after that
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero}
  - wait: 110
  - tryMove: {entity: hero}
  - expect: {entities: {hero: {animation: attack1}}}
---
scenario: Another move ends the chain
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - tryMove: {entity: hero}
  - wait: 50
  - tryMove: {entity: hero, animation: freespecial}
  - wait: 40
  - tryMove: {entity: hero}
  - expect: {entities: {hero: {animation: attack1}}}
---
scenario: A jump allows one attack, which ends on landing
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 300, z: 200, facing: left}
  - wait: 2
  - jump: {entity: hero}
  - wait: 20
  - tryMove: {entity: hero, animation: jumpattack}
  - expect: {entities: {hero: {animation: jumpattack, jumping: true, legal: {jumpattack: false}}}}
  - wait: 150
  - expect: {entities: {hero: {idling: true, y: 0}}}
---
scenario: A hold allows two strikes, and then a finisher or a throw
models: [boxer.txt, {base: boxer.txt, name: thug, header: [type enemy]}]
steps:
  - spawn: {id: hero, model: boxer, x: 100, z: 200}
  - spawn: {id: thug, model: thug, x: 140, z: 200, facing: left}
  - wait: 2
  - grab: {entity: hero, target: thug}
  - expect: {entities: {hero: {legal: {attack1: false, grabattack: true}}}}
  - tryMove: {entity: hero, animation: grabattack}
  - wait: 40
  - tryMove: {entity: hero, animation: grabattack}
  - wait: 40
  - expect: {entities: {hero: {legal: {grabattack: false, grabattack2: true, throw: true}}}}
  - tryMove: {entity: hero, animation: throw}
  - expect: {entities: {hero: {animation: throw, held: null}, thug: {falling: true}}}
