scenario: A script asks what lies at a point
tags: [scripts]
stage:
  width: 960
  walls:
    - {x: 300, z: 160, width: 100, depth: 72, height: 50}
    - {x: 300, z: 160, width: 100, depth: 72, height: 20}
  pits:
    - {x: 350, z: 160, width: 100, depth: 72}
models:
  - |
    name scout
    type enemy
    health 10
    animationscript @script
    void note(char name, int value) { setglobalvar(name, value); }
    @end_script
    anim idle
      platform -10 -10 10 10 10 30
      frame none
    anim attack1
      platform -10 -10 10 10 10 30
      @script
      void self = getlocalvar("self");
      note("tallest", checkwallindex(320, 200));
      note("lower", checkwallindex(320, 200, 30));
      note("covered", checkholeindex(380, 200));
      note("open", checkholeindex(420, 200));
      note("above", checkholeindex(420, 200, 40));
      note("pit", checkbase(420, 200, 0));
      note("wall", checkbase(320, 200, 0));
      note("platform", checkbase(100, 200, 90));
      note("beneath", checkbase(100, 200, 90, self));
      @end_script
      frame none
steps:
  - spawn: {id: a, model: scout, x: 100, z: 200}
  - attack: {entity: a, animation: attack1}
  - expect:
      world:
        vars: {tallest: 0, lower: 1, covered: -1, open: 0, above: -1, pit: -1, wall: 50, platform: 30, beneath: 0}
---
scenario: A script's stealth hides an entity from findtarget, and its detect finds it again
tags: [scripts]
models:
  - |
    name scout
    type npc
    hostile enemy
    health 10
    anim idle
      frame none
    anim attack1
      @script
      void self = getlocalvar("self");
      void foe = findtarget(self);
      changeentityproperty(foe, "stealth", 2);
      setglobalvar("hidden", findtarget(self) == NULL());
      changeentityproperty(self, "detect", getentityproperty(foe, "stealth"));
      setglobalvar("found", findtarget(self) == foe);
      @end_script
      frame none
  - ../packs/models/brute.txt
steps:
  - spawn: {id: a, model: scout, x: 100, z: 200}
  - spawn: {id: b, model: brute, x: 150, z: 200}
  - attack: {entity: a, animation: attack1}
  - expect: {world: {vars: {hidden: 1, found: 1}}}
---
scenario: A script's changes to the level are cues for the game
tags: [scripts]
models: [data/chars/mason.txt]
steps:
  - spawn: {id: a, model: mason, x: 100, z: 200}
  - attack: {entity: a, animation: attack1}
  - expect:
      cues:
        - blockade
        - {name: generatebasemap, values: [0, 10, 200, 50, 40, 0, 25]}
        - {name: wall, values: [0, x, 5]}
---
scenario: A script cannot move a wall of the stage's settings
tags: [scripts]
stage: {walls: [{x: 200, z: 160, width: 50, depth: 72, height: 50}]}
models: [data/chars/mason.txt]
steps:
  - spawn: {id: a, model: mason, x: 100, z: 200}
  - attack: {entity: a, animation: attack1}
  - expect: {error: the terrain of a world's settings cannot change}
