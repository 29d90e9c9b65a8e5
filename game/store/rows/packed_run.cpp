#include "game/store/rows/packed_run.hpp"

#include "engine/core/error.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/mode.hpp"

namespace hopstone {
namespace {

// All is numbers, seven bits to a byte, lowest first, with the top bit set in all but a number's last byte.
// A number that may be negative is doubled, and is odd if it is. A text or a list begins with its length.
//
//   rules, table, seed, score, name, over, end step | jumps, each with its note | steering | deeds

constexpr unsigned more_bytes = 0x80;
constexpr std::size_t motions = 8;
/// Set among a note's features if a drift follows, as it does for few jumps.
constexpr unsigned has_drift = 0x40;
/// A year, in milliseconds. No number but the seed is larger.
constexpr std::int64_t largest_amount = std::int64_t{365} * 24 * 3600 * 1000;
constexpr int largest_int = 1000000000;

class ByteWriter {
public:
    template <typename Number> void add(Number value) {
        auto number = static_cast<std::uint64_t>(value);
        for (; number >= more_bytes; number /= more_bytes) {
            bytes += static_cast<char>(more_bytes + number % more_bytes);
        }
        bytes += static_cast<char>(number);
    }

    void add_signed(std::int64_t number) { add(number < 0 ? -2 * number - 1 : 2 * number); }

    void add_text(std::string_view text) {
        add(text.size());
        bytes += text;
    }

    std::string bytes;
};

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    static void require(bool holds) {
        if (!holds) {
            throw engine::BadInput("a stored run's inputs are damaged");
        }
    }

    template <typename Number> Number take(Number most) {
        std::uint64_t number = 0;
        unsigned byte = more_bytes;
        for (unsigned shift = 0; byte >= more_bytes; shift += 7) {
            require(!rest_.empty() && shift < 64);
            byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            number |= std::uint64_t{byte % more_bytes} << shift;
        }
        require(number <= static_cast<std::uint64_t>(most));
        return static_cast<Number>(number);
    }

    template <typename Number> Number take_signed(Number most) {
        const auto doubled = take<Number>(2 * most);
        return doubled % 2 == 0 ? doubled / 2 : -(doubled + 1) / 2;
    }

    /// Each item takes a byte at least.
    std::size_t take_length() {
        const std::size_t length = take(rest_.size());
        require(length <= rest_.size());
        return length;
    }

    std::string take_text() {
        const std::size_t length = take_length();
        std::string text(rest_.substr(0, length));
        rest_.remove_prefix(length);
        return text;
    }

    [[nodiscard]] bool is_at_end() const { return rest_.empty(); }

private:
    std::string_view rest_;
};

void add_jump(ByteWriter& out, const Jump& jump, const JumpNote& note) {
    out.add(jump.wait);
    out.add(jump.hold);
    out.add(note.window.has_value() ? note.window->length() + 1 : 0);
    if (note.window) {
        out.add_signed(jump.hold - note.window->middle());
    }
    out.add_signed(note.distance);
    out.add_signed(note.rise);
    out.add(static_cast<std::size_t>(note.platform) * motions + note.motion);
    out.add(note.features | (note.drift != 0 ? has_drift : 0));
    if (note.drift != 0) {
        out.add_signed(note.drift);
    }
    out.add(note.ending);
}

void take_jump(ByteReader& in, PackedRun& run) {
    Jump& jump = run.inputs.jumps.emplace_back();
    JumpNote& note = run.notes.emplace_back();
    jump.wait = in.take<Millis>(largest_amount);
    jump.hold = in.take<Millis>(largest_amount);
    if (const auto holds = in.take<Millis>(largest_amount); holds > 0) {
        const Millis first = jump.hold - in.take_signed<Millis>(largest_amount) - (holds - 1) / 2;
        note.window = Window{first, first + holds - 1};
    }
    note.distance = in.take_signed(largest_int);
    note.rise = in.take_signed(largest_int);
    const std::size_t platform = in.take(kinds.size() * motions - 1);
    note.platform = static_cast<Kind>(platform / motions);
    note.motion = platform % motions;
    const unsigned features = in.take(0xffU);
    note.features = features & ~has_drift;
    note.drift = (features & has_drift) != 0 ? in.take_signed(largest_int) : 0;
    note.ending = in.take(JumpEnding::stuck);
}

} // namespace

std::string bytes_of(const PackedRun& run) {
    const Challenge& inputs = run.inputs;
    ByteWriter out;
    out.add(inputs.rules);
    out.add_text(inputs.table.name);
    out.add(inputs.seed);
    out.add(inputs.score);
    out.add_text(inputs.name);
    out.add(inputs.over);
    out.add(inputs.end_step);
    out.add(inputs.jumps.size());
    for (std::size_t number = 0; number < inputs.jumps.size(); ++number) {
        add_jump(out, inputs.jumps[number], run.notes.at(number));
    }
    out.add(run.steering.size());
    Tick step = 0;
    for (const SteerChange& change : run.steering) {
        out.add(change.step - step);
        out.add_signed(change.steer.x);
        out.add_signed(change.steer.y);
        step = change.step;
    }
    out.add(run.deeds.amounts().size());
    for (const auto& [name, amount] : run.deeds.amounts()) {
        out.add_text(name);
        out.add(amount);
    }
    return std::move(out.bytes);
}

PackedRun packed_run_from(std::string_view bytes) {
    ByteReader in(bytes);
    PackedRun run;
    Challenge& inputs = run.inputs;
    inputs.rules = in.take(largest_int);
    const std::optional<Table> table = table_named(in.take_text());
    ByteReader::require(table.has_value());
    inputs.table = *table;
    inputs.seed = in.take<std::uint64_t>(largest_seed);
    inputs.score = in.take(largest_int);
    inputs.name = in.take_text();
    inputs.over = in.take(1) != 0;
    inputs.end_step = in.take<Tick>(largest_amount);
    for (std::size_t left = in.take_length(); left > 0; --left) {
        take_jump(in, run);
    }
    Tick step = 0;
    for (std::size_t left = in.take_length(); left > 0; --left) {
        step += in.take(inputs.end_step - step);
        run.steering.push_back({step, {in.take_signed(Steer::full), in.take_signed(Steer::full)}});
    }
    for (std::size_t left = in.take_length(); left > 0; --left) {
        const std::string name = in.take_text();
        run.deeds.note(name, in.take(largest_int));
    }
    ByteReader::require(in.is_at_end());
    return run;
}

} // namespace hopstone
