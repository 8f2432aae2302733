// SPDX-License-Identifier: BSD-2-Clause
// Constructors run by priority and then in order; destructors run in reverse (manual 6.2.3).
// test: run sets=all
// test: run -flto
// test: run -O0 -std=c++98
// test: run -fthreadsafe-statics
// expect-output: +early +late +first +second main +local +array +array -array -array -local -second -first -late -early end
#include <cstdio>

struct Noisy {
    explicit Noisy(const char *name = "array") : name(name)
    {
        std::printf("+%s ", name);
    }
    ~Noisy()
    {
        std::printf("-%s ", name);
    }
    const char *name;
};

struct Last {
    ~Last()
    {
        std::puts("end");
    }
};

Noisy first("first");
Noisy late __attribute__((init_priority(300))) ("late");
Noisy second("second");
Noisy early __attribute__((init_priority(200))) ("early");
Last last __attribute__((init_priority(101)));

static void use_statics()
{
    static Noisy local("local");
    static Noisy array[2];
}

int main()
{
    std::printf("main ");
    use_statics();
    use_statics();
}
