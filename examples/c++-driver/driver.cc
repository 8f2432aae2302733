// SPDX-License-Identifier: BSD-2-Clause
// An interrupt-driven UART driver for the SC14441, behind an interface:
//   cr++ -Os -mboard=sc14441 driver.cc -o driver.x && crsim driver.x
// test: run sets=cr16cplus -mboard=sc14441
// expect-output: 0 1 4 9 16 25 36 49 64 81 100 121 144 169 196 225
#include <asm.h>
#include <sc14441.h>

#include <array>
#include <atomic>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

// For one writer and one reader, either of which may be an interrupt handler.
template <typename T, std::uint8_t Size> class Queue
{
  public:
    bool push(T value)
    {
        std::uint8_t next = (head + 1) % Size;
        if (next == tail)
            return false;
        items[head] = value;
        head = next;
        return true;
    }

    std::optional<T> pop()
    {
        if (head == tail)
            return std::nullopt;
        T value = items[tail];
        tail = (tail + 1) % Size;
        return value;
    }

  private:
    std::array<T, Size> items{};
    std::atomic<std::uint8_t> head{ 0 }, tail{ 0 };
};

class Output
{
  public:
    virtual void put(char c) = 0;

    Output &operator<<(std::string_view text)
    {
        for (char c : text)
            put(c);
        return *this;
    }

    Output &operator<<(unsigned number)
    {
        std::array<char, 5> digits;
        char *end = std::to_chars(digits.begin(), digits.end(), number).ptr;
        return *this << std::string_view(digits.data(), end - digits.data());
    }

  protected:
    ~Output() = default;
};

class Uart final : public Output
{
  public:
    Uart()
    {
        uart_begin(UART_BAUD_115200);
        INT2_PRIORITY = INT_PRIORITY(VECTOR_UART_TRANSMIT, 1);
        set_i_bit();
    }

    // Runs at exit, so that the last bytes are not lost.
    ~Uart()
    {
        while (sending)
            continue;
    }

    void put(char c) override
    {
        while (!queue.push(c))
            continue;
        if (!sending.exchange(true))
            SET_INT_PENDING = INT_PENDING(VECTOR_UART_TRANSMIT);
    }

    void on_interrupt()
    {
        UART_CLEAR_TX_INT = 1;
        RESET_INT_PENDING = INT_PENDING(VECTOR_UART_TRANSMIT);
        std::optional<char> next = queue.pop();
        sending = next.has_value();
        if (next)
            UART_RX_TX = static_cast<std::uint8_t>(*next);
    }

  private:
    Queue<char, 16> queue;
    std::atomic<bool> sending{ false };
};

static Uart uart;

[[gnu::interrupt]] void __vector_21()
{
    uart.on_interrupt();
}

static void report(Output &out)
{
    for (unsigned n = 0; n < 16; n++)
        out << n * n << (n < 15 ? " " : "\n");
}

int main()
{
    report(uart);
}
