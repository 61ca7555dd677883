#pragma once

#include "editor/document/document.h"
#include "editor/sheets/cellpaste.h"

#include <QTableWidget>

namespace sefer {

/// Every item's loot weight, to edit, with the odds that it gives at the campaign's start and at its end.
class LootTable : public QTableWidget, public PasteTarget {
    Q_OBJECT

public:
    explicit LootTable(Document &document, QWidget *parent = nullptr);

    Result<> pasteCells(const QString &text) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Document &m_document;
    QStringList m_files;
};

} // namespace sefer
