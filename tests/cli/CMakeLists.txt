add_library(cli_test_program STATIC program.cpp program.h)
target_link_libraries(cli_test_program PUBLIC Qt6::Test)
gato_configure_target(cli_test_program)

foreach(suite IN ITEMS play queries)
    gato_add_test(cli_${suite} SOURCES ${suite}_test.cpp LIBRARIES cli_test_program)
    add_dependencies(test_cli_${suite} gato-cli)
endforeach()

if(UNIX)
    gato_add_test(cli_manual SOURCES manual_test.cpp)
    add_dependencies(test_cli_manual gato-cli)
endif()
