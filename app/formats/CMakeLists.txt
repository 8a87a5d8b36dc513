gato_add_module(formats
    SOURCES
        game_file.cpp
        game_json.cpp
        gato_format.cpp
        json_fields.cpp
        names.cpp
        plain_text.cpp
        psq_format.cpp
    PUBLIC gato::core Qt6::Core)
