foreach(name IN ITEMS playing live access)
    gato_add_node_test(browser_${name} ${name}.test.js)
endforeach()
