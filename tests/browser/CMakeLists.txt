find_program(NODE_PROGRAM NAMES node nodejs REQUIRED)

# Each file is one test to CTest, with a server and a browser of its own.
file(GLOB browser_tests CONFIGURE_DEPENDS *.test.js)
foreach(file ${browser_tests})
    get_filename_component(subject ${file} NAME_WE)
    add_test(NAME Browser.${subject} COMMAND ${NODE_PROGRAM} --test-reporter=spec ${file})
    set_tests_properties(Browser.${subject} PROPERTIES ENVIRONMENT "ESTAFETTE=${PROJECT_BINARY_DIR}/estafette")
endforeach()
