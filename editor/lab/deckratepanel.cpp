#include "editor/lab/deckratepanel.h"

#include "editor/widgets/labels.h"
#include "game/battle/phrases.h"

#include <QBoxLayout>
#include <QThread>

using namespace std::chrono_literals;

namespace sefer {

DeckRatePanel::DeckRatePanel(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_playing([this](const DeckStudy &study) {
        m_study = study;
        display();
    })
    , m_heading(headingLabel())
    , m_details(plainLabel())
{
    m_heading->setObjectName("deckRateHeading");
    auto *column = new QVBoxLayout(this);
    column->setSpacing(3);
    for (QLabel *label : {m_heading, m_details}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(label);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_pause.setInterval(250ms);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &DeckRatePanel::start);
    connect(&document, &Document::changed, this, &DeckRatePanel::refresh);
}

void DeckRatePanel::setFile(const QString &file)
{
    m_file = file;
    display();
}

void DeckRatePanel::refresh()
{
    m_playing.cancel();
    m_study.reset();
    isVisible() ? m_pause.start() : m_pause.stop();
    display();
}

void DeckRatePanel::start()
{
    if (hasErrors(m_document.live().problems())) {
        m_study.emplace();
        display();
        return;
    }
    m_playing.start([pack = m_document.pack()](const Progress &progress) {
        return studyDecks(pack, turns::Player::Regular, {200, 1, QThread::idealThreadCount(), progress});
    });
}

void DeckRatePanel::display()
{
    if (!m_study || m_study->decks.isEmpty()) {
        m_heading->setText(m_study ? tr("No win rate") : "…");
        m_details->setText(m_study ? tr("It needs a finished deck, and a pack without errors.") : QString());
        return;
    }
    constexpr qsizetype mostShown = 6;
    const Card *card = m_document.pack().cards.inFile(m_file);
    const Deck *selected = m_document.pack().decks.inFile(m_file);
    const Score drawn = card ? m_study->cards.value(card->id).drawn : Score();
    const qsizetype deck = selected ? m_study->decks.indexOf(selected->id) : -1;
    //: %1 is a card's id, and %2 a percentage with its sign.
    const QString ofCard = tr("%1: wins %2 when drawn");
    if (drawn.duels > 0)
        m_heading->setText(ofCard.arg(card->id, percentText(drawn.winRate())));
    else if (deck >= 0)
        m_heading->setText(selected->id + ": " + percentText(m_study->overall(deck).winRate()));
    else
        m_heading->setText(tr("%n duel(s)", nullptr, m_study->goingFirst.duels));
    QStringList lines;
    for (qsizetype row = 0; row < std::min(m_study->decks.size(), mostShown); ++row)
        lines.append(percentText(m_study->overall(row).winRate()) + "  " + m_study->decks[row]);
    m_details->setText(lines.join('\n'));
}

} // namespace sefer
