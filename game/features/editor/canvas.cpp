#include "game/features/editor/canvas.hpp"

#include "game/sim/course/solver.hpp"
#include "game/sim/course/stretch.hpp"
#include "game/view/art/ball_art.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/scenery.hpp"

namespace hopstone {
namespace {

/// The limits of the zoom, in pixels to the metre.
constexpr double least_zoom = 0.05;
constexpr double most_zoom = 600;
/// With more in view, or smaller, pieces are plain boxes.
constexpr std::size_t most_detailed_pieces = 120;
constexpr double least_detailed_zoom = 8;

Colour colour_of(Handle::Use use) {
    switch (use) {
    case Handle::Use::corner: return engine::white;
    case Handle::Use::turn: return palette::ball;
    case Handle::Use::mark: return palette::amber;
    case Handle::Use::spark: return palette::cream;
    default: return palette::gold;
    }
}

} // namespace

void Canvas::look_at(Vec2 centre, double zoom) {
    camera_.fit(pixels_, pixels_ / std::clamp(zoom, least_zoom, most_zoom));
    camera_.cut_to(allowed_place(centre));
}

void Canvas::resize(Vec2 pixels) {
    if (pixels_ != pixels) {
        pixels_ = pixels;
        look_at(camera_.centre(), camera_.zoom());
    }
}

void Canvas::show(const Bounds& part, const Bounds& in_pixels) {
    const Vec2 fit = in_pixels.size() / part.size();
    look_at({0, 0}, std::min(fit.x, fit.y));
    look_at(part.centre() - camera_.to_world(in_pixels.centre()), camera_.zoom());
}

void Canvas::pan(Vec2 by_pixels) {
    look_at(camera_.to_world(pixels_ / 2.0 - by_pixels), camera_.zoom());
}

void Canvas::zoom(double factor, Vec2 about_pixel) {
    const Vec2 fixed = camera_.to_world(about_pixel);
    look_at(camera_.centre(), camera_.zoom() * factor);
    look_at(camera_.centre() + fixed - camera_.to_world(about_pixel), camera_.zoom());
}

void Canvas::pinch(Vec2 still, Vec2 from, Vec2 to) {
    const double before = engine::length(from - still);
    const double after = engine::length(to - still);
    if (before > 0 && after > 0) {
        zoom(after / before, (still + from) / 2.0);
    }
    pan((to - from) / 2.0);
}

void Canvas::draw_grid(const Pen& pen, const Land& land, double snap) const {
    double step = snap > 0 ? snap : 1;
    while (step * camera_.zoom() < 26 * page_scale(pixels_, looks_)) {
        step *= 2;
    }
    const Bounds view = camera_.view();
    const Colour ink = (land.is_dark() ? engine::white : palette::plum).faded(0.1);
    const double half = 0.5 / camera_.zoom();
    for (int line = 0; line * step <= view.size().x; ++line) {
        const double x = (std::ceil(view.min.x / step) + line) * step;
        pen.box({{x - half, view.min.y}, {x + half, view.max.y}}, ink);
    }
    for (int line = 0; line * step <= view.size().y; ++line) {
        const double y = (std::ceil(view.min.y / step) + line) * step;
        pen.box({{view.min.x, y - half}, {view.max.x, y + half}}, ink);
    }
}

void Canvas::draw_pieces(const Pen& pen, const Contents& contents, const Land& land) const {
    const Bounds view = camera_.view();
    const std::vector<Draft::Item>& items = contents.document.draft().items;
    const auto is_in_view = [&](const Draft::Item& item) { return item.blueprint->range.grown(2.4).overlaps(view); };
    const bool in_detail =
        camera_.zoom() >= least_detailed_zoom &&
        std::cmp_less_equal(std::count_if(items.begin(), items.end(), is_in_view), most_detailed_pieces);
    const PieceState state{.time = contents.view.time, .clock = looks_.reduced_motion ? 0 : contents.view.time};
    for (const Draft::Item& item : items) {
        const Blueprint& blueprint = *item.blueprint;
        if (!is_in_view(item)) {
            continue;
        }
        if (in_detail && blueprint.piece.motion) {
            draw_path(pen, view, blueprint, land.is_dark() ? land.cap : land.rock);
        }
        if (in_detail) {
            reserve(pen, visible_part(blueprint.piece, blueprint.range), Reserved::Kind::soft);
            draw_piece(pen, view, blueprint, state, land, looks_);
        } else {
            const engine::Pose pose = blueprint.pose_at(state.time);
            const Vec2 half = blueprint.piece.size * 0.5 + 0.6 / camera_.zoom();
            const Colour colour = blueprint.piece.kind == Kind::stone && !land.is_dark()
                                      ? land.rock
                                      : colour_of(blueprint.piece.kind, land);
            pen.at(pose.position, pose.angle)
                .box({-half, half}, colour.faded(blueprint.piece.kind == Kind::sparks ? 0.4 : 1));
        }
    }
    if (contents.proposed) {
        draw_piece(pen.faded(0.6), view, Blueprint(*contents.proposed), {}, land, looks_);
    }
}

void Canvas::draw_selection(const Pen& pen, const Contents& contents) const {
    const double gap = contents.view.handle_gap();
    const double width = 2 * page_scale(pixels_, looks_) / camera_.zoom();
    for (const PieceId id : contents.document.selection()) {
        const Blueprint& blueprint = *contents.document.draft().find(id)->blueprint;
        if (blueprint.range.overlaps(camera_.view())) {
            const engine::Pose pose = blueprint.pose_at(contents.view.time);
            pen.at(pose.position, pose.angle)
                .frame(Bounds::around({0, 0}, blueprint.piece.size * 0.5 + gap / 5), palette::ball, width);
        }
    }
    const Draft::Item* only = contents.document.only_selected();
    for (const Handle& handle :
         only != nullptr ? handles_of(*only->blueprint, contents.view.time, gap) : std::vector<Handle>{}) {
        const bool is_corner = handle.use == Handle::Use::corner;
        if (handle.stalk) {
            pen.line(*handle.stalk, handle.at,
                     handle.use == Handle::Use::turn ? palette::ball : palette::plum.faded(0.55), width);
        }
        const Bounds face = Bounds::around(handle.at, Vec2{gap / (is_corner ? 6 : 4.5)});
        pen.box(face.grown(width), is_corner ? palette::ball : palette::plum, is_corner ? width : gap);
        pen.box(face, colour_of(handle.use), is_corner ? 0 : gap);
    }
    if (contents.box) {
        pen.box(*contents.box, engine::white.faded(0.18));
        pen.frame(*contents.box, palette::ball, width);
    }
}

void Canvas::draw_label(const Pen& pen, Vec2 at, std::string_view text, const Colour& plate, const Bounds& open) const {
    Pen label = Pen(pen.list()).at(pen.to_pixels(at)).scaled(page_scale(pixels_, looks_)).at({0, -space::section});
    const engine::TextStyle style{type_size::small, engine::white, Weight::bold, Align::centre};
    const Bounds area = Bounds::around({0, 0}, {engine::text_width(label, text, style) / 2 + space::gap, space::inset});
    const Bounds pixels = label.to_pixels(area);
    const double overhang = std::min(pixels.min.x - open.min.x, 0.0) + std::max(pixels.max.x - open.max.x, 0.0);
    label = label.at({-overhang / label.zoom(), 0});
    const bool is_in_view = open.contains(pixels.centre()) && pixels.min.y >= open.min.y && pixels.max.y <= open.max.y;
    if (is_in_view && is_free(label, area)) {
        label.box(area, plate, space::inset);
        engine::write(label, text, {0, 0}, style);
        reserve(label, area);
    }
}

void Canvas::draw_leg(const Pen& pen, const RouteLeg& leg, const Colour& ink, double opacity,
                      const Bounds& open) const {
    const double unit = page_scale(pixels_, looks_) / camera_.zoom();
    for (std::size_t i = 0; i < leg.dots.size(); ++i) {
        const double part = static_cast<double>(i) / static_cast<double>(leg.dots.size());
        pen.disc(leg.dots[i], std::min((1.8 + 2.4 * part) * unit, 0.16), ink.faded(opacity * (0.35 + 0.6 * part)));
    }
    if (camera_.zoom() >= least_detailed_zoom) {
        const Millis length = leg.window.length();
        draw_label(pen, leg.top,
                   looks_.words.say(length < window_floor ? "editor.narrow_window" : "editor.window", length),
                   length < window_floor ? palette::red : palette::plum, open);
    }
}

void Canvas::draw(DrawList& list, const Contents& contents) const {
    const Draft& draft = contents.document.draft();
    const Land& land = looks_.lands.of(draft.head.shown_land());
    // The far scenery keeps its size, however near the course is looked at.
    engine::Camera distant;
    distant.fit(pixels_, {17, 10.4});
    distant.cut_to({std::fmod(camera_.centre().x, 1000), 2});
    draw_bare_scenery(list, distant, land, 0, looks_);

    const Pen pen = camera_.pen(list);
    draw_grid(pen, land, contents.view.snap);
    draw_pieces(pen, contents, land);
    const double enlarged = std::max(1.0, 24 / camera_.zoom());
    draw_ball(pen.at(draft.head.ball_at).scaled(enlarged),
              {.gaze = {draft.head.ball_velocity.x < 0 ? -1 : 1, 0}, .ball = looks_.ball});

    const Colour ink = land.is_dark() ? engine::white : palette::plum;
    for (const RouteLeg& leg : contents.findings.legs) {
        // A moving piece is also shown, faintly, where the jump finds it.
        if (const Draft::Item* to = draft.find(leg.to); to != nullptr && to->blueprint->piece.motion) {
            const engine::Pose pose = to->blueprint->pose_at(leg.lands_at);
            pen.at(pose.position, pose.angle)
                .box(Bounds::around({0, 0}, to->blueprint->piece.size * 0.5), ink.faded(0.22), 0.06);
        }
        draw_leg(pen, leg, ink, 1, contents.open);
    }
    if (contents.findings.aside) {
        draw_leg(pen, *contents.findings.aside, ink, 0.5, contents.open);
    }
    std::size_t marked = 0;
    for (const PieceId id : contents.findings.unreached) {
        const Draft::Item* item = draft.find(id);
        if (item != nullptr && item->blueprint->range.overlaps(camera_.view()) && marked < most_detailed_pieces) {
            ++marked;
            const Vec2 top = item->blueprint->top_at(0, contents.view.time);
            draw_label(pen, top - Vec2{0, 2.2 * contents.view.handle_gap()}, looks_.words["editor.out_of_reach"],
                       palette::red, contents.open);
        }
    }
    draw_selection(pen, contents);
}

} // namespace hopstone
