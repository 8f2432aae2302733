/* SPDX-License-Identifier: BSD-2-Clause */
/* A linked program as it lies in memory when it runs, and what is known of its routines. */
#ifndef CRSTACK_PROGRAM_H
#define CRSTACK_PROGRAM_H

#include "decode.h"
#include "firmware.h"
#include "lines.h"

enum { VECTOR_COUNT = 128 };

struct routines {
    struct routine **at;
    size_t count;
};

/* A call, a tail call or a trap. */
struct call {
    struct routine *callee;
    int64_t depth; /* the caller's own bytes on the stack at that moment */
    bool is_trap;
};

/* What stands in the way of a bound. */
enum obstacle { INDIRECT_CALL, DYNAMIC_FRAME, MISSING_CODE, RECURSION, NESTING, OBSTACLE_COUNT };

enum stack { PROGRAM_STACK, INTERRUPT_STACK, STACK_COUNT };

struct hint {
    bool has_calls, has_dynamic_bytes, has_depth;
    bool calls_others;    /* any function whose address is taken, unless that one `is_claimed` */
    bool calls_any;       /* claimed or not */
    bool is_claimed;      /* a hint says who calls it through a pointer */
    bool is_from_library; /* `calls` is ours, and the user's displaces it */
    struct routines calls;
    uint32_t dynamic_bytes, depth, activations, nesting;
};

struct routine {
    uint32_t address;
    struct hint hint;
    bool is_address_taken;
    uint32_t obstacle_at[OBSTACLE_COUNT];
    bool has_obstacle[OBSTACLE_COUNT];

    /* From following its code. */
    enum { UNREAD, BEING_READ, READ } progress;
    int64_t frame_bytes;
    int64_t left_bytes; /* still on the stack when it returns */
    bool returns, allows_nesting;
    struct call *calls;
    size_t call_count;

    /* From the call graph; these include all that it calls. */
    struct graph_node {
        size_t order, lowest, component; /* Tarjan's; 0 until set */
        enum { UNSEEN, ON_PATH, DONE } visit;
        int64_t to_exit, to_limited;
    } node;
    int64_t bound[STACK_COUNT];
    struct routine *deepest_callee;
};

struct function_name {
    const char *name; /* as in C, or `cxx_name` */
    char *cxx_name;   /* null, unless this is a C++ function's second entry */
    const char *file; /* the source of a static function, or "" */
    uint32_t address;
};

struct section {
    uint32_t address, size;
    const uint8_t *bytes;
};

struct program {
    const struct firmware *firmware;
    struct section *sections; /* sorted */
    size_t section_count;
    uint32_t stack_top[STACK_COUNT], stack_limit[STACK_COUNT]; /* 0 if the file does not say */
    struct function_name *names; /* every name of a function, sorted */
    size_t name_count;
    struct routines routines;
    void *routine_tree;
    struct routines address_taken;
    struct routine *vectors[VECTOR_COUNT];
    struct routines unlisted_handlers; /* which the program may install anywhere as it runs */
    uint32_t table_address, table_bytes;
};

bool load_program(struct program *program, const struct firmware *firmware, struct error *error);
void free_program(struct program *program);

bool read_long(const struct program *program, uint32_t address, uint32_t *value);
bool read_instruction(const struct program *program, uint32_t address,
                      struct instruction *instruction);
bool is_function_start(const struct program *program, uint32_t address);
/* The function that a run-time code pointer names, or null. */
struct routine *routine_pointed_to(struct program *program, uint32_t halved_address);
/* Made on first use. */
struct routine *routine_at(struct program *program, uint32_t address);
void add_routine(struct routines *routines, struct routine *routine);
void note_obstacle(struct routine *routine, enum obstacle obstacle, uint32_t address);

/* The function that starts where `routine` does, or null. */
const struct symbol *function_of(const struct program *program, const struct routine *routine);

struct name {
    char text[LINE_MAX_BYTES];
};
/* Its name in the source, or else its address. */
struct name routine_name(const struct program *program, const struct routine *routine);

#endif
