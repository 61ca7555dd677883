#include "app/cli/console.h"
#include "app/cli/packtochange.h"
#include "game/content/packtexts.h"

#include <QJsonArray>

namespace sefer::cli {
namespace {

Exit run(const QCommandLineParser &parser)
{
    QStringList codes = parser.values("add");
    if (!std::ranges::all_of(codes, isLanguageCode)) {
        printError(CliText::tr("--add needs a language’s code, such as de or pt_BR."));
        return Exit::BadUsage;
    }
    const auto pack = PackToChange::open(parser);
    if (!pack)
        return pack.error();
    // The text of a record that cannot be read would vanish from every language.
    if (printErrors(pack->live().problems()))
        return Exit::BadInput;
    const PackFiles &files = pack->live().files();
    codes.removeAll(pack->live().pack().manifest.sourceLanguage);
    codes += translationFilesOf(files).keys();
    codes.sort();
    codes.removeDuplicates();

    FileChanges changes;
    QJsonArray languages;
    //: Heads of columns that count texts.
    QList<QStringList> rows{
        {CliText::tr("Language"), CliText::tr("Finished"), CliText::tr("Outdated"), CliText::tr("Missing")}};
    bool isComplete = true;
    for (const QString &code : std::as_const(codes)) {
        const QString path = translationFileOf(files, code);
        const Result<LinguistFile> file = updatedTranslation(pack->live(), code);
        if (!file) {
            printProblems({{path, {}, file.error()}});
            return Exit::BadInput;
        }
        if (const QByteArray bytes = file->write(); bytes != files.value(path))
            changes.insert(path, bytes);
        const Completeness count(file->messages);
        isComplete = isComplete && count.finished == count.total();
        languages.append(QJsonObject{
            {"code", code}, {"finished", count.finished}, {"outdated", count.outdated}, {"missing", count.missing}});
        const QLocale locale;
        rows.append(
            {code, locale.toString(count.finished), locale.toString(count.outdated), locale.toString(count.missing)});
    }
    if (!parser.isSet("check") && !pack->save(changes))
        return Exit::BadInput;
    parser.isSet("json") ? printJson({{"languages", languages}}) : printTable(rows);
    if (!parser.isSet("check") || isComplete)
        return Exit::Done;
    printError(CliText::tr("Some of the pack’s text is not translated."));
    return Exit::BadInput;
}

} // namespace

Command translationsCommand()
{
    return {.name = "translations",
            .summary = CliText::tr("Bring the pack’s Qt Linguist files up to date with its text."),
            .options = {{"add", CliText::tr("Also make a file for this language."), "CODE"},
                        {"check", CliText::tr("Change nothing, and fail if any text is missing or outdated.")}},
            .run = run};
}

} // namespace sefer::cli
