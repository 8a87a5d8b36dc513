find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)

gato_add_module(service
    SOURCES
        assets.cpp assets.h
        exchange.cpp exchange.h
        problem.cpp problem.h
        secrets.cpp secrets.h
        service.cpp service.h
        waiting.cpp waiting.h
        api/analysis_route.cpp
        api/asked_game.cpp api/asked_game.h
        api/call.cpp api/call.h
        api/history_routes.cpp
        api/play_routes.cpp
        api/router.cpp api/router.h
        api/routes.h
        api/table_routes.cpp
        api/tournament_routes.cpp
        lobby/director.cpp lobby/director.h
        lobby/hosting.h
        lobby/lobby.cpp lobby/lobby.h
        lobby/served_table.cpp lobby/served_table.h
        lobby/stored_lobby.cpp lobby/stored_lobby.h
        lobby/sweeper.cpp lobby/sweeper.h
        lobby/table_json.cpp lobby/table_json.h
        lobby/tournament_lobby.cpp lobby/tournament_lobby.h
        lobby/window_lobby.cpp lobby/window_lobby.h
        page/board_view.cpp page/board_view.h
        page/elsewhere.cpp page/elsewhere.h
        page/page_labels.cpp
        page/page_routes.cpp page/page_routes.h
        page/page_streams.cpp page/page_streams.h
        page/qr_code.cpp
        page/question.cpp page/question.h
        page/site.h
        page/templates.cpp page/templates.h
        page/visit.cpp page/visit.h
        page/game/game_form.cpp page/game/game_form.h
        page/game/game_page.cpp
        page/game/game_posts.cpp
        page/game/game_view.cpp page/game/game_view.h
        page/game/new_game_form.cpp page/game/new_game_form.h
        page/game/new_game_view.cpp
        page/game/page_cache.cpp page/game/page_cache.h
        page/game/refused_forms.cpp page/game/refused_forms.h
        page/game/seats_view.cpp
        page/games/games_page.cpp
        page/games/games_posts.cpp
        page/learn/learn_page.cpp
        page/people/people_page.cpp
        page/people/people_posts.cpp
        page/people/people_view.cpp page/people/people_view.h
        page/puzzle/puzzle_address.cpp page/puzzle/puzzle_address.h
        page/puzzle/puzzle_page.cpp
        page/study/study_address.cpp page/study/study_address.h
        page/study/study_page.cpp
        page/study/study_source.cpp page/study/study_source.h
        page/study/study_view.cpp page/study/study_view.h
        page/tournament/tournament_page.cpp
        page/tournament/tournament_view.cpp page/tournament/tournament_view.h
    PUBLIC gato_http gato_store gato_wording
    PRIVATE ${QRCODEGEN_LIBRARY})
target_include_directories(gato_service SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR} ${QRCODEGEN_INCLUDE_DIR})

# Each is served and included by its name alone, whichever page's folder it is in.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/page/* ${resources}/sounds/*.wav)
list(APPEND files ${resources}/openapi.json
    ${resources}/icons/gato.svg ${resources}/icons/gato-256.png ${resources}/icons/gato-512.png)
foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_resources(gato_service service PREFIX /service FILES ${files})
