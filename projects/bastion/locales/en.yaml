format: 1
messages:
  army.horde: The Mire Horde
  army.host: The Iron Host
  enemy.bat: Mire bat
  enemy.bat.about: Flies over everything on the road.
  enemy.cleric: Cleric
  enemy.cleric.about: "Heals those nearby, and shrugs off magic."
  enemy.creeper: Creeper
  enemy.creeper.about: Climbs over gates.
  enemy.delver: Delver
  enemy.delver.about: Tunnels under your defences.
  enemy.goblin: Goblin
  enemy.goblin.about: "Weak, and never alone."
  enemy.griffin: Griffin
  enemy.griffin.about: Flies over everything on the road.
  enemy.lancer: Lancer
  enemy.lancer.about: "Rides fast, and hits hard."
  enemy.levy: Levy
  enemy.levy.about: A farmer with a fork.
  enemy.man-at-arms: Man-at-arms
  enemy.man-at-arms.about: His plate turns arrows and blades.
  enemy.marshal: The Iron Marshal
  enemy.marshal.about: His guard fights on after he falls.
  enemy.mire_king: The Mire King
  enemy.mire_king.about: Bursts into oozes when he falls.
  enemy.ooze: Ooze
  enemy.ooze.about: A piece of the Mire King.
  enemy.orc: Orc
  enemy.orc.about: Its plate turns arrows and blades.
  enemy.sapper: Sapper
  enemy.sapper.about: Tunnels under your defences.
  enemy.scout: Scout
  enemy.scout.about: Towers cannot shoot her unless one detects her.
  enemy.shade: Shade
  enemy.shade.about: Towers cannot shoot it unless one detects it.
  enemy.shaman: Shaman
  enemy.shaman.about: "Heals those nearby, and shrugs off magic."
  enemy.troll: Troll
  enemy.troll.about: "Huge, and tougher with every wave."
  enemy.war_wagon: War wagon
  enemy.war_wagon.about: Soldiers jump out when it breaks.
  enemy.wolf_rider: Wolf rider
  enemy.wolf_rider.about: "Fast, and dodges one blow in four."
  hero.crown: The Lion Knight
  hero.forge: The Anvil Queen
  hero.grove: The Stag Rider
  hero.storm: The Stormcaller
  hero.warband: The Tusked Chief
  map.amberwood: Amberwood
  map.amberwood.about: The road doubles back through the autumn trees.
  map.cinder: Cinder Gate
  map.cinder.about: "Three roads, one gate, and nowhere left to fall back to."
  map.dunes: Glass Dunes
  map.dunes.about: They come from east and west at once.
  map.ford: Heron Ford
  map.ford.about: Two roads meet beyond the river.
  map.frostpass: Frostpass
  map.frostpass.about: Two passes that never meet. Guard both.
  map.meadow: Clover Meadow
  map.meadow.about: "One long road, and time to learn it."
  opening.banners: Five banners stand in its way.
  opening.horde: Then the Mire Horde rose from the marsh.
  opening.peace: "For a hundred summers, the roads were quiet."
  power.crown: Rain of fire
  power.crown.about: Burns all that it lands on.
  power.forge: Powder barrel
  power.forge.about: One very large explosion.
  power.grove: Wild growth
  power.grove.about: Roots hold and poison a crowd.
  power.storm: Deep winter
  power.storm.about: Freezes a wide circle.
  power.warband: Boulder
  power.warband.about: Crushes and scatters a crowd.
  shell.battle.more_damage: Damage
  shell.battle.more_range: Range
  shell.battle.more_rate: Rate
  side.crown: The Crown
  side.crown.about: "Bows, blades, guns and spells: an answer to everything."
  side.forge: The Deepforge
  side.forge.about: "Dig for gold, bar the road, and shell the queue."
  side.grove: The Elderwood
  side.grove.about: "Slow them down, and let the poison spread."
  side.storm: The Stormspire
  side.storm.about: "No soldiers at all: only frost, fire and lightning."
  side.warband: The Warband
  side.warband.about: "Ambush and terror, against the Iron Host."
  skill.crown: Shield bash
  skill.forge: Hammerfall
  skill.grove: Mending song
  skill.storm: Thunderclap
  skill.warband: War cry
  speaker.drummer: Drummer
  speaker.steward: Steward
  title.motto: Hold the road.
  title.name: Bastion
  title.options: Options
  title.play: Play
  title.quit: Quit
  title.translated: "The translations are model-made, and unchecked by native speakers."
  tower.ancients: Ancients
  tower.ancients.about: "Huge, with bark like plate."
  tower.archers: Archers
  tower.archers.about: Quick arrows. Their lookout spots hidden foes.
  tower.archmage: Archmage
  tower.archmage.about: One great bolt for the strongest foes.
  tower.bear_den: Bear den
  tower.bear_den.about: Three bears whose claws tear armour.
  tower.big_bang: Big bang
  tower.big_bang.about: A far bigger keg.
  tower.blowpipes: Blowpipes
  tower.blowpipes.about: A stream of venomous darts.
  tower.bombard: Bombard
  tower.bombard.about: Bursts among foes on the ground.
  tower.brambles: Brambles
  tower.brambles.about: A patch on the road that cuts and slows.
  tower.brazier: Brazier
  tower.brazier.about: Fireballs that burst and burn.
  tower.bulwark: Bulwark
  tower.bulwark.about: A wall of plate.
  tower.clockwork_gate: Clockwork gate
  tower.clockwork_gate.about: It rebuilds itself in moments.
  tower.den: Wolf den
  tower.den.about: "Four wolves, quick to return. They smell hidden foes."
  tower.dire_pack: Dire pack
  tower.dire_pack.about: Five wolves whose bite tears armour.
  tower.dread_drum: Dread drum
  tower.dread_drum.about: Its beat hurts and frightens all around.
  tower.earthshaker: Earthshaker
  tower.earthshaker.about: "Pounds the ground, and stuns all around it."
  tower.fire_pots: Fire pots
  tower.fire_pots.about: Leaves everything it hits burning.
  tower.frost: Frost totem
  tower.frost.about: Chills every foe around it.
  tower.garrison: Garrison
  tower.garrison.about: Three soldiers hold the road.
  tower.gate: Iron gate
  tower.gate.about: Blocks the road until it is broken.
  tower.gem_vault: Gem vault
  tower.gem_vault.about: The richest seam of all.
  tower.glacier: Glacier
  tower.glacier.about: Foes can barely move.
  tower.great_forge: Great forge
  tower.great_forge.about: "Stops paying, and makes nearby towers far stronger."
  tower.great_gun: Great gun
  tower.great_gun.about: A huge blast from far away.
  tower.gunners: Gunners
  tower.gunners.about: "Heavy shot, and a lamp that shows hidden foes."
  tower.hailstorm: Hailstorm
  tower.hailstorm.about: Hail batters armour all around.
  tower.halberdiers: Halberdiers
  tower.halberdiers.about: Four soldiers who hit hard.
  "tower.hawk's_nest": "Hawk's nest"
  "tower.hawk's_nest.about": "Very fast, and sees hidden foes."
  tower.headhunters: Headhunters
  tower.headhunters.about: Great spears from far away.
  tower.hex: Hex totem
  tower.hex.about: Curses that pass through plate and may frighten.
  tower.lens: "Seer's lens"
  tower.lens.about: "Strengthens nearby towers, and shows hidden foes."
  tower.longbows: Longbows
  tower.longbows.about: "A long reach, and a heavy first shot."
  tower.mages: Mage tower
  tower.mages.about: Slow bolts that pass through plate.
  tower.meteor_spire: Meteor spire
  tower.meteor_spire.about: A rock from the sky.
  tower.mine: Gold mine
  tower.mine.about: Pays while the battle lasts. Build it early.
  tower.moon_shrine: Moon shrine
  tower.moon_shrine.about: "Stops shooting, and makes nearby towers far stronger."
  tower.moonwell: Moonwell
  tower.moonwell.about: Moonlight that pierces plate and shows hidden foes.
  tower.mortar: Mortar
  tower.mortar.about: Slow shells with a long reach.
  tower.nightshade: Nightshade
  tower.nightshade.about: A far deadlier venom.
  tower.ogre_pit: Ogre pit
  tower.ogre_pit.about: Two ogres with stunning clubs.
  tower.organ_gun: Organ gun
  tower.organ_gun.about: "Many barrels, hardly a pause."
  tower.orrery: Orrery
  tower.orrery.about: Nearby towers shoot faster and farther.
  tower.paladins: Paladins
  tower.paladins.about: "Plate armour, and blows that stun."
  tower.phoenix_roost: Phoenix roost
  tower.phoenix_roost.about: Fierce flames that spread when a foe dies.
  tower.pit: Powder trap
  tower.pit.about: A buried keg that bursts under a crowd.
  tower.rocket_rack: Rocket rack
  tower.rocket_rack.about: Rockets that reach the air too.
  tower.rune_cannon: Rune cannon
  tower.rune_cannon.about: Magic shot that cracks armour.
  tower.sky_lance: Sky lance
  tower.sky_lance.about: A bolt from far away that always stuns.
  tower.soul_eater: Soul eater
  tower.soul_eater.about: One terrible curse at a time.
  tower.spark: Spark rod
  tower.spark.about: Instant lightning that may stun.
  tower.spears: Spear hut
  tower.spears.about: The first spear to hit a foe hurts most.
  tower.spore_bed: Spore bed
  tower.spore_bed.about: A wide cloud of spreading venom.
  tower.starfall: Starfall
  tower.starfall.about: Falling stars strike a crowd.
  tower.strangleroot: Strangleroot
  tower.strangleroot.about: Roots hold foes still.
  tower.sun_prism: Sun prism
  tower.sun_prism.about: Nearby towers hit much harder.
  tower.tar_pit: Tar pit
  tower.tar_pit.about: Burning tar that clings.
  tower.thornbow: Thornbow
  tower.thornbow.about: Poisoned thorns. The poison spreads when a foe dies.
  tower.thunderhead: Thunderhead
  tower.thunderhead.about: Each bolt leaps to those nearby.
  tower.timekeeper: Timekeeper
  tower.timekeeper.about: Each bolt slows a small crowd.
  tower.treants: Treant ring
  tower.treants.about: Two old trees stand in the way.
  tower.volley: Volley
  tower.volley.about: A rain of arrows that finds every gap in armour.
