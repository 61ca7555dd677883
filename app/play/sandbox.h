#pragma once

#include "app/play/theatre.h"

namespace sefer {

/// The sandbox's two armies. Each change sets the theatre's battle up afresh. A side is 0 or 1.
class Sandbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QList<sefer::SquadInfo> company READ company NOTIFY changed)
    Q_PROPERTY(QList<sefer::SquadInfo> horde READ horde NOTIFY changed)

public:
    explicit Sandbox(Theatre &theatre);

    QList<SquadInfo> company() const { return describe(m_armies.company); }
    QList<SquadInfo> horde() const { return describe(m_armies.horde); }

    /// With the armies that it last had, if the pack still has their units.
    void open(const Pack &pack);

    /// Every type: pawns first, bosses last.
    Q_INVOKABLE QList<sefer::UnitInfo> units() const;
    Q_INVOKABLE void add(int side, const QString &unit);
    Q_INVOKABLE void remove(int side, int place);
    /// Each is held within what the side has room for, and the rules allow.
    Q_INVOKABLE void setCount(int side, int place, int count);
    Q_INVOKABLE void setRank(int side, int place, int rank);
    /// With a new seed. Armies that are past a limit go back to what they were.
    Q_INVOKABLE void prepare();

signals:
    void changed();
    void refused(const QString &reason);

private:
    std::vector<Squad> &squadsOf(int side) { return side == 0 ? m_armies.company : m_armies.horde; }
    void muster();
    QList<SquadInfo> describe(const std::vector<Squad> &squads) const;
    UnitInfo describe(const QString &unit, int rank) const;

    Theatre &m_theatre;
    Pack m_pack;
    Engagement m_armies;
};

} // namespace sefer
