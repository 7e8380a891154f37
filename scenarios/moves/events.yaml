scenario: An animation starts, then its frame, then each command in file order
packs: [events.drl]
models: [../models/caller.txt]
steps:
  - spawn: {id: cal, model: caller, x: 100, z: 200}
  - expect: {cues: []}
  - animate: {entity: cal, animation: follow1}
  - expect:
      includes:
        - {event: AnimationStarted, self: cal, animation: follow1, previous: idle}
        - {event: FrameStarted, animation: follow1, frame: 0}
        - {event: FrameCommand, name: say, arguments: ['"two words"'], frame: 0, line: 11}
        - {event: FrameCommand, name: sum, arguments: [2.9, -0.5], frame: 0, line: 12}
      cues: [{name: said, values: [two words, 1]}, {name: sum, values: [101.5]}]
  - wait: 10
  - expect: {excludes: [FrameStarted, FrameCommand]}
  - wait: 1
  - expect:
      includes: [{event: FrameStarted, frame: 1, tick: 10}]
      cues: [{name: said, values: [last, 1]}]
---
scenario: A loop starts its frames again, and not its animation
models: [../models/caller.txt]
steps:
  - spawn: {id: cal, model: caller, x: 100, z: 200}
  - expect: {includes: [{event: AnimationStarted, animation: idle, previous: ""}, Spawned]}
  - wait: 21
  - expect:
      includes: [{event: FrameStarted, frame: 1}, {event: FrameStarted, frame: 0}]
      excludes: [AnimationStarted]
---
scenario: A command that starts another frame ends this one's commands, moves and effects
packs: [events.drl]
models: [../models/caller.txt]
steps:
  - spawn: {id: cal, model: caller, x: 100, z: 200}
  - animate: {entity: cal, animation: follow4}
  - wait: 15
  - expect:
      cues: [{name: said, values: [arrived, 1]}]
      entities:
        cal: {animation: follow2, x: 100, facing: right}
---
scenario: With nocmdcompatible the other commands still run
packs: [events.drl]
models: [../models/settings/nocmdcompatible]
steps:
  - spawn: {id: cal, model: caller, x: 100, z: 200}
  - animate: {entity: cal, animation: follow4}
  - wait: 15
  - expect:
      cues: [{name: said, values: [arrived, 1]}, {name: said, values: [late, 1]}]
      entities:
        cal: {animation: follow2, x: 100, facing: right}
---
scenario: An animation that is replaced as it starts has no frame
packs: [events.drl]
models: [../models/caller.txt]
steps:
  - spawn: {id: cal, model: caller, x: 100, z: 200}
  - animate: {entity: cal, animation: follow3}
  - expect:
      cues: [{name: said, values: [arrived, 1]}]
      excludes: [{event: FrameStarted, animation: follow3}]
---
scenario: An argument that is no number fails with the model's line
packs: [events.drl]
models:
  - base: ../models/caller.txt
    append: |
      anim follow5
        @cmd sum many
        frame none
steps:
  - spawn: {id: cal, model: caller, x: 100, z: 200}
  - animate: {entity: cal, animation: follow5}
  - expect: {error: 'events.yaml:72: "@cmd sum" needs a number in place of many'}
---
scenario: A command that starts its own frame is stopped
packs: [events.drl]
models:
  - base: ../models/caller.txt
    append: |
      anim follow6
        @cmd go follow6
        frame none
steps:
  - spawn: {id: cal, model: caller, x: 100, z: 200}
  - animate: {entity: cal, animation: follow6}
  - expect: {error: frames have started each other}
---
scenario: A pause holds back thinks, and a freeze ticks too
packs: [events.drl]
models: [../models/caller.txt, {base: ../models/caller.txt, name: sage}]
steps:
  - spawn: {id: cal, model: caller, x: 60, z: 200}
  - spawn: {id: sage, model: sage, x: 100, z: 200}
  - wait: 21
  - expect:
      entities:
        sage: {vars: {thinks: 10, ticks: 20}}
        cal: {vars: {}}
  - pause: {entity: sage, ticks: 20}
  - wait: 20
  - expect:
      entities:
        sage: {vars: {thinks: 10, ticks: 40}}
  - freeze: {entity: sage, ticks: 20}
  - wait: 20
  - expect:
      entities:
        sage: {vars: {thinks: 10, ticks: 40}}
