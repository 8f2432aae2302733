/* SPDX-License-Identifier: BSD-2-Clause */
/* Runs each test in a process group of its own, so that nothing it starts can outlive it. */
#include "pool.h"

#include "command.h"
#include "suite.h"
#include "text.h"

#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SHOWN_LOG_LINES = 25, OPEN_FOLDERS = 16, TESTS_A_PROGRESS_LINE = 1000 };

struct worker {
    pid_t pid; /* 0 when idle. */
    const struct test *test;
    char *scratch;
};

static struct worker *workers;
static unsigned worker_count;

static void stop_workers(int signal_number)
{
    for (unsigned i = 0; i < worker_count; i++)
        if (workers[i].pid)
            kill(-workers[i].pid, SIGKILL);
    _exit(128 + signal_number);
}

static void handle_interruptions(void (*handler)(int))
{
    signal(SIGINT, handler);
    signal(SIGTERM, handler);
    signal(SIGHUP, handler);
}

static int remove_entry(const char *path, [[maybe_unused]] const struct stat *status,
                        [[maybe_unused]] int type, [[maybe_unused]] struct FTW *position)
{
    remove(path);
    return 0;
}

static void remove_files(const char *scratch)
{
    static const char *const suffixes[] = { "", ".log", OUTPUT_SUFFIX, ERRORS_SUFFIX };
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *path = g_strconcat(scratch, suffixes[i], nullptr);
        nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
}

[[noreturn]] static void work(const struct test *test, const char *scratch)
{
    handle_interruptions(SIG_DFL);
    setpgid(0, 0);
    char *log = g_strconcat(scratch, ".log", nullptr);
    if (g_mkdir_with_parents(scratch, 0777) != 0 || !freopen(log, "w", stdout))
        stop("%s: %s", scratch, g_strerror(errno));
    dup2(STDOUT_FILENO, STDERR_FILENO);
    alarm(test->timeout_seconds);
    exit(test->suite ? run_suite_test(test, scratch) : run_test(test, scratch));
}

static void start(struct worker *worker, const struct test *test, const char *folder, guint number)
{
    g_autofree char *base = g_path_get_basename(test->path);
    worker->test = test;
    worker->scratch = g_strdup_printf("%s/%u-%s", folder, number, base);
    fflush(stdout);
    pid_t pid = fork();
    if (pid < 0)
        stop("cannot start a test: %s", g_strerror(errno));
    if (pid == 0)
        work(test, worker->scratch);
    worker->pid = pid;
}

static void show_log_end(const struct worker *worker, guint shown)
{
    g_autofree char *log = g_strconcat(worker->scratch, ".log", nullptr);
    g_autofree char *text = read_text(log);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", 0);
    guint count = g_strv_length(lines);
    for (guint i = count > shown ? count - shown : 0; i < count; i++)
        printf("    %s\n", lines[i]);
}

static void show_failure(const struct worker *worker, int status)
{
    show_log_end(worker, SHOWN_LOG_LINES);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        printf("    runner: stopped after %u seconds\n", worker->test->timeout_seconds);
    printf("    (files: %s*)\n", worker->scratch);
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Waits for a test to end and reports it.  Returns its worker, now idle. */
static struct worker *finish_one(struct tally *tally, bool verbose)
{
    /* The group's number stays reserved until its leader is reaped. */
    siginfo_t ended;
    waitid(P_ALL, 0, &ended, WEXITED | WNOWAIT);
    kill(-ended.si_pid, SIGKILL);
    struct worker *worker = workers;
    while (worker->pid != ended.si_pid)
        worker++;
    g_assert(worker->test);
    worker->pid = 0;
    int status;
    struct rusage usage;
    wait4(ended.si_pid, &status, 0, &usage);

    int verdict = WIFEXITED(status) ? WEXITSTATUS(status) : FAILED;
    if (verdict == PASSED || verdict == SKIPPED) {
        ++*(verdict == PASSED ? &tally->passed : &tally->skipped);
        if (verbose)
            printf("%s %s (%.2f s)\n", verdict == PASSED ? "pass" : "skip", worker->test->name,
                   seconds(usage.ru_utime) + seconds(usage.ru_stime));
        if (verbose && verdict == SKIPPED)
            show_log_end(worker, 1);
        remove_files(worker->scratch);
    } else {
        tally->failed++;
        printf("FAIL %s\n", worker->test->name);
        show_failure(worker, status);
    }
    g_free(worker->scratch);
    return worker;
}

struct tally run_tests(const GPtrArray *tests, const char *folder, unsigned jobs, bool verbose)
{
    struct tally tally = {};
    remove_files(folder);
    workers = g_new0(struct worker, jobs);
    worker_count = jobs;
    handle_interruptions(stop_workers);

    for (guint i = 0; i < tests->len; i++) {
        start(i < jobs ? &workers[i] : finish_one(&tally, verbose), tests->pdata[i], folder, i);
        if (i % TESTS_A_PROGRESS_LINE == 0)
            printf("test     %u of %u\n", i + 1, tests->len);
    }
    for (guint busy = MIN(jobs, tests->len); busy > 0; busy--)
        finish_one(&tally, verbose);
    return tally;
}
