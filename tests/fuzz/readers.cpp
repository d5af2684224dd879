#include "tests/fuzz/readers.hpp"

#include "afterglow/content/pack.hpp"
#include "afterglow/import/bulletml.hpp"
#include "afterglow/import/files.hpp"
#include "afterglow/import/svg.hpp"
#include "afterglow/import/toml.hpp"
#include "afterglow/import/wav.hpp"
#include "afterglow/pattern/trace.hpp"
#include "afterglow/platform/headless/headless.hpp"
#include "afterglow/replay/playback.hpp"
#include "afterglow/shell/profile.hpp"
#include "games/all.hpp"
#include "games/breakout/cartridge.hpp"

namespace afterglow::fuzz {
namespace {

using Seeds = std::vector<std::string>;

constexpr int played_ticks = 300;

int ticks_for(const Cartridge& game) { return game.about.toy ? played_toy_ticks : played_ticks; }

std::string text_of(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

/// The files of one kind under a folder of the project.
auto files(std::string folder, std::string extension) {
  return [folder = std::move(folder), extension = std::move(extension)] {
    Seeds seeds;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{AFTERGLOW_SOURCE "/" + folder}) {
      if (entry.path().extension() == extension) seeds.push_back(read_file(entry).value());
    }
    return seeds;
  };
}

auto these(Seeds seeds) {
  return [seeds = std::move(seeds)] { return seeds; };
}

// No fuzzer would get past a checksum, so replays and saves are given as their bodies.
Bytes sealed(const FileKind& kind, std::string_view body) {
  FileWriter file{kind};
  for (const char byte : body) file.fixed(static_cast<std::uint8_t>(byte), 1);
  return std::move(file).seal();
}

std::string body_of(ByteView file) { return text_of(file.subspan(5, file.size() - 5 - 8)); }

bool read_replay(std::string_view body) {
  const Result<Replay> replay = decode_replay(sealed(replay_file, body));
  if (!replay) return false;
  for (const Cartridge& game : all_games()) {
    if (game.about.name != replay->game) continue;
    const auto simulator = game.rules_of(*replay).and_then(game.load_rules);
    if (!simulator) return false;
    Playback playback{*replay, **simulator, 1 << 20};
    playback.seek(ticks_for(game));
    playback.seek(ticks_for(game) / 2);
    return playback.verdict().has_value();
  }
  return false;
}

/// A link is a replay that leaves out its rules.
Seeds replays(bool as_links) {
  Seeds seeds;
  for (const Cartridge& game : all_games()) {
    const auto run = Headless::open(game, game.content()).value();
    run->start({.seed = 1});
    run->play(ticks_for(game), [&] { return run->ask_bot(); }, [] {});
    Replay replay = run->replay();
    if (as_links) replay.rules.clear();
    seeds.push_back(body_of(encode_replay(replay)));
  }
  return seeds;
}

bool read_save(std::string_view body) {
  const Result<Profile> profile = decode_profile(sealed(profile_file, body));
  if (!profile) return false;
  const Bytes again = encode_profile(*profile);
  ensure(encode_profile(decode_profile(again).value()) == again, "a save survives saving");
  for (const Cartridge& game : all_games()) {
    for (const auto& control : profile->settings.bindings_for(game.about.controls).controls) {
      us_label(control.keys[0]);
    }
  }
  return true;
}

Seeds saves() {
  Profile profile;
  profile.settings.bindings = profile.settings.bindings_for(all_games().front().about.controls);
  profile.enter({.id = 7, .points = 1200, .setup = {3, 1}, .date = 20270101, .won = true});
  return {body_of(encode_profile({})), body_of(encode_profile(profile))};
}

bool read_pack(std::string_view bytes) {
  const Result<Node> tree = decode_pack(bytes_of(bytes));
  if (!tree) return false;
  const Bytes again = encode_pack(*tree);
  ensure(encode_pack(decode_pack(again).value()) == again, "a pack survives packing");
  return true;
}

Seeds packs() {
  Seeds seeds;
  for (const Cartridge& game : all_games()) {
    const Node content = game.content();
    for (const Node& part : content["rules"].children) seeds.push_back(text_of(encode_pack(part)));
  }
  return seeds;
}

bool read_pattern(std::string_view xml) {
  const auto pattern = import_bulletml(xml, "fuzz.xml").and_then(bind_content<Pattern>);
  return pattern && trace(*pattern, {.ticks = 60}).outcome;
}

bool read_formula(std::string_view formula) {
  std::string xml = R"(<bulletml><action label="top"><actionRef label="a"><param>@</param>
    </actionRef></action><action label="a"><repeat><times>@</times><action><fire>
    <direction>@</direction><speed>@</speed><bullet><action><changeSpeed><speed>@</speed>
    <term>@</term></changeSpeed></action></bullet></fire><wait>@</wait></action></repeat>
    </action></bulletml>)";
  for (std::size_t at = 0; (at = xml.find('@', at)) != std::string::npos; at += formula.size()) {
    xml.replace(at, 1, formula);
  }
  return read_pattern(xml);
}

bool read_figure(std::string_view svg) {
  const auto figure = import_svg(svg, "fuzz.svg").and_then(bind_content<Figure>);
  if (!figure) return false;
  Atlas atlas;
  atlas.glow(*figure, {}, 24);
  if (!atlas.fits()) return false;
  atlas.bake({});
  return true;
}

bool read_path(std::string_view path) {
  return read_figure(
      concat(R"(<svg viewBox="0 0 20 20"><path stroke="red" d=")", path, "\"/></svg>"));
}

bool read_song(std::string_view toml) {
  const auto song = import_toml(toml, "fuzz.toml").and_then(bind_content<Song>);
  if (!song) return false;
  Mixer mixer;
  mixer.set_music(mixer.add(*song));
  std::array<float, 4096> samples{};
  mixer.mix(samples);
  ensure(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; }),
         "a mix never clips");
  return true;
}

bool read_levels(std::string_view text) {
  static const Cartridge game = breakout::cartridge();
  static const Node own = game.content();
  Node content;
  content.set("rules", own["rules"]);
  const auto simulator = game.slot.insert(content, Node::of_text(std::string{text})).and_then([&] {
    return game.load_rules(content["rules"]);
  });
  if (!simulator) return false;
  (*simulator)->start({});
  for (int tick = 0; tick < 2 * played_ticks; ++tick) {
    (*simulator)->tick({.pressed_bits = static_cast<std::uint16_t>(tick % 2)});
  }
  ensure((*simulator)->violation().empty(), "any level keeps the game's invariants");
  return true;
}

std::string lbreakout_set() {
  const auto rows = [](std::string_view first) {
    std::string text{first};
    for (int row = 3; row < 18; ++row) text += "..............\n";
    return text;
  };
  return concat("Version: 1.00\nLevel:\nAfterglow\nSeed\nBricks:\n",
                rows("defghijkabcvxy\nz*!E#@..dd..dd\ndddddddddddddd\n"), "Bonus:\n",
                rows("012345g-+lsmbw\nfp?><jdc~!&*}{\nW.............\n"));
}

}  // namespace

std::vector<Reader> readers() {
  std::vector<Reader> all{
      {"replay", read_replay, [] { return replays(false); }},
      {"link", read_replay, [] { return replays(true); }},
      {"save", read_save, saves},
      {"pack", read_pack, packs},
      {"pattern", read_pattern, files("games/drift/content", ".xml")},
      {"formula", read_formula, these({"3", "1 + $rank * (2 - $rand) / 4", "-$1 % 7 + .5"})},
      {"svg", read_figure, files("games/drift/content/assets/art", ".svg")},
      {"svg-path", read_path,
       these({"M1 1L9 9h4v-2z", "m2,2c1 1 2 2 3 0s1 1 2 0q1-1 2 0t2 2", "M0 5a4 3 30 1 0 8e0 .5"})},
      {"wav", [](std::string_view bytes) { return import_wav(bytes, "fuzz.wav").has_value(); },
       files("games", ".wav")},
      {"song", read_song, files("games/drift/content/assets/songs", ".toml")},
      {"levels", read_levels, files("games/breakout/content/rules/levels", ".txt")},
      {"lbreakout", read_levels, these({lbreakout_set()})},
  };
  for (const Cartridge& game : all_games()) all.push_back(rules_reader(game));
  return all;
}

}  // namespace afterglow::fuzz
