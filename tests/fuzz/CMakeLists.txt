# libFuzzer harnesses. They compile with the tests, so that they cannot rot; tests/fuzz/run links
# and runs them.
foreach(parser preset strokes options)
    if(AMALGAM_FUZZ)
        add_executable(fuzz_${parser} fuzz_${parser}.c)
        target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${parser} OBJECT fuzz_${parser}.c)
    endif()
    target_link_libraries(fuzz_${parser} PRIVATE amalgam_cli)
endforeach()
