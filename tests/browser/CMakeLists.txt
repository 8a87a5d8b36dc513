foreach(name IN ITEMS playing live access window history people thumb network study puzzles terms offers tournament
        sounds languages)
    gato_add_node_test(browser_${name} ${name}.test.js)
endforeach()

add_executable(puppet_window puppet_window.cpp)
target_link_libraries(puppet_window PRIVATE gato_desktop)
gato_configure_target(puppet_window)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    gato_add_node_test(browser_lan lan.test.js UNDER ${PROJECT_SOURCE_DIR}/tests/support/in_own_network)
    gato_add_node_test(browser_engines engines.test.js
        UNDER ${PROJECT_SOURCE_DIR}/tests/support/in_own_network)
endif()
