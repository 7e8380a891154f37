scenario: child_follow_range_recall_x_min is the last value at which a follower is not recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_x_min -50, subtype follow]}
steps:
  - spawn: {id: at, model: leader, x: 50, z: 200}
  - spawn: {id: past, model: leader, x: 49, z: 200}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 4
  - expect:
      entities:
        inside: {x: 100}
        outside: {x: 49}
---
scenario: child_follow_range_recall_x_max is the last value at which a follower is not recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_x_max 50, subtype follow]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200}
  - spawn: {id: past, model: leader, x: 151, z: 200}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 4
  - expect:
      entities:
        inside: {x: 100}
        outside: {x: 151}
---
scenario: child_follow_range_recall_y_min is the last value at which a follower is not recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_y_min 30, subtype follow]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200, y: 30, gravity: false}
  - spawn: {id: past, model: leader, x: 150, z: 200, y: 29, gravity: false}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 4
  - expect:
      entities:
        inside: {x: 100}
        outside: {x: 150}
---
scenario: child_follow_range_recall_y_max is the last value at which a follower is not recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_y_max 30, subtype follow]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200, y: 30, gravity: false}
  - spawn: {id: past, model: leader, x: 150, z: 200, y: 31, gravity: false}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 4
  - expect:
      entities:
        inside: {x: 100}
        outside: {x: 150}
---
scenario: child_follow_range_recall_z_min is the last value at which a follower is not recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_z_min -30, subtype follow]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 170}
  - spawn: {id: past, model: leader, x: 150, z: 169}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 4
  - expect:
      entities:
        inside: {x: 100}
        outside: {x: 150}
---
scenario: child_follow_range_recall_z_max is the last value at which a follower is not recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_z_max 30, subtype follow]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 230}
  - spawn: {id: past, model: leader, x: 150, z: 231}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 4
  - expect:
      entities:
        inside: {x: 100}
        outside: {x: 150}
---
scenario: child_follow_range_recall_base_min is the last value at which a follower is not recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_base_min 30, subtype follow]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200}
  - animate: {entity: at, animation: follow2}
  - spawn: {id: past, model: leader, x: 150, z: 200}
  - animate: {entity: past, animation: follow1}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 4
  - expect:
      entities:
        inside: {x: 100}
        outside: {x: 150}
---
scenario: child_follow_range_recall_base_max is the last value at which a follower is not recalled
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_recall_base_max 30, subtype follow]}
steps:
  - spawn: {id: at, model: leader, x: 150, z: 200}
  - animate: {entity: at, animation: follow2}
  - spawn: {id: past, model: leader, x: 150, z: 200}
  - animate: {entity: past, animation: follow3}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 4
  - expect:
      entities:
        inside: {x: 100}
        outside: {x: 150}
