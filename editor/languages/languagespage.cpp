#include "editor/languages/languagespage.h"

#include "editor/languages/qttools.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "game/content/folding.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace sefer {

LanguagesPage::LanguagesPage(Document &document, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_model(new TextModel(document, this))
    , m_view(new QTableView)
    , m_filter(new QLineEdit)
    , m_onlyWanting(new QCheckBox(tr("Only missing or outdated")))
{
    m_view->setObjectName("texts");
    m_view->setAccessibleName(tr("Texts"));
    m_view->setModel(m_model);
    m_view->setAlternatingRowColors(true);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view
        ->addAction(tr("Mark as finished"), Qt::CTRL | Qt::Key_Return, this,
                    [this] { m_model->finish(m_view->selectionModel()->selectedIndexes()); })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    QHeaderView *header = m_view->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 4);
    column->addLayout(makeTools());
    column->addWidget(m_view);

    connect(m_view, &QTableView::doubleClicked, this, [this, &selection](const QModelIndex &cell) {
        if (const auto [file, field] = m_model->originOf(cell.row()); cell.column() < TextModel::FirstLanguage)
            emit selection.revealWanted(file, field);
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &LanguagesPage::filter);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

QLayout *LanguagesPage::makeTools()
{
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_onlyWanting->setObjectName("onlyWanting");
    connect(m_filter, &QLineEdit::textChanged, this, &LanguagesPage::filter);
    connect(m_onlyWanting, &QCheckBox::toggled, this, &LanguagesPage::filter);
    auto *add = new QPushButton(icon("add"), tr("Add a language…"));
    add->setObjectName("addLanguage");
    connect(add, &QPushButton::clicked, this, &LanguagesPage::addLanguage);
    auto *update = m_needALanguage.emplace_back(new QPushButton(icon("sync"), tr("Update the files")));
    update->setObjectName("updateTranslations");
    update->setToolTip(tr("Writes new and changed texts into the Qt Linguist files, for a translator."));
    connect(update, &QPushButton::clicked, m_model, &TextModel::updateFiles);

    auto *finding = new QHBoxLayout;
    finding->addWidget(m_filter, 1);
    finding->addWidget(m_onlyWanting);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(update);
    buttons->addWidget(
        languageButton("linguist", tr("Open in Linguist"), std::bind_front(&LanguagesPage::openLinguist, this)));
    //: A verb: its menu lists the languages.
    buttons->addWidget(
        languageButton("removeLanguage", tr("Remove"), std::bind_front(&TextModel::removeLanguage, m_model)));
    buttons->addStretch();
    auto *rows = new QVBoxLayout;
    rows->addLayout(buttons);
    rows->addLayout(finding);
    return rows;
}

// With a menu of the pack's languages.
QPushButton *LanguagesPage::languageButton(const char *name, const QString &text,
                                           const std::function<void(const QString &)> &use)
{
    auto *button = m_needALanguage.emplace_back(new QPushButton(text));
    button->setObjectName(name);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, use] {
        menu->clear();
        for (const TextModel::Tongue &language : m_model->languages())
            menu->addAction(languageName(language.code), this, [use, code = language.code] { use(code); });
    });
    return button;
}

void LanguagesPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
    filter();
}

void LanguagesPage::refresh()
{
    m_model->refresh();
    for (QPushButton *button : std::as_const(m_needALanguage))
        button->setEnabled(!m_model->languages().empty());
    int widest = 0;
    for (int column = 0; column < m_model->columnCount(); ++column)
        widest = std::max(widest, fontMetrics().horizontalAdvance(
                                      m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
    m_view->horizontalHeader()->setMinimumSectionSize(widest + 20);
}

// Not after each edit, or a row would vanish under the translator's hands.
void LanguagesPage::filter()
{
    const QString wanted = folded(m_filter->text().trimmed());
    for (int row = 0; row < m_model->rowCount(); ++row) {
        bool matches = wanted.isEmpty();
        for (int column = 0; column < m_model->columnCount() && !matches; ++column)
            matches = folded(m_model->index(row, column).data().toString()).contains(wanted);
        m_view->setRowHidden(row, !matches || (m_onlyWanting->isChecked() && !m_model->needsWork(row)));
    }
}

void LanguagesPage::addLanguage()
{
    QStringList codes = QStringList{"en", "tr"} + knownLanguages();
    codes.removeDuplicates();
    codes.removeIf([this](const QString &code) {
        return code == m_document.pack().manifest.sourceLanguage
               || std::ranges::contains(m_model->languages(), code, &TextModel::Tongue::code);
    });
    QStringList names;
    std::ranges::transform(std::as_const(codes), std::back_inserter(names), listingOf);
    bool accepted = false;
    const QString name = QInputDialog::getItem(this, tr("Add a language"), tr("Language"), names, 0, false, &accepted);
    if (accepted)
        m_model->addLanguage(codes.at(names.indexOf(name)));
}

// Linguist works on the disk, and what it saves there comes back as any other change to the pack's folder does.
void LanguagesPage::openLinguist(const QString &code)
{
    m_model->updateFiles();
    emit saveWanted();
    if (m_document.folder().isEmpty() || m_document.isModified())
        return;
    const QString file = m_document.folder() + '/' + translationFileOf(m_document.live().files(), code);
    if (const Result<> opened = openInLinguist(file); !opened)
        warn(this, tr("The translation cannot be opened."), opened.error());
}

} // namespace sefer
