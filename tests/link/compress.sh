#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# --compress-data gives the same memory, and is used only where it saves bytes.
# test: host sets=lib16c_O,lib16cp_far_Os
. "$HERE/helpers.sh"

# Seeded data with runs, repeats at many distances, noise and pointers; the program prints it.
cat >generate.awk <<'END'
function random(n) { seed = (seed * 75 + 74) % 65537; return seed % n }
BEGIN {
    size = 0
    while (size < bytes) {
        kind = random(3); n = 1 + random(300); back = 1 + random(size + 1); value = random(256)
        for (; n > 0 && size < bytes; n--) {
            data[size] = kind == 0 ? value : kind == 1 && back <= size ? data[size - back] : random(256)
            size++
        }
    }
    print "#include <stdio.h>\nint main(void);\nunsigned char bytes[] = {"
    for (i = 0; i < size; i++) print data[i] ","
    print "};\nstruct { const void *p; int (*f)(void); char zeros[40]; } volatile list[] = {"
    print "{ \"text\", main }, { bytes + 1, main }, { \"ext\" + 1, 0 } };"
    print "int main(void) { fwrite(bytes, 1, sizeof bytes, stdout); puts(list[0].p); puts(list[2].p);"
    print "return list[1].p != bytes + 1 || list[1].f != main || list[2].f || list[2].zeros[39]; }"
}
END
for case in 1:700 2:3001 3:70000; do
    awk -v seed="${case%:*}" -v bytes="${case#*:}" -f generate.awk >data.c
    # shellcheck disable=SC2086 # Several options.
    crcc $SET_FLAGS -c data.c
    quietly crcc data.o -o plain.x
    quietly crcc data.o -Wl,--compress-data -o packed.x
    boot plain.x >plain.txt
    boot packed.x >packed.txt
    cmp plain.txt packed.txt
    [ "$(rom_bytes packed.x)" -lt "$(rom_bytes plain.x)" ] || fail "case $case saved nothing"
done

echo 'extern int missing; void *volatile list[100] = { &missing }; int main(void) { return !list[0]; }' >bad.c
# shellcheck disable=SC2086
refuses 'undefined reference to .missing' crcc $SET_FLAGS bad.c -Wl,--compress-data -o bad.x

echo 'volatile char text[] = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"; int main(void) { return text[3]; }' >small.c
# shellcheck disable=SC2086
crcc $SET_FLAGS -c small.c
crcc small.o -o plain.x
crcc small.o -Wl,--compress-data -o packed.x
equal "$(rom_bytes packed.x)" "$(rom_bytes plain.x)"
drops packed.x ___init_unpack
