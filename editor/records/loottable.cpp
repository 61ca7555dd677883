#include "editor/records/loottable.h"

#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/numberbox.h"
#include "game/campaign/loot.h"
#include "game/campaign/progress.h"

#include <QHeaderView>

namespace sefer {
namespace {

enum Column { Name, Weight, DropsFrom, OddsAtStart, OddsAtEnd, ColumnCount };

QString oddsOf(const Equipment &item, const std::vector<const Equipment *> &pool)
{
    double total = 0;
    for (const Equipment *other : pool)
        total += other->lootWeight;
    return !std::ranges::contains(pool, &item) ? "—"
                                               //: %L1 is a percentage; put the percent sign where your language has it.
                                               : LootTable::tr("%L1%").arg(100 * item.lootWeight / total, 0, 'f', 1);
}

} // namespace

LootTable::LootTable(Document &document, QWidget *parent)
    : QTableWidget(0, ColumnCount, parent)
    , m_document(document)
{
    setObjectName("loot");
    //: Heads the column of the items that loot boxes can hold.
    setHorizontalHeaderLabels({tr("In a loot box"),
                               //: An item's relative chance of being in a loot box.
                               tr("Loot weight"),
                               //: Heads the column of the level from which on loot boxes hold the item.
                               tr("Drops from level"),
                               //: An item's chance of being drawn at the start of the campaign.
                               tr("Odds at the start"),
                               //: An item's chance of being drawn at the end of the campaign.
                               tr("Odds at the end")});
    setItemDelegateForColumn(Weight, new NumberDelegate(this));
    setAlternatingRowColors(true);
    setShowGrid(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem *cell) {
        const Range range = findField(m_files.at(cell->row()), "loot_weight")->range;
        const double weight = std::clamp(std::round(cell->data(Qt::EditRole).toDouble()), range.min, range.max);
        std::ignore = setValue(m_document, {m_files.at(cell->row())}, "loot_weight", weight);
        refresh();
    });
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

Result<> LootTable::pasteCells(const QString &text)
{
    const QStringList keys{"id", "loot_weight", "drops_from", {}, {}};
    return pasteInto(m_document,
                     {Kind::Equipment, idsIn(m_document.pack(), m_files.mid(currentRow())), keys.mid(currentColumn())},
                     text);
}

void LootTable::showEvent(QShowEvent *event)
{
    QTableWidget::showEvent(event);
    refresh();
}

void LootTable::refresh()
{
    const Pack &pack = m_document.pack();
    Profile veteran;
    std::ranges::transform(pack.levels, std::back_inserter(veteran.opened), &Level::id);
    Profile novice;
    noteOpenLevels(pack, novice);
    const auto atStart = lootPool(pack, novice);
    const auto atEnd = lootPool(pack, veteran);

    const QSignalBlocker quiet(this);
    setRowCount(pack.equipment.size());
    m_files.clear();
    for (const Equipment &equipment : pack.equipment) {
        const int row = int(m_files.size());
        m_files.append(equipment.file);
        const QVariantList values{equipment.id, double(equipment.lootWeight), equipment.dropsFrom,
                                  oddsOf(equipment, atStart), oddsOf(equipment, atEnd)};
        for (int column = 0; column < ColumnCount; ++column) {
            if (!item(row, column))
                setItem(row, column, new QTableWidgetItem);
            item(row, column)->setData(Qt::EditRole, values[column]);
            item(row, column)->setFlags(item(row, column)->flags().setFlag(Qt::ItemIsEditable, column == Weight));
        }
        item(row, Name)->setIcon(recordIcon(pack, equipment.file));
    }
}

} // namespace sefer
