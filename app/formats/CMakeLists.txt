gato_add_module(formats
    SOURCES
        analysis_json.cpp analysis_json.h
        diagram.cpp diagram.h
        game_file.cpp game_file.h
        game_json.cpp game_json.h
        gato_format.cpp gato_format.h
        json_fields.cpp json_fields.h
        move_list.cpp move_list.h
        psq_format.cpp psq_format.h
        rule_wishes.cpp rule_wishes.h
        sgf_format.h
        sgf_reader.cpp
        sgf_syntax.cpp sgf_syntax.h
        sgf_writer.cpp
        study_link.cpp study_link.h
        terms_json.cpp terms_json.h
        written_game.cpp written_game.h
    PUBLIC gato_record)
