gato_add_test(tournament_pairing SOURCES pairing_test.cpp LIBRARIES gato_wording)
gato_add_test(tournament_room SOURCES room_test.cpp LIBRARIES gato_service)

add_executable(bench_pairing EXCLUDE_FROM_ALL ../bench/engine/pairing.cpp)
target_link_libraries(bench_pairing PRIVATE gato_tournament)
target_include_directories(bench_pairing PRIVATE ${PROJECT_SOURCE_DIR}/tests)
set_target_properties(bench_pairing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
gato_configure_target(bench_pairing)
