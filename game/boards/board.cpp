#include "game/boards/board.h"

namespace sefer::boards {
namespace {

QString spelledOut(const QString &letters)
{
    return letters.split(QString(), Qt::SkipEmptyParts).join(' ');
}

Result<> checkSize(const Diagram &diagram, const Diagram::Form &form)
{
    for (int rank = diagram.rows(); const QString &line : diagram.ranks) {
        if (line.size() != diagram.columns()) {
            //: A rank is a row of a board. %1 to %4 are numbers.
            return failure(
                BoardText::tr("The ranks must be of one length, but that of rank %1 is %2, and that of rank %3 is %4.")
                    .arg(diagram.rows())
                    .arg(diagram.columns())
                    .arg(rank)
                    .arg(line.size()));
        }
        --rank;
    }
    return form.check(diagram.columns(), diagram.rows());
}

} // namespace

Result<> Diagram::Form::check(int columns, int rows) const
{
    if (std::min(columns, rows) >= leastSide && std::max(columns, rows) <= mostSide)
        return {};
    if (leastSide == mostSide)
        //: %1 to %3 are numbers of squares.
        return failure(
            BoardText::tr("The board is %1 × %2, and must be %3 × %3.").arg(columns).arg(rows).arg(leastSide));
    //: %1 to %4 are numbers of squares.
    const QString cause = BoardText::tr("The board is %1 × %2, and must be from %3 × %3 to %4 × %4.");
    return failure(cause.arg(columns).arg(rows).arg(leastSide).arg(mostSide));
}

Result<Diagram> Diagram::parse(const QString &text, const Form &form)
{
    // Far more than the largest board has, and each part would take memory of its own.
    constexpr qsizetype mostParts = 1000;
    const QString tidy = text.simplified().toLower();
    const QStringList parts = tidy.count('/') + tidy.count(' ') > mostParts ? QStringList() : tidy.split(' ');
    if (parts.size() != 2 || parts[1].size() != 1 || !form.sides.contains(parts[1])) {
        //: A rank is a row of a board. %1 and %2 are letters or digits.
        return failure(
            BoardText::tr("A position is its ranks, joined by “/”, then a space and the side to move: %1 or %2.")
                .arg(form.sides[0], form.sides[1]));
    }
    const Diagram diagram{parts[0].split('/'), int(form.sides.indexOf(parts[1]))};
    const QString letters = emptySquare + form.pieces;
    for (int rank = diagram.rows(); const QString &line : diagram.ranks) {
        for (const char32_t letter : line.toUcs4()) {
            if (const QString found = QString::fromUcs4(&letter, 1); !letters.contains(found)) {
                //: A rank is a row of a board. %1 is a number, %2 a character, and %3 a list of characters.
                return failure(BoardText::tr("Rank %1 has “%2”, where a square must be one of: %3")
                                   .arg(QString::number(rank), found, spelledOut(letters)));
            }
        }
        --rank;
    }
    return checkSize(diagram, form).transform([&] { return diagram; });
}

QString Diagram::text(const Form &form) const
{
    return ranks.join('/') + ' ' + form.sides[side];
}

QString nameOf(Square square, int stride)
{
    return QChar('a' + square % stride) + QString::number(square / stride + 1);
}

QString nameOf(Move move, int stride)
{
    return move.from == move.to ? nameOf(move.to, stride) : nameOf(move.from, stride) + '-' + nameOf(move.to, stride);
}

std::optional<Move> parseMove(const QString &text, int stride, int columns, int rows)
{
    const auto squareOf = [&](QStringView name) -> std::optional<Square> {
        const int file = name.isEmpty() ? -1 : name[0].unicode() - 'a';
        const int rank = name.mid(1).toInt() - 1;
        if (file < 0 || file >= columns || rank < 0 || rank >= rows)
            return {};
        return Square(rank * stride + file);
    };
    const auto from = squareOf(text.section('-', 0, 0));
    const auto to = squareOf(text.section('-', -1));
    if (!from || !to || nameOf(Move{*from, *to}, stride) != text)
        return {};
    return Move{*from, *to};
}

} // namespace sefer::boards
