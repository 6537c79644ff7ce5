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
    set_target_properties(estafette_${name} PROPERTIES UNITY_BUILD ${ESTAFETTE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()
