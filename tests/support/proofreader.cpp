#include "tests/support/proofreader.h"

#include "game/content/packtexts.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabBar>

namespace sefer::testing {
namespace {

// Plain letters, which the pseudo-language never has.
const QRegularExpression &wordPattern()
{
    static const QRegularExpression word(R"((?<![\pL\pN_-])[A-Za-z][A-Za-z0-9_-]+(?!\pL))");
    return word;
}

bool hasPseudoLetters(const QString &text)
{
    return text.contains(QRegularExpression("[áéíóú]"));
}

struct Shown {
    QString text;
    bool isCut = false;
};

void addHeader(const QHeaderView &header, QList<Shown> &texts)
{
    for (int i = 0; i < header.count(); ++i) {
        const QString text = header.model()->headerData(i, header.orientation()).toString();
        texts.append({text, header.orientation() == Qt::Horizontal
                                && header.sectionSize(i) < header.fontMetrics().horizontalAdvance(text) + 6});
    }
}

// The cells in sight. A pack's own text may be cut short there, but not Sefer's.
void addCells(const QAbstractItemView &view, QList<Shown> &texts)
{
    const QAbstractItemModel *model = view.model();
    for (int row = 0; row < std::min(model->rowCount(), 40); ++row) {
        for (int column = 0; model->hasIndex(row, column); ++column) {
            const QModelIndex cell = model->index(row, column);
            const QString text = cell.data().toString();
            const int room = view.visualRect(cell).width();
            const bool showsItWhole = view.property("wordWrap").toBool() && !view.inherits("QTableView");
            texts.append({text, room > 0 && !showsItWhole && hasPseudoLetters(text)
                                    && !cell.data(Qt::ToolTipRole).toString().size()
                                    && room < view.fontMetrics().horizontalAdvance(text) + 6});
        }
    }
}

QList<Shown> textsOf(const QWidget &widget)
{
    QList<Shown> texts{{widget.toolTip()}, {widget.accessibleName()}, {widget.windowTitle()}};
    for (const QAction *action : widget.actions())
        texts.append({action->text()});
    if (!widget.isVisible())
        return texts;
    const auto widthOf = [&](const QString &text) { return widget.fontMetrics().horizontalAdvance(text); };
    if (const auto *label = qobject_cast<const QLabel *>(&widget)) {
        texts.append({label->text(), label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                                                       : label->width() < label->sizeHint().width()});
    } else if (const auto *button = qobject_cast<const QAbstractButton *>(&widget)) {
        texts.append(
            {button->text(), hasPseudoLetters(button->text()) && button->width() < button->sizeHint().width()});
    } else if (const auto *box = qobject_cast<const QComboBox *>(&widget)) {
        for (int i = 0; i < box->count(); ++i)
            texts.append({box->itemText(i),
                          hasPseudoLetters(box->itemText(i)) && box->width() < widthOf(box->itemText(i)) + 24});
    } else if (const auto *line = qobject_cast<const QLineEdit *>(&widget)) {
        const QString text = line->text().isEmpty() ? line->placeholderText() : line->text();
        texts.append({text, hasPseudoLetters(text) && line->width() < widthOf(text)});
    } else if (const auto *tabs = qobject_cast<const QTabBar *>(&widget)) {
        for (int i = 0; i < tabs->count(); ++i)
            texts.append(
                {tabs->tabText(i), tabs->isTabVisible(i) && tabs->tabRect(i).width() < widthOf(tabs->tabText(i))});
    } else if (const auto *area = qobject_cast<const QScrollArea *>(&widget)) {
        texts.append({"↔", area->widget() && area->widget()->width() > area->viewport()->width()});
    } else if (const auto *header = qobject_cast<const QHeaderView *>(&widget)) {
        addHeader(*header, texts);
    } else if (const auto *view = qobject_cast<const QAbstractItemView *>(&widget)) {
        addCells(*view, texts);
    }
    return texts;
}

} // namespace

Proofreader::Proofreader(const Pack &pack, bool isPseudo, const QStringList &others)
    : m_isPseudo(isPseudo)
    , m_texts(others)
{
    // Languages have their own names, keys and buttons those printed on them, and Qt words times and sizes.
    const QStringList fixed{"English", "Ctrl",   "Shift", "Alt",  "Esc",  "Tab",   "Enter", "Return", "Del", "Ins",
                            "PgUp",    "PgDown", "Up",    "Down", "Left", "Right", "Home",  "F5",     "II",  "III",
                            "IV",      "Start",  "Back",  "LB",   "RB",   "AM",    "PM",    "MiB"};
    for (const QString &word : fixed + pack.rules.campaign.pawnNames)
        m_words.insert(word);
}

void Proofreader::allowTextOf(const Pack &pack)
{
    for (const Message &message : messagesOf(pack))
        m_texts.append(message.source);
    for (const Translations &translations : pack.translations)
        m_texts += translations.values();
    for (const Kind kind : allKinds) {
        m_words.insert(keyOf(kind));
        for (const Record *record : recordsOf(pack, kind))
            m_words.insert(record->id);
    }
    for (const ArtKind kind : allArtKinds) {
        for (const QString &name : artNames(pack, kind))
            m_words.insert(name);
    }
    // A tooltip gives a field's key, and a record's file.
    forEachDocument(pack, [this](const PackDocument &document) {
        forEachValue(*document.schema, document.json,
                     [this](const Field &field, const QString &, const QJsonValue &) { m_words.insert(field.key); });
        for (const Field &field : *document.schema)
            m_words.insert(field.key);
    });
    m_words << "json" << "pack" << "rules" << "chapter" << "en";
    m_texts << pack.manifest.id;
    std::ranges::sort(m_texts, std::greater(), &QString::size);
}

void Proofreader::checkTranslated(const QString &text, QStringList &faults) const
{
    if (!m_isPseudo || !text.contains(wordPattern()) || m_words.contains(text))
        return;
    QString rest = QString(text).remove(QRegularExpression("<[^>]*>|&\\w+;|#\\w{6}")).replace(QChar::Nbsp, ' ');
    for (const QString &known : m_texts)
        rest.replace(known, " ");
    for (const QRegularExpressionMatch &match : wordPattern().globalMatch(rest)) {
        static const QRegularExpression square(R"(^[a-p]\d\d?$)");
        if (!m_words.contains(match.captured()) && !match.captured().contains(square)) {
            faults.append("untranslated “" + match.captured() + "” in: " + text.left(80));
            return;
        }
    }
}

// Text must lie within the window, and within the panel that it is on.
void Proofreader::read(const QQuickItem &item, QRectF room, QStringList &faults) const
{
    if (!item.isVisible())
        return;
    const QRectF area = item.mapRectToScene(item.boundingRect());
    if (const QString text = item.property("text").toString(); item.inherits("QQuickText") && !text.isEmpty()) {
        if (item.property("truncated").toBool() || item.property("contentWidth").toDouble() > item.width() + 1
            || (item.property("lineCount").toInt() > 1 && item.property("contentHeight").toDouble() > item.height() + 4)
            || !room.adjusted(-1, -1, 1, 1).contains(area))
            faults.append("cut short: " + text);
        checkTranslated(text, faults);
    }
    if (item.activeFocusOnTab()) {
        if (const QAccessibleInterface *control =
                QAccessible::queryAccessibleInterface(const_cast<QQuickItem *>(&item)))
            checkTranslated(control->text(QAccessible::Name), faults);
    }
    constexpr double far = 1e6;
    if (item.inherits("QQuickFlickable"))
        room.adjust(-far, -far, far, far);
    else if ((item.inherits("sefer::Ornament") || item.inherits("QQuickRectangle")) && area.width() > 60
             && area.height() > 40)
        room = area.adjusted(0, -area.height() / 10, 0, area.height() / 10); // a line's box is taller than its letters
    for (const QQuickItem *child : item.childItems())
        read(*child, room, faults);
}

QStringList Proofreader::faultsIn(const QQuickItem &root) const
{
    QStringList faults;
    read(root, {QPointF(), root.window()->size()}, faults);
    return faults;
}

QStringList Proofreader::faultsIn(const QWidget &root) const
{
    QStringList faults;
    QList<const QWidget *> widgets = root.findChildren<const QWidget *>();
    for (const QWidget *widget : widgets << &root) {
        for (const Shown &shown : textsOf(*widget)) {
            if (shown.isCut && !shown.text.isEmpty())
                faults.append(QString("cut short, in a %1: %2").arg(widget->metaObject()->className(), shown.text));
            checkTranslated(shown.text, faults);
        }
    }
    return faults;
}

qsizetype Proofreader::report(QStringList faults)
{
    faults.removeDuplicates();
    for (const QString &fault : std::as_const(faults))
        qInfo().noquote() << fault;
    return faults.size();
}

} // namespace sefer::testing
