# Debian's Catch2 for a cross compiler: its one header, and a main() to go with it.
set(folder "${CMAKE_BINARY_DIR}/catch2")
file(COPY /usr/include/catch2 DESTINATION "${folder}")
file(CONFIGURE OUTPUT "${folder}/main.cpp" CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
add_library(catch2_main STATIC "${folder}/main.cpp")
target_include_directories(catch2_main SYSTEM PUBLIC "${folder}")
target_compile_options(catch2_main PRIVATE -O0)
add_library(Catch2::Catch2WithMain ALIAS catch2_main)

# The tests are not listed for CTest, since that would run them as they are built.
file(WRITE "${folder}/Catch.cmake" "function(catch_discover_tests)\nendfunction()\n")
list(APPEND CMAKE_MODULE_PATH "${folder}")

# GNU's linker for Windows takes many minutes over the tests, and Debian's MinGW can call no other. Clang can.
execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
get_filename_component(runtime "${libgcc}" DIRECTORY)
set(CMAKE_CXX_LINK_EXECUTABLE
  "clang++-16 --target=x86_64-w64-mingw32 -fuse-ld=lld -static -pthread -L${runtime} <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
