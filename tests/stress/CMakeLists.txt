# They use prlimit, /proc and network namespaces.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

foreach(name IN ITEMS kills sizes clocks tables crowds)
    gato_add_node_test(stress_${name} ${name}.test.js)
endforeach()
# A sanitizer needs more memory than these allow their programs.
set_property(TEST stress_sizes stress_clocks stress_tables stress_crowds
    APPEND PROPERTY LABELS capped)
