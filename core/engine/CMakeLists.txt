target_sources(gato_core PRIVATE
    dice.cpp
    effort.cpp
    general/candidates.cpp
    general/crowd.cpp
    general/duel.cpp
    general/glance.cpp
    general/position.cpp
    planner.cpp
    reasons.cpp
    review.cpp
    suggest.cpp
    transpositions.cpp)
add_subdirectory(solver)
