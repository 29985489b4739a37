# The C part of QR Code generator, under the names that Debian gives it.
cmake_minimum_required(VERSION 3.21)
project(qrcodegen LANGUAGES C)

add_library(qrcodegen STATIC "${SOURCE}/c/qrcodegen.c")
target_compile_options(qrcodegen PRIVATE -Os)
install(TARGETS qrcodegen)
install(FILES "${SOURCE}/c/qrcodegen.h" DESTINATION include/qrcodegen)
