cmake_minimum_required(VERSION 3.25)
project(ThreePlayers LANGUAGES CXX)

set(GATO_GIT_URL "" CACHE STRING "Fetch Gato from here; if empty, find an installed one")
set(GATO_GIT_TAG main CACHE STRING "The tag or commit to fetch")

if(GATO_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(gato GIT_REPOSITORY ${GATO_GIT_URL} GIT_TAG ${GATO_GIT_TAG})
    FetchContent_MakeAvailable(gato)
else()
    find_package(gato 2.0 REQUIRED)
endif()

add_executable(three_players main.cpp)
target_link_libraries(three_players PRIVATE gato::core)
