#include "app/platform/language.h"
#include "app/platform/pseudolanguage.h"
#include "game/battle/phrases.h"
#include "game/content/assets.h"
#include "game/content/packtexts.h"
#include "tests/support/packs.h"
#include "tests/support/process.h"

#include <QRegularExpression>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using enum Message::State;

class TestTranslations : public QObject {
    Q_OBJECT

private slots:
    void theShippedFilesAreSound()
    {
        static const QRegularExpression placeholder("%L?\\d");
        QStringList faults;
        for (const QString &code : TranslationFolder::shippedLanguages()) {
            const LinguistFile file = TranslationFolder::shipped(code);
            QVERIFY(file.messages.size() > 1000);
            for (const Message &message : file.messages) {
                const QString name = code + ", " + message.context + ", " + message.source + ": ";
                if (!message.isUsable() && (code == "en" || code == "tr"))
                    faults.append(name + "unfinished");
                if (!message.placeholderFault().isEmpty())
                    faults.append(name + message.placeholderFault());
                if (code == "en" && message.source.contains(placeholder) && message.note.isEmpty())
                    faults.append(name + "no note says what its placeholders are");
                if (code == "en" && message.forms.join(' ').contains("(s)"))
                    faults.append(name + "no plural");
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void brokenPlaceholdersAreNamed()
    {
        const auto faultOf = [](const QString &source, const QStringList &forms) {
            return Message{.source = source, .forms = forms}.placeholderFault();
        };
        QCOMPARE(faultOf("%1 of %L2", {"%2 içinden %L1"}), "");
        QCOMPARE(faultOf("%1%", {"%%1"}), "");
        QCOMPARE(faultOf("%n pawn(s)", {"a pawn", "%n pawns"}), "");
        QCOMPARE(faultOf("%n pawn(s)", {"pawn", "pawns"}), "The translation lacks %n.");
        QCOMPARE(faultOf("%1 gold", {"% 1 altın"}), "The translation lacks %1.");
        QCOMPARE(faultOf("%1 gold", {"%1 altın, %10"}), "The translation has %10, which its source has not.");
    }

    void aFileKeepsAllThatATranslatorWrote()
    {
        const QString text = " a <b>&\"'\n\r\x01\u00A0😀 ";
        const LinguistFile file{
            "pl", "en", {{"C", text, "verb", "note", {"a.name"}, true, Unfinished, {text, "", "z"}, "old", "mine"}}};
        const LinguistFile read = LinguistFile::parse(file.write()).value();
        QCOMPARE(read.messages.at(0).forms, QStringList({text, "", "z"}));
        QCOMPARE(read.write(), file.write());
        QVERIFY(!LinguistFile::parse("<html/>"));
        const QByteArray variants = R"(<TS><name>units</name><message><source>A</source><translation variants="yes">
            <lengthvariant>Long</lengthvariant> <lengthvariant>L</lengthvariant></translation></message></TS>)";
        QCOMPARE(parseTranslations(LinguistFile::parse(variants)->write()).value().value({"units", "A"}), "Long");
    }

    void aChangedTextIsOutdatedAndNoTranslationIsLost()
    {
        const auto named = [](const QString &source, const QString &place) {
            return std::vector{Message{.context = "units", .source = source, .places = {place}}};
        };
        LinguistFile file{"tr", "en", named("Rat", "rat.name")};
        file.messages[0].forms = {"Fare"};
        file.messages[0].state = Message::State::Finished;
        QVERIFY(file.updatedTo(named("Rat", "renamed.name")).messages.at(0).isUsable());
        file = file.updatedTo(named("Big rat", "rat.name")).updatedTo(named("Giant rat", "rat.name"));
        QVERIFY(file.messages.at(0).isOutdated());
        QCOMPARE(file.messages[0].formerSource, "Rat");
        file = file.updatedTo(named("Rat", "rat.name")).updatedTo({});
        QCOMPARE(file.messages.at(0).state, Vanished);
        file = file.updatedTo(named("Rat", "other.name"));
        QCOMPARE(translationsIn(file), Translations({{{"units", "Rat"}, "Fare"}}));
        file.messages.push_back(file.messages[0]);
        QVERIFY(file.updatedTo(named("Rat", "a.name")).updatedTo(named("Rat", "a.name")).messages.at(0).isUsable());
    }

    void whatATranslatorLeftAloneFollowsThePack()
    {
        Pack pack = smallPack();
        edit(pack.units, "rat").name = "Rat";
        pack.translations["tr"] = {{{"units", "Rat"}, "Fare"}, {{"pack", "Small"}, "Küçük"}};
        const QTemporaryDir folder;
        Language language(folder.path());
        QVERIFY(language.folder().update(pack, "tr"));
        const QString file = language.folder().packFile(pack.manifest.id, "tr");
        QVERIFY(writeFile(file, readFile(file, 1 << 20)->replace("Küçük", "Ufak")));
        pack.translations["tr"] = {{{"units", "Rat"}, "Sıçan"}, {{"pack", "Small"}, "Minik"}};
        language.usePack(pack);
        language.use("tr");
        QCOMPARE(titleOf(pack) + ' ' + translated(Kind::Units, "Rat"), "Ufak Sıçan");
        QCOMPARE(translationsIn(language.folder().updatedPack(pack, "tr").value()),
                 Translations({{{"units", "Rat"}, "Sıçan"}, {{"pack", "Small"}, "Ufak"}}));
    }

    void theFallbackIsTheLanguageThenEnglishThenTheSource()
    {
        Pack pack = smallPack();
        pack.manifest.sourceLanguage = "tr";
        pack.translations["de"] = {{{"units", "Fare"}, "Ratte"}};
        pack.translations["en"] = {{{"units", "Fare"}, "Rat"}, {{"units", "Yay"}, "Bow"}};
        const QTemporaryDir folder;
        Language language(folder.path());
        language.usePack(pack);
        const auto in = [&](const QString &code) {
            language.use(code);
            return QStringList{translated(Kind::Units, "Fare"), translated(Kind::Units, "Yay"),
                               translated(Kind::Units, "Kılıç"), percentText(0.1), labelOf(Rarity::Rare)}
                .join(' ');
        };
        QCOMPARE(language.available(), QStringList({"en", "tr", "de"}));
        QCOMPARE(in("de"), "Ratte Bow Kılıç 10% Rare");
        QCOMPARE(in("tr"), "Fare Yay Kılıç %10 Nadir");
        QCOMPARE(in("en"), "Rat Bow Kılıç 10% Rare");
    }

    void thePseudoLanguageIsLongerAndKeepsPlaceholders()
    {
        static const QRegularExpression letter("[A-Za-z]");
        for (Message &message : TranslationFolder::shipped("en").messages) {
            message.forms = {pseudoTranslated(message.source)};
            QCOMPARE(message.placeholderFault(), "");
            QVERIFY2(!QString(message.source).remove(QRegularExpression("%L?.")).contains(letter)
                         || 10 * message.forms[0].size() >= 14 * message.source.size(),
                     qPrintable(message.forms[0]));
        }
    }

    void oneCommandUpdatesAPacksFiles()
    {
        const PackOnDisk disk(smallPack());
        const auto run = [&](const QStringList &options) {
            return runSefer(QStringList{"translations", "--pack", disk.path(), "--json"} + options);
        };
        for (const char *code : {"../x", "tur", "xx"})
            QCOMPARE(run({"--add", code}).exitCode, 2);
        QCOMPARE(run({"--add", "tr"}).json()["languages"][0]["missing"], 1);
        QCOMPARE(run({"--check"}).exitCode, 1);
        const QString file = "translations/pack_tr.ts";
        disk.write(file, disk.read(file).replace(" type=\"unfinished\">", ">Küçük"));
        QCOMPARE(run({"--check"}).exitCode, 0);
        disk.set("pack.json", "title", "Large");
        QCOMPARE(run({}).json()["languages"][0]["outdated"], 1);
        QVERIFY(disk.read(file).contains("<oldsource>Small</oldsource>"));
        disk.write(file, "<TS");
        QCOMPARE(run({}).exitCode, 1);
        QCOMPARE(disk.read(file), "<TS");
    }
};

QTEST_GUILESS_MAIN(TestTranslations)
#include "tst_translations.moc"
