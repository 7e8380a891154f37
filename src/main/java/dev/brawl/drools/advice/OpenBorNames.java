package dev.brawl.drools.advice;

import dev.brawl.base.Names;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What OpenBOR's scripts call things, and what rules do. */
final class OpenBorNames {
    private static final Map<String, String> HOOKS = table("""
            spawn Spawned
            doattack HitAttempted
            takedamage DamageApplied
            death HealthAtZero
            pain PainSelected
            fall FallStarted
            didblock HitBlocked
            didhit HitLanded
            kill RemovalStarted""");
    private static final Map<String, String> PROPERTIES = table("""
            damage force
            attackforce force
            damagetaker target
            type attackType
            noblock blockPenetration
            pauseadd pause
            which role
            hp health
            direction facing
            animationid animation
            aniid animation
            animpos frame
            name model
            defaultname model
            a y
            xdir velocityX
            tossv velocityY
            zdir velocityZ
            map colorSet""");
    private static final Map<String, String> FUNCTIONS = table("""
            killentity $self.kill()
            damageentity $self.damage(attacker, force)
            takedamage $self.damage(attacker, force)
            tossentity $self.toss(x, y, z)
            changeentityproperty a setter, such as $self.setHealth(n)
            setentityproperty a setter, such as $self.setHealth(n)
            getentityproperty a getter, such as $self.getHealth()
            getlocalvar a binding after "when", such as $self : self
            setentityvar $self.set(name, value)
            getentityvar $self.number(name) or $self.text(name)
            setglobalvar world.set(name, value)
            getglobalvar world.number(name) or world.text(name)
            performattack $self.attack(animation)
            executeanimation $self.animate(animation)
            setidle $self.idle()
            bindentity $self.bindTo(other)
            playsample $self.cue(name)
            log $self.cue(name, values)
            rand world.random(min, max)
            openborconstant the constant itself, such as AttackType.BURN""");

    private OpenBorNames() {}

    /** The event for a hook, with or without its "on" and "script". */
    static Optional<String> event(String name) {
        return Optional.ofNullable(HOOKS.get(plain(name).replaceAll("^on|script$", "")));
    }

    static Optional<String> property(String name) {
        return Optional.ofNullable(PROPERTIES.get(plain(name)));
    }

    static Optional<String> function(String name) {
        return Optional.ofNullable(FUNCTIONS.get(plain(name)));
    }

    private static String plain(String name) {
        return Names.fold(name).replace("_", "");
    }

    private static Map<String, String> table(String lines) {
        Map<String, String> table = new HashMap<>();
        lines.lines().map(line -> line.split(" ", 2)).forEach(pair -> table.put(pair[0], pair[1]));
        return table;
    }
}
