# add_layer(FOLDER USES targets... PRIVATE targets...) makes the library estafette_<name> from FOLDER's sources.
#
# Its headers are included as "<name>/file.hpp" through a folder that holds only a link to FOLDER, so an include
# that points upwards or sideways does not compile.
function(add_layer folder)
    cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
    get_filename_component(name ${folder} NAME)
    set(includes ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${includes}/${name} SYMBOLIC)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(estafette_${name} STATIC ${sources})
    target_include_directories(estafette_${name} PUBLIC ${includes})
    target_link_libraries(estafette_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    compile_in_units(estafette_${name} ${PROJECT_SOURCE_DIR}/${folder} ${sources})
endfunction()

# With ESTAFETTE_UNITY, FOLDER's own sources are one unit, and each folder inside it, such as a game's, is another.
function(compile_in_units target folder)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ESTAFETTE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source ${ARGN})
        file(RELATIVE_PATH inside ${folder} ${source})
        set(unit top)
        if(inside MATCHES "^([^/]+)/")
            set(unit ${CMAKE_MATCH_1})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
endfunction()
