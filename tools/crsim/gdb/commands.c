/* SPDX-License-Identifier: BSD-2-Clause */
/* The remote protocol's commands.  Each returns its reply, or null if it has sent one. */
#include "session.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_WIDE_REGISTER = 12, MAX_TRANSFER_BYTES = PACKET_MAX_BYTES / 2 };

static const char unsupported[] = "";
static const char malformed[] = "E16";

static const char *outcome(bool succeeded)
{
    return succeeded ? "OK" : "E0e";
}

static size_t register_bytes(unsigned number)
{
    return number < FIRST_WIDE_REGISTER || number == CRSIM_PSR || number == CRSIM_CFG ? 2 : 4;
}

static const char *read_registers(struct session *session)
{
    uint8_t bytes[4 * CRSIM_REGISTER_COUNT];
    size_t size = 0;

    for (unsigned number = 0; number < CRSIM_REGISTER_COUNT; number++)
        for (size_t i = 0; i < register_bytes(number); i++)
            bytes[size++] = (uint8_t)(crsim_register(session->sim, number) >> 8 * i);
    packet_send_hex(&session->connection, "", bytes, size);
    return nullptr;
}

static bool take_register_value(const char **text, unsigned number, uint32_t *value)
{
    uint8_t bytes[4] = {};

    if (!take_hex_bytes(text, bytes, register_bytes(number)))
        return false;
    *value = (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 | bytes[1] << 8 | bytes[0];
    return true;
}

/* Write `count` registers from `first`, or none if the text is malformed. */
static const char *write_registers(struct crsim *sim, const char *text, unsigned first,
                                   unsigned count)
{
    uint32_t values[CRSIM_REGISTER_COUNT];

    for (unsigned i = 0; i < count; i++)
        if (!take_register_value(&text, first + i, &values[i]))
            return malformed;
    if (*text)
        return malformed;
    for (unsigned i = 0; i < count; i++)
        crsim_set_register(sim, first + i, values[i]);
    return "OK";
}

static const char *write_register(struct crsim *sim, const char *text)
{
    uint32_t number = 0;

    if (!take_hex_number(&text, &number) || number >= CRSIM_REGISTER_COUNT ||
        !take_char(&text, '='))
        return malformed;
    return write_registers(sim, text, number, 1);
}

static bool take_range(const char **text, uint32_t *address, uint32_t *size)
{
    return take_hex_number(text, address) && take_char(text, ',') && take_hex_number(text, size) &&
           (uint64_t)*address + *size <= (uint64_t)UINT32_MAX + 1;
}

/* The reply stops short at the first byte that is not memory. */
static const char *read_memory(struct session *session, const char *text)
{
    uint8_t bytes[MAX_TRANSFER_BYTES];
    uint32_t address = 0, size = 0, count = 0;

    if (!take_range(&text, &address, &size) || *text)
        return malformed;
    while (count < size && count < sizeof bytes &&
           crsim_read(session->sim, address + count, &bytes[count], 1))
        count++;
    if (count == 0)
        return outcome(false);
    packet_send_hex(&session->connection, "", bytes, count);
    return nullptr;
}

static const char *write_memory(struct crsim *sim, const char *text)
{
    uint8_t bytes[MAX_TRANSFER_BYTES];
    uint32_t address = 0, size = 0;

    if (!take_range(&text, &address, &size) || size > sizeof bytes || !take_char(&text, ':') ||
        !take_hex_bytes(&text, bytes, size) || *text)
        return malformed;
    return outcome(size == 0 || crsim_write(sim, address, bytes, size));
}

static const char *change_breakpoint(struct crsim *sim, const char *text, bool adds)
{
    /* By the protocol's types: two kinds of breakpoint, then three of watchpoint. */
    static const unsigned accesses[] = { 0, 0, CRSIM_WRITE, CRSIM_READ, CRSIM_READ | CRSIM_WRITE };
    uint32_t type = 0, address = 0, size = 0;

    if (!take_hex_number(&text, &type) || !take_char(&text, ',') ||
        !take_range(&text, &address, &size) || *text)
        return malformed;
    if (type >= sizeof accesses / sizeof *accesses)
        return unsupported;
    if (accesses[type] == 0)
        return outcome((adds ? crsim_add_breakpoint : crsim_remove_breakpoint)(sim, address));
    return outcome((adds ? crsim_add_watchpoint : crsim_remove_watchpoint)(sim, address, size,
                                                                           accesses[type]));
}

/* What the user types after "monitor". */
static const char *monitor(struct session *session, const char *text)
{
    struct crsim *sim = session->sim;
    char command[MAX_TRANSFER_BYTES + 1] = "";
    char answer[200] = "crsim's monitor commands are: stats, reset";

    if (!take_hex_bytes(&text, (uint8_t *)command, strlen(text) / 2))
        return malformed;
    if (strcmp(command, "reset") == 0) {
        crsim_reset(sim);
        return "OK";
    }
    if (strcmp(command, "stats") == 0)
        snprintf(answer, sizeof answer,
                 "%" PRIu64 " model cycles, %" PRIu64 " instructions, %" PRIu32
                 " bytes of stack, %" PRIu32 " of interrupt stack",
                 crsim_cycles(sim), crsim_instructions(sim), crsim_stack_bytes(sim),
                 crsim_interrupt_stack_bytes(sim));
    packet_send_message(&session->connection, answer);
    return "OK";
}

static bool take_word(const char **text, const char *word)
{
    bool found = strncmp(*text, word, strlen(word)) == 0;

    *text += found ? strlen(word) : 0;
    return found;
}

static const char *query(struct session *session, const char *text)
{
    static_assert(PACKET_MAX_BYTES == 0x1000, "the reply below states it");

    if (take_word(&text, "qSupported"))
        return "PacketSize=1000;QStartNoAckMode+";
    if (take_word(&text, "qRcmd,"))
        return monitor(session, text);
    /* We made the process, so GDB should kill it on quitting. */
    if (take_word(&text, "qAttached"))
        return "0";
    if (!take_word(&text, "QStartNoAckMode"))
        return unsupported;
    session->connection.omits_acknowledgements = true;
    return "OK";
}

/* The reply to a command that does not run the program or end the session. */
static const char *answer(struct session *session, const char *packet)
{
    const char *text = packet + 1;

    switch (packet[0]) {
    case '?':
        return session->stop_reply;
    case 'g':
        return read_registers(session);
    case 'G':
        return write_registers(session->sim, text, 0, CRSIM_REGISTER_COUNT);
    case 'P':
        return write_register(session->sim, text);
    case 'm':
        return read_memory(session, text);
    case 'M':
        return write_memory(session->sim, text);
    case 'Z':
    case 'z':
        return change_breakpoint(session->sim, text, packet[0] == 'Z');
    /* There is one thread, and it is alive. */
    case 'H':
    case 'T':
        return "OK";
    case '\0':
        return malformed;
    default:
        return query(session, packet);
    }
}

/* Read "c", "s", or "C" or "S" with a signal, which is dropped; then perhaps a new pc. */
static bool take_resumption(struct crsim *sim, const char *text, bool *is_step)
{
    uint32_t number = 0;
    char command = *text++;

    *is_step = command == 's' || command == 'S';
    if ((command == 'C' || command == 'S') &&
        !(take_hex_number(&text, &number) && (!*text || take_char(&text, ';'))))
        return false;
    if (!*text)
        return true;
    if (!take_hex_number(&text, &number) || *text)
        return false;
    crsim_set_register(sim, CRSIM_PC, number);
    return true;
}

static enum gdb_ending serve(struct session *session)
{
    struct connection *connection = &session->connection;
    char packet[PACKET_MAX_BYTES + 1];

    while (packet_receive(connection, packet) && packet[0] != 'k') {
        const char *reply = malformed;
        enum crsim_stop stop = CRSIM_RUNNING;
        bool is_step = false;

        if (packet[0] == 'D') {
            packet_send(connection, "OK");
            return GDB_DETACHED;
        }
        if (!packet[0] || !strchr("cCsS", packet[0])) {
            reply = answer(session, packet);
        } else if (take_resumption(session->sim, packet, &is_step)) {
            stop = session_resume(session, is_step);
            reply = session->stop_reply;
        }
        if (reply)
            packet_send(connection, reply);
        if (stop == CRSIM_EXITED)
            return GDB_PROGRAM_EXITED;
    }
    return GDB_KILLED;
}

enum gdb_ending gdb_serve(struct crsim *sim, int input, int output, uint64_t max_cycles)
{
    struct session session = { .sim = sim,
                               .connection = { .input = input, .output = output },
                               .max_cycles = max_cycles,
                               .stop_reply = "S05" };

    crsim_set_wake_descriptor(sim, input);
    enum gdb_ending ending = serve(&session);
    crsim_set_wake_descriptor(sim, -1);
    return ending;
}
