scenario: child_follow_direction_adjust_range_x_min is the last value at which a follower faces as it is told
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [child_follow_direction_adjust_range_x_min 50, child_follow_direction_adjust_config away]
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200}
  - spawn: {id: past, model: leader, x: 149, z: 200}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {facing: left}
        outside: {facing: right}
---
scenario: child_follow_direction_adjust_range_x_max is the last value at which a follower faces as it is told
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [child_follow_direction_adjust_range_x_max 50, child_follow_direction_adjust_config away]
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200}
  - spawn: {id: past, model: leader, x: 151, z: 200}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {facing: left}
        outside: {facing: right}
---
scenario: child_follow_direction_adjust_range_y_min is the last value at which a follower faces as it is told
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_range_y_min 30
      - child_follow_direction_adjust_config away
      - child_follow_direction_adjust_range_x_max 80
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200, y: 30, gravity: false}
  - spawn: {id: past, model: leader, x: 150, z: 200, y: 29, gravity: false}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {facing: left}
        outside: {facing: right}
---
scenario: child_follow_direction_adjust_range_y_max is the last value at which a follower faces as it is told
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_range_y_max 30
      - child_follow_direction_adjust_config away
      - child_follow_direction_adjust_range_x_max 80
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200, y: 30, gravity: false}
  - spawn: {id: past, model: leader, x: 150, z: 200, y: 31, gravity: false}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {facing: left}
        outside: {facing: right}
---
scenario: child_follow_direction_adjust_range_z_min is the last value at which a follower faces as it is told
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_range_z_min -30
      - child_follow_direction_adjust_config away
      - child_follow_direction_adjust_range_x_max 80
steps:
  - spawn: {id: at, model: leader, x: 150, z: 170}
  - spawn: {id: past, model: leader, x: 150, z: 169}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {facing: left}
        outside: {facing: right}
---
scenario: child_follow_direction_adjust_range_z_max is the last value at which a follower faces as it is told
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_range_z_max 30
      - child_follow_direction_adjust_config away
      - child_follow_direction_adjust_range_x_max 80
steps:
  - spawn: {id: at, model: leader, x: 150, z: 230}
  - spawn: {id: past, model: leader, x: 150, z: 231}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {facing: left}
        outside: {facing: right}
---
scenario: child_follow_direction_adjust_range_base_min is the last value at which a follower faces as it is told
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_range_base_min 30
      - child_follow_direction_adjust_config away
      - child_follow_direction_adjust_range_x_max 80
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200}
  - animate: {entity: at, animation: follow2}
  - spawn: {id: past, model: leader, x: 150, z: 200}
  - animate: {entity: past, animation: follow1}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {facing: left}
        outside: {facing: right}
---
scenario: child_follow_direction_adjust_range_base_max is the last value at which a follower faces as it is told
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header:
      - child_follow_direction_adjust_range_base_max 30
      - child_follow_direction_adjust_config away
      - child_follow_direction_adjust_range_x_max 80
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200}
  - animate: {entity: at, animation: follow2}
  - spawn: {id: past, model: leader, x: 150, z: 200}
  - animate: {entity: past, animation: follow3}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {facing: left}
        outside: {facing: right}
---
scenario: A follower that its own turn takes out of the direction range does not turn back
models:
  - ../models/leader.txt
  - base: ../models/pet.txt
    header: [child_follow_direction_adjust_range_x_min 0, child_follow_direction_adjust_range_x_max 80, child_follow_direction_adjust_config away]
  - base: ../models/pet.txt
    name: twin
    header: [child_follow_direction_adjust_range_x_min 0, child_follow_direction_adjust_range_x_max 80, child_follow_direction_adjust_config same]
steps:
  - spawn: {id: leader, model: leader, x: 200, z: 200}
  - spawn: {id: pet, model: pet, x: 140, z: 200, parent: leader}
  - spawn: {id: twin, model: twin, x: 260, z: 200, facing: left, parent: leader}
  - wait: 2
  - expect:
      entities:
        pet: {facing: left}
        twin: {facing: right}
  - wait: 100
  - expect:
      notFired: [Any other follower turns at once]
  - set: {entity: leader, x: 230}
  - wait: 2
  - expect:
      entities:
        pet: {facing: right}
