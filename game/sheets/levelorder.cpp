#include "game/sheets/levelorder.h"

#include <QHash>

#include <algorithm>
#include <ranges>

namespace sefer::sheets {
namespace {

using Levels = std::vector<LevelPlace>;

Levels inSequence(const Levels &levels, int lastChapter)
{
    Levels numbered;
    Levels others;
    QHash<QString, Levels> followers;
    QString leader;
    for (const LevelPlace &level : levels) {
        (level.isUncounted ? followers[leader] : level.number ? numbered : others).push_back(level);
        leader = level.isUncounted ? leader : level.id;
    }
    std::ranges::stable_sort(numbered, {}, &LevelPlace::number);
    std::ranges::stable_sort(others, {},
                             [=](const LevelPlace &level) { return level.chapter < 0 ? lastChapter : level.chapter; });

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

// A level that has moved past one that stays, in another chapter, must leave its own.
void releaseThoseThatPassed(Levels &sequence)
{
    const auto sweep = [](auto &&levels, int limit, const auto &isBeyond) {
        for (LevelPlace &level : levels) {
            if (level.chapter < 0 || level.keepsItsChapter)
                continue;
            if (!level.number && !level.isUncounted)
                limit = level.chapter;
            else if (isBeyond(level.chapter, limit))
                level.chapter = -1;
        }
    };
    sweep(sequence, 0, std::less());
    sweep(std::views::reverse(sequence), std::numeric_limits<int>::max(), std::greater());
}

// Where the whole campaign was renumbered, as many levels as can be stay in their chapters.
void releaseTheFewest(Levels &sequence)
{
    std::vector<int> ends; // of the best run of each length whose chapters never fall
    std::vector<int> before(sequence.size(), -1);
    for (int i = 0; i < std::ssize(sequence); ++i) {
        if (sequence[i].chapter < 0)
            continue;
        const auto end =
            std::ranges::upper_bound(ends, sequence[i].chapter, {}, [&](int at) { return sequence[at].chapter; });
        before[i] = end == ends.begin() ? -1 : *(end - 1);
        (end == ends.end() ? ends.emplace_back() : *end) = i;
    }
    for (int i = int(sequence.size()) - 1, staying = ends.empty() ? -1 : ends.back(); i >= 0; --i) {
        if (i == staying)
            staying = before[i];
        else if (!sequence[i].keepsItsChapter)
            sequence[i].chapter = -1;
    }
}

} // namespace

std::vector<QStringList> arrangeLevels(const std::vector<LevelPlace> &levels, int chapterCount)
{
    Levels sequence = inSequence(levels, chapterCount - 1);
    releaseThoseThatPassed(sequence);
    releaseTheFewest(sequence);

    const auto first = std::ranges::find_if(sequence, [](const LevelPlace &level) { return level.chapter >= 0; });
    int current = first == sequence.end() ? 0 : first->chapter;
    std::vector<QStringList> chapters(chapterCount);
    for (const LevelPlace &level : sequence) {
        current = level.chapter < 0 ? current : level.chapter;
        chapters[current].append(level.id);
    }
    return chapters;
}

} // namespace sefer::sheets
