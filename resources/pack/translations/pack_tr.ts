<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>pack</name>
    <message>
        <source>The Long March East</source>
        <extracomment>The title of the campaign.</extracomment>
        <translation>Doğuya Uzun Yürüyüş</translation>
        <extra-sefer-places>title</extra-sefer-places>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>Abası</source>
        <extracomment>The name of “abasi”.</extracomment>
        <translation>Abası</translation>
        <extra-sefer-places>abasi.name</extra-sefer-places>
    </message>
    <message>
        <source>A slow brute of iron that laughs at sabres. Muskets, maces and fire get through its armour.</source>
        <extracomment>The description of “abasi”.</extracomment>
        <translation>Kılıca gülüp geçen hantal bir demir azman. Zırhına tüfek, topuz ve ateş işler.</translation>
        <extra-sefer-places>abasi.description</extra-sefer-places>
    </message>
    <message>
        <source>Albastı</source>
        <extracomment>The name of “albasti”.</extracomment>
        <translation>Albastı</translation>
        <extra-sefer-places>albasti.name</extra-sefer-places>
    </message>
    <message>
        <source>Sends from afar a fever that burns through any armour. Bring a physician, or cut her down quickly.</source>
        <extracomment>The description of “albasti”.</extracomment>
        <translation>Uzaktan saldığı humma zırh dinlemeden yakar. Ya yanına hekim al ya da onu çabuk indir.</translation>
        <extra-sefer-places>albasti.description</extra-sefer-places>
    </message>
    <message>
        <source>Archer</source>
        <extracomment>The name of “archer”.</extracomment>
        <translation>Okçu</translation>
        <extra-sefer-places>archer.name</extra-sefer-places>
    </message>
    <message>
        <source>Deadly from afar, frail up close and quicker after a kill. Keep a blade in front of him.</source>
        <extracomment>The description of “archer”.</extracomment>
        <translation>Uzaktan ölümcül, yakından dayanıksız; düşman devirdikçe eli hızlanır. Önünden kılıcı eksik etme.</translation>
        <extra-sefer-places>archer.description</extra-sefer-places>
    </message>
    <message>
        <source>Arçura</source>
        <extracomment>The name of “arcura”.</extracomment>
        <translation>Arçura</translation>
        <extra-sefer-places>arcura.name</extra-sefer-places>
    </message>
    <message>
        <source>A forest spirit that mends the horde with green sap. Charge it or shoot it down first.</source>
        <extracomment>The description of “arcura”.</extracomment>
        <translation>Güruhun yaralarını özsuyla kapatan orman ruhu. Önce onu indir: ya üstüne hücum et ya uzaktan vur.</translation>
        <extra-sefer-places>arcura.description</extra-sefer-places>
    </message>
    <message>
        <source>Azap</source>
        <extracomment>The name of “azap”.</extracomment>
        <translation>Azap</translation>
        <extra-sefer-places>azap.name</extra-sefer-places>
    </message>
    <message>
        <source>A quick spearman who slows what he stabs. Good at catching runners; with no armour, bad at being hit.</source>
        <extracomment>The description of “azap”.</extracomment>
        <translation>Dürttüğünü yavaşlatan çevik mızrakçı. Koşanı iyi yakalar ama zırhı yoktur, dayağa gelemez.</translation>
        <extra-sefer-places>azap.description</extra-sefer-places>
    </message>
    <message>
        <source>Barak Khan’s Ghost</source>
        <extracomment>The name of “barak-khan-ghost”.</extracomment>
        <translation>Barak Han’ın Hayaleti</translation>
        <extra-sefer-places>barak-khan-ghost.name</extra-sefer-places>
    </message>
    <message>
        <source>Death has only hardened him. He raises hortlaks and chills all who come near: bring bombs and muskets.</source>
        <extracomment>The description of “barak-khan-ghost”.</extracomment>
        <translation>Ölüm onu daha da çetin etmiş. Hortlak kaldırır, yaklaşanı ayazıyla yavaşlatır; humbara ve tüfek getir.</translation>
        <extra-sefer-places>barak-khan-ghost.description</extra-sefer-places>
    </message>
    <message>
        <source>Barak Khan</source>
        <extracomment>The name of “barak-khan”.</extracomment>
        <translation>Barak Han</translation>
        <extra-sefer-places>barak-khan.name</extra-sefer-places>
    </message>
    <message>
        <source>The khan of the dog-heads howls for more of his pack. Fell him quickly, and keep your archers guarded.</source>
        <extracomment>The description of “barak-khan”.</extracomment>
        <translation>İt başlıların hanı uludukça sürüsü yetişir. Onu çabuk devir, okçularını da korumasız bırakma.</translation>
        <extra-sefer-places>barak-khan.description</extra-sefer-places>
    </message>
    <message>
        <source>Cin</source>
        <extracomment>The name of “cin”.</extracomment>
        <translation>Cin</translation>
        <extra-sefer-places>cin.name</extra-sefer-places>
    </message>
    <message>
        <source>A spiteful little spirit that throws fire from a safe distance. A bow outranges it, and it breaks easily.</source>
        <extracomment>The description of “cin”.</extracomment>
        <translation>Uzaktan ateş fırlatan huysuz, küçük bir ruh. Ok ondan uzağa erişir; canı da pek azdır.</translation>
        <extra-sefer-places>cin.description</extra-sefer-places>
    </message>
    <message>
        <source>The Black Ejderha</source>
        <extracomment>The name of “ejderha-black”.</extracomment>
        <translation>Kara Ejderha</translation>
        <extra-sefer-places>ejderha-black.name</extra-sefer-places>
    </message>
    <message>
        <source>The lord of Mount Kaf: fire, gales and, once wounded, a brood that bursts. Spread out and bring muskets.</source>
        <extracomment>The description of “ejderha-black”.</extracomment>
        <translation>Kaf Dağı’nın efendisi. Yakar, savurur, yaralanınca da patlayan yavrularını salar. Seyrek dizil, tüfek getir.</translation>
        <extra-sefer-places>ejderha-black.description</extra-sefer-places>
    </message>
    <message>
        <source>Ejderha</source>
        <extracomment>The name of “ejderha”.</extracomment>
        <translation>Ejderha</translation>
        <extra-sefer-places>ejderha.name</extra-sefer-places>
    </message>
    <message>
        <source>The dragon of the burning peak breathes fire in a long line. Spread out and close in quickly.</source>
        <extracomment>The description of “ejderha”.</extracomment>
        <translation>Yanan doruğun ejderhası, önüne dizileni boydan boya yakar. Seyrek dizil, çabuk sokul.</translation>
        <extra-sefer-places>ejderha.description</extra-sefer-places>
    </message>
    <message>
        <source>Grenadier</source>
        <extracomment>The name of “grenadier”.</extracomment>
        <translation>Humbaracı</translation>
        <extra-sefer-places>grenadier.name</extra-sefer-places>
    </message>
    <message>
        <source>His bombs scatter whatever stands close together. The cure for swarms, and wasted on a lone brute.</source>
        <extracomment>The description of “grenadier”.</extracomment>
        <translation>Humbarası sıkışık duranı darmadağın eder. Kalabalığın ilacıdır; yalnız gezen azmanda ise barutu ziyan olur.</translation>
        <extra-sefer-places>grenadier.description</extra-sefer-places>
    </message>
    <message>
        <source>Gulyabani</source>
        <extracomment>The name of “gulyabani”.</extracomment>
        <translation>Gulyabani</translation>
        <extra-sefer-places>gulyabani.name</extra-sefer-places>
    </message>
    <message>
        <source>A hulking night wanderer that flings men out of the line. Heavy pawns hardly budge.</source>
        <extracomment>The description of “gulyabani”.</extracomment>
        <translation>Askeri saftan tutup fırlatan iri bir gece gezgini. Ağır askerleri yerinden zor oynatır.</translation>
        <extra-sefer-places>gulyabani.description</extra-sefer-places>
    </message>
    <message>
        <source>Hortlak</source>
        <extracomment>The name of “hortlak”.</extracomment>
        <translation>Hortlak</translation>
        <extra-sefer-places>hortlak.name</extra-sefer-places>
    </message>
    <message>
        <source>Slow, feeble and unwilling to stay buried. Only a crowd of them matters: answer with bombs and cleaving blows.</source>
        <extracomment>The description of “hortlak”.</extracomment>
        <translation>Ağır, cılız, gömüldüğü yerde durmaz. Ancak kalabalıkken tehlikelidir; humbarayla, biçen vuruşlarla karşıla.</translation>
        <extra-sefer-places>hortlak.description</extra-sefer-places>
    </message>
    <message>
        <source>İtbarak</source>
        <extracomment>The name of “itbarak”.</extracomment>
        <translation>İtbarak</translation>
        <extra-sefer-places>itbarak.name</extra-sefer-places>
    </message>
    <message>
        <source>A swift dog-headed raider. Each kill drives the pack wild, so meet it with pawns that stay standing.</source>
        <extracomment>The description of “itbarak”.</extracomment>
        <translation>İt başlı, ayağına çabuk yağmacı. Can aldıkça sürüsü azar; karşısına kolay düşmeyen askerler koy.</translation>
        <extra-sefer-places>itbarak.description</extra-sefer-places>
    </message>
    <message>
        <source>Janissary</source>
        <extracomment>The name of “janissary”.</extracomment>
        <translation>Yeniçeri</translation>
        <extra-sefer-places>janissary.name</extra-sefer-places>
    </message>
    <message>
        <source>The Sultan’s foot guard, armoured and hard to shift. Put him in front and let the others work.</source>
        <extracomment>The description of “janissary”.</extracomment>
        <translation>Sultanın yaya muhafızı; zırhlıdır, yerinden zor oynar. Onu öne koy, ötekiler işine baksın.</translation>
        <extra-sefer-places>janissary.description</extra-sefer-places>
    </message>
    <message>
        <source>Jeztırnak</source>
        <extracomment>The name of “jeztirnak”.</extracomment>
        <translation>Jeztırnak</translation>
        <extra-sefer-places>jeztirnak.name</extra-sefer-places>
    </message>
    <message>
        <source>Fast, with copper claws that ignore armour. Trust to health rather than plate, and shoot her as she comes.</source>
        <extracomment>The description of “jeztirnak”.</extracomment>
        <translation>Hızlıdır, bakır tırnakları zırh tanımaz. Zırha değil cana güven; yaklaşırken oka tut.</translation>
        <extra-sefer-places>jeztirnak.description</extra-sefer-places>
    </message>
    <message>
        <source>Karakoncolos</source>
        <extracomment>The name of “karakoncolos”.</extracomment>
        <translation>Karakoncolos</translation>
        <extra-sefer-places>karakoncolos.name</extra-sefer-places>
    </message>
    <message>
        <source>The shaggy bogey of midwinter. Its frost slows all who come close, so leave it to bows and muskets.</source>
        <extracomment>The description of “karakoncolos”.</extracomment>
        <translation>Zemherinin kıllı öcüsü. Ayazı yanına sokulanı yavaşlatır; onu oka, tüfeğe bırak.</translation>
        <extra-sefer-places>karakoncolos.description</extra-sefer-places>
    </message>
    <message>
        <source>Karakuş of the Storm</source>
        <extracomment>The name of “karakus-storm”.</extracomment>
        <translation>Fırtına Karakuşu</translation>
        <extra-sefer-places>karakus-storm.name</extra-sefer-places>
    </message>
    <message>
        <source>The eagle is back, with lightning for your weakest pawn. Bring a physician and guard the rear.</source>
        <extracomment>The description of “karakus-storm”.</extracomment>
        <translation>Kartal geri döndü; bu kez en zayıf askerine yıldırım indiriyor. Hekim getir, arkayı koru.</translation>
        <extra-sefer-places>karakus-storm.description</extra-sefer-places>
    </message>
    <message>
        <source>Karakuş</source>
        <extracomment>The name of “karakus”.</extracomment>
        <translation>Karakuş</translation>
        <extra-sefer-places>karakus.name</extra-sefer-places>
    </message>
    <message>
        <source>A vast black eagle that swoops on your farthest pawn and blows the rest away. Guard the rear with heavy pawns.</source>
        <extracomment>The description of “karakus”.</extracomment>
        <translation>En uzaktaki askerine dalan, kanadıyla ortalığı savuran dev kartal. Arkayı ağır askerlerle koru.</translation>
        <extra-sefer-places>karakus.description</extra-sefer-places>
    </message>
    <message>
        <source>Kayış Bacak</source>
        <extracomment>The name of “kayis-bacak”.</extracomment>
        <translation>Kayış Bacak</translation>
        <extra-sefer-places>kayis-bacak.name</extra-sefer-places>
    </message>
    <message>
        <source>Sprints on strap-like legs for your farthest pawn. Keep a blade near the archers.</source>
        <extracomment>The description of “kayis-bacak”.</extracomment>
        <translation>Kayış gibi bacaklarıyla en uzaktaki askerine koşar. Okçuların yanında bir kılıç bulundur.</translation>
        <extra-sefer-places>kayis-bacak.description</extra-sefer-places>
    </message>
    <message>
        <source>Mehter Drummer</source>
        <extracomment>The name of “mehter”.</extracomment>
        <translation>Mehter Davulcusu</translation>
        <extra-sefer-places>mehter.name</extra-sefer-places>
    </message>
    <message>
        <source>His drum quickens every friend nearby. Keep him in the midst of the company, and out of the fighting.</source>
        <extracomment>The description of “mehter”.</extracomment>
        <translation>Davulu çevresindeki yoldaşları hızlandırır. Onu bölüğün ortasında, kavganın dışında tut.</translation>
        <extra-sefer-places>mehter.description</extra-sefer-places>
    </message>
    <message>
        <source>Mıstan</source>
        <extracomment>The name of “mistan”.</extracomment>
        <translation>Mıstan</translation>
        <extra-sefer-places>mistan.name</extra-sefer-places>
    </message>
    <message>
        <source>A crone with a sack full of hortlaks. Charge her or shoot her down before she has unpacked.</source>
        <extracomment>The description of “mistan”.</extracomment>
        <translation>Çuvalı hortlak dolu bir kocakarı. Çuvalını boşaltmadan üstüne hücum et ya da onu uzaktan vur.</translation>
        <extra-sefer-places>mistan.description</extra-sefer-places>
    </message>
    <message>
        <source>Musketeer</source>
        <extracomment>The name of “musketeer”.</extracomment>
        <translation>Tüfekçi</translation>
        <extra-sefer-places>musketeer.name</extra-sefer-places>
    </message>
    <message>
        <source>His shot ignores armour and knocks its target back. He reloads at leisure, so keep the swarms off him.</source>
        <extracomment>The description of “musketeer”.</extracomment>
        <translation>Kurşunu zırh tanımaz, vurduğunu geri savurur. Tüfeğini ağır doldurur; kalabalığı ona yaklaştırma.</translation>
        <extra-sefer-places>musketeer.description</extra-sefer-places>
    </message>
    <message>
        <source>Obur</source>
        <extracomment>The name of “obur”.</extracomment>
        <translation>Obur</translation>
        <extra-sefer-places>obur.name</extra-sefer-places>
    </message>
    <message>
        <source>A lumbering glutton that heals with every bite. Strike it all together, or shoot it on its way to dinner.</source>
        <extracomment>The description of “obur”.</extracomment>
        <translation>Her lokmada iyileşen hantal bir pisboğaz. Hep birden yüklen ya da sofraya varmadan vur.</translation>
        <extra-sefer-places>obur.description</extra-sefer-places>
    </message>
    <message>
        <source>Od İyesi</source>
        <extracomment>The name of “od-iyesi”.</extracomment>
        <translation>Od İyesi</translation>
        <extra-sefer-places>od-iyesi.name</extra-sefer-places>
    </message>
    <message>
        <source>A hasty fire spirit that bursts when it dies. Shoot it far off, and do not stand in a huddle.</source>
        <extracomment>The description of “od-iyesi”.</extracomment>
        <translation>Ölünce patlayan tez canlı bir ateş ruhu. Onu uzaktayken vur, askerlerini de üst üste yığma.</translation>
        <extra-sefer-places>od-iyesi.description</extra-sefer-places>
    </message>
    <message>
        <source>Physician</source>
        <extracomment>The name of “physician”.</extracomment>
        <translation>Hekim</translation>
        <extra-sefer-places>physician.name</extra-sefer-places>
    </message>
    <message>
        <source>Patches up the worst-hurt friend in reach, and throws the empty bottles. Keep him behind the line.</source>
        <extracomment>The description of “physician”.</extracomment>
        <translation>Erişebildiği en ağır yaralıyı sarar, boşalan şişeleri de düşmana atar. Onu safın gerisinde tut.</translation>
        <extra-sefer-places>physician.description</extra-sefer-places>
    </message>
    <message>
        <source>Sipahi</source>
        <extracomment>The name of “sipahi”.</extracomment>
        <translation>Sipahi</translation>
        <extra-sefer-places>sipahi.name</extra-sefer-places>
    </message>
    <message>
        <source>A heavy lancer who opens with a charge and shrugs off shoves. Give him a clear run at something that matters.</source>
        <extracomment>The description of “sipahi”.</extracomment>
        <translation>Savaşı hücumla açan ağır mızraklı; itmekle devrilmez. Önünü açık bırak, onu dişe dokunur bir hedefin karşısına koy.</translation>
        <extra-sefer-places>sipahi.description</extra-sefer-places>
    </message>
    <message>
        <source>Su İyesi</source>
        <extracomment>The name of “su-iyesi”.</extracomment>
        <translation>Su İyesi</translation>
        <extra-sefer-places>su-iyesi.name</extra-sefer-places>
    </message>
    <message>
        <source>The keeper of the waters veils its neighbours in shields. Frail itself: charge it or shoot it first.</source>
        <extracomment>The description of “su-iyesi”.</extracomment>
        <translation>Suların bekçisi, çevresindekilere sudan kalkan örer. Kendi dayanıksızdır; önce ona hücum et ya da onu vur.</translation>
        <extra-sefer-places>su-iyesi.description</extra-sefer-places>
    </message>
    <message>
        <source>Şüräle</source>
        <extracomment>The name of “surale”.</extracomment>
        <translation>Şüräle</translation>
        <extra-sefer-places>surale.name</extra-sefer-places>
    </message>
    <message>
        <source>Its long fingers tickle a man helpless. Heavy pawns get over it sooner, and arrows are not ticklish.</source>
        <extracomment>The description of “surale”.</extracomment>
        <translation>Uzun parmaklarıyla gıdıklayıp adamı sersemletir. Ağır asker çabuk toparlanır; ok ise hiç gıdıklanmaz.</translation>
        <extra-sefer-places>surale.description</extra-sefer-places>
    </message>
    <message>
        <source>Tepegöz in Iron</source>
        <extracomment>The name of “tepegoz-iron”.</extracomment>
        <translation>Demir Zırhlı Tepegöz</translation>
        <extra-sefer-places>tepegoz-iron.name</extra-sefer-places>
    </message>
    <message>
        <source>He has learnt from last time and wears iron that flings shards back. Answer with muskets, maces and fire.</source>
        <extracomment>The description of “tepegoz-iron”.</extracomment>
        <translation>Geçen seferden ders alıp demire bürünmüş; vurana kıymık sıçratır. Tüfekle, topuzla, ateşle karşıla.</translation>
        <extra-sefer-places>tepegoz-iron.description</extra-sefer-places>
    </message>
    <message>
        <source>Tepegöz</source>
        <extracomment>The name of “tepegoz”.</extracomment>
        <translation>Tepegöz</translation>
        <extra-sefer-places>tepegoz.name</extra-sefer-places>
    </message>
    <message>
        <source>The one-eyed giant. His stamp stuns and scatters all near him: heavy pawns in front, the rest well back.</source>
        <extracomment>The description of “tepegoz”.</extracomment>
        <translation>Tek gözlü dev. Yeri tepince yakınındakiler sersemleyip savrulur. Ağırlar öne, gerisi iyice arkaya.</translation>
        <extra-sefer-places>tepegoz.description</extra-sefer-places>
    </message>
    <message>
        <source>Yelbegen of the Frost</source>
        <extracomment>The name of “yelbegen-frost”.</extracomment>
        <translation>Ayaz Yelbegeni</translation>
        <extra-sefer-places>yelbegen-frost.name</extra-sefer-places>
    </message>
    <message>
        <source>Wound him and he hides in ice, stunning all around. Hold him with heavy pawns and shoot from well back.</source>
        <extracomment>The description of “yelbegen-frost”.</extracomment>
        <translation>Yaralanınca buza bürünür, çevresindekileri dondurur. Ağır askerlerle oyala, iyice geriden vur.</translation>
        <extra-sefer-places>yelbegen-frost.description</extra-sefer-places>
    </message>
    <message>
        <source>Yelbegen</source>
        <extracomment>The name of “yelbegen”.</extracomment>
        <translation>Yelbegen</translation>
        <extra-sefer-places>yelbegen.name</extra-sefer-places>
    </message>
    <message>
        <source>A many-headed ogre who bites all around him and grows back what he loses. Send few blades and plenty of shot.</source>
        <extracomment>The description of “yelbegen”.</extracomment>
        <translation>Çevresindeki herkesi ısıran çok başlı dev; yarası kendiliğinden kapanır. Kılıcı az, oku ve kurşunu bol tut.</translation>
        <extra-sefer-places>yelbegen.description</extra-sefer-places>
    </message>
    <message>
        <source>Yuha</source>
        <extracomment>The name of “yuha”.</extracomment>
        <translation>Yuha</translation>
        <extra-sefer-places>yuha.name</extra-sefer-places>
    </message>
    <message>
        <source>An ancient serpent whose venom splashes all who stand together, armoured or not. Spread out.</source>
        <extracomment>The description of “yuha”.</extracomment>
        <translation>Kocamış bir yılan. Zehri zırha bakmaz, yan yana duran herkese sıçrar. Askerlerini seyrek diz.</translation>
        <extra-sefer-places>yuha.description</extra-sefer-places>
    </message>
</context>
<context>
    <name>equipment</name>
    <message>
        <source>Buckler</source>
        <extracomment>The name of “buckler”.</extracomment>
        <translation>El Kalkanı</translation>
        <extra-sefer-places>buckler.name</extra-sefer-places>
    </message>
    <message>
        <source>Quite big enough, if you guess right.</source>
        <extracomment>The description of “buckler”.</extracomment>
        <translation>Darbenin yerini tutturursan boyu yeter de artar.</translation>
        <extra-sefer-places>buckler.description</extra-sefer-places>
    </message>
    <message>
        <source>Chichak</source>
        <extracomment>The name of “chichak”.</extracomment>
        <translation>Çelik Miğfer</translation>
        <extra-sefer-places>chichak.name</extra-sefer-places>
    </message>
    <message>
        <source>With a nose bar and ear flaps, from the armoury at the Gate.</source>
        <extracomment>The description of “chichak”.</extracomment>
        <translation>Burunluklu, kulaklıklı; Cebehane işi.</translation>
        <extra-sefer-places>chichak.description</extra-sefer-places>
    </message>
    <message>
        <source>Cudgel</source>
        <extracomment>The name of “cudgel”.</extracomment>
        <translation>Sopa</translation>
        <extra-sefer-places>cudgel.name</extra-sefer-places>
    </message>
    <message>
        <source>The oldest argument, and still persuasive.</source>
        <extracomment>The description of “cudgel”.</extracomment>
        <translation>En eski ikna yolu; hâlâ işe yarıyor.</translation>
        <extra-sefer-places>cudgel.description</extra-sefer-places>
    </message>
    <message>
        <source>Wolfskin Breeches</source>
        <extracomment>The name of “deli-breeches”.</extracomment>
        <translation>Kurt Postu Çakşır</translation>
        <extra-sefer-places>deli-breeches.name</extra-sefer-places>
    </message>
    <message>
        <source>Worn fur side out, and always at a run.</source>
        <extracomment>The description of “deli-breeches”.</extracomment>
        <translation>Tüyü dışa dönük giyilir, giyen yerinde duramaz.</translation>
        <extra-sefer-places>deli-breeches.description</extra-sefer-places>
    </message>
    <message>
        <source>Deli’s Cap</source>
        <extracomment>The name of “deli-cap”.</extracomment>
        <translation>Deli Kalpağı</translation>
        <extra-sefer-places>deli-cap.name</extra-sefer-places>
    </message>
    <message>
        <source>The eagle feathers are meant as a warning.</source>
        <extracomment>The description of “deli-cap”.</extracomment>
        <translation>Kartal tüyleri süs değil, uyarı.</translation>
        <extra-sefer-places>deli-cap.description</extra-sefer-places>
    </message>
    <message>
        <source>Leopard Pelt</source>
        <extracomment>The name of “deli-pelt”.</extracomment>
        <translation>Pars Postu</translation>
        <extra-sefer-places>deli-pelt.name</extra-sefer-places>
    </message>
    <message>
        <source>Some of the temper came off with the skin.</source>
        <extracomment>The description of “deli-pelt”.</extracomment>
        <translation>Parsın huyu da postuyla birlikte gelmiş.</translation>
        <extra-sefer-places>deli-pelt.description</extra-sefer-places>
    </message>
    <message>
        <source>Winged Shield</source>
        <extracomment>The name of “deli-shield”.</extracomment>
        <translation>Kanatlı Kalkan</translation>
        <extra-sefer-places>deli-shield.name</extra-sefer-places>
    </message>
    <message>
        <source>The wings do not fly, but nobody has told the bearer.</source>
        <extracomment>The description of “deli-shield”.</extracomment>
        <translation>Kanatları uçurmaz ama taşıyanın bundan haberi yok.</translation>
        <extra-sefer-places>deli-shield.description</extra-sefer-places>
    </message>
    <message>
        <source>Dragon Greaves</source>
        <extracomment>The name of “dragon-greaves”.</extracomment>
        <translation>Ejder Baldırlığı</translation>
        <extra-sefer-places>dragon-greaves.name</extra-sefer-places>
    </message>
    <message>
        <source>They leave scorch marks on the carpets.</source>
        <extracomment>The description of “dragon-greaves”.</extracomment>
        <translation>Bastığı halıda yanık izi bırakır.</translation>
        <extra-sefer-places>dragon-greaves.description</extra-sefer-places>
    </message>
    <message>
        <source>Dragon Helm</source>
        <extracomment>The name of “dragon-helm”.</extracomment>
        <translation>Ejder Miğferi</translation>
        <extra-sefer-places>dragon-helm.name</extra-sefer-places>
    </message>
    <message>
        <source>The previous owner was rather attached to it.</source>
        <extracomment>The description of “dragon-helm”.</extracomment>
        <translation>Eski sahibi ondan ayrılmayı hiç istememişti.</translation>
        <extra-sefer-places>dragon-helm.description</extra-sefer-places>
    </message>
    <message>
        <source>Dragon Sabre</source>
        <extracomment>The name of “dragon-sabre”.</extracomment>
        <translation>Ejder Kılıcı</translation>
        <extra-sefer-places>dragon-sabre.name</extra-sefer-places>
    </message>
    <message>
        <source>It goes through scabbards at a ruinous rate.</source>
        <extracomment>The description of “dragon-sabre”.</extracomment>
        <translation>Buna kın dayanmıyor.</translation>
        <extra-sefer-places>dragon-sabre.description</extra-sefer-places>
    </message>
    <message>
        <source>Dragon Scale</source>
        <extracomment>The name of “dragon-scale”.</extracomment>
        <translation>Ejder Pulu</translation>
        <extra-sefer-places>dragon-scale.name</extra-sefer-places>
    </message>
    <message>
        <source>Still warm, and likely to stay so.</source>
        <extracomment>The description of “dragon-scale”.</extracomment>
        <translation>Hâlâ sıcak, soğuyacağa da benzemiyor.</translation>
        <extra-sefer-places>dragon-scale.description</extra-sefer-places>
    </message>
    <message>
        <source>Dragon Shield</source>
        <extracomment>The name of “dragon-shield”.</extracomment>
        <translation>Ejder Kalkanı</translation>
        <extra-sefer-places>dragon-shield.name</extra-sefer-places>
    </message>
    <message>
        <source>The dragon never noticed arrows either.</source>
        <extracomment>The description of “dragon-shield”.</extracomment>
        <translation>Ejderha da okları hiç fark etmezdi.</translation>
        <extra-sefer-places>dragon-shield.description</extra-sefer-places>
    </message>
    <message>
        <source>Felt Cap</source>
        <extracomment>The name of “felt-cap”.</extracomment>
        <translation>Keçe Külah</translation>
        <extra-sefer-places>felt-cap.name</extra-sefer-places>
    </message>
    <message>
        <source>It stops nothing, but it never slows you down.</source>
        <extracomment>The description of “felt-cap”.</extracomment>
        <translation>Hiçbir şeyi durdurmaz, giyeni de yavaşlatmaz.</translation>
        <extra-sefer-places>felt-cap.description</extra-sefer-places>
    </message>
    <message>
        <source>Hide Shield</source>
        <extracomment>The name of “hide-shield”.</extracomment>
        <translation>Gön Kalkan</translation>
        <extra-sefer-places>hide-shield.name</extra-sefer-places>
    </message>
    <message>
        <source>As stubborn as the buffalo was.</source>
        <extracomment>The description of “hide-shield”.</extracomment>
        <translation>Mandanın inadı gönünde kalmış.</translation>
        <extra-sefer-places>hide-shield.description</extra-sefer-places>
    </message>
    <message>
        <source>Hunting Bow</source>
        <extracomment>The name of “hunting-bow”.</extracomment>
        <translation>Av Yayı</translation>
        <extra-sefer-places>hunting-bow.name</extra-sefer-places>
    </message>
    <message>
        <source>Made for hares, but willing to learn.</source>
        <extracomment>The description of “hunting-bow”.</extracomment>
        <translation>Tavşan için yapılmış ama öğrenmeye hevesli.</translation>
        <extra-sefer-places>hunting-bow.description</extra-sefer-places>
    </message>
    <message>
        <source>Iron Kalkan</source>
        <extracomment>The name of “iron-kalkan”.</extracomment>
        <translation>Demir Kalkan</translation>
        <extra-sefer-places>iron-kalkan.name</extra-sefer-places>
    </message>
    <message>
        <source>Heavy on the march, and forgiven in the fight.</source>
        <extracomment>The description of “iron-kalkan”.</extracomment>
        <translation>Yolda yük, kavgada can yoldaşı.</translation>
        <extra-sefer-places>iron-kalkan.description</extra-sefer-places>
    </message>
    <message>
        <source>Kalpak</source>
        <extracomment>The name of “kalpak”.</extracomment>
        <translation>Kalpak</translation>
        <extra-sefer-places>kalpak.name</extra-sefer-places>
    </message>
    <message>
        <source>Tall, woolly and good for a man’s opinion of himself.</source>
        <extracomment>The description of “kalpak”.</extracomment>
        <translation>Başı sıcak, burnu havada tutar.</translation>
        <extra-sefer-places>kalpak.description</extra-sefer-places>
    </message>
    <message>
        <source>Quilted Kavuk</source>
        <extracomment>The name of “kavuk”.</extracomment>
        <translation>Dikişli Kavuk</translation>
        <extra-sefer-places>kavuk.name</extra-sefer-places>
    </message>
    <message>
        <source>Enough cloth will soften most blows.</source>
        <extracomment>The description of “kavuk”.</extracomment>
        <translation>Kat kat kumaş çoğu darbeyi yumuşatır.</translation>
        <extra-sefer-places>kavuk.description</extra-sefer-places>
    </message>
    <message>
        <source>Shepherd’s Kepenek</source>
        <extracomment>The name of “kepenek”.</extracomment>
        <translation>Çoban Kepeneği</translation>
        <extra-sefer-places>kepenek.name</extra-sefer-places>
    </message>
    <message>
        <source>Cloak, tent and bed, with a lasting memory of sheep.</source>
        <extracomment>The description of “kepenek”.</extracomment>
        <translation>Hem aba, hem çadır, hem döşek; koyun kokusu da cabası.</translation>
        <extra-sefer-places>kepenek.description</extra-sefer-places>
    </message>
    <message>
        <source>Kilij</source>
        <extracomment>The name of “kilij”.</extracomment>
        <translation>Kılıç</translation>
        <extra-sefer-places>kilij.name</extra-sefer-places>
    </message>
    <message>
        <source>A sabre with a flared tip, for settling things hand to hand.</source>
        <extracomment>The description of “kilij”.</extracomment>
        <translation>Hesabı göğüs göğüse görmek için yalmanlı bir kılıç.</translation>
        <extra-sefer-places>kilij.description</extra-sefer-places>
    </message>
    <message>
        <source>Wrestler’s Kispet</source>
        <extracomment>The name of “kispet”.</extracomment>
        <translation>Pehlivan Kispeti</translation>
        <extra-sefer-places>kispet.name</extra-sefer-places>
    </message>
    <message>
        <source>Oiled leather that has won at Kırkpınar.</source>
        <extracomment>The description of “kispet”.</extracomment>
        <translation>Kırkpınar’da baş olmuş yağlı deri.</translation>
        <extra-sefer-places>kispet.description</extra-sefer-places>
    </message>
    <message>
        <source>Lamellar Coat</source>
        <extracomment>The name of “lamellar”.</extracomment>
        <translation>Pullu Zırh</translation>
        <extra-sefer-places>lamellar.name</extra-sefer-places>
    </message>
    <message>
        <source>Little plates that have agreed to stick together.</source>
        <extracomment>The description of “lamellar”.</extracomment>
        <translation>Sırt sırta vermiş küçük levhalar.</translation>
        <extra-sefer-places>lamellar.description</extra-sefer-places>
    </message>
    <message>
        <source>Pennoned Lance</source>
        <extracomment>The name of “lance”.</extracomment>
        <translation>Flamalı Kargı</translation>
        <extra-sefer-places>lance.name</extra-sefer-places>
    </message>
    <message>
        <source>Long enough to trouble whoever is next in the queue.</source>
        <extracomment>The description of “lance”.</extracomment>
        <translation>Sırada bekleyene de yetişecek kadar uzun.</translation>
        <extra-sefer-places>lance.description</extra-sefer-places>
    </message>
    <message>
        <source>Leather Chaps</source>
        <extracomment>The name of “leather-chaps”.</extracomment>
        <translation>Deri Tozluk</translation>
        <extra-sefer-places>leather-chaps.name</extra-sefer-places>
    </message>
    <message>
        <source>For thorns, and for things that bite low.</source>
        <extracomment>The description of “leather-chaps”.</extracomment>
        <translation>Dikene de birebir, paçaya dalana da.</translation>
        <extra-sefer-places>leather-chaps.description</extra-sefer-places>
    </message>
    <message>
        <source>Leather Jerkin</source>
        <extracomment>The name of “leather-jerkin”.</extracomment>
        <translation>Deri Cepken</translation>
        <extra-sefer-places>leather-jerkin.name</extra-sefer-places>
    </message>
    <message>
        <source>Already scratched, so there is no need to be careful.</source>
        <extracomment>The description of “leather-jerkin”.</extracomment>
        <translation>Zaten çizik içinde, sakınmaya gerek yok.</translation>
        <extra-sefer-places>leather-jerkin.description</extra-sefer-places>
    </message>
    <message>
        <source>Mail Chausses</source>
        <extracomment>The name of “mail-chausses”.</extracomment>
        <translation>Zincir Çakşır</translation>
        <extra-sefer-places>mail-chausses.name</extra-sefer-places>
    </message>
    <message>
        <source>No good for creeping up on anyone.</source>
        <extracomment>The description of “mail-chausses”.</extracomment>
        <translation>Bununla kimseye sessizce sokulamazsın.</translation>
        <extra-sefer-places>mail-chausses.description</extra-sefer-places>
    </message>
    <message>
        <source>Mail Coif</source>
        <extracomment>The name of “mail-coif”.</extracomment>
        <translation>Zincir Başlık</translation>
        <extra-sefer-places>mail-coif.name</extra-sefer-places>
    </message>
    <message>
        <source>Kind to the neck and cruel to the beard.</source>
        <extracomment>The description of “mail-coif”.</extracomment>
        <translation>Boynu korur, sakalı yolar.</translation>
        <extra-sefer-places>mail-coif.description</extra-sefer-places>
    </message>
    <message>
        <source>Mail Shirt</source>
        <extracomment>The name of “mail-shirt”.</extracomment>
        <translation>Zincir Zırh</translation>
        <extra-sefer-places>mail-shirt.name</extra-sefer-places>
    </message>
    <message>
        <source>Every ring riveted by hand.</source>
        <extracomment>The description of “mail-shirt”.</extracomment>
        <translation>Her halkası elde perçinlenmiş.</translation>
        <extra-sefer-places>mail-shirt.description</extra-sefer-places>
    </message>
    <message>
        <source>Mirror Armour</source>
        <extracomment>The name of “mirror-armour”.</extracomment>
        <translation>Aynalı Zırh</translation>
        <extra-sefer-places>mirror-armour.name</extra-sefer-places>
    </message>
    <message>
        <source>Polished plates that show a monster what everyone else sees.</source>
        <extracomment>The description of “mirror-armour”.</extracomment>
        <translation>Cilalı levhalarında canavar kendi suratıyla tanışır.</translation>
        <extra-sefer-places>mirror-armour.description</extra-sefer-places>
    </message>
    <message>
        <source>Mirror Shield</source>
        <extracomment>The name of “mirror-shield”.</extracomment>
        <translation>Aynalı Kalkan</translation>
        <extra-sefer-places>mirror-shield.name</extra-sefer-places>
    </message>
    <message>
        <source>It puts the sun in their eyes, and serves for shaving.</source>
        <extracomment>The description of “mirror-shield”.</extracomment>
        <translation>Düşmanın gözünü alır, tıraşta da işe yarar.</translation>
        <extra-sefer-places>mirror-shield.description</extra-sefer-places>
    </message>
    <message>
        <source>Inlaid Musket</source>
        <extracomment>The name of “musket”.</extracomment>
        <translation>Sedefli Tüfek</translation>
        <extra-sefer-places>musket.name</extra-sefer-places>
    </message>
    <message>
        <source>Mother-of-pearl at one end, the last word at the other.</source>
        <extracomment>The description of “musket”.</extracomment>
        <translation>Bir ucunda sedef, öbür ucunda son söz.</translation>
        <extra-sefer-places>musket.description</extra-sefer-places>
    </message>
    <message>
        <source>Pavise</source>
        <extracomment>The name of “pavise”.</extracomment>
        <translation>Siper Kalkanı</translation>
        <extra-sefer-places>pavise.name</extra-sefer-places>
    </message>
    <message>
        <source>A wall with a handle, and about as nimble.</source>
        <extracomment>The description of “pavise”.</extracomment>
        <translation>Kulp takılmış bir duvar; çevikliği de o kadar.</translation>
        <extra-sefer-places>pavise.description</extra-sefer-places>
    </message>
    <message>
        <source>Plated Cuisses</source>
        <extracomment>The name of “plated-cuisses”.</extracomment>
        <translation>Levhalı Dizçek</translation>
        <extra-sefer-places>plated-cuisses.name</extra-sefer-places>
    </message>
    <message>
        <source>Mail and plate, cut so that the knee still bends.</source>
        <extracomment>The description of “plated-cuisses”.</extracomment>
        <translation>Diz bükülsün diye biçilmiş zincir ve levha.</translation>
        <extra-sefer-places>plated-cuisses.description</extra-sefer-places>
    </message>
    <message>
        <source>Plumed Üsküf</source>
        <extracomment>The name of “plumed-uskuf”.</extracomment>
        <translation>Sorguçlu Üsküf</translation>
        <extra-sefer-places>plumed-uskuf.name</extra-sefer-places>
    </message>
    <message>
        <source>When this plume falls, the whole company takes it personally.</source>
        <extracomment>The description of “plumed-uskuf”.</extracomment>
        <translation>Bu sorguç yere düşerse bütün bölüğün kanına dokunur.</translation>
        <extra-sefer-places>plumed-uskuf.description</extra-sefer-places>
    </message>
    <message>
        <source>Potur</source>
        <extracomment>The name of “potur”.</extracomment>
        <translation>Potur</translation>
        <extra-sefer-places>potur.name</extra-sefer-places>
    </message>
    <message>
        <source>Coarse wool whose itch will outlast the campaign.</source>
        <extracomment>The description of “potur”.</extracomment>
        <translation>Kaba yünden; sefer biter, kaşıntısı bitmez.</translation>
        <extra-sefer-places>potur.description</extra-sefer-places>
    </message>
    <message>
        <source>Quilted Vest</source>
        <extracomment>The name of “quilted-vest”.</extracomment>
        <translation>Pamuklu Yelek</translation>
        <extra-sefer-places>quilted-vest.name</extra-sefer-places>
    </message>
    <message>
        <source>Warm at night, and better than nothing by day.</source>
        <extracomment>The description of “quilted-vest”.</extracomment>
        <translation>Gece sıcak tutar, gündüz de hiç yoktan iyidir.</translation>
        <extra-sefer-places>quilted-vest.description</extra-sefer-places>
    </message>
    <message>
        <source>Riding Breeches</source>
        <extracomment>The name of “riding-breeches”.</extracomment>
        <translation>Süvari Çakşırı</translation>
        <extra-sefer-places>riding-breeches.name</extra-sefer-places>
    </message>
    <message>
        <source>Horse not included.</source>
        <extracomment>The description of “riding-breeches”.</extracomment>
        <translation>At fiyata dâhil değil.</translation>
        <extra-sefer-places>riding-breeches.description</extra-sefer-places>
    </message>
    <message>
        <source>Sable Kaftan</source>
        <extracomment>The name of “sable-kaftan”.</extracomment>
        <translation>Samur Kaftan</translation>
        <extra-sefer-places>sable-kaftan.name</extra-sefer-places>
    </message>
    <message>
        <source>A gift from the palace, so try not to bleed on it.</source>
        <extracomment>The description of “sable-kaftan”.</extracomment>
        <translation>Saray armağanıdır, kan bulaştırmamaya bak.</translation>
        <extra-sefer-places>sable-kaftan.description</extra-sefer-places>
    </message>
    <message>
        <source>Şeşper</source>
        <extracomment>The name of “sespar”.</extracomment>
        <translation>Şeşper</translation>
        <extra-sefer-places>sespar.name</extra-sefer-places>
    </message>
    <message>
        <source>No helmet has yet found an answer to its flanges.</source>
        <extracomment>The description of “sespar”.</extracomment>
        <translation>Dilimlerine dayanan miğfer daha dövülmedi.</translation>
        <extra-sefer-places>sespar.description</extra-sefer-places>
    </message>
    <message>
        <source>Shalwar</source>
        <extracomment>The name of “shalwar”.</extracomment>
        <translation>Şalvar</translation>
        <extra-sefer-places>shalwar.name</extra-sefer-places>
    </message>
    <message>
        <source>Roomy enough for quick footwork.</source>
        <extracomment>The description of “shalwar”.</extracomment>
        <translation>Çevik adımlar için yeterince bol.</translation>
        <extra-sefer-places>shalwar.description</extra-sefer-places>
    </message>
    <message>
        <source>Silk Kaftan</source>
        <extracomment>The name of “silk-kaftan”.</extracomment>
        <translation>İpek Kaftan</translation>
        <extra-sefer-places>silk-kaftan.name</extra-sefer-places>
    </message>
    <message>
        <source>Bursa silk, in which even a retreat looks graceful.</source>
        <extracomment>The description of “silk-kaftan”.</extracomment>
        <translation>Bursa ipeği; içinde kaçmak bile zarif durur.</translation>
        <extra-sefer-places>silk-kaftan.description</extra-sefer-places>
    </message>
    <message>
        <source>Silk Kalkan</source>
        <extracomment>The name of “silk-kalkan”.</extracomment>
        <translation>İpek Kalkan</translation>
        <extra-sefer-places>silk-kalkan.name</extra-sefer-places>
    </message>
    <message>
        <source>So finely wound that it seems rude to hit it.</source>
        <extracomment>The description of “silk-kalkan”.</extracomment>
        <translation>Öyle ince işlenmiş ki vurmaya kıyılmaz.</translation>
        <extra-sefer-places>silk-kalkan.description</extra-sefer-places>
    </message>
    <message>
        <source>Silk Shalwar</source>
        <extracomment>The name of “silk-shalwar”.</extracomment>
        <translation>İpek Şalvar</translation>
        <extra-sefer-places>silk-shalwar.name</extra-sefer-places>
    </message>
    <message>
        <source>A rustle is all the warning the enemy gets.</source>
        <extracomment>The description of “silk-shalwar”.</extracomment>
        <translation>Düşmanın duyup duyacağı bir hışırtıdır.</translation>
        <extra-sefer-places>silk-shalwar.description</extra-sefer-places>
    </message>
    <message>
        <source>Jewelled Turban</source>
        <extracomment>The name of “silk-turban”.</extracomment>
        <translation>Mücevherli Sarık</translation>
        <extra-sefer-places>silk-turban.name</extra-sefer-places>
    </message>
    <message>
        <source>Nobody ducks faster than a man wearing his fortune.</source>
        <extracomment>The description of “silk-turban”.</extracomment>
        <translation>Servetini başında taşıyan çabuk eğilir.</translation>
        <extra-sefer-places>silk-turban.description</extra-sefer-places>
    </message>
    <message>
        <source>Simurg Bow</source>
        <extracomment>The name of “simurg-bow”.</extracomment>
        <translation>Simurg Yayı</translation>
        <extra-sefer-places>simurg-bow.name</extra-sefer-places>
    </message>
    <message>
        <source>Its feathers remember how to fly.</source>
        <extracomment>The description of “simurg-bow”.</extracomment>
        <translation>Attığı tüyler uçmayı unutmamış.</translation>
        <extra-sefer-places>simurg-bow.description</extra-sefer-places>
    </message>
    <message>
        <source>Simurg Crest</source>
        <extracomment>The name of “simurg-crest”.</extracomment>
        <translation>Simurg Sorgucu</translation>
        <extra-sefer-places>simurg-crest.name</extra-sefer-places>
    </message>
    <message>
        <source>The feather stirs even when the air does not.</source>
        <extracomment>The description of “simurg-crest”.</extracomment>
        <translation>Yaprak kımıldamazken bile tüyü dalgalanır.</translation>
        <extra-sefer-places>simurg-crest.description</extra-sefer-places>
    </message>
    <message>
        <source>Simurg Mantle</source>
        <extracomment>The name of “simurg-mantle”.</extracomment>
        <translation>Simurg Harmanisi</translation>
        <extra-sefer-places>simurg-mantle.name</extra-sefer-places>
    </message>
    <message>
        <source>Wounds forget themselves beneath it.</source>
        <extracomment>The description of “simurg-mantle”.</extracomment>
        <translation>Altında yaralar sızlamayı unutur.</translation>
        <extra-sefer-places>simurg-mantle.description</extra-sefer-places>
    </message>
    <message>
        <source>Simurg Shield</source>
        <extracomment>The name of “simurg-shield”.</extracomment>
        <translation>Simurg Kalkanı</translation>
        <extra-sefer-places>simurg-shield.name</extra-sefer-places>
    </message>
    <message>
        <source>Like standing under a very large wing.</source>
        <extracomment>The description of “simurg-shield”.</extracomment>
        <translation>Koca bir kanadın altına sığınmak gibi.</translation>
        <extra-sefer-places>simurg-shield.description</extra-sefer-places>
    </message>
    <message>
        <source>Simurg Trousers</source>
        <extracomment>The name of “simurg-trousers”.</extracomment>
        <translation>Simurg Şalvarı</translation>
        <extra-sefer-places>simurg-trousers.name</extra-sefer-places>
    </message>
    <message>
        <source>The ground becomes more of a suggestion.</source>
        <extracomment>The description of “simurg-trousers”.</extracomment>
        <translation>Giyenin ayağı yerden kesilir.</translation>
        <extra-sefer-places>simurg-trousers.description</extra-sefer-places>
    </message>
    <message>
        <source>Spiked Kalkan</source>
        <extracomment>The name of “spiked-kalkan”.</extracomment>
        <translation>Dikenli Kalkan</translation>
        <extra-sefer-places>spiked-kalkan.name</extra-sefer-places>
    </message>
    <message>
        <source>Designed after a long talk with a hedgehog.</source>
        <extracomment>The description of “spiked-kalkan”.</extracomment>
        <translation>Ustası kirpiden ders almış.</translation>
        <extra-sefer-places>spiked-kalkan.description</extra-sefer-places>
    </message>
    <message>
        <source>Teber</source>
        <extracomment>The name of “teber”.</extracomment>
        <translation>Teber</translation>
        <extra-sefer-places>teber.name</extra-sefer-places>
    </message>
    <message>
        <source>A broad axe with something for the neighbours too.</source>
        <extracomment>The description of “teber”.</extracomment>
        <translation>Geniş ağzından yandakiler de payını alır.</translation>
        <extra-sefer-places>teber.description</extra-sefer-places>
    </message>
    <message>
        <source>Tombak Cuirass</source>
        <extracomment>The name of “tombak-cuirass”.</extracomment>
        <translation>Tombak Göğüslük</translation>
        <extra-sefer-places>tombak-cuirass.name</extra-sefer-places>
    </message>
    <message>
        <source>The enemy will see you coming, for all the good it does them.</source>
        <extracomment>The description of “tombak-cuirass”.</extracomment>
        <translation>Düşman seni ta uzaktan görür, gördüğüyle de kalır.</translation>
        <extra-sefer-places>tombak-cuirass.description</extra-sefer-places>
    </message>
    <message>
        <source>Tombak Greaves</source>
        <extracomment>The name of “tombak-greaves”.</extracomment>
        <translation>Tombak Baldırlık</translation>
        <extra-sefer-places>tombak-greaves.name</extra-sefer-places>
    </message>
    <message>
        <source>They lend a kick a certain splendour.</source>
        <extracomment>The description of “tombak-greaves”.</extracomment>
        <translation>Tekmeye bile ihtişam katar.</translation>
        <extra-sefer-places>tombak-greaves.description</extra-sefer-places>
    </message>
    <message>
        <source>Tombak Helmet</source>
        <extracomment>The name of “tombak-helmet”.</extracomment>
        <translation>Tombak Miğfer</translation>
        <extra-sefer-places>tombak-helmet.name</extra-sefer-places>
    </message>
    <message>
        <source>Gilded for a pasha, who never stood near enough to need it.</source>
        <extracomment>The description of “tombak-helmet”.</extracomment>
        <translation>Paşa için yaldızlanmış ama paşaya hiç lazım olmamış.</translation>
        <extra-sefer-places>tombak-helmet.description</extra-sefer-places>
    </message>
    <message>
        <source>Tombak Kalkan</source>
        <extracomment>The name of “tombak-kalkan”.</extracomment>
        <translation>Tombak Kalkan</translation>
        <extra-sefer-places>tombak-kalkan.name</extra-sefer-places>
    </message>
    <message>
        <source>Made for parades, and yet it has never been pierced.</source>
        <extracomment>The description of “tombak-kalkan”.</extracomment>
        <translation>Törenler için yapılmış ama bugüne dek hiç delinmemiş.</translation>
        <extra-sefer-places>tombak-kalkan.description</extra-sefer-places>
    </message>
    <message>
        <source>Topuz</source>
        <extracomment>The name of “topuz”.</extracomment>
        <translation>Topuz</translation>
        <extra-sefer-places>topuz.name</extra-sefer-places>
    </message>
    <message>
        <source>It does not cut armour, it merely passes the message on.</source>
        <extracomment>The description of “topuz”.</extracomment>
        <translation>Zırhı kesmez, selamı içeridekine iletir.</translation>
        <extra-sefer-places>topuz.description</extra-sefer-places>
    </message>
    <message>
        <source>Turban Helmet</source>
        <extracomment>The name of “turban-helmet”.</extracomment>
        <translation>Sarıklı Miğfer</translation>
        <extra-sefer-places>turban-helmet.name</extra-sefer-places>
    </message>
    <message>
        <source>It looks like cloth and rings like an anvil.</source>
        <extracomment>The description of “turban-helmet”.</extracomment>
        <translation>Bakınca sarık, vurunca örs.</translation>
        <extra-sefer-places>turban-helmet.description</extra-sefer-places>
    </message>
    <message>
        <source>War Bow</source>
        <extracomment>The name of “war-bow”.</extracomment>
        <translation>Savaş Yayı</translation>
        <extra-sefer-places>war-bow.name</extra-sefer-places>
    </message>
    <message>
        <source>Horn, sinew and patience make an archer of anyone.</source>
        <extracomment>The description of “war-bow”.</extracomment>
        <translation>Boynuz, sinir ve sabır herkesi okçu yapar.</translation>
        <extra-sefer-places>war-bow.description</extra-sefer-places>
    </message>
    <message>
        <source>Wicker Kalkan</source>
        <extracomment>The name of “wicker-kalkan”.</extracomment>
        <translation>Söğüt Kalkan</translation>
        <extra-sefer-places>wicker-kalkan.name</extra-sefer-places>
    </message>
    <message>
        <source>Woven willow: light, and tougher than it looks.</source>
        <extracomment>The description of “wicker-kalkan”.</extracomment>
        <translation>Söğüt örgüsü: hafif ama göründüğünden sağlam.</translation>
        <extra-sefer-places>wicker-kalkan.description</extra-sefer-places>
    </message>
    <message>
        <source>Yatagan</source>
        <extracomment>The name of “yatagan”.</extracomment>
        <translation>Yatağan</translation>
        <extra-sefer-places>yatagan.name</extra-sefer-places>
    </message>
    <message>
        <source>It curves forward, being eager to get there.</source>
        <extracomment>The description of “yatagan”.</extracomment>
        <translation>Bir an önce varmak için öne eğilmiş.</translation>
        <extra-sefer-places>yatagan.description</extra-sefer-places>
    </message>
</context>
<context>
    <name>levels</name>
    <message>
        <source>The Abandoned Press</source>
        <extracomment>The name of “abandoned-press”.</extracomment>
        <translation>Sahipsiz Yağhane</translation>
        <extra-sefer-places>abandoned-press.name</extra-sefer-places>
    </message>
    <message>
        <source>Above the Clouds</source>
        <extracomment>The name of “above-the-clouds”.</extracomment>
        <translation>Bulutların Üstünde</translation>
        <extra-sefer-places>above-the-clouds.name</extra-sefer-places>
    </message>
    <message>
        <source>After the Avalanche</source>
        <extracomment>The name of “after-the-avalanche”.</extracomment>
        <translation>Çığdan Sonra</translation>
        <extra-sefer-places>after-the-avalanche.name</extra-sefer-places>
    </message>
    <message>
        <source>The Air Grows Heavy</source>
        <extracomment>The name of “air-grows-heavy”.</extracomment>
        <translation>Ağırlaşan Hava</translation>
        <extra-sefer-places>air-grows-heavy.name</extra-sefer-places>
    </message>
    <message>
        <source>The Air Shaft</source>
        <extracomment>The name of “air-shaft”.</extracomment>
        <translation>Hava Bacası</translation>
        <extra-sefer-places>air-shaft.name</extra-sefer-places>
    </message>
    <message>
        <source>Among the Chimneys</source>
        <extracomment>The name of “among-the-chimneys”.</extracomment>
        <translation>Peribacaları Arasında</translation>
        <extra-sefer-places>among-the-chimneys.name</extra-sefer-places>
    </message>
    <message>
        <source>The Apricot Roofs</source>
        <extracomment>The name of “apricot-roofs”.</extracomment>
        <translation>Kayısı Serili Damlar</translation>
        <extra-sefer-places>apricot-roofs.name</extra-sefer-places>
    </message>
    <message>
        <source>The Aqueduct</source>
        <extracomment>The name of “aqueduct”.</extracomment>
        <translation>Su Kemeri</translation>
        <extra-sefer-places>aqueduct.name</extra-sefer-places>
    </message>
    <message>
        <source>A defeat costs nothing but pride. Levels you have cleared can be fought again from the map.</source>
        <extracomment>The hint of “aqueduct”.</extracomment>
        <translation>Yenilgide gururundan başka kaybın olmaz. Geçtiğin seviyeleri haritadan yeniden oynayabilirsin.</translation>
        <extra-sefer-places>aqueduct.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Archery Ground</source>
        <extracomment>The name of “archery-ground”.</extracomment>
        <translation>Okmeydanı</translation>
        <extra-sefer-places>archery-ground.name</extra-sefer-places>
    </message>
    <message>
        <source>Ash on the Wind</source>
        <extracomment>The name of “ash-on-the-wind”.</extracomment>
        <translation>Rüzgârdaki Kül</translation>
        <extra-sefer-places>ash-on-the-wind.name</extra-sefer-places>
    </message>
    <message>
        <source>The Avenue of Mounds</source>
        <extracomment>The name of “avenue-of-mounds”.</extracomment>
        <translation>Kurganlı Yol</translation>
        <extra-sefer-places>avenue-of-mounds.name</extra-sefer-places>
    </message>
    <message>
        <source>An Axe Left Behind</source>
        <extracomment>The name of “axe-left-behind”.</extracomment>
        <translation>Unutulan Balta</translation>
        <extra-sefer-places>axe-left-behind.name</extra-sefer-places>
    </message>
    <message>
        <source>Barak Khan Rides Again</source>
        <extracomment>The name of “barak-khan-rides-again”.</extracomment>
        <translation>Barak Han’ın Dönüşü</translation>
        <extra-sefer-places>barak-khan-rides-again.name</extra-sefer-places>
    </message>
    <message>
        <source>Barak Khan is back, raising hortlaks and chilling all near him. Bombs for them, muskets for him.</source>
        <extracomment>The hint of “barak-khan-rides-again”.</extracomment>
        <translation>Barak Han döndü; hortlak kaldırıyor, yaklaşanı yavaşlatıyor. Hortlaklara humbara, hana tüfek.</translation>
        <extra-sefer-places>barak-khan-rides-again.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Basalt Pillars</source>
        <extracomment>The name of “basalt-pillars”.</extracomment>
        <translation>Bazalt Sütunlar</translation>
        <extra-sefer-places>basalt-pillars.name</extra-sefer-places>
    </message>
    <message>
        <source>Bells Without Camels</source>
        <extracomment>The name of “bells-without-camels”.</extracomment>
        <translation>Devesiz Çanlar</translation>
        <extra-sefer-places>bells-without-camels.name</extra-sefer-places>
    </message>
    <message>
        <source>The Bitten Moon</source>
        <extracomment>The name of “bitten-moon”.</extracomment>
        <translation>Isırılmış Ay</translation>
        <extra-sefer-places>bitten-moon.name</extra-sefer-places>
    </message>
    <message>
        <source>The Bitter Well</source>
        <extracomment>The name of “bitter-well”.</extracomment>
        <translation>Acı Kuyu</translation>
        <extra-sefer-places>bitter-well.name</extra-sefer-places>
    </message>
    <message>
        <source>The Black Ejderha’s Throne</source>
        <extracomment>The name of “black-ejderhas-throne”.</extracomment>
        <translation>Kara Ejderha’nın Tahtı</translation>
        <extra-sefer-places>black-ejderhas-throne.name</extra-sefer-places>
    </message>
    <message>
        <source>The Black Ejderha looses a bursting brood when wounded. Spread out, and send heavy pawns against its gale.</source>
        <extracomment>The hint of “black-ejderhas-throne”.</extracomment>
        <translation>Kara Ejderha yaralanınca patlayan yavrularını salar. Seyrek dizil, kanat rüzgârına karşı ağır askerleri sür.</translation>
        <extra-sefer-places>black-ejderhas-throne.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Black Mere</source>
        <extracomment>The name of “black-mere”.</extracomment>
        <translation>Karagöl</translation>
        <extra-sefer-places>black-mere.name</extra-sefer-places>
    </message>
    <message>
        <source>Black Snow</source>
        <extracomment>The name of “black-snow”.</extracomment>
        <translation>Kara Kar</translation>
        <extra-sefer-places>black-snow.name</extra-sefer-places>
    </message>
    <message>
        <source>The Blasted Willow</source>
        <extracomment>The name of “blasted-willow”.</extracomment>
        <translation>Yıldırım Düşen Söğüt</translation>
        <extra-sefer-places>blasted-willow.name</extra-sefer-places>
    </message>
    <message>
        <source>The Blizzard</source>
        <extracomment>The name of “blizzard”.</extracomment>
        <translation>Tipi</translation>
        <extra-sefer-places>blizzard.name</extra-sefer-places>
    </message>
    <message>
        <source>The Blue Crevasse</source>
        <extracomment>The name of “blue-crevasse”.</extracomment>
        <translation>Mavi Yarık</translation>
        <extra-sefer-places>blue-crevasse.name</extra-sefer-places>
    </message>
    <message>
        <source>The Boars’ Wallow</source>
        <extracomment>The name of “boars-wallow”.</extracomment>
        <translation>Domuz Yatağı</translation>
        <extra-sefer-places>boars-wallow.name</extra-sefer-places>
    </message>
    <message>
        <source>A Boat Made of Wax</source>
        <extracomment>The name of “boat-made-of-wax”.</extracomment>
        <translation>Mumdan Gemi</translation>
        <extra-sefer-places>boat-made-of-wax.name</extra-sefer-places>
    </message>
    <message>
        <source>The Boiling Springs</source>
        <extracomment>The name of “boiling-springs”.</extracomment>
        <translation>Kaynayan Pınarlar</translation>
        <extra-sefer-places>boiling-springs.name</extra-sefer-places>
    </message>
    <message>
        <source>Bones at the Cave Mouth</source>
        <extracomment>The name of “bones-at-the-cave-mouth”.</extracomment>
        <translation>Mağara Ağzındaki Kemikler</translation>
        <extra-sefer-places>bones-at-the-cave-mouth.name</extra-sefer-places>
    </message>
    <message>
        <source>A Boot Lost to the Mud</source>
        <extracomment>The name of “boot-lost-to-the-mud”.</extracomment>
        <translation>Çamurda Kalan Çizme</translation>
        <extra-sefer-places>boot-lost-to-the-mud.name</extra-sefer-places>
    </message>
    <message>
        <source>The Bottomless Well</source>
        <extracomment>The name of “bottomless-well”.</extracomment>
        <translation>Dipsiz Kuyu</translation>
        <extra-sefer-places>bottomless-well.name</extra-sefer-places>
    </message>
    <message>
        <source>The Bramble Wall</source>
        <extracomment>The name of “bramble-wall”.</extracomment>
        <translation>Böğürtlen Duvarı</translation>
        <extra-sefer-places>bramble-wall.name</extra-sefer-places>
    </message>
    <message>
        <source>The Broken Dyke</source>
        <extracomment>The name of “broken-dyke”.</extracomment>
        <translation>Yıkılan Bent</translation>
        <extra-sefer-places>broken-dyke.name</extra-sefer-places>
    </message>
    <message>
        <source>The Broken Mole</source>
        <extracomment>The name of “broken-mole”.</extracomment>
        <translation>Yıkık Mendirek</translation>
        <extra-sefer-places>broken-mole.name</extra-sefer-places>
    </message>
    <message>
        <source>The Broken Sheepfold</source>
        <extracomment>The name of “broken-sheepfold”.</extracomment>
        <translation>Yıkık Ağıl</translation>
        <extra-sefer-places>broken-sheepfold.name</extra-sefer-places>
    </message>
    <message>
        <source>The Buffalo Ford</source>
        <extracomment>The name of “buffalo-ford”.</extracomment>
        <translation>Manda Geçidi</translation>
        <extra-sefer-places>buffalo-ford.name</extra-sefer-places>
    </message>
    <message>
        <source>The Buried Chariot</source>
        <extracomment>The name of “buried-chariot”.</extracomment>
        <translation>Gömülü Araba</translation>
        <extra-sefer-places>buried-chariot.name</extra-sefer-places>
    </message>
    <message>
        <source>The Carved Stair</source>
        <extracomment>The name of “carved-stair”.</extracomment>
        <translation>Oyma Merdiven</translation>
        <extra-sefer-places>carved-stair.name</extra-sefer-places>
    </message>
    <message>
        <source>A Cast-Off Skin</source>
        <extracomment>The name of “cast-off-skin”.</extracomment>
        <translation>Atılmış Deri</translation>
        <extra-sefer-places>cast-off-skin.name</extra-sefer-places>
    </message>
    <message>
        <source>The Castle Rock</source>
        <extracomment>The name of “castle-rock”.</extracomment>
        <translation>Kaya Hisar</translation>
        <extra-sefer-places>castle-rock.name</extra-sefer-places>
    </message>
    <message>
        <source>The Caulkers’ Yard</source>
        <extracomment>The name of “caulkers-yard”.</extracomment>
        <translation>Kalafat Yeri</translation>
        <extra-sefer-places>caulkers-yard.name</extra-sefer-places>
    </message>
    <message>
        <source>The Charcoal Mounds</source>
        <extracomment>The name of “charcoal-mounds”.</extracomment>
        <translation>Kömür Ocakları</translation>
        <extra-sefer-places>charcoal-mounds.name</extra-sefer-places>
    </message>
    <message>
        <source>The Charred Grove</source>
        <extracomment>The name of “charred-grove”.</extracomment>
        <translation>Kömürleşmiş Koru</translation>
        <extra-sefer-places>charred-grove.name</extra-sefer-places>
    </message>
    <message>
        <source>A Chorus of Snores</source>
        <extracomment>The name of “chorus-of-snores”.</extracomment>
        <translation>Horultu Korosu</translation>
        <extra-sefer-places>chorus-of-snores.name</extra-sefer-places>
    </message>
    <message>
        <source>The physician is for hire. He heals whoever is worst hurt, and earns his keep in long fights.</source>
        <extracomment>The hint of “chorus-of-snores”.</extracomment>
        <translation>Artık hekim alabilirsin. En ağır yaralıyı iyileştirir; kıymeti uzun savaşlarda anlaşılır.</translation>
        <extra-sefer-places>chorus-of-snores.hint</extra-sefer-places>
    </message>
    <message>
        <source>The City Below</source>
        <extracomment>The name of “city-below”.</extracomment>
        <translation>Yer Altı Şehri</translation>
        <extra-sefer-places>city-below.name</extra-sefer-places>
    </message>
    <message>
        <source>The Cliff Stair</source>
        <extracomment>The name of “cliff-stair”.</extracomment>
        <translation>Yardaki Merdiven</translation>
        <extra-sefer-places>cliff-stair.name</extra-sefer-places>
    </message>
    <message>
        <source>The Cold Hoard</source>
        <extracomment>The name of “cold-hoard”.</extracomment>
        <translation>Soğuk Define</translation>
        <extra-sefer-places>cold-hoard.name</extra-sefer-places>
    </message>
    <message>
        <source>The Cold Pools</source>
        <extracomment>The name of “cold-pools”.</extracomment>
        <translation>Soğuk Büvetler</translation>
        <extra-sefer-places>cold-pools.name</extra-sefer-places>
    </message>
    <message>
        <source>The Copper Gate</source>
        <extracomment>The name of “copper-gate”.</extracomment>
        <translation>Bakır Kapı</translation>
        <extra-sefer-places>copper-gate.name</extra-sefer-places>
    </message>
    <message>
        <source>The Copper Seam</source>
        <extracomment>The name of “copper-seam”.</extracomment>
        <translation>Bakır Damarı</translation>
        <extra-sefer-places>copper-seam.name</extra-sefer-places>
    </message>
    <message>
        <source>The Cracked Plain</source>
        <extracomment>The name of “cracked-plain”.</extracomment>
        <translation>Çatlak Ova</translation>
        <extra-sefer-places>cracked-plain.name</extra-sefer-places>
    </message>
    <message>
        <source>The Crater’s Rim</source>
        <extracomment>The name of “craters-rim”.</extracomment>
        <translation>Yanardağın Ağzı</translation>
        <extra-sefer-places>craters-rim.name</extra-sefer-places>
    </message>
    <message>
        <source>The Crows’ Assembly</source>
        <extracomment>The name of “crows-assembly”.</extracomment>
        <translation>Kargalar Meclisi</translation>
        <extra-sefer-places>crows-assembly.name</extra-sefer-places>
    </message>
    <message>
        <source>Damp Powder</source>
        <extracomment>The name of “damp-powder”.</extracomment>
        <translation>Islak Barut</translation>
        <extra-sefer-places>damp-powder.name</extra-sefer-places>
    </message>
    <message>
        <source>The Dark Lighthouse</source>
        <extracomment>The name of “dark-lighthouse”.</extracomment>
        <translation>Sönük Fener</translation>
        <extra-sefer-places>dark-lighthouse.name</extra-sefer-places>
    </message>
    <message>
        <source>Daylight at Last</source>
        <extracomment>The name of “daylight-at-last”.</extracomment>
        <translation>Nihayet Gün Işığı</translation>
        <extra-sefer-places>daylight-at-last.name</extra-sefer-places>
    </message>
    <message>
        <source>The Dead of Winter</source>
        <extracomment>The name of “dead-of-winter”.</extracomment>
        <translation>Zemheri</translation>
        <extra-sefer-places>dead-of-winter.name</extra-sefer-places>
    </message>
    <message>
        <source>The karakoncolos slows everyone close to it. Let a sturdy pawn hold it while the rest shoot.</source>
        <extracomment>The hint of “dead-of-winter”.</extracomment>
        <translation>Karakoncolos yanındaki herkesi yavaşlatır. Sağlam bir asker onu oyalasın, gerisi uzaktan vursun.</translation>
        <extra-sefer-places>dead-of-winter.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Deep Granary</source>
        <extracomment>The name of “deep-granary”.</extracomment>
        <translation>Derindeki Zahire</translation>
        <extra-sefer-places>deep-granary.name</extra-sefer-places>
    </message>
    <message>
        <source>The Deer’s Spring</source>
        <extracomment>The name of “deers-spring”.</extracomment>
        <translation>Geyik Pınarı</translation>
        <extra-sefer-places>deers-spring.name</extra-sefer-places>
    </message>
    <message>
        <source>The Dog-Head Khan</source>
        <extracomment>The name of “dog-head-khan”.</extracomment>
        <translation>İt Başlı Han</translation>
        <extra-sefer-places>dog-head-khan.name</extra-sefer-places>
    </message>
    <message>
        <source>Barak Khan calls his pack, so fell him fast. A beaten boss grants a perk for your whole army.</source>
        <extracomment>The hint of “dog-head-khan”.</extracomment>
        <translation>Barak Han sürüsünü çağırır; onu çabuk devir. Yendiğin her elebaşı bütün orduna bir lütuf kazandırır.</translation>
        <extra-sefer-places>dog-head-khan.hint</extra-sefer-places>
    </message>
    <message>
        <source>A Door in the Floor</source>
        <extracomment>The name of “door-in-the-floor”.</extracomment>
        <translation>Yerdeki Kapı</translation>
        <extra-sefer-places>door-in-the-floor.name</extra-sefer-places>
    </message>
    <message>
        <source>Down to the Grey Plain</source>
        <extracomment>The name of “down-to-the-grey-plain”.</extracomment>
        <translation>Boz Ovaya İniş</translation>
        <extra-sefer-places>down-to-the-grey-plain.name</extra-sefer-places>
    </message>
    <message>
        <source>The mehter drummer is for hire. He quickens everyone near him, so put him in the middle.</source>
        <extracomment>The hint of “down-to-the-grey-plain”.</extracomment>
        <translation>Artık mehter davulcusu alabilirsin. Çevresindeki herkesi hızlandırır; onu ortaya koy.</translation>
        <extra-sefer-places>down-to-the-grey-plain.hint</extra-sefer-places>
    </message>
    <message>
        <source>Drums Underground</source>
        <extracomment>The name of “drums-underground”.</extracomment>
        <translation>Yer Altında Davullar</translation>
        <extra-sefer-places>drums-underground.name</extra-sefer-places>
    </message>
    <message>
        <source>The Dry Cistern</source>
        <extracomment>The name of “dry-cistern”.</extracomment>
        <translation>Kuru Sarnıç</translation>
        <extra-sefer-places>dry-cistern.name</extra-sefer-places>
    </message>
    <message>
        <source>Found a line-up that works? Save it, and use it again in later battles.</source>
        <extracomment>The hint of “dry-cistern”.</extracomment>
        <translation>İşe yarayan bir diziliş mi buldun? Kaydet, sonraki savaşlarda yine kullan.</translation>
        <extra-sefer-places>dry-cistern.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Dry Riverbed</source>
        <extracomment>The name of “dry-riverbed”.</extracomment>
        <translation>Kuru Dere</translation>
        <extra-sefer-places>dry-riverbed.name</extra-sefer-places>
    </message>
    <message>
        <source>Dust on the Horizon</source>
        <extracomment>The name of “dust-on-the-horizon”.</extracomment>
        <translation>Ufukta Toz Bulutu</translation>
        <extra-sefer-places>dust-on-the-horizon.name</extra-sefer-places>
    </message>
    <message>
        <source>The sipahi is for hire: heavy, hard to shove, and best with a clear run for his opening charge.</source>
        <extracomment>The hint of “dust-on-the-horizon”.</extracomment>
        <translation>Artık sipahi alabilirsin: ağırdır, kolay savrulmaz. İlk hücumu için önünü açık bırak.</translation>
        <extra-sefer-places>dust-on-the-horizon.hint</extra-sefer-places>
    </message>
    <message>
        <source>An Echo Answers First</source>
        <extracomment>The name of “echo-answers-first”.</extracomment>
        <translation>Sesten Önce Gelen Yankı</translation>
        <extra-sefer-places>echo-answers-first.name</extra-sefer-places>
    </message>
    <message>
        <source>Ejderha’s Burning Peak</source>
        <extracomment>The name of “ejderhas-burning-peak”.</extracomment>
        <translation>Ejderhanın Yanan Doruğu</translation>
        <extra-sefer-places>ejderhas-burning-peak.name</extra-sefer-places>
    </message>
    <message>
        <source>Ejderha’s breath burns everything in a line. Spread out, and do not queue for it.</source>
        <extracomment>The hint of “ejderhas-burning-peak”.</extracomment>
        <translation>Ejderhanın nefesi aynı hizadaki herkesi yakar. Seyrek dizil, önünde kuyruğa girme.</translation>
        <extra-sefer-places>ejderhas-burning-peak.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Emerald Foothills</source>
        <extracomment>The name of “emerald-foothills”.</extracomment>
        <translation>Zümrüt Etekler</translation>
        <extra-sefer-places>emerald-foothills.name</extra-sefer-places>
    </message>
    <message>
        <source>The Empty Boathouse</source>
        <extracomment>The name of “empty-boathouse”.</extracomment>
        <translation>Boş Kayıkhane</translation>
        <extra-sefer-places>empty-boathouse.name</extra-sefer-places>
    </message>
    <message>
        <source>The Empty Caravanserai</source>
        <extracomment>The name of “empty-caravanserai”.</extracomment>
        <translation>Boş Kervansaray</translation>
        <extra-sefer-places>empty-caravanserai.name</extra-sefer-places>
    </message>
    <message>
        <source>The Eyrie of Karakuş</source>
        <extracomment>The name of “eyrie-of-karakus”.</extracomment>
        <translation>Karakuş’un Yuvası</translation>
        <extra-sefer-places>eyrie-of-karakus.name</extra-sefer-places>
    </message>
    <message>
        <source>Karakuş swoops on your farthest pawn and blows away the rest. Post heavy guards at the rear.</source>
        <extracomment>The hint of “eyrie-of-karakus”.</extracomment>
        <translation>Karakuş en uzaktaki askerine dalar, çevresindekileri savurur. Arkaya ağır muhafızlar koy.</translation>
        <extra-sefer-places>eyrie-of-karakus.hint</extra-sefer-places>
    </message>
    <message>
        <source>Faces in the Ice</source>
        <extracomment>The name of “faces-in-the-ice”.</extracomment>
        <translation>Buzdaki Yüzler</translation>
        <extra-sefer-places>faces-in-the-ice.name</extra-sefer-places>
    </message>
    <message>
        <source>The Falcon’s Gorge</source>
        <extracomment>The name of “falcons-gorge”.</extracomment>
        <translation>Şahin Deresi</translation>
        <extra-sefer-places>falcons-gorge.name</extra-sefer-places>
    </message>
    <message>
        <source>The Fallen Beech</source>
        <extracomment>The name of “fallen-beech”.</extracomment>
        <translation>Devrik Kayın</translation>
        <extra-sefer-places>fallen-beech.name</extra-sefer-places>
    </message>
    <message>
        <source>A Familiar Howl</source>
        <extracomment>The name of “familiar-howl”.</extracomment>
        <translation>Tanıdık Bir Uluma</translation>
        <extra-sefer-places>familiar-howl.name</extra-sefer-places>
    </message>
    <message>
        <source>The Farewell Fountain</source>
        <extracomment>The name of “farewell-fountain”.</extracomment>
        <translation>Ayrılık Çeşmesi</translation>
        <extra-sefer-places>farewell-fountain.name</extra-sefer-places>
    </message>
    <message>
        <source>The Feather Grass</source>
        <extracomment>The name of “feather-grass”.</extracomment>
        <translation>Sorguç Otları</translation>
        <extra-sefer-places>feather-grass.name</extra-sefer-places>
    </message>
    <message>
        <source>A Feather Like an Oar</source>
        <extracomment>The name of “feather-like-an-oar”.</extracomment>
        <translation>Kürek Boyu Bir Tüy</translation>
        <extra-sefer-places>feather-like-an-oar.name</extra-sefer-places>
    </message>
    <message>
        <source>The Ferry Without a Rope</source>
        <extracomment>The name of “ferry-without-a-rope”.</extracomment>
        <translation>Halatsız Sal</translation>
        <extra-sefer-places>ferry-without-a-rope.name</extra-sefer-places>
    </message>
    <message>
        <source>A Feverish Night</source>
        <extracomment>The name of “feverish-night”.</extracomment>
        <translation>Hummalı Gece</translation>
        <extra-sefer-places>feverish-night.name</extra-sefer-places>
    </message>
    <message>
        <source>The albastı’s fever burns through armour. Bring a physician, and shoot her down early.</source>
        <extracomment>The hint of “feverish-night”.</extracomment>
        <translation>Albastının humması zırh dinlemez. Yanına hekim al, onu da erkenden vur.</translation>
        <extra-sefer-places>feverish-night.hint</extra-sefer-places>
    </message>
    <message>
        <source>A Field of Arrowheads</source>
        <extracomment>The name of “field-of-arrowheads”.</extracomment>
        <translation>Temren Tarlası</translation>
        <extra-sefer-places>field-of-arrowheads.name</extra-sefer-places>
    </message>
    <message>
        <source>The Fir Wood</source>
        <extracomment>The name of “fir-wood”.</extracomment>
        <translation>Göknarlık</translation>
        <extra-sefer-places>fir-wood.name</extra-sefer-places>
    </message>
    <message>
        <source>Fire in the Hayloft</source>
        <extracomment>The name of “fire-in-the-hayloft”.</extracomment>
        <translation>Samanlıkta Yangın</translation>
        <extra-sefer-places>fire-in-the-hayloft.name</extra-sefer-places>
    </message>
    <message>
        <source>A loot box offers a choice of items. Keep the one you like best, then drag it onto a pawn.</source>
        <extracomment>The hint of “fire-in-the-hayloft”.</extracomment>
        <translation>Ganimet sandığından çıkan eşyalardan beğendiğini seç, sonra onu bir askerin üstüne sürükle.</translation>
        <extra-sefer-places>fire-in-the-hayloft.hint</extra-sefer-places>
    </message>
    <message>
        <source>Fireflies, We Hope</source>
        <extracomment>The name of “fireflies-we-hope”.</extracomment>
        <translation>Ateş Böceğidir Umarız</translation>
        <extra-sefer-places>fireflies-we-hope.name</extra-sefer-places>
    </message>
    <message>
        <source>The First Mound</source>
        <extracomment>The name of “first-mound”.</extracomment>
        <translation>İlk Tümsek</translation>
        <extra-sefer-places>first-mound.name</extra-sefer-places>
    </message>
    <message>
        <source>The First Snow</source>
        <extracomment>The name of “first-snow”.</extracomment>
        <translation>İlk Kar</translation>
        <extra-sefer-places>first-snow.name</extra-sefer-places>
    </message>
    <message>
        <source>The Fishing Weir</source>
        <extracomment>The name of “fishing-weir”.</extracomment>
        <translation>Dalyan</translation>
        <extra-sefer-places>fishing-weir.name</extra-sefer-places>
    </message>
    <message>
        <source>The Floating Island</source>
        <extracomment>The name of “floating-island”.</extracomment>
        <translation>Yüzen Ada</translation>
        <extra-sefer-places>floating-island.name</extra-sefer-places>
    </message>
    <message>
        <source>The Flooded Forest</source>
        <extracomment>The name of “flooded-forest”.</extracomment>
        <translation>Longoz</translation>
        <extra-sefer-places>flooded-forest.name</extra-sefer-places>
    </message>
    <message>
        <source>Flour on the Road</source>
        <extracomment>The name of “flour-on-the-road”.</extracomment>
        <translation>Yola Saçılan Un</translation>
        <extra-sefer-places>flour-on-the-road.name</extra-sefer-places>
    </message>
    <message>
        <source>The Flying Water</source>
        <extracomment>The name of “flying-water”.</extracomment>
        <translation>Sütüven</translation>
        <extra-sefer-places>flying-water.name</extra-sefer-places>
    </message>
    <message>
        <source>Fog off the Sea</source>
        <extracomment>The name of “fog-off-the-sea”.</extracomment>
        <translation>Denizden Gelen Sis</translation>
        <extra-sefer-places>fog-off-the-sea.name</extra-sefer-places>
    </message>
    <message>
        <source>Footsteps on the Bridge</source>
        <extracomment>The name of “footsteps-on-the-bridge”.</extracomment>
        <translation>Köprüde Ayak Sesleri</translation>
        <extra-sefer-places>footsteps-on-the-bridge.name</extra-sefer-places>
    </message>
    <message>
        <source>The gulyabani throws light pawns about. Meet it with your heaviest.</source>
        <extracomment>The hint of “footsteps-on-the-bridge”.</extracomment>
        <translation>Gulyabani hafif askerleri sağa sola fırlatır. Karşısına en ağır askerini çıkar.</translation>
        <extra-sefer-places>footsteps-on-the-bridge.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Forest’s Edge</source>
        <extracomment>The name of “forests-edge”.</extracomment>
        <translation>Ormanın Kıyısı</translation>
        <extra-sefer-places>forests-edge.name</extra-sefer-places>
    </message>
    <message>
        <source>The musketeer is for hire. He is slow to load, but his shot ignores armour.</source>
        <extracomment>The hint of “forests-edge”.</extracomment>
        <translation>Artık tüfekçi alabilirsin. Tüfeği geç dolar ama kurşunu zırh tanımaz.</translation>
        <extra-sefer-places>forests-edge.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Frogs Fall Silent</source>
        <extracomment>The name of “frogs-fall-silent”.</extracomment>
        <translation>Kurbağalar Susunca</translation>
        <extra-sefer-places>frogs-fall-silent.name</extra-sefer-places>
    </message>
    <message>
        <source>Frost on the Moustache</source>
        <extracomment>The name of “frost-on-the-moustache”.</extracomment>
        <translation>Bıyıkta Kırağı</translation>
        <extra-sefer-places>frost-on-the-moustache.name</extra-sefer-places>
    </message>
    <message>
        <source>The Frozen Fall</source>
        <extracomment>The name of “frozen-fall”.</extracomment>
        <translation>Donmuş Şelale</translation>
        <extra-sefer-places>frozen-fall.name</extra-sefer-places>
    </message>
    <message>
        <source>The Garden of Cinders</source>
        <extracomment>The name of “garden-of-cinders”.</extracomment>
        <translation>Köz Bahçesi</translation>
        <extra-sefer-places>garden-of-cinders.name</extra-sefer-places>
    </message>
    <message>
        <source>Gardens in the Moat</source>
        <extracomment>The name of “gardens-in-the-moat”.</extracomment>
        <translation>Hendekteki Bostanlar</translation>
        <extra-sefer-places>gardens-in-the-moat.name</extra-sefer-places>
    </message>
    <message>
        <source>Point at an enemy to read its abilities. It is less painful than finding out.</source>
        <extracomment>The hint of “gardens-in-the-moat”.</extracomment>
        <translation>Yeteneklerini okumak için imleci düşmanın üstüne getir. Yaşayarak öğrenmekten daha az acıtır.</translation>
        <extra-sefer-places>gardens-in-the-moat.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Gate Road</source>
        <extracomment>The name of “gate-road”.</extracomment>
        <translation>Kapı Yolu</translation>
        <extra-sefer-places>gate-road.name</extra-sefer-places>
    </message>
    <message>
        <source>Hire another pawn in the camp. On the field, drag your pawns into place and press WAR!</source>
        <extracomment>The hint of “gate-road”.</extracomment>
        <translation>Ordugâhta bir asker daha al. Meydanda askerlerini sürükleyip yerleştir ve SAVAŞ! düğmesine bas.</translation>
        <extra-sefer-places>gate-road.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Geese Take Fright</source>
        <extracomment>The name of “geese-take-fright”.</extracomment>
        <translation>Ürken Kazlar</translation>
        <extra-sefer-places>geese-take-fright.name</extra-sefer-places>
    </message>
    <message>
        <source>The Goat Track</source>
        <extracomment>The name of “goat-track”.</extracomment>
        <translation>Keçi Yolu</translation>
        <extra-sefer-places>goat-track.name</extra-sefer-places>
    </message>
    <message>
        <source>The Golden Apple</source>
        <extracomment>The name of “golden-apple”.</extracomment>
        <translation>Altın Elma</translation>
        <extra-sefer-places>golden-apple.name</extra-sefer-places>
    </message>
    <message>
        <source>The Golden Stag</source>
        <extracomment>The name of “golden-stag”.</extracomment>
        <translation>Altın Geyik</translation>
        <extra-sefer-places>golden-stag.name</extra-sefer-places>
    </message>
    <message>
        <source>The Great Forge</source>
        <extracomment>The name of “great-forge”.</extracomment>
        <translation>Koca Demirhane</translation>
        <extra-sefer-places>great-forge.name</extra-sefer-places>
    </message>
    <message>
        <source>Green Twilight</source>
        <extracomment>The name of “green-twilight”.</extracomment>
        <translation>Yeşil Alaca</translation>
        <extra-sefer-places>green-twilight.name</extra-sefer-places>
    </message>
    <message>
        <source>The Ground Trembles</source>
        <extracomment>The name of “ground-trembles”.</extracomment>
        <translation>Yer Titriyor</translation>
        <extra-sefer-places>ground-trembles.name</extra-sefer-places>
    </message>
    <message>
        <source>The Gulls Have Gone</source>
        <extracomment>The name of “gulls-have-gone”.</extracomment>
        <translation>Martılar Gitmiş</translation>
        <extra-sefer-places>gulls-have-gone.name</extra-sefer-places>
    </message>
    <message>
        <source>Hammers in the Night</source>
        <extracomment>The name of “hammers-in-the-night”.</extracomment>
        <translation>Gece Çekiç Sesleri</translation>
        <extra-sefer-places>hammers-in-the-night.name</extra-sefer-places>
    </message>
    <message>
        <source>The Herons’ Post</source>
        <extracomment>The name of “herons-post”.</extracomment>
        <translation>Balıkçıl Nöbeti</translation>
        <extra-sefer-places>herons-post.name</extra-sefer-places>
    </message>
    <message>
        <source>A Hiss in the Rushes</source>
        <extracomment>The name of “hiss-in-the-rushes”.</extracomment>
        <translation>Sazlıkta Bir Tıslama</translation>
        <extra-sefer-places>hiss-in-the-rushes.name</extra-sefer-places>
    </message>
    <message>
        <source>The yuha’s venom splashes pawns who stand together. Leave gaps in your line-up.</source>
        <extracomment>The hint of “hiss-in-the-rushes”.</extracomment>
        <translation>Yuhanın zehri yan yana duran askerlere sıçrar. Dizilişinde boşluk bırak.</translation>
        <extra-sefer-places>hiss-in-the-rushes.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Hollow Oak</source>
        <extracomment>The name of “hollow-oak”.</extracomment>
        <translation>Kovuk Meşe</translation>
        <extra-sefer-places>hollow-oak.name</extra-sefer-places>
    </message>
    <message>
        <source>The Horses Refuse</source>
        <extracomment>The name of “horses-refuse”.</extracomment>
        <translation>Atlar Ayak Diriyor</translation>
        <extra-sefer-places>horses-refuse.name</extra-sefer-places>
    </message>
    <message>
        <source>Houses on Stilts</source>
        <extracomment>The name of “houses-on-stilts”.</extracomment>
        <translation>Kazık Üstünde Evler</translation>
        <extra-sefer-places>houses-on-stilts.name</extra-sefer-places>
    </message>
    <message>
        <source>Howls on the Hill</source>
        <extracomment>The name of “howls-on-the-hill”.</extracomment>
        <translation>Tepede Ulumalar</translation>
        <extra-sefer-places>howls-on-the-hill.name</extra-sefer-places>
    </message>
    <message>
        <source>The Hunter’s Lodge</source>
        <extracomment>The name of “hunters-lodge”.</extracomment>
        <translation>Avcı Kulübesi</translation>
        <extra-sefer-places>hunters-lodge.name</extra-sefer-places>
    </message>
    <message>
        <source>The Icicle Gallery</source>
        <extracomment>The name of “icicle-gallery”.</extracomment>
        <translation>Buz Sarkıtları</translation>
        <extra-sefer-places>icicle-gallery.name</extra-sefer-places>
    </message>
    <message>
        <source>Iron Shoes, Worn Through</source>
        <extracomment>The name of “iron-shoes-worn-through”.</extracomment>
        <translation>Delinen Demir Çarık</translation>
        <extra-sefer-places>iron-shoes-worn-through.name</extra-sefer-places>
    </message>
    <message>
        <source>Karakuş Brings the Storm</source>
        <extracomment>The name of “karakus-brings-the-storm”.</extracomment>
        <translation>Karakuş’un Fırtınası</translation>
        <extra-sefer-places>karakus-brings-the-storm.name</extra-sefer-places>
    </message>
    <message>
        <source>Karakuş still swoops, and now its lightning finds your weakest pawn anywhere. Keep the frail ones healed.</source>
        <extracomment>The hint of “karakus-brings-the-storm”.</extracomment>
        <translation>Karakuş yine dalıyor, üstelik yıldırımı en zayıf askerini her yerde buluyor. Çelimsizleri hekimsiz bırakma.</translation>
        <extra-sefer-places>karakus-brings-the-storm.hint</extra-sefer-places>
    </message>
    <message>
        <source>A Knock at Midnight</source>
        <extracomment>The name of “knock-at-midnight”.</extracomment>
        <translation>Gece Yarısı Çalan Kapı</translation>
        <extra-sefer-places>knock-at-midnight.name</extra-sefer-places>
    </message>
    <message>
        <source>Every level has stars to earn. Each pays only once, and you need not win them all in the same battle.</source>
        <extracomment>The hint of “knock-at-midnight”.</extracomment>
        <translation>Her seviyede kazanılacak yıldızlar var. Her yıldız yalnız ilk alışta altın verir; hepsini aynı savaşta alman gerekmez.</translation>
        <extra-sefer-places>knock-at-midnight.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Lair of Tepegöz</source>
        <extracomment>The name of “lair-of-tepegoz”.</extracomment>
        <translation>Tepegöz’ün İni</translation>
        <extra-sefer-places>lair-of-tepegoz.name</extra-sefer-places>
    </message>
    <message>
        <source>Tepegöz’s stamp stuns and scatters all near him. Hold him with heavy pawns and shoot from well back.</source>
        <extracomment>The hint of “lair-of-tepegoz”.</extracomment>
        <translation>Tepegöz yeri tepince yakınındakiler sersemleyip savrulur. Onu ağır askerlerle oyala, iyice geriden vur.</translation>
        <extra-sefer-places>lair-of-tepegoz.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Land of Darkness</source>
        <extracomment>The name of “land-of-darkness”.</extracomment>
        <translation>Karanlık Ülke</translation>
        <extra-sefer-places>land-of-darkness.name</extra-sefer-places>
    </message>
    <message>
        <source>The Last Beat of the Drum</source>
        <extracomment>The name of “last-beat-of-the-drum”.</extracomment>
        <translation>Davulun Son Vuruşu</translation>
        <extra-sefer-places>last-beat-of-the-drum.name</extra-sefer-places>
    </message>
    <message>
        <source>The Last Dry Ground</source>
        <extracomment>The name of “last-dry-ground”.</extracomment>
        <translation>Son Kuru Toprak</translation>
        <extra-sefer-places>last-dry-ground.name</extra-sefer-places>
    </message>
    <message>
        <source>The Last Firewood</source>
        <extracomment>The name of “last-firewood”.</extracomment>
        <translation>Son Odun</translation>
        <extra-sefer-places>last-firewood.name</extra-sefer-places>
    </message>
    <message>
        <source>The Last Milestone</source>
        <extracomment>The name of “last-milestone”.</extracomment>
        <translation>Son Menzil Taşı</translation>
        <extra-sefer-places>last-milestone.name</extra-sefer-places>
    </message>
    <message>
        <source>The Last of the Lamp Oil</source>
        <extracomment>The name of “last-of-the-lamp-oil”.</extracomment>
        <translation>Kandilin Son Damlası</translation>
        <extra-sefer-places>last-of-the-lamp-oil.name</extra-sefer-places>
    </message>
    <message>
        <source>Laughter in the Driftwood</source>
        <extracomment>The name of “laughter-in-the-driftwood”.</extracomment>
        <translation>Kıyıda Kıkırtılar</translation>
        <extra-sefer-places>laughter-in-the-driftwood.name</extra-sefer-places>
    </message>
    <message>
        <source>The şüräle tickles pawns until they cannot fight. Heavy ones recover sooner.</source>
        <extracomment>The hint of “laughter-in-the-driftwood”.</extracomment>
        <translation>Şüräle askerleri gıdıklayıp dövüşemez hâle getirir. Ağır olanlar daha çabuk toparlanır.</translation>
        <extra-sefer-places>laughter-in-the-driftwood.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Leech Pool</source>
        <extracomment>The name of “leech-pool”.</extracomment>
        <translation>Sülüklü Göl</translation>
        <extra-sefer-places>leech-pool.name</extra-sefer-places>
    </message>
    <message>
        <source>The Lettered Stone</source>
        <extracomment>The name of “lettered-stone”.</extracomment>
        <translation>Yazılı Taş</translation>
        <extra-sefer-places>lettered-stone.name</extra-sefer-places>
    </message>
    <message>
        <source>Lights on the Marsh</source>
        <extracomment>The name of “lights-on-the-marsh”.</extracomment>
        <translation>Bataklıktaki Işıklar</translation>
        <extra-sefer-places>lights-on-the-marsh.name</extra-sefer-places>
    </message>
    <message>
        <source>The Lily Trap</source>
        <extracomment>The name of “lily-trap”.</extracomment>
        <translation>Nilüfer Tuzağı</translation>
        <extra-sefer-places>lily-trap.name</extra-sefer-places>
    </message>
    <message>
        <source>The Log Bridge</source>
        <extracomment>The name of “log-bridge”.</extracomment>
        <translation>Kütük Köprü</translation>
        <extra-sefer-places>log-bridge.name</extra-sefer-places>
    </message>
    <message>
        <source>The Lone Poplar</source>
        <extracomment>The name of “lone-poplar”.</extracomment>
        <translation>Yalnız Kavak</translation>
        <extra-sefer-places>lone-poplar.name</extra-sefer-places>
    </message>
    <message>
        <source>Long Tracks in the Dust</source>
        <extracomment>The name of “long-tracks-in-the-dust”.</extracomment>
        <translation>Tozdaki Uzun İzler</translation>
        <extra-sefer-places>long-tracks-in-the-dust.name</extra-sefer-places>
    </message>
    <message>
        <source>Kayış Bacak runs straight for your farthest pawn. Keep a blade near the archers.</source>
        <extracomment>The hint of “long-tracks-in-the-dust”.</extracomment>
        <translation>Kayış Bacak doğruca en uzaktaki askerine koşar. Okçuların yanında bir kılıç bulundur.</translation>
        <extra-sefer-places>long-tracks-in-the-dust.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Longest Night</source>
        <extracomment>The name of “longest-night”.</extracomment>
        <translation>En Uzun Gece</translation>
        <extra-sefer-places>longest-night.name</extra-sefer-places>
    </message>
    <message>
        <source>The Lost Waymarks</source>
        <extracomment>The name of “lost-waymarks”.</extracomment>
        <translation>Kaybolan Yol Taşları</translation>
        <extra-sefer-places>lost-waymarks.name</extra-sefer-places>
    </message>
    <message>
        <source>Mad Honey</source>
        <extracomment>The name of “mad-honey”.</extracomment>
        <translation>Deli Bal</translation>
        <extra-sefer-places>mad-honey.name</extra-sefer-places>
    </message>
    <message>
        <source>Market Day, Cancelled</source>
        <extracomment>The name of “market-day-cancelled”.</extracomment>
        <translation>Kurulmayan Pazar</translation>
        <extra-sefer-places>market-day-cancelled.name</extra-sefer-places>
    </message>
    <message>
        <source>The buttons in the stash will equip, merge and sell for you.</source>
        <extracomment>The hint of “market-day-cancelled”.</extracomment>
        <translation>Ambardaki düğmeler senin yerine kuşandırır, birleştirir ve satar.</translation>
        <extra-sefer-places>market-day-cancelled.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Melted Fortress</source>
        <extracomment>The name of “melted-fortress”.</extracomment>
        <translation>Eriyen Hisar</translation>
        <extra-sefer-places>melted-fortress.name</extra-sefer-places>
    </message>
    <message>
        <source>Mind Your Head</source>
        <extracomment>The name of “mind-your-head”.</extracomment>
        <translation>Başını Eğ</translation>
        <extra-sefer-places>mind-your-head.name</extra-sefer-places>
    </message>
    <message>
        <source>A Mirage of Water</source>
        <extracomment>The name of “mirage-of-water”.</extracomment>
        <translation>Serap</translation>
        <extra-sefer-places>mirage-of-water.name</extra-sefer-places>
    </message>
    <message>
        <source>The Missing Anvils</source>
        <extracomment>The name of “missing-anvils”.</extracomment>
        <translation>Kayıp Örsler</translation>
        <extra-sefer-places>missing-anvils.name</extra-sefer-places>
    </message>
    <message>
        <source>Mist in the Hollows</source>
        <extracomment>The name of “mist-in-the-hollows”.</extracomment>
        <translation>Çukurlara Çöken Pus</translation>
        <extra-sefer-places>mist-in-the-hollows.name</extra-sefer-places>
    </message>
    <message>
        <source>The Moonless Watch</source>
        <extracomment>The name of “moonless-watch”.</extracomment>
        <translation>Aysız Nöbet</translation>
        <extra-sefer-places>moonless-watch.name</extra-sefer-places>
    </message>
    <message>
        <source>The Mustering Field</source>
        <extracomment>The name of “mustering-field”.</extracomment>
        <translation>Toplanma Çayırı</translation>
        <extra-sefer-places>mustering-field.name</extra-sefer-places>
    </message>
    <message>
        <source>The azap is for hire: a quick spearman who slows his prey and can stab from behind a friend.</source>
        <extracomment>The hint of “mustering-field”.</extracomment>
        <translation>Artık azap alabilirsin: vurduğunu yavaşlatan, yoldaşının ardından da dürtebilen çevik bir mızrakçı.</translation>
        <extra-sefer-places>mustering-field.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Narrow Ledge</source>
        <extracomment>The name of “narrow-ledge”.</extracomment>
        <translation>Dar Sırt</translation>
        <extra-sefer-places>narrow-ledge.name</extra-sefer-places>
    </message>
    <message>
        <source>The Nest of Masts</source>
        <extracomment>The name of “nest-of-masts”.</extracomment>
        <translation>Direklerden Bir Yuva</translation>
        <extra-sefer-places>nest-of-masts.name</extra-sefer-places>
    </message>
    <message>
        <source>The grenadier is for hire. His bombs hurt and scatter a crowd, so stand him opposite the thickest.</source>
        <extracomment>The hint of “nest-of-masts”.</extracomment>
        <translation>Artık humbaracı alabilirsin. Humbarası kalabalığı dağıtır; onu güruhun en sık yerinin karşısına koy.</translation>
        <extra-sefer-places>nest-of-masts.hint</extra-sefer-places>
    </message>
    <message>
        <source>A Night Under the Stars</source>
        <extracomment>The name of “night-under-the-stars”.</extracomment>
        <translation>Yıldızların Altında</translation>
        <extra-sefer-places>night-under-the-stars.name</extra-sefer-places>
    </message>
    <message>
        <source>A Night Without Fire</source>
        <extracomment>The name of “night-without-fire”.</extracomment>
        <translation>Ateşsiz Bir Gece</translation>
        <extra-sefer-places>night-without-fire.name</extra-sefer-places>
    </message>
    <message>
        <source>No Shade at Noon</source>
        <extracomment>The name of “no-shade-at-noon”.</extracomment>
        <translation>Gölgesiz Öğle</translation>
        <extra-sefer-places>no-shade-at-noon.name</extra-sefer-places>
    </message>
    <message>
        <source>Nobody Sneeze</source>
        <extracomment>The name of “nobody-sneeze”.</extracomment>
        <translation>Kimse Hapşırmasın</translation>
        <extra-sefer-places>nobody-sneeze.name</extra-sefer-places>
    </message>
    <message>
        <source>The North-Easter</source>
        <extracomment>The name of “north-easter”.</extracomment>
        <translation>Poyraz</translation>
        <extra-sefer-places>north-easter.name</extra-sefer-places>
    </message>
    <message>
        <source>Off the Edge of the Map</source>
        <extracomment>The name of “off-the-edge-of-the-map”.</extracomment>
        <translation>Haritanın Bittiği Yer</translation>
        <extra-sefer-places>off-the-edge-of-the-map.name</extra-sefer-places>
    </message>
    <message>
        <source>The Old Graveyard</source>
        <extracomment>The name of “old-graveyard”.</extracomment>
        <translation>Eski Mezarlık</translation>
        <extra-sefer-places>old-graveyard.name</extra-sefer-places>
    </message>
    <message>
        <source>Hortlaks are feeble but come in crowds. Hold a tight line, and cleave them if you can.</source>
        <extracomment>The hint of “old-graveyard”.</extracomment>
        <translation>Hortlaklar cılızdır ama kalabalık gelir. Safı sık tut, biçen vuruşun varsa kullan.</translation>
        <extra-sefer-places>old-graveyard.hint</extra-sefer-places>
    </message>
    <message>
        <source>An Old Woman’s Bundle</source>
        <extracomment>The name of “old-womans-bundle”.</extracomment>
        <translation>Kocakarının Bohçası</translation>
        <extra-sefer-places>old-womans-bundle.name</extra-sefer-places>
    </message>
    <message>
        <source>The mıstan lets hortlaks out of her sack. Charge her or shoot her before it is empty.</source>
        <extracomment>The hint of “old-womans-bundle”.</extracomment>
        <translation>Mıstan çuvalından hortlak salar. Çuval boşalmadan üstüne hücum et ya da onu uzaktan vur.</translation>
        <extra-sefer-places>old-womans-bundle.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Olive Terraces</source>
        <extracomment>The name of “olive-terraces”.</extracomment>
        <translation>Zeytin Sekileri</translation>
        <extra-sefer-places>olive-terraces.name</extra-sefer-places>
    </message>
    <message>
        <source>Opened from Within</source>
        <extracomment>The name of “opened-from-within”.</extracomment>
        <translation>İçeriden Açılan Kapı</translation>
        <extra-sefer-places>opened-from-within.name</extra-sefer-places>
    </message>
    <message>
        <source>The Orchard Wall</source>
        <extracomment>The name of “orchard-wall”.</extracomment>
        <translation>Bahçe Duvarı</translation>
        <extra-sefer-places>orchard-wall.name</extra-sefer-places>
    </message>
    <message>
        <source>Promote your pawns in the camp. Every rank makes them stronger, and some ranks teach an ability.</source>
        <extracomment>The hint of “orchard-wall”.</extracomment>
        <translation>Askerlerini ordugâhta terfi ettir. Her rütbe güç katar, bazıları yeni bir yetenek de öğretir.</translation>
        <extra-sefer-places>orchard-wall.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Overturned Cart</source>
        <extracomment>The name of “overturned-cart”.</extracomment>
        <translation>Devrilen Kağnı</translation>
        <extra-sefer-places>overturned-cart.name</extra-sefer-places>
    </message>
    <message>
        <source>The Plain of Glass</source>
        <extracomment>The name of “plain-of-glass”.</extracomment>
        <translation>Cam Ova</translation>
        <extra-sefer-places>plain-of-glass.name</extra-sefer-places>
    </message>
    <message>
        <source>The Potters’ Bank</source>
        <extracomment>The name of “potters-bank”.</extracomment>
        <translation>Çömlekçiler Yakası</translation>
        <extra-sefer-places>potters-bank.name</extra-sefer-places>
    </message>
    <message>
        <source>The Powder Works</source>
        <extracomment>The name of “powder-works”.</extracomment>
        <translation>Baruthane</translation>
        <extra-sefer-places>powder-works.name</extra-sefer-places>
    </message>
    <message>
        <source>A Rain of Embers</source>
        <extracomment>The name of “rain-of-embers”.</extracomment>
        <translation>Kor Yağmuru</translation>
        <extra-sefer-places>rain-of-embers.name</extra-sefer-places>
    </message>
    <message>
        <source>The Red River</source>
        <extracomment>The name of “red-river”.</extracomment>
        <translation>Kızılırmak</translation>
        <extra-sefer-places>red-river.name</extra-sefer-places>
    </message>
    <message>
        <source>The Reed Cutters’ Camp</source>
        <extracomment>The name of “reed-cutters-camp”.</extracomment>
        <translation>Sazcıların Konağı</translation>
        <extra-sefer-places>reed-cutters-camp.name</extra-sefer-places>
    </message>
    <message>
        <source>The Rice Fields</source>
        <extracomment>The name of “rice-fields”.</extracomment>
        <translation>Çeltik Tarlaları</translation>
        <extra-sefer-places>rice-fields.name</extra-sefer-places>
    </message>
    <message>
        <source>The Ring of Campfires</source>
        <extracomment>The name of “ring-of-campfires”.</extracomment>
        <translation>Ateş Çemberi</translation>
        <extra-sefer-places>ring-of-campfires.name</extra-sefer-places>
    </message>
    <message>
        <source>A Ring of Toadstools</source>
        <extracomment>The name of “ring-of-toadstools”.</extracomment>
        <translation>Mantar Halkası</translation>
        <extra-sefer-places>ring-of-toadstools.name</extra-sefer-places>
    </message>
    <message>
        <source>The River Mouth</source>
        <extracomment>The name of “river-mouth”.</extracomment>
        <translation>Irmak Ağzı</translation>
        <extra-sefer-places>river-mouth.name</extra-sefer-places>
    </message>
    <message>
        <source>The su iyesi shields the creatures around it. Bring it down early and the veils stop coming.</source>
        <extracomment>The hint of “river-mouth”.</extracomment>
        <translation>Su iyesi çevresindeki yaratıklara kalkan örer. Onu erken indirirsen perdelerin arkası kesilir.</translation>
        <extra-sefer-places>river-mouth.hint</extra-sefer-places>
    </message>
    <message>
        <source>The River of Fire</source>
        <extracomment>The name of “river-of-fire”.</extracomment>
        <translation>Ateş Irmağı</translation>
        <extra-sefer-places>river-of-fire.name</extra-sefer-places>
    </message>
    <message>
        <source>The Road of No Return</source>
        <extracomment>The name of “road-of-no-return”.</extracomment>
        <translation>Gidip de Gelinmez Yol</translation>
        <extra-sefer-places>road-of-no-return.name</extra-sefer-places>
    </message>
    <message>
        <source>The Road Turns Soft</source>
        <extracomment>The name of “road-turns-soft”.</extracomment>
        <translation>Yumuşayan Yol</translation>
        <extra-sefer-places>road-turns-soft.name</extra-sefer-places>
    </message>
    <message>
        <source>The Robbers’ Shaft</source>
        <extracomment>The name of “robbers-shaft”.</extracomment>
        <translation>Defineci Çukuru</translation>
        <extra-sefer-places>robbers-shaft.name</extra-sefer-places>
    </message>
    <message>
        <source>Rocks in Hats</source>
        <extracomment>The name of “rocks-in-hats”.</extracomment>
        <translation>Külahlı Kayalar</translation>
        <extra-sefer-places>rocks-in-hats.name</extra-sefer-places>
    </message>
    <message>
        <source>The Rolling Stone Gate</source>
        <extracomment>The name of “rolling-stone-gate”.</extracomment>
        <translation>Sürgü Taşı</translation>
        <extra-sefer-places>rolling-stone-gate.name</extra-sefer-places>
    </message>
    <message>
        <source>Roofs Under Water</source>
        <extracomment>The name of “roofs-under-water”.</extracomment>
        <translation>Su Altındaki Damlar</translation>
        <extra-sefer-places>roofs-under-water.name</extra-sefer-places>
    </message>
    <message>
        <source>The Rose Valley</source>
        <extracomment>The name of “rose-valley”.</extracomment>
        <translation>Güllüdere</translation>
        <extra-sefer-places>rose-valley.name</extra-sefer-places>
    </message>
    <message>
        <source>The Rotted Banners</source>
        <extracomment>The name of “rotted-banners”.</extracomment>
        <translation>Çürümüş Sancaklar</translation>
        <extra-sefer-places>rotted-banners.name</extra-sefer-places>
    </message>
    <message>
        <source>The Rotten Causeway</source>
        <extracomment>The name of “rotten-causeway”.</extracomment>
        <translation>Çürük Tahta Yol</translation>
        <extra-sefer-places>rotten-causeway.name</extra-sefer-places>
    </message>
    <message>
        <source>The Rusted Gully</source>
        <extracomment>The name of “rusted-gully”.</extracomment>
        <translation>Paslı Yarıntı</translation>
        <extra-sefer-places>rusted-gully.name</extra-sefer-places>
    </message>
    <message>
        <source>Blades barely scratch the abası. Maces and fire get through its armour.</source>
        <extracomment>The hint of “rusted-gully”.</extracomment>
        <translation>Kılıç, abasıyı ancak çizer. Zırhına topuz ve ateş işler.</translation>
        <extra-sefer-places>rusted-gully.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Saddle of the Winds</source>
        <extracomment>The name of “saddle-of-the-winds”.</extracomment>
        <translation>Yelli Gedik</translation>
        <extra-sefer-places>saddle-of-the-winds.name</extra-sefer-places>
    </message>
    <message>
        <source>The Salt Lake</source>
        <extracomment>The name of “salt-lake”.</extracomment>
        <translation>Tuz Gölü</translation>
        <extra-sefer-places>salt-lake.name</extra-sefer-places>
    </message>
    <message>
        <source>Salt on the Air</source>
        <extracomment>The name of “salt-on-the-air”.</extracomment>
        <translation>Havada Tuz Kokusu</translation>
        <extra-sefer-places>salt-on-the-air.name</extra-sefer-places>
    </message>
    <message>
        <source>The Salters’ Huts</source>
        <extracomment>The name of “salters-huts”.</extracomment>
        <translation>Tuzcu Kulübeleri</translation>
        <extra-sefer-places>salters-huts.name</extra-sefer-places>
    </message>
    <message>
        <source>The Same Tree Again</source>
        <extracomment>The name of “same-tree-again”.</extracomment>
        <translation>Yine Aynı Ağaç</translation>
        <extra-sefer-places>same-tree-again.name</extra-sefer-places>
    </message>
    <message>
        <source>The Scattered Herd</source>
        <extracomment>The name of “scattered-herd”.</extracomment>
        <translation>Dağılan Yılkı</translation>
        <extra-sefer-places>scattered-herd.name</extra-sefer-places>
    </message>
    <message>
        <source>Scratches in the Tuff</source>
        <extracomment>The name of “scratches-in-the-tuff”.</extracomment>
        <translation>Tüfteki Tırnak İzleri</translation>
        <extra-sefer-places>scratches-in-the-tuff.name</extra-sefer-places>
    </message>
    <message>
        <source>Jeztırnak’s claws ignore armour. Put your healthiest pawns in front and shoot her as she runs in.</source>
        <extracomment>The hint of “scratches-in-the-tuff”.</extracomment>
        <translation>Jeztırnak’ın pençesi zırh tanımaz. Canı en çok olanları öne koy, onu koşup gelirken vur.</translation>
        <extra-sefer-places>scratches-in-the-tuff.hint</extra-sefer-places>
    </message>
    <message>
        <source>The Scree</source>
        <extracomment>The name of “scree”.</extracomment>
        <translation>Taşlık Yamaç</translation>
        <extra-sefer-places>scree.name</extra-sefer-places>
    </message>
    <message>
        <source>The Seals’ Cave</source>
        <extracomment>The name of “seals-cave”.</extracomment>
        <translation>Fok Mağarası</translation>
        <extra-sefer-places>seals-cave.name</extra-sefer-places>
    </message>
    <message>
        <source>A Shadow on the Water</source>
        <extracomment>The name of “shadow-on-the-water”.</extracomment>
        <translation>Sudaki Gölge</translation>
        <extra-sefer-places>shadow-on-the-water.name</extra-sefer-places>
    </message>
    <message>
        <source>The Shepherd’s Warning</source>
        <extracomment>The name of “shepherds-warning”.</extracomment>
        <translation>Çobanın Uyarısı</translation>
        <extra-sefer-places>shepherds-warning.name</extra-sefer-places>
    </message>
    <message>
        <source>The Shifting Dunes</source>
        <extracomment>The name of “shifting-dunes”.</extracomment>
        <translation>Yürüyen Kumullar</translation>
        <extra-sefer-places>shifting-dunes.name</extra-sefer-places>
    </message>
    <message>
        <source>The Shingle Beach</source>
        <extracomment>The name of “shingle-beach”.</extracomment>
        <translation>Çakıllı Kumsal</translation>
        <extra-sefer-places>shingle-beach.name</extra-sefer-places>
    </message>
    <message>
        <source>Shoulder-Deep in Ferns</source>
        <extracomment>The name of “shoulder-deep-in-ferns”.</extracomment>
        <translation>Boy Boy Eğrelti</translation>
        <extra-sefer-places>shoulder-deep-in-ferns.name</extra-sefer-places>
    </message>
    <message>
        <source>The Silent Mill</source>
        <extracomment>The name of “silent-mill”.</extracomment>
        <translation>Susan Değirmen</translation>
        <extra-sefer-places>silent-mill.name</extra-sefer-places>
    </message>
    <message>
        <source>The Simurg’s Tree</source>
        <extracomment>The name of “simurgs-tree”.</extracomment>
        <translation>Simurg’un Ağacı</translation>
        <extra-sefer-places>simurgs-tree.name</extra-sefer-places>
    </message>
    <message>
        <source>The Slag Heaps</source>
        <extracomment>The name of “slag-heaps”.</extracomment>
        <translation>Cüruf Yığınları</translation>
        <extra-sefer-places>slag-heaps.name</extra-sefer-places>
    </message>
    <message>
        <source>The Sledge Road</source>
        <extracomment>The name of “sledge-road”.</extracomment>
        <translation>Kızak Yolu</translation>
        <extra-sefer-places>sledge-road.name</extra-sefer-places>
    </message>
    <message>
        <source>The Smoking Cleft</source>
        <extracomment>The name of “smoking-cleft”.</extracomment>
        <translation>Tüten Yarık</translation>
        <extra-sefer-places>smoking-cleft.name</extra-sefer-places>
    </message>
    <message>
        <source>The Smouldering Eggs</source>
        <extracomment>The name of “smouldering-eggs”.</extracomment>
        <translation>Tüten Yumurtalar</translation>
        <extra-sefer-places>smouldering-eggs.name</extra-sefer-places>
    </message>
    <message>
        <source>Smugglers’ Cove</source>
        <extracomment>The name of “smugglers-cove”.</extracomment>
        <translation>Kaçakçı Koyu</translation>
        <extra-sefer-places>smugglers-cove.name</extra-sefer-places>
    </message>
    <message>
        <source>The Snow Bridge</source>
        <extracomment>The name of “snow-bridge”.</extracomment>
        <translation>Kar Köprüsü</translation>
        <extra-sefer-places>snow-bridge.name</extra-sefer-places>
    </message>
    <message>
        <source>The Snowed-In Inn</source>
        <extracomment>The name of “snowed-in-inn”.</extracomment>
        <translation>Kara Gömülen Han</translation>
        <extra-sefer-places>snowed-in-inn.name</extra-sefer-places>
    </message>
    <message>
        <source>Someone Ate the Feast</source>
        <extracomment>The name of “someone-ate-the-feast”.</extracomment>
        <translation>Silinip Süpürülen Şölen</translation>
        <extra-sefer-places>someone-ate-the-feast.name</extra-sefer-places>
    </message>
    <message>
        <source>The obur heals with every bite. Shoot it as it waddles up, then strike all together.</source>
        <extracomment>The hint of “someone-ate-the-feast”.</extracomment>
        <translation>Obur her lokmada iyileşir. Paytak paytak gelirken oka tut, sonra hep birden yüklen.</translation>
        <extra-sefer-places>someone-ate-the-feast.hint</extra-sefer-places>
    </message>
    <message>
        <source>Someone Calls Your Name</source>
        <extracomment>The name of “someone-calls-your-name”.</extracomment>
        <translation>Adını Çağıran Ses</translation>
        <extra-sefer-places>someone-calls-your-name.name</extra-sefer-places>
    </message>
    <message>
        <source>The Soup Freezes</source>
        <extracomment>The name of “soup-freezes”.</extracomment>
        <translation>Donan Çorba</translation>
        <extra-sefer-places>soup-freezes.name</extra-sefer-places>
    </message>
    <message>
        <source>A Spade, but No Digger</source>
        <extracomment>The name of “spade-but-no-digger”.</extracomment>
        <translation>Kürek Var, Kazan Yok</translation>
        <extra-sefer-places>spade-but-no-digger.name</extra-sefer-places>
    </message>
    <message>
        <source>Sparks with Legs</source>
        <extracomment>The name of “sparks-with-legs”.</extracomment>
        <translation>Ayaklı Kıvılcımlar</translation>
        <extra-sefer-places>sparks-with-legs.name</extra-sefer-places>
    </message>
    <message>
        <source>The od iyesi bursts when it dies. Shoot it at a distance, and spread out in case you don’t.</source>
        <extracomment>The hint of “sparks-with-legs”.</extracomment>
        <translation>Od iyesi ölünce patlar. Onu uzaktayken vur; ne olur ne olmaz, askerlerini de seyrek diz.</translation>
        <extra-sefer-places>sparks-with-legs.hint</extra-sefer-places>
    </message>
    <message>
        <source>A Spoilt Vintage</source>
        <extracomment>The name of “spoilt-vintage”.</extracomment>
        <translation>Bozulan Bağ Bozumu</translation>
        <extra-sefer-places>spoilt-vintage.name</extra-sefer-places>
    </message>
    <message>
        <source>The Stiff Caravan</source>
        <extracomment>The name of “stiff-caravan”.</extracomment>
        <translation>Kaskatı Kervan</translation>
        <extra-sefer-places>stiff-caravan.name</extra-sefer-places>
    </message>
    <message>
        <source>The Stone Rams</source>
        <extracomment>The name of “stone-rams”.</extracomment>
        <translation>Taş Koçlar</translation>
        <extra-sefer-places>stone-rams.name</extra-sefer-places>
    </message>
    <message>
        <source>Stone Watchers</source>
        <extracomment>The name of “stone-watchers”.</extracomment>
        <translation>Balballar</translation>
        <extra-sefer-places>stone-watchers.name</extra-sefer-places>
    </message>
    <message>
        <source>The Stranded Galley</source>
        <extracomment>The name of “stranded-galley”.</extracomment>
        <translation>Karaya Oturan Kadırga</translation>
        <extra-sefer-places>stranded-galley.name</extra-sefer-places>
    </message>
    <message>
        <source>The Struck Tents</source>
        <extracomment>The name of “struck-tents”.</extracomment>
        <translation>Sökülen Oba</translation>
        <extra-sefer-places>struck-tents.name</extra-sefer-places>
    </message>
    <message>
        <source>The Sulphur Stair</source>
        <extracomment>The name of “sulphur-stair”.</extracomment>
        <translation>Kükürt Basamakları</translation>
        <extra-sefer-places>sulphur-stair.name</extra-sefer-places>
    </message>
    <message>
        <source>The Summer Pasture</source>
        <extracomment>The name of “summer-pasture”.</extracomment>
        <translation>Yayla</translation>
        <extra-sefer-places>summer-pasture.name</extra-sefer-places>
    </message>
    <message>
        <source>The Sunken Harbour</source>
        <extracomment>The name of “sunken-harbour”.</extracomment>
        <translation>Batık Liman</translation>
        <extra-sefer-places>sunken-harbour.name</extra-sefer-places>
    </message>
    <message>
        <source>The Tangled Roots</source>
        <extracomment>The name of “tangled-roots”.</extracomment>
        <translation>Dolaşık Kökler</translation>
        <extra-sefer-places>tangled-roots.name</extra-sefer-places>
    </message>
    <message>
        <source>The Tanners’ Ford</source>
        <extracomment>The name of “tanners-ford”.</extracomment>
        <translation>Debbağlar Geçidi</translation>
        <extra-sefer-places>tanners-ford.name</extra-sefer-places>
    </message>
    <message>
        <source>Merge an item with its twin to make one of a higher tier.</source>
        <extracomment>The hint of “tanners-ford”.</extracomment>
        <translation>Bir eşyayı eşiyle birleştirirsen üst kademeye çıkar.</translation>
        <extra-sefer-places>tanners-ford.hint</extra-sefer-places>
    </message>
    <message>
        <source>Tepegöz Dressed for War</source>
        <extracomment>The name of “tepegoz-dressed-for-war”.</extracomment>
        <translation>Zırhını Kuşanan Tepegöz</translation>
        <extra-sefer-places>tepegoz-dressed-for-war.name</extra-sefer-places>
    </message>
    <message>
        <source>Tepegöz now wears iron, and its shards wound his attackers. Bring muskets, maces, fire and a physician.</source>
        <extracomment>The hint of “tepegoz-dressed-for-war”.</extracomment>
        <translation>Tepegöz demire bürünmüş; kıymıkları vuranı yaralıyor. Tüfek, topuz, ateş, bir de hekim getir.</translation>
        <extra-sefer-places>tepegoz-dressed-for-war.hint</extra-sefer-places>
    </message>
    <message>
        <source>Thieves at the Well</source>
        <extracomment>The name of “thieves-at-the-well”.</extracomment>
        <translation>Kuyudaki Hırsızlar</translation>
        <extra-sefer-places>thieves-at-the-well.name</extra-sefer-places>
    </message>
    <message>
        <source>Blades in front, bows behind. An archer does his best work when nobody is biting him.</source>
        <extracomment>The hint of “thieves-at-the-well”.</extracomment>
        <translation>Kılıçlar öne, yaylar arkaya. Okçu, kimse onu ısırmazken daha iyi nişan alır.</translation>
        <extra-sefer-places>thieves-at-the-well.hint</extra-sefer-places>
    </message>
    <message>
        <source>Thin Ice</source>
        <extracomment>The name of “thin-ice”.</extracomment>
        <translation>İnce Buz</translation>
        <extra-sefer-places>thin-ice.name</extra-sefer-places>
    </message>
    <message>
        <source>The Thistle Wind</source>
        <extracomment>The name of “thistle-wind”.</extracomment>
        <translation>Diken Savuran Yel</translation>
        <extra-sefer-places>thistle-wind.name</extra-sefer-places>
    </message>
    <message>
        <source>Thunder with Wings</source>
        <extracomment>The name of “thunder-with-wings”.</extracomment>
        <translation>Kanatlı Gök Gürültüsü</translation>
        <extra-sefer-places>thunder-with-wings.name</extra-sefer-places>
    </message>
    <message>
        <source>The Thyme Slope</source>
        <extracomment>The name of “thyme-slope”.</extracomment>
        <translation>Kekikli Bayır</translation>
        <extra-sefer-places>thyme-slope.name</extra-sefer-places>
    </message>
    <message>
        <source>The Timber Chamber</source>
        <extracomment>The name of “timber-chamber”.</extracomment>
        <translation>Kütük Oda</translation>
        <extra-sefer-places>timber-chamber.name</extra-sefer-places>
    </message>
    <message>
        <source>The Timber Slide</source>
        <extracomment>The name of “timber-slide”.</extracomment>
        <translation>Tomruk Oluğu</translation>
        <extra-sefer-places>timber-slide.name</extra-sefer-places>
    </message>
    <message>
        <source>Toothmarks in the Timber</source>
        <extracomment>The name of “toothmarks-in-the-timber”.</extracomment>
        <translation>Tomrukta Diş İzleri</translation>
        <extra-sefer-places>toothmarks-in-the-timber.name</extra-sefer-places>
    </message>
    <message>
        <source>Torn Nets</source>
        <extracomment>The name of “torn-nets”.</extracomment>
        <translation>Yırtık Ağlar</translation>
        <extra-sefer-places>torn-nets.name</extra-sefer-places>
    </message>
    <message>
        <source>Tracks Around the Tent</source>
        <extracomment>The name of “tracks-around-the-tent”.</extracomment>
        <translation>Çadırın Çevresinde İzler</translation>
        <extra-sefer-places>tracks-around-the-tent.name</extra-sefer-places>
    </message>
    <message>
        <source>The Trampled Glade</source>
        <extracomment>The name of “trampled-glade”.</extracomment>
        <translation>Çiğnenmiş Kayran</translation>
        <extra-sefer-places>trampled-glade.name</extra-sefer-places>
    </message>
    <message>
        <source>Under the Pines</source>
        <extracomment>The name of “under-the-pines”.</extracomment>
        <translation>Çamların Altında</translation>
        <extra-sefer-places>under-the-pines.name</extra-sefer-places>
    </message>
    <message>
        <source>The Unmanned Toll</source>
        <extracomment>The name of “unmanned-toll”.</extracomment>
        <translation>Bekçisiz Derbent</translation>
        <extra-sefer-places>unmanned-toll.name</extra-sefer-places>
    </message>
    <message>
        <source>The Valley of Dovecotes</source>
        <extracomment>The name of “valley-of-dovecotes”.</extracomment>
        <translation>Güvercinlik Vadisi</translation>
        <extra-sefer-places>valley-of-dovecotes.name</extra-sefer-places>
    </message>
    <message>
        <source>The Village at the Foot</source>
        <extracomment>The name of “village-at-the-foot”.</extracomment>
        <translation>Etekteki Köy</translation>
        <extra-sefer-places>village-at-the-foot.name</extra-sefer-places>
    </message>
    <message>
        <source>The Warm Stones</source>
        <extracomment>The name of “warm-stones”.</extracomment>
        <translation>Ilık Taşlar</translation>
        <extra-sefer-places>warm-stones.name</extra-sefer-places>
    </message>
    <message>
        <source>The Watch on the Cape</source>
        <extracomment>The name of “watch-on-the-cape”.</extracomment>
        <translation>Burundaki Nöbet</translation>
        <extra-sefer-places>watch-on-the-cape.name</extra-sefer-places>
    </message>
    <message>
        <source>The Weeping Bark</source>
        <extracomment>The name of “weeping-bark”.</extracomment>
        <translation>Ağlayan Kabuk</translation>
        <extra-sefer-places>weeping-bark.name</extra-sefer-places>
    </message>
    <message>
        <source>The arçura heals the horde from behind. Charge it or shoot it down first.</source>
        <extracomment>The hint of “weeping-bark”.</extracomment>
        <translation>Arçura güruhu geriden iyileştirir. Önce onu indir: ya üstüne hücum et ya uzaktan vur.</translation>
        <extra-sefer-places>weeping-bark.hint</extra-sefer-places>
    </message>
    <message>
        <source>What the Waves Left</source>
        <extracomment>The name of “what-the-waves-left”.</extracomment>
        <translation>Dalgaların Bıraktığı</translation>
        <extra-sefer-places>what-the-waves-left.name</extra-sefer-places>
    </message>
    <message>
        <source>Where No Bird Sings</source>
        <extracomment>The name of “where-no-bird-sings”.</extracomment>
        <translation>Kuş Uçmaz, Kervan Geçmez</translation>
        <extra-sefer-places>where-no-bird-sings.name</extra-sefer-places>
    </message>
    <message>
        <source>Where the Road Gives Out</source>
        <extracomment>The name of “where-the-road-gives-out”.</extracomment>
        <translation>Yolun Bittiği Yer</translation>
        <extra-sefer-places>where-the-road-gives-out.name</extra-sefer-places>
    </message>
    <message>
        <source>The White Birches</source>
        <extracomment>The name of “white-birches”.</extracomment>
        <translation>Ak Huşlar</translation>
        <extra-sefer-places>white-birches.name</extra-sefer-places>
    </message>
    <message>
        <source>The White Crust</source>
        <extracomment>The name of “white-crust”.</extracomment>
        <translation>Ak Kabuk</translation>
        <extra-sefer-places>white-crust.name</extra-sefer-places>
    </message>
    <message>
        <source>The Whole Horde</source>
        <extracomment>The name of “whole-horde”.</extracomment>
        <translation>Bütün Güruh</translation>
        <extra-sefer-places>whole-horde.name</extra-sefer-places>
    </message>
    <message>
        <source>Windows in the Cliff</source>
        <extracomment>The name of “windows-in-the-cliff”.</extracomment>
        <translation>Kayadaki Pencereler</translation>
        <extra-sefer-places>windows-in-the-cliff.name</extra-sefer-places>
    </message>
    <message>
        <source>The Winter Quarters</source>
        <extracomment>The name of “winter-quarters”.</extracomment>
        <translation>Kışlak</translation>
        <extra-sefer-places>winter-quarters.name</extra-sefer-places>
    </message>
    <message>
        <source>The Woodcutters’ Path</source>
        <extracomment>The name of “woodcutters-path”.</extracomment>
        <translation>Oduncu Yolu</translation>
        <extra-sefer-places>woodcutters-path.name</extra-sefer-places>
    </message>
    <message>
        <source>The Wormwood Field</source>
        <extracomment>The name of “wormwood-field”.</extracomment>
        <translation>Yavşan Düzü</translation>
        <extra-sefer-places>wormwood-field.name</extra-sefer-places>
    </message>
    <message>
        <source>Yelbegen Sits Down to Eat</source>
        <extracomment>The name of “yelbegen-sits-down-to-eat”.</extracomment>
        <translation>Yelbegen’in Sofrası</translation>
        <extra-sefer-places>yelbegen-sits-down-to-eat.name</extra-sefer-places>
    </message>
    <message>
        <source>Yelbegen bites everyone around him and heals as he fights. Send in few blades and plenty of shot.</source>
        <extracomment>The hint of “yelbegen-sits-down-to-eat”.</extracomment>
        <translation>Yelbegen çevresindeki herkesi ısırır, dövüşürken de iyileşir. Kılıcı az, oku ve kurşunu bol tut.</translation>
        <extra-sefer-places>yelbegen-sits-down-to-eat.hint</extra-sefer-places>
    </message>
    <message>
        <source>Yelbegen’s Winter Hall</source>
        <extracomment>The name of “yelbegens-winter-hall”.</extracomment>
        <translation>Yelbegen’in Buz Sarayı</translation>
        <extra-sefer-places>yelbegens-winter-hall.name</extra-sefer-places>
    </message>
    <message>
        <source>Once wounded, Yelbegen hides in ice and stuns all around him. Keep your shooters and physician far back.</source>
        <extracomment>The hint of “yelbegens-winter-hall”.</extracomment>
        <translation>Yelbegen yaralanınca buza bürünür, çevresindekileri dondurur. Atıcılarını ve hekimini iyice geride tut.</translation>
        <extra-sefer-places>yelbegens-winter-hall.hint</extra-sefer-places>
    </message>
</context>
<context>
    <name>chapters</name>
    <message>
        <source>The Barrow Fields</source>
        <extracomment>The name of “barrows”.</extracomment>
        <translation>Kurgan Ovası</translation>
        <extra-sefer-places>barrows.name</extra-sefer-places>
    </message>
    <message>
        <source>The Hollow Chimneys</source>
        <extracomment>The name of “chimneys”.</extracomment>
        <translation>Oyuk Peribacaları</translation>
        <extra-sefer-places>chimneys.name</extra-sefer-places>
    </message>
    <message>
        <source>The Windward Shore</source>
        <extracomment>The name of “coast”.</extracomment>
        <translation>Rüzgârlı Kıyı</translation>
        <extra-sefer-places>coast.name</extra-sefer-places>
    </message>
    <message>
        <source>The Sea of Trees</source>
        <extracomment>The name of “forest”.</extracomment>
        <translation>Ağaç Denizi</translation>
        <extra-sefer-places>forest.name</extra-sefer-places>
    </message>
    <message>
        <source>Mount Kaf</source>
        <extracomment>The name of “kaf”.</extracomment>
        <translation>Kaf Dağı</translation>
        <extra-sefer-places>kaf.name</extra-sefer-places>
    </message>
    <message>
        <source>Kaz Dağı</source>
        <extracomment>The name of “kaz-dagi”.</extracomment>
        <translation>Kaz Dağı</translation>
        <extra-sefer-places>kaz-dagi.name</extra-sefer-places>
    </message>
    <message>
        <source>The Drowned Lands</source>
        <extracomment>The name of “marsh”.</extracomment>
        <translation>Batık Diyar</translation>
        <extra-sefer-places>marsh.name</extra-sefer-places>
    </message>
    <message>
        <source>The Frozen Pass</source>
        <extracomment>The name of “snow”.</extracomment>
        <translation>Donmuş Geçit</translation>
        <extra-sefer-places>snow.name</extra-sefer-places>
    </message>
    <message>
        <source>The Salt Steppe</source>
        <extracomment>The name of “steppe”.</extracomment>
        <translation>Tuzlu Bozkır</translation>
        <extra-sefer-places>steppe.name</extra-sefer-places>
    </message>
    <message>
        <source>Beyond the Walls</source>
        <extracomment>The name of “walls”.</extracomment>
        <translation>Surların Ardı</translation>
        <extra-sefer-places>walls.name</extra-sefer-places>
    </message>
</context>
<context>
    <name>abilities</name>
    <message>
        <source>Barrow Chill</source>
        <extracomment>The name of “barrow-chill”.</extracomment>
        <translation>Kurgan Ayazı</translation>
        <extra-sefer-places>barrow-chill.name</extra-sefer-places>
    </message>
    <message>
        <source>Marching Song</source>
        <extracomment>The name of “battle-hymn”.</extracomment>
        <translation>Sefer Marşı</translation>
        <extra-sefer-places>battle-hymn.name</extra-sefer-places>
    </message>
    <message>
        <source>Bitter Flask</source>
        <extracomment>The name of “bitter-flask”.</extracomment>
        <translation>Acı Şişe</translation>
        <extra-sefer-places>bitter-flask.name</extra-sefer-places>
    </message>
    <message>
        <source>Hot Pursuit</source>
        <extracomment>The name of “bloodlust”.</extracomment>
        <translation>Amansız Takip</translation>
        <extra-sefer-places>bloodlust.name</extra-sefer-places>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>The name of “bomb”.</extracomment>
        <translation>Humbara</translation>
        <extra-sefer-places>bomb.name</extra-sefer-places>
    </message>
    <message>
        <source>Brace</source>
        <extracomment>The name of “brace”.</extracomment>
        <translation>Siper Alma</translation>
        <extra-sefer-places>brace.name</extra-sefer-places>
    </message>
    <message>
        <source>Burst</source>
        <extracomment>The name of “burst”.</extracomment>
        <translation>Patlama</translation>
        <extra-sefer-places>burst.name</extra-sefer-places>
    </message>
    <message>
        <source>Call the Dead</source>
        <extracomment>The name of “call-the-dead”.</extracomment>
        <translation>Ölüleri Çağırma</translation>
        <extra-sefer-places>call-the-dead.name</extra-sefer-places>
    </message>
    <message>
        <source>Call the Levy</source>
        <extracomment>The name of “call-the-levy”.</extracomment>
        <translation>Azap Çağrısı</translation>
        <extra-sefer-places>call-the-levy.name</extra-sefer-places>
    </message>
    <message>
        <source>Call the Pack</source>
        <extracomment>The name of “call-the-pack”.</extracomment>
        <translation>Sürüyü Çağırma</translation>
        <extra-sefer-places>call-the-pack.name</extra-sefer-places>
    </message>
    <message>
        <source>Blue Bead</source>
        <extracomment>The name of “charm”.</extracomment>
        <translation>Mavi Boncuk</translation>
        <extra-sefer-places>charm.name</extra-sefer-places>
    </message>
    <message>
        <source>Cleave</source>
        <extracomment>The name of “cleave”.</extracomment>
        <translation>Biçme</translation>
        <extra-sefer-places>cleave.name</extra-sefer-places>
    </message>
    <message>
        <source>Cold Snap</source>
        <extracomment>The name of “cold-snap”.</extracomment>
        <translation>Ani Don</translation>
        <extra-sefer-places>cold-snap.name</extra-sefer-places>
    </message>
    <message>
        <source>Cordial</source>
        <extracomment>The name of “cordial”.</extracomment>
        <translation>Can Suyu</translation>
        <extra-sefer-places>cordial.name</extra-sefer-places>
    </message>
    <message>
        <source>Couched Lance</source>
        <extracomment>The name of “couched-lance”.</extracomment>
        <translation>Mızrak Hamlesi</translation>
        <extra-sefer-places>couched-lance.name</extra-sefer-places>
    </message>
    <message>
        <source>Dazzle</source>
        <extracomment>The name of “dazzle”.</extracomment>
        <translation>Göz Kamaştırma</translation>
        <extra-sefer-places>dazzle.name</extra-sefer-places>
    </message>
    <message>
        <source>Devour</source>
        <extracomment>The name of “devour”.</extracomment>
        <translation>Yalayıp Yutma</translation>
        <extra-sefer-places>devour.name</extra-sefer-places>
    </message>
    <message>
        <source>Dragon’s Breath</source>
        <extracomment>The name of “dragon-breath”.</extracomment>
        <translation>Ejder Nefesi</translation>
        <extra-sefer-places>dragon-breath.name</extra-sefer-places>
    </message>
    <message>
        <source>Dread Beat</source>
        <extracomment>The name of “dread-beat”.</extracomment>
        <translation>Korku Ritmi</translation>
        <extra-sefer-places>dread-beat.name</extra-sefer-places>
    </message>
    <message>
        <source>Dress Wounds</source>
        <extracomment>The name of “dress-wounds”.</extracomment>
        <translation>Yara Sarma</translation>
        <extra-sefer-places>dress-wounds.name</extra-sefer-places>
    </message>
    <message>
        <source>Earthquake</source>
        <extracomment>The name of “earthquake”.</extracomment>
        <translation>Deprem</translation>
        <extra-sefer-places>earthquake.name</extra-sefer-places>
    </message>
    <message>
        <source>Ember Brood</source>
        <extracomment>The name of “ember-brood”.</extracomment>
        <translation>Kor Yavruları</translation>
        <extra-sefer-places>ember-brood.name</extra-sefer-places>
    </message>
    <message>
        <source>Ember Edge</source>
        <extracomment>The name of “ember-edge”.</extracomment>
        <translation>Kızgın Çelik</translation>
        <extra-sefer-places>ember-edge.name</extra-sefer-places>
    </message>
    <message>
        <source>Empty the Sack</source>
        <extracomment>The name of “empty-the-sack”.</extracomment>
        <translation>Çuvalı Boşaltma</translation>
        <extra-sefer-places>empty-the-sack.name</extra-sefer-places>
    </message>
    <message>
        <source>Evil Eye</source>
        <extracomment>The name of “evil-eye”.</extracomment>
        <translation>Kem Göz</translation>
        <extra-sefer-places>evil-eye.name</extra-sefer-places>
    </message>
    <message>
        <source>Victor’s Feast</source>
        <extracomment>The name of “feast”.</extracomment>
        <translation>Zafer Sofrası</translation>
        <extra-sefer-places>feast.name</extra-sefer-places>
    </message>
    <message>
        <source>Fever</source>
        <extracomment>The name of “fever”.</extracomment>
        <translation>Humma</translation>
        <extra-sefer-places>fever.name</extra-sefer-places>
    </message>
    <message>
        <source>Finishing Blow</source>
        <extracomment>The name of “finisher”.</extracomment>
        <translation>Bitirici Vuruş</translation>
        <extra-sefer-places>finisher.name</extra-sefer-places>
    </message>
    <message>
        <source>Fire Breath</source>
        <extracomment>The name of “fire-breath”.</extracomment>
        <translation>Ateş Nefesi</translation>
        <extra-sefer-places>fire-breath.name</extra-sefer-places>
    </message>
    <message>
        <source>Fire Pot</source>
        <extracomment>The name of “fire-pot”.</extracomment>
        <translation>Ateş Çömleği</translation>
        <extra-sefer-places>fire-pot.name</extra-sefer-places>
    </message>
    <message>
        <source>Fire Shot</source>
        <extracomment>The name of “fire-shot”.</extracomment>
        <translation>Ateşli Atış</translation>
        <extra-sefer-places>fire-shot.name</extra-sefer-places>
    </message>
    <message>
        <source>First Fury</source>
        <extracomment>The name of “first-fury”.</extracomment>
        <translation>İlk Hışım</translation>
        <extra-sefer-places>first-fury.name</extra-sefer-places>
    </message>
    <message>
        <source>Flash Powder</source>
        <extracomment>The name of “flash-powder”.</extracomment>
        <translation>Parlak Barut</translation>
        <extra-sefer-places>flash-powder.name</extra-sefer-places>
    </message>
    <message>
        <source>Gout of Fire</source>
        <extracomment>The name of “gout-of-fire”.</extracomment>
        <translation>Alev Püskürtme</translation>
        <extra-sefer-places>gout-of-fire.name</extra-sefer-places>
    </message>
    <message>
        <source>Green Sap</source>
        <extracomment>The name of “green-sap”.</extracomment>
        <translation>Yeşil Özsu</translation>
        <extra-sefer-places>green-sap.name</extra-sefer-places>
    </message>
    <message>
        <source>Ground Slam</source>
        <extracomment>The name of “ground-slam”.</extracomment>
        <translation>Yeri Sarsma</translation>
        <extra-sefer-places>ground-slam.name</extra-sefer-places>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>The name of “guard”.</extracomment>
        <translation>Kollama</translation>
        <extra-sefer-places>guard.name</extra-sefer-places>
    </message>
    <message>
        <source>Hamstring</source>
        <extracomment>The name of “hamstring”.</extracomment>
        <translation>Köstek</translation>
        <extra-sefer-places>hamstring.name</extra-sefer-places>
    </message>
    <message>
        <source>Heave</source>
        <extracomment>The name of “heave”.</extracomment>
        <translation>Savurma</translation>
        <extra-sefer-places>heave.name</extra-sefer-places>
    </message>
    <message>
        <source>Heavy Ball</source>
        <extracomment>The name of “heavy-ball”.</extracomment>
        <translation>Ağır Kurşun</translation>
        <extra-sefer-places>heavy-ball.name</extra-sefer-places>
    </message>
    <message>
        <source>Hoarfrost</source>
        <extracomment>The name of “hoarfrost”.</extracomment>
        <translation>Kırağı</translation>
        <extra-sefer-places>hoarfrost.name</extra-sefer-places>
    </message>
    <message>
        <source>Howl of the Pack</source>
        <extracomment>The name of “howl-of-the-pack”.</extracomment>
        <translation>Sürünün Uluması</translation>
        <extra-sefer-places>howl-of-the-pack.name</extra-sefer-places>
    </message>
    <message>
        <source>Hurl</source>
        <extracomment>The name of “hurl”.</extracomment>
        <translation>Fırlatma</translation>
        <extra-sefer-places>hurl.name</extra-sefer-places>
    </message>
    <message>
        <source>Ice Shell</source>
        <extracomment>The name of “ice-shell”.</extracomment>
        <translation>Buz Kabuğu</translation>
        <extra-sefer-places>ice-shell.name</extra-sefer-places>
    </message>
    <message>
        <source>Iron Shards</source>
        <extracomment>The name of “iron-shards”.</extracomment>
        <translation>Demir Kıymıklar</translation>
        <extra-sefer-places>iron-shards.name</extra-sefer-places>
    </message>
    <message>
        <source>Keep Away</source>
        <extracomment>The name of “keep-away”.</extracomment>
        <translation>Uzak Dur</translation>
        <extra-sefer-places>keep-away.name</extra-sefer-places>
    </message>
    <message>
        <source>Lance Charge</source>
        <extracomment>The name of “lance-charge”.</extracomment>
        <translation>Mızrak Hücumu</translation>
        <extra-sefer-places>lance-charge.name</extra-sefer-places>
    </message>
    <message>
        <source>Last Remedy</source>
        <extracomment>The name of “last-remedy”.</extracomment>
        <translation>Son Çare</translation>
        <extra-sefer-places>last-remedy.name</extra-sefer-places>
    </message>
    <message>
        <source>Rallying Fall</source>
        <extracomment>The name of “last-stand”.</extracomment>
        <translation>Öç Çağrısı</translation>
        <extra-sefer-places>last-stand.name</extra-sefer-places>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>The name of “lightning”.</extracomment>
        <translation>Yıldırım</translation>
        <extra-sefer-places>lightning.name</extra-sefer-places>
    </message>
    <message>
        <source>Marksman</source>
        <extracomment>The name of “marksman”.</extracomment>
        <translation>Nişancı</translation>
        <extra-sefer-places>marksman.name</extra-sefer-places>
    </message>
    <message>
        <source>Naphtha</source>
        <extracomment>The name of “naphtha”.</extracomment>
        <translation>Neft</translation>
        <extra-sefer-places>naphtha.name</extra-sefer-places>
    </message>
    <message>
        <source>Open the Sack</source>
        <extracomment>The name of “open-the-sack”.</extracomment>
        <translation>Çuvalı Açma</translation>
        <extra-sefer-places>open-the-sack.name</extra-sefer-places>
    </message>
    <message>
        <source>Pack Frenzy</source>
        <extracomment>The name of “pack-frenzy”.</extracomment>
        <translation>Azgın Sürü</translation>
        <extra-sefer-places>pack-frenzy.name</extra-sefer-places>
    </message>
    <message>
        <source>Pinning Shot</source>
        <extracomment>The name of “pinning-shot”.</extracomment>
        <translation>Mıhlayan Atış</translation>
        <extra-sefer-places>pinning-shot.name</extra-sefer-places>
    </message>
    <message>
        <source>Poppy Draught</source>
        <extracomment>The name of “poppy-draught”.</extracomment>
        <translation>Haşhaş Şerbeti</translation>
        <extra-sefer-places>poppy-draught.name</extra-sefer-places>
    </message>
    <message>
        <source>Poppy Smoke</source>
        <extracomment>The name of “poppy-smoke”.</extracomment>
        <translation>Haşhaş Dumanı</translation>
        <extra-sefer-places>poppy-smoke.name</extra-sefer-places>
    </message>
    <message>
        <source>Quick Draw</source>
        <extracomment>The name of “quick-draw”.</extracomment>
        <translation>El Çabukluğu</translation>
        <extra-sefer-places>quick-draw.name</extra-sefer-places>
    </message>
    <message>
        <source>Quick March</source>
        <extracomment>The name of “quick-march”.</extracomment>
        <translation>Hızlı Yürüyüş</translation>
        <extra-sefer-places>quick-march.name</extra-sefer-places>
    </message>
    <message>
        <source>Rage</source>
        <extracomment>The name of “rage”.</extracomment>
        <translation>Öfke</translation>
        <extra-sefer-places>rage.name</extra-sefer-places>
    </message>
    <message>
        <source>Rain of Arrows</source>
        <extracomment>The name of “rain-of-arrows”.</extracomment>
        <translation>Ok Yağmuru</translation>
        <extra-sefer-places>rain-of-arrows.name</extra-sefer-places>
    </message>
    <message>
        <source>Rally</source>
        <extracomment>The name of “rally”.</extracomment>
        <translation>Toparlanma</translation>
        <extra-sefer-places>rally.name</extra-sefer-places>
    </message>
    <message>
        <source>Regrowth</source>
        <extracomment>The name of “regrowth”.</extracomment>
        <translation>Yenilenme</translation>
        <extra-sefer-places>regrowth.name</extra-sefer-places>
    </message>
    <message>
        <source>Ride Down</source>
        <extracomment>The name of “ride-down”.</extracomment>
        <translation>Kovalama</translation>
        <extra-sefer-places>ride-down.name</extra-sefer-places>
    </message>
    <message>
        <source>Rime</source>
        <extracomment>The name of “rime”.</extracomment>
        <translation>Ayaz</translation>
        <extra-sefer-places>rime.name</extra-sefer-places>
    </message>
    <message>
        <source>Riposte</source>
        <extracomment>The name of “riposte”.</extracomment>
        <translation>Karşı Hamle</translation>
        <extra-sefer-places>riposte.name</extra-sefer-places>
    </message>
    <message>
        <source>Salve</source>
        <extracomment>The name of “salve”.</extracomment>
        <translation>Merhem</translation>
        <extra-sefer-places>salve.name</extra-sefer-places>
    </message>
    <message>
        <source>Sap Balm</source>
        <extracomment>The name of “sap-balm”.</extracomment>
        <translation>Özsu Merhemi</translation>
        <extra-sefer-places>sap-balm.name</extra-sefer-places>
    </message>
    <message>
        <source>Physician’s Satchel</source>
        <extracomment>The name of “satchel”.</extracomment>
        <translation>Hekim Heybesi</translation>
        <extra-sefer-places>satchel.name</extra-sefer-places>
    </message>
    <message>
        <source>Second Wind</source>
        <extracomment>The name of “second-wind”.</extracomment>
        <translation>Taze Soluk</translation>
        <extra-sefer-places>second-wind.name</extra-sefer-places>
    </message>
    <message>
        <source>Seven Heads</source>
        <extracomment>The name of “seven-heads”.</extracomment>
        <translation>Yedi Baş</translation>
        <extra-sefer-places>seven-heads.name</extra-sefer-places>
    </message>
    <message>
        <source>Shield Bash</source>
        <extracomment>The name of “shield-bash”.</extracomment>
        <translation>Kalkan Darbesi</translation>
        <extra-sefer-places>shield-bash.name</extra-sefer-places>
    </message>
    <message>
        <source>Shield Rush</source>
        <extracomment>The name of “shield-rush”.</extracomment>
        <translation>Kalkan Hücumu</translation>
        <extra-sefer-places>shield-rush.name</extra-sefer-places>
    </message>
    <message>
        <source>Shield Wall</source>
        <extracomment>The name of “shield-wall”.</extracomment>
        <translation>Kalkan Duvarı</translation>
        <extra-sefer-places>shield-wall.name</extra-sefer-places>
    </message>
    <message>
        <source>Simurg’s Feather</source>
        <extracomment>The name of “simurg-feather”.</extracomment>
        <translation>Simurg’un Tüyü</translation>
        <extra-sefer-places>simurg-feather.name</extra-sefer-places>
    </message>
    <message>
        <source>Skewer</source>
        <extracomment>The name of “skewer”.</extracomment>
        <translation>Şişleme</translation>
        <extra-sefer-places>skewer.name</extra-sefer-places>
    </message>
    <message>
        <source>Spikes</source>
        <extracomment>The name of “spikes”.</extracomment>
        <translation>Dikenler</translation>
        <extra-sefer-places>spikes.name</extra-sefer-places>
    </message>
    <message>
        <source>Strap Sprint</source>
        <extracomment>The name of “strap-sprint”.</extracomment>
        <translation>Kayış Koşusu</translation>
        <extra-sefer-places>strap-sprint.name</extra-sefer-places>
    </message>
    <message>
        <source>Swoop</source>
        <extracomment>The name of “swoop”.</extracomment>
        <translation>Dalış</translation>
        <extra-sefer-places>swoop.name</extra-sefer-places>
    </message>
    <message>
        <source>Talisman</source>
        <extracomment>The name of “talisman”.</extracomment>
        <translation>Tılsım</translation>
        <extra-sefer-places>talisman.name</extra-sefer-places>
    </message>
    <message>
        <source>Through and Through</source>
        <extracomment>The name of “through-shot”.</extracomment>
        <translation>Delip Geçme</translation>
        <extra-sefer-places>through-shot.name</extra-sefer-places>
    </message>
    <message>
        <source>Thunder Beat</source>
        <extracomment>The name of “thunder-beat”.</extracomment>
        <translation>Kös Gümbürtüsü</translation>
        <extra-sefer-places>thunder-beat.name</extra-sefer-places>
    </message>
    <message>
        <source>Tickle</source>
        <extracomment>The name of “tickle”.</extracomment>
        <translation>Gıdıklama</translation>
        <extra-sefer-places>tickle.name</extra-sefer-places>
    </message>
    <message>
        <source>Tide Veil</source>
        <extracomment>The name of “tide-veil”.</extracomment>
        <translation>Dalga Perdesi</translation>
        <extra-sefer-places>tide-veil.name</extra-sefer-places>
    </message>
    <message>
        <source>Tonic</source>
        <extracomment>The name of “tonic”.</extracomment>
        <translation>Kuvvet Şurubu</translation>
        <extra-sefer-places>tonic.name</extra-sefer-places>
    </message>
    <message>
        <source>Trample</source>
        <extracomment>The name of “trample”.</extracomment>
        <translation>Çiğneme</translation>
        <extra-sefer-places>trample.name</extra-sefer-places>
    </message>
    <message>
        <source>Venom Cloud</source>
        <extracomment>The name of “venom-cloud”.</extracomment>
        <translation>Zehir Bulutu</translation>
        <extra-sefer-places>venom-cloud.name</extra-sefer-places>
    </message>
    <message>
        <source>Venom Spray</source>
        <extracomment>The name of “venom-spray”.</extracomment>
        <translation>Zehir Püskürtme</translation>
        <extra-sefer-places>venom-spray.name</extra-sefer-places>
    </message>
    <message>
        <source>Volley</source>
        <extracomment>The name of “volley”.</extracomment>
        <translation>Yaylım</translation>
        <extra-sefer-places>volley.name</extra-sefer-places>
    </message>
    <message>
        <source>War Cry</source>
        <extracomment>The name of “war-cry”.</extracomment>
        <translation>Nara</translation>
        <extra-sefer-places>war-cry.name</extra-sefer-places>
    </message>
    <message>
        <source>War Drum</source>
        <extracomment>The name of “war-drum”.</extracomment>
        <translation>Cenk Davulu</translation>
        <extra-sefer-places>war-drum.name</extra-sefer-places>
    </message>
    <message>
        <source>Water Veil</source>
        <extracomment>The name of “water-veil”.</extracomment>
        <translation>Su Perdesi</translation>
        <extra-sefer-places>water-veil.name</extra-sefer-places>
    </message>
    <message>
        <source>Wing Gust</source>
        <extracomment>The name of “wing-gust”.</extracomment>
        <translation>Kanat Rüzgârı</translation>
        <extra-sefer-places>wing-gust.name</extra-sefer-places>
    </message>
</context>
<context>
    <name>perks</name>
    <message>
        <source>Armourers</source>
        <extracomment>The name of “armourers”.</extracomment>
        <translation>Cebeciler</translation>
        <extra-sefer-places>armourers.name</extra-sefer-places>
    </message>
    <message>
        <source>They hammer out the dents and ask how you managed it.</source>
        <extracomment>The description of “armourers”.</extracomment>
        <translation>Ezikleri düzeltir, bunu nasıl becerdiğini sorarlar.</translation>
        <extra-sefer-places>armourers.description</extra-sefer-places>
    </message>
    <message>
        <source>Blue Beads</source>
        <extracomment>The name of “blue-beads”.</extracomment>
        <translation>Mavi Boncuklar</translation>
        <extra-sefer-places>blue-beads.name</extra-sefer-places>
    </message>
    <message>
        <source>Sewn on by somebody’s mother, and not to be argued with.</source>
        <extracomment>The description of “blue-beads”.</extracomment>
        <translation>Ana eliyle dikilmiş; itiraz istemez.</translation>
        <extra-sefer-places>blue-beads.description</extra-sefer-places>
    </message>
    <message>
        <source>Hardened Points</source>
        <extracomment>The name of “bodkins”.</extracomment>
        <translation>Su Verilmiş Uçlar</translation>
        <extra-sefer-places>bodkins.name</extra-sefer-places>
    </message>
    <message>
        <source>Tempered to take a dim view of armour.</source>
        <extracomment>The description of “bodkins”.</extracomment>
        <translation>Suyunu almış çelik zırha aldırmaz.</translation>
        <extra-sefer-places>bodkins.description</extra-sefer-places>
    </message>
    <message>
        <source>Daily Drill</source>
        <extracomment>The name of “drill”.</extracomment>
        <translation>Günlük Talim</translation>
        <extra-sefer-places>drill.name</extra-sefer-places>
    </message>
    <message>
        <source>Everyone complains, and everyone gets quicker.</source>
        <extracomment>The description of “drill”.</extracomment>
        <translation>Herkes söylenir ama herkesin eli hızlanır.</translation>
        <extra-sefer-places>drill.description</extra-sefer-places>
    </message>
    <message>
        <source>Firm Footing</source>
        <extracomment>The name of “firm-footing”.</extracomment>
        <translation>Sağlam Duruş</translation>
        <extra-sefer-places>firm-footing.name</extra-sefer-places>
    </message>
    <message>
        <source>Knees bent, heels down, and no intention of leaving.</source>
        <extracomment>The description of “firm-footing”.</extracomment>
        <translation>Dizler bükük, topuklar yerde; gitmeye niyet yok.</translation>
        <extra-sefer-places>firm-footing.description</extra-sefer-places>
    </message>
    <message>
        <source>Forced March</source>
        <extracomment>The name of “forced-march”.</extracomment>
        <translation>Cebri Yürüyüş</translation>
        <extra-sefer-places>forced-march.name</extra-sefer-places>
    </message>
    <message>
        <source>After that road, a battle counts as a rest.</source>
        <extracomment>The description of “forced-march”.</extracomment>
        <translation>O yolun üstüne savaş, mola sayılır.</translation>
        <extra-sefer-places>forced-march.description</extra-sefer-places>
    </message>
    <message>
        <source>Full Kettles</source>
        <extracomment>The name of “full-kettles”.</extracomment>
        <translation>Dolu Kazanlar</translation>
        <extra-sefer-places>full-kettles.name</extra-sefer-places>
    </message>
    <message>
        <source>A fed company is hard to knock over, and so is its kettle.</source>
        <extracomment>The description of “full-kettles”.</extracomment>
        <translation>Karnı tok bölük ne yıkılır ne kazan kaldırır.</translation>
        <extra-sefer-places>full-kettles.description</extra-sefer-places>
    </message>
    <message>
        <source>Horse-Tail Standard</source>
        <extracomment>The name of “horse-tail”.</extracomment>
        <translation>Tuğ</translation>
        <extra-sefer-places>horse-tail.name</extra-sefer-places>
    </message>
    <message>
        <source>Men stand taller under it, whatever the horse thought.</source>
        <extracomment>The description of “horse-tail”.</extracomment>
        <translation>Gölgesinde asker dik durur; atın fikrini soran yok.</translation>
        <extra-sefer-places>horse-tail.description</extra-sefer-places>
    </message>
    <message>
        <source>Pitch and Tow</source>
        <extracomment>The name of “pitch”.</extracomment>
        <translation>Zift ve Üstüpü</translation>
        <extra-sefer-places>pitch.name</extra-sefer-places>
    </message>
    <message>
        <source>For blows that leave a warm impression.</source>
        <extracomment>The description of “pitch”.</extracomment>
        <translation>Vuruşların sıcak bir hatıra bıraksın diye.</translation>
        <extra-sefer-places>pitch.description</extra-sefer-places>
    </message>
    <message>
        <source>The Simurg’s Gift</source>
        <extracomment>The name of “simurg-gift”.</extracomment>
        <translation>Simurg’un Armağanı</translation>
        <extra-sefer-places>simurg-gift.name</extra-sefer-places>
    </message>
    <message>
        <source>The great bird remembers a kindness.</source>
        <extracomment>The description of “simurg-gift”.</extracomment>
        <translation>Ulu kuş gördüğü iyiliği unutmaz.</translation>
        <extra-sefer-places>simurg-gift.description</extra-sefer-places>
    </message>
    <message>
        <source>Spoils of War</source>
        <extracomment>The name of “spoils”.</extracomment>
        <translation>Savaş Ganimeti</translation>
        <extra-sefer-places>spoils.name</extra-sefer-places>
    </message>
    <message>
        <source>Nothing closes a wound like winning.</source>
        <extracomment>The description of “spoils”.</extracomment>
        <translation>Yaraya zaferden iyi merhem olmaz.</translation>
        <extra-sefer-places>spoils.description</extra-sefer-places>
    </message>
    <message>
        <source>Whetstones</source>
        <extracomment>The name of “whetstones”.</extracomment>
        <translation>Bileği Taşları</translation>
        <extra-sefer-places>whetstones.name</extra-sefer-places>
    </message>
    <message>
        <source>A noisy evening makes for a short morning.</source>
        <extracomment>The description of “whetstones”.</extracomment>
        <translation>Akşam bilenen kılıç sabah işi uzatmaz.</translation>
        <extra-sefer-places>whetstones.description</extra-sefer-places>
    </message>
</context>
<context>
    <name>sets</name>
    <message>
        <source>The Deli</source>
        <extracomment>The name of “deli”.</extracomment>
        <translation>Deli</translation>
        <extra-sefer-places>deli.name</extra-sefer-places>
    </message>
    <message>
        <source>The Dragon</source>
        <extracomment>The name of “dragon”.</extracomment>
        <translation>Ejder</translation>
        <extra-sefer-places>dragon.name</extra-sefer-places>
    </message>
    <message>
        <source>Court Silk</source>
        <extracomment>The name of “silk”.</extracomment>
        <translation>Saray İpeği</translation>
        <extra-sefer-places>silk.name</extra-sefer-places>
    </message>
    <message>
        <source>The Simurg</source>
        <extracomment>The name of “simurg”.</extracomment>
        <translation>Simurg</translation>
        <extra-sefer-places>simurg.name</extra-sefer-places>
    </message>
    <message>
        <source>Tombak</source>
        <extracomment>The name of “tombak”.</extracomment>
        <translation>Tombak</translation>
        <extra-sefer-places>tombak.name</extra-sefer-places>
    </message>
</context>
<context>
    <name>terrains</name>
    <message>
        <source>Bridge</source>
        <extracomment>The name of “bridge”.</extracomment>
        <translation>Köprü</translation>
        <extra-sefer-places>bridge.name</extra-sefer-places>
    </message>
    <message>
        <source>Ford</source>
        <extracomment>The name of “ford”.</extracomment>
        <translation>Sığlık</translation>
        <extra-sefer-places>ford.name</extra-sefer-places>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>The name of “forest”.</extracomment>
        <translation>Orman</translation>
        <extra-sefer-places>forest.name</extra-sefer-places>
    </message>
    <message>
        <source>Fort</source>
        <extracomment>The name of “fort”.</extracomment>
        <translation>Hisar</translation>
        <extra-sefer-places>fort.name</extra-sefer-places>
    </message>
    <message>
        <source>Hill</source>
        <extracomment>The name of “hill”.</extracomment>
        <translation>Tepe</translation>
        <extra-sefer-places>hill.name</extra-sefer-places>
    </message>
    <message>
        <source>Marsh</source>
        <extracomment>The name of “marsh”.</extracomment>
        <translation>Bataklık</translation>
        <extra-sefer-places>marsh.name</extra-sefer-places>
    </message>
    <message>
        <source>Meadow</source>
        <extracomment>The name of “meadow”.</extracomment>
        <translation>Çayır</translation>
        <extra-sefer-places>meadow.name</extra-sefer-places>
    </message>
    <message>
        <source>Mountain</source>
        <extracomment>The name of “mountain”.</extracomment>
        <translation>Dağ</translation>
        <extra-sefer-places>mountain.name</extra-sefer-places>
    </message>
    <message>
        <source>Road</source>
        <extracomment>The name of “road”.</extracomment>
        <translation>Yol</translation>
        <extra-sefer-places>road.name</extra-sefer-places>
    </message>
    <message>
        <source>Rocks</source>
        <extracomment>The name of “rock”.</extracomment>
        <translation>Kayalık</translation>
        <extra-sefer-places>rock.name</extra-sefer-places>
    </message>
    <message>
        <source>Ruins</source>
        <extracomment>The name of “ruins”.</extracomment>
        <translation>Harabe</translation>
        <extra-sefer-places>ruins.name</extra-sefer-places>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of “sand”.</extracomment>
        <translation>Kum</translation>
        <extra-sefer-places>sand.name</extra-sefer-places>
    </message>
    <message>
        <source>Snow</source>
        <extracomment>The name of “snow”.</extracomment>
        <translation>Kar</translation>
        <extra-sefer-places>snow.name</extra-sefer-places>
    </message>
    <message>
        <source>Camp</source>
        <extracomment>The name of “tents”.</extracomment>
        <translation>Oba</translation>
        <extra-sefer-places>tents.name</extra-sefer-places>
    </message>
    <message>
        <source>Village</source>
        <extracomment>The name of “village”.</extracomment>
        <translation>Köy</translation>
        <extra-sefer-places>village.name</extra-sefer-places>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>The name of “wall”.</extracomment>
        <translation>Sur</translation>
        <extra-sefer-places>wall.name</extra-sefer-places>
    </message>
    <message>
        <source>Water</source>
        <extracomment>The name of “water”.</extracomment>
        <translation>Su</translation>
        <extra-sefer-places>water.name</extra-sefer-places>
    </message>
</context>
<context>
    <name>behaviours</name>
    <message>
        <source>Aggressive</source>
        <extracomment>The name of “aggressive”.</extracomment>
        <translation>Saldırgan</translation>
        <extra-sefer-places>aggressive.name</extra-sefer-places>
    </message>
    <message>
        <source>Cautious</source>
        <extracomment>The name of “cautious”.</extracomment>
        <translation>Temkinli</translation>
        <extra-sefer-places>cautious.name</extra-sefer-places>
    </message>
    <message>
        <source>Sentinel</source>
        <extracomment>The name of “sentinel”.</extracomment>
        <translation>Nöbetçi</translation>
        <extra-sefer-places>sentinel.name</extra-sefer-places>
    </message>
    <message>
        <source>Support</source>
        <extracomment>The name of “support”.</extracomment>
        <translation>Destek</translation>
        <extra-sefer-places>support.name</extra-sefer-places>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Acemi</source>
        <extracomment>The name of “acemi”.</extracomment>
        <translation>Acemi</translation>
        <extra-sefer-places>acemi.name</extra-sefer-places>
    </message>
    <message>
        <source>The Aga’s Topuz</source>
        <extracomment>The name of “agas-topuz”.</extracomment>
        <translation>Ağa Topuzu</translation>
        <extra-sefer-places>agas-topuz.name</extra-sefer-places>
    </message>
    <message>
        <source>One good swing, and the volunteers line up.</source>
        <extracomment>The description of “agas-topuz”.</extracomment>
        <translation>Bir kez savurdu mu gönüllüler sıraya girer.</translation>
        <extra-sefer-places>agas-topuz.description</extra-sefer-places>
    </message>
    <message>
        <source>Akçe</source>
        <extracomment>The name of “akce”.</extracomment>
        <translation>Akçe</translation>
        <extra-sefer-places>akce.name</extra-sefer-places>
    </message>
    <message>
        <source>Akıncı at the Ford</source>
        <extracomment>The name of “akinci”.</extracomment>
        <translation>Geçitteki Akıncı</translation>
        <extra-sefer-places>akinci.name</extra-sefer-places>
    </message>
    <message>
        <source>He will cross it or hold it, but he will not wait.</source>
        <extracomment>The description of “akinci”.</extracomment>
        <translation>Ya geçer ya tutar; beklemek ona göre değil.</translation>
        <extra-sefer-places>akinci.description</extra-sefer-places>
    </message>
    <message>
        <source>Azap Runner</source>
        <extracomment>The name of “azap-runner”.</extracomment>
        <translation>Ulak Azap</translation>
        <extra-sefer-places>azap-runner.name</extra-sefer-places>
    </message>
    <message>
        <source>He arrives before the order does.</source>
        <extracomment>The description of “azap-runner”.</extracomment>
        <translation>Emirden önce varır.</translation>
        <extra-sefer-places>azap-runner.description</extra-sefer-places>
    </message>
    <message>
        <source>Barak Khan</source>
        <extracomment>The name of “barak-khan”.</extracomment>
        <translation>Barak Han</translation>
        <extra-sefer-places>barak-khan.name</extra-sefer-places>
    </message>
    <message>
        <source>His court has no manners and very good noses.</source>
        <extracomment>The description of “barak-khan”.</extracomment>
        <translation>Divanında edep yoktur ama her burun keskindir.</translation>
        <extra-sefer-places>barak-khan.description</extra-sefer-places>
    </message>
    <message>
        <source>Barak Pup</source>
        <extracomment>The name of “barak-pup”.</extracomment>
        <translation>Barak Eniği</translation>
        <extra-sefer-places>barak-pup.name</extra-sefer-places>
    </message>
    <message>
        <source>Kurgan Sleeper</source>
        <extracomment>The name of “barrow-warden”.</extracomment>
        <translation>Kurgan Uykucusu</translation>
        <extra-sefer-places>barrow-warden.name</extra-sefer-places>
    </message>
    <message>
        <source>Woken early, and not pleased about it.</source>
        <extracomment>The description of “barrow-warden”.</extracomment>
        <translation>Erken uyandırıldı, hiç de hoşnut değil.</translation>
        <extra-sefer-places>barrow-warden.description</extra-sefer-places>
    </message>
    <message>
        <source>Bayraktar</source>
        <extracomment>The name of “bayraktar”.</extracomment>
        <translation>Bayraktar</translation>
        <extra-sefer-places>bayraktar.name</extra-sefer-places>
    </message>
    <message>
        <source>Stand near the flag and you stand taller.</source>
        <extracomment>The description of “bayraktar”.</extracomment>
        <translation>Bayrağın yanında duranın boyu uzar.</translation>
        <extra-sefer-places>bayraktar.description</extra-sefer-places>
    </message>
    <message>
        <source>The Blue Bead</source>
        <extracomment>The name of “blue-bead”.</extracomment>
        <translation>Nazar Boncuğu</translation>
        <extra-sefer-places>blue-bead.name</extra-sefer-places>
    </message>
    <message>
        <source>It stares back.</source>
        <extracomment>The description of “blue-bead”.</extracomment>
        <translation>O da sana bakar.</translation>
        <extra-sefer-places>blue-bead.description</extra-sefer-places>
    </message>
    <message>
        <source>Camp Surgeon</source>
        <extracomment>The name of “camp-surgeon”.</extracomment>
        <translation>Ordu Cerrahı</translation>
        <extra-sefer-places>camp-surgeon.name</extra-sefer-places>
    </message>
    <message>
        <source>This will hurt you more than it hurts him.</source>
        <extracomment>The description of “camp-surgeon”.</extracomment>
        <translation>Senin canın onunkinden çok yanacak.</translation>
        <extra-sefer-places>camp-surgeon.description</extra-sefer-places>
    </message>
    <message>
        <source>Kervanbaşı</source>
        <extracomment>The name of “caravan-master”.</extracomment>
        <translation>Kervanbaşı</translation>
        <extra-sefer-places>caravan-master.name</extra-sefer-places>
    </message>
    <message>
        <source>Forty camels, and what you want is on the last.</source>
        <extracomment>The description of “caravan-master”.</extracomment>
        <translation>Kırk deve var; aradığın en sondakinde.</translation>
        <extra-sefer-places>caravan-master.description</extra-sefer-places>
    </message>
    <message>
        <source>Cast a Horoscope</source>
        <extracomment>The name of “cast-horoscope”.</extracomment>
        <translation>Zayiçe</translation>
        <extra-sefer-places>cast-horoscope.name</extra-sefer-places>
    </message>
    <message>
        <source>Three futures, and you may keep one.</source>
        <extracomment>The description of “cast-horoscope”.</extracomment>
        <translation>Üç ayrı gelecek; biri sende kalabilir.</translation>
        <extra-sefer-places>cast-horoscope.description</extra-sefer-places>
    </message>
    <message>
        <source>Copper Claw</source>
        <extracomment>The name of “copper-claw”.</extracomment>
        <translation>Bakır Pençe</translation>
        <extra-sefer-places>copper-claw.name</extra-sefer-places>
    </message>
    <message>
        <source>She keeps her hands in her sleeves until supper.</source>
        <extracomment>The description of “copper-claw”.</extracomment>
        <translation>Sofra kurulana dek ellerini yeninden çıkarmaz.</translation>
        <extra-sefer-places>copper-claw.description</extra-sefer-places>
    </message>
    <message>
        <source>Divan in the Field</source>
        <extracomment>The name of “council-of-war”.</extracomment>
        <translation>Ayak Divanı</translation>
        <extra-sefer-places>council-of-war.name</extra-sefer-places>
    </message>
    <message>
        <source>Nobody sits down, so it is over quickly.</source>
        <extracomment>The description of “council-of-war”.</extracomment>
        <translation>Kimse oturmadığı için çabuk biter.</translation>
        <extra-sefer-places>council-of-war.description</extra-sefer-places>
    </message>
    <message>
        <source>Court Kilij</source>
        <extracomment>The name of “court-kilij”.</extracomment>
        <translation>Saray Kılıcı</translation>
        <extra-sefer-places>court-kilij.name</extra-sefer-places>
    </message>
    <message>
        <source>Cross the Ford</source>
        <extracomment>The name of “cross-the-ford”.</extracomment>
        <translation>Geçidi Aş</translation>
        <extra-sefer-places>cross-the-ford.name</extra-sefer-places>
    </message>
    <message>
        <source>Customs Emin</source>
        <extracomment>The name of “customs-officer”.</extracomment>
        <translation>Gümrük Emini</translation>
        <extra-sefer-places>customs-officer.name</extra-sefer-places>
    </message>
    <message>
        <source>Anything to declare? Curses count.</source>
        <extracomment>The description of “customs-officer”.</extracomment>
        <translation>Beyan edeceğin bir şey var mı? Beddua da sayılır.</translation>
        <extra-sefer-places>customs-officer.description</extra-sefer-places>
    </message>
    <message>
        <source>Deli of the Border</source>
        <extracomment>The name of “deli-rider”.</extracomment>
        <translation>Serhat Delisi</translation>
        <extra-sefer-places>deli-rider.name</extra-sefer-places>
    </message>
    <message>
        <source>A scratch only gets his attention.</source>
        <extracomment>The description of “deli-rider”.</extracomment>
        <translation>Sıyrık ancak dikkatini çeker.</translation>
        <extra-sefer-places>deli-rider.description</extra-sefer-places>
    </message>
    <message>
        <source>Dragon-Tooth Sabre</source>
        <extracomment>The name of “dragon-tooth”.</extracomment>
        <translation>Ejder Dişi Kılıç</translation>
        <extra-sefer-places>dragon-tooth.name</extra-sefer-places>
    </message>
    <message>
        <source>It still snaps twice, from habit.</source>
        <extracomment>The description of “dragon-tooth”.</extracomment>
        <translation>Alışkanlıktan hâlâ iki kez ısırır.</translation>
        <extra-sefer-places>dragon-tooth.description</extra-sefer-places>
    </message>
    <message>
        <source>Kam’s Pupil</source>
        <extracomment>The name of “drum-apprentice”.</extracomment>
        <translation>Kam Çırağı</translation>
        <extra-sefer-places>drum-apprentice.name</extra-sefer-places>
    </message>
    <message>
        <source>Someone always answers. Seldom the one he called.</source>
        <extracomment>The description of “drum-apprentice”.</extracomment>
        <translation>Hep biri gelir ama çağırdığı pek gelmez.</translation>
        <extra-sefer-places>drum-apprentice.description</extra-sefer-places>
    </message>
    <message>
        <source>Tap the Drum</source>
        <extracomment>The name of “drum-call”.</extracomment>
        <translation>Tüngür Sesi</translation>
        <extra-sefer-places>drum-call.name</extra-sefer-places>
    </message>
    <message>
        <source>Juniper Drumstick</source>
        <extracomment>The name of “drumstick”.</extracomment>
        <translation>Ardıç Tokmak</translation>
        <extra-sefer-places>drumstick.name</extra-sefer-places>
    </message>
    <message>
        <source>It wakes spirits, and puts everyone else to sleep.</source>
        <extracomment>The description of “drumstick”.</extracomment>
        <translation>Ruhları uyandırır, geri kalanı uyutur.</translation>
        <extra-sefer-places>drumstick.description</extra-sefer-places>
    </message>
    <message>
        <source>Cadet of the Hearth</source>
        <extracomment>The name of “eager-cadet”.</extracomment>
        <translation>Ocak Çömezi</translation>
        <extra-sefer-places>eager-cadet.name</extra-sefer-places>
    </message>
    <message>
        <source>Bravest when someone is watching.</source>
        <extracomment>The description of “eager-cadet”.</extracomment>
        <translation>Bakan biri varsa ondan yiğidi yok.</translation>
        <extra-sefer-places>eager-cadet.description</extra-sefer-places>
    </message>
    <message>
        <source>Karakuş Chick</source>
        <extracomment>The name of “eaglet”.</extracomment>
        <translation>Karakuş Yavrusu</translation>
        <extra-sefer-places>eaglet.name</extra-sefer-places>
    </message>
    <message>
        <source>Already the size of a sheep, and fond of them.</source>
        <extracomment>The description of “eaglet”.</extracomment>
        <translation>Şimdiden koyun kadar; koyuna da pek düşkün.</translation>
        <extra-sefer-places>eaglet.description</extra-sefer-places>
    </message>
    <message>
        <source>Evren, Sky-Turner</source>
        <extracomment>The name of “evren”.</extracomment>
        <translation>Çarkı Çeviren Evren</translation>
        <extra-sefer-places>evren.name</extra-sefer-places>
    </message>
    <message>
        <source>The heavens go round because something is pushing.</source>
        <extracomment>The description of “evren”.</extracomment>
        <translation>Felek dönüyorsa bir iten var.</translation>
        <extra-sefer-places>evren.description</extra-sefer-places>
    </message>
    <message>
        <source>Falcon or Hound</source>
        <extracomment>The name of “falcon-or-hound”.</extracomment>
        <translation>Doğan mı Tazı mı</translation>
        <extra-sefer-places>falcon-or-hound.name</extra-sefer-places>
    </message>
    <message>
        <source>The hare has no preference.</source>
        <extracomment>The description of “falcon-or-hound”.</extracomment>
        <translation>Tavşan için hiç fark etmez.</translation>
        <extra-sefer-places>falcon-or-hound.description</extra-sefer-places>
    </message>
    <message>
        <source>Forged Ferman</source>
        <extracomment>The name of “false-ferman”.</extracomment>
        <translation>Sahte Ferman</translation>
        <extra-sefer-places>false-ferman.name</extra-sefer-places>
    </message>
    <message>
        <source>Report to the capital at once. Signed, the Sultan, honestly.</source>
        <extracomment>The description of “false-ferman”.</extracomment>
        <translation>Derhal payitahta dön. İmza: Sultan. Vallahi.</translation>
        <extra-sefer-places>false-ferman.description</extra-sefer-places>
    </message>
    <message>
        <source>Fly the Falcon</source>
        <extracomment>The name of “fly-the-falcon”.</extracomment>
        <translation>Doğanı Uçur</translation>
        <extra-sefer-places>fly-the-falcon.name</extra-sefer-places>
    </message>
    <message>
        <source>Forefather</source>
        <extracomment>The name of “forefather”.</extracomment>
        <translation>Ata Ruhu</translation>
        <extra-sefer-places>forefather.name</extra-sefer-places>
    </message>
    <message>
        <source>Fowler’s Net</source>
        <extracomment>The name of “fowlers-net”.</extracomment>
        <translation>Kuşçu Ağı</translation>
        <extra-sefer-places>fowlers-net.name</extra-sefer-places>
    </message>
    <message>
        <source>Made for quail. Nobody has told the net.</source>
        <extracomment>The description of “fowlers-net”.</extracomment>
        <translation>Bıldırcın için örüldü ama ağın bundan haberi yok.</translation>
        <extra-sefer-places>fowlers-net.description</extra-sefer-places>
    </message>
    <message>
        <source>Prints in the Mud</source>
        <extracomment>The name of “fresh-spoor”.</extracomment>
        <translation>Çamurdaki İz</translation>
        <extra-sefer-places>fresh-spoor.name</extra-sefer-places>
    </message>
    <message>
        <source>Three toes, or five, or is that a tail?</source>
        <extracomment>The description of “fresh-spoor”.</extracomment>
        <translation>Üç parmak mı, beş mi, yoksa kuyruk mu bu?</translation>
        <extra-sefer-places>fresh-spoor.description</extra-sefer-places>
    </message>
    <message>
        <source>Rimy Yelbegen</source>
        <extracomment>The name of “frost-yelbegen”.</extracomment>
        <translation>Kırağılı Yelbegen</translation>
        <extra-sefer-places>frost-yelbegen.name</extra-sefer-places>
    </message>
    <message>
        <source>Every head has a cold.</source>
        <extracomment>The description of “frost-yelbegen”.</extracomment>
        <translation>Her başı ayrı nezle.</translation>
        <extra-sefer-places>frost-yelbegen.description</extra-sefer-places>
    </message>
    <message>
        <source>Gate Janissary</source>
        <extracomment>The name of “gate-janissary”.</extracomment>
        <translation>Kapı Yeniçerisi</translation>
        <extra-sefer-places>gate-janissary.name</extra-sefer-places>
    </message>
    <message>
        <source>The answer is no. What was the question?</source>
        <extracomment>The description of “gate-janissary”.</extracomment>
        <translation>Olmaz. Ne soracaktın?</translation>
        <extra-sefer-places>gate-janissary.description</extra-sefer-places>
    </message>
    <message>
        <source>The Great Drive</source>
        <extracomment>The name of “great-drive”.</extracomment>
        <translation>Sürgün Avı</translation>
        <extra-sefer-places>great-drive.name</extra-sefer-places>
    </message>
    <message>
        <source>Beat the bushes for long enough and something beats back.</source>
        <extracomment>The description of “great-drive”.</extracomment>
        <translation>Çalıyı yeterince döversen içinden biri de seni döver.</translation>
        <extra-sefer-places>great-drive.description</extra-sefer-places>
    </message>
    <message>
        <source>Arçura of the Grove</source>
        <extracomment>The name of “grove-arcura”.</extracomment>
        <translation>Koru Arçurası</translation>
        <extra-sefer-places>grove-arcura.name</extra-sefer-places>
    </message>
    <message>
        <source>What it waters grows, whether it meant to or not.</source>
        <extracomment>The description of “grove-arcura”.</extracomment>
        <translation>Suladığı ne varsa ister istemez büyür.</translation>
        <extra-sefer-places>grove-arcura.description</extra-sefer-places>
    </message>
    <message>
        <source>İye of the Hearth</source>
        <extracomment>The name of “hearth-iye”.</extracomment>
        <translation>Ocak İyesi</translation>
        <extra-sefer-places>hearth-iye.name</extra-sefer-places>
    </message>
    <message>
        <source>Never spit in the fire. It remembers.</source>
        <extracomment>The description of “hearth-iye”.</extracomment>
        <translation>Ateşe sakın tükürme; unutmaz.</translation>
        <extra-sefer-places>hearth-iye.description</extra-sefer-places>
    </message>
    <message>
        <source>Hold the Ford</source>
        <extracomment>The name of “hold-the-ford”.</extracomment>
        <translation>Geçidi Tut</translation>
        <extra-sefer-places>hold-the-ford.name</extra-sefer-places>
    </message>
    <message>
        <source>Bow of Horn</source>
        <extracomment>The name of “horn-bow”.</extracomment>
        <translation>Boynuz Yay</translation>
        <extra-sefer-places>horn-bow.name</extra-sefer-places>
    </message>
    <message>
        <source>A year to dry, and a moment to draw.</source>
        <extracomment>The description of “horn-bow”.</extracomment>
        <translation>Kuruması bir yıl, gerilmesi bir an.</translation>
        <extra-sefer-places>horn-bow.description</extra-sefer-places>
    </message>
    <message>
        <source>Humbaracı</source>
        <extracomment>The name of “humbaraci”.</extracomment>
        <translation>Humbaracı</translation>
        <extra-sefer-places>humbaraci.name</extra-sefer-places>
    </message>
    <message>
        <source>He counts to three on the fingers that he has left.</source>
        <extracomment>The description of “humbaraci”.</extracomment>
        <translation>Kalan parmaklarıyla üçe kadar sayar.</translation>
        <extra-sefer-places>humbaraci.description</extra-sefer-places>
    </message>
    <message>
        <source>Moon-Eater Yelbegen</source>
        <extracomment>The name of “hungry-yelbegen”.</extracomment>
        <translation>Ay Yutan Yelbegen</translation>
        <extra-sefer-places>hungry-yelbegen.name</extra-sefer-places>
    </message>
    <message>
        <source>It always spits the moon out again. Too dry.</source>
        <extracomment>The description of “hungry-yelbegen”.</extracomment>
        <translation>Ayı her seferinde geri tükürür; pek kuruymuş.</translation>
        <extra-sefer-places>hungry-yelbegen.description</extra-sefer-places>
    </message>
    <message>
        <source>Ill Star</source>
        <extracomment>The name of “ill-star”.</extracomment>
        <translation>Uğursuz Yıldız</translation>
        <extra-sefer-places>ill-star.name</extra-sefer-places>
    </message>
    <message>
        <source>Inauspicious Hour</source>
        <extracomment>The name of “inauspicious-hour”.</extracomment>
        <translation>Uğursuz Saat</translation>
        <extra-sefer-places>inauspicious-hour.name</extra-sefer-places>
    </message>
    <message>
        <source>He did say to wait until Thursday.</source>
        <extracomment>The description of “inauspicious-hour”.</extracomment>
        <translation>Perşembeyi bekle, demişti oysa.</translation>
        <extra-sefer-places>inauspicious-hour.description</extra-sefer-places>
    </message>
    <message>
        <source>Rusty Abası</source>
        <extracomment>The name of “iron-abasi”.</extracomment>
        <translation>Paslı Abası</translation>
        <extra-sefer-places>iron-abasi.name</extra-sefer-places>
    </message>
    <message>
        <source>Hit it, and you will be picking out splinters for days.</source>
        <extracomment>The description of “iron-abasi”.</extracomment>
        <translation>Vurursan günlerce kıymık ayıklarsın.</translation>
        <extra-sefer-places>iron-abasi.description</extra-sefer-places>
    </message>
    <message>
        <source>Giant of Iron Gate</source>
        <extracomment>The name of “ironclad-giant”.</extracomment>
        <translation>Demirkapı Devi</translation>
        <extra-sefer-places>ironclad-giant.name</extra-sefer-places>
    </message>
    <message>
        <source>Travellers often mistake him for the gate.</source>
        <extracomment>The description of “ironclad-giant”.</extracomment>
        <translation>Yolcular onu sık sık kapıyla karıştırır.</translation>
        <extra-sefer-places>ironclad-giant.description</extra-sefer-places>
    </message>
    <message>
        <source>Lord of Mount Kaf</source>
        <extracomment>The name of “kaf-dragon”.</extracomment>
        <translation>Kaf Dağı’nın Beyi</translation>
        <extra-sefer-places>kaf-dragon.name</extra-sefer-places>
    </message>
    <message>
        <source>The map ends here, because he ate the rest.</source>
        <extracomment>The description of “kaf-dragon”.</extracomment>
        <translation>Harita burada bitiyor; gerisini o yedi.</translation>
        <extra-sefer-places>kaf-dragon.description</extra-sefer-places>
    </message>
    <message>
        <source>The Khan Beneath</source>
        <extracomment>The name of “khan-beneath”.</extracomment>
        <translation>Yeraltı Hanı</translation>
        <extra-sefer-places>khan-beneath.name</extra-sefer-places>
    </message>
    <message>
        <source>His army grows with every battle that he loses.</source>
        <extracomment>The description of “khan-beneath”.</extracomment>
        <translation>Yitirdiği her savaşta ordusu büyür.</translation>
        <extra-sefer-places>khan-beneath.description</extra-sefer-places>
    </message>
    <message>
        <source>Cin of the Inkwell</source>
        <extracomment>The name of “lamp-cin”.</extracomment>
        <translation>Hokka Cini</translation>
        <extra-sefer-places>lamp-cin.name</extra-sefer-places>
    </message>
    <message>
        <source>It corrects the margins while you sleep.</source>
        <extracomment>The description of “lamp-cin”.</extracomment>
        <translation>Sen uyurken sayfa kenarlarını düzeltir.</translation>
        <extra-sefer-places>lamp-cin.description</extra-sefer-places>
    </message>
    <message>
        <source>Pouring the Lead</source>
        <extracomment>The name of “lead-pouring”.</extracomment>
        <translation>Kurşun Dökme</translation>
        <extra-sefer-places>lead-pouring.name</extra-sefer-places>
    </message>
    <message>
        <source>A hiss, and the great terror turns out quite small.</source>
        <extracomment>The description of “lead-pouring”.</extracomment>
        <translation>Bir cızırtı; koca bela meğer ufacıkmış.</translation>
        <extra-sefer-places>lead-pouring.description</extra-sefer-places>
    </message>
    <message>
        <source>Unquiet Neighbour</source>
        <extracomment>The name of “light-sleeper”.</extracomment>
        <translation>Huzursuz Komşu</translation>
        <extra-sefer-places>light-sleeper.name</extra-sefer-places>
    </message>
    <message>
        <source>Buried on Monday, back by Wednesday.</source>
        <extracomment>The description of “light-sleeper”.</extracomment>
        <translation>Pazartesi gömdüler, çarşambaya döndü.</translation>
        <extra-sefer-places>light-sleeper.description</extra-sefer-places>
    </message>
    <message>
        <source>Little İye</source>
        <extracomment>The name of “little-iye”.</extracomment>
        <translation>Küçük İye</translation>
        <extra-sefer-places>little-iye.name</extra-sefer-places>
    </message>
    <message>
        <source>Two from the Quiver</source>
        <extracomment>The name of “loose-arrows”.</extracomment>
        <translation>Sadaktan İki Ok</translation>
        <extra-sefer-places>loose-arrows.name</extra-sefer-places>
    </message>
    <message>
        <source>Man the Ditch</source>
        <extracomment>The name of “man-the-ditch”.</extracomment>
        <translation>Hendeği Tut</translation>
        <extra-sefer-places>man-the-ditch.name</extra-sefer-places>
    </message>
    <message>
        <source>Bazaar Yatagan</source>
        <extracomment>The name of “market-yatagan”.</extracomment>
        <translation>Çarşı Yatağanı</translation>
        <extra-sefer-places>market-yatagan.name</extra-sefer-places>
    </message>
    <message>
        <source>Guaranteed for two blows.</source>
        <extracomment>The description of “market-yatagan”.</extracomment>
        <translation>İki vuruş garantili.</translation>
        <extra-sefer-places>market-yatagan.description</extra-sefer-places>
    </message>
    <message>
        <source>The Mehterbaşı</source>
        <extracomment>The name of “mehterbasi”.</extracomment>
        <translation>Mehterbaşı</translation>
        <extra-sefer-places>mehterbasi.name</extra-sefer-places>
    </message>
    <message>
        <source>Two steps, a pause, and the walls begin to worry.</source>
        <extracomment>The description of “mehterbasi”.</extracomment>
        <translation>İki adım, bir duruş; surları bir telaş alır.</translation>
        <extra-sefer-places>mehterbasi.description</extra-sefer-places>
    </message>
    <message>
        <source>Midwinter Riddler</source>
        <extracomment>The name of “midnight-riddler”.</extracomment>
        <translation>Zemheri Bilmececisi</translation>
        <extra-sefer-places>midnight-riddler.name</extra-sefer-places>
    </message>
    <message>
        <source>Answer without the word “black”, and you will not answer again.</source>
        <extracomment>The description of “midnight-riddler”.</extracomment>
        <translation>İçinde “kara” geçmeyen bir yanıt ver, bir daha ağzını açamazsın.</translation>
        <extra-sefer-places>midnight-riddler.description</extra-sefer-places>
    </message>
    <message>
        <source>The Muster Roll</source>
        <extracomment>The name of “muster-roll”.</extracomment>
        <translation>Yoklama Defteri</translation>
        <extra-sefer-places>muster-roll.name</extra-sefer-places>
    </message>
    <message>
        <source>Every name is answered, some of them twice.</source>
        <extracomment>The description of “muster-roll”.</extracomment>
        <translation>Her ada “Burada!” diyen çıkar; kimine iki kez.</translation>
        <extra-sefer-places>muster-roll.description</extra-sefer-places>
    </message>
    <message>
        <source>Muvakkit</source>
        <extracomment>The name of “muvakkit”.</extracomment>
        <translation>Muvakkit</translation>
        <extra-sefer-places>muvakkit.name</extra-sefer-places>
    </message>
    <message>
        <source>He keeps the time, and lends it out sparingly.</source>
        <extracomment>The description of “muvakkit”.</extracomment>
        <translation>Vakti o tutar, kimseye de kolay kolay vermez.</translation>
        <extra-sefer-places>muvakkit.description</extra-sefer-places>
    </message>
    <message>
        <source>Nine Ancestors</source>
        <extracomment>The name of “nine-ancestors”.</extracomment>
        <translation>Dokuz Ata</translation>
        <extra-sefer-places>nine-ancestors.name</extra-sefer-places>
    </message>
    <message>
        <source>They come when enough of the family has gathered.</source>
        <extracomment>The description of “nine-ancestors”.</extracomment>
        <translation>Aileden yeterince kişi toplanınca gelirler.</translation>
        <extra-sefer-places>nine-ancestors.description</extra-sefer-places>
    </message>
    <message>
        <source>Darkness at Noon</source>
        <extracomment>The name of “noon-eclipse”.</extracomment>
        <translation>Öğle Karanlığı</translation>
        <extra-sefer-places>noon-eclipse.name</extra-sefer-places>
    </message>
    <message>
        <source>Bang the pots all you like.</source>
        <extracomment>The description of “noon-eclipse”.</extracomment>
        <translation>İstediğin kadar tencere çal.</translation>
        <extra-sefer-places>noon-eclipse.description</extra-sefer-places>
    </message>
    <message>
        <source>Oiled Pehlivan</source>
        <extracomment>The name of “oil-wrestler”.</extracomment>
        <translation>Yağlı Pehlivan</translation>
        <extra-sefer-places>oil-wrestler.name</extra-sefer-places>
    </message>
    <message>
        <source>Getting hold of him is the first difficulty.</source>
        <extracomment>The description of “oil-wrestler”.</extracomment>
        <translation>İlk zorluk onu tutabilmek.</translation>
        <extra-sefer-places>oil-wrestler.description</extra-sefer-places>
    </message>
    <message>
        <source>Okmeydanı Archer</source>
        <extracomment>The name of “okmeydani-archer”.</extracomment>
        <translation>Okmeydanı Kemankeşi</translation>
        <extra-sefer-places>okmeydani-archer.name</extra-sefer-places>
    </message>
    <message>
        <source>There is a marble post where each of his arrows fell.</source>
        <extracomment>The description of “okmeydani-archer”.</extracomment>
        <translation>Okunun düştüğü her yere bir mermer taş dikilmiş.</translation>
        <extra-sefer-places>okmeydani-archer.description</extra-sefer-places>
    </message>
    <message>
        <source>Old Grey</source>
        <extracomment>The name of “old-grey”.</extracomment>
        <translation>Koca Boz</translation>
        <extra-sefer-places>old-grey.name</extra-sefer-places>
    </message>
    <message>
        <source>Clerk of the Orta</source>
        <extracomment>The name of “orta-clerk”.</extracomment>
        <translation>Orta Kâtibi</translation>
        <extra-sefer-places>orta-clerk.name</extra-sefer-places>
    </message>
    <message>
        <source>He knows a man who knows a man with a musket.</source>
        <extracomment>The description of “orta-clerk”.</extracomment>
        <translation>Tüfeği olan birini tanıyan birini tanır.</translation>
        <extra-sefer-places>orta-clerk.description</extra-sefer-places>
    </message>
    <message>
        <source>İtbarak Howler</source>
        <extracomment>The name of “pack-howler”.</extracomment>
        <translation>Uluyan İtbarak</translation>
        <extra-sefer-places>pack-howler.name</extra-sefer-places>
    </message>
    <message>
        <source>It knows one song, and everyone joins in.</source>
        <extracomment>The description of “pack-howler”.</extracomment>
        <translation>Tek türkü bilir, ona da herkes katılır.</translation>
        <extra-sefer-places>pack-howler.description</extra-sefer-places>
    </message>
    <message>
        <source>Pantry Cin</source>
        <extracomment>The name of “pantry-cin”.</extracomment>
        <translation>Kiler Cini</translation>
        <extra-sefer-places>pantry-cin.name</extra-sefer-places>
    </message>
    <message>
        <source>It takes the honey and leaves exact change.</source>
        <extracomment>The description of “pantry-cin”.</extracomment>
        <translation>Balı alır, parasını tamı tamına bırakır.</translation>
        <extra-sefer-places>pantry-cin.description</extra-sefer-places>
    </message>
    <message>
        <source>Parade Drill</source>
        <extracomment>The name of “parade-drill”.</extracomment>
        <translation>Talim</translation>
        <extra-sefer-places>parade-drill.name</extra-sefer-places>
    </message>
    <message>
        <source>Pavise Bearer</source>
        <extracomment>The name of “pavise-bearer”.</extracomment>
        <translation>Siperci</translation>
        <extra-sefer-places>pavise-bearer.name</extra-sefer-places>
    </message>
    <message>
        <source>He has been in nine battles and seen none.</source>
        <extracomment>The description of “pavise-bearer”.</extracomment>
        <translation>Dokuz savaşa girdi, hiçbirini göremedi.</translation>
        <extra-sefer-places>pavise-bearer.description</extra-sefer-places>
    </message>
    <message>
        <source>Pay Day at the Gate</source>
        <extracomment>The name of “quarterly-pay”.</extracomment>
        <translation>Ulufe Günü</translation>
        <extra-sefer-places>quarterly-pay.name</extra-sefer-places>
    </message>
    <message>
        <source>Nothing sharpens a sabre like three months’ wages.</source>
        <extracomment>The description of “quarterly-pay”.</extracomment>
        <translation>Kılıcı üç aylık ulufe gibi bileyen yoktur.</translation>
        <extra-sefer-places>quarterly-pay.description</extra-sefer-places>
    </message>
    <message>
        <source>Rag on the Tree</source>
        <extracomment>The name of “rag-tree”.</extracomment>
        <translation>Dilek Çaputu</translation>
        <extra-sefer-places>rag-tree.name</extra-sefer-places>
    </message>
    <message>
        <source>Tie a wish, or untie someone else’s.</source>
        <extracomment>The description of “rag-tree”.</extracomment>
        <translation>Ya bir dilek bağla ya da başkasınınkini çöz.</translation>
        <extra-sefer-places>rag-tree.description</extra-sefer-places>
    </message>
    <message>
        <source>Scent of the Kill</source>
        <extracomment>The name of “raw-meat”.</extracomment>
        <translation>Av Kokusu</translation>
        <extra-sefer-places>raw-meat.name</extra-sefer-places>
    </message>
    <message>
        <source>No need to say “fetch”.</source>
        <extracomment>The description of “raw-meat”.</extracomment>
        <translation>“Getir” demene gerek yok.</translation>
        <extra-sefer-places>raw-meat.description</extra-sefer-places>
    </message>
    <message>
        <source>Waxing or Waning</source>
        <extracomment>The name of “reading-the-sky”.</extracomment>
        <translation>Hilal mi Dolunay mı</translation>
        <extra-sefer-places>reading-the-sky.name</extra-sefer-places>
    </message>
    <message>
        <source>The same moon, and two fees.</source>
        <extracomment>The description of “reading-the-sky”.</extracomment>
        <translation>Ay aynı ay, ücreti ayrı.</translation>
        <extra-sefer-places>reading-the-sky.description</extra-sefer-places>
    </message>
    <message>
        <source>The Red Mother</source>
        <extracomment>The name of “red-mother”.</extracomment>
        <translation>Al Karısı</translation>
        <extra-sefer-places>red-mother.name</extra-sefer-places>
    </message>
    <message>
        <source>She sits by the sickbed, and not to help.</source>
        <extracomment>The description of “red-mother”.</extracomment>
        <translation>Hastanın başında bekler ama yardım için değil.</translation>
        <extra-sefer-places>red-mother.description</extra-sefer-places>
    </message>
    <message>
        <source>Yuha in the Reeds</source>
        <extracomment>The name of “reed-viper”.</extracomment>
        <translation>Sazlık Yuhası</translation>
        <extra-sefer-places>reed-viper.name</extra-sefer-places>
    </message>
    <message>
        <source>A hundred years a snake, and still learning.</source>
        <extracomment>The description of “reed-viper”.</extracomment>
        <translation>Yüz yıldır yılan, hâlâ öğreniyor.</translation>
        <extra-sefer-places>reed-viper.description</extra-sefer-places>
    </message>
    <message>
        <source>Hortlak</source>
        <extracomment>The name of “risen-hortlak”.</extracomment>
        <translation>Hortlak</translation>
        <extra-sefer-places>risen-hortlak.name</extra-sefer-places>
    </message>
    <message>
        <source>Roadside Gulyabani</source>
        <extracomment>The name of “road-gulyabani”.</extracomment>
        <translation>Yol Gulyabanisi</translation>
        <extra-sefer-places>road-gulyabani.name</extra-sefer-places>
    </message>
    <message>
        <source>The caravan will be a little late.</source>
        <extracomment>The description of “road-gulyabani”.</extracomment>
        <translation>Kervan biraz gecikecek.</translation>
        <extra-sefer-places>road-gulyabani.description</extra-sefer-places>
    </message>
    <message>
        <source>Mıstan with a Sack</source>
        <extracomment>The name of “sack-crone”.</extracomment>
        <translation>Çuvallı Mıstan</translation>
        <extra-sefer-places>sack-crone.name</extra-sefer-places>
    </message>
    <message>
        <source>Do not offer to carry it for her.</source>
        <extracomment>The description of “sack-crone”.</extracomment>
        <translation>Sakın çuvalını taşımaya kalkma.</translation>
        <extra-sefer-places>sack-crone.description</extra-sefer-places>
    </message>
    <message>
        <source>Şahi Bombard</source>
        <extracomment>The name of “sahi-bombard”.</extracomment>
        <translation>Şahi Topu</translation>
        <extra-sefer-places>sahi-bombard.name</extra-sefer-places>
    </message>
    <message>
        <source>Sixty oxen, one shot, and a long lunch.</source>
        <extracomment>The description of “sahi-bombard”.</extracomment>
        <translation>Altmış öküz, tek atış, ardından uzun bir mola.</translation>
        <extra-sefer-places>sahi-bombard.description</extra-sefer-places>
    </message>
    <message>
        <source>Saka with a Skin</source>
        <extracomment>The name of “saka”.</extracomment>
        <translation>Kırbalı Saka</translation>
        <extra-sefer-places>saka.name</extra-sefer-places>
    </message>
    <message>
        <source>The best-loved man in the army, around noon.</source>
        <extracomment>The description of “saka”.</extracomment>
        <translation>Öğle sularında ordunun en sevilen adamı.</translation>
        <extra-sefer-places>saka.description</extra-sefer-places>
    </message>
    <message>
        <source>The Second Rank</source>
        <extracomment>The name of “second-rank”.</extracomment>
        <translation>İkinci Saf</translation>
        <extra-sefer-places>second-rank.name</extra-sefer-places>
    </message>
    <message>
        <source>Behind every janissary wait two more.</source>
        <extracomment>The description of “second-rank”.</extracomment>
        <translation>Her yeniçerinin ardında iki tane daha bekler.</translation>
        <extra-sefer-places>second-rank.description</extra-sefer-places>
    </message>
    <message>
        <source>Sekban</source>
        <extracomment>The name of “sekban”.</extracomment>
        <translation>Sekban</translation>
        <extra-sefer-places>sekban.name</extra-sefer-places>
    </message>
    <message>
        <source>The hounds eat first. It is safer that way.</source>
        <extracomment>The description of “sekban”.</extracomment>
        <translation>Önce tazılar yer; böylesi daha güvenli.</translation>
        <extra-sefer-places>sekban.description</extra-sefer-places>
    </message>
    <message>
        <source>Serdengeçti</source>
        <extracomment>The name of “serdengecti”.</extracomment>
        <translation>Serdengeçti</translation>
        <extra-sefer-places>serdengecti.name</extra-sefer-places>
    </message>
    <message>
        <source>He has given up his head. The Aga does the worrying.</source>
        <extracomment>The description of “serdengecti”.</extracomment>
        <translation>O serden geçti; tasası ağaya düştü.</translation>
        <extra-sefer-places>serdengecti.description</extra-sefer-places>
    </message>
    <message>
        <source>Silahdar</source>
        <extracomment>The name of “silahdar”.</extracomment>
        <translation>Silahdar</translation>
        <extra-sefer-places>silahdar.name</extra-sefer-places>
    </message>
    <message>
        <source>He carries the sword so that you need only swing it.</source>
        <extracomment>The description of “silahdar”.</extracomment>
        <translation>Kılıcı o taşır; sana yalnız savurmak kalır.</translation>
        <extra-sefer-places>silahdar.description</extra-sefer-places>
    </message>
    <message>
        <source>The Silken Cord</source>
        <extracomment>The name of “silken-cord”.</extracomment>
        <translation>İpek Kement</translation>
        <extra-sefer-places>silken-cord.name</extra-sefer-places>
    </message>
    <message>
        <source>A great honour, seldom received twice.</source>
        <extracomment>The description of “silken-cord”.</extracomment>
        <translation>Büyük şereftir; iki kez nasip olanı görülmemiştir.</translation>
        <extra-sefer-places>silken-cord.description</extra-sefer-places>
    </message>
    <message>
        <source>Slip the Leash</source>
        <extracomment>The name of “slip-the-leash”.</extracomment>
        <translation>Tasmayı Çöz</translation>
        <extra-sefer-places>slip-the-leash.name</extra-sefer-places>
    </message>
    <message>
        <source>Beat the Advance</source>
        <extracomment>The name of “sound-the-advance”.</extracomment>
        <translation>Hücum Davulu</translation>
        <extra-sefer-places>sound-the-advance.name</extra-sefer-places>
    </message>
    <message>
        <source>The Orta’s Kettle</source>
        <extracomment>The name of “soup-kettle”.</extracomment>
        <translation>Orta Kazanı</translation>
        <extra-sefer-places>soup-kettle.name</extra-sefer-places>
    </message>
    <message>
        <source>While it stands upright, so does the throne.</source>
        <extracomment>The description of “soup-kettle”.</extracomment>
        <translation>Kazan devrilmedikçe taht da devrilmez.</translation>
        <extra-sefer-places>soup-kettle.description</extra-sefer-places>
    </message>
    <message>
        <source>Keeper of the Spring</source>
        <extracomment>The name of “spring-keeper”.</extracomment>
        <translation>Pınar Bekçisi</translation>
        <extra-sefer-places>spring-keeper.name</extra-sefer-places>
    </message>
    <message>
        <source>Drink, but say thank you.</source>
        <extracomment>The description of “spring-keeper”.</extracomment>
        <translation>İç, ama teşekkürü unutma.</translation>
        <extra-sefer-places>spring-keeper.description</extra-sefer-places>
    </message>
    <message>
        <source>Leaves over a Pit</source>
        <extracomment>The name of “staked-pit”.</extracomment>
        <translation>Örtülü Çukur</translation>
        <extra-sefer-places>staked-pit.name</extra-sefer-places>
    </message>
    <message>
        <source>The shortest way to the hunter is straight down.</source>
        <extracomment>The description of “staked-pit”.</extracomment>
        <translation>Avcıya giden en kısa yol dosdoğru aşağıdır.</translation>
        <extra-sefer-places>staked-pit.description</extra-sefer-places>
    </message>
    <message>
        <source>The Star Tables</source>
        <extracomment>The name of “star-tables”.</extracomment>
        <translation>Zîc Cetvelleri</translation>
        <extra-sefer-places>star-tables.name</extra-sefer-places>
    </message>
    <message>
        <source>Thirty years of sums, and one very good evening.</source>
        <extracomment>The description of “star-tables”.</extracomment>
        <translation>Otuz yıllık hesap, bir tek güzel akşam.</translation>
        <extra-sefer-places>star-tables.description</extra-sefer-places>
    </message>
    <message>
        <source>Pinch of Stars</source>
        <extracomment>The name of “stardust”.</extracomment>
        <translation>Bir Tutam Yıldız</translation>
        <extra-sefer-places>stardust.name</extra-sefer-places>
    </message>
    <message>
        <source>Stooping Karakuş</source>
        <extracomment>The name of “stooping-karakus”.</extracomment>
        <translation>Süzülen Karakuş</translation>
        <extra-sefer-places>stooping-karakus.name</extra-sefer-places>
    </message>
    <message>
        <source>First the shade is welcome.</source>
        <extracomment>The description of “stooping-karakus”.</extracomment>
        <translation>Gölgesi önce hoşuna gider.</translation>
        <extra-sefer-places>stooping-karakus.description</extra-sefer-places>
    </message>
    <message>
        <source>Karakuş of Thunder</source>
        <extracomment>The name of “storm-karakus”.</extracomment>
        <translation>Yıldırımlı Karakuş</translation>
        <extra-sefer-places>storm-karakus.name</extra-sefer-places>
    </message>
    <message>
        <source>It brings its own weather.</source>
        <extracomment>The description of “storm-karakus”.</extracomment>
        <translation>Havasını yanında getirir.</translation>
        <extra-sefer-places>storm-karakus.description</extra-sefer-places>
    </message>
    <message>
        <source>Strap-Legs</source>
        <extracomment>The name of “strap-legs”.</extracomment>
        <translation>Kayış Bacak</translation>
        <extra-sefer-places>strap-legs.name</extra-sefer-places>
    </message>
    <message>
        <source>It only wants a lift across the stream.</source>
        <extracomment>The description of “strap-legs”.</extracomment>
        <translation>Tek isteği, onu dereden sırtında geçirmen.</translation>
        <extra-sefer-places>strap-legs.description</extra-sefer-places>
    </message>
    <message>
        <source>Mote of Merih</source>
        <extracomment>The name of “stray-spark”.</extracomment>
        <translation>Merih Kıvılcımı</translation>
        <extra-sefer-places>stray-spark.name</extra-sefer-places>
    </message>
    <message>
        <source>The red planet sends its regards.</source>
        <extracomment>The description of “stray-spark”.</extracomment>
        <translation>Kızıl gezegenin selamı var.</translation>
        <extra-sefer-places>stray-spark.description</extra-sefer-places>
    </message>
    <message>
        <source>Coffee, No Sugar</source>
        <extracomment>The name of “strong-coffee”.</extracomment>
        <translation>Sade Kahve</translation>
        <extra-sefer-places>strong-coffee.name</extra-sefer-places>
    </message>
    <message>
        <source>One cup is remembered for forty years.</source>
        <extracomment>The description of “strong-coffee”.</extracomment>
        <translation>Bir fincanın kırk yıl hatırı var.</translation>
        <extra-sefer-places>strong-coffee.description</extra-sefer-places>
    </message>
    <message>
        <source>The Tailed Star</source>
        <extracomment>The name of “tailed-star”.</extracomment>
        <translation>Kuyruklu Yıldız</translation>
        <extra-sefer-places>tailed-star.name</extra-sefer-places>
    </message>
    <message>
        <source>He foretold a great change, and stood well back.</source>
        <extracomment>The description of “tailed-star”.</extracomment>
        <translation>Büyük bir değişim haber verdi, sonra da epey geri çekildi.</translation>
        <extra-sefer-places>tailed-star.description</extra-sefer-places>
    </message>
    <message>
        <source>Tepegöz</source>
        <extracomment>The name of “tepegoz”.</extracomment>
        <translation>Tepegöz</translation>
        <extra-sefer-places>tepegoz.name</extra-sefer-places>
    </message>
    <message>
        <source>Five hundred sheep a day, and he calls it a diet.</source>
        <extracomment>The description of “tepegoz”.</extracomment>
        <translation>Günde beş yüz koyun yer, adına da perhiz der.</translation>
        <extra-sefer-places>tepegoz.description</extra-sefer-places>
    </message>
    <message>
        <source>Şüräle the Tickler</source>
        <extracomment>The name of “tickler”.</extracomment>
        <translation>Gıdıkçı Şüräle</translation>
        <extra-sefer-places>tickler.name</extra-sefer-places>
    </message>
    <message>
        <source>Nobody has ever found it funny, though all have laughed.</source>
        <extracomment>The description of “tickler”.</extracomment>
        <translation>Gülmeyen çıkmadı ama komik bulan da yok.</translation>
        <extra-sefer-places>tickler.description</extra-sefer-places>
    </message>
    <message>
        <source>Timarlı Sipahi</source>
        <extracomment>The name of “timar-sipahi”.</extracomment>
        <translation>Tımarlı Sipahi</translation>
        <extra-sefer-places>timar-sipahi.name</extra-sefer-places>
    </message>
    <message>
        <source>Three villages pay for the lance, and he means to use it.</source>
        <extracomment>The description of “timar-sipahi”.</extracomment>
        <translation>Kargısının parası üç köyden çıkıyor; boşa taşıyacak değil.</translation>
        <extra-sefer-places>timar-sipahi.description</extra-sefer-places>
    </message>
    <message>
        <source>Galata Stargazer</source>
        <extracomment>The name of “tower-watcher”.</extracomment>
        <translation>Galata Rasıdı</translation>
        <extra-sefer-places>tower-watcher.name</extra-sefer-places>
    </message>
    <message>
        <source>He has not looked down since spring.</source>
        <extracomment>The description of “tower-watcher”.</extracomment>
        <translation>Bahardan beri aşağı bakmadı.</translation>
        <extra-sefer-places>tower-watcher.description</extra-sefer-places>
    </message>
    <message>
        <source>Trench Musketeer</source>
        <extracomment>The name of “trench-musketeer”.</extracomment>
        <translation>Metris Tüfekçisi</translation>
        <extra-sefer-places>trench-musketeer.name</extra-sefer-places>
    </message>
    <message>
        <source>He will be with you as soon as he has reloaded.</source>
        <extracomment>The description of “trench-musketeer”.</extracomment>
        <translation>Tüfeğini doldursun, hemen seninle ilgilenecek.</translation>
        <extra-sefer-places>trench-musketeer.description</extra-sefer-places>
    </message>
    <message>
        <source>Ülgen’s Whip</source>
        <extracomment>The name of “ulgens-bolt”.</extracomment>
        <translation>Ülgen’in Kamçısı</translation>
        <extra-sefer-places>ulgens-bolt.name</extra-sefer-places>
    </message>
    <message>
        <source>The thunder is only the sound of it coming back.</source>
        <extracomment>The description of “ulgens-bolt”.</extracomment>
        <translation>Gök gürültüsü, kamçının geri dönerken çıkardığı sestir.</translation>
        <extra-sefer-places>ulgens-bolt.description</extra-sefer-places>
    </message>
    <message>
        <source>Sparks of Ülker</source>
        <extracomment>The name of “ulker-shower”.</extracomment>
        <translation>Ülker Sağanağı</translation>
        <extra-sefer-places>ulker-shower.name</extra-sefer-places>
    </message>
    <message>
        <source>Seven sisters, and five of them throw things.</source>
        <extracomment>The description of “ulker-shower”.</extracomment>
        <translation>Yedi kız kardeşin beşi eline geçeni fırlatır.</translation>
        <extra-sefer-places>ulker-shower.description</extra-sefer-places>
    </message>
    <message>
        <source>The Moon Thins</source>
        <extracomment>The name of “waning-moon”.</extracomment>
        <translation>Ay Küçülüyor</translation>
        <extra-sefer-places>waning-moon.name</extra-sefer-places>
    </message>
    <message>
        <source>The Moon Fills</source>
        <extracomment>The name of “waxing-moon”.</extracomment>
        <translation>Ay Büyüyor</translation>
        <extra-sefer-places>waxing-moon.name</extra-sefer-places>
    </message>
    <message>
        <source>Uninvited Obur</source>
        <extracomment>The name of “wedding-obur”.</extracomment>
        <translation>Davetsiz Obur</translation>
        <extra-sefer-places>wedding-obur.name</extra-sefer-places>
    </message>
    <message>
        <source>It ate the pilaf, the tray and part of your plan.</source>
        <extracomment>The description of “wedding-obur”.</extracomment>
        <translation>Pilavı, siniyi, bir de planının birazını yedi.</translation>
        <extra-sefer-places>wedding-obur.description</extra-sefer-places>
    </message>
    <message>
        <source>Whistling Arrow</source>
        <extracomment>The name of “whistling-arrow”.</extracomment>
        <translation>Islıklı Ok</translation>
        <extra-sefer-places>whistling-arrow.name</extra-sefer-places>
    </message>
    <message>
        <source>Where it lands, the pack follows.</source>
        <extracomment>The description of “whistling-arrow”.</extracomment>
        <translation>Düştüğü yere sürü üşüşür.</translation>
        <extra-sefer-places>whistling-arrow.description</extra-sefer-places>
    </message>
    <message>
        <source>Wish for Company</source>
        <extracomment>The name of “wish-for-company”.</extracomment>
        <translation>Yoldaş Dile</translation>
        <extra-sefer-places>wish-for-company.name</extra-sefer-places>
    </message>
    <message>
        <source>Wish for Plenty</source>
        <extracomment>The name of “wish-for-plenty”.</extracomment>
        <translation>Bereket Dile</translation>
        <extra-sefer-places>wish-for-plenty.name</extra-sefer-places>
    </message>
    <message>
        <source>Fate Rewritten</source>
        <extracomment>The name of “written-in-stars”.</extracomment>
        <translation>Değişen Yazgı</translation>
        <extra-sefer-places>written-in-stars.name</extra-sefer-places>
    </message>
    <message>
        <source>On a second reading, he was always on your side.</source>
        <extracomment>The description of “written-in-stars”.</extracomment>
        <translation>Bir daha okuyunca anlaşıldı: hep senden yanaymış.</translation>
        <extra-sefer-places>written-in-stars.description</extra-sefer-places>
    </message>
    <message>
        <source>The Yada Stone</source>
        <extracomment>The name of “yada-stone”.</extracomment>
        <translation>Yada Taşı</translation>
        <extra-sefer-places>yada-stone.name</extra-sefer-places>
    </message>
    <message>
        <source>Dip it in water, and get the washing in.</source>
        <extracomment>The description of “yada-stone”.</extracomment>
        <translation>Suya batır, sonra koş çamaşırı topla.</translation>
        <extra-sefer-places>yada-stone.description</extra-sefer-places>
    </message>
    <message>
        <source>Yamak</source>
        <extracomment>The name of “yamak”.</extracomment>
        <translation>Yamak</translation>
        <extra-sefer-places>yamak.name</extra-sefer-places>
    </message>
    <message>
        <source>Zuhal’s Cold Eye</source>
        <extracomment>The name of “zuhal-chill”.</extracomment>
        <translation>Zühal’in Bakışı</translation>
        <extra-sefer-places>zuhal-chill.name</extra-sefer-places>
    </message>
    <message>
        <source>The slowest planet hates to be overtaken.</source>
        <extracomment>The description of “zuhal-chill”.</extracomment>
        <translation>Gezegenlerin en ağırı geçilmeye gelemez.</translation>
        <extra-sefer-places>zuhal-chill.description</extra-sefer-places>
    </message>
</context>
<context>
    <name>champions</name>
    <message>
        <source>The Aga</source>
        <extracomment>The name of “aga”.</extracomment>
        <translation>Ağa</translation>
        <extra-sefer-places>aga.name</extra-sefer-places>
    </message>
    <message>
        <source>Drills raw recruits into a wall, and then tells the wall to march.</source>
        <extracomment>The description of “aga”.</extracomment>
        <translation>Acemiden duvar örer, sonra da duvara “Yürü!” der.</translation>
        <extra-sefer-places>aga.description</extra-sefer-places>
    </message>
    <message>
        <source>The Astrologer</source>
        <extracomment>The name of “astrologer”.</extracomment>
        <translation>Müneccim</translation>
        <extra-sefer-places>astrologer.name</extra-sefer-places>
    </message>
    <message>
        <source>Has read how the duel ends, and is in no hurry to get there.</source>
        <extracomment>The description of “astrologer”.</extracomment>
        <translation>Düellonun sonunu yıldızlardan okumuş, hiç acelesi yok.</translation>
        <extra-sefer-places>astrologer.description</extra-sefer-places>
    </message>
    <message>
        <source>The Hunter</source>
        <extracomment>The name of “hunter”.</extracomment>
        <translation>Avcı</translation>
        <extra-sefer-places>hunter.name</extra-sefer-places>
    </message>
    <message>
        <source>Sets the snares at dusk, and lets the pack do the running.</source>
        <extracomment>The description of “hunter”.</extracomment>
        <translation>Tuzağı akşamdan kurar, koşmayı sürüye bırakır.</translation>
        <extra-sefer-places>hunter.description</extra-sefer-places>
    </message>
    <message>
        <source>The Shaman</source>
        <extracomment>The name of “shaman”.</extracomment>
        <translation>Kam</translation>
        <extra-sefer-places>shaman.name</extra-sefer-places>
    </message>
    <message>
        <source>Borrows from the spirits today, and lets tomorrow pay.</source>
        <extracomment>The description of “shaman”.</extracomment>
        <translation>Bugün ruhlardan ödünç alır, borcunu yarına ödetir.</translation>
        <extra-sefer-places>shaman.description</extra-sefer-places>
    </message>
</context>
<context>
    <name>tribes</name>
    <message>
        <source>Beast</source>
        <extracomment>The name of “beast”.</extracomment>
        <translation>Canavar</translation>
        <extra-sefer-places>beast.name</extra-sefer-places>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>The name of “dragon”.</extracomment>
        <translation>Ejder</translation>
        <extra-sefer-places>dragon.name</extra-sefer-places>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>The name of “giant”.</extracomment>
        <translation>Dev</translation>
        <extra-sefer-places>giant.name</extra-sefer-places>
    </message>
    <message>
        <source>Soldier</source>
        <extracomment>The name of “soldier”.</extracomment>
        <translation>Asker</translation>
        <extra-sefer-places>soldier.name</extra-sefer-places>
    </message>
    <message>
        <source>Spirit</source>
        <extracomment>The name of “spirit”.</extracomment>
        <translation>Ruh</translation>
        <extra-sefer-places>spirit.name</extra-sefer-places>
    </message>
    <message>
        <source>Undead</source>
        <extracomment>The name of “undead”.</extracomment>
        <translation>Hortlak</translation>
        <extra-sefer-places>undead.name</extra-sefer-places>
    </message>
</context>
<context>
    <name>decks</name>
    <message>
        <source>Night Sky</source>
        <extracomment>The name of “night-sky”.</extracomment>
        <translation>Gece Göğü</translation>
        <extra-sefer-places>night-sky.name</extra-sefer-places>
    </message>
    <message>
        <source>Old Spirits</source>
        <extracomment>The name of “old-spirits”.</extracomment>
        <translation>Kadim Ruhlar</translation>
        <extra-sefer-places>old-spirits.name</extra-sefer-places>
    </message>
    <message>
        <source>The Corps</source>
        <extracomment>The name of “the-corps”.</extracomment>
        <translation>Ocak</translation>
        <extra-sefer-places>the-corps.name</extra-sefer-places>
    </message>
    <message>
        <source>Wild Hunt</source>
        <extracomment>The name of “wild-hunt”.</extracomment>
        <translation>Yaban Avı</translation>
        <extra-sefer-places>wild-hunt.name</extra-sefer-places>
    </message>
</context>
<context>
    <name>maps</name>
    <message>
        <source>The Bridge and the Ford</source>
        <extracomment>The name of “bridge-and-ford”.</extracomment>
        <translation>Köprü ile Sığlık</translation>
        <extra-sefer-places>bridge-and-ford.name</extra-sefer-places>
    </message>
    <message>
        <source>The miller wants his river back. Plug the bridge with a janissary and shoot the rest as they wade the ford, but keep an eye on the deep water: a yuha needs neither.</source>
        <extracomment>The description of “bridge-and-ford”.</extracomment>
        <translation>Değirmenci ırmağını geri istiyor. Köprüyü bir yeniçeriyle tut, ötekileri sığlıktan geçerken vur; ama gözün derin suda olsun: yuhaya ne köprü gerekir ne sığlık.</translation>
        <extra-sefer-places>bridge-and-ford.description</extra-sefer-places>
    </message>
    <message>
        <source>First Steps</source>
        <extracomment>The name of “first-steps”.</extracomment>
        <translation>İlk Adımlar</translation>
        <extra-sefer-places>first-steps.name</extra-sefer-places>
    </message>
    <message>
        <source>Something has been digging in the old graveyard, from below. The dead wait until you come near, so take your time: put the janissary in front, among the trees, and shoot from behind him.</source>
        <extracomment>The description of “first-steps”.</extracomment>
        <translation>Eski mezarlığı bir şey kazıyor, hem de aşağıdan. Ölüler sen yaklaşana dek bekler, acele etme: yeniçeriyi öne, ağaçların arasına koy ve onun ardından ok at.</translation>
        <extra-sefer-places>first-steps.description</extra-sefer-places>
    </message>
    <message>
        <source>The Giant’s Table</source>
        <extracomment>The name of “giants-table”.</extracomment>
        <translation>Devin Sofrası</translation>
        <extra-sefer-places>giants-table.name</extra-sefer-places>
    </message>
    <message>
        <source>Four bands have come for the hoard of Tepegöz, who sits in the middle of it and will not get up. The highest score at dusk wins. Take a standard just beyond his reach, and let the others wear each other out.</source>
        <extracomment>The description of “giants-table”.</extracomment>
        <translation>Dört çete Tepegöz’ün definesi için geldi; o ise definenin ortasına oturmuş, kalkmıyor. Gün batarken puanı en yüksek olan kazanır. Kolunun yetişmediği bir sancağı tut, bırak ötekiler birbirini yıpratsın.</translation>
        <extra-sefer-places>giants-table.description</extra-sefer-places>
    </message>
    <message>
        <source>The Isle of Reeds</source>
        <extracomment>The name of “isle-of-reeds”.</extracomment>
        <translation>Sazlı Ada</translation>
        <extra-sefer-places>isle-of-reeds.name</extra-sefer-places>
    </message>
    <message>
        <source>Whoever keeps the ruined shrine on the isle keeps the lake. The lake’s own folk cross marsh and water at a run, and you do not: stay on the causeway, get there first and ring the standard with friends.</source>
        <extracomment>The description of “isle-of-reeds”.</extracomment>
        <translation>Adadaki yıkık türbe kimdeyse göl de onundur. Gölün halkı bataklığı da suyu da koşarak geçer, sen geçemezsin: köprüden ayrılma, önce sen var ve sancağın çevresini dostlarınla sar.</translation>
        <extra-sefer-places>isle-of-reeds.description</extra-sefer-places>
    </message>
    <message>
        <source>The Khan’s Camp</source>
        <extracomment>The name of “khans-camp”.</extracomment>
        <translation>Hanın Obası</translation>
        <extra-sefer-places>khans-camp.name</extra-sefer-places>
    </message>
    <message>
        <source>Barak Khan has pitched his tents on our summer pasture; fell him and his pack will scatter. Here the quickest act first, so your riders can pick their moment. Keep them on open grass, and keep your own leader alive.</source>
        <extracomment>The description of “khans-camp”.</extracomment>
        <translation>Barak Han çadırlarını yaylamıza kurdu; onu devirirsen sürüsü dağılır. Burada en çevik olan önce davranır, yani atlıların fırsat kollayabilir. Onları açık çayırda tut, kendi önderini de koru.</translation>
        <extra-sefer-places>khans-camp.description</extra-sefer-places>
    </message>
    <message>
        <source>The Gate of Mount Kaf</source>
        <extracomment>The name of “mount-kaf”.</extracomment>
        <translation>Kaf Dağı’nın Kapısı</translation>
        <extra-sefer-places>mount-kaf.name</extra-sefer-places>
    </message>
    <message>
        <source>The Ejderha guards the copper gate at the end of the world, and no peak is a wall to it. Slay it or hold the gate before your powder runs out. Spread out against its fire, and let the forest folk on your flank take their share.</source>
        <extracomment>The description of “mount-kaf”.</extracomment>
        <translation>Dünyanın ucundaki bakır kapıyı Ejderha bekliyor ve hiçbir doruk ona engel değil. Barutun tükenmeden ya onu öldür ya da kapıyı tut. Ateşine karşı dağınık dur; bırak, kanadındaki orman halkı da payına düşeni yapsın.</translation>
        <extra-sefer-places>mount-kaf.description</extra-sefer-places>
    </message>
    <message>
        <source>A Night in the Pass</source>
        <extracomment>The name of “night-in-the-pass”.</extracomment>
        <translation>Geçitte Bir Gece</translation>
        <extra-sefer-places>night-in-the-pass.name</extra-sefer-places>
    </message>
    <message>
        <source>The caravan is snowed in, and all of winter is coming up the road. Keep the physician alive until dawn: hold the tower and the goat track, and save some arrows for the cins, who fly over the peaks.</source>
        <extracomment>The description of “night-in-the-pass”.</extracomment>
        <translation>Kervan karda mahsur kaldı; kış da bütün ordusuyla yoldan yukarı geliyor. Hekimi şafağa dek yaşat: kuleyi ve keçi yolunu tut, dorukların üstünden uçan cinlere de ok ayır.</translation>
        <extra-sefer-places>night-in-the-pass.description</extra-sefer-places>
    </message>
    <message>
        <source>Three Wells</source>
        <extracomment>The name of “three-wells”.</extracomment>
        <translation>Üç Kuyu</translation>
        <extra-sefer-places>three-wells.name</extra-sefer-places>
    </message>
    <message>
        <source>There are three wells in the salt waste, and two thirsty armies. Every round at a well scores, so two are enough to win. Sand tires horses, and the abası by the ruined inn strikes whoever stops beside it.</source>
        <extracomment>The description of “three-wells”.</extracomment>
        <translation>Tuz çölünde üç kuyu var, iki de susamış ordu. Kuyu başında geçen her devre puan getirir; kazanmak için iki kuyu yeter. Kum atları yorar; yıkık hanın yanındaki abası da dibinde duran herkese vurur.</translation>
        <extra-sefer-places>three-wells.description</extra-sefer-places>
    </message>
    <message>
        <source>Two Pashas, One Town</source>
        <extracomment>The name of “two-pashas”.</extracomment>
        <translation>İki Paşa, Bir Kasaba</translation>
        <extra-sefer-places>two-pashas.name</extra-sefer-places>
    </message>
    <message>
        <source>By a slip of the pen, two pashas have been given the same town. This is a match for two players, with equal armies on equal ground. The bridgeheads score every round, so whoever is behind must attack.</source>
        <extracomment>The description of “two-pashas”.</extracomment>
        <translation>Kâtibin kalemi sürçmüş, aynı kasaba iki paşaya birden verilmiş. Bu iki kişilik karşılaşmada ordular da arazi de denk. Köprü başları her devre puan getirir; geride kalan saldırmak zorunda.</translation>
        <extra-sefer-places>two-pashas.description</extra-sefer-places>
    </message>
    <message>
        <source>The Walled Town</source>
        <extracomment>The name of “walled-town”.</extracomment>
        <translation>Surlu Kasaba</translation>
        <extra-sefer-places>walled-town.name</extra-sefer-places>
    </message>
    <message>
        <source>Yelbegen is at the gates, and the town guard cannot hold them alone. Keep the horde off the market square until relief comes, or fell the ogre and be done with it. Mind the breach in the north wall.</source>
        <extracomment>The description of “walled-town”.</extracomment>
        <translation>Yelbegen kapıya dayandı; kasabanın muhafızları tek başına direnemez. Yardım gelene dek güruhu pazar meydanından uzak tut ya da devi devirip işi bitir. Kuzey surundaki gediğe dikkat et.</translation>
        <extra-sefer-places>walled-town.description</extra-sefer-places>
    </message>
</context>
</TS>
