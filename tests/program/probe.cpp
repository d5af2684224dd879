// probe FILE: prints where the ship is at the end of a replay of Drift.
// probe FILE TICK COPY: copies the replay with that tick's input changed, and nothing else.
#include <iostream>

#include "afterglow/import/files.hpp"
#include "afterglow/replay/playback.hpp"
#include "games/drift/cartridge.hpp"
#include "games/drift/rules/state.hpp"

using namespace afterglow;

int main(int argc, char** argv) {
  const std::vector<std::string> arguments{argv + 1, argv + argc};
  Replay replay = decode_replay(bytes_of(read_file(arguments.at(0)).value())).value();
  const Cartridge game = drift::cartridge();
  const auto simulator = game.rules_of(replay).and_then(game.load_rules).value();
  const int changed_tick = arguments.size() > 1 ? std::stoi(arguments[1]) : -1;

  InputEncoder encoder{Replay::most_input_bytes};
  Playback playback{replay, *simulator};
  while (std::optional<Input> input = playback.step()) {
    if (simulator->ticks() == changed_tick) ++input->pointer_x;
    encoder.add(*input);
  }
  if (changed_tick < 0) {
    std::cout << reinterpret_cast<const drift::State*>(simulator->state().data())->ship.position.x;
    return 0;
  }
  encoder.copy_to(replay.inputs);
  const Bytes bytes = encode_replay(replay);
  return write_file(arguments.at(2), std::as_bytes(std::span{bytes})) ? 0 : 1;
}
