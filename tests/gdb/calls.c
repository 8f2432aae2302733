/* SPDX-License-Identifier: BSD-2-Clause */
/* For calls.sh. */
#include <stdarg.h>
#include <stdio.h>

/* The debugger uses more than the program does. */
#define DATA __attribute__((used, retain))
#define KEPT DATA __attribute__((noipa))

struct pair {
    int first, second;
};

struct triple {
    long a, b, c;
};

DATA int counter;
DATA struct pair small = { 3, 4 };
DATA struct triple large = { 100000, 20000, 3000 };

KEPT long scale(long value, int factor)
{
    counter += factor;
    return value * factor;
}

DATA long (*operation)(long, int) = scale;

KEPT long long mixed(char c, long long wide, struct pair pair, struct triple triple, int last)
{
    return c + wide + pair.first * pair.second + triple.a + triple.c + last;
}

KEPT struct triple spread(long value)
{
    return (struct triple){ value, value + 1, value + 2 };
}

KEPT double same(double value)
{
    return value;
}

KEPT long sum(int count, ...)
{
    va_list arguments;
    long total = 0;

    va_start(arguments, count);
    while (count-- > 0)
        total += va_arg(arguments, int);
    va_end(arguments);
    return total;
}

KEPT long outer(long value)
{
    long result = operation(value, 3);
    counter++;
    return result + value;
}

int main(int argc, char **argv)
{
    long total = outer(70000);
    struct triple three = spread(total);
    printf("%ld %s %c\n", three.c, argv[argc - 1], getchar());
    return 42;
}
