# SPDX-License-Identifier: BSD-2-Clause
cmake_minimum_required(VERSION 4.4)
project(sample C CXX)
enable_testing()

add_library(scale scale.c)
add_executable(check check.c)
add_executable(check_cxx check_cxx.cc)
target_link_libraries(check scale)
target_link_libraries(check_cxx scale)

add_test(NAME right COMMAND check 100000)
add_test(NAME wrong COMMAND check 1)
add_test(NAME cxx COMMAND check_cxx)
set_tests_properties(wrong PROPERTIES WILL_FAIL TRUE)
