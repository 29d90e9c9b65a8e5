#pragma once

#include "engine/draw/camera.hpp"
#include "game/sim/rules/piece.hpp"
#include "game/view/art/style/page.hpp"

namespace hopstone {

/// The charms that float over a gate, or once it `is_passed`, the camp's tent.
void draw_gate_signs(const Pen& world, const Piece& gate, bool is_passed, Seconds clock, const Looks& looks);

/// A card for each charm, over the gate: side by side where they fit, and otherwise one under another.
void draw_gate_cards(const Page& page, const engine::Camera& camera, const Piece& gate, const Looks& looks);

} // namespace hopstone
