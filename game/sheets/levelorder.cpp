#include "game/sheets/levelorder.h"

namespace sefer::sheets {
namespace {

using Levels = std::vector<LevelPlace>;

Levels inSequence(const Levels &levels)
{
    Levels numbered;
    Levels others;
    QHash<QString, Levels> followers;
    for (const LevelPlace &level : levels) {
        if (level.after)
            followers[*level.after].push_back(level);
        else
            (level.number ? numbered : others).push_back(level);
    }
    std::ranges::stable_sort(numbered, {}, &LevelPlace::number);

    Levels sequence = followers.take({});
    auto nextNumbered = numbered.begin();
    auto nextOther = others.begin();
    for (int number = 1; nextNumbered != numbered.end() || nextOther != others.end(); ++number) {
        const bool isDue = nextNumbered != numbered.end() && nextNumbered->number <= number;
        const LevelPlace &level = isDue || nextOther == others.end() ? *nextNumbered++ : *nextOther++;
        sequence.push_back(level);
        std::ranges::move(followers.take(level.id), std::back_inserter(sequence));
    }
    return sequence;
}

bool showsWhereItsChapterIs(const LevelPlace &level)
{
    return !level.isMoved() && !level.keepsItsChapter && level.chapter >= 0;
}

} // namespace

bool givesAnOrder(const SheetTable &levels, const Pack &pack)
{
    return 2 * std::ssize(levels.records) > pack.levels.size();
}

std::vector<const SheetRecord *> inSheetOrder(const SheetTable &levels,
                                              const std::function<int(const SheetRecord &)> &formerNumber)
{
    std::vector<std::pair<std::pair<int, int>, const SheetRecord *>> keyed;
    for (const SheetRecord &level : levels.records) {
        if (const Given *given = level.find("number"); given && !given->value.isNull()) {
            const int number = given->value.toInt();
            const int former = formerNumber(level);
            keyed.push_back(
                {{number, int(former > 0 && former < number) - int(former == 0 || former > number)}, &level});
        }
    }
    std::ranges::stable_sort(keyed, {}, [](const auto &each) { return each.first; });
    std::vector<const SheetRecord *> rows;
    std::ranges::transform(keyed, std::back_inserter(rows), [](const auto &each) { return each.second; });
    return rows;
}

std::vector<bool> outOfOrder(const std::vector<Ranked> &sequence)
{
    const int count = int(sequence.size());
    std::vector<int> ceilings(count + 1, std::numeric_limits<int>::max());
    for (int i = count - 1; i >= 0; --i)
        ceilings[i] = sequence[i].staysPut ? sequence[i].rank : ceilings[i + 1];

    // The longest run that never falls, among those that have passed none that stays put.
    std::vector<int> ends; // of the best run of each length
    std::vector<int> before(count, -1);
    for (int i = 0, floor = 0; i < count; ++i) {
        floor = sequence[i].staysPut ? sequence[i].rank : floor;
        if (sequence[i].rank < floor || sequence[i].rank > ceilings[i])
            continue;
        const auto end =
            std::ranges::upper_bound(ends, sequence[i].rank, {}, [&](int at) { return sequence[at].rank; });
        before[i] = end == ends.begin() ? -1 : *(end - 1);
        (end == ends.end() ? ends.emplace_back() : *end) = i;
    }
    std::vector<bool> marks(count, true);
    for (int i = ends.empty() ? -1 : ends.back(); i >= 0; i = before[i])
        marks[i] = false;
    return marks;
}

std::vector<LevelPlace> arrangeLevels(const std::vector<LevelPlace> &levels)
{
    Levels sequence = inSequence(levels);
    auto next = sequence.begin();
    int current = -1;
    for (auto level = sequence.begin(); level != sequence.end(); ++level) {
        next = std::find_if(std::max(next, level), sequence.end(), showsWhereItsChapterIs);
        const int ahead = next == sequence.end() ? -1 : next->chapter;
        const bool isAmongOthers = level->isMoved() && !level->keepsItsChapter && level->chapter != ahead;
        if (level->chapter < 0 || (isAmongOthers && (current >= 0 || ahead >= 0)))
            level->chapter = current >= 0 ? current : std::max(ahead, 0);
        if (level->isMoved() || !level->keepsItsChapter)
            current = level->chapter;
    }
    return sequence;
}

} // namespace sefer::sheets
