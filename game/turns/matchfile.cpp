#include "game/turns/matchfile.h"

#include "game/campaign/profileschemas.h"
#include "game/content/jsonfile.h"
#include "game/content/schemacheck.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonDocument>

namespace sefer {

template<>
const Schema &schemaOf<turns::Terms>()
{
    using turns::Terms;
    const FieldOf<Terms> field;
    static const Schema schema{field("seed", &Terms::seed),
                               field("players", &Terms::players).among(keysUpTo(turns::Player::Master)),
                               field("turn_seconds", &Terms::turnSeconds).within({0, turns::maxTurnSeconds})};
    return schema;
}

namespace turns {
namespace {

const StoredFormat format{.name = "sefer match", .maxBytes = 32 << 20};

QByteArray lineOf(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray firstLineOf(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > format.maxBytes || !file.open(QIODevice::ReadOnly))
        return {};
    QByteArray line;
    while (line.isEmpty() && !file.atEnd() && file.error() == QFile::NoError)
        line = file.readLine().trimmed();
    return line;
}

QString atLine(qsizetype number, const QString &cause)
{
    //: %1 is a line's number in a file, and %2 a sentence that says what is wrong there.
    return TurnText::tr("Line %1: %2").arg(number).arg(cause);
}

QJsonObject resultOf(const Match &match)
{
    return {{"winner", match.outcome() ? winnerId(match.rules(), *match.outcome()) : QString()},
            {"commands", match.position()},
            {"hash", hexOf(match.hash())}};
}

Result<Match> matchOf(const QJsonObject &header, const RuleSets &known)
{
    const Result<const RuleSet *> rules = findRuleSet(known, header["game"].toString());
    if (!rules)
        return failure(rules.error());
    if (const Result<> whole = checkWhole(schemaOf<Terms>(), header["terms"], "terms"); !whole)
        return failure(whole.error());
    auto terms = fromJson<Terms>(header["terms"].toObject());
    if (!header["setup"].isObject() || header["terms"]["seed"] != hexOf(terms.seed))
        //: “setup” and “seed” are words in the file, so do not translate them.
        return failure(TurnText::tr("The match needs a “setup”, and a “seed” of 16 hexadecimal digits."));
    terms.setup = header["setup"].toObject();
    return Match::begin(**rules, std::move(terms));
}

Result<> playLine(Match &match, const QByteArray &line)
{
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (!json["seat"].isDouble() || !json["command"].isString() || !json["hash"].isString())
        return failure(TurnText::tr("It is cut short, or is not a move."));
    if (Result<> played = match.play(json["seat"].toInt(-1), json["command"].toString()); !played)
        return played;
    if (json["hash"] == hexOf(match.hash()))
        return {};
    match.seek(match.position() - 1);
    match.forgetUndone();
    return failure(TurnText::tr("The move does not lead to the position that was recorded."));
}

} // namespace

QByteArray formatMatch(const Match &match)
{
    Terms terms = match.terms();
    std::ranges::replace(terms.players, Player::Remote, Player::Person);
    QJsonObject header{{"game", match.rules().id()}, {"setup", terms.setup}, {"terms", toJson(terms)}};
    if (match.outcome())
        header["result"] = resultOf(match);
    return lineOf(format.stamped(header)) + formatEntries(match.played());
}

QByteArray formatEntries(std::span<const Entry> entries)
{
    QByteArray lines;
    for (const Entry &entry : entries)
        lines += lineOf({{"seat", entry.seat}, {"command", entry.command}, {"hash", hexOf(entry.hash)}});
    return lines;
}

bool isMatchFile(const QString &path)
{
    // Either is enough, so that damage to one is reported as a match's.
    const QByteArray line = firstLineOf(path);
    return line.contains('"' + QByteArray(format.name) + '"') || QJsonDocument::fromJson(line)["terms"].isObject();
}

bool isNewerMatchFile(const QString &path)
{
    return QJsonDocument::fromJson(firstLineOf(path))["format"].toInt() > format.migrations.currentVersion();
}

Result<StoredMatch> readMatch(const QString &path, const RuleSets &known)
{
    return readFile(path, format.maxBytes).and_then([&](const QByteArray &bytes) { return parseMatch(bytes, known); });
}

Result<StoredMatch> parseMatch(QByteArray bytes, const RuleSets &known)
{
    QBuffer lines(&bytes);
    lines.open(QIODevice::ReadOnly);
    qsizetype number = 0;
    const auto nextLine = [&] {
        QByteArray line;
        for (; line.isEmpty() && !lines.atEnd(); ++number)
            line = lines.readLine().trimmed();
        return line;
    };

    const Result<QJsonObject> header = parseJsonObject(nextLine()).and_then([](const QJsonObject &json) {
        return format.upgraded(json, TurnText::tr("The file is not a Sefer match."));
    });
    Result<Match> match = header.and_then([&](const QJsonObject &json) { return matchOf(json, known); });
    if (!match)
        return failure(match.error());
    for (QByteArray line = nextLine(); !line.isEmpty(); line = nextLine()) {
        if (const Result<> played = playLine(*match, line); !played)
            return StoredMatch{std::move(*match), atLine(number, played.error())};
    }
    if (const QJsonValue result = header->value("result"); !result.isUndefined() && result != resultOf(*match)) {
        //: %1 is the winner as the file spells it, such as "attackers" or "draw".
        const QString cause = TurnText::tr("The moves do not lead to the recorded result, which is “%1”.");
        return StoredMatch{std::move(*match), atLine(number, cause.arg(result["winner"].toString().left(80)))};
    }
    return StoredMatch{std::move(*match), {}};
}

} // namespace turns
} // namespace sefer
