#ifndef COMMON
#define COMMON
#define self getlocalvar("self")
#define GET(who, what) getentityproperty(who, what)
#define SET changeentityproperty
#define CONSTANT openborconstant
#endif
