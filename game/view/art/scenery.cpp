#include "game/view/art/scenery.hpp"

#include "game/view/lands/land_art.hpp"

namespace hopstone {

void draw_bare_scenery(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock,
                       const Looks& looks) {
    draw_backdrop(list, camera, looks.high_contrast ? washed_out(land) : land, looks.reduced_motion ? 0 : clock);
}

void draw_scenery(DrawList& list, const engine::Camera& camera, const Land& land, Seconds clock, const Looks& looks) {
    draw_bare_scenery(list, camera, land, clock, looks);
    if (!looks.high_contrast) {
        draw_details(list, camera, land, looks.reduced_motion ? 0 : clock);
    }
}

} // namespace hopstone
