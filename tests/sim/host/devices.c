/* SPDX-License-Identifier: BSD-2-Clause */
/* test: host build/tests/sim-devices */
#include "harness.h"

#include "core/little_endian.h"
#include "devices/devices.h"

#include <string.h>
#include <unistd.h>

enum {
    IVCT = 0xFFFE00,
    NMISTAT = 0xFFFE02,
    EXNMI = 0xFFFE04,
    ISTAT0 = 0xFFFE0A,
    IENAM0 = 0xFFFE0E,
    IECLR0 = 0xFFFE12,
    ISET0 = 0xFFFE16,
    NMISET = 0xFFFE18,
    UTBUF = 0xFFFE40,
    URBUF = 0xFFFE42,
    UICTRL = 0xFFFE44,
    UBAUD = 0xFFFE4C,
    TWCFG = 0xFFFF20,
    TWCP = 0xFFFF22,
    TWMT0 = 0xFFFF24,
    T0CSR = 0xFFFF26,
    WDCNT = 0xFFFF28,
    WDSDM = 0xFFFF2A,
    UART_CTRL = 0xFF4900,
    UART_RX_TX = 0xFF4902,
    UART_CLEAR_RX = 0xFF4906,
    SET_PENDING = 0xFF5400,
    RESET_PENDING = 0xFF5402,
    INT2_PRIORITY = 0xFF5408,
    INT3_PRIORITY = 0xFF540A,
};
enum { IDLE = CODE_START + 2, HANDLERS = 0x2000, SECOND = CORE_CLOCK_HZ };

static void poke(struct crsim *sim, uint32_t address, uint16_t value)
{
    store_little(sim->bytes + address, 2, value);
    io_transfer(sim, (struct access){ address, 2, CRSIM_WRITE }, CRSIM_WRITE);
}

static uint32_t peek(struct crsim *sim, uint32_t address)
{
    io_transfer(sim, (struct access){ address, 2, CRSIM_READ }, CRSIM_READ);
    return load_little(sim->bytes + address, 2);
}

/* Reset adds 1 to r5 and goes on to a loop at IDLE.  Vector n goes to a wait at HANDLERS + 2n. */
static struct crsim *machine_with_devices(const char *facts, const char *idle)
{
    struct crsim *sim = machine_with(facts, "3215");

    put_words(sim, IDLE, idle);
    for (uint32_t vector = 0; vector < 32; vector++) {
        uint8_t entry[4];
        store_little(entry, sizeof entry, HANDLERS / 2 + vector);
        crsim_write(sim, 0x9000 + 4 * vector, entry, sizeof entry);
        put_words(sim, HANDLERS + 2 * vector, "0006");
    }
    set_state(sim, "pc=1002 isp=8000 cfg=100 intbase=9000 psr=a00");
    return sim;
}

static bool enters(struct crsim *sim, unsigned vector)
{
    return crsim_step(sim) == CRSIM_RUNNING && sim->pc == HANDLERS + 2 * vector;
}

static bool stays(struct crsim *sim)
{
    uint32_t isp = crsim_register(sim, CRSIM_ISP);
    crsim_run(sim, 20);
    return crsim_register(sim, CRSIM_ISP) == isp;
}

static void check_interrupt_controller(void)
{
    struct crsim *sim = machine_with_devices("devices sim", "10e0");

    poke(sim, ISET0, 0x8011);
    EXPECT(stays(sim) && peek(sim, ISTAT0) == 0x8011);
    poke(sim, IENAM0, 0x0011);
    set_state(sim, "psr=200");
    EXPECT(stays(sim));
    set_state(sim, "psr=800");
    EXPECT(stays(sim) && peek(sim, IVCT) == 20);
    set_state(sim, "psr=a00");
    EXPECT(enters(sim, 20) && has_state(sim, "psr=200 isp=7ffa @7ffa=01080000000a"));

    /* Handlers nest only once they set I. */
    poke(sim, IENAM0, 0x8011);
    EXPECT(stays(sim));
    set_state(sim, "psr=a00");
    EXPECT(enters(sim, 31) && has_state(sim, "isp=7ff4"));
    poke(sim, IECLR0, 0x8010);
    set_state(sim, "psr=a00");
    EXPECT(enters(sim, 16));

    poke(sim, NMISET, 1);
    EXPECT(stays(sim));
    poke(sim, EXNMI, 1);
    poke(sim, NMISET, 1);
    EXPECT(enters(sim, VECTOR_NMI) && peek(sim, EXNMI) == 0);
    EXPECT(peek(sim, NMISTAT) == 1);
    EXPECT(peek(sim, NMISTAT) == 0);
    poke(sim, EXNMI, 4);
    poke(sim, EXNMI, 0);
    poke(sim, NMISET, 1);
    EXPECT(enters(sim, VECTOR_NMI) && peek(sim, EXNMI) == 4);
    crsim_close(sim);
}

static void check_di_is_late(void)
{
    struct crsim *sim = machine_with_devices("devices sim", "0004 2c00 10e0");

    poke(sim, IENAM0, 1);
    crsim_step(sim);
    poke(sim, ISET0, 1);
    EXPECT(enters(sim, 16));
    poke(sim, IECLR0, 1);
    set_state(sim, "pc=1002 psr=a00");
    crsim_step(sim);
    crsim_step(sim);
    poke(sim, ISET0, 1);
    EXPECT(stays(sim));
    crsim_close(sim);
}

static void check_timer(const char *idle, uint64_t slack_cycles)
{
    enum { ENTRY_CYCLES = 7 };
    struct crsim *sim = machine_with_devices("devices sim", idle);

    poke(sim, TWCP, 2);
    poke(sim, TWMT0, 127); /* 32768 / (128 * 4) = 64 Hz */
    poke(sim, T0CSR, 5);
    poke(sim, IENAM0, 1 << IRQ_TIMER);
    for (uint64_t tick = 1; tick <= 64; tick++) {
        EXPECT(crsim_run(sim, SECOND) == CRSIM_HALTED && sim->last_vector == 16 + IRQ_TIMER);
        EXPECT(crsim_cycles(sim) - 1 - ENTRY_CYCLES - tick * SECOND / 64 <= slack_cycles);
        EXPECT(peek(sim, T0CSR) == 6);
        EXPECT(peek(sim, T0CSR) == 4 && peek(sim, ISTAT0) == 0);
        set_state(sim, "pc=1002 psr=a00 isp=8000");
    }
    poke(sim, TWCFG, 6);
    poke(sim, TWCP, 0);
    poke(sim, TWMT0, 1);
    poke(sim, TWCFG, 0);
    EXPECT(peek(sim, TWCP) == 2 && peek(sim, TWMT0) == 127 && peek(sim, TWCFG) == 6);
    crsim_close(sim);
}

/* Reset clears CFG. */
static bool was_reset(struct crsim *sim)
{
    bool reset = crsim_register(sim, CRSIM_CFG) == 0;
    set_state(sim, "cfg=100");
    return reset;
}

static void check_watchdog(void)
{
    struct crsim *sim = machine_with_devices("devices sim", "10e0");

    poke(sim, TWCFG, 0x10);
    poke(sim, WDCNT, 127); /* 128 ticks are 3906.25 cycles */
    for (unsigned i = 0; i < 10; i++) {
        crsim_run(sim, 3800);
        poke(sim, WDCNT, 127);
    }
    EXPECT(!was_reset(sim));
    EXPECT(crsim_run_to(sim, CODE_START, 3950) == CRSIM_BREAKPOINT && was_reset(sim));
    crsim_run(sim, SECOND);
    EXPECT(!was_reset(sim));

    poke(sim, TWCFG, 0x30);
    poke(sim, WDCNT, 127);
    crsim_run(sim, 3800);
    poke(sim, WDSDM, 0x5C);
    EXPECT(!was_reset(sim));
    poke(sim, WDSDM, 0x5C);
    EXPECT(was_reset(sim));

    poke(sim, TWCFG, 0x30);
    poke(sim, WDSDM, 0x5D);
    EXPECT(was_reset(sim));

    /* Only the key feeds it now, and it ends even a wait with interrupts off. */
    put_words(sim, IDLE, "0006");
    poke(sim, TWCFG, 0x30);
    poke(sim, WDCNT, 127);
    crsim_run(sim, 3000);
    poke(sim, WDCNT, 127);
    EXPECT(crsim_run(sim, 1000) == CRSIM_HALTED && was_reset(sim));
    crsim_close(sim);
}

/* Returns the descriptor from which the UART's output can be read. */
static int connect_uart(struct crsim *sim, const char *input)
{
    int in[2] = { -1, -1 };
    int out[2] = { -1, -1 };

    EXPECT(pipe(in) == 0 && pipe(out) == 0);
    EXPECT(write(in[1], input, strlen(input)) == (ssize_t)strlen(input));
    close(in[1]);
    sim->uart_input = in[0];
    sim->uart_output = out[1];
    return out[0];
}

static bool has_output(int descriptor, const char *text)
{
    char found[16] = "";
    return read(descriptor, found, sizeof found - 1) > 0 && strcmp(found, text) == 0;
}

static void check_national_uart(void)
{
    struct crsim *sim = machine_with_devices("devices sim", "0006 1fef");
    int output = connect_uart(sim, "ab");

    poke(sim, UBAUD, 1); /* 320 cycles a character */
    poke(sim, IENAM0, 0xFFFF);
    poke(sim, UTBUF, 'x');
    poke(sim, UTBUF, '!');
    poke(sim, UICTRL, 0x20);
    EXPECT(crsim_run_to(sim, HANDLERS + 2 * (16 + IRQ_UART_TRANSMIT), SECOND) == CRSIM_BREAKPOINT);
    EXPECT(crsim_cycles(sim) == 320 + 7 && has_output(output, "x"));
    poke(sim, UICTRL, 0x40);
    for (const char *c = "ab"; *c; c++) {
        set_state(sim, "pc=1002 psr=a00");
        EXPECT(crsim_run(sim, SECOND) == CRSIM_HALTED && sim->last_vector == 16 + IRQ_UART_RECEIVE);
        EXPECT(peek(sim, UICTRL) == 0x43 && peek(sim, URBUF) == (uint32_t)*c);
        EXPECT(peek(sim, UICTRL) == 0x41);
    }
    set_state(sim, "pc=1002 psr=a00");
    EXPECT(crsim_run(sim, SECOND) == CRSIM_EXITED && crsim_exit_status(sim) == 0);

    /* A wait for anything else is a hang, whatever became of the input. */
    poke(sim, UICTRL, 0);
    EXPECT(crsim_run(sim, SECOND) == CRSIM_HALTED);
    crsim_close(sim);
}

static void check_sc14441(void)
{
    struct crsim *sim = machine_with_devices("core cr16cplus\ndevices sc14441", "10e0");
    int output = connect_uart(sim, "ab");

    poke(sim, UART_RX_TX, '!');
    poke(sim, UART_CTRL, 3); /* 9600 baud: 1041 cycles a character */
    poke(sim, UART_RX_TX, 'x');
    crsim_run(sim, 1000);
    EXPECT(peek(sim, UART_CTRL) == 3);
    crsim_run(sim, 5000);
    EXPECT(peek(sim, UART_CTRL) == 0x63 && peek(sim, SET_PENDING) == 0x30);
    EXPECT(peek(sim, UART_RX_TX) == 'a' && has_output(output, "x") && has_state(sim, "isp=8000"));

    poke(sim, INT2_PRIORITY, 0x0012);
    EXPECT(enters(sim, 20));
    poke(sim, UART_CLEAR_RX, 0);
    poke(sim, RESET_PENDING, 0x10);
    set_state(sim, "psr=a00");
    EXPECT(enters(sim, 21));
    poke(sim, INT3_PRIORITY, 0x0070);
    poke(sim, SET_PENDING, 0x02);
    set_state(sim, "psr=a00");
    EXPECT(enters(sim, 17));
    set_state(sim, "pc=1002");
    crsim_run(sim, 1100);
    EXPECT(peek(sim, UART_RX_TX) == 'b');
    crsim_close(sim);
}

static void check_plain_registers(void)
{
    /* stord (r13),0(r12); sbitb $0,2(r12); loadd 0(r12),(r1,r0); storw r0,4(r12); loadw 4(r12),r2;
       then a loadd that runs off the end. */
    struct crsim *sim = machine_with("", "e0dc 730c 0002 a00c d20c 922c a22c");

    EXPECT(attach_plain_registers(sim, (struct plain_registers){ .base = 0x400000, .size = 4 }));
    EXPECT(
        attach_plain_registers(sim, (struct plain_registers){ 0x400004, 2, false, true, 0xBEEF }));
    EXPECT(!attach_plain_registers(sim, (struct plain_registers){ .base = 0x400005, .size = 4 }));
    set_state(sim, "r12=400000 r13=12345678");
    EXPECT(crsim_run(sim, SECOND) == CRSIM_BAD_ACCESS && crsim_stop_address(sim) == 0x400006);
    EXPECT(has_state(sim, "r0=5678 r1=1235 r2=beef pc=100c"));
    crsim_close(sim);
}

int main(void)
{
    check_interrupt_controller();
    check_di_is_late();
    check_timer("0006", 0);
    check_timer("10e0", 2);
    check_watchdog();
    check_national_uart();
    check_sc14441();
    check_plain_registers();
    return verdict();
}
