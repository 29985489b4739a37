#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/discovery.hpp"
#include "ui/features/online/going_online.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/text_field.hpp"

namespace pong {

/// Hosts a game or joins one. While it is on top it looks for games on the local network.
class OnlineScreen : public Screen {
public:
    explicit OnlineScreen(const AppState& app);

    Navigation enter(AppState& app) override;
    void uncover(AppState& app) override { enter(app); }
    void leave(AppState& app) override { app.settings.relay = relay_.text(); }
    bool runs_in_real_time() const override { return finder_.has_value(); }
    void keep_up(double seconds, AppState& app) override;
    Navigation handle(const Command& command, AppState& app) override;
    InputMode input_mode() const override { return is_typing_ ? InputMode::typing : InputMode::menu; }
    bool shows_a_game() const override { return false; }
    void draw(Canvas& canvas, const AppState& app, double blend) const override;
    std::vector<Hint> hints(const AppState& app) const override;

private:
    /// In the order in which Down goes through them.
    enum class Part { host, court, relay, game, address, join, paste };

    struct Place {
        Part part = Part::host;
        std::size_t game = 0;  ///< which of the games that were found

        bool is_field() const { return part == Part::relay || part == Part::address; }
        bool operator==(const Place&) const = default;
    };

    std::vector<Place> places() const;
    std::optional<Box> box_of(const Place& place) const;
    Focus focus_on(const Place& place) const { return focus_if(selected_ == place); }
    TextField& selected_field() { return selected_.part == Part::relay ? relay_ : address_; }
    void select(const Place& place);
    bool point_at(const Command& command);
    void move(Action action, AppState& app);
    void change_court(int step, AppState& app);
    Navigation choose(AppState& app);
    Navigation meet(AppState& app);
    Invitation typed_invitation() const;
    void draw_games(Canvas& canvas) const;

    HostedCourt hosted_;
    TextField relay_;
    TextField address_;
    std::shared_ptr<Network> network_;  // the finder's
    std::optional<GameFinder> finder_;
    std::vector<FoundGame> games_;
    std::size_t first_game_shown_ = 0;
    double now_ = 0;  // seconds
    Place selected_;
    bool is_typing_ = false;
    std::string trouble_;
    bool is_trouble_with_hosting_ = false;
};

}  // namespace pong
