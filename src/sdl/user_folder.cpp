#include "sdl/user_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <sstream>

#include "sdl/handle.hpp"

namespace pong {

FilePath user_folder() {
#ifndef _WIN32
    // An empty variable means the same as none, but SDL would take it for the root folder.
    for (const char* name : {"XDG_DATA_HOME", "HOME"}) {
        if (const char* value = std::getenv(name); value != nullptr && *value == '\0') unsetenv(name);
    }
#endif
    const Handle<char, SDL_free> path(SDL_GetPrefPath("", "pong"));
    return path ? path_from(path.get()) : FilePath{};
}

FilePath program_folder() {
    const Handle<char, SDL_free> path(SDL_GetBasePath());
    return path ? path_from(path.get()) : FilePath{};
}

std::vector<std::string> system_languages() {
    // These outrank LANG, but SDL puts the first after it and does not read the others.
    std::vector<std::string> codes;
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) {
        const char* const value = std::getenv(name);
        std::istringstream list(value != nullptr ? value : "");
        for (std::string code; std::getline(list, code, ':');) codes.push_back(code);
    }
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* each = locales.get(); each != nullptr && each->language != nullptr; ++each)
        codes.push_back(each->country == nullptr ? each->language
                                                 : fmt::format("{}_{}", each->language, each->country));
    return codes;
}

std::string file_url(const FilePath& path) {
    constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/:";
    // On Windows a path starts with a drive, as in C:\, or with a server, as in \\school. MinGW's paths know
    // no servers, so this works on the text.
    std::string text = text_of(path);
    std::string url = text.starts_with('/') ? "file://" : text.starts_with(R"(\\)") ? "file:" : "file:///";
    std::ranges::replace(text, static_cast<char>(FilePath::preferred_separator), '/');
    for (const char letter : text) {
        url += plain.find(letter) != std::string_view::npos
                   ? std::string(1, letter)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return url;
}

bool open_folder(const FilePath& folder) {
    std::error_code error;
    const FilePath whole = folder.has_root_directory() ? folder : std::filesystem::absolute(folder, error);
    return std::filesystem::is_directory(whole, error) && SDL_OpenURL(file_url(whole).c_str()) == 0;
}

}  // namespace pong
