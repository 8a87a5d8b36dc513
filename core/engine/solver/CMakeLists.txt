target_sources(gato_core PRIVATE
    book.cpp
    built_in_book.cpp
    gravity_search.cpp
    misere_search.cpp
    narrowing.cpp
    placement_search.cpp
    renju_search.cpp
    solver.cpp)

# The opening book is compiled in, as a line of numbers for each entry.
set(book ${CMAKE_CURRENT_SOURCE_DIR}/four.book)
set(listing ${CMAKE_CURRENT_BINARY_DIR}/four_book.inc)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${book})
file(READ ${book} digits HEX)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)" "0x\\1,0x\\2,0x\\3,0x\\4,0x\\5,0x\\6,\n"
    numbers "${digits}")
file(WRITE ${listing}.new "${numbers}")
configure_file(${listing}.new ${listing} COPYONLY)
target_include_directories(gato_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
