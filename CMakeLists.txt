cmake_minimum_required(VERSION 3.20)
project(Amalgam VERSION 0.1.0 LANGUAGES C DESCRIPTION "Liquid metal that you push around")

option(AMALGAM_APP "Build the program as well as the engine" ON)
option(AMALGAM_TESTS "Build the tests, which need cmocka" OFF)
option(AMALGAM_BUNDLE "On macOS, build an application bundle" OFF)
option(AMALGAM_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef
    -Wvla -Wfloat-conversion -Wwrite-strings $<$<BOOL:${AMALGAM_WERROR}>:-Werror>)

if(MINGW) # its isfinite and isnan macros set this warning off
    add_compile_options(-Wno-float-conversion)
endif()

add_subdirectory(src/core)
include(src/desktop/engine_package.cmake)
if(AMALGAM_APP)
    add_subdirectory(src)
endif()
if(AMALGAM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
