#pragma once

#include "game/modes/mode.hpp"
#include "game/rules/command.hpp"

#include <span>
#include <vector>

// Each reads one argument's text, or throws engine::BadInput that names `flag` and the cause.

namespace hopstone {

std::uint64_t read_whole(std::string_view flag, std::string_view text, std::uint64_t low, std::uint64_t high);
double read_number(std::string_view flag, std::string_view text, double high);
Mode read_mode(std::string_view flag, std::string_view text, std::span<const std::string_view> allowed);
/// Such as 1280x720.
Vec2 read_size(std::string_view flag, std::string_view text);
/// Such as 420,250+510.
std::vector<Jump> read_jumps(std::string_view flag, std::string_view text);

} // namespace hopstone
