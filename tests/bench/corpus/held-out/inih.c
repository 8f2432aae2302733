/* SPDX-License-Identifier: BSD-2-Clause */
/* Parse a settings file, and look each name up.
 * Build: -I@inih @inih/ini.c
 */
#include "corpus.h"
#include <ini.h>
#include <string.h>

static const char settings[] = "; Written by the base station\n"
                               "[radio]\n"
                               "carriers = 0 2 3 5 7 9\n"
                               "power    = low      ; eco mode\n"
                               "\n"
                               "[line 1]\r\n"
                               "server: sip.example.org\r\n"
                               "codecs = g722\r\n"
                               "    g726\r\n"
                               "# The next line is a mistake.\n"
                               "port 5060\n"
                               "[handset 1]\n"
                               "name   =   Kitchen   \n"
                               "volume = -3\n"
                               "melody = chirp;twice\n";

static int take(void *context, const char *section, const char *name, const char *value)
{
    static const char *const names[] = { "carriers", "codecs", "melody", "name",
                                         "power",    "server", "volume" };
    (void)context;
    for (unsigned i = 0; i < COUNT(names); i++)
        if (strcmp(names[i], name) == 0)
            digest16((uint16_t)(i + strlen(section) * 8 + strlen(value) * 256));
    return 1;
}

int main(void)
{
    for (int i = 0; i < 30; i++)
        digest16((uint16_t)ini_parse_string(settings + i, take, NULL));
    return verdict(0xe409e456);
}
