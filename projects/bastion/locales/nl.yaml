# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: De Moerashorde
  army.host: Het IJzeren Leger
  enemy.bat: Moerasvleermuis
  enemy.bat.about: Vliegt over alles op de weg heen.
  enemy.cleric: Priester
  enemy.cleric.about: Geneest wie dichtbij is en weerstaat magie.
  enemy.creeper: Kruiper
  enemy.creeper.about: Klimt over poorten.
  enemy.delver: Graver
  enemy.delver.about: Graaft onder je verdediging door.
  enemy.goblin: Goblin
  enemy.goblin.about: "Zwak, en nooit alleen."
  enemy.griffin: Griffioen
  enemy.griffin.about: Vliegt over alles op de weg heen.
  enemy.lancer: Lansier
  enemy.lancer.about: Rijdt snel en slaat hard.
  enemy.levy: Dienstplichtige
  enemy.levy.about: Een boer met een hooivork.
  enemy.man-at-arms: Wapenknecht
  enemy.man-at-arms.about: Pijlen en zwaarden ketsen af op zijn harnas.
  enemy.marshal: De IJzeren Maarschalk
  enemy.marshal.about: Zijn garde vecht door als hij valt.
  enemy.mire_king: De Moeraskoning
  enemy.mire_king.about: Spat uiteen in slijmen als hij valt.
  enemy.ooze: Slijm
  enemy.ooze.about: Een stuk van de Moeraskoning.
  enemy.orc: Ork
  enemy.orc.about: Pijlen en zwaarden ketsen af op zijn harnas.
  enemy.sapper: Sappeur
  enemy.sapper.about: Graaft onder je verdediging door.
  enemy.scout: Verkenner
  enemy.scout.about: Torens raken haar pas als er een haar opspoort.
  enemy.shade: Schim
  enemy.shade.about: Torens raken hem pas als er een hem opspoort.
  enemy.shaman: Sjamaan
  enemy.shaman.about: Geneest wie dichtbij is en weerstaat magie.
  enemy.troll: Trol
  enemy.troll.about: "Enorm, en elke golf taaier."
  enemy.war_wagon: Strijdwagen
  enemy.war_wagon.about: "Als hij breekt, springen er soldaten uit."
  enemy.wolf_rider: Wolfruiter
  enemy.wolf_rider.about: "Snel, en ontwijkt één op de vier slagen."
  hero.crown: De Leeuwenridder
  hero.forge: De Aambeeldkoningin
  hero.grove: De Hertenruiter
  hero.storm: De Stormroeper
  hero.warband: Hoofdman Slagtand
  map.amberwood: Amberwoud
  map.amberwood.about: De weg keert om tussen de herfstbomen.
  map.cinder: Sintelpoort
  map.cinder.about: "Drie wegen, één poort en geen weg terug."
  map.dunes: Glasduinen
  map.dunes.about: Ze komen tegelijk uit oost en west.
  map.ford: Reigervoorde
  map.ford.about: Twee wegen komen samen voorbij de rivier.
  map.frostpass: Vorstpas
  map.frostpass.about: Twee passen die nooit samenkomen. Bewaak ze allebei.
  map.meadow: Klaverweide
  map.meadow.about: "Eén lange weg, en tijd om hem te leren."
  opening.banners: Vijf banieren versperren haar de weg.
  opening.horde: Toen verrees de Moerashorde uit het veen.
  opening.peace: Honderd zomers lang was het stil op de wegen.
  power.crown: Vuurregen
  power.crown.about: Verbrandt alles wat hij raakt.
  power.forge: Kruitvat
  power.forge.about: Eén heel grote ontploffing.
  power.grove: Wildgroei
  power.grove.about: Wortels grijpen en vergiftigen een groep.
  power.storm: Barre winter
  power.storm.about: Bevriest een wijde kring.
  power.warband: Rotsblok
  power.warband.about: Verplettert en verjaagt een groep.
  shell.action.action: Actie
  shell.action.back: Terug
  shell.action.confirm: Bevestigen
  shell.action.down: Omlaag
  shell.action.jump: Springen
  shell.action.left: Links
  shell.action.right: Rechts
  shell.action.start: Start
  shell.action.up: Omhoog
  shell.aspect: Beeldvorm
  shell.aspect.square: Vierkant
  shell.audio: Geluid
  shell.back: Terug
  shell.battle.against: "Vijand: {army}"
  shell.battle.aim_power: "{name}: kies een doel"
  shell.battle.ambush: Hinderlaag
  shell.battle.bonus: Vroege bonus
  shell.battle.build: Druk nogmaals om te bouwen
  shell.battle.call: Nu oproepen
  shell.battle.continue: Doorgaan
  shell.battle.cooldown: Elke
  shell.battle.countdown: "Eerste golf over {seconds} s"
  shell.battle.damage: Schade
  shell.battle.defeat: Nederlaag
  shell.battle.detect: Opsporing
  shell.battle.gated: Nog niet beschikbaar
  shell.battle.hard: Moeilijk
  shell.battle.hard_opened: Moeilijke modus ontgrendeld
  shell.battle.health: Leven
  shell.battle.hero: Held
  shell.battle.hits.air: Alleen lucht
  shell.battle.hits.ground: Alleen grond
  shell.battle.income: Opbrengst
  shell.battle.last_wave: Laatste golf
  shell.battle.leave: Stoppen
  shell.battle.lives_kept: "Levens over: {lives} van {count}"
  shell.battle.locked: Vergrendeld
  shell.battle.maps: Kies een veldslag
  shell.battle.more_damage: Schade
  shell.battle.more_range: Bereik
  shell.battle.more_rate: Tempo
  shell.battle.needs_stars: "Sterren nodig: {count}"
  shell.battle.next: Volgende slag
  shell.battle.next_wave: Volgende golf
  shell.battle.power: Kracht
  shell.battle.pulse: Puls
  shell.battle.range: Bereik
  shell.battle.reached: "Je haalde golf {number} van {count}"
  shell.battle.retry: Opnieuw
  shell.battle.seconds: "{seconds} s"
  shell.battle.sell: Verkopen
  shell.battle.sell_again: Druk nogmaals om te verkopen
  shell.battle.send_hero: "{name}: kies een bestemming"
  shell.battle.short: "Goud tekort: {count}"
  shell.battle.sides: Kies je kamp
  shell.battle.soldiers: Soldaten
  shell.battle.splash: Straal
  shell.battle.spread: Besmetting
  shell.battle.stalled: De slag is vastgelopen
  shell.battle.status.blaze: Vuurzee
  shell.battle.status.burn: Brand
  shell.battle.status.fear: Angst
  shell.battle.status.freeze: Bevriezing
  shell.battle.status.poison: Gif
  shell.battle.status.shred: Pantserbreuk
  shell.battle.status.slow: Vertraging
  shell.battle.status.stun: Verdoving
  shell.battle.status.venom: Venijn
  shell.battle.target_again: Druk nogmaals om te wisselen
  shell.battle.targeting: Richt op
  shell.battle.targeting.closest: Dichtstbijzijnde
  shell.battle.targeting.first: Voorste
  shell.battle.targeting.last: Achterste
  shell.battle.targeting.strongest: Sterkste
  shell.battle.upgrade: Druk nogmaals om te verbeteren
  shell.battle.victory: Overwinning
  shell.battle.wave: "Golf {number}/{count}"
  shell.battle.wave_banner: "Golf {number}"
  shell.battle.win_first: "Win eerst {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Besturing
  shell.family: Shaderfamilie
  shell.family.full: Volledig
  shell.family.light: Licht
  shell.filter: Filter
  shell.filter.linear: Lineair
  shell.filter.nearest: Pixelscherp
  shell.fullscreen: Volledig scherm
  shell.hint: "{confirm}: kiezen   {back}: terug"
  shell.hint_adjust: "← →: wijzigen   {back}: terug"
  shell.hint_capture: "{back}: annuleren"
  shell.hint_key: "{confirm}: wijzigen   {clear}: wissen"
  shell.info: Beeldsnelheid en tijd
  shell.info.bottom: Onder
  shell.info.off: Uit
  shell.info.top: Boven
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: Gehele schaal
  shell.keys1: Toetsenbord
  shell.keys2: "Toetsenbord, speler 2"
  shell.language: Taal
  shell.master: Hoofdvolume
  shell.menu: Optiemenu
  shell.music: Muziek
  shell.mute_master: Alles dempen
  shell.mute_music: Muziek dempen
  shell.mute_sound: Effecten dempen
  shell.needs_gl: Deze computer heeft geen OpenGL 3.3
  shell.off: Uit
  shell.on: Aan
  shell.options: Opties
  shell.pad1: Controller
  shell.pad2: "Controller, speler 2"
  shell.pad_added: "Controller {number} aangesloten"
  shell.pad_removed: "Controller {number} losgekoppeld"
  shell.pause: Pauze
  shell.pause_away: Pauzeren op de achtergrond
  shell.paused: Gepauzeerd
  shell.paused_hint: "{resume}: hervatten   {menu}: opties"
  shell.preset: Shaderprofiel
  shell.preset.crt: CRT
  shell.preset.curved: Gebogen
  shell.preset.default: Standaard
  shell.preset.live: Levendig
  shell.preset.minimal: Minimaal
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Beeldlijnen
  shell.preset.sharp: Scherp
  shell.preset.subtle: Subtiel
  shell.press_button: "Druk op een knop… {seconds}"
  shell.press_key: "Druk op een toets… {seconds}"
  shell.quit: Spel afsluiten
  shell.quit_again: "Druk nogmaals op {button} om af te sluiten"
  shell.quit_sure: Echt afsluiten
  shell.reset: Standaard herstellen
  shell.resume: Hervatten
  shell.saves.ask: "Plek {slot} overschrijven?"
  shell.saves.auto: Auto
  shell.saves.damaged: het is beschadigd
  shell.saves.empty: Leeg
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "‘{name}’, waar het is opgeslagen, zit niet meer in het spel"
  shell.saves.keep: "Nee, bewaren"
  shell.saves.kept: "Wat op die plek stond, is bewaard als {kept}."
  shell.saves.load: Spel laden
  shell.saves.newer_engine: het is van een nieuwere versie van de engine
  shell.saves.newer_game: "het is van een latere versie van het spel ({name})"
  shell.saves.none: Nog geen opgeslagen spellen
  shell.saves.not_now: Opslaan kan niet tussen twee scènes.
  shell.saves.refused: "{file} kan niet worden geladen en blijft ongewijzigd: {reason}."
  shell.saves.replace: "{save} overschrijven"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Spel opslaan
  shell.saves.saved: "Opgeslagen op plek {slot}"
  shell.saves.unloadable: Kan niet worden geladen
  shell.saves.unreadable: "het is onleesbaar ({name})"
  shell.set_aside: "{file} is beschadigd of van een nieuwere versie. Het is bewaard als {kept}."
  shell.shaders: Shaders
  shell.shell_keys: Sneltoetsen
  shell.shell_pad: Snelknoppen
  shell.solid: Veldslagen in 3D
  shell.sound: Effecten
  shell.supersampling: Supersampling
  shell.supersampling.1: Uit
  shell.swapped: "‘{action}’ is nu {button}"
  shell.taken: "{button} is niet meer ‘{action}’"
  shell.talk.auto: Auto
  shell.talk.close: Sluiten
  shell.talk.copy: Kopiëren
  shell.talk.history: Logboek
  shell.talk.leave: Weggaan
  shell.talk.save: Opslaan
  shell.talk.skip: Overslaan
  shell.unreadable: "{file} is onleesbaar en blijft ongewijzigd: {reason}."
  shell.unwritten: "{file} kon niet worden opgeslagen: {reason}."
  shell.video: Beeld
  shell.vsync: Vsync
  shell.was_reset: Standaardwaarden hersteld
  shell.zoom: Vensterzoom
  shell.zoom.0: Auto
  shell.zoom_in: Inzoomen
  shell.zoom_out: Uitzoomen
  side.crown: De Kroon
  side.crown.about: "Bogen, zwaarden, kanonnen en spreuken: op alles een antwoord."
  side.forge: De Diepsmidse
  side.forge.about: "Delf goud, versper de weg en beschiet de rij."
  side.grove: Het Oude Woud
  side.grove.about: Vertraag ze en laat het gif zijn werk doen.
  side.storm: De Stormspits
  side.storm.about: "Geen enkele soldaat: alleen vorst, vuur en bliksem."
  side.warband: De Krijgsbende
  side.warband.about: Hinderlagen en terreur tegen het IJzeren Leger.
  skill.crown: Schildstoot
  skill.forge: Hamerslag
  skill.grove: Helend lied
  skill.storm: Donderslag
  skill.warband: Strijdkreet
  speaker.drummer: Trommelaar
  speaker.steward: Hofmeester
  title.motto: Verdedig de weg.
  title.name: Bastion
  title.options: Opties
  title.play: Spelen
  title.quit: Afsluiten
  title.translated: De vertalingen zijn gemaakt door een AI-model en niet nagekeken door moedertaalsprekers.
  tower.ancients: Oerbomen
  tower.ancients.about: "Enorm, met schors als staal."
  tower.archers: Boogschutters
  tower.archers.about: Snelle pijlen. Hun uitkijk ziet verborgen vijanden.
  tower.archmage: Aartsmagiër
  tower.archmage.about: Eén grote schicht voor de sterkste vijanden.
  tower.bear_den: Berenhol
  tower.bear_den.about: Drie beren met klauwen die pantser scheuren.
  tower.big_bang: Grote knal
  tower.big_bang.about: Een veel groter vat.
  tower.blowpipes: Blaaspijpen
  tower.blowpipes.about: Een stroom giftige pijltjes.
  tower.bombard: Bombarde
  tower.bombard.about: Ontploft tussen vijanden op de grond.
  tower.brambles: Braamstruiken
  tower.brambles.about: Struiken op de weg die snijden en vertragen.
  tower.brazier: Vuurkorf
  tower.brazier.about: Vuurballen die barsten en branden.
  tower.bulwark: Bolwerk
  tower.bulwark.about: Een muur van staal.
  tower.clockwork_gate: Uurwerkpoort
  tower.clockwork_gate.about: Herbouwt zichzelf in een oogwenk.
  tower.den: Wolvenhol
  tower.den.about: "Vier wolven, snel weer terug. Ze ruiken verborgen vijanden."
  tower.dire_pack: Woeste roedel
  tower.dire_pack.about: Vijf wolven met een beet die pantser scheurt.
  tower.dread_drum: Schriktrom
  tower.dread_drum.about: Zijn slag verwondt en verschrikt alles rondom.
  tower.earthshaker: Aardschudder
  tower.earthshaker.about: Beukt op de grond en verdooft alles rondom.
  tower.fire_pots: Vuurpotten
  tower.fire_pots.about: Zet alles wat hij raakt in brand.
  tower.frost: Vorsttotem
  tower.frost.about: Verkleumt alle vijanden rondom.
  tower.garrison: Garnizoen
  tower.garrison.about: Drie soldaten verdedigen de weg.
  tower.gate: IJzeren poort
  tower.gate.about: Verspert de weg tot hij breekt.
  tower.gem_vault: Juwelenkluis
  tower.gem_vault.about: De rijkste ader van allemaal.
  tower.glacier: Gletsjer
  tower.glacier.about: Vijanden komen amper vooruit.
  tower.great_forge: Grote smidse
  tower.great_forge.about: "Levert niets meer op, maar versterkt torens dichtbij flink."
  tower.great_gun: Reuzenkanon
  tower.great_gun.about: Een enorme knal van ver weg.
  tower.gunners: Musketiers
  tower.gunners.about: "Zware kogels, en een lamp die verborgen vijanden toont."
  tower.hailstorm: Hagelstorm
  tower.hailstorm.about: Hagel beukt op alle pantsers rondom.
  tower.halberdiers: Hellebaardiers
  tower.halberdiers.about: Vier soldaten die hard slaan.
  "tower.hawk's_nest": Haviksnest
  "tower.hawk's_nest.about": "Heel snel, en ziet verborgen vijanden."
  tower.headhunters: Koppensnellers
  tower.headhunters.about: Grote speren van ver weg.
  tower.hex: Vloektotem
  tower.hex.about: Vloeken die door harnas gaan en angst kunnen zaaien.
  tower.lens: Zienerslens
  tower.lens.about: Versterkt torens dichtbij en toont verborgen vijanden.
  tower.longbows: Langbogen
  tower.longbows.about: Groot bereik en een zwaar eerste schot.
  tower.mages: Magiërstoren
  tower.mages.about: Trage schichten die door harnas gaan.
  tower.meteor_spire: Meteoortoren
  tower.meteor_spire.about: Een rots uit de hemel.
  tower.mine: Goudmijn
  tower.mine.about: Levert goud zolang de slag duurt. Bouw hem vroeg.
  tower.moon_shrine: Maanschrijn
  tower.moon_shrine.about: "Schiet niet meer, maar versterkt torens dichtbij flink."
  tower.moonwell: Maanbron
  tower.moonwell.about: Maanlicht dat harnas doorboort en verborgen vijanden toont.
  tower.mortar: Mortier
  tower.mortar.about: Trage granaten met groot bereik.
  tower.nightshade: Nachtschade
  tower.nightshade.about: Een veel dodelijker venijn.
  tower.ogre_pit: Ogerkuil
  tower.ogre_pit.about: Twee ogers met verdovende knotsen.
  tower.organ_gun: Orgelkanon
  tower.organ_gun.about: "Veel lopen, nauwelijks een pauze."
  tower.orrery: Planetarium
  tower.orrery.about: Torens dichtbij schieten sneller en verder.
  tower.paladins: Paladijnen
  tower.paladins.about: "Een harnas, en slagen die verdoven."
  tower.phoenix_roost: Feniksnest
  tower.phoenix_roost.about: Felle vlammen die overslaan als een vijand sterft.
  tower.pit: Kruitval
  tower.pit.about: Een begraven vat dat onder een groep ontploft.
  tower.rocket_rack: Rakettenrek
  tower.rocket_rack.about: Raketten die ook de lucht bereiken.
  tower.rune_cannon: Runenkanon
  tower.rune_cannon.about: Magische kogels die pantser kraken.
  tower.sky_lance: Hemellans
  tower.sky_lance.about: Een schicht van ver die altijd verdooft.
  tower.soul_eater: Zielenvreter
  tower.soul_eater.about: Eén vreselijke vloek per keer.
  tower.spark: Vonkenstaf
  tower.spark.about: Directe bliksem die kan verdoven.
  tower.spears: Sperenhut
  tower.spears.about: De eerste speer doet het meest pijn.
  tower.spore_bed: Sporenbed
  tower.spore_bed.about: Een wijde wolk besmettelijk venijn.
  tower.starfall: Sterrenregen
  tower.starfall.about: Vallende sterren treffen een groep.
  tower.strangleroot: Wurgwortel
  tower.strangleroot.about: Wortels houden vijanden vast.
  tower.sun_prism: Zonneprisma
  tower.sun_prism.about: Torens dichtbij slaan veel harder.
  tower.tar_pit: Teerput
  tower.tar_pit.about: Brandende teer die blijft plakken.
  tower.thornbow: Doornboog
  tower.thornbow.about: Giftige doorns. Het gif slaat over als een vijand sterft.
  tower.thunderhead: Donderwolk
  tower.thunderhead.about: Elke schicht springt over op wie dichtbij is.
  tower.timekeeper: Tijdwachter
  tower.timekeeper.about: Elke schicht vertraagt een kleine groep.
  tower.treants: Bomenkring
  tower.treants.about: Twee oude bomen staan in de weg.
  tower.volley: Salvo
  tower.volley.about: Een pijlenregen die elke kier in het pantser vindt.
lines:
  meadow-horde-1: "De Moerashorde komt de weg op, en ze heeft haar voeten niet geveegd."
  meadow-horde-2-knight: Dan zullen we haar manieren leren.
  meadow-horde-2-rider: Ze vertrapt de klaver. Dat gaat zomaar niet.
  meadow-horde-2-queen: Mooi. Mijn hamer werd al koud.
  meadow-horde-2-stormcaller: "Ik voorspel bliksem, plaatselijk zwaar."
  meadow-horde-3: "Bouw in de bochten, daar kunnen torens langer schieten. En let op de vleermuizen: die vliegen over alles wat wij op de weg zetten."
  meadow-host-1: "Hoofdman! Het IJzeren Leger komt. Allemaal glimmend, allemaal in de pas."
  meadow-host-2: "Mooi. Wat glimt, raak je makkelijk."
  meadow-host-3: "Speren ketsen af op harnas, maar vloeken gaan er dwars doorheen. En griffioenen vliegen over onze wolven!"
  ford-horde-1: Twee wegen steken de rivier over en komen aan onze kant samen.
  ford-horde-2: Dus één goede hinderlaag volstaat voor beide. Wat zuinig.
  ford-horde-3: "Bouw waar ze samenkomen. Reken op wolfruiters uit het zuiden, en later vleermuizen uit het noorden."
  ford-host-1: "Twee wegen over de rivier, Hoofdman. Ik heb twee keer geteld."
  ford-host-2: "En waar die elkaar treffen, treffen wij hen."
  ford-host-3: "Lansiers uit het zuiden, dan griffioenen uit het noorden. Begraaf het kruit bij de splitsing!"
  amberwood-horde-1: "Er zijn schimmen in het woud. Onze verkenners zagen niets, en dat beviel ze allerminst."
  amberwood-horde-2: "Hoe raak je wat je niet ziet?"
  amberwood-horde-3: "Met een toren die ze opspoort, vóór de derde golf. De weg keert om, dus hij bewaakt twee stukken tegelijk."
  amberwood-host-1: "Hun verkenners zijn in het woud. Ik zag er geen een, dus het klopt."
  amberwood-host-2: Wolven hebben geen ogen nodig. Mensen ruiken naar zeep.
  amberwood-host-3: "Dan een wolvenhol vóór de derde golf, anders hebben onze torens niets om op te mikken."
  dunes-horde-1: Ze komen uit het oosten en uit het westen. Sommige ook van onderen.
  dunes-horde-2: "Zand in mijn laarzen, en nu ook nog gravers."
  dunes-horde-3: "Onder de grond raakt niets ze. Spreid de torens, en pak ze als ze lucht komen happen."
  dunes-host-1: "Ze komen uit oost en west, en hun sappeurs graven onder onze vallen door. Dat is valsspelen!"
  dunes-host-2: Zelfs een mol moet ademen.
  dunes-host-3: "Dus torens langs beide wegen, en meppen op alles wat bovenkomt."
  frostpass-horde-1: "Twee passen die nooit samenkomen. De trollen proberen eerst de hoge, dan de lage."
  frostpass-horde-2: Ik kan niet op twee plekken tegelijk zijn. Ik heb het geprobeerd.
  frostpass-horde-3: "Verdeel dan de torens, en ga waar de linie wankelt. En let op de lucht boven de lage pas."
  frostpass-host-1: "Strijdwagens, Hoofdman! Eerst op de hoge pas, dan op de lage."
  frostpass-host-2: Ik hou van wagens. Ze hebben een zachte vulling.
  frostpass-host-3: "Drie soldaten per stuk! Kraak ze ver van het kamp, en bewaak beide passen."
  cinder-horde-1: "Drie wegen, één poort en de Moeraskoning in eigen persoon. Ik ben zo vrij geweest alvast in te pakken."
  cinder-horde-2: Pak maar weer uit. Hier eindigt het.
  cinder-horde-3: "Bewaar onze kracht dan tot hij valt. Hij spat uiteen in zes slijmen, en ik ga niet dweilen."
  cinder-host-1: "Drie wegen, en de IJzeren Maarschalk. Die is nergens bang voor, zelfs niet voor mijn getrommel."
  cinder-host-2: Hij hoeft me niet te vrezen. Hij hoeft alleen te vallen.
  cinder-host-3: "Bewaar dan het rotsblok. Als hij valt, vechten vier van zijn garde door."
sources:
  meadow-horde-1: 47026bbc
  meadow-horde-2-knight: 82abfda9
  meadow-horde-2-rider: 9f17192c
  meadow-horde-2-queen: addfccad
  meadow-horde-2-stormcaller: 40cd6940
  meadow-horde-3: cbd58a61
  meadow-host-1: 0ace7a3b
  meadow-host-2: 37a5edf8
  meadow-host-3: 527c7723
  ford-horde-1: 902431b4
  ford-horde-2: f5c218b9
  ford-horde-3: 232c1532
  ford-host-1: 478f8c67
  ford-host-2: 03df2cb1
  ford-host-3: d2bbbc3c
  amberwood-horde-1: 4e0ea075
  amberwood-horde-2: 9e7cf3e1
  amberwood-horde-3: 3c3793fd
  amberwood-host-1: a3e082b2
  amberwood-host-2: 6157b98d
  amberwood-host-3: f64ca5e4
  dunes-horde-1: 66f8f43c
  dunes-horde-2: af779a4e
  dunes-horde-3: d28910f8
  dunes-host-1: 16406f21
  dunes-host-2: ea4f959b
  dunes-host-3: aba596b0
  frostpass-horde-1: d3725540
  frostpass-horde-2: 3fba3d95
  frostpass-horde-3: 5b05b062
  frostpass-host-1: c630e344
  frostpass-host-2: b35142f5
  frostpass-host-3: 9fa31964
  cinder-horde-1: 42dc4648
  cinder-horde-2: 5e07c2bf
  cinder-horde-3: b5c9e6c0
  cinder-host-1: 02d59df3
  cinder-host-2: 9d21a02b
  cinder-host-3: 81f193b2
