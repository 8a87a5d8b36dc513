foreach(name IN ITEMS api forms games storage tiers manual)
    gato_add_node_test(server_${name} ${name}.test.js)
endforeach()
gato_add_node_test(server_history history.test.js)
