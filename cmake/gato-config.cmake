include("${CMAKE_CURRENT_LIST_DIR}/gato-targets.cmake")
