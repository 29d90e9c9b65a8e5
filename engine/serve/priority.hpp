#pragma once

namespace engine {

/// From now on, the calling thread gets little more than the time that the serving one leaves.
void give_way_to_serving();

} // namespace engine
