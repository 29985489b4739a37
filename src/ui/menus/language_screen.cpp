#include "ui/menus/language_screen.hpp"

#include "storage/languages/language.hpp"

namespace pong {

void speak_chosen_language(AppState& app) {
    const LanguageWishes& wishes = app.features.of<LanguageWishes>();
    std::vector<std::string> codes{wishes.asked, app.settings.language};
    codes.insert(codes.end(), wishes.system.begin(), wishes.system.end());
    speak(best_language(codes));
}

void LanguageScreen::show(Page& page, double /*blend*/) {
    page.column(at_most(page.frame(tr("Language"), go_back()), {560, 2000}), [&](Column& column) {
        for (const Language& language : all_languages()) {
            const bool is_spoken = language.code == spoken_language().code;
            column.button({.label = std::string(language.name()),
                           .press = choose(language.code),
                           .emphasis = is_spoken ? Emphasis::primary : Emphasis::plain,
                           .line = std::string(language.credit()),
                           .is_first = is_spoken});
        }
        const Language usual = best_language(app_.features.of<LanguageWishes>().system);
        column.button(
            {.label = tr("Follow this device"), .press = choose(""), .line = std::string(usual.name())});
    });
}

Act LanguageScreen::choose(std::string_view code) const {
    return [&app = app_, code] {
        app.settings.language = code;
        app.features.of<LanguageWishes>().asked.clear();
        speak_chosen_language(app);
        app.go(GoBack{});
    };
}

}  // namespace pong
