set(tools ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})

function(hopstone_tool name)
  cmake_parse_arguments(PARSE_ARGV 1 tool "" "" "SOURCES;USES")
  add_executable(${name} ${tool_SOURCES})
  target_link_libraries(${name} PRIVATE ${tool_USES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${tools})
endfunction()

hopstone_tool(hopstone_golden SOURCES tools/golden.cpp USES game_records)

if(EMSCRIPTEN)
  target_link_options(hopstone_golden PRIVATE ${web_link_options} -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain)
  set_target_properties(hopstone_golden PROPERTIES SUFFIX .mjs)
  return()
endif()

# Of the tests, those of the rules and the store are built for Windows. The rest drive its program from outside.
if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS game/rules/*.cpp game/records/store*.cpp game/modes/replay_test.cpp
       game/sharing/challenge_test.cpp support/damage.cpp support/stored_runs.cpp)
  list(FILTER sources EXCLUDE REGEX ${other_system})
  hopstone_tool(windows_tests SOURCES ${sources} USES game_records gmock_main SQLiteCpp resources)
  target_compile_options(windows_tests PRIVATE -O0 -Wa,-mbig-obj)
  target_compile_definitions(windows_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  return()
endif()

if(HOPSTONE_FUZZ)
  hopstone_tool(hopstone_fuzz SOURCES tools/fuzz.cpp tools/fuzz_board.cpp support/local_board.cpp
                USES game_editor game_board_server game_board_client -fsanitize=fuzzer)
endif()

if(BUILD_TESTING OR HOPSTONE_BENCH)
  find_package(X11 REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
  add_library(test_support STATIC ${sources})
  target_link_libraries(test_support PUBLIC game_app game_board_server nlohmann_json::nlohmann_json PRIVATE X11::X11 X11::Xtst
                                                                         SQLiteCpp)
  target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                             ASSETS_DIR="${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/hopstone"
                             HOPSTONE_PROGRAM="${tools}/hopstone" BOARD_PROGRAM="${tools}/hopstone-board")
  set_source_files_properties(support/x_desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)

  # One program for each folder, which takes the tests in it that no earlier program took.
  # What follows the folder is more properties for its tests.
  function(hopstone_tests folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${taken} "")
    set(taken ${taken} ${sources} PARENT_SCOPE)
    hopstone_tool(${name}_tests SOURCES ${sources} USES test_support GTest::gmock_main rapidcheck SQLiteCpp SDL2::SDL2)
    target_compile_options(${name}_tests PRIVATE -O0)
    add_dependencies(${name}_tests hopstone hopstone-board)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${name} TIMEOUT 1500 ${ARGN})
  endfunction()

  # The longest test is here, so these start first.
  hopstone_tests(game/screens COST 100)
  hopstone_tests(engine ENVIRONMENT RC_PARAMS=seed=1)
  hopstone_tests(game/board)
  hopstone_tests(game ENVIRONMENT RC_PARAMS=seed=1)
  hopstone_tests(commands)
  # These play in real time, so each has the machine to itself. The graphics driver leaks on purpose.
  hopstone_tests(window RUN_SERIAL ON ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  add_test(NAME GoldenReplays COMMAND hopstone_golden ${CMAKE_CURRENT_SOURCE_DIR}/fixtures)
endif()

if(HOPSTONE_BENCH)
  find_package(benchmark REQUIRED)
  find_package(box2d REQUIRED)
  find_library(chipmunk_library chipmunk REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
  hopstone_tool(hopstone_bench SOURCES ${sources}
                USES test_support benchmark::benchmark_main box2d::box2d ${chipmunk_library} SQLiteCpp)
  hopstone_tool(hopstone_empty_window SOURCES tools/empty_window.cpp USES SDL2::SDL2)
  hopstone_tool(hopstone_survey SOURCES tools/survey.cpp USES test_support)
  hopstone_tool(hopstone_progress_survey SOURCES tools/progress_survey.cpp USES test_support)
  hopstone_tool(hopstone_store_survey SOURCES tools/store_survey.cpp USES test_support)
  hopstone_tool(hopstone_film SOURCES tools/film.cpp USES test_support SDL2::SDL2)
  add_dependencies(hopstone_bench hopstone hopstone-board hopstone_empty_window)
endif()
