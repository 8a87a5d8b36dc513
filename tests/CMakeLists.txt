find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# A cross-build may leave RapidCheck out, and the property tests with it.
if(CMAKE_CROSSCOMPILING)
    find_package(rapidcheck)
else()
    find_package(rapidcheck REQUIRED)
endif()

set(GATO_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared/data
    CACHE PATH "Public test data; the checks that read it are skipped when it is absent")

set(test_environment
    QT_QPA_PLATFORM=offscreen LANGUAGE=en LC_ALL=C.UTF-8
    PULSE_SERVER=unix:/nonexistent
    "RC_PARAMS=seed=2026 max_success=300" GATO_SEED=2026
    GATO_TEST_DATA=${GATO_TEST_DATA}
    GATO_BIN_DIR=${PROJECT_BINARY_DIR}/bin
    GATO_SOURCE_DIR=${PROJECT_SOURCE_DIR})

# gato_add_test_program(name SOURCES ... LIBRARIES ...) makes the Qt Test program test_<name>.
function(gato_add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    gato_configure_target(test_${name})
    # What is tested is optimised as it ships. The test's own code had better compile quickly.
    target_compile_options(test_${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
endfunction()

# gato_add_suite(name COMMAND...) runs one suite. Of several in one run, a skip in one would hide
# the failures of the others.
function(gato_add_suite name)
    add_test(NAME ${name} COMMAND ${ARGN})
    # Qt Test exits 0 after a skip. A run that also has a failure must still count as failed.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600
        SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9][0-9]* skipped")
endfunction()

function(gato_add_test name)
    gato_add_test_program(${name} ${ARGN})
    gato_add_suite(${name} test_${name})
endfunction()

find_program(NODE_PROGRAM node)

# gato_add_node_test(name file [UNDER command]) runs a script that drives the built programs; it
# needs `npm ci`.
function(gato_add_node_test name file)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" UNDER "")
    add_test(NAME ${name} COMMAND ${arg_UNDER} ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "${test_environment}" TIMEOUT 600 LABELS node SKIP_RETURN_CODE 77)
    if(NOT NODE_PROGRAM OR NOT UNIX)
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

foreach(folder IN ITEMS core engine solver library formats search table coach study puzzles lessons tournament
        wording store options http service desktop server web cli brain browser fixtures fuzz stress)
    add_subdirectory(${folder})
endforeach()
