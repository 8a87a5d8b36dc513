gato_add_program(gato-server
    SOURCES main.cpp
    LIBRARIES gato_service gato_options)
