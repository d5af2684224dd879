// Squeezes a game's module to three quarters of what gzip leaves, and restores it in the browser.
// It is a module of its own, and web/squeezer.ts drives it.
//
// An arithmetic coder takes one bit at a time, at odds that are mixed from four guesses. Each guess
// is what has followed some context before: the last two bytes, the last opcode, the last three
// opcodes, and the byte that would prolong a repeat. Both directions run the same code.
#include <wasm_simd128.h>

#include <algorithm>
#include <array>
#include <cstdint>

#define AFTERGLOW_EXPORT(name) name [[clang::export_name(#name)]]

namespace {

constexpr int most_bytes = 8 << 20;
constexpr int guesses = 4;
/// Chances are in 4096ths, and log-odds in 256ths.
constexpr int steps = 4096;

constexpr std::uint32_t hash(std::uint32_t a, std::uint32_t b) {
  const std::uint32_t mixed = a * 0x9e3779b1U + b;
  return (mixed ^ mixed >> 15) * 0x85ebca6bU;
}

/// What one context has seen: a chance above or below a half in 12 bits, and a count in 4.
class Counter {
 public:
  int chance() const { return (bits_ >> 4) + steps / 2; }
  bool used() const { return bits_ != 0; }

  void learn(bool bit) {
    // 1 / (count + 1.3) in 256ths. It stays high because one function is little like the next.
    static constexpr std::array<std::uint8_t, 10> rates{197, 111, 78, 60, 48, 41, 35, 31, 28, 25};
    const int count = bits_ & 15;
    const int change = ((bit ? steps - 1 : 0) - chance()) * rates[count] / 256;
    bits_ = static_cast<std::int16_t>(bits_ + change * 16 + (count + 1 < std::ssize(rates)));
  }

 private:
  std::int16_t bits_;
};

/// The counters of one context, for the tree of a nibble's bits. It fits in a cache line.
struct Bucket {
  std::uint16_t owner;
  std::array<Counter, 15> counters;
};

/// Tells opcodes from their operands, roughly. Where it is wrong it soon falls into step again.
struct Instructions {
  std::uint32_t opcodes;   ///< The latest four.
  std::uint32_t operands;  ///< A hash of those read since.
  int operands_left;
  int float_bytes_left;

  void add(std::uint8_t byte) {
    if (operands_left > 0) {
      operands_left -= float_bytes_left > 0 ? --float_bytes_left == 0 : byte < 0x80;
      operands = operands_left > 0 ? hash(operands, byte + 1) : 0;
      return;
    }
    const auto among = [byte](int first, int last) { return byte >= first && byte <= last; };
    const bool memory_or_table = among(0x28, 0x3e) || byte == 0x11;
    const bool control = among(0x02, 0x04) || among(0x0c, 0x0d) || byte == 0x10;
    const bool variable_or_constant = among(0x20, 0x24) || among(0x41, 0x44);
    opcodes = opcodes << 8 | byte;
    operands_left = memory_or_table ? 2 : control || variable_or_constant || among(0xfc, 0xfd);
    float_bytes_left = among(0x43, 0x44) ? 4 * (byte - 0x42) : 0;
  }
};

/// An earlier place at which the latest bytes also stood.
struct Repeat {
  static constexpr int longest = 15;

  int next;
  int length;
  std::array<int, 1 << 18> places;

  void add(const std::uint8_t* bytes, int end, std::uint32_t last_four) {
    length = length > 0 && bytes[next++] == bytes[end - 1] ? std::min(length + 1, longest) : 0;
    int& place = places[hash(last_four, 0) >> 14];
    if (length == 0) {
      next = place;
      while (length < std::min(next, longest) &&
             bytes[next - length - 1] == bytes[end - length - 1])
        ++length;
    }
    place = end;
  }
};

class Squeezer {
 public:
  std::array<std::uint8_t, most_bytes> plain;
  /// Noise grows a little.
  std::array<std::uint8_t, most_bytes + most_bytes / 4> squeezed;

  void begin(bool squeezing) {
    squeezing_ = squeezing;
    range_ = ~0U;
    float odds = 0.000335F;  // e to the -8, which grows by e to the 1/256.
    for (int step = 0, chance = 0; step < steps; ++step, odds *= 1.0039139F) {
      chances_[step] = odds / (1 + odds);
      for (; chance < (step + 1 < steps ? chances_[step] * steps : steps); ++chance)
        log_odds_[chance] = (step - steps / 2.0F) / 256;
    }
  }

  /// Goes on to byte `end` of the plain module, and gives the squeezed size so far.
  int advance(int end) {
    while (done_ < end) {
      const std::uint8_t byte = plain[done_] = code_byte(plain[done_]);
      last_four_ = last_four_ << 8 | byte;
      instructions_.add(byte);
      repeat_.add(plain.data(), ++done_, last_four_);
    }
    for (int byte = 0; squeezing_ && byte < 4; ++byte)
      squeezed[at_ + byte] = low_ >> (24 - 8 * byte);
    return at_ + 4;
  }

 private:
  /// From this length on, a repeat is so likely to go on that one bit asks whether it does.
  static constexpr int long_repeat = 8;

  std::uint8_t code_byte(std::uint8_t byte) {
    const int length = repeat_.length;
    const int expected = length > 0 ? plain[repeat_.next] : -1;
    if (length >= long_repeat) {
      choose_buckets(32 + expected, expected);
      if (code_bit(byte == expected, 0, length)) return expected;
    }
    int known = 1;  // The bits so far, after a leading one.
    for (int shift = 7, node = 0; shift >= 0; --shift) {
      if (shift % 4 == 3) {
        choose_buckets(known, expected);
        node = 0;
      }
      const bool agrees = length < long_repeat && (expected + 256) >> (shift + 1) == known;
      const bool bit = code_bit((byte >> shift & 1) != 0, node, agrees ? length : 0);
      known = 2 * known + bit;
      node = 2 * node + 1 + bit;
    }
    return known;
  }

  void choose_buckets(std::uint32_t question, int expected) {
    const auto [opcodes, operands, left, float_bytes] = instructions_;
    const std::array<std::uint32_t, guesses> contexts{
        hash(opcodes << 24, operands + left), hash(opcodes << 8, operands + left),
        (last_four_ << 16) + left, static_cast<std::uint32_t>(expected * 16 + repeat_.length)};
    for (int guess = 0; guess < guesses; ++guess) {
      const std::uint32_t key = hash(hash(contexts[guess], 0), question * guesses + guess);
      Bucket& bucket = buckets_[key >> 14];
      if (const auto owner = static_cast<std::uint16_t>(key); bucket.owner != owner)
        bucket = {owner};
      chosen_[guess] = &bucket;
    }
  }

  /// When restoring, `bit` is ignored. `trust` is the length of a repeat that has a say in it.
  bool code_bit(bool bit, int node, int trust) {
    std::array<Counter*, guesses> counters{};
    int situation = trust * 3 + instructions_.operands_left;
    for (int guess = 0; guess < guesses; ++guess) {
      counters[guess] = &chosen_[guess]->counters[node];
      situation = 2 * situation + counters[guess]->used();
    }
    const auto guess = [&](int index) { return log_odds_[counters[index]->chance()]; };
    const __f32x4 said{guess(0), guess(1), guess(2), guess(3)};
    const __f32x4 parts = said * (weights_[situation] + 0.325F);
    const int step = static_cast<int>((parts[0] + parts[1] + (parts[2] + parts[3])) * 256);
    const float chance = chances_[std::clamp(step + steps / 2, 0, steps - 1)];

    bit = code_at_odds(bit, static_cast<std::uint32_t>(chance * 65536));
    weights_[situation] += said * ((static_cast<float>(bit) - chance) * 0.005F);
    for (Counter* counter : counters) counter->learn(bit);
    return bit;
  }

  /// `chance` is that of a one, in 65536ths.
  bool code_at_odds(bool bit, std::uint32_t chance) {
    const auto ones = static_cast<std::uint32_t>(std::uint64_t{range_} * chance >> 16);
    if (!squeezing_) {
      const std::uint8_t* next = &squeezed[at_];
      bit = (std::uint32_t{next[0]} << 24 | next[1] << 16 | next[2] << 8 | next[3]) - low_ <= ones;
    }
    low_ += bit ? 0 : ones + 1;
    range_ = bit ? ones : range_ - ones - 1;
    for (; (low_ ^ (low_ + range_)) >> 24 == 0; low_ <<= 8, range_ = range_ << 8 | 255)
      squeezed[at_++] = low_ >> 24;
    return bit;
  }

  bool squeezing_;
  int done_;  ///< Of `plain`.
  int at_;    ///< In `squeezed`.
  std::uint32_t low_, range_;

  std::uint32_t last_four_;
  Instructions instructions_;
  Repeat repeat_;
  alignas(sizeof(Bucket)) std::array<Bucket, 1 << 18> buckets_;
  std::array<Bucket*, guesses> chosen_;
  std::array<__f32x4, (Repeat::longest + 1) * 3 << guesses> weights_;
  std::array<float, steps> chances_, log_odds_;
};

/// It starts as all zeros, which take no room and no time. An instance of the module does one job.
Squeezer squeezer;

}  // namespace

extern "C" {
int AFTERGLOW_EXPORT(capacity)() { return most_bytes; }
std::uint8_t* AFTERGLOW_EXPORT(plain)() { return squeezer.plain.data(); }
std::uint8_t* AFTERGLOW_EXPORT(squeezed)() { return squeezer.squeezed.data(); }
void AFTERGLOW_EXPORT(begin)(bool squeezing) { squeezer.begin(squeezing); }
int AFTERGLOW_EXPORT(advance)(int end) { return squeezer.advance(end); }
}
