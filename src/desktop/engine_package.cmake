# Installs the engine so that find_package(Amalgam) gives the target Amalgam::engine.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_destination ${CMAKE_INSTALL_LIBDIR}/cmake/Amalgam)
set(version_file ${PROJECT_BINARY_DIR}/AmalgamConfigVersion.cmake)

add_library(Amalgam::engine ALIAS amalgam_core)
set_target_properties(amalgam_core PROPERTIES EXPORT_NAME engine)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)

install(TARGETS amalgam_core EXPORT AmalgamTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/amalgam TYPE INCLUDE)
install(EXPORT AmalgamTargets NAMESPACE Amalgam:: DESTINATION ${package_destination})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/AmalgamConfig.cmake ${version_file}
        DESTINATION ${package_destination})
