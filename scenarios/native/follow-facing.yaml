scenario: child_follow_direction_adjust_config none leaves the facing alone
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_config none
      - child_follow_direction_adjust_range_x_min -50
      - child_follow_direction_adjust_range_x_max 50
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 200, facing: left}
  - spawn: {id: west, model: pet, x: 70, z: 200, parent: leader}
  - spawn: {id: east, model: pet, x: 130, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        west: {facing: right}
        east: {facing: right}
  - set: {entity: leader, facing: right}
  - set: {entity: west, facing: left}
  - set: {entity: east, facing: left}
  - wait: 10
  - expect:
      entities:
        west: {facing: left}
        east: {facing: left}
---
scenario: child_follow_direction_adjust_config same faces the same way as the parent
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_config same
      - child_follow_direction_adjust_range_x_min -50
      - child_follow_direction_adjust_range_x_max 50
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 200, facing: left}
  - spawn: {id: west, model: pet, x: 70, z: 200, parent: leader}
  - spawn: {id: east, model: pet, x: 130, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        west: {facing: left}
        east: {facing: left}
  - set: {entity: leader, facing: right}
  - set: {entity: west, facing: left}
  - set: {entity: east, facing: left}
  - wait: 10
  - expect:
      entities:
        west: {facing: right}
        east: {facing: right}
---
scenario: child_follow_direction_adjust_config opposite faces the other way than the parent
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_config opposite
      - child_follow_direction_adjust_range_x_min -50
      - child_follow_direction_adjust_range_x_max 50
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 200, facing: left}
  - spawn: {id: west, model: pet, x: 70, z: 200, parent: leader}
  - spawn: {id: east, model: pet, x: 130, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        west: {facing: right}
        east: {facing: right}
  - set: {entity: leader, facing: right}
  - set: {entity: west, facing: left}
  - set: {entity: east, facing: left}
  - wait: 10
  - expect:
      entities:
        west: {facing: left}
        east: {facing: left}
---
scenario: child_follow_direction_adjust_config left faces left
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_config left
      - child_follow_direction_adjust_range_x_min -50
      - child_follow_direction_adjust_range_x_max 50
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 200, facing: left}
  - spawn: {id: west, model: pet, x: 70, z: 200, parent: leader}
  - spawn: {id: east, model: pet, x: 130, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        west: {facing: left}
        east: {facing: left}
  - set: {entity: leader, facing: right}
  - set: {entity: west, facing: left}
  - set: {entity: east, facing: left}
  - wait: 10
  - expect:
      entities:
        west: {facing: left}
        east: {facing: left}
---
scenario: child_follow_direction_adjust_config right faces right
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_config right
      - child_follow_direction_adjust_range_x_min -50
      - child_follow_direction_adjust_range_x_max 50
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 200, facing: left}
  - spawn: {id: west, model: pet, x: 70, z: 200, parent: leader}
  - spawn: {id: east, model: pet, x: 130, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        west: {facing: right}
        east: {facing: right}
  - set: {entity: leader, facing: right}
  - set: {entity: west, facing: left}
  - set: {entity: east, facing: left}
  - wait: 10
  - expect:
      entities:
        west: {facing: right}
        east: {facing: right}
---
scenario: child_follow_direction_adjust_config toward faces the parent
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_config toward
      - child_follow_direction_adjust_range_x_min -50
      - child_follow_direction_adjust_range_x_max 50
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 200, facing: left}
  - spawn: {id: west, model: pet, x: 70, z: 200, parent: leader}
  - spawn: {id: east, model: pet, x: 130, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        west: {facing: right}
        east: {facing: left}
  - set: {entity: leader, facing: right}
  - set: {entity: west, facing: left}
  - set: {entity: east, facing: left}
  - wait: 10
  - expect:
      entities:
        west: {facing: right}
        east: {facing: left}
---
scenario: child_follow_direction_adjust_config away turns its back on the parent
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_config away
      - child_follow_direction_adjust_range_x_min -50
      - child_follow_direction_adjust_range_x_max 50
steps:
  - spawn: {id: leader, model: leader, x: 100, z: 200, facing: left}
  - spawn: {id: west, model: pet, x: 70, z: 200, parent: leader}
  - spawn: {id: east, model: pet, x: 130, z: 200, parent: leader}
  - wait: 10
  - expect:
      entities:
        west: {facing: left}
        east: {facing: right}
  - set: {entity: leader, facing: right}
  - set: {entity: west, facing: left}
  - set: {entity: east, facing: left}
  - wait: 10
  - expect:
      entities:
        west: {facing: left}
        east: {facing: right}
---
scenario: By default the direction range is inactive, and a follower faces its parent
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_direction_adjust_config away]}
steps:
  - spawn: {id: leader, model: leader, x: 70, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 2
  - expect:
      entities:
        pet: {facing: left, x: 100}
  - set: {entity: leader, x: 130}
  - wait: 2
  - expect:
      entities:
        pet: {facing: right, x: 100}
---
scenario: Inside the direction range, the default is toward
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_direction_adjust_range_x_max 50]}
steps:
  - spawn: {id: leader, model: leader, x: 70, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 2
  - expect:
      fired: [A follower near its parent faces as it is told]
      entities:
        pet: {facing: left}
---
scenario: The direction range is taken from the parent, not from the target point
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_offset_x 60
      - child_follow_direction_adjust_config left
      - child_follow_direction_adjust_range_x_max 50
steps:
  - spawn: {id: leader, model: leader, x: 130, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 2
  - expect:
      entities:
        pet: {facing: left}
---
scenario: A no_flip follower walks backwards
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [nomove 0 1]}
steps:
  - spawn: {id: leader, model: leader, x: 50, z: 200}
  - spawn: {id: pet, model: pet, x: 200, z: 200, parent: leader}
  - wait: 2
  - expect:
      entities:
        pet: {facing: right, velocityX: -1}
---
scenario: A follower that walks backward plays a looping walk in reverse
cases:
  - {facing: right, walk: "anim walk\nloop 1\ndelay 10\nframe none\nframe none\nframe none\nframe none", first: 3, second: 2}
  - {facing: left, walk: "anim walk\nloop 1\ndelay 10\nframe none\nframe none\nframe none\nframe none", first: 1, second: 2}
  - {facing: right, walk: "anim walk\nloop 1 1\ndelay 10\nframe none\nframe none\nframe none", first: 1, second: 2}
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [nomove 0 1], append: $walk}
steps:
  - spawn: {id: leader, model: leader, x: 50, z: 200}
  - spawn: {id: pet, model: pet, x: 200, z: 200, parent: leader, facing: $facing}
  - wait: 30
  - expect: {entities: {pet: {animation: walk, frame: $first}}}
  - wait: 20
  - expect: {entities: {pet: {animation: walk, frame: $second}}}
---
scenario: A turn animation plays before the facing changes and the walk begins
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    append: |
      anim turn
        delay 5
        frame none
steps:
  - spawn: {id: leader, model: leader, x: 50, z: 200}
  - spawn: {id: pet, model: pet, x: 200, z: 200, parent: leader}
  - wait: 13
  - expect:
      entities:
        pet: {animation: turn, facing: right, x: 200}
  - wait: 1
  - expect:
      entities:
        pet: {animation: walk, facing: left}
---
scenario: The follow range is measured after the follower has turned
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_x_min 0]}
steps:
  - spawn: {id: leader, model: leader, x: 50, z: 200}
  - spawn: {id: pet, model: pet, x: 100, z: 200, parent: leader}
  - wait: 20
  - expect:
      entities:
        pet: {facing: left, x: 100, animation: idle}
