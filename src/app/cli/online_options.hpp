#pragma once

#include <CLI/CLI.hpp>

#include "app/online/online_commands.hpp"

namespace pong {

/// `host`, `join` and `relay` on the command line. Parsing writes into this, so it stays where it is.
class OnlineCommands {
public:
    OnlineCommands(CLI::App& app, WindowOptions& window);
    OnlineCommands(const OnlineCommands&) = delete;
    OnlineCommands& operator=(const OnlineCommands&) = delete;

    bool is_chosen() const { return host_.parsed() || join_.parsed() || relay_.parsed(); }
    void run(const WindowOptions& window) const;

private:
    CLI::App& host_;
    CLI::App& join_;
    CLI::App& relay_;
    OnlineOptions options_{.game = {.players = {{PlayerKind::human, PlayerKind::human}}}};
    RelayOptions relay_options_;
};

}  // namespace pong
