# The C++ part of QR Code generator, under the names that Debian gives it.
cmake_minimum_required(VERSION 3.21)
project(qrcodegen LANGUAGES CXX)

add_library(qrcodegencpp STATIC "${SOURCE}/cpp/qrcodegen.cpp")
target_compile_features(qrcodegencpp PRIVATE cxx_std_11)
target_compile_options(qrcodegencpp PRIVATE -Os)
install(TARGETS qrcodegencpp)
install(FILES "${SOURCE}/cpp/qrcodegen.hpp" DESTINATION include/qrcodegen)
