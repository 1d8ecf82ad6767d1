# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: "L’Horda del Fangar"
  army.host: La Host de Ferro
  enemy.bat: Ratpenat
  enemy.bat.about: Vola per sobre de tot el que hi ha al camí.
  enemy.cleric: Clergue
  enemy.cleric.about: Guareix els del voltant i resisteix la màgia.
  enemy.creeper: Grimpaire
  enemy.creeper.about: "S’enfila pels portals."
  enemy.delver: Excavador
  enemy.delver.about: Cava per sota de les teves defenses.
  enemy.goblin: Gòblin
  enemy.goblin.about: "Feble, i mai no va sol."
  enemy.griffin: Griu
  enemy.griffin.about: Vola per sobre de tot el que hi ha al camí.
  enemy.lancer: Llancer
  enemy.lancer.about: Cavalca de pressa i pica fort.
  enemy.levy: Recluta
  enemy.levy.about: Un pagès amb una forca.
  enemy.man-at-arms: "Home d’armes"
  enemy.man-at-arms.about: La cuirassa li desvia fletxes i espases.
  enemy.marshal: El Mariscal de Ferro
  enemy.marshal.about: La seva guàrdia continua lluitant quan cau.
  enemy.mire_king: El Rei del Fangar
  enemy.mire_king.about: "Quan cau, esclata en llots."
  enemy.ooze: Llot
  enemy.ooze.about: Un tros del Rei del Fangar.
  enemy.orc: Orc
  enemy.orc.about: La cuirassa li desvia fletxes i espases.
  enemy.sapper: Sapador
  enemy.sapper.about: Cava per sota de les teves defenses.
  enemy.scout: Exploradora
  enemy.scout.about: Les torres només li disparen si alguna la detecta.
  enemy.shade: Ombra
  enemy.shade.about: Les torres només li disparen si alguna la detecta.
  enemy.shaman: Xaman
  enemy.shaman.about: Guareix els del voltant i resisteix la màgia.
  enemy.troll: Trol
  enemy.troll.about: "Enorme, i més dur a cada onada."
  enemy.war_wagon: Carro de guerra
  enemy.war_wagon.about: "Quan es trenca, en surten soldats."
  enemy.wolf_rider: Genet de llop
  enemy.wolf_rider.about: "Ràpid; esquiva un cop de cada quatre."
  hero.crown: El Cavaller del Lleó
  hero.forge: "La Reina de l’Enclusa"
  hero.grove: El Genet del Cérvol
  hero.storm: El Cridatempestes
  hero.warband: El Cabdill Ullals
  map.amberwood: "Bosc d’Ambre"
  map.amberwood.about: El camí gira cua entre els arbres de tardor.
  map.cinder: Porta de Cendra
  map.cinder.about: "Tres camins, una porta i cap retirada."
  map.dunes: Dunes de Vidre
  map.dunes.about: "Venen de l’est i de l’oest alhora."
  map.ford: "Gual de l’Agró"
  map.ford.about: "Dos camins s’ajunten passat el riu."
  map.frostpass: Coll del Gebre
  map.frostpass.about: "Dos colls que no es troben mai. Guarda’ls tots dos."
  map.meadow: Prat dels Trèvols
  map.meadow.about: "Un camí llarg, i temps per aprendre’l."
  opening.banners: Cinc estendards li barren el pas.
  opening.horde: "Llavors l’Horda del Fangar va sorgir dels aiguamolls."
  opening.peace: "Durant cent estius, els camins van estar en pau."
  power.crown: Pluja de foc
  power.crown.about: Crema tot el que toca.
  power.forge: Barril de pólvora
  power.forge.about: Una explosió molt gran.
  power.grove: Brotada salvatge
  power.grove.about: Les arrels atrapen i enverinen un grup.
  power.storm: "Cor de l’hivern"
  power.storm.about: Glaça un cercle ampli.
  power.warband: Penyal
  power.warband.about: Esclafa i dispersa un grup.
  shell.action.action: Acció
  shell.action.back: Enrere
  shell.action.confirm: Confirma
  shell.action.down: Avall
  shell.action.jump: Salta
  shell.action.left: Esquerra
  shell.action.right: Dreta
  shell.action.start: Inici
  shell.action.up: Amunt
  shell.aspect: Format
  shell.aspect.square: Quadrat
  shell.audio: So
  shell.back: Enrere
  shell.battle.against: "Enemic: {army}"
  shell.battle.aim_power: "{name}: tria l’objectiu"
  shell.battle.ambush: Emboscada
  shell.battle.bonus: Prima per avançar
  shell.battle.build: Torna a prémer per construir
  shell.battle.call: Crida-la ara
  shell.battle.continue: Continua
  shell.battle.cooldown: Cada
  shell.battle.countdown: "Primera onada d’aquí a {seconds} s"
  shell.battle.damage: Dany
  shell.battle.defeat: Derrota
  shell.battle.detect: Detecció
  shell.battle.gated: Encara no disponible
  shell.battle.hard: Difícil
  shell.battle.hard_opened: Mode difícil desbloquejat
  shell.battle.health: Salut
  shell.battle.hero: Heroi
  shell.battle.hits.air: Només aire
  shell.battle.hits.ground: Només terra
  shell.battle.income: Ingressos
  shell.battle.last_wave: Última onada
  shell.battle.leave: Surt
  shell.battle.lives_kept: "Vides restants: {lives} de {count}"
  shell.battle.locked: Bloquejat
  shell.battle.maps: Tria una batalla
  shell.battle.more_damage: Més dany
  shell.battle.more_range: Més abast
  shell.battle.more_rate: Més cadència
  shell.battle.needs_stars: "Estrelles necessàries: {count}"
  shell.battle.next: Batalla següent
  shell.battle.next_wave: Onada següent
  shell.battle.power: Poder
  shell.battle.pulse: Polsació
  shell.battle.range: Abast
  shell.battle.reached: "Has arribat a l’onada {number} de {count}"
  shell.battle.retry: Torna-hi
  shell.battle.seconds: "{seconds} s"
  shell.battle.sell: Ven
  shell.battle.sell_again: Torna a prémer per vendre
  shell.battle.send_hero: "{name}: tria la destinació"
  shell.battle.short: "Or que falta: {count}"
  shell.battle.sides: Tria el teu bàndol
  shell.battle.soldiers: Soldats
  shell.battle.splash: Àrea
  shell.battle.spread: Contagi
  shell.battle.stalled: "La batalla s’ha estancat"
  shell.battle.status.blaze: Flamarada
  shell.battle.status.burn: Cremada
  shell.battle.status.fear: Por
  shell.battle.status.freeze: Glaç
  shell.battle.status.poison: Verí
  shell.battle.status.shred: Trencaarmadura
  shell.battle.status.slow: Lentitud
  shell.battle.status.stun: Atordiment
  shell.battle.status.venom: Metzina
  shell.battle.target_again: Torna a prémer per canviar
  shell.battle.targeting: Objectiu
  shell.battle.targeting.closest: El més proper
  shell.battle.targeting.first: El primer
  shell.battle.targeting.last: "L’últim"
  shell.battle.targeting.strongest: El més fort
  shell.battle.upgrade: Torna a prémer per millorar
  shell.battle.victory: Victòria
  shell.battle.wave: "Onada {number}/{count}"
  shell.battle.wave_banner: "Onada {number}"
  shell.battle.win_first: "Guanya abans: {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Controls
  shell.family: Família de shaders
  shell.family.full: Completa
  shell.family.light: Lleugera
  shell.filter: Filtre
  shell.filter.linear: Lineal
  shell.filter.nearest: Més proper
  shell.fullscreen: Pantalla completa
  shell.hint: "{confirm}: tria   {back}: enrere"
  shell.hint_adjust: "← →: canvia   {back}: enrere"
  shell.hint_capture: "{back}: cancel·la"
  shell.hint_key: "{confirm}: canvia   {clear}: esborra"
  shell.info: FPS i temps
  shell.info.bottom: A baix
  shell.info.off: "No"
  shell.info.top: A dalt
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: Escala entera
  shell.keys1: Teclat
  shell.keys2: "Teclat, jugador 2"
  shell.language: Llengua
  shell.master: Volum general
  shell.menu: "Menú d’opcions"
  shell.music: Música
  shell.mute_master: Silencia-ho tot
  shell.mute_music: Silencia la música
  shell.mute_sound: Silencia els efectes
  shell.needs_gl: Aquest ordinador no té OpenGL 3.3
  shell.off: "No"
  shell.on: Sí
  shell.options: Opcions
  shell.pad1: Comandament
  shell.pad2: "Comandament, jugador 2"
  shell.pad_added: "Comandament {number} connectat"
  shell.pad_removed: "Comandament {number} desconnectat"
  shell.pause: Pausa
  shell.pause_away: Pausa en segon pla
  shell.paused: En pausa
  shell.paused_hint: "{resume}: reprèn   {menu}: opcions"
  shell.preset: Predefinició
  shell.preset.crt: CRT
  shell.preset.curved: Corbat
  shell.preset.default: Per defecte
  shell.preset.live: Viu
  shell.preset.minimal: Mínim
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Línies
  shell.preset.sharp: Nítid
  shell.preset.subtle: Subtil
  shell.press_button: "Prem un botó… {seconds}"
  shell.press_key: "Prem una tecla… {seconds}"
  shell.quit: Surt del joc
  shell.quit_again: "Torna a prémer {button} per sortir"
  shell.quit_sure: "Sí, surt"
  shell.reset: Restableix
  shell.resume: Reprèn
  shell.saves.ask: "Vols substituir la ranura {slot}?"
  shell.saves.auto: Auto
  shell.saves.damaged: està malmès
  shell.saves.empty: Buida
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "el joc ja no té «{name}», on es va desar"
  shell.saves.keep: "No, conserva-la"
  shell.saves.kept: "El que hi havia a la ranura es conserva com a {kept}."
  shell.saves.load: Carrega una partida
  shell.saves.newer_engine: "és d’una versió més nova del motor"
  shell.saves.newer_game: "és d’una versió posterior del joc ({name})"
  shell.saves.none: Encara no hi ha partides desades
  shell.saves.not_now: No es pot desar entre dues escenes.
  shell.saves.refused: "{file} no es pot carregar i es deixa intacte: {reason}."
  shell.saves.replace: "Substitueix {save}"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Desa la partida
  shell.saves.saved: "S’ha desat a la ranura {slot}"
  shell.saves.unloadable: No es pot carregar
  shell.saves.unreadable: "no es pot llegir ({name})"
  shell.set_aside: "{file} està malmès o és d’una versió més nova. Es conserva com a {kept}."
  shell.shaders: Shaders
  shell.shell_keys: Tecles de drecera
  shell.shell_pad: Botons de drecera
  shell.solid: Batalles en 3D
  shell.sound: Efectes
  shell.supersampling: Supermostreig
  shell.supersampling.1: "No"
  shell.swapped: "«{action}» ara és {button}"
  shell.taken: "{button} ja no és «{action}»"
  shell.talk.auto: Auto
  shell.talk.close: Tanca
  shell.talk.copy: Copia
  shell.talk.history: Historial
  shell.talk.leave: Marxa
  shell.talk.save: Desa
  shell.talk.skip: Omet
  shell.unreadable: "{file} no es pot llegir i es deixa intacte: {reason}."
  shell.unwritten: "No s’ha pogut desar {file}: {reason}."
  shell.video: Vídeo
  shell.vsync: Sincronia vertical
  shell.was_reset: Valors restablerts
  shell.zoom: Zoom de la finestra
  shell.zoom.0: Auto
  shell.zoom_in: Apropa
  shell.zoom_out: Allunya
  side.crown: La Corona
  side.crown.about: "Arcs, espases, canons i encanteris: resposta per a tot."
  side.forge: Fargafonda
  side.forge.about: "Treu or, barra el camí i bombardeja la cua."
  side.grove: El Bosc Vell
  side.grove.about: "Frena’ls i deixa que el verí s’escampi."
  side.storm: Torre Tempesta
  side.storm.about: "Ni un soldat: només gebre, foc i llamps."
  side.warband: El Clan de Guerra
  side.warband.about: Emboscades i terror contra la Host de Ferro.
  skill.crown: "Cop d’escut"
  skill.forge: Cop de mall
  skill.grove: Cant guaridor
  skill.storm: Tronada
  skill.warband: Crit de guerra
  speaker.drummer: Timbaler
  speaker.steward: Senescal
  title.motto: Defensa el camí.
  title.name: Bastion
  title.options: Opcions
  title.play: Juga
  title.quit: Surt
  title.translated: "Les traduccions són obra d’un model d’IA i no les ha revisat cap parlant nadiu."
  tower.ancients: Ancestres
  tower.ancients.about: "Enormes, amb l’escorça com l’acer."
  tower.archers: Arquers
  tower.archers.about: Fletxes ràpides. El guaita descobreix enemics ocults.
  tower.archmage: Arximag
  tower.archmage.about: Un gran raig per als enemics més forts.
  tower.bear_den: "Cau d’ossos"
  tower.bear_den.about: "Tres ossos amb urpes que esquincen l’armadura."
  tower.big_bang: Gran espetec
  tower.big_bang.about: Un barril molt més gros.
  tower.blowpipes: Sarbatanes
  tower.blowpipes.about: Un doll de dards verinosos.
  tower.bombard: Bombarda
  tower.bombard.about: Esclata entre els enemics de terra.
  tower.brambles: Esbarzers
  tower.brambles.about: Una bardissa al camí que talla i frena.
  tower.brazier: Braser
  tower.brazier.about: Boles de foc que esclaten i cremen.
  tower.bulwark: Baluard
  tower.bulwark.about: "Un mur d’acer."
  tower.clockwork_gate: Portal mecànic
  tower.clockwork_gate.about: Es refà en un instant.
  tower.den: Llobatera
  tower.den.about: Quatre llops que tornen aviat. Ensumen els enemics ocults.
  tower.dire_pack: Llopada ferotge
  tower.dire_pack.about: "Cinc llops amb ullals que esquincen l’armadura."
  tower.dread_drum: Timbal del terror
  tower.dread_drum.about: El seu redoblament fereix i espanta al voltant.
  tower.earthshaker: Sacsejaterres
  tower.earthshaker.about: Pica a terra i atordeix al voltant.
  tower.fire_pots: Olles de foc
  tower.fire_pots.about: Encén tot el que toca.
  tower.frost: Tòtem de gebre
  tower.frost.about: Refreda tots els enemics del voltant.
  tower.garrison: Guarnició
  tower.garrison.about: Tres soldats defensen el camí.
  tower.gate: Portal de ferro
  tower.gate.about: Barra el camí fins que el trenquen.
  tower.gem_vault: Cambra de gemmes
  tower.gem_vault.about: La veta més rica de totes.
  tower.glacier: Glacera
  tower.glacier.about: Els enemics amb prou feines es mouen.
  tower.great_forge: Gran farga
  tower.great_forge.about: "Ja no dona or, però reforça molt les torres properes."
  tower.great_gun: Gran canó
  tower.great_gun.about: Una explosió enorme des de lluny.
  tower.gunners: Arcabussers
  tower.gunners.about: Bales pesants i un fanal que revela enemics ocults.
  tower.hailstorm: Pedregada
  tower.hailstorm.about: La pedra abonyega les armadures del voltant.
  tower.halberdiers: Alabarders
  tower.halberdiers.about: Quatre soldats que piquen fort.
  "tower.hawk's_nest": Niu de falcó
  "tower.hawk's_nest.about": "Molt ràpid, i veu els enemics ocults."
  tower.headhunters: Caçacaps
  tower.headhunters.about: Grans llances des de lluny.
  tower.hex: Tòtem maleït
  tower.hex.about: Maleficis que travessen cuirasses i poden espantar.
  tower.lens: Lent del vident
  tower.lens.about: Reforça les torres properes i revela enemics ocults.
  tower.longbows: Arcs llargs
  tower.longbows.about: "Molt d’abast i un primer tret potent."
  tower.mages: Torre de mags
  tower.mages.about: Raigs lents que travessen cuirasses.
  tower.meteor_spire: Torre de meteors
  tower.meteor_spire.about: Una roca caiguda del cel.
  tower.mine: "Mina d’or"
  tower.mine.about: Rendeix mentre dura la batalla. Fes-la aviat.
  tower.moon_shrine: Santuari lunar
  tower.moon_shrine.about: "Ja no dispara, però reforça molt les torres properes."
  tower.moonwell: Pou de lluna
  tower.moonwell.about: Clar de lluna que forada cuirasses i revela enemics ocults.
  tower.mortar: Morter
  tower.mortar.about: Projectils lents de llarg abast.
  tower.nightshade: Belladona
  tower.nightshade.about: Una metzina molt més letal.
  tower.ogre_pit: "Clot d’ogres"
  tower.ogre_pit.about: Dos ogres amb garrots que atordeixen.
  tower.organ_gun: "Canó d’orgue"
  tower.organ_gun.about: "Molts canons, gairebé sense pausa."
  tower.orrery: Planetari
  tower.orrery.about: Les torres properes disparen més de pressa i més lluny.
  tower.paladins: Paladins
  tower.paladins.about: Cuirassa i cops que atordeixen.
  tower.phoenix_roost: Niu de fènix
  tower.phoenix_roost.about: "Flames ferotges que s’escampen quan mor un enemic."
  tower.pit: Parany de pólvora
  tower.pit.about: Un barril colgat que esclata sota un grup.
  tower.rocket_rack: Llançacoets
  tower.rocket_rack.about: "Coets que també arriben a l’aire."
  tower.rune_cannon: Canó rúnic
  tower.rune_cannon.about: "Bales màgiques que esquerden l’armadura."
  tower.sky_lance: Llança celeste
  tower.sky_lance.about: Un llamp llunyà que sempre atordeix.
  tower.soul_eater: Menjaànimes
  tower.soul_eater.about: Un malefici terrible cada cop.
  tower.spark: "Vara d’espurnes"
  tower.spark.about: Llamps instantanis que poden atordir.
  tower.spears: Cabana de llances
  tower.spears.about: La primera llança és la que fa més mal.
  tower.spore_bed: "Jaç d’espores"
  tower.spore_bed.about: Un gran núvol de metzina contagiosa.
  tower.starfall: "Pluja d’estels"
  tower.starfall.about: Estels fugaços cauen sobre un grup.
  tower.strangleroot: Arrel escanyadora
  tower.strangleroot.about: Les arrels immobilitzen els enemics.
  tower.sun_prism: Prisma solar
  tower.sun_prism.about: Les torres properes piquen molt més fort.
  tower.tar_pit: Pou de quitrà
  tower.tar_pit.about: "Quitrà encès que s’enganxa."
  tower.thornbow: "Arc d’espines"
  tower.thornbow.about: "Espines enverinades. El verí s’escampa quan mor un enemic."
  tower.thunderhead: Nuvolada
  tower.thunderhead.about: Cada llamp salta als del voltant.
  tower.timekeeper: Guardià del temps
  tower.timekeeper.about: Cada raig frena un grup petit.
  tower.treants: "Rotllana d’arbres"
  tower.treants.about: Dos arbres vells barren el pas.
  tower.volley: Andanada
  tower.volley.about: "Una pluja de fletxes que troba cada escletxa de l’armadura."
lines:
  meadow-horde-1: "L’Horda del Fangar puja pel camí, i no s’ha netejat els peus."
  meadow-horde-2-knight: Doncs li ensenyarem bones maneres.
  meadow-horde-2-rider: Està trepitjant el trèvol. Això sí que no.
  meadow-horde-2-queen: "Millor. Se m’estava refredant el martell."
  meadow-horde-2-stormcaller: "Pronostico llamps, localment forts."
  meadow-horde-3: "Construïu als revolts, on les torres disparen més estona. I compte amb els ratpenats: volen per sobre de tot el que posem al camí."
  meadow-host-1: "Cabdill! Ve la Host de Ferro. Tots lluents i marcant el pas."
  meadow-host-2: "Millor. El que lluu és fàcil d’encertar."
  meadow-host-3: "Les llances reboten a les cuirasses, però els maleficis les travessen. I els grius volen per sobre dels nostres llops!"
  ford-horde-1: "Dos camins travessen el riu i s’ajunten a la nostra riba."
  ford-horde-2: "Així, una bona emboscada serveix per a tots dos. Quin estalvi."
  ford-horde-3: "Construïu on s’ajunten. Vindran genets de llop pel sud i, més tard, ratpenats pel nord."
  ford-host-1: "Dos camins passen el riu, Cabdill. Els he comptat dos cops."
  ford-host-2: "I allà on es troben, ens hi trobaran."
  ford-host-3: "Llancers pel sud, i després grius pel nord. Colga la pólvora a la cruïlla!"
  amberwood-horde-1: "Hi ha ombres al bosc. Els nostres exploradors no han vist res, i no els ha agradat gens."
  amberwood-horde-2: "Com s’encerta el que no es veu?"
  amberwood-horde-3: "Amb una torre que les detecti, abans de la tercera onada. El camí gira cua, així que vigilarà dos trams."
  amberwood-host-1: "Les seves exploradores són al bosc. No n’he vist cap, o sigui que és veritat."
  amberwood-host-2: Als llops no els calen ulls. Els humans fan olor de sabó.
  amberwood-host-3: "Doncs una llobatera abans de la tercera onada, o les torres no sabran on apuntar."
  dunes-horde-1: "Venen de l’est i de l’oest. Alguns, també de sota."
  dunes-horde-2: "Sorra a les botes, i ara, a sobre, excavadors."
  dunes-horde-3: Sota terra res no els toca. Repartiu les torres i enxampeu-los quan surtin a respirar.
  dunes-host-1: "Venen de l’est i de l’oest, i els sapadors caven sota els nostres paranys. Això és fer trampa!"
  dunes-host-2: Fins i tot un talp ha de respirar.
  dunes-host-3: "Doncs torres als dos camins, i garrotada a tot el que tregui el cap."
  frostpass-horde-1: Dos colls que no es troben mai. Els trols provaran primer el de dalt i després el de baix.
  frostpass-horde-2: No puc ser a dos llocs alhora. Ja ho he provat.
  frostpass-horde-3: Doncs repartiu les torres i aneu on cedeixi la línia. I vigileu el cel sobre el coll de baix.
  frostpass-host-1: "Carros de guerra, Cabdill! Primer pel coll de dalt, després pel de baix."
  frostpass-host-2: "M’agraden els carros. Tenen el farcit tou."
  frostpass-host-3: "Tres soldats a cadascun! Trenca’ls lluny del campament i guarda tots dos colls."
  cinder-horde-1: "Tres camins, una porta i el Rei del Fangar en persona. M’he pres la llibertat de fer les maletes."
  cinder-horde-2: "Desfes-les. Això s’acaba aquí."
  cinder-horde-3: "Doncs reserveu el nostre poder per quan caigui. Esclata en sis llots, i jo no penso fregar."
  cinder-host-1: "Tres camins i el Mariscal de Ferro. No té por de res, ni del meu timbal."
  cinder-host-2: "No cal que em temi. N’hi ha prou que caigui."
  cinder-host-3: "Doncs guarda el penyal. Quan caigui, quatre guàrdies seus continuaran lluitant."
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
