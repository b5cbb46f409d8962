# The C tests run the toy without a display, on a clock of their own. From this folder no shipped
# presets are in reach, so each writes the ones that it needs.
add_library(window_test_helpers STATIC desk.c)
target_link_libraries(window_test_helpers PUBLIC amalgam_window io_test_helpers)

file(GLOB tests CONFIGURE_DEPENDS test_*.c)
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE test_ test_window_ name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE window_test_helpers)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS window)
endforeach()

# The real window, on a display of its own.
if(UNIX AND NOT APPLE AND NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    set(environment
        AMALGAM=$<TARGET_FILE:amalgam> AMALGAM_BUILD=${PROJECT_BINARY_DIR}
        PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/program)
    foreach(name test_real_window test_real_media)
        add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py)
        set_tests_properties(${name} PROPERTIES LABELS window ENVIRONMENT "${environment}")
    endforeach()
endif()
