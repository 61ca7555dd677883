#pragma once

#include "game/battle/tally.h"
#include "game/figures/look.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sefer {

/// What a combatant looks like, under the same index.
struct Casting {
    Look look;
    QString plate; ///< A boss's name, untranslated; empty for the rest.
    QHash<const Ability *, QString> icons;
};

/// What a designer can have drawn over the battle.
enum class Overlay { Grid = 1, Bodies = 2, Ranges = 4, Targets = 8, States = 16 };
using Overlays = QFlags<Overlay>;

/// A battle in real time: turns seconds into whole ticks, and knows where everything is between two of them.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A battle's flow owns it")

public:
    using QObject::QObject;

    void load(BattleSetup setup, std::uint64_t seed, std::vector<Casting> cast, const DamageNumberStyle &style);

    /// Time passes for the eye only: figures breathe and cheer, and nobody fights.
    void idle(double seconds);
    void play(double seconds);
    /// To that tick or the end, without a signal for each. False if the deadline came first.
    bool skipTo(int tick, QDeadlineTimer deadline);
    void rewind();

    /// Null before the first load().
    const Battle *battle() const { return m_battle.get(); }
    /// Only after the first load().
    const Tally &tally() const { return *m_tally; }
    const std::vector<Casting> &cast() const { return m_cast; }
    const DamageNumberStyle &numberStyle() const { return m_numberStyle; }
    /// Seconds, as the animations count them.
    double clock() const { return m_clock; }
    /// How far the picture is from the tick before the last (0) to the last (1).
    double betweenTicks() const { return m_betweenTicks; }
    Vec shownPosition(int fighter) const;
    /// What a hit is like, to the eye and the ear alike.
    bool isHeavy(const BattleEvent &hit) const;
    bool ringsOnMetal(const BattleEvent &hit) const;
    /// Of the rules alone, averaged over the last few dozen ticks.
    double secondsPerTick() const { return m_secondsPerTick; }

    Overlays overlays() const { return m_overlays; }
    void setOverlays(Overlays overlays);

signals:
    void loaded();
    /// The battle's events are fresh.
    void ticked();
    void skipped();
    void advanced(double seconds);

private:
    void rememberPositions();

    std::shared_ptr<const BattleSetup> m_setup;
    std::uint64_t m_seed = 0;
    std::unique_ptr<Battle> m_battle;
    std::optional<Tally> m_tally;
    std::vector<Casting> m_cast;
    DamageNumberStyle m_numberStyle;
    std::vector<std::optional<Vec>> m_formerPositions;
    Overlays m_overlays;
    double m_secondsPerTick = 0;
    double m_clock = 0;
    double m_betweenTicks = 0;
};

} // namespace sefer
