#include "game/view/scene/effects.hpp"

#include "engine/action/action.hpp"
#include "game/view/art/style/placement.hpp"

namespace hopstone {
namespace {

using engine::mix;
namespace ease = engine::ease;

constexpr std::size_t most_particles = 500;
constexpr Seconds ripple_seconds = 0.9;
constexpr Seconds announcement_seconds = 1.15;
constexpr double announcement_rise = 0.55;
constexpr double number_size = 0.56;
constexpr double grand_number_size = 1.05;
constexpr Seconds shine_seconds = 0.75;
constexpr Seconds broken_ring_seconds = 0.85;
constexpr std::array confetti_colours{palette::gold, palette::ball, palette::mint, palette::cream,
                                      engine::rgb(0x8fb8ff)};
constexpr engine::TextStyle caption_style{0.22, palette::cream, Weight::bold, Align::centre};

struct ParticleMotion {
    Seconds life;
    double gravity;
    double drag;
};
/// In the order of Effects::ParticleShape.
constexpr std::array<ParticleMotion, 5> particle_motions{{
    {.life = 0.5, .gravity = -0.6, .drag = 5},
    {.life = 0.9, .gravity = 16, .drag = 0.5},
    {.life = 0.45, .gravity = -4, .drag = 3},
    {.life = 0.8, .gravity = 1.5, .drag = 3},
    {.life = 2.8, .gravity = 3.2, .drag = 1.6},
}};

} // namespace

Effects::Effects(const Looks& looks) : looks_(looks) {
    particles_.reserve(most_particles);
}

void Effects::burst(const Burst& burst) {
    const Seconds life = particle_motions.at(static_cast<std::size_t>(burst.shape)).life;
    const int count = looks_.reduced_motion ? 0 : burst.count;
    for (int made = 0; made < count && particles_.size() < most_particles; ++made) {
        // A braced list is evaluated in order.
        particles_.push_back({burst.shape, random_.inside(Bounds::around(burst.at, burst.area)),
                              random_.inside(Bounds::around(burst.drift, burst.spread)), burst.colour,
                              burst.size * random_.between(0.6, 1.3), random_.between(-1.5, 1.5),
                              life * random_.between(0.7, 1.2), 0});
    }
}

void Effects::ripple(Vec2 at, int rings) {
    ripple_ = {at, rings, 0};
}

void Effects::announce(Vec2 at, const Phrase& number, const Phrase& caption, bool is_grand) {
    announcement_ = Announcement{at, number, caption, is_grand, 0};
}

// Sideways from the bunting, since the points are written above the ball.
void Effects::throw_confetti(Vec2 from) {
    for (const Colour& colour : confetti_colours) {
        burst({.shape = ParticleShape::confetti,
               .at = from - Vec2{0, 0.6},
               .colour = colour,
               .count = 12,
               .spread = {9, 1.5},
               .drift = {0, 1},
               .size = 0.08,
               .area = {0.5, 0}});
    }
}

void Effects::celebrate(const Bounds& view) {
    for (const Colour& colour : confetti_colours) {
        burst({.shape = ParticleShape::confetti,
               .at = {view.centre().x, view.max.y},
               .colour = colour,
               .count = 26,
               .spread = {2, 2.5},
               .drift = {0, -2},
               .size = 0.075,
               .area = {view.size().x / 2, 0.6}});
    }
}

void Effects::clear() {
    particles_.clear();
    ripple_ = {};
    shine_ = broken_ring_ = {};
    announcement_.reset();
}

void Effects::advance(Seconds elapsed) {
    for (Particle& particle : particles_) {
        const ParticleMotion& motion = particle_motions.at(static_cast<std::size_t>(particle.shape));
        particle.velocity = (particle.velocity - Vec2{0, motion.gravity * elapsed}) / (1 + motion.drag * elapsed);
        particle.position += particle.velocity * elapsed;
        particle.age += elapsed;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
    ripple_.age += elapsed;
    shine_.age += elapsed;
    broken_ring_.age += elapsed;
    if (announcement_) {
        announcement_->age += elapsed;
    }
}

void Effects::draw_shine(const Pen& world) const {
    constexpr int rays = 14;
    const double part = shine_.age / shine_seconds;
    if (part >= 1) {
        return;
    }
    const Pen pen = world.at(shine_.at, 0.04 * part).scaled(ease::out(std::min(part * 9, 1.0))).faded(1 - part * part);
    pen.glow({0, 0}, 2.2, palette::gold.faded(0.8));
    for (int ray = 0; ray < rays; ++ray) {
        const double length = ray % 2 == 0 ? 3.4 : 2.3;
        pen.at({0, 0}, static_cast<double>(ray) / rays)
            .polygon({{0.3, 0}, {0.75 * length, -0.16}, {length, 0}, {0.75 * length, 0.16}},
                     ray % 2 == 0 ? palette::gold.faded(0.85) : palette::cream.faded(0.7));
    }
}

void Effects::draw_broken_ring(const Pen& world) const {
    constexpr int shards = 7;
    constexpr double radius = 0.52;
    // The ring is seen whole for a moment first.
    constexpr Seconds whole_seconds = 0.12;
    if (broken_ring_.age >= broken_ring_seconds) {
        return;
    }
    const Seconds falling = looks_.reduced_motion ? 0.08 : std::max(broken_ring_.age - whole_seconds, 0.0);
    const Vec2 drop{0, -3.2 * falling * falling};
    const Pen pen = world.at(broken_ring_.at + drop).faded((broken_ring_seconds - broken_ring_.age) / 0.3);
    for (int shard = 0; shard < shards; ++shard) {
        const double turn = static_cast<double>(shard) / shards;
        const Vec2 outwards = engine::rotation(turn + 0.5 / shards).apply({1.3 * falling, 0});
        const Pen piece = pen.at(outwards, falling * (shard % 2 == 0 ? 0.12 : -0.09));
        piece.arc({0, 0}, radius, turn, 0.86 / shards, palette::plum.faded(0.5), 0.13);
        piece.arc({0, 0}, radius, turn, 0.86 / shards, palette::gold, 0.08);
    }
    const Pen label = label_pen(pen, {-1.05 - 0.6 * falling, 0.45}, looks_);
    label.box(Bounds::around({0, 0}, {0.36, 0.2}), palette::plum.faded(0.85), 0.2);
    engine::write(label, Phrase::format("×{}", broken_ring_.count), {0, 0},
                  {0.24, palette::gold, Weight::bold, Align::centre});
    label.line({-0.3, -0.13}, {0.3, 0.13}, palette::ball, 0.045);
}

void Effects::draw_particles(const Pen& world) const {
    draw_broken_ring(world);
    for (int ring = 0; ring < ripple_.rings; ++ring) {
        const double part = (ripple_.age - 0.07 * ring) / ripple_seconds;
        const double radius =
            0.3 + (0.7 + 0.36 * (ripple_.rings - ring)) * ease::out(looks_.reduced_motion ? 0.5 : part);
        if (part > 0 && part < 1) {
            world.ring(ripple_.at, {radius, radius * 0.2}, engine::white.faded(1 - part * part), 0.035);
        }
    }
    for (const Particle& particle : particles_) {
        const double part = particle.age / particle.life;
        const Pen pen =
            world.at(particle.position, particle.spin * particle.age).scaled(particle.size).faded(3 * (1 - part));
        switch (particle.shape) {
        case ParticleShape::puff: pen.disc({0, 0}, (1 + part) * (1 - part * part), particle.colour.faded(0.8)); break;
        case ParticleShape::chip: pen.box({{-1, -0.7}, {1, 0.7}}, particle.colour, 0.25); break;
        case ParticleShape::flame:
            pen.disc({0, 0}, 1 - 0.85 * part,
                     mix(mix(palette::gold, particle.colour, engine::clamp01(part * 2.5)), palette::red, part * part));
            break;
        case ParticleShape::glint: pen.star({0, 0}, 1.5 * (1 - part * part), 4, 0.35, particle.colour); break;
        case ParticleShape::confetti:
            pen.scaled({1, 0.65 + 0.35 * wave(particle.age * particle.spin)})
                .box({{-1, -0.6}, {1, 0.6}}, particle.colour);
            break;
        }
    }
}

void Effects::reserve_numbers(const Pen& world) const {
    if (announcement_ && announcement_->age < announcement_seconds) {
        const Pen pen = label_pen(world, announcement_->at, looks_);
        const double size = announcement_->is_grand ? grand_number_size : number_size;
        const double half_width =
            std::max(engine::text_width(pen, announcement_->caption, caption_style) / 2 + 0.16, size + 0.04);
        const double rise = announcement_rise * world.zoom() / pen.zoom();
        reserve(pen, {{-half_width, -0.19}, {half_width, 0.24 + size + rise}});
    }
}

void Effects::draw_numbers(const Pen& world, const Land& land) const {
    static const engine::Action rise = engine::action::move({0, announcement_rise}, announcement_seconds, ease::out);
    if (!announcement_ || announcement_->age >= announcement_seconds) {
        return;
    }
    const Seconds age = announcement_->age;

    const Vec2 at = rise.apply({announcement_->at}, looks_.reduced_motion ? announcement_seconds : age).position;
    const Pen pen = label_pen(world, at, looks_).faded((announcement_seconds - age) / 0.25);
    const double swell = looks_.reduced_motion || age > 0.2 ? 1 : mix(0.5, 1.0, ease::overshoot(age / 0.2));
    const bool has_caption = !announcement_->caption.view().empty();
    const double size = announcement_->is_grand ? grand_number_size : number_size;
    const Vec2 number_at{0, has_caption ? 0.24 + size / 2 : 0};
    const Colour ink = ink_at(pen.list(), pen.to_pixels(number_at), land);
    engine::write(pen, announcement_->number, number_at,
                  {.size = size, .colour = ink, .weight = Weight::bold, .align = Align::centre, .swell = swell});
    if (has_caption) {
        // On a plate, since a streak's flames pass behind it.
        pen.box(
            Bounds::around({0, 0}, {engine::text_width(pen, announcement_->caption, caption_style) / 2 + 0.16, 0.19}),
            palette::plum.faded(0.85), 0.19);
        engine::write(pen, announcement_->caption, {0, 0}, caption_style);
    }
}

} // namespace hopstone
