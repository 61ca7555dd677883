<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>abilities</name>
    <message>
        <source>Barrow Chill</source>
        <translation>Kurgan Ayazı</translation>
    </message>
    <message>
        <source>Bitter Flask</source>
        <translation>Acı Şişe</translation>
    </message>
    <message>
        <source>Blue Bead</source>
        <translation>Mavi Boncuk</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Humbara</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Patlama</translation>
    </message>
    <message>
        <source>Call the Dead</source>
        <translation>Ölüleri Çağırma</translation>
    </message>
    <message>
        <source>Call the Levy</source>
        <translation>Azap Çağrısı</translation>
    </message>
    <message>
        <source>Call the Pack</source>
        <translation>Sürüyü Çağırma</translation>
    </message>
    <message>
        <source>Cleave</source>
        <translation>Biçme</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Ani Don</translation>
    </message>
    <message>
        <source>Dazzle</source>
        <translation>Göz Kamaştırma</translation>
    </message>
    <message>
        <source>Devour</source>
        <translation>Yalayıp Yutma</translation>
    </message>
    <message>
        <source>Dragon’s Breath</source>
        <translation>Ejder Nefesi</translation>
    </message>
    <message>
        <source>Dread Beat</source>
        <translation>Korku Ritmi</translation>
    </message>
    <message>
        <source>Dress Wounds</source>
        <translation>Yara Sarma</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Deprem</translation>
    </message>
    <message>
        <source>Ember Brood</source>
        <translation>Kor Yavruları</translation>
    </message>
    <message>
        <source>Ember Edge</source>
        <translation>Kızgın Çelik</translation>
    </message>
    <message>
        <source>Fever</source>
        <translation>Humma</translation>
    </message>
    <message>
        <source>Finishing Blow</source>
        <translation>Bitirici Vuruş</translation>
    </message>
    <message>
        <source>Fire Breath</source>
        <translation>Ateş Nefesi</translation>
    </message>
    <message>
        <source>Fire Shot</source>
        <translation>Ateşli Atış</translation>
    </message>
    <message>
        <source>First Fury</source>
        <translation>İlk Hışım</translation>
    </message>
    <message>
        <source>Flash Powder</source>
        <translation>Parlak Barut</translation>
    </message>
    <message>
        <source>Green Sap</source>
        <translation>Yeşil Özsu</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Kollama</translation>
    </message>
    <message>
        <source>Hamstring</source>
        <translation>Köstek</translation>
    </message>
    <message>
        <source>Heavy Ball</source>
        <translation>Ağır Kurşun</translation>
    </message>
    <message>
        <source>Hoarfrost</source>
        <translation>Kırağı</translation>
    </message>
    <message>
        <source>Hot Pursuit</source>
        <translation>Amansız Takip</translation>
    </message>
    <message>
        <source>Hurl</source>
        <translation>Fırlatma</translation>
    </message>
    <message>
        <source>Ice Shell</source>
        <translation>Buz Kabuğu</translation>
    </message>
    <message>
        <source>Iron Shards</source>
        <translation>Demir Kıymıklar</translation>
    </message>
    <message>
        <source>Keep Away</source>
        <translation>Uzak Dur</translation>
    </message>
    <message>
        <source>Lance Charge</source>
        <translation>Mızrak Hücumu</translation>
    </message>
    <message>
        <source>Last Remedy</source>
        <translation>Son Çare</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Yıldırım</translation>
    </message>
    <message>
        <source>Marching Song</source>
        <translation>Sefer Marşı</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Nişancı</translation>
    </message>
    <message>
        <source>Naphtha</source>
        <translation>Neft</translation>
    </message>
    <message>
        <source>Open the Sack</source>
        <translation>Çuvalı Açma</translation>
    </message>
    <message>
        <source>Pack Frenzy</source>
        <translation>Azgın Sürü</translation>
    </message>
    <message>
        <source>Pinning Shot</source>
        <translation>Mıhlayan Atış</translation>
    </message>
    <message>
        <source>Poppy Draught</source>
        <translation>Haşhaş Şerbeti</translation>
    </message>
    <message>
        <source>Quick Draw</source>
        <translation>El Çabukluğu</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Öfke</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Toparlanma</translation>
    </message>
    <message>
        <source>Rallying Fall</source>
        <translation>Öç Çağrısı</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Yenilenme</translation>
    </message>
    <message>
        <source>Ride Down</source>
        <translation>Kovalama</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Karşı Hamle</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Taze Soluk</translation>
    </message>
    <message>
        <source>Seven Heads</source>
        <translation>Yedi Baş</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Kalkan Darbesi</translation>
    </message>
    <message>
        <source>Shield Wall</source>
        <translation>Kalkan Duvarı</translation>
    </message>
    <message>
        <source>Simurg’s Feather</source>
        <translation>Simurg’un Tüyü</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Şişleme</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Dikenler</translation>
    </message>
    <message>
        <source>Strap Sprint</source>
        <translation>Kayış Koşusu</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Dalış</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Tılsım</translation>
    </message>
    <message>
        <source>Through and Through</source>
        <translation>Delip Geçme</translation>
    </message>
    <message>
        <source>Thunder Beat</source>
        <translation>Kös Gümbürtüsü</translation>
    </message>
    <message>
        <source>Tickle</source>
        <translation>Gıdıklama</translation>
    </message>
    <message>
        <source>Tonic</source>
        <translation>Kuvvet Şurubu</translation>
    </message>
    <message>
        <source>Trample</source>
        <translation>Çiğneme</translation>
    </message>
    <message>
        <source>Venom Spray</source>
        <translation>Zehir Püskürtme</translation>
    </message>
    <message>
        <source>Victor’s Feast</source>
        <translation>Zafer Sofrası</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Yaylım</translation>
    </message>
    <message>
        <source>War Cry</source>
        <translation>Nara</translation>
    </message>
    <message>
        <source>War Drum</source>
        <translation>Cenk Davulu</translation>
    </message>
    <message>
        <source>Water Veil</source>
        <translation>Su Perdesi</translation>
    </message>
    <message>
        <source>Wing Gust</source>
        <translation>Kanat Rüzgârı</translation>
    </message>
</context>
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
        <source>Mount Kaf</source>
        <translation>Kaf Dağı</translation>
    </message>
    <message>
        <source>The Barrow Fields</source>
        <translation>Kurgan Ovası</translation>
    </message>
    <message>
        <source>The Drowned Lands</source>
        <translation>Batık Diyar</translation>
    </message>
    <message>
        <source>The Frozen Pass</source>
        <translation>Donmuş Geçit</translation>
    </message>
    <message>
        <source>The Hollow Chimneys</source>
        <translation>Oyuk Peribacaları</translation>
    </message>
    <message>
        <source>The Salt Steppe</source>
        <translation>Tuzlu Bozkır</translation>
    </message>
    <message>
        <source>The Sea of Trees</source>
        <translation>Ağaç Denizi</translation>
    </message>
    <message>
        <source>The Windward Shore</source>
        <translation>Rüzgârlı Kıyı</translation>
    </message>
</context>
<context>
    <name>equipment</name>
    <message>
        <source>A broad axe with something for the neighbours too.</source>
        <translation>Geniş ağzından yandakiler de payını alır.</translation>
    </message>
    <message>
        <source>A gift from the palace, so try not to bleed on it.</source>
        <translation>Saray armağanıdır, kan bulaştırmamaya bak.</translation>
    </message>
    <message>
        <source>A rustle is all the warning the enemy gets.</source>
        <translation>Düşmanın duyup duyacağı bir hışırtıdır.</translation>
    </message>
    <message>
        <source>A sabre with a flared tip, for settling things hand to hand.</source>
        <translation>Hesabı göğüs göğüse görmek için yalmanlı bir kılıç.</translation>
    </message>
    <message>
        <source>A wall with a handle, and about as nimble.</source>
        <translation>Kulp takılmış bir duvar; çevikliği de o kadar.</translation>
    </message>
    <message>
        <source>Already scratched, so there is no need to be careful.</source>
        <translation>Zaten çizik içinde, sakınmaya gerek yok.</translation>
    </message>
    <message>
        <source>As stubborn as the buffalo was.</source>
        <translation>Mandanın inadı gönünde kalmış.</translation>
    </message>
    <message>
        <source>Buckler</source>
        <translation>El Kalkanı</translation>
    </message>
    <message>
        <source>Bursa silk, in which even a retreat looks graceful.</source>
        <translation>Bursa ipeği; içinde kaçmak bile zarif durur.</translation>
    </message>
    <message>
        <source>Chichak</source>
        <translation>Çelik Miğfer</translation>
    </message>
    <message>
        <source>Cloak, tent and bed, with a lasting memory of sheep.</source>
        <translation>Hem aba, hem çadır, hem döşek; koyun kokusu da cabası.</translation>
    </message>
    <message>
        <source>Coarse wool whose itch will outlast the campaign.</source>
        <translation>Kaba yünden; sefer biter, kaşıntısı bitmez.</translation>
    </message>
    <message>
        <source>Cudgel</source>
        <translation>Sopa</translation>
    </message>
    <message>
        <source>Deli’s Cap</source>
        <translation>Deli Kalpağı</translation>
    </message>
    <message>
        <source>Designed after a long talk with a hedgehog.</source>
        <translation>Ustası kirpiden ders almış.</translation>
    </message>
    <message>
        <source>Dragon Greaves</source>
        <translation>Ejder Baldırlığı</translation>
    </message>
    <message>
        <source>Dragon Helm</source>
        <translation>Ejder Miğferi</translation>
    </message>
    <message>
        <source>Dragon Sabre</source>
        <translation>Ejder Kılıcı</translation>
    </message>
    <message>
        <source>Dragon Scale</source>
        <translation>Ejder Pulu</translation>
    </message>
    <message>
        <source>Dragon Shield</source>
        <translation>Ejder Kalkanı</translation>
    </message>
    <message>
        <source>Enough cloth will soften most blows.</source>
        <translation>Kat kat kumaş çoğu darbeyi yumuşatır.</translation>
    </message>
    <message>
        <source>Every ring riveted by hand.</source>
        <translation>Her halkası elde perçinlenmiş.</translation>
    </message>
    <message>
        <source>Felt Cap</source>
        <translation>Keçe Külah</translation>
    </message>
    <message>
        <source>For thorns, and for things that bite low.</source>
        <translation>Dikene de birebir, paçaya dalana da.</translation>
    </message>
    <message>
        <source>Gilded for a pasha, who never stood near enough to need it.</source>
        <translation>Paşa için yaldızlanmış ama paşaya hiç lazım olmamış.</translation>
    </message>
    <message>
        <source>Heavy on the march, and forgiven in the fight.</source>
        <translation>Yolda yük, kavgada can yoldaşı.</translation>
    </message>
    <message>
        <source>Hide Shield</source>
        <translation>Gön Kalkan</translation>
    </message>
    <message>
        <source>Horn, sinew and patience make an archer of anyone.</source>
        <translation>Boynuz, sinir ve sabır herkesi okçu yapar.</translation>
    </message>
    <message>
        <source>Horse not included.</source>
        <translation>At fiyata dâhil değil.</translation>
    </message>
    <message>
        <source>Hunting Bow</source>
        <translation>Av Yayı</translation>
    </message>
    <message>
        <source>Inlaid Musket</source>
        <translation>Sedefli Tüfek</translation>
    </message>
    <message>
        <source>Iron Kalkan</source>
        <translation>Demir Kalkan</translation>
    </message>
    <message>
        <source>It curves forward, being eager to get there.</source>
        <translation>Bir an önce varmak için öne eğilmiş.</translation>
    </message>
    <message>
        <source>It does not cut armour, it merely passes the message on.</source>
        <translation>Zırhı kesmez, selamı içeridekine iletir.</translation>
    </message>
    <message>
        <source>It goes through scabbards at a ruinous rate.</source>
        <translation>Buna kın dayanmıyor.</translation>
    </message>
    <message>
        <source>It looks like cloth and rings like an anvil.</source>
        <translation>Bakınca sarık, vurunca örs.</translation>
    </message>
    <message>
        <source>It puts the sun in their eyes, and serves for shaving.</source>
        <translation>Düşmanın gözünü alır, tıraşta da işe yarar.</translation>
    </message>
    <message>
        <source>It stops nothing, but it never slows you down.</source>
        <translation>Hiçbir şeyi durdurmaz, giyeni de yavaşlatmaz.</translation>
    </message>
    <message>
        <source>Its feathers remember how to fly.</source>
        <translation>Attığı tüyler uçmayı unutmamış.</translation>
    </message>
    <message>
        <source>Jewelled Turban</source>
        <translation>Mücevherli Sarık</translation>
    </message>
    <message>
        <source>Kalpak</source>
        <translation>Kalpak</translation>
    </message>
    <message>
        <source>Kilij</source>
        <translation>Kılıç</translation>
    </message>
    <message>
        <source>Kind to the neck and cruel to the beard.</source>
        <translation>Boynu korur, sakalı yolar.</translation>
    </message>
    <message>
        <source>Lamellar Coat</source>
        <translation>Pullu Zırh</translation>
    </message>
    <message>
        <source>Leather Chaps</source>
        <translation>Deri Tozluk</translation>
    </message>
    <message>
        <source>Leather Jerkin</source>
        <translation>Deri Cepken</translation>
    </message>
    <message>
        <source>Leopard Pelt</source>
        <translation>Pars Postu</translation>
    </message>
    <message>
        <source>Like standing under a very large wing.</source>
        <translation>Koca bir kanadın altına sığınmak gibi.</translation>
    </message>
    <message>
        <source>Little plates that have agreed to stick together.</source>
        <translation>Sırt sırta vermiş küçük levhalar.</translation>
    </message>
    <message>
        <source>Long enough to trouble whoever is next in the queue.</source>
        <translation>Sırada bekleyene de yetişecek kadar uzun.</translation>
    </message>
    <message>
        <source>Made for hares, but willing to learn.</source>
        <translation>Tavşan için yapılmış ama öğrenmeye hevesli.</translation>
    </message>
    <message>
        <source>Made for parades, and yet it has never been pierced.</source>
        <translation>Törenler için yapılmış ama bugüne dek hiç delinmemiş.</translation>
    </message>
    <message>
        <source>Mail Chausses</source>
        <translation>Zincir Çakşır</translation>
    </message>
    <message>
        <source>Mail Coif</source>
        <translation>Zincir Başlık</translation>
    </message>
    <message>
        <source>Mail Shirt</source>
        <translation>Zincir Zırh</translation>
    </message>
    <message>
        <source>Mail and plate, cut so that the knee still bends.</source>
        <translation>Diz bükülsün diye biçilmiş zincir ve levha.</translation>
    </message>
    <message>
        <source>Mirror Armour</source>
        <translation>Aynalı Zırh</translation>
    </message>
    <message>
        <source>Mirror Shield</source>
        <translation>Aynalı Kalkan</translation>
    </message>
    <message>
        <source>Mother-of-pearl at one end, the last word at the other.</source>
        <translation>Bir ucunda sedef, öbür ucunda son söz.</translation>
    </message>
    <message>
        <source>No good for creeping up on anyone.</source>
        <translation>Bununla kimseye sessizce sokulamazsın.</translation>
    </message>
    <message>
        <source>No helmet has yet found an answer to its flanges.</source>
        <translation>Dilimlerine dayanan miğfer daha dövülmedi.</translation>
    </message>
    <message>
        <source>Nobody ducks faster than a man wearing his fortune.</source>
        <translation>Servetini başında taşıyan çabuk eğilir.</translation>
    </message>
    <message>
        <source>Oiled leather that has won at Kırkpınar.</source>
        <translation>Kırkpınar’da baş olmuş yağlı deri.</translation>
    </message>
    <message>
        <source>Pavise</source>
        <translation>Siper Kalkanı</translation>
    </message>
    <message>
        <source>Pennoned Lance</source>
        <translation>Flamalı Kargı</translation>
    </message>
    <message>
        <source>Plated Cuisses</source>
        <translation>Levhalı Dizçek</translation>
    </message>
    <message>
        <source>Plumed Üsküf</source>
        <translation>Sorguçlu Üsküf</translation>
    </message>
    <message>
        <source>Polished plates that show a monster what everyone else sees.</source>
        <translation>Cilalı levhalarında canavar kendi suratıyla tanışır.</translation>
    </message>
    <message>
        <source>Potur</source>
        <translation>Potur</translation>
    </message>
    <message>
        <source>Quilted Kavuk</source>
        <translation>Dikişli Kavuk</translation>
    </message>
    <message>
        <source>Quilted Vest</source>
        <translation>Pamuklu Yelek</translation>
    </message>
    <message>
        <source>Quite big enough, if you guess right.</source>
        <translation>Darbenin yerini tutturursan boyu yeter de artar.</translation>
    </message>
    <message>
        <source>Riding Breeches</source>
        <translation>Süvari Çakşırı</translation>
    </message>
    <message>
        <source>Roomy enough for quick footwork.</source>
        <translation>Çevik adımlar için yeterince bol.</translation>
    </message>
    <message>
        <source>Sable Kaftan</source>
        <translation>Samur Kaftan</translation>
    </message>
    <message>
        <source>Shalwar</source>
        <translation>Şalvar</translation>
    </message>
    <message>
        <source>Shepherd’s Kepenek</source>
        <translation>Çoban Kepeneği</translation>
    </message>
    <message>
        <source>Silk Kaftan</source>
        <translation>İpek Kaftan</translation>
    </message>
    <message>
        <source>Silk Kalkan</source>
        <translation>İpek Kalkan</translation>
    </message>
    <message>
        <source>Silk Shalwar</source>
        <translation>İpek Şalvar</translation>
    </message>
    <message>
        <source>Simurg Bow</source>
        <translation>Simurg Yayı</translation>
    </message>
    <message>
        <source>Simurg Crest</source>
        <translation>Simurg Sorgucu</translation>
    </message>
    <message>
        <source>Simurg Mantle</source>
        <translation>Simurg Harmanisi</translation>
    </message>
    <message>
        <source>Simurg Shield</source>
        <translation>Simurg Kalkanı</translation>
    </message>
    <message>
        <source>Simurg Trousers</source>
        <translation>Simurg Şalvarı</translation>
    </message>
    <message>
        <source>So finely wound that it seems rude to hit it.</source>
        <translation>Öyle ince işlenmiş ki vurmaya kıyılmaz.</translation>
    </message>
    <message>
        <source>Some of the temper came off with the skin.</source>
        <translation>Parsın huyu da postuyla birlikte gelmiş.</translation>
    </message>
    <message>
        <source>Spiked Kalkan</source>
        <translation>Dikenli Kalkan</translation>
    </message>
    <message>
        <source>Still warm, and likely to stay so.</source>
        <translation>Hâlâ sıcak, soğuyacağa da benzemiyor.</translation>
    </message>
    <message>
        <source>Tall, woolly and good for a man’s opinion of himself.</source>
        <translation>Başı sıcak, burnu havada tutar.</translation>
    </message>
    <message>
        <source>Teber</source>
        <translation>Teber</translation>
    </message>
    <message>
        <source>The dragon never noticed arrows either.</source>
        <translation>Ejderha da okları hiç fark etmezdi.</translation>
    </message>
    <message>
        <source>The eagle feathers are meant as a warning.</source>
        <translation>Kartal tüyleri süs değil, uyarı.</translation>
    </message>
    <message>
        <source>The enemy will see you coming, for all the good it does them.</source>
        <translation>Düşman seni ta uzaktan görür, gördüğüyle de kalır.</translation>
    </message>
    <message>
        <source>The feather stirs even when the air does not.</source>
        <translation>Yaprak kımıldamazken bile tüyü dalgalanır.</translation>
    </message>
    <message>
        <source>The ground becomes more of a suggestion.</source>
        <translation>Giyenin ayağı yerden kesilir.</translation>
    </message>
    <message>
        <source>The oldest argument, and still persuasive.</source>
        <translation>En eski ikna yolu; hâlâ işe yarıyor.</translation>
    </message>
    <message>
        <source>The previous owner was rather attached to it.</source>
        <translation>Eski sahibi ondan ayrılmayı hiç istememişti.</translation>
    </message>
    <message>
        <source>The wings do not fly, but nobody has told the bearer.</source>
        <translation>Kanatları uçurmaz ama taşıyanın bundan haberi yok.</translation>
    </message>
    <message>
        <source>They leave scorch marks on the carpets.</source>
        <translation>Bastığı halıda yanık izi bırakır.</translation>
    </message>
    <message>
        <source>They lend a kick a certain splendour.</source>
        <translation>Tekmeye bile ihtişam katar.</translation>
    </message>
    <message>
        <source>Tombak Cuirass</source>
        <translation>Tombak Göğüslük</translation>
    </message>
    <message>
        <source>Tombak Greaves</source>
        <translation>Tombak Baldırlık</translation>
    </message>
    <message>
        <source>Tombak Helmet</source>
        <translation>Tombak Miğfer</translation>
    </message>
    <message>
        <source>Tombak Kalkan</source>
        <translation>Tombak Kalkan</translation>
    </message>
    <message>
        <source>Topuz</source>
        <translation>Topuz</translation>
    </message>
    <message>
        <source>Turban Helmet</source>
        <translation>Sarıklı Miğfer</translation>
    </message>
    <message>
        <source>War Bow</source>
        <translation>Savaş Yayı</translation>
    </message>
    <message>
        <source>Warm at night, and better than nothing by day.</source>
        <translation>Gece sıcak tutar, gündüz de hiç yoktan iyidir.</translation>
    </message>
    <message>
        <source>When this plume falls, the whole company takes it personally.</source>
        <translation>Bu sorguç yere düşerse bütün bölüğün kanına dokunur.</translation>
    </message>
    <message>
        <source>Wicker Kalkan</source>
        <translation>Söğüt Kalkan</translation>
    </message>
    <message>
        <source>Winged Shield</source>
        <translation>Kanatlı Kalkan</translation>
    </message>
    <message>
        <source>With a nose bar and ear flaps, from the armoury at the Gate.</source>
        <translation>Burunluklu, kulaklıklı; Cebehane işi.</translation>
    </message>
    <message>
        <source>Wolfskin Breeches</source>
        <translation>Kurt Postu Çakşır</translation>
    </message>
    <message>
        <source>Worn fur side out, and always at a run.</source>
        <translation>Tüyü dışa dönük giyilir, giyen yerinde duramaz.</translation>
    </message>
    <message>
        <source>Wounds forget themselves beneath it.</source>
        <translation>Altında yaralar sızlamayı unutur.</translation>
    </message>
    <message>
        <source>Woven willow: light, and tougher than it looks.</source>
        <translation>Söğüt örgüsü: hafif ama göründüğünden sağlam.</translation>
    </message>
    <message>
        <source>Wrestler’s Kispet</source>
        <translation>Pehlivan Kispeti</translation>
    </message>
    <message>
        <source>Yatagan</source>
        <translation>Yatağan</translation>
    </message>
    <message>
        <source>Şeşper</source>
        <translation>Şeşper</translation>
    </message>
</context>
<context>
    <name>levels</name>
    <message>
        <source>A Boat Made of Wax</source>
        <translation>Mumdan Gemi</translation>
    </message>
    <message>
        <source>A Boot Lost to the Mud</source>
        <translation>Çamurda Kalan Çizme</translation>
    </message>
    <message>
        <source>A Cast-Off Skin</source>
        <translation>Atılmış Deri</translation>
    </message>
    <message>
        <source>A Chorus of Snores</source>
        <translation>Horultu Korosu</translation>
    </message>
    <message>
        <source>A Door in the Floor</source>
        <translation>Yerdeki Kapı</translation>
    </message>
    <message>
        <source>A Familiar Howl</source>
        <translation>Tanıdık Bir Uluma</translation>
    </message>
    <message>
        <source>A Feather Like an Oar</source>
        <translation>Kürek Boyu Bir Tüy</translation>
    </message>
    <message>
        <source>A Feverish Night</source>
        <translation>Hummalı Gece</translation>
    </message>
    <message>
        <source>A Field of Arrowheads</source>
        <translation>Temren Tarlası</translation>
    </message>
    <message>
        <source>A Hiss in the Rushes</source>
        <translation>Sazlıkta Bir Tıslama</translation>
    </message>
    <message>
        <source>A Knock at Midnight</source>
        <translation>Gece Yarısı Çalan Kapı</translation>
    </message>
    <message>
        <source>A Mirage of Water</source>
        <translation>Serap</translation>
    </message>
    <message>
        <source>A Night Under the Stars</source>
        <translation>Yıldızların Altında</translation>
    </message>
    <message>
        <source>A Night Without Fire</source>
        <translation>Ateşsiz Bir Gece</translation>
    </message>
    <message>
        <source>A Rain of Embers</source>
        <translation>Kor Yağmuru</translation>
    </message>
    <message>
        <source>A Ring of Toadstools</source>
        <translation>Mantar Halkası</translation>
    </message>
    <message>
        <source>A Shadow on the Water</source>
        <translation>Sudaki Gölge</translation>
    </message>
    <message>
        <source>A Spade, but No Digger</source>
        <translation>Kürek Var, Kazan Yok</translation>
    </message>
    <message>
        <source>A Spoilt Vintage</source>
        <translation>Bozulan Bağ Bozumu</translation>
    </message>
    <message>
        <source>A defeat costs nothing but pride. Levels you have cleared can be fought again from the map.</source>
        <translation>Yenilgide gururundan başka kaybın olmaz. Geçtiğin seviyeleri haritadan yeniden oynayabilirsin.</translation>
    </message>
    <message>
        <source>A loot box offers a choice of items. Keep the one you like best, then drag it onto a pawn.</source>
        <translation>Ganimet sandığından çıkan eşyalardan beğendiğini seç, sonra onu bir askerin üstüne sürükle.</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>Bulutların Üstünde</translation>
    </message>
    <message>
        <source>After the Avalanche</source>
        <translation>Çığdan Sonra</translation>
    </message>
    <message>
        <source>Among the Chimneys</source>
        <translation>Peribacaları Arasında</translation>
    </message>
    <message>
        <source>An Axe Left Behind</source>
        <translation>Unutulan Balta</translation>
    </message>
    <message>
        <source>An Echo Answers First</source>
        <translation>Sesten Önce Gelen Yankı</translation>
    </message>
    <message>
        <source>An Old Woman’s Bundle</source>
        <translation>Kocakarının Bohçası</translation>
    </message>
    <message>
        <source>Ash on the Wind</source>
        <translation>Rüzgârdaki Kül</translation>
    </message>
    <message>
        <source>Barak Khan Rides Again</source>
        <translation>Barak Han’ın Dönüşü</translation>
    </message>
    <message>
        <source>Barak Khan calls his pack, so fell him fast. A beaten boss grants a perk for your whole army.</source>
        <translation>Barak Han sürüsünü çağırır; onu çabuk devir. Yendiğin her elebaşı bütün orduna bir lütuf kazandırır.</translation>
    </message>
    <message>
        <source>Barak Khan is back, raising hortlaks and chilling all near him. Bombs for them, muskets for him.</source>
        <translation>Barak Han döndü; hortlak kaldırıyor, yaklaşanı yavaşlatıyor. Hortlaklara humbara, hana tüfek.</translation>
    </message>
    <message>
        <source>Bells Without Camels</source>
        <translation>Devesiz Çanlar</translation>
    </message>
    <message>
        <source>Black Snow</source>
        <translation>Kara Kar</translation>
    </message>
    <message>
        <source>Blades barely scratch the abası. Maces and fire get through its armour.</source>
        <translation>Kılıç, abasıyı ancak çizer. Zırhına topuz ve ateş işler.</translation>
    </message>
    <message>
        <source>Blades in front, bows behind. An archer does his best work when nobody is biting him.</source>
        <translation>Kılıçlar öne, yaylar arkaya. Okçu, kimse onu ısırmazken daha iyi nişan alır.</translation>
    </message>
    <message>
        <source>Bones at the Cave Mouth</source>
        <translation>Mağara Ağzındaki Kemikler</translation>
    </message>
    <message>
        <source>Damp Powder</source>
        <translation>Islak Barut</translation>
    </message>
    <message>
        <source>Daylight at Last</source>
        <translation>Nihayet Gün Işığı</translation>
    </message>
    <message>
        <source>Down to the Grey Plain</source>
        <translation>Boz Ovaya İniş</translation>
    </message>
    <message>
        <source>Drums Underground</source>
        <translation>Yer Altında Davullar</translation>
    </message>
    <message>
        <source>Dust on the Horizon</source>
        <translation>Ufukta Toz Bulutu</translation>
    </message>
    <message>
        <source>Ejderha’s Burning Peak</source>
        <translation>Ejderhanın Yanan Doruğu</translation>
    </message>
    <message>
        <source>Ejderha’s breath burns everything in a line. Spread out, and do not queue for it.</source>
        <translation>Ejderhanın nefesi aynı hizadaki herkesi yakar. Seyrek dizil, önünde kuyruğa girme.</translation>
    </message>
    <message>
        <source>Every level has stars to earn. Each pays only once, and you need not win them all in the same battle.</source>
        <translation>Her seviyede kazanılacak yıldızlar var. Her yıldız yalnız ilk alışta altın verir; hepsini aynı savaşta alman gerekmez.</translation>
    </message>
    <message>
        <source>Faces in the Ice</source>
        <translation>Buzdaki Yüzler</translation>
    </message>
    <message>
        <source>Fire in the Hayloft</source>
        <translation>Samanlıkta Yangın</translation>
    </message>
    <message>
        <source>Fireflies, We Hope</source>
        <translation>Ateş Böceğidir Umarız</translation>
    </message>
    <message>
        <source>Flour on the Road</source>
        <translation>Yola Saçılan Un</translation>
    </message>
    <message>
        <source>Fog off the Sea</source>
        <translation>Denizden Gelen Sis</translation>
    </message>
    <message>
        <source>Footsteps on the Bridge</source>
        <translation>Köprüde Ayak Sesleri</translation>
    </message>
    <message>
        <source>Found a line-up that works? Save it, and use it again in later battles.</source>
        <translation>İşe yarayan bir diziliş mi buldun? Kaydet, sonraki savaşlarda yine kullan.</translation>
    </message>
    <message>
        <source>Frost on the Moustache</source>
        <translation>Bıyıkta Kırağı</translation>
    </message>
    <message>
        <source>Gardens in the Moat</source>
        <translation>Hendekteki Bostanlar</translation>
    </message>
    <message>
        <source>Green Twilight</source>
        <translation>Yeşil Alaca</translation>
    </message>
    <message>
        <source>Hammers in the Night</source>
        <translation>Gece Çekiç Sesleri</translation>
    </message>
    <message>
        <source>Hire another pawn in the camp. On the field, drag your pawns into place and press WAR!</source>
        <translation>Ordugâhta bir asker daha al. Meydanda askerlerini sürükleyip yerleştir ve SAVAŞ! düğmesine bas.</translation>
    </message>
    <message>
        <source>Hortlaks are feeble but come in crowds. Hold a tight line, and cleave them if you can.</source>
        <translation>Hortlaklar cılızdır ama kalabalık gelir. Safı sık tut, biçen vuruşun varsa kullan.</translation>
    </message>
    <message>
        <source>Houses on Stilts</source>
        <translation>Kazık Üstünde Evler</translation>
    </message>
    <message>
        <source>Howls on the Hill</source>
        <translation>Tepede Ulumalar</translation>
    </message>
    <message>
        <source>Iron Shoes, Worn Through</source>
        <translation>Delinen Demir Çarık</translation>
    </message>
    <message>
        <source>Jeztırnak’s claws ignore armour. Put your healthiest pawns in front and shoot her as she runs in.</source>
        <translation>Jeztırnak’ın pençesi zırh tanımaz. Canı en çok olanları öne koy, onu koşup gelirken vur.</translation>
    </message>
    <message>
        <source>Karakuş Brings the Storm</source>
        <translation>Karakuş’un Fırtınası</translation>
    </message>
    <message>
        <source>Karakuş still swoops, and now its lightning finds your weakest pawn anywhere. Keep the frail ones healed.</source>
        <translation>Karakuş yine dalıyor, üstelik yıldırımı en zayıf askerini her yerde buluyor. Çelimsizleri hekimsiz bırakma.</translation>
    </message>
    <message>
        <source>Karakuş swoops on your farthest pawn and blows away the rest. Post heavy guards at the rear.</source>
        <translation>Karakuş en uzaktaki askerine dalar, çevresindekileri savurur. Arkaya ağır muhafızlar koy.</translation>
    </message>
    <message>
        <source>Kayış Bacak runs straight for your farthest pawn. Keep a blade near the archers.</source>
        <translation>Kayış Bacak doğruca en uzaktaki askerine koşar. Okçuların yanında bir kılıç bulundur.</translation>
    </message>
    <message>
        <source>Laughter in the Driftwood</source>
        <translation>Kıyıda Kıkırtılar</translation>
    </message>
    <message>
        <source>Lights on the Marsh</source>
        <translation>Bataklıktaki Işıklar</translation>
    </message>
    <message>
        <source>Long Tracks in the Dust</source>
        <translation>Tozdaki Uzun İzler</translation>
    </message>
    <message>
        <source>Mad Honey</source>
        <translation>Deli Bal</translation>
    </message>
    <message>
        <source>Market Day, Cancelled</source>
        <translation>Kurulmayan Pazar</translation>
    </message>
    <message>
        <source>Merge an item with its twin to make one of a higher tier.</source>
        <translation>Bir eşyayı eşiyle birleştirirsen üst kademeye çıkar.</translation>
    </message>
    <message>
        <source>Mind Your Head</source>
        <translation>Başını Eğ</translation>
    </message>
    <message>
        <source>Mist in the Hollows</source>
        <translation>Çukurlara Çöken Pus</translation>
    </message>
    <message>
        <source>No Shade at Noon</source>
        <translation>Gölgesiz Öğle</translation>
    </message>
    <message>
        <source>Nobody Sneeze</source>
        <translation>Kimse Hapşırmasın</translation>
    </message>
    <message>
        <source>Off the Edge of the Map</source>
        <translation>Haritanın Bittiği Yer</translation>
    </message>
    <message>
        <source>Once wounded, Yelbegen hides in ice and stuns all around him. Keep your shooters and physician far back.</source>
        <translation>Yelbegen yaralanınca buza bürünür, çevresindekileri dondurur. Atıcılarını ve hekimini iyice geride tut.</translation>
    </message>
    <message>
        <source>Opened from Within</source>
        <translation>İçeriden Açılan Kapı</translation>
    </message>
    <message>
        <source>Point at an enemy to read its abilities. It is less painful than finding out.</source>
        <translation>Yeteneklerini okumak için imleci düşmanın üstüne getir. Yaşayarak öğrenmekten daha az acıtır.</translation>
    </message>
    <message>
        <source>Promote your pawns in the camp. Every rank makes them stronger, and some ranks teach an ability.</source>
        <translation>Askerlerini ordugâhta terfi ettir. Her rütbe güç katar, bazıları yeni bir yetenek de öğretir.</translation>
    </message>
    <message>
        <source>Rocks in Hats</source>
        <translation>Külahlı Kayalar</translation>
    </message>
    <message>
        <source>Roofs Under Water</source>
        <translation>Su Altındaki Damlar</translation>
    </message>
    <message>
        <source>Salt on the Air</source>
        <translation>Havada Tuz Kokusu</translation>
    </message>
    <message>
        <source>Scratches in the Tuff</source>
        <translation>Tüfteki Tırnak İzleri</translation>
    </message>
    <message>
        <source>Shoulder-Deep in Ferns</source>
        <translation>Boy Boy Eğrelti</translation>
    </message>
    <message>
        <source>Smugglers’ Cove</source>
        <translation>Kaçakçı Koyu</translation>
    </message>
    <message>
        <source>Someone Ate the Feast</source>
        <translation>Silinip Süpürülen Şölen</translation>
    </message>
    <message>
        <source>Someone Calls Your Name</source>
        <translation>Adını Çağıran Ses</translation>
    </message>
    <message>
        <source>Sparks with Legs</source>
        <translation>Ayaklı Kıvılcımlar</translation>
    </message>
    <message>
        <source>Stone Watchers</source>
        <translation>Balballar</translation>
    </message>
    <message>
        <source>Tepegöz Dressed for War</source>
        <translation>Zırhını Kuşanan Tepegöz</translation>
    </message>
    <message>
        <source>Tepegöz now wears iron, and its shards wound his attackers. Bring muskets, maces, fire and a physician.</source>
        <translation>Tepegöz demire bürünmüş; kıymıkları vuranı yaralıyor. Tüfek, topuz, ateş, bir de hekim getir.</translation>
    </message>
    <message>
        <source>Tepegöz’s stamp stuns and scatters all near him. Hold him with heavy pawns and shoot from well back.</source>
        <translation>Tepegöz yeri tepince yakınındakiler sersemleyip savrulur. Onu ağır askerlerle oyala, iyice geriden vur.</translation>
    </message>
    <message>
        <source>The Abandoned Press</source>
        <translation>Sahipsiz Yağhane</translation>
    </message>
    <message>
        <source>The Air Grows Heavy</source>
        <translation>Ağırlaşan Hava</translation>
    </message>
    <message>
        <source>The Air Shaft</source>
        <translation>Hava Bacası</translation>
    </message>
    <message>
        <source>The Apricot Roofs</source>
        <translation>Kayısı Serili Damlar</translation>
    </message>
    <message>
        <source>The Aqueduct</source>
        <translation>Su Kemeri</translation>
    </message>
    <message>
        <source>The Archery Ground</source>
        <translation>Okmeydanı</translation>
    </message>
    <message>
        <source>The Avenue of Mounds</source>
        <translation>Kurganlı Yol</translation>
    </message>
    <message>
        <source>The Basalt Pillars</source>
        <translation>Bazalt Sütunlar</translation>
    </message>
    <message>
        <source>The Bitten Moon</source>
        <translation>Isırılmış Ay</translation>
    </message>
    <message>
        <source>The Bitter Well</source>
        <translation>Acı Kuyu</translation>
    </message>
    <message>
        <source>The Black Ejderha looses a bursting brood when wounded. Spread out, and send heavy pawns against its gale.</source>
        <translation>Kara Ejderha yaralanınca patlayan yavrularını salar. Seyrek dizil, kanat rüzgârına karşı ağır askerleri sür.</translation>
    </message>
    <message>
        <source>The Black Ejderha’s Throne</source>
        <translation>Kara Ejderha’nın Tahtı</translation>
    </message>
    <message>
        <source>The Black Mere</source>
        <translation>Karagöl</translation>
    </message>
    <message>
        <source>The Blasted Willow</source>
        <translation>Yıldırım Düşen Söğüt</translation>
    </message>
    <message>
        <source>The Blizzard</source>
        <translation>Tipi</translation>
    </message>
    <message>
        <source>The Blue Crevasse</source>
        <translation>Mavi Yarık</translation>
    </message>
    <message>
        <source>The Boars’ Wallow</source>
        <translation>Domuz Yatağı</translation>
    </message>
    <message>
        <source>The Boiling Springs</source>
        <translation>Kaynayan Pınarlar</translation>
    </message>
    <message>
        <source>The Bottomless Well</source>
        <translation>Dipsiz Kuyu</translation>
    </message>
    <message>
        <source>The Bramble Wall</source>
        <translation>Böğürtlen Duvarı</translation>
    </message>
    <message>
        <source>The Broken Dyke</source>
        <translation>Yıkılan Bent</translation>
    </message>
    <message>
        <source>The Broken Mole</source>
        <translation>Yıkık Mendirek</translation>
    </message>
    <message>
        <source>The Broken Sheepfold</source>
        <translation>Yıkık Ağıl</translation>
    </message>
    <message>
        <source>The Buffalo Ford</source>
        <translation>Manda Geçidi</translation>
    </message>
    <message>
        <source>The Buried Chariot</source>
        <translation>Gömülü Araba</translation>
    </message>
    <message>
        <source>The Carved Stair</source>
        <translation>Oyma Merdiven</translation>
    </message>
    <message>
        <source>The Castle Rock</source>
        <translation>Kaya Hisar</translation>
    </message>
    <message>
        <source>The Caulkers’ Yard</source>
        <translation>Kalafat Yeri</translation>
    </message>
    <message>
        <source>The Charcoal Mounds</source>
        <translation>Kömür Ocakları</translation>
    </message>
    <message>
        <source>The Charred Grove</source>
        <translation>Kömürleşmiş Koru</translation>
    </message>
    <message>
        <source>The City Below</source>
        <translation>Yer Altı Şehri</translation>
    </message>
    <message>
        <source>The Cliff Stair</source>
        <translation>Yardaki Merdiven</translation>
    </message>
    <message>
        <source>The Cold Hoard</source>
        <translation>Soğuk Define</translation>
    </message>
    <message>
        <source>The Cold Pools</source>
        <translation>Soğuk Büvetler</translation>
    </message>
    <message>
        <source>The Copper Gate</source>
        <translation>Bakır Kapı</translation>
    </message>
    <message>
        <source>The Copper Seam</source>
        <translation>Bakır Damarı</translation>
    </message>
    <message>
        <source>The Cracked Plain</source>
        <translation>Çatlak Ova</translation>
    </message>
    <message>
        <source>The Crater’s Rim</source>
        <translation>Yanardağın Ağzı</translation>
    </message>
    <message>
        <source>The Crows’ Assembly</source>
        <translation>Kargalar Meclisi</translation>
    </message>
    <message>
        <source>The Dark Lighthouse</source>
        <translation>Sönük Fener</translation>
    </message>
    <message>
        <source>The Dead of Winter</source>
        <translation>Zemheri</translation>
    </message>
    <message>
        <source>The Deep Granary</source>
        <translation>Derindeki Zahire</translation>
    </message>
    <message>
        <source>The Deer’s Spring</source>
        <translation>Geyik Pınarı</translation>
    </message>
    <message>
        <source>The Dog-Head Khan</source>
        <translation>İt Başlı Han</translation>
    </message>
    <message>
        <source>The Dry Cistern</source>
        <translation>Kuru Sarnıç</translation>
    </message>
    <message>
        <source>The Dry Riverbed</source>
        <translation>Kuru Dere</translation>
    </message>
    <message>
        <source>The Emerald Foothills</source>
        <translation>Zümrüt Etekler</translation>
    </message>
    <message>
        <source>The Empty Boathouse</source>
        <translation>Boş Kayıkhane</translation>
    </message>
    <message>
        <source>The Empty Caravanserai</source>
        <translation>Boş Kervansaray</translation>
    </message>
    <message>
        <source>The Eyrie of Karakuş</source>
        <translation>Karakuş’un Yuvası</translation>
    </message>
    <message>
        <source>The Falcon’s Gorge</source>
        <translation>Şahin Deresi</translation>
    </message>
    <message>
        <source>The Fallen Beech</source>
        <translation>Devrik Kayın</translation>
    </message>
    <message>
        <source>The Farewell Fountain</source>
        <translation>Ayrılık Çeşmesi</translation>
    </message>
    <message>
        <source>The Feather Grass</source>
        <translation>Sorguç Otları</translation>
    </message>
    <message>
        <source>The Ferry Without a Rope</source>
        <translation>Halatsız Sal</translation>
    </message>
    <message>
        <source>The Fir Wood</source>
        <translation>Göknarlık</translation>
    </message>
    <message>
        <source>The First Mound</source>
        <translation>İlk Tümsek</translation>
    </message>
    <message>
        <source>The First Snow</source>
        <translation>İlk Kar</translation>
    </message>
    <message>
        <source>The Fishing Weir</source>
        <translation>Dalyan</translation>
    </message>
    <message>
        <source>The Floating Island</source>
        <translation>Yüzen Ada</translation>
    </message>
    <message>
        <source>The Flooded Forest</source>
        <translation>Longoz</translation>
    </message>
    <message>
        <source>The Flying Water</source>
        <translation>Sütüven</translation>
    </message>
    <message>
        <source>The Forest’s Edge</source>
        <translation>Ormanın Kıyısı</translation>
    </message>
    <message>
        <source>The Frogs Fall Silent</source>
        <translation>Kurbağalar Susunca</translation>
    </message>
    <message>
        <source>The Frozen Fall</source>
        <translation>Donmuş Şelale</translation>
    </message>
    <message>
        <source>The Garden of Cinders</source>
        <translation>Köz Bahçesi</translation>
    </message>
    <message>
        <source>The Gate Road</source>
        <translation>Kapı Yolu</translation>
    </message>
    <message>
        <source>The Geese Take Fright</source>
        <translation>Ürken Kazlar</translation>
    </message>
    <message>
        <source>The Goat Track</source>
        <translation>Keçi Yolu</translation>
    </message>
    <message>
        <source>The Golden Apple</source>
        <translation>Altın Elma</translation>
    </message>
    <message>
        <source>The Golden Stag</source>
        <translation>Altın Geyik</translation>
    </message>
    <message>
        <source>The Great Forge</source>
        <translation>Koca Demirhane</translation>
    </message>
    <message>
        <source>The Ground Trembles</source>
        <translation>Yer Titriyor</translation>
    </message>
    <message>
        <source>The Gulls Have Gone</source>
        <translation>Martılar Gitmiş</translation>
    </message>
    <message>
        <source>The Herons’ Post</source>
        <translation>Balıkçıl Nöbeti</translation>
    </message>
    <message>
        <source>The Hollow Oak</source>
        <translation>Kovuk Meşe</translation>
    </message>
    <message>
        <source>The Horses Refuse</source>
        <translation>Atlar Ayak Diriyor</translation>
    </message>
    <message>
        <source>The Hunter’s Lodge</source>
        <translation>Avcı Kulübesi</translation>
    </message>
    <message>
        <source>The Icicle Gallery</source>
        <translation>Buz Sarkıtları</translation>
    </message>
    <message>
        <source>The Lair of Tepegöz</source>
        <translation>Tepegöz’ün İni</translation>
    </message>
    <message>
        <source>The Land of Darkness</source>
        <translation>Karanlık Ülke</translation>
    </message>
    <message>
        <source>The Last Beat of the Drum</source>
        <translation>Davulun Son Vuruşu</translation>
    </message>
    <message>
        <source>The Last Dry Ground</source>
        <translation>Son Kuru Toprak</translation>
    </message>
    <message>
        <source>The Last Firewood</source>
        <translation>Son Odun</translation>
    </message>
    <message>
        <source>The Last Milestone</source>
        <translation>Son Menzil Taşı</translation>
    </message>
    <message>
        <source>The Last of the Lamp Oil</source>
        <translation>Kandilin Son Damlası</translation>
    </message>
    <message>
        <source>The Leech Pool</source>
        <translation>Sülüklü Göl</translation>
    </message>
    <message>
        <source>The Lettered Stone</source>
        <translation>Yazılı Taş</translation>
    </message>
    <message>
        <source>The Lily Trap</source>
        <translation>Nilüfer Tuzağı</translation>
    </message>
    <message>
        <source>The Log Bridge</source>
        <translation>Kütük Köprü</translation>
    </message>
    <message>
        <source>The Lone Poplar</source>
        <translation>Yalnız Kavak</translation>
    </message>
    <message>
        <source>The Longest Night</source>
        <translation>En Uzun Gece</translation>
    </message>
    <message>
        <source>The Lost Waymarks</source>
        <translation>Kaybolan Yol Taşları</translation>
    </message>
    <message>
        <source>The Melted Fortress</source>
        <translation>Eriyen Hisar</translation>
    </message>
    <message>
        <source>The Missing Anvils</source>
        <translation>Kayıp Örsler</translation>
    </message>
    <message>
        <source>The Moonless Watch</source>
        <translation>Aysız Nöbet</translation>
    </message>
    <message>
        <source>The Mustering Field</source>
        <translation>Toplanma Çayırı</translation>
    </message>
    <message>
        <source>The Narrow Ledge</source>
        <translation>Dar Sırt</translation>
    </message>
    <message>
        <source>The Nest of Masts</source>
        <translation>Direklerden Bir Yuva</translation>
    </message>
    <message>
        <source>The North-Easter</source>
        <translation>Poyraz</translation>
    </message>
    <message>
        <source>The Old Graveyard</source>
        <translation>Eski Mezarlık</translation>
    </message>
    <message>
        <source>The Olive Terraces</source>
        <translation>Zeytin Sekileri</translation>
    </message>
    <message>
        <source>The Orchard Wall</source>
        <translation>Bahçe Duvarı</translation>
    </message>
    <message>
        <source>The Overturned Cart</source>
        <translation>Devrilen Kağnı</translation>
    </message>
    <message>
        <source>The Plain of Glass</source>
        <translation>Cam Ova</translation>
    </message>
    <message>
        <source>The Potters’ Bank</source>
        <translation>Çömlekçiler Yakası</translation>
    </message>
    <message>
        <source>The Powder Works</source>
        <translation>Baruthane</translation>
    </message>
    <message>
        <source>The Red River</source>
        <translation>Kızılırmak</translation>
    </message>
    <message>
        <source>The Reed Cutters’ Camp</source>
        <translation>Sazcıların Konağı</translation>
    </message>
    <message>
        <source>The Rice Fields</source>
        <translation>Çeltik Tarlaları</translation>
    </message>
    <message>
        <source>The Ring of Campfires</source>
        <translation>Ateş Çemberi</translation>
    </message>
    <message>
        <source>The River Mouth</source>
        <translation>Irmak Ağzı</translation>
    </message>
    <message>
        <source>The River of Fire</source>
        <translation>Ateş Irmağı</translation>
    </message>
    <message>
        <source>The Road Turns Soft</source>
        <translation>Yumuşayan Yol</translation>
    </message>
    <message>
        <source>The Road of No Return</source>
        <translation>Gidip de Gelinmez Yol</translation>
    </message>
    <message>
        <source>The Robbers’ Shaft</source>
        <translation>Defineci Çukuru</translation>
    </message>
    <message>
        <source>The Rolling Stone Gate</source>
        <translation>Sürgü Taşı</translation>
    </message>
    <message>
        <source>The Rose Valley</source>
        <translation>Güllüdere</translation>
    </message>
    <message>
        <source>The Rotted Banners</source>
        <translation>Çürümüş Sancaklar</translation>
    </message>
    <message>
        <source>The Rotten Causeway</source>
        <translation>Çürük Tahta Yol</translation>
    </message>
    <message>
        <source>The Rusted Gully</source>
        <translation>Paslı Yarıntı</translation>
    </message>
    <message>
        <source>The Saddle of the Winds</source>
        <translation>Yelli Gedik</translation>
    </message>
    <message>
        <source>The Salt Lake</source>
        <translation>Tuz Gölü</translation>
    </message>
    <message>
        <source>The Salters’ Huts</source>
        <translation>Tuzcu Kulübeleri</translation>
    </message>
    <message>
        <source>The Same Tree Again</source>
        <translation>Yine Aynı Ağaç</translation>
    </message>
    <message>
        <source>The Scattered Herd</source>
        <translation>Dağılan Yılkı</translation>
    </message>
    <message>
        <source>The Scree</source>
        <translation>Taşlık Yamaç</translation>
    </message>
    <message>
        <source>The Seals’ Cave</source>
        <translation>Fok Mağarası</translation>
    </message>
    <message>
        <source>The Shepherd’s Warning</source>
        <translation>Çobanın Uyarısı</translation>
    </message>
    <message>
        <source>The Shifting Dunes</source>
        <translation>Yürüyen Kumullar</translation>
    </message>
    <message>
        <source>The Shingle Beach</source>
        <translation>Çakıllı Kumsal</translation>
    </message>
    <message>
        <source>The Silent Mill</source>
        <translation>Susan Değirmen</translation>
    </message>
    <message>
        <source>The Simurg’s Tree</source>
        <translation>Simurg’un Ağacı</translation>
    </message>
    <message>
        <source>The Slag Heaps</source>
        <translation>Cüruf Yığınları</translation>
    </message>
    <message>
        <source>The Sledge Road</source>
        <translation>Kızak Yolu</translation>
    </message>
    <message>
        <source>The Smoking Cleft</source>
        <translation>Tüten Yarık</translation>
    </message>
    <message>
        <source>The Smouldering Eggs</source>
        <translation>Tüten Yumurtalar</translation>
    </message>
    <message>
        <source>The Snow Bridge</source>
        <translation>Kar Köprüsü</translation>
    </message>
    <message>
        <source>The Snowed-In Inn</source>
        <translation>Kara Gömülen Han</translation>
    </message>
    <message>
        <source>The Soup Freezes</source>
        <translation>Donan Çorba</translation>
    </message>
    <message>
        <source>The Stiff Caravan</source>
        <translation>Kaskatı Kervan</translation>
    </message>
    <message>
        <source>The Stone Rams</source>
        <translation>Taş Koçlar</translation>
    </message>
    <message>
        <source>The Stranded Galley</source>
        <translation>Karaya Oturan Kadırga</translation>
    </message>
    <message>
        <source>The Struck Tents</source>
        <translation>Sökülen Oba</translation>
    </message>
    <message>
        <source>The Sulphur Stair</source>
        <translation>Kükürt Basamakları</translation>
    </message>
    <message>
        <source>The Summer Pasture</source>
        <translation>Yayla</translation>
    </message>
    <message>
        <source>The Sunken Harbour</source>
        <translation>Batık Liman</translation>
    </message>
    <message>
        <source>The Tangled Roots</source>
        <translation>Dolaşık Kökler</translation>
    </message>
    <message>
        <source>The Tanners’ Ford</source>
        <translation>Debbağlar Geçidi</translation>
    </message>
    <message>
        <source>The Thistle Wind</source>
        <translation>Diken Savuran Yel</translation>
    </message>
    <message>
        <source>The Thyme Slope</source>
        <translation>Kekikli Bayır</translation>
    </message>
    <message>
        <source>The Timber Chamber</source>
        <translation>Kütük Oda</translation>
    </message>
    <message>
        <source>The Timber Slide</source>
        <translation>Tomruk Oluğu</translation>
    </message>
    <message>
        <source>The Trampled Glade</source>
        <translation>Çiğnenmiş Kayran</translation>
    </message>
    <message>
        <source>The Unmanned Toll</source>
        <translation>Bekçisiz Derbent</translation>
    </message>
    <message>
        <source>The Valley of Dovecotes</source>
        <translation>Güvercinlik Vadisi</translation>
    </message>
    <message>
        <source>The Village at the Foot</source>
        <translation>Etekteki Köy</translation>
    </message>
    <message>
        <source>The Warm Stones</source>
        <translation>Ilık Taşlar</translation>
    </message>
    <message>
        <source>The Watch on the Cape</source>
        <translation>Burundaki Nöbet</translation>
    </message>
    <message>
        <source>The Weeping Bark</source>
        <translation>Ağlayan Kabuk</translation>
    </message>
    <message>
        <source>The White Birches</source>
        <translation>Ak Huşlar</translation>
    </message>
    <message>
        <source>The White Crust</source>
        <translation>Ak Kabuk</translation>
    </message>
    <message>
        <source>The Whole Horde</source>
        <translation>Bütün Güruh</translation>
    </message>
    <message>
        <source>The Winter Quarters</source>
        <translation>Kışlak</translation>
    </message>
    <message>
        <source>The Woodcutters’ Path</source>
        <translation>Oduncu Yolu</translation>
    </message>
    <message>
        <source>The Wormwood Field</source>
        <translation>Yavşan Düzü</translation>
    </message>
    <message>
        <source>The albastı’s fever burns through armour. Bring a physician, and shoot her down early.</source>
        <translation>Albastının humması zırh dinlemez. Yanına hekim al, onu da erkenden vur.</translation>
    </message>
    <message>
        <source>The arçura heals the horde from behind. Charge it or shoot it down first.</source>
        <translation>Arçura güruhu geriden iyileştirir. Önce onu indir: ya üstüne hücum et ya uzaktan vur.</translation>
    </message>
    <message>
        <source>The azap is for hire: a quick spearman who slows his prey and can stab from behind a friend.</source>
        <translation>Artık azap alabilirsin: vurduğunu yavaşlatan, yoldaşının ardından da dürtebilen çevik bir mızrakçı.</translation>
    </message>
    <message>
        <source>The buttons in the stash will equip, merge and sell for you.</source>
        <translation>Ambardaki düğmeler senin yerine kuşandırır, birleştirir ve satar.</translation>
    </message>
    <message>
        <source>The grenadier is for hire. His bombs hurt and scatter a crowd, so stand him opposite the thickest.</source>
        <translation>Artık humbaracı alabilirsin. Humbarası kalabalığı dağıtır; onu güruhun en sık yerinin karşısına koy.</translation>
    </message>
    <message>
        <source>The gulyabani throws light pawns about. Meet it with your heaviest.</source>
        <translation>Gulyabani hafif askerleri sağa sola fırlatır. Karşısına en ağır askerini çıkar.</translation>
    </message>
    <message>
        <source>The karakoncolos slows everyone close to it. Let a sturdy pawn hold it while the rest shoot.</source>
        <translation>Karakoncolos yanındaki herkesi yavaşlatır. Sağlam bir asker onu oyalasın, gerisi uzaktan vursun.</translation>
    </message>
    <message>
        <source>The mehter drummer is for hire. He quickens everyone near him, so put him in the middle.</source>
        <translation>Artık mehter davulcusu alabilirsin. Çevresindeki herkesi hızlandırır; onu ortaya koy.</translation>
    </message>
    <message>
        <source>The musketeer is for hire. He is slow to load, but his shot ignores armour.</source>
        <translation>Artık tüfekçi alabilirsin. Tüfeği geç dolar ama kurşunu zırh tanımaz.</translation>
    </message>
    <message>
        <source>The mıstan lets hortlaks out of her sack. Charge her or shoot her before it is empty.</source>
        <translation>Mıstan çuvalından hortlak salar. Çuval boşalmadan üstüne hücum et ya da onu uzaktan vur.</translation>
    </message>
    <message>
        <source>The obur heals with every bite. Shoot it as it waddles up, then strike all together.</source>
        <translation>Obur her lokmada iyileşir. Paytak paytak gelirken oka tut, sonra hep birden yüklen.</translation>
    </message>
    <message>
        <source>The od iyesi bursts when it dies. Shoot it at a distance, and spread out in case you don’t.</source>
        <translation>Od iyesi ölünce patlar. Onu uzaktayken vur; ne olur ne olmaz, askerlerini de seyrek diz.</translation>
    </message>
    <message>
        <source>The physician is for hire. He heals whoever is worst hurt, and earns his keep in long fights.</source>
        <translation>Artık hekim alabilirsin. En ağır yaralıyı iyileştirir; kıymeti uzun savaşlarda anlaşılır.</translation>
    </message>
    <message>
        <source>The sipahi is for hire: heavy, hard to shove, and best with a clear run for his opening charge.</source>
        <translation>Artık sipahi alabilirsin: ağırdır, kolay savrulmaz. İlk hücumu için önünü açık bırak.</translation>
    </message>
    <message>
        <source>The su iyesi shields the creatures around it. Bring it down early and the veils stop coming.</source>
        <translation>Su iyesi çevresindeki yaratıklara kalkan örer. Onu erken indirirsen perdelerin arkası kesilir.</translation>
    </message>
    <message>
        <source>The yuha’s venom splashes pawns who stand together. Leave gaps in your line-up.</source>
        <translation>Yuhanın zehri yan yana duran askerlere sıçrar. Dizilişinde boşluk bırak.</translation>
    </message>
    <message>
        <source>The şüräle tickles pawns until they cannot fight. Heavy ones recover sooner.</source>
        <translation>Şüräle askerleri gıdıklayıp dövüşemez hâle getirir. Ağır olanlar daha çabuk toparlanır.</translation>
    </message>
    <message>
        <source>Thieves at the Well</source>
        <translation>Kuyudaki Hırsızlar</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>İnce Buz</translation>
    </message>
    <message>
        <source>Thunder with Wings</source>
        <translation>Kanatlı Gök Gürültüsü</translation>
    </message>
    <message>
        <source>Toothmarks in the Timber</source>
        <translation>Tomrukta Diş İzleri</translation>
    </message>
    <message>
        <source>Torn Nets</source>
        <translation>Yırtık Ağlar</translation>
    </message>
    <message>
        <source>Tracks Around the Tent</source>
        <translation>Çadırın Çevresinde İzler</translation>
    </message>
    <message>
        <source>Under the Pines</source>
        <translation>Çamların Altında</translation>
    </message>
    <message>
        <source>What the Waves Left</source>
        <translation>Dalgaların Bıraktığı</translation>
    </message>
    <message>
        <source>Where No Bird Sings</source>
        <translation>Kuş Uçmaz, Kervan Geçmez</translation>
    </message>
    <message>
        <source>Where the Road Gives Out</source>
        <translation>Yolun Bittiği Yer</translation>
    </message>
    <message>
        <source>Windows in the Cliff</source>
        <translation>Kayadaki Pencereler</translation>
    </message>
    <message>
        <source>Yelbegen Sits Down to Eat</source>
        <translation>Yelbegen’in Sofrası</translation>
    </message>
    <message>
        <source>Yelbegen bites everyone around him and heals as he fights. Send in few blades and plenty of shot.</source>
        <translation>Yelbegen çevresindeki herkesi ısırır, dövüşürken de iyileşir. Kılıcı az, oku ve kurşunu bol tut.</translation>
    </message>
    <message>
        <source>Yelbegen’s Winter Hall</source>
        <translation>Yelbegen’in Buz Sarayı</translation>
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
    <name>perks</name>
    <message>
        <source>A fed company is hard to knock over, and so is its kettle.</source>
        <translation>Karnı tok bölük ne yıkılır ne kazan kaldırır.</translation>
    </message>
    <message>
        <source>A noisy evening makes for a short morning.</source>
        <translation>Akşam bilenen kılıç sabah işi uzatmaz.</translation>
    </message>
    <message>
        <source>After that road, a battle counts as a rest.</source>
        <translation>O yolun üstüne savaş, mola sayılır.</translation>
    </message>
    <message>
        <source>Armourers</source>
        <translation>Cebeciler</translation>
    </message>
    <message>
        <source>Blue Beads</source>
        <translation>Mavi Boncuklar</translation>
    </message>
    <message>
        <source>Daily Drill</source>
        <translation>Günlük Talim</translation>
    </message>
    <message>
        <source>Everyone complains, and everyone gets quicker.</source>
        <translation>Herkes söylenir ama herkesin eli hızlanır.</translation>
    </message>
    <message>
        <source>Firm Footing</source>
        <translation>Sağlam Duruş</translation>
    </message>
    <message>
        <source>For blows that leave a warm impression.</source>
        <translation>Vuruşların sıcak bir hatıra bıraksın diye.</translation>
    </message>
    <message>
        <source>Forced March</source>
        <translation>Cebri Yürüyüş</translation>
    </message>
    <message>
        <source>Full Kettles</source>
        <translation>Dolu Kazanlar</translation>
    </message>
    <message>
        <source>Hardened Points</source>
        <translation>Su Verilmiş Uçlar</translation>
    </message>
    <message>
        <source>Horse-Tail Standard</source>
        <translation>Tuğ</translation>
    </message>
    <message>
        <source>Knees bent, heels down, and no intention of leaving.</source>
        <translation>Dizler bükük, topuklar yerde; gitmeye niyet yok.</translation>
    </message>
    <message>
        <source>Men stand taller under it, whatever the horse thought.</source>
        <translation>Gölgesinde asker dik durur; atın fikrini soran yok.</translation>
    </message>
    <message>
        <source>Nothing closes a wound like winning.</source>
        <translation>Yaraya zaferden iyi merhem olmaz.</translation>
    </message>
    <message>
        <source>Pitch and Tow</source>
        <translation>Zift ve Üstüpü</translation>
    </message>
    <message>
        <source>Sewn on by somebody’s mother, and not to be argued with.</source>
        <translation>Ana eliyle dikilmiş; itiraz istemez.</translation>
    </message>
    <message>
        <source>Spoils of War</source>
        <translation>Savaş Ganimeti</translation>
    </message>
    <message>
        <source>Tempered to take a dim view of armour.</source>
        <translation>Suyunu almış çelik zırha aldırmaz.</translation>
    </message>
    <message>
        <source>The Simurg’s Gift</source>
        <translation>Simurg’un Armağanı</translation>
    </message>
    <message>
        <source>The great bird remembers a kindness.</source>
        <translation>Ulu kuş gördüğü iyiliği unutmaz.</translation>
    </message>
    <message>
        <source>They hammer out the dents and ask how you managed it.</source>
        <translation>Ezikleri düzeltir, bunu nasıl becerdiğini sorarlar.</translation>
    </message>
    <message>
        <source>Whetstones</source>
        <translation>Bileği Taşları</translation>
    </message>
</context>
<context>
    <name>sets</name>
    <message>
        <source>Court Silk</source>
        <translation>Saray İpeği</translation>
    </message>
    <message>
        <source>The Deli</source>
        <translation>Deli</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>Ejder</translation>
    </message>
    <message>
        <source>The Simurg</source>
        <translation>Simurg</translation>
    </message>
    <message>
        <source>Tombak</source>
        <translation>Tombak</translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>A crone with a sack full of hortlaks. Charge her or shoot her down before she has unpacked.</source>
        <translation>Çuvalı hortlak dolu bir kocakarı. Çuvalını boşaltmadan üstüne hücum et ya da onu uzaktan vur.</translation>
    </message>
    <message>
        <source>A forest spirit that mends the horde with green sap. Charge it or shoot it down first.</source>
        <translation>Güruhun yaralarını özsuyla kapatan orman ruhu. Önce onu indir: ya üstüne hücum et ya uzaktan vur.</translation>
    </message>
    <message>
        <source>A hasty fire spirit that bursts when it dies. Shoot it far off, and do not stand in a huddle.</source>
        <translation>Ölünce patlayan tez canlı bir ateş ruhu. Onu uzaktayken vur, askerlerini de üst üste yığma.</translation>
    </message>
    <message>
        <source>A heavy lancer who opens with a charge and shrugs off shoves. Give him a clear run at something that matters.</source>
        <translation>Savaşı hücumla açan ağır mızraklı; itmekle devrilmez. Önünü açık bırak, onu dişe dokunur bir hedefin karşısına koy.</translation>
    </message>
    <message>
        <source>A hulking night wanderer that flings men out of the line. Heavy pawns hardly budge.</source>
        <translation>Askeri saftan tutup fırlatan iri bir gece gezgini. Ağır askerleri yerinden zor oynatır.</translation>
    </message>
    <message>
        <source>A lumbering glutton that heals with every bite. Strike it all together, or shoot it on its way to dinner.</source>
        <translation>Her lokmada iyileşen hantal bir pisboğaz. Hep birden yüklen ya da sofraya varmadan vur.</translation>
    </message>
    <message>
        <source>A many-headed ogre who bites all around him and grows back what he loses. Send few blades and plenty of shot.</source>
        <translation>Çevresindeki herkesi ısıran çok başlı dev; yarası kendiliğinden kapanır. Kılıcı az, oku ve kurşunu bol tut.</translation>
    </message>
    <message>
        <source>A quick spearman who slows what he stabs. Good at catching runners; with no armour, bad at being hit.</source>
        <translation>Dürttüğünü yavaşlatan çevik mızrakçı. Koşanı iyi yakalar ama zırhı yoktur, dayağa gelemez.</translation>
    </message>
    <message>
        <source>A slow brute of iron that laughs at sabres. Muskets, maces and fire get through its armour.</source>
        <translation>Kılıca gülüp geçen hantal bir demir azman. Zırhına tüfek, topuz ve ateş işler.</translation>
    </message>
    <message>
        <source>A spiteful little spirit that throws fire from a safe distance. A bow outranges it, and it breaks easily.</source>
        <translation>Uzaktan ateş fırlatan huysuz, küçük bir ruh. Ok ondan uzağa erişir; canı da pek azdır.</translation>
    </message>
    <message>
        <source>A swift dog-headed raider. Each kill drives the pack wild, so meet it with pawns that stay standing.</source>
        <translation>İt başlı, ayağına çabuk yağmacı. Can aldıkça sürüsü azar; karşısına kolay düşmeyen askerler koy.</translation>
    </message>
    <message>
        <source>A vast black eagle that swoops on your farthest pawn and blows the rest away. Guard the rear with heavy pawns.</source>
        <translation>En uzaktaki askerine dalan, kanadıyla ortalığı savuran dev kartal. Arkayı ağır askerlerle koru.</translation>
    </message>
    <message>
        <source>Abası</source>
        <translation>Abası</translation>
    </message>
    <message>
        <source>Albastı</source>
        <translation>Albastı</translation>
    </message>
    <message>
        <source>An ancient serpent whose venom splashes all who stand together, armoured or not. Spread out.</source>
        <translation>Kocamış bir yılan. Zehri zırha bakmaz, yan yana duran herkese sıçrar. Askerlerini seyrek diz.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Okçu</translation>
    </message>
    <message>
        <source>Arçura</source>
        <translation>Arçura</translation>
    </message>
    <message>
        <source>Azap</source>
        <translation>Azap</translation>
    </message>
    <message>
        <source>Barak Khan</source>
        <translation>Barak Han</translation>
    </message>
    <message>
        <source>Barak Khan’s Ghost</source>
        <translation>Barak Han’ın Hayaleti</translation>
    </message>
    <message>
        <source>Cin</source>
        <translation>Cin</translation>
    </message>
    <message>
        <source>Deadly from afar, frail up close and quicker after a kill. Keep a blade in front of him.</source>
        <translation>Uzaktan ölümcül, yakından dayanıksız; düşman devirdikçe eli hızlanır. Önünden kılıcı eksik etme.</translation>
    </message>
    <message>
        <source>Death has only hardened him. He raises hortlaks and chills all who come near: bring bombs and muskets.</source>
        <translation>Ölüm onu daha da çetin etmiş. Hortlak kaldırır, yaklaşanı ayazıyla yavaşlatır; humbara ve tüfek getir.</translation>
    </message>
    <message>
        <source>Ejderha</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>Fast, with copper claws that ignore armour. Trust to health rather than plate, and shoot her as she comes.</source>
        <translation>Hızlıdır, bakır tırnakları zırh tanımaz. Zırha değil cana güven; yaklaşırken oka tut.</translation>
    </message>
    <message>
        <source>Grenadier</source>
        <translation>Humbaracı</translation>
    </message>
    <message>
        <source>Gulyabani</source>
        <translation>Gulyabani</translation>
    </message>
    <message>
        <source>He has learnt from last time and wears iron that flings shards back. Answer with muskets, maces and fire.</source>
        <translation>Geçen seferden ders alıp demire bürünmüş; vurana kıymık sıçratır. Tüfekle, topuzla, ateşle karşıla.</translation>
    </message>
    <message>
        <source>His bombs scatter whatever stands close together. The cure for swarms, and wasted on a lone brute.</source>
        <translation>Humbarası sıkışık duranı darmadağın eder. Kalabalığın ilacıdır; yalnız gezen azmanda ise barutu ziyan olur.</translation>
    </message>
    <message>
        <source>His drum quickens every friend nearby. Keep him in the midst of the company, and out of the fighting.</source>
        <translation>Davulu çevresindeki yoldaşları hızlandırır. Onu bölüğün ortasında, kavganın dışında tut.</translation>
    </message>
    <message>
        <source>His shot ignores armour and knocks its target back. He reloads at leisure, so keep the swarms off him.</source>
        <translation>Kurşunu zırh tanımaz, vurduğunu geri savurur. Tüfeğini ağır doldurur; kalabalığı ona yaklaştırma.</translation>
    </message>
    <message>
        <source>Hortlak</source>
        <translation>Hortlak</translation>
    </message>
    <message>
        <source>Its long fingers tickle a man helpless. Heavy pawns get over it sooner, and arrows are not ticklish.</source>
        <translation>Uzun parmaklarıyla gıdıklayıp adamı sersemletir. Ağır asker çabuk toparlanır; ok ise hiç gıdıklanmaz.</translation>
    </message>
    <message>
        <source>Janissary</source>
        <translation>Yeniçeri</translation>
    </message>
    <message>
        <source>Jeztırnak</source>
        <translation>Jeztırnak</translation>
    </message>
    <message>
        <source>Karakoncolos</source>
        <translation>Karakoncolos</translation>
    </message>
    <message>
        <source>Karakuş</source>
        <translation>Karakuş</translation>
    </message>
    <message>
        <source>Karakuş of the Storm</source>
        <translation>Fırtına Karakuşu</translation>
    </message>
    <message>
        <source>Kayış Bacak</source>
        <translation>Kayış Bacak</translation>
    </message>
    <message>
        <source>Mehter Drummer</source>
        <translation>Mehter Davulcusu</translation>
    </message>
    <message>
        <source>Musketeer</source>
        <translation>Tüfekçi</translation>
    </message>
    <message>
        <source>Mıstan</source>
        <translation>Mıstan</translation>
    </message>
    <message>
        <source>Obur</source>
        <translation>Obur</translation>
    </message>
    <message>
        <source>Od İyesi</source>
        <translation>Od İyesi</translation>
    </message>
    <message>
        <source>Patches up the worst-hurt friend in reach, and throws the empty bottles. Keep him behind the line.</source>
        <translation>Erişebildiği en ağır yaralıyı sarar, boşalan şişeleri de düşmana atar. Onu safın gerisinde tut.</translation>
    </message>
    <message>
        <source>Physician</source>
        <translation>Hekim</translation>
    </message>
    <message>
        <source>Sends from afar a fever that burns through any armour. Bring a physician, or cut her down quickly.</source>
        <translation>Uzaktan saldığı humma zırh dinlemeden yakar. Ya yanına hekim al ya da onu çabuk indir.</translation>
    </message>
    <message>
        <source>Sipahi</source>
        <translation>Sipahi</translation>
    </message>
    <message>
        <source>Slow, feeble and unwilling to stay buried. Only a crowd of them matters: answer with bombs and cleaving blows.</source>
        <translation>Ağır, cılız, gömüldüğü yerde durmaz. Ancak kalabalıkken tehlikelidir; humbarayla, biçen vuruşlarla karşıla.</translation>
    </message>
    <message>
        <source>Sprints on strap-like legs for your farthest pawn. Keep a blade near the archers.</source>
        <translation>Kayış gibi bacaklarıyla en uzaktaki askerine koşar. Okçuların yanında bir kılıç bulundur.</translation>
    </message>
    <message>
        <source>Su İyesi</source>
        <translation>Su İyesi</translation>
    </message>
    <message>
        <source>Tepegöz</source>
        <translation>Tepegöz</translation>
    </message>
    <message>
        <source>Tepegöz in Iron</source>
        <translation>Demir Zırhlı Tepegöz</translation>
    </message>
    <message>
        <source>The Black Ejderha</source>
        <translation>Kara Ejderha</translation>
    </message>
    <message>
        <source>The Sultan’s foot guard, armoured and hard to shift. Put him in front and let the others work.</source>
        <translation>Sultanın yaya muhafızı; zırhlıdır, yerinden zor oynar. Onu öne koy, ötekiler işine baksın.</translation>
    </message>
    <message>
        <source>The dragon of the burning peak breathes fire in a long line. Spread out and close in quickly.</source>
        <translation>Yanan doruğun ejderhası, önüne dizileni boydan boya yakar. Seyrek dizil, çabuk sokul.</translation>
    </message>
    <message>
        <source>The eagle is back, with lightning for your weakest pawn. Bring a physician and guard the rear.</source>
        <translation>Kartal geri döndü; bu kez en zayıf askerine yıldırım indiriyor. Hekim getir, arkayı koru.</translation>
    </message>
    <message>
        <source>The keeper of the waters veils its neighbours in shields. Frail itself: charge it or shoot it first.</source>
        <translation>Suların bekçisi, çevresindekilere sudan kalkan örer. Kendi dayanıksızdır; önce ona hücum et ya da onu vur.</translation>
    </message>
    <message>
        <source>The khan of the dog-heads howls for more of his pack. Fell him quickly, and keep your archers guarded.</source>
        <translation>İt başlıların hanı uludukça sürüsü yetişir. Onu çabuk devir, okçularını da korumasız bırakma.</translation>
    </message>
    <message>
        <source>The lord of Mount Kaf: fire, gales and, once wounded, a brood that bursts. Spread out and bring muskets.</source>
        <translation>Kaf Dağı’nın efendisi. Yakar, savurur, yaralanınca da patlayan yavrularını salar. Seyrek dizil, tüfek getir.</translation>
    </message>
    <message>
        <source>The one-eyed giant. His stamp stuns and scatters all near him: heavy pawns in front, the rest well back.</source>
        <translation>Tek gözlü dev. Yeri tepince yakınındakiler sersemleyip savrulur. Ağırlar öne, gerisi iyice arkaya.</translation>
    </message>
    <message>
        <source>The shaggy bogey of midwinter. Its frost slows all who come close, so leave it to bows and muskets.</source>
        <translation>Zemherinin kıllı öcüsü. Ayazı yanına sokulanı yavaşlatır; onu oka, tüfeğe bırak.</translation>
    </message>
    <message>
        <source>Wound him and he hides in ice, stunning all around. Hold him with heavy pawns and shoot from well back.</source>
        <translation>Yaralanınca buza bürünür, çevresindekileri dondurur. Ağır askerlerle oyala, iyice geriden vur.</translation>
    </message>
    <message>
        <source>Yelbegen</source>
        <translation>Yelbegen</translation>
    </message>
    <message>
        <source>Yelbegen of the Frost</source>
        <translation>Ayaz Yelbegeni</translation>
    </message>
    <message>
        <source>Yuha</source>
        <translation>Yuha</translation>
    </message>
    <message>
        <source>İtbarak</source>
        <translation>İtbarak</translation>
    </message>
    <message>
        <source>Şüräle</source>
        <translation>Şüräle</translation>
    </message>
</context>
</TS>
