// SPDX-License-Identifier: BSD-2-Clause
// Every kind of indirect call works with halved code addresses, whose lowest bit is in use.
// test: run sets=all
// test: run -O0 -std=c++98
// test: run -flto -std=c++20
#include "check.h"

struct Root {
    Root() : root(1)
    {
    }
    virtual ~Root()
    {
    }
    virtual int who()
    {
        return root;
    }
    virtual Root *self()
    {
        return this;
    }
    int root;
};

struct Left : virtual Root {
    Left() : left(20)
    {
    }
    virtual int side()
    {
        return left;
    }
    int left;
};

struct Right : virtual Root {
    Right() : right(300)
    {
    }
    virtual int other()
    {
        return right;
    }
    // Of two adjacent functions of these sizes, one has an odd halved address.
    int plain()
    {
        return right + 1;
    }
    int plainer()
    {
        return right;
    }
    int right;
};

static int destroyed;

struct Both : Left, Right {
    Both() : both(4000)
    {
    }
    ~Both()
    {
        destroyed = both;
    }
    int who()
    {
        return root + left + right + both;
    }
    int other()
    {
        return both + 1;
    }
    Both *self()
    {
        return this;
    }
    int both;
};

template <typename T> __attribute__((noipa)) static T hidden(T value)
{
    return value;
}

int main()
{
    Both *both = hidden(new Both);
    Root *root = hidden<Root *>(both);
    Right *right = hidden<Right *>(both);
    CHECK(root->who() == 4321);
    CHECK(right->other() == 4001);
    CHECK(root->self() == root);

    typedef int (Both::*Member)();
    CHECK((both->*hidden<Member>(&Left::side))() == 20);
    CHECK((both->*hidden<Member>(&Right::other))() == 4001);
    CHECK((both->*hidden<Member>(&Right::plain))() == 301);
    CHECK((both->*hidden<Member>(&Right::plainer))() == 300);
    CHECK(hidden(&Root::who) != 0);
    CHECK(!hidden<Member>(0));
    CHECK(hidden<Member>(&Right::plain) != hidden<Member>(&Right::plainer));
    CHECK(both->*hidden<int Both::*>(&Right::right) == 300);

    delete root;
    CHECK(destroyed == 4000);
}
