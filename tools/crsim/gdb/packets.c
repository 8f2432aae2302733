/* SPDX-License-Identifier: BSD-2-Clause */
/* The remote protocol's framing: $text#checksum. */
#include "session.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CONTROL_C = 3 };

static int next_byte(struct connection *connection)
{
    if (connection->unread_start == connection->unread_end && !connection->is_closed) {
        ssize_t count = TEMP_FAILURE_RETRY(
            read(connection->input, connection->unread, sizeof connection->unread));

        connection->is_closed = count <= 0;
        connection->unread_start = 0;
        connection->unread_end = count > 0 ? (size_t)count : 0;
    }
    return connection->is_closed ? EOF : connection->unread[connection->unread_start++];
}

static void send_bytes(struct connection *connection, const char *bytes, size_t size)
{
    while (size > 0 && !connection->is_closed) {
        ssize_t count = TEMP_FAILURE_RETRY(write(connection->output, bytes, size));

        connection->is_closed = count <= 0;
        bytes += count > 0 ? count : 0;
        size -= count > 0 ? (size_t)count : 0;
    }
}

/* Read a packet whose "$" has been seen, and return whether its checksum is right. */
static bool read_body(struct connection *connection, char text[PACKET_MAX_BYTES + 1])
{
    size_t length = 0;
    uint8_t sum = 0;

    for (int byte = 0; (byte = next_byte(connection)) != '#' && byte != EOF; length++) {
        sum += (uint8_t)byte;
        if (length < PACKET_MAX_BYTES)
            text[length] = (char)byte;
    }
    text[length <= PACKET_MAX_BYTES ? length : 0] = '\0';

    char digits[3] = {};
    const char *next = digits;
    uint8_t stated = 0;
    digits[0] = (char)next_byte(connection);
    digits[1] = (char)next_byte(connection);
    /* Without acknowledgements the link is taken to be sound, and checksums mean nothing. */
    return connection->omits_acknowledgements ||
           (take_hex_bytes(&next, &stated, 1) && stated == sum);
}

bool packet_receive(struct connection *connection, char text[PACKET_MAX_BYTES + 1])
{
    for (int byte = 0; (byte = next_byte(connection)) != EOF;) {
        if (byte == '-')
            send_bytes(connection, connection->sent, connection->sent_size);
        if (byte != '$')
            continue;

        bool is_sound = read_body(connection, text);
        if (!connection->omits_acknowledgements)
            send_bytes(connection, is_sound ? "+" : "-", 1);
        if (is_sound)
            return !connection->is_closed;
    }
    return false;
}

void packet_send(struct connection *connection, const char *text)
{
    uint8_t sum = 0;

    for (const char *next = text; *next; next++)
        sum += (uint8_t)*next;
    connection->sent_size =
        (size_t)snprintf(connection->sent, sizeof connection->sent, "$%s#%02x", text, sum);
    send_bytes(connection, connection->sent, connection->sent_size);
}

void packet_send_hex(struct connection *connection, const char *prefix, const void *bytes,
                     size_t size)
{
    char text[PACKET_MAX_BYTES + 1];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", prefix);

    for (size_t i = 0; i < size && length + 2 <= PACKET_MAX_BYTES; i++)
        length += (size_t)snprintf(text + length, 3, "%02x", ((const uint8_t *)bytes)[i]);
    packet_send(connection, text);
}

void packet_send_message(struct connection *connection, const char *line)
{
    char text[PACKET_MAX_BYTES / 2];

    snprintf(text, sizeof text, "%s\n", line);
    packet_send_hex(connection, "O", text, strlen(text));
}

bool connection_is_interrupted(struct connection *connection)
{
    struct pollfd input = { connection->input, POLLIN, 0 };

    while (connection->is_closed || connection->unread_start < connection->unread_end ||
           poll(&input, 1, 0) > 0) {
        int byte = next_byte(connection);
        if (byte == CONTROL_C || byte == EOF)
            return true;
    }
    return false;
}

bool take_char(const char **text, char wanted)
{
    if (**text != wanted)
        return false;
    *text += wanted != '\0';
    return true;
}

static int hex_digit(char digit)
{
    if (!isxdigit((unsigned char)digit))
        return -1;
    return digit <= '9' ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

bool take_hex_number(const char **text, uint32_t *number)
{
    const char *start = *text;

    for (*number = 0; hex_digit(**text) >= 0; ++*text) {
        if (*number > UINT32_MAX >> 4)
            return false;
        *number = *number << 4 | (uint32_t)hex_digit(**text);
    }
    return *text != start;
}

bool take_hex_bytes(const char **text, uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++, *text += 2) {
        int high = hex_digit((*text)[0]);
        int low = high < 0 ? -1 : hex_digit((*text)[1]);

        if (low < 0)
            return false;
        bytes[i] = (uint8_t)(high << 4 | low);
    }
    return true;
}
