#include "games/pinball/view/display.hpp"

#include "afterglow/core/grouped.hpp"
#include "games/pinball/view/brushwork.hpp"

namespace afterglow::pinball {
namespace {

constexpr int columns = 126, rows = 30;
constexpr int pitch = 2;
constexpr float unlit = 0.86F;
constexpr Rect backbox{{0, 0}, {field.size.x, backbox_height}};
constexpr Rect glass = backbox.grown(-4);

/// The frame, and the gaps that part whatever is drawn behind it into dots.
Image paint_bezel() {
  Painter painter{static_cast<int>(backbox.size.x), static_cast<int>(backbox.size.y)};
  painter.box(backbox, black);
  painter.gradient(backbox.grown(-1), std::array{rgb(0x70789c), rgb(0x3c4054), rgb(0x282838)});
  painter.box(glass.grown(1), black);
  painter.for_each_in(glass, [&](int x, int y) {
    constexpr std::array dimming{0.0F, 0.2F, 0.7F};
    painter.image.at(x, y) = premultiplied(black.faded(dimming[x % pitch + y % pitch]));
  });
  return std::move(painter.image);
}

Label advice(const State& state, const Table& table, const Frame& frame) {
  if (awaits_plunge(state, table)) {
    if (state.pull > 0) return Label{"let go to launch"};
    return Label{"hold ",
                 frame.is_pointing() ? "the right side"
                                     : frame.action_labels[static_cast<int>(Button::plunger)],
                 " to launch"};
  }
  Call call = Call::none;
  std::string_view shot;
  for (int index = 0; index < std::ssize(table.shots); ++index) {
    if (call_of(state, table, index) <= call) continue;
    call = call_of(state, table, index);
    shot = table.shots[index].name;
  }
  switch (call) {
    case Call::none: return {};
    case Call::light_lock: return Label{shot, " lights the lock"};
    case Call::start_mission: return Label{shot, " starts ", table.missions[state.mission].name};
    case Call::lock: return Label{"lock a ball in the ", shot};
    case Call::jackpot: return Label{"shoot the lit jackpots"};
    case Call::super_jackpot: return Label{"super jackpot in the ", shot};
    case Call::mission: break;
  }
  const Mission& mission = table.missions[state.mission];
  return Label{mission.goal, "  ", state.mission_progress, '/', mission.count.value};
}

}  // namespace

Display::Display(Atlas& atlas)
    : small_(atlas, Face::small), bold_(atlas, Face::bold), bezel_(atlas.picture(paint_bezel())) {}

void Display::announce(Rank rank, const Label& headline, const Label& detail) {
  const bool read = news_.seconds_left <= 0 || news_.age > 1.2F;
  if (read || rank >= news_.rank)
    news_ = {rank, headline, detail, rank == Rank::minor ? 1.2F : 2.2F};
}

void Display::react(const Event& event, const Table& table) {
  using enum Happening;
  using enum Rank;
  const Label points = grouped(event.value);
  const auto mission = [&]() -> const Mission& { return table.missions[event.subject]; };
  switch (event.as<Happening>()) {
    case warning: return announce(major, Label{"danger"}, Label{"warning ", event.value, " of 2"});
    case saved: return announce(major, Label{"saved"}, Label{"here it comes again"});
    case kickback: return announce(minor, Label{"kickback"});
    case kickback_lit: return announce(minor, Label{"kickback"}, Label{"is lit"});
    case save_lit: return announce(minor, Label{"ball save"}, Label{"is lit"});
    case lock_lit: return announce(major, Label{"lock"}, Label{"is lit"});
    case skill_shot: return announce(major, Label{"skill shot"}, points);
    case combo: return announce(minor, Label{"combo x", event.subject}, points);
    case multiplier: return announce(minor, Label{"bonus x", event.value});
    case locked: return announce(major, Label{"lock ", event.subject}, points);
    case multiball: return announce(grand, Label{"multiball"}, Label{"jackpots are lit"});
    case jackpot: return announce(grand, Label{"jackpot"}, points);
    case super_jackpot: return announce(grand, Label{"super jackpot"}, points);
    case mission_start: return announce(major, Label{mission().name}, Label{mission().goal});
    case mission_done:
      return announce(grand, Label{"complete"}, Label{mission().name, "  ", points});
    case mission_failed: return announce(major, Label{"time up"}, Label{mission().name});
    case extra_ball: return announce(grand, Label{"extra ball"}, Label{"mission complete"});
    case victory: return announce(grand, Label{"victory"}, points);
    default: return;
  }
}

void Display::Writer::box(int column, int row, int width, int height) const {
  const auto dots = [](int x, int y) { return Vec2{1.0F * x, 1.0F * y} * pitch; };
  draw.box({glass.corner + dots(column, row), dots(width, height)}, colour);
}

void Display::Writer::text(const Lettering& letters, std::string_view text, Align align, int row,
                           int size) const {
  text = fitted(text, columns / size, letters.face());
  const int spare = columns - width_of(text, letters.face()) * size;
  const int column = align == Align::left ? 2 : align == Align::centre ? spare / 2 : spare - 2;
  letters.write(draw, text, glass.corner + Vec2{1.0F * column, 1.0F * row} * pitch, colour,
                pitch * size);
}

void Display::write_large(const Writer& writer, std::string_view text, int middle_row) const {
  const int size = 2 * width_of(text, Face::bold) <= columns ? 2 : 1;
  writer.text(bold_, text, Align::centre, middle_row - 7 * size / 2, size);
}

void Display::write_marquee(const Writer& writer, std::string_view text, bool moving) const {
  writer.text(small_, text, Align::centre, 1);
  const int chase = moving ? static_cast<int>(seconds_ * 16) % 8 : 0;
  for (int column = (columns + width_of(text)) / 2 + 3 + chase; column + 3 < columns; column += 8) {
    writer.box(column, 2, 3, 3);
    writer.box(columns - 3 - column, 2, 3, 3);
  }
}

void Display::write_top_row(const Writer& writer, const State& state, const Table& table,
                            bool moving) const {
  const Turn& turn = state.turn;
  const bool timed = turn.mission_ticks > 0;
  if (turn.multiball && !timed) return write_marquee(writer, "multiball", moving);
  writer.text(small_, turn.multiball ? Label{"multiball"} : Label{"ball ", state.ball_number},
              Align::left, 1);
  writer.text(small_,
              timed ? Label{fitted(table.missions[state.mission].name, 50), ' ',
                            Padded{turn.mission_ticks / tick_rate + 1, 2}, " sec"}
                    : Label{table.title},
              Align::right, 1);
}

void Display::write_news(const Writer& writer, const State& state, bool moving) const {
  if (news_.rank == Rank::minor) {
    writer.text(small_, grouped(state.score), Align::centre, 1);
  } else {
    write_marquee(writer, grouped(state.score), moving);
  }
  write_large(writer, news_.headline, 15);
  writer.text(small_, news_.detail, Align::centre, 24);
  // A curtain opens from the middle, under the score.
  const int curtain = moving ? static_cast<int>(saturate(1 - news_.age * 7) * columns / 2) : 0;
  const Writer dark{writer.draw, darker(writer.colour, unlit)};
  dark.box(0, 7, curtain, rows - 7);
  dark.box(columns - curtain, 7, curtain, rows - 7);
}

void Display::write_status(const Writer& writer, const State& state, const Table& table,
                           const Frame& frame) const {
  const Turn& turn = state.turn;
  const Writer dim{writer.draw, darker(writer.colour, 0.1F)};
  if (turn.tilted && state.phase != Phase::over) return write_large(writer, "tilt", 15);
  if (state.phase == Phase::bonus) {
    dim.text(small_, "bonus", Align::centre, 1);
    write_large(writer, grouped(bonus_of(state, table)), 15);
    const Label sum{turn.shots_made, " shots x ", grouped(table.scoring.bonus), " x ",
                    turn.multiplier};
    return dim.text(small_, sum, Align::centre, 24);
  }
  write_top_row(dim, state, table, !frame.effects.reduced_motion());
  write_large(writer, grouped(state.score), 15);
  if (frame.behind_menu) return;
  dim.text(small_, state.phase == Phase::over ? Label{"game over"} : advice(state, table, frame),
           Align::centre, 24);
}

void Display::draw(const State& state, const Table& table, Colour colour, const Frame& frame) {
  news_.seconds_left -= frame.seconds;
  news_.age += frame.seconds;
  seconds_ += frame.seconds;
  frame.draw.box(glass, darker(colour, unlit));
  const Writer writer{frame.draw, colour};
  if (news_.seconds_left > 0 && !state.turn.tilted && state.phase == Phase::play) {
    write_news(writer, state, !frame.effects.reduced_motion());
  } else {
    write_status(writer, state, table, frame);
  }
  frame.draw.sprite(bezel_, backbox.centre());
}

}  // namespace afterglow::pinball
