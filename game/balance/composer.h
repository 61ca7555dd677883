#pragma once

#include "game/balance/patterns.h"
#include "game/content/random.h"
#include "game/storage/files.h"

namespace sefer {

/// Invents single levels to a pack's plan. Each follows from the plan and its own place alone.
class Composer {
public:
    struct Piece {
        Level level; ///< Without its id and its formation's.
        std::vector<Placement> enemies;
    };

    /// The pack must be valid, and outlive it. Fails if the plan leaves nobody to fight on one side.
    static Result<Composer> forPack(const Pack &pack);

    /// `index` counts from 0.
    Piece compose(int index) const;

private:
    using Units = std::vector<const Unit *>;

    explicit Composer(const Pack &pack);

    const CampaignPlan &plan() const { return m_pack->rules.plan; }
    double worthOf(const Unit &unit, int rank) const;
    int debutOfEnemy(size_t place) const;
    int debutOfPawn(size_t place) const;
    void setPawns(Level &level, int index, Random &random) const;
    Units chooseTypes(int index, Pattern pattern, Random &random) const;
    Units muster(const Units &types, double budget, Level &level) const;
    std::vector<Placement> inWaves(const Units &units, Pattern pattern, Random &random) const;

    const Pack *m_pack;
    Units m_pawns;
    Units m_enemies;
    Units m_bosses;
    std::vector<Pattern> m_patterns;
};

} // namespace sefer
