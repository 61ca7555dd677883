#include "game/content/linguistfile.h"

#include "game/content/problem.h"
#include "game/content/xmlroot.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <set>

namespace sefer {
namespace {

using enum Message::State;

// Linguist keeps elements whose names begin so.
constexpr QLatin1String placesElement("extra-sefer-places");
constexpr QLatin1String seedElement("extra-sefer-seed");

const QStringList stateNames{"unfinished", "", "obsolete", "vanished"};

// A character that XML cannot hold is written <byte value="x1"/>.
QString readText(QXmlStreamReader &xml, bool isVariant = false)
{
    QString text;
    QStringList variants;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (!isVariant && depth == 1 && xml.isStartElement() && xml.name() == u"lengthvariant") {
            variants.append(readText(xml, true));
            continue;
        }
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
        if (xml.isCharacters())
            text += xml.text();
        else if (xml.isStartElement() && xml.name() == u"byte")
            text += QChar(xml.attributes().value("value").mid(1).toUShort(nullptr, 16));
    }
    return variants.isEmpty() ? text : variants.join(variantSeparator);
}

void readTranslation(QXmlStreamReader &xml, Message &message)
{
    const QString type = xml.attributes().value("type").toString();
    message.state = Message::State(std::max<qsizetype>(stateNames.indexOf(type), 0));
    if (!message.isPlural)
        message.forms = {readText(xml)};
    while (message.isPlural && xml.readNextStartElement())
        message.forms.append(readText(xml));
}

Message readMessage(QXmlStreamReader &xml, const QString &context)
{
    static const QHash<QString, QString Message::*> texts{
        {"source", &Message::source},     {"comment", &Message::disambiguation},
        {"extracomment", &Message::note}, {"oldsource", &Message::formerSource},
        {seedElement, &Message::seed},    {"translatorcomment", &Message::translatorsNote}};
    Message message{.context = context, .isPlural = xml.attributes().value("numerus") == u"yes"};
    while (xml.readNextStartElement()) {
        if (const auto text = texts.value(xml.name().toString()))
            message.*text = readText(xml);
        else if (xml.name() == placesElement)
            message.places = readText(xml).split(' ', Qt::SkipEmptyParts);
        else if (xml.name() == u"translation")
            readTranslation(xml, message);
        else
            xml.skipCurrentElement();
    }
    return message;
}

// As Linguist does, so that a file which both have written shows no difference in git.
QString escaped(const QString &text)
{
    QString xml;
    for (const QChar c : text.toHtmlEscaped()) {
        if (c == '\'')
            xml += "&apos;";
        else if (c == '\r' || c == variantSeparator || (c.isSpace() && c.unicode() > 0x7f))
            xml += QString("&#x%1;").arg(int(c.unicode()), 0, 16);
        else if ((c < ' ' && c != '\n' && c != '\t') || c.unicode() >= 0xFFFE)
            xml += QString("<byte value=\"x%1\"/>").arg(int(c.unicode()), 0, 16);
        else
            xml += c;
    }
    return xml;
}

QString xmlOf(const Message &message)
{
    const auto line = [](const QString &element, const QString &text) {
        return text.isEmpty() ? QString() : "        <" + element + '>' + escaped(text) + "</" + element + ">\n";
    };
    QString translation = message.isPlural ? "\n" : escaped(message.forms.value(0));
    for (qsizetype i = 0; message.isPlural && i < std::max<qsizetype>(message.forms.size(), 1); ++i)
        translation += "            <numerusform>" + escaped(message.forms.value(i)) + "</numerusform>\n";
    const QString type = message.state == Finished ? "" : " type=\"" + stateNames[int(message.state)] + '"';
    return (message.isPlural ? "    <message numerus=\"yes\">\n" : "    <message>\n") + line("source", message.source)
           + line("oldsource", message.formerSource) + line("comment", message.disambiguation)
           + line("extracomment", message.note) + line("translatorcomment", message.translatorsNote)
           + "        <translation" + type + '>' + translation + (message.isPlural ? "        " : "")
           + "</translation>\n" + line(placesElement, message.places.join(' ')) + line(seedElement, message.seed)
           + "    </message>\n";
}

std::set<QString> placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder(R"(%L?(\d\d?|n|p\b))");
    std::set<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.insert('%' + match.captured(1));
    return found;
}

void takeTranslation(Message &message, const Message &former)
{
    const bool isTheSame = former.key() == message.key() && former.isPlural == message.isPlural;
    message.forms = former.forms;
    message.translatorsNote = former.translatorsNote;
    message.seed.clear();
    message.state = isTheSame && (former.state == Finished || former.state == Vanished) ? Finished : Unfinished;
    if (message.state == Unfinished) {
        const bool wasOutdated =
            !former.formerSource.isEmpty() && (former.state == Unfinished || former.state == Obsolete);
        message.formerSource = wasOutdated ? former.formerSource : former.source;
        // Changed back to what it was translated from.
        if (wasOutdated && message.formerSource == message.source)
            message.state = Finished;
        if (message.formerSource == message.source)
            message.formerSource.clear();
    }
}

} // namespace

QString Message::placeholderFault() const
{
    const std::set<QString> wanted = placeholdersIn(source);
    const bool showsTheCount = placeholdersIn(forms.join(' ')).contains("%n");
    for (const QString &form : forms) {
        const std::set<QString> present = placeholdersIn(form);
        for (const QString &placeholder : wanted) {
            // A singular may spell its number out.
            if (!form.isEmpty() && !present.contains(placeholder) && !(placeholder == "%n" && showsTheCount)) {
                //: %1 is a placeholder, which stands for a name or a number.
                return PackText::tr("The translation lacks %1.").arg(placeholder);
            }
        }
        for (const QString &placeholder : present) {
            if (!wanted.contains(placeholder)) {
                //: %1 is a placeholder, which stands for a name or a number.
                return PackText::tr("The translation has %1, which its source has not.").arg(placeholder);
            }
        }
    }
    return {};
}

Result<LinguistFile> LinguistFile::parse(const QByteArray &bytes)
{
    QXmlStreamReader xml(bytes);
    if (readRoot(xml, bytes) && xml.name() != u"TS")
        return failure(PackText::tr("It is not a Qt Linguist file."));
    LinguistFile file{xml.attributes().value("language").toString(),
                      xml.attributes().value("sourcelanguage").toString()};
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = readText(xml);
        else if (xml.name() == u"message")
            file.messages.push_back(readMessage(xml, context));
    }
    if (xml.hasError())
        return xmlFailure(xml);
    return file;
}

QByteArray LinguistFile::write() const
{
    QString xml = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<!DOCTYPE TS>\n<TS version=\"2.1\" language=\""
                  + escaped(language) + "\" sourcelanguage=\"" + escaped(sourceLanguage) + "\">\n";
    QStringList contexts;
    QHash<QString, QString> bodies;
    for (const Message &message : messages) {
        if (!bodies.contains(message.context))
            contexts.append(message.context);
        bodies[message.context] += xmlOf(message);
    }
    for (const QString &context : std::as_const(contexts))
        xml += "<context>\n    <name>" + escaped(context) + "</name>\n" + bodies[context] + "</context>\n";
    return (xml + "</TS>\n").toUtf8();
}

LinguistFile LinguistFile::updatedTo(std::vector<Message> wanted) const
{
    QHash<Message::Key, const Message *> byKey;
    QHash<Message::Key, const Message *> byPlace;
    for (const Message &message : messages) {
        if (!message.hasText() && message.translatorsNote.isEmpty())
            continue;
        // A merge in git can leave two.
        if (const Message *&known = byKey[message.key()]; !known || (!known->isUsable() && !message.isRetired()))
            known = &message;
        for (const QString &place : message.places)
            byPlace.insert({message.context, place}, &message);
    }
    QSet<const Message *> taken;
    for (Message &message : wanted) {
        const Message *former = byKey.value(message.key());
        for (const QString &place : std::as_const(message.places))
            former = former ? former : byPlace.value({message.context, place});
        if (former)
            takeTranslation(message, *former);
        taken.insert(former);
    }
    for (const Message &message : messages) {
        if (message.hasText() && !taken.contains(&message)) {
            wanted.emplace_back(message).state =
                message.state == Finished || message.state == Vanished ? Vanished : Obsolete;
            wanted.back().places.clear();
        }
    }
    return {language, sourceLanguage, std::move(wanted)};
}

bool isLanguageCode(const QString &code)
{
    static const QRegularExpression form(R"(\A[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2})?\z)");
    return form.match(code).hasMatch() && QLocale::languageToCode(QLocale(code).language()) == code.section('_', 0, 0);
}

QString languageName(const QString &code)
{
    const QLocale locale(code);
    if (!isLanguageCode(code))
        return code;
    // Qt's own names for the plain codes of these two have a land in them.
    QString name = code == "en" ? "English" : code == "es" ? "español" : locale.nativeLanguageName();
    if (name.isEmpty())
        name = QLocale::languageToString(locale.language());
    name = locale.toUpper(name.first(1)) + name.sliced(1);
    return code.contains('_') ? name + " (" + code.section('_', 1) + ')' : name;
}

QString languageOf(const QString &file)
{
    return QFileInfo(file).completeBaseName().section('_', 1);
}

} // namespace sefer
