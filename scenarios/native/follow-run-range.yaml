scenario: child_follow_range_run_x_min is the last value at which a follower walks
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_x_min 150]}
steps:
  - spawn: {id: at, model: leader, x: 250, z: 200}
  - spawn: {id: past, model: leader, x: 249, z: 200}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: walk, running: false}
        outside: {animation: run, running: true, velocityX: 2}
---
scenario: child_follow_range_run_x_max is the last value at which a follower walks
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_x_max 150]}
steps:
  - spawn: {id: at, model: leader, x: 250, z: 200}
  - spawn: {id: past, model: leader, x: 251, z: 200}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: walk, running: false}
        outside: {animation: run, running: true, velocityX: 2}
---
scenario: child_follow_range_run_y_min is the last value at which a follower walks
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_y_min 30]}
steps:
  - spawn: {id: at, model: leader, x: 250, z: 200, y: 30, gravity: false}
  - spawn: {id: past, model: leader, x: 250, z: 200, y: 29, gravity: false}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: walk, running: false}
        outside: {animation: run, running: true, velocityX: 2}
---
scenario: child_follow_range_run_y_max is the last value at which a follower walks
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_y_max 30]}
steps:
  - spawn: {id: at, model: leader, x: 250, z: 200, y: 30, gravity: false}
  - spawn: {id: past, model: leader, x: 250, z: 200, y: 31, gravity: false}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: walk, running: false}
        outside: {animation: run, running: true, velocityX: 2}
---
scenario: child_follow_range_run_z_min is the last value at which a follower walks
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_z_min -30]}
steps:
  - spawn: {id: at, model: leader, x: 250, z: 170}
  - spawn: {id: past, model: leader, x: 250, z: 169}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: walk, running: false}
        outside: {animation: run, running: true, velocityX: 2}
---
scenario: child_follow_range_run_z_max is the last value at which a follower walks
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_z_max 30]}
steps:
  - spawn: {id: at, model: leader, x: 250, z: 230}
  - spawn: {id: past, model: leader, x: 250, z: 231}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: walk, running: false}
        outside: {animation: run, running: true, velocityX: 2}
---
scenario: child_follow_range_run_base_min is the last value at which a follower walks
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_base_min 30]}
steps:
  - spawn: {id: at, model: leader, x: 250, z: 200}
  - animate: {entity: at, animation: follow2}
  - spawn: {id: past, model: leader, x: 250, z: 200}
  - animate: {entity: past, animation: follow1}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: walk, running: false}
        outside: {animation: run, running: true, velocityX: 2}
---
scenario: child_follow_range_run_base_max is the last value at which a follower walks
models:
  - ../models/leader.txt
  - {base: ../models/pet.txt, header: [child_follow_range_run_base_max 30]}
steps:
  - spawn: {id: at, model: leader, x: 250, z: 200}
  - animate: {entity: at, animation: follow2}
  - spawn: {id: past, model: leader, x: 250, z: 200}
  - animate: {entity: past, animation: follow3}
  - spawn: {id: inside, model: pet, x: 100, z: 200, parent: at}
  - spawn: {id: outside, model: pet, x: 100, z: 200, parent: past}
  - wait: 2
  - expect:
      entities:
        inside: {animation: walk, running: false}
        outside: {animation: run, running: true, velocityX: 2}
