# These are built only on request, by ./dev bench.
function(gato_add_engine_bench name source)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE gato::core ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/tests)
    gato_configure_target(${name})
    set_target_properties(${name} PROPERTIES
        AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

add_library(gato_tuning STATIC
    ../tuning/games.cpp ../tuning/lessons.cpp ../tuning/student.cpp ../tuning/training.cpp)
target_link_libraries(gato_tuning PUBLIC gato::core)
target_include_directories(gato_tuning PUBLIC ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/tests)
gato_configure_target(gato_tuning)
set_target_properties(gato_tuning PROPERTIES AUTOMOC OFF)

gato_add_engine_bench(bench_analysis analysis.cpp)
gato_add_engine_bench(bench_first_player first_player.cpp)
gato_add_engine_bench(bench_gomoku gomoku.cpp Qt6::Core)
gato_add_engine_bench(bench_ladder ladder.cpp)
gato_add_engine_bench(bench_playouts playouts.cpp)
gato_add_engine_bench(bench_proofs proofs.cpp)
gato_add_engine_bench(bench_selfplay selfplay.cpp)
gato_add_engine_bench(bench_stopping stopping.cpp)
gato_add_engine_bench(make_book ../book/make_book.cpp)
gato_add_engine_bench(tune_engine ../tuning/main.cpp gato_tuning)
