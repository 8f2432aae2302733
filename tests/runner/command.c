/* SPDX-License-Identifier: BSD-2-Clause */
#include "command.h"

#include "text.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void log_command(const GPtrArray *words)
{
    printf("$");
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        g_autofree char *quoted = g_shell_quote(word);
        printf(" %s", strpbrk(word, " \"'()<>*$;&|\\") ? quoted : word);
    }
    printf("\n");
    fflush(stdout);
}

struct outcome run_command(GPtrArray *words, const char *folder, const char *scratch)
{
    g_autofree char *output_path = g_strconcat(scratch, OUTPUT_SUFFIX, nullptr);
    g_autofree char *errors_path = g_strconcat(scratch, ERRORS_SUFFIX, nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, output_path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    posix_spawn_file_actions_addopen(&actions, 2, errors_path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    posix_spawn_file_actions_addchdir_np(&actions, folder);

    log_command(words);
    g_ptr_array_add(words, nullptr);
    pid_t child;
    int error =
        posix_spawnp(&child, words->pdata[0], &actions, nullptr, (char **)words->pdata, environ);
    if (error)
        stop("cannot run %s: %s", (char *)words->pdata[0], g_strerror(error));
    posix_spawn_file_actions_destroy(&actions);
    int status;
    waitpid(child, &status, 0);

    struct outcome outcome = { WIFEXITED(status) ? WEXITSTATUS(status) : KILLED,
                               read_text(output_path), read_text(errors_path) };
    printf("%s%s", outcome.output, outcome.errors);
    if (WIFSIGNALED(status))
        printf("killed: %s\n", g_strsignal(WTERMSIG(status)));
    return outcome;
}

char *last_errors(const char *scratch)
{
    g_autofree char *path = g_strconcat(scratch, ERRORS_SUFFIX, nullptr);
    return read_text(path);
}

bool tells_of_crash(const char *messages)
{
    return count_matches("(?i)internal (compiler )?error|terminated with signal|assertion fail ",
                         messages) > 0;
}
