#include "engine/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace engine {
namespace {

constexpr std::size_t most_voices = 64;
constexpr std::size_t ringing_frames = std::size_t{3} * sample_rate;
/// −2.9 dB, which leaves room for the peaks that lie between samples.
constexpr double ceiling = 0.72;
/// Leaves the usual volumes room to go up as well as down.
constexpr double full_gain = 1.7;
/// Parts of the remaining way, for each sample.
constexpr double fader_speed = 0.0006;
constexpr double limiter_recovery = 0.00015;

} // namespace

Mixer::Mixer() {
    voices_.reserve(most_voices);
    // Unequal delays on the left and right give the sound its width.
    echoes_[0].line.resize(sample_rate * 23 / 100);
    echoes_[1].line.resize(sample_rate * 31 / 100);
}

double Mixer::Echo::pass(double input) {
    tone += (line[place] - tone) * 0.35;
    line[place] = input + tone * 0.38;
    place = place + 1 < line.size() ? place + 1 : 0;
    return tone;
}

void Mixer::set_volume(Bus bus, double volume) {
    faders_.at(static_cast<std::size_t>(bus)).volume = volume;
}

void Mixer::duck(Bus bus, double part) {
    faders_.at(static_cast<std::size_t>(bus)).ducked = part;
}

void Mixer::apply(const Start& start) {
    if (voices_.size() < most_voices) {
        Note note = start.note;
        note.delay += std::max(start.time - clock(), 0.0);
        voices_.emplace_back(note, ++voices_started_);
    }
}

void Mixer::apply(const Stop& stop) {
    for (Voice& voice : voices_) {
        if (voice.note().tag == stop.tag) {
            voice.stop(stop.fade);
        }
    }
}

void Mixer::apply(const Level& level) {
    set_volume(level.bus, level.volume);
    duck(level.bus, level.ducked);
}

Mixer::Level Mixer::level_of(Bus bus) const {
    const Fader& fader = faders_.at(static_cast<std::size_t>(bus));
    return {bus, fader.volume, fader.ducked};
}

std::vector<Mixer::Command> Mixer::take_commands() {
    std::vector<Command> commands;
    while (const auto command = commands_.pop()) {
        commands.push_back(*command);
    }
    // The levels go with every note, since the other mixer may be a new one. They go first, since its queue may fill.
    const std::array levels{level_of(Bus::effects), level_of(Bus::music)};
    if (!commands.empty() || levels != levels_taken_) {
        commands.insert(commands.begin(), levels.begin(), levels.end());
        levels_taken_ = levels;
    }
    return commands;
}

Mixer::Gains Mixer::wanted_gains() const {
    // Squared, so that equal steps sound about equal.
    const auto gain = [](const Fader& fader) { return full_gain * square(fader.volume) * fader.ducked; };
    return {gain(faders_[0]), gain(faders_[1])};
}

void Mixer::render_block(std::span<float> samples, const Gains& wanted) {
    const std::size_t frames = samples.size() / 2;
    std::array<std::array<Sum, block_frames>, 2> buses{};
    std::array<double, block_frames> of_voice{};
    for (Voice& voice : voices_) {
        const Note& note = voice.note();
        const Vec2 panning{1 - note.pan, 1 + note.pan};
        const double echo = note.echo;
        const std::span<const double> sound = voice.render(std::span(of_voice).first(frames));
        const std::span sums = std::span(buses.at(static_cast<std::size_t>(note.bus))).first(frames).last(sound.size());
        for (std::size_t i = 0; i < sound.size(); ++i) {
            sums[i].dry += panning * sound[i];
            sums[i].wet += echo * sound[i];
        }
    }
    for (std::size_t i = 0; i < frames; ++i) {
        Sum all;
        for (std::size_t bus = 0; bus < gains_.size(); ++bus) {
            gains_[bus] = mix(gains_[bus], wanted[bus], fader_speed);
            all.dry += buses[bus][i].dry * gains_[bus];
            all.wet += buses[bus][i].wet * gains_[bus];
        }
        const Vec2 frame = limited(all.dry + Vec2{echoes_[0].pass(all.wet), echoes_[1].pass(all.wet)});
        samples[2 * i] = static_cast<float>(frame.x);
        samples[2 * i + 1] = static_cast<float>(frame.y);
    }
}

// Turns down at once and comes back slowly, so that loud passages are not distorted.
Vec2 Mixer::limited(Vec2 frame) {
    const double peak = std::max({std::abs(frame.x), std::abs(frame.y), ceiling});
    limiter_gain_ = std::min(mix(limiter_gain_, 1.0, limiter_recovery), ceiling / peak);
    return frame * limiter_gain_;
}

void Mixer::render(std::span<float> samples) {
    while (const auto command = commands_.pop()) {
        std::visit([this](const auto& given) { apply(given); }, *command);
    }
    const std::size_t frames = samples.size() / 2;
    const Gains wanted = wanted_gains();
    if (ringing_ == 0) {
        gains_ = wanted;
    }
    ringing_ = voices_.empty() ? ringing_ - std::min(ringing_, frames) : ringing_frames;
    if (ringing_ == 0) {
        std::ranges::fill(samples, 0);
    }
    for (std::size_t first = 0; ringing_ > 0 && first < frames; first += block_frames) {
        render_block(samples.subspan(2 * first, 2 * std::min(block_frames, frames - first)), wanted);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
    clock_ = clock() + static_cast<double>(frames) / sample_rate;
}

} // namespace engine
