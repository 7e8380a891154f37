# The expectations were recorded from OpenBOR build 7822, running these scripts.
scenario: "Whole numbers divide whole, whatever a variable is declared as"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      @script
      if (frame == 0) { show(7 / 2); }
      if (frame == 1) { show(-7 / 2); }
      if (frame == 2) { show(7 / 2.0); }
      if (frame == 3) { show(-7 % 3); }
      if (frame == 4) { show(7.9 % 3); }
      if (frame == 5) { show(010 + 0x10); }
      if (frame == 6) { show(2 + 3 * 4 - 1); }
      if (frame == 7) { show(1 << 4 | 3 & 6 ^ 1); }
      if (frame == 8) { show((-8 >> 1) / 100000000); }
      if (frame == 9) { show(100000 * 100000 / 100000000); }
      if (frame == 10) { show(5000000000 / 100000000); }
      if (frame == 11) { int a = 2.5; show(a * 2); }
      if (frame == 12) { float b = 5; show(b / 2); }
      if (frame == 13) { int c = 2147483647; c++; show(c / 100000000); }
      if (frame == 14) { show(GET(self, "z") / 16); }
      @end_script
      delay 1
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - expect: {entities: {hero: {x: 503}}}
  - wait: 2
  - expect: {entities: {hero: {x: 503}}}
  - wait: 2
  - expect: {entities: {hero: {x: 497}}}
  - wait: 2
  - expect: {entities: {hero: {x: 503.5}}}
  - wait: 2
  - expect: {entities: {hero: {x: 499}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 526}}}
  - wait: 2
  - expect: {entities: {hero: {x: 513}}}
  - wait: 2
  - expect: {entities: {hero: {x: 519}}}
  - wait: 2
  - expect: {entities: {hero: {x: 521}}}
  - wait: 2
  - expect: {entities: {hero: {x: 514}}}
  - wait: 2
  - expect: {entities: {hero: {x: 550}}}
  - wait: 2
  - expect: {entities: {hero: {x: 505}}}
  - wait: 2
  - expect: {entities: {hero: {x: 502}}}
  - wait: 2
  - expect: {entities: {hero: {x: 479}}}
---
scenario: "The empty value spreads through sums, and equals only itself"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      @script
      if (frame == 0) { show(NULL() + 1); }
      if (frame == 1) { show(1 / 0); }
      if (frame == 2) { show(1.5 / 0); }
      if (frame == 3) { show(NULL() == 0); }
      if (frame == 4) { show(NULL() < 1); }
      if (frame == 5) { show(NULL() >= NULL()); }
      if (frame == 6) { show(!NULL()); }
      if (frame == 7) { show(GET(NULL(), "x") + 1); }
      if (frame == 8) { show(twice()); }
      if (frame == 9) { show(isempty(getglobalvar("unset"))); }
      @end_script
      delay 1
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - expect: {entities: {hero: {x: 400}}}
  - wait: 2
  - expect: {entities: {hero: {x: 400}}}
  - wait: 2
  - expect: {entities: {hero: {x: 400}}}
  - wait: 2
  - expect: {entities: {hero: {x: 400}}}
  - wait: 2
  - expect: {entities: {hero: {x: 500}}}
  - wait: 2
  - expect: {entities: {hero: {x: 500}}}
  - wait: 2
  - expect: {entities: {hero: {x: 500}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 400}}}
  - wait: 2
  - expect: {entities: {hero: {x: 400}}}
---
scenario: Both sides of a logical operator are worked out
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      @script
      if (frame == 0) { if (0 && bump()) show(1); show(getglobalvar("bumps")); }
      if (frame == 1) { if (1 || bump()) show(getglobalvar("bumps")); }
      if (frame == 2) { show(0 ? bump() : getglobalvar("bumps")); }
      @end_script
      delay 1
      frame none
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 502}}}
---
scenario: "Loops, switches and steps"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      @script
      if (frame == 0) { int i, s = 0; for (i = 0; i < 9; i++) { if (i == 2) continue; if (i > 4) break; s += i; } show(s); }
      if (frame == 1) { int j = 3; do { j *= 2; } while (j < 20); show(j); }
      if (frame == 2) { int k = 0; switch (2) { case 1: k += 1; case 2: k += 2; case 3: k += 4; break; default: k = 9; } show(k); }
      if (frame == 3) { switch ("b" + 1) { case "b1": show(11); break; default: show(12); } }
      if (frame == 4) { int m = 5; int n = m++; show(n * 10 + m); }
      if (frame == 5) { int p = 1; { int p = 2; p++; } show(p); }
      @end_script
      delay 1
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - expect: {entities: {hero: {x: 508}}}
  - wait: 2
  - expect: {entities: {hero: {x: 508}}}
  - wait: 2
  - expect: {entities: {hero: {x: 524}}}
  - wait: 2
  - expect: {entities: {hero: {x: 506}}}
  - wait: 2
  - expect: {entities: {hero: {x: 511}}}
  - wait: 2
  - expect: {entities: {hero: {x: 556}}}
---
scenario: "Texts, arrays and variables"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      @script
      if (frame == 0) { show(strlength("a" + 12 + 0.5)); }
      if (frame == 1) { show("abc" < "abd"); }
      if (frame == 2) { show(GET(self, "name") == "Hero"); }
      if (frame == 3) { show(GET(self, "defaultname") == "hero"); }
      if (frame == 4) { show(strleft("hello", 2) + strright("hello", 3) == "helo"); }
      if (frame == 5) { void a = array(2); set(a, 3, 9); add(a, 0, 4); show(size(a) * 10 + get(a, 4)); }
      if (frame == 6) { void b = array(0); set(b, "x", 3); set(b, "y", 4); int t = 0; reset(b); do { t += value(b); } while (next(b)); show(t); }
      if (frame == 7) { setentityvar(self, 1, 3.0); show(getentityvar(self, 1) / 2); }
      if (frame == 8) { setindexedvar(2, 8); show(getglobalvar(2)); }
      if (frame == 9) { step += 1; show(step); }
      if (frame == 10) { show(step); }
      if (frame == 11) { show(which()); }
      @end_script
      delay 1
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - expect: {entities: {hero: {x: 511}}}
  - wait: 2
  - expect: {entities: {hero: {x: 511}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 500}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 559}}}
  - wait: 2
  - expect: {entities: {hero: {x: 507}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501.5}}}
  - wait: 2
  - expect: {entities: {hero: {x: 508}}}
  - wait: 2
  - expect: {entities: {hero: {x: 508}}}
  - wait: 2
  - expect: {entities: {hero: {x: 507}}}
---
scenario: Constants and functions of numbers
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      @script
      if (frame == 0) { show(CONSTANT("ANI_FOLLOW2") - CONSTANT("ani_follow1")); }
      if (frame == 1) { show(GET(self, "animationid") == CONSTANT("ANI_ATTACK1")); }
      if (frame == 2) { show(GET(self, "type") & CONSTANT("TYPE_ENEMY")); }
      if (frame == 3) { show(CONSTANT("ATK_" + "BURN")); }
      if (frame == 4) { show(sqrt(2.25) + pow(2, 3)); }
      if (frame == 5) { show(sin(30) * 10 + cos(60)); }
      if (frame == 6) { show(round(-2.5) + trunc(2.9) + abs(-3)); }
      if (frame == 7) { show(angle(-1, 0) / 10); }
      @end_script
      delay 1
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 501}}}
  - wait: 2
  - expect: {entities: {hero: {x: 508}}}
  - wait: 2
  - expect: {entities: {hero: {x: 505}}}
  - wait: 2
  - expect: {entities: {hero: {x: 509.5}}}
  - wait: 2
  - expect: {entities: {hero: {x: 505.5}}}
  - wait: 2
  - expect: {entities: {hero: {x: 502}}}
---
scenario: Commands take their arguments from their lines
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      delay 5
      @cmd dash 1.5 0 0
      frame none
      @cmd dash -1
      @cmd put "health" 40
      frame none
      @cmd put "direction" 0
      @cmd dash twice(1) 0 0.5
      frame none
      @cmd changeentityproperty self "velocity" 0 0 0
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - wait: 10
  - expect: {entities: {hero: {health: 100, x: 306.75, z: 200, facing: right}}}
  - wait: 10
  - expect: {entities: {hero: {health: 40, x: 301.75, z: 200, facing: right}}}
  - wait: 10
  - expect: {entities: {hero: {health: 40, x: 291.75, z: 202.5, facing: left}}}
  - wait: 10
  - expect: {entities: {hero: {health: 40, x: 291.75, z: 202.5, facing: left}}}
---
scenario: A script ends where it runs again inside itself
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      delay 5
      frame none
      @cmd turnInto "ANI_FOLLOW1"
      @cmd put "health" 2
      frame none
    anim follow1
      delay 5
      @cmd dash 1 0 0
      frame none
      @cmd turnInto "ANI_FOLLOW2"
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - wait: 9
  - expect: {entities: {hero: {health: 100, x: 300, animation: attack1}}}
  - wait: 9
  - expect: {entities: {hero: {health: 100, x: 304, animation: follow1}}}
  - wait: 9
  - expect: {entities: {hero: {health: 1, x: 308.5, animation: follow1}}}
---
scenario: "A slam holds its victim, throws it, and hurts on landing"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type player
    health 100
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      offset 10 60
      delay 5
      attack 10 0 40 40 5 0 0 0 0
      frame none
      attack 0
      @cmd hold 20 10
      frame none
      @cmd hold -10 50
      frame none
      @cmd hurl 30 -2 1.5
      frame none
  - |
    name foe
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
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - spawn: {id: foe, model: foe, x: 330, z: 200, facing: left}
  - attack: {entity: hero, animation: attack1}
  - wait: 15
  - expect: {entities: {foe: {health: 95, x: 320, y: 10, facing: left, animation: fall}}}
  - wait: 15
  - expect: {entities: {foe: {health: 95, x: 290, y: 50, facing: left, animation: fall}}}
  - wait: 15
  - expect: {entities: {foe: {health: 95, x: 275, y: 59.22, facing: right, animation: fall}}}
  - wait: 15
  - expect: {entities: {foe: {health: 95, x: 260, y: 62.6, facing: right, animation: fall}}}
  - wait: 15
  - expect: {entities: {foe: {health: 95, x: 245, y: 60.35, facing: right, animation: fall}}}
  - wait: 15
  - expect: {entities: {foe: {health: 95, x: 230, y: 52.47, facing: right, animation: fall}}}
  - wait: 15
  - expect: {entities: {foe: {health: 95, x: 215, y: 38.98, facing: right, animation: fall}}}
---
scenario: "Scripts spawn, shoot and find a foe"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type player
    health 100
    animationscript data/scripts/moves.c
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      delay 5
      @cmd summon "imp" -40
      frame none
      @cmd projectile 1 "dart" 10 0 30
      frame none
      @cmd leapAtFoe
      frame none
  - |
    name foe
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
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
  - |
    name imp
    type none
    health 100
    aimove nomove
    aiattack noattack
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
  - |
    name dart
    type none
    health 100
    aimove nomove
    aiattack noattack
    speed 20
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim idle
      loop 1
      attack 0 0 10 10 7 0 0 0 0
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - spawn: {id: foe, model: foe, x: 420, z: 200, facing: left}
  - call: {entity: hero, command: switchToAttack, with: [attack1, true]}
  - wait: 14
  - expect: {entities: {imp#1: {health: 33, x: 260, facing: right}, dart#1: {x: 316, y: 30}}}
  - wait: 15
  - expect: {entities: {hero: {x: 313.5, y: 7.8}, foe: {health: 100}}}
  - wait: 15
  - expect: {entities: {hero: {x: 336, y: 17.18}, foe: {health: 100}}}
  - wait: 15
  - expect: {entities: {hero: {x: 358.5, y: 20.93}, foe: {health: 93}}}
  - wait: 15
  - expect: {entities: {hero: {x: 381, y: 19.05}, foe: {health: 93}}}
---
scenario: Each hook of a hit has its locals
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type player
    health 100
    didhitscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "health", getlocalvar("damage") + GET(getlocalvar("damagetaker"), "health") / 2);
      }
    @end_script
    ondoattackscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "position", NULL(), 200 + getlocalvar("which") + 2);
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      offset 10 60
      delay 5
      frame none
      attack 10 0 40 40 10 0 0 0 0
      frame none
      attack 0
      frame none
  - |
    name foe
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    onspawnscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "maxhealth", 80);
        SET(self, "health", 500);
      }
    @end_script
    ondoattackscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "position", NULL(), 200 + getlocalvar("which"));
      }
    @end_script
    takedamagescript @script
      #include "data/scripts/common.h"
      void main() {
        if (getlocalvar("attacktype") == CONSTANT("ATK_NORMAL")) SET(getlocalvar("attacker"), "direction", 0);
      }
    @end_script
    onpainscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "position", 340);
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - spawn: {id: foe, model: foe, x: 330, z: 200, facing: left}
  - expect: {entities: {foe: {health: 80}}}
  - attack: {entity: hero, animation: attack1}
  - wait: 16
  - expect: {entities: {hero: {health: 45, z: 202, facing: left}, foe: {health: 70, x: 340, z: 201}}}
---
scenario: A script cancels a hit through a function
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type player
    health 100
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      offset 10 60
      delay 5
      frame none
      attack 10 0 40 40 10 0 0 0 0
      frame none
      attack 0
      frame none
  - |
    name foe
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    ondoattackscript @script
      void refuse() { changeopenborvariant("lasthitc", 0); }
      void main() { if (getlocalvar("damage") > 5) refuse(); }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - spawn: {id: foe, model: foe, x: 330, z: 200, facing: left}
  - attack: {entity: hero, animation: attack1}
  - wait: 30
  - expect: {entities: {foe: {health: 100}}}
---
scenario: "Death, the fall and removal run their scripts in turn"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    ondeathscript @script
      #include "data/scripts/common.h"
      void main() {
        if (!getentityvar(self, "spared")) {
          setentityvar(self, "spared", 1);
          SET(self, "health", 5);
        }
      }
    @end_script
    onfallscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(getlocalvar("attacker"), "health", 50 + getlocalvar("drop"));
      }
    @end_script
    onkillscript @script
      #include "data/scripts/common.h"
      void main() {
        if (getlocalvar("trigger") == CONSTANT("KILL_ENTITY_TRIGGER_SUICIDE")) killentity(GET(self, "opponent"));
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
  - |
    name foe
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
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - spawn: {id: foe, model: foe, x: 330, z: 200, facing: left}
  - damage: {target: hero, attacker: foe, force: 200}
  - expect: {entities: {hero: {health: 5}, foe: {health: 100}}}
  - damage: {target: hero, attacker: foe, force: 200, drop: 3}
  - expect: {entities: {hero: {health: -195}, foe: {health: 53}}}
  - wait: 900
  - expect: {entities: {hero: {exists: false}, foe: {exists: false}}}
---
scenario: "Scripts run on each tick, think and move"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    script @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "health", GET(self, "health") - 1);
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
  - |
    name foe
    type npc
    health 100
    aimove nomove
    aiattack noattack
    thinkscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "health", GET(self, "health") - 1);
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
  - |
    name imp
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    onmovexscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "health", GET(self, "health") - 1);
      }
    @end_script
    onmoveascript @script
      #include "data/scripts/common.h"
      void main() {
        if (GET(self, "y") > 9) SET(self, "direction", 0);
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      delay 9
      @cmd dash 1 2 0
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - spawn: {id: foe, model: foe, x: 330, z: 200, facing: left}
  - spawn: {id: imp, model: imp, x: 100, z: 200}
  - call: {entity: imp, command: switchToAttack, with: [attack1, true]}
  - wait: 11
  - expect: {entities: {hero: {health: 90}, foe: {health: 95}, imp: {health: 90, facing: left}}}
  - wait: 11
  - expect: {entities: {hero: {health: 79}, foe: {health: 89}, imp: {health: 79, facing: left}}}
---
scenario: A wall runs the script for being blocked
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480, walls: [{x: 330, z: 170, width: 40, depth: 60, height: 50}]}
models:
  - |
    name hero
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript data/scripts/moves.c
    onblockwscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "health", getlocalvar("height") + checkwall(335, 200) / 10);
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      delay 30
      @cmd dash 2 0 0
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - wait: 20
  - expect: {entities: {hero: {health: 100, x: 319}}}
  - wait: 20
  - expect: {entities: {hero: {health: 55, x: 329}}}
---
scenario: "With a weapon, each animation has its own model's script, and hooks that the weapon lacks stay"
tags: [scripts]
stage: {width: 960, height: 540, zmin: 160, zmax: 480}
models:
  - |
    name hero
    type player
    health 100
    animationscript data/scripts/moves.c
    weapons armed
    takedamagescript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "health", 70);
      }
    @end_script
    onpainscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "position", 310);
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack1
      delay 2
      @cmd put "weapon" 1
      frame none
    anim attack2
      delay 2
      @cmd put "health" 61
      frame none
  - |
    name armed
    type enemy
    health 100
    aimove nomove
    aiattack noattack
    animationscript @script
      void put(char what, int value) { changeentityproperty(getlocalvar("self"), "health", value + 1); }
    @end_script
    onpainscript @script
      #include "data/scripts/common.h"
      void main() {
        SET(self, "position", 320);
      }
    @end_script
    anim idle
      loop 1
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim pain
      offset 10 60
      bbox 0 0 20 60
      delay 10
      frame none
    anim fall
      offset 10 60
      delay 10
      frame none
      frame none
    anim rise
      delay 10
      frame none
    anim attack3
      delay 2
      @cmd put "health" 41
      frame none
steps:
  - spawn: {id: hero, model: hero, x: 300, z: 200}
  - attack: {entity: hero, animation: attack1}
  - wait: 20
  - attack: {entity: hero, animation: attack2}
  - expect: {entities: {hero: {health: 61}}}
  - wait: 20
  - attack: {entity: hero, animation: attack3}
  - expect: {entities: {hero: {health: 42}}}
  - wait: 20
  - damage: {target: hero, force: 1}
  - expect: {entities: {hero: {health: 70, x: 310}}}
  - spawn: {id: bare, model: armed, x: 500, z: 200}
  - damage: {target: bare, force: 1}
  - expect: {entities: {bare: {health: 99, x: 320}}}
