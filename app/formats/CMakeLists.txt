gato_add_module(formats
    SOURCES
        analysis_json.cpp
        codes.cpp
        game_file.cpp
        game_json.cpp
        gato_format.cpp
        json_fields.cpp
        plain_text.cpp
        psq_format.cpp
    PUBLIC gato::core Qt6::Core)
