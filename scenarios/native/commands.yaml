scenario: A command that is inserted as a fact runs once, after the outermost call
packs: [life-cycle.drl]
models:
  - ../conformance/models/fighter.txt
steps:
  - spawn: {id: marked, model: fighter, x: 100, z: 200, vars: {byCommand: true}}
  - spawn: {id: plain, model: fighter, x: 150, z: 200}
  - damage: {target: plain, force: 5}
  - expect:
      notFired: [Run an inserted command]
  - damage: {target: marked, force: 5}
  - expect:
      fired: [Run an inserted command]
      events:
        - {event: DamageApplied, self: marked}
        - {event: PainSelected, self: marked}
        - {event: RemovalStarted, self: marked, trigger: script_killentity_user_0}
