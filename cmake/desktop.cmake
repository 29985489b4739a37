# The program for Linux, Windows and macOS, with its tests and benchmarks.

find_package(Threads REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/beast/websocket.hpp REQUIRED)  # Asio and Beast are only headers

pong_layer(app PUBLIC pong::sdl PRIVATE Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock;iphlpapi>")
target_include_directories(pong_app SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
target_compile_definitions(pong_app PUBLIC PONG_VERSION="${PROJECT_VERSION}")
target_compile_definitions(pong_app PRIVATE $<$<PLATFORM_ID:Darwin>:__APPLE_USE_RFC_3542>)  # for IPV6_PKTINFO
# Without this, Boost 1.74 uses std::result_of, which libc++ has removed.
target_compile_definitions(pong_app PRIVATE BOOST_ASIO_HAS_STD_INVOKE_RESULT)
# Asio is slow to read and brings in the system's macros, so its users are one unit, and the rest another.
file(GLOB asio_sources src/app/online/socket/*.cpp src/app/online/page/web_server.cpp src/app/online/page/web_sockets.cpp)
get_target_property(app_sources pong_app SOURCES)
set_source_files_properties(${app_sources} PROPERTIES UNITY_GROUP commands)
set_source_files_properties(${asio_sources} PROPERTIES UNITY_GROUP sockets)
set_target_properties(pong_app PROPERTIES UNITY_BUILD_MODE GROUP)
if(MINGW)  # unoptimised, Beast has more sections than a plain object file holds
  target_compile_options(pong_app PRIVATE -Wa,-mbig-obj)
endif()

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
