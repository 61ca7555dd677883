<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>chapters</name>
    <message>
        <source>Beyond the Walls</source>
        <translation>Beyond the Walls</translation>
    </message>
    <message>
        <source>Kaz Dağı</source>
        <translation>Kaz Dağı</translation>
    </message>
    <message>
        <source>The Salt Steppe</source>
        <translation>The Salt Steppe</translation>
    </message>
</context>
<context>
    <name>equipment</name>
    <message>
        <source>Quilted Kavuk</source>
        <translation>Quilted Kavuk</translation>
    </message>
    <message>
        <source>Forty turns of cloth will soften most blows.</source>
        <translation>Forty turns of cloth will soften most blows.</translation>
    </message>
    <message>
        <source>Steel Chichak</source>
        <translation>Steel Chichak</translation>
    </message>
    <message>
        <source>With a nose bar and ear flaps, from the armoury at the Gate.</source>
        <translation>With a nose bar and ear flaps, from the armoury at the Gate.</translation>
    </message>
    <message>
        <source>Tombak Helmet</source>
        <translation>Tombak Helmet</translation>
    </message>
    <message>
        <source>Gilded for a pasha. Its wearer fights like one.</source>
        <translation>Gilded for a pasha. Its wearer fights like one.</translation>
    </message>
    <message>
        <source>Quilted Vest</source>
        <translation>Quilted Vest</translation>
    </message>
    <message>
        <source>Warm at night, and better than nothing by day.</source>
        <translation>Warm at night, and better than nothing by day.</translation>
    </message>
    <message>
        <source>Mail Shirt</source>
        <translation>Mail Shirt</translation>
    </message>
    <message>
        <source>Every ring riveted by hand.</source>
        <translation>Every ring riveted by hand.</translation>
    </message>
    <message>
        <source>Mirror Armour</source>
        <translation>Mirror Armour</translation>
    </message>
    <message>
        <source>Polished plates that turn a claw, at some cost in haste.</source>
        <translation>Polished plates that turn a claw, at some cost in haste.</translation>
    </message>
    <message>
        <source>Striped Shalwar</source>
        <translation>Striped Shalwar</translation>
    </message>
    <message>
        <source>Roomy enough for quick footwork.</source>
        <translation>Roomy enough for quick footwork.</translation>
    </message>
    <message>
        <source>Wrestler’s Kispet</source>
        <translation>Wrestler’s Kispet</translation>
    </message>
    <message>
        <source>Oiled leather that has won at Kırkpınar.</source>
        <translation>Oiled leather that has won at Kırkpınar.</translation>
    </message>
    <message>
        <source>Plated Cuisses</source>
        <translation>Plated Cuisses</translation>
    </message>
    <message>
        <source>Mail and plate, cut so that the knee still bends.</source>
        <translation>Mail and plate, cut so that the knee still bends.</translation>
    </message>
    <message>
        <source>Kilij</source>
        <translation>Kilij</translation>
    </message>
    <message>
        <source>A sabre with a flared tip. Whoever takes it up fights hand to hand.</source>
        <translation>A sabre with a flared tip. Whoever takes it up fights hand to hand.</translation>
    </message>
    <message>
        <source>War Bow</source>
        <translation>War Bow</translation>
    </message>
    <message>
        <source>Horn, sinew and a year of drying. It makes an archer of anyone.</source>
        <translation>Horn, sinew and a year of drying. It makes an archer of anyone.</translation>
    </message>
    <message>
        <source>Musket</source>
        <translation>Musket</translation>
    </message>
    <message>
        <source>Slow to load, and nothing argues with it.</source>
        <translation>Slow to load, and nothing argues with it.</translation>
    </message>
    <message>
        <source>Wicker Kalkan</source>
        <translation>Wicker Kalkan</translation>
    </message>
    <message>
        <source>Willow wound with silk: light, and tougher than it looks.</source>
        <translation>Willow wound with silk: light, and tougher than it looks.</translation>
    </message>
    <message>
        <source>Iron Kalkan</source>
        <translation>Iron Kalkan</translation>
    </message>
    <message>
        <source>Its spiked rim is a weapon too.</source>
        <translation>Its spiked rim is a weapon too.</translation>
    </message>
    <message>
        <source>Tombak Kalkan</source>
        <translation>Tombak Kalkan</translation>
    </message>
    <message>
        <source>Made for parades, and yet it has never been pierced.</source>
        <translation>Made for parades, and yet it has never been pierced.</translation>
    </message>
</context>
<context>
    <name>levels</name>
    <message>
        <source>The Gate Road</source>
        <translation>The Gate Road</translation>
    </message>
    <message>
        <source>Thieves at the Well</source>
        <translation>Thieves at the Well</translation>
    </message>
    <message>
        <source>Fire in the Hayloft</source>
        <translation>Fire in the Hayloft</translation>
    </message>
    <message>
        <source>The Orchard Wall</source>
        <translation>The Orchard Wall</translation>
    </message>
    <message>
        <source>A Knock at Midnight</source>
        <translation>A Knock at Midnight</translation>
    </message>
    <message>
        <source>The Aqueduct</source>
        <translation>The Aqueduct</translation>
    </message>
    <message>
        <source>The Tanners’ Ford</source>
        <translation>The Tanners’ Ford</translation>
    </message>
    <message>
        <source>Howls on the Hill</source>
        <translation>Howls on the Hill</translation>
    </message>
    <message>
        <source>The Last Milestone</source>
        <translation>The Last Milestone</translation>
    </message>
    <message>
        <source>The Giant at the Bridge</source>
        <translation>The Giant at the Bridge</translation>
    </message>
    <message>
        <source>Under the Pines</source>
        <translation>Under the Pines</translation>
    </message>
    <message>
        <source>The Old Graveyard</source>
        <translation>The Old Graveyard</translation>
    </message>
    <message>
        <source>Lights on the Marsh</source>
        <translation>Lights on the Marsh</translation>
    </message>
    <message>
        <source>The Goat Track</source>
        <translation>The Goat Track</translation>
    </message>
    <message>
        <source>The Frozen Fall</source>
        <translation>The Frozen Fall</translation>
    </message>
    <message>
        <source>The Shepherd’s Warning</source>
        <translation>The Shepherd’s Warning</translation>
    </message>
    <message>
        <source>A Night Without Fire</source>
        <translation>A Night Without Fire</translation>
    </message>
    <message>
        <source>The Scree</source>
        <translation>The Scree</translation>
    </message>
    <message>
        <source>Bones at the Cave Mouth</source>
        <translation>Bones at the Cave Mouth</translation>
    </message>
    <message>
        <source>The Lair of Tepegöz</source>
        <translation>The Lair of Tepegöz</translation>
    </message>
    <message>
        <source>The Salt Lake</source>
        <translation>The Salt Lake</translation>
    </message>
    <message>
        <source>The Empty Caravanserai</source>
        <translation>The Empty Caravanserai</translation>
    </message>
    <message>
        <source>Among the Chimneys</source>
        <translation>Among the Chimneys</translation>
    </message>
    <message>
        <source>A Mirage of Water</source>
        <translation>A Mirage of Water</translation>
    </message>
    <message>
        <source>The Dog-Head Khan</source>
        <translation>The Dog-Head Khan</translation>
    </message>
    <message>
        <source>Ash on the Wind</source>
        <translation>Ash on the Wind</translation>
    </message>
    <message>
        <source>The Cracked Plain</source>
        <translation>The Cracked Plain</translation>
    </message>
    <message>
        <source>The Giant’s Brother</source>
        <translation>The Giant’s Brother</translation>
    </message>
    <message>
        <source>The Whole Horde</source>
        <translation>The Whole Horde</translation>
    </message>
    <message>
        <source>The Burning Peak</source>
        <translation>The Burning Peak</translation>
    </message>
</context>
<context>
    <name>pack</name>
    <message>
        <source>The Long March East</source>
        <translation>The Long March East</translation>
    </message>
</context>
<context>
    <name>units</name>
    <message>
        <source>Janissary</source>
        <translation>Janissary</translation>
    </message>
    <message>
        <source>The Sultan’s foot guard. He holds any lane that you give him.</source>
        <translation>The Sultan’s foot guard. He holds any lane that you give him.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Archer</translation>
    </message>
    <message>
        <source>Deadly from afar and frail up close. Keep a blade in front of him.</source>
        <translation>Deadly from afar and frail up close. Keep a blade in front of him.</translation>
    </message>
    <message>
        <source>Sipahi</source>
        <translation>Sipahi</translation>
    </message>
    <message>
        <source>A heavy lancer, slow to start and hard to stop. He strikes from behind a friend.</source>
        <translation>A heavy lancer, slow to start and hard to stop. He strikes from behind a friend.</translation>
    </message>
    <message>
        <source>İtbarak</source>
        <translation>İtbarak</translation>
    </message>
    <message>
        <source>A dog-headed raider from the dark lands. It runs in packs.</source>
        <translation>A dog-headed raider from the dark lands. It runs in packs.</translation>
    </message>
    <message>
        <source>Cin</source>
        <translation>Cin</translation>
    </message>
    <message>
        <source>A spiteful little spirit that throws fire from a safe distance.</source>
        <translation>A spiteful little spirit that throws fire from a safe distance.</translation>
    </message>
    <message>
        <source>Karakoncolos</source>
        <translation>Karakoncolos</translation>
    </message>
    <message>
        <source>The shaggy bogey of midwinter. It shoulders its way through a line.</source>
        <translation>The shaggy bogey of midwinter. It shoulders its way through a line.</translation>
    </message>
    <message>
        <source>Gulyabani</source>
        <translation>Gulyabani</translation>
    </message>
    <message>
        <source>A graveyard wanderer whose ghost-light outranges a bow.</source>
        <translation>A graveyard wanderer whose ghost-light outranges a bow.</translation>
    </message>
    <message>
        <source>Tepegöz</source>
        <translation>Tepegöz</translation>
    </message>
    <message>
        <source>The one-eyed giant. His club fells a man in a few blows, but it is slow.</source>
        <translation>The one-eyed giant. His club fells a man in a few blows, but it is slow.</translation>
    </message>
    <message>
        <source>Ejderha</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>The dragon of the burning peak. Close in quickly, or burn.</source>
        <translation>The dragon of the burning peak. Close in quickly, or burn.</translation>
    </message>
</context>
</TS>
