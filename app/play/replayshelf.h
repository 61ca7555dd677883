#pragma once

#include "app/play/battleview.h"
#include "app/turns/matchtable.h"

namespace sefer {

/// The saved replays of battles and matches, and the ways in and out for a battle: files and codes.
class ReplayShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    /// The newest first.
    Q_PROPERTY(QList<sefer::ReplayInfo> replays READ replays NOTIFY changed)

public:
    explicit ReplayShelf(QString folder);

    QList<ReplayInfo> replays() const;
    /// The open campaign, which codes are read against. It must live until the next call.
    void usePack(const Pack &pack) { m_pack = &pack; }

    // Each of a battle that is decided.
    Q_INVOKABLE void watch(sefer::BattleView *battle) { emit chosen(battle->replay()); }
    Q_INVOKABLE void save(sefer::BattleView *battle);
    Q_INVOKABLE void copyCode(sefer::BattleView *battle);

    Q_INVOKABLE void saveMatch(sefer::MatchTable *table);

    Q_INVOKABLE void pasteCode();
    Q_INVOKABLE void open(const QString &file);
    Q_INVOKABLE void remove(const QString &file);

signals:
    void changed();
    void chosen(const sefer::Replay &replay);
    void matchChosen(const QString &file);
    void done(const QString &text);
    void failed(const QString &title, const QString &cause);

private:
    /// Under that title, numbered if another replay has it.
    void keep(const QString &title, const std::function<bool(const QString &path)> &isSame,
              const std::function<Result<>(const QString &path)> &write);

    QString m_folder;
    const Pack *m_pack = nullptr;
};

} // namespace sefer
