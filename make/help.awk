# SPDX-License-Identifier: BSD-2-Clause
# Lists the "## NAME: text" comments of makefiles: goals first, then settings.
/^## / {
    colon = index($0, ": ")
    name = substr($0, 4, colon - 4)
    line = sprintf("  %-18s %s\n", name, substr($0, colon + 2))
    if (name ~ /=/)
        settings = settings line
    else
        goals = goals line
}
END { printf "Goals:\n%s\nSettings, on the command line or in local.mk:\n%s", goals, settings }
