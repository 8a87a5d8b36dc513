gato_add_module(formats
    SOURCES
        codes.cpp
        game_file.cpp
        game_json.cpp
        gato_format.cpp
        json_fields.cpp
        plain_text.cpp
        psq_format.cpp
    PUBLIC gato::core Qt6::Core)
