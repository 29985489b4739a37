#pragma once

#include <optional>
#include <string>

#include "pong/game/match.hpp"
#include "storage/profile/profile.hpp"
#include "ui/kit/page.hpp"

namespace pong {

struct AppState;
class GameOnScreen;
class LiveGame;
struct RecordNews;
struct Result;
struct Series;

/// The large digits on a court.
enum class Scoreboard { none, returns, first_score, both_scores };

/// How a court is won, told and remembered. This is the usual way, by points or by returns.
class Contest {
public:
    virtual ~Contest() = default;

    /// Whether the court says what there is to do, to be tried again and again. If not, the menus choose how
    /// long a match is.
    virtual bool sets_a_task() const { return false; }
    virtual std::string describe_task(const Court& /*court*/) const { return ""; }

    /// What to read before the first serve, if anything.
    virtual Fill briefing(const Court& /*court*/, const Record& /*record*/) const { return {}; }

    virtual Scoreboard scoreboard(const Court& court) const;

    /// Whether this player's next point would end the game, given whether the court's rules say so.
    virtual bool ends_with_point(const Court& /*court*/, const Match& /*match*/, Player /*player*/,
                                 bool by_the_rules) const {
        return by_the_rules;
    }

    /// Why a game that would set a record no longer can, or nothing.
    virtual std::string no_record_reason(const LiveGame& game) const;

    /// Adds a game that has ended or is being left to the records.
    virtual RecordNews keep(const LiveGame& game, Profile& profile) const;

    /// A court's record in a line, or nothing if it has none yet.
    virtual std::string describe_record(const Court& court, const Record& record) const;

    /// The heading and the score of a game that has ended.
    virtual Result outcome(const GameOnScreen& game) const;

    /// Adds the news, the picture and the ways to go on. `before` does not count this game yet.
    virtual void tell(Result& result, const LiveGame& game, const Series& before, AppState& app) const;
};

}  // namespace pong
