# The expectations were recorded from OpenBOR build 7822.
scenario: "A grab with the distances 36 and 18, and an obstacle at 150"
tags: [recorded]
models:
  - |
    name holder
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    grabdistance 36
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim grab
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name victim
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    grabdistance 18
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name crate
    type obstacle
    health 100
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: holder, x: 100, z: 200}
  - spawn: {id: b, model: victim, x: 112, z: 200, facing: left}
  - spawn: {id: c, model: crate, x: 150, z: 200}
  - grab: {entity: a, target: b}
  - expect: {entities: {a: {animation: idle, x: 100}, b: {animation: idle, x: 112}}}
---
scenario: "A grab with the distances 18 and 48, and an obstacle at 152"
tags: [recorded]
models:
  - |
    name holder
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    grabdistance 18
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim grab
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name victim
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    grabdistance 48
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name crate
    type obstacle
    health 100
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: holder, x: 100, z: 200}
  - spawn: {id: b, model: victim, x: 112, z: 200, facing: left}
  - spawn: {id: c, model: crate, x: 152, z: 200}
  - grab: {entity: a, target: b}
  - expect: {entities: {a: {animation: grab, x: 97}, b: {animation: pain, x: 115}}}
---
scenario: "A grab with the distances 36 and 36, and an obstacle at 170"
tags: [recorded]
models:
  - |
    name holder
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    grabdistance 36
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim grab
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name victim
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    grabdistance 36
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name crate
    type obstacle
    health 100
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: holder, x: 100, z: 200}
  - spawn: {id: b, model: victim, x: 112, z: 200, facing: left}
  - spawn: {id: c, model: crate, x: 170, z: 200}
  - grab: {entity: a, target: b}
  - expect: {entities: {a: {animation: grab, x: 88}, b: {animation: pain, x: 124}}}
---
scenario: A bomb that is tossed into a wall drops where it is
tags: [recorded]
stage: {walls: [{x: 80, z: 160, width: 60, depth: 72, height: 200}]}
models:
  - |
    name thrower
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    subject_to_wall 0
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim attack1
      delay 5
      custbomb pot
      tossframe 1 40
      frame none
      frame none
      frame none
  - |
    name pot
    type none
    health 10
    speed 20
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: thrower, x: 100, z: 200}
  - wait: 2
  - attack: {entity: a, animation: attack1}
  - wait: 20
  - expect: {entities: {pot#1: {x: 100, animation: fall}}}
---
scenario: A biker stops at the end of an attack that a script starts
tags: [recorded]
models:
  - |
    name bike
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    subtype biker
    speed 10
    onspawnscript @script
    void main() {
      void self = getlocalvar("self");
      performattack(self, openborconstant("ANI_FOLLOW1"));
    }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim follow1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: bike, x: 100, z: 200}
  - wait: 30
  - expect: {entities: {a: {x: 129, animation: follow1}}}
  - wait: 60
  - expect: {entities: {a: {x: 140, animation: idle}}}
---
scenario: A running follower that comes within its range runs on
tags: [recorded]
stage: {width: 960}
models:
  - |
    name lead
    type npc
    health 100
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name pet
    type npc
    health 100
    subtype follow
    hostile none
    speed 8
    running 20 4 1 1 1
    child_follow_direction_adjust_range_x_min -999
    child_follow_direction_adjust_range_x_max 999
    child_follow_direction_adjust_range_y_min -999
    child_follow_direction_adjust_range_y_max 999
    child_follow_direction_adjust_range_z_min -999
    child_follow_direction_adjust_range_z_max 999
    anim idle
      loop 1
      range 100 400
      delay 10
      frame none
    anim walk
      loop 1
      frame none
    anim run
      loop 1
      frame none
steps:
  - spawn: {id: a, model: lead, x: 480, z: 200}
  - spawn: {id: b, model: pet, x: 270, z: 200, parent: a}
  - toss: {entity: a, x: -0.6, y: 4}
  - wait: 100
  - expect: {entities: {b: {x: 369, animation: run}}}
  - wait: 50
  - expect: {entities: {b: {x: 419, animation: run}}}
  - wait: 100
  - expect: {entities: {b: {x: 480, animation: idle}}}
