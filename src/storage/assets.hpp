#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pong {

/// A file that is compiled into the program, named by its path under assets/.
struct Asset {
    std::string_view name;
    std::string_view bytes;
};

std::span<const Asset> all_assets();

inline std::string_view asset(std::string_view name) {
    for (const Asset& each : all_assets()) {
        if (each.name == name) return each.bytes;
    }
    throw std::logic_error("no asset named " + std::string(name));
}

}  // namespace pong
