find_package(Catch2 CONFIG REQUIRED)
find_package(Threads REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(pong_tests ${sources})
target_include_directories(pong_tests PRIVATE .)
target_link_libraries(pong_tests PRIVATE pong::app Catch2::Catch2WithMain Threads::Threads)
target_compile_definitions(pong_tests PRIVATE PONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The code under test is optimised in its libraries. Optimising the assertions would only slow the build.
target_compile_options(pong_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
if(CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)
  set_target_properties(pong_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 16)  # as one unit they would leave cores idle
endif()
catch_discover_tests(pong_tests TEST_SPEC "~[balance]~[.]")
# These play thousands of games. Under the sanitizers they would take minutes, so that preset leaves them out.
catch_discover_tests(pong_tests TEST_SPEC "[balance]~[.]" PROPERTIES LABELS balance)

# Other scripts build these. This target is there so that CI can hold them to the same checks as the rest.
file(GLOB extras CONFIGURE_DEPENDS portable/*.cpp ../fuzz/*.cpp ../examples/*/*.cpp ../src/web/*.cpp)
add_library(pong_extras OBJECT EXCLUDE_FROM_ALL ${extras})
target_link_libraries(pong_extras PRIVATE pong::sdl)
target_compile_definitions(pong_extras PRIVATE PONG_VERSION="${PROJECT_VERSION}")
set_target_properties(pong_extras PROPERTIES UNITY_BUILD OFF)

# These drive the finished program from outside.
find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND)
  file(GLOB scripts CONFIGURE_DEPENDS app/*_test.py)
  foreach(script ${scripts})
    get_filename_component(name "${script}" NAME_WE)
    add_test(NAME "The program: ${name}" COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/app/${name}.py")
    set_tests_properties("The program: ${name}" PROPERTIES
      ENVIRONMENT "PONG=$<TARGET_FILE:pong>" SKIP_RETURN_CODE 77 TIMEOUT 300 RUN_SERIAL ON)
  endforeach()
endif()
