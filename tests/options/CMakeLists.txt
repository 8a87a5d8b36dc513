gato_add_test(options SOURCES options_test.cpp LIBRARIES gato_options)
