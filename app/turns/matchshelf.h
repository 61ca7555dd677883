#pragma once

#include "app/turns/matchtable.h"

namespace sefer {

/// The turn-based games, each with the one match of it that is kept. It lays matches on the table.
class MatchShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QList<sefer::GameInfo> games READ games NOTIFY changed)

public:
    MatchShelf(QString folder, turns::RuleSets known, MatchTable &table);

    QList<GameInfo> games() const;

    /// In place of the game's saved match. Each of `players` is a turns::Player.
    Q_INVOKABLE void begin(const QString &gameId, const QVariantMap &setup, const QList<int> &players, int turnSeconds);
    /// Under a fresh seed. One that is not kept leaves the saved match alone.
    void beginOn(const turns::RuleSet &rules, turns::Terms terms, bool kept = true);
    /// On the terms of the table's match, which is over.
    Q_INVOKABLE void beginAgain();
    Q_INVOKABLE void resume(const QString &gameId);
    Q_INVOKABLE void watchLast(const QString &gameId);
    /// A damaged one is watched up to its last good command.
    void watch(const QString &file);

signals:
    void changed();
    void notice(const QString &title, const QString &text);

private:
    QString folderOf(const turns::RuleSet &rules) const { return m_folder + '/' + rules.id(); }

    QString m_folder;
    turns::RuleSets m_known;
    MatchTable &m_table;
};

} // namespace sefer
