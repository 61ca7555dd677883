#include "game/sheets/levelplacing.h"

#include "game/sheets/comparison.h"
#include "game/sheets/levelorder.h"

namespace sefer::sheets {
namespace {

class Placing {
public:
    Placing(const LivePack &live, const std::vector<Chapter> &chapters, const LevelMoves &moves)
        : m_pack(live.pack())
        , m_moves(moves)
        , m_renames(m_pack)
        , m_current(recordsIn(live, layoutOf(Kind::Levels)))
    {
        for (int rank = 0; const Chapter &chapter : chapters)
            m_ranks.insert(chapter.id, rank++);
        std::vector<int> ranksAsTheyWere;
        for (const Chapter *chapter : chaptersOf(m_pack)) {
            if (m_ranks.contains(chapter->id))
                ranksAsTheyWere.push_back(m_ranks[chapter->id]);
        }
        m_chaptersMove = !std::ranges::is_sorted(ranksAsTheyWere);
    }

    Outcome<std::vector<QStringList>> run() &&
    {
        std::vector<LevelPlace> places;
        std::vector<LevelPlace> atTheEnd;
        for (const QString &id : idsInOrder(m_pack, layoutOf(Kind::Levels)) + m_moves.added) {
            const Given *number = m_moves.moves.value(id).number;
            if (const auto place = m_moves.removed.contains(id) ? std::nullopt : placeOf(id))
                (number && number->value.isNull() ? atTheEnd : places).push_back(*place);
        }
        std::ranges::move(atTheEnd, std::back_inserter(places));
        if (m_moves.table && givesAnOrder(*m_moves.table, m_pack))
            places = behindTheirNeighbours(places);
        places = arrangeLevels(places);
        checkChapters(places);
        if (!m_errors.empty())
            return std::unexpected(m_errors);

        std::vector<QStringList> lists(std::max<qsizetype>(m_ranks.size(), places.empty() ? 0 : 1));
        for (const LevelPlace &place : places)
            lists[place.chapter].append(place.id);
        return lists;
    }

private:
    void error(const Given &given, const QString &message)
    {
        m_errors.push_back(m_moves.table->problemAt(given.row, given.field->key, message));
    }

    QString idOf(const SheetRecord &level) const
    {
        return m_moves.moves.contains(level.id) ? level.id : m_renames.idOf(Kind::Levels, level.id);
    }

    int numberInPack(const QString &id) const { return m_current.value(id).value("number").toInt(); }

    // Nothing for one that is to be in no chapter.
    std::optional<LevelPlace> placeOf(const QString &id)
    {
        const LevelMoves::Move move = m_moves.moves.value(id);
        const QString chapter = move.chapter ? m_renames.idOf(Kind::Chapters, move.chapter->value.toString())
                                             : m_current.value(id).value("chapter").toString();
        const bool hasNumber = move.number ? !move.number->value.isNull() : numberInPack(id) > 0;
        const bool isNewWithoutAPlace = !m_current.contains(id) && (!move.number || !move.chapter);
        if (chapter.isEmpty() && !hasNumber && !isNewWithoutAPlace)
            return {};
        const bool namesAChapter = move.chapter && !chapter.isEmpty();
        if (namesAChapter && !m_ranks.contains(chapter))
            error(*move.chapter, PackText::tr("There is no “%1” in %2.").arg(chapter, keyOf(Kind::Chapters)));
        LevelPlace place{id, m_ranks.value(chapter, -1), namesAChapter || m_chaptersMove || !hasNumber};
        if (move.number && hasNumber)
            place.number = claim(*move.number);
        return place;
    }

    int claim(const Given &given)
    {
        const int number = given.value.toInt();
        if (int &row = m_numberRows[number]; number < 1)
            error(given, SheetText::tr("Levels count from 1."));
        else if (row != 0)
            error(given, SheetText::tr("Row %1 has the same. Change or delete one.").arg(row));
        else
            row = given.row;
        return number;
    }

    // A moved level goes behind the one before it in the sheet, skipping any that the pack has moved away.
    std::vector<LevelPlace> behindTheirNeighbours(std::vector<LevelPlace> places) const
    {
        QHash<QString, LevelPlace> byId;
        for (const LevelPlace &place : places)
            byId.insert(place.id, place);
        std::vector<const SheetRecord *> rows = inSheetOrder(*m_moves.table, [&](const SheetRecord &level) {
            return byId.value(idOf(level)).number ? numberInPack(idOf(level)) : level.find("number")->value.toInt();
        });
        std::erase_if(rows, [&](const SheetRecord *level) { return !byId.contains(idOf(*level)); });
        std::vector<Ranked> unmoved;
        QStringList unmovedIds;
        for (const SheetRecord *level : rows) {
            if (!byId[idOf(*level)].number)
                unmoved.push_back({numberInPack(unmovedIds.emplace_back(idOf(*level)))});
        }
        // Without a neighbour that stays, only its number can say where a level goes.
        if (unmoved.empty())
            return places;

        const std::vector<bool> hasMovedAway = outOfOrder(unmoved);
        std::erase_if(places, [](const LevelPlace &place) { return place.isMoved(); });
        // Those at the sheet's start go just before its first that stays.
        const auto first = std::ranges::find(
            places, unmovedIds.value(std::ranges::find(hasMovedAway, false) - hasMovedAway.begin()), &LevelPlace::id);
        QString neighbour = first == places.begin() ? QString() : (first - 1)->id;
        for (size_t i = 0; const SheetRecord *level : rows) {
            if (const LevelPlace &place = byId[idOf(*level)]; place.number)
                places.push_back({place.id, place.chapter, place.keepsItsChapter, {}, neighbour});
            else if (!hasMovedAway[i++])
                neighbour = place.id;
        }
        return places;
    }

    void checkChapters(std::vector<LevelPlace> sequence)
    {
        // One that only changes its chapter goes to wherever that is.
        std::erase_if(sequence, [](const LevelPlace &place) { return place.keepsItsChapter && !place.isMoved(); });
        std::vector<Ranked> ranks;
        ranks.reserve(sequence.size());
        for (const LevelPlace &place : sequence)
            ranks.push_back({place.chapter, !place.isMoved()});
        for (size_t i = 0; const bool isMisplaced : outOfOrder(ranks)) {
            const Given *chapter = m_moves.moves.value(sequence[i++].id).chapter;
            if (isMisplaced && chapter && !m_chaptersMove)
                error(*chapter,
                      SheetText::tr("The level’s number puts it in another chapter. Change or empty one of the two."));
        }
    }

    const Pack &m_pack;
    const LevelMoves &m_moves;
    const Renames m_renames;
    const Records m_current;
    QHash<QString, int> m_ranks;
    bool m_chaptersMove = false;
    QHash<int, int> m_numberRows;
    Problems m_errors;
};

} // namespace

Outcome<std::vector<QStringList>> placeLevels(const LivePack &live, const std::vector<Chapter> &chapters,
                                              const LevelMoves &moves)
{
    return Placing(live, chapters, moves).run();
}

} // namespace sefer::sheets
