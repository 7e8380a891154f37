# The expectations were recorded from OpenBOR build 7822, running these scripts.
scenario: A variable that starts as itself is empty
tags: [scripts]
models:
  - |
    name m
    type enemy
    health 100000
    aimove nomove
    aiattack noattack
    onspawnscript @script
    void main() {
      void self = getlocalvar("self");
      int r = 5;
      int s = s;
      if (s == NULL()) r = 9;
      changeentityproperty(self, "health", r);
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
  - spawn: {id: a, model: m, x: 100, z: 200}
  - expect: {entities: {a: {health: 9}}}
---
scenario: A variable that starts as itself hides an outer one
tags: [scripts]
models:
  - |
    name m
    type enemy
    health 100000
    aimove nomove
    aiattack noattack
    onspawnscript @script
    void main() {
      void self = getlocalvar("self");
      int r = 5;
      int s = 1;
      {
        int s = s;
        if (s == NULL()) r = 9;
      }
      changeentityproperty(self, "health", r);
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
  - spawn: {id: a, model: m, x: 100, z: 200}
  - expect: {entities: {a: {health: 9}}}
---
scenario: A comma may end the test of a for loop
tags: [scripts]
models:
  - |
    name m
    type enemy
    health 100000
    aimove nomove
    aiattack noattack
    onspawnscript @script
    void main() {
      void self = getlocalvar("self");
      int r = 1;
      int i;
      for (i = 0; i < 3, i++) r++;
      changeentityproperty(self, "health", r);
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
  - spawn: {id: a, model: m, x: 100, z: 200}
  - expect: {entities: {a: {health: 4}}}
---
scenario: The attack types above ten follow the built-in ones
tags: [scripts]
models:
  - |
    name m
    type enemy
    health 100000
    aimove nomove
    aiattack noattack
    onspawnscript @script
    void main() {
      void self = getlocalvar("self");
      int r = openborconstant("ATK_NORMAL11");
      changeentityproperty(self, "health", r);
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
  - spawn: {id: a, model: m, x: 100, z: 200}
  - expect: {entities: {a: {health: 33}}}
---
scenario: Named items keep their order as some are removed and added
tags: [scripts]
models:
  - |
    name m
    type enemy
    health 100000
    aimove nomove
    aiattack noattack
    onspawnscript @script
    void main() {
      void self = getlocalvar("self");
      void a = array(0);
      set(a, "one", 1); set(a, "two", 2); set(a, "three", 3);
      set(a, "four", 4); delete(a, "two"); set(a, "one", 5);
      int r = 0;
      reset(a);
      do { r = r * 10 + value(a); } while (next(a));
      changeentityproperty(self, "health", r);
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
  - spawn: {id: a, model: m, x: 100, z: 200}
  - expect: {entities: {a: {health: 534}}}
