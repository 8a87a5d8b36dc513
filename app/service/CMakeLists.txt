find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

gato_add_module(service
    SOURCES
        api_call.cpp api_call.h
        api_play.cpp api_routes.h api_tables.cpp
        api_router.cpp api_router.h
        assets.cpp assets.h
        board_view.cpp
        exchange.cpp exchange.h
        lobby.h
        new_game_form.cpp new_game_form.h
        page_form.cpp page_form.h
        page_labels.cpp
        page_routes.cpp page_routes.h
        page_view.cpp page_view.h
        problem.cpp problem.h
        secrets.cpp secrets.h
        served_table.cpp served_table.h
        service.cpp service.h
        stored_lobby.cpp stored_lobby.h
        table_json.cpp table_json.h
        templates.cpp templates.h
        waiting.cpp waiting.h
        window_lobby.cpp window_lobby.h
    PUBLIC gato_http gato_store gato_wording)
target_include_directories(gato_service SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})

file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/page/*)
qt_add_resources(gato_service service
    PREFIX /service BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${page} ${PROJECT_SOURCE_DIR}/resources/icons/gato.svg
        ${PROJECT_SOURCE_DIR}/resources/openapi.json)
