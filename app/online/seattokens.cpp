#include "app/online/seattokens.h"

#include "app/platform/keychain.h"

namespace sefer {

SeatTokens::SeatTokens(QString folder, QSettings &settings)
    : m_folder(std::move(folder))
    , m_settings(settings)
{
}

void SeatTokens::fetch(const QUrl &server, QObject *context, const std::function<void(const Result<QString> &)> &done)
{
    const QString entry = "tokens/" + server.toEncoded().toHex();
    const QString id = m_settings.value(entry).toString();
    if (const std::optional<Key> key = Key::fromHex(readFile(fileOf(id), 1024).value_or(QByteArray()), id)) {
        moveToKeychain(*key);
        done(key->bytes.toHex());
    } else if (id.isEmpty() || m_missed.contains(id)) {
        const Key made = Key::generate();
        done(writeFile(fileOf(made.id()), made.bytes.toHex(), Access::OwnerOnly).transform([&] {
            m_settings.setValue(entry, made.id());
            m_settings.sync();
            moveToKeychain(made);
            return QString(made.bytes.toHex());
        }));
    } else {
        // The keychain may only be locked, so the seat is not given up without a word.
        keychain::fetch(id, context, [this, id, done](const std::optional<Key> &kept) {
            if (kept) {
                done(kept->bytes.toHex());
                return;
            }
            m_missed.insert(id);
            done(failure(tr(
                "The keychain has not given your token for this server. Unlock it and start Sefer again, or connect once more to begin as a new player.")));
        });
    }
}

void SeatTokens::moveToKeychain(const Key &key)
{
    keychain::keep(key, this, [file = fileOf(key.id())](bool kept) {
        if (kept)
            std::ignore = removeFile(file);
    });
}

} // namespace sefer
