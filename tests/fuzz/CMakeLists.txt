option(GATO_LIBFUZZER "Link the fuzz targets with libFuzzer, and not with the replay of seeds" OFF)

add_library(fuzz_replay OBJECT replay.cpp)
gato_configure_target(fuzz_replay)
add_custom_target(fuzzers)

# add_fuzzer(name SOURCES ... LIBRARIES ...) makes fuzz_<name>, and a test that runs it on
# seeds/<name>.
function(add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(fuzz_${name} ${arg_SOURCES})
    target_link_libraries(fuzz_${name} PRIVATE ${arg_LIBRARIES}
        $<IF:$<BOOL:${GATO_LIBFUZZER}>,-fsanitize=fuzzer,fuzz_replay>)
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    gato_configure_target(fuzz_${name})
    add_dependencies(fuzzers fuzz_${name})

    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${seeds})
    set_tests_properties(fuzz_${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600)
endfunction()

# Where two share a source, their seeds and dictionaries steer it one way or the other.
add_fuzzer(moves SOURCES moves.cpp LIBRARIES gato::core)
add_fuzzer(gato SOURCES game_file.cpp LIBRARIES gato_wording)
add_fuzzer(psq SOURCES game_file.cpp LIBRARIES gato_wording)
add_fuzzer(sgf SOURCES game_file.cpp LIBRARIES gato_wording)
add_fuzzer(text SOURCES game_file.cpp LIBRARIES gato_wording)
add_fuzzer(connection SOURCES connection.cpp LIBRARIES gato_http)
add_fuzzer(api SOURCES service.cpp LIBRARIES gato_service)
add_fuzzer(forms SOURCES service.cpp LIBRARIES gato_service)
add_fuzzer(gomocup SOURCES gomocup.cpp LIBRARIES gato_brain)
