# What makes the program an application on each system, and how it is installed and packaged.
include(GNUInstallDirs)

set(presets_destination ${CMAKE_INSTALL_DATADIR}/amalgam/presets)
set(docs_destination ${CMAKE_INSTALL_DATADIR}/doc/amalgam)

if(WIN32)
    target_sources(amalgam PRIVATE amalgam.rc)
    set_target_properties(amalgam PROPERTIES WIN32_EXECUTABLE ON)
    install(TARGETS amalgam RUNTIME DESTINATION .)
    set(presets_destination presets)
    set(docs_destination docs)
elseif(APPLE AND AMALGAM_BUNDLE)
    target_sources(amalgam PRIVATE amalgam.icns)
    set_source_files_properties(amalgam.icns TARGET_DIRECTORY amalgam
                                PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(amalgam PROPERTIES
        MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/Info.plist.in)
    install(TARGETS amalgam BUNDLE DESTINATION .)
    set(presets_destination amalgam.app/Contents/Resources/presets)
    set(docs_destination amalgam.app/Contents/Resources/docs)
else()
    configure_file(amalgam.6.in amalgam.6 @ONLY)
    install(TARGETS amalgam)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/amalgam.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES amalgam.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES amalgam.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/presets/ DESTINATION ${presets_destination})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${docs_destination}
        FILES_MATCHING PATTERN *.md PATTERN pictures EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs_destination} RENAME copyright)

# The fonts are built into the program, so their licences go with it, from where systems keep them.
function(install_font_licence name)
    find_file(AMALGAM_LICENCE_${name} NAMES copyright LICENSE LICENSE.txt OFL.txt
              PATHS /usr/share/doc /usr/share/licenses $ENV{MSYSTEM_PREFIX}/share/licenses
              PATH_SUFFIXES ${ARGN} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(AMALGAM_LICENCE_${name})
        install(FILES ${AMALGAM_LICENCE_${name}} DESTINATION ${docs_destination}
                RENAME font-licence-${name}.txt)
    else()
        install(CODE "message(WARNING \"Set AMALGAM_LICENCE_${name} to that font's licence\")")
    endif()
endfunction()
install_font_licence(INTER fonts-inter rsms-inter-fonts inter-font)
install_font_licence(DEJAVU fonts-dejavu-core dejavu-sans-fonts ttf-dejavu)

set(CPACK_PACKAGE_NAME amalgam)
set(CPACK_PACKAGE_VENDOR Amalgam)
set(CPACK_PACKAGE_CONTACT "The Amalgam project")
set(CPACK_PACKAGE_DESCRIPTION
    "A desktop toy in which mercury, chrome, water and dye answer the mouse.\nEvery pixel is drawn on the CPU.")
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
