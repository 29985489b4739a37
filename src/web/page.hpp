#pragma once

// What the game asks of the web page. These are written in page_library.js.
extern "C" {

/// The size of the page, in the screen's own pixels.
int page_width();
int page_height();

/// Shows one rectangle of a picture whose bytes are red, green, blue and one spare.
void page_show(const void* pixels, int bytes_per_row, int left, int top, int width, int height);

bool page_is_fullscreen();
void page_set_fullscreen(bool is_wanted);

/// Hands the player a copy of one of our files.
void page_download(const char* path);

/// Has the player pick a file, which then comes to `pong_open_file`.
void page_choose_file();

/// Stops the game, and says why in its place.
void page_fail(const char* reason);
}
