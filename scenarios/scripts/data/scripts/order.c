// Appends a digit to the health, which so shows the order of the calls.
void digit(int n)
{
    void self = getlocalvar("self");
    changeentityproperty(self, "health", getentityproperty(self, "health") * 10 + n);
}

void leave()
{
    changeentityproperty(getlocalvar("self"), "animation", openborconstant("ANI_PAIN"));
}
