#include "data/scripts/common.h"

// Shows a value as a place: 500 plus the value, or 400 if it is empty.
void show(void value)
{
    SET(self, "position", value == NULL() ? 400 : 500 + value);
}

int twice(int value) { return 2 * value; }
int which() { return 1; }
