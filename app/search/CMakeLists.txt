gato_add_module(search
    SOURCES
        engines.cpp engines.h
        search_pool.cpp search_pool.h
        search_queue.cpp search_queue.h
        seeds.h
    PUBLIC gato::core Qt6::Core)
