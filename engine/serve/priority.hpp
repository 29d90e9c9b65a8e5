#pragma once

namespace engine {

/// From now on, the calling thread gets little more than the time that the serving one leaves.
void lower_thread_priority();

} // namespace engine
