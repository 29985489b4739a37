#include "ui/menus/exporting.hpp"

#include "storage/output.hpp"
#include "storage/safe_write.hpp"
#include "ui/kit/words.hpp"

namespace pong {

void export_progress(AppState& app) {
    try {
        const FilePath folder = app.profile.folder("exports");
        if (folder.empty()) throw std::runtime_error(tr("there is no home folder to write in"));
        std::filesystem::create_directories(folder);
        const FilePath path = unused_path(folder, text_of(FilePath(progress_file_name).stem()), "toml");
        app.profile.refresh();
        write_file(path, app.profile.progress_text());
        app.notice = hand_over(app, path) + " " +
                     tr("It has your records, medals and courts. Open it in any Pong to add them there.");
    } catch (const std::runtime_error& error) {
        app.notice = tr("Not exported: {reason}", {{"reason", error.what()}});
    }
}

}  // namespace pong
