#pragma once

#include "engine/core/random.hpp"
#include "game/features/editor/model/drag_tool.hpp"
#include "game/features/editor/model/properties.hpp"

#include <fmt/format.h>

namespace hopstone::testing {

/// One edit of any kind that the editor has, with values that are sometimes wild.
inline void edit_at_random(EditorDocument& document, engine::Random& random) {
    DragTool tool(document);
    const DragTool::View view{.time = random.chance(0.5) ? 0 : random.between(0, 5),
                              .snap = random.chance(0.5) ? 0.25 : 0};
    const auto anywhere = [&] { return random.inside({{-5, -5}, {20, 8}}); };
    const auto drag_from = [&](Vec2 point) {
        tool.press(point, view, random.chance(0.2));
        tool.move(anywhere());
        tool.move(anywhere());
        tool.release();
    };
    const std::vector<Draft::Item> items = document.draft().items;
    if (!items.empty() && random.chance(0.4)) {
        document.select({items.at(random.below(items.size())).id});
    }
    const std::vector<Property> rows = properties_of(document, 0);
    const Property& row = rows.at(random.below(rows.size()));
    const double scale = random.chance(0.1) ? 1e9 : 3;
    switch (random.below(10)) {
    case 0:
        tool.place(kinds.at(random.below(kinds.size())).kind, anywhere(), view);
        tool.move(anywhere());
        return tool.release();
    case 1:
        return drag_from(items.empty() ? document.draft().head.ball_at
                                       : items.back().blueprint->pose_at(view.time).position);
    case 2: return drag_from(random.chance(0.5) ? anywhere() : document.draft().head.ball_at);
    case 3:
        if (const Draft::Item* only = document.only_selected()) {
            const auto handles = handles_of(*only->blueprint, view.time, view.handle_gap());
            drag_from(handles.at(random.below(handles.size())).at);
        }
        return;
    case 4:
        if (random.chance(0.5)) {
            document.remove_selected();
        } else {
            document.add(parse_pieces(pieces_text(document.selected_pieces())));
        }
        return;
    default: break;
    }
    if (row.turn) {
        row.turn(document, random.chance(0.5) ? 1 : -1);
    } else if (!row.set(document, fmt::format("{}, {}", random.between(-scale, scale), random.between(0, scale)))) {
        row.set(document, fmt::format("{}", random.chance(0.2) ? 0 : random.between(-scale / 2, scale)));
    }
}

} // namespace hopstone::testing
