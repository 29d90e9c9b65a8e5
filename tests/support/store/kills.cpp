#include "tests/support/store/kills.hpp"

#include "engine/core/random.hpp"
#include "tests/support/store/stored_runs.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace hopstone::testing {
namespace {

struct Receipt {
    std::int64_t id;
    std::int64_t parts;
};

[[noreturn]] void store_for_ever(const std::string& folder, int receipts) {
    Store store(folder, test_clock());
    for (RunDraft draft{};;) {
        draft.replay_parts.emplace_back(3000, 'x');
        draft.entry.score.points = static_cast<int>(draft.replay_parts.size());
        draft.entry.finished = draft.entry.score.points == 3;
        const bool stored = store.save(draft);
        const Receipt receipt{draft.entry.id, draft.entry.score.points};
        if (!stored || write(receipts, &receipt, sizeof receipt) != sizeof receipt) {
            _exit(1);
        }
        if (draft.entry.finished) {
            draft = {};
            if (receipt.id % 4 == 0) {
                store.backups().ask_for_renewal();
            }
            run_maintenance(store);
        }
    }
}

} // namespace

KillReport kill_while_storing(const std::string& folder, int kills, std::uint64_t seed) {
    KillReport report;
    engine::Random random(seed);
    std::vector<Receipt> receipts;
    for (int round = 0; round < kills; ++round) {
        std::array<int, 2> ends{};
        const pid_t victim = pipe(ends.data()) == 0 ? fork() : -1;
        if (victim < 0) {
            throw std::runtime_error("cannot fork");
        }
        if (victim == 0) {
            store_for_ever(folder, ends[1]);
        }
        close(ends[1]);
        const auto take_receipt = [&] {
            Receipt receipt{};
            const bool came = read(ends[0], &receipt, sizeof receipt) == sizeof receipt;
            receipts.insert(receipts.end(), came ? 1 : 0, receipt);
            return came;
        };
        // Every other victim is left to make one save, so that even a slow disk has some to lose.
        if (round % 2 == 1) {
            take_receipt();
        }
        usleep(static_cast<useconds_t>(random.below(40000)));
        kill(victim, SIGKILL);
        int status = 0;
        waitpid(victim, &status, 0);
        while (take_receipt()) {
        }
        close(ends[0]);
        report.troubles +=
            !WIFSIGNALED(status) || Store(folder, test_clock()).file().trouble() != StoreTrouble::none ? 1 : 0;
    }

    Store store(folder, test_clock());
    for (const Receipt& receipt : receipts) {
        const auto run = store.load(receipt.id);
        const bool whole =
            run && run->entry.score.points >= receipt.parts && std::ssize(run->replay_parts) == run->entry.score.points;
        ++report.stored;
        report.lost += whole ? 0 : 1;
    }
    return report;
}

} // namespace hopstone::testing
