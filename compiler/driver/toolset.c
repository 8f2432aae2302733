/* SPDX-License-Identifier: BSD-2-Clause */
#include "toolset.h"

#include "fail.h"
#include "respell.h"

#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *find_root(void)
{
    const char *chosen = getenv("CRDIR");

    if (chosen && *chosen) {
        const char *root = realpath(respell_input(chosen), nullptr);
        if (!root || access(text_format("%s/libexec/crkit", root), F_OK) != 0)
            fail("CRDIR is %s, which is not a crkit toolset; correct it or unset it", chosen);
        return root;
    }

    char *self = realpath("/proc/self/exe", nullptr);
    if (!self)
        fail("cannot find the toolset (%s); set CRDIR", strerror(errno));
    return dirname(dirname(self));
}

const char *toolset_path(const char *name)
{
    static const char *root;

    if (!root) {
        root = find_root();
        /* The linker and crcc.specs read it. */
        if (setenv("CRDIR", root, 1) != 0)
            fail("cannot set CRDIR: %s", strerror(errno));
    }
    return text_format("%s/%s", root, name);
}

struct words tool_command(const char *tool)
{
    struct words command = {};

    words_add(&command, toolset_path(text_format("libexec/crkit/bin/cr16-elf-%s", tool)));
    return command;
}

void become(const struct words *command)
{
    fflush(stdout);
    execv(command->items[0], (char *const *)command->items);
    fail("cannot run %s: %s", command->items[0], strerror(errno));
}

bool run(const struct words *command)
{
    sigset_t awaited;
    posix_spawnattr_t attributes;
    sigset_t original;
    pid_t child;
    int status;

    /* A signal must stop the child first, and leave us to remove our temporary files. */
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGHUP);
    sigaddset(&awaited, SIGINT);
    sigaddset(&awaited, SIGTERM);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &awaited, &original);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &original);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    fflush(stdout);
    int error = posix_spawn(&child, command->items[0], nullptr, &attributes,
                            (char *const *)command->items, environ);
    if (error)
        fail("cannot run %s: %s", command->items[0], strerror(error));
    while (waitpid(child, &status, WNOHANG) == 0) {
        int received = sigwaitinfo(&awaited, nullptr);

        if (received > 0 && received != SIGCHLD)
            kill(child, received);
    }
    sigprocmask(SIG_SETMASK, &original, nullptr);
    posix_spawnattr_destroy(&attributes);

    if (WIFSIGNALED(status))
        exit(128 + WTERMSIG(status));
    return WEXITSTATUS(status) == 0;
}
