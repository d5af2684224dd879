#include "afterglow/pattern/script.hpp"

#include "afterglow/core/text.hpp"

namespace afterglow {

std::string explain(Fault fault) {
  switch (fault) {
    case Fault::none: break;
    case Fault::too_deep:
      return concat("references nest too deeply (a script holds ", most_held_values,
                    " repeats, references and parameters across a <wait>); to loop, use <repeat>"
                    " or make the <actionRef> the last thing in its action");
    case Fault::too_much_work:
      return concat("an action takes over ", most_steps_a_tick,
                    " steps in one tick; put a <wait> of 1 or more in its loop");
    case Fault::too_many_shots:
      return concat("an action fires over ", most_shots_a_tick,
                    " bullets in one tick; put a <wait> of 1 or more in its loop");
    case Fault::division_by_zero:
      return "a formula divides by zero; mind that $rank and $rand can be 0";
  }
  return {};
}

}  // namespace afterglow
