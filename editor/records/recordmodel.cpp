#include "editor/records/recordmodel.h"

#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "editor/document/wording.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"

#include <QMimeData>

namespace sefer {
namespace {

constexpr QLatin1String levelsMimeType("application/x-sefer-level-ids");

bool isNumeric(const Field *field)
{
    return !field || field->type == Field::Type::Number || field->type == Field::Type::Integer;
}

int alignmentOf(const Field *field)
{
    return int(Qt::AlignVCenter | (isNumeric(field) ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

RecordModel::RecordModel(Document &document, Kind kind, QObject *parent)
    : QAbstractTableModel(parent)
    , m_document(document)
    , m_kind(kind)
{
    addColumns();
    follow({.structural = true});
    connect(&document, &Document::changed, this, &RecordModel::follow);
}

void RecordModel::addColumns()
{
    const auto derive = [this](const QString &title,
                               const std::function<QVariant(const Pack &, const QString &)> &value) {
        m_columns.push_back(
            {title, nullptr, [this, value](const QString &file) { return value(m_document.pack(), file); }});
    };
    const auto enemiesIn = [](const Formation *formation) {
        return formation ? QVariant(int(formation->enemies.size())) : QVariant();
    };
    if (m_kind == Kind::Levels) {
        //: Short for “number”: heads the column of the levels' numbers.
        derive(tr("No."), [this](const Pack &, const QString &file) {
            return rowOf(file) < m_listedLevels ? QVariant(rowOf(file) + 1) : QVariant();
        });
    }
    for (const Field *field : fieldsOf(fileOf(m_kind, "any"))) {
        if (!field->isList && field->key != "description" && field->key != "hint")
            m_columns.push_back({labelOf(*field), field});
        if (field->key == "enemies") {
            derive(labelOf(*field),
                   [=](const Pack &pack, const QString &file) { return enemiesIn(pack.formations.inFile(file)); });
        } else if (field->key == "formation") {
            derive(tr("Enemies"), [=](const Pack &pack, const QString &file) {
                return enemiesIn(pack.formations.find(pack.levels.inFile(file)->formation));
            });
        } else if (field->key == "levels") {
            derive(labelOf(*field), [](const Pack &pack, const QString &file) {
                return int(pack.chapters.inFile(file)->levels.size());
            });
        } else if (field->key == "damage" && m_kind == Kind::Units) {
            //: Damage per second.
            derive(tr("Damage a second"), [](const Pack &pack, const QString &file) {
                const Stats stats = statsOf(pack, {pack.units.inFile(file)->id});
                return std::round(10 * stats.damage / stats.cooldown) / 10.0;
            });
        }
    }
}

QStringList RecordModel::listFiles()
{
    const Pack &pack = m_document.pack();
    QStringList files;
    std::ranges::transform(recordsInOrder(pack, m_kind), std::back_inserter(files), &Record::file);
    if (m_kind == Kind::Levels) {
        QSet<const Level *> played;
        for (const Stage &stage : stagesOf(pack))
            played.insert(stage.level);
        m_listedLevels = int(played.size());
    }
    return files;
}

void RecordModel::follow(const Document::Change &change)
{
    if (QStringList files = change.structural ? listFiles() : m_files; files != m_files) {
        QStringList came;
        QStringList went;
        for (const QString &file : change.files) {
            if (const bool exists = recordIn(m_document.pack(), file) != nullptr;
                kindOf(file) == m_kind && exists != m_rows.contains(file))
                (exists ? came : went).append(file);
        }
        m_lastRename =
            came.size() == 1 && went.size() == 1 ? std::pair(went[0], came[0]) : std::pair<QString, QString>();
        beginResetModel();
        m_files = std::move(files);
        m_rows.clear();
        for (int row = 0; row < m_files.size(); ++row)
            m_rows.insert(m_files[row], row);
        endResetModel();
        return;
    }
    for (const QString &file : change.files) {
        if (const int row = rowOf(file); row >= 0)
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    }
}

int RecordModel::columnOf(const QString &key) const
{
    const auto column =
        std::ranges::find_if(m_columns, [&](const Column &one) { return one.field && one.field->key == key; });
    return int(column - m_columns.begin());
}

int RecordModel::widthOf(int column) const
{
    const Field *field = fieldAt(column);
    if (isNumeric(field) || field->type == Field::Type::Flag)
        return m_kind == Kind::Units ? 13 : 6;
    if (field->type == Field::Type::Id || field->type == Field::Type::Prose)
        return m_kind == Kind::Units ? 19 : 23;
    return field->key == "formation" || m_kind == Kind::Abilities ? 19 : 12;
}

QVariant RecordModel::valueOf(const QString &file, const Column &column, bool forSorting) const
{
    QVariant value = column.field ? valueAt(m_document, file, column.field->key).toVariant() : column.derive(file);
    if (const auto curve = column.field ? curveRangeAt(m_document.pack(), file, column.field->key) : std::nullopt) {
        if (!forSorting && curve->min != curve->max)
            return numberText(curve->min) + "–" + numberText(curve->max);
        value = curve->min;
    }
    if (value.isNull() || value.typeId() == QMetaType::Nullptr)
        return {};
    if (value.typeId() == QMetaType::Bool)
        return value.toBool() ? "✓" : "";
    if (isNumeric(column.field) && value.typeId() != QMetaType::QString)
        return forSorting ? QVariant(value.toDouble()) : numberText(value.toDouble());
    return column.field->type == Field::Type::Choice ? choiceLabel(value.toString()) : value.toString();
}

// The id's cell stands for every problem of the record.
std::optional<Problem> RecordModel::problemAt(const QString &file, const Column &column) const
{
    Problems problems = column.field ? m_document.live().problemsIn(file) : Problems();
    std::erase_if(problems, [&](const Problem &problem) {
        return column.field->key != "id" && problem.field != column.field->key;
    });
    return problems.empty() ? std::nullopt : std::optional(*std::ranges::min_element(problems, {}, &Problem::severity));
}

QVariant RecordModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const QString &file = m_files.at(index.row());
    const Column &column = m_columns.at(index.column());
    // Other listeners may hear of a change before this model does.
    if (!recordIn(m_document.pack(), file))
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case SortRole:
        return valueOf(file, column, role == SortRole);
    case Qt::TextAlignmentRole:
        return alignmentOf(column.field);
    case Qt::DecorationRole:
        if (const QIcon picture =
                column.field && column.field->key == "id" ? recordIcon(m_document.pack(), file) : QIcon();
            !picture.isNull())
            return picture;
        return {};
    case Qt::ForegroundRole:
        if (const auto problem = problemAt(file, column))
            return colourOf(problem->isError() ? Tone::Error : Tone::Warning);
        return flags(index) & Qt::ItemIsEditable ? QVariant() : colourOf(Tone::Quiet);
    case Qt::ToolTipRole:
        return plainTip(problemAt(file, column).value_or(Problem()).message);
    default:
        return {};
    }
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    // A header also asks about the space beside its sections.
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(fieldAt(section));
    return role == Qt::DisplayRole ? m_columns.at(section).title : QVariant();
}

Qt::ItemFlags RecordModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return m_kind == Kind::Levels ? Qt::ItemIsDropEnabled : Qt::NoItemFlags;
    const Field *field = fieldAt(index.column());
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemIsEditable, field && !curveRangeAt(m_document.pack(), fileAt(index.row()), field->key));
    return flags.setFlag(Qt::ItemIsDragEnabled, m_kind == Kind::Levels);
}

QStringList RecordModel::mimeTypes() const
{
    return {levelsMimeType};
}

QMimeData *RecordModel::mimeData(const QModelIndexList &indexes) const
{
    QMap<int, QString> files;
    for (const QModelIndex &index : indexes)
        files.insert(index.row(), fileAt(index.row()));
    auto *data = new QMimeData;
    data->setData(levelsMimeType, idsIn(m_document.pack(), files.values()).join('\n').toUtf8());
    return data;
}

bool RecordModel::dropMimeData(const QMimeData *data, Qt::DropAction, int row, int, const QModelIndex &)
{
    const Pack &pack = m_document.pack();
    const QStringList ids = QString::fromUtf8(data->data(levelsMimeType)).split('\n');
    if (pack.chapters.size() == 0)
        return false;
    const QString before = row >= 0 && row < m_listedLevels ? pack.levels.inFile(fileAt(row))->id : QString();
    const Chapter *chapter = before.isEmpty() ? chaptersOf(pack).back() : chapterOf(m_document, before);
    // On the border of two chapters, a level of the earlier one stays in it.
    const Chapter *above =
        row > 0 && row <= m_listedLevels ? chapterOf(m_document, pack.levels.inFile(fileAt(row - 1))->id) : nullptr;
    if (above && above != chapter && above == chapterOf(m_document, ids.constFirst()))
        moveLevels(m_document, ids, above->id);
    else
        moveLevels(m_document, ids, chapter->id, before);
    return true;
}

} // namespace sefer
