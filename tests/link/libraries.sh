#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# The manual's link lines, the order of search, and the choice of a set.
# test: host sets=all
. "$HERE/helpers.sh"

cat >main.c <<'END'
#include <stdio.h>
int main(void) { return puts("library") < 0; }
END
# shellcheck disable=SC2086 # Several options.
crcc $SET_FLAGS -c main.c
crld main.o -lstart -lc -ld -t -o a.x >trace.txt
matches "/$SET/libc.a" trace.txt
equal "$(run a.x)" library
[ "$SET" = lib16c_O ] || exit 0

for line in '-lc -lstart main.o' 'main.o -lc -lhfp' 'main.o -lm -lgcc -ld -lc -lc -lstart' \
    '--start-group main.o -lc -lstart --end-group'; do
    # shellcheck disable=SC2086
    quietly crld $line -o a.x
    equal "$(run a.x)" library
done
refuses 'undefined reference to .puts' crld main.o -lstart -o a.x
crld main.o --unresolved-symbols=ignore-all -o a.x 2>messages.txt
matches 'cannot find entry symbol start' messages.txt
refuses 'cannot find -lnone' crld main.o -lstart -lc -lnone -o a.x

# -L wins over the record.
mkdir set
cp "$TOOLSET/$SET"/lib*.a set
crld main.o -Lset -lstart -lc -t -o a.x >trace.txt
lacks "$SET" trace.txt

# A user's archive may hold main, and replaces what only libc refers to.
cat >write.c <<'END'
#include <unistd.h>
int write(int fd, char *buffer, int count) { _exit(fd + (*buffer == 'l') + (count > 0) + 40); }
END
crcc -c write.c
crar rc libmine.a write.o main.o
quietly crld -L. -lmine -lstart -lc -o a.x
exits 43 run a.x

# The optimiser turns printf into puts, which needs the write that nothing had referred to.
printf '#include <stdio.h>\nint main(void) { printf("library\\n"); }' >late.c
quietly crcc -O2 -flto late.c write.c -o a.x
exits 43 run a.x

crcc -O2 -flto -c write.c -o slim.o
cr16-elf-gcc-ar rc libslim.a slim.o
quietly crcc -O2 -flto late.c -L. -lslim -o a.x
exits 43 run a.x

# An archive of the user's may be called like one of ours.
mkdir own
crar rc own/libc.a write.o
quietly crcc main.o own/libc.a -o a.x
exits 43 run a.x

# A partial link adds nothing of its own.
quietly crld -r main.o write.o -o both.o
drops both.o start __STACK_START
quietly crld both.o -lstart -lc -o a.x
exits 43 run a.x

quietly crld main.o -lstart -lc -o a.x
quietly crld main.o -lstart -lc --no-relax -o slow.x
equal "$(run slow.x)" library
quietly crld main.o -lstart -lc --oformat binary -o a.bin
equal "$(run --board=a.x --binary=0 a.bin)" library
