#pragma once

#include <cstddef>
#include <cstdint>

enum class LinkTrouble { none, unreachable, refused };

// What the game asks of the web page. These are written in page_library.js.
extern "C" {

/// The size of the game's part of the page, in CSS pixels.
double page_width();
double page_height();

/// The same in the screen's own pixels.
int page_pixels_across();
int page_pixels_down();

/// Shows one rectangle of a picture whose bytes are red, green, blue and one spare.
void page_show(const void* pixels, int bytes_per_row, int left, int top, int width, int height);

bool page_is_fullscreen();
void page_set_fullscreen(bool is_wanted);

/// Says whether the mouse is steering, and so must not leave the page.
void page_set_steering(bool is_steering);

/// Says that a control is being typed in. If a tap has just begun that, a phone shows its keyboard.
void page_start_typing(const char* label, const char* text, bool is_number);
void page_stop_typing();

/// For a screen reader: the whole view, the focused control and the notice.
void page_describe(const char* view, const char* label, const char* value, const char* notice);

/// Says which language the game now speaks, so that the page's own words can follow.
void page_set_language(const char* code);

/// Puts this query in the address, in place of the last.
void page_set_link(const char* link);

/// Hands the player a copy of one of our files.
void page_download(const char* path);

/// Has the player pick a file, which then comes to `pong_open_file`.
void page_choose_file();

/// Puts text on the system's clipboard. If the browser refuses, it shows the text under the advice.
void page_copy(const char* text, const char* advice);

/// Has the clipboard's text come to `pong_paste`, if need be by asking the player.
void page_ask_for_paste(const char* question);

/// The address of the page's folder, and the name and port in it. Each lasts until the next call.
const char* page_folder();
const char* page_server_name();

/// A link to the page's server is known by a number. It connects on the first send, and again as needed.
int page_open_link();
void page_close_link(int link);
void page_send(int link, const std::uint8_t* bytes, std::size_t size);
LinkTrouble page_link_trouble(int link);

/// Gives the size of the oldest message, or 0 if there is none. One that does not fit is dropped.
std::size_t page_receive(int link, std::uint8_t* bytes, std::size_t room, double* seconds_waited);

/// Stops the game, and says why in its place.
void page_fail(const char* reason);
}
