# The layers, lowest first. This is the one place that says what may include what.

hopstone_layer(sim/rules USES engine_physics)
hopstone_layer(sim/outfits)
hopstone_layer(sim/course USES game_sim_rules engine_data fmt::fmt)
hopstone_layer(sim/generator USES game_sim_course engine_work)
hopstone_layer(sim/generator/classic USES game_sim_generator)
hopstone_layer(sim/generator/journey USES game_sim_generator)
hopstone_layer(sim/generator/adventure USES game_sim_generator_journey)
hopstone_layer(sim/calendar USES engine_os HIDES fmt::fmt)
hopstone_layer(sim/rulesets USES game_sim_generator_classic game_sim_generator_adventure game_sim_calendar)
# A test links a list of its own in place of this one.
set_source_files_properties(sim/rulesets/ruleset_list.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
hopstone_layer(sim/runs USES game_sim_rulesets game_sim_outfits)
hopstone_layer(sim/sharing USES game_sim_runs)
hopstone_layer(sim/progress USES game_sim_sharing)
hopstone_layer(sim/rooms USES game_sim_generator_journey game_sim_outfits)
hopstone_layer(store PARTS sql rows file USES game_sim_progress HIDES SQLiteCpp)
hopstone_layer(server IF TARGET Found::board PARTS checks tables verify rooms USES game_store game_sim_rooms engine_serve
               HIDES Found::board SQLiteCpp nlohmann_json::nlohmann_json)
if(TARGET game_server)
  include(server/server.cmake)
endif()
if(NOT HOPSTONE_GAME)
  return()
endif()

hopstone_layer(files USES game_sim_sharing)
hopstone_layer(match USES game_store game_files game_sim_rooms)
hopstone_layer(view/lands USES game_sim_rules engine_data engine_draw)
hopstone_layer(view/art PARTS style USES game_sim_course game_sim_outfits game_view_lands)
hopstone_layer(view/sound USES game_sim_rules game_sim_outfits engine_audio engine_data fmt::fmt)
hopstone_layer(view/scene USES game_match game_view_art game_view_sound)
hopstone_layer(ui USES game_view_scene engine_ui)
hopstone_layer(ui/access USES game_ui)
hopstone_layer(ui/play USES game_ui_access)

# Each folder in features/ is a layer, and each folder inside one is a part of it. No feature may include another.
set(feature_needs USES game_ui_play HIDES SQLiteCpp nlohmann_json::nlohmann_json Found::qr)
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/features features/*)
foreach(feature ${features})
  file(GLOB parts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/features/${feature} features/${feature}/*)
  list(FILTER parts EXCLUDE REGEX "\\.")
  hopstone_layer(features/${feature} IF NOT HOPSTONE_JOIN_FEATURES PARTS ${parts} ${feature_needs})
endforeach()
list(TRANSFORM features PREPEND game_features_)
if(HOPSTONE_JOIN_FEATURES)
  hopstone_library(game_features SOURCES features/*/*.cpp features/*/*/*.cpp ${feature_needs})
  foreach(feature ${features})
    add_library(${feature} ALIAS game_features)
  endforeach()
endif()

hopstone_layer(shell USES ${features} HIDES nlohmann_json::nlohmann_json)
hopstone_layer(shell/web/sqlite IF EMSCRIPTEN HIDES SQLiteCpp)
hopstone_layer(shell/web IF EMSCRIPTEN USES game_shell engine_gl game_shell_web_sqlite)
hopstone_layer(shell/web/worklet IF EMSCRIPTEN USES engine_audio)
hopstone_layer(shell/web/packer IF EMSCRIPTEN USES game_view_art)
hopstone_layer(shell/desktop IF NOT EMSCRIPTEN USES game_shell engine_gl engine_platform engine_net engine_speech
               HIDES nlohmann_json::nlohmann_json)
hopstone_layer(shell/commands IF NOT EMSCRIPTEN USES game_shell_desktop HIDES nlohmann_json::nlohmann_json)
target_compile_definitions(game_shell PUBLIC HOPSTONE_VERSION="${PROJECT_VERSION}")
if(EMSCRIPTEN)
  return()
endif()

cmake_path(RELATIVE_PATH hopstone_installed_assets BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE assets_from_bin)
target_compile_definitions(game_shell_desktop PRIVATE HOPSTONE_ASSETS_FROM_BIN="${assets_from_bin}"
                                                      HOPSTONE_SERVER_FILE="hopstone-board${CMAKE_EXECUTABLE_SUFFIX}")

add_library(game_main OBJECT shell/commands/main.cpp)
target_link_libraries(game_main PUBLIC game_shell_commands PRIVATE CLI11::CLI11)

add_executable(hopstone)
target_link_libraries(hopstone PRIVATE game_main)
set_target_properties(hopstone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})
install(TARGETS hopstone)

if(NOT MSVC)
  # Optimising the command line would add much to a player's first build, and nothing to the game.
  target_compile_options(game_main PRIVATE -O0)
endif()
