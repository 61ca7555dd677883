#include "editor/sheets/importdialog.h"

#include "editor/widgets/labels.h"
#include "game/sheets/link.h"
#include "game/sheets/summary.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace sefer {

using sheets::Difference, sheets::Import, sheets::Outcome;
using enum Difference::Action;

ImportDialog::ImportDialog(Document &document, const QString &source, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_source(source)
    , m_reading([this](const Outcome<Import> &import) { showPlan(import); })
    , m_merging([this](const Outcome<Import::Merged> &merged) { showMerge(merged); })
    , m_model(new DifferenceModel(this))
    , m_encoding(new QComboBox)
    , m_decimalMark(new QComboBox)
    , m_summary(headingLabel())
    , m_progress(new QProgressBar)
    , m_table(new QTableView)
    , m_problems(new QListWidget)
{
    //: A dialog's title, and the name of the step in the history.
    setWindowTitle(sheets::isLink(source) ? tr("Sync with the linked sheet") : tr("Import a spreadsheet"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_summary->setObjectName("importSummary");
    m_summary->setWordWrap(true);
    m_progress->setRange(0, 0);
    m_table->setObjectName("differences");
    m_table->setAccessibleName(tr("Differences"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setAlternatingRowColors(true);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setHighlightSections(false);
    for (const int column : {sheets::InPack, sheets::InSheet})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    m_problems->setObjectName("importProblems");
    m_problems->setWordWrap(true);
    m_problems->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_problems->setSpacing(2);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *column = new QVBoxLayout(this);
    column->addLayout(makeOptions());
    column->addWidget(m_summary);
    column->addWidget(m_progress);
    column->addWidget(m_table, 4);
    column->addWidget(m_problems, 1);
    column->addLayout(makeFooter());
    resize(960, 600);

    connect(m_model, &QAbstractItemModel::dataChanged, this, &ImportDialog::check);
    connect(&document, &Document::changed, this, &ImportDialog::read);
    read();
}

QLayout *ImportDialog::makeOptions()
{
    QLabel *source = plainLabel(QDir::toNativeSeparators(m_source));
    source->setObjectName("importSource");
    source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    source->setToolTip(plainTip(source->text()));
    auto *row = new QHBoxLayout;
    row->addWidget(source, 1);

    m_encoding->setObjectName("encoding");
    m_encoding->addItems({"UTF-8", "UTF-16", "windows-1254", "windows-1252", "windows-1250", "windows-1251"});
    m_decimalMark->setObjectName("decimalMark");
    //: The decimal mark is found from the table's own numbers.
    m_decimalMark->addItems({tr("As the table shows"), tr("Point (1.5)"), tr("Comma (1,5)")});
    const auto add = [&](const QString &title, QComboBox *box) {
        QLabel *label = plainLabel(title);
        label->setBuddy(box);
        row->addWidget(label);
        row->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    };
    //: Of a text file, such as UTF-8.
    add(tr("Encoding"), m_encoding);
    m_encoding->setEnabled(!sheets::isLink(m_source) && (sheets::isTextFile(m_source) || QFileInfo(m_source).isDir()));
    add(tr("Decimal mark"), m_decimalMark);
    auto *again = new QPushButton(tr("Read again"));
    again->setObjectName("readAgain");
    again->setAutoDefault(false);
    row->addWidget(again);
    connect(again, &QPushButton::clicked, this, &ImportDialog::read);
    return row;
}

QLayout *ImportDialog::makeFooter()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const char *name, const QString &text, const DifferenceModel::Filter &filter) {
        auto *box = new QCheckBox(text);
        box->setObjectName(name);
        m_bulks.push_back({box, filter});
        row->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, filter](bool ticked) { m_model->take(filter, ticked); });
    };
    add("takeConflicts", tr("The sheet wins every conflict"),
        [](const Difference &each) { return each.isConflict && each.action != Remove; });
    add("takeRemovals", tr("Remove all that the sheet lacks"),
        [](const Difference &each) { return !each.isConflict && each.action == Remove; });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Apply | QDialogButtonBox::Cancel);
    m_apply = buttons->button(QDialogButtonBox::Apply);
    m_apply->setObjectName("apply");
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_apply->setDefault(true);
    row->addWidget(buttons, 1);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_apply, &QPushButton::clicked, this, [this] {
        m_document.disconnect(this);
        m_document.commit(windowTitle(), m_changes);
        accept();
    });
    return row;
}

void ImportDialog::read()
{
    m_merging.cancel();
    m_model->setImport({});
    showState(tr("Reading…"), {});
    m_progress->show();
    Import::Options options;
    if (m_decimalMark->currentIndex() > 0)
        options.decimalMark = sheets::DecimalMark(m_decimalMark->currentIndex() - 1);
    m_reading.start([live = m_document.live(), source = m_source, encoding = m_encoding->currentText(),
                     options](const Progress &progress) {
        const auto book = sheets::isLink(source)
                              ? sheets::fetchSheet(source, {.isCancelled = [&] { return !progress(0); }})
                              : sheets::openSheets(source, encoding);
        return book.and_then([&](const sheets::Workbook &cells) { return Import::plan(live, cells, options); });
    });
}

void ImportDialog::showPlan(const Outcome<Import> &import)
{
    m_progress->hide();
    if (!import) {
        showState(tr("Nothing can be imported until this is mended."), import.error());
        return;
    }
    m_model->setImport(*import);
    showState({}, import->notes);
    for (int column = 0; column < sheets::InPack; ++column)
        m_table->setColumnWidth(column, std::max(m_table->horizontalHeader()->sectionSizeHint(column),
                                                 static_cast<QAbstractItemView *>(m_table)->sizeHintForColumn(column))
                                            + 16);
    check();
}

void ImportDialog::check()
{
    m_apply->setEnabled(false);
    for (const auto &[box, filter] : m_bulks) {
        const auto isLeft = [&, &isOne = filter](const Difference &each) { return isOne(each) && !each.isTaken; };
        box->setChecked(m_model->count(isLeft) == 0);
    }
    if (const std::optional<Import> &import = m_model->import())
        m_merging.start([copy = *import](const Progress &) { return copy.merge(); });
}

void ImportDialog::showMerge(const Outcome<Import::Merged> &merged)
{
    if (!merged) {
        showState(tr("This would leave the pack with errors. Mend them in the sheet, or untick what causes them."),
                  merged.error());
        return;
    }
    const auto taken = [this](Difference::Action action) {
        return m_model->count([action](const Difference &each) { return each.action == action && each.isTaken; });
    };
    QStringList sentences;
    const auto say = [&sentences](int count, const QString &sentence) {
        if (count > 0)
            sentences.append(sentence);
    };
    const int kept = m_model->count([](const Difference &each) { return each.isConflict && !each.isTaken; });
    say(taken(Add), tr("%Ln record(s) will be added.", nullptr, taken(Add)));
    say(taken(Change), tr("%Ln value(s) will change.", nullptr, taken(Change)));
    say(taken(Remove), tr("%Ln record(s) will be removed.", nullptr, taken(Remove)));
    say(kept, tr("In %Ln conflict(s) the pack wins. Tick one to take the sheet’s side.", nullptr, kept));
    Problems problems = m_model->import() ? m_model->import()->notes : Problems();
    problems.insert(problems.end(), merged->warnings.begin(), merged->warnings.end());
    showState(sentences.isEmpty() ? tr("The sheet has nothing new for the pack.") : sentences.join(' '), problems);
    m_changes = merged->changes;
    m_apply->setEnabled(true);
}

void ImportDialog::showState(const QString &summary, Problems problems)
{
    constexpr size_t mostListed = 200;
    m_summary->setText(summary);
    m_apply->setEnabled(false);
    m_table->setVisible(m_model->rowCount() > 0 || problems.empty());
    for (const auto &[box, filter] : m_bulks)
        box->setVisible(m_model->count(filter) > 0);
    std::ranges::stable_partition(problems, &Problem::isError);
    problems.resize(std::min(problems.size(), mostListed));
    m_problems->clear();
    m_problems->setVisible(!problems.empty());
    // The folder stands at the top already.
    const QString folder = (QFileInfo(m_source).isDir() ? m_source : QFileInfo(m_source).path()) + '/';
    for (Problem &problem : problems) {
        if (!sheets::isLink(m_source) && problem.file.startsWith(folder))
            problem.file.remove(0, folder.size());
        (new QListWidgetItem(problem.toString(), m_problems))
            ->setForeground(colourOf(problem.isError() ? Tone::Error : Tone::Warning));
    }
}

} // namespace sefer
