#pragma once

#include "engine/data/document.hpp"
#include "engine/data/toml_writer.hpp"
#include "game/sim/rules/piece.hpp"

#include <span>

// The [[piece]] table, which course files and replays share.
namespace hopstone {

inline constexpr engine::Range coordinate_range{-1e8, 1e8};
inline constexpr engine::Range gravity_range{0, 1000};
inline constexpr engine::Range size_range{0.01, 2e8};
/// At least 24 steps a lap, so that a step's parabola follows the path closely.
inline constexpr Seconds shortest_period = 0.1;
inline constexpr std::size_t most_sparks = 32;

/// `other_keys` are those that the caller reads from the same table.
Piece read_piece(const engine::Value& table, std::span<const std::string_view> other_keys = {});

/// A pair whose length is within the speed limit.
Vec2 read_velocity(const engine::Value& value);

engine::Fields fields_of(const Motion& motion);
engine::Fields fields_of(const Spark& spark);
/// As a person would write it: with nothing that is as its kind has it, unless `in_full`.
engine::Fields fields_of(const Piece& piece, bool in_full = false);

void write_fields(engine::TomlWriter& file, const engine::Fields& fields);
/// Reading this back gives the same bits. The material is spelt out, so it outlasts any retuning.
void write_piece(engine::TomlWriter& file, const Piece& piece);

} // namespace hopstone
