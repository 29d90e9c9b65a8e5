cmake_minimum_required(VERSION 3.25)
project(Hopstone VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" ON)
option(HOPSTONE_BENCH "Build hopstone_bench" OFF)
option(HOPSTONE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(MSVC)
  add_compile_options(/W4 /utf-8 /fp:precise)
else()
  # A fused multiply-add rounds differently, and replays need the same bits everywhere.
  add_compile_options(-ffp-contract=off -fno-math-errno)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
                      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${HOPSTONE_WERROR})

find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)

# Makes the sources in a folder a library. It may use only the layers and packages that it names.
function(hopstone_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;HIDES")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME half)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_library(${half}_${folder} STATIC ${sources})
    target_include_directories(${half}_${folder} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${half}_${folder} PUBLIC ${layer_USES} PRIVATE ${layer_HIDES})
  else()
    add_library(${half}_${folder} INTERFACE)
    target_link_libraries(${half}_${folder} INTERFACE ${layer_USES})
  endif()
endfunction()

add_subdirectory(engine)
add_subdirectory(game)

if(BUILD_TESTING OR HOPSTONE_BENCH)
  enable_testing()
  add_subdirectory(tests)
endif()
