gato_add_module(formats
    SOURCES
        analysis_json.cpp analysis_json.h
        diagram.cpp diagram.h
        game_collection.cpp
        game_file.cpp game_file.h
        game_json.cpp game_json.h
        gato_format.cpp gato_format.h
        json_fields.cpp json_fields.h
        move_asides.cpp move_asides.h
        move_list.cpp move_list.h
        properties_json.cpp properties_json.h
        psq_format.cpp psq_format.h
        rule_wishes.cpp rule_wishes.h
        seats_in_text.cpp seats_in_text.h
        sgf_format.h
        sgf_header.cpp sgf_header.h
        sgf_reader.cpp
        sgf_syntax.cpp sgf_syntax.h
        sgf_writer.cpp
        stated_result.cpp stated_result.h
        study_link.cpp study_link.h
        terms_json.cpp terms_json.h
        written_game.cpp written_game.h
    PUBLIC gato_record)
