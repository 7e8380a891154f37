scenario: child_follow_range_x_min is the last value at which a follower stays
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_x_min 30]}
steps:
  - spawn: {id: at, model: leader, x: 130, z: 200}
  - spawn: {id: past, model: leader, x: 129, z: 200}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: idle}
        outside: {animation: walk, velocityX: 1, velocityZ: 0}
---
scenario: child_follow_range_x_max is the last value at which a follower stays
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_x_max 30]}
steps:
  - spawn: {id: at, model: leader, x: 130, z: 200}
  - spawn: {id: past, model: leader, x: 131, z: 200}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: idle}
        outside: {animation: walk, velocityX: 1, velocityZ: 0}
---
scenario: child_follow_range_y_min is the last value at which a follower stays
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_y_min 30]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200, y: 30, gravity: false}
  - spawn: {id: past, model: leader, x: 150, z: 200, y: 29, gravity: false}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: idle}
        outside: {animation: walk, velocityX: 1, velocityZ: 0}
---
scenario: child_follow_range_y_max is the last value at which a follower stays
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_y_max 30]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200, y: 30, gravity: false}
  - spawn: {id: past, model: leader, x: 150, z: 200, y: 31, gravity: false}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: idle}
        outside: {animation: walk, velocityX: 1, velocityZ: 0}
---
scenario: child_follow_range_z_min is the last value at which a follower stays
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_z_min -30]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 170}
  - spawn: {id: past, model: leader, x: 150, z: 169}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: idle}
        outside: {animation: walk, velocityX: 0, velocityZ: -0.5}
---
scenario: child_follow_range_z_max is the last value at which a follower stays
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_z_max 30]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 230}
  - spawn: {id: past, model: leader, x: 150, z: 231}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: idle}
        outside: {animation: walk, velocityX: 0, velocityZ: 0.5}
---
scenario: child_follow_range_base_min is the last value at which a follower stays
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_base_min 30]}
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
        inside: {animation: idle}
        outside: {animation: walk, velocityX: 1, velocityZ: 0}
---
scenario: child_follow_range_base_max is the last value at which a follower stays
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_base_max 30]}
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
        inside: {animation: idle}
        outside: {animation: walk, velocityX: 1, velocityZ: 0}
