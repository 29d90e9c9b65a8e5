#include "game/features/sharing/share_picture.hpp"

#include "game/sim/course/stretch.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/view/art/ball_art.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/scenery.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/scene/trail.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

// In pixels. The words must still be read at a fifth of this size.
constexpr double score_panel_width = 430;
constexpr double picture_margin = 40;
constexpr double picture_text_size = 46;
constexpr double picture_score_size = 190;

/// A flight up to where the picture stops it: a little under the platform that it missed.
struct StoppedFlight {
    World world;
    Trail trail{};
};

StoppedFlight stopped_flight(const LastJump& last) {
    constexpr double below_top = 0.45;
    StoppedFlight flight{last.recorded.before_press};
    if (!last.recorded.jump) {
        return flight;
    }
    World& world = flight.world;
    const Jump jump{last.recorded.jump->wait, std::min(last.recorded.jump->hold, full_charge)};
    const auto& remedy = last.judgement->remedy;
    const double lowest = (remedy ? remedy->near_edge.y : world.ball().position.y) - below_top;
    const Tick launch = launch_step(world, jump);
    for (Events events; world.phase() == Phase::flying || (world.phase() == Phase::ready && world.tick <= launch);
         events.clear()) {
        step(world, command_for(world, jump), events);
        flight.trail.follow(world);
        if (world.phase() == Phase::flying && world.ball().velocity.y < 0 && world.ball().position.y < lowest) {
            break;
        }
    }
    return flight;
}

/// Fits the jump into the part of the picture that the score leaves.
engine::Camera camera_on(const LastJump& last, const StoppedFlight& flight, Vec2 pixels) {
    Bounds subject = Bounds::around(last.recorded.at_rest.ball().position, {0.8, 0.8});
    subject = subject.joined(flight.trail.extent().value_or(subject))
                  .joined(Bounds::around(flight.world.ball().position, {0.6, 0.6}));
    if (last.judgement && last.judgement->remedy) {
        for (const Vec2 point : last.judgement->remedy->points) {
            subject = subject.joined({point, point});
        }
        subject = subject.joined(Bounds::around(last.judgement->remedy->far_edge, {0.3, 0.3}));
    }
    // The verdict goes under it.
    subject.min.y -= 1;
    const double open = 1 - score_panel_width / pixels.x;
    const Vec2 wanted = subject.grown(0.4).size();
    engine::Camera camera;
    camera.fit(pixels, {std::max(wanted.x, 6.0) / open, std::max(wanted.y, 5.0)});
    camera.cut_to(subject.centre() - Vec2{camera.span().x * (1 - open) / 2, 0});
    return camera;
}

void draw_stopped_jump(DrawList& list, const LastJump& last, const Looks& looks) {
    constexpr double ball_enlargement = 1.35;
    const StoppedFlight flight = stopped_flight(last);
    const World& world = flight.world;
    const engine::Camera camera = camera_on(last, flight, list.size());
    const Land& land = looks.lands.of(last.land());
    const Pen pen = camera.pen(list);
    draw_scenery(list, camera, land, 0, looks);
    for (const Placed& placed : world.registry.pool<Placed>().components()) {
        // Nothing beyond the jump is shown, since it may be of today's Daily.
        const bool is_of_jump =
            placed.piece().stretch <= last.platform() + (long_shot_on_offer(world) != nullptr ? 2 : 1);
        if (is_of_jump && placed.blueprint->range.grown(2.4).overlaps(camera.view())) {
            draw_piece(pen, camera.view(), *placed.blueprint,
                       {.time = world.time(), .home = placed.piece().shown_land()}, land, looks);
        }
    }
    if (last.judgement && last.judgement->remedy) {
        draw_landing_path(pen, *last.judgement->remedy);
    }
    flight.trail.draw_whole(pen, engine::white);
    draw_ball(pen.at(world.ball().position).scaled(ball_enlargement),
              {.expression = Expression::panicked, .ball = looks.ball});
}

void draw_verdict_plate(const Pen& pen, Vec2 pixels, std::string_view verdict) {
    const double room = pixels.x - score_panel_width - 4 * picture_margin;
    const engine::TextStyle style{picture_text_size, palette::cream, Weight::bold, Align::centre, room};
    const Vec2 text = engine::paragraph_size(pen, verdict, style);
    const Vec2 middle{(pixels.x + score_panel_width) / 2, pixels.y - picture_margin - text.y / 2};
    const double half_line = picture_text_size * engine::line_spacing / 2;
    pen.box(Bounds::around(middle, text / 2.0 + Vec2{picture_margin * 0.8, 8}), palette::plum.faded(0.92),
            half_line + 8);
    engine::write_paragraph(pen, verdict, {middle.x, middle.y - text.y / 2 + half_line}, style);
}

void draw_score_panel(const Pen& pen, Vec2 pixels, const Replay& replay, const LastJump& last, const Words& words) {
    const double middle = score_panel_width / 2;
    const double room = score_panel_width - 2 * picture_margin;
    const auto write_fitted = [&](std::string_view text, double y, double size, const Colour& colour) {
        engine::TextStyle style{size, colour, Weight::bold, Align::centre};
        style.size *= std::min(room / std::max(engine::text_width(pen, text, style), 1.0), 1.0);
        engine::write(pen, text, {middle, y * pixels.y}, style);
    };
    pen.box({{0, 0}, {score_panel_width, pixels.y}}, palette::plum);
    write_fitted(words["title.name"], 0.14, 1.4 * picture_text_size, palette::gold);
    write_fitted(Phrase::format("{}", replay.score), 0.42, picture_score_size, palette::cream);
    write_fitted(words.say("scores.platform", last.platform()), 0.67, 1.15 * picture_text_size, palette::cream);
    write_fitted(words.in("land", name_of(last.land())), 0.77, picture_text_size, palette::lilac);
    write_fitted(
        side_by_side(replay.name, replay.table != tables::endless ? mode_label(replay.table.name, words) : Phrase{}),
        0.9, 0.8 * picture_text_size, palette::mint);
}

} // namespace

void draw_share_picture(DrawList& list, const Replay& replay, const LastJump& last, const Looks& looks) {
    const Pen pen(list);
    draw_stopped_jump(list, last, looks);
    if (const std::optional<Miss> miss = last.miss()) {
        draw_verdict_plate(pen, list.size(), miss_text(*miss, looks.words));
    }
    draw_score_panel(pen, list.size(), replay, last, looks.words);
}

} // namespace hopstone
