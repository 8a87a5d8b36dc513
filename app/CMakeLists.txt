foreach(module IN ITEMS record formats search table coach study puzzles lessons tournament language wording store
        options http service desktop server web cli brain)
    add_subdirectory(${module})
endforeach()
