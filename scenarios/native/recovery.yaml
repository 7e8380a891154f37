scenario: With mpstable 4, magic drains to its stable value and fills again
models:
  - {base: ../conformance/models/fighter.txt, header: [mpset 30 4 10 5 10 2]}
steps:
  - spawn: {id: mage, model: fighter, x: 100, z: 200}
  - wait: 2
  - expect: {entities: {mage: {mp: 20}}}
  - wait: 1s
  - expect: {entities: {mage: {mp: 10}}}
  - wait: 1s
  - expect: {entities: {mage: {mp: 15}}}
  - wait: 3s
  - expect: {entities: {mage: {mp: 30}}}
  - wait: 1s
  - expect: {entities: {mage: {mp: 20}}}
---
scenario: With mpstable 3, magic moves to its stable value from either side, and stays
models:
  - {base: ../conformance/models/fighter.txt, header: [mpset 30 3 10 5 10 2]}
steps:
  - spawn: {id: full, model: fighter, x: 100, z: 200}
  - spawn: {id: empty, model: fighter, x: 200, z: 200, mp: 0}
  - wait: 5s
  - expect: {entities: {full: {mp: 10}, empty: {mp: 10}}}
