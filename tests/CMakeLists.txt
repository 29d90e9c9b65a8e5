set(tools ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})

function(hopstone_tool name)
  cmake_parse_arguments(PARSE_ARGV 1 tool "" "" "SOURCES;USES")
  add_executable(${name} ${tool_SOURCES})
  target_link_libraries(${name} PRIVATE ${tool_USES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${tools})
endfunction()

hopstone_tool(hopstone_golden SOURCES tools/golden.cpp USES game_sim_runs)

if(EMSCRIPTEN)
  target_link_options(hopstone_golden PRIVATE ${web_link_options} -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain)
  set_target_properties(hopstone_golden PROPERTIES SUFFIX .mjs)
  return()
endif()

# Of the tests, those of the rules and the store are built for Windows. The rest drive its program from outside.
if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS game/sim/rules/*.cpp game/store/store*.cpp game/sim/runs/replay_test.cpp
       game/sim/sharing/challenge_test.cpp support/store/damage.cpp support/store/stored_runs.cpp)
  list(FILTER sources EXCLUDE REGEX ${other_system})
  hopstone_tool(windows_tests SOURCES ${sources} USES game_store gmock_main SQLiteCpp resources)
  target_compile_options(windows_tests PRIVATE -O0)
  target_compile_definitions(windows_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  return()
endif()

if(HOPSTONE_FUZZ)
  hopstone_tool(hopstone_fuzz SOURCES tools/fuzz.cpp tools/fuzz_board.cpp support/board/local_board.cpp
                USES game_shell game_server -fsanitize=fuzzer)
endif()

if(BUILD_TESTING OR HOPSTONE_BENCH)
  find_package(X11 REQUIRED)
  hopstone_library(support SOURCES support/*.cpp USES game_store engine_audio nlohmann_json::nlohmann_json)
  hopstone_library(support_store SOURCES support/store/*.cpp USES support SQLiteCpp)
  hopstone_library(support_board SOURCES support/board/*.cpp USES support game_server engine_net)
  hopstone_library(support_game SOURCES support/game/*.cpp USES support_board game_shell engine_fonts)
  hopstone_library(support_desktop SOURCES support/desktop/*.cpp USES support_game game_shell_desktop X11::X11 X11::Xtst)
  set_source_files_properties(support/desktop/x_desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_definitions(support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}"
                             ASSETS_DIR="${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/hopstone"
                             HOPSTONE_PROGRAM="${tools}/hopstone" BOARD_PROGRAM="${tools}/hopstone-board")
endif()

if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)

  # Every test program reads these, so they are compiled once.
  file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
  add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
  target_link_libraries(test_headers PRIVATE GTest::gmock glm::glm fmt::fmt)
  target_compile_options(test_headers PRIVATE -O0)
  target_precompile_headers(test_headers PRIVATE <gmock/gmock.h> <filesystem> <future> <fstream> <span> <glm/vec2.hpp>
                            <fmt/format.h> <nlohmann/json.hpp>)

  # ./run test finds in this what it must build.
  file(WRITE ${PROJECT_BINARY_DIR}/test_programs.txt "")

  # hopstone_tests(FOLDER [FILES FILE...] USES TARGET... [RUNS PROGRAM...] [PROPERTIES ...])
  # Makes NAME_tests of the tests in a folder that no earlier program took. NAME, the folder's own, is their label.
  function(hopstone_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "FILES;USES;RUNS;PROPERTIES")
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${tests_FILES})
    list(REMOVE_ITEM sources ${taken} "")
    set(taken ${taken} ${sources} PARENT_SCOPE)
    hopstone_tool(${name}_tests SOURCES ${sources} USES ${tests_USES} GTest::gmock_main rapidcheck SQLiteCpp SDL2::SDL2)
    target_compile_options(${name}_tests PRIVATE -O0)
    target_precompile_headers(${name}_tests REUSE_FROM test_headers)
    foreach(source ${sources})
      file(APPEND ${PROJECT_BINARY_DIR}/test_programs.txt "${name} ${source}\n")
    endforeach()
    if(tests_RUNS)
      add_dependencies(${name}_tests ${tests_RUNS})
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${name} TIMEOUT 1500 ENVIRONMENT RC_PARAMS=seed=1 ${tests_PROPERTIES})
  endfunction()

  if(HOPSTONE_THREAD_TESTS)
    hopstone_tests(threads USES support_game support_store RUNS hopstone-board
                   FILES engine/audio_test.cpp engine/executor_test.cpp game/sim/generator/generator_test.cpp
                         game/store/store_faults_test.cpp game/server/program_test.cpp game/server/serving_test.cpp
                         game/shell/threads_test.cpp)
    return()
  endif()

  hopstone_tests(engine USES support engine_ui engine_fonts)
  hopstone_tests(game/sim USES support game_files game_sim_rooms)
  hopstone_tests(game/store USES support_store game_features_data)
  hopstone_tests(game/files USES support game_files engine_platform)
  hopstone_tests(game/match USES support game_features_endless)
  hopstone_tests(game/view USES support_game)
  hopstone_tests(game/ui USES support_game)
  file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} game/features/*)
  if(HOPSTONE_JOIN_FEATURES)
    set(features game/features)
  endif()
  foreach(feature ${features})
    hopstone_tests(${feature} USES support_game support_store)
  endforeach()
  hopstone_tests(game/server USES support_game RUNS hopstone hopstone-board)
  hopstone_tests(game/shell/commands USES support_desktop RUNS hopstone)
  # These play in real time, so each has the machine to itself. The graphics driver leaks on purpose.
  hopstone_tests(game/shell/desktop USES support_desktop RUNS hopstone hopstone-board
                 PROPERTIES RUN_SERIAL ON ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  hopstone_tests(game/shell/new_ruleset USES support_game)
  # The longest tests are here, so these start first.
  hopstone_tests(game/shell USES support_game PROPERTIES COST 100)
  add_test(NAME GoldenReplays COMMAND hopstone_golden ${CMAKE_CURRENT_SOURCE_DIR}/fixtures)
endif()

if(HOPSTONE_BENCH)
  find_package(benchmark REQUIRED)
  find_package(box2d REQUIRED)
  find_library(chipmunk_library chipmunk REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
  hopstone_tool(hopstone_bench SOURCES ${sources}
                USES support_desktop support_store benchmark::benchmark_main box2d::box2d ${chipmunk_library} SQLiteCpp)
  hopstone_tool(hopstone_empty_window SOURCES tools/empty_window.cpp USES SDL2::SDL2)
  hopstone_tool(hopstone_survey SOURCES tools/survey.cpp USES support_desktop support_store)
  hopstone_tool(hopstone_adventure_survey SOURCES tools/adventure_survey.cpp USES support)
  hopstone_tool(hopstone_progress_survey SOURCES tools/progress_survey.cpp USES support_desktop support_store)
  hopstone_tool(hopstone_store_survey SOURCES tools/store_survey.cpp USES support_desktop support_store)
  hopstone_tool(hopstone_film SOURCES tools/film.cpp USES game_shell_commands support_desktop support_store SDL2::SDL2)
  add_dependencies(hopstone_bench hopstone hopstone-board hopstone_empty_window)
endif()
