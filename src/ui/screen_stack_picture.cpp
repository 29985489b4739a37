// A frame of the top screen, with what the stack adds: a notice, a question or a job's progress.

#include <utility>

#include "ui/screen_stack.hpp"

namespace pong {
namespace {

/// A notice's button is beside its words, or under them in a narrow window.
bool is_notice_stacked(const Canvas& canvas) {
    return canvas.size.x < 600;
}

double notice_button_width(const Canvas& canvas) {
    return is_compact(canvas) ? 200 : 260;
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
    const Box strip = cut_notice(room);
    // A panel that has scrolled to its focus needs the frame made once more.
    const auto show = [&](Panel& panel, const auto& fill_page) {
        const std::size_t shapes = canvas_.shapes.size();
        for (int tries = 0; tries < 2; ++tries) {
            canvas_.shapes.resize(shapes);
            Page page(canvas_, room, panel, [this](Action action) {
                return action == Action::save && offers_folder()
                           ? ""
                           : key_for(app_, action);  // the notice has it
            });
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
    if (is_notice_shown()) show_notice(strip);
    is_stale_ = false;
    return canvas_;
}

/// A notice has a strip of its own, so that it covers nothing.
Box ScreenStack::cut_notice(Box& room) {
    if (!is_notice_shown()) return {};
    const bool has_button_below = offers_folder() && is_notice_stacked(canvas_);
    const bool has_button_beside = offers_folder() && !has_button_below;
    const double width = canvas_.size.x - 2 * margin_of(canvas_) -
                         (has_button_beside ? notice_button_width(canvas_) + spacing : 0);
    const double words = text_height(canvas_, app_.notice, width, styled(canvas_, Style::small));
    const double height = has_button_below ? words + spacing + least_target
                                           : std::max(words, has_button_beside ? least_target : 0);
    return cut_bottom(room, std::ceil(std::min(height + 2 * spacing, 0.4 * canvas_.size.y)));
}

void ScreenStack::show_notice(Box strip) {
    canvas_.rect(strip, canvas_.palette.button);
    strip = grown(strip, {-margin_of(canvas_), -spacing});
    Page page(canvas_, strip, notice_panel_, [this](Action action) { return key_for(app_, action); });
    if (offers_folder()) {
        const bool is_stacked = is_notice_stacked(canvas_);
        const Box box =
            is_stacked ? cut_bottom(strip, least_target) : cut_right(strip, notice_button_width(canvas_));
        is_stacked ? cut_bottom(strip, spacing) : cut_right(strip, spacing);
        add_button(page, at_most(box, {box.size().x, least_target}), folder_button());
    }
    draw_text(canvas_, app_.notice, strip,
              styled(canvas_, Style::small, canvas_.palette.bright, Align::centre));
    notice_panel_.adopt(page.take_declared());
    notice_panel_.decorate(canvas_, app_.controls.last_device(), Keys::steer);
}

/// The notice stays, since a file manager that fails to start does not say so.
Button ScreenStack::folder_button() {
    const Act open_it = [this] {
        const FilePath& folder = app_.folder_offer->folder;
        if (!app_.host.open_folder(folder))
            app_.notice =
                tr("The folder could not be opened. It is {folder}.", {{"folder", text_of(folder)}});
    };
    return {tr("Open the folder"), open_it, Action::save, Emphasis::primary};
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
