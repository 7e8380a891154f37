scenario: A homing shot passes over a dead foe for a living one further off
models:
  - ../conformance/models/fighter.txt
  - {base: ../conformance/models/shot.txt, name: seeker, header: [type projectile, subtype chase, aimove arrow, hostile enemy]}
steps:
  - spawn: {id: dead, model: fighter, x: 130, z: 200}
  - spawn: {id: alive, model: fighter, x: 20, z: 200}
  - damage: {target: dead, force: 1000}
  - spawn: {id: seeker, model: seeker, x: 100, y: 30, z: 200}
  - wait: 3
  - expect: {entities: {seeker: {facing: left, velocityX: "< 0"}}}
---
scenario: A homing shot with no prey sets off straight
models:
  - {base: ../conformance/models/shot.txt, name: seeker, header: [type projectile, subtype chase, aimove arrow, hostile enemy]}
steps:
  - spawn: {id: seeker, model: seeker, x: 100, y: 30, z: 200}
  - wait: 3
  - expect: {entities: {seeker: {velocityX: 3, velocityZ: 0}}}
