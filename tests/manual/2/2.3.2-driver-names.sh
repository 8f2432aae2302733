#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# cr++ compiles any input as C++, and links the C++ library.
# test: host
. "$ROOT/tests/support/check.sh"

printf '#ifdef __cplusplus\nint cxx;\n#else\nint c;\n#endif\n' >prog.c
cp prog.c prog.txt
cp prog.c prog
crcc -c prog.c
crnm prog.o >symbols
matches ' _c$' symbols
for source in prog.c prog.txt prog; do
    cr++ -c "$source" -o any.o
    crnm any.o >symbols
    matches ' _cxx$' symbols
done

# An object is not source, whatever it is called.
cp any.o any.obj
cr++ -### any.obj 2>commands
lacks /cc1 commands
matches '-lstart "?-lstdc\+\+"? -lc -ld' commands
crcc -### any.o 2>commands
matches '-lstart -lc -ld' commands
