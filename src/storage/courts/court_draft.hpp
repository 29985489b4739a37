#pragma once

#include <optional>

#include "pong/game/court.hpp"
#include "storage/files.hpp"
#include "storage/toml/field.hpp"
#include "storage/toml/tree.hpp"

// A court that is being made. It is the file itself, so it may hold any key, and any mistake.
namespace pong {

struct CourtDraft {
    Tree file;
    std::string replaces;   ///< the fingerprint of the file that it was opened from or last saved as
    FilePath kept_at;       ///< where it waits until it is saved; empty until it has been kept
    std::string kept_text;  ///< if that file holds anything else, another window has worked on it
};

/// What the loader makes of a file: a court, or else its first mistake.
struct Verdict {
    std::optional<Court> court;
    KeyMistake mistake;
};
Verdict judge_court(const Tree& file);

/// A draft of a court file's text, with no key that only repeats a default. `origin` is the file's name
/// without its ending. Throws `BadInput` unless it is TOML.
CourtDraft draft_of(std::string_view text, const std::string& origin);

/// The file as it is saved and shared: in the usual order, with no key that only repeats a default.
std::string court_text(const Tree& file);

/// Writes it in the folder of courts, and forgets the kept draft. It replaces the file that it came from only
/// if that is unchanged, names the same court and has nothing of a person's own, such as a comment. Throws if
/// it cannot write.
FilePath save_draft(CourtDraft& draft, const FilePath& courts);

/// Writes it in the folder of drafts, where a crash cannot lose it. Throws if it cannot write.
void keep_draft(CourtDraft& draft, const FilePath& drafts);
void forget_draft(CourtDraft& draft);

/// Those that can be read, the newest first.
std::vector<CourtDraft> kept_drafts(const FilePath& drafts);

}  // namespace pong
