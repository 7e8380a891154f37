scenario: A follower with subject_to_gravity 0 follows through the air, also after a hit
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [subject_to_gravity 0, nodrop 2, child_follow_offset_y 60]
    append: |
      anim pain
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 250, z: 200}
  - spawn: {id: pet, model: pet, x: 100, y: 60, z: 200, parent: leader}
  - wait: 21
  - expect:
      entities:
        pet: {x: 110, y: 60, animation: walk}
  - damage: {target: pet, force: 1}
  - wait: 400
  - expect:
      entities:
        pet: {x: 250, y: 60, animation: idle}
---
scenario: A follower with antigravity 100 follows through the air, also after a hit
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [antigravity 100, nodrop 2, child_follow_offset_y 60]
    append: |
      anim pain
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 250, z: 200}
  - spawn: {id: pet, model: pet, x: 100, y: 60, z: 200, parent: leader}
  - wait: 21
  - expect:
      entities:
        pet: {x: 110, y: 60, animation: walk}
  - damage: {target: pet, force: 1}
  - wait: 400
  - expect:
      entities:
        pet: {x: 250, y: 60, animation: idle}
---
scenario: A hovering follower that is too high or too low flies to the target's height
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [subject_to_gravity 0, child_follow_offset_y 150]}
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: low, model: pet, x: 200, y: 20, z: 200, parent: leader}
  - spawn: {id: near, model: pet, x: 200, y: 60, z: 200, parent: leader}
  - spawn: {id: high, model: pet, x: 200, y: 260, z: 200, parent: leader}
  - wait: 300
  - expect:
      entities:
        low: {y: 150, velocityY: 0}
        near: {y: 60}
        high: {y: 150, velocityY: 0}
---
scenario: A follower that gravity pulls lands before it follows
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_offset_y 60]}
steps:
  - spawn: {id: leader, model: leader, x: 250, z: 200}
  - spawn: {id: pet, model: pet, x: 100, y: 60, z: 200, parent: leader}
  - wait: 40
  - expect:
      entities:
        pet: {x: 100, airborne: true}
