/* SPDX-License-Identifier: BSD-2-Clause */
/* Each file is made in a private folder beside its place, and renamed at the end. */
#include "output.h"

#include "allocate.h"
#include "formats.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The last two are within `folder`.  They have the same names in every run, because objcopy and
   compilers record them. */
#define SOURCE "image.in"
#define PRODUCT "image"

struct output {
    char path[PATH_MAX], folder[PATH_MAX];
    int folder_descriptor;
};

[[gnu::format(printf, 3, 4)]] static bool make_path(char path[PATH_MAX], struct error *error,
                                                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path, PATH_MAX, format, arguments);
    va_end(arguments);
    return length < PATH_MAX || fail(error, "%.80s...: %s", path, strerror(ENAMETOOLONG));
}

static bool choose_path(char path[PATH_MAX], const struct image *image,
                        const struct options *options, struct error *error)
{
    const char *name = options->output, *region = image->region ? image->region->name : "";
    const char *extension = strrchr(name, '.');
    if (!extension || strchr(extension, '/'))
        extension = strchr(name, 0);
    if (strchr(region, '/'))
        return fail(error, "%s: the region '%s' cannot name a file", options->input, region);
    char given[PATH_MAX];
    if (!make_path(given, error, "%.*s%s%s%s", (int)(extension - name), name, *region ? "-" : "",
                   region, extension))
        return false;

    struct stat existing, input;
    if (stat(given, &existing) != 0)
        return make_path(path, error, "%s", given);
    if (!S_ISREG(existing.st_mode))
        return fail(error, "%s: not a regular file", given);
    if (stat(options->input, &input) == 0 && input.st_dev == existing.st_dev &&
        input.st_ino == existing.st_ino)
        return fail(error, "%s: is the input file", given);
    return realpath(given, path) || fail(error, "%s: %s", given, strerror(errno));
}

static bool open_folder(struct output *output, struct error *error)
{
    char copy[PATH_MAX];
    memcpy(copy, output->path, PATH_MAX);
    if (!make_path(output->folder, error, "%s/.crimage-XXXXXX", dirname(copy)))
        return false;
    if (mkdtemp(output->folder))
        output->folder_descriptor = open(output->folder, O_DIRECTORY | O_CLOEXEC);
    return output->folder_descriptor >= 0 || fail(error, "%s: %s", output->path, strerror(errno));
}

static void remove_folder(const struct output *output)
{
    if (output->folder_descriptor < 0)
        return;
    unlinkat(output->folder_descriptor, SOURCE, 0);
    unlinkat(output->folder_descriptor, PRODUCT, 0);
    close(output->folder_descriptor);
    rmdir(output->folder);
}

/* Runs in the folder if one is given. */
static bool run(const char *const *command, int folder_descriptor, struct error *error)
{
    posix_spawn_file_actions_t actions;
    pid_t child;
    int status;
    posix_spawn_file_actions_init(&actions);
    if (folder_descriptor >= 0)
        posix_spawn_file_actions_addfchdir_np(&actions, folder_descriptor);
    int failure =
        posix_spawnp(&child, command[0], &actions, nullptr, (char *const *)command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure)
        return fail(error, "cannot run %s: %s", command[0], strerror(failure));
    return (waitpid(child, &status, 0) == child && status == 0) ||
           fail(error, "%s failed", command[0]);
}

static bool make_records(const struct output *output, enum output_format format,
                         struct error *error)
{
    char self[PATH_MAX], objcopy[PATH_MAX];
    if (!realpath("/proc/self/exe", self))
        return fail(error, "cannot find the toolset: %s", strerror(errno));
    const char *command[] = { objcopy, "-O",    format == AS_IHEX ? "ihex" : "srec",
                              SOURCE,  PRODUCT, nullptr };
    return make_path(objcopy, error, "%s/../libexec/crkit/bin/cr16-elf-objcopy", dirname(self)) &&
           run(command, output->folder_descriptor, error);
}

/* The main processor's own compiler knows its ABI; objcopy would have to be told. */
static bool make_object(const struct output *output, const struct options *options,
                        struct error *error)
{
    char source[PATH_MAX], product[PATH_MAX];
    const char *prefix = output->folder[0] == '/' ? "" : "./";
    if (!make_path(source, error, "%s%s/" SOURCE, prefix, output->folder) ||
        !make_path(product, error, "%s%s/" PRODUCT, prefix, output->folder))
        return false;

    const char *const tail[] = { "-c", "-x", "c", source, "-o", product, nullptr };
    size_t count = 0, flag_count = options->host_flags.count;
    const char **command = allocate(1 + flag_count + sizeof tail / sizeof *tail, sizeof *command);
    command[count++] = options->host_compiler;
    for (size_t i = 0; i < flag_count; i++)
        command[count++] = options->host_flags.at[i];
    memcpy(command + count, tail, sizeof tail);
    bool is_made = run(command, -1, error);
    free(command);
    return is_made;
}

static bool make_product(const struct output *output, const struct image *image,
                         const struct firmware *firmware, const struct options *options,
                         struct error *error)
{
    enum output_format format = options->format;
    bool has_records = format == AS_IHEX || format == AS_SREC;
    const char *name = has_records || format == AS_OBJECT ? SOURCE : PRODUCT;
    int descriptor = openat(output->folder_descriptor, name, O_WRONLY | O_CREAT, 0666);
    FILE *file = descriptor < 0 ? nullptr : fdopen(descriptor, "w");
    if (!file)
        return fail(error, "%s: %s", output->path, strerror(errno));

    bool is_made = true;
    if (format == AS_BINARY)
        fwrite(image->pieces->bytes, 1, image->pieces->size, file);
    else if (has_records)
        is_made = write_elf(file, image, firmware->entry, error);
    else
        is_made = write_c(file, image, firmware, options, error);
    bool is_lost = ferror(file);
    if (fclose(file) != 0 || is_lost)
        return fail(error, "%s: %s", output->path, strerror(errno));

    if (is_made && has_records)
        return make_records(output, format, error);
    return is_made && (format != AS_OBJECT || make_object(output, options, error));
}

bool write_images(const struct images *images, const struct firmware *firmware,
                  const struct options *options, struct error *error)
{
    struct output *outputs = allocate(images->count, sizeof *outputs);
    bool is_sound = true;
    for (size_t i = 0; i < images->count; i++) {
        outputs[i].folder_descriptor = -1;
        is_sound = is_sound && choose_path(outputs[i].path, &images->at[i], options, error) &&
                   open_folder(&outputs[i], error) &&
                   make_product(&outputs[i], &images->at[i], firmware, options, error);
    }
    for (const struct output *output = outputs; output < outputs + images->count; output++) {
        if (is_sound && renameat(output->folder_descriptor, PRODUCT, AT_FDCWD, output->path) != 0)
            is_sound = fail(error, "%s: %s", output->path, strerror(errno));
        remove_folder(output);
    }
    free(outputs);
    return is_sound;
}
