#include "engine/serve/descriptor.hpp"

#include <unistd.h>

namespace engine {

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

} // namespace engine
