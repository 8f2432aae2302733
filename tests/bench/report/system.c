/* SPDX-License-Identifier: BSD-2-Clause */
#include "system.h"

#include "allocate.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <glob.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

char *text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *result = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return result;
}

static char *read_bytes(const char *path, size_t *size)
{
    char *bytes;
    GError *error = nullptr;
    if (!g_file_get_contents(path, &bytes, size, &error))
        die("%s", error->message);
    return bytes;
}

char *read_text(const char *path)
{
    return read_bytes(path, nullptr);
}

void write_text(const char *path, const char *contents)
{
    GError *error = nullptr;
    if (!g_file_set_contents_full(path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error))
        die("%s", error->message);
}

void make_folders(const char *path)
{
    if (g_mkdir_with_parents(path, 0777) != 0)
        die("%s: %s", path, strerror(errno));
}

void add_word(struct words *words, const char *word)
{
    words->at = grow_array(words->at, words->count, sizeof *words->at);
    words->at[words->count++] = word;
}

void add_words(struct words *words, struct words more)
{
    for (size_t i = 0; i < more.count; i++)
        add_word(words, more.at[i]);
}

void add_split(struct words *words, const char *line)
{
    char *rest = copy_string(line);
    for (const char *word; (word = strsep(&rest, " \t\r"));)
        if (*word)
            add_word(words, word);
}

struct words find_files(const char *pattern)
{
    struct words paths = {};
    glob_t found;
    if (glob(pattern, 0, nullptr, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            add_word(&paths, copy_string(found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

const char *hash_words(struct words words)
{
    GChecksum *sum = g_checksum_new(G_CHECKSUM_MD5);
    for (size_t i = 0; i < words.count; i++)
        g_checksum_update(sum, (const guchar *)words.at[i], (gssize)strlen(words.at[i]) + 1);
    return g_checksum_get_string(sum);
}

const char *hash_file(const char *path)
{
    size_t size;
    g_autofree char *bytes = read_bytes(path, &size);
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)bytes, size);
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

struct outcome run_command(struct words command, const char *log)
{
    struct words arguments = {};
    add_words(&arguments, command);
    add_word(&arguments, nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, log, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    posix_spawn_file_actions_adddup2(&actions, 1, 2);
    pid_t child;
    int failure = posix_spawnp(&child, command.at[0], &actions, nullptr,
                               (char *const *)arguments.at, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure)
        die("%s: %s", command.at[0], strerror(failure));

    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0)
        die("%s: %s", command.at[0], strerror(errno));
    /* A killed command says nothing about the toolchain, and must not reach the cache. */
    if (!WIFEXITED(status))
        die("%s: %s; see %s", command.at[0], strsignal(WTERMSIG(status)), log);
    return (struct outcome){ WEXITSTATUS(status),
                             seconds(usage.ru_utime) + seconds(usage.ru_stime) };
}

void for_each_in_parallel(void *elements, size_t count, size_t element_size, unsigned jobs,
                          void (*work)(void *element, void *unused))
{
    GThreadPool *pool = g_thread_pool_new(work, nullptr, (int)jobs, FALSE, nullptr);
    for (size_t i = 0; i < count; i++)
        g_thread_pool_push(pool, (char *)elements + i * element_size, nullptr);
    g_thread_pool_free(pool, FALSE, TRUE);
}
