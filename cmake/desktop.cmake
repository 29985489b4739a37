# The program for Linux, Windows and macOS, with its tests and benchmarks.

find_package(Threads REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/beast/websocket.hpp REQUIRED)  # Asio and Beast are only headers

pong_layer(app PUBLIC pong::sdl PRIVATE Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock;iphlpapi>")
target_include_directories(pong_app SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
target_compile_definitions(pong_app PUBLIC PONG_VERSION="${PROJECT_VERSION}")
target_compile_definitions(pong_app PRIVATE $<$<PLATFORM_ID:Darwin>:__APPLE_USE_RFC_3542>)  # for IPV6_PKTINFO
# Asio brings in the system's macros, which the rest of the layer is better without.
set_source_files_properties(src/app/online/socket/socket.cpp src/app/online/socket/called_address.cpp
  src/app/online/page/web_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(pong_cli OBJECT src/app/main.cpp src/app/cli/options.cpp src/app/cli/online_options.cpp)
target_link_libraries(pong_cli PUBLIC pong::app PRIVATE CLI11::CLI11)
pong_optimise(-O2 pong_app)
pong_optimise(-O1 pong_cli)

add_executable(pong)
target_link_libraries(pong PRIVATE pong_cli)
if(NOT CMAKE_CROSSCOMPILING)
  # The program serves a page that it finds beside itself, and `scripts/package web` makes one in dist/web.
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/dist/web" "${PROJECT_BINARY_DIR}/web" RESULT may_fail_on_windows SYMBOLIC)
endif()
if(WIN32)
  include(packaging/windows/programs.cmake)
endif()

if(PONG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PONG_BENCH)
  add_subdirectory(bench)
endif()
