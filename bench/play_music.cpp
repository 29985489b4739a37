// play_music TRACK SECONDS FILE writes a track as the game plays it at full volume, in a rally that gains a
// layer every eight seconds. It prints the share of a core that this took. Tracks count from 0, in the order
// of `Track`, and the file is raw: 48 kHz, 16 bits, stereo.

#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "ui/music/band.hpp"

int main(int argc, char** argv) {
    using namespace pong::music;
    if (argc != 4) return 2;
    const auto track = static_cast<Track>(std::stoi(argv[1]));
    const int seconds = std::stoi(argv[2]);
    std::ofstream file(argv[3], std::ios::binary);
    Band band;
    std::clock_t spent = 0;
    for (int second = 0; second < seconds; ++second) {
        std::vector<std::int16_t> mix(std::size_t{2} * sample_rate);
        band.follow({track, static_cast<Layer>(std::min(second / 8, 3))}, 1);
        band.answer({Accent::Kind::hit, static_cast<std::uint8_t>(second * 3 % answer_notes)});
        const std::clock_t start = std::clock();
        band.add_to(mix);
        spent += std::clock() - start;
        file.write(reinterpret_cast<const char*>(mix.data()), static_cast<std::streamsize>(2 * mix.size()));
    }
    std::cout << static_cast<double>(spent) / CLOCKS_PER_SEC / seconds << '\n';
}
