cmake_minimum_required(VERSION 3.21)
project(pong VERSION 1.2.0 DESCRIPTION "The paddle game, with exact physics" LANGUAGES CXX)

option(PONG_APP "Build the game; without it, only the physics and game libraries" ON)
option(PONG_TESTS "Build the tests" ON)
option(PONG_BENCH "Build the benchmarks, which need Box2D" OFF)
option(PONG_STRICT "Turn on strict warnings, as errors" OFF)
option(PONG_HEADER_ONLY "Compile fmt and toml++ in, when their libraries were built for another toolchain" OFF)
set(PONG_PAGE "" CACHE STRING "The address of the game's web page, with which links start")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Each layer is compiled as one unit. Headers are then read once, and calls between its files can be inlined.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-subobject-linkage)  # GCC takes the files of a unit for headers
endif()

if(PONG_STRICT)
  # Leaving fields to their defaults is what designated initialisers are for, hence the one exception.
  add_compile_options(-Werror -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion
                      -Wold-style-cast -Wdouble-promotion -Wno-missing-field-initializers)
  if(NOT CMAKE_UNITY_BUILD)
    add_compile_options(-Wshadow)  # files read together would seem to shadow each other's names
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # GCC 12 raises it falsely inside its own std::string
  endif()
endif()

# A layer is a folder of src/ and a library. It links the layers it may use, and no others.
function(pong_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/src/app/(main|cli/[a-z_]+)\\.cpp$")
  add_library(pong_${name} STATIC ${sources})
  add_library(pong::${name} ALIAS pong_${name})
  target_include_directories(pong_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                                 "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
  target_link_libraries(pong_${name} ${ARGN})
  if(name MATCHES "physics|game|paint")  # the sanitizers' build optimises only where the tests spend their time
    target_compile_options(pong_${name} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
  endif()
endfunction()

# For a library that comes with no CMake package.
function(pong_link_found layer library header)
  find_library(${library}_LIBRARY ${library} REQUIRED)
  find_path(${library}_INCLUDE_DIR ${header} REQUIRED)
  target_link_libraries(pong_${layer} PRIVATE ${${library}_LIBRARY})
  target_include_directories(pong_${layer} SYSTEM PRIVATE ${${library}_INCLUDE_DIR})
endfunction()

# Optimising is most of the time that a release build takes, so code that seldom runs gets less of it.
function(pong_optimise level)
  foreach(target ${ARGN})
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:${level}>)
  endforeach()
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
  foreach(library SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf)
    if(NOT TARGET ${library})
      add_library(${library} ALIAS ${library}-static)  # as scripts/package builds them
    endif()
  endforeach()

  if(PONG_HEADER_ONLY)
    pong_layer(storage PUBLIC pong::game fmt::fmt-header-only)
    target_include_directories(pong_storage SYSTEM PRIVATE
      $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
    # toml++ 3.3 asserts on some bad files before it reports them. Its packaged library has no assertions.
    target_compile_definitions(pong_storage PRIVATE NDEBUG)
  else()
    pong_layer(storage PUBLIC pong::game fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
  endif()
  pong_link_found(storage gif gif_lib.h)
  pong_link_found(storage utf8proc utf8proc.h)
  target_compile_definitions(pong_storage PRIVATE UTF8PROC_STATIC)  # or Windows asks for a DLL; one links all the same
  pong_link_found(storage deflate libdeflate.h)
  pong_link_found(storage sodium sodium.h)
  target_compile_definitions(pong_storage PRIVATE SODIUM_STATIC "PONG_PAGE=\"${PONG_PAGE}\"")
  pong_layer(net PUBLIC pong::storage)
  pong_link_found(net sodium sodium.h)
  target_compile_definitions(pong_net PRIVATE SODIUM_STATIC)
  pong_layer(paint PUBLIC pong::storage)
  pong_layer(ui PUBLIC pong::paint pong::net)
  pong_link_found(ui qrcodegen qrcodegen/qrcodegen.h)
  pong_layer(sdl PUBLIC pong::ui SDL2::SDL2 SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf)
  include(cmake/assets.cmake)

  # Physics, game and paint keep the full -O3.
  # Nothing gets -O0: the linker would use its copies of inline functions everywhere.
  pong_optimise(-O2 pong_net pong_sdl)
  pong_optimise(-Os pong_ui)  # the largest layer, and little of a frame's time
  pong_optimise(-O1 pong_storage)
endif()

if(EMSCRIPTEN)
  include(cmake/browser.cmake)
  return()
elseif(PONG_APP)
  include(cmake/desktop.cmake)
endif()
include(cmake/install.cmake)
