#pragma once

#include "engine/core/random.hpp"
#include "game/features/editor/model/drag_tool.hpp"
#include "game/features/editor/model/properties.hpp"

#include <fmt/format.h>

namespace hopstone::testing {

/// One edit of any kind that the editor has, with values that are sometimes wild.
inline void edit_at_random(EditorDocument& bench, engine::Random& random) {
    DragTool hand(bench);
    const DragTool::View view{.time = random.chance(0.5) ? 0 : random.between(0, 5),
                              .snap = random.chance(0.5) ? 0.25 : 0};
    const auto anywhere = [&] { return random.inside({{-5, -5}, {20, 8}}); };
    const auto drag_from = [&](Vec2 point) {
        hand.press(point, view, random.chance(0.2));
        hand.move(anywhere());
        hand.move(anywhere());
        hand.release();
    };
    const std::vector<Draft::Item> items = bench.draft().items;
    if (!items.empty() && random.chance(0.4)) {
        bench.select({items.at(random.below(items.size())).id});
    }
    const std::vector<Property> rows = properties_of(bench, 0);
    const Property& row = rows.at(random.below(rows.size()));
    const double scale = random.chance(0.1) ? 1e9 : 3;
    switch (random.below(10)) {
    case 0:
        hand.place(kinds.at(random.below(kinds.size())).kind, anywhere(), view);
        hand.move(anywhere());
        return hand.release();
    case 1:
        return drag_from(items.empty() ? bench.draft().head.ball_at
                                       : items.back().blueprint->pose_at(view.time).position);
    case 2: return drag_from(random.chance(0.5) ? anywhere() : bench.draft().head.ball_at);
    case 3:
        if (const Draft::Item* only = bench.only_selected()) {
            const auto handles = handles_of(*only->blueprint, view.time, view.handle_gap());
            drag_from(handles.at(random.below(handles.size())).at);
        }
        return;
    case 4:
        if (random.chance(0.5)) {
            bench.remove_selected();
        } else {
            bench.add(parse_pieces(pieces_text(bench.selected_pieces())));
        }
        return;
    default: break;
    }
    if (row.turn) {
        row.turn(bench, random.chance(0.5) ? 1 : -1);
    } else if (!row.set(bench, fmt::format("{}, {}", random.between(-scale, scale), random.between(0, scale)))) {
        row.set(bench, fmt::format("{}", random.chance(0.2) ? 0 : random.between(-scale / 2, scale)));
    }
}

} // namespace hopstone::testing
