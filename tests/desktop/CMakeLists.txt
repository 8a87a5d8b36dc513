# The window with someone at it, for the tests, the screenshots and the benchmark.
add_library(gato_desk STATIC desk.cpp desk.h)
target_link_libraries(gato_desk PUBLIC gato_desktop Qt6::Test)
target_include_directories(gato_desk PUBLIC ${PROJECT_SOURCE_DIR}/tests)
gato_configure_target(gato_desk)

set(suites coach document encouragement files games keyboard languages look notes people play program puzzles saving setup
    sharing study terms)
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE sources)
gato_add_test_program(desktop
    SOURCES api_client.cpp main.cpp lan_test.cpp spanish_test.cpp ${sources}
    LIBRARIES gato_desk Qt6::Sql)
add_dependencies(test_desktop gato)
# Colours and animations must not depend on the settings of whoever runs the tests.
list(APPEND test_environment XDG_CURRENT_DESKTOP=)
foreach(suite IN LISTS suites)
    gato_add_suite(desktop_${suite} test_desktop ${suite})
endforeach()

add_executable(window_screenshots screenshots.cpp)
target_link_libraries(window_screenshots PRIVATE gato_desk)
gato_configure_target(window_screenshots)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    target_sources(test_desktop PRIVATE system_test.cpp)
    target_link_libraries(test_desktop PRIVATE Qt6::DBus)
    add_test(NAME desktop_system COMMAND dbus-run-session -- $<TARGET_FILE:test_desktop> system)
    add_test(NAME desktop_spanish COMMAND test_desktop spanish)
    add_test(NAME desktop_lan
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/in_private_network $<TARGET_FILE:test_desktop> lan)
    # The system's Python, because that is the one with the distribution's pyatspi.
    add_test(NAME desktop_screen_reader
        COMMAND xvfb-run --auto-servernum dbus-run-session --
            /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/screen_reader.py $<TARGET_FILE:gato>)
    set_tests_properties(desktop_system desktop_spanish desktop_lan desktop_screen_reader PROPERTIES
        ENVIRONMENT "${test_environment}" SKIP_RETURN_CODE 77 TIMEOUT 600)
    set_property(TEST desktop_system APPEND PROPERTY ENVIRONMENT GATO_PRIVATE_BUS=1)
    set_property(TEST desktop_spanish APPEND PROPERTY ENVIRONMENT LANGUAGE=es_MX LC_ALL=es_MX.UTF-8)
    # A runtime folder of its own keeps its accessibility bus apart from the desktop's.
    set_property(TEST desktop_screen_reader APPEND PROPERTY ENVIRONMENT
        XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR} GSETTINGS_BACKEND=memory)

    # A Qt that was built without AT-SPI, as conda-forge's is, shows nothing to a screen reader.
    if(DEFINED QT_FEATURE_accessibility_atspi_bridge AND NOT QT_FEATURE_accessibility_atspi_bridge)
        set_tests_properties(desktop_screen_reader PROPERTIES DISABLED ON)
    endif()

    add_subdirectory(../bench/window ${PROJECT_BINARY_DIR}/tests/bench/window)
endif()
