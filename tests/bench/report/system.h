/* SPDX-License-Identifier: BSD-2-Clause */
/* Plumbing.  The reporter runs once and ends, so what these allocate is never freed. */
#ifndef BENCH_SYSTEM_H
#define BENCH_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

[[gnu::format(printf, 1, 2), noreturn]] void die(const char *format, ...);
[[gnu::format(printf, 1, 2)]] char *text(const char *format, ...);
/* The whole file, with a terminator. */
char *read_text(const char *path);
void write_text(const char *path, const char *contents);
void make_folders(const char *path);

struct words {
    const char **at;
    size_t count;
};

void add_word(struct words *words, const char *word);
void add_words(struct words *words, struct words more);
/* Add each blank-separated word of `line`. */
void add_split(struct words *words, const char *line);
/* The sorted paths that match a wildcard. */
struct words find_files(const char *pattern);

const char *hash_words(struct words words);
const char *hash_file(const char *path);

struct outcome {
    int status;
    double cpu_seconds;
};

/* Run a command with its output in the file `log`. */
struct outcome run_command(struct words command, const char *log);
/* Call `work` on each of `count` elements, on `jobs` threads. */
void for_each_in_parallel(void *elements, size_t count, size_t element_size, unsigned jobs,
                          void (*work)(void *element, void *unused));

#endif
