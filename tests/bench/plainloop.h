#pragma once

namespace sefer::bench {

/// The baseline: the reference battle (8 against 16) as a plain Box2D loop, at 50 Hz with default settings, a target
/// search every tick and instant hits. Gives the battle's length in game seconds.
double plainLoopBattle(int seed);

} // namespace sefer::bench
