# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: La Horde du Marais
  army.host: "L’Ost de Fer"
  enemy.bat: Chauve-souris
  enemy.bat.about: Survole tout ce qui est sur la route.
  enemy.cleric: Clerc
  enemy.cleric.about: Soigne ses voisins et résiste à la magie.
  enemy.creeper: Rampant
  enemy.creeper.about: Escalade les portes.
  enemy.delver: Fouisseur
  enemy.delver.about: Creuse sous vos défenses.
  enemy.goblin: Gobelin
  enemy.goblin.about: "Faible, et jamais seul."
  enemy.griffin: Griffon
  enemy.griffin.about: Survole tout ce qui est sur la route.
  enemy.lancer: Lancier
  enemy.lancer.about: Galope vite et frappe fort.
  enemy.levy: Conscrit
  enemy.levy.about: Un paysan et sa fourche.
  enemy.man-at-arms: "Homme d’armes"
  enemy.man-at-arms.about: Son armure dévie flèches et lames.
  enemy.marshal: Le Maréchal de Fer
  enemy.marshal.about: Sa garde se bat encore après sa chute.
  enemy.mire_king: Le Roi du Marais
  enemy.mire_king.about: Éclate en limons quand il tombe.
  enemy.ooze: Limon
  enemy.ooze.about: Un morceau du Roi du Marais.
  enemy.orc: Orque
  enemy.orc.about: Son armure dévie flèches et lames.
  enemy.sapper: Sapeur
  enemy.sapper.about: Creuse sous vos défenses.
  enemy.scout: Éclaireuse
  enemy.scout.about: "Les tours ne la visent que si l’une la détecte."
  enemy.shade: Ombre
  enemy.shade.about: "Les tours ne la visent que si l’une la détecte."
  enemy.shaman: Chaman
  enemy.shaman.about: Soigne ses voisins et résiste à la magie.
  enemy.troll: Troll
  enemy.troll.about: "Énorme, et plus coriace à chaque vague."
  enemy.war_wagon: Char de guerre
  enemy.war_wagon.about: Des soldats en sortent quand il se brise.
  enemy.wolf_rider: Monte-loup
  enemy.wolf_rider.about: "Rapide, il esquive un coup sur quatre."
  hero.crown: Le Chevalier au Lion
  hero.forge: "La Reine de l’Enclume"
  hero.grove: Le Cavalier au Cerf
  hero.storm: Le Mande-Orage
  hero.warband: Le Chef aux Défenses
  map.amberwood: "Bois-d’Ambre"
  map.amberwood.about: "La route fait demi-tour sous les arbres d’automne."
  map.cinder: Porte des Cendres
  map.cinder.about: "Trois routes, une porte, et plus aucun repli."
  map.dunes: Dunes de Verre
  map.dunes.about: "Ils arrivent de l’est et de l’ouest à la fois."
  map.ford: Gué du Héron
  map.ford.about: Deux routes se rejoignent après la rivière.
  map.frostpass: Col du Givre
  map.frostpass.about: Deux cols qui ne se croisent jamais. Gardez les deux.
  map.meadow: Pré aux Trèfles
  map.meadow.about: "Une longue route, et le temps de l’apprendre."
  opening.banners: Cinq bannières lui barrent la route.
  opening.horde: Puis la Horde du Marais surgit de la fange.
  opening.peace: "Cent étés durant, les routes furent paisibles."
  power.crown: Pluie de feu
  power.crown.about: "Brûle tout ce qu’elle touche."
  power.forge: Baril de poudre
  power.forge.about: Une très grosse explosion.
  power.grove: Pousse sauvage
  power.grove.about: Des racines retiennent et empoisonnent un groupe.
  power.storm: Grand hiver
  power.storm.about: Gèle une vaste zone.
  power.warband: Rocher
  power.warband.about: Écrase et disperse un groupe.
  shell.action.action: Action
  shell.action.back: Retour
  shell.action.confirm: Valider
  shell.action.down: Bas
  shell.action.jump: Sauter
  shell.action.left: Gauche
  shell.action.right: Droite
  shell.action.start: Start
  shell.action.up: Haut
  shell.aspect: Format
  shell.aspect.square: Carré
  shell.audio: Audio
  shell.back: Retour
  shell.battle.against: "Ennemi : {army}"
  shell.battle.aim_power: "{name} : choisissez la cible"
  shell.battle.ambush: Embuscade
  shell.battle.bonus: "Prime d’avance"
  shell.battle.build: Appuyez encore pour bâtir
  shell.battle.call: Lancer maintenant
  shell.battle.continue: Continuer
  shell.battle.cooldown: Délai
  shell.battle.countdown: "Première vague dans {seconds} s"
  shell.battle.damage: Dégâts
  shell.battle.defeat: Défaite
  shell.battle.detect: Détection
  shell.battle.gated: Pas encore disponible
  shell.battle.hard: Difficile
  shell.battle.hard_opened: Mode difficile débloqué
  shell.battle.health: Santé
  shell.battle.hero: Héros
  shell.battle.hits.air: Air uniquement
  shell.battle.hits.ground: Sol uniquement
  shell.battle.income: Revenu
  shell.battle.last_wave: Dernière vague
  shell.battle.leave: Quitter
  shell.battle.lives_kept: "Vies restantes : {lives} sur {count}"
  shell.battle.locked: Verrouillé
  shell.battle.maps: Choisissez une bataille
  shell.battle.more_damage: Dégâts
  shell.battle.more_range: Portée
  shell.battle.more_rate: Cadence
  shell.battle.needs_stars: "Étoiles requises : {count}"
  shell.battle.next: Bataille suivante
  shell.battle.next_wave: Vague suivante
  shell.battle.power: Pouvoir
  shell.battle.pulse: Onde
  shell.battle.range: Portée
  shell.battle.reached: "Vague atteinte : {number} sur {count}"
  shell.battle.retry: Réessayer
  shell.battle.seconds: "{seconds} s"
  shell.battle.sell: Vendre
  shell.battle.sell_again: Appuyez encore pour vendre
  shell.battle.send_hero: "{name} : choisissez la destination"
  shell.battle.short: "Or manquant : {count}"
  shell.battle.sides: Choisissez votre camp
  shell.battle.soldiers: Soldats
  shell.battle.splash: Zone
  shell.battle.spread: Contagion
  shell.battle.stalled: "La bataille s’est enlisée"
  shell.battle.status.blaze: Brasier
  shell.battle.status.burn: Brûlure
  shell.battle.status.fear: Peur
  shell.battle.status.freeze: Gel
  shell.battle.status.poison: Poison
  shell.battle.status.shred: Brise-armure
  shell.battle.status.slow: Lenteur
  shell.battle.status.stun: Étourdissement
  shell.battle.status.venom: Venin
  shell.battle.target_again: Appuyez encore pour changer
  shell.battle.targeting: Cible
  shell.battle.targeting.closest: Le plus proche
  shell.battle.targeting.first: Le premier
  shell.battle.targeting.last: Le dernier
  shell.battle.targeting.strongest: Le plus fort
  shell.battle.upgrade: Appuyez encore pour améliorer
  shell.battle.victory: Victoire
  shell.battle.wave: "Vague {number}/{count}"
  shell.battle.wave_banner: "Vague {number}"
  shell.battle.win_first: "Gagnez d’abord : {battle}"
  shell.changed: "{option} : {value}"
  shell.controls: Commandes
  shell.family: Famille de shaders
  shell.family.full: Complète
  shell.family.light: Légère
  shell.filter: Filtre
  shell.filter.linear: Linéaire
  shell.filter.nearest: Au plus proche
  shell.fullscreen: Plein écran
  shell.hint: "{confirm} : choisir   {back} : retour"
  shell.hint_adjust: "← → : modifier   {back} : retour"
  shell.hint_capture: "{back} : annuler"
  shell.hint_key: "{confirm} : modifier   {clear} : effacer"
  shell.info: Images/s et durée
  shell.info.bottom: En bas
  shell.info.off: Non
  shell.info.top: En haut
  shell.info_line: "{rate} i/s  {time}"
  shell.integer_scale: Échelle entière
  shell.keys1: Clavier
  shell.keys2: "Clavier, joueur 2"
  shell.language: Langue
  shell.master: Volume général
  shell.menu: Menu des options
  shell.music: Musique
  shell.mute_master: Tout couper
  shell.mute_music: Couper la musique
  shell.mute_sound: Couper les effets
  shell.needs_gl: "Cet ordinateur n’a pas OpenGL 3.3"
  shell.off: Non
  shell.on: Oui
  shell.options: Options
  shell.pad1: Manette
  shell.pad2: "Manette, joueur 2"
  shell.pad_added: "Manette {number} connectée"
  shell.pad_removed: "Manette {number} déconnectée"
  shell.pause: Pause
  shell.pause_away: Pause en arrière-plan
  shell.paused: En pause
  shell.paused_hint: "{resume} : reprendre   {menu} : options"
  shell.preset: Préréglage
  shell.preset.crt: CRT
  shell.preset.curved: Bombé
  shell.preset.default: Par défaut
  shell.preset.live: Vivant
  shell.preset.minimal: Minimal
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Balayage
  shell.preset.sharp: Net
  shell.preset.subtle: Discret
  shell.press_button: "Un bouton… {seconds}"
  shell.press_key: "Une touche… {seconds}"
  shell.quit: Quitter le jeu
  shell.quit_again: "Appuyez encore sur {button} pour quitter"
  shell.quit_sure: Quitter vraiment
  shell.reset: Réinitialiser
  shell.resume: Reprendre
  shell.saves.ask: "Remplacer la sauvegarde {slot} ?"
  shell.saves.auto: Auto
  shell.saves.damaged: il est endommagé
  shell.saves.empty: Vide
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "« {name} », lieu de la sauvegarde, n’existe plus dans le jeu"
  shell.saves.keep: "Non, la garder"
  shell.saves.kept: "L’ancienne sauvegarde est conservée sous le nom {kept}."
  shell.saves.load: Charger une partie
  shell.saves.newer_engine: "il vient d’une version plus récente du moteur"
  shell.saves.newer_game: "il vient d’une version plus récente du jeu ({name})"
  shell.saves.none: Aucune sauvegarde
  shell.saves.not_now: Impossible de sauvegarder entre deux scènes.
  shell.saves.refused: "{file} ne peut pas être chargé et reste tel quel : {reason}."
  shell.saves.replace: "Remplacer {save}"
  shell.saves.row: "{slot} : {place}"
  shell.saves.save: Sauvegarder
  shell.saves.saved: "Sauvegardé à l’emplacement {slot}"
  shell.saves.unloadable: Chargement impossible
  shell.saves.unreadable: "il est illisible ({name})"
  shell.set_aside: "{file} est endommagé ou vient d’une version plus récente. Il est conservé sous le nom {kept}."
  shell.shaders: Shaders
  shell.shell_keys: Raccourcis clavier
  shell.shell_pad: Raccourcis manette
  shell.solid: Batailles en 3D
  shell.sound: Effets sonores
  shell.supersampling: Suréchantillonnage
  shell.supersampling.1: Non
  shell.swapped: "« {action} » est désormais sur {button}"
  shell.taken: "{button} ne sert plus à « {action} »"
  shell.talk.auto: Auto
  shell.talk.close: Fermer
  shell.talk.copy: Copier
  shell.talk.history: Historique
  shell.talk.leave: Partir
  shell.talk.save: Sauver
  shell.talk.skip: Passer
  shell.unreadable: "{file} est illisible et reste tel quel : {reason}."
  shell.unwritten: "Impossible d’enregistrer {file} : {reason}."
  shell.video: Vidéo
  shell.vsync: Synchro verticale
  shell.was_reset: Réglages par défaut rétablis
  shell.zoom: Zoom de la fenêtre
  shell.zoom.0: Auto
  shell.zoom_in: Zoom avant
  shell.zoom_out: Zoom arrière
  side.crown: La Couronne
  side.crown.about: "Arcs, lames, canons et sorts : réponse à tout."
  side.forge: Forgefonde
  side.forge.about: "Extrayez l’or, barrez la route et pilonnez la file."
  side.grove: La Vieille Sylve
  side.grove.about: "Ralentissez-les, et laissez courir le poison."
  side.storm: "La Tour d’Orage"
  side.storm.about: "Aucun soldat : rien que givre, feu et foudre."
  side.warband: La Meute de Guerre
  side.warband.about: "Embuscades et terreur contre l’Ost de Fer."
  skill.crown: Coup de bouclier
  skill.forge: Coup de masse
  skill.grove: Chant de guérison
  skill.storm: Coup de tonnerre
  skill.warband: Cri de guerre
  speaker.drummer: Tambour
  speaker.steward: Intendant
  title.motto: Tenez la route.
  title.name: Bastion
  title.options: Options
  title.play: Jouer
  title.quit: Quitter
  title.translated: "Les traductions sont l’œuvre d’un modèle d’IA, sans relecture par des locuteurs natifs."
  tower.ancients: Anciens
  tower.ancients.about: "Énormes, à l’écorce dure comme l’acier."
  tower.archers: Archers
  tower.archers.about: Flèches rapides. Leur guetteur repère les ennemis cachés.
  tower.archmage: Archmage
  tower.archmage.about: Un grand trait pour les ennemis les plus forts.
  tower.bear_den: "Tanière d’ours"
  tower.bear_den.about: "Trois ours dont les griffes déchirent l’armure."
  tower.big_bang: Grand boum
  tower.big_bang.about: Un baril bien plus gros.
  tower.blowpipes: Sarbacanes
  tower.blowpipes.about: Un flot de fléchettes venimeuses.
  tower.bombard: Bombarde
  tower.bombard.about: Explose parmi les ennemis au sol.
  tower.brambles: Ronces
  tower.brambles.about: "Un buisson sur la route, qui lacère et ralentit."
  tower.brazier: Brasero
  tower.brazier.about: Des boules de feu qui éclatent et brûlent.
  tower.bulwark: Rempart
  tower.bulwark.about: "Un mur d’acier."
  tower.clockwork_gate: Porte mécanique
  tower.clockwork_gate.about: Elle se rebâtit en un instant.
  tower.den: Tanière de loups
  tower.den.about: "Quatre loups, vite de retour. Ils flairent les ennemis cachés."
  tower.dire_pack: Loups géants
  tower.dire_pack.about: "Cinq loups dont les crocs déchirent l’armure."
  tower.dread_drum: "Tambour d’effroi"
  tower.dread_drum.about: Son roulement blesse et effraie alentour.
  tower.earthshaker: Brise-terre
  tower.earthshaker.about: Martèle le sol et étourdit alentour.
  tower.fire_pots: Pots à feu
  tower.fire_pots.about: "Embrase tout ce qu’il touche."
  tower.frost: Totem de givre
  tower.frost.about: Glace tous les ennemis alentour.
  tower.garrison: Garnison
  tower.garrison.about: Trois soldats tiennent la route.
  tower.gate: Porte de fer
  tower.gate.about: "Barre la route jusqu’à ce qu’elle cède."
  tower.gem_vault: Salle des gemmes
  tower.gem_vault.about: Le plus riche des filons.
  tower.glacier: Glacier
  tower.glacier.about: Les ennemis bougent à peine.
  tower.great_forge: Grande forge
  tower.great_forge.about: "Ne rapporte plus, mais renforce beaucoup les tours voisines."
  tower.great_gun: Grand canon
  tower.great_gun.about: "Une énorme explosion, de très loin."
  tower.gunners: Arquebusiers
  tower.gunners.about: "Des tirs lourds, et une lampe qui révèle les ennemis cachés."
  tower.hailstorm: Orage de grêle
  tower.hailstorm.about: La grêle cabosse les armures alentour.
  tower.halberdiers: Hallebardiers
  tower.halberdiers.about: Quatre soldats qui frappent fort.
  "tower.hawk's_nest": Nid de faucon
  "tower.hawk's_nest.about": "Très rapide, et voit les ennemis cachés."
  tower.headhunters: Chasseurs de têtes
  tower.headhunters.about: "De grandes lances, de très loin."
  tower.hex: Totem maudit
  tower.hex.about: "Des maléfices qui traversent l’armure et peuvent effrayer."
  tower.lens: Lentille du devin
  tower.lens.about: Renforce les tours voisines et révèle les ennemis cachés.
  tower.longbows: Arcs longs
  tower.longbows.about: Une longue portée et un premier tir puissant.
  tower.mages: Tour de mage
  tower.mages.about: "Des traits lents qui traversent l’armure."
  tower.meteor_spire: Tour des météores
  tower.meteor_spire.about: Un rocher tombé du ciel.
  tower.mine: "Mine d’or"
  tower.mine.about: Rapporte tant que dure la bataille. Bâtissez-la tôt.
  tower.moon_shrine: Autel lunaire
  tower.moon_shrine.about: "Ne tire plus, mais renforce beaucoup les tours voisines."
  tower.moonwell: Puits de lune
  tower.moonwell.about: "Sa lueur perce l’armure et révèle les ennemis cachés."
  tower.mortar: Mortier
  tower.mortar.about: Des obus lents à longue portée.
  tower.nightshade: Belladone
  tower.nightshade.about: Un venin bien plus mortel.
  tower.ogre_pit: Fosse aux ogres
  tower.ogre_pit.about: Deux ogres aux massues assommantes.
  tower.organ_gun: Ribaudequin
  tower.organ_gun.about: "Tant de canons, si peu de répit."
  tower.orrery: Planétaire
  tower.orrery.about: Les tours voisines tirent plus vite et plus loin.
  tower.paladins: Paladins
  tower.paladins.about: Une armure de plates et des coups qui étourdissent.
  tower.phoenix_roost: Nid de phénix
  tower.phoenix_roost.about: Des flammes vives qui se propagent quand un ennemi meurt.
  tower.pit: Piège à poudre
  tower.pit.about: Un baril enterré qui saute sous un groupe.
  tower.rocket_rack: Lance-fusées
  tower.rocket_rack.about: Des fusées qui touchent aussi les volants.
  tower.rune_cannon: Canon runique
  tower.rune_cannon.about: "Des boulets magiques qui fendent l’armure."
  tower.sky_lance: Lance céleste
  tower.sky_lance.about: Un éclair lointain qui étourdit toujours.
  tower.soul_eater: Mange-âmes
  tower.soul_eater.about: Un terrible maléfice à la fois.
  tower.spark: Mât à éclairs
  tower.spark.about: Une foudre instantanée qui peut étourdir.
  tower.spears: Hutte à lances
  tower.spears.about: La première lance reçue fait le plus mal.
  tower.spore_bed: Lit de spores
  tower.spore_bed.about: Un vaste nuage de venin contagieux.
  tower.starfall: "Pluie d’étoiles"
  tower.starfall.about: Des étoiles filantes frappent un groupe.
  tower.strangleroot: Étrangleuse
  tower.strangleroot.about: Des racines immobilisent les ennemis.
  tower.sun_prism: Prisme solaire
  tower.sun_prism.about: Les tours voisines frappent bien plus fort.
  tower.tar_pit: Fosse à poix
  tower.tar_pit.about: De la poix brûlante qui colle.
  tower.thornbow: "Arc d’épines"
  tower.thornbow.about: Des épines empoisonnées. Le poison se propage quand un ennemi meurt.
  tower.thunderhead: "Nuée d’orage"
  tower.thunderhead.about: Chaque éclair bondit sur les voisins.
  tower.timekeeper: Gardien du temps
  tower.timekeeper.about: Chaque trait ralentit un petit groupe.
  tower.treants: Cercle sylvestre
  tower.treants.about: Deux vieux arbres barrent le passage.
  tower.volley: Volée
  tower.volley.about: "Une pluie de flèches qui trouve chaque défaut de l’armure."
lines:
  meadow-horde-1: "La Horde du Marais remonte la route, et elle ne s’est pas essuyé les pieds."
  meadow-horde-2-knight: Nous allons lui apprendre les bonnes manières.
  meadow-horde-2-rider: "Elle piétine le trèfle. C’est inadmissible."
  meadow-horde-2-queen: Tant mieux. Mon marteau refroidissait.
  meadow-horde-2-stormcaller: "Je prévois de la foudre, localement forte."
  meadow-horde-3: "Bâtissez dans les virages : les tours y tirent plus longtemps. Et gare aux chauves-souris, qui survolent tout ce que nous mettons sur la route."
  meadow-host-1: "Chef ! L’Ost de Fer arrive. Tout brillants, et tous au pas."
  meadow-host-2: Parfait. Ce qui brille est facile à viser.
  meadow-host-3: "Les lances ricochent sur l’armure, mais les maléfices passent au travers. Et les griffons survolent nos loups !"
  ford-horde-1: Deux routes franchissent la rivière et se rejoignent de notre côté.
  ford-horde-2: Une seule bonne embuscade pour les deux. Quelle économie.
  ford-horde-3: "Bâtissez à leur jonction. Attendez-vous à des monte-loups par le sud, puis à des chauves-souris par le nord."
  ford-host-1: "Deux routes sur la rivière, Chef. J’ai compté deux fois."
  ford-host-2: "Là où elles se rencontrent, nous irons à leur rencontre."
  ford-host-3: "Des lanciers par le sud, puis des griffons par le nord. Enterrons la poudre au carrefour !"
  amberwood-horde-1: "Il y a des ombres dans le bois. Nos éclaireurs n’ont rien vu, et cela ne leur a pas plu du tout."
  amberwood-horde-2: "Comment frapper ce qu’on ne voit pas ?"
  amberwood-horde-3: "Avec une tour qui les détecte, bâtie avant la troisième vague. La route fait demi-tour : une seule surveille deux tronçons."
  amberwood-host-1: "Leurs éclaireuses sont dans le bois. J’en ai vu aucune, donc c’est vrai."
  amberwood-host-2: "Les loups se passent d’yeux. Les humains sentent le savon."
  amberwood-host-3: "Alors une tanière de loups avant la troisième vague, ou nos tours n’auront rien à viser."
  dunes-horde-1: "Ils viennent de l’est et de l’ouest. Certains aussi d’en dessous."
  dunes-horde-2: "Du sable plein les bottes, et maintenant des fouisseurs."
  dunes-horde-3: "Sous terre, rien ne les atteint. Espacez les tours, et cueillez-les quand ils remontent respirer."
  dunes-host-1: "Ils viennent de l’est et de l’ouest, et leurs sapeurs creusent sous nos pièges. C’est de la triche !"
  dunes-host-2: Même une taupe doit respirer.
  dunes-host-3: "Alors des tours le long des deux routes, et on cogne tout ce qui dépasse."
  frostpass-horde-1: "Deux cols, qui ne se croisent jamais. Les trolls tenteront celui du haut, puis celui du bas."
  frostpass-horde-2: "Je ne peux pas être à deux endroits à la fois. J’ai essayé."
  frostpass-horde-3: "Alors répartissez les tours, et allez là où la ligne cède. Et surveillez le ciel au-dessus du col du bas."
  frostpass-host-1: "Des chars de guerre, Chef ! D’abord au col du haut, puis à celui du bas."
  frostpass-host-2: "J’aime les chars. Ils ont le cœur fondant."
  frostpass-host-3: "Trois soldats dans chacun ! Cassons-les loin du camp, et gardons les deux cols."
  cinder-horde-1: "Trois routes, une porte, et le Roi du Marais en personne. J’ai pris la liberté de faire les malles."
  cinder-horde-2: Défaites-les. Tout se termine ici.
  cinder-horde-3: "Alors gardez notre pouvoir pour sa chute. Il éclate en six limons, et ce n’est pas moi qui épongerai."
  cinder-host-1: "Trois routes, et le Maréchal de Fer. Il n’a peur de rien, même pas de mon tambour."
  cinder-host-2: "Qu’il me craigne ou non, il suffit qu’il tombe."
  cinder-host-3: "Alors garde le rocher. Quand il tombera, quatre de ses gardes se battront encore."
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
