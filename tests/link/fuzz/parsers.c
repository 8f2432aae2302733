/* SPDX-License-Identifier: BSD-2-Clause */
/* libFuzzer target for crld's own parsers: the rewriter of scripts, and board settings. */
#include "cr16-syntax.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The rewriter may only add blanks, semicolons and a last newline, and turn backslashes. */
static void check_script(const char *text)
{
    char *rewritten;
    size_t size;
    FILE *out = open_memstream(&rewritten, &size);

    if (!out)
        abort();
    cr16_rewrite_script(text, out);
    if (fclose(out) != 0 || size == 0 || rewritten[size - 1] != '\n')
        abort();
    for (size_t i = 0; i + 1 < size; i++) {
        if (rewritten[i] == *text || (rewritten[i] == '/' && *text == '\\'))
            text++;
        else if (rewritten[i] != ' ' && rewritten[i] != ';')
            abort();
    }
    if (*text != '\0')
        abort();
    free(rewritten);
}

static void check_settings(char *text)
{
    struct cr16_board board = { .reset = CR16_UNSET, .vectors = 32 };
    struct cr16_fault fault = cr16_read_settings(text, &board);

    if (fault.cause ? fault.line < 1 || *fault.key == '\0'
                    : board.vectors < 16 || board.vectors > 128 || board.core > 2 ||
                          (board.reset != CR16_UNSET && (board.reset & 0xFF000001) != 0))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);

    if (!text)
        abort();
    check_script(text);
    check_settings(text);
    free(text);
    return 0;
}
