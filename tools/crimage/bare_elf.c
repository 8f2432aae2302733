/* SPDX-License-Identifier: BSD-2-Clause */
#include "formats.h"

#include <gelf.h>

static bool add_section(Elf *elf, Elf32_Shdr header, void *bytes, size_t size)
{
    Elf_Scn *section = elf_newscn(elf);
    Elf_Data *data = section ? elf_newdata(section) : nullptr;
    if (!data)
        return false;
    *data = (Elf_Data){ bytes, ELF_T_BYTE, EV_CURRENT, size, 0, 1 };
    *elf32_getshdr(section) = header;
    return true;
}

bool write_elf(FILE *file, const struct image *image, uint32_t entry, struct error *error)
{
    static char names[] = "\0.image";
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(fileno(file), ELF_C_WRITE, nullptr);
    Elf32_Ehdr *header = elf32_newehdr(elf);
    bool is_sound =
        header && add_section(elf, (Elf32_Shdr){ .sh_type = SHT_STRTAB }, names, sizeof names);
    for (size_t i = 0; is_sound && i < image->piece_count; i++) {
        const struct segment *piece = &image->pieces[i];
        Elf32_Shdr section = {
            .sh_name = 1, .sh_type = SHT_PROGBITS, .sh_flags = SHF_ALLOC, .sh_addr = piece->address
        };
        is_sound = add_section(elf, section, piece->bytes, piece->size);
    }
    if (is_sound) {
        header->e_ident[EI_DATA] = ELFDATA2LSB;
        header->e_type = ET_EXEC;
        header->e_machine = EM_CR16;
        header->e_entry = entry;
        header->e_shstrndx = 1;
        is_sound = elf_update(elf, ELF_C_WRITE) >= 0;
    }
    if (!is_sound)
        fail(error, "cannot write a temporary file: %s", elf_errmsg(-1));
    elf_end(elf);
    return is_sound;
}
