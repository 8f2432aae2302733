/* SPDX-License-Identifier: BSD-2-Clause */
/* A model of the SC14441's serial boot ROM, on a pty.
   Usage: boot-rom sound|refusing|noisy-line|silent IMAGE COMMAND...
   Runs COMMAND with the port's name appended, writes the image that the chip would start to IMAGE,
   and ends with COMMAND's status. */
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static int line;
static pid_t host;

static void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "boot-rom: failed: %s\n", what);
        exit(99);
    }
}

static void send_byte(uint8_t byte)
{
    require(write(line, &byte, 1) == 1, "write");
}

/* Waits a moment for a byte, and returns -1 without one.  Ends with the host. */
static int poll_byte(void)
{
    static int status;
    static bool has_ended;
    uint8_t byte;
    has_ended = has_ended || waitpid(host, &status, WNOHANG) == host;
    if (poll(&(struct pollfd){ line, POLLIN, 0 }, 1, 20) == 1 && read(line, &byte, 1) == 1)
        return byte;
    if (has_ended)
        exit(WIFEXITED(status) ? WEXITSTATUS(status) : 98);
    return -1;
}

static uint8_t receive_byte(void)
{
    int byte;
    while ((byte = poll_byte()) < 0)
        continue;
    return (uint8_t)byte;
}

static void check_settings(void)
{
    struct termios mode;
    require(tcgetattr(line, &mode) == 0 && cfgetospeed(&mode) == B9600, "9600 baud");
    require(!(mode.c_cflag & (CSTOPB | CRTSCTS)), "one stop bit and no flow control");
}

static void boot(const char *behaviour, const char *path)
{
    static uint8_t image[UINT16_MAX];
    int first;
    send_byte(0xf0); /* noise from the reset */
    do {
        send_byte(0x02);
        send_byte(0x02);
    } while ((first = poll_byte()) < 0);
    require(first == 0x01, "the header");
    check_settings();

    size_t length = receive_byte();
    length |= (size_t)receive_byte() << 8;
    send_byte(strcmp(behaviour, "refusing") == 0 ? 0x15 : 0x06);
    uint8_t check = 0;
    for (size_t i = 0; i < length; i++) {
        image[i] = receive_byte() ^ (i == 5 && strcmp(behaviour, "noisy-line") == 0);
        check ^= image[i];
    }
    send_byte(check);
    require(receive_byte() == 0x06, "the order to start");
    FILE *file = fopen(path, "w");
    require(file && fwrite(image, 1, length, file) == length && fclose(file) == 0, path);
}

int main(int argc, char **argv)
{
    require(argc > 3, "arguments");
    line = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    require(line >= 0 && grantpt(line) == 0 && unlockpt(line) == 0, "a pty");
    /* A real line does not echo.  The rest is left as a terminal has it, for the host to change. */
    int port = open(ptsname(line), O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct termios mode;
    require(port >= 0 && tcgetattr(port, &mode) == 0, "the port");
    mode.c_lflag &= ~(tcflag_t)ECHO;
    mode.c_cflag |= CSTOPB;
    tcsetattr(port, TCSANOW, &mode);

    const char *behaviour = argv[1], *path = argv[2];
    host = fork();
    if (host == 0) {
        memmove(argv, argv + 3, (size_t)(argc - 3) * sizeof *argv);
        argv[argc - 3] = ptsname(line);
        argv[argc - 2] = nullptr;
        execvp(argv[0], argv);
        _exit(127);
    }
    if (strcmp(behaviour, "silent") != 0)
        boot(behaviour, path);
    receive_byte();
    require(false, "silence after the end");
}
