cmake_minimum_required(VERSION 3.21)
project(pong VERSION 1.0.0 DESCRIPTION "The paddle game, with exact physics" LANGUAGES CXX)

option(PONG_APP "Build the game; without it, only the physics and game libraries" ON)
option(PONG_TESTS "Build the tests" ON)
option(PONG_BENCH "Build the benchmarks, which need Box2D" OFF)
option(PONG_STRICT "Turn on strict warnings, as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(PONG_STRICT)
  # Leaving fields to their defaults is what designated initialisers are for, hence the one exception.
  add_compile_options(-Werror -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                      -Wold-style-cast -Wdouble-promotion -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # GCC 12 raises it falsely inside its own std::string
  endif()
endif()

# A layer is a folder of src/ and a library. It links the layers it may use, and no others.
function(pong_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(pong_${name} STATIC ${sources})
  add_library(pong::${name} ALIAS pong_${name})
  target_include_directories(pong_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                                 "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_link_libraries(pong_${name} ${ARGN})
endfunction()

pong_layer(physics)
pong_layer(game PUBLIC pong::physics)
# These two are installed, and may end up inside someone's shared library.
set_target_properties(pong_physics pong_game PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(pong_physics PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_compile_options(pong_game PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_compile_features(pong_physics PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and the same inputs must give the same game on every machine.
target_compile_options(pong_physics PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

if(PONG_APP)
  foreach(package fmt tomlplusplus CLI11 SDL2 SDL2_mixer SDL2_ttf)
    find_package(${package} CONFIG REQUIRED)
  endforeach()

  pong_layer(storage PUBLIC pong::game fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
  pong_layer(paint PUBLIC pong::storage)
  pong_layer(ui PUBLIC pong::paint)
  pong_layer(sdl PUBLIC pong::ui SDL2::SDL2 SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf)
  pong_layer(app PUBLIC pong::sdl)
  include(cmake/assets.cmake)

  add_executable(pong src/app/main.cpp)
  target_link_libraries(pong PRIVATE pong::app CLI11::CLI11)
  target_compile_definitions(pong PRIVATE PONG_VERSION="${PROJECT_VERSION}")

  if(PONG_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
  if(PONG_BENCH)
    add_subdirectory(bench)
  endif()
endif()

include(cmake/install.cmake)
