/* SPDX-License-Identifier: BSD-2-Clause */
/* Both halves of the address of a returned structure last until it is written. */
/* test: run -O2 -frename-registers */
#include "check.h"

struct node {
    node *left, *right;
    int key;
};

struct position {
    node *at;
};

__attribute__((noipa)) static position find(node *end, int key)
{
    node *best = end;
    for (node *at = end->left; at != nullptr;) {
        if (at->key >= key) {
            best = at;
            at = at->left;
        } else {
            at = at->right;
        }
    }
    return best == end || key < best->key ? position{ end } : position{ best };
}

int main()
{
    node leaf = { nullptr, nullptr, 5 }, end = { &leaf, nullptr, 0 };
    CHECK(find(&end, 5).at == &leaf);
    CHECK(find(&end, 4).at == &end);
    return 0;
}
