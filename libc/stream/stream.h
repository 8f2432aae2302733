/* SPDX-License-Identifier: BSD-2-Clause */
/* Streams on descriptors, and what the stream functions share.

   A descriptor stream starts direct: each transfer is a system call, and it needs no heap.
   __descriptor_set_buffer gives it other operations, so only programs that open files or call
   setvbuf hold the code for buffering. */
#ifndef STREAM_STREAM_H
#define STREAM_STREAM_H

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* Flags of a FILE, above picolibc's. */
enum {
    STREAM_DESCRIPTOR = 0x100, /* it is a struct descriptor_stream */
    STREAM_ALLOCATED = 0x200,
    STREAM_OWNS_BUFFER = 0x400,
    STREAM_BY_LINE = 0x800,
    STREAM_PENDING = 0x1000, /* the buffer holds output, up to position */
};

/* Bytes from position to read_end may be read, and bytes from position to write_end written, with
   no further test.  An end that does not apply equals buffer. */
struct descriptor_stream {
    FILE file;
    int descriptor;
    int buffer_bytes; /* 0 when direct */
    char *position;
    char *read_end;
    char *write_end;
    char *buffer; /* null until the first transfer */
};

static inline struct descriptor_stream *as_descriptor_stream(FILE *file)
{
    return file->flags & STREAM_DESCRIPTOR ? (struct descriptor_stream *)file : nullptr;
}

/* The part of a transfer that fits the int of a system call. */
static inline int transfer_bytes(size_t bytes)
{
    return bytes > INT_MAX ? INT_MAX : (int)bytes;
}

static inline int buffered_input_bytes(const struct descriptor_stream *stream)
{
    return stream->position < stream->read_end ? (int)(stream->read_end - stream->position) : 0;
}

/* How far the file is ahead of the program. */
static inline long read_ahead_bytes(FILE *file)
{
    struct descriptor_stream *stream = as_descriptor_stream(file);
    return (long)(stream ? buffered_input_bytes(stream) : 0) + (file->unget != 0);
}

/* How many whole items a transfer moved, when it left some bytes. */
static inline size_t whole_items(size_t count, size_t item_bytes, size_t left_bytes)
{
    if (!left_bytes)
        return item_bytes ? count : 0;
    return count - 1 - (left_bytes - 1) / item_bytes;
}

int __stdio_flags(const char *mode, int *open_flags);

/* The operations of a direct stream. */
int __stream_put(char c, FILE *file);
int __descriptor_write(const char *data, int bytes, FILE *file);
int __descriptor_get(FILE *file);

/* One call of read.  Returns the count, _FDEV_EOF or _FDEV_ERR, and sets the stream's flags. */
int __descriptor_read(char *data, int bytes, FILE *file);

/* Gives an empty stream a buffer, or none if bytes is 0.  A null buffer is allocated when needed.
 */
void __descriptor_set_buffer(struct descriptor_stream *stream, char *buffer, int bytes);

/* Opens a file in a mode of fopen, and returns its descriptor or -1. */
int __descriptor_open(const char *path, const char *mode);

/* Opens a new or closed stream on a descriptor.  The mode must be valid. */
FILE *__descriptor_attach(struct descriptor_stream *stream, int descriptor, const char *mode);

/* Flushes the stream, empties its buffer and closes its descriptor. */
int __descriptor_close(struct descriptor_stream *stream);

/* Writes to a stream, or to standard output if it is null.  Returns the bytes left unwritten. */
size_t __stream_write(const char *data, size_t bytes, FILE *file);

/* The __write operation of standard output.  In a program that never names stdout it is a bare
   call of write, for nothing can then redirect or examine the stream. */
int __stdout_write(const char *data, int bytes);
int __stdout_route(const char *data, int bytes);

/* Makes the linker take the __stdout_route that goes through stdout. */
#define ROUTE_THROUGH_STDOUT __asm__(".globl ___stdout_is_stream")

/* Seeks the file beneath a stream, after writing what is pending. */
long __stream_seek(FILE *file, long offset, int whence);

void __stream_forget(FILE *file);

/* Disposes of a closed descriptor stream. */
static inline void release_stream(FILE *file)
{
    __stream_forget(file);
    if (file->flags & STREAM_ALLOCATED)
        free(file);
}

/* Flushes the open streams that have all these flags. */
int __flush_streams(unsigned flags);

#endif
