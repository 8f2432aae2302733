/* SPDX-License-Identifier: BSD-2-Clause */
#include "options.h"

#include "allocate.h"
#include "lines.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char usage[] =
    "Usage: crimage [OPTION]... PROGRAM -o FILE\n"
    "  or:  crimage [OPTION]... PROGRAM --send DEVICE\n"
    "Make a ROM image of a linked program, or send it to an SC14441's boot ROM.\n"
    "\n"
    "Output:\n"
    "  -o, --output FILE    write the image to FILE\n"
    "  -f, --format FORMAT  binary, ihex, srec, c, header or object; by default FILE's\n"
    "                       extension decides: .bin .hex .srec .c .h .o\n"
    "  --region NAME        only the bytes in this region of the board; may be repeated\n"
    "  --split              one file a region, with -NAME before the extension\n"
    "\n"
    "Filling:\n"
    "  --fill BYTE          fill gaps with BYTE (default: 0xff, and hex files keep gaps)\n"
    "  --pad-to SIZE        pad the image to SIZE bytes; K and M are accepted\n"
    "  --align SIZE         pad the image to a multiple of SIZE\n"
    "  --whole-region       pad the image to both ends of its region\n"
    "  --max-fill SIZE      allow this much filling of gaps (default: 1M)\n"
    "\n"
    "Checks, stored little-endian in the image:\n"
    "  --crc32 SYMBOL       the CRC-32 of all other bytes\n"
    "  --checksum SYMBOL    their sum, cut to the size of SYMBOL\n"
    "  --over FROM,TO       cover only FROM up to TO; each is an address or a symbol\n"
    "\n"
    "For a main processor:\n"
    "  --name NAME          the array's name (default: cr16_image)\n"
    "  --symbol SYMBOL      also give this symbol's address; may be repeated\n"
    "  --host-cc COMMAND    the compiler that makes an object (default: cc)\n"
    "  --host-flag OPTION   an option for it; may be repeated\n"
    "\n"
    "Serial boot:\n"
    "  --send DEVICE        send the image through this serial port\n"
    "  --timeout SECONDS    how long to wait for each answer (default: 30)\n"
    "\n"
    "Other:\n"
    "  --help               show this text\n"
    "  --version            show the version\n";

enum {
    REGION = 256,
    SPLIT,
    FILL,
    PAD_TO,
    ALIGN,
    WHOLE_REGION,
    MAX_FILL,
    CRC32,
    CHECKSUM,
    OVER,
    NAME,
    SYMBOL,
    HOST_CC,
    HOST_FLAG,
    SEND,
    TIMEOUT,
    HELP,
    VERSION
};

static const struct option known_options[] = {
    { "output", required_argument, nullptr, 'o' },
    { "format", required_argument, nullptr, 'f' },
    { "region", required_argument, nullptr, REGION },
    { "split", no_argument, nullptr, SPLIT },
    { "fill", required_argument, nullptr, FILL },
    { "pad-to", required_argument, nullptr, PAD_TO },
    { "align", required_argument, nullptr, ALIGN },
    { "whole-region", no_argument, nullptr, WHOLE_REGION },
    { "max-fill", required_argument, nullptr, MAX_FILL },
    { "crc32", required_argument, nullptr, CRC32 },
    { "checksum", required_argument, nullptr, CHECKSUM },
    { "over", required_argument, nullptr, OVER },
    { "name", required_argument, nullptr, NAME },
    { "symbol", required_argument, nullptr, SYMBOL },
    { "host-cc", required_argument, nullptr, HOST_CC },
    { "host-flag", required_argument, nullptr, HOST_FLAG },
    { "send", required_argument, nullptr, SEND },
    { "timeout", required_argument, nullptr, TIMEOUT },
    { "help", no_argument, nullptr, HELP },
    { "version", no_argument, nullptr, VERSION },
    { nullptr, 0, nullptr, 0 },
};

/* Formats go by their names and by the usual extensions. */
static enum output_format format_called(const char *name)
{
    static const struct {
        const char *name;
        enum output_format format;
    } formats[] = {
        { "binary", AS_BINARY }, { "bin", AS_BINARY }, { "ihex", AS_IHEX },     { "hex", AS_IHEX },
        { "srec", AS_SREC },     { "mot", AS_SREC },   { "c", AS_C },           { "h", AS_HEADER },
        { "header", AS_HEADER }, { "o", AS_OBJECT },   { "object", AS_OBJECT },
    };
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (strcasecmp(formats[i].name, name) == 0)
            return formats[i].format;
    return AS_UNKNOWN;
}

static void add_name(struct names *names, const char *name)
{
    names->at = grow_array(names->at, names->count, sizeof *names->at);
    names->at[names->count++] = name;
}

static bool read_size(char *text, uint64_t least, uint32_t *size, struct error *error)
{
    char *last = text + strlen(text) - (*text != 0), unit = *last;
    unsigned shift = unit == 'K' ? 10 : unit == 'M' ? 20 : 0;
    uint64_t value;
    if (shift)
        *last = 0;
    bool is_valid = parse_number(text, FIRMWARE_MAX_LOADED_BYTES >> shift, &value);
    *last = unit;
    if (!is_valid || value < least)
        return fail(error, "'%s' is not a size from %u to %uM", text, (unsigned)least,
                    FIRMWARE_MAX_LOADED_BYTES >> 20);
    *size = (uint32_t)(value << shift);
    return true;
}

static bool set_check(struct options *options, enum check check, struct error *error)
{
    if (options->check != NO_CHECK)
        return fail(error, "give only one --crc32 or --checksum");
    options->check = check;
    options->check_symbol = optarg;
    return true;
}

static bool read_option(struct options *options, int option, struct error *error)
{
    uint64_t value;
    switch (option) {
    case 'o':
        options->output = optarg;
        return true;
    case 'f':
        options->format = format_called(optarg);
        return options->format != AS_UNKNOWN ||
               fail(error, "'%s' is not binary, ihex, srec, c, header or object", optarg);
    case REGION:
        add_name(&options->regions, optarg);
        return true;
    case SPLIT:
        return options->split = true;
    case FILL:
        if (!parse_number(optarg, UINT8_MAX, &value))
            return fail(error, "--fill: '%s' is not a byte", optarg);
        options->fill = (uint8_t)value;
        return options->has_fill = true;
    case PAD_TO:
        return read_size(optarg, 1, &options->pad_to, error);
    case ALIGN:
        return read_size(optarg, 1, &options->align, error);
    case WHOLE_REGION:
        return options->whole_region = true;
    case MAX_FILL:
        return read_size(optarg, 0, &options->max_fill, error);
    case CRC32:
        return set_check(options, CHECK_CRC32, error);
    case CHECKSUM:
        return set_check(options, CHECK_SUM, error);
    case OVER:
        options->check_from = strsep(&optarg, ",");
        options->check_to = optarg;
        return optarg || fail(error, "--over takes FROM,TO");
    case NAME:
        options->array_name = optarg;
        return true;
    case SYMBOL:
        add_name(&options->symbols, optarg);
        return true;
    case HOST_CC:
        options->host_compiler = optarg;
        return true;
    case HOST_FLAG:
        add_name(&options->host_flags, optarg);
        return true;
    case SEND:
        options->device = optarg;
        return true;
    case TIMEOUT:
        if (!parse_number(optarg, 86400, &value) || value == 0)
            return fail(error, "--timeout: '%s' is not from 1 to 86400 seconds", optarg);
        options->timeout_seconds = (unsigned)value;
        return true;
    case HELP:
        fputs(usage, stdout);
        exit(0);
    case VERSION:
        puts("crimage (crkit) " CRKIT_VERSION);
        exit(0);
    default:
        return fail(error, "see crimage --help");
    }
}

static bool check_together(struct options *options, struct error *error)
{
    if (!options->output == !options->device)
        return fail(error, "give either -o FILE or --send DEVICE");
    if (options->device && (options->split || options->format != AS_UNKNOWN))
        return fail(error, "--send sends one binary image, so it takes no --split or --format");
    if (options->check_from && options->check == NO_CHECK)
        return fail(error, "--over needs --crc32 or --checksum");
    if (options->whole_region && (options->pad_to || options->align))
        return fail(error, "--whole-region leaves no room for --pad-to or --align");

    const char *dot = options->output ? strrchr(options->output, '.') : nullptr;
    if (options->format == AS_UNKNOWN)
        options->format = options->device ? AS_BINARY : format_called(dot ? dot + 1 : "");
    if (options->format == AS_UNKNOWN)
        return fail(error, "%s: the extension names no format; give --format", options->output);
    if (options->symbols.count && options->format < AS_C)
        return fail(error, "--symbol needs the format c, header or object");
    return true;
}

bool read_options(struct options *options, int argc, char **argv, struct error *error)
{
    *options = (struct options){ .fill = 0xff,
                                 .max_fill = 1 << 20,
                                 .array_name = "cr16_image",
                                 .host_compiler = "cc",
                                 .timeout_seconds = 30 };
    for (int option; (option = getopt_long(argc, argv, "o:f:", known_options, nullptr)) != -1;)
        if (!read_option(options, option, error))
            return false;
    if (argc - optind != 1)
        return fail(error, "give one program; see crimage --help");
    options->input = argv[optind];
    return check_together(options, error);
}
