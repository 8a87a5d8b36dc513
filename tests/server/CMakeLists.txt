foreach(name IN ITEMS api terms offers tournaments flags forms games history people recovery storage tiers manual)
    gato_add_node_test(server_${name} ${name}.test.js)
endforeach()
