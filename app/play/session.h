#pragma once

#include "app/play/infos.h"
#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"
#include "game/storage/autosaver.h"

namespace sefer {

/// An open profile. Every change to it goes through transact(), and so is checked, saved and announced.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game opens it")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(int gold READ gold NOTIFY changed)
    Q_PROPERTY(QList<sefer::PawnInfo> pawns READ pawns NOTIFY changed)
    Q_PROPERTY(sefer::LevelInfo level READ level NOTIFY changed)
    /// Why the last change is not on the disk; empty if it is.
    Q_PROPERTY(QString saveFault READ saveFault NOTIFY saveFaultChanged)

public:
    /// The pack must outlive the session, and the profile must fit it. Without a folder nothing is saved.
    Session(const Pack &pack, Profile profile, std::optional<SaveFolder> folder);

    const Pack &pack() const { return m_pack; }
    const Profile &profile() const { return m_profile; }
    QString name() const { return m_profile.name; }
    int gold() const { return m_profile.gold; }
    QList<PawnInfo> pawns() const { return m_pawns; }
    LevelInfo level() const;
    QString saveFault() const { return m_saver ? m_saver->fault() : QString(); }

    /// Runs a rule on the profile; a refusal is announced. While an earlier change is not on the disk every
    /// transaction is refused, so that no more than one can ever be lost.
    bool transact(const std::function<Verdict<>(Profile &)> &rule);
    /// As transact() would answer, without a change.
    bool mayTransact();
    /// Saves once more, for the play time. False if a change is still not on the disk.
    bool saveToClose();

    /// Describes the profile afresh, as in a new language.
    void refresh();

signals:
    void changed();
    void refused(const QString &reason);
    void saveFaultChanged();

private:
    const Pack &m_pack;
    Profile m_profile;
    std::optional<Autosaver> m_saver;
    QList<PawnInfo> m_pawns;
};

} // namespace sefer
