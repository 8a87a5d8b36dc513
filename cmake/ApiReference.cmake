# The target api-reference, which writes api/html/index.html in the build folder.
find_package(Doxygen QUIET)
if(DOXYGEN_FOUND)
    configure_file(${PROJECT_SOURCE_DIR}/docs/Doxyfile.in ${PROJECT_BINARY_DIR}/Doxyfile @ONLY)
    add_custom_target(api-reference
        COMMAND Doxygen::doxygen ${PROJECT_BINARY_DIR}/Doxyfile
        COMMENT "Writing ${PROJECT_BINARY_DIR}/api/html/index.html"
        VERBATIM)
endif()
