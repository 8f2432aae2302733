/* SPDX-License-Identifier: BSD-2-Clause */
/* test: host build/tests/sim-loaders */
#include "harness.h"

#include <stdio.h>
#include <string.h>

static struct firmware *parse(const char *text, struct error *error)
{
    return firmware_parse("f", (const uint8_t *)text, strlen(text), FORMAT_BY_CONTENT, 0, error);
}

static void check_images(void)
{
    /* Each puts AB CD at 0x10080, and starts there. */
    static const char *const images[] = {
        ":020000040001F9\n:02008000ABCD06\n:040000050001008076\n:00000001FF\n",
        "\xEF\xBB\xBF:020000021000EC\r\n:02008000abcd06\r\n\r\n:040000031000008069\r\n:00000001FF",
        "S0030000FC\nS206010080ABCD00\nS5030001FB\nS8040100807A\n",
        "S30700010080ABCDFF\r\nS7050001008079\r\n",
    };

    for (size_t i = 0; i < sizeof images / sizeof *images; i++) {
        struct error error;
        struct firmware *firmware = parse(images[i], &error);
        struct crsim *sim = firmware ? crsim_create(firmware, &error) : nullptr;

        if (!sim)
            fprintf(stderr, "%s\n", error.text);
        EXPECT(sim && has_state(sim, "pc=10080 @10080=abcd"));
        crsim_close(sim);
    }
}

static void expect_message(bool accepted, const struct error *error, const char *message)
{
    bool holds = !accepted && strstr(error->text, message);

    if (!holds)
        fprintf(stderr, "wanted '%s', got '%s'\n", message, accepted ? "" : error->text);
    EXPECT(holds);
}

static void check_bad_images(void)
{
    static const char *const cases[][2] = {
        { "", "f: not an ELF, Intel HEX or S-record file" },
        { "\177ELF\1\1\1", "f: damaged ELF file" },
        { ":02008000ABCD07\n", "f:1: the record's checksum is wrong" },
        { ":03008000ABCD05\n", "f:1: the record's length is wrong" },
        { ":02008000ABCD0\n", "f:1: expected pairs" },
        { ":02008000ABCD06\n", "f: the end record is missing" },
        { ":00000006FA\n", "f:1: no record has type 6" },
        { ":00000001FF\n", "f: holds nothing to load" },
        { ":00000001FF\n:02008000ABCD06\n", "f:2: text follows the end record" },
        { ":02008000ABCD06\n:02008100ABCD05\n:00000001FF\n", "contents of 0x000081 twice" },
        { "S307FFFFFFFFABCD84\n", "ends beyond 4 GB" },
        { "S206010080ABCD00\nS5030002FA\n", "f:2: the count of records is wrong" },
        { "S20201FC\n", "f:1: the record is too short" },
        { "S4030000FC\n", "f:1: a record begins with" },
        { "S30701000000ABCD7F\nS70500000000FA\n", "lie outside the board's memory" },
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct error error;
        struct firmware *firmware = parse(cases[i][0], &error);
        expect_message(firmware && crsim_create(firmware, &error), &error, cases[i][1]);
    }
}

static void check_boards(void)
{
    static const char good[] = "\xEF\xBB\xBF"
                               "board my board\r\ncore cr16cplus # why\r\n"
                               "colour blue\r\nreset 0x10080\r\nregion r ram 0x10000 32768\r\n";
    static const char *const bad[][2] = {
        { "core z80", "b:1: unknown core 'z80'" },
        { "\ndevices all", "b:2: unknown devices 'all'" },
        { "reset", "expected 'reset ADDRESS'" },
        { "reset -1", "'-1' is not a 32-bit number" },
        { "reset 0x100000000", "not a 32-bit number" },
        { "region r flash 0 1", "rom or ram" },
        { "region r ram 0xFFFFFFFF 2", "ends beyond 4 GB" },
    };
    static struct board board;
    struct error error;

    EXPECT(board_parse(&board, good, sizeof good - 1, "b", &error));
    EXPECT(board.core == CORE_CR16CPLUS && board.has_reset && board.reset == 0x10080);
    EXPECT(board_region_at(&board, 0x17FFF) && !board_region_at(&board, 0x18000));
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        expect_message(board_parse(&board, bad[i][0], strlen(bad[i][0]), "b", &error), &error,
                       bad[i][1]);
}

int main(void)
{
    check_images();
    check_bad_images();
    check_boards();
    return verdict();
}
