# The engine library: C17, libm and pthreads only.
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "_kernels\\.c$")

function(amalgam_configure_core target)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}
                               PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_compile_options(${target} PRIVATE -fno-math-errno -ffp-contract=fast)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

add_library(amalgam_core STATIC ${sources})
amalgam_configure_core(amalgam_core)
target_link_libraries(amalgam_core PUBLIC Threads::Threads m)

# On x86-64 each *_kernels.c is compiled a second time; base/dispatch.h chooses at run time.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    add_library(amalgam_avx2 OBJECT ${kernels})
    amalgam_configure_core(amalgam_avx2)
    target_compile_definitions(amalgam_avx2 PRIVATE AM_COMPILING_AVX2)
    target_compile_options(amalgam_avx2 PRIVATE -mavx2 -mfma)
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
        # GCC cannot align the Windows stack to 32 bytes, yet spills as if it could.
        target_compile_options(amalgam_avx2 PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
    target_sources(amalgam_core PRIVATE $<TARGET_OBJECTS:amalgam_avx2>)
endif()
