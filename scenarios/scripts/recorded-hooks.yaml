# The expectations were recorded from OpenBOR build 7822, running these scripts.
scenario: onmodelcopyscript reads the entity as it was before its weapon
tags: [scripts]
models:
  - |
    name plain
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    weapons armed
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name armed
    type enemy
    health 10
    aimove nomove
    aiattack noattack
    onmodelcopyscript @script
    void main() {
      void self = getlocalvar("self");
      void old = getlocalvar("old");
      changeentityproperty(self, "maxhealth", getentityproperty(old, "maxhealth"));
      changeentityproperty(self, "health", getentityproperty(old, "health"));
    }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: plain, x: 100, z: 200, health: 70}
  - set: {entity: a, weapon: 1}
  - expect: {entities: {a: {health: 70, maxHealth: 100, weapon: armed}}}
---
scenario: "onmodelcopyscript runs on each change, and not when the model stays"
tags: [scripts]
models:
  - |
    name plain
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    mp 50
    mprate 0
    weapons armed other plain
    onmodelcopyscript @script
    void main() {
      void self = getlocalvar("self");
      changeentityproperty(self, "mp", getentityproperty(self, "mp") + 1);
      if (getentityproperty(getlocalvar("old"), "model") == "plain") changeentityproperty(self, "position", 150);
    }
    @end_script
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name armed
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    mprate 0
    onmodelcopyscript @script
    void main() {
      void self = getlocalvar("self");
      changeentityproperty(self, "mp", getentityproperty(self, "mp") + 1);
      if (getentityproperty(getlocalvar("old"), "model") == "plain") changeentityproperty(self, "position", 150);
    }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name other
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    mprate 0
    onmodelcopyscript @script
    void main() {
      void self = getlocalvar("self");
      changeentityproperty(self, "mp", getentityproperty(self, "mp") + 1);
      if (getentityproperty(getlocalvar("old"), "model") == "plain") changeentityproperty(self, "position", 150);
    }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: plain, x: 100, z: 200, mp: 0}
  - set: {entity: a, weapon: 0}
  - set: {entity: a, weapon: 3}
  - expect: {entities: {a: {mp: 0, x: 100}}}
  - set: {entity: a, weapon: 1}
  - expect: {entities: {a: {mp: 1, x: 150}}}
  - set: {entity: a, weapon: 1}
  - expect: {entities: {a: {mp: 1}}}
  - set: {entity: a, weapon: 2}
  - expect: {entities: {a: {mp: 2}}}
  - set: {entity: a, weapon: 0}
  - expect: {entities: {a: {mp: 3, weapon: null}}}
---
scenario: "A model that a script names runs onmodelcopyscript, and is lost as a weapon is"
tags: [scripts]
models:
  - |
    name plain
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    onmodelcopyscript @script
    void main() {
      void self = getlocalvar("self");
      void old = getlocalvar("old");
      changeentityproperty(self, "maxhealth", getentityproperty(old, "maxhealth"));
      changeentityproperty(self, "health", getentityproperty(old, "health"));
    }
    @end_script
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim attack1
      delay 10
      @script
      if (frame == 1) changeentityproperty(getlocalvar("self"), "model", "armed", 1);
      @end_script
      frame none
      frame none
      frame none
  - |
    name armed
    type enemy
    health 10
    aimove nomove
    aiattack noattack
    onmodelcopyscript @script
    void main() {
      void self = getlocalvar("self");
      void old = getlocalvar("old");
      changeentityproperty(self, "maxhealth", getentityproperty(old, "maxhealth"));
      changeentityproperty(self, "health", getentityproperty(old, "health"));
    }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: plain, x: 100, z: 200, health: 70}
  - spawn: {id: b, model: plain, x: 200, z: 200}
  - attack: {entity: a, animation: attack1}
  - wait: 30
  - expect: {entities: {a: {health: 70, maxHealth: 100, weapon: armed, animation: attack1, frame: 1}}}
  - wait: 15
  - expect: {entities: {a: {animation: attack1, frame: 2}}}
  - damage: {target: a, attacker: b, force: 5}
  - expect: {entities: {a: {weapon: null, health: 65}}}
---
scenario: A weapon that takes no animations from its bearer starts afresh
tags: [scripts]
models:
  - |
    name plain
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    weapons armed
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim attack1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name armed
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    modelflag 1
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: plain, x: 100, z: 200}
  - attack: {entity: a, animation: attack1}
  - wait: 5
  - set: {entity: a, weapon: 1}
  - expect: {entities: {a: {animation: idle, frame: 0, weapon: armed}}}
---
scenario: "Both bind scripts run as the bound one takes its place, the target's first"
tags: [scripts]
models:
  - |
    name carrier
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    on_bind_update_other_to_self_script @script
    void main() {
      void self = getlocalvar("self");
      void other = getlocalvar("other");
      changeentityproperty(other, "health", getentityproperty(other, "health") * 2);
    }
    @end_script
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name load
    type enemy
    health 1000
    aimove nomove
    aiattack noattack
    on_bind_update_self_to_other_script @script
    void main() {
      void self = getlocalvar("self");
      changeentityproperty(self, "health", getentityproperty(self, "health") + 1);
      changeentityproperty(getlocalvar("other"), "health", 33);
    }
    @end_script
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: carrier, x: 100, z: 200}
  - spawn: {id: b, model: load, x: 200, z: 200, health: 1}
  - wait: 2
  - bind: {entity: b, target: a, x: 10}
  - expect: {entities: {a: {health: 33}, b: {health: 3, x: 110}}}
  - wait: 2
  - expect: {entities: {b: {health: 15}}}
  - unbind: {entity: b}
  - wait: 2
  - expect: {entities: {b: {health: 15}}}
---
scenario: A bind script changes the binding that it is given
tags: [scripts]
models:
  - |
    name carrier
    type enemy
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
    anim pain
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
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name load
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    on_bind_update_self_to_other_script @script
    void main() {
      void self = getlocalvar("self");
      void bind = getlocalvar("bind");
      set_bind_property(bind, openborconstant("BIND_PROPERTY_OFFSET_X"), get_bind_property(bind, openborconstant("BIND_PROPERTY_OFFSET_X")) + 2);
    }
    @end_script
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: carrier, x: 100, z: 200}
  - spawn: {id: b, model: load, x: 200, z: 200}
  - wait: 2
  - bind: {entity: b, target: a, x: 10, z: 3}
  - expect: {entities: {b: {x: 112, z: 203, boundTo: a}}}
  - wait: 3
  - expect: {entities: {b: {x: 118, z: 203, boundTo: a}}}
---
scenario: "A script's nograb lasts until the next rise"
tags: [scripts]
models:
  - |
    name plain
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    onspawnscript @script
    void main() {
      void self = getlocalvar("self");
      changeentityproperty(self, "nograb", 1);
    }
    @end_script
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name brute
    type enemy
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
    anim grab
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: plain, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 130, z: 200, facing: left}
  - grab: {entity: b, target: a}
  - expect: {entities: {a: {animation: idle}}}
  - damage: {target: a, attacker: b, force: 1, drop: 1}
  - wait: 600
  - grab: {entity: b, target: a}
  - expect: {entities: {a: {animation: pain}, b: {animation: grab}}}
---
scenario: "lasthitx, lasthity and lasthitz are where the boxes touch"
tags: [scripts]
models:
  - |
    name plain
    type enemy
    health 100000
    aimove nomove
    aiattack noattack
    didhitscript @script
    void main() {
      void self = getlocalvar("self");
      changeentityproperty(self, "mp", openborvariant("lasthitx"));
      changeentityproperty(self, "health", openborvariant("lasthity") * 1000 + openborvariant("lasthitz"));
    }
    @end_script
    mp 1000
    mprate 0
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim attack1
      delay 10
      offset 10 60
      attack 20 10 30 10 5
      frame none
  - |
    name friend
    type player
    health 100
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: plain, x: 100, z: 200}
  - spawn: {id: b, model: friend, x: 140, z: 200}
  - attack: {entity: a, animation: attack1}
  - wait: 3
  - expect: {entities: {a: {mp: 135, health: 45200}, b: {health: 95}}}
---
scenario: "A block below a @cmd line runs after it"
tags: [scripts]
models:
  - |
    name clerk
    type enemy
    health 1000000000
    aimove nomove
    aiattack noattack
    animationscript data/scripts/order.c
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
    anim attack1
      delay 10
      @cmd digit 2
      @script
      digit(3);
      @end_script
      frame none
      frame none
      @cmd digit 4
      frame none
steps:
  - spawn: {id: a, model: clerk, x: 100, z: 200, health: 1}
  - attack: {entity: a, animation: attack1}
  - expect: {entities: {a: {health: 123, animation: attack1}}}
  - wait: 25
  - expect: {entities: {a: {health: 1233}}}
  - wait: 20
  - expect: {entities: {a: {health: 123334}}}
---
scenario: "Blocks and @cmd lines run in the order of the file"
tags: [scripts]
models:
  - |
    name clerk
    type enemy
    health 1000000000
    aimove nomove
    aiattack noattack
    animationscript data/scripts/order.c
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
    anim attack1
      delay 10
      @script
      if (frame < 2) digit(2);
      @end_script
      @cmd digit 3
      @script
      if (frame == 0) digit(4);
      @end_script
      @cmd digit 5
      frame none
      @cmd digit 6
      frame none
      @script
      if (frame > 0) digit(7);
      @end_script
      frame none
steps:
  - spawn: {id: a, model: clerk, x: 100, z: 200, health: 1}
  - attack: {entity: a, animation: attack1}
  - expect: {entities: {a: {health: 12345, animation: attack1}}}
  - wait: 25
  - expect: {entities: {a: {health: 12345267}}}
  - wait: 20
  - expect: {entities: {a: {health: 123452677}}}
---
scenario: "A return in a block skips the @cmd lines below it"
tags: [scripts]
models:
  - |
    name clerk
    type enemy
    health 1000000000
    aimove nomove
    aiattack noattack
    animationscript data/scripts/order.c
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
    anim attack1
      delay 10
      @script
      if (frame == 1) return;
      @end_script
      @cmd digit 2
      frame none
      @cmd digit 3
      frame none
      @cmd digit 4
      frame none
steps:
  - spawn: {id: a, model: clerk, x: 100, z: 200, health: 1}
  - attack: {entity: a, animation: attack1}
  - expect: {entities: {a: {health: 12, animation: attack1}}}
  - wait: 25
  - expect: {entities: {a: {health: 12}}}
  - wait: 20
  - expect: {entities: {a: {health: 124}}}
---
scenario: "A block is skipped once a @cmd line above it has changed the animation"
tags: [scripts]
models: [data/chars/leaver.txt]
steps:
  - spawn: {id: a, model: clerk, x: 100, z: 200, health: 1}
  - attack: {entity: a, animation: attack1}
  - expect: {entities: {a: {health: 1, animation: pain}}}
  - wait: 25
  - expect: {entities: {a: {health: 1}}}
  - wait: 20
  - expect: {entities: {a: {health: 1}}}
---
scenario: A player under weaploss 3 returns with its weapon
tags: [scripts]
models:
  - |
    name hero
    type player
    health 100
    weaploss 3
    weapons armed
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
    anim fall
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
    anim rise
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
  - |
    name armed
    type player
    health 100
    weaploss 3
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: hero, x: 100, z: 200}
  - set: {entity: a, weapon: 1}
  - damage: {target: a, force: 500, drop: 1}
  - wait: 900
  - expect: {entities: {hero#1: {weapon: armed, lives: 2}}}
