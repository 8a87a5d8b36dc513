target_sources(gato_core PRIVATE
    suggest.cpp)
add_subdirectory(solver)
