foreach(module IN ITEMS formats model wording store options http service desktop server web cli brain)
    add_subdirectory(${module})
endforeach()
