add_library(test_support STATIC support/audit.cpp support/referee.cpp)
target_link_libraries(test_support PUBLIC game_modes)

if(BUILD_TESTING)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)

  # One program for each folder.
  function(hopstone_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE GTest::gtest_main rapidcheck test_support ${ARGN})
    target_compile_definitions(${folder}_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${folder}_tests PRIVATE -O1)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST
                         PROPERTIES LABELS ${folder} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
  endfunction()

  hopstone_tests(engine engine_physics engine_data)
  hopstone_tests(game game_modes)
endif()

if(HOPSTONE_BENCH)
  add_executable(hopstone_survey bench/survey.cpp)
  target_link_libraries(hopstone_survey PRIVATE test_support)
endif()
