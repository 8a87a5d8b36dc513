target_sources(gato_core PRIVATE
    budget.cpp
    solve.cpp
    solver.cpp)
