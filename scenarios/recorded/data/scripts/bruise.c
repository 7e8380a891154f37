// Takes one point of health from the other entity, which so counts the collisions.
void main() {
  void self = getlocalvar("self");
  changeentityproperty(getlocalvar("target"), "health", getentityproperty(getlocalvar("target"), "health") - 1);
}
