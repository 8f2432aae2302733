/* SPDX-License-Identifier: BSD-2-Clause */
#include "program.h"

#include "allocate.h"
#include "cxx_names.h"

#include <gelf.h>
#include <inttypes.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_sections(const void *left, const void *right)
{
    const struct section *a = left, *b = right;
    return (a->address > b->address) - (a->address < b->address);
}

static int compare_with_section(const void *key, const void *element)
{
    uint32_t address = *(const uint32_t *)key;
    const struct section *section = element;
    return address < section->address ? -1 : address - section->address >= section->size;
}

/* Reads up to `count` bytes, and returns how many there were. */
static size_t read_bytes(const struct program *program, uint32_t address, uint8_t *bytes,
                         size_t count)
{
    const struct section *section = bsearch(&address, program->sections, program->section_count,
                                            sizeof *section, compare_with_section);
    size_t done = 0;
    for (; section && done < count && address - section->address + done < section->size; done++)
        bytes[done] = section->bytes[address - section->address + done];
    return done;
}

static uint32_t long_of(const uint8_t bytes[4])
{
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

bool read_long(const struct program *program, uint32_t address, uint32_t *value)
{
    uint8_t bytes[4] = {};
    size_t count = read_bytes(program, address, bytes, sizeof bytes);
    *value = long_of(bytes);
    return count == sizeof bytes;
}

bool read_instruction(const struct program *program, uint32_t address,
                      struct instruction *instruction)
{
    uint8_t bytes[2 * INSTRUCTION_MAX_WORDS] = {};
    uint16_t words[INSTRUCTION_MAX_WORDS];
    size_t count = read_bytes(program, address, bytes, sizeof bytes);
    for (size_t i = 0; i < INSTRUCTION_MAX_WORDS; i++)
        words[i] = (uint16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
    *instruction = decode(words, address);
    return address < CODE_SPACE_BYTES && instruction->length <= count;
}

bool is_function_start(const struct program *program, uint32_t address)
{
    const struct symbol *function = firmware_function_at(program->firmware, address);
    return function && function->address == address;
}

static int compare_routines(const void *left, const void *right)
{
    const struct routine *a = left, *b = right;
    return (a->address > b->address) - (a->address < b->address);
}

struct routine *routine_at(struct program *program, uint32_t address)
{
    struct routine key = { .address = address };
    struct routine **found = tfind(&key, &program->routine_tree, compare_routines);
    if (found)
        return *found;
    struct routine *routine = allocate(1, sizeof *routine);
    *routine = key;
    add_routine(&program->routines, routine);
    if (!tsearch(routine, &program->routine_tree, compare_routines))
        abort();
    return routine;
}

struct routine *routine_pointed_to(struct program *program, uint32_t halved_address)
{
    bool is_function = halved_address != 0 && halved_address < CODE_SPACE_BYTES / 2 &&
                       is_function_start(program, 2 * halved_address);
    return is_function ? routine_at(program, 2 * halved_address) : nullptr;
}

void add_routine(struct routines *routines, struct routine *routine)
{
    routines->at = grow_array(routines->at, routines->count, sizeof(struct routine *));
    routines->at[routines->count++] = routine;
}

void note_obstacle(struct routine *routine, enum obstacle obstacle, uint32_t address)
{
    if (!routine->has_obstacle[obstacle])
        routine->obstacle_at[obstacle] = address;
    routine->has_obstacle[obstacle] = true;
}

const struct symbol *function_of(const struct program *program, const struct routine *routine)
{
    const struct symbol *function = firmware_function_at(program->firmware, routine->address);
    return function && function->address == routine->address ? function : nullptr;
}

struct name routine_name(const struct program *program, const struct routine *routine)
{
    struct name name;
    const struct symbol *function = function_of(program, routine);
    if (function)
        snprintf(name.text, sizeof name.text, "%s", symbol_shown_name(function));
    else
        snprintf(name.text, sizeof name.text, "0x%" PRIx32, routine->address);
    return name;
}

static bool load_sections(struct program *program, struct error *error)
{
    const struct firmware *firmware = program->firmware;
    size_t count = 0;
    elf_getshdrnum(firmware->elf, &count);
    program->sections = allocate(count, sizeof *program->sections);
    for (Elf_Scn *next = nullptr; (next = elf_nextscn(firmware->elf, next));) {
        GElf_Shdr header;
        if (!gelf_getshdr(next, &header) || !(header.sh_flags & SHF_ALLOC) ||
            header.sh_type == SHT_NOBITS || header.sh_size == 0)
            continue;
        if (header.sh_offset + header.sh_size > firmware->file_size)
            return fail(error, "%s: a section lies beyond the end of the file", firmware->path);
        program->sections[program->section_count++] = (struct section){
            (uint32_t)header.sh_addr,
            (uint32_t)header.sh_size,
            firmware->file + header.sh_offset,
        };
    }
    qsort(program->sections, program->section_count, sizeof *program->sections, compare_sections);
    for (size_t i = 1; i < program->section_count; i++)
        if (compare_with_section(&program->sections[i].address, &program->sections[i - 1]) == 0)
            return fail(error,
                        "%s: sections overlap at 0x%" PRIx32 ", and overlays cannot be analysed",
                        firmware->path, program->sections[i].address);
    return true;
}

/* A table without a size ends at the next symbol, or at the first entry that is no function. */
static void load_vectors(struct program *program)
{
    const struct firmware *firmware = program->firmware;
    const struct symbol *table = firmware_c_symbol(firmware, "_dispatch_table");
    if (!table)
        return;
    uint32_t room = table->size ? table->size : UINT32_MAX;
    for (size_t i = 0; i < firmware->symbol_count && !table->size; i++) {
        const struct symbol *next = &firmware->symbols[i];
        if (next->size && next->address > table->address && next->address - table->address < room)
            room = next->address - table->address;
    }

    program->table_address = table->address;
    for (uint32_t i = 0, entry; i < VECTOR_COUNT && i < room / 4; i++) {
        if (!read_long(program, table->address + 4 * i, &entry))
            break;
        program->vectors[i] = routine_pointed_to(program, entry);
        if (!program->vectors[i] && entry != 0 && i >= FIRST_MASKABLE_VECTOR && !table->size)
            break;
        program->table_bytes += 4;
    }
    program->vectors[0] = nullptr; /* never dispatched */
}

/* crld lists each code pointer as two longs: where it is, and the byte address that it names. */
static void load_pointers(struct program *program, Elf_Scn *section)
{
    const Elf_Data *data = elf_rawdata(section, nullptr);
    for (size_t at = 0; data && data->d_buf && at + 8 <= data->d_size; at += 8) {
        const uint8_t *pair = (const uint8_t *)data->d_buf + at;
        uint32_t place = long_of(pair), target = long_of(pair + 4);
        if (place - program->table_address < program->table_bytes ||
            !is_function_start(program, target))
            continue;
        struct routine *routine = routine_at(program, target);
        if (!routine->is_address_taken)
            add_routine(&program->address_taken, routine);
        routine->is_address_taken = true;
    }
}

static bool holds_retx(const struct program *program, const struct symbol *function)
{
    struct instruction instruction;
    for (uint32_t offset = 0; offset < function->size; offset += instruction.length) {
        if (!read_instruction(program, function->address + offset, &instruction))
            break;
        if (instruction.opcode == OP_RETX)
            return true;
    }
    return false;
}

static void find_unlisted_handlers(struct program *program)
{
    for (size_t i = 0; i < program->firmware->function_count; i++) {
        const struct symbol *function = &program->firmware->functions[i];
        struct routine *routine = routine_at(program, function->address);
        if (routine->is_address_taken && holds_retx(program, function)) {
            routine->hint.is_claimed = true;
            add_routine(&program->unlisted_handlers, routine);
        }
    }
}

static int compare_names(const void *left, const void *right)
{
    const struct function_name *a = left, *b = right;
    return strcmp(a->name, b->name);
}

static void add_name(struct program *program, struct function_name name)
{
    program->names = grow_array(program->names, program->name_count, sizeof *program->names);
    program->names[program->name_count++] = name;
}

/* In a symbol table, each file's name comes before its static symbols. */
static void load_names(struct program *program, Elf_Scn *table, size_t strings)
{
    Elf_Data *data = elf_getdata(table, nullptr);
    const char *file = "", *name;
    GElf_Sym entry;
    for (int i = 0; gelf_getsym(data, i, &entry); i++) {
        if (!(name = elf_strptr(program->firmware->elf, strings, entry.st_name)) || !*name)
            continue;
        if (GELF_ST_TYPE(entry.st_info) == STT_FILE) {
            file = basename(name);
        } else if (entry.st_shndx != SHN_UNDEF && entry.st_shndx != SHN_ABS &&
                   is_function_start(program, entry.st_value)) {
            struct function_name function = {
                .name = name + (*name == '_'),
                .file = GELF_ST_BIND(entry.st_info) == STB_LOCAL ? file : "",
                .address = (uint32_t)entry.st_value,
            };
            add_name(program, function);
            function.name = function.cxx_name = qualified_name(function.name);
            if (function.name)
                add_name(program, function);
        }
    }
    if (program->names)
        qsort(program->names, program->name_count, sizeof *program->names, compare_names);
}

static uint32_t symbol_value(const struct firmware *firmware, const char *name)
{
    const struct symbol *symbol = firmware_symbol(firmware, name);
    return symbol ? symbol->address : 0;
}

bool load_program(struct program *program, const struct firmware *firmware, struct error *error)
{
    *program = (struct program){
        .firmware = firmware,
        .stack_top = { symbol_value(firmware, "__STACK_START"),
                       symbol_value(firmware, "__ISTACK_START") },
        .stack_limit = { symbol_value(firmware, "__STACK_LIMIT"),
                         symbol_value(firmware, "__ISTACK_LIMIT") },
    };
    if (firmware->function_count == 0)
        return fail(error, "%s: has no symbols; give the linked file before it is stripped",
                    firmware->path);
    if (!firmware->has_board)
        return fail(error, "%s: was not linked by crld", firmware->path);
    if (!load_sections(program, error))
        return false;
    for (size_t i = 0; i < firmware->function_count; i++)
        routine_at(program, firmware->functions[i].address);
    load_vectors(program);
    size_t section_names = 0;
    elf_getshdrstrndx(firmware->elf, &section_names);
    for (Elf_Scn *next = nullptr; (next = elf_nextscn(firmware->elf, next));) {
        GElf_Shdr header;
        if (!gelf_getshdr(next, &header))
            continue;
        const char *name = elf_strptr(firmware->elf, section_names, header.sh_name);
        if (header.sh_type == SHT_SYMTAB && !program->names)
            load_names(program, next, header.sh_link);
        else if (name && strcmp(name, ".crkit.pointers") == 0)
            load_pointers(program, next);
    }
    find_unlisted_handlers(program);
    return true;
}

static void free_routine(void *element)
{
    struct routine *routine = element;
    free(routine->hint.calls.at);
    free(routine->calls);
    free(routine);
}

void free_program(struct program *program)
{
    tdestroy(program->routine_tree, free_routine);
    free(program->routines.at);
    free(program->address_taken.at);
    free(program->unlisted_handlers.at);
    for (size_t i = 0; i < program->name_count; i++)
        free(program->names[i].cxx_name);
    free(program->names);
    free(program->sections);
}
