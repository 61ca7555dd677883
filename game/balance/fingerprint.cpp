#include "game/balance/fingerprint.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace sefer {

// Defaults are left out, so that a field which a later format adds changes no fingerprint.
QString fingerprintOf(const Level &level, const Formation &formation)
{
    Level content = level;
    content.locked = false;
    content.fingerprint.clear();
    const QJsonArray both{withoutDefaults(schemaOf<Level>(), toJson(content)),
                          withoutDefaults(schemaOf<Formation>(), toJson(formation))};
    const QByteArray bytes = QJsonDocument(both).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(12));
}

} // namespace sefer
