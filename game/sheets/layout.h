#pragma once

#include "game/content/livepack.h"

// How a pack lies in tables. All of it follows from the schemas.
namespace sefer::sheets {

/// One table. A record takes a row, or a row for each entry of its nested lists. The rules are one record, with a row
/// for each field.
struct Layout {
    /// Says which of a record's several lists a row belongs to.
    static const Field &listColumn();
    static constexpr QLatin1String rulesId{"rules"};

    bool isRules() const { return !kind; }
    /// Null if there is none.
    const Field *field(const QString &key) const;

    QString name;
    std::optional<Kind> kind;
    /// The values that merge one by one. A level has its `number` and `chapter`, which a chapter's list stores.
    Schema fields;
    std::vector<const Field *> lists; ///< Those of the fields that are nested lists.
    const Schema *members = nullptr; ///< Of their entries.
    std::vector<const Field *> columns; ///< The id first.
};

/// Those that spreadsheets have. Maps are painted, so theirs serves only for pasting into the editor's table.
const std::vector<Layout> &layouts();
const Layout &layoutOf(Kind kind);
/// By a file's or tab's name; null if there is none.
const Layout *layoutNamed(const QString &name);

/// Each record's values by key; what is absent has its default.
using Records = QHash<QString, QJsonObject>;

/// A table's records, as their files have them.
Records recordsIn(const LivePack &live, const Layout &layout);
/// Their ids, levels and chapters in the order of play.
QStringList idsInOrder(const Pack &pack, const Layout &layout);

/// What a record has for a field, or else the default.
QJsonValue valueIn(const QJsonObject &record, const Field &field);
/// As far as a spreadsheet can tell: spaces round a text and a number's last digits do not count.
bool isSameValue(const Field &field, const QJsonValue &a, const QJsonValue &b);

} // namespace sefer::sheets
