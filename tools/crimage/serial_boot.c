/* SPDX-License-Identifier: BSD-2-Clause */
#include "serial_boot.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { BOOT_ADDRESS = 0x10080, BYTES_A_SECOND = 960 };
enum { HEADER = 0x01, INVITATION = 0x02, ACCEPTED = 0x06, REFUSED = 0x15 };

struct port {
    const char *name;
    int descriptor;
    struct error *error;
    const char *step;
    int64_t deadline_ms;
};

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void begin_step(struct port *port, const char *step, unsigned seconds)
{
    port->step = step;
    port->deadline_ms = now_ms() + (int64_t)seconds * 1000;
}

/* `event` is POLLIN or POLLOUT. */
static bool transfer(struct port *port, short event, uint8_t *bytes, size_t count)
{
    while (count) {
        struct pollfd wanted = { port->descriptor, event, 0 };
        int64_t left_ms = port->deadline_ms - now_ms();
        if (left_ms <= 0 || poll(&wanted, 1, (int)left_ms) == 0)
            return fail(port->error, "%s: timed out %s", port->name, port->step);
        ssize_t done = event == POLLIN ? read(port->descriptor, bytes, count)
                                       : write(port->descriptor, bytes, count);
        if (done < 0 && errno == EAGAIN)
            continue;
        if (done <= 0)
            return fail(port->error, "%s: the line closed while %s", port->name, port->step);
        bytes += done;
        count -= (size_t)done;
    }
    return true;
}

/* 9600 baud, 8 bits, no parity, no flow control. */
static bool configure(struct port *port)
{
    struct termios mode;
    if (tcgetattr(port->descriptor, &mode) != 0)
        return fail(port->error, "%s: not a serial port", port->name);
    cfmakeraw(&mode);
    cfsetspeed(&mode, B9600);
    mode.c_iflag &= ~(tcflag_t)(IXOFF | IXANY | INPCK);
    mode.c_cflag = (mode.c_cflag & ~(tcflag_t)(CSTOPB | CRTSCTS)) | CLOCAL | CREAD;
    return tcsetattr(port->descriptor, TCSAFLUSH, &mode) == 0 ||
           fail(port->error, "%s: %s", port->name, strerror(errno));
}

static bool offer(struct port *port, uint32_t size, unsigned seconds)
{
    uint8_t answer = 0, header[] = { HEADER, (uint8_t)size, (uint8_t)(size >> 8) };
    begin_step(port, "waiting for the boot ROM; hold the chip's TX pin low through reset", seconds);
    do { /* A reset makes noise on the line. */
        if (!transfer(port, POLLIN, &answer, 1))
            return false;
    } while (answer != INVITATION);

    begin_step(port, "waiting for the boot ROM to accept the length", seconds);
    if (!transfer(port, POLLOUT, header, sizeof header))
        return false;
    while (answer == INVITATION)
        if (!transfer(port, POLLIN, &answer, 1))
            return false;
    if (answer == REFUSED)
        return fail(port->error, "%s: the boot ROM refuses an image of %" PRIu32 " bytes",
                    port->name, size);
    return answer == ACCEPTED ||
           fail(port->error, "%s: the boot ROM answered 0x%02x to the length", port->name, answer);
}

static bool deliver(struct port *port, const struct segment *image, unsigned seconds)
{
    uint8_t sent = 0, received = 0, start = ACCEPTED;
    for (uint32_t i = 0; i < image->size; i++)
        sent ^= image->bytes[i];
    begin_step(port, "sending the image", seconds + image->size / BYTES_A_SECOND);
    if (!transfer(port, POLLOUT, image->bytes, image->size) ||
        !transfer(port, POLLIN, &received, 1))
        return false;
    if (received != sent)
        return fail(
            port->error,
            "%s: the image arrived damaged (check byte 0x%02x, not 0x%02x) and was not started",
            port->name, received, sent);
    begin_step(port, "starting the image", seconds);
    return transfer(port, POLLOUT, &start, 1);
}

bool send_image(const struct segment *image, const struct firmware *firmware,
                const struct options *options, struct error *error)
{
    if (image->address != BOOT_ADDRESS || (firmware->has_entry && firmware->entry != BOOT_ADDRESS))
        return fail(error,
                    "%s: the boot ROM loads and enters an image at 0x%x; link with -mboard=sc14441",
                    firmware->path, BOOT_ADDRESS);
    if (image->size > UINT16_MAX)
        return fail(error, "%s: the image has %" PRIu32 " bytes; the boot protocol allows %u",
                    firmware->path, image->size, UINT16_MAX);

    struct port port = { .name = options->device, .error = error };
    port.descriptor = open(port.name, O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (port.descriptor < 0)
        return fail(error, "%s: %s", port.name, strerror(errno));
    bool is_sent = configure(&port) && offer(&port, image->size, options->timeout_seconds) &&
                   deliver(&port, image, options->timeout_seconds);
    close(port.descriptor);
    if (is_sent)
        printf("Sent and started %" PRIu32 " bytes.\n", image->size);
    return is_sent;
}
