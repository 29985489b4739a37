#include "ui/features/opening.hpp"
#include "ui/visit.hpp"

namespace pong {
namespace {

TEST_CASE("A dropped court file is played, and a bad one explained") {
    Visit visit;
    visit.send(FileDropped{visit.home.write("bad.toml", "size = 1")});
    CHECK(visit.sees("size: must be"));
    visit.send(FileDropped{visit.home.write("good.toml", "size = [300, 200]")});
    CHECK(visit.game().court().name == "good");
}

TEST_CASE("Where the folder is out of reach, an opened court is kept, and its correction replaces it") {
    Visit visit;
    const auto open = [&](const std::string& text) {
        visit.send(FileDropped{text_of(visit.home.write("mine.toml", text))});
        return toml_files_in(visit.app().profile.folder("courts"));
    };
    CHECK(open("size = [800, 600]").empty());

    visit.app().host.download = [](const FilePath&) {};
    CHECK(open(load_court("solo").source).empty());
    CHECK(open("size = [800, 600]").size() == 1);
    CHECK_FALSE(record_key(visit.game().court(), visit.app().profile.folder("courts")).empty());
    const std::vector<FilePath> corrected = open("size = [900, 600]");
    REQUIRE(corrected.size() == 1);
    CHECK(read_file(corrected.front(), 1) == "size = [900, 600]");
    CHECK(open("size = [900, 600").size() == 1);
    CHECK(open("name = 'Another'\nsize = [700, 600]").size() == 2);
}

}  // namespace
}  // namespace pong
