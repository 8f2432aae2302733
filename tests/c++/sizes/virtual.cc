// SPDX-License-Identifier: BSD-2-Clause
// A class with virtual functions, and a global constructor.
static volatile int port = 2;

struct Device {
    virtual int read() = 0;
    virtual void write(int value) = 0;
};

struct Port : Device {
    Port() : offset(port)
    {
    }
    int read() override
    {
        return port - offset;
    }
    void write(int value) override
    {
        port = value + offset;
    }
    int offset;
};

static Port first;
static Device *volatile device = &first;

int main()
{
    device->write(5);
    return device->read() != 5;
}
