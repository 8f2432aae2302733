# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# For scripts that build a GNU package in a tree that is kept, so that the next build is incremental.

# open_work_tree PRISTINE PART...: lock the tree, bring its sources up to date as lay-tree does,
# and set $work.  Sources are in $work/src.
open_work_tree() {
    work=$CACHE/work/$WORK_TREE/$(basename "$1")
    mkdir -p "$work"
    exec 7>"$work/lock"
    flock 7
    compiler/upstream/lay-tree "$work/src" "$@"
}

# configure_work_tree OPTION...: enter $work/obj, configured afresh if the options or the host's
# compiler have changed.  Upstream predates C23 and C++20, which that compiler assumes.
configure_work_tree() {
    set -- --target=cr16-elf --prefix=/crkit --disable-nls --disable-werror --with-system-zlib \
        --without-zstd CC='gcc -std=gnu17' CXX='g++ -std=gnu++17' CFLAGS=-O1 CXXFLAGS=-O1 \
        MAKEINFO=true "$@"
    options="$(gcc -dumpfullversion) $*"
    if [ ! -f "$work/obj/options" ] || [ "$(cat "$work/obj/options")" != "$options" ]; then
        rm -rf "$work/obj"
        mkdir "$work/obj"
        (cd "$work/obj" && ../src/configure "$@") || exit
        echo "$options" >"$work/obj/options"
    fi
    cd "$work/obj" || exit
}

# make_work_tree GOAL...
make_work_tree() {
    make -j"$JOBS" MAKEINFO=true "$@"
}

# install_work_tree GOAL...: install as the relocatable prefix $OUT, without manuals.
install_work_tree() {
    make MAKEINFO=true DESTDIR="$SCRATCH" "$@"
    rm -rf "$SCRATCH/crkit/share/info" "$SCRATCH/crkit/share/man"
    mv "$SCRATCH"/crkit/* "$OUT"
}
