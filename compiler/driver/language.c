/* SPDX-License-Identifier: BSD-2-Clause */
#include "language.h"

#include "words.h"

#include <ar.h>
#include <elf.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const struct file_kind {
    const char *suffix;
    const char *under_crcc;
    const char *under_cxx;
} kinds[] = {
    { ".c", "c", "c++" },
    { ".h", "c-header", "c++-header" },
    { ".i", "cpp-output", "c++-cpp-output" },
    { ".cc", "c++", "c++" },
    { ".cpp", "c++", "c++" },
    { ".c++", "c++", "c++" },
    { ".cxx", "c++", "c++" },
    { ".cp", "c++", "c++" },
    { ".hh", "c++-header", "c++-header" },
    { ".hpp", "c++-header", "c++-header" },
    { ".ii", "c++-cpp-output", "c++-cpp-output" },
    { ".sp", "assembler-with-cpp", "assembler-with-cpp" },
    { ".sx", "assembler-with-cpp", "assembler-with-cpp" },
    { ".s", "assembler", "assembler" },
    { ".o", nullptr, nullptr },
    { ".a", nullptr, nullptr },
    { ".ld", nullptr, nullptr },
    { ".lds", nullptr, nullptr },
    { ".def", nullptr, nullptr },
};

static bool is_object_or_archive(const char *path)
{
    char magic[SARMAG] = {};
    struct stat status;

    /* Reading a pipe would take its first bytes from the compiler. */
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t length = fread(magic, 1, sizeof magic, file);
    fclose(file);
    return length == sizeof magic &&
           (memcmp(magic, ELFMAG, SELFMAG) == 0 || memcmp(magic, ARMAG, SARMAG) == 0);
}

const char *input_language(const char *name, const char *path, bool cxx_driver)
{
    const char *suffix = strrchr(name, '.');

    /* Letter case matters for GNU's ".S" alone: MAIN.C is a C file from DOS. */
    if (suffix && text_equal(suffix, ".S"))
        suffix = ".sp";
    for (size_t i = 0; suffix && i < sizeof kinds / sizeof kinds[0]; i++)
        if (strcasecmp(suffix, kinds[i].suffix) == 0)
            return cxx_driver ? kinds[i].under_cxx : kinds[i].under_crcc;
    return cxx_driver && !is_object_or_archive(path) ? "c++" : nullptr;
}
