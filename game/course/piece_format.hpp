#pragma once

#include "engine/data/document.hpp"
#include "engine/data/toml_writer.hpp"
#include "game/rules/piece.hpp"

#include <span>
#include <string>

// The [[piece]] table, which course files and replays share.
namespace hopstone {

inline constexpr engine::Range coordinate_range{-1e8, 1e8};
inline constexpr engine::Range gravity_range{0, 1000};

/// `other_keys` are those that the caller reads from the same table.
Piece read_piece(const engine::Value& table, std::span<const std::string_view> other_keys = {});

/// A pair whose length is within the speed limit.
Vec2 read_velocity(const engine::Value& value);

/// Reading this back gives the same bits. The material is spelt out, so it outlasts any retuning.
void write_piece(engine::TomlWriter& file, const Piece& piece);

} // namespace hopstone
