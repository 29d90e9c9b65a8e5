# Links the game as game.mjs and game.wasm, with its assets inside. site.sh makes the site of them.

# -Oz would link a C library that copies memory a byte at a time.
set(web_link_options -Os -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0
                     -sWASM_BIGINT -sMIN_SAFARI_VERSION=150400 -sMIN_CHROME_VERSION=95 -sMIN_FIREFOX_VERSION=102)
set(web_link_options ${web_link_options} PARENT_SCOPE)

add_executable(game ${PROJECT_SOURCE_DIR}/game/shell/web/main.cpp)
set_target_properties(game PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(game PRIVATE game_shell_web embind)
target_link_options(game PRIVATE ${web_link_options} --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                    -sEXPORTED_RUNTIME_METHODS=FS)

# The mixer alone, as mixer.wasm. It has no script of Emscripten's, which would not run in a worklet.
add_executable(mixer ${PROJECT_SOURCE_DIR}/game/shell/web/worklet/main.cpp)
set_target_properties(mixer PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(mixer PRIVATE engine_audio)
target_link_options(mixer PRIVATE -Os --no-entry -sMALLOC=emmalloc -sINITIAL_MEMORY=1MB -sMIN_SAFARI_VERSION=150400
                    -sMIN_CHROME_VERSION=95 -sMIN_FIREFOX_VERSION=102)

foreach(asset courses languages/en.toml shaders tunes goals.toml lands.toml)
  target_link_options(game PRIVATE "--embed-file=${PROJECT_SOURCE_DIR}/assets/${asset}@/assets/${asset}")
endforeach()
file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set_target_properties(game PROPERTIES LINK_DEPENDS "${assets}")
