#!/bin/sh
# SPDX-License-Identifier: BSD-2-Clause
# Reports and hints use C++ names, and the library's new needs no hint.
# test: host sets=lib16c_O,lib16cp_Os
. "$ROOT/tests/crstack/compare.sh"

# shellcheck disable=SC2086 # Several options.
cr++ $SET_FLAGS -fno-devirtualize "$HERE/classes.cc" -o classes.x
exits 3 crstack classes.x >report
equal "$(grep -c Hint: report)" 4
matches '^  plant::drive\(plant::Motor&\) makes .* Hint: calls plant::drive FUNCTION' report
matches '^  plant::turn\(plant::Motor&, int\) makes .* Hint: calls _ZN5plant4turnERNS_5MotorEi ' report
matches 'Hint: recursion sqrt ' report

printf '%s\n' 'calls plant::drive plant::Stepper::step' 'calls plant::turn *::step' \
    'recursion sqrt 6' >hints
is_exact classes.x --hints hints
matches '[0-9]  plant::Stepper::step\(int\)$' report
refuses 'several functions' crstack classes.x --task plant::turn
