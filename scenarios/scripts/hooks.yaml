scenario: A takedamagescript saves its entity from one lethal blow, and not from the next
tags: [scripts]
models:
  - |
    name cat
    type enemy
    health 10
    takedamagescript @script
    void main() {
        void me = getlocalvar("self");
        if (getentityproperty(me, "health") > 0 || getentityvar(me, "saved") == 1) return;
        setentityvar(me, "saved", 1);
        setentityproperty(me, "health", 1);
    }
    @end_script
    anim idle
      frame none
    anim fall
      frame none
steps:
  - spawn: {id: cat, model: cat, x: 100, z: 200}
  - damage: {target: cat, force: 50}
  - expect: {entities: {cat: {health: 1, dead: false, vars: {saved: 1}}}}
  - damage: {target: cat, force: 50}
  - expect: {entities: {cat: {dead: true}}}
---
scenario: A takedamagescript reads the blow as it was dealt, before defence
tags: [scripts]
models:
  - |
    name clerk
    type enemy
    health 100
    defense burn 0.5
    takedamagescript @script
    void main() {
        void me = getlocalvar("self");
        setentityvar(me, "force", getlocalvar("damage"));
        setentityvar(me, "left", getentityproperty(me, "health"));
        setentityvar(me, "burnt", getlocalvar("attacktype") == openborconstant("ATK_BURN"));
        setentityvar(me, "tag", getlocalvar("tag"));
        setentityvar(me, "mine", getlocalvar("attacker") == me);
    }
    @end_script
    anim idle
      frame none
steps:
  - spawn: {id: clerk, model: clerk, x: 100, z: 200}
  - spawn: {id: foe, model: clerk, x: 200, z: 200}
  - damage: {target: clerk, attacker: foe, force: 20, type: burn, tag: 7}
  - expect: {entities: {clerk: {vars: {force: 20, left: 90, burnt: 1, tag: 7, mine: 0}}}}
---
scenario: An onpainscript turns the flinch into a counter while a variable is set, and the damage stays
tags: [scripts]
models:
  - |
    name knight
    type enemy
    health 100
    onpainscript @script
    void main() {
        void me = getlocalvar("self");
        setentityvar(me, "reset", getlocalvar("reset"));
        if (getentityvar(me, "plate") == 1 && getlocalvar("attacktype") >= 0)
            performattack(me, openborconstant("ANI_FOLLOW1"));
    }
    @end_script
    anim idle
      frame none
    anim pain
      delay 20
      frame none
    anim follow1
      delay 20
      frame none
steps:
  - spawn: {id: bare, model: knight, x: 100, z: 200}
  - spawn: {id: clad, model: knight, x: 200, z: 200, vars: {plate: 1}}
  - damage: {target: bare, force: 10}
  - damage: {target: clad, force: 10}
  - expect:
      entities:
        bare: {health: 90, animation: pain, vars: {reset: 1}}
        clad: {health: 90, animation: follow1}
---
scenario: An onkillscript hears the trigger that killentity was given
tags: [scripts]
models:
  - |
    name moth
    type enemy
    health 10
    onkillscript @script
    void main() {
        int why = getlocalvar("trigger");
        if (why == openborconstant("KILL_ENTITY_TRIGGER_SCRIPT_KILLENTITY_USER_3"))
            setglobalvar("chosen", getentityproperty(getlocalvar("self"), "health"));
        if (why == openborconstant("KILL_ENTITY_TRIGGER_SCRIPT_KILLENTITY_UNDEFINED"))
            setglobalvar("plain", getentityproperty(getlocalvar("self"), "exists"));
    }
    @end_script
    anim idle
      frame none
    anim attack1
      @cmd killentity getlocalvar("self") openborconstant("KILL_ENTITY_TRIGGER_SCRIPT_KILLENTITY_USER_3")
      frame none
    anim attack2
      @cmd killentity getlocalvar("self")
      frame none
steps:
  - spawn: {id: one, model: moth, x: 100, z: 200}
  - spawn: {id: two, model: moth, x: 200, z: 200}
  - attack: {entity: one, animation: attack1}
  - expect: {entities: {one: {exists: false}}, world: {vars: {chosen: 10, plain: null}}}
  - attack: {entity: two, animation: attack2}
  - expect: {entities: {two: {exists: false}}, world: {vars: {plain: 1}}}
---
scenario: A script that searches for its sounds finds none, and goes on
tags: [scripts]
models:
  - |
    name crier
    type enemy
    health 10
    onspawnscript @script
    void main() {
        int count = 0;
        while (loadsample("data/sounds/cry" + count + ".wav", 1) != -1) count++;
        setglobalvar("cries", count);
        setglobalvar("loaded", loadsample("data/sounds/cry.wav") != -1);
    }
    @end_script
    anim idle
      frame none
steps:
  - spawn: {id: one, model: crier, x: 100, z: 200}
  - expect: {world: {vars: {cries: 0, loaded: 1}}}
---
scenario: A block runs on when the @cmd line above it asks for an animation that the model lacks
tags: [scripts]
models: [{base: data/chars/leaver.txt, name: clerk, without: [pain]}]
steps:
  - spawn: {id: a, model: clerk, x: 100, z: 200, health: 1}
  - attack: {entity: a, animation: attack1}
  - expect: {entities: {a: {health: 13, animation: attack1}}}
  - wait: 25
  - expect: {entities: {a: {health: 133}}}
---
scenario: A loop that waits for setlocalvar to report success ends
tags: [scripts]
models:
  - |
    name gauge
    type none
    script @script
    void main() {
        void done = getlocalvar("done");
        while (done != 1) {
            setglobalvar("rounds", "" + getglobalvar("rounds") + "+");
            done = setlocalvar("done", 1);
        }
        setglobalvar("gives", "" + tossentity(getlocalvar("self"), 0) + clearspawnentry());
    }
    @end_script
    anim idle
      frame none
steps:
  - spawn: {id: a, model: gauge, x: 100, z: 200}
  - wait: 3
  - expect: {world: {vars: {rounds: "<empty>+", gives: "1<empty>"}}}
