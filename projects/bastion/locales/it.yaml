# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: "L’Orda del Pantano"
  army.host: "L’Armata di Ferro"
  enemy.bat: Pipistrello
  enemy.bat.about: Sorvola tutto ciò che è sulla strada.
  enemy.cleric: Chierico
  enemy.cleric.about: Cura chi gli sta vicino e resiste alla magia.
  enemy.creeper: Strisciante
  enemy.creeper.about: Scavalca i cancelli.
  enemy.delver: Scavatore
  enemy.delver.about: Scava sotto le tue difese.
  enemy.goblin: Goblin
  enemy.goblin.about: "Debole, e mai solo."
  enemy.griffin: Grifone
  enemy.griffin.about: Sorvola tutto ciò che è sulla strada.
  enemy.lancer: Lanciere
  enemy.lancer.about: Cavalca veloce e colpisce duro.
  enemy.levy: Coscritto
  enemy.levy.about: Un contadino col forcone.
  enemy.man-at-arms: Armigero
  enemy.man-at-arms.about: La sua corazza devia frecce e lame.
  enemy.marshal: Il Maresciallo di Ferro
  enemy.marshal.about: La sua guardia combatte anche dopo la sua caduta.
  enemy.mire_king: Il Re del Pantano
  enemy.mire_king.about: "Quando cade, scoppia in melme."
  enemy.ooze: Melma
  enemy.ooze.about: Un pezzo del Re del Pantano.
  enemy.orc: Orco
  enemy.orc.about: La sua corazza devia frecce e lame.
  enemy.sapper: Geniere
  enemy.sapper.about: Scava sotto le tue difese.
  enemy.scout: Esploratrice
  enemy.scout.about: Le torri la colpiscono solo se una la individua.
  enemy.shade: Ombra
  enemy.shade.about: Le torri la colpiscono solo se una la individua.
  enemy.shaman: Sciamano
  enemy.shaman.about: Cura chi gli sta vicino e resiste alla magia.
  enemy.troll: Troll
  enemy.troll.about: "Enorme, e più tenace a ogni ondata."
  enemy.war_wagon: Carro da guerra
  enemy.war_wagon.about: "Quando si rompe, ne escono soldati."
  enemy.wolf_rider: Cavalcalupi
  enemy.wolf_rider.about: "Veloce, schiva un colpo su quattro."
  hero.crown: Il Cavaliere del Leone
  hero.forge: "La Regina dell’Incudine"
  hero.grove: Il Cavalcacervi
  hero.storm: Il Chiamatempeste
  hero.warband: Il Capo Zannuto
  map.amberwood: "Bosco d’Ambra"
  map.amberwood.about: "La strada torna indietro tra gli alberi d’autunno."
  map.cinder: Porta di Cenere
  map.cinder.about: "Tre strade, una porta e nessuna via di ritirata."
  map.dunes: Dune di Vetro
  map.dunes.about: Arrivano da est e da ovest insieme.
  map.ford: "Guado dell’Airone"
  map.ford.about: Due strade si uniscono oltre il fiume.
  map.frostpass: Passo del Gelo
  map.frostpass.about: Due passi che non si incontrano mai. Difendili entrambi.
  map.meadow: Prato dei Trifogli
  map.meadow.about: "Una lunga strada, e il tempo di impararla."
  opening.banners: Cinque vessilli le sbarrano la strada.
  opening.horde: "Poi l’Orda del Pantano sorse dalla palude."
  opening.peace: Per cento estati le strade rimasero tranquille.
  power.crown: Pioggia di fuoco
  power.crown.about: Brucia tutto ciò che tocca.
  power.forge: Barile di polvere
  power.forge.about: "Un’esplosione molto grande."
  power.grove: Crescita selvaggia
  power.grove.about: Le radici bloccano e avvelenano un gruppo.
  power.storm: Pieno inverno
  power.storm.about: "Congela un’ampia zona."
  power.warband: Macigno
  power.warband.about: Schiaccia e disperde un gruppo.
  shell.action.action: Azione
  shell.action.back: Indietro
  shell.action.confirm: Conferma
  shell.action.down: Giù
  shell.action.jump: Salta
  shell.action.left: Sinistra
  shell.action.right: Destra
  shell.action.start: Start
  shell.action.up: Su
  shell.aspect: Formato
  shell.aspect.square: Quadrato
  shell.audio: Audio
  shell.back: Indietro
  shell.battle.against: "Nemico: {army}"
  shell.battle.aim_power: "{name}: scegli il bersaglio"
  shell.battle.ambush: Agguato
  shell.battle.bonus: Bonus anticipo
  shell.battle.build: Premi ancora per costruire
  shell.battle.call: Chiamala ora
  shell.battle.continue: Continua
  shell.battle.cooldown: Ogni
  shell.battle.countdown: "Prima ondata tra {seconds} s"
  shell.battle.damage: Danni
  shell.battle.defeat: Sconfitta
  shell.battle.detect: Individua
  shell.battle.gated: Non ancora disponibile
  shell.battle.hard: Difficile
  shell.battle.hard_opened: Modalità difficile sbloccata
  shell.battle.health: Salute
  shell.battle.hero: Eroe
  shell.battle.hits.air: Solo aria
  shell.battle.hits.ground: Solo terra
  shell.battle.income: Rendita
  shell.battle.last_wave: Ultima ondata
  shell.battle.leave: Esci
  shell.battle.lives_kept: "Vite rimaste: {lives} su {count}"
  shell.battle.locked: Bloccato
  shell.battle.maps: Scegli una battaglia
  shell.battle.more_damage: Più danni
  shell.battle.more_range: Più gittata
  shell.battle.more_rate: Più cadenza
  shell.battle.needs_stars: "Stelle necessarie: {count}"
  shell.battle.next: Prossima battaglia
  shell.battle.next_wave: Prossima ondata
  shell.battle.power: Potere
  shell.battle.pulse: Impulso
  shell.battle.range: Gittata
  shell.battle.reached: "Ondata raggiunta: {number} su {count}"
  shell.battle.retry: Riprova
  shell.battle.seconds: "{seconds} s"
  shell.battle.sell: Vendi
  shell.battle.sell_again: Premi ancora per vendere
  shell.battle.send_hero: "{name}: scegli la destinazione"
  shell.battle.short: "Oro mancante: {count}"
  shell.battle.sides: Scegli la fazione
  shell.battle.soldiers: Soldati
  shell.battle.splash: Area
  shell.battle.spread: Contagio
  shell.battle.stalled: La battaglia è in stallo
  shell.battle.status.blaze: Rogo
  shell.battle.status.burn: Ustione
  shell.battle.status.fear: Paura
  shell.battle.status.freeze: Gelo
  shell.battle.status.poison: Veleno
  shell.battle.status.shred: Spezzarmatura
  shell.battle.status.slow: Lentezza
  shell.battle.status.stun: Stordimento
  shell.battle.status.venom: Tossina
  shell.battle.target_again: Premi ancora per cambiare
  shell.battle.targeting: Bersaglio
  shell.battle.targeting.closest: Il più vicino
  shell.battle.targeting.first: Il primo
  shell.battle.targeting.last: "L’ultimo"
  shell.battle.targeting.strongest: Il più forte
  shell.battle.upgrade: Premi ancora per potenziare
  shell.battle.victory: Vittoria
  shell.battle.wave: "Ondata {number}/{count}"
  shell.battle.wave_banner: "Ondata {number}"
  shell.battle.win_first: "Prima vinci: {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Comandi
  shell.family: Famiglia di shader
  shell.family.full: Completa
  shell.family.light: Leggera
  shell.filter: Filtro
  shell.filter.linear: Lineare
  shell.filter.nearest: Più vicino
  shell.fullscreen: Schermo intero
  shell.hint: "{confirm}: scegli   {back}: indietro"
  shell.hint_adjust: "← →: cambia   {back}: indietro"
  shell.hint_capture: "{back}: annulla"
  shell.hint_key: "{confirm}: cambia   {clear}: cancella"
  shell.info: FPS e tempo
  shell.info.bottom: In basso
  shell.info.off: "No"
  shell.info.top: In alto
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: Scala intera
  shell.keys1: Tastiera
  shell.keys2: "Tastiera, giocatore 2"
  shell.language: Lingua
  shell.master: Volume generale
  shell.menu: Menu opzioni
  shell.music: Musica
  shell.mute_master: Silenzia tutto
  shell.mute_music: Silenzia musica
  shell.mute_sound: Silenzia effetti
  shell.needs_gl: Questo computer non ha OpenGL 3.3
  shell.off: "No"
  shell.on: Sì
  shell.options: Opzioni
  shell.pad1: Controller
  shell.pad2: "Controller, giocatore 2"
  shell.pad_added: "Controller {number} collegato"
  shell.pad_removed: "Controller {number} scollegato"
  shell.pause: Pausa
  shell.pause_away: Pausa in secondo piano
  shell.paused: In pausa
  shell.paused_hint: "{resume}: riprendi   {menu}: opzioni"
  shell.preset: Profilo shader
  shell.preset.crt: CRT
  shell.preset.curved: Curvo
  shell.preset.default: Predefinito
  shell.preset.live: Vivo
  shell.preset.minimal: Minimo
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Scansione
  shell.preset.sharp: Nitido
  shell.preset.subtle: Discreto
  shell.press_button: "Premi un pulsante… {seconds}"
  shell.press_key: "Premi un tasto… {seconds}"
  shell.quit: Esci dal gioco
  shell.quit_again: "Premi di nuovo {button} per uscire"
  shell.quit_sure: Esci davvero
  shell.reset: Ripristina
  shell.resume: Riprendi
  shell.saves.ask: "Sovrascrivere lo slot {slot}?"
  shell.saves.auto: Auto
  shell.saves.damaged: è danneggiato
  shell.saves.empty: Vuoto
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "nel gioco non c’è più «{name}», dove è stato salvato"
  shell.saves.keep: "No, conservalo"
  shell.saves.kept: "Il contenuto dello slot è conservato come {kept}."
  shell.saves.load: Carica partita
  shell.saves.newer_engine: è di una versione più recente del motore
  shell.saves.newer_game: "è di una versione successiva del gioco ({name})"
  shell.saves.none: Nessun salvataggio
  shell.saves.not_now: Non si può salvare tra due scene.
  shell.saves.refused: "{file} non si può caricare e resta com’è: {reason}."
  shell.saves.replace: "Sovrascrivi {save}"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Salva partita
  shell.saves.saved: "Salvato nello slot {slot}"
  shell.saves.unloadable: Impossibile caricare
  shell.saves.unreadable: "è illeggibile ({name})"
  shell.set_aside: "{file} è danneggiato o di una versione più recente. È conservato come {kept}."
  shell.shaders: Shader
  shell.shell_keys: Tasti rapidi
  shell.shell_pad: Pulsanti rapidi
  shell.solid: Battaglie in 3D
  shell.sound: Effetti
  shell.supersampling: Supersampling
  shell.supersampling.1: "No"
  shell.swapped: "«{action}» ora è {button}"
  shell.taken: "{button} non è più «{action}»"
  shell.talk.auto: Auto
  shell.talk.close: Chiudi
  shell.talk.copy: Copia
  shell.talk.history: Cronologia
  shell.talk.leave: Vai via
  shell.talk.save: Salva
  shell.talk.skip: Salta
  shell.unreadable: "{file} è illeggibile e resta com’è: {reason}."
  shell.unwritten: "Impossibile salvare {file}: {reason}."
  shell.video: Video
  shell.vsync: Sincronia verticale
  shell.was_reset: Impostazioni ripristinate
  shell.zoom: Zoom finestra
  shell.zoom.0: Auto
  shell.zoom_in: Ingrandisci
  shell.zoom_out: Riduci
  side.crown: La Corona
  side.crown.about: "Archi, lame, cannoni e incantesimi: una risposta a tutto."
  side.forge: Forgiafonda
  side.forge.about: "Scava l’oro, sbarra la strada e bombarda la fila."
  side.grove: La Selva Antica
  side.grove.about: Rallentali e lascia che il veleno si diffonda.
  side.storm: Guglia Tonante
  side.storm.about: "Nessun soldato: solo gelo, fuoco e fulmini."
  side.warband: Il Clan di Guerra
  side.warband.about: "Agguati e terrore contro l’Armata di Ferro."
  skill.crown: Colpo di scudo
  skill.forge: Martellata
  skill.grove: Canto curativo
  skill.storm: Rombo di tuono
  skill.warband: Grido di guerra
  speaker.drummer: Tamburino
  speaker.steward: Siniscalco
  title.motto: Difendi la strada.
  title.name: Bastion
  title.options: Opzioni
  title.play: Gioca
  title.quit: Esci
  title.translated: Le traduzioni sono opera di un modello di IA e non sono state riviste da madrelingua.
  tower.ancients: Antichi
  tower.ancients.about: "Enormi, con la corteccia d’acciaio."
  tower.archers: Arcieri
  tower.archers.about: Frecce rapide. La vedetta scopre i nemici nascosti.
  tower.archmage: Arcimago
  tower.archmage.about: Un grande dardo per i nemici più forti.
  tower.bear_den: Tana degli orsi
  tower.bear_den.about: "Tre orsi i cui artigli squarciano l’armatura."
  tower.big_bang: Gran botto
  tower.big_bang.about: Un barile molto più grosso.
  tower.blowpipes: Cerbottane
  tower.blowpipes.about: Un flusso di dardi velenosi.
  tower.bombard: Bombarda
  tower.bombard.about: Esplode tra i nemici a terra.
  tower.brambles: Rovi
  tower.brambles.about: Un cespuglio sulla strada che graffia e rallenta.
  tower.brazier: Braciere
  tower.brazier.about: Palle di fuoco che esplodono e bruciano.
  tower.bulwark: Baluardo
  tower.bulwark.about: "Un muro d’acciaio."
  tower.clockwork_gate: Cancello a molla
  tower.clockwork_gate.about: Si ricostruisce in un attimo.
  tower.den: Tana dei lupi
  tower.den.about: "Quattro lupi, presto di ritorno. Fiutano i nemici nascosti."
  tower.dire_pack: Branco feroce
  tower.dire_pack.about: "Cinque lupi il cui morso squarcia l’armatura."
  tower.dread_drum: Tamburo del terrore
  tower.dread_drum.about: "Il suo rullo ferisce e spaventa tutt’intorno."
  tower.earthshaker: Scuotiterra
  tower.earthshaker.about: "Percuote il suolo e stordisce tutt’intorno."
  tower.fire_pots: Vasi di fuoco
  tower.fire_pots.about: Incendia tutto ciò che colpisce.
  tower.frost: Totem del gelo
  tower.frost.about: Raggela tutti i nemici intorno.
  tower.garrison: Guarnigione
  tower.garrison.about: Tre soldati difendono la strada.
  tower.gate: Cancello di ferro
  tower.gate.about: Sbarra la strada finché non cede.
  tower.gem_vault: Cripta di gemme
  tower.gem_vault.about: Il filone più ricco di tutti.
  tower.glacier: Ghiacciaio
  tower.glacier.about: I nemici si muovono a stento.
  tower.great_forge: Grande forgia
  tower.great_forge.about: "Non rende più oro, ma potenzia molto le torri vicine."
  tower.great_gun: Gran cannone
  tower.great_gun.about: "Un’enorme esplosione da lontano."
  tower.gunners: Archibugieri
  tower.gunners.about: Colpi pesanti e una lanterna che svela i nemici nascosti.
  tower.hailstorm: Grandinata
  tower.hailstorm.about: La grandine ammacca le armature intorno.
  tower.halberdiers: Alabardieri
  tower.halberdiers.about: Quattro soldati che colpiscono duro.
  "tower.hawk's_nest": Nido del falco
  "tower.hawk's_nest.about": "Velocissimo, vede i nemici nascosti."
  tower.headhunters: Cacciateste
  tower.headhunters.about: Grandi lance da lontano.
  tower.hex: Totem maledetto
  tower.hex.about: Malefici che passano la corazza e possono spaventare.
  tower.lens: Lente del veggente
  tower.lens.about: Potenzia le torri vicine e svela i nemici nascosti.
  tower.longbows: Archi lunghi
  tower.longbows.about: Lunga gittata e un primo colpo potente.
  tower.mages: Torre dei maghi
  tower.mages.about: Dardi lenti che passano la corazza.
  tower.meteor_spire: Guglia meteorica
  tower.meteor_spire.about: Un masso dal cielo.
  tower.mine: "Miniera d’oro"
  tower.mine.about: Rende finché dura la battaglia. Costruiscila presto.
  tower.moon_shrine: Santuario lunare
  tower.moon_shrine.about: "Non spara più, ma potenzia molto le torri vicine."
  tower.moonwell: Pozzo lunare
  tower.moonwell.about: Luce di luna che fora la corazza e svela i nemici nascosti.
  tower.mortar: Mortaio
  tower.mortar.about: Granate lente a lunga gittata.
  tower.nightshade: Belladonna
  tower.nightshade.about: Una tossina molto più letale.
  tower.ogre_pit: Fossa degli ogre
  tower.ogre_pit.about: Due ogre con clave che stordiscono.
  tower.organ_gun: Ribadocchino
  tower.organ_gun.about: "Tante canne, quasi nessuna pausa."
  tower.orrery: Planetario
  tower.orrery.about: Le torri vicine tirano più in fretta e più lontano.
  tower.paladins: Paladini
  tower.paladins.about: Corazza e colpi che stordiscono.
  tower.phoenix_roost: Nido della fenice
  tower.phoenix_roost.about: Fiamme feroci che si propagano quando un nemico muore.
  tower.pit: Trappola esplosiva
  tower.pit.about: Un barile sepolto che scoppia sotto un gruppo.
  tower.rocket_rack: Lanciarazzi
  tower.rocket_rack.about: Razzi che colpiscono anche in aria.
  tower.rune_cannon: Cannone runico
  tower.rune_cannon.about: "Colpi magici che incrinano l’armatura."
  tower.sky_lance: Lancia celeste
  tower.sky_lance.about: Un fulmine da lontano che stordisce sempre.
  tower.soul_eater: Divoranime
  tower.soul_eater.about: Un terribile maleficio alla volta.
  tower.spark: Asta di scintille
  tower.spark.about: Fulmini istantanei che possono stordire.
  tower.spears: Capanna delle lance
  tower.spears.about: La prima lancia è quella che fa più male.
  tower.spore_bed: Letto di spore
  tower.spore_bed.about: "Un’ampia nube di tossina contagiosa."
  tower.starfall: Stelle cadenti
  tower.starfall.about: Le stelle piombano su un gruppo.
  tower.strangleroot: Strozzaradice
  tower.strangleroot.about: Le radici immobilizzano i nemici.
  tower.sun_prism: Prisma solare
  tower.sun_prism.about: Le torri vicine colpiscono molto più forte.
  tower.tar_pit: Pozza di pece
  tower.tar_pit.about: Pece ardente che si attacca.
  tower.thornbow: Arco di spine
  tower.thornbow.about: Spine avvelenate. Il veleno si propaga quando un nemico muore.
  tower.thunderhead: Nembo
  tower.thunderhead.about: Ogni fulmine salta ai nemici vicini.
  tower.timekeeper: Custode del tempo
  tower.timekeeper.about: Ogni dardo rallenta un piccolo gruppo.
  tower.treants: Cerchio silvano
  tower.treants.about: Due vecchi alberi sbarrano il passo.
  tower.volley: Raffica
  tower.volley.about: "Una pioggia di frecce che trova ogni varco nell’armatura."
lines:
  meadow-horde-1: "L’Orda del Pantano risale la strada, e non si è pulita i piedi."
  meadow-horde-2-knight: Allora le insegneremo le buone maniere.
  meadow-horde-2-rider: Sta calpestando il trifoglio. Così non va.
  meadow-horde-2-queen: Bene. Mi si stava freddando il martello.
  meadow-horde-2-stormcaller: "Prevedo fulmini, a tratti intensi."
  meadow-horde-3: "Costruite sulle curve, dove le torri tirano più a lungo. E attenzione ai pipistrelli: sorvolano tutto ciò che mettiamo sulla strada."
  meadow-host-1: "Capo! Arriva l’Armata di Ferro. Tutti lustri, e tutti al passo."
  meadow-host-2: Bene. Ciò che luccica si mira meglio.
  meadow-host-3: "Le lance rimbalzano sulle corazze, ma i malefici ci passano attraverso. E i grifoni volano sopra i nostri lupi!"
  ford-horde-1: Due strade attraversano il fiume e si uniscono dalla nostra parte.
  ford-horde-2: Quindi un buon agguato basta per entrambe. Che risparmio.
  ford-horde-3: "Costruite dove si uniscono. Aspettatevi cavalcalupi da sud e, più tardi, pipistrelli da nord."
  ford-host-1: "Due strade sul fiume, Capo. Le ho contate due volte."
  ford-host-2: "E dove si incontrano, incontreranno noi."
  ford-host-3: "Lancieri da sud, poi grifoni da nord. Sotterra la polvere all’incrocio!"
  amberwood-horde-1: "Ci sono ombre nel bosco. I nostri esploratori non hanno visto nulla, e non gli è piaciuto affatto."
  amberwood-horde-2: "Come si colpisce ciò che non si vede?"
  amberwood-horde-3: "Con una torre che le individui, prima della terza ondata. La strada torna indietro, così sorveglierà due tratti."
  amberwood-host-1: "Le loro esploratrici sono nel bosco. Non ne ho vista nessuna, quindi è vero."
  amberwood-host-2: Ai lupi non servono gli occhi. Gli umani sanno di sapone.
  amberwood-host-3: "Allora una tana dei lupi prima della terza ondata, o le torri non avranno a cosa mirare."
  dunes-horde-1: Arrivano da est e da ovest. Alcuni anche da sotto.
  dunes-horde-2: "Sabbia negli stivali, e ora pure gli scavatori."
  dunes-horde-3: Sottoterra nulla li colpisce. Distanziate le torri e prendeteli quando salgono a respirare.
  dunes-host-1: "Arrivano da est e da ovest, e i genieri scavano sotto le nostre trappole. Così non vale!"
  dunes-host-2: Anche una talpa deve respirare.
  dunes-host-3: "Allora torri lungo le due strade, e botte a tutto ciò che spunta."
  frostpass-horde-1: "Due passi che non si incontrano mai. I troll tenteranno prima quello alto, poi quello basso."
  frostpass-horde-2: Non posso essere in due posti insieme. Ci ho provato.
  frostpass-horde-3: "Allora dividete le torri e andate dove la linea cede. E tenete d’occhio il cielo sul passo basso."
  frostpass-host-1: "Carri da guerra, Capo! Prima sul passo alto, poi su quello basso."
  frostpass-host-2: Mi piacciono i carri. Hanno il ripieno morbido.
  frostpass-host-3: "Tre soldati in ognuno! Rompili lontano dal campo e difendi entrambi i passi."
  cinder-horde-1: "Tre strade, una porta e il Re del Pantano in persona. Mi sono permesso di fare i bagagli."
  cinder-horde-2: Disfali. Finisce qui.
  cinder-horde-3: "Allora serbate il nostro potere per quando cadrà. Scoppia in sei melme, e io non passo lo straccio."
  cinder-host-1: "Tre strade e il Maresciallo di Ferro. Non teme nulla, nemmeno il mio tamburo."
  cinder-host-2: Non serve che mi tema. Basta che cada.
  cinder-host-3: "Allora tieni da parte il macigno. Quando cade, quattro delle sue guardie combattono ancora."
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
