# SPDX-License-Identifier: BSD-2-Clause
# `make` builds firmware.x from the C files here, and `make run` runs it on the simulator.

CC = crcc -mboard=./board
CFLAGS = -Os -g -Wall -Wextra -MMD
LDFLAGS = -Wl,--memory-report
OBJECTS = $(patsubst %.c,%.o,$(wildcard *.c))

firmware.x: $(OBJECTS) $(wildcard board/*.* board/include/*)
	$(CC) $(CFLAGS) $(LDFLAGS) $(OBJECTS) -o $@

$(OBJECTS): board/board.conf

firmware.hex: firmware.x
	crobjcopy -O ihex $< $@

run: firmware.x
	crsim --no-exit-file $<

clean:
	rm -f firmware.x firmware.hex *.o *.d

.PHONY: run clean
-include $(OBJECTS:.o=.d)
