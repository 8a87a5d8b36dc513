gato_add_test(puzzles SOURCES puzzles_test.cpp LIBRARIES gato_puzzles gato_store)
