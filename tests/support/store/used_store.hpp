#pragma once

#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {

/// It holds a score of 10, which is in its backup, and a later one of 20, which is not.
class UsedStore : public ::testing::Test {
protected:
    UsedStore() {
        Store store(folder.path(), test_clock());
        store_score(store, 10);
        back_up(store);
        store_score(store, 20);
    }

    [[nodiscard]] std::vector<std::string> set_aside() const {
        std::vector<std::string> contents;
        for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
            if (file.path().filename().string().starts_with("scores.db.damaged")) {
                contents.push_back(contents_of(file.path()));
            }
        }
        return contents;
    }

    Scratch folder;
};

} // namespace hopstone::testing
