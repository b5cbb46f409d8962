# The built program, its manual and its packages, seen from outside.
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(environment
    AMALGAM=$<TARGET_FILE:amalgam> AMALGAM_BUILD=${PROJECT_BINARY_DIR} CC=${CMAKE_C_COMPILER}
    CFLAGS=${CMAKE_C_FLAGS})
file(GLOB tests CONFIGURE_DEPENDS test_*.py)
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${source})
    set_tests_properties(${name} PROPERTIES LABELS program ENVIRONMENT "${environment}")
endforeach()
