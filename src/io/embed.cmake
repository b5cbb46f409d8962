# amalgam_embed(TARGET NAME FILE) gives a target the bytes of a file, as NAME and NAME_size.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${FILE}" hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    file(WRITE "${SOURCE}"
         "const char ${NAME}[] = \"${bytes}\";\nconst int ${NAME}_size = sizeof ${NAME} - 1;\n")
    return()
endif()

function(amalgam_embed target name file)
    set(source ${PROJECT_BINARY_DIR}/embedded/${name}.c)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    add_custom_command(
        OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFILE=${file} -DSOURCE=${source} -P ${script})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE ${source})
endfunction()
