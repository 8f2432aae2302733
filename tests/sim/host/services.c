/* SPDX-License-Identifier: BSD-2-Clause */
/* test: host build/tests/sim-services */
/* Virtual I/O at the level of registers.  The program is confined to box/; its neighbours box2/
   and secret stand for the rest of the host. */
#include "harness.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The target's numbers, spelled out so that the host's cannot stand in for them. */
enum { WRONLY = 1, RDWR = 2, CREAT = 0x40, TRUNC = 0x200, APPEND = 0x400, EXCL = 0x800 };
enum { NOENT = -2, BADF = -9, ACCES = -13, FAULT = -14, EXIST = -17, INVAL = -22, MFILE = -24 };
enum { FBIG = -27, RANGE = -34, NAMETOOLONG = -91, OVERFLOW = -139 };
enum { OPEN = 0x401, CLOSE, READ, WRITE, LSEEK, RENAME, UNLINK, GETENV, ARGUMENTS = 0x420 };
enum { NAME = 0x8000, BUFFER = 0xA000, NOWHERE = 0x300000, WRITABLE = 0600 };

static struct crsim *sim;

/* The result, or errno negated. */
static int32_t request(unsigned service)
{
    crsim_set_register(sim, 0, service);
    EXPECT(crsim_call(sim, CODE_START, 100) == CRSIM_RETURNED);

    int32_t result = service == LSEEK || service == GETENV ? (int32_t)crsim_pair(sim, 0)
                                                           : (int16_t)crsim_register(sim, 0);
    return result == (service == GETENV ? 0 : -1) ? -(int32_t)crsim_register(sim, 4) : result;
}

static int32_t on_name(unsigned service, const char *name, uint32_t second)
{
    crsim_write(sim, NAME, name, strlen(name) + 1);
    crsim_set_pair(sim, 2, NAME);
    crsim_set_pair(sim, 4, second);
    return request(service);
}

static int32_t on_file(unsigned service, int32_t file, uint32_t second, unsigned third)
{
    crsim_set_register(sim, 2, (uint32_t)file);
    crsim_set_pair(sim, 3, second);
    crsim_set_register(sim, 5, third);
    return request(service);
}

static int32_t guest_open(const char *name, unsigned flags)
{
    return on_name(OPEN, name, WRITABLE << 16 | flags);
}

static int32_t guest_rename(const char *from, const char *to)
{
    crsim_write(sim, BUFFER, to, strlen(to) + 1);
    return on_name(RENAME, from, BUFFER);
}

static bool opens(const char *name, unsigned flags)
{
    return on_file(CLOSE, guest_open(name, flags), 0, 0) == 0;
}

static void check_files(void)
{
    EXPECT(guest_open("a b", 0) == NOENT && guest_open("", 0) == NOENT);
    EXPECT(guest_open("none/a", WRONLY | CREAT) == NOENT && guest_open("a b", 3) == INVAL);
    EXPECT(guest_open("a b", WRONLY | CREAT | EXCL) == 3);
    EXPECT(guest_open("a b", WRONLY | CREAT | EXCL) == EXIST);
    set_state(sim, "@a000=31323334");
    EXPECT(on_file(WRITE, 3, BUFFER, 4) == 4 && has_state(sim, "r2=3 r3=a000 r4=0 r5=4"));
    EXPECT(on_file(READ, 3, BUFFER, 4) == BADF && on_file(WRITE, 0, BUFFER, 1) == BADF);
    EXPECT(on_file(WRITE, 3, NOWHERE, 1) == FAULT && on_file(WRITE, 3, 0x1FFFFF, 2) == FAULT);
    EXPECT(on_file(WRITE, 3, BUFFER, 0x8000) == INVAL);
    EXPECT(on_file(LSEEK, 3, -5U, 1) == INVAL && on_file(LSEEK, 3, 0, 3) == INVAL);
    EXPECT(on_file(LSEEK, 3, INT32_MAX, 2) == OVERFLOW && on_file(LSEEK, 3, 0, 1) == 4);
    EXPECT(on_file(LSEEK, 3, INT32_MAX, 0) == INT32_MAX && on_file(WRITE, 3, BUFFER, 1) == FBIG);
    EXPECT(on_file(CLOSE, 3, 0, 0) == 0);
    EXPECT(on_file(CLOSE, 3, 0, 0) == BADF && on_file(LSEEK, -1, 0, 0) == BADF);

    EXPECT(guest_open("a b", RDWR | APPEND) == 3 && on_file(WRITE, 3, BUFFER, 1) == 1);
    EXPECT(on_file(LSEEK, 3, -3U, 2) == 2 && on_file(READ, 3, CODE_START, 1) == FAULT);
    EXPECT(on_file(READ, 3, BUFFER, 9) == 3 && has_state(sim, "@a000=33343134"));
    EXPECT(opens("a b", WRONLY | TRUNC) && on_file(LSEEK, 3, 0, 2) == 0);
    for (int32_t file = 4; file < 20; file++)
        EXPECT(guest_open("a b", 0) == file);
    EXPECT(guest_open("a b", 0) == MFILE);
    for (int32_t file = 3; file < 20; file++)
        EXPECT(on_file(CLOSE, file, 0, 0) == 0);

    EXPECT(on_file(CLOSE, on_name(OPEN, "fixed", 0400 << 16 | WRONLY | CREAT), 0, 0) == 0);
    EXPECT(opens("fixed", 0) && guest_open("fixed", WRONLY) == ACCES);
    EXPECT(on_name(UNLINK, "fixed", 0) == ACCES && on_name(UNLINK, "sub", 0) == NOENT);
    EXPECT(guest_rename("a b", "fixed") == ACCES && guest_rename("a b", "none/c") == ACCES);
    EXPECT(guest_rename("none", "c") == NOENT && guest_rename("a b", "c*") == INVAL);
    EXPECT(guest_rename("sub/deep", "deep") == ACCES && guest_rename("sub/deep", "sub/d") == 0);
    EXPECT(guest_rename("a b", "sub/c") == 0 && on_name(UNLINK, "sub/c", 0) == 0);
    EXPECT(on_name(UNLINK, "sub/c", 0) == NOENT);

    crsim_set_pair(sim, 2, NOWHERE);
    EXPECT(request(UNLINK) == FAULT);
    crsim_set_pair(sim, 2, 0x20000); /* junk, which has no null byte */
    EXPECT(request(UNLINK) == NAMETOOLONG);
}

static void check_confinement(const char *top)
{
    char absolute[PATH_MAX + 16];
    struct error error;

    snprintf(absolute, sizeof absolute, "%s/secret", top);

    const char *const outside[] = { "../secret",   "sub/../../secret", absolute,      "up/secret",
                                    "../box2/new", "up/new",           "../none/new", "..",
                                    "leak",        "dangling" };
    EXPECT(opens("mine", WRONLY | CREAT));
    for (size_t i = 0; i < sizeof outside / sizeof *outside; i++) {
        EXPECT(guest_open(outside[i], 0) == ACCES);
        EXPECT(guest_open(outside[i], WRONLY | CREAT | TRUNC) == ACCES);
        EXPECT(guest_rename("mine", outside[i]) == ACCES);
        /* The last two are links inside the box, which may themselves be removed. */
        if (i < 7)
            EXPECT(guest_rename(outside[i], "loot") == ACCES &&
                   on_name(UNLINK, outside[i], 0) == ACCES);
    }
    EXPECT(on_name(UNLINK, "leak", 0) == 0 && access("../secret", F_OK) == 0);
    EXPECT(access("../new", F_OK) != 0 && access("../box2/new", F_OK) != 0);

    snprintf(absolute, sizeof absolute, "%s/box/mine", top);
    EXPECT(opens(absolute, 0) && opens("sub/../mine", 0) && opens("up/box/mine", 0));
    EXPECT(host_allow_directory(&sim->host, "../box2", &error));
    EXPECT(opens("../box2/new", WRONLY | CREAT) && guest_open("../secret", 0) == ACCES);
}

static int32_t guest_getenv(const char *name, uint32_t buffer, unsigned size)
{
    crsim_set_register(sim, 1, size);
    return on_name(GETENV, name, buffer);
}

static void check_environment(void)
{
    setenv("SIM_SHOWN", "ab", 1);
    setenv("SIM_SHOW", "c", 1);
    EXPECT(guest_getenv("SIM_SHOWN", BUFFER, 9) == NOENT);
    host_allow_variable(&sim->host, "SIM_SHOWN");
    host_allow_variable(&sim->host, "GIVEN=d=e");
    EXPECT(guest_getenv("SIM_SHOWN", BUFFER, 3) == BUFFER && has_state(sim, "@a000=616200"));
    EXPECT(guest_getenv("SIM_SHOWN", BUFFER, 2) == RANGE && has_state(sim, "r5=3"));
    EXPECT(guest_getenv("SIM_SHOWN", NOWHERE, 9) == FAULT);
    EXPECT(guest_getenv("GIVEN", BUFFER, 9) == BUFFER && has_state(sim, "@a000=643d6500"));
    EXPECT(guest_getenv("SIM_SHOW", BUFFER, 9) == NOENT &&
           guest_getenv("GIVEN=d", BUFFER, 9) == NOENT);
    sim->host.all_variables = true;
    EXPECT(guest_getenv("SIM_SHOW", BUFFER, 9) == BUFFER);
}

static void check_waking(void)
{
    int input[2] = { -1, -1 };
    int wake[2] = { -1, -1 };

    EXPECT(pipe(input) == 0 && pipe(wake) == 0 && write(wake[1], "", 1) == 1);
    sim->host.files[0].descriptor = input[0];
    crsim_set_wake_descriptor(sim, wake[0]);
    set_state(sim, "r0=403 r2=0 r3=a000 r4=0 r5=1");
    EXPECT(crsim_call(sim, CODE_START, 100) == CRSIM_CYCLE_LIMIT && has_state(sim, "pc=1000"));
    EXPECT(write(input[1], "x", 1) == 1);
    EXPECT(crsim_run(sim, 100) == CRSIM_RETURNED && has_state(sim, "r0=1 @a000=78"));
}

static void check_other_services(void)
{
    sim->host.arguments = (char *[]){ "p", "qr" };
    sim->host.argument_count = 2;
    set_state(sim, "r2=a000 r3=0 r4=0");
    EXPECT(request(ARGUMENTS) == RANGE && has_state(sim, "r5=14"));
    set_state(sim, "r4=14");
    EXPECT(request(ARGUMENTS) == 2 && has_state(sim, "@a000=0ca000000ea00000000000007000717200"));

    uint32_t before = (uint32_t)time(nullptr);
    request(0x300);
    EXPECT(crsim_pair(sim, 0) >= before && crsim_pair(sim, 0) <= (uint32_t)time(nullptr));
    sim->cycles = 0x123456789;
    request(0x421);
    EXPECT(has_state(sim, "r0=6789 r1=2345 r2=1 r3=0"));

    set_state(sim, "r0=410 r2=fffe");
    EXPECT(crsim_call(sim, CODE_START, 100) == CRSIM_EXITED && crsim_exit_status(sim) == -2);

    put_words(sim, CODE_START, "00c5");
    set_state(sim, "r0=410");
    EXPECT(crsim_call(sim, CODE_START, 100) == CRSIM_UNHANDLED);
    sim->host.newlib = true;
    EXPECT(opens("made by newlib", WRONLY | 0x200));
}

int main(void)
{
    char top[PATH_MAX];
    struct error error;

    EXPECT(getcwd(top, sizeof top) && close(creat("secret", 0600)) == 0);
    EXPECT(mkdir("box", 0700) == 0 && mkdir("box2", 0700) == 0 && chdir("box") == 0);
    EXPECT(mkdir("sub", 0700) == 0 && mkdir("sub/deep", 0700) == 0 && symlink("..", "up") == 0);
    EXPECT(symlink("../secret", "leak") == 0 && symlink("../new", "dangling") == 0);
    if (verdict() != EXIT_SUCCESS)
        return EXIT_FAILURE;

    sim = machine_with("", "00c8 0aee");
    EXPECT(guest_open("new", WRONLY | CREAT) == ACCES); /* a library's user allows each directory */
    EXPECT(host_allow_directory(&sim->host, ".", &error));
    check_files();
    check_confinement(top);
    check_environment();
    check_waking();
    check_other_services();
    crsim_close(sim);
    return verdict();
}
