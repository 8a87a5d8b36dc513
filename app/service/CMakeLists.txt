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
        studying.cpp studying.h
        waiting.cpp waiting.h
        api/analysis_route.cpp
        api/asked_game.cpp api/asked_game.h
        api/call.cpp api/call.h
        api/history_routes.cpp
        api/play_routes.cpp
        api/router.cpp api/router.h
        api/routes.h
        api/table_routes.cpp
        lobby/lobby.h
        lobby/served_table.cpp lobby/served_table.h
        lobby/stored_lobby.cpp lobby/stored_lobby.h
        lobby/sweeper.cpp lobby/sweeper.h
        lobby/table_json.cpp lobby/table_json.h
        lobby/window_lobby.cpp lobby/window_lobby.h
        page/board_view.cpp page/board_view.h
        page/game_page.cpp
        page/game_posts.cpp
        page/games_page.cpp
        page/games_posts.cpp
        page/new_game_form.cpp page/new_game_form.h
        page/new_game_view.cpp
        page/page_cache.cpp page/page_cache.h
        page/page_form.cpp page/page_form.h
        page/page_labels.cpp
        page/page_routes.cpp page/page_routes.h
        page/page_streams.cpp page/page_streams.h
        page/page_view.cpp page/page_view.h
        page/puzzle_page.cpp
        page/puzzle_request.cpp page/puzzle_request.h
        page/puzzle_reserve.cpp page/puzzle_reserve.h
        page/qr_code.cpp
        page/question.cpp page/question.h
        page/refused_forms.cpp page/refused_forms.h
        page/seats_view.cpp
        page/site.h
        page/study_findings.h
        page/study_page.cpp
        page/study_request.cpp page/study_request.h
        page/study_view.cpp page/study_view.h
        page/templates.cpp page/templates.h
        page/visit.cpp page/visit.h
    PUBLIC gato_http gato_store gato_wording
    PRIVATE ${QRCODEGEN_LIBRARY})
target_include_directories(gato_service SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR} ${QRCODEGEN_INCLUDE_DIR})

file(GLOB page CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/page/* ${PROJECT_SOURCE_DIR}/resources/sounds/*.wav)
qt_add_resources(gato_service service
    PREFIX /service BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${page} ${PROJECT_SOURCE_DIR}/resources/icons/gato.svg
        ${PROJECT_SOURCE_DIR}/resources/icons/gato-256.png
        ${PROJECT_SOURCE_DIR}/resources/icons/gato-512.png
        ${PROJECT_SOURCE_DIR}/resources/openapi.json)
