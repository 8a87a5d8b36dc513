foreach(name IN ITEMS playing live access window)
    gato_add_node_test(browser_${name} ${name}.test.js)
endforeach()

add_executable(puppet_window puppet_window.cpp)
target_link_libraries(puppet_window PRIVATE gato_desktop Qt6::Test)
gato_configure_target(puppet_window)
set_property(TEST browser_window APPEND PROPERTY ENVIRONMENT GATO_PUPPET=$<TARGET_FILE:puppet_window>)
