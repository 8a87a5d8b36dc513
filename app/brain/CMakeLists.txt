find_package(Threads REQUIRED)

gato_add_module(brain
    SOURCES brain.cpp clocks.cpp fields.cpp inbox.cpp marks.cpp
    PUBLIC gato::core Threads::Threads)
gato_add_program(pbrain-gato SOURCES main.cpp LIBRARIES gato_brain)
set_target_properties(gato_brain pbrain-gato PROPERTIES AUTOMOC OFF)
