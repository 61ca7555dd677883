#include "editor/lab/decklab.h"

#include "editor/widgets/labels.h"
#include "game/battle/phrases.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QTableWidget>
#include <QThread>

namespace sefer {
namespace {

// It sorts by its rate, and is the more tinted the further that is from even.
class RateItem : public QTableWidgetItem {
public:
    explicit RateItem(const Score &score)
        : QTableWidgetItem(score.duels > 0 ? percentText(score.winRate()) : "—")
    {
        setData(Qt::UserRole, score.winRate());
        setTextAlignment(Qt::AlignCenter);
        setToolTip(DeckLab::tr("%n duel(s)", nullptr, score.duels));
        const double lead = score.duels > 0 ? score.winRate() - 0.5 : 0;
        const int alpha = std::min(qRound(600 * std::abs(lead)), 150);
        setBackground(lead > 0 ? QColor(0x2D, 0xB3, 0xAE, alpha) : QColor(0xE8, 0x58, 0x3C, alpha));
    }

    bool operator<(const QTableWidgetItem &other) const override
    {
        return data(Qt::UserRole).toDouble() < other.data(Qt::UserRole).toDouble();
    }
};

QTableWidget *newTable(const QString &name, const QString &title)
{
    auto *table = new QTableWidget;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

} // namespace

DeckLab::DeckLab(Document &document, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_job([this](const DeckStudy &study) { display(study); })
    , m_player(new QComboBox)
    , m_runs(new QComboBox)
    , m_progress(new QProgressBar)
    , m_summary(headingLabel())
    , m_decks(newTable("deckRates", tr("How often the deck of a row beats that of a column")))
    , m_cards(newTable("cardRates", tr("How often a side wins with each card")))
{
    m_player->addItem(tr("A regular player"), int(turns::Player::Regular));
    m_player->addItem(tr("A master (slow)"), int(turns::Player::Master));
    for (const int runs : {200, 1000, 5000})
        m_runs->addItem(tr("%n duel(s) a pair", nullptr, runs), runs);
    m_summary->setObjectName("deckSummary");
    m_cards->verticalHeader()->hide();
    m_cards->setColumnCount(4);
    m_cards->setHorizontalHeaderLabels({tr("Card"), tr("In the deck"), tr("Drawn"), tr("Played")});
    m_cards->sortByColumn(2, Qt::DescendingOrder);

    auto *row = new QHBoxLayout;
    row->addWidget(m_player);
    row->addWidget(m_runs);
    row->addWidget(m_progress, 1);
    row->addStretch();
    auto *grid = new QGridLayout(this);
    grid->addLayout(row, 0, 0, 1, 2);
    grid->addWidget(m_summary, 1, 0, 1, 2);
    for (int column = 0; QTableWidget *table : {m_decks, m_cards}) {
        QLabel *title = plainLabel(table->accessibleName());
        title->setWordWrap(true);
        grid->addWidget(title, 2, column);
        grid->addWidget(table, 3, column);
        grid->setColumnStretch(column++, table == m_decks ? 3 : 2);
    }

    for (QComboBox *box : {m_player, m_runs})
        connect(box, &QComboBox::activated, this, &DeckLab::start);
    connect(&m_job, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(m_cards, &QTableWidget::cellActivated, this, [this, &selection](int at) {
        if (const Card *card = m_document.pack().cards.find(m_cards->item(at, 0)->text()))
            emit selection.revealWanted(card->file, {});
    });
    connect(&document, &Document::changed, this, &DeckLab::start);
}

void DeckLab::showEvent(QShowEvent *)
{
    if (!m_isCurrent)
        start();
}

void DeckLab::start()
{
    m_isCurrent = false;
    m_job.cancel();
    if (!isVisible())
        return;
    const int runs = m_runs->currentData().toInt();
    const int duels = hasErrors(m_document.live().problems()) ? 0 : duelsInStudy(m_document.pack(), runs);
    if (duels == 0) {
        display({});
        return;
    }
    m_summary->setText(tr("Playing %n duel(s)…", nullptr, duels));
    m_progress->setRange(0, duels);
    m_progress->setValue(0);
    m_progress->show();
    m_job.start([pack = m_document.pack(), player = turns::Player(m_player->currentData().toInt()),
                 runs](const Progress &progress) {
        return studyDecks(pack, player, {runs, 1, QThread::idealThreadCount(), progress});
    });
}

void DeckLab::display(const DeckStudy &study)
{
    m_isCurrent = true;
    m_progress->hide();
    const int count = int(study.decks.size());
    m_decks->setRowCount(count);
    m_decks->setColumnCount(count + 1);
    m_decks->setVerticalHeaderLabels(study.decks);
    m_decks->setHorizontalHeaderLabels(QStringList{tr("Overall")} + study.decks);
    for (int deck = 0; deck < count; ++deck) {
        m_decks->setItem(deck, 0, new RateItem(study.overall(deck)));
        for (int other = 0; other < count; ++other)
            m_decks->setItem(deck, other + 1, new RateItem(study.against[deck][other]));
    }
    displayCards(study);
    const int duels = study.goingFirst.duels;
    if (duels == 0) {
        m_summary->setText(tr("The lab needs a finished deck, and a pack without errors."));
        return;
    }
    //: %1 is a mean such as 17.5, and %2 a percentage with its sign.
    m_summary->setText(tr("%n duel(s), of %1 turns each. The side that goes first wins %2.", nullptr, duels)
                           .arg(decimalText(double(study.turns) / duels, 1), percentText(study.goingFirst.winRate())));
}

void DeckLab::displayCards(const DeckStudy &study)
{
    m_cards->setSortingEnabled(false);
    m_cards->setRowCount(int(study.cards.size()));
    for (int row = 0; const auto [id, scores] : study.cards.asKeyValueRange()) {
        m_cards->setItem(row, 0, new QTableWidgetItem(id));
        for (int column = 1; const Score &score : {scores.inDeck, scores.drawn, scores.played})
            m_cards->setItem(row, column++, new RateItem(score));
        ++row;
    }
    m_cards->setSortingEnabled(true);
}

} // namespace sefer
