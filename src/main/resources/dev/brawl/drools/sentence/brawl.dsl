# The sentences of every .dslr file, in the format of a Drools DSL. docs/sentences.md lists them.
# A capitalised slot takes one kind of phrase (see Slot.java). A variable that nothing binds, such as $attacker, is the
# event's property of that name. Phrases.java adds "set {Whose} health to {Number}" and its like, from the setters.

# Events
[when]{Who} spawns=Spawned({Who})
[when]{Who} is about to be hit=$hit : HitIncoming({Who}, $attacker : attacker, $target : self)
[when]{Who} is about to land a hit=$hit : HitOutgoing({Who}, $attacker : self, $target : target)
[when]{Who} takes damage=DamageApplied({Who}, healthLost > 0)
[when]{Who} takes lethal damage=DamageApplied({Who}, self.health <= 0)
[when]{Who} takes {Type} damage=DamageApplied({Who}, attackType == {Type}, healthLost > 0)
[when]{Who} is healed by an attack=DamageApplied({Who}, healthLost < 0)
[when]{Who} runs out of health=HealthAtZero({Who})
[when]{Who} flinches=PainSelected({Who}, attackType != AttackType.GRABBED)
[when]{Who} is grabbed=PainSelected({Who}, attackType == AttackType.GRABBED)
[when]{Who} is knocked down=FallStarted({Who})
[when]{Who} blocks a hit=HitBlocked({Who})
[when]{Who} lands a hit=HitLanded({Who}, !blocked)
[when]{Who} has a hit blocked=HitLanded({Who}, blocked)
[when]{Who} is removed=RemovalStarted({Who})
[when]{Who} is removed by {Trigger}=RemovalStarted({Who}, trigger == {Trigger})
[when]the timer {Text} of {Who} fires=TimerFired({Who}, name == {Text})
[when]the world's timer {Text} fires=TimerFired(self == null, name == {Text})
[when]{Who} starts an animation=AnimationStarted({Who})
[when]{Who} starts the animation {Text}=AnimationStarted({Who}, animation == {Text})
[when]{Who} reaches frame {Number} of {Text}=FrameStarted({Who}, animation == {Text}, frame == {Number})
[when]{Who} reaches the command {Text}=$command : FrameCommand({Who}, name == {Text})
[when]{Who} thinks=Thought({Who})
[when]{Who} spends a tick=Ticked({Who})
[when]{Who} finishes an animation=AnimationFinished({Who})
[when]{Who} finishes the animation {Text}=AnimationFinished({Who}, animation == {Text})
[when]{Who} touches the ground=Landed({Who})
[when]{Who} is stopped by {Barrier}=Obstructed({Who}, barrier == {Barrier})
[when]{Who} is in a pit=InPit({Who})
[when]{Who} moves=Moved({Who})
[when]{Who} scores=ScoreAwarded({Who})
[when]{Who} loses a life=LifeLost({Who})

# Conditions
[when]- {Number} {Comparison} {Number2}={Number} {Comparison} {Number2}
[when]- {Entity} is {State}={Entity}.{State}
[when]- {Entity} is not {State}=!{Entity}.{State}
[when]- {Entity} is {Who}={Who}
[when]- {Entity} is not {Who}=!({Who})
[when]- {Entity} is {Entity2}={Entity} == {Entity2}
[when]- {Entity} is not {Entity2}={Entity} != {Entity2}
[when]- {Entity} exists={Entity}.exists()
[when]- {Entity} does not exist={Entity} == null || !{Entity}.exists()
[when]- {Entity} faces {Facing}={Entity}.facing == {Facing}
[when]- {Entity} is playing {Text}={Entity}.animation == {Text}
[when]- {Entity} is not playing {Text}={Entity}.animation != {Text}
[when]- {Entity} has the animation {Text}={Entity}.hasAnimation({Text})
[when]- {Entity} can use {Text}={Entity}.canUse({Text})
[when]- {Entity} cannot use {Text}=!{Entity}.canUse({Text})
[when]- {Entity} has {Entity2} in range of {Text}={Entity}.hasInRange({Entity2}, {Text})
[when]- {Keeper} is marked {Text}={Keeper}.flag({Text})
[when]- {Keeper} is not marked {Text}=!{Keeper}.flag({Text})
[when]- {Whose} {Text} is {Text2}={Whose}.text({Text}) == {Text2}
[when]- {Whose} {Text} is not {Text2}={Whose}.text({Text}) != {Text2}
[when]- {Whose} timer {Text} is running={Whose}.hasTimer({Text})
[when]- {Whose} timer {Text} is not running=!{Whose}.hasTimer({Text})
[when]- {Argument} is {Text}={Argument} == {Text}
[when]- {Argument} is not {Text}={Argument} != {Text}
[when]- the attack type is {Type}=$attackType == {Type}
[when]- the attack type is not {Type}=$attackType != {Type}
[when]- the trigger is not {Trigger}=$trigger != {Trigger}
[when]- the trigger is {Trigger}=$trigger == {Trigger}
[when]- a {Number}% chance comes up=world.chance({Number} / 100.0)
[when]- there is a wall {Number} ahead of {Entity}=world.wallAt({Entity}.x + {Entity}.facing.sign() * {Number}, {Entity}.z) != null
[when]- there is no wall {Number} ahead of {Entity}=world.wallAt({Entity}.x + {Entity}.facing.sign() * {Number}, {Entity}.z) == null
[when]- there is a pit {Number} ahead of {Entity}=world.pitAt({Entity}.x + {Entity}.facing.sign() * {Number}, {Entity}.z) != null
[when]- there is no pit {Number} ahead of {Entity}=world.pitAt({Entity}.x + {Entity}.facing.sign() * {Number}, {Entity}.z) == null
[when]- there is a platform {Number} ahead of {Entity}=world.platformAt({Entity}.x + {Entity}.facing.sign() * {Number}, {Entity}.z) != null
[when]- there is no platform {Number} ahead of {Entity}=world.platformAt({Entity}.x + {Entity}.facing.sign() * {Number}, {Entity}.z) == null
[when]- the floor {Number} ahead of {Entity} {Comparison} {Number2}=world.floorAt({Entity}.x + {Entity}.facing.sign() * {Number}, {Entity}.z) {Comparison} {Number2}

# Other entities
[when]{Entity} has children=exists Entity(parent == {Entity})
[when]{Entity} has no children=not Entity(parent == {Entity})
[when]there is a living {Kind}=exists Entity({Kind}, health > 0)
[when]there is no living {Kind}=not Entity({Kind}, health > 0)
[when]for each {Kind}=$each : Entity({Kind})
[when]for each other {Kind}=$each : Entity({Kind}, this != $self)
[when]for each child of {Entity}=$each : Entity(parent == {Entity})
[when]for each entity owned by {Entity}=$each : Entity(owner == {Entity})
[when]- that one is within {Number} of {Entity}=Math.hypot($each.x - {Entity}.x, $each.z - {Entity}.z) <= {Number}

# Other changes
[then]set {Whose} damage handler to {Handler}={Whose}.setHandler({Handler});
[then]set {Whose} {Type} offense to {Number}={Whose}.setOffense({Type}, {Number});
[then]set {Whose} {Type} defense to {Number}={Whose}.setDefense({Type}, {Number});
[then]heal {Entity} by {Number}={Entity}.setHealth({Entity}.getHealth() + {Number});
[then]give {Entity} {Number} mp={Entity}.setMp({Entity}.getMp() + {Number});

# The hit that is about to land
[then]cancel the hit=$hit.cancel();
[then]absorb the hit=$hit.absorb();
[then]set the force to {Number}=$hit.setForce({Number});
[then]set the drop to {Number}=$hit.setDrop({Number});
[then]set the attack type to {Type}=$hit.setAttackType({Type});
[then]set the block penetration to {Number}=$hit.setBlockPenetration({Number});
[then]set the guard cost to {Number}=$hit.setGuardCost({Number});
[then]set the juggle cost to {Number}=$hit.setAttack($hit.getAttack().juggleCost({Number}));
[then]set the landing force to {Number}=$hit.setAttack($hit.getAttack().landingForce({Number}));
[then]set the hit pause to {Time}=$hit.setPause({Time});
[then]set the launch to {Number}, {Number2}, {Number3}=$hit.setLaunch({Number}, {Number2}, {Number3});
[then]make the hit painless=$hit.setPainless(true);
[then]make the hit painful=$hit.setPainless(false);

# Damage and removal
[then]deal {Number} damage to {Entity}={Entity}.damage($self, {Number});
[then]deal {Number} {Type} damage to {Entity}={Entity}.damage($self, Attack.of({Number}).type({Type}));
[then]deal {Number} damage to {Entity} without pain={Entity}.damage($self, Attack.of({Number}).noPain());
[then]deal {Number} damage to {Entity} without killing={Entity}.damage($self, Attack.of({Number}).noKill());
[then]deal {Number} damage to {Entity} every {Time} for {Time2}={Entity}.damage($self, Attack.of(0).noPain().recursive({Number}, {Time}, {Time2}));
[then]knock {Entity} down with {Number} damage={Entity}.damage($self, Attack.of({Number}).drop(1));
[then]knock {Entity} over by {Number}, {Number2}, {Number3}={Entity}.knockOver({Number}, {Number2}, {Number3});
[then]remove {Entity}={Entity}.kill();
[then]remove {Entity} with {Trigger}={Entity}.kill({Trigger});
[then]set off {Whose} smart bomb={Whose}.smartBomb();
[then]make {Entity} invincible for {Time}={Entity}.setInvincible({Time});
[then]give {Entity} {Invincibility} invincibility for {Time}={Entity}.setInvincible({Time}, {Invincibility});
[then]make {Entity} vulnerable={Entity}.setInvincible(0);

# Movement and actions
[then]move {Entity} to {Number}, {Number2}, {Number3}={Entity}.moveTo({Number}, {Number2}, {Number3});
[then]set {Whose} velocity to {Number}, {Number2}, {Number3}={Whose}.setVelocity({Number}, {Number2}, {Number3});
[then]toss {Entity} by {Number}, {Number2}, {Number3}={Entity}.toss({Number}, {Number2}, {Number3});
[then]turn {Entity} {Facing}={Entity}.setFacing({Facing});
[then]turn {Entity} around={Entity}.setFacing({Entity}.getFacing().opposite());
[then]switch {Whose} gravity on={Whose}.setGravity(true);
[then]switch {Whose} gravity off={Whose}.setGravity(false);
[then]fix {Whose} base at {Number}={Whose}.setNoAdjustBase(true); {Whose}.setBase({Number});
[then]pause {Entity} for {Time}={Entity}.pause({Time});
[then]freeze {Entity} for {Time}={Entity}.freeze({Time});
[then]make {Entity} play {Text}={Entity}.animate({Text});
[then]make {Entity} attack with {Text}={Entity}.attack({Text});
[then]make {Entity} block={Entity}.block();
[then]make {Entity} idle={Entity}.idle();
[then]make {Entity} rise with an attack={Entity}.riseAttack();
[then]make {Entity} land safely={Entity}.landSafely();

# Moves
[then]show {Text} on {Entity}={Entity}.play({Text});
[then]show {Text} on {Entity} from the start={Entity}.restart({Text});
[then]send {Entity} to frame {Number}={Entity}.showFrame({Number});
[then]swap {Whose} frame for frame {Number}={Whose}.swapFrame({Number});
[then]pose {Entity} in frame {Number} of {Text}={Entity}.pose({Text}, {Number});
[then]switch {Entity} to the attack {Text}={Entity}.switchToAttack({Text});
[then]switch {Entity} to the animation {Text}={Entity}.switchToAnimation({Text});
[then]switch {Entity} to idling in {Text}={Entity}.switchToIdle({Text});
[then]set {Whose} ending to {Ending}={Whose}.setEnding({Ending});
[then]count {Entity} as {Switch}={Entity}.{Switch}(true);
[then]stop counting {Entity} as {Switch}={Entity}.{Switch}(false);
[then]make {Entity} hover for {Time}={Entity}.hover({Time});
[then]make {Entity} seize {Entity2}={Entity}.seize({Entity2});
[then]make {Entity} carry what it holds at offset {Number}, {Number2}, {Number3}={Entity}.carry({Number}, {Number2}, {Number3});
[then]make {Entity} throw what it holds by {Number}, {Number2}, {Number3} for {Number4} damage={Entity}.throwHeld({Number}, {Number2}, {Number3}, (int) {Number4});
[then]find {Whose} nearest foe=$foe = {Whose}.findNearestFoe();
[then]find {Whose} target for {Text}=$foe = {Whose}.findTarget({Text});
[then]turn {Entity} toward {Entity2}={Entity}.setFacing({Entity2}.getX() < {Entity}.getX() ? Facing.LEFT : Facing.RIGHT);
[then]make {Entity} try the move {Text}={Entity}.tryMove({Text});
[then]disable {Whose} move {Text}={Whose}.disableMove({Text});
[then]enable {Whose} move {Text}={Whose}.enableMove({Text});
[then]give {Entity} {Number} points={Entity}.addScore({Number});

# Spawns and links
[then]spawn a {Text}=$spawned = $self.spawn({Text});
[then]spawn a {Text} at offset {Number}, {Number2}, {Number3}=$spawned = $self.spawn({Text}, {Number}, {Number2}, {Number3});
[then]spawn a {Text} at position {Number}, {Number2}, {Number3}=$spawned = world.spawn({Text}, {Number}, {Number2}, {Number3});
[then]spawn a {Text} as its child=$spawned = $self.spawn(Spawn.of({Text}).parent($self).owner($self));
[then]spawn a {Text} as its summon=$spawned = $self.spawn(Spawn.of({Text}).parent($self).owner($self).subEntity());
[then]spawn a {Text} with its variables=$spawned = $self.spawn(Spawn.of({Text}).varsFrom($self));
[then]set {Whose} parent to {Entity}={Whose}.setParent({Entity});
[then]set {Whose} owner to {Entity}={Whose}.setOwner({Entity});
[then]set {Whose} summon to {Entity}={Whose}.setSubEntity({Entity});
[then]set {Whose} opponent to {Entity}={Whose}.setOpponent({Entity});
[then]clear {Whose} parent={Whose}.setParent(null);
[then]clear {Whose} owner={Whose}.setOwner(null);
[then]clear {Whose} summon={Whose}.setSubEntity(null);
[then]clear {Whose} opponent={Whose}.setOpponent(null);
[then]make {Entity} grab {Entity2}={Entity}.grab({Entity2});
[then]make {Entity} let go={Entity}.release();
[then]make {Entity} throw what it holds={Entity}.throwHeld();
[then]make {Entity} pick up {Entity2}={Entity}.pickUp({Entity2});
[then]bind {Entity} to {Entity2}={Entity}.bindTo({Entity2});
[then]bind {Entity} to {Entity2} at offset {Number}, {Number2}, {Number3}={Entity}.bindTo({Entity2}, {Number}, {Number2}, {Number3});
[then]unbind {Entity}={Entity}.unbind();

# Variables, timers and cues
[then]mark {Keeper} {Text}={Keeper}.set({Text}, true);
[then]set {Whose} {Text} to {Number}={Whose}.set({Text}, {Number});
[then]set {Whose} {Text} to {Text2}={Whose}.set({Text}, {Text2});
[then]set {Whose} {Text} to {Entity}={Whose}.set({Text}, {Entity});
[then]add {Number} to {Whose} {Text}={Whose}.add({Text}, {Number});
[then]clear {Whose} {Text}={Whose}.unset({Text});
[then]start {Whose} timer {Text} for {Time}={Whose}.after({Time}, {Text});
[then]cancel {Whose} timer {Text}={Whose}.cancelTimer({Text});
[then]cue {Text}=$self.cue({Text});
[then]cue {Text} with {Number}=$self.cue({Text}, {Number});
[then]cue {Text} on {Keeper}={Keeper}.cue({Text});
[then]complete the level=world.completeLevel();
