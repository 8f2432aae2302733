#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# A program replaces any one system call by defining it, and the library follows.
# test: host
. "$ROOT/tests/support/check.sh"

printf '#include <%s.h>\n' fcntl signal stdio stdlib string time unistd >headers.h

# Names every call, so that a clash with any other member of the library shows.
cat >everything.c <<'EOF'
#include "headers.h"
void *everything[] = { open, close, read, write, lseek, rename, unlink, getenv, time, _Time, _exit,
                       _eop, sbrk, fileno, signal, raise, clock, fopen, exit, malloc, abort };
EOF
crcc -c everything.c

# follows DEFINITION STATEMENTS: the statements end the program with 42 only if it is used.
follows() {
    printf '#include "headers.h"\nstatic int seen;\n%s\nint main(void) { %s; }\n' "$1" "$2" >main.c
    crcc -fno-builtin -Werror main.c everything.o -Wl,-u,_everything -o program
    exits 42 crsim program
}

follows 'int open(char *path, int flags, int mode) { return *path; }' \
    'return fileno(fopen("*", "r"))'
follows 'int close(int fd) { seen = fd; return 0; }' 'fclose(fdopen(42, "r")); return seen'
follows 'int read(int fildes, char *buf, int nbytes) { *buf = 42; return 1; }' 'return getchar()'
follows 'int read(int fd, void *buf, int n) { *(char *)buf = 42; return 1; }' 'return getchar()'
follows 'int write(int fildes, char *buf, int nbytes) { seen += *buf - 48; return 1; }' \
    'printf("99%d", 98); fputs("7", stderr); return seen'
follows 'int write(int fd, const void *buf, int n) { seen += n; return n; }' \
    'printf("%40s", ""); puts("x"); return seen'
follows 'off_t lseek(int fildes, off_t offset, int whence) { return 42; }' 'return ftell(stdin)'
follows 'int rename(char *old, char *new) { return *new; }' 'return rename("a", "*")'
follows 'int unlink(char *path) { return *path; }' 'return remove("*")'
follows 'char *getenv(const char *name) { return "ABC-0:42"; }' \
    'time_t zero = 0; return localtime(&zero)->tm_min'
follows 'time_t time(time_t *tod) { return 42; }' 'return time(NULL)'
follows 'time_t _Time(time_t *timer) { return *timer = 42; }' 'return time(NULL)'
follows 'void _exit(int stat) { _eop(stat + 2); }' 'exit(40)'
follows 'static char heap[64]; void *sbrk(ptrdiff_t size) { return heap + (seen += size) - size; }' \
    'return (size_t)((char *)malloc(8) - heap) < sizeof heap ? 42 : 0'
follows 'int fileno(FILE *fp) { return 42; }' 'return fileno(stdin)'
follows 'void (*signal(int n, void (*h)(int)))(int) { seen = n; return h; }' \
    'signal(42, SIG_IGN); return seen'
follows 'int raise(int n) { _exit(36 + n); }' 'abort()'
follows 'clock_t clock(void) { return 42; }' 'return clock()'
follows 'void _eop(int stat) { __asm__("movw %0,r2; movw %1,r0; excp bpt" :: "i"(42), "i"(0x410)); for (;;); }' \
    'exit(1)'

# Other argument sizes would look for the count on the stack.
for definition in 'ssize_t write(int fd, const void *buf, size_t n)' \
    'int read(int fd, char *buf, size_t n)' 'int open(const char *path, int flags, ...)'; do
    printf '#include "headers.h"\n%s { return 0; }\n' "$definition" >wrong.c
    refuses 'conflicting types' crcc -c wrong.c
done

# C++ has the same calls, and the same replacements.
cat >main.cc <<'EOF'
#include "headers.h"
extern "C" int write(int fildes, char *buf, int nbytes) { return nbytes + *buf; }
int main()
{
    const long one = 1;
    long input;
    return open("missing", O_RDONLY) + read(0, &input, 0) + write(1, &one, 4) + write(1, "%", 1);
}
EOF
crcc -Werror main.cc -o program
exits 42 crsim program
