#pragma once

#include "game/content/pack.h"

class QTranslator;

namespace sefer::cards {

/// A heading, which may be empty, and what follows it. Both are plain text.
struct Passage {
    bool operator==(const Passage &) const = default;

    QString lead;
    QString body;
};
using Passages = QList<Passage>;

/// Words a pack's cards from their data, in one language. The pack need not be valid, and must outlive this.
///
/// Whoever an effect reaches is the subject of its sentence, so that no language has to hang a case on a placeholder.
class CardWords {
public:
    /// Gives a pack's text in that language.
    using PackTranslator = std::function<QString(Kind, const QString &source)>;

    /// Without a translator, in the application's language.
    CardWords(const Pack &pack, PackTranslator ofPack, const QTranslator *translator = nullptr);

    template<class R, Kind K>
    QString nameOf(const Table<R, K> &table, const QString &id) const
    {
        const R *record = table.find(id);
        return record && !record->name.isEmpty() ? m_ofPack(K, record->name) : id;
    }
    QString textOf(Kind kind, const QString &source) const { return m_ofPack(kind, source); }
    Passages rulesOf(const Card &card) const;
    /// Each word of those rules that needs explaining, and each of `keywords`, a set of bits.
    Passages glossaryOf(const Card *card, int keywords) const;
    QString labelOf(CardType type) const;
    Passage entryOf(Keyword keyword) const;

private:
    QString translate(const char *context, const char *source, const char *disambiguation = nullptr, int n = -1) const;

    QString leadOf(const Card &card, const CardEffect &effect) const;
    QString nounOf(Affected side, bool champions, const QString &tribe) const;
    QString cardNounOf(const CardEffect &effect) const;
    QString subjectOf(const Card &card, const CardEffect &effect, bool isNamed) const;
    QString mightOf(const CardEffect &effect, const QString &subject) const;
    QString deedOf(const CardEffect &effect, const QString &subject) const;
    QString deedOfSide(const CardEffect &effect) const;
    QString priceOf(const CardEffect &effect) const;
    QString mention(const QString &cardId, int count) const;
    Passages powersOf(const Card &card) const;

    const Pack &m_pack;
    PackTranslator m_ofPack;
    const QTranslator *m_translator;
};

} // namespace sefer::cards
