#include "game/features/rooms/round_view.hpp"

#include "game/features/rooms/guest_art.hpp"
#include "game/view/art/piece_art.hpp"
#include "game/view/art/scenery.hpp"
#include "game/view/lands/scenery_canvas.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

/// In metres. Every round is shown at one scale, so that a hold can be learnt.
constexpr Vec2 round_view_size{11.2, 8.6};
constexpr double round_view_ahead = 4.4;
constexpr double round_ground = 0.3;
constexpr std::size_t most_named_balls = 6;
constexpr std::size_t most_waiting_balls = 8;
constexpr double ghost_opacity = 0.45;

Vec2 position_of(const RoundFlight& flight, const RoundMatch& match) {
    return flight.world ? engine::mix(flight.world->previous_position(), flight.world->ball().position, match.blend())
                        : match.stage().ball().position;
}

Expression expression_of(const RoundFlight& flight) {
    if (flight.result) {
        return flight.result == Result::perfect ? Expression::proud : Expression::relieved;
    }
    if (!flight.world) {
        return Expression::straining;
    }
    return flight.world->ball().position.y < 0 ? Expression::panicked : Expression::calm;
}

} // namespace

RoundView::RoundView(const Looks& looks, const World& stage)
    : looks_(looks), landscape_(looks, std::nullopt), effects_(looks) {
    landscape_.cut_to(stage);
}

void RoundView::note(const Events& events) {
    const auto* landed = find_event<Landed>(events);
    if (landed != nullptr && landed->result == Result::perfect) {
        effects_.ripple(landed->position - Vec2{0, ball_radius}, 3);
    }
}

void RoundView::advance(const RoundMatch& match, Seconds elapsed, Vec2 pixels, const Bounds& open) {
    clock_ += elapsed;
    landscape_.advance(match.stage(), elapsed);
    effects_.advance(elapsed);
    camera_.fit(pixels, {round_view_size.x * pixels.x / open.size().x, round_view_size.y});
    const double aside = (pixels.x / 2 - open.centre().x) / camera_.zoom();
    const Vec2 centre{match.stage().ball().position.x + round_view_ahead + aside,
                      round_ground + (ground_line - 0.5) * camera_.span().y};
    const double way = engine::length(centre - camera_.target());
    if (pixels != pixels_ || way > 2 * round_view_size.x) {
        camera_.cut_to(centre);
    } else if (way > 1e-3) {
        camera_.glide_to(centre, 0.5);
    }
    pixels_ = pixels;
    camera_.advance(elapsed);
}

void RoundView::draw_name(const Pen& world, Vec2 ball, std::string_view name, const Colour& colour) const {
    const Pen pen = label_pen(world, ball + Vec2{0, 1.8 * ball_radius}, looks_);
    const engine::TextStyle style{least_label_size, colour, Weight::bold, Align::centre};
    const Vec2 half{engine::text_width(pen, name, style) / 2 + 0.13, 0.16};
    for (int row = 0; row < 4; ++row) {
        const Bounds plate = Bounds::around({0, 0.25 + 0.37 * row}, half);
        const Bounds window{{0, 0}, pen.list().size()};
        const Bounds pixels = pen.to_pixels(plate);
        if (is_free(pen, plate) && window.contains(pixels.min) && window.contains(pixels.max)) {
            pen.box(plate, palette::plum.faded(0.92), half.y);
            engine::write(pen, name, plate.centre(), style);
            reserve(pen, plate);
            return;
        }
    }
}

void RoundView::draw_waiting(const Pen& pen, const RoundMatch& match, const Cast& cast) const {
    const Vec2 spot = match.stage().ball().position;
    const auto own = std::ranges::find(cast.players, cast.own_id, &Guest::id);
    if (own == cast.players.end()) {
        // Someone who only watches sees a few of the players, in a huddle.
        const std::size_t count = std::min(cast.players.size(), most_waiting_balls);
        const double width = 0.7 * platform_piece(match.stage(), match.stage().platform())->size.x;
        for (std::size_t place = count; place-- > 0;) {
            const double along = (static_cast<double>(place) + 0.5) / static_cast<double>(count) - 0.5;
            const Vec2 at = spot - Vec2{along * width, 0};
            draw_ball(ball_pen(pen, at), guest_look(cast.players[place], at, clock_));
        }
        return;
    }
    const std::optional<Millis> hold = match.jump() ? std::optional(match.jump()->hold) : match.charge();
    BallLook look = guest_look(*own, spot, clock_);
    look.squash = std::sqrt(static_cast<double>(std::min(hold.value_or(0), full_charge)) / full_charge);
    look.expression = hold ? Expression::straining : Expression::calm;
    draw_ball(ball_pen(pen, spot).faded(own->hearts > 0 ? 1 : 0.6), look);
    if (hold) {
        draw_charge_ring(ball_pen(pen, spot), spot, 1, hold, std::nullopt);
    }
}

void RoundView::draw_flight(const Pen& pen, const RoundMatch& match, const RoundFlight& flight, bool is_own) const {
    const Pen faded = pen.faded(flight.guest.hearts > 0 || is_own ? 1 : ghost_opacity);
    double radius = is_own ? 0.075 : 0.05;
    for (const Vec2 mark : flight.wake) {
        faded.disc(mark, radius, guest_colour(flight.guest).faded(0.8));
        radius *= 0.88;
    }
    if (flight.result == Result::missed) {
        return;
    }
    BallLook look = guest_look(flight.guest, position_of(flight, match), clock_);
    look.expression = expression_of(flight);
    look.squash = flight.world ? 0 : 0.7;
    look.velocity = flight.world && !flight.world->ball().support ? flight.world->ball().velocity : Vec2{0, 0};
    look.outline = is_own ? std::optional(land().is_dark() ? engine::white : engine::black) : std::nullopt;
    draw_ball(ball_pen(faded, look.position).faded((look.position.y - match.stage().floor) / 1.2), look);
}

void RoundView::draw_names(const Pen& pen, const RoundMatch& match, int own_id) const {
    for (const RoundFlight& flight : match.flights()) {
        if (flight.guest.id == own_id && flight.result != Result::missed) {
            draw_name(pen, position_of(flight, match), looks_.words["room.you"], palette::cream);
        }
    }
    // In a crowd, only those on the mark are named.
    const bool is_crowd = match.flights().size() > most_named_balls;
    for (const RoundFlight& flight : match.flights()) {
        const bool is_named = flight.result == Result::perfect || (flight.result == Result::landed && !is_crowd);
        if (is_named && flight.guest.id != own_id && flight.guest.hearts > 0 && match.since_settled()) {
            draw_name(pen, position_of(flight, match), shortened(flight.guest.name, 10),
                      engine::mix(guest_colour(flight.guest), engine::white, 0.3));
        }
    }
}

void RoundView::draw(DrawList& list, const RoundMatch& match, const Cast& cast) const {
    const World& stage = match.stage();
    const Seconds time = std::max(stage.time() - (1 - match.blend()) * engine::step_seconds, 0.0);
    const Pen pen = camera_.pen(list);
    draw_scenery(list, camera_, land(), clock_, looks_);
    landscape_.draw_entry_gust(list, camera_);
    for (const Placed& placed : stage.registry.pool<Placed>().components()) {
        if (placed.piece().motion) {
            draw_path(pen, camera_.view(), *placed.blueprint, (land().is_dark() ? land().cap : land().rock).faded(0.6));
        }
        draw_piece(pen, camera_.view(), *placed.blueprint,
                   {.time = time, .clock = looks_.reduced_motion ? 0 : clock_, .home = placed.piece().land}, land(),
                   looks_);
    }
    effects_.draw_particles(pen);
    if (!match.is_flown()) {
        draw_waiting(pen, match, cast);
        return;
    }
    for (const bool is_own : {false, true}) {
        for (const RoundFlight& flight : match.flights()) {
            if ((flight.guest.id == cast.own_id) == is_own) {
                draw_flight(pen, match, flight, is_own);
            }
        }
    }
    draw_names(pen, match, cast.own_id);
}

} // namespace hopstone
