/* SPDX-License-Identifier: BSD-2-Clause */
/* A Modbus RTU server: a receive state machine, CRC-16, and a table of request handlers. */
#include "corpus.h"
#include <stdbool.h>

enum { STATION = 17, REGISTERS = 64, COILS = 128, FRAME_BYTES = 64, REQUESTS = 250 };
enum state {
    AWAIT_STATION,
    AWAIT_FUNCTION,
    AWAIT_FIELDS,
    AWAIT_COUNT,
    AWAIT_DATA,
    AWAIT_CRC,
    SKIP
};
enum fault { NO_FAULT, BAD_FUNCTION, BAD_ADDRESS };

struct frame {
    uint8_t length;
    uint8_t bytes[FRAME_BYTES];
};

struct receiver {
    enum state state;
    uint8_t missing;
    struct frame frame;
};

static uint16_t registers[REGISTERS];
static uint8_t coils[COILS / 8];

static uint16_t crc16(const struct frame *f)
{
    uint16_t crc = 0xffff;
    for (unsigned i = 0; i < f->length; i++) {
        crc ^= f->bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc & 1 ? crc >> 1 ^ 0xa001 : crc >> 1;
    }
    return crc;
}

static void put8(struct frame *f, unsigned value)
{
    f->bytes[f->length++] = (uint8_t)value;
}

static void put16(struct frame *f, uint16_t value)
{
    put8(f, value >> 8);
    put8(f, value);
}

static uint16_t get16(const uint8_t *p)
{
    return (uint16_t)((unsigned)p[0] << 8 | p[1]);
}

static void seal(struct frame *f)
{
    uint16_t crc = crc16(f);
    put8(f, crc);
    put8(f, crc >> 8);
}

static enum fault read_coils(const uint8_t *fields, struct frame *reply)
{
    uint16_t first = get16(fields), count = get16(fields + 2);
    if (first + count > COILS)
        return BAD_ADDRESS;
    put8(reply, (count + 7U) / 8);
    for (unsigned i = 0; i < count; i++) {
        if (i % 8 == 0)
            put8(reply, 0);
        if (coils[(first + i) / 8] & 1U << (first + i) % 8)
            reply->bytes[reply->length - 1] |= (uint8_t)(1U << i % 8);
    }
    return NO_FAULT;
}

static enum fault read_registers(const uint8_t *fields, struct frame *reply)
{
    uint16_t first = get16(fields), count = get16(fields + 2);
    if (first + count > REGISTERS)
        return BAD_ADDRESS;
    put8(reply, count * 2U);
    while (count--)
        put16(reply, registers[first++]);
    return NO_FAULT;
}

static enum fault write_coil(const uint8_t *fields, struct frame *reply)
{
    uint16_t coil = get16(fields);
    if (coil >= COILS)
        return BAD_ADDRESS;
    if (fields[3] & 1)
        coils[coil / 8] |= (uint8_t)(1U << coil % 8);
    else
        coils[coil / 8] &= (uint8_t)~(1U << coil % 8);
    put16(reply, coil);
    return NO_FAULT;
}

static enum fault write_registers(const uint8_t *fields, struct frame *reply)
{
    uint16_t first = get16(fields), count = get16(fields + 2);
    if (first + count > REGISTERS)
        return BAD_ADDRESS;
    for (size_t i = 0; i < count; i++)
        registers[first + i] = get16(fields + 5 + 2 * i);
    put16(reply, first);
    put16(reply, count);
    return NO_FAULT;
}

static const struct {
    uint8_t function;
    enum fault (*serve)(const uint8_t *fields, struct frame *reply);
} handlers[] = {
    { 1, read_coils }, { 3, read_registers }, { 5, write_coil }, { 16, write_registers }
};

static void serve(const struct frame *request)
{
    struct frame reply;
    enum fault fault = BAD_FUNCTION;
    reply.length = 0;
    put8(&reply, STATION);
    put8(&reply, request->bytes[1]);
    for (unsigned i = 0; i < COUNT(handlers); i++)
        if (handlers[i].function == request->bytes[1])
            fault = handlers[i].serve(request->bytes + 2, &reply);
    if (fault != NO_FAULT) {
        reply.bytes[1] |= 0x80;
        put8(&reply, fault);
    }
    seal(&reply);
    digest_bytes(reply.bytes, reply.length);
}

static void expect(struct receiver *r, enum state state, uint8_t bytes)
{
    r->state = state;
    r->missing = bytes;
}

/* True when BYTE completes a sound frame. */
static bool receive(struct receiver *r, uint8_t byte)
{
    put8(&r->frame, byte);
    switch (r->state) {
    case AWAIT_STATION:
        r->state = byte == STATION ? AWAIT_FUNCTION : SKIP;
        break;
    case AWAIT_FUNCTION:
        expect(r, AWAIT_FIELDS, 4);
        break;
    case AWAIT_FIELDS:
        if (--r->missing == 0)
            expect(r, r->frame.bytes[1] == 16 ? AWAIT_COUNT : AWAIT_CRC, 2);
        break;
    case AWAIT_COUNT:
        expect(r, AWAIT_DATA, byte);
        break;
    case AWAIT_DATA:
        if (--r->missing == 0)
            expect(r, AWAIT_CRC, 2);
        break;
    case AWAIT_CRC:
        return --r->missing == 0 && crc16(&r->frame) == 0;
    case SKIP:
        break;
    }
    return false;
}

static void invent_request(struct frame *f)
{
    static const uint8_t functions[8] = { 1, 3, 3, 5, 5, 16, 16, 43 };
    uint16_t choice = next_random(), count = 1 + (choice >> 12);
    f->length = 0;
    put8(f, choice % 11 ? STATION : STATION + 1);
    put8(f, functions[choice & 7]);
    put16(f, choice >> 3 & 63);
    put16(f, count);
    if (f->bytes[1] == 16) {
        put8(f, count * 2U);
        while (count--)
            put16(f, next_random());
    }
    seal(f);
    if (choice % 13 == 0)
        f->bytes[3] ^= 4;
}

int main(void)
{
    static struct receiver receiver;
    for (int i = 0; i < REQUESTS; i++) {
        struct frame request;
        invent_request(&request);
        receiver.state = AWAIT_STATION;
        receiver.frame.length = 0;
        for (unsigned k = 0; k < request.length; k++)
            if (receive(&receiver, request.bytes[k]))
                serve(&receiver.frame);
    }
    return verdict(0x4033db41);
}
