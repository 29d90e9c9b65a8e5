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

void Effects::announce(Vec2 at, const Phrase& number, const Phrase& caption) {
    announcement_ = Announcement{at, number, caption, 0};
}

void Effects::celebrate(const Bounds& view) {
    for (const Colour& colour : {palette::gold, palette::ball, palette::mint, palette::cream, engine::rgb(0x8fb8ff)}) {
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
    if (announcement_) {
        announcement_->age += elapsed;
    }
}

void Effects::draw_particles(const Pen& world) const {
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
        const double half_width =
            std::max(engine::text_width(pen, announcement_->caption, caption_style) / 2 + 0.16, 0.6);
        const double rise = announcement_rise * world.zoom() / pen.zoom();
        reserve(pen, {{-half_width, -0.19}, {half_width, 0.8 + rise}});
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
    const Vec2 number_at{0, has_caption ? 0.52 : 0};
    const Colour ink = ink_at(pen.list(), pen.to_pixels(number_at), land);
    engine::write(pen, announcement_->number, number_at,
                  {.size = 0.56, .colour = ink, .weight = Weight::bold, .align = Align::centre, .swell = swell});
    if (has_caption) {
        // On a plate, since a streak's flames pass behind it.
        pen.box(
            Bounds::around({0, 0}, {engine::text_width(pen, announcement_->caption, caption_style) / 2 + 0.16, 0.19}),
            palette::plum.faded(0.85), 0.19);
        engine::write(pen, announcement_->caption, {0, 0}, caption_style);
    }
}

} // namespace hopstone
