#include "support/testing.h"

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line)
{
    if (value >= low && value <= high) return;
    print_error("%s is %g, not between %g and %g\n", text, value, low, high);
    _fail(file, line);
}
