#pragma once

#include "engine/serve/compression.hpp"
#include "engine/serve/service.hpp"
#include "engine/work/executor.hpp"

#include <string>

namespace hopstone {

bool holds_site(const std::string& folder);

/// Answers requests for the browser game.
class Site {
public:
    /// The `folder` need not exist, and the `address` may be empty.
    Site(std::string folder, std::string address) : folder_(std::move(folder)), address_(std::move(address)) {}

    /// The executor compresses, and must be destroyed first. Throws Refusal if there is no such file.
    void answer(const engine::Request& request, const engine::Respond& respond, engine::Executor& executor);

private:
    std::string folder_;
    std::string address_;
    /// Used on the executor's lane for files.
    engine::CompressedFiles compressed_;
};

} // namespace hopstone
