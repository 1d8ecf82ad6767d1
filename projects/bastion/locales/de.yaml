# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: Die Moorhorde
  army.host: Das Eisenheer
  enemy.bat: Moorfledermaus
  enemy.bat.about: Fliegt über alles auf der Straße hinweg.
  enemy.cleric: Kleriker
  enemy.cleric.about: Heilt Verbündete in der Nähe und trotzt Magie.
  enemy.creeper: Kriecher
  enemy.creeper.about: Klettert über Tore.
  enemy.delver: Wühler
  enemy.delver.about: Gräbt sich unter deiner Abwehr durch.
  enemy.goblin: Goblin
  enemy.goblin.about: "Schwach, aber nie allein."
  enemy.griffin: Greif
  enemy.griffin.about: Fliegt über alles auf der Straße hinweg.
  enemy.lancer: Lanzenreiter
  enemy.lancer.about: Reitet schnell und trifft hart.
  enemy.levy: Landwehrmann
  enemy.levy.about: Ein Bauer mit Mistgabel.
  enemy.man-at-arms: Waffenknecht
  enemy.man-at-arms.about: An seiner Rüstung prallen Pfeile und Klingen ab.
  enemy.marshal: Der Eisenmarschall
  enemy.marshal.about: "Fällt er, kämpft seine Garde weiter."
  enemy.mire_king: Der Moorkönig
  enemy.mire_king.about: "Zerplatzt zu Schleimen, wenn er fällt."
  enemy.ooze: Schleim
  enemy.ooze.about: Ein Stück vom Moorkönig.
  enemy.orc: Ork
  enemy.orc.about: An seiner Rüstung prallen Pfeile und Klingen ab.
  enemy.sapper: Sappeur
  enemy.sapper.about: Gräbt sich unter deiner Abwehr durch.
  enemy.scout: Späherin
  enemy.scout.about: "Türme treffen sie nur, wenn einer sie aufspürt."
  enemy.shade: Schatten
  enemy.shade.about: "Türme treffen ihn nur, wenn einer ihn aufspürt."
  enemy.shaman: Schamane
  enemy.shaman.about: Heilt Verbündete in der Nähe und trotzt Magie.
  enemy.troll: Troll
  enemy.troll.about: Riesig und mit jeder Welle zäher.
  enemy.war_wagon: Kriegswagen
  enemy.war_wagon.about: "Zerbricht er, springen Soldaten heraus."
  enemy.wolf_rider: Wolfsreiter
  enemy.wolf_rider.about: "Schnell, und weicht jedem vierten Hieb aus."
  hero.crown: Der Löwenritter
  hero.forge: Die Ambosskönigin
  hero.grove: Der Hirschreiter
  hero.storm: Der Sturmrufer
  hero.warband: Häuptling Hauer
  map.amberwood: Bernsteinwald
  map.amberwood.about: Die Straße macht im Herbstwald kehrt.
  map.cinder: Aschentor
  map.cinder.about: "Drei Straßen, ein Tor und kein Rückzug mehr."
  map.dunes: Glasdünen
  map.dunes.about: Sie kommen von Osten und Westen zugleich.
  map.ford: Reiherfurt
  map.ford.about: Zwei Straßen treffen sich hinter dem Fluss.
  map.frostpass: Frostpass
  map.frostpass.about: "Zwei Pässe, die sich nie treffen. Bewache beide."
  map.meadow: Kleewiese
  map.meadow.about: Eine lange Straße und Zeit zum Lernen.
  opening.banners: Fünf Banner stellen sich ihr in den Weg.
  opening.horde: Dann erhob sich die Moorhorde aus dem Sumpf.
  opening.peace: Hundert Sommer lang war es still auf den Straßen.
  power.crown: Feuerregen
  power.crown.about: "Verbrennt alles, was er trifft."
  power.forge: Pulverfass
  power.forge.about: Eine sehr große Explosion.
  power.grove: Wildwuchs
  power.grove.about: Wurzeln fesseln und vergiften eine Gruppe.
  power.storm: Tiefer Winter
  power.storm.about: Friert einen weiten Kreis ein.
  power.warband: Felsbrocken
  power.warband.about: Zermalmt und zerstreut eine Gruppe.
  shell.action.action: Aktion
  shell.action.back: Zurück
  shell.action.confirm: Bestätigen
  shell.action.down: Unten
  shell.action.jump: Springen
  shell.action.left: Links
  shell.action.right: Rechts
  shell.action.start: Start
  shell.action.up: Oben
  shell.aspect: Bildformat
  shell.aspect.square: Quadratisch
  shell.audio: Ton
  shell.back: Zurück
  shell.battle.against: "Gegner: {army}"
  shell.battle.aim_power: "{name}: Ziel wählen"
  shell.battle.ambush: Hinterhalt
  shell.battle.bonus: Frühstartbonus
  shell.battle.build: Zum Bauen erneut drücken
  shell.battle.call: Jetzt rufen
  shell.battle.continue: Weiter
  shell.battle.cooldown: Alle
  shell.battle.countdown: "Erste Welle in {seconds} s"
  shell.battle.damage: Schaden
  shell.battle.defeat: Niederlage
  shell.battle.detect: Aufspüren
  shell.battle.gated: Noch nicht verfügbar
  shell.battle.hard: Schwer
  shell.battle.hard_opened: "Modus „Schwer“ freigeschaltet"
  shell.battle.health: Leben
  shell.battle.hero: Held
  shell.battle.hits.air: Nur Luft
  shell.battle.hits.ground: Nur Boden
  shell.battle.income: Ertrag
  shell.battle.last_wave: Letzte Welle
  shell.battle.leave: Verlassen
  shell.battle.lives_kept: "Übrige Leben: {lives} von {count}"
  shell.battle.locked: Gesperrt
  shell.battle.maps: Wähle eine Schlacht
  shell.battle.more_damage: Schaden
  shell.battle.more_range: Reichweite
  shell.battle.more_rate: Feuerrate
  shell.battle.needs_stars: "Benötigte Sterne: {count}"
  shell.battle.next: Nächste Schlacht
  shell.battle.next_wave: Nächste Welle
  shell.battle.power: Macht
  shell.battle.pulse: Puls
  shell.battle.range: Reichweite
  shell.battle.reached: "Welle {number} von {count} erreicht"
  shell.battle.retry: Noch einmal
  shell.battle.seconds: "{seconds} s"
  shell.battle.sell: Verkaufen
  shell.battle.sell_again: Zum Verkaufen erneut drücken
  shell.battle.send_hero: "{name}: Ziel wählen"
  shell.battle.short: "Fehlendes Gold: {count}"
  shell.battle.sides: Wähle deine Seite
  shell.battle.soldiers: Soldaten
  shell.battle.splash: Radius
  shell.battle.spread: Ansteckung
  shell.battle.stalled: Die Schlacht hat sich festgefahren
  shell.battle.status.blaze: Inferno
  shell.battle.status.burn: Brand
  shell.battle.status.fear: Furcht
  shell.battle.status.freeze: Frost
  shell.battle.status.poison: Gift
  shell.battle.status.shred: Rüstungsbruch
  shell.battle.status.slow: Verlangsamung
  shell.battle.status.stun: Betäubung
  shell.battle.status.venom: Starkes Gift
  shell.battle.target_again: Zum Wechseln erneut drücken
  shell.battle.targeting: Zielt auf
  shell.battle.targeting.closest: Den Nächsten
  shell.battle.targeting.first: Den Ersten
  shell.battle.targeting.last: Den Letzten
  shell.battle.targeting.strongest: Den Stärksten
  shell.battle.upgrade: Zum Ausbauen erneut drücken
  shell.battle.victory: Sieg
  shell.battle.wave: "Welle {number}/{count}"
  shell.battle.wave_banner: "Welle {number}"
  shell.battle.win_first: "Gewinne zuerst: {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Steuerung
  shell.family: Shader-Familie
  shell.family.full: Voll
  shell.family.light: Leicht
  shell.filter: Filter
  shell.filter.linear: Linear
  shell.filter.nearest: Pixelgenau
  shell.fullscreen: Vollbild
  shell.hint: "{confirm}: wählen   {back}: zurück"
  shell.hint_adjust: "← →: ändern   {back}: zurück"
  shell.hint_capture: "{back}: abbrechen"
  shell.hint_key: "{confirm}: ändern   {clear}: löschen"
  shell.info: Bildrate und Zeit
  shell.info.bottom: Unten
  shell.info.off: Aus
  shell.info.top: Oben
  shell.info_line: "{rate} FPS  {time}"
  shell.integer_scale: Ganzzahlig skalieren
  shell.keys1: Tastatur
  shell.keys2: "Tastatur, Spieler 2"
  shell.language: Sprache
  shell.master: Gesamtlautstärke
  shell.menu: Optionsmenü
  shell.music: Musik
  shell.mute_master: Alles stumm
  shell.mute_music: Musik stumm
  shell.mute_sound: Effekte stumm
  shell.needs_gl: Dieser Computer hat kein OpenGL 3.3
  shell.off: Aus
  shell.on: An
  shell.options: Optionen
  shell.pad1: Gamepad
  shell.pad2: "Gamepad, Spieler 2"
  shell.pad_added: "Gamepad {number} verbunden"
  shell.pad_removed: "Gamepad {number} getrennt"
  shell.pause: Pause
  shell.pause_away: Im Hintergrund pausieren
  shell.paused: Pause
  shell.paused_hint: "{resume}: fortsetzen   {menu}: Optionen"
  shell.preset: Shader-Vorlage
  shell.preset.crt: CRT
  shell.preset.curved: Gewölbt
  shell.preset.default: Standard
  shell.preset.live: Lebendig
  shell.preset.minimal: Minimal
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Scanlines
  shell.preset.sharp: Scharf
  shell.preset.subtle: Dezent
  shell.press_button: "Knopf drücken … {seconds}"
  shell.press_key: "Taste drücken … {seconds}"
  shell.quit: Spiel beenden
  shell.quit_again: "Zum Beenden erneut {button} drücken"
  shell.quit_sure: Wirklich beenden
  shell.reset: Zurücksetzen
  shell.resume: Fortsetzen
  shell.saves.ask: "Platz {slot} überschreiben?"
  shell.saves.auto: Auto
  shell.saves.damaged: die Datei ist beschädigt
  shell.saves.empty: Leer
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "der Speicherort „{name}“ kommt im Spiel nicht mehr vor"
  shell.saves.keep: "Nein, behalten"
  shell.saves.kept: "Der alte Spielstand bleibt als {kept} erhalten."
  shell.saves.load: Spiel laden
  shell.saves.newer_engine: sie stammt aus einer neueren Version der Engine
  shell.saves.newer_game: "sie stammt aus einer späteren Version des Spiels ({name})"
  shell.saves.none: Noch keine Spielstände
  shell.saves.not_now: Zwischen zwei Szenen kann nicht gespeichert werden.
  shell.saves.refused: "{file} kann nicht geladen werden und bleibt unverändert: {reason}."
  shell.saves.replace: "Überschreiben: {save}"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Spiel speichern
  shell.saves.saved: "Auf Platz {slot} gespeichert"
  shell.saves.unloadable: Nicht ladbar
  shell.saves.unreadable: "die Datei ist nicht lesbar ({name})"
  shell.set_aside: "{file} ist beschädigt oder stammt aus einer neueren Version. Die Datei bleibt als {kept} erhalten."
  shell.shaders: Shader
  shell.shell_keys: Tastenkürzel
  shell.shell_pad: Gamepad-Kürzel
  shell.solid: Schlachten in 3D
  shell.sound: Effekte
  shell.supersampling: Supersampling
  shell.supersampling.1: Aus
  shell.swapped: "„{action}“ ist jetzt {button}"
  shell.taken: "{button} ist nicht mehr „{action}“"
  shell.talk.auto: Auto
  shell.talk.close: Schließen
  shell.talk.copy: Kopieren
  shell.talk.history: Verlauf
  shell.talk.leave: Gehen
  shell.talk.save: Speichern
  shell.talk.skip: Vorspulen
  shell.unreadable: "{file} ist nicht lesbar und bleibt unverändert: {reason}."
  shell.unwritten: "{file} konnte nicht gespeichert werden: {reason}."
  shell.video: Grafik
  shell.vsync: VSync
  shell.was_reset: Auf Standard zurückgesetzt
  shell.zoom: Fensterzoom
  shell.zoom.0: Auto
  shell.zoom_in: Vergrößern
  shell.zoom_out: Verkleinern
  side.crown: Die Krone
  side.crown.about: "Bogen, Klingen, Kanonen und Zauber: auf alles eine Antwort."
  side.forge: Die Tiefenesse
  side.forge.about: "Schürfe Gold, sperre die Straße und beschieße den Stau."
  side.grove: Der Altwald
  side.grove.about: Halte sie auf und lass das Gift wirken.
  side.storm: Die Sturmspitze
  side.storm.about: "Kein einziger Soldat: nur Frost, Feuer und Blitz."
  side.warband: Die Kriegsbande
  side.warband.about: Hinterhalt und Schrecken gegen das Eisenheer.
  skill.crown: Schildstoß
  skill.forge: Hammerschlag
  skill.grove: Heilgesang
  skill.storm: Donnerschlag
  skill.warband: Kriegsschrei
  speaker.drummer: Trommler
  speaker.steward: Haushofmeister
  title.motto: Halte die Straße.
  title.name: Bastion
  title.options: Optionen
  title.play: Spielen
  title.quit: Beenden
  title.translated: Die Übersetzungen stammen von einem KI-Modell und wurden nicht muttersprachlich geprüft.
  tower.ancients: Urbäume
  tower.ancients.about: "Riesig, mit Rinde wie Stahl."
  tower.archers: Bogenschützen
  tower.archers.about: Schnelle Pfeile. Ihr Ausguck entdeckt verborgene Feinde.
  tower.archmage: Erzmagier
  tower.archmage.about: Ein mächtiger Strahl für die stärksten Feinde.
  tower.bear_den: Bärenhöhle
  tower.bear_den.about: "Drei Bären, deren Klauen Rüstung zerreißen."
  tower.big_bang: Großer Knall
  tower.big_bang.about: Ein viel größeres Fass.
  tower.blowpipes: Blasrohre
  tower.blowpipes.about: Ein Strom giftiger Pfeile.
  tower.bombard: Bombarde
  tower.bombard.about: Explodiert zwischen Feinden am Boden.
  tower.brambles: Dornengestrüpp
  tower.brambles.about: "Wuchert auf der Straße, sticht und bremst."
  tower.brazier: Feuerschale
  tower.brazier.about: "Feuerbälle, die bersten und brennen."
  tower.bulwark: Bollwerk
  tower.bulwark.about: Eine Wand aus Stahl.
  tower.clockwork_gate: Uhrwerktor
  tower.clockwork_gate.about: Baut sich im Nu wieder auf.
  tower.den: Wolfsbau
  tower.den.about: "Vier Wölfe, schnell zurück. Sie wittern verborgene Feinde."
  tower.dire_pack: Schreckensrudel
  tower.dire_pack.about: "Fünf Wölfe, deren Biss Rüstung zerreißt."
  tower.dread_drum: Grauenstrommel
  tower.dread_drum.about: Ihr Schlag verletzt und ängstigt alle ringsum.
  tower.earthshaker: Erdstampfer
  tower.earthshaker.about: Stampft auf und betäubt alle ringsum.
  tower.fire_pots: Feuertöpfe
  tower.fire_pots.about: "Setzt alles in Brand, was er trifft."
  tower.frost: Frosttotem
  tower.frost.about: Unterkühlt alle Feinde ringsum.
  tower.garrison: Garnison
  tower.garrison.about: Drei Soldaten halten die Straße.
  tower.gate: Eisentor
  tower.gate.about: "Sperrt die Straße, bis es bricht."
  tower.gem_vault: Juwelenkammer
  tower.gem_vault.about: Die reichste Ader von allen.
  tower.glacier: Gletscher
  tower.glacier.about: Feinde kommen kaum voran.
  tower.great_forge: Große Esse
  tower.great_forge.about: "Bringt kein Gold mehr, stärkt aber nahe Türme enorm."
  tower.great_gun: Riesenkanone
  tower.great_gun.about: Ein gewaltiger Einschlag aus der Ferne.
  tower.gunners: Musketiere
  tower.gunners.about: "Schwere Kugeln und eine Lampe, die Verborgene zeigt."
  tower.hailstorm: Hagelsturm
  tower.hailstorm.about: Hagel zerbeult ringsum jede Rüstung.
  tower.halberdiers: Hellebardiere
  tower.halberdiers.about: "Vier Soldaten, die hart zuschlagen."
  "tower.hawk's_nest": Falkenhorst
  "tower.hawk's_nest.about": "Sehr schnell, und sieht verborgene Feinde."
  tower.headhunters: Kopfjäger
  tower.headhunters.about: Große Speere aus der Ferne.
  tower.hex: Fluchtotem
  tower.hex.about: "Flüche, die Rüstung durchdringen und ängstigen können."
  tower.lens: Seherlinse
  tower.lens.about: Stärkt nahe Türme und zeigt verborgene Feinde.
  tower.longbows: Langbogen
  tower.longbows.about: Große Reichweite und ein wuchtiger erster Schuss.
  tower.mages: Magierturm
  tower.mages.about: "Langsame Geschosse, die Rüstung durchdringen."
  tower.meteor_spire: Meteorturm
  tower.meteor_spire.about: Ein Fels vom Himmel.
  tower.mine: Goldmine
  tower.mine.about: "Bringt Gold, solange die Schlacht dauert. Bau sie früh."
  tower.moon_shrine: Mondschrein
  tower.moon_shrine.about: "Schießt nicht mehr, stärkt aber nahe Türme enorm."
  tower.moonwell: Mondbrunnen
  tower.moonwell.about: Mondlicht durchdringt Rüstung und zeigt verborgene Feinde.
  tower.mortar: Mörser
  tower.mortar.about: Langsame Granaten mit großer Reichweite.
  tower.nightshade: Nachtschatten
  tower.nightshade.about: Ein weit tödlicheres Gift.
  tower.ogre_pit: Ogergrube
  tower.ogre_pit.about: Zwei Oger mit betäubenden Keulen.
  tower.organ_gun: Orgelgeschütz
  tower.organ_gun.about: "Viele Läufe, kaum eine Pause."
  tower.orrery: Planetarium
  tower.orrery.about: Nahe Türme schießen schneller und weiter.
  tower.paladins: Paladine
  tower.paladins.about: Plattenrüstung und betäubende Hiebe.
  tower.phoenix_roost: Phönixhorst
  tower.phoenix_roost.about: "Wilde Flammen, die überspringen, wenn ein Feind stirbt."
  tower.pit: Pulverfalle
  tower.pit.about: "Ein vergrabenes Fass, das unter einer Gruppe hochgeht."
  tower.rocket_rack: Raketenwerfer
  tower.rocket_rack.about: "Raketen, die auch Flieger treffen."
  tower.rune_cannon: Runenkanone
  tower.rune_cannon.about: "Magische Kugeln, die Rüstung knacken."
  tower.sky_lance: Himmelslanze
  tower.sky_lance.about: "Ein Blitz aus der Ferne, der immer betäubt."
  tower.soul_eater: Seelenfresser
  tower.soul_eater.about: Ein schrecklicher Fluch nach dem anderen.
  tower.spark: Funkenstab
  tower.spark.about: "Sofortige Blitze, die betäuben können."
  tower.spears: Speerhütte
  tower.spears.about: Der erste Speer schmerzt am meisten.
  tower.spore_bed: Sporenbeet
  tower.spore_bed.about: Eine weite Wolke aus ansteckendem Gift.
  tower.starfall: Sternenfall
  tower.starfall.about: Sternschnuppen treffen eine Gruppe.
  tower.strangleroot: Würgewurzel
  tower.strangleroot.about: Wurzeln halten Feinde fest.
  tower.sun_prism: Sonnenprisma
  tower.sun_prism.about: Nahe Türme treffen viel härter.
  tower.tar_pit: Teergrube
  tower.tar_pit.about: "Brennender Teer, der haften bleibt."
  tower.thornbow: Dornenbogen
  tower.thornbow.about: "Giftdornen. Stirbt ein Feind, springt das Gift über."
  tower.thunderhead: Gewitterwolke
  tower.thunderhead.about: Jeder Blitz springt auf Nahe über.
  tower.timekeeper: Zeithüter
  tower.timekeeper.about: Jedes Geschoss bremst eine kleine Gruppe.
  tower.treants: Baumwächter
  tower.treants.about: Zwei alte Bäume stehen im Weg.
  tower.volley: Salve
  tower.volley.about: "Ein Pfeilregen, der jede Lücke in der Rüstung findet."
lines:
  meadow-horde-1: "Die Moorhorde kommt die Straße herauf, und sie hat sich nicht die Füße abgetreten."
  meadow-horde-2-knight: Dann bringen wir ihr Manieren bei.
  meadow-horde-2-rider: Sie zertrampelt den Klee. So geht das nicht.
  meadow-horde-2-queen: Gut. Mein Hammer wurde schon kalt.
  meadow-horde-2-stormcaller: "Meine Vorhersage: Blitze, zeitweise heftig."
  meadow-horde-3: "Baut an den Kurven, dort können Türme länger schießen. Und Vorsicht: Fledermäuse überfliegen alles, was wir auf die Straße stellen."
  meadow-host-1: "Häuptling! Das Eisenheer kommt. Alle blitzblank und im Gleichschritt."
  meadow-host-2: "Gut. Was glänzt, trifft man leicht."
  meadow-host-3: "Speere prallen an Rüstung ab, aber Flüche gehen glatt durch. Und Greifen fliegen über unsere Wölfe weg!"
  ford-horde-1: Zwei Straßen queren den Fluss und treffen sich auf unserer Seite.
  ford-horde-2: Ein guter Hinterhalt reicht also für beide. Wie sparsam.
  ford-horde-3: "Baut, wo sie zusammenlaufen. Rechnet mit Wolfsreitern von Süden und später mit Fledermäusen von Norden."
  ford-host-1: "Zwei Straßen über den Fluss, Häuptling. Hab zweimal gezählt."
  ford-host-2: "Und wo sie sich treffen, treffen wir sie."
  ford-host-3: "Lanzenreiter von Süden, dann Greifen von Norden. Vergrabt das Pulver an der Gabelung!"
  amberwood-horde-1: "Im Wald sind Schatten. Unsere Späher haben nichts gesehen, und es gefiel ihnen gar nicht."
  amberwood-horde-2: "Wie trifft man, was man nicht sieht?"
  amberwood-horde-3: "Mit einem Turm, der sie aufspürt, und zwar vor der dritten Welle. Die Straße macht kehrt, also bewacht er gleich zwei Abschnitte."
  amberwood-host-1: "Ihre Späherinnen sind im Wald. Ich hab keine gesehen, also stimmt es."
  amberwood-host-2: Wölfe brauchen keine Augen. Menschen riechen nach Seife.
  amberwood-host-3: "Dann ein Wolfsbau vor der dritten Welle, sonst haben unsere Türme kein Ziel."
  dunes-horde-1: Sie kommen von Osten und von Westen. Einige auch von unten.
  dunes-horde-2: "Sand in den Stiefeln, und jetzt auch noch Wühler."
  dunes-horde-3: Unter der Erde trifft sie nichts. Verteilt die Türme und erwischt sie beim Luftholen.
  dunes-host-1: "Sie kommen von Ost und West, und ihre Sappeure graben unter unseren Fallen durch. Das ist geschummelt!"
  dunes-host-2: Auch ein Maulwurf muss atmen.
  dunes-host-3: "Also Türme an beide Straßen, und draufhauen, sobald was hochkommt."
  frostpass-horde-1: "Zwei Pässe, die sich nie treffen. Die Trolle versuchen erst den oberen, dann den unteren."
  frostpass-horde-2: Ich kann nicht an zwei Orten zugleich sein. Ich habe es versucht.
  frostpass-horde-3: "Dann teilt die Türme auf und geht dorthin, wo die Linie wankt. Und achtet auf den Himmel über dem unteren Pass."
  frostpass-host-1: "Kriegswagen, Häuptling! Erst auf dem oberen Pass, dann auf dem unteren."
  frostpass-host-2: Ich mag Wagen. Die haben eine weiche Füllung.
  frostpass-host-3: "Drei Soldaten in jedem! Knackt sie weit vom Lager und bewacht beide Pässe."
  cinder-horde-1: "Drei Straßen, ein Tor und der Moorkönig persönlich. Ich war so frei, schon zu packen."
  cinder-horde-2: Pack wieder aus. Hier endet es.
  cinder-horde-3: "Dann spart unsere Macht auf, bis er fällt. Er zerplatzt in sechs Schleime, und ich wische das nicht auf."
  cinder-host-1: "Drei Straßen und der Eisenmarschall. Der fürchtet nichts, nicht mal mein Trommeln."
  cinder-host-2: Er muss mich nicht fürchten. Er muss nur fallen.
  cinder-host-3: "Dann heb den Felsbrocken auf. Wenn er fällt, kämpfen vier seiner Garde weiter."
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
