/* SPDX-License-Identifier: BSD-2-Clause */
#include "loaders.h"

#include "allocate.h"

#include <gelf.h>
#include <stdio.h>
#include <string.h>

static bool damaged(const struct firmware *firmware, struct error *error)
{
    int cause = elf_errno();
    return fail(error, "%s: damaged ELF file: %s", firmware->path,
                cause ? elf_errmsg(cause) : "it is cut short");
}

static bool lies_in_file(const struct firmware *firmware, uint64_t offset, uint64_t size)
{
    return offset + size <= firmware->file_size;
}

static bool load_segments(struct firmware *firmware, size_t count, struct error *error)
{
    firmware->blanks = allocate(count, sizeof *firmware->blanks);
    for (size_t i = 0; i < count; i++) {
        GElf_Phdr header;
        if (!gelf_getphdr(firmware->elf, (int)i, &header))
            return damaged(firmware, error);
        if (header.p_type != PT_LOAD)
            continue;
        if (header.p_memsz > header.p_filesz)
            firmware->blanks[firmware->blank_count++] =
                (struct segment){ .address = (uint32_t)(header.p_vaddr + header.p_filesz),
                                  .size = (uint32_t)(header.p_memsz - header.p_filesz) };
        if (header.p_filesz == 0)
            continue;
        if (!lies_in_file(firmware, header.p_offset, header.p_filesz))
            return damaged(firmware, error);
        if (!firmware_add_bytes(firmware, header.p_paddr, firmware->file + header.p_offset,
                                header.p_filesz, error))
            return false;
    }
    return true;
}

/* Typed functions count, and so do global labels in code, which is what plain assembly gives.
   A label of the second kind is taken to reach the end of its section, until another is found. */
static void add_if_function(struct firmware *firmware, const GElf_Sym *entry, struct symbol symbol)
{
    GElf_Shdr section;
    int type = GELF_ST_TYPE(entry->st_info);

    if (type != STT_FUNC && (type != STT_NOTYPE || !symbol.is_global))
        return;
    if (!gelf_getshdr(elf_getscn(firmware->elf, entry->st_shndx), &section) ||
        symbol.address - section.sh_addr >= section.sh_size ||
        (type != STT_FUNC && !(section.sh_flags & SHF_EXECINSTR)))
        return;
    symbol.is_sized = symbol.size != 0;
    if (!symbol.is_sized)
        symbol.size = (uint32_t)(section.sh_addr + section.sh_size - symbol.address);
    firmware->functions[firmware->function_count++] = symbol;
}

static bool load_symbols(struct firmware *firmware, Elf_Scn *section, size_t names,
                         struct error *error)
{
    Elf_Data *data = elf_getdata(section, nullptr);
    if (!data)
        return damaged(firmware, error);

    size_t count = data->d_size / sizeof(Elf32_Sym);
    firmware->symbols = allocate(count, sizeof *firmware->symbols);
    firmware->functions = allocate(count, sizeof *firmware->functions);
    for (size_t i = 0; i < count; i++) {
        GElf_Sym entry;
        if (!gelf_getsym(data, (int)i, &entry))
            return damaged(firmware, error);

        const char *name = elf_strptr(firmware->elf, names, entry.st_name);
        if (!name)
            return damaged(firmware, error);
        if (!*name || entry.st_shndx == SHN_UNDEF || GELF_ST_TYPE(entry.st_info) == STT_FILE)
            continue;

        struct symbol symbol = { .name = name,
                                 .address = (uint32_t)entry.st_value,
                                 .size = (uint32_t)entry.st_size,
                                 .is_global = GELF_ST_BIND(entry.st_info) != STB_LOCAL };
        firmware->symbols[firmware->symbol_count++] = symbol;
        add_if_function(firmware, &entry, symbol);
    }
    firmware_settle_functions(firmware);
    return true;
}

static bool load_board(struct firmware *firmware, const GElf_Shdr *header, struct error *error)
{
    struct error origin;

    if (!lies_in_file(firmware, header->sh_offset, header->sh_size))
        return damaged(firmware, error);

    const char *text = (const char *)firmware->file + header->sh_offset;
    snprintf(origin.text, sizeof origin.text, "%s(.crkit.board)", firmware->path);
    firmware->has_board = true;
    return board_parse(&firmware->board, text, strnlen(text, header->sh_size), origin.text, error);
}

static bool load_sections(struct firmware *firmware, struct error *error)
{
    size_t names = 0;

    if (elf_getshdrstrndx(firmware->elf, &names) != 0)
        return damaged(firmware, error);
    for (Elf_Scn *section = elf_nextscn(firmware->elf, nullptr); section;
         section = elf_nextscn(firmware->elf, section)) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header))
            return damaged(firmware, error);

        const char *name = elf_strptr(firmware->elf, names, header.sh_name);
        if (header.sh_type == SHT_SYMTAB && !firmware->symbols &&
            !load_symbols(firmware, section, header.sh_link, error))
            return false;
        if (name && strcmp(name, ".crkit.board") == 0 && !firmware->has_board &&
            !load_board(firmware, &header, error))
            return false;
    }
    return true;
}

bool load_elf(struct firmware *firmware, struct error *error)
{
    GElf_Ehdr header;

    elf_version(EV_CURRENT);
    elf_errno();
    firmware->elf = elf_memory((char *)firmware->file, firmware->file_size);
    if (!gelf_getehdr(firmware->elf, &header))
        return damaged(firmware, error);
    if (header.e_machine != EM_CR16 || header.e_ident[EI_CLASS] != ELFCLASS32 ||
        header.e_ident[EI_DATA] != ELFDATA2LSB)
        return fail(error, "%s: not a CR16 program", firmware->path);
    if (header.e_type != ET_EXEC)
        return fail(error, "%s: not a linked program", firmware->path);
    if (!lies_in_file(firmware, header.e_shoff, (uint64_t)header.e_shnum * header.e_shentsize))
        return damaged(firmware, error);
    firmware->has_entry = true;
    firmware->entry = (uint32_t)header.e_entry;
    return load_segments(firmware, header.e_phnum, error) && load_sections(firmware, error);
}
