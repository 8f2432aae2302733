/* SPDX-License-Identifier: BSD-2-Clause */
#include "help.h"

#include <errno.h>

static const char options[] =
    "Output:\n"
    "  -E                    preprocess only, to standard output\n"
    "  -S                    compile only, to NAME.s\n"
    "  -c                    compile and assemble, to NAME.o\n"
    "  -o FILE               name the output (default for a program: a.out)\n"
    "  -fsyntax-only         check the source and write nothing\n"
    "  -g                    add debugging information\n"
    "  --keep_asm            keep NAME.s as well\n"
    "  --c_src_interlist     keep NAME.s, with the source lines in it as comments\n"
    "\n"
    "Target:\n"
    "  -mcr16c               compile for CR16C (the default)\n"
    "  -mcr16cplus           compile for CR16CPlus\n"
    "  -mboard=NAME|FOLDER   use a board's core, headers, memory map and console\n"
    "  -mdata-model=MODEL    standard (the default), near, or far (CR16CPlus only)\n"
    "  -msmall-data          reach writable data at 16-bit offsets from r12\n"
    "  -mmac                 use the multiply-accumulate instructions\n"
    "  -mbacktrace           let a backtrace pass functions that never return\n"
    "  -ffixed-REG           never use REG, one of r7 to r13\n"
    "  -fpack-struct         leave no holes in structures\n"
    "  -fshort-enums         make each enumeration as small as its values allow\n"
    "  -Gdc, -Gds            make uninitialised globals common (the default), or\n"
    "                        put them in the module's own bss\n"
    "\n"
    "Language:\n"
    "  -ansi                 accept C90 or C++98, without conflicting extensions\n"
    "  -std=DIALECT          such as c17, c23, c++98 or c++20\n"
    "  -pedantic             warn about everything that the standard forbids\n"
    "  -fglobal-std          let C++ use the library's names without std::\n"
    "\n"
    "Warnings:\n"
    "  -Wall                 -Wimplicit, -Wuninitialized, -Wreturn-type, -Wswitch,\n"
    "                        -Wunused, -Wunknown-pragmas and more\n"
    "  -Wconversion          a prototype changes how an argument is passed\n"
    "  -Wstrict-prototypes   a function is declared without argument types\n"
    "  -Wredundant-decls     something is declared twice in one scope\n"
    "  -Winline              an inline function cannot be inlined\n"
    "  -w                    no warnings\n"
    "\n"
    "Optimisation:\n"
    "  -O0 -O1 -O -O2 -O3    from none (the default) to most, for speed\n"
    "  -Os                   for size, with the libraries built for size\n"
    "  -flto                 across files, when linking\n"
    "  -funroll-loops, -finline-functions, -fkeep-inline-functions, -fschedule-insns2\n"
    "\n"
    "Preprocessor:\n"
    "  -DNAME[=TEXT]         define a macro\n"
    "  -UNAME                undefine a macro\n"
    "  -IFOLDER              search FOLDER for included files\n"
    "  -C                    with -E, keep comments\n"
    "  -M                    print makefile dependencies\n"
    "\n"
    "Linker:\n"
    "  -lNAME                link libNAME.a\n"
    "  -LFOLDER              search FOLDER for libraries first\n"
    "  -T SCRIPT             use this linker script\n"
    "  -KFemulation          link floating-point arithmetic (libhfp instead of libd)\n"
    "\n"
    "General:\n"
    "  @FILE                 read more arguments from FILE\n"
    "  -Wp,A,B  -Wa,A,B  -Wl,A,B\n"
    "                        pass A and B to the preprocessor, assembler or linker\n"
    "  -v                    show the version and each command that is run\n"
    "  -###                  show the commands without running them\n"
    "  --help, --version     show this text, or the version\n"
    "\n"
    "GCC's other options work too; see --help=warnings and --help=optimizers.\n"
    "CRDIR names another toolset; TMPDIR, TMP or TEMP the folder for temporary files.\n";

void print_help(bool cxx_driver)
{
    printf("Usage: %s [option | file | @argfile]...\n", program_invocation_short_name);
    printf("Compile, assemble and link %s programs for the CR16C and CR16CPlus.\n\n",
           cxx_driver ? "C++" : "C");
    fputs(options, stdout);
}

void print_version(FILE *stream)
{
    fprintf(stream, "%s (crkit) %s\n", program_invocation_short_name, CRKIT_VERSION);
}
