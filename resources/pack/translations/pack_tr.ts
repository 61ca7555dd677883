<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>chapters</name>
    <message>
        <source>Beyond the Walls</source>
        <translation>Surların Ardı</translation>
    </message>
    <message>
        <source>Kaz Dağı</source>
        <translation>Kaz Dağı</translation>
    </message>
    <message>
        <source>The Salt Steppe</source>
        <translation>Tuzlu Bozkır</translation>
    </message>
</context>
<context>
    <name>equipment</name>
    <message>
        <source>Quilted Kavuk</source>
        <translation>Dikişli Kavuk</translation>
    </message>
    <message>
        <source>Forty turns of cloth will soften most blows.</source>
        <translation>Kırk kat sarık çoğu darbeyi yumuşatır.</translation>
    </message>
    <message>
        <source>Steel Chichak</source>
        <translation>Çelik Miğfer</translation>
    </message>
    <message>
        <source>With a nose bar and ear flaps, from the armoury at the Gate.</source>
        <translation>Burunluklu, kulaklıklı; Cebehane işi.</translation>
    </message>
    <message>
        <source>Tombak Helmet</source>
        <translation>Tombak Miğfer</translation>
    </message>
    <message>
        <source>Gilded for a pasha. Its wearer fights like one.</source>
        <translation>Bir paşa için yaldızlanmış. Giyen de paşa gibi dövüşür.</translation>
    </message>
    <message>
        <source>Quilted Vest</source>
        <translation>Pamuklu Yelek</translation>
    </message>
    <message>
        <source>Warm at night, and better than nothing by day.</source>
        <translation>Gece sıcak tutar, gündüz de hiç yoktan iyidir.</translation>
    </message>
    <message>
        <source>Mail Shirt</source>
        <translation>Zincir Zırh</translation>
    </message>
    <message>
        <source>Every ring riveted by hand.</source>
        <translation>Her halkası elde perçinlenmiş.</translation>
    </message>
    <message>
        <source>Mirror Armour</source>
        <translation>Aynalı Zırh</translation>
    </message>
    <message>
        <source>Polished plates that turn a claw, at some cost in haste.</source>
        <translation>Cilalı levhaları pençeyi savar ama eli biraz ağırlaştırır.</translation>
    </message>
    <message>
        <source>Striped Shalwar</source>
        <translation>Çizgili Şalvar</translation>
    </message>
    <message>
        <source>Roomy enough for quick footwork.</source>
        <translation>Çevik adımlar için yeterince bol.</translation>
    </message>
    <message>
        <source>Wrestler’s Kispet</source>
        <translation>Pehlivan Kispeti</translation>
    </message>
    <message>
        <source>Oiled leather that has won at Kırkpınar.</source>
        <translation>Kırkpınar’da baş olmuş yağlı deri.</translation>
    </message>
    <message>
        <source>Plated Cuisses</source>
        <translation>Levhalı Dizçek</translation>
    </message>
    <message>
        <source>Mail and plate, cut so that the knee still bends.</source>
        <translation>Dizi bükülsün diye biçilmiş zincir ve levha.</translation>
    </message>
    <message>
        <source>Kilij</source>
        <translation>Kılıç</translation>
    </message>
    <message>
        <source>A sabre with a flared tip. Whoever takes it up fights hand to hand.</source>
        <translation>Yalmanlı bir kılıç. Kuşanan göğüs göğüse dövüşür.</translation>
    </message>
    <message>
        <source>War Bow</source>
        <translation>Savaş Yayı</translation>
    </message>
    <message>
        <source>Horn, sinew and a year of drying. It makes an archer of anyone.</source>
        <translation>Boynuz, sinir ve bir yıllık kurutma. Herkesi okçu yapar.</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Tüfek</translation>
    </message>
    <message>
        <source>Slow to load, and nothing argues with it.</source>
        <translation>Dolması uzun sürer ama sözünün üstüne söz olmaz.</translation>
    </message>
    <message>
        <source>Wicker Kalkan</source>
        <translation>Söğüt Kalkan</translation>
    </message>
    <message>
        <source>Willow wound with silk: light, and tougher than it looks.</source>
        <translation>İpek sarılı söğüt: hafif ama göründüğünden sağlam.</translation>
    </message>
    <message>
        <source>Iron Kalkan</source>
        <translation>Demir Kalkan</translation>
    </message>
    <message>
        <source>Its spiked rim is a weapon too.</source>
        <translation>Sivri kenarı da bir silahtır.</translation>
    </message>
    <message>
        <source>Tombak Kalkan</source>
        <translation>Tombak Kalkan</translation>
    </message>
    <message>
        <source>Made for parades, and yet it has never been pierced.</source>
        <translation>Törenler için yapılmış ama bugüne dek hiç delinmemiş.</translation>
    </message>
</context>
<context>
    <name>levels</name>
    <message>
        <source>The Gate Road</source>
        <translation>Kapı Yolu</translation>
    </message>
    <message>
        <source>Thieves at the Well</source>
        <translation>Kuyudaki Hırsızlar</translation>
    </message>
    <message>
        <source>Fire in the Hayloft</source>
        <translation>Samanlıkta Yangın</translation>
    </message>
    <message>
        <source>The Orchard Wall</source>
        <translation>Bahçe Duvarı</translation>
    </message>
    <message>
        <source>A Knock at Midnight</source>
        <translation>Gece Yarısı Çalan Kapı</translation>
    </message>
    <message>
        <source>The Aqueduct</source>
        <translation>Su Kemeri</translation>
    </message>
    <message>
        <source>The Tanners’ Ford</source>
        <translation>Debbağlar Geçidi</translation>
    </message>
    <message>
        <source>Howls on the Hill</source>
        <translation>Tepede Ulumalar</translation>
    </message>
    <message>
        <source>The Last Milestone</source>
        <translation>Son Menzil Taşı</translation>
    </message>
    <message>
        <source>The Giant at the Bridge</source>
        <translation>Köprüdeki Dev</translation>
    </message>
    <message>
        <source>Under the Pines</source>
        <translation>Çamların Altında</translation>
    </message>
    <message>
        <source>The Old Graveyard</source>
        <translation>Eski Mezarlık</translation>
    </message>
    <message>
        <source>Lights on the Marsh</source>
        <translation>Bataklıktaki Işıklar</translation>
    </message>
    <message>
        <source>The Goat Track</source>
        <translation>Keçi Yolu</translation>
    </message>
    <message>
        <source>The Frozen Fall</source>
        <translation>Donmuş Şelale</translation>
    </message>
    <message>
        <source>The Shepherd’s Warning</source>
        <translation>Çobanın Uyarısı</translation>
    </message>
    <message>
        <source>A Night Without Fire</source>
        <translation>Ateşsiz Bir Gece</translation>
    </message>
    <message>
        <source>The Scree</source>
        <translation>Taşlık Yamaç</translation>
    </message>
    <message>
        <source>Bones at the Cave Mouth</source>
        <translation>Mağara Ağzındaki Kemikler</translation>
    </message>
    <message>
        <source>The Lair of Tepegöz</source>
        <translation>Tepegöz’ün İni</translation>
    </message>
    <message>
        <source>The Salt Lake</source>
        <translation>Tuz Gölü</translation>
    </message>
    <message>
        <source>The Empty Caravanserai</source>
        <translation>Boş Kervansaray</translation>
    </message>
    <message>
        <source>Among the Chimneys</source>
        <translation>Peribacaları Arasında</translation>
    </message>
    <message>
        <source>A Mirage of Water</source>
        <translation>Serap</translation>
    </message>
    <message>
        <source>The Dog-Head Khan</source>
        <translation>İt Başlı Han</translation>
    </message>
    <message>
        <source>Ash on the Wind</source>
        <translation>Rüzgârdaki Kül</translation>
    </message>
    <message>
        <source>The Cracked Plain</source>
        <translation>Çatlak Ova</translation>
    </message>
    <message>
        <source>The Giant’s Brother</source>
        <translation>Devin Kardeşi</translation>
    </message>
    <message>
        <source>The Whole Horde</source>
        <translation>Bütün Güruh</translation>
    </message>
    <message>
        <source>The Burning Peak</source>
        <translation>Yanan Doruk</translation>
    </message>
</context>
<context>
    <name>pack</name>
    <message>
        <source>The Long March East</source>
        <translation>Doğuya Uzun Yürüyüş</translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>Janissary</source>
        <translation>Yeniçeri</translation>
    </message>
    <message>
        <source>The Sultan’s foot guard. He holds any lane that you give him.</source>
        <translation>Sultanın yaya muhafızı. Hangi safı verirsen onu tutar.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Okçu</translation>
    </message>
    <message>
        <source>Deadly from afar and frail up close. Keep a blade in front of him.</source>
        <translation>Uzaktan ölümcül, yakından dayanıksız. Önünden kılıcı eksik etme.</translation>
    </message>
    <message>
        <source>Sipahi</source>
        <translation>Sipahi</translation>
    </message>
    <message>
        <source>A heavy lancer, slow to start and hard to stop. He strikes from behind a friend.</source>
        <translation>Ağır mızraklı; geç hızlanır, zor durur. Yoldaşının ardından da vurur.</translation>
    </message>
    <message>
        <source>İtbarak</source>
        <translation>İtbarak</translation>
    </message>
    <message>
        <source>A dog-headed raider from the dark lands. It runs in packs.</source>
        <translation>Karanlık ülkeden gelen it başlı yağmacı. Sürüyle gezer.</translation>
    </message>
    <message>
        <source>Cin</source>
        <translation>Cin</translation>
    </message>
    <message>
        <source>A spiteful little spirit that throws fire from a safe distance.</source>
        <translation>Uzaktan ateş fırlatan huysuz, küçük bir ruh.</translation>
    </message>
    <message>
        <source>Karakoncolos</source>
        <translation>Karakoncolos</translation>
    </message>
    <message>
        <source>The shaggy bogey of midwinter. It shoulders its way through a line.</source>
        <translation>Zemherinin kıllı öcüsü. Safları omuzlayıp yarar.</translation>
    </message>
    <message>
        <source>Gulyabani</source>
        <translation>Gulyabani</translation>
    </message>
    <message>
        <source>A graveyard wanderer whose ghost-light outranges a bow.</source>
        <translation>Hayalet ışığı oktan uzağa erişen bir mezarlık gezgini.</translation>
    </message>
    <message>
        <source>Tepegöz</source>
        <translation>Tepegöz</translation>
    </message>
    <message>
        <source>The one-eyed giant. His club fells a man in a few blows, but it is slow.</source>
        <translation>Tek gözlü dev. Topuzu insanı birkaç vuruşta devirir ama ağırdır.</translation>
    </message>
    <message>
        <source>Ejderha</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>The dragon of the burning peak. Close in quickly, or burn.</source>
        <translation>Yanan doruğun ejderhası. Ya çabuk sokul ya da yan.</translation>
    </message>
</context>
</TS>
