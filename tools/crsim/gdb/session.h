/* SPDX-License-Identifier: BSD-2-Clause */
/* What the parts of the GDB stub share. */
#ifndef CRSIM_GDB_SESSION_H
#define CRSIM_GDB_SESSION_H

#include "gdb.h"

/* The most bytes between a packet's "$" and "#". */
enum { PACKET_MAX_BYTES = 4096 };

struct connection {
    int input, output;
    bool is_closed;
    bool omits_acknowledgements;
    size_t unread_start, unread_end;
    uint8_t unread[PACKET_MAX_BYTES];
    /* The last packet sent, whole, in case it must be sent again. */
    size_t sent_size;
    char sent[PACKET_MAX_BYTES + sizeof "$#00"];
};

struct session {
    struct crsim *sim;
    struct connection connection;
    uint64_t max_cycles;
    /* The program has stopped at an "excp bpt" of its own, at this address. */
    bool is_at_own_breakpoint;
    uint32_t own_breakpoint;
    char stop_reply[32];
};

/* Wait for a packet and store its text, which is empty if it was too long.  False at the end. */
bool packet_receive(struct connection *connection, char text[PACKET_MAX_BYTES + 1]);
void packet_send(struct connection *connection, const char *text);
/* Send `prefix`, then the bytes in hexadecimal: as many as a packet holds. */
void packet_send_hex(struct connection *connection, const char *prefix, const void *bytes,
                     size_t size);
/* Have the debugger show a line to its user. */
void packet_send_message(struct connection *connection, const char *line);
/* Whether the user has typed Ctrl-C, or the debugger is gone.  It does not wait. */
bool connection_is_interrupted(struct connection *connection);

/* These read from *text and move it on. */
bool take_char(const char **text, char wanted);
bool take_hex_number(const char **text, uint32_t *number);
bool take_hex_bytes(const char **text, uint8_t *bytes, size_t size);

/* Run the program, or one instruction of it, and set the stop reply. */
enum crsim_stop session_resume(struct session *session, bool is_step);

#endif
