#pragma once

#include "game/features/editor/model/editor_document.hpp"
#include "game/features/editor/model/handles.hpp"

namespace hopstone {

/// What pressing, dragging and letting go in the course's own space do to the document.
class DragTool {
public:
    /// How the course is being looked at.
    struct View {
        Seconds time = 0;
        /// How near, in metres, counts as on something.
        double reach = 0.1;
        /// The grid's step, or 0.
        double snap = 0.25;

        [[nodiscard]] double handle_gap() const { return 2.4 * reach; }
    };

    explicit DragTool(EditorDocument& document) : document_(document) {}

    /// Returns whether there was anything there. `adds` keeps what is selected already.
    bool press(Vec2 point, const View& view, bool adds);
    /// Puts a new piece down, and keeps hold of it. Returns false if the course is full.
    bool place(Kind kind, Vec2 point, const View& view);
    void move(Vec2 point);
    void release();
    /// Puts back whatever was being dragged.
    void cancel();

    [[nodiscard]] bool is_busy() const { return !std::holds_alternative<std::monostate>(grip_); }
    /// The selection box, while one is being dragged out.
    [[nodiscard]] std::optional<Bounds> box() const;

private:
    struct OnBall {};
    struct OnSelection {};
    struct Boxing {
        EditorDocument::Selection kept;
    };

    void select_in(const Bounds& area, EditorDocument::Selection kept);

    EditorDocument& document_;
    std::variant<std::monostate, Handle, OnBall, OnSelection, Kind, Boxing> grip_;
    View view_;
    Vec2 from_{0, 0};
    Vec2 to_{0, 0};
    /// A click that wanders a little moves nothing.
    bool has_moved_ = false;
};

} // namespace hopstone
