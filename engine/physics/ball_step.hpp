#pragma once

#include "engine/physics/physics.hpp"

namespace engine {

struct StepContext {
    const Pool<Box>& boxes;
    const Space& space;
    Tick tick;
    std::vector<Impact>& impacts;
};

/// One step of a ball that may touch something: on to the next contact, respond, and go on.
void step_among_boxes(Entity entity, Ball& ball, const StepContext& context);

} // namespace engine
