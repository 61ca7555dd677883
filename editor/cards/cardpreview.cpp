#include "editor/cards/cardpreview.h"

#include <QLocale>
#include <QPainter>

namespace sefer {

CardPreview::CardPreview(Document &document, const QStringList &languages)
    : m_document(document)
    , m_languages(languages)
    , m_translators(languages.size())
{
    for (qsizetype i = 0; i < languages.size(); ++i)
        std::ignore = m_translators[i].load(":/translations/sefer_" + languages[i]);
    connect(&document, &Document::changed, this, [this](const Document::Change &change) {
        if (std::ranges::contains(change.files, FileRole::Art, roleOf))
            m_painter = std::make_unique<CardPainter>();
        refresh();
    });
}

void CardPreview::setFiles(const QStringList &files)
{
    m_file = files.size() == 1 ? files.constFirst() : QString();
    refresh();
}

void CardPreview::refresh()
{
    const Pack &pack = m_document.pack();
    m_faces.clear();
    for (qsizetype i = 0; i < m_languages.size(); ++i) {
        const bool isOwn = m_languages[i].isEmpty();
        Translations texts =
            pack.translations.value(isOwn ? QLocale::languageToCode(QLocale().language()) : m_languages[i]);
        if (isOwn)
            texts.insert(pack.translations.value(QLocale().name()));
        const auto translated = [&](Kind kind, const QString &source) {
            return texts.value({keyOf(kind), source}, source);
        };
        const cards::CardWords words(pack, translated, isOwn ? nullptr : &m_translators[i]);
        if (const Card *card = pack.cards.inFile(m_file))
            m_faces.append(CardFace::of(pack, words, *card));
        else if (const Champion *champion = pack.champions.inFile(m_file))
            m_faces.append(CardFace::of(pack, words, *champion));
    }
    update();
}

void CardPreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double share = double(width()) / double(m_languages.size());
    QRectF area({}, CardPainter::sizeOf(CardForm::Large).scaled(share, height(), Qt::KeepAspectRatio));
    for (double middle = share / 2; const CardFace &face : std::as_const(m_faces)) {
        area.moveCenter({std::exchange(middle, middle + share), height() / 2.0});
        m_painter->paint(painter, area, face, CardForm::Large);
    }
}

} // namespace sefer
