gato_add_module(formats
    SOURCES
        game_json.cpp
        json_fields.cpp
        names.cpp
        plain_text.cpp
    PUBLIC gato::core Qt6::Core)
