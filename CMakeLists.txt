cmake_minimum_required(VERSION 3.25)
project(Estafette VERSION 0.1.0 LANGUAGES C CXX)

option(ESTAFETTE_TESTS "Build the tests" ON)
option(ESTAFETTE_UNITY "Compile each layer as one unit: quicker from clean, slower after a small edit" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Layer.cmake)

# From the bottom up. A layer can include only the layers and libraries that it USES.
add_layer(adjudicator/dice PRIVATE PkgConfig::sodium PkgConfig::nettle)
add_layer(adjudicator/table USES fmt::fmt nlohmann_json::nlohmann_json PRIVATE PkgConfig::utf8proc)
add_layer(adjudicator/csv USES estafette_table PRIVATE PkgConfig::utf8proc)
add_layer(adjudicator/referee USES estafette_table)
add_layer(adjudicator/computer USES estafette_referee)
add_layer(adjudicator/games USES estafette_referee estafette_csv)
add_layer(adjudicator/record USES estafette_computer estafette_dice)
add_layer(adjudicator/store USES estafette_record PRIVATE SQLiteCpp)
add_layer(adjudicator/packs USES estafette_games)
add_layer(adjudicator/host USES estafette_store estafette_packs)
add_layer(replay USES estafette_host)
add_layer(mail USES estafette_replay PRIVATE PkgConfig::gmime PkgConfig::gumbo PkgConfig::rsvg PkgConfig::curl PkgConfig::toml)
add_layer(web USES estafette_replay PRIVATE httplib)
add_layer(cli USES estafette_web estafette_mail PRIVATE CLI11::CLI11)
# Self-play is about a tenth quicker with this. GCC 12 misreads a loop in fmt if it also vectorises.
target_compile_options(estafette_games PRIVATE "$<$<CONFIG:Release>:-O3;-fno-tree-vectorize>")
target_compile_definitions(estafette_cli PRIVATE ESTAFETTE_VERSION="${PROJECT_VERSION}")

embed_files(estafette_games game_data adjudicator/games */data/* */data/*/*)
embed_files(estafette_packs pack_schema_file schema pack.schema.json)
embed_files(estafette_store migration_files schema/migrations *.sql)
embed_files(estafette_web web_files web templates/* assets/*)

add_executable(estafette cli/main.cpp)
# A busy server takes a fifth more orders with jemalloc. A sanitizer has an allocator of its own.
target_link_libraries(estafette PRIVATE estafette_cli $<$<CONFIG:Release>:PkgConfig::jemalloc>)

include(cmake/Package.cmake)
add_subdirectory(bench)

if(CMAKE_BUILD_TYPE STREQUAL Fuzz)
    add_subdirectory(tests/fuzz)
elseif(ESTAFETTE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
