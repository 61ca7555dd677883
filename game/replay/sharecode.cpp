#include "game/replay/sharecode.h"

#include "game/campaign/profileschemas.h"
#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

#include <bit>

// After the prefix, five bits to a letter: the body's length, the body, and a checksum of both.
namespace sefer {
namespace {

// Without I, L, O and U, which are misread.
constexpr QLatin1String alphabet("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
constexpr int letterBits = 5;
constexpr int lengthLetters = 3;
constexpr int checkLetters = 5;
constexpr int markBits = 25;
constexpr int version = 1;
constexpr qsizetype maxTextSize = 100'000;

std::uint64_t markOf(const QString &text)
{
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    return qFromBigEndian<quint32>(hash.constData()) >> (32 - markBits);
}

// Each function writes the value that it is given or, in a stream made from letters, reads into it.
// So the layout stands once, for both ways.
class Stream {
public:
    Stream() = default;

    explicit Stream(QStringView letters)
        : m_reading(true)
    {
        for (const QChar letter : letters) {
            for (int bit = letterBits - 1; bit >= 0; --bit)
                m_bits.push_back((alphabet.indexOf(letter) >> bit & 1) != 0);
        }
    }

    bool isSound() const { return m_sound; }

    QString letters() const
    {
        QString text;
        for (size_t first = 0; first < m_bits.size(); first += letterBits) {
            int value = 0;
            for (size_t at = first; at < first + letterBits; ++at)
                value = 2 * value + int(at < m_bits.size() && m_bits[at]);
            text += alphabet.at(value);
        }
        return text;
    }

    template<class T>
    void bits(T &value, int count)
    {
        std::uint64_t read = 0;
        for (int bit = count - 1; bit >= 0; --bit) {
            if (!m_reading)
                m_bits.push_back((std::uint64_t(value) >> bit & 1) != 0);
            m_sound = m_sound && m_next < m_bits.size();
            read = 2 * read + std::uint64_t(m_sound && m_bits[m_next++]);
        }
        value = T(read);
    }

    // Elias gamma: the nearer to `least`, the shorter.
    void number(int &value, int least, int most)
    {
        const auto offset = unsigned(value - least + 1);
        int width = 0;
        for (bool isLast = false; !isLast && m_sound && width < 30; width += int(!isLast)) {
            isLast = offset >> (width + 1) == 0;
            bits(isLast, 1);
        }
        unsigned rest = offset;
        bits(rest, width);
        value = int((1U << width) + rest) + least - 1;
        m_sound = m_sound && value <= most;
        value = m_sound ? value : least;
    }

    void pick(QString &id, const QStringList &among)
    {
        qsizetype place = among.indexOf(id);
        bits(place, int(std::bit_width(size_t(std::max<qsizetype>(among.size() - 1, 0)))));
        m_sound = m_sound && place < among.size();
        id = among.value(m_sound ? place : 0);
    }

    template<class List, class Each>
    void list(List &elements, int most, const Each &each)
    {
        int size = int(elements.size());
        number(size, 0, most);
        elements.resize(size);
        std::ranges::for_each(elements, each);
    }

private:
    std::vector<bool> m_bits;
    size_t m_next = 0;
    bool m_reading = false;
    bool m_sound = true;
};

QStringList idsOf(const Pack &pack, Kind kind)
{
    QStringList ids;
    std::ranges::transform(recordsOf(pack, kind), std::back_inserter(ids), &Record::id);
    return ids;
}

void pass(Stream &stream, const Pack &pack, Pawn &pawn)
{
    stream.pick(pawn.unit, idsOf(pack, Kind::Units));
    stream.number(pawn.rank, 1, int(limits::rank.max));
    Cell cell = pawn.cell.value_or(Cell());
    stream.number(cell.column, 0, deploymentColumns - 1);
    stream.bits(cell.row, int(std::bit_width(unsigned(boardSize - 1))));
    pawn.cell = cell;
    for (const Slot slot : allSlots) {
        QStringList fitting{QString()};
        for (const Equipment &item : pack.equipment) {
            if (item.slot == slot)
                fitting.append(item.id);
        }
        stream.pick(pawn.wornIn(slot).id, fitting);
        if (!pawn.wornIn(slot).isNone())
            stream.number(pawn.wornIn(slot).tier, 1, int(limits::tier.max));
    }
    stream.list(pawn.learned, limits::abilities,
                [&](QString &id) { stream.pick(id, pack.units.at(pawn.unit).rankAbilities); });
}

void pass(Stream &stream, Replay &replay)
{
    const Pack &pack = replay.pack;
    Engagement &engagement = replay.engagement;
    stream.bits(engagement.seed, 64);
    stream.bits(replay.ending.hash, 64);
    stream.bits(replay.ending.won, 1);
    stream.number(replay.ending.ticks, 1, 1'000'000);
    stream.pick(engagement.level, QStringList{QString()} + idsOf(pack, Kind::Levels));
    stream.number(engagement.endlessLevel, 0, lastEndlessLevel);
    stream.list(engagement.pawns, boardSize, [&](Pawn &pawn) { pass(stream, pack, pawn); });
    const QStringList perks = idsOf(pack, Kind::Perks);
    stream.list(engagement.perks, maxPerks, [&](QString &id) { stream.pick(id, perks); });
    for (auto *side : {&engagement.company, &engagement.horde}) {
        stream.list(*side, maxSquads, [&](Squad &squad) {
            stream.pick(squad.unit, idsOf(pack, Kind::Units));
            stream.number(squad.rank, 1, int(limits::rank.max));
            stream.number(squad.count, 1, maxMustered);
        });
    }
}

struct Header {
    explicit Header(const Pack &pack)
        : packMark(markOf(pack.manifest.id))
        , rulesMark(markOf(ruleHash(pack)))
    {
    }

    void pass(Stream &stream)
    {
        stream.bits(format, letterBits);
        stream.bits(packMark, markBits);
        stream.bits(rulesMark, markBits);
    }

    int format = version;
    std::uint64_t packMark;
    std::uint64_t rulesMark;
};

QString spelled(std::uint64_t value, int letters)
{
    Stream stream;
    stream.bits(value, letters * letterBits);
    return stream.letters();
}

std::optional<QString> bodyAtStartOf(QString text)
{
    static const QRegularExpression gaps(R"([\s\p{Z}\p{Cf}>-])");
    const QString letters = text.remove(gaps).toUpper().replace('O', '0').replace('I', '1').replace('L', '1');
    qsizetype length = 0;
    Stream(letters.left(lengthLetters)).bits(length, lengthLetters * letterBits);
    const QString checked = letters.left(lengthLetters + length);
    if (letters.mid(checked.size(), checkLetters) != spelled(markOf(checked), checkLetters))
        return {};
    return checked.sliced(lengthLetters);
}

QString damagedNote()
{
    return ReplayText::tr("The code is damaged or cut short. Ask for it again, and copy all of it.");
}

// No body holds the prefix, since none has a dash.
Result<QString> bodyIn(const QString &text)
{
    const QStringList pieces = text.left(maxTextSize).split(codePrefix, Qt::KeepEmptyParts, Qt::CaseInsensitive).mid(1);
    for (const QString &piece : pieces) {
        if (const auto body = bodyAtStartOf(piece))
            return *body;
    }
    if (pieces.isEmpty())
        //: %1 is the letters that every code starts with.
        return failure(ReplayText::tr("That is not a battle’s code, which begins with “%1”.").arg(codePrefix));
    return failure(damagedNote());
}

} // namespace

QString codeOf(const Replay &replay)
{
    Stream stream;
    Header(replay.pack).pass(stream);
    Replay passed = replay;
    pass(stream, passed);
    const QString checked = spelled(stream.letters().size(), lengthLetters) + stream.letters();
    return codePrefix + checked + spelled(markOf(checked), checkLetters);
}

Result<Replay> replayOfCode(const Pack &pack, const QString &text)
{
    const Result<QString> body = bodyIn(text);
    if (!body)
        return failure(body.error());
    Stream stream(*body);
    const Header ours(pack);
    Header theirs = ours;
    theirs.pass(stream);
    if (theirs.format != ours.format)
        return failure(ReplayText::tr("The code was made by a newer Sefer."));
    if (theirs.packMark != ours.packMark)
        return failure(ReplayText::tr("The code is from another campaign. Open that campaign, and paste it again."));
    if (theirs.rulesMark != ours.rulesMark) {
        return failure(ReplayText::tr(
            "The code is from another version of this campaign. Ask for the saved replay, which plays in any."));
    }
    Replay replay{.pack = pack};
    pass(stream, replay);
    if (!stream.isSound())
        return failure(damagedNote());
    return checkEngagement(pack, replay.engagement).transform([&] { return replay; });
}

} // namespace sefer
