# SPDX-License-Identifier: BSD-2-Clause
# cmake --toolchain CRDIR/share/crkit.cmake
# Give the core, the board and -KFemulation in CMAKE_C_FLAGS and CMAKE_CXX_FLAGS.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR cr16)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH CRKIT_ROOT)
set(CMAKE_C_COMPILER "${CRKIT_ROOT}/bin/cr16-elf-gcc")
set(CMAKE_CXX_COMPILER "${CRKIT_ROOT}/bin/cr16-elf-g++")
set(CMAKE_ASM_COMPILER "${CRKIT_ROOT}/bin/cr16-elf-gcc")
set(CMAKE_ASM_SOURCE_FILE_EXTENSIONS s S sp)
set(CMAKE_CROSSCOMPILING_EMULATOR "${CRKIT_ROOT}/bin/crsim" --no-exit-file)

# The host's headers and libraries are of no use to firmware.
list(APPEND CMAKE_FIND_ROOT_PATH "${CRKIT_ROOT}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
