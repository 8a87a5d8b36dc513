gato_add_module(record
    SOURCES
        board_style.h
        branches.cpp branches.h
        code_table.h
        codes.cpp codes.h
        history.h
        move_tree.cpp move_tree.h
        names.cpp names.h
        outline.cpp outline.h
        plain_text.cpp plain_text.h
        player.cpp player.h
        positions.h
        record.cpp record.h
        refusal.cpp refusal.h
        rivalry.cpp rivalry.h
        rule_fields.h
        terms.cpp terms.h
    PUBLIC gato::core Qt6::Core)
