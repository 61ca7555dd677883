#pragma once

#include "editor/document/document.h"

#include <QTableWidget>

namespace sefer {

/// Every item's loot weight, to edit, with the odds that it gives at the campaign's start and at its end.
class LootTable : public QTableWidget {
    Q_OBJECT

public:
    explicit LootTable(Document &document, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Document &m_document;
    QStringList m_files;
};

} // namespace sefer
