#pragma once

#include "editor/document/document.h"
#include "game/figures/cardpainter.h"

#include <QTranslator>
#include <QWidget>

namespace sefer {

/// A card or a champion as the game draws it, after every edit: once in each of the given languages.
class CardPreview : public QWidget {
public:
    /// An empty code is the editor's own language.
    CardPreview(Document &document, const QStringList &languages);

    void setFiles(const QStringList &files);
    /// By language; empty if no card or champion is selected.
    const QList<CardFace> &faces() const { return m_faces; }

    QSize sizeHint() const override { return {210 * int(m_languages.size()), 290}; }
    QSize minimumSizeHint() const override { return sizeHint() * 0.7; }

protected:
    void paintEvent(QPaintEvent *) override;

private:
    void refresh();

    Document &m_document;
    QStringList m_languages;
    std::vector<QTranslator> m_translators;
    QString m_file;
    QList<CardFace> m_faces;
    std::unique_ptr<CardPainter> m_painter = std::make_unique<CardPainter>();
};

} // namespace sefer
