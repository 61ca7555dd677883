#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace sefer {

class CardPreview;
class ListForm;

/// The selected card's effects, beside the card in English and in Turkish.
class CardPane : public QWidget {
    Q_OBJECT

public:
    explicit CardPane(Document &document, QWidget *parent = nullptr);

    void setFiles(const QStringList &files);

private:
    void refresh();

    Document &m_document;
    QString m_file;
    ListForm *m_effects;
    CardPreview *m_preview;
};

} // namespace sefer
