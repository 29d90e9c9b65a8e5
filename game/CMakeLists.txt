hopstone_layer(rules USES engine_physics)
hopstone_layer(outfits)
hopstone_layer(course USES game_rules engine_data fmt::fmt)
hopstone_layer(generator USES game_course engine_work)
hopstone_layer(generator/classic USES game_generator)
hopstone_layer(generator/journey USES game_generator)
hopstone_layer(modes USES game_generator_classic game_generator_journey game_outfits)
hopstone_layer(progress USES game_modes)
hopstone_layer(records USES game_progress HIDES SQLiteCpp)
hopstone_layer(play USES game_records)
hopstone_layer(lands USES game_rules engine_data engine_draw)
hopstone_layer(art USES game_course game_lands game_outfits)
hopstone_layer(sound USES game_rules game_outfits engine_audio engine_data fmt::fmt)
hopstone_layer(stage USES game_play game_art game_sound)
hopstone_layer(screens/kit USES game_stage engine_ui)
hopstone_layer(screens/career USES game_screens_kit)
hopstone_layer(screens/records USES game_screens_kit)
hopstone_layer(screens/menus USES game_screens_career)
hopstone_layer(screens/playing USES game_screens_records game_screens_career)
hopstone_layer(screens USES game_screens_playing game_screens_menus)
hopstone_layer(app USES game_screens engine_platform engine_gl HIDES nlohmann_json::nlohmann_json)

cmake_path(RELATIVE_PATH hopstone_installed_assets BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE assets_from_bin)
target_compile_definitions(game_app PRIVATE HOPSTONE_ASSETS_FROM_BIN="${assets_from_bin}"
                           PUBLIC HOPSTONE_VERSION="${PROJECT_VERSION}")

add_library(game_main OBJECT app/main.cpp)
target_link_libraries(game_main PUBLIC game_app PRIVATE CLI11::CLI11)

add_executable(hopstone)
target_link_libraries(hopstone PRIVATE game_main)
set_target_properties(hopstone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})
install(TARGETS hopstone)

if(NOT MSVC)
  # Optimising the command line would add much to a player's first build, and nothing to the game.
  target_compile_options(game_main PRIVATE -O0)
endif()
