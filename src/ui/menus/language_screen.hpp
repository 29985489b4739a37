#pragma once

#include <string>
#include <vector>

#include "ui/screen.hpp"

namespace pong {

/// What decides the language, besides the setting.
struct LanguageWishes {
    std::string asked;                ///< by --language or ?language=, for this run only
    std::vector<std::string> system;  ///< the system's or the browser's, best first
};

/// Speaks the language that was asked for, or else the setting's, or else the system's.
void speak_chosen_language(AppState& app);

/// Lists the languages, each by its own name.
class LanguageScreen : public Screen {
public:
    using Screen::Screen;

    void show(Page& page, double blend) override;

private:
    Act choose(std::string_view code) const;
};

}  // namespace pong
