#include <gtest/gtest.h>

#include "afterglow/content/pack.hpp"
#include "afterglow/import/toml.hpp"
#include "tests/pattern/markup.hpp"

namespace afterglow {
namespace {

const std::string again = "<actionRef label='top'/>";

/// Also checks that the fault ends the script and leaves its body harmless.
Fault fault_of(std::string_view commands) {
  const Pattern pattern = compiled(top(commands));
  Emitter emitter = pattern.start();
  for (int tick = 0; tick < 1000; ++tick) {
    int shots = 0;
    pattern.run(emitter, {}, {.rank = 0}, [&](const PatternShot& shot) {
      ++shots;
      EXPECT_TRUE(std::isfinite(length(shot.velocity)));
    });
    EXPECT_LE(shots, most_shots_a_tick);
    EXPECT_TRUE(std::isfinite(length(emitter.body.velocity)));
  }
  EXPECT_TRUE(emitter.body.fault == Fault::none || emitter.body.finished);
  return emitter.body.fault;
}

TEST(PatternFaults, RecursionIsStoppedUnlessItIsALoop) {
  EXPECT_EQ(fault_of(again + fire("")), Fault::too_deep);
  EXPECT_EQ(fault_of(wait_for(1) + again + fire("")), Fault::too_deep);
  EXPECT_EQ(fault_of(again), Fault::too_much_work);
  EXPECT_EQ(trace(compiled(top(fire("") + wait_for(1) + again)), {.ticks = 900}).shots.size(), 900);
}

TEST(PatternFaults, ALoopWithNoWaitIsStopped) {
  EXPECT_EQ(fault_of(repeat(1e9, repeat(1e9, ""))), Fault::too_much_work);
  EXPECT_EQ(fault_of(repeat(1e9, fire(""))), Fault::too_many_shots);
  EXPECT_EQ(fault_of(repeat(most_shots_a_tick, fire(direction("sequence", 1)))), Fault::none);
}

TEST(PatternFaults, DivisionByZeroIsStoppedAndHugeValuesStayFinite) {
  EXPECT_EQ(fault_of(wait_for("1/$rank")), Fault::division_by_zero);
  EXPECT_EQ(fault_of(wait_for("1%0")), Fault::division_by_zero);
  std::string huge = "9";
  for (int power = 0; power < 40; ++power) huge += "*99999999999";
  const std::string term = element("term", huge);
  EXPECT_EQ(
      fault_of(repeat(huge, element("changeSpeed", speed("sequence", huge) + term) +
                                element("changeDirection", direction("sequence", huge) + term) +
                                fire(speed("sequence", huge) + direction("relative", huge)) +
                                wait_for(1))),
      Fault::none);
}

TEST(PatternFaults, ATraceOfBulletsThatBreedForEverEnds) {
  const std::string breed = "<fire><bulletRef label='b'/></fire>";
  const Pattern pattern =
      compiled(top(breed, "<bullet label='b'>" + action(breed + breed) + "</bullet>"));
  EXPECT_EQ(trace(pattern, {.ticks = most_traced_ticks}).shots.size(), most_traced_shots);
}

TEST(PatternFaults, ATraceOfManyBusyBulletsEnds) {
  const std::string busy = action(repeat(1e9, repeat(10'000, "") + wait_for(1)));
  const Result<> played = rehearse(compiled(top(repeat(500, fire("", busy)))));
  ASSERT_FALSE(played);
  EXPECT_TRUE(played.error().message.contains("the bullets together take over 200000 steps"));
}

TEST(PatternFaults, ARehearsalNamesTheTickTheSettingsAndTheCure) {
  const Result<> played =
      rehearse(compiled(top(fire("", action(wait_for(4) + wait_for("1/(1-$rank)"))))));
  ASSERT_FALSE(played);
  EXPECT_TRUE(played.error().message.starts_with(
      "at tick 5 with $rank 1 and $rand 0, a formula divides by zero;"));
}

TEST(PatternImport, RefusesMistakesByLineAndWithTheCure) {
  std::string deep;
  for (int level = 0; level < 100; ++level) deep = action(deep);
  const std::vector<std::pair<std::string, std::string_view>> cases{
      {"<wiat>1</wiat>", "<action> cannot hold <wiat>; it holds repeat, fire"},
      {"<fire/>", "<fire> needs a <bullet>"},
      {"<fire>\n3<bullet/></fire>", "cannot hold text"},
      {"<fire><bullet/><bullet/></fire>", "only one <bullet>"},
      {"<changeSpeed><speed>1</speed></changeSpeed>", "needs a <term>"},
      {"<actionRef label='tpo'/>", "no <action> has the label \"tpo\"; there is top"},
      {fire(speed("aim", 1)), "the types of <speed> are absolute, relative, sequence"},
      {fire("<speed typ='relative'>1</speed>"), "unknown attribute \"typ\""},
      {wait_for("1 2"), "at \"2\""},
      {wait_for("1,5"), "at \",5\""},
      {wait_for("$rnak"), "at \"$rnak\"; use numbers"},
      {wait_for("$13"), "$1 to $12"},
      {wait_for("(1"), "at its end"},
      {wait_for(""), "at its end"},
      {wait_for(std::string(5000, '(')), "nest 24 deep"},
      {deep, "nest over 40 deep"},
      {"<wait>", "not well-formed"},
  };
  for (const auto& [commands, words] : cases) {
    const Result<Node> node = import_bulletml(top(commands), "boss.xml");
    ASSERT_FALSE(node) << commands;
    EXPECT_TRUE(node.error().message.starts_with("boss.xml:2: ")) << node.error().message;
    EXPECT_TRUE(node.error().message.contains(words)) << node.error().message;
  }
  EXPECT_TRUE(import_bulletml("<bulletml/>", "").error().message.contains("begin with \"top\""));
  EXPECT_TRUE(import_bulletml("<svg/>", "").error().message.contains("expected <bulletml>"));
}

TEST(PatternImport, RefusesATreeThatNoFileWouldGive) {
  const auto binds = [](std::string_view parts, int version = 1) {
    return import_toml(concat("bulletml = ", version, "\ntops = [0]\nparts = ", parts), "")
        .and_then(bind_content<Pattern>)
        .has_value();
  };
  EXPECT_TRUE(binds("[[0, [5, 1]]]"));
  EXPECT_FALSE(binds("[[0, [5, 1]]]", 2));
  for (const char* parts :
       {"[]", "[[]]", "[[0, [5]]]", "[[0, [5, nan]]]", "[[0, [3, 1]]]", "[[3, 0]]", "[[0, [10]]]",
        "[[2, [], [], '']]", "[[0, [8, 1, [0, 1]]]]"}) {
    EXPECT_FALSE(binds(parts)) << parts;
  }
}

// Replays carry these bytes, so every later release must read them the same way.
TEST(PatternImport, GivesTheStoredFormWhateverTheLineEndings) {
  const std::string stored = R"(
    bulletml = 1
    horizontal = true
    tops = [0]
    parts = [
      [0, [4, "2+$rank", [0, [1, [3, 9], [], [3, 1, "0.5"]], [5, 3]]], [6]],
      [2, [0, 0], [2, "$1"], "orb", [0, [7, 4, [1, 0]], [8, 5, [3, 1]], [9, 6, [], [1, -2]]]],
    ])";
  const std::string file =
      "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>\r\n"
      "<bulletml type='horizontal'><action label='top'>" +
      repeat("\r\n\t2 +\r\n$rank ",
             "<fire><direction type='sequence'>9</direction>"
             "<bulletRef label='orb'><param>0.5</param></bulletRef></fire>" +
                 wait_for(3)) +
      "<vanish/></action>\r\n<bullet label='orb'><direction>0</direction>" +
      speed("relative", "$1") +
      action(element("changeDirection", direction("absolute", 0) + "<term>4</term>") +
             element("changeSpeed", speed("sequence", 1) + "<term>5</term>") +
             "<accel><vertical>-2</vertical><term>6</term></accel>") +
      "</bullet></bulletml>\r\n";
  EXPECT_EQ(encode_pack(import_bulletml(file, "").value()),
            encode_pack(import_toml(stored, "").value()));
}

}  // namespace
}  // namespace afterglow
