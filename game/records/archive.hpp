#pragma once

#include "engine/work/executor.hpp"
#include "game/records/store.hpp"

#include <memory>
#include <optional>

namespace hopstone {

/// The store, behind the executor so that no frame waits for the disk. Jobs run in order, and all
/// are finished before the archive closes.
class Archive {
public:
    Archive(engine::Executor& executor, std::string folder);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive();

    void post(std::function<void(Store&)> job);

    /// A question that throws gives a notice, and an empty answer.
    template <typename Question> auto ask(Question question) {
        return executor_.run(engine::Lane::saving, [desk = desk_, question = std::move(question)] {
            std::invoke_result_t<Question, Store&> answer{};
            serve(*desk, [&](Store& store) { answer = question(store); });
            return answer;
        });
    }

    struct Notice {
        StoreTrouble trouble;
        std::string detail;
    };

    /// Each trouble is given once.
    std::optional<Notice> take_notice();

private:
    struct Desk;

    static void serve(Desk& desk, const std::function<void(Store&)>& job);

    engine::Executor& executor_;
    std::shared_ptr<Desk> desk_;
};

} // namespace hopstone
