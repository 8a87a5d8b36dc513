find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)

gato_add_module(desktop
    SOURCES
        actions.cpp actions.h
        autoplay.cpp autoplay.h
        command_line.cpp
        document.cpp document.h
        exports.cpp exports.h
        game_files.cpp game_files.h
        language_choice.cpp language_choice.h
        launch.cpp launch.h
        main_window.cpp main_window.h
        marking_menus.cpp marking_menus.h
        notebook.cpp notebook.h
        notice.h
        preferences.cpp preferences.h
        presenter.cpp presenter.h
        recent_files.cpp recent_files.h
        relay.cpp relay.h
        window_store.cpp window_store.h
        windows.cpp windows.h
        board/annotations.cpp board/annotations.h
        board/board_geometry.cpp board/board_geometry.h
        board/board_keys.cpp board/board_keys.h
        board/board_painter.cpp board/board_painter.h
        board/board_scene.h
        board/board_view.cpp board/board_view.h
        board/celebration.cpp board/celebration.h
        board/cell_button.cpp board/cell_button.h
        board/empty_board.cpp board/empty_board.h
        board/move_animation.cpp board/move_animation.h
        board/thumbnail.cpp board/thumbnail.h
        board/worksheet.cpp board/worksheet.h
        dialogs/description_dialog.cpp dialogs/description_dialog.h
        dialogs/dialog.cpp dialogs/dialog.h
        dialogs/help_dialog.cpp dialogs/help_dialog.h
        dialogs/message.cpp dialogs/message.h
        dialogs/new_game_dialog.cpp dialogs/new_game_dialog.h
        dialogs/opponent_choice.cpp dialogs/opponent_choice.h
        dialogs/players_dialog.cpp dialogs/players_dialog.h
        dialogs/preset_button.cpp dialogs/preset_button.h
        dialogs/rules_form.cpp dialogs/rules_form.h
        dialogs/seats_form.cpp dialogs/seats_form.h
        dialogs/setup_dialog.cpp dialogs/setup_dialog.h
        dialogs/terms_form.cpp dialogs/terms_form.h
        games/collection_dialog.cpp games/collection_dialog.h
        games/game_row.cpp games/game_row.h
        games/games_dialog.cpp games/games_dialog.h
        games/games_model.cpp games/games_model.h
        games/games_page.cpp games/games_page.h
        games/record_words.cpp games/record_words.h
        games/results_page.cpp games/results_page.h
        look/cat.cpp look/cat.h
        look/controls.cpp look/controls.h
        look/icons.cpp look/icons.h
        look/pieces.cpp look/pieces.h
        look/portrait.cpp look/portrait.h
        look/style.cpp look/style.h
        look/system_settings.cpp look/system_settings.h
        look/theme.cpp look/theme.h
        panels/analysis_card.cpp panels/analysis_card.h
        panels/announcer.cpp panels/announcer.h
        panels/card.cpp panels/card.h
        panels/clock_strip.cpp panels/clock_strip.h
        panels/coach_card.cpp panels/coach_card.h
        panels/comment_box.cpp panels/comment_box.h
        panels/encouragement_cards.cpp panels/encouragement_cards.h
        panels/move_grid.cpp panels/move_grid.h
        panels/move_list.cpp panels/move_list.h
        panels/move_list_model.cpp panels/move_list_model.h
        panels/move_tree_model.cpp panels/move_tree_model.h
        panels/move_tree_view.cpp panels/move_tree_view.h
        panels/notice_card.cpp panels/notice_card.h
        panels/offer_card.cpp panels/offer_card.h
        panels/opening_card.cpp panels/opening_card.h
        panels/play_area.cpp panels/play_area.h
        panels/record_card.cpp panels/record_card.h
        panels/review_strip.cpp panels/review_strip.h
        panels/score_board.cpp panels/score_board.h
        panels/seat_chip.cpp panels/seat_chip.h
        panels/seat_menu.cpp panels/seat_menu.h
        panels/side_bar.cpp panels/side_bar.h
        panels/status_line.cpp panels/status_line.h
        panels/tool_bar.cpp panels/tool_bar.h
        people/handover_dialog.cpp people/handover_dialog.h
        people/people_dialog.cpp people/people_dialog.h
        people/person_box.cpp people/person_box.h
        people/person_dialog.cpp people/person_dialog.h
        puzzles/learn_dialog.cpp puzzles/learn_dialog.h
        puzzles/puzzle_dialog.cpp puzzles/puzzle_dialog.h
        puzzles/puzzle_sheet.cpp puzzles/puzzle_sheet.h
        sharing/guest_list.cpp sharing/guest_list.h
        sharing/qr_code.cpp sharing/qr_code.h
        sharing/share_dialog.cpp sharing/share_dialog.h
        sharing/share_panel.cpp sharing/share_panel.h
        sharing/sharing.cpp sharing/sharing.h
        sound/sounds.cpp sound/sounds.h
        sound/speaker.cpp sound/speaker.h
        sound/table_sounds.cpp sound/table_sounds.h
        tournament/board_wall.cpp tournament/board_wall.h
        tournament/cross_table_pdf.cpp tournament/cross_table_pdf.h
        tournament/entrants_dialog.cpp tournament/entrants_dialog.h
        tournament/organiser.cpp tournament/organiser.h
        tournament/own_board_dialog.cpp tournament/own_board_dialog.h
        tournament/plan_dialog.cpp tournament/plan_dialog.h
        tournament/projector.cpp tournament/projector.h
        tournament/ranking.cpp tournament/ranking.h
        tournament/results_dialog.cpp tournament/results_dialog.h
    PUBLIC gato_store gato_wording gato_http Qt6::Widgets
    PRIVATE gato_options gato_service ${QRCODEGEN_LIBRARY})
target_include_directories(gato_desktop SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})

if(UNIX AND NOT APPLE)
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    target_link_libraries(gato_desktop PRIVATE Qt6::DBus)
    # Only the headers: the library is loaded for the first sound, if it is there.
    find_path(PULSE_INCLUDE_DIR pulse/simple.h REQUIRED)
    target_include_directories(gato_desktop SYSTEM PRIVATE ${PULSE_INCLUDE_DIR})
elseif(WIN32)
    target_link_libraries(gato_desktop PRIVATE winmm)
endif()
# They may include windows.h, whose macros must not reach other files.
set_source_files_properties(look/system_settings.cpp sound/speaker.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(gato_desktop icons PREFIX /icons BASE ${icons}
    FILES ${icons}/gato-16.png ${icons}/gato-32.png ${icons}/gato-48.png ${icons}/gato-128.png)

gato_add_program(gato SOURCES main.cpp LIBRARIES gato_desktop gato_options)
set_target_properties(gato PROPERTIES WIN32_EXECUTABLE ON)
