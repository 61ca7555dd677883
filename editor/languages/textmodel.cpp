#include "editor/languages/textmodel.h"

#include "editor/document/wording.h"
#include "editor/widgets/labels.h"

namespace sefer {
namespace {

void markFinished(Message &message)
{
    message.state = message.hasText() ? Message::State::Finished : Message::State::Unfinished;
    message.formerSource.clear();
}

QVariant dataOf(const Message &message, int role)
{
    const auto faint = [](QColor colour) {
        colour.setAlpha(36);
        return colour;
    };
    if (role == Qt::EditRole || (role == Qt::DisplayRole && message.hasText()))
        return message.forms.value(0);
    if (message.isUsable())
        return role == Qt::ToolTipRole ? plainTip(message.forms.value(0)) : QVariant();
    const QColor colour = colourOf(message.hasText() ? Tone::Warning : Tone::Error);
    switch (role) {
    case Qt::DisplayRole:
        //: In place of a translation.
        return TextModel::tr("(missing)");
    case Qt::ForegroundRole:
        return colour;
    case Qt::BackgroundRole:
        return faint(colour);
    case Qt::ToolTipRole:
        if (message.isOutdated()) {
            //: %1 is the text that the translation was made from.
            return plainTip(TextModel::tr("Outdated: it translates “%1”.").arg(message.formerSource));
        }
        return TextModel::tr("Not finished, so the game does not show it.");
    default:
        return {};
    }
}

} // namespace

TextModel::TextModel(Document &document, QObject *parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
}

void TextModel::refresh()
{
    std::vector<Message> rows = messagesOf(m_document.pack());
    std::vector<Tongue> languages;
    for (const QString &code : translationFilesOf(m_document.live().files()).keys())
        languages.push_back({code, updatedTranslation(m_document.live(), code)});
    const bool keepsItsShape =
        rows.size() == m_rows.size() && std::ranges::equal(languages, m_languages, {}, &Tongue::code, &Tongue::code);
    if (!keepsItsShape)
        beginResetModel();
    m_rows = std::move(rows);
    m_languages = std::move(languages);
    if (!keepsItsShape) {
        endResetModel();
    } else if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

bool TextModel::needsWork(int row) const
{
    return std::ranges::any_of(m_languages, [row](const Tongue &language) {
        return language.file && !language.file->messages[row].isUsable();
    });
}

std::pair<QString, QString> TextModel::originOf(int row) const
{
    const Message &message = m_rows.at(row);
    const QString place = message.places.constFirst();
    const auto kind = std::ranges::find(allKinds, message.context, keyOf<Kind>);
    const Record *record =
        kind == allKinds.end() ? nullptr : findRecord(m_document.pack(), *kind, place.section('.', 0, -2));
    return {record ? record->file : Pack::manifestFile, place.section('.', -1)};
}

QString TextModel::placeText(int row) const
{
    const auto [file, key] = originOf(row);
    const Field *field = fieldAt(*schemaOfFile(file), key);
    QStringList parts{kindOf(file) ? labelOf(*kindOf(file)) : QString(),
                      m_rows[row].places.constFirst().section('.', 0, -2), field ? labelOf(*field) : QString()};
    parts.removeAll(QString());
    return parts.join(" › ");
}

void TextModel::commit(const QString &name, const std::vector<Tongue> &languages)
{
    FileChanges changes;
    for (const Tongue &language : languages) {
        if (language.file)
            changes.insert(translationFileOf(m_document.live().files(), language.code), language.file->write());
    }
    m_document.commit(name, changes);
}

void TextModel::addLanguage(const QString &code)
{
    commit(tr("Add a language"), {{code, updatedTranslation(m_document.live(), code)}});
}

void TextModel::removeLanguage(const QString &code)
{
    m_document.commit(tr("Remove a language"), {{translationFileOf(m_document.live().files(), code), std::nullopt}});
}

void TextModel::updateFiles()
{
    commit(tr("Update the Linguist files"), m_languages);
}

void TextModel::finish(const QModelIndexList &cells)
{
    std::vector<Tongue> languages = m_languages;
    QSet<QString> touched;
    for (const QModelIndex &cell : cells) {
        if (translationAt(cell)) {
            Tongue &language = languages[cell.column() - FirstLanguage];
            markFinished(language.file->messages[cell.row()]);
            touched.insert(language.code);
        }
    }
    std::erase_if(languages, [&](const Tongue &language) { return !touched.contains(language.code); });
    commit(tr("Mark translations as finished"), languages);
}

int TextModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FirstLanguage + int(m_languages.size());
}

const Message *TextModel::translationAt(const QModelIndex &index) const
{
    if (index.column() < FirstLanguage || !m_languages.at(index.column() - FirstLanguage).file)
        return nullptr;
    return &m_languages[index.column() - FirstLanguage].file->messages.at(index.row());
}

QVariant TextModel::data(const QModelIndex &index, int role) const
{
    if (const Message *message = translationAt(index))
        return dataOf(*message, role);
    if (role == Qt::ForegroundRole && index.column() == Place)
        return colourOf(Tone::Quiet);
    if (index.column() >= FirstLanguage || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString text = index.column() == Place ? placeText(index.row()) : m_rows.at(index.row()).source;
    return role == Qt::ToolTipRole ? plainTip(text) : text;
}

bool TextModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const Message *present = translationAt(index);
    const QString text = value.toString().trimmed().left(maxTextLength);
    if (role != Qt::EditRole || !present || present->forms.value(0) == text)
        return false;
    Tongue language = m_languages[index.column() - FirstLanguage];
    Message &message = language.file->messages[index.row()];
    message.forms = {text};
    markFinished(message);
    //: A step in the history.
    commit(tr("Translate a text"), {language});
    return true;
}

QVariant TextModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= columnCount({}))
        return {};
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == Place)
        return tr("Where");
    if (section == Source) {
        //: Heads the pack's own text. %1 is its language.
        return tr("%1 (source)").arg(languageName(m_document.pack().manifest.sourceLanguage));
    }
    const Tongue &language = m_languages.at(section - FirstLanguage);
    if (!language.file) {
        //: %1 is a language.
        return tr("%1 (its file cannot be read)").arg(languageName(language.code));
    }
    const Completeness count(language.file->messages);
    if (count.finished == count.total())
        return languageName(language.code);
    //: %3 is a language; %L1 and %L2 count its texts.
    return tr("%3 (missing: %L1, outdated: %L2)")
        .arg(count.missing)
        .arg(count.outdated)
        .arg(languageName(language.code));
}

Qt::ItemFlags TextModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, translationAt(index) != nullptr);
}

} // namespace sefer
