#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Line coverage and the profile by line, from a source in a folder with a space in its name.
# test: host sets=lib16c_O
. "$ROOT/tests/support/check.sh"

mkdir 'my code'
cp "$HERE/programs/covered.c" 'my code'
sed -n 's|.*/\* runs \([0-9]*\) \*/|\1|p' 'my code/covered.c' >counts
grep -n '/\* runs [0-9]' 'my code/covered.c' | cut -d: -f1 | paste -d, - counts >wanted
for level in -O0 -O2; do
    crcc $level -g 'my code/covered.c' -o covered.x
    crsim --lcov=lcov --profile=profile covered.x
    sed -n "\\|^SF:$(pwd -P)/my code/covered.c\$|,/^end_of_record/p" lcov >record
    while read -r row; do
        matches "^DA:$row\$" record
    done <wanted
    matches '^FNDA:300,hot$' record
    matches '^FNDA:0,never_called$' record
    matches "^LH:$(grep -c '^DA:.*,[1-9]' record)\$" record
    lacks '^DA:[5-9],' record
    equal "$(grep -c '^SF:' lcov)" 1

    matches '^ +[0-9]+ +[0-9.]+% +[0-9]+ +300  hot$' profile
    own=$(awk '$5 == "hot" { print $1 }' profile)
    equal "$(awk '/covered.c:(1[6-9]|20)$/ { sum += $1 } END { print sum }' profile)" "$own"
done
