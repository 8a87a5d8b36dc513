find_package(CLI11 REQUIRED)

gato_add_module(options
    SOURCES
        command_line.cpp command_line.h
        data_dir_flag.cpp data_dir_flag.h
        game_flags.cpp game_flags.h
        position_flags.cpp position_flags.h
    PUBLIC gato_wording CLI11::CLI11)
