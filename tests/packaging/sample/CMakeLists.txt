# SPDX-License-Identifier: BSD-2-Clause
cmake_minimum_required(VERSION 4.4)
project(sample C CXX)
enable_testing()

add_library(scale scale.c)
add_executable(check check.c)
add_executable(check_cxx check_cxx.cc)
target_link_libraries(check scale)
target_link_libraries(check_cxx scale)
target_compile_features(check PRIVATE c_std_23)
# From C++20 on, CMake also has the compiler scan each source for modules.
target_compile_features(check_cxx PRIVATE cxx_std_20)

add_test(NAME right COMMAND check 100000)
add_test(NAME wrong COMMAND check 1)
add_test(NAME cxx COMMAND check_cxx)
set_tests_properties(wrong PROPERTIES WILL_FAIL TRUE)
