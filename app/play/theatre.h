#pragma once

#include "app/play/battleview.h"

namespace sefer {

/// Shows a battle that changes no profile: a replay, or the sandbox's. Only after the first show() or muster().
class Theatre : public sefer::BattleView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(bool sandbox READ isSandbox NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QUrl backdrop READ backdrop NOTIFY changed)
    /// In seconds; 0 until the battle has been fought to its end.
    Q_PROPERTY(double length READ length NOTIFY changed)
    /// The recorded result, if the battle has come out otherwise.
    Q_PROPERTY(QString mismatch MEMBER m_mismatch NOTIFY changed)

public:
    bool isSandbox() const { return m_sandbox; }
    QString title() const { return titleOf(pack(), engagement()); }
    QUrl backdrop() const;
    double length() const { return m_ending ? double(m_ending->ticks) / ticksPerSecond : 0; }

    Replay replay() const override;

    static QString titleOf(const Pack &pack, const Engagement &engagement);

    /// It starts at once.
    void show(const Replay &replay);
    /// It waits for start().
    void muster(const Pack &pack, const Engagement &engagement);

    Q_INVOKABLE void start();
    Q_INVOKABLE void seek(double seconds);

private:
    void settle() override;

    bool m_sandbox = false;
    bool m_fromFile = false;
    std::optional<Ending> m_ending;
    QString m_mismatch;
};

} // namespace sefer
