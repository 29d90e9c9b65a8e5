#include "game/features/editor/model/drag_tool.hpp"

namespace hopstone {

bool DragTool::press(Vec2 point, const View& view, bool adds) {
    release();
    view_ = view;
    from_ = to_ = point;
    has_moved_ = false;

    const Draft::Item* only = document_.only_selected();
    // A finger reaches further than a small piece is wide, so on the piece itself a handle must be hit more nearly.
    const bool is_on_it = only != nullptr && document_.draft().piece_at(point, 0, view.time) == only->id;
    double nearest = is_on_it ? view.reach * 0.6 : view.reach;
    for (const Handle& handle :
         only != nullptr ? handles_of(*only->blueprint, view.time, view.handle_gap()) : std::vector<Handle>{}) {
        if (const double distance = engine::length(handle.at - point); distance <= nearest) {
            nearest = distance;
            grip_ = handle;
        }
    }
    const std::optional<PieceId> piece = document_.draft().piece_at(point, view.reach / 2, view.time);
    EditorDocument::Selection selection = adds ? document_.selection() : EditorDocument::Selection{};
    if (is_busy()) {
        selection = document_.selection();
    } else if (engine::length(point - document_.draft().head.ball_at) <= std::max(ball_radius, view.reach)) {
        selection.clear();
        grip_ = OnBall{};
    } else if (!piece) {
        grip_ = Boxing{selection};
    } else if (adds && selection.contains(*piece)) {
        selection.erase(*piece);
    } else {
        selection = document_.selection().contains(*piece) ? document_.selection() : selection;
        selection.insert(*piece);
        grip_ = OnSelection{};
    }
    document_.select(std::move(selection));
    document_.begin_gesture();
    return !std::holds_alternative<Boxing>(grip_);
}

bool DragTool::place(Kind kind, Vec2 point, const View& view) {
    release();
    view_ = view;
    from_ = to_ = snapped(point, view.snap);
    document_.begin_gesture();
    grip_ = kind;
    return document_.add({new_piece(kind, from_)});
}

void DragTool::move(Vec2 point) {
    to_ = point;
    const Vec2 by = to_ - from_;
    has_moved_ = has_moved_ || engine::length(by) > view_.reach / 2;
    if (!has_moved_) {
        return;
    }
    const Vec2 on_grid = snapped(by, view_.snap);
    if (const auto* handle = std::get_if<Handle>(&grip_)) {
        document_.change_selected(
            [&](const Piece& piece) { return dragged(piece, *handle, by, view_.time, view_.snap); });
    } else if (std::holds_alternative<OnBall>(grip_)) {
        document_.change_head([&](Course& head) { head.ball_at = rounded(head.ball_at + on_grid); });
    } else if (std::holds_alternative<OnSelection>(grip_)) {
        document_.change_selected([&](const Piece& piece) { return moved(piece, on_grid); });
    } else if (const auto* kind = std::get_if<Kind>(&grip_)) {
        document_.add({new_piece(*kind, snapped(point, view_.snap))});
    } else if (const auto* boxing = std::get_if<Boxing>(&grip_)) {
        select_in(box().value(), boxing->kept);
    }
}

void DragTool::select_in(const Bounds& area, EditorDocument::Selection kept) {
    for (const Draft::Item& item : document_.draft().items) {
        const Blueprint& blueprint = *item.blueprint;
        if (blueprint.range.overlaps(area) &&
            engine::bounds_of(blueprint.pose_at(view_.time), blueprint.piece.size).overlaps(area)) {
            kept.insert(kept.end(), item.id);
        }
    }
    document_.select(std::move(kept));
}

void DragTool::release() {
    document_.end_gesture();
    grip_ = {};
}

void DragTool::cancel() {
    document_.cancel_gesture();
    grip_ = {};
}

std::optional<Bounds> DragTool::box() const {
    return std::holds_alternative<Boxing>(grip_) && has_moved_ ? std::optional(Bounds{from_, from_}.joined({to_, to_}))
                                                               : std::nullopt;
}

} // namespace hopstone
