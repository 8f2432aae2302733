# shellcheck shell=sh
# SPDX-License-Identifier: BSD-2-Clause
# A work tree follows its overlay and patches, and only changed files are written.
# test: host
. "$ROOT/tests/support/check.sh"

lay() {
    "$ROOT/compiler/upstream/lay-tree" tree pristine ours >out
}
mkdir -p pristine/d ours/d ours/patches
echo old | tee pristine/d/patched pristine/d/replaced >pristine/d/kept
echo ours | tee ours/d/replaced >ours/d/added
printf '%s\n' '--- a/d/patched' '+++ b/d/patched' '@@ -1 +1 @@' -old +new >ours/patches/0001.patch

lay
equal "$(cat tree/d/patched tree/d/replaced tree/d/added tree/d/kept | xargs)" 'new ours ours old'
equal "$(sort -u pristine/d/*)" old

echo again >ours/d/added
touch ours/d/replaced
lay
equal "$(grep updating out)" 'updating d/added'

sed -i s/-old/-other/ ours/patches/0001.patch
exits 1 lay
equal "$(cat tree/d/patched)" new

rm ours/d/* ours/patches/*
lay
diff -r pristine/d tree/d
