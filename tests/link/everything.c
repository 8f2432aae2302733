/* SPDX-License-Identifier: BSD-2-Clause */
/* Has one of everything that a script must place, and ends with 0 if all of it works. */
/* test: run sets=all */
/* test: run -O0 -fcommon */
/* test: run -ffunction-sections -fdata-sections */
/* test: run -flto -Wl,--gc-sections -lgcc -lm */
/* test: run sets=all -T ../../linker-scripts/example.def */
#include "check.h"
#include <stdlib.h>
#include <string.h>

volatile char data_byte = 1;
volatile long data_long = 70000;
volatile char zero_byte;
volatile long zero_long;
static volatile int zero_static;
const char *volatile text = "a string";
const int constants[] = { 2, 3, 5, 7 };
volatile int own_section __attribute__((section(".own_2"))) = 9;
static volatile int trail = 5;

__attribute__((constructor)) static void last(void)
{
    trail = trail * 10 + 3;
}

__attribute__((constructor(300))) static void second(void)
{
    trail = trail * 10 + 2;
}

__attribute__((constructor(200))) static void first(void)
{
    trail = trail * 10 + 1;
}

__attribute__((destructor)) static void early_destructor(void)
{
    trail = 4;
}

__attribute__((destructor(200))) static void late_destructor(void)
{
    _Exit(trail == 4 && data_byte == 2 ? 0 : 2);
}

int main(void)
{
    CHECK(data_byte == 1 && data_long == 70000 && own_section == 9);
    CHECK(zero_byte == 0 && zero_long == 0 && zero_static == 0);
    CHECK(strcmp(text, "a string") == 0 && constants[data_byte + 2] == 7);
    CHECK(trail == 5123);

    char *volatile block = malloc(100);
    CHECK(block != NULL);
    memset(block, 0xFF, 100);
    free(block);
    CHECK(zero_long == 0 && data_long == 70000);
    data_byte = 2;
    return 1;
}
