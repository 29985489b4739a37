#pragma once

#include "storage/links/link.hpp"
#include "ui/play/game_on_screen.hpp"
#include "ui/screen.hpp"

namespace pong {

enum class Shared { challenge, court, replay, count };

/// Kept with a game whose result offers to answer a challenge, and so need not offer to send one.
struct Answering {
    bool is_offered = false;
};

/// A link, to copy or to point a phone at.
class ShareScreen : public Screen {
public:
    ShareScreen(Court court, AppState& app);

    /// Offers all that the game has to share.
    ShareScreen(std::shared_ptr<RecordedGame> game, Shared first, AppState& app);

    void enter() override { choose(shared_); }
    void show(Page& page, double blend) override;

private:
    void choose(Shared shared);
    void make_link();
    void show_words(Column& column) const;
    void show_controls(Column& column);
    std::string advice() const;

    Court court_;
    std::shared_ptr<RecordedGame> game_;  // may be null
    std::optional<Challenge> challenge_;
    Shared shared_ = Shared::court;
    std::string link_;
    std::string refusal_;  // why there is no link
    Picture thumbnail_;
    Picture qr_code_;
    bool has_saved_replay_ = false;
};

}  // namespace pong
