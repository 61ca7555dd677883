#include "editor/window/armydialog.h"

#include "editor/document/wording.h"
#include "editor/figures/figurepane.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace sefer {

ArmyDialog::ArmyDialog(const Pack &pack, const std::vector<Loadout> &army, QWidget *parent)
    : QDialog(parent)
{
    //: A dialog's title: the army with which the designer tries a level.
    setWindowTitle(tr("Playtest army"));
    auto *grid = new QGridLayout(this);
    //: A column's heading: a type of fighter.
    grid->addWidget(new QLabel(tr("Unit")), 0, 0);
    //: A column's heading: a pawn's military rank, as a number.
    grid->addWidget(new QLabel(tr("Rank")), 0, 1);
    for (const Slot slot : allSlots)
        grid->addWidget(new QLabel(choiceLabel(keyOf(slot))), 0, 2 + int(slot));

    const auto choose = [](QComboBox *box, const QString &id) { box->setCurrentIndex(std::max(box->findData(id), 0)); };
    for (int i = 0; i < boardSize; ++i) {
        const Loadout pawn = i < std::ssize(army) ? army[i] : Loadout();
        Row &row = m_rows.emplace_back(new QComboBox, new QSpinBox);
        listUnits(*row.unit, pack);
        row.unit->insertItem(0, "—", QString());
        choose(row.unit, pawn.unit);
        row.rank->setRange(1, std::max(pack.rules.campaign.maxRank, 1));
        row.rank->setValue(pawn.rank);
        grid->addWidget(row.unit, i + 1, 0);
        grid->addWidget(row.rank, i + 1, 1);
        for (const Slot slot : allSlots) {
            QComboBox *box = row.gear.at(size_t(slot)) = new QComboBox;
            listItems(*box, pack, slot);
            choose(box, pawn.wornIn(slot).id);
            grid->addWidget(box, i + 1, 2 + int(slot));
        }
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    grid->addWidget(new QLabel(tr("The level’s limits still decide how many of them fight.")), boardSize + 1, 0, 1, -1);
    grid->addWidget(buttons, boardSize + 2, 0, 1, -1);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::vector<Loadout> ArmyDialog::army() const
{
    const auto chosen = [](const QComboBox *box) { return box->currentData().toString(); };
    std::vector<Loadout> army;
    for (const Row &row : m_rows) {
        if (!chosen(row.unit).isEmpty())
            std::ranges::transform(row.gear, army.emplace_back(chosen(row.unit), row.rank->value()).gear.begin(),
                                   [&](const QComboBox *box) { return Item{chosen(box)}; });
    }
    return army;
}

} // namespace sefer
