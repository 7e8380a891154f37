scenario: All the shipped packs work together
packs: [armor, boss-phases, burst, cleanup, damage-cap, damage-log, damage-sharing, encounter, grab-escape,
  hit-effects, hit-stun, inheritance, last-stand, morale, pain-indicator, removal-channels, removal-effects,
  resource-conversion, retaliation, statistics, summon-slots, slam, super-armor, combo-scaling, recoverable-health,
  parry, wall-bounce]
models: [models/brute.txt, models/spark.txt, {base: models/brute.txt, name: boss, header: [health 200]}]
steps:
  - set: {vars: {hitEffectsBURN: spark}}
  - spawn: {id: hero, model: brute, x: 60, z: 200}
  - spawn:
      id: boss
      model: boss
      x: 100
      z: 200
      mp: 0
      vars: {bossPhases: 2, damageCap: 120, damageSharing: 25, resourceConversion: 20, retaliation: 10, armor: 1,
        burst: 20, hitStun: 20, morale: 1, grabEscape: 50, summonSlots: 1, encounter: lair, cleanup: true,
        inheritance: brute, removalEffects: true}
  - spawn: {id: imp, model: brute, x: 140, z: 200, parent: boss, health: 30, vars: {encounter: lair}}

  # 500 is capped at 120, of which the imp takes 30. The other 90 give 18 magic, and cost the hero 9.
  - hit: {attacker: hero, target: boss, force: 500}
  - expect:
      cues: [damage-cap, damage-sharing, damage-log, resource-conversion, damage-log, retaliation, damage-log, armor]
      entities:
        boss: {health: 110, mp: 18, inPain: false}
        imp: {dead: true}
        hero: {health: 91}

  # The phase stops this one at 100. The armor is spent, but now there is magic for a burst.
  - hit: {attacker: hero, target: boss, force: 50}
  - expect:
      cues: [boss-phases, resource-conversion, damage-log, retaliation, damage-log, burst]
      entities:
        boss: {health: 100, mp: 0, animation: special}
  - wait: 1s

  # With neither, it flinches.
  - hit: {attacker: hero, target: boss, force: 5, type: burn}
  - expect:
      fired: [A flinch lasts longer, The shaken retreat, A visible flinch is signalled]
      includes: [{event: Spawned, model: spark}]
      entities:
        boss: {health: 95, inPain: true}
  - wait: 4s
  - expect:
      cues: [summon-slots, {name: morale, values: [rally]}]
  - grab: {entity: hero, target: boss}
  - wait: 60
  - expect:
      cues: [grab-escape, grab-escape]

  # One last stand, and then an heir, who keeps the encounter open.
  - damage: {target: boss, force: 500}
  - expect:
      fired: [Last stand]
  - damage: {target: boss, force: 500, noPain: true}
  - wait: 5s
  - expect:
      fired: [An heir takes over, The world and the host forget it, The defeated go with a bang]
      notFired: [The last member clears its encounter]
  - kill: {target: brute#1, trigger: script_killentity_user_0}
  - expect:
      fired: [Channel 0 returns it to the pool, The last member clears its encounter]
      entities:
        hero: {vars: {damageLogDealt: 135}}
      world: {vars: {statisticsDefeated: 2, statisticsDeparted: 1, encounterLast: lair}}
