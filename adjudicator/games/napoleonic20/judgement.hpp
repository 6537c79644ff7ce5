#pragma once

#include <memory>

#include "games/napoleonic20/edition.hpp"
#include "referee/judgement.hpp"

namespace estafette::napoleonic20 {

// How the computer plays. The edition must outlive it.
std::unique_ptr<Judgement> make_judgement(const Edition& edition);

}  // namespace estafette::napoleonic20
