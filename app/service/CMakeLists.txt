find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

gato_add_module(service
    SOURCES
        assets.cpp assets.h
        exchange.cpp exchange.h
        problem.cpp problem.h
        secrets.cpp secrets.h
        service.cpp service.h
        waiting.cpp waiting.h
        api/analysis_route.cpp
        api/asked_rules.cpp api/asked_rules.h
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
        page/board_view.cpp
        page/new_game_form.cpp page/new_game_form.h
        page/page_form.cpp page/page_form.h
        page/page_labels.cpp
        page/page_routes.cpp page/page_routes.h
        page/page_view.cpp page/page_view.h
        page/question.cpp page/question.h
        page/templates.cpp page/templates.h
    PUBLIC gato_http gato_store gato_wording)
target_include_directories(gato_service SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})

file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/page/*)
qt_add_resources(gato_service service
    PREFIX /service BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${page} ${PROJECT_SOURCE_DIR}/resources/icons/gato.svg
        ${PROJECT_SOURCE_DIR}/resources/openapi.json)
