# The install component "library": gato::core, its headers, and the package for find_package(gato).
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gato)

install(TARGETS gato_core EXPORT gato
    ARCHIVE COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/ TYPE INCLUDE COMPONENT library)

install(EXPORT gato NAMESPACE gato:: FILE gato-targets.cmake
    DESTINATION ${package_dir} COMPONENT library)
write_basic_package_version_file(gato-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
    ${CMAKE_CURRENT_LIST_DIR}/gato-config.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/gato-config-version.cmake
    DESTINATION ${package_dir} COMPONENT library)
