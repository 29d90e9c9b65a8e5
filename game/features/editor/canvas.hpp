#pragma once

#include "engine/draw/camera.hpp"
#include "game/features/editor/model/drag_tool.hpp"
#include "game/features/editor/model/live_solver.hpp"
#include "game/view/art/style/placement.hpp"

namespace hopstone {

/// The course as the editor shows it, and the part of it that is in view.
class Canvas {
public:
    /// All that is drawn on the canvas.
    struct Contents {
        const EditorDocument& document;
        const SolverResult& findings;
        DragTool::View view;
        std::optional<Bounds> box;
        /// A piece that is about to be put down.
        std::optional<Piece> proposed;
        /// The part of the window that no panel covers, in pixels.
        Bounds open;
    };

    explicit Canvas(const Looks& looks) : looks_(looks) {}

    void resize(Vec2 pixels);
    /// Fits part of the course into part of the window.
    void show(const Bounds& part, const Bounds& in_pixels);
    void pan(Vec2 by_pixels);
    void zoom(double factor, Vec2 about_pixel);
    /// Keeps the course under two fingers, as one of them moves. All are in pixels.
    void pinch(Vec2 still, Vec2 from, Vec2 to);
    [[nodiscard]] const engine::Camera& camera() const { return camera_; }

    void draw(DrawList& list, const Contents& contents) const;

private:
    void look_at(Vec2 centre, double zoom);
    void draw_grid(const Pen& pen, const Land& land, double snap) const;
    void draw_pieces(const Pen& pen, const Contents& contents, const Land& land) const;
    void draw_selection(const Pen& pen, const Contents& contents) const;
    void draw_leg(const Pen& pen, const RouteLeg& leg, const Colour& ink, double opacity, const Bounds& open) const;
    /// Draws nothing where the label would not be wholly in the `open`, or would lie on another.
    void draw_label(const Pen& pen, Vec2 at, std::string_view text, const Colour& plate, const Bounds& open) const;

    const Looks& looks_;
    engine::Camera camera_;
    Vec2 pixels_{1280, 720};
};

} // namespace hopstone
