/* SPDX-License-Identifier: BSD-2-Clause */
/* A directory kept in an AVL tree, with nodes from a free list. */
#include "corpus.h"

enum { NODES = 256, OPERATIONS = 1500 };

struct node {
    struct node *child[2];
    uint32_t value;
    uint16_t key;
    int8_t height;
};

static struct node pool[NODES], *free_nodes;

static int height(const struct node *n)
{
    return n ? n->height : 0;
}

static void update_height(struct node *n)
{
    int left = height(n->child[0]), right = height(n->child[1]);
    n->height = (int8_t)(1 + (left > right ? left : right));
}

static struct node *lift_child(struct node *n, int side)
{
    struct node *top = n->child[side];
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): the higher side has a child. */
    n->child[side] = top->child[!side];
    top->child[!side] = n;
    update_height(n);
    update_height(top);
    return top;
}

static struct node *balance(struct node *n)
{
    int lean = height(n->child[1]) - height(n->child[0]);
    if (lean >= -1 && lean <= 1) {
        update_height(n);
        return n;
    }
    int side = lean > 0;
    struct node *heavy = n->child[side];
    if (height(heavy->child[!side]) > height(heavy->child[side]))
        n->child[side] = lift_child(heavy, !side);
    return lift_child(n, side);
}

static struct node *insert(struct node *n, uint16_t key, uint32_t value)
{
    if (!n) {
        n = free_nodes;
        free_nodes = n->child[0];
        *n = (struct node){ .key = key, .value = value, .height = 1 };
        return n;
    }
    if (key == n->key) {
        n->value += value;
        return n;
    }
    int side = key > n->key;
    n->child[side] = insert(n->child[side], key, value);
    return balance(n);
}

static struct node *erase(struct node *n, uint16_t key)
{
    if (!n)
        return NULL;
    if (key != n->key) {
        int side = key > n->key;
        n->child[side] = erase(n->child[side], key);
    } else if (n->child[0] && n->child[1]) {
        const struct node *next = n->child[1];
        while (next->child[0])
            next = next->child[0];
        n->key = next->key;
        n->value = next->value;
        n->child[1] = erase(n->child[1], next->key);
    } else {
        struct node *only = n->child[n->child[0] == NULL];
        n->child[0] = free_nodes;
        free_nodes = n;
        return only;
    }
    return balance(n);
}

static const struct node *find(const struct node *n, uint16_t key)
{
    while (n && n->key != key)
        n = key < n->key ? n->child[0] : n->child[1];
    return n;
}

static void walk(const struct node *n)
{
    for (; n; n = n->child[1]) {
        walk(n->child[0]);
        digest32(n->value + n->key);
    }
}

int main(void)
{
    struct node *root = NULL;
    for (int i = 0; i < NODES; i++) {
        pool[i].child[0] = free_nodes;
        free_nodes = &pool[i];
    }
    for (int i = 0; i < OPERATIONS; i++) {
        uint16_t choice = next_random(), key = choice % NODES;
        if (choice < 0x6000)
            root = insert(root, key, (uint32_t)choice << 5);
        else if (choice < 0x9000)
            root = erase(root, key);
        else
            digest16(find(root, key) != NULL);
    }
    walk(root);
    return verdict(0x29d7dcc8);
}
