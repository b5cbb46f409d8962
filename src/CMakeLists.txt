# The program: a static library for each layer, which sees only the layers below it.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SYSTEM REQUIRED IMPORTED_TARGET GLOBAL
                  sdl2 SDL2_image SDL2_ttf inih libexif libpng zlib)

# On Windows SDL would rename main, to hand it UTF-8 arguments. The manifest does that already.
foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_LINK_OPTIONS INTERFACE_LINK_LIBRARIES)
    get_property(flags TARGET PkgConfig::SYSTEM PROPERTY ${property})
    list(FILTER flags EXCLUDE REGEX "SDL_main|SDL2main|-mwindows")
    set_property(TARGET PkgConfig::SYSTEM PROPERTY ${property} ${flags})
endforeach()

function(amalgam_layer name below)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    if(sources)
        add_library(amalgam_${name} STATIC ${sources})
        target_link_libraries(amalgam_${name} PUBLIC ${below})
    else()
        add_library(amalgam_${name} INTERFACE)
        target_link_libraries(amalgam_${name} INTERFACE ${below})
    endif()
endfunction()

add_library(amalgam_system INTERFACE)
target_include_directories(amalgam_system INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(amalgam_system INTERFACE amalgam_core PkgConfig::SYSTEM)
target_compile_definitions(amalgam_system INTERFACE
                           AMALGAM_VERSION="${PROJECT_VERSION}" SDL_MAIN_HANDLED)

amalgam_layer(io amalgam_system)
amalgam_layer(ui amalgam_io)
amalgam_layer(window amalgam_ui)
amalgam_layer(cli amalgam_window)

include(io/embed.cmake)
include(io/font.cmake)
amalgam_embed_fonts(amalgam_io)
amalgam_embed(amalgam_io icon_png ${CMAKE_CURRENT_SOURCE_DIR}/desktop/amalgam.png)

add_executable(amalgam main.c)
target_link_libraries(amalgam PRIVATE amalgam_cli)
set_target_properties(amalgam PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program looks for its presets beside itself. Windows may refuse the link, and then a build
# folder inside the checkout finds them one level up.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/presets ${PROJECT_BINARY_DIR}/presets SYMBOLIC
         RESULT link_result)
endif()

add_custom_target(parameters COMMENT "Writing docs/parameters.md"
                  COMMAND amalgam params --markdown > ${PROJECT_SOURCE_DIR}/docs/parameters.md)
add_subdirectory(desktop)
