#pragma once

#include "engine/data/file.hpp"
#include "game/sim/runs/replay.hpp"

// A .hopreplay file is a head, any number of parts, and a foot. The score store keeps the parts as
// they come, so a run that is cut short is still a whole replay.
namespace hopstone {

inline constexpr std::string_view replay_extension = ".hopreplay";
inline constexpr std::size_t replay_size_limit = 128 * engine::mebibyte;
inline constexpr std::string_view replay_foot = "\n[end]\ncomplete = true\n";

std::string replay_head(const Replay& replay);

/// How much of a replay is in its parts so far.
struct ReplayCursor {
    std::size_t pieces = 0;
    std::size_t jumps = 0;
};

ReplayCursor all_of(const Replay& replay);

/// Everything after what is `written`, which is then brought up to date.
std::string replay_part(const Replay& replay, ReplayCursor& written);

/// Throws engine::BadInput if the run is too long to be read back.
void save_replay(const Replay& replay, const std::string& path);
std::string replay_text(const Replay& replay);

/// Throws engine::BadInput with `source`, the line and the cause.
Replay parse_replay(std::string_view text, const std::string& source);
Replay load_replay(const std::string& path);

/// The same a piece at a time: the head, and then each part in order.
Replay parse_replay_head(std::string_view text, const std::string& source);
void parse_replay_part(std::string_view text, const std::string& source, Replay& replay);

} // namespace hopstone
