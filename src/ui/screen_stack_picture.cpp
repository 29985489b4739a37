// A frame of the top screen, with what the stack adds: a notice, a question or a job's progress.

#include <utility>

#include "ui/screen_stack.hpp"

namespace pong {
namespace {

/// A notice has a strip of its own, so that it covers nothing.
void draw_notice(Canvas& canvas, const std::string& notice, const Box& strip) {
    canvas.rect(strip, canvas.palette.button);
    draw_text(canvas, notice, grown(strip, {-margin_of(canvas), -spacing}),
              styled(canvas, Style::small, canvas.palette.bright, Align::centre));
}

double notice_height(const Canvas& canvas, const std::string& notice) {
    const double width = canvas.size.x - 2 * margin_of(canvas);
    return std::ceil(std::min(text_height(canvas, notice, width, styled(canvas, Style::small)) + 2 * spacing,
                              0.4 * canvas.size.y));
}

void show_progress(Page& page, const std::string& label, double share, const Act& cancel) {
    const auto body = [&](Column& column) {
        column.text(label, Style::body, Align::centre);
        Box bar = column.take(8);
        column.canvas.rect(bar, column.canvas.palette.lines, 4);
        column.canvas.rect(cut_left(bar, std::max(column.width * share, 8.0)), column.canvas.palette.good, 4);
    };
    page.dialog(
        "job", body,
        [&](Column& column) {
            column.button({tr("Cancel"), cancel, Action::back});
        },
        page.area.high - Vec2{page.area.size().x / 2, 0});
}

}  // namespace

const Canvas& ScreenStack::draw(double blend) {
    Box room = canvas_.whole();
    const Box strip = cut_bottom(room, is_notice_shown() ? notice_height(canvas_, app_.notice) : 0);
    // A panel that has scrolled to its focus needs the frame made once more.
    const auto show = [&](Panel& panel, const auto& fill_page) {
        const std::size_t shapes = canvas_.shapes.size();
        for (int tries = 0; tries < 2; ++tries) {
            canvas_.shapes.resize(shapes);
            Page page(canvas_, room, panel, [this](Action action) { return key_for(app_, action); });
            fill_page(page);
            if (!panel.adopt(page.take_declared())) break;
        }
    };
    canvas_.shapes.clear();
    show(stack_.back().panel, [&](Page& page) {
        canvas_.palette = app_.settings.high_contrast ? high_contrast_palette : Palette{};
        app_.controls.touch_zones.clear();
        stack_.back().screen->show(page, blend);
    });
    if (question_ || app_.job) show(overlay_, [&](Page& page) { show_overlay(page); });
    panel().decorate(canvas_, app_.controls.last_device(), app_.job ? Keys::steer : keys());
    if (is_notice_shown()) draw_notice(canvas_, app_.notice, strip);
    is_stale_ = false;
    return canvas_;
}

void ScreenStack::show_overlay(Page& page) {
    if (app_.job) return show_progress(page, app_.job->label(), job_progress_, [this] { app_.job.reset(); });
    const Act say_no = [this] { question_.reset(); };
    const Act say_yes = [this] { std::exchange(question_, std::nullopt)->if_yes(); };
    canvas_.veil(0.8);
    page.dialog(
        "question", [&](Column& column) { column.text(question_->words, Style::strong, Align::centre); },
        [&](Column& column) {
            column.buttons(
                {{.label = tr("Cancel"), .press = say_no, .shortcut = Action::back, .is_first = true},
                 {question_->yes, say_yes, question_->shortcut}});
        });
    page.announce(question_->words);
}

}  // namespace pong
