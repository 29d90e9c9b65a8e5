# Links the game as game.mjs and game.wasm, with its assets inside. site.sh makes the site of them.

# -Oz would link a C library that copies memory a byte at a time.
set(web_link_options -Os -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0
                     -sWASM_BIGINT -sMIN_SAFARI_VERSION=150400 -sMIN_CHROME_VERSION=95 -sMIN_FIREFOX_VERSION=102)
# A browser compiles the whole of a function at its first call, so a large one is not joined to its only caller.
list(APPEND web_link_options -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60)
set(web_link_options ${web_link_options} PARENT_SCOPE)

add_executable(game ${PROJECT_SOURCE_DIR}/game/shell/web/main.cpp)
set_target_properties(game PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(game PRIVATE game_shell_web embind)
# With EMBIND_AOT, each call into the game has code of its own, which the script would otherwise need eval() to make.
target_link_options(game PRIVATE ${web_link_options} --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                    -sEXPORTED_RUNTIME_METHODS=FS,wasmTable -sEMBIND_AOT --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js)

# The mixer alone, as mixer.wasm. It has no script of Emscripten's, which would not run in a worklet.
add_executable(mixer ${PROJECT_SOURCE_DIR}/game/shell/web/worklet/main.cpp)
set_target_properties(mixer PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(mixer PRIVATE game_shell_web_worklet)
target_link_options(mixer PRIVATE -Os --no-entry -sMALLOC=emmalloc -sINITIAL_MEMORY=1MB -sMIN_SAFARI_VERSION=150400
                    -sMIN_CHROME_VERSION=95 -sMIN_FIREFOX_VERSION=102)

# The languages are packed by the game's own reader, in Node.js.
add_executable(pack_language ${PROJECT_SOURCE_DIR}/game/shell/web/packer/main.cpp)
set_target_properties(pack_language PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(pack_language PRIVATE game_shell_web_packer)
target_link_options(pack_language PRIVATE -O1 -sNODERAWFS -sENVIRONMENT=node -sSTACK_SIZE=1MB -sWASM_BIGINT)

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.toml)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/languages)
foreach(language ${languages})
  cmake_path(GET language STEM code)
  set(packed ${PROJECT_BINARY_DIR}/languages/${code}.packed)
  add_custom_command(OUTPUT ${packed} COMMAND pack_language ${PROJECT_SOURCE_DIR}/assets/languages ${code} ${packed}
                     DEPENDS pack_language ${language} VERBATIM)
  list(APPEND packed_languages ${packed})
endforeach()
add_custom_target(packed_languages DEPENDS ${packed_languages})
add_dependencies(game packed_languages)
set(english ${PROJECT_BINARY_DIR}/languages/en.packed)
target_link_options(game PRIVATE "--embed-file=${english}@/assets/languages/en.packed")

foreach(asset courses shaders tunes goals.toml lands.toml)
  target_link_options(game PRIVATE "--embed-file=${PROJECT_SOURCE_DIR}/assets/${asset}@/assets/${asset}")
endforeach()
file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set_target_properties(game PROPERTIES LINK_DEPENDS "${assets};${english};${CMAKE_CURRENT_SOURCE_DIR}/imports.js")
