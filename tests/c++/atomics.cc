// SPDX-License-Identifier: BSD-2-Clause
// Atomics of every size lose no update to an interrupt handler, where a plain counter does.
// test: run sets=lib16c_O,lib16cp_near_Os
// test: run -O0 -std=c++20
#include "check.h"

#include <asm.h>
#include <sim.h>

#include <atomic>
#include <cstdint>

struct Triple {
    std::uint16_t word[3];
};

static std::atomic<std::uint8_t> byte_count;
static std::atomic<std::uint16_t> word_count;
static std::atomic<std::uint32_t> long_count, pattern;
static std::atomic<std::uint64_t> wide_count;
static std::atomic<Triple> triple_count;
static std::atomic_flag busy = ATOMIC_FLAG_INIT;
static volatile std::uint16_t legacy_count, plain_count, ticks;
static volatile bool handler_holds_flag;

static void count()
{
    byte_count++;
    word_count -= 0xFFFF;
    long_count += 0x10001;
    wide_count += 0x100000001;
    __sync_fetch_and_add(&legacy_count, 1);
    plain_count = plain_count + 1;

    Triple old = triple_count, next;
    do {
        std::uint16_t word = old.word[0] + 1;
        next = { { word, word, word } };
    } while (!triple_count.compare_exchange_weak(old, next));
}

// Takes the flag at one tick, if it is free, and gives it back at the next.
static void use_flag()
{
    if (handler_holds_flag)
        busy.clear();
    handler_holds_flag = !handler_holds_flag && !busy.test_and_set();
}

extern "C" [[gnu::interrupt]] void __vector_17()
{
    if (T0CSR & T0CSR_TERMINAL_COUNT) {
        ticks = ticks + 1;
        count();
        pattern = ~pattern;
        use_flag();
        // A handler of fixed length could keep interrupting the same few instructions.
        static unsigned random = 1;
        random = random * 25173 + 13849;
        for (int pause = random >> 9; pause > 0; pause--)
            __asm__ volatile("nop");
    }
}

int main()
{
    TWMT0 = 100;
    T0CSR = T0CSR_RESTART | T0CSR_INTERRUPT;
    IENAM0 = 1 << IRQ_TIMER;
    set_i_bit();

    std::uint32_t total = 0;
    for (; ticks < 5000; total++) {
        count();
        std::uint32_t seen = pattern;
        CHECK(seen == 0 || seen == UINT32_MAX);
        if (!busy.test_and_set()) {
            CHECK(!handler_holds_flag);
            busy.clear();
        }
    }
    clear_i_bit();
    total += ticks;

    std::uint16_t low = total;
    CHECK(plain_count != low);
    CHECK(byte_count == (low & 0xFF) && word_count == low && legacy_count == low);
    CHECK(long_count == total * 0x10001 && wide_count == total * 0x100000001);
    CHECK(triple_count.load().word[2] == low);
}
