/* SPDX-License-Identifier: BSD-2-Clause */
/* Firmware is untrusted: it reaches only the directories and variables that the user allows. */
#include "host.h"

#include "../../common/allocate.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool host_allow_directory(struct host *host, const char *path, struct error *error)
{
    char canonical[PATH_MAX];
    struct stat status;

    if (!realpath(path, canonical) || stat(canonical, &status) != 0)
        return fail(error, "%s: %s", path, strerror(errno));
    if (!S_ISDIR(status.st_mode))
        return fail(error, "%s: %s", path, strerror(ENOTDIR));
    host->directories = grow_array(host->directories, host->directory_count, sizeof(char *));
    host->directories[host->directory_count++] = copy_string(canonical);
    return true;
}

void host_allow_variable(struct host *host, const char *setting)
{
    host->variables = grow_array(host->variables, host->variable_count, sizeof(char *));
    host->variables[host->variable_count++] = setting;
}

static void report_refusal(struct host *host, const char *kind, const char *name,
                           const char *remedy)
{
    enum { MAX_REPORTS = 20 };
    char shown[256];

    if (host->refusal_count >= MAX_REPORTS)
        return;
    host->refusal_count++;
    /* The name is the program's, and must not drive the user's terminal. */
    snprintf(shown, sizeof shown, "%s", name);
    for (char *c = shown; *c; c++)
        if (!isprint((unsigned char)*c))
            *c = '?';
    fprintf(stderr, "crsim: refused the %s '%s'; %s\n", kind, shown, remedy);
}

static int32_t refuse_path(struct host *host, const char *path)
{
    report_refusal(host, "path", path, "--allow-dir DIR lets the program reach what is under DIR");
    return -EACCES;
}

static bool is_allowed(const struct host *host, const char *canonical)
{
    for (size_t i = 0; i < host->directory_count; i++) {
        const char *root = host->directories[i];
        size_t length = strlen(root);
        if (strncmp(canonical, root, length) == 0 &&
            (length == 1 || canonical[length] == '/' || canonical[length] == '\0'))
            return true;
    }
    return false;
}

/* Cut off the last component, and return it. */
static const char *split(char *path, const char **directory)
{
    char *slash = strrchr(path, '/');

    if (!slash) {
        *directory = ".";
        return path;
    }
    *slash = '\0';
    *directory = slash == path ? "/" : path;
    return slash + 1;
}

int32_t host_resolve(struct host *host, const char *path, bool follow, char *resolved)
{
    char parts[PATH_MAX];
    const char *directory = nullptr;
    int cause = 0;

    if (!*path)
        return -ENOENT;
    if (follow && realpath(path, resolved))
        return is_allowed(host, resolved) ? 0 : refuse_path(host, path);
    snprintf(parts, sizeof parts, "%s", path);

    /* Whether a name exists outside is none of the program's business, so the answer for a
       missing directory depends on the nearest one that exists. */
    const char *name = split(parts, &directory);
    while (!realpath(directory, resolved)) {
        cause = cause ? cause : errno;
        if (directory != parts)
            return -cause;
        split(parts, &directory);
    }
    if (!is_allowed(host, resolved))
        return refuse_path(host, path);
    if (cause)
        return -cause;
    if (!*name || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return -EISDIR;

    size_t length = strlen(resolved);
    if ((size_t)snprintf(resolved + length, PATH_MAX - length, "/%s", name) >= PATH_MAX - length)
        return -ENAMETOOLONG;

    /* A link that leads nowhere yet could create a file anywhere. */
    struct stat status;
    if (follow && lstat(resolved, &status) == 0 && S_ISLNK(status.st_mode)) {
        report_refusal(host, "path", path,
                       "it is a dangling link; create its target, under an --allow-dir DIR");
        return -EACCES;
    }
    return 0;
}

const char *host_variable(struct host *host, const char *name)
{
    size_t length = strlen(name);

    if (length == 0 || strchr(name, '='))
        return nullptr;
    for (size_t i = host->variable_count; i-- > 0;) {
        const char *setting = host->variables[i];
        if (strncmp(setting, name, length) != 0)
            continue;
        if (setting[length] == '=')
            return setting + length + 1;
        if (setting[length] == '\0')
            return getenv(name);
    }
    if (host->all_variables)
        return getenv(name);
    if (getenv(name))
        report_refusal(host, "environment variable", name, "--env NAME passes one to the program");
    return nullptr;
}
