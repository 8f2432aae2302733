/* SPDX-License-Identifier: BSD-2-Clause */
/* The registers that the SC14441 and SC14480 share, and polled use of their UART. */
#ifndef CHIPS_SC144XX_H
#define CHIPS_SC144XX_H

#include <chips/register.h>

/* 2-0 core clock divider (0 means 8), 4-3 peripheral divider (0 means 4) */
#define CLK_AMBA __REGISTER16(0xFF4000)

#define UART_CTRL __REGISTER16(0xFF4900)
#define UART_RX_TX __REGISTER16(0xFF4902)
#define UART_CLEAR_TX_INT __REGISTER16(0xFF4904) /* a write clears UART_TI */
#define UART_CLEAR_RX_INT __REGISTER16(0xFF4906) /* a write clears UART_RI */

#define UART_RECEIVE 0x001
#define UART_TRANSMIT 0x002
#define UART_BAUD_9600 0x000
#define UART_BAUD_19200 0x004
#define UART_BAUD_57600 0x008
#define UART_BAUD_115200 0x00C
#define UART_BAUD_230400 0x010
#define UART_BAUD_MASK 0x01C
#define UART_TI 0x020 /* a byte has gone; it does not mean "ready" */
#define UART_RI 0x040 /* a byte has come */
#define UART_MODE 0x080
#define UART_IRDA 0x100
#define UART_INVERT_RX 0x200
#define UART_INVERT_TX 0x400

#define TIMER_CTRL __REGISTER16(0xFF4970)
#define TIMER0_ON __REGISTER16(0xFF4972)
#define TIMER0_RELOAD_M __REGISTER16(0xFF4974)
#define TIMER0_RELOAD_N __REGISTER16(0xFF4976)
#define TIMER1_RELOAD_M __REGISTER16(0xFF4978)
#define TIMER1_RELOAD_N __REGISTER16(0xFF497A)

#define TIM0_CTRL 0x01
#define TIM1_CTRL 0x02
#define CLK_CTRL0 0x04
#define CLK_CTRL1 0x08
#define WDOG_CTRL 0x10
#define TIM1_MODE 0x20
#define CLK_DIV8 0x40
#define TIM2_CTRL 0x80

#define WATCHDOG __REGISTER16(0xFF4C00) /* feed it with 0xFF */

#define SET_FREEZE __REGISTER16(0xFF5000)   /* a 1 stops the unit */
#define RESET_FREEZE __REGISTER16(0xFF5002) /* a 1 releases it */
#define FREEZE_TIMER0 0x02
#define FREEZE_TIMER1 0x04
#define FREEZE_WATCHDOG 0x08

/* The chip calls this DEBUG, a name that programs use for their own ends. */
#define DEBUG_REG __REGISTER16(0xFF5004)
#define DEBUG_SOFTWARE_RESET 0x80

#define SET_INT_PENDING __REGISTER16(0xFF5400)
#define RESET_INT_PENDING __REGISTER16(0xFF5402)
#define INT0_PRIORITY __REGISTER16(0xFF5404) /* vectors 28-30, a nibble each, lowest first */
#define INT1_PRIORITY __REGISTER16(0xFF5406) /* 24-27 */
#define INT2_PRIORITY __REGISTER16(0xFF5408) /* 20-23 */
#define INT3_PRIORITY __REGISTER16(0xFF540A) /* 16-19 */

/* A vector's bit in the pending registers, and its field in its priority register.  A priority
   from 1 to 7 enables the source. */
#define INT_PENDING(vector) (1U << ((vector) - 16))
#define INT_PRIORITY(vector, priority) ((priority) << 4 * ((vector) % 4))

#define VECTOR_ACCESS_BUS 16
#define VECTOR_KEYBOARD 17
#define VECTOR_CAPTURE_TIMER 19
#define VECTOR_UART_RECEIVE 20
#define VECTOR_UART_TRANSMIT 21
#define VECTOR_SPI 22
#define VECTOR_TIMER0 23
#define VECTOR_TIMER1 24
#define VECTOR_CLK100 25
#define VECTOR_DECT 26
#define VECTOR_ADC 27
#define VECTOR_SPI2 28
#define VECTOR_DSP 29

static __inline__ void uart_put_polled(char __c)
{
    UART_CLEAR_TX_INT = 1;
    UART_RX_TX = (unsigned char)__c;
    while (!(UART_CTRL & UART_TI))
        continue;
    UART_CLEAR_TX_INT = 1;
}

static __inline__ int uart_get_polled(void)
{
    int __c;

    while (!(UART_CTRL & UART_RI))
        continue;
    __c = (unsigned char)UART_RX_TX;
    UART_CLEAR_RX_INT = 1;
    return __c;
}

#endif
