hopstone_layer(core USES glm::glm HIDES utf8cpp)
hopstone_layer(work USES Threads::Threads)
hopstone_layer(data USES engine_core HIDES fmt::fmt tomlplusplus::tomlplusplus)
hopstone_layer(ecs USES engine_core)
hopstone_layer(action USES engine_core)
hopstone_layer(physics USES engine_ecs engine_action)
hopstone_layer(draw USES engine_core HIDES PkgConfig::unibreak)
hopstone_layer(audio USES engine_core)
hopstone_layer(ui USES engine_draw engine_action)
hopstone_layer(platform USES engine_audio HIDES SDL2::SDL2)
hopstone_layer(gl USES engine_draw engine_data HIDES SDL2::SDL2 SDL2_ttf::SDL2_ttf PkgConfig::epoxy PkgConfig::stb)

# Xlib's macros must not leak into the other files of a unity build.
set_source_files_properties(platform/x11_event.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
