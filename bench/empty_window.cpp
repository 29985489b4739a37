// The reference for the window: it starts what the game starts, and shows nothing 60 times a second.

#include <SDL.h>
#include <SDL_mixer.h>
#include <SDL_ttf.h>

#include <chrono>
#include <thread>

int main(int /*argc*/, char** /*argv*/) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0 || TTF_Init() != 0 ||
        Mix_OpenAudio(48000, AUDIO_S16SYS, 2, 512) != 0)
        return 1;
    SDL_Window* window =
        SDL_CreateWindow("Empty", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    for (auto beat = std::chrono::steady_clock::now(); !SDL_QuitRequested();) {
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
        std::this_thread::sleep_until(beat += std::chrono::microseconds(16667));
    }
    SDL_Quit();
    return 0;
}
