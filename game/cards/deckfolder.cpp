#include "game/cards/deckfolder.h"

#include "game/cards/catalogue.h"
#include "game/content/jsonfile.h"
#include "game/content/schemacheck.h"

#include <QDir>

namespace sefer::cards {
namespace {

const StoredFormat &deckFormat()
{
    static const StoredFormat format{"sefer deck", 64 << 10, {}};
    return format;
}

Result<Deck> readDeck(const QString &path)
{
    return deckFormat().read(path, DuelText::tr("This is not a deck.")).and_then([](const QJsonObject &json) {
        return checkWhole(schemaOf<Deck>(), json["deck"], "deck").transform([&] {
            return fromJson<Deck>(json["deck"].toObject());
        });
    });
}

} // namespace

QMap<QString, Deck> DeckFolder::read(const Pack &pack, QStringList &faults) const
{
    const QHash<QString, QString> cards = pack.cards.renames();
    QMap<QString, Deck> decks;
    for (const QFileInfo &file : QDir(m_path).entryInfoList({"*.json"}, QDir::Files)) {
        Result<Deck> deck = readDeck(file.filePath());
        if (!deck) {
            faults.append(QDir::toNativeSeparators(file.filePath()) + ": " + deck.error());
            continue;
        }
        deck->id = file.completeBaseName();
        deck->champion = pack.champions.renames().value(deck->champion, deck->champion);
        for (DeckEntry &entry : deck->cards)
            entry.card = cards.value(entry.card, entry.card);
        decks.insert(deck->id, *deck);
    }
    return decks;
}

Result<> DeckFolder::write(const Deck &deck) const
{
    // The file's name may be anything that a player has given it.
    Deck stored = deck;
    stored.id = "own";
    return deckFormat().write(fileOf(deck.id), {{"deck", conciseJson(stored)}});
}

} // namespace sefer::cards
