gato_add_test(search_pool SOURCES pool_test.cpp LIBRARIES gato_search)
