#include "game/features/party/party_course.hpp"

namespace hopstone {

std::optional<Stretch> PartyCourse::work() {
    std::optional<Stretch> stretch = whole_->work();
    if (!stretch || stretch->front().stretch < first_platform_) {
        return std::nullopt;
    }
    Piece& platform = stretch->front();
    origin_ = platform.stretch == first_platform_ ? platform.at.x : origin_;
    platform.long_shot = 0;
    // All of these are as hard as stone, so the proof still holds.
    if (platform.kind == Kind::crumble || traits(platform.kind).prize > 0) {
        platform.kind = Kind::stone;
    }
    for (Piece& piece : *stretch) {
        piece.at.x -= origin_;
        if (auto* orbit = std::get_if<Orbit>(&piece.motion.path)) {
            orbit->around.x -= origin_;
        }
    }
    return stretch;
}

} // namespace hopstone
