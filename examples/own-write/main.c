/* SPDX-License-Identifier: BSD-2-Clause */
/* A replaced write:  crcc -Os main.c -o own-write.x
   All of stdio then goes through it.  This one sends to the UART, and numbers the lines. */
/* test: run sets=all */
/* test: run -flto */
/* expect-output: 1: from puts */
/* expect-output: 2: from printf, 42 */
/* expect-output: 3: from stderr */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

#define UART_TRANSMIT (*(volatile uint8_t *)0xFFFE40)
#define UART_STATUS (*(volatile uint8_t *)0xFFFE44)
#define UART_CAN_TRANSMIT 0x01

static void send(char byte)
{
    while (!(UART_STATUS & UART_CAN_TRANSMIT))
        continue;
    UART_TRANSMIT = (uint8_t)byte;
}

int write(int descriptor, char *buffer, int bytes)
{
    static char line = '1';
    static bool in_line;

    (void)descriptor;
    for (int i = 0; i < bytes; i++) {
        if (!in_line) {
            send(line++);
            send(':');
            send(' ');
        }
        send(buffer[i]);
        in_line = buffer[i] != '\n';
    }
    return bytes;
}

int main(void)
{
    printf("from puts\n");
    printf("from printf, %d\n", 42);
    fputs("from stderr\n", stderr);
    return 0;
}
