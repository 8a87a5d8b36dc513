gato_add_module(record
    SOURCES
        archive.h
        board_style.h
        branches.cpp branches.h
        code_table.h
        codes.cpp codes.h
        device.cpp device.h
        game_summary.cpp game_summary.h
        markup.cpp markup.h
        move_tree.cpp move_tree.h
        names.cpp names.h
        outline.cpp outline.h
        person.h
        pictures.cpp pictures.h
        plain_text.cpp plain_text.h
        player.cpp player.h
        positions.h
        record.cpp record.h
        refusal.cpp refusal.h
        results.cpp results.h
        rivalry.cpp rivalry.h
        rule_fields.h
        terms.cpp terms.h
    PUBLIC gato::core Qt6::Core)
