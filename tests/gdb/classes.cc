// SPDX-License-Identifier: BSD-2-Clause
// For classes.sh.
// The debugger uses more than the program does.
#define DATA __attribute__((used, retain))
#define KEPT DATA __attribute__((noipa))

namespace shapes
{

struct Label {
    long number;
    KEPT explicit Label(long value) : number(value)
    {
    }
    KEPT Label(const Label &other) : number(other.number)
    {
    }
};

struct Shape {
    virtual long area() const
    {
        return 0;
    }
    KEPT Label label(int offset) const
    {
        return Label(area() + offset);
    }
};

struct Square : Shape {
    int side;
    explicit Square(int length) : side(length)
    {
    }
    KEPT long area() const override
    {
        return static_cast<long>(side) * side;
    }
};

template <typename Number> KEPT Number twice(const Number &value)
{
    return value + value;
}

} // namespace shapes

DATA long (shapes::Shape::*measure)() const = &shapes::Shape::area;
DATA shapes::Label (shapes::Shape::*describe)(int) const = &shapes::Shape::label;
DATA shapes::Square square(300);
DATA shapes::Shape *shape = &square;

int main()
{
    long area = (shape->*describe)(1).number;
    return shapes::twice(area) == 180002 ? 0 : 1;
}
