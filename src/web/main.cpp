// The game in a browser. The page's scripts call these functions, and the loop is the desktop's own.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <random>
#include <string>

#include "app/game_loop.hpp"
#include "sdl/glyphs.hpp"
#include "sdl/keyboard.hpp"
#include "storage/languages/language.hpp"
#include "storage/text.hpp"
#include "ui/features/online/friends.hpp"
#include "ui/features/opening.hpp"
#include "ui/features/share/share.hpp"
#include "ui/menus/language_screen.hpp"
#include "web/page.hpp"
#include "web/page_clipboard.hpp"
#include "web/server_link.hpp"

namespace pong {
namespace {

LanguageWishes language_wishes;

AppState load_app(const FilePath& folder) {
    AppState app{.profile = Profile(folder),
                 .host = {.can_quit = false,
                          .download = [](const FilePath& file) { page_download(text_of(file).c_str()); },
                          .choose_file = page_choose_file},
                 .font = std::make_shared<Glyphs>(),
                 .seeds = {std::random_device{}()}};
    app.settings = app.profile.load_settings();
    app.features.of<LanguageWishes>() = language_wishes;
    speak_chosen_language(app);
    app.features.of<OwnPage>().address = page_folder();
    return app;
}

struct Game {
    explicit Game(const std::string& path) : folder(path + "/"), screens(load_app(path)) {
        screens.app().clipboard = clipboard;  // in place of SDL's, which a browser does not share
    }

    std::string folder;
    ScreenStack screens;
    GameLoop loop{screens, RendererChoice::software, AudioBuffer::page};
    std::shared_ptr<PageClipboard> clipboard = std::make_shared<PageClipboard>();
};

std::optional<Game> game;

/// A script cannot read a C++ exception, so its message is handed over.
void attempt(const std::function<void(Game&)>& work) {
    try {
        if (!game) return;
        work(*game);
        // The game's folder is nowhere that the player could look.
        std::string& notice = game->screens.app().notice;
        for (std::size_t at = 0; (at = notice.find(game->folder, at)) != std::string::npos;)
            notice.erase(at, game->folder.size());
    } catch (const std::exception& error) {
        page_fail(error.what());
    }
}

/// Tells the page what it cannot read from the pixels.
void report(ScreenStack& screens) {
    const Panel& panel = screens.panel();
    const Item* focused = screens.app().input_mode == InputMode::menu ? panel.focused() : nullptr;
    page_describe(panel.declared().announcement.c_str(), focused != nullptr ? focused->label.c_str() : "",
                  focused != nullptr ? focused->value.c_str() : "", screens.app().notice.c_str());
    page_set_language(std::string(spoken_language().code).c_str());
    page_set_link(screens.top().link().c_str());
    if (focused != nullptr && panel.is_typing()) {
        const Entry& entry = focused->entry.value();
        page_start_typing(focused->label.c_str(), entry.text.c_str(), entry.kind == EntryKind::number);
    } else {
        page_stop_typing();
    }
}

}  // namespace

extern "C" {

/// Call before `pong_start`: for each of the browser's languages, best first, and for one that the address
/// asks for.
void pong_wish_for_language(const char* code, bool is_asked) {
    if (is_asked) {
        language_wishes.asked = code;
    } else {
        language_wishes.system.emplace_back(code);
    }
}

/// One of the page's own sentences, with its blanks still open. It lasts until the next call.
const char* pong_tr(const char* sentence) {
    static std::string translation;
    translation = spoken_language().catalogue.find(sentence).value_or(sentence);
    return translation.c_str();
}

void pong_start(const char* folder) {
    try {
        game.emplace(folder);
    } catch (const std::exception& error) {
        page_fail(error.what());
    }
}

void pong_frame(double seconds) {
    attempt([&](Game& running) { running.loop.frame(seconds); });
    attempt([](Game& running) { report(running.screens); });
}

void pong_open_link(const char* kind, const char* name) {
    attempt([&](Game& running) {
        running.screens.open([&](AppState& app) { return screen_for_link(kind, name, app); });
    });
}

/// The page came from a Pong that hosts a game, or from a relay.
void pong_set_server(bool is_relay) {
    attempt([&](Game& running) {
        running.screens.app().features.of<OnlineMeans>() = {
            .open_network = open_server_link,
            .server = Invitation{.address = page_server_name(), .uses_relay = is_relay},
            .version = PONG_VERSION};
        running.screens.show_new_records();  // which remakes the title's cards, Friends among them
    });
}

void pong_join(const char* code, bool has_server_answered) {
    attempt([&](Game& running) {
        running.screens.open([&](AppState& app) {
            if (app.features.of<OnlineMeans>().server) return screen_for_link("join", code, app);
            if (!has_server_answered)
                throw BadInput(tr("The server did not answer. Reload the page to join."));
            throw BadInput(
                tr("This site only shows the page, and has no game to join. Ask your friend for the link on "
                   "their Invite screen."));
        });
    });
}

void pong_open_file(const char* path) {
    attempt([&](Game& running) { running.screens.handle(FileDropped{path}); });
}

/// Takes in the records that another tab has saved. It is false if they cannot be read.
bool pong_merge_records(const char* path) {
    try {
        game.value().screens.app().profile.import_progress(read_file(path, most_profile_megabytes), path);
    } catch (const BadInput&) {
        return false;
    }
    attempt([](Game& running) { running.screens.show_new_records(); });
    return true;
}

/// Adds to what the game is saying already.
void pong_tell(const char* news) {
    attempt([&](Game& running) {
        std::string& notice = running.screens.app().notice;
        if (!notice.empty()) notice += notice.ends_with('.') ? " " : ". ";
        notice += news;
    });
}

/// For a canvas that has lost its picture, as only what changes is drawn otherwise.
void pong_redraw() {
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&reset);
}

/// What the key that has just gone down typed. It is false if nothing on the screen takes text.
bool pong_type(const char* text) {
    if (SDL_IsTextInputActive() == SDL_FALSE) return false;
    SDL_Event typed{.text = {.type = SDL_TEXTINPUT}};
    SDL_utf8strlcpy(typed.text.text, text, sizeof typed.text.text);
    SDL_PushEvent(&typed);
    return true;
}

/// Replaces all the text of the focused control.
void pong_paste(const char* text) {
    attempt([&](Game& running) {
        running.clipboard->being_pasted = *text == '\0' ? " " : text;  // an empty paste does nothing
        running.screens.handle(ClipboardKey::paste);
        running.clipboard->being_pasted.reset();
    });
}

void pong_copy() {
    attempt([](Game& running) { running.screens.handle(ClipboardKey::copy); });
}

/// Enter on a phone's keyboard, after which the phone has no keys again.
void pong_enter() {
    attempt([](Game& running) {
        for (const Press press : {Press::down, Press::up})
            running.screens.handle(KeyEvent{Key::enter, press});
        running.screens.app().controls.expect_fingers();
    });
}

void pong_expect_fingers() {
    attempt([](Game& running) { running.screens.app().controls.expect_fingers(); });
}

/// `place` is the key's number in the USB standard, and `character` is what it types.
void pong_name_key(int place, int character) {
    attempt([&](Game& running) {
        AppState& app = running.screens.app();
        app.key_labels[static_cast<Key>(place)] =
            key_label(static_cast<SDL_Scancode>(place), character, *app.font);
    });
}

/// Whether the screen has a use for Tab. If not, it is the browser's.
bool pong_wants_tab() {
    ScreenStack& screens = game.value().screens;
    const Action action = command_for({Key::tab}, screens.app().settings.keys).action;
    const InputMode mode = screens.app().input_mode;
    if (mode == InputMode::capture || action == Action::none) return mode == InputMode::capture;
    const Declared& declared = screens.panel().declared();
    return mode != InputMode::menu || std::ranges::count(declared.items, action, &Item::shortcut) > 0 ||
           std::ranges::count(declared.shortcuts, action, &Shortcut::action) > 0;
}

/// Pauses a game, and ends any press or typing.
void pong_interrupt() {
    attempt([](Game& running) { running.screens.handle(Interruption{}); });
}

/// Call before SDL reports a cancelled finger as lifted, so that it presses nothing. A game plays on.
void pong_cancel_touch() {
    if (game.value().screens.app().input_mode != InputMode::play) pong_interrupt();
}

void pong_set_visible(bool is_visible) {
    attempt([&](Game& running) {
        running.screens.handle(Visibility{is_visible});
        running.loop.play_sound();
    });
}

bool pong_should_ask_before_leaving() {
    return game && game->screens.has_online_play_to_lose();
}

/// Closes every screen but the title, so that what they hold is saved.
void pong_leave() {
    attempt([](Game& running) { running.screens.handle(QuitRequest{}); });
}

/// For scripts that drive the page: a line for each text, back to front, and then for each control. Tabs part
/// the fields, and a place is a share of the canvas.
const char* pong_list_screen() {
    static std::string lines;
    lines.clear();
    attempt([](Game& running) {
        const Canvas& canvas = running.screens.draw(1);
        for (const Shape& shape : canvas.shapes) {
            if (const Text* text = std::get_if<Text>(&shape)) lines += fmt::format("text\t{}\n", text->text);
        }
        const Panel& panel = running.screens.panel();
        for (const Item& item : panel.declared().items) {
            const Vec2 at = (item.entry ? item.entry->box : item.box).centre();
            const Box seen = panel.visible_part(item);
            lines += fmt::format("control\t{}\t{}\t{}\t{}\t{}\n", one_line(item.label), one_line(item.value),
                                 at.x / canvas.size.x, at.y / canvas.size.y,
                                 seen.size().y > 0 && contains(seen, at));
        }
    });
    return lines.c_str();
}
}

}  // namespace pong
