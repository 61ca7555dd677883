#include "game/storage/keyring.h"

#include <QDir>

namespace sefer {

Keyring::Keyring(QString folder)
    : m_folder(std::move(folder))
{
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.key"}, QDir::Files)) {
        if (const auto key = readCopy(file.baseName()))
            add(*key);
    }
}

std::optional<Key> Keyring::find(const QString &id) const
{
    // Another running copy may have made the key since this one started.
    return m_keys.contains(id) ? std::optional(m_keys.value(id)) : readCopy(id);
}

Key Keyring::current()
{
    if (m_keys.isEmpty())
        add(Key::generate());
    return m_keys.first();
}

void Keyring::add(const Key &key)
{
    m_keys.insert(key.id(), key);
}

Result<> Keyring::secure(const Key &key) const
{
    if (readCopy(key.id()))
        return {};
    return writeFile(pathOf(key.id()), key.bytes.toHex() + '\n', Access::OwnerOnly);
}

QString Keyring::pathOf(const QString &id) const
{
    return m_folder + '/' + id + ".key";
}

std::optional<Key> Keyring::readCopy(const QString &id) const
{
    return Key::fromHex(readFile(pathOf(id), 1024).value_or(QByteArray()), id);
}

} // namespace sefer
