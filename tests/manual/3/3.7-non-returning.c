/* SPDX-License-Identifier: BSD-2-Clause */
/* A routine that does not return uses the non-scratch registers without saving them. */
/* test: compile -O2 */
/* test: compile -Os */
/* expect-asm: \br[789]\b */
/* expect-asm[0]: push */
extern volatile int port;
void work(void);

void NoReturnFunc(void) __attribute((__noreturn__));

void NoReturnFunc(void)
{
    for (;;) {
        int first = port;
        int second = port;

        work();
        port = first;
        port = second;
    }
}
