#pragma once

#include "game/modes/replay.hpp"

// A .hopreplay file is a head, any number of parts, and a foot. The score store keeps the parts as
// they come, so a run that is cut short is still a whole replay.
namespace hopstone {

inline constexpr std::string_view replay_extension = ".hopreplay";
inline constexpr std::string_view replay_foot = "\n[end]\ncomplete = true\n";

std::string replay_head(const Replay& replay);

/// Everything after the pieces and jumps that are already written.
std::string replay_part(const Replay& replay, std::size_t pieces_written, std::size_t jumps_written);

/// Throws engine::BadInput if the run is too long to be read back.
void save_replay(const Replay& replay, const std::string& path);
std::string replay_text(const Replay& replay);

/// Throws engine::BadInput with `source`, the line and the cause.
Replay parse_replay(std::string_view text, const std::string& source);
Replay load_replay(const std::string& path);

} // namespace hopstone
