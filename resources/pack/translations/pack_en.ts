<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>abilities</name>
    <message>
        <source>Barrow Chill</source>
        <translation>Barrow Chill</translation>
    </message>
    <message>
        <source>Bitter Flask</source>
        <translation>Bitter Flask</translation>
    </message>
    <message>
        <source>Blue Bead</source>
        <translation>Blue Bead</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomb</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Burst</translation>
    </message>
    <message>
        <source>Call the Dead</source>
        <translation>Call the Dead</translation>
    </message>
    <message>
        <source>Call the Levy</source>
        <translation>Call the Levy</translation>
    </message>
    <message>
        <source>Call the Pack</source>
        <translation>Call the Pack</translation>
    </message>
    <message>
        <source>Cleave</source>
        <translation>Cleave</translation>
    </message>
    <message>
        <source>Cold Snap</source>
        <translation>Cold Snap</translation>
    </message>
    <message>
        <source>Dazzle</source>
        <translation>Dazzle</translation>
    </message>
    <message>
        <source>Devour</source>
        <translation>Devour</translation>
    </message>
    <message>
        <source>Dragon’s Breath</source>
        <translation>Dragon’s Breath</translation>
    </message>
    <message>
        <source>Dread Beat</source>
        <translation>Dread Beat</translation>
    </message>
    <message>
        <source>Dress Wounds</source>
        <translation>Dress Wounds</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Earthquake</translation>
    </message>
    <message>
        <source>Ember Brood</source>
        <translation>Ember Brood</translation>
    </message>
    <message>
        <source>Ember Edge</source>
        <translation>Ember Edge</translation>
    </message>
    <message>
        <source>Fever</source>
        <translation>Fever</translation>
    </message>
    <message>
        <source>Finishing Blow</source>
        <translation>Finishing Blow</translation>
    </message>
    <message>
        <source>Fire Breath</source>
        <translation>Fire Breath</translation>
    </message>
    <message>
        <source>Fire Shot</source>
        <translation>Fire Shot</translation>
    </message>
    <message>
        <source>First Fury</source>
        <translation>First Fury</translation>
    </message>
    <message>
        <source>Flash Powder</source>
        <translation>Flash Powder</translation>
    </message>
    <message>
        <source>Green Sap</source>
        <translation>Green Sap</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guard</translation>
    </message>
    <message>
        <source>Hamstring</source>
        <translation>Hamstring</translation>
    </message>
    <message>
        <source>Heavy Ball</source>
        <translation>Heavy Ball</translation>
    </message>
    <message>
        <source>Hoarfrost</source>
        <translation>Hoarfrost</translation>
    </message>
    <message>
        <source>Hot Pursuit</source>
        <translation>Hot Pursuit</translation>
    </message>
    <message>
        <source>Hurl</source>
        <translation>Hurl</translation>
    </message>
    <message>
        <source>Ice Shell</source>
        <translation>Ice Shell</translation>
    </message>
    <message>
        <source>Iron Shards</source>
        <translation>Iron Shards</translation>
    </message>
    <message>
        <source>Keep Away</source>
        <translation>Keep Away</translation>
    </message>
    <message>
        <source>Lance Charge</source>
        <translation>Lance Charge</translation>
    </message>
    <message>
        <source>Last Remedy</source>
        <translation>Last Remedy</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Lightning</translation>
    </message>
    <message>
        <source>Marching Song</source>
        <translation>Marching Song</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Marksman</translation>
    </message>
    <message>
        <source>Naphtha</source>
        <translation>Naphtha</translation>
    </message>
    <message>
        <source>Open the Sack</source>
        <translation>Open the Sack</translation>
    </message>
    <message>
        <source>Pack Frenzy</source>
        <translation>Pack Frenzy</translation>
    </message>
    <message>
        <source>Pinning Shot</source>
        <translation>Pinning Shot</translation>
    </message>
    <message>
        <source>Poppy Draught</source>
        <translation>Poppy Draught</translation>
    </message>
    <message>
        <source>Quick Draw</source>
        <translation>Quick Draw</translation>
    </message>
    <message>
        <source>Rage</source>
        <translation>Rage</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Rally</translation>
    </message>
    <message>
        <source>Rallying Fall</source>
        <translation>Rallying Fall</translation>
    </message>
    <message>
        <source>Regrowth</source>
        <translation>Regrowth</translation>
    </message>
    <message>
        <source>Ride Down</source>
        <translation>Ride Down</translation>
    </message>
    <message>
        <source>Riposte</source>
        <translation>Riposte</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Second Wind</translation>
    </message>
    <message>
        <source>Seven Heads</source>
        <translation>Seven Heads</translation>
    </message>
    <message>
        <source>Shield Bash</source>
        <translation>Shield Bash</translation>
    </message>
    <message>
        <source>Shield Wall</source>
        <translation>Shield Wall</translation>
    </message>
    <message>
        <source>Simurg’s Feather</source>
        <translation>Simurg’s Feather</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Skewer</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Spikes</translation>
    </message>
    <message>
        <source>Strap Sprint</source>
        <translation>Strap Sprint</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Swoop</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talisman</translation>
    </message>
    <message>
        <source>Through and Through</source>
        <translation>Through and Through</translation>
    </message>
    <message>
        <source>Thunder Beat</source>
        <translation>Thunder Beat</translation>
    </message>
    <message>
        <source>Tickle</source>
        <translation>Tickle</translation>
    </message>
    <message>
        <source>Tonic</source>
        <translation>Tonic</translation>
    </message>
    <message>
        <source>Trample</source>
        <translation>Trample</translation>
    </message>
    <message>
        <source>Venom Spray</source>
        <translation>Venom Spray</translation>
    </message>
    <message>
        <source>Victor’s Feast</source>
        <translation>Victor’s Feast</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Volley</translation>
    </message>
    <message>
        <source>War Cry</source>
        <translation>War Cry</translation>
    </message>
    <message>
        <source>War Drum</source>
        <translation>War Drum</translation>
    </message>
    <message>
        <source>Water Veil</source>
        <translation>Water Veil</translation>
    </message>
    <message>
        <source>Wing Gust</source>
        <translation>Wing Gust</translation>
    </message>
</context>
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
        <source>Mount Kaf</source>
        <translation>Mount Kaf</translation>
    </message>
    <message>
        <source>The Barrow Fields</source>
        <translation>The Barrow Fields</translation>
    </message>
    <message>
        <source>The Drowned Lands</source>
        <translation>The Drowned Lands</translation>
    </message>
    <message>
        <source>The Frozen Pass</source>
        <translation>The Frozen Pass</translation>
    </message>
    <message>
        <source>The Hollow Chimneys</source>
        <translation>The Hollow Chimneys</translation>
    </message>
    <message>
        <source>The Salt Steppe</source>
        <translation>The Salt Steppe</translation>
    </message>
    <message>
        <source>The Sea of Trees</source>
        <translation>The Sea of Trees</translation>
    </message>
    <message>
        <source>The Windward Shore</source>
        <translation>The Windward Shore</translation>
    </message>
</context>
<context>
    <name>equipment</name>
    <message>
        <source>A broad axe with something for the neighbours too.</source>
        <translation>A broad axe with something for the neighbours too.</translation>
    </message>
    <message>
        <source>A gift from the palace, so try not to bleed on it.</source>
        <translation>A gift from the palace, so try not to bleed on it.</translation>
    </message>
    <message>
        <source>A rustle is all the warning the enemy gets.</source>
        <translation>A rustle is all the warning the enemy gets.</translation>
    </message>
    <message>
        <source>A sabre with a flared tip, for settling things hand to hand.</source>
        <translation>A sabre with a flared tip, for settling things hand to hand.</translation>
    </message>
    <message>
        <source>A wall with a handle, and about as nimble.</source>
        <translation>A wall with a handle, and about as nimble.</translation>
    </message>
    <message>
        <source>Already scratched, so there is no need to be careful.</source>
        <translation>Already scratched, so there is no need to be careful.</translation>
    </message>
    <message>
        <source>As stubborn as the buffalo was.</source>
        <translation>As stubborn as the buffalo was.</translation>
    </message>
    <message>
        <source>Buckler</source>
        <translation>Buckler</translation>
    </message>
    <message>
        <source>Bursa silk, in which even a retreat looks graceful.</source>
        <translation>Bursa silk, in which even a retreat looks graceful.</translation>
    </message>
    <message>
        <source>Chichak</source>
        <translation>Chichak</translation>
    </message>
    <message>
        <source>Cloak, tent and bed, with a lasting memory of sheep.</source>
        <translation>Cloak, tent and bed, with a lasting memory of sheep.</translation>
    </message>
    <message>
        <source>Coarse wool whose itch will outlast the campaign.</source>
        <translation>Coarse wool whose itch will outlast the campaign.</translation>
    </message>
    <message>
        <source>Cudgel</source>
        <translation>Cudgel</translation>
    </message>
    <message>
        <source>Deli’s Cap</source>
        <translation>Deli’s Cap</translation>
    </message>
    <message>
        <source>Designed after a long talk with a hedgehog.</source>
        <translation>Designed after a long talk with a hedgehog.</translation>
    </message>
    <message>
        <source>Dragon Greaves</source>
        <translation>Dragon Greaves</translation>
    </message>
    <message>
        <source>Dragon Helm</source>
        <translation>Dragon Helm</translation>
    </message>
    <message>
        <source>Dragon Sabre</source>
        <translation>Dragon Sabre</translation>
    </message>
    <message>
        <source>Dragon Scale</source>
        <translation>Dragon Scale</translation>
    </message>
    <message>
        <source>Dragon Shield</source>
        <translation>Dragon Shield</translation>
    </message>
    <message>
        <source>Enough cloth will soften most blows.</source>
        <translation>Enough cloth will soften most blows.</translation>
    </message>
    <message>
        <source>Every ring riveted by hand.</source>
        <translation>Every ring riveted by hand.</translation>
    </message>
    <message>
        <source>Felt Cap</source>
        <translation>Felt Cap</translation>
    </message>
    <message>
        <source>For thorns, and for things that bite low.</source>
        <translation>For thorns, and for things that bite low.</translation>
    </message>
    <message>
        <source>Gilded for a pasha, who never stood near enough to need it.</source>
        <translation>Gilded for a pasha, who never stood near enough to need it.</translation>
    </message>
    <message>
        <source>Heavy on the march, and forgiven in the fight.</source>
        <translation>Heavy on the march, and forgiven in the fight.</translation>
    </message>
    <message>
        <source>Hide Shield</source>
        <translation>Hide Shield</translation>
    </message>
    <message>
        <source>Horn, sinew and patience make an archer of anyone.</source>
        <translation>Horn, sinew and patience make an archer of anyone.</translation>
    </message>
    <message>
        <source>Horse not included.</source>
        <translation>Horse not included.</translation>
    </message>
    <message>
        <source>Hunting Bow</source>
        <translation>Hunting Bow</translation>
    </message>
    <message>
        <source>Inlaid Musket</source>
        <translation>Inlaid Musket</translation>
    </message>
    <message>
        <source>Iron Kalkan</source>
        <translation>Iron Kalkan</translation>
    </message>
    <message>
        <source>It curves forward, being eager to get there.</source>
        <translation>It curves forward, being eager to get there.</translation>
    </message>
    <message>
        <source>It does not cut armour, it merely passes the message on.</source>
        <translation>It does not cut armour, it merely passes the message on.</translation>
    </message>
    <message>
        <source>It goes through scabbards at a ruinous rate.</source>
        <translation>It goes through scabbards at a ruinous rate.</translation>
    </message>
    <message>
        <source>It looks like cloth and rings like an anvil.</source>
        <translation>It looks like cloth and rings like an anvil.</translation>
    </message>
    <message>
        <source>It puts the sun in their eyes, and serves for shaving.</source>
        <translation>It puts the sun in their eyes, and serves for shaving.</translation>
    </message>
    <message>
        <source>It stops nothing, but it never slows you down.</source>
        <translation>It stops nothing, but it never slows you down.</translation>
    </message>
    <message>
        <source>Its feathers remember how to fly.</source>
        <translation>Its feathers remember how to fly.</translation>
    </message>
    <message>
        <source>Jewelled Turban</source>
        <translation>Jewelled Turban</translation>
    </message>
    <message>
        <source>Kalpak</source>
        <translation>Kalpak</translation>
    </message>
    <message>
        <source>Kilij</source>
        <translation>Kilij</translation>
    </message>
    <message>
        <source>Kind to the neck and cruel to the beard.</source>
        <translation>Kind to the neck and cruel to the beard.</translation>
    </message>
    <message>
        <source>Lamellar Coat</source>
        <translation>Lamellar Coat</translation>
    </message>
    <message>
        <source>Leather Chaps</source>
        <translation>Leather Chaps</translation>
    </message>
    <message>
        <source>Leather Jerkin</source>
        <translation>Leather Jerkin</translation>
    </message>
    <message>
        <source>Leopard Pelt</source>
        <translation>Leopard Pelt</translation>
    </message>
    <message>
        <source>Like standing under a very large wing.</source>
        <translation>Like standing under a very large wing.</translation>
    </message>
    <message>
        <source>Little plates that have agreed to stick together.</source>
        <translation>Little plates that have agreed to stick together.</translation>
    </message>
    <message>
        <source>Long enough to trouble whoever is next in the queue.</source>
        <translation>Long enough to trouble whoever is next in the queue.</translation>
    </message>
    <message>
        <source>Made for hares, but willing to learn.</source>
        <translation>Made for hares, but willing to learn.</translation>
    </message>
    <message>
        <source>Made for parades, and yet it has never been pierced.</source>
        <translation>Made for parades, and yet it has never been pierced.</translation>
    </message>
    <message>
        <source>Mail Chausses</source>
        <translation>Mail Chausses</translation>
    </message>
    <message>
        <source>Mail Coif</source>
        <translation>Mail Coif</translation>
    </message>
    <message>
        <source>Mail Shirt</source>
        <translation>Mail Shirt</translation>
    </message>
    <message>
        <source>Mail and plate, cut so that the knee still bends.</source>
        <translation>Mail and plate, cut so that the knee still bends.</translation>
    </message>
    <message>
        <source>Mirror Armour</source>
        <translation>Mirror Armour</translation>
    </message>
    <message>
        <source>Mirror Shield</source>
        <translation>Mirror Shield</translation>
    </message>
    <message>
        <source>Mother-of-pearl at one end, the last word at the other.</source>
        <translation>Mother-of-pearl at one end, the last word at the other.</translation>
    </message>
    <message>
        <source>No good for creeping up on anyone.</source>
        <translation>No good for creeping up on anyone.</translation>
    </message>
    <message>
        <source>No helmet has yet found an answer to its flanges.</source>
        <translation>No helmet has yet found an answer to its flanges.</translation>
    </message>
    <message>
        <source>Nobody ducks faster than a man wearing his fortune.</source>
        <translation>Nobody ducks faster than a man wearing his fortune.</translation>
    </message>
    <message>
        <source>Oiled leather that has won at Kırkpınar.</source>
        <translation>Oiled leather that has won at Kırkpınar.</translation>
    </message>
    <message>
        <source>Pavise</source>
        <translation>Pavise</translation>
    </message>
    <message>
        <source>Pennoned Lance</source>
        <translation>Pennoned Lance</translation>
    </message>
    <message>
        <source>Plated Cuisses</source>
        <translation>Plated Cuisses</translation>
    </message>
    <message>
        <source>Plumed Üsküf</source>
        <translation>Plumed Üsküf</translation>
    </message>
    <message>
        <source>Polished plates that show a monster what everyone else sees.</source>
        <translation>Polished plates that show a monster what everyone else sees.</translation>
    </message>
    <message>
        <source>Potur</source>
        <translation>Potur</translation>
    </message>
    <message>
        <source>Quilted Kavuk</source>
        <translation>Quilted Kavuk</translation>
    </message>
    <message>
        <source>Quilted Vest</source>
        <translation>Quilted Vest</translation>
    </message>
    <message>
        <source>Quite big enough, if you guess right.</source>
        <translation>Quite big enough, if you guess right.</translation>
    </message>
    <message>
        <source>Riding Breeches</source>
        <translation>Riding Breeches</translation>
    </message>
    <message>
        <source>Roomy enough for quick footwork.</source>
        <translation>Roomy enough for quick footwork.</translation>
    </message>
    <message>
        <source>Sable Kaftan</source>
        <translation>Sable Kaftan</translation>
    </message>
    <message>
        <source>Shalwar</source>
        <translation>Shalwar</translation>
    </message>
    <message>
        <source>Shepherd’s Kepenek</source>
        <translation>Shepherd’s Kepenek</translation>
    </message>
    <message>
        <source>Silk Kaftan</source>
        <translation>Silk Kaftan</translation>
    </message>
    <message>
        <source>Silk Kalkan</source>
        <translation>Silk Kalkan</translation>
    </message>
    <message>
        <source>Silk Shalwar</source>
        <translation>Silk Shalwar</translation>
    </message>
    <message>
        <source>Simurg Bow</source>
        <translation>Simurg Bow</translation>
    </message>
    <message>
        <source>Simurg Crest</source>
        <translation>Simurg Crest</translation>
    </message>
    <message>
        <source>Simurg Mantle</source>
        <translation>Simurg Mantle</translation>
    </message>
    <message>
        <source>Simurg Shield</source>
        <translation>Simurg Shield</translation>
    </message>
    <message>
        <source>Simurg Trousers</source>
        <translation>Simurg Trousers</translation>
    </message>
    <message>
        <source>So finely wound that it seems rude to hit it.</source>
        <translation>So finely wound that it seems rude to hit it.</translation>
    </message>
    <message>
        <source>Some of the temper came off with the skin.</source>
        <translation>Some of the temper came off with the skin.</translation>
    </message>
    <message>
        <source>Spiked Kalkan</source>
        <translation>Spiked Kalkan</translation>
    </message>
    <message>
        <source>Still warm, and likely to stay so.</source>
        <translation>Still warm, and likely to stay so.</translation>
    </message>
    <message>
        <source>Tall, woolly and good for a man’s opinion of himself.</source>
        <translation>Tall, woolly and good for a man’s opinion of himself.</translation>
    </message>
    <message>
        <source>Teber</source>
        <translation>Teber</translation>
    </message>
    <message>
        <source>The dragon never noticed arrows either.</source>
        <translation>The dragon never noticed arrows either.</translation>
    </message>
    <message>
        <source>The eagle feathers are meant as a warning.</source>
        <translation>The eagle feathers are meant as a warning.</translation>
    </message>
    <message>
        <source>The enemy will see you coming, for all the good it does them.</source>
        <translation>The enemy will see you coming, for all the good it does them.</translation>
    </message>
    <message>
        <source>The feather stirs even when the air does not.</source>
        <translation>The feather stirs even when the air does not.</translation>
    </message>
    <message>
        <source>The ground becomes more of a suggestion.</source>
        <translation>The ground becomes more of a suggestion.</translation>
    </message>
    <message>
        <source>The oldest argument, and still persuasive.</source>
        <translation>The oldest argument, and still persuasive.</translation>
    </message>
    <message>
        <source>The previous owner was rather attached to it.</source>
        <translation>The previous owner was rather attached to it.</translation>
    </message>
    <message>
        <source>The wings do not fly, but nobody has told the bearer.</source>
        <translation>The wings do not fly, but nobody has told the bearer.</translation>
    </message>
    <message>
        <source>They leave scorch marks on the carpets.</source>
        <translation>They leave scorch marks on the carpets.</translation>
    </message>
    <message>
        <source>They lend a kick a certain splendour.</source>
        <translation>They lend a kick a certain splendour.</translation>
    </message>
    <message>
        <source>Tombak Cuirass</source>
        <translation>Tombak Cuirass</translation>
    </message>
    <message>
        <source>Tombak Greaves</source>
        <translation>Tombak Greaves</translation>
    </message>
    <message>
        <source>Tombak Helmet</source>
        <translation>Tombak Helmet</translation>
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
        <translation>Turban Helmet</translation>
    </message>
    <message>
        <source>War Bow</source>
        <translation>War Bow</translation>
    </message>
    <message>
        <source>Warm at night, and better than nothing by day.</source>
        <translation>Warm at night, and better than nothing by day.</translation>
    </message>
    <message>
        <source>When this plume falls, the whole company takes it personally.</source>
        <translation>When this plume falls, the whole company takes it personally.</translation>
    </message>
    <message>
        <source>Wicker Kalkan</source>
        <translation>Wicker Kalkan</translation>
    </message>
    <message>
        <source>Winged Shield</source>
        <translation>Winged Shield</translation>
    </message>
    <message>
        <source>With a nose bar and ear flaps, from the armoury at the Gate.</source>
        <translation>With a nose bar and ear flaps, from the armoury at the Gate.</translation>
    </message>
    <message>
        <source>Wolfskin Breeches</source>
        <translation>Wolfskin Breeches</translation>
    </message>
    <message>
        <source>Worn fur side out, and always at a run.</source>
        <translation>Worn fur side out, and always at a run.</translation>
    </message>
    <message>
        <source>Wounds forget themselves beneath it.</source>
        <translation>Wounds forget themselves beneath it.</translation>
    </message>
    <message>
        <source>Woven willow: light, and tougher than it looks.</source>
        <translation>Woven willow: light, and tougher than it looks.</translation>
    </message>
    <message>
        <source>Wrestler’s Kispet</source>
        <translation>Wrestler’s Kispet</translation>
    </message>
    <message>
        <source>Yatagan</source>
        <translation>Yatagan</translation>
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
        <translation>A Boat Made of Wax</translation>
    </message>
    <message>
        <source>A Boot Lost to the Mud</source>
        <translation>A Boot Lost to the Mud</translation>
    </message>
    <message>
        <source>A Cast-Off Skin</source>
        <translation>A Cast-Off Skin</translation>
    </message>
    <message>
        <source>A Chorus of Snores</source>
        <translation>A Chorus of Snores</translation>
    </message>
    <message>
        <source>A Door in the Floor</source>
        <translation>A Door in the Floor</translation>
    </message>
    <message>
        <source>A Familiar Howl</source>
        <translation>A Familiar Howl</translation>
    </message>
    <message>
        <source>A Feather Like an Oar</source>
        <translation>A Feather Like an Oar</translation>
    </message>
    <message>
        <source>A Feverish Night</source>
        <translation>A Feverish Night</translation>
    </message>
    <message>
        <source>A Field of Arrowheads</source>
        <translation>A Field of Arrowheads</translation>
    </message>
    <message>
        <source>A Hiss in the Rushes</source>
        <translation>A Hiss in the Rushes</translation>
    </message>
    <message>
        <source>A Knock at Midnight</source>
        <translation>A Knock at Midnight</translation>
    </message>
    <message>
        <source>A Mirage of Water</source>
        <translation>A Mirage of Water</translation>
    </message>
    <message>
        <source>A Night Under the Stars</source>
        <translation>A Night Under the Stars</translation>
    </message>
    <message>
        <source>A Night Without Fire</source>
        <translation>A Night Without Fire</translation>
    </message>
    <message>
        <source>A Rain of Embers</source>
        <translation>A Rain of Embers</translation>
    </message>
    <message>
        <source>A Ring of Toadstools</source>
        <translation>A Ring of Toadstools</translation>
    </message>
    <message>
        <source>A Shadow on the Water</source>
        <translation>A Shadow on the Water</translation>
    </message>
    <message>
        <source>A Spade, but No Digger</source>
        <translation>A Spade, but No Digger</translation>
    </message>
    <message>
        <source>A Spoilt Vintage</source>
        <translation>A Spoilt Vintage</translation>
    </message>
    <message>
        <source>A defeat costs nothing but pride. Levels you have cleared can be fought again from the map.</source>
        <translation>A defeat costs nothing but pride. Levels you have cleared can be fought again from the map.</translation>
    </message>
    <message>
        <source>A loot box offers a choice of items. Keep the one you like best, then drag it onto a pawn.</source>
        <translation>A loot box offers a choice of items. Keep the one you like best, then drag it onto a pawn.</translation>
    </message>
    <message>
        <source>Above the Clouds</source>
        <translation>Above the Clouds</translation>
    </message>
    <message>
        <source>After the Avalanche</source>
        <translation>After the Avalanche</translation>
    </message>
    <message>
        <source>Among the Chimneys</source>
        <translation>Among the Chimneys</translation>
    </message>
    <message>
        <source>An Axe Left Behind</source>
        <translation>An Axe Left Behind</translation>
    </message>
    <message>
        <source>An Echo Answers First</source>
        <translation>An Echo Answers First</translation>
    </message>
    <message>
        <source>An Old Woman’s Bundle</source>
        <translation>An Old Woman’s Bundle</translation>
    </message>
    <message>
        <source>Ash on the Wind</source>
        <translation>Ash on the Wind</translation>
    </message>
    <message>
        <source>Barak Khan Rides Again</source>
        <translation>Barak Khan Rides Again</translation>
    </message>
    <message>
        <source>Barak Khan calls his pack, so fell him fast. A beaten boss grants a perk for your whole army.</source>
        <translation>Barak Khan calls his pack, so fell him fast. A beaten boss grants a perk for your whole army.</translation>
    </message>
    <message>
        <source>Barak Khan is back, raising hortlaks and chilling all near him. Bombs for them, muskets for him.</source>
        <translation>Barak Khan is back, raising hortlaks and chilling all near him. Bombs for them, muskets for him.</translation>
    </message>
    <message>
        <source>Bells Without Camels</source>
        <translation>Bells Without Camels</translation>
    </message>
    <message>
        <source>Black Snow</source>
        <translation>Black Snow</translation>
    </message>
    <message>
        <source>Blades barely scratch the abası. Maces and fire get through its armour.</source>
        <translation>Blades barely scratch the abası. Maces and fire get through its armour.</translation>
    </message>
    <message>
        <source>Blades in front, bows behind. An archer does his best work when nobody is biting him.</source>
        <translation>Blades in front, bows behind. An archer does his best work when nobody is biting him.</translation>
    </message>
    <message>
        <source>Bones at the Cave Mouth</source>
        <translation>Bones at the Cave Mouth</translation>
    </message>
    <message>
        <source>Damp Powder</source>
        <translation>Damp Powder</translation>
    </message>
    <message>
        <source>Daylight at Last</source>
        <translation>Daylight at Last</translation>
    </message>
    <message>
        <source>Down to the Grey Plain</source>
        <translation>Down to the Grey Plain</translation>
    </message>
    <message>
        <source>Drums Underground</source>
        <translation>Drums Underground</translation>
    </message>
    <message>
        <source>Dust on the Horizon</source>
        <translation>Dust on the Horizon</translation>
    </message>
    <message>
        <source>Ejderha’s Burning Peak</source>
        <translation>Ejderha’s Burning Peak</translation>
    </message>
    <message>
        <source>Ejderha’s breath burns everything in a line. Spread out, and do not queue for it.</source>
        <translation>Ejderha’s breath burns everything in a line. Spread out, and do not queue for it.</translation>
    </message>
    <message>
        <source>Every level has stars to earn. Each pays only once, and you need not win them all in the same battle.</source>
        <translation>Every level has stars to earn. Each pays only once, and you need not win them all in the same battle.</translation>
    </message>
    <message>
        <source>Faces in the Ice</source>
        <translation>Faces in the Ice</translation>
    </message>
    <message>
        <source>Fire in the Hayloft</source>
        <translation>Fire in the Hayloft</translation>
    </message>
    <message>
        <source>Fireflies, We Hope</source>
        <translation>Fireflies, We Hope</translation>
    </message>
    <message>
        <source>Flour on the Road</source>
        <translation>Flour on the Road</translation>
    </message>
    <message>
        <source>Fog off the Sea</source>
        <translation>Fog off the Sea</translation>
    </message>
    <message>
        <source>Footsteps on the Bridge</source>
        <translation>Footsteps on the Bridge</translation>
    </message>
    <message>
        <source>Found a line-up that works? Save it, and use it again in later battles.</source>
        <translation>Found a line-up that works? Save it, and use it again in later battles.</translation>
    </message>
    <message>
        <source>Frost on the Moustache</source>
        <translation>Frost on the Moustache</translation>
    </message>
    <message>
        <source>Gardens in the Moat</source>
        <translation>Gardens in the Moat</translation>
    </message>
    <message>
        <source>Green Twilight</source>
        <translation>Green Twilight</translation>
    </message>
    <message>
        <source>Hammers in the Night</source>
        <translation>Hammers in the Night</translation>
    </message>
    <message>
        <source>Hire another pawn in the camp. On the field, drag your pawns into place and press WAR!</source>
        <translation>Hire another pawn in the camp. On the field, drag your pawns into place and press WAR!</translation>
    </message>
    <message>
        <source>Hortlaks are feeble but come in crowds. Hold a tight line, and cleave them if you can.</source>
        <translation>Hortlaks are feeble but come in crowds. Hold a tight line, and cleave them if you can.</translation>
    </message>
    <message>
        <source>Houses on Stilts</source>
        <translation>Houses on Stilts</translation>
    </message>
    <message>
        <source>Howls on the Hill</source>
        <translation>Howls on the Hill</translation>
    </message>
    <message>
        <source>Iron Shoes, Worn Through</source>
        <translation>Iron Shoes, Worn Through</translation>
    </message>
    <message>
        <source>Jeztırnak’s claws ignore armour. Put your healthiest pawns in front and shoot her as she runs in.</source>
        <translation>Jeztırnak’s claws ignore armour. Put your healthiest pawns in front and shoot her as she runs in.</translation>
    </message>
    <message>
        <source>Karakuş Brings the Storm</source>
        <translation>Karakuş Brings the Storm</translation>
    </message>
    <message>
        <source>Karakuş still swoops, and now its lightning finds your weakest pawn anywhere. Keep the frail ones healed.</source>
        <translation>Karakuş still swoops, and now its lightning finds your weakest pawn anywhere. Keep the frail ones healed.</translation>
    </message>
    <message>
        <source>Karakuş swoops on your farthest pawn and blows away the rest. Post heavy guards at the rear.</source>
        <translation>Karakuş swoops on your farthest pawn and blows away the rest. Post heavy guards at the rear.</translation>
    </message>
    <message>
        <source>Kayış Bacak runs straight for your farthest pawn. Keep a blade near the archers.</source>
        <translation>Kayış Bacak runs straight for your farthest pawn. Keep a blade near the archers.</translation>
    </message>
    <message>
        <source>Laughter in the Driftwood</source>
        <translation>Laughter in the Driftwood</translation>
    </message>
    <message>
        <source>Lights on the Marsh</source>
        <translation>Lights on the Marsh</translation>
    </message>
    <message>
        <source>Long Tracks in the Dust</source>
        <translation>Long Tracks in the Dust</translation>
    </message>
    <message>
        <source>Mad Honey</source>
        <translation>Mad Honey</translation>
    </message>
    <message>
        <source>Market Day, Cancelled</source>
        <translation>Market Day, Cancelled</translation>
    </message>
    <message>
        <source>Merge an item with its twin to make one of a higher tier.</source>
        <translation>Merge an item with its twin to make one of a higher tier.</translation>
    </message>
    <message>
        <source>Mind Your Head</source>
        <translation>Mind Your Head</translation>
    </message>
    <message>
        <source>Mist in the Hollows</source>
        <translation>Mist in the Hollows</translation>
    </message>
    <message>
        <source>No Shade at Noon</source>
        <translation>No Shade at Noon</translation>
    </message>
    <message>
        <source>Nobody Sneeze</source>
        <translation>Nobody Sneeze</translation>
    </message>
    <message>
        <source>Off the Edge of the Map</source>
        <translation>Off the Edge of the Map</translation>
    </message>
    <message>
        <source>Once wounded, Yelbegen hides in ice and stuns all around him. Keep your shooters and physician far back.</source>
        <translation>Once wounded, Yelbegen hides in ice and stuns all around him. Keep your shooters and physician far back.</translation>
    </message>
    <message>
        <source>Opened from Within</source>
        <translation>Opened from Within</translation>
    </message>
    <message>
        <source>Point at an enemy to read its abilities. It is less painful than finding out.</source>
        <translation>Point at an enemy to read its abilities. It is less painful than finding out.</translation>
    </message>
    <message>
        <source>Promote your pawns in the camp. Every rank makes them stronger, and some ranks teach an ability.</source>
        <translation>Promote your pawns in the camp. Every rank makes them stronger, and some ranks teach an ability.</translation>
    </message>
    <message>
        <source>Rocks in Hats</source>
        <translation>Rocks in Hats</translation>
    </message>
    <message>
        <source>Roofs Under Water</source>
        <translation>Roofs Under Water</translation>
    </message>
    <message>
        <source>Salt on the Air</source>
        <translation>Salt on the Air</translation>
    </message>
    <message>
        <source>Scratches in the Tuff</source>
        <translation>Scratches in the Tuff</translation>
    </message>
    <message>
        <source>Shoulder-Deep in Ferns</source>
        <translation>Shoulder-Deep in Ferns</translation>
    </message>
    <message>
        <source>Smugglers’ Cove</source>
        <translation>Smugglers’ Cove</translation>
    </message>
    <message>
        <source>Someone Ate the Feast</source>
        <translation>Someone Ate the Feast</translation>
    </message>
    <message>
        <source>Someone Calls Your Name</source>
        <translation>Someone Calls Your Name</translation>
    </message>
    <message>
        <source>Sparks with Legs</source>
        <translation>Sparks with Legs</translation>
    </message>
    <message>
        <source>Stone Watchers</source>
        <translation>Stone Watchers</translation>
    </message>
    <message>
        <source>Tepegöz Dressed for War</source>
        <translation>Tepegöz Dressed for War</translation>
    </message>
    <message>
        <source>Tepegöz now wears iron, and its shards wound his attackers. Bring muskets, maces, fire and a physician.</source>
        <translation>Tepegöz now wears iron, and its shards wound his attackers. Bring muskets, maces, fire and a physician.</translation>
    </message>
    <message>
        <source>Tepegöz’s stamp stuns and scatters all near him. Hold him with heavy pawns and shoot from well back.</source>
        <translation>Tepegöz’s stamp stuns and scatters all near him. Hold him with heavy pawns and shoot from well back.</translation>
    </message>
    <message>
        <source>The Abandoned Press</source>
        <translation>The Abandoned Press</translation>
    </message>
    <message>
        <source>The Air Grows Heavy</source>
        <translation>The Air Grows Heavy</translation>
    </message>
    <message>
        <source>The Air Shaft</source>
        <translation>The Air Shaft</translation>
    </message>
    <message>
        <source>The Apricot Roofs</source>
        <translation>The Apricot Roofs</translation>
    </message>
    <message>
        <source>The Aqueduct</source>
        <translation>The Aqueduct</translation>
    </message>
    <message>
        <source>The Archery Ground</source>
        <translation>The Archery Ground</translation>
    </message>
    <message>
        <source>The Avenue of Mounds</source>
        <translation>The Avenue of Mounds</translation>
    </message>
    <message>
        <source>The Basalt Pillars</source>
        <translation>The Basalt Pillars</translation>
    </message>
    <message>
        <source>The Bitten Moon</source>
        <translation>The Bitten Moon</translation>
    </message>
    <message>
        <source>The Bitter Well</source>
        <translation>The Bitter Well</translation>
    </message>
    <message>
        <source>The Black Ejderha looses a bursting brood when wounded. Spread out, and send heavy pawns against its gale.</source>
        <translation>The Black Ejderha looses a bursting brood when wounded. Spread out, and send heavy pawns against its gale.</translation>
    </message>
    <message>
        <source>The Black Ejderha’s Throne</source>
        <translation>The Black Ejderha’s Throne</translation>
    </message>
    <message>
        <source>The Black Mere</source>
        <translation>The Black Mere</translation>
    </message>
    <message>
        <source>The Blasted Willow</source>
        <translation>The Blasted Willow</translation>
    </message>
    <message>
        <source>The Blizzard</source>
        <translation>The Blizzard</translation>
    </message>
    <message>
        <source>The Blue Crevasse</source>
        <translation>The Blue Crevasse</translation>
    </message>
    <message>
        <source>The Boars’ Wallow</source>
        <translation>The Boars’ Wallow</translation>
    </message>
    <message>
        <source>The Boiling Springs</source>
        <translation>The Boiling Springs</translation>
    </message>
    <message>
        <source>The Bottomless Well</source>
        <translation>The Bottomless Well</translation>
    </message>
    <message>
        <source>The Bramble Wall</source>
        <translation>The Bramble Wall</translation>
    </message>
    <message>
        <source>The Broken Dyke</source>
        <translation>The Broken Dyke</translation>
    </message>
    <message>
        <source>The Broken Mole</source>
        <translation>The Broken Mole</translation>
    </message>
    <message>
        <source>The Broken Sheepfold</source>
        <translation>The Broken Sheepfold</translation>
    </message>
    <message>
        <source>The Buffalo Ford</source>
        <translation>The Buffalo Ford</translation>
    </message>
    <message>
        <source>The Buried Chariot</source>
        <translation>The Buried Chariot</translation>
    </message>
    <message>
        <source>The Carved Stair</source>
        <translation>The Carved Stair</translation>
    </message>
    <message>
        <source>The Castle Rock</source>
        <translation>The Castle Rock</translation>
    </message>
    <message>
        <source>The Caulkers’ Yard</source>
        <translation>The Caulkers’ Yard</translation>
    </message>
    <message>
        <source>The Charcoal Mounds</source>
        <translation>The Charcoal Mounds</translation>
    </message>
    <message>
        <source>The Charred Grove</source>
        <translation>The Charred Grove</translation>
    </message>
    <message>
        <source>The City Below</source>
        <translation>The City Below</translation>
    </message>
    <message>
        <source>The Cliff Stair</source>
        <translation>The Cliff Stair</translation>
    </message>
    <message>
        <source>The Cold Hoard</source>
        <translation>The Cold Hoard</translation>
    </message>
    <message>
        <source>The Cold Pools</source>
        <translation>The Cold Pools</translation>
    </message>
    <message>
        <source>The Copper Gate</source>
        <translation>The Copper Gate</translation>
    </message>
    <message>
        <source>The Copper Seam</source>
        <translation>The Copper Seam</translation>
    </message>
    <message>
        <source>The Cracked Plain</source>
        <translation>The Cracked Plain</translation>
    </message>
    <message>
        <source>The Crater’s Rim</source>
        <translation>The Crater’s Rim</translation>
    </message>
    <message>
        <source>The Crows’ Assembly</source>
        <translation>The Crows’ Assembly</translation>
    </message>
    <message>
        <source>The Dark Lighthouse</source>
        <translation>The Dark Lighthouse</translation>
    </message>
    <message>
        <source>The Dead of Winter</source>
        <translation>The Dead of Winter</translation>
    </message>
    <message>
        <source>The Deep Granary</source>
        <translation>The Deep Granary</translation>
    </message>
    <message>
        <source>The Deer’s Spring</source>
        <translation>The Deer’s Spring</translation>
    </message>
    <message>
        <source>The Dog-Head Khan</source>
        <translation>The Dog-Head Khan</translation>
    </message>
    <message>
        <source>The Dry Cistern</source>
        <translation>The Dry Cistern</translation>
    </message>
    <message>
        <source>The Dry Riverbed</source>
        <translation>The Dry Riverbed</translation>
    </message>
    <message>
        <source>The Emerald Foothills</source>
        <translation>The Emerald Foothills</translation>
    </message>
    <message>
        <source>The Empty Boathouse</source>
        <translation>The Empty Boathouse</translation>
    </message>
    <message>
        <source>The Empty Caravanserai</source>
        <translation>The Empty Caravanserai</translation>
    </message>
    <message>
        <source>The Eyrie of Karakuş</source>
        <translation>The Eyrie of Karakuş</translation>
    </message>
    <message>
        <source>The Falcon’s Gorge</source>
        <translation>The Falcon’s Gorge</translation>
    </message>
    <message>
        <source>The Fallen Beech</source>
        <translation>The Fallen Beech</translation>
    </message>
    <message>
        <source>The Farewell Fountain</source>
        <translation>The Farewell Fountain</translation>
    </message>
    <message>
        <source>The Feather Grass</source>
        <translation>The Feather Grass</translation>
    </message>
    <message>
        <source>The Ferry Without a Rope</source>
        <translation>The Ferry Without a Rope</translation>
    </message>
    <message>
        <source>The Fir Wood</source>
        <translation>The Fir Wood</translation>
    </message>
    <message>
        <source>The First Mound</source>
        <translation>The First Mound</translation>
    </message>
    <message>
        <source>The First Snow</source>
        <translation>The First Snow</translation>
    </message>
    <message>
        <source>The Fishing Weir</source>
        <translation>The Fishing Weir</translation>
    </message>
    <message>
        <source>The Floating Island</source>
        <translation>The Floating Island</translation>
    </message>
    <message>
        <source>The Flooded Forest</source>
        <translation>The Flooded Forest</translation>
    </message>
    <message>
        <source>The Flying Water</source>
        <translation>The Flying Water</translation>
    </message>
    <message>
        <source>The Forest’s Edge</source>
        <translation>The Forest’s Edge</translation>
    </message>
    <message>
        <source>The Frogs Fall Silent</source>
        <translation>The Frogs Fall Silent</translation>
    </message>
    <message>
        <source>The Frozen Fall</source>
        <translation>The Frozen Fall</translation>
    </message>
    <message>
        <source>The Garden of Cinders</source>
        <translation>The Garden of Cinders</translation>
    </message>
    <message>
        <source>The Gate Road</source>
        <translation>The Gate Road</translation>
    </message>
    <message>
        <source>The Geese Take Fright</source>
        <translation>The Geese Take Fright</translation>
    </message>
    <message>
        <source>The Goat Track</source>
        <translation>The Goat Track</translation>
    </message>
    <message>
        <source>The Golden Apple</source>
        <translation>The Golden Apple</translation>
    </message>
    <message>
        <source>The Golden Stag</source>
        <translation>The Golden Stag</translation>
    </message>
    <message>
        <source>The Great Forge</source>
        <translation>The Great Forge</translation>
    </message>
    <message>
        <source>The Ground Trembles</source>
        <translation>The Ground Trembles</translation>
    </message>
    <message>
        <source>The Gulls Have Gone</source>
        <translation>The Gulls Have Gone</translation>
    </message>
    <message>
        <source>The Herons’ Post</source>
        <translation>The Herons’ Post</translation>
    </message>
    <message>
        <source>The Hollow Oak</source>
        <translation>The Hollow Oak</translation>
    </message>
    <message>
        <source>The Horses Refuse</source>
        <translation>The Horses Refuse</translation>
    </message>
    <message>
        <source>The Hunter’s Lodge</source>
        <translation>The Hunter’s Lodge</translation>
    </message>
    <message>
        <source>The Icicle Gallery</source>
        <translation>The Icicle Gallery</translation>
    </message>
    <message>
        <source>The Lair of Tepegöz</source>
        <translation>The Lair of Tepegöz</translation>
    </message>
    <message>
        <source>The Land of Darkness</source>
        <translation>The Land of Darkness</translation>
    </message>
    <message>
        <source>The Last Beat of the Drum</source>
        <translation>The Last Beat of the Drum</translation>
    </message>
    <message>
        <source>The Last Dry Ground</source>
        <translation>The Last Dry Ground</translation>
    </message>
    <message>
        <source>The Last Firewood</source>
        <translation>The Last Firewood</translation>
    </message>
    <message>
        <source>The Last Milestone</source>
        <translation>The Last Milestone</translation>
    </message>
    <message>
        <source>The Last of the Lamp Oil</source>
        <translation>The Last of the Lamp Oil</translation>
    </message>
    <message>
        <source>The Leech Pool</source>
        <translation>The Leech Pool</translation>
    </message>
    <message>
        <source>The Lettered Stone</source>
        <translation>The Lettered Stone</translation>
    </message>
    <message>
        <source>The Lily Trap</source>
        <translation>The Lily Trap</translation>
    </message>
    <message>
        <source>The Log Bridge</source>
        <translation>The Log Bridge</translation>
    </message>
    <message>
        <source>The Lone Poplar</source>
        <translation>The Lone Poplar</translation>
    </message>
    <message>
        <source>The Longest Night</source>
        <translation>The Longest Night</translation>
    </message>
    <message>
        <source>The Lost Waymarks</source>
        <translation>The Lost Waymarks</translation>
    </message>
    <message>
        <source>The Melted Fortress</source>
        <translation>The Melted Fortress</translation>
    </message>
    <message>
        <source>The Missing Anvils</source>
        <translation>The Missing Anvils</translation>
    </message>
    <message>
        <source>The Moonless Watch</source>
        <translation>The Moonless Watch</translation>
    </message>
    <message>
        <source>The Mustering Field</source>
        <translation>The Mustering Field</translation>
    </message>
    <message>
        <source>The Narrow Ledge</source>
        <translation>The Narrow Ledge</translation>
    </message>
    <message>
        <source>The Nest of Masts</source>
        <translation>The Nest of Masts</translation>
    </message>
    <message>
        <source>The North-Easter</source>
        <translation>The North-Easter</translation>
    </message>
    <message>
        <source>The Old Graveyard</source>
        <translation>The Old Graveyard</translation>
    </message>
    <message>
        <source>The Olive Terraces</source>
        <translation>The Olive Terraces</translation>
    </message>
    <message>
        <source>The Orchard Wall</source>
        <translation>The Orchard Wall</translation>
    </message>
    <message>
        <source>The Overturned Cart</source>
        <translation>The Overturned Cart</translation>
    </message>
    <message>
        <source>The Plain of Glass</source>
        <translation>The Plain of Glass</translation>
    </message>
    <message>
        <source>The Potters’ Bank</source>
        <translation>The Potters’ Bank</translation>
    </message>
    <message>
        <source>The Powder Works</source>
        <translation>The Powder Works</translation>
    </message>
    <message>
        <source>The Red River</source>
        <translation>The Red River</translation>
    </message>
    <message>
        <source>The Reed Cutters’ Camp</source>
        <translation>The Reed Cutters’ Camp</translation>
    </message>
    <message>
        <source>The Rice Fields</source>
        <translation>The Rice Fields</translation>
    </message>
    <message>
        <source>The Ring of Campfires</source>
        <translation>The Ring of Campfires</translation>
    </message>
    <message>
        <source>The River Mouth</source>
        <translation>The River Mouth</translation>
    </message>
    <message>
        <source>The River of Fire</source>
        <translation>The River of Fire</translation>
    </message>
    <message>
        <source>The Road Turns Soft</source>
        <translation>The Road Turns Soft</translation>
    </message>
    <message>
        <source>The Road of No Return</source>
        <translation>The Road of No Return</translation>
    </message>
    <message>
        <source>The Robbers’ Shaft</source>
        <translation>The Robbers’ Shaft</translation>
    </message>
    <message>
        <source>The Rolling Stone Gate</source>
        <translation>The Rolling Stone Gate</translation>
    </message>
    <message>
        <source>The Rose Valley</source>
        <translation>The Rose Valley</translation>
    </message>
    <message>
        <source>The Rotted Banners</source>
        <translation>The Rotted Banners</translation>
    </message>
    <message>
        <source>The Rotten Causeway</source>
        <translation>The Rotten Causeway</translation>
    </message>
    <message>
        <source>The Rusted Gully</source>
        <translation>The Rusted Gully</translation>
    </message>
    <message>
        <source>The Saddle of the Winds</source>
        <translation>The Saddle of the Winds</translation>
    </message>
    <message>
        <source>The Salt Lake</source>
        <translation>The Salt Lake</translation>
    </message>
    <message>
        <source>The Salters’ Huts</source>
        <translation>The Salters’ Huts</translation>
    </message>
    <message>
        <source>The Same Tree Again</source>
        <translation>The Same Tree Again</translation>
    </message>
    <message>
        <source>The Scattered Herd</source>
        <translation>The Scattered Herd</translation>
    </message>
    <message>
        <source>The Scree</source>
        <translation>The Scree</translation>
    </message>
    <message>
        <source>The Seals’ Cave</source>
        <translation>The Seals’ Cave</translation>
    </message>
    <message>
        <source>The Shepherd’s Warning</source>
        <translation>The Shepherd’s Warning</translation>
    </message>
    <message>
        <source>The Shifting Dunes</source>
        <translation>The Shifting Dunes</translation>
    </message>
    <message>
        <source>The Shingle Beach</source>
        <translation>The Shingle Beach</translation>
    </message>
    <message>
        <source>The Silent Mill</source>
        <translation>The Silent Mill</translation>
    </message>
    <message>
        <source>The Simurg’s Tree</source>
        <translation>The Simurg’s Tree</translation>
    </message>
    <message>
        <source>The Slag Heaps</source>
        <translation>The Slag Heaps</translation>
    </message>
    <message>
        <source>The Sledge Road</source>
        <translation>The Sledge Road</translation>
    </message>
    <message>
        <source>The Smoking Cleft</source>
        <translation>The Smoking Cleft</translation>
    </message>
    <message>
        <source>The Smouldering Eggs</source>
        <translation>The Smouldering Eggs</translation>
    </message>
    <message>
        <source>The Snow Bridge</source>
        <translation>The Snow Bridge</translation>
    </message>
    <message>
        <source>The Snowed-In Inn</source>
        <translation>The Snowed-In Inn</translation>
    </message>
    <message>
        <source>The Soup Freezes</source>
        <translation>The Soup Freezes</translation>
    </message>
    <message>
        <source>The Stiff Caravan</source>
        <translation>The Stiff Caravan</translation>
    </message>
    <message>
        <source>The Stone Rams</source>
        <translation>The Stone Rams</translation>
    </message>
    <message>
        <source>The Stranded Galley</source>
        <translation>The Stranded Galley</translation>
    </message>
    <message>
        <source>The Struck Tents</source>
        <translation>The Struck Tents</translation>
    </message>
    <message>
        <source>The Sulphur Stair</source>
        <translation>The Sulphur Stair</translation>
    </message>
    <message>
        <source>The Summer Pasture</source>
        <translation>The Summer Pasture</translation>
    </message>
    <message>
        <source>The Sunken Harbour</source>
        <translation>The Sunken Harbour</translation>
    </message>
    <message>
        <source>The Tangled Roots</source>
        <translation>The Tangled Roots</translation>
    </message>
    <message>
        <source>The Tanners’ Ford</source>
        <translation>The Tanners’ Ford</translation>
    </message>
    <message>
        <source>The Thistle Wind</source>
        <translation>The Thistle Wind</translation>
    </message>
    <message>
        <source>The Thyme Slope</source>
        <translation>The Thyme Slope</translation>
    </message>
    <message>
        <source>The Timber Chamber</source>
        <translation>The Timber Chamber</translation>
    </message>
    <message>
        <source>The Timber Slide</source>
        <translation>The Timber Slide</translation>
    </message>
    <message>
        <source>The Trampled Glade</source>
        <translation>The Trampled Glade</translation>
    </message>
    <message>
        <source>The Unmanned Toll</source>
        <translation>The Unmanned Toll</translation>
    </message>
    <message>
        <source>The Valley of Dovecotes</source>
        <translation>The Valley of Dovecotes</translation>
    </message>
    <message>
        <source>The Village at the Foot</source>
        <translation>The Village at the Foot</translation>
    </message>
    <message>
        <source>The Warm Stones</source>
        <translation>The Warm Stones</translation>
    </message>
    <message>
        <source>The Watch on the Cape</source>
        <translation>The Watch on the Cape</translation>
    </message>
    <message>
        <source>The Weeping Bark</source>
        <translation>The Weeping Bark</translation>
    </message>
    <message>
        <source>The White Birches</source>
        <translation>The White Birches</translation>
    </message>
    <message>
        <source>The White Crust</source>
        <translation>The White Crust</translation>
    </message>
    <message>
        <source>The Whole Horde</source>
        <translation>The Whole Horde</translation>
    </message>
    <message>
        <source>The Winter Quarters</source>
        <translation>The Winter Quarters</translation>
    </message>
    <message>
        <source>The Woodcutters’ Path</source>
        <translation>The Woodcutters’ Path</translation>
    </message>
    <message>
        <source>The Wormwood Field</source>
        <translation>The Wormwood Field</translation>
    </message>
    <message>
        <source>The albastı’s fever burns through armour. Bring a physician, and shoot her down early.</source>
        <translation>The albastı’s fever burns through armour. Bring a physician, and shoot her down early.</translation>
    </message>
    <message>
        <source>The arçura heals the horde from behind. Charge it or shoot it down first.</source>
        <translation>The arçura heals the horde from behind. Charge it or shoot it down first.</translation>
    </message>
    <message>
        <source>The azap is for hire: a quick spearman who slows his prey and can stab from behind a friend.</source>
        <translation>The azap is for hire: a quick spearman who slows his prey and can stab from behind a friend.</translation>
    </message>
    <message>
        <source>The buttons in the stash will equip, merge and sell for you.</source>
        <translation>The buttons in the stash will equip, merge and sell for you.</translation>
    </message>
    <message>
        <source>The grenadier is for hire. His bombs hurt and scatter a crowd, so stand him opposite the thickest.</source>
        <translation>The grenadier is for hire. His bombs hurt and scatter a crowd, so stand him opposite the thickest.</translation>
    </message>
    <message>
        <source>The gulyabani throws light pawns about. Meet it with your heaviest.</source>
        <translation>The gulyabani throws light pawns about. Meet it with your heaviest.</translation>
    </message>
    <message>
        <source>The karakoncolos slows everyone close to it. Let a sturdy pawn hold it while the rest shoot.</source>
        <translation>The karakoncolos slows everyone close to it. Let a sturdy pawn hold it while the rest shoot.</translation>
    </message>
    <message>
        <source>The mehter drummer is for hire. He quickens everyone near him, so put him in the middle.</source>
        <translation>The mehter drummer is for hire. He quickens everyone near him, so put him in the middle.</translation>
    </message>
    <message>
        <source>The musketeer is for hire. He is slow to load, but his shot ignores armour.</source>
        <translation>The musketeer is for hire. He is slow to load, but his shot ignores armour.</translation>
    </message>
    <message>
        <source>The mıstan lets hortlaks out of her sack. Charge her or shoot her before it is empty.</source>
        <translation>The mıstan lets hortlaks out of her sack. Charge her or shoot her before it is empty.</translation>
    </message>
    <message>
        <source>The obur heals with every bite. Shoot it as it waddles up, then strike all together.</source>
        <translation>The obur heals with every bite. Shoot it as it waddles up, then strike all together.</translation>
    </message>
    <message>
        <source>The od iyesi bursts when it dies. Shoot it at a distance, and spread out in case you don’t.</source>
        <translation>The od iyesi bursts when it dies. Shoot it at a distance, and spread out in case you don’t.</translation>
    </message>
    <message>
        <source>The physician is for hire. He heals whoever is worst hurt, and earns his keep in long fights.</source>
        <translation>The physician is for hire. He heals whoever is worst hurt, and earns his keep in long fights.</translation>
    </message>
    <message>
        <source>The sipahi is for hire: heavy, hard to shove, and best with a clear run for his opening charge.</source>
        <translation>The sipahi is for hire: heavy, hard to shove, and best with a clear run for his opening charge.</translation>
    </message>
    <message>
        <source>The su iyesi shields the creatures around it. Bring it down early and the veils stop coming.</source>
        <translation>The su iyesi shields the creatures around it. Bring it down early and the veils stop coming.</translation>
    </message>
    <message>
        <source>The yuha’s venom splashes pawns who stand together. Leave gaps in your line-up.</source>
        <translation>The yuha’s venom splashes pawns who stand together. Leave gaps in your line-up.</translation>
    </message>
    <message>
        <source>The şüräle tickles pawns until they cannot fight. Heavy ones recover sooner.</source>
        <translation>The şüräle tickles pawns until they cannot fight. Heavy ones recover sooner.</translation>
    </message>
    <message>
        <source>Thieves at the Well</source>
        <translation>Thieves at the Well</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Thin Ice</translation>
    </message>
    <message>
        <source>Thunder with Wings</source>
        <translation>Thunder with Wings</translation>
    </message>
    <message>
        <source>Toothmarks in the Timber</source>
        <translation>Toothmarks in the Timber</translation>
    </message>
    <message>
        <source>Torn Nets</source>
        <translation>Torn Nets</translation>
    </message>
    <message>
        <source>Tracks Around the Tent</source>
        <translation>Tracks Around the Tent</translation>
    </message>
    <message>
        <source>Under the Pines</source>
        <translation>Under the Pines</translation>
    </message>
    <message>
        <source>What the Waves Left</source>
        <translation>What the Waves Left</translation>
    </message>
    <message>
        <source>Where No Bird Sings</source>
        <translation>Where No Bird Sings</translation>
    </message>
    <message>
        <source>Where the Road Gives Out</source>
        <translation>Where the Road Gives Out</translation>
    </message>
    <message>
        <source>Windows in the Cliff</source>
        <translation>Windows in the Cliff</translation>
    </message>
    <message>
        <source>Yelbegen Sits Down to Eat</source>
        <translation>Yelbegen Sits Down to Eat</translation>
    </message>
    <message>
        <source>Yelbegen bites everyone around him and heals as he fights. Send in few blades and plenty of shot.</source>
        <translation>Yelbegen bites everyone around him and heals as he fights. Send in few blades and plenty of shot.</translation>
    </message>
    <message>
        <source>Yelbegen’s Winter Hall</source>
        <translation>Yelbegen’s Winter Hall</translation>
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
    <name>perks</name>
    <message>
        <source>A fed company is hard to knock over, and so is its kettle.</source>
        <translation>A fed company is hard to knock over, and so is its kettle.</translation>
    </message>
    <message>
        <source>A noisy evening makes for a short morning.</source>
        <translation>A noisy evening makes for a short morning.</translation>
    </message>
    <message>
        <source>After that road, a battle counts as a rest.</source>
        <translation>After that road, a battle counts as a rest.</translation>
    </message>
    <message>
        <source>Armourers</source>
        <translation>Armourers</translation>
    </message>
    <message>
        <source>Blue Beads</source>
        <translation>Blue Beads</translation>
    </message>
    <message>
        <source>Daily Drill</source>
        <translation>Daily Drill</translation>
    </message>
    <message>
        <source>Everyone complains, and everyone gets quicker.</source>
        <translation>Everyone complains, and everyone gets quicker.</translation>
    </message>
    <message>
        <source>Firm Footing</source>
        <translation>Firm Footing</translation>
    </message>
    <message>
        <source>For blows that leave a warm impression.</source>
        <translation>For blows that leave a warm impression.</translation>
    </message>
    <message>
        <source>Forced March</source>
        <translation>Forced March</translation>
    </message>
    <message>
        <source>Full Kettles</source>
        <translation>Full Kettles</translation>
    </message>
    <message>
        <source>Hardened Points</source>
        <translation>Hardened Points</translation>
    </message>
    <message>
        <source>Horse-Tail Standard</source>
        <translation>Horse-Tail Standard</translation>
    </message>
    <message>
        <source>Knees bent, heels down, and no intention of leaving.</source>
        <translation>Knees bent, heels down, and no intention of leaving.</translation>
    </message>
    <message>
        <source>Men stand taller under it, whatever the horse thought.</source>
        <translation>Men stand taller under it, whatever the horse thought.</translation>
    </message>
    <message>
        <source>Nothing closes a wound like winning.</source>
        <translation>Nothing closes a wound like winning.</translation>
    </message>
    <message>
        <source>Pitch and Tow</source>
        <translation>Pitch and Tow</translation>
    </message>
    <message>
        <source>Sewn on by somebody’s mother, and not to be argued with.</source>
        <translation>Sewn on by somebody’s mother, and not to be argued with.</translation>
    </message>
    <message>
        <source>Spoils of War</source>
        <translation>Spoils of War</translation>
    </message>
    <message>
        <source>Tempered to take a dim view of armour.</source>
        <translation>Tempered to take a dim view of armour.</translation>
    </message>
    <message>
        <source>The Simurg’s Gift</source>
        <translation>The Simurg’s Gift</translation>
    </message>
    <message>
        <source>The great bird remembers a kindness.</source>
        <translation>The great bird remembers a kindness.</translation>
    </message>
    <message>
        <source>They hammer out the dents and ask how you managed it.</source>
        <translation>They hammer out the dents and ask how you managed it.</translation>
    </message>
    <message>
        <source>Whetstones</source>
        <translation>Whetstones</translation>
    </message>
</context>
<context>
    <name>sets</name>
    <message>
        <source>Court Silk</source>
        <translation>Court Silk</translation>
    </message>
    <message>
        <source>The Deli</source>
        <translation>The Deli</translation>
    </message>
    <message>
        <source>The Dragon</source>
        <translation>The Dragon</translation>
    </message>
    <message>
        <source>The Simurg</source>
        <translation>The Simurg</translation>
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
        <translation>A crone with a sack full of hortlaks. Charge her or shoot her down before she has unpacked.</translation>
    </message>
    <message>
        <source>A forest spirit that mends the horde with green sap. Charge it or shoot it down first.</source>
        <translation>A forest spirit that mends the horde with green sap. Charge it or shoot it down first.</translation>
    </message>
    <message>
        <source>A hasty fire spirit that bursts when it dies. Shoot it far off, and do not stand in a huddle.</source>
        <translation>A hasty fire spirit that bursts when it dies. Shoot it far off, and do not stand in a huddle.</translation>
    </message>
    <message>
        <source>A heavy lancer who opens with a charge and shrugs off shoves. Give him a clear run at something that matters.</source>
        <translation>A heavy lancer who opens with a charge and shrugs off shoves. Give him a clear run at something that matters.</translation>
    </message>
    <message>
        <source>A hulking night wanderer that flings men out of the line. Heavy pawns hardly budge.</source>
        <translation>A hulking night wanderer that flings men out of the line. Heavy pawns hardly budge.</translation>
    </message>
    <message>
        <source>A lumbering glutton that heals with every bite. Strike it all together, or shoot it on its way to dinner.</source>
        <translation>A lumbering glutton that heals with every bite. Strike it all together, or shoot it on its way to dinner.</translation>
    </message>
    <message>
        <source>A many-headed ogre who bites all around him and grows back what he loses. Send few blades and plenty of shot.</source>
        <translation>A many-headed ogre who bites all around him and grows back what he loses. Send few blades and plenty of shot.</translation>
    </message>
    <message>
        <source>A quick spearman who slows what he stabs. Good at catching runners; with no armour, bad at being hit.</source>
        <translation>A quick spearman who slows what he stabs. Good at catching runners; with no armour, bad at being hit.</translation>
    </message>
    <message>
        <source>A slow brute of iron that laughs at sabres. Muskets, maces and fire get through its armour.</source>
        <translation>A slow brute of iron that laughs at sabres. Muskets, maces and fire get through its armour.</translation>
    </message>
    <message>
        <source>A spiteful little spirit that throws fire from a safe distance. A bow outranges it, and it breaks easily.</source>
        <translation>A spiteful little spirit that throws fire from a safe distance. A bow outranges it, and it breaks easily.</translation>
    </message>
    <message>
        <source>A swift dog-headed raider. Each kill drives the pack wild, so meet it with pawns that stay standing.</source>
        <translation>A swift dog-headed raider. Each kill drives the pack wild, so meet it with pawns that stay standing.</translation>
    </message>
    <message>
        <source>A vast black eagle that swoops on your farthest pawn and blows the rest away. Guard the rear with heavy pawns.</source>
        <translation>A vast black eagle that swoops on your farthest pawn and blows the rest away. Guard the rear with heavy pawns.</translation>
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
        <translation>An ancient serpent whose venom splashes all who stand together, armoured or not. Spread out.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Archer</translation>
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
        <translation>Barak Khan</translation>
    </message>
    <message>
        <source>Barak Khan’s Ghost</source>
        <translation>Barak Khan’s Ghost</translation>
    </message>
    <message>
        <source>Cin</source>
        <translation>Cin</translation>
    </message>
    <message>
        <source>Deadly from afar, frail up close and quicker after a kill. Keep a blade in front of him.</source>
        <translation>Deadly from afar, frail up close and quicker after a kill. Keep a blade in front of him.</translation>
    </message>
    <message>
        <source>Death has only hardened him. He raises hortlaks and chills all who come near: bring bombs and muskets.</source>
        <translation>Death has only hardened him. He raises hortlaks and chills all who come near: bring bombs and muskets.</translation>
    </message>
    <message>
        <source>Ejderha</source>
        <translation>Ejderha</translation>
    </message>
    <message>
        <source>Fast, with copper claws that ignore armour. Trust to health rather than plate, and shoot her as she comes.</source>
        <translation>Fast, with copper claws that ignore armour. Trust to health rather than plate, and shoot her as she comes.</translation>
    </message>
    <message>
        <source>Grenadier</source>
        <translation>Grenadier</translation>
    </message>
    <message>
        <source>Gulyabani</source>
        <translation>Gulyabani</translation>
    </message>
    <message>
        <source>He has learnt from last time and wears iron that flings shards back. Answer with muskets, maces and fire.</source>
        <translation>He has learnt from last time and wears iron that flings shards back. Answer with muskets, maces and fire.</translation>
    </message>
    <message>
        <source>His bombs scatter whatever stands close together. The cure for swarms, and wasted on a lone brute.</source>
        <translation>His bombs scatter whatever stands close together. The cure for swarms, and wasted on a lone brute.</translation>
    </message>
    <message>
        <source>His drum quickens every friend nearby. Keep him in the midst of the company, and out of the fighting.</source>
        <translation>His drum quickens every friend nearby. Keep him in the midst of the company, and out of the fighting.</translation>
    </message>
    <message>
        <source>His shot ignores armour and knocks its target back. He reloads at leisure, so keep the swarms off him.</source>
        <translation>His shot ignores armour and knocks its target back. He reloads at leisure, so keep the swarms off him.</translation>
    </message>
    <message>
        <source>Hortlak</source>
        <translation>Hortlak</translation>
    </message>
    <message>
        <source>Its long fingers tickle a man helpless. Heavy pawns get over it sooner, and arrows are not ticklish.</source>
        <translation>Its long fingers tickle a man helpless. Heavy pawns get over it sooner, and arrows are not ticklish.</translation>
    </message>
    <message>
        <source>Janissary</source>
        <translation>Janissary</translation>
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
        <translation>Karakuş of the Storm</translation>
    </message>
    <message>
        <source>Kayış Bacak</source>
        <translation>Kayış Bacak</translation>
    </message>
    <message>
        <source>Mehter Drummer</source>
        <translation>Mehter Drummer</translation>
    </message>
    <message>
        <source>Musketeer</source>
        <translation>Musketeer</translation>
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
        <translation>Patches up the worst-hurt friend in reach, and throws the empty bottles. Keep him behind the line.</translation>
    </message>
    <message>
        <source>Physician</source>
        <translation>Physician</translation>
    </message>
    <message>
        <source>Sends from afar a fever that burns through any armour. Bring a physician, or cut her down quickly.</source>
        <translation>Sends from afar a fever that burns through any armour. Bring a physician, or cut her down quickly.</translation>
    </message>
    <message>
        <source>Sipahi</source>
        <translation>Sipahi</translation>
    </message>
    <message>
        <source>Slow, feeble and unwilling to stay buried. Only a crowd of them matters: answer with bombs and cleaving blows.</source>
        <translation>Slow, feeble and unwilling to stay buried. Only a crowd of them matters: answer with bombs and cleaving blows.</translation>
    </message>
    <message>
        <source>Sprints on strap-like legs for your farthest pawn. Keep a blade near the archers.</source>
        <translation>Sprints on strap-like legs for your farthest pawn. Keep a blade near the archers.</translation>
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
        <translation>Tepegöz in Iron</translation>
    </message>
    <message>
        <source>The Black Ejderha</source>
        <translation>The Black Ejderha</translation>
    </message>
    <message>
        <source>The Sultan’s foot guard, armoured and hard to shift. Put him in front and let the others work.</source>
        <translation>The Sultan’s foot guard, armoured and hard to shift. Put him in front and let the others work.</translation>
    </message>
    <message>
        <source>The dragon of the burning peak breathes fire in a long line. Spread out and close in quickly.</source>
        <translation>The dragon of the burning peak breathes fire in a long line. Spread out and close in quickly.</translation>
    </message>
    <message>
        <source>The eagle is back, with lightning for your weakest pawn. Bring a physician and guard the rear.</source>
        <translation>The eagle is back, with lightning for your weakest pawn. Bring a physician and guard the rear.</translation>
    </message>
    <message>
        <source>The keeper of the waters veils its neighbours in shields. Frail itself: charge it or shoot it first.</source>
        <translation>The keeper of the waters veils its neighbours in shields. Frail itself: charge it or shoot it first.</translation>
    </message>
    <message>
        <source>The khan of the dog-heads howls for more of his pack. Fell him quickly, and keep your archers guarded.</source>
        <translation>The khan of the dog-heads howls for more of his pack. Fell him quickly, and keep your archers guarded.</translation>
    </message>
    <message>
        <source>The lord of Mount Kaf: fire, gales and, once wounded, a brood that bursts. Spread out and bring muskets.</source>
        <translation>The lord of Mount Kaf: fire, gales and, once wounded, a brood that bursts. Spread out and bring muskets.</translation>
    </message>
    <message>
        <source>The one-eyed giant. His stamp stuns and scatters all near him: heavy pawns in front, the rest well back.</source>
        <translation>The one-eyed giant. His stamp stuns and scatters all near him: heavy pawns in front, the rest well back.</translation>
    </message>
    <message>
        <source>The shaggy bogey of midwinter. Its frost slows all who come close, so leave it to bows and muskets.</source>
        <translation>The shaggy bogey of midwinter. Its frost slows all who come close, so leave it to bows and muskets.</translation>
    </message>
    <message>
        <source>Wound him and he hides in ice, stunning all around. Hold him with heavy pawns and shoot from well back.</source>
        <translation>Wound him and he hides in ice, stunning all around. Hold him with heavy pawns and shoot from well back.</translation>
    </message>
    <message>
        <source>Yelbegen</source>
        <translation>Yelbegen</translation>
    </message>
    <message>
        <source>Yelbegen of the Frost</source>
        <translation>Yelbegen of the Frost</translation>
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
