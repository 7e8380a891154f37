# "brawl test" runs this file, and "brawl run" shows all that happens in it.
scenario: An ogre hits twice as hard once it is badly hurt
packs: [.]
models: [ogre.txt]
steps:
  - spawn: {id: grok, model: ogre, x: 100, z: 200}
  - spawn: {id: rival, model: ogre, x: 130, z: 200, facing: left}
  - hit: {attacker: rival, target: grok, force: 50}
  - expect:
      cues: []
  - hit: {attacker: rival, target: grok, force: 25}
  - expect:
      cues: [roar]
      entities:
        grok: {health: 25, vars: {enraged: true}}
  - hit: {attacker: grok, target: rival, force: 10}
  - expect:
      entities:
        rival: {health: 80}
