hopstone_layer(rules USES engine_physics)
hopstone_layer(course USES game_rules engine_data fmt::fmt)
hopstone_layer(generator USES game_course)
hopstone_layer(generator/classic USES game_generator)
hopstone_layer(modes USES game_generator_classic)
hopstone_layer(records USES game_modes HIDES SQLiteCpp SQLite::SQLite3)
hopstone_layer(art USES game_course engine_draw)
hopstone_layer(sound USES game_art engine_audio)
hopstone_layer(stage USES game_modes game_sound)
hopstone_layer(screens USES game_stage game_records engine_ui)
hopstone_layer(app USES game_screens engine_platform engine_gl HIDES nlohmann_json::nlohmann_json)

cmake_path(RELATIVE_PATH hopstone_installed_assets BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE assets_from_bin)
target_compile_definitions(game_app PRIVATE HOPSTONE_ASSETS_FROM_BIN="${assets_from_bin}")

add_executable(hopstone app/main.cpp)
target_link_libraries(hopstone PRIVATE game_app CLI11::CLI11)
target_compile_definitions(hopstone PRIVATE HOPSTONE_VERSION="${PROJECT_VERSION}")
set_target_properties(hopstone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})
install(TARGETS hopstone)

if(NOT MSVC)
  # Optimising the command line would add much to a player's first build, and nothing to the game.
  target_compile_options(hopstone PRIVATE -O0)
endif()
