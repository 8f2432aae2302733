/* SPDX-License-Identifier: BSD-2-Clause */
/* crstack: the worst-case stack depth of a linked program. */
#include "allocate.h"
#include "cxx_names.h"
#include "flow.h"
#include "hints.h"
#include "read_file.h"
#include "report.h"

#include <errno.h>
#include <getopt.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: crstack [OPTION]... PROGRAM\n"
    "Find the worst-case depth of both stacks of a linked program, and compare it with what\n"
    "the linker script reserves.\n"
    "\n"
    "Options:\n"
    "  --hints FILE         read facts that the code does not show; may be repeated\n"
    "  --task FUNCTION      size a stack of its own that starts at FUNCTION\n"
    "  --help               show this text\n"
    "  --version            show the version\n"
    "\n"
    "Hints, one a line; a FUNCTION is a name, a wildcard or an address:\n"
    "  calls FUNCTION TARGET...  its indirect calls reach only these; @others is any\n"
    "                            function whose address is taken and that no hint names\n"
    "  direct FUNCTION...        these are never called through a pointer\n"
    "  recursion FUNCTION N      at most N calls of it are active at once\n"
    "  nesting HANDLER N         at most N interrupts of it are active at once\n"
    "  dynamic FUNCTION BYTES    its alloca calls and variable arrays take at most this\n"
    "  depth FUNCTION BYTES      it and all that it calls take at most this\n"
    "\n"
    "Exit status:\n"
    "  0                    both stacks are large enough\n"
    "  1                    a stack is too small\n"
    "  2                    an error\n"
    "  3                    there is no bound without more hints\n";

enum { READER_BYTES_A_CALL = 4096 };

struct job {
    const char *path, *task;
    const char **hint_paths;
    size_t hint_count;
    enum verdict verdict;
    struct error error;
};

static bool read_hint_file(struct program *program, const char *path, bool is_ours,
                           struct error *error)
{
    struct hint_file file = { .path = path, .is_ours = is_ours };
    uint8_t *bytes = read_file(path, HINTS_MAX_BYTES, &file.size, error);
    file.text = (const char *)bytes;
    bool is_read = bytes && read_hints(program, &file, error);
    free(bytes);
    return is_read;
}

static bool read_all_hints(struct program *program, struct job *job)
{
    char self[PATH_MAX], ours[PATH_MAX + 64];
    if (!realpath("/proc/self/exe", self))
        return fail(&job->error, "cannot find the toolset: %s", strerror(errno));
    snprintf(ours, sizeof ours, "%s/../libexec/crkit/library.hints", dirname(self));
    bool is_read = read_hint_file(program, ours, true, &job->error);
    for (size_t i = 0; is_read && i < job->hint_count; i++)
        is_read = read_hint_file(program, job->hint_paths[i], false, &job->error);
    return is_read;
}

static bool find_task(struct program *program, struct job *job, struct routine **task)
{
    bool is_ambiguous;
    *task = find_only_routine(program, job->task, &is_ambiguous);
    return *task || fail(&job->error,
                         is_ambiguous ? "%s: has several functions called '%s'; give an address"
                                      : "%s: has no function called '%s'",
                         job->path, job->task);
}

static void *analyse(void *argument)
{
    struct job *job = argument;
    struct program program = {};
    struct routine *task = nullptr;
    struct firmware *firmware = firmware_read(job->path, FORMAT_ELF, 0, &job->error);
    if (firmware)
        demangle_functions(firmware);
    if (firmware && load_program(&program, firmware, &job->error) &&
        read_all_hints(&program, job) && (!job->task || find_task(&program, job, &task)) &&
        read_routines(&program, &job->error))
        job->verdict = report(stdout, &program, task);
    free_program(&program);
    firmware_free(firmware);
    return nullptr;
}

/* A thread, because only there can the stack be as deep as the longest chain of calls needs. */
static void run(struct job *job)
{
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, (size_t)MAX_CALL_CHAIN * READER_BYTES_A_CALL);
    int failure = pthread_create(&thread, &attributes, analyse, job);
    if (failure)
        fail(&job->error, "%s", strerror(failure));
    else
        pthread_join(thread, nullptr);
}

int main(int argc, char **argv)
{
    static const struct option known[] = {
        { "hints", required_argument, nullptr, 'i' },
        { "task", required_argument, nullptr, 't' },
        { "help", no_argument, nullptr, 'h' },
        { "version", no_argument, nullptr, 'v' },
        { nullptr, 0, nullptr, 0 },
    };
    static struct job job = { .verdict = FAILED };
    job.hint_paths = allocate((size_t)argc, sizeof *job.hint_paths);
    for (int option; (option = getopt_long(argc, argv, "", known, nullptr)) != -1;) {
        if (option == 'i')
            job.hint_paths[job.hint_count++] = optarg;
        else if (option == 't')
            job.task = optarg;
        else if (option == '?')
            return FAILED;
        else
            return fputs(option == 'h' ? usage : "crstack (crkit) " CRKIT_VERSION "\n", stdout) < 0;
    }
    job.path = argv[optind];
    if (argc - optind == 1)
        run(&job);
    else
        fail(&job.error, "give one program; see crstack --help");
    if (job.verdict == FAILED)
        fprintf(stderr, "crstack: %s\n", job.error.text);
    return (int)job.verdict;
}
