# Run as: xvfb-run -a -s '-screen 0 1366x768x24' build/tests/bench/window/bench_window
add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
add_library(first_frame_probe MODULE first_frame_probe.cpp)
target_link_libraries(first_frame_probe PRIVATE Qt6::Core)

add_executable(bench_window frames.cpp long_history.cpp main.cpp measures.h start_up.cpp)
target_link_libraries(bench_window PRIVATE gato_desk)
target_compile_definitions(bench_window PRIVATE
    GATO_PROGRAM="$<TARGET_FILE:gato>"
    EMPTY_WINDOW="$<TARGET_FILE:empty_window>"
    FIRST_FRAME_PROBE="$<TARGET_FILE:first_frame_probe>")
add_dependencies(bench_window gato empty_window first_frame_probe)

foreach(target IN ITEMS empty_window first_frame_probe bench_window)
    gato_configure_target(${target})
endforeach()
