#pragma once

#include "game/storage/cipher.h"

#include <QObject>
#include <QSet>
#include <QSettings>
#include <QUrl>

namespace sefer {

/// The secret by which each server knows this player; no two servers get the same. It is kept in the keychain, and
/// in an owner-only file until the keychain has been seen to hold it.
class SeatTokens : public QObject {
    Q_OBJECT

public:
    SeatTokens(QString folder, QSettings &settings);

    /// `done` may come later or, with a keychain that never answers, not at all; and never after `context` has gone.
    void fetch(const QUrl &server, QObject *context, const std::function<void(const Result<QString> &)> &done);

private:
    QString fileOf(const QString &id) const { return m_folder + '/' + id; }
    void moveToKeychain(const Key &key);

    QString m_folder;
    QSettings &m_settings;
    QSet<QString> m_missed; ///< The ids that the keychain has been asked for and has not given.
};

} // namespace sefer
