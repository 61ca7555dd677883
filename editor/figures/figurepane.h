#pragma once

#include "editor/document/document.h"
#include "game/battle/stats.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace sefer {

class FigureStage;

/// The selected unit, or a unit in the selected item: moving, in any gear and rank, with the stats that it then has.
class FigurePane : public QWidget {
    Q_OBJECT

public:
    explicit FigurePane(Document &document, QWidget *parent = nullptr);

    void setFiles(const QStringList &files);

protected:
    void showEvent(QShowEvent *) override;

private:
    void fillChoices();
    Loadout loadout() const;
    void refresh();
    void saveTemplate();

    Document &m_document;
    QString m_file;
    FigureStage *m_stage;
    QFormLayout *m_choices;
    QComboBox *m_wearer;
    QSpinBox *m_rank;
    std::array<QComboBox *, allSlots.size()> m_gear{};
    std::vector<QLabel *> m_figures;
};

/// Fills a box with the pack's units, or with its items for one slot after an entry for none. It keeps its choice.
void listUnits(QComboBox &box, const Pack &pack);
void listItems(QComboBox &box, const Pack &pack, Slot slot);

} // namespace sefer
