/* SPDX-License-Identifier: BSD-2-Clause */
/* Each way of reaching a large conversion links it.  The cases are separate programs, so that none
   is linked for the sake of another. */
/* test: run -KFemulation -DWRAPPER */
/* test: run -KFemulation -DWRAPPER -flto */
/* test: run -DRUN_TIME_FORMAT -O0 */
/* test: run -DRUN_TIME_FORMAT -flto=2 -flto-partition=max */
/* test: run -DSKIPPED_FLOAT */
/* test: run -DSKIPPED_FLOAT -flto */
/* test: run -DSCAN_THROUGH_POINTER */
/* test: run -DSCAN_THROUGH_POINTER -flto=2 -flto-partition=max */
#include "check.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#if defined WRAPPER
__attribute__((noipa)) static void format_into(char *text, const char *format, ...)
{
    va_list rest;

    va_start(rest, format);
    vsnprintf(text, 32, format, rest);
    va_end(rest);
}

int main(void)
{
    char text[32];

    format_into(text, "%.2f %d", 2.5, 7);
    CHECK(strcmp(text, "2.50 7") == 0);
    return 0;
}
#elif defined RUN_TIME_FORMAT
int main(void)
{
    static const char *volatile format = "%lld %d";
    static int (*volatile print)(char *, const char *, ...) = sprintf;
    char text[32];

    print(text, format, 12345678901234LL, 7);
    CHECK(strcmp(text, "12345678901234 7") == 0);
    return 0;
}
#elif defined SKIPPED_FLOAT
int main(void)
{
    char word[4] = "";

    CHECK(sscanf("1.5e3 end", "%*f %3s", word) == 1 && strcmp(word, "end") == 0);
    return 0;
}
#else
int (*volatile scan)(const char *, const char *, ...) = sscanf;

int main(void)
{
    long long number = 0;

    CHECK(scan("0.5 12345678901234", "%*f %lld", &number) == 1 && number == 12345678901234LL);
    return 0;
}
#endif
