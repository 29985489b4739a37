#include "ui/app_state.hpp"

#include <stdexcept>

#include "ui/kit/words.hpp"

namespace pong {

std::string key_for(const AppState& app, Action action) {
    const Device device = app.controls.last_device();
    if (action == Action::none || device == Device::finger) return "";
    if (device == Device::pad) {
        for (std::size_t button = 0; button < count_of<PadButton>; ++button) {
            if (action_of(static_cast<PadButton>(button)) ==
                (action == Action::fire ? Action::confirm : action))
                return std::string(app.pad_names.values[button]);
        }
        return "";
    }
    for (const Key key : {Key::enter, Key::escape, Key::up, Key::down, Key::left, Key::right, Key::f11}) {
        if (fixed_action(key) == action) return tr_in("key", app.key_labels[key]);
    }
    for (const Key key : app.settings.keys) {
        if (command_for({key}, app.settings.keys).action == action) return tr_in("key", app.key_labels[key]);
    }
    for (const Key key : {Key::p, Key::forward_delete}) {
        if (command_for({key}, app.settings.keys).action == action) return tr_in("key", app.key_labels[key]);
    }
    return "";
}

std::string offer_folder(AppState& app, const FilePath& folder, const std::string& words) {
    if (app.host.open_folder) app.folder_offer = {words, folder};
    return words;
}

/// A page cannot know whether the browser let a download through, so it says only what it did.
std::string hand_over(AppState& app, const FilePath& file) {
    if (!app.host.download)
        return offer_folder(app, file.parent_path(), tr("Saved as {file}.", {{"file", text_of(file)}}));
    app.host.download(file);
    return tr("The browser was asked to download {file}.", {{"file", text_of(file.filename())}});
}

void or_explain(std::string_view sentence, AppState& app, const std::function<void()>& act) {
    try {
        act();
    } catch (const std::runtime_error& error) {
        app.notice = tr(sentence, {{"reason", error.what()}});
    }
}

}  // namespace pong
