/* SPDX-License-Identifier: BSD-2-Clause */
/* Tokenise a JSON configuration.
 * Build: -I@jsmn
 */
#include "corpus.h"
#include <jsmn.h>

static const char document[] =
    "{\"base\": {\"name\": \"Hall \\\"A\\\"\", \"id\": 4410021, \"carriers\": [0, 2, 3, 5, 7, 9], "
    "\"eco\": true},\n"
    " \"handsets\": [\n"
    "  {\"number\": 1, \"name\": \"Kitchen\", \"volume\": -3.5, \"melody\": null, \"lines\": [1, "
    "2]},\n"
    "  {\"number\": 2, \"name\": \"B\\u00fcro\", \"volume\": 0, \"melody\": \"bell\", \"lines\": "
    "[2]},\n"
    "  {\"number\": 3, \"name\": \"Garden\\tshed\", \"volume\": 6, \"melody\": \"chirp\", "
    "\"lines\": []}],\n"
    " \"lines\": {\"1\": {\"server\": \"sip.example.org\", \"port\": 5060, \"codecs\": [\"g722\", "
    "\"g726\"]},\n"
    "           \"2\": {\"server\": \"pbx.example.net\", \"port\": 5061, \"secure\": false}}}";

int main(void)
{
    static jsmntok_t tokens[96];
    /* Shorter and shorter prefixes take the error paths too. */
    for (size_t cut = 0; cut < 30; cut++) {
        jsmn_parser parser;
        jsmn_init(&parser);
        digest16((uint16_t)jsmn_parse(&parser, document, sizeof document - 1 - cut / 3 * 7, tokens,
                                      COUNT(tokens)));
        for (unsigned i = 0; i < parser.toknext; i += 3)
            digest16(
                (uint16_t)((int)tokens[i].type + tokens[i].start + tokens[i].end + tokens[i].size));
    }
    return verdict(0x8ccd2bb1);
}
