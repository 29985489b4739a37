# The parts that bench/run measures with.

find_package(box2d CONFIG REQUIRED)
add_executable(box2d_balls box2d_balls.cpp)
target_link_libraries(box2d_balls PRIVATE box2d::box2d)
add_executable(box2d_discs box2d_discs.cpp)
target_link_libraries(box2d_discs PRIVATE box2d::box2d)

add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf)

add_library(frame_probe MODULE frame_probe.cpp)
target_link_libraries(frame_probe PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})

add_executable(network_play network_play.cpp)
target_include_directories(network_play PRIVATE ../tests)
target_link_libraries(network_play PRIVATE pong::net)

add_executable(relay_load relay_load.cpp)
target_link_libraries(relay_load PRIVATE pong::app Threads::Threads)

add_executable(seek_time seek_time.cpp)
target_link_libraries(seek_time PRIVATE pong::storage)

add_executable(open_time open_time.cpp)
target_link_libraries(open_time PRIVATE pong::sdl)

add_executable(long_demo long_demo.cpp)
target_link_libraries(long_demo PRIVATE pong::sdl)

add_executable(play_music play_music.cpp)
target_link_libraries(play_music PRIVATE pong::ui)
