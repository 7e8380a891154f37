# The expectations were recorded from OpenBOR build 7822.
scenario: pushing 1
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 31 60
      eboxz 6 0
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: mb, x: 130, z: 203, facing: right}
  - wait: 3
  - set: {entity: a, velocityX: 1, velocityZ: 0}
  - set: {entity: b, velocityX: 0, velocityZ: 0.5}
  - wait: 44
  - expect: {entities: {a: {x: 117, z: 198, health: 1000}, b: {x: 130, z: 214, health: 1000}}}
  - wait: 29
  - expect: {entities: {a: {x: 131.5, z: 198, health: 1000}, b: {x: 130, z: 221.25, health: 1000}}}
  - set: {entity: a, velocityX: 0, velocityZ: 0.5}
  - set: {entity: b, velocityX: 0, velocityZ: 0.5}
  - wait: 49
  - expect: {entities: {a: {x: 131.5, z: 210.25, health: 1000}, b: {x: 130, z: 232, health: 1000}}}
---
scenario: pushing 2
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    onentitycollisionscript data/scripts/bruise.c
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 20 60
      eboxz -8 9
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 20 60
      eboxz 6 0
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: left}
  - spawn: {id: b, model: mb, x: 130, z: 212, facing: right}
  - wait: 3
  - set: {entity: b, velocityX: 0, velocityZ: -0.6}
  - wait: 10
  - expect: {entities: {a: {x: 99, z: 199, health: 1000}, b: {x: 130, z: 209, health: 998}}}
  - set: {entity: a, velocityX: -1, velocityZ: 0}
  - set: {entity: b, velocityX: 0, velocityZ: 0.5}
  - toss: {entity: a, x: 1, y: 4}
  - wait: 11
  - expect: {entities: {a: {x: 93.5, z: 199, health: 1000}, b: {x: 130, z: 211.75, health: 998}}}
  - set: {entity: a, velocityX: 0, velocityZ: -0.6}
  - set: {entity: b, velocityX: 1.5, velocityZ: 0}
  - wait: 38
  - expect: {entities: {a: {x: 93.5, z: 187.6, health: 1000}, b: {x: 158.5, z: 211.75, health: 998}}}
---
scenario: pushing 3
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      eboxz 6 0
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz 6 0
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: left}
  - spawn: {id: b, model: mb, x: 145, z: 200, facing: left}
  - wait: 3
  - set: {entity: a, velocityX: -0.7, velocityZ: 0}
  - wait: 42
  - expect: {entities: {a: {x: 85.3, z: 200, health: 1000}, b: {x: 145, z: 200, health: 1000}}}
  - set: {entity: b, velocityX: 1.5, velocityZ: 0.5}
  - wait: 11
  - expect: {entities: {a: {x: 81.45, z: 200, health: 1000}, b: {x: 153.25, z: 202.75, health: 1000}}}
  - set: {entity: a, velocityX: -1, velocityZ: -0.6}
  - set: {entity: b, velocityX: -0.7, velocityZ: 0}
  - wait: 25
  - expect: {entities: {a: {x: 68.95, z: 192.5, health: 1000}, b: {x: 144.5, z: 202.75, health: 1000}}}
---
scenario: pushing 4
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    onentitycollisionscript data/scripts/bruise.c
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz -8 9
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 0.5
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 20 60
      eboxz 6 0
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: mb, x: 145, z: 200, facing: right}
  - wait: 3
  - set: {entity: a, velocityX: 1, velocityZ: 0}
  - wait: 45
  - expect: {entities: {a: {x: 112.5, z: 200, health: 1000}, b: {x: 148.5, z: 200, health: 996}}}
  - set: {entity: a, velocityX: 2, velocityZ: 0}
  - set: {entity: b, velocityX: 1, velocityZ: -0.6}
  - wait: 14
  - expect: {entities: {a: {x: 124.5, z: 200, health: 1000}, b: {x: 161.5, z: 195.8, health: 995}}}
  - set: {entity: a, velocityX: -0.7, velocityZ: 0}
  - set: {entity: b, velocityX: 0, velocityZ: 0.5}
  - wait: 34
  - expect: {entities: {a: {x: 112.6, z: 200, health: 1000}, b: {x: 161.5, z: 204.3, health: 995}}}
---
scenario: pushing 5
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      eboxz 6 0
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz 12 0
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 190, facing: right}
  - spawn: {id: b, model: mb, x: 108, z: 200, facing: left}
  - wait: 3
  - set: {entity: a, velocityX: -1, velocityZ: 0}
  - set: {entity: b, velocityX: -0.7, velocityZ: 0.5}
  - wait: 21
  - expect: {entities: {a: {x: 100.5, z: 182, health: 1000}, b: {x: 100.65, z: 205.25, health: 1000}}}
  - set: {entity: b, velocityX: 0, velocityZ: 0.5}
  - wait: 22
  - expect: {entities: {a: {x: 89.5, z: 182, health: 1000}, b: {x: 100.65, z: 210.75, health: 1000}}}
  - set: {entity: a, velocityX: -1, velocityZ: 0.5}
  - set: {entity: b, velocityX: -0.7, velocityZ: 0.5}
  - wait: 42
  - expect: {entities: {a: {x: 68.5, z: 192.5, health: 1000}, b: {x: 85.95, z: 221.25, health: 1000}}}
---
scenario: pushing 6
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 0.5
    onentitycollisionscript data/scripts/bruise.c
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 20 60
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 0.5
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      eboxz 6 0
      frame none
  - |
    name mc
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz 12 0
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: mb, x: 108, z: 200, facing: left}
  - spawn: {id: c, model: mc, x: 160, z: 200, facing: right}
  - wait: 3
  - set: {entity: a, velocityX: -0.7, velocityZ: 0}
  - set: {entity: b, velocityX: 1, velocityZ: -0.6}
  - set: {entity: c, velocityX: 1.5, velocityZ: 0}
  - wait: 14
  - expect: {entities: {a: {x: 90.1, z: 203.5, health: 1000}, b: {x: 120, z: 195.3, health: 989}, c: {x: 170.5, z: 200, health: 1000}}}
  - set: {entity: a, velocityX: -0.7, velocityZ: -0.6}
  - set: {entity: b, velocityX: 0, velocityZ: 0}
  - set: {entity: c, velocityX: 1, velocityZ: 0}
  - wait: 28
  - expect: {entities: {a: {x: 80.3, z: 195.1, health: 1000}, b: {x: 120, z: 195.3, health: 989}, c: {x: 184.5, z: 200, health: 1000}}}
  - set: {entity: a, velocityX: 1, velocityZ: 0}
  - set: {entity: b, velocityX: 2, velocityZ: 0}
  - wait: 29
  - expect: {entities: {a: {x: 94.8, z: 195.1, health: 1000}, b: {x: 149, z: 195.3, health: 989}, c: {x: 199, z: 200, health: 1000}}}
---
scenario: pushing 7
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 20 60
      eboxz -8 9
      frame none
  - |
    name mc
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz 12 0
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: left}
  - spawn: {id: b, model: mb, x: 108, z: 193, facing: right}
  - spawn: {id: c, model: mc, x: 160, z: 200, facing: right}
  - wait: 3
  - set: {entity: c, velocityX: -0.7, velocityZ: 0}
  - wait: 45
  - expect: {entities: {a: {x: 98, z: 202, health: 1000}, b: {x: 108, z: 193, health: 1000}, c: {x: 144.25, z: 200, health: 1000}}}
  - set: {entity: a, velocityX: 2, velocityZ: 0.5}
  - set: {entity: b, velocityX: -0.7, velocityZ: 0}
  - wait: 15
  - expect: {entities: {a: {x: 113, z: 205.75, health: 1000}, b: {x: 102.75, z: 193, health: 1000}, c: {x: 139, z: 200, health: 1000}}}
  - set: {entity: a, velocityX: 1.5, velocityZ: 0.5}
  - set: {entity: b, velocityX: 0, velocityZ: 0}
  - wait: 16
  - expect: {entities: {a: {x: 121.5, z: 211.75, health: 1000}, b: {x: 102.75, z: 193, health: 1000}, c: {x: 135.4, z: 200, health: 1000}}}
---
scenario: pushing 8
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    onentitycollisionscript data/scripts/bruise.c
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 31 60
      eboxz 2 15
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz 6 0
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: left}
  - spawn: {id: b, model: mb, x: 145, z: 200, facing: left}
  - wait: 3
  - set: {entity: b, velocityX: 0, velocityZ: -0.6}
  - wait: 25
  - expect: {entities: {a: {x: 100, z: 200, health: 1000}, b: {x: 145, z: 192.5, health: 1000}}}
  - set: {entity: a, velocityX: 1.5, velocityZ: 0}
  - toss: {entity: a, x: 1, y: 4}
  - wait: 24
  - expect: {entities: {a: {x: 88, z: 200, health: 1000}, b: {x: 145, z: 185.3, health: 1000}}}
  - set: {entity: a, velocityX: -0.7, velocityZ: 0}
  - set: {entity: b, velocityX: 1.5, velocityZ: 0}
  - wait: 12
  - expect: {entities: {a: {x: 83.8, z: 200, health: 1000}, b: {x: 154, z: 185.3, health: 1000}}}
---
scenario: pushing 9
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 20 60
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 20 60
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: left}
  - spawn: {id: b, model: mb, x: 145, z: 200, facing: left}
  - wait: 3
  - set: {entity: a, velocityX: -0.7, velocityZ: 0}
  - set: {entity: b, velocityX: 0, velocityZ: -0.6}
  - wait: 34
  - expect: {entities: {a: {x: 88.1, z: 200, health: 1000}, b: {x: 145, z: 189.8, health: 1000}}}
  - set: {entity: a, velocityX: 1, velocityZ: -0.6}
  - set: {entity: b, velocityX: 1, velocityZ: 0}
  - wait: 43
  - expect: {entities: {a: {x: 109.6, z: 187.1, health: 1000}, b: {x: 166.5, z: 189.8, health: 1000}}}
  - set: {entity: a, velocityX: 1.5, velocityZ: 0}
  - set: {entity: b, velocityX: 0, velocityZ: 0}
  - wait: 34
  - expect: {entities: {a: {x: 135.1, z: 187.1, health: 1000}, b: {x: 166.5, z: 189.8, health: 1000}}}
---
scenario: pushing 10
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    onentitycollisionscript data/scripts/bruise.c
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 20 60
      eboxz 12 0
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 20 60
      eboxz -8 9
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: left}
  - spawn: {id: b, model: mb, x: 108, z: 200, facing: right}
  - wait: 3
  - set: {entity: b, velocityX: -0.7, velocityZ: 0}
  - wait: 20
  - expect: {entities: {a: {x: 82, z: 200, health: 1000}, b: {x: 104.85, z: 200, health: 981}}}
  - set: {entity: b, velocityX: 2, velocityZ: -0.6}
  - wait: 25
  - expect: {entities: {a: {x: 82, z: 200, health: 1000}, b: {x: 129.85, z: 192.5, health: 981}}}
  - set: {entity: a, velocityX: 1, velocityZ: 0}
  - wait: 16
  - expect: {entities: {a: {x: 90, z: 200, health: 1000}, b: {x: 145.85, z: 187.7, health: 981}}}
---
scenario: pushing 11
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      eboxz -8 9
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      eboxz 2 15
      frame none
  - |
    name mc
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      eboxz 6 0
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 211, facing: left}
  - spawn: {id: b, model: mb, x: 108, z: 213, facing: right}
  - spawn: {id: c, model: mc, x: 190, z: 200, facing: right}
  - wait: 3
  - set: {entity: a, velocityX: 1, velocityZ: 0.5}
  - set: {entity: b, velocityX: 1, velocityZ: 0.5}
  - set: {entity: c, velocityX: -1, velocityZ: 0.5}
  - wait: 29
  - expect: {entities: {a: {x: 103, z: 218.25, health: 1000}, b: {x: 125.5, z: 220.25, health: 1000}, c: {x: 175.5, z: 207.25, health: 1000}}}
  - set: {entity: a, velocityX: 1, velocityZ: -0.6}
  - wait: 49
  - expect: {entities: {a: {x: 127.5, z: 203.55, health: 1000}, b: {x: 150, z: 232, health: 1000}, c: {x: 151, z: 219.5, health: 1000}}}
  - set: {entity: a, velocityX: -0.7, velocityZ: 0}
  - set: {entity: b, velocityX: 1, velocityZ: 0.5}
  - set: {entity: c, velocityX: 1, velocityZ: 0.5}
  - wait: 38
  - expect: {entities: {a: {x: 114.2, z: 203.55, health: 1000}, b: {x: 162, z: 232, health: 1000}, c: {x: 170, z: 229, health: 1000}}}
---
scenario: pushing 12
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    onentitycollisionscript data/scripts/bruise.c
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 20 60
      eboxz 12 0
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz 2 15
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 213, facing: left}
  - spawn: {id: b, model: mb, x: 108, z: 216, facing: left}
  - wait: 3
  - set: {entity: a, velocityX: -1, velocityZ: 0}
  - set: {entity: b, velocityX: 2, velocityZ: 0}
  - wait: 35
  - expect: {entities: {a: {x: 148, z: 213, health: 1000}, b: {x: 126, z: 216, health: 971}}}
  - set: {entity: b, velocityX: -0.7, velocityZ: 0}
  - wait: 43
  - expect: {entities: {a: {x: 126.5, z: 213, health: 1000}, b: {x: 104.95, z: 216, health: 971}}}
  - set: {entity: a, velocityX: 0, velocityZ: 0}
  - wait: 39
  - expect: {entities: {a: {x: 126.5, z: 213, health: 1000}, b: {x: 91.3, z: 216, health: 971}}}
---
scenario: pushing 13
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 31 60
      eboxz 6 0
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: mb, x: 108, z: 207, facing: right}
  - wait: 3
  - set: {entity: a, velocityX: 1.5, velocityZ: 0}
  - set: {entity: b, velocityX: 2, velocityZ: 0}
  - wait: 33
  - expect: {entities: {a: {x: 124.75, z: 200, health: 1000}, b: {x: 141, z: 207, health: 1000}}}
  - set: {entity: a, velocityX: 1, velocityZ: 0}
  - set: {entity: b, velocityX: 1, velocityZ: 0}
  - wait: 31
  - expect: {entities: {a: {x: 140.25, z: 200, health: 1000}, b: {x: 156.5, z: 207, health: 1000}}}
  - set: {entity: a, velocityX: 0, velocityZ: 0}
  - wait: 42
  - expect: {entities: {a: {x: 140.25, z: 200, health: 1000}, b: {x: 177.5, z: 207, health: 1000}}}
---
scenario: pushing 14
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    onentitycollisionscript data/scripts/bruise.c
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz 12 0
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 0.5
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: left}
  - spawn: {id: b, model: mb, x: 108, z: 200, facing: left}
  - wait: 3
  - set: {entity: a, velocityX: 1, velocityZ: 0.5}
  - set: {entity: b, velocityX: 1, velocityZ: 0}
  - wait: 19
  - expect: {entities: {a: {x: 88, z: 204.75, health: 1000}, b: {x: 121, z: 203.5, health: 990}}}
  - set: {entity: a, velocityX: -1, velocityZ: -0.6}
  - wait: 26
  - expect: {entities: {a: {x: 75, z: 196.95, health: 1000}, b: {x: 134, z: 203.5, health: 990}}}
  - set: {entity: a, velocityX: 1, velocityZ: -0.6}
  - wait: 37
  - expect: {entities: {a: {x: 93.5, z: 185.85, health: 1000}, b: {x: 152.5, z: 203.5, health: 990}}}
---
scenario: pushing 15
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 20 60
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 4 0 31 60
      eboxz -8 9
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: right}
  - spawn: {id: b, model: mb, x: 130, z: 188, facing: right}
  - wait: 3
  - set: {entity: a, velocityX: 1.5, velocityZ: -0.6}
  - toss: {entity: a, x: 1, y: 4}
  - wait: 24
  - expect: {entities: {a: {x: 112, z: 200, health: 1000}, b: {x: 130, z: 188, health: 1000}}}
  - set: {entity: b, velocityX: -1, velocityZ: 0.5}
  - wait: 50
  - expect: {entities: {a: {x: 135.5, z: 200, health: 1000}, b: {x: 112.5, z: 198.25, health: 1000}}}
  - set: {entity: a, velocityX: 1, velocityZ: 0.5}
  - set: {entity: b, velocityX: 2, velocityZ: 0}
  - toss: {entity: a, x: 1, y: 4}
  - wait: 31
  - expect: {entities: {a: {x: 151, z: 200, health: 1000}, b: {x: 143.5, z: 198.25, health: 1000}}}
---
scenario: pushing 16
tags: [recorded]
stage: {width: 960}
models:
  - |
    name ma
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 0.5
    onentitycollisionscript data/scripts/bruise.c
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox -5 0 31 60
      eboxz 2 15
      frame none
  - |
    name mb
    type npc
    health 1000
    aimove nomove
    aiattack noattack
    entitypushing 1
    pushingfactor 2
    anim idle
      loop 1
      delay 10
      offset 10 60
      ebox 0 0 31 60
      eboxz -8 9
      frame none
steps:
  - spawn: {id: a, model: ma, x: 100, z: 200, facing: left}
  - spawn: {id: b, model: mb, x: 108, z: 200, facing: right}
  - wait: 3
  - set: {entity: a, velocityX: -1, velocityZ: -0.6}
  - wait: 26
  - expect: {entities: {a: {x: 84, z: 192.2, health: 1000}, b: {x: 120, z: 200, health: 993}}}
  - set: {entity: a, velocityX: 1, velocityZ: 0.5}
  - wait: 42
  - expect: {entities: {a: {x: 105, z: 202.7, health: 1000}, b: {x: 132, z: 200, health: 993}}}
  - set: {entity: a, velocityX: -0.7, velocityZ: -0.6}
  - wait: 39
  - expect: {entities: {a: {x: 91.35, z: 191, health: 1000}, b: {x: 132, z: 200, health: 993}}}
