/* SPDX-License-Identifier: BSD-2-Clause */
/* An interrupt-driven echo, in capitals:
   crcc -O2 echo.c uart_sim.c -o echo.x && echo hello | crsim echo.x
   crcc -O2 -mboard=sc14441 echo.c uart_sc14441.c -o echo.x */
#include "uart.h"

#include <asm.h>
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>

/* Handlers do not interrupt each other, and nothing else touches these. */
static char queue[UINT8_MAX + 1];
static uint8_t head, tail;
static bool sending;

void on_sent(void)
{
    sending = head != tail;
    if (sending)
        uart_send(queue[tail++]);
}

void on_received(char c)
{
    if ((uint8_t)(head + 1) != tail)
        queue[head++] = (char)toupper((unsigned char)c);
    if (!sending)
        on_sent();
}

int main(void)
{
    uart_start();
    set_i_bit();
    for (;;)
        _eiwait_();
}
