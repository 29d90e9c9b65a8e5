hopstone_layer(core USES glm::glm HIDES Found::utf8)
hopstone_layer(os)
hopstone_layer(work USES engine_os Threads::Threads)
hopstone_layer(data USES engine_core engine_os HIDES fmt::fmt tomlplusplus::tomlplusplus)
hopstone_layer(ecs USES engine_core)
hopstone_layer(action USES engine_core)
hopstone_layer(physics USES engine_ecs engine_action)
hopstone_layer(serve IF TARGET Found::board USES engine_data HIDES Found::board)
if(NOT HOPSTONE_GAME)
  return()
endif()

hopstone_layer(draw USES engine_core HIDES Found::unibreak)
hopstone_layer(audio USES engine_core)
hopstone_layer(ui USES engine_draw engine_action HIDES Found::stb)
hopstone_layer(net IF NOT EMSCRIPTEN USES engine_core engine_os Threads::Threads HIDES Found::fetching)
hopstone_layer(speech IF NOT EMSCRIPTEN USES Threads::Threads HIDES Found::speech)
hopstone_layer(platform IF NOT EMSCRIPTEN USES engine_audio HIDES SDL2::SDL2 Found::windowing)
hopstone_layer(fonts USES engine_draw HIDES SDL2::SDL2 SDL2_ttf::SDL2_ttf Found::shaping)
hopstone_layer(gl USES engine_fonts engine_data HIDES SDL2::SDL2 Found::opengl Found::stb)

# The systems' macros, and stb's own code, must not leak into the other files of a unity build.
set_source_files_properties(platform/native_posix.cpp platform/native_windows.cpp platform/child_process_windows.cpp
                            fonts/system_fonts_windows.cpp net/fetch_windows.cpp speech/synthesiser_windows.cpp
                            gl/stb.cpp ui/text_editor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
