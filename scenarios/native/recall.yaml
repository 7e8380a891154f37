scenario: By default a follower is recalled from beyond 280 along x or z, two ticks after it notices
stage: {zmin: 100, zmax: 400}
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [subtype follow, nomove 1]}
steps:
  - spawn: {id: leader, model: leader, x: 400, z: 400}
  - spawn: {id: near, model: pet, x: 120, z: 120, parent: leader}
  - spawn: {id: wide, model: pet, x: 119, z: 400, parent: leader}
  - spawn: {id: deep, model: pet, x: 400, z: 119, parent: leader}
  - wait: 3
  - expect:
      entities:
        wide: {x: 119}
  - wait: 1
  - expect:
      entities:
        near: {x: 120}
        wide: {x: 400, z: 400, animation: idle}
        deep: {x: 400, z: 400, velocityZ: 0}
  - wait: 20
  - expect:
      events: []
      notFired: [A follower beyond its recall range is recalled]
---
scenario: The idle animation's range maximum sets the default recall range
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [subtype follow]
    without: [idle]
    append: |
      anim idle
        range 0 60
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: near, model: pet, x: 140, z: 200, parent: leader}
  - spawn: {id: far, model: pet, x: 139, z: 200, parent: leader}
  - wait: 4
  - expect:
      entities:
        near: {x: 140}
        far: {x: 200}
---
scenario: With no idle animation, or neither subtype follow nor a recall range, there is no recall
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_offset_x -20]}
  - {base: ../models/pet.txt, name: restless, header: [subtype follow], without: [idle]}
steps:
  - spawn: {id: leader, model: leader, x: 2000, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - spawn: {id: restless, model: restless, x: 100, z: 200, parent: leader}
  - wait: 10
  - expect:
      notFired: [A follower beyond its recall range is recalled]
---
scenario: The recall range measures to the target point
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [subtype follow, child_follow_offset_x -50, child_follow_range_recall_x_min -80]}
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: behind, model: pet, x: 100, z: 200, parent: leader}
  - spawn: {id: ahead, model: pet, x: 240, z: 200, parent: leader}
  - wait: 4
  - expect:
      entities:
        behind: {x: 100}
        ahead: {x: 150}
---
scenario: child_follow_recall_offset_x, _y and _z place the follower, with x along the parent's facing
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - subtype follow
      - child_follow_recall_offset_x 20
      - child_follow_recall_offset_y 40
      - child_follow_recall_offset_z -10
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200, facing: left}
  - spawn: {id: pet, model: pet, x: -90, z: 200, parent: leader}
  - wait: 4
  - expect:
      entities:
        pet: {x: 180, y: 40, z: 190}
---
scenario: A recall plays respawn, raises no Spawned, and ends in idling
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [subtype follow]
    append: |
      anim spawn
        delay 5
        frame none
      anim respawn
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: pet, model: pet, x: 200, z: 200, parent: leader}
  - wait: 20
  - expect:
      entities:
        pet: {animation: idle}
  - set: {entity: pet, x: -90}
  - wait: 12
  - expect:
      events: []
      entities:
        pet: {x: 200, animation: respawn}
  - wait: 4
  - expect:
      entities:
        pet: {animation: idle}
---
scenario: child_follow_recall_animation names any animation
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [subtype follow, child_follow_recall_animation follow1]
    append: |
      anim follow1
        delay 5
        frame none
      anim respawn
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: pet, model: pet, x: 200, z: 200, parent: leader}
  - wait: 20
  - set: {entity: pet, x: -90}
  - wait: 4
  - expect:
      entities:
        pet: {x: 200, animation: follow1}
---
scenario: Without respawn, a recall plays spawn
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [subtype follow]
    append: |
      anim spawn
        delay 5
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: pet, model: pet, x: 200, z: 200, parent: leader}
  - wait: 20
  - set: {entity: pet, x: -90}
  - wait: 4
  - expect:
      entities:
        pet: {x: 200, animation: spawn}
---
scenario: Without the named animation, a recall plays spawn and not respawn
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [subtype follow, child_follow_recall_animation follow1]
    append: |
      anim spawn
        delay 5
        frame none
      anim respawn
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: pet, model: pet, x: 200, z: 200, parent: leader}
  - wait: 20
  - set: {entity: pet, x: -90}
  - wait: 4
  - expect:
      entities:
        pet: {x: 200, animation: spawn}
---
scenario: child_follow_recall_animation none plays nothing
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [subtype follow, child_follow_recall_animation none]
    append: |
      anim spawn
        delay 5
        frame none
      anim respawn
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: pet, model: pet, x: 200, z: 200, parent: leader}
  - wait: 20
  - set: {entity: pet, x: -90}
  - wait: 4
  - expect:
      entities:
        pet: {x: 200, animation: idle}
---
scenario: A recall interrupts a fall, and its landing damage is forgotten
models:
  - ../models/leader.txt
  - {base: ../conformance/models/fighter.txt, header: [subtype follow, child_follow_recall_offset_y 10]}
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: fighter, model: fighter, x: -90, z: 200, parent: leader}
  - damage: {target: fighter, force: 5, drop: 1, landingForce: 30}
  - expect:
      entities:
        fighter: {falling: true}
  - wait: 100
  - expect:
      events: []
      entities:
        fighter: {x: 200, y: 0, health: 95, down: false, animation: idle}
---
scenario: The dead and the held are not recalled
models:
  - base: ../conformance/models/fighter.txt
    name: thug
    append: |
      anim grab
        frame none
  - {base: ../conformance/models/fighter.txt, header: [subtype follow]}
steps:
  - spawn: {id: thug, model: thug, x: 10, z: 200}
  - spawn: {id: dead, model: fighter, x: 10, z: 200, parent: thug}
  - spawn: {id: held, model: fighter, x: 20, z: 200, parent: thug}
  - spawn: {id: guard, model: thug, x: 40, z: 200, facing: left}
  - damage: {target: dead, force: 100}
  - grab: {entity: guard, target: held}
  - set: {entity: thug, x: 300}
  - wait: 10
  - expect:
      notFired: [A follower beyond its recall range is recalled]
  - release: {entity: guard}
  - wait: 6
  - expect:
      entities:
        held: {x: 300}
---
scenario: A recall is called off when the parent goes first
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [subtype follow]}
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: pet, model: pet, x: -90, z: 200, parent: leader}
  - wait: 2
  - kill: {target: leader}
  - wait: 10
  - expect:
      entities:
        pet: {x: -90, animation: idle}
---
scenario: A recalled follower takes its parent's floor
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [subtype follow, no_adjust_base 1]}
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - animate: {entity: leader, animation: follow2}
  - spawn: {id: pet, model: pet, x: -90, z: 200, parent: leader}
  - wait: 50
  - expect:
      entities:
        pet: {x: 200, y: 30, base: 30}
---
scenario: With default settings a follower walks, then runs, and only then is recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [subtype follow]}
steps:
  - spawn: {id: leader, model: leader, x: 400, z: 200}
  - spawn: {id: walker, model: pet, x: 250, z: 200, parent: leader}
  - spawn: {id: runner, model: pet, x: 150, z: 200, parent: leader}
  - spawn: {id: lost, model: pet, x: 50, z: 200, parent: leader}
  - wait: 21
  - expect:
      entities:
        walker: {animation: walk, x: 260}
        runner: {animation: run, x: 170}
        lost: {animation: idle, x: 400}
---
scenario: The default recall range lies beyond a follow range of the model's own
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [subtype follow, child_follow_range_x_max 500]}
steps:
  - spawn: {id: leader, model: leader, x: 600, z: 200}
  - spawn: {id: walker, model: pet, x: 50, z: 200, parent: leader}
  - spawn: {id: lost, model: pet, x: 10, z: 200, parent: leader}
  - wait: 21
  - expect:
      entities:
        walker: {animation: run, x: 70}
        lost: {x: 600}
---
scenario: A recall range of its own recalls a follower of any subtype
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_z_max 20]}
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: near, model: pet, x: 190, z: 180, parent: leader}
  - spawn: {id: far, model: pet, x: 190, z: 179, parent: leader}
  - wait: 4
  - expect:
      entities:
        near: {x: 190, z: 180}
        far: {x: 200, z: 200}
---
scenario: A recall adds the recall offset to the target point, on every axis
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - subtype follow
      - subject_to_gravity 0
      - child_follow_offset_x -50
      - child_follow_offset_y 30
      - child_follow_offset_z 8
      - child_follow_recall_offset_x -10
      - child_follow_recall_offset_y 5
      - child_follow_recall_offset_z 2
steps:
  - spawn: {id: leader, model: leader, x: 500, z: 200, facing: left}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 4
  - expect:
      entities:
        pet: {x: 560, y: 35, z: 210}
---
scenario: A recall offset beyond the recall range does not recall again
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_x_max 40, child_follow_recall_offset_x -90]}
steps:
  - spawn: {id: leader, model: leader, x: 500, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 4
  - expect:
      entities:
        pet: {x: 410}
  - wait: 100
  - expect:
      notFired: [A follower beyond its recall range is recalled]
