option(GATO_LIBFUZZER "Link the fuzz targets with libFuzzer, and not with the replay of seeds" OFF)

add_library(fuzz_replay OBJECT replay.cpp)
gato_configure_target(fuzz_replay)
add_custom_target(fuzzers)

# add_fuzzers(harness library NAMES...) compiles <harness>.cpp once. For each name it makes
# fuzz_<name>, and a test that runs it on seeds/<name>.
function(add_fuzzers harness library)
    add_library(harness_${harness} OBJECT ${harness}.cpp)
    target_link_libraries(harness_${harness} PUBLIC ${library})
    target_include_directories(harness_${harness} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    gato_configure_target(harness_${harness})

    foreach(name IN LISTS ARGN)
        add_executable(fuzz_${name})
        target_link_libraries(fuzz_${name} PRIVATE harness_${harness}
            $<IF:$<BOOL:${GATO_LIBFUZZER}>,-fsanitize=fuzzer,fuzz_replay>)
        add_dependencies(fuzzers fuzz_${name})

        file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${seeds})
        set_tests_properties(fuzz_${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 600)
    endforeach()
endfunction()

# Where several share a harness, their seeds and dictionaries steer it one way or another.
add_fuzzers(moves gato::core moves)
add_fuzzers(game_file gato_wording gato psq sgf text)
add_fuzzers(connection gato_http connection)
add_fuzzers(service gato_service api forms)
add_fuzzers(gomocup gato_brain gomocup)
