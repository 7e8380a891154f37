#include "data/scripts/common.h"
#include "data/scripts/common.h"
#import "data/scripts/library.c"

int step = 7;

int which() { return 2; }

int bump()
{
    setglobalvar("bumps", getglobalvar("bumps") ? getglobalvar("bumps") + 1 : 1);
    return 1;
}

void ahead(float distance) { return GET(self, "direction") ? distance : -distance; }

void dash(float x, float y, float z) { SET(self, "velocity", ahead(x), z, y); }

void put(char property, void value) { SET(self, property, value); }

void turnInto(char name)
{
    SET(self, "animation", CONSTANT(name));
    SET(self, "health", 1);
}

void hold(int x, int y)
{
    void victim = getlocalvar("victim" + self);
    if (victim == NULL()) {
        victim = GET(self, "opponent");
        setlocalvar("victim" + self, victim);
        damageentity(victim, self, 0, 1, CONSTANT("ATK_NORMAL"));
    }
    if (victim) bindentity(victim, self, x, 0, y, -1, 0);
}

void hurl(int damage, float x, float y)
{
    void victim = getlocalvar("victim" + self);
    if (!victim) return;
    bindentity(victim, NULL());
    damageentity(victim, self, 0, 1);
    SET(victim, "damage_on_landing", damage);
    tossentity(victim, y, ahead(x), 0);
    setlocalvar("victim" + self, NULL());
}

void summon(char model, float x)
{
    clearspawnentry();
    setspawnentry("name", model);
    setspawnentry("coords", GET(self, "x") + ahead(x), GET(self, "z"), 0);
    setspawnentry("health", 33);
    void child = spawn();
    SET(child, "parent", self);
    SET(child, "direction", GET(self, "direction"));
}

void leapAtFoe()
{
    void foe = findtarget(self);
    if (foe) tossentity(self, 2, (GET(foe, "x") - GET(self, "x")) / 40, 0);
}
