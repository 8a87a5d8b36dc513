gato_add_module(web
    SOURCES access_log.cpp backend.cpp forwarding.cpp gateway.cpp pages.cpp route.cpp upstream.cpp
    PUBLIC gato_http
    PRIVATE gato_language)

gato_add_program(gato-web SOURCES main.cpp LIBRARIES gato_web)
# The web server knows no game.
gato_forbid_link(gato-web gato_core)
