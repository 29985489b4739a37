#include "ui/features/online/friends.hpp"

#include <stdexcept>

#include "ui/features/online/friends_screen.hpp"
#include "ui/features/online/meeting_screen.hpp"
#include "ui/menus/chosen_game.hpp"

namespace pong {
namespace {

void draw_two_friends(Canvas& canvas, const Box& box) {
    const Box ground = grown(box, -3);
    const Vec2 centre = ground.centre();
    const double height = std::min(0.6 * ground.size().y, 0.45 * ground.size().x);
    const Vec2 apart{0.24 * ground.size().x, 0};
    canvas.gradient(ground, {0x14, 0x24, 0x4E}, {0x1F, 0x44, 0x7E}, rounding - 3);
    draw_friend(canvas, Player::one, centre - apart, height);
    draw_friend(canvas, Player::two, centre + apart, height);
    canvas.shapes.emplace_back(Glow{centre, 0.3 * height, faded(canvas.palette.bright, 0.3)});
    canvas.disc(centre, 0.075 * height, canvas.palette.bright);
}

}  // namespace

void draw_friend(Canvas& canvas, Player player, Vec2 centre, double height) {
    const double width = 0.24 * height;
    const double toward = player == Player::one ? 1 : -1;
    canvas.rect(box_around(centre, {width, height}), canvas.palette.players[player], 0.3 * width);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 eye = centre + Vec2{0.22 * side * width, -0.28 * height};
        canvas.disc(eye, 0.19 * width, canvas.palette.bright);
        canvas.disc(eye + Vec2{0.07 * toward * width, 0}, 0.1 * width, canvas.palette.background);
    }
}

Card friends_card(AppState& app) {
    Button button{
        .label = tr("Friends"), .press = [&app] { play_together(app); }, .line = tr("Side by side")};
    if (app.features.of<OnlineMeans>().open_network) {
        button.press = [&app] { app.go(std::make_shared<FriendsScreen>(app)); };
        button.line = tr("Here, or by a link");
    }
    return {button, draw_two_friends};
}

std::shared_ptr<Screen> screen_for_code(const std::string& code, AppState& app) {
    Invitation invitation = invitation_here("", app);
    try {
        invitation.code = read_invitation("#join=" + code).code;
        return std::make_shared<MeetingScreen>(start_joining(invitation, app), app);
    } catch (const std::runtime_error& error) {
        throw BadInput(tr(cannot_join, {{"reason", error.what()}}));
    }
}

}  // namespace pong
