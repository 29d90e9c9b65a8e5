#include "engine/audio/mixer.hpp"

namespace engine {
namespace {

constexpr std::size_t most_voices = 48;
constexpr std::size_t ringing_frames = std::size_t{3} * sample_rate;

/// Leaves quiet sound alone, and bends loud sound towards a ceiling that it never reaches.
float limited(double sample) {
    return static_cast<float>(0.9 * sample / std::sqrt(1 + sample * sample));
}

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
    place = (place + 1) % line.size();
    return tone;
}

void Mixer::play(const Note& note) {
    const std::lock_guard lock(mutex_);
    if (voices_.size() < most_voices) {
        voices_.emplace_back(note, ++played_);
    }
}

void Mixer::stop(int tag) {
    const std::lock_guard lock(mutex_);
    for (Voice& voice : voices_) {
        if (voice.note().tag == tag) {
            voice.stop();
        }
    }
}

void Mixer::set_volume(Bus bus, double volume) {
    const std::lock_guard lock(mutex_);
    // Squared, so that equal steps sound about equal.
    wanted_volumes_.at(static_cast<std::size_t>(bus)) = volume * volume;
}

void Mixer::render(std::span<float> samples) {
    const std::lock_guard lock(mutex_);
    ringing_ = voices_.empty() ? ringing_ - std::min(ringing_, samples.size() / 2) : ringing_frames;
    if (ringing_ == 0) {
        std::fill(samples.begin(), samples.end(), 0.0F);
        return;
    }
    for (std::size_t frame = 0; frame + 1 < samples.size(); frame += 2) {
        for (std::size_t bus = 0; bus < volumes_.size(); ++bus) {
            volumes_[bus] += std::clamp(wanted_volumes_[bus] - volumes_[bus], -0.001, 0.001);
        }
        double dry = 0;
        double wet = 0;
        for (Voice& voice : voices_) {
            const double sample = voice.next_sample() * volumes_[static_cast<std::size_t>(voice.note().bus)];
            dry += sample;
            wet += sample * voice.note().echo;
        }
        samples[frame] = limited(dry + echoes_[0].pass(wet));
        samples[frame + 1] = limited(dry + echoes_[1].pass(wet));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
}

} // namespace engine
