gato_add_test(brain SOURCES brain_test.cpp LIBRARIES gato_brain)
add_dependencies(test_brain pbrain-gato)
