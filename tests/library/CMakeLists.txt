set(guide ${PROJECT_SOURCE_DIR}/docs/library.md)
set(example ${PROJECT_SOURCE_DIR}/examples/three_players)

add_custom_command(OUTPUT snippets.cpp
    COMMAND ${CMAKE_COMMAND} -DGUIDE=${guide} -DOUTPUT=snippets.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/extract_snippets.cmake
    DEPENDS ${guide} extract_snippets.cmake
    VERBATIM)
gato_add_test(library_guide
    SOURCES guide_test.cpp snippets.h ${CMAKE_CURRENT_BINARY_DIR}/snippets.cpp
    LIBRARIES gato::core)

add_executable(three_players ${example}/main.cpp)
target_link_libraries(three_players PRIVATE gato::core)
gato_enable_warnings(three_players)
add_test(NAME library_example COMMAND three_players)
set_tests_properties(library_example PROPERTIES
    PASS_REGULAR_EXPRESSION "^X plays .*A plays .*\n([XOA]|Nobody) wins\n$")

find_package(Doxygen QUIET)
add_test(NAME library_reference
    COMMAND ${CMAKE_COMMAND} -DDOXYGEN=${DOXYGEN_EXECUTABLE} -DBUILD_DIR=${PROJECT_BINARY_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/check_reference.cmake)
if(NOT DOXYGEN_FOUND)
    set_tests_properties(library_reference PROPERTIES DISABLED ON)
endif()
