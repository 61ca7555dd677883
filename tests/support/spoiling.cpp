#include "tests/support/spoiling.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sefer::testing {

int fuzzRounds()
{
    return std::max(qEnvironmentVariableIntValue("SEFER_FUZZ_ROUNDS"), 10);
}

QJsonValue spoilt(const QJsonValue &value, Random &random)
{
    if (value.isObject() && !value.toObject().isEmpty() && random.below(8) > 0) {
        QJsonObject object = value.toObject();
        const QString key = object.keys().at(qsizetype(random.below(object.size())));
        object.insert(key, spoilt(object.value(key), random));
        return object;
    }
    if (QJsonArray list = value.toArray(); !list.isEmpty() && random.below(8) > 0) {
        const auto index = qsizetype(random.below(list.size()));
        random.below(4) == 0 ? list.append(list.at(index)) : list.replace(index, spoilt(list.at(index), random));
        return list;
    }
    static const QJsonArray odd{QJsonValue(),
                                true,
                                -1,
                                0,
                                1,
                                2,
                                7,
                                8,
                                9,
                                64,
                                2147483647,
                                -2147483647 - 1,
                                1e300,
                                0.5,
                                "",
                                "resign",
                                "forfeit",
                                "remote",
                                "master",
                                "cards",
                                "tactics",
                                "tron",
                                "akinci",
                                "champions/aga",
                                "16x16",
                                "../up",
                                "<b>%1</b>",
                                1000,
                                1e-9,
                                "summon",
                                "damage",
                                "sit",
                                "leave",
                                "fill",
                                "quick",
                                "match",
                                "played",
                                "welcome",
                                "refused",
                                QString(3000, 'x'),
                                QJsonArray{0, 1, 8},
                                QJsonArray(),
                                QJsonObject()};
    return random.below(12) == 0 ? QJsonValue(QJsonValue::Undefined) : odd.at(qsizetype(random.below(odd.size())));
}

QByteArray spoiltBytes(QByteArray bytes, Random &random)
{
    static const QByteArrayList odd{"\"", "<", "/>",          "&",     "\n", ",",   ";",
                                    "-1", "0", "99999999999", "1e308", " ",  "\xff"};
    for (auto left = 1 + random.below(3); left > 0 && !bytes.isEmpty(); --left) {
        const auto at = qsizetype(random.below(bytes.size()));
        const auto length = 1 + qsizetype(random.below(random.below(2) == 0 ? 4 : 200));
        switch (random.below(8)) {
        case 0:
            bytes.truncate(at);
            break;
        case 1:
            bytes.remove(at, length);
            break;
        case 2:
            bytes.insert(at, bytes.mid(qsizetype(random.below(bytes.size())), length));
            break;
        case 3:
        case 4:
            bytes.replace(at, qsizetype(random.below(2)), odd.at(qsizetype(random.below(odd.size()))));
            break;
        case 5:
            bytes[at] = char(random.below(256));
            break;
        default:
            bytes[at] = bytes.at(qsizetype(random.below(bytes.size())));
        }
    }
    return bytes;
}

QByteArray spoiltJson(const QByteArray &bytes, Random &random)
{
    if (random.below(10) == 0)
        return spoiltBytes(bytes, random);
    return QJsonDocument(spoilt(QJsonDocument::fromJson(bytes).object(), random).toObject())
        .toJson(QJsonDocument::Compact);
}

} // namespace sefer::testing
