#pragma once

#include "referee/rerun.hpp"

namespace estafette {

// A roll, a draw or a look at something hidden: what cannot be unseen.
bool is_disclosure(const Event& event);

// The step as these rules play it from the orders, answers, dice and draws that other rules recorded, as far as they
// agree. Orders after that are left out. Throws Diverged if that would leave out a disclosure.
Step refit(const Box& box, const Step& step, Pace pace, const DecoyTest& decoy);

}  // namespace estafette
