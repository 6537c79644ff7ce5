# embed_files(TARGET FUNCTION FOLDER PATTERN...) compiles the matching files into TARGET, as
#     const std::map<std::string_view, std::string_view>& estafette::FUNCTION();
# which maps each path below FOLDER to its bytes. The build runs this same file as a script to write the source.
if(CMAKE_SCRIPT_MODE_FILE)
    set(rows "")
    foreach(file ${FILES})
        file(READ ${FOLDER}/${file} bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND rows "        {\"${file}\"sv, \"${bytes}\"sv},\n")
    endforeach()
    file(WRITE ${OUTPUT} "#include <map>\n#include <string_view>\n\nnamespace estafette {\n"
        "const std::map<std::string_view, std::string_view>& ${FUNCTION}() {\n"
        "    using namespace std::string_view_literals;\n"
        "    static const std::map<std::string_view, std::string_view> files{\n${rows}    };\n"
        "    return files;\n}\n}\n")
    return()
endif()

function(embed_files target function folder)
    set(folder ${PROJECT_SOURCE_DIR}/${folder})
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${folder} ${patterns})
    list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    set(output ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DFILES=${files}" -DFUNCTION=${function} -DOUTPUT=${output}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    # As one of TARGET's own sources, it would hold up all the others until the layers below had been linked.
    add_library(${function} STATIC ${output})
    target_compile_options(${function} PRIVATE -Wno-overlength-strings)
    target_link_libraries(${target} PRIVATE ${function})
endfunction()
