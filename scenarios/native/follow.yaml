scenario: By default a follower stays within 100 along x and y, and 50 along z
models:
  - ../models/leader.txt
  - ../models/pet.txt
steps:
  - spawn: {id: leader, model: leader, x: 200, y: 100, z: 230, gravity: false}
  - spawn: {id: pet, model: pet, x: 100, z: 180, parent: leader}
  - wait: 20
  - expect:
      entities:
        pet: {x: 100, z: 180, animation: idle}
  - set: {entity: leader, y: 101}
  - wait: 2
  - expect:
      entities:
        pet: {animation: walk, velocityX: 1, velocityZ: 0.5}
---
scenario: A follower walks all the way to its parent, and idles there
models:
  - ../models/leader.txt
  - ../models/pet.txt
steps:
  - spawn: {id: leader, model: leader, x: 201, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 101
  - expect:
      entities:
        pet: {x: 150, animation: walk, idling: true}
  - wait: 110
  - expect:
      entities:
        pet: {x: 201, animation: idle, velocityX: 0}
---
scenario: A miss along z moves a follower along z alone, at half speed
models:
  - ../models/leader.txt
  - ../models/pet.txt
steps:
  - spawn: {id: leader, model: leader, x: 150, z: 221}
  - spawn: {id: pet, model: pet, x: 100, z: 170, parent: leader}
  - wait: 101
  - expect:
      entities:
        pet: {x: 100, z: 195}
  - wait: 110
  - expect:
      entities:
        pet: {x: 100, z: "> 219.9", animation: idle}
---
scenario: A miss along x moves a follower along x, even when z is further off
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_x_max 10]}
steps:
  - spawn: {id: leader, model: leader, x: 120, z: 230}
  - spawn: {id: pet, model: pet, x: 100, z: 190, parent: leader}
  - wait: 50
  - expect:
      entities:
        pet: {x: 120, z: 190}
---
scenario: The idle animation's range minimum sets the default follow and run ranges
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    without: [idle]
    append: |
      anim idle
        range 40 300
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: stays, model: pet, x: 160, z: 180, parent: leader}
  - spawn: {id: sidesteps, model: pet, x: 160, z: 179, parent: leader}
  - spawn: {id: walks, model: pet, x: 60, z: 200, parent: leader}
  - spawn: {id: runs, model: pet, x: 59, z: 200, parent: leader}
  - wait: 2
  - expect:
      entities:
        stays: {animation: idle}
        sidesteps: {animation: walk, velocityX: 0}
        walks: {animation: walk}
        runs: {animation: run}
---
scenario: An idle range minimum of 0, or no idle animation, means a follow range of 100
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    without: [idle]
    append: |
      anim idle
        range 0 300
        frame none
  - {base: ../models/pet.txt, name: restless, without: [idle]}
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: near, model: pet, x: 100, z: 200, parent: leader}
  - spawn: {id: far, model: pet, x: 99, z: 200, parent: leader}
  - spawn: {id: near2, model: restless, x: 100, z: 200, parent: leader}
  - spawn: {id: far2, model: restless, x: 99, z: 200, parent: leader}
  - wait: 2
  - expect:
      entities:
        near: {velocityX: 0}
        far: {velocityX: 1}
        near2: {velocityX: 0}
        far2: {velocityX: 1}
---
scenario: An axis whose minimum is above its maximum is not followed
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_x_min 1, child_follow_range_x_max 0]}
steps:
  - spawn: {id: leader, model: leader, x: 300, z: 200}
  - spawn: {id: pet, model: pet, x: 10, z: 200, parent: leader}
  - wait: 20
  - expect:
      entities:
        pet: {x: 10}
---
scenario: child_follow_offset_x is along the parent's facing, and ranges measure to that point
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_offset_x -60]}
steps:
  - spawn: {id: leader, model: leader, x: 150, z: 200}
  - spawn: {id: pet, model: pet, x: 195, z: 200, parent: leader}
  - wait: 400
  - expect:
      entities:
        pet: {x: 90}
  - set: {entity: leader, facing: left}
  - wait: 400
  - expect:
      entities:
        pet: {x: 210}
---
scenario: child_follow_offset_y moves the target point in height
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_offset_y -20]}
steps:
  - spawn: {id: leader, model: leader, x: 150, z: 200, y: 120, gravity: false}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        pet: {animation: idle}
  - set: {entity: leader, y: 121}
  - wait: 2
  - expect:
      entities:
        pet: {animation: walk}
---
scenario: child_follow_offset_z moves the target point in depth
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_offset_z 55]}
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 170}
  - spawn: {id: pet, model: pet, x: 100, z: 170, parent: leader}
  - wait: 300
  - expect:
      entities:
        pet: {z: "> 223.9", animation: idle}
---
scenario: By default a follower runs from beyond 200, if it has running set up and a run animation
models:
  - ../models/leader.txt
  - ../models/pet.txt
  - {base: ../models/pet.txt, name: lame, without: [run]}
  - base: ../conformance/models/fighter.txt
    name: slow
    header: [child_follow_offset_x 0]
    append: |
      anim run
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 300, z: 200}
  - spawn: {id: near, model: pet, x: 100, z: 200, parent: leader}
  - spawn: {id: far, model: pet, x: 99, z: 200, parent: leader}
  - spawn: {id: lame, model: lame, x: 99, z: 200, parent: leader}
  - spawn: {id: slow, model: slow, x: 99, z: 200, parent: leader}
  - wait: 2
  - expect:
      entities:
        near: {running: false, velocityX: 1}
        far: {running: true, velocityX: 2, animation: run}
        lame: {running: false, velocityX: 1}
        slow: {running: false, velocityX: 1}
  - wait: 210
  - expect:
      entities:
        far: {running: false, animation: idle, x: "> 298"}
---
scenario: A follower that faces away from its target point does not run
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [nomove 0 1]}
steps:
  - spawn: {id: leader, model: leader, x: 10, z: 200}
  - spawn: {id: pet, model: pet, x: 300, z: 200, parent: leader}
  - wait: 2
  - expect:
      entities:
        pet: {running: false, velocityX: -1}
---
scenario: A follower inside its follow range does not run, whatever its run range
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_x_max 10]}
steps:
  - spawn: {id: leader, model: leader, x: 150, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        pet: {running: false, x: 100}
---
scenario: A runner keeps its facing, and looks again after 100 ticks while its parent moves
models:
  - ../models/leader.txt
  - ../models/pet.txt
steps:
  - spawn: {id: leader, model: leader, x: 300, z: 200, velocityZ: 0.01}
  - spawn: {id: pet, model: pet, x: 90, z: 200, parent: leader}
  - wait: 50
  - set: {entity: leader, x: 20}
  - wait: 52
  - expect:
      entities:
        pet: {running: true, facing: right}
  - wait: 4
  - expect:
      fired: [A running or fixed follower keeps its facing, Any other follower walks]
      entities:
        pet: {running: false, facing: left, velocityX: -1}
---
scenario: A walker looks again after 40 ticks while its parent moves
models:
  - ../models/leader.txt
  - ../models/pet.txt
steps:
  - spawn: {id: leader, model: leader, x: 300, z: 200, velocityZ: 0.01}
  - spawn: {id: pet, model: pet, x: 150, z: 200, parent: leader}
  - wait: 10
  - set: {entity: leader, x: 20}
  - wait: 32
  - expect:
      entities:
        pet: {velocityX: 1}
  - wait: 2
  - expect:
      entities:
        pet: {velocityX: -1}
---
scenario: On arrival a follower rests for 100 ticks, or down to 40 with aggression
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_x_max 5]}
  - {base: ../models/pet.txt, name: keen, header: [child_follow_range_x_max 5, aggression 200]}
steps:
  - spawn: {id: leader, model: leader, x: 110.5, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - spawn: {id: keen, model: keen, x: 100, z: 200, parent: leader}
  # Both arrive on tick 21.
  - wait: 22
  - set: {entity: leader, x: 200}
  - wait: 40
  - expect:
      entities:
        keen: {animation: idle}
  - wait: 2
  - expect:
      entities:
        keen: {animation: walk}
  - wait: 58
  - expect:
      entities:
        pet: {animation: idle}
  - wait: 2
  - expect:
      entities:
        pet: {animation: walk}
---
scenario: It takes a parent, and subtype follow or a child_follow command, to follow
models:
  - ../models/leader.txt
  - ../models/pet.txt
  - ../conformance/models/fighter.txt
  - base: ../conformance/models/fighter.txt
    name: helper
    header: [subtype follow, child_follow_range_recall_x_max 500]
steps:
  - spawn: {id: leader, model: leader, x: 250, z: 200}
  - spawn: {id: stray, model: pet, x: 100, z: 200}
  - spawn: {id: fighter, model: fighter, x: 100, z: 200, parent: leader}
  - spawn: {id: helper, model: helper, x: 100, z: 200, parent: leader}
  - wait: 21
  - expect:
      entities:
        stray: {x: 100}
        fighter: {x: 100}
        helper: {x: 110}
---
scenario: A player does not follow
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [type player]}
steps:
  - spawn: {id: leader, model: leader, x: 250, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 20
  - expect:
      entities:
        pet: {x: 100}
---
scenario: A busy follower waits until it is idle
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    append: |
      anim follow1
        delay 20
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 250, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader, facing: left}
  - animate: {entity: pet, animation: follow1}
  - wait: 41
  - expect:
      entities:
        pet: {x: 100, facing: left, animation: follow1}
  - wait: 1
  - expect:
      entities:
        pet: {animation: walk}
---
scenario: A follower stops when its parent is removed
models:
  - ../models/leader.txt
  - ../models/pet.txt
steps:
  - spawn: {id: leader, model: leader, x: 250, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 21
  - kill: {target: leader}
  - wait: 100
  - expect:
      entities:
        pet: {x: 110, animation: idle, parent: null}
---
scenario: A follower from a child spawn moves at double speed, and still comes to rest
models:
  - ../models/pet.txt
  - base: ../models/leader.txt
    append: |
      anim follow4
        child_spawn_model pet
        child_spawn_config relationship_parent
        child_spawn_offset_x -101
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 201, z: 200}
  - animate: {entity: leader, animation: follow4}
  - wait: 51
  - expect:
      entities:
        pet#1: {x: 150}
  - wait: 60
  - expect:
      entities:
        pet#1: {x: 200, animation: idle}
---
scenario: A follower keeps its velocity through an animation, and follows again once it idles
models:
  - ../models/leader.txt
  - ../models/pet.txt
steps:
  - spawn: {id: leader, model: leader, x: 250, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - animate: {entity: pet, animation: walk}
  - set: {entity: pet, velocityX: -1}
  - wait: 21
  - expect:
      entities:
        pet: {x: 90, velocityX: -1}
  - idle: {entity: pet}
  - wait: 2
  - expect:
      entities:
        pet: {velocityX: 1}
