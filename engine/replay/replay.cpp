#include "afterglow/replay/replay.hpp"

#include "afterglow/core/hash.hpp"

namespace afterglow {

std::uint64_t hash_rules(ByteView pack) { return hash_bytes(std::as_bytes(pack)); }

void Replay::set_rules(ByteView pack) {
  rules.assign(pack.begin(), pack.end());
  rules_hash = hash_rules(pack);
}

std::uint64_t Replay::fingerprint() const {
  return hash_of(setup, hash_of(ticks, last_checkpoint));
}

Bytes encode_replay(const Replay& replay) {
  FileWriter file{replay_file};
  file.block(bytes_of(replay.game));
  file.fixed(replay.setup.seed, 4);
  file.number(replay.setup.stage);
  file.number(replay.speed);
  file.number(replay.ticks);
  file.fixed(replay.score, 8);
  file.fixed(replay.last_checkpoint, 4);
  file.fixed(replay.rules_hash, 8);
  file.block(replay.rules);
  file.block(replay.inputs);
  for (const std::uint32_t checkpoint : replay.checkpoints) file.fixed(checkpoint, 4);
  return std::move(file).seal();
}

Result<Replay> decode_replay(ByteView bytes) {
  Result<FileReader> file = FileReader::open(replay_file, bytes);
  if (!file) return std::unexpected{file.error()};
  const auto read_block = [&file](auto& into, std::size_t longest) {
    const ByteView block = file->block(longest);
    into.assign(block.begin(), block.end());
  };
  Replay replay;
  read_block(replay.game, Replay::longest_name);
  replay.setup.seed = file->fixed(4);
  replay.setup.stage = file->number(INT32_MAX);
  replay.speed = file->number(Replay::full_speed);
  replay.ticks = file->number(Replay::most_ticks);
  replay.score = file->fixed(8);
  replay.last_checkpoint = file->fixed(4);
  replay.rules_hash = file->fixed(8);
  read_block(replay.rules, Replay::most_rules_bytes);
  read_block(replay.inputs, Replay::most_input_bytes);
  replay.checkpoints.resize(replay.ticks / Replay::checkpoint_ticks);
  for (std::uint32_t& checkpoint : replay.checkpoints) checkpoint = file->fixed(4);
  if (const Result<> read = file->finish(); !read) return std::unexpected{read.error()};

  if (!is_game_name(replay.game)) return failure("the replay names no game");
  if (!replay.rules.empty() && hash_rules(replay.rules) != replay.rules_hash) {
    return failure("the replay's rules are not those that it names");
  }
  return replay;
}

}  // namespace afterglow
