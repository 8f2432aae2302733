/* SPDX-License-Identifier: BSD-2-Clause */
/* Intel HEX and Motorola S-records. */
#include "loaders.h"

#include "lines.h"

#include <string.h>

struct record {
    uint8_t bytes[260];
    size_t size;
    uint8_t sum;
};

struct reader {
    struct firmware *firmware;
    struct lines lines;
    uint32_t base;       /* Intel HEX: added to each record's address */
    uint32_t data_count; /* S-records: data records so far */
    bool ended;
};

static int digit_value(char digit)
{
    static const char digits[] = "0123456789ABCDEF0123456789abcdef";
    const char *found = digit ? strchr(digits, digit) : nullptr;
    return found ? (int)(found - digits) % 16 : -1;
}

/* A record's first byte counts its bytes, less `uncounted`, and all of them add up to `sum`. */
static bool read_record(struct lines *lines, const char *digits, size_t uncounted, uint8_t sum,
                        struct record *record)
{
    *record = (struct record){ 0 };
    for (; *digits; digits += 2) {
        int high = digit_value(digits[0]);
        int low = digit_value(digits[1]);
        if (high < 0 || low < 0)
            return lines_fail(lines, "expected pairs of hexadecimal digits");
        if (record->size == sizeof record->bytes)
            return lines_fail(lines, "the record is too long");
        record->bytes[record->size++] = (uint8_t)(high << 4 | low);
        record->sum += (uint8_t)(high << 4 | low);
    }
    if (record->size != record->bytes[0] + uncounted)
        return lines_fail(lines, "the record's length is wrong");
    return record->sum == sum || lines_fail(lines, "the record's checksum is wrong");
}

static uint32_t big_endian(const uint8_t *bytes, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

static bool set_entry(struct reader *reader, uint32_t entry)
{
    reader->firmware->has_entry = true;
    reader->firmware->entry = entry;
    return true;
}

static bool read_ihex_line(struct reader *reader)
{
    enum { DATA, END, SEGMENT_BASE, SEGMENT_ENTRY, LINEAR_BASE, LINEAR_ENTRY };
    struct lines *lines = &reader->lines;
    struct record record;

    if (lines->words[0][0] != ':')
        return lines_fail(lines, "a record begins with ':'");
    if (!read_record(lines, lines->words[0] + 1, 5, 0, &record))
        return false;

    size_t size = record.bytes[0];
    unsigned type = record.bytes[3];
    const uint8_t *data = record.bytes + 4;
    if (type == DATA)
        return firmware_add_bytes(reader->firmware,
                                  (uint64_t)reader->base + big_endian(record.bytes + 1, 2), data,
                                  size, lines->error);
    if (type == END && size == 0)
        reader->ended = true;
    else if ((type == SEGMENT_BASE || type == LINEAR_BASE) && size == 2)
        reader->base = big_endian(data, 2) << (type == SEGMENT_BASE ? 4 : 16);
    else if (type == SEGMENT_ENTRY && size == 4)
        set_entry(reader, (big_endian(data, 2) << 4) + big_endian(data + 2, 2));
    else if (type == LINEAR_ENTRY && size == 4)
        set_entry(reader, big_endian(data, 4));
    else
        return lines_fail(lines, "no record has type %u and %zu bytes", type, size);
    return true;
}

static bool read_srec_line(struct reader *reader)
{
    static const uint8_t address_sizes[10] = { 2, 2, 3, 4, 0, 2, 3, 4, 3, 2 };
    struct lines *lines = &reader->lines;
    const char *text = lines->words[0];
    int type = text[0] == 'S' ? digit_value(text[1]) : -1;
    struct record record;

    if (type < 0 || type > 9 || address_sizes[type] == 0)
        return lines_fail(lines, "a record begins with S0 to S3, or S5 to S9");
    if (!read_record(lines, text + 2, 1, 0xFF, &record))
        return false;

    size_t header = 1U + address_sizes[type];
    if (record.size < header + 1)
        return lines_fail(lines, "the record is too short");

    uint32_t address = big_endian(record.bytes + 1, address_sizes[type]);
    if (type == 0)
        return true;
    if (type <= 3) {
        reader->data_count++;
        return firmware_add_bytes(reader->firmware, address, record.bytes + header,
                                  record.size - header - 1, lines->error);
    }
    if (type <= 6)
        return address == reader->data_count || lines_fail(lines, "the count of records is wrong");
    reader->ended = true;
    return set_entry(reader, address);
}

static bool load_records(struct firmware *firmware, bool (*read_line)(struct reader *reader),
                         struct error *error)
{
    struct reader reader = { .firmware = firmware };

    lines_begin(&reader.lines, (const char *)firmware->file, firmware->file_size, firmware->path,
                error);
    while (lines_next(&reader.lines)) {
        if (reader.ended)
            return lines_fail(&reader.lines, "text follows the end record");
        if (reader.lines.word_count > 1)
            return lines_fail(&reader.lines, "a record holds no spaces");
        if (!read_line(&reader))
            return false;
    }
    if (reader.lines.failed)
        return false;
    return reader.ended || fail(error, "%s: the end record is missing", firmware->path);
}

bool load_ihex(struct firmware *firmware, struct error *error)
{
    return load_records(firmware, read_ihex_line, error);
}

bool load_srec(struct firmware *firmware, struct error *error)
{
    return load_records(firmware, read_srec_line, error);
}
