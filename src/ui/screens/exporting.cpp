#include "ui/screens/exporting.hpp"

#include <fmt/format.h>

#include "storage/output.hpp"
#include "storage/safe_write.hpp"

namespace pong {

void export_progress(AppState& app) {
    try {
        const FilePath folder = app.profile.folder("exports");
        if (folder.empty()) throw std::runtime_error("there is no home folder to write in");
        std::filesystem::create_directories(folder);
        const FilePath path = unused_path(folder, text_of(FilePath(progress_file_name).stem()), "toml");
        app.profile.refresh();
        write_file(path, app.profile.progress_text());
        if (app.download) app.download(path);
        app.notice =
            fmt::format("Your records, medals and courts are in {}. Drop it on any Pong to add them there.",
                        app.download ? text_of(path.filename()) + ", in your downloads" : text_of(path));
    } catch (const std::runtime_error& error) {
        app.notice = fmt::format("Not exported: {}", error.what());
    }
}

}  // namespace pong
