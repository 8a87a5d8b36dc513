target_sources(gato_core PRIVATE
    budget.cpp
    gravity_search.cpp
    misere_search.cpp
    narrowing.cpp
    placement_search.cpp
    solve.cpp
    solver.cpp)
