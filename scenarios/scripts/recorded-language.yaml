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
scenario: A variable is empty in the expression that starts it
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
      int s = 1;
      int r;
      {
        int s = 3 + (s == NULL());
        r = s;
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
  - expect: {entities: {a: {health: 4}}}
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
---
scenario: A script reads the animation that came before
tags: [scripts]
models:
  - |
    name m
    type enemy
    health 1000
    aimove nomove
    aiattack noattack
    onpainscript @script
    void main() {
      void self = getlocalvar("self");
      changeentityproperty(self, "health", getentityproperty(self, "prevanimationid"));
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
    anim attack1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
      frame none
steps:
  - spawn: {id: a, model: m, x: 100, z: 200}
  - damage: {target: a, force: 0}
  - expect: {entities: {a: {health: 1}}}
  - damage: {target: a, force: 0}
  - expect: {entities: {a: {health: 5}}}
  - wait: 50
  - attack: {entity: a, animation: attack1}
  - damage: {target: a, force: 0}
  - expect: {entities: {a: {health: 9}}}
---
scenario: A script reads the attack of the hit under way
tags: [scripts]
models:
  - |
    name m
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    ondoattackscript @script
    void main() {
      void self = getlocalvar("self");
      void attack = openborvariant("lasthit_attack");
      int sum = 0;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_DAMAGE_FORCE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_DAMAGE_TYPE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_DAMAGE_LAND_FORCE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_DAMAGE_LAND_MODE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_DAMAGE_LETHAL_DISABLE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_DAMAGE_STEAL"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_BLOCK_COST"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_BLOCK_PENETRATE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_REACTION_FALL_FORCE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_REACTION_FREEZE_MODE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_REACTION_FREEZE_TIME"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_REACTION_PAIN_SKIP"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_REACTION_PAUSE_TIME"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_SEAL_COST"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_SEAL_TIME"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_STAYDOWN_RISE"))) % 1000003;
      sum = (sum * 7 + get_attack_property(attack, openborconstant("ATTACK_PROPERTY_STAYDOWN_RISEATTACK"))) % 1000003;
      changeentityproperty(self, "mp", sum);
    }
    @end_script
    mp 2000000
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
  - |
    name hitter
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
    anim attack1
      delay 10
      offset 10 60
      attack2 20 10 30 10 5 3 1 0 4
      guardcost 6
      damageonlanding 8 1
      nokill 1
      seal 2 9
      staydown 11 12
      attack.tag 13
      frame none
steps:
  - spawn: {id: a, model: m, x: 140, z: 200}
  - spawn: {id: b, model: hitter, x: 100, z: 200}
  - wait: 2
  - attack: {entity: b, animation: attack1}
  - wait: 5
  - expect: {entities: {a: {mp: 420376, health: 95}}}
---
scenario: hitbyid tells of the swing that last hit it
tags: [scripts]
models:
  - |
    name m
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    ondoattackscript @script
    void main() {
      void self = getlocalvar("self");
      setentityvar(self, "swing", getlocalvar("attack_id"));
      if (getentityproperty(self, "hitbyid") != getlocalvar("attack_id")) changeentityproperty(self, "health", 50);
    }
    @end_script
    script @script
    void main() {
      void self = getlocalvar("self");
      if (getentityproperty(self, "hitbyid") == getentityvar(self, "swing")) changeentityproperty(self, "health", 7);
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
    name hitter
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
    anim attack1
      delay 10
      offset 10 60
      attack 20 10 30 10 5
      frame none
steps:
  - spawn: {id: a, model: m, x: 140, z: 200}
  - spawn: {id: b, model: hitter, x: 100, z: 200}
  - wait: 2
  - expect: {entities: {a: {health: 100}}}
  - attack: {entity: b, animation: attack1}
  - wait: 5
  - expect: {entities: {a: {health: 7}}}
