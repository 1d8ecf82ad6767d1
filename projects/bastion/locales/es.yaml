# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: La Horda del Cieno
  army.host: La Hueste de Hierro
  enemy.bat: Murciélago
  enemy.bat.about: Vuela sobre todo lo que hay en el camino.
  enemy.cleric: Clérigo
  enemy.cleric.about: Cura a los cercanos y resiste la magia.
  enemy.creeper: Trepador
  enemy.creeper.about: Trepa por los portones.
  enemy.delver: Excavador
  enemy.delver.about: Cava bajo tus defensas.
  enemy.goblin: Trasgo
  enemy.goblin.about: "Débil, y nunca va solo."
  enemy.griffin: Grifo
  enemy.griffin.about: Vuela sobre todo lo que hay en el camino.
  enemy.lancer: Lancero
  enemy.lancer.about: Cabalga rápido y pega fuerte.
  enemy.levy: Recluta
  enemy.levy.about: Un granjero con una horca.
  enemy.man-at-arms: Hombre de armas
  enemy.man-at-arms.about: Su coraza desvía flechas y espadas.
  enemy.marshal: El Mariscal de Hierro
  enemy.marshal.about: Su guardia sigue luchando cuando cae.
  enemy.mire_king: El Rey del Cieno
  enemy.mire_king.about: Estalla en limos al caer.
  enemy.ooze: Limo
  enemy.ooze.about: Un pedazo del Rey del Cieno.
  enemy.orc: Orco
  enemy.orc.about: Su coraza desvía flechas y espadas.
  enemy.sapper: Zapador
  enemy.sapper.about: Cava bajo tus defensas.
  enemy.scout: Exploradora
  enemy.scout.about: Las torres solo le disparan si alguna la detecta.
  enemy.shade: Sombra
  enemy.shade.about: Las torres solo le disparan si alguna la detecta.
  enemy.shaman: Chamán
  enemy.shaman.about: Cura a los cercanos y resiste la magia.
  enemy.troll: Trol
  enemy.troll.about: "Enorme, y más duro con cada oleada."
  enemy.war_wagon: Carro de guerra
  enemy.war_wagon.about: "Al romperse, salen soldados."
  enemy.wolf_rider: Jinete de lobo
  enemy.wolf_rider.about: "Veloz; esquiva uno de cada cuatro golpes."
  hero.crown: El Caballero del León
  hero.forge: La Reina del Yunque
  hero.grove: El Jinete del Ciervo
  hero.storm: El Clamatormentas
  hero.warband: El Jefe Colmillos
  map.amberwood: Bosque de Ámbar
  map.amberwood.about: El camino da la vuelta entre árboles otoñales.
  map.cinder: Puerta de Ceniza
  map.cinder.about: "Tres caminos, una puerta y ninguna retirada."
  map.dunes: Dunas de Cristal
  map.dunes.about: Vienen del este y del oeste a la vez.
  map.ford: Vado de la Garza
  map.ford.about: Dos caminos se unen tras el río.
  map.frostpass: Paso Helado
  map.frostpass.about: Dos pasos que nunca se cruzan. Guarda ambos.
  map.meadow: Prado del Trébol
  map.meadow.about: "Un largo camino, y tiempo para aprenderlo."
  opening.banners: Cinco estandartes le cierran el paso.
  opening.horde: Entonces la Horda del Cieno surgió del pantano.
  opening.peace: "Durante cien veranos, los caminos estuvieron en paz."
  power.crown: Lluvia de fuego
  power.crown.about: Quema todo lo que toca.
  power.forge: Barril de pólvora
  power.forge.about: Una explosión muy grande.
  power.grove: Brote salvaje
  power.grove.about: Las raíces atrapan y envenenan a un grupo.
  power.storm: Crudo invierno
  power.storm.about: Congela un amplio círculo.
  power.warband: Peñasco
  power.warband.about: Aplasta y dispersa a un grupo.
  shell.action.action: Acción
  shell.action.back: Atrás
  shell.action.confirm: Confirmar
  shell.action.down: Abajo
  shell.action.jump: Saltar
  shell.action.left: Izquierda
  shell.action.right: Derecha
  shell.action.start: Inicio
  shell.action.up: Arriba
  shell.aspect: Formato
  shell.aspect.square: Cuadrado
  shell.audio: Sonido
  shell.back: Atrás
  shell.battle.against: "Enemigo: {army}"
  shell.battle.aim_power: "{name}: elige el objetivo"
  shell.battle.ambush: Emboscada
  shell.battle.bonus: Prima por adelanto
  shell.battle.build: Pulsa otra vez para construir
  shell.battle.call: Llamarla ya
  shell.battle.continue: Continuar
  shell.battle.cooldown: Cada
  shell.battle.countdown: "Primera oleada en {seconds} s"
  shell.battle.damage: Daño
  shell.battle.defeat: Derrota
  shell.battle.detect: Detección
  shell.battle.gated: Aún no disponible
  shell.battle.hard: Difícil
  shell.battle.hard_opened: Modo difícil desbloqueado
  shell.battle.health: Salud
  shell.battle.hero: Héroe
  shell.battle.hits.air: Solo aire
  shell.battle.hits.ground: Solo tierra
  shell.battle.income: Ingresos
  shell.battle.last_wave: Última oleada
  shell.battle.leave: Salir
  shell.battle.lives_kept: "Vidas restantes: {lives} de {count}"
  shell.battle.locked: Bloqueado
  shell.battle.maps: Elige una batalla
  shell.battle.more_damage: Más daño
  shell.battle.more_range: Más alcance
  shell.battle.more_rate: Más cadencia
  shell.battle.needs_stars: "Estrellas necesarias: {count}"
  shell.battle.next: Siguiente batalla
  shell.battle.next_wave: Próxima oleada
  shell.battle.power: Poder
  shell.battle.pulse: Pulso
  shell.battle.range: Alcance
  shell.battle.reached: "Llegaste a la oleada {number} de {count}"
  shell.battle.retry: Reintentar
  shell.battle.seconds: "{seconds} s"
  shell.battle.sell: Vender
  shell.battle.sell_again: Pulsa otra vez para vender
  shell.battle.send_hero: "{name}: elige el destino"
  shell.battle.short: "Oro que falta: {count}"
  shell.battle.sides: Elige tu bando
  shell.battle.soldiers: Soldados
  shell.battle.splash: Área
  shell.battle.spread: Contagio
  shell.battle.stalled: La batalla se ha estancado
  shell.battle.status.blaze: Llamarada
  shell.battle.status.burn: Quemadura
  shell.battle.status.fear: Miedo
  shell.battle.status.freeze: Congelación
  shell.battle.status.poison: Veneno
  shell.battle.status.shred: Rompearmadura
  shell.battle.status.slow: Lentitud
  shell.battle.status.stun: Aturdimiento
  shell.battle.status.venom: Ponzoña
  shell.battle.target_again: Pulsa otra vez para cambiar
  shell.battle.targeting: Objetivo
  shell.battle.targeting.closest: El más cercano
  shell.battle.targeting.first: El primero
  shell.battle.targeting.last: El último
  shell.battle.targeting.strongest: El más fuerte
  shell.battle.upgrade: Pulsa otra vez para mejorar
  shell.battle.victory: Victoria
  shell.battle.wave: "Oleada {number}/{count}"
  shell.battle.wave_banner: "Oleada {number}"
  shell.battle.win_first: "Gana antes en {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Controles
  shell.family: Familia de shaders
  shell.family.full: Completa
  shell.family.light: Ligera
  shell.filter: Filtro
  shell.filter.linear: Lineal
  shell.filter.nearest: Más cercano
  shell.fullscreen: Pantalla completa
  shell.hint: "{confirm}: elegir   {back}: atrás"
  shell.hint_adjust: "← →: cambiar   {back}: atrás"
  shell.hint_capture: "{back}: cancelar"
  shell.hint_key: "{confirm}: cambiar   {clear}: borrar"
  shell.info: FPS y tiempo
  shell.info.bottom: Abajo
  shell.info.off: "No"
  shell.info.top: Arriba
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: Escala entera
  shell.keys1: Teclado
  shell.keys2: "Teclado, jugador 2"
  shell.language: Idioma
  shell.master: Volumen general
  shell.menu: Menú de opciones
  shell.music: Música
  shell.mute_master: Silenciar todo
  shell.mute_music: Silenciar música
  shell.mute_sound: Silenciar efectos
  shell.needs_gl: Este equipo no tiene OpenGL 3.3
  shell.off: "No"
  shell.on: Sí
  shell.options: Opciones
  shell.pad1: Mando
  shell.pad2: "Mando, jugador 2"
  shell.pad_added: "Mando {number} conectado"
  shell.pad_removed: "Mando {number} desconectado"
  shell.pause: Pausa
  shell.pause_away: Pausar en segundo plano
  shell.paused: En pausa
  shell.paused_hint: "{resume}: reanudar   {menu}: opciones"
  shell.preset: Preajuste
  shell.preset.crt: CRT
  shell.preset.curved: Curvo
  shell.preset.default: Normal
  shell.preset.live: Vivo
  shell.preset.minimal: Mínimo
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Líneas
  shell.preset.sharp: Nítido
  shell.preset.subtle: Sutil
  shell.press_button: "Pulsa un botón… {seconds}"
  shell.press_key: "Pulsa una tecla… {seconds}"
  shell.quit: Salir del juego
  shell.quit_again: "Pulsa {button} otra vez para salir"
  shell.quit_sure: "Sí, salir"
  shell.reset: Restablecer
  shell.resume: Reanudar
  shell.saves.ask: "¿Sustituir la ranura {slot}?"
  shell.saves.auto: Auto
  shell.saves.damaged: está dañado
  shell.saves.empty: Vacía
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "el juego ya no tiene «{name}», donde se guardó"
  shell.saves.keep: "No, conservarla"
  shell.saves.kept: "Lo que había en esa ranura se conserva como {kept}."
  shell.saves.load: Cargar partida
  shell.saves.newer_engine: es de una versión más reciente del motor
  shell.saves.newer_game: "es de una versión posterior del juego ({name})"
  shell.saves.none: Aún no hay partidas guardadas
  shell.saves.not_now: No se puede guardar entre dos escenas.
  shell.saves.refused: "{file} no se puede cargar y se deja intacto: {reason}."
  shell.saves.replace: "Sustituir {save}"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Guardar partida
  shell.saves.saved: "Guardado en la ranura {slot}"
  shell.saves.unloadable: No se puede cargar
  shell.saves.unreadable: "no se puede leer ({name})"
  shell.set_aside: "{file} está dañado o es de una versión más reciente. Se conserva como {kept}."
  shell.shaders: Shaders
  shell.shell_keys: Atajos de teclado
  shell.shell_pad: Atajos de mando
  shell.solid: Batallas en 3D
  shell.sound: Efectos
  shell.supersampling: Supermuestreo
  shell.supersampling.1: "No"
  shell.swapped: "«{action}» ahora es {button}"
  shell.taken: "{button} ya no es «{action}»"
  shell.talk.auto: Auto
  shell.talk.close: Cerrar
  shell.talk.copy: Copiar
  shell.talk.history: Historial
  shell.talk.leave: Irse
  shell.talk.save: Guardar
  shell.talk.skip: Saltar
  shell.unreadable: "{file} no se puede leer y se deja intacto: {reason}."
  shell.unwritten: "No se pudo guardar {file}: {reason}."
  shell.video: Vídeo
  shell.vsync: Sincronía vertical
  shell.was_reset: Ajustes restablecidos
  shell.zoom: Zoom de ventana
  shell.zoom.0: Auto
  shell.zoom_in: Acercar
  shell.zoom_out: Alejar
  side.crown: La Corona
  side.crown.about: "Arcos, espadas, cañones y hechizos: respuesta para todo."
  side.forge: Forjahonda
  side.forge.about: "Saca oro, corta el camino y bombardea la cola."
  side.grove: El Bosque Viejo
  side.grove.about: Frénalos y deja que el veneno se extienda.
  side.storm: Torre Tormenta
  side.storm.about: "Ni un soldado: solo escarcha, fuego y rayos."
  side.warband: El Clan de Guerra
  side.warband.about: Emboscadas y terror contra la Hueste de Hierro.
  skill.crown: Golpe de escudo
  skill.forge: Martillazo
  skill.grove: Canto sanador
  skill.storm: Trueno
  skill.warband: Grito de guerra
  speaker.drummer: Tamborilero
  speaker.steward: Senescal
  title.motto: Defiende el camino.
  title.name: Bastion
  title.options: Opciones
  title.play: Jugar
  title.quit: Salir
  title.translated: Las traducciones son obra de un modelo de IA y no las han revisado hablantes nativos.
  tower.ancients: Ancestros
  tower.ancients.about: "Enormes, de corteza como el acero."
  tower.archers: Arqueros
  tower.archers.about: Flechas rápidas. Su vigía descubre enemigos ocultos.
  tower.archmage: Archimago
  tower.archmage.about: Un gran rayo para los enemigos más fuertes.
  tower.bear_den: Osera
  tower.bear_den.about: Tres osos cuyas garras rasgan la armadura.
  tower.big_bang: Gran estallido
  tower.big_bang.about: Un barril mucho mayor.
  tower.blowpipes: Cerbatanas
  tower.blowpipes.about: Un chorro de dardos venenosos.
  tower.bombard: Bombarda
  tower.bombard.about: Estalla entre los enemigos de tierra.
  tower.brambles: Zarzas
  tower.brambles.about: Una mata en el camino que corta y frena.
  tower.brazier: Brasero
  tower.brazier.about: Bolas de fuego que estallan y queman.
  tower.bulwark: Baluarte
  tower.bulwark.about: Un muro de acero.
  tower.clockwork_gate: Portón mecánico
  tower.clockwork_gate.about: Se reconstruye en un instante.
  tower.den: Lobera
  tower.den.about: Cuatro lobos que vuelven pronto. Huelen a los enemigos ocultos.
  tower.dire_pack: Manada feroz
  tower.dire_pack.about: Cinco lobos cuyo mordisco rasga la armadura.
  tower.dread_drum: Tambor del pavor
  tower.dread_drum.about: Su redoble hiere y asusta a su alrededor.
  tower.earthshaker: Sacudetierras
  tower.earthshaker.about: Golpea el suelo y aturde a su alrededor.
  tower.fire_pots: Ollas de fuego
  tower.fire_pots.about: Deja ardiendo todo lo que alcanza.
  tower.frost: Tótem de escarcha
  tower.frost.about: Enfría a los enemigos de alrededor.
  tower.garrison: Guarnición
  tower.garrison.about: Tres soldados defienden el camino.
  tower.gate: Portón de hierro
  tower.gate.about: Corta el camino hasta que lo rompen.
  tower.gem_vault: Cámara de gemas
  tower.gem_vault.about: La veta más rica de todas.
  tower.glacier: Glaciar
  tower.glacier.about: Los enemigos apenas se mueven.
  tower.great_forge: Gran forja
  tower.great_forge.about: Deja de dar oro y refuerza mucho las torres cercanas.
  tower.great_gun: Gran cañón
  tower.great_gun.about: Una enorme explosión desde lejos.
  tower.gunners: Arcabuceros
  tower.gunners.about: Balas pesadas y un farol que revela enemigos ocultos.
  tower.hailstorm: Granizada
  tower.hailstorm.about: El granizo abolla las armaduras de alrededor.
  tower.halberdiers: Alabarderos
  tower.halberdiers.about: Cuatro soldados que pegan fuerte.
  "tower.hawk's_nest": Nido de halcón
  "tower.hawk's_nest.about": "Muy rápido, y ve enemigos ocultos."
  tower.headhunters: Cazacabezas
  tower.headhunters.about: Grandes lanzas desde lejos.
  tower.hex: Tótem maldito
  tower.hex.about: Maldiciones que atraviesan corazas y pueden asustar.
  tower.lens: Lente del vidente
  tower.lens.about: Refuerza las torres cercanas y revela enemigos ocultos.
  tower.longbows: Arcos largos
  tower.longbows.about: Gran alcance y un potente primer disparo.
  tower.mages: Torre de magos
  tower.mages.about: Rayos lentos que atraviesan corazas.
  tower.meteor_spire: Torre de meteoros
  tower.meteor_spire.about: Una roca caída del cielo.
  tower.mine: Mina de oro
  tower.mine.about: Rinde mientras dure la batalla. Constrúyela pronto.
  tower.moon_shrine: Santuario lunar
  tower.moon_shrine.about: Deja de disparar y refuerza mucho las torres cercanas.
  tower.moonwell: Pozo lunar
  tower.moonwell.about: Luz de luna que perfora corazas y revela enemigos ocultos.
  tower.mortar: Mortero
  tower.mortar.about: Proyectiles lentos de gran alcance.
  tower.nightshade: Belladona
  tower.nightshade.about: Una ponzoña mucho más letal.
  tower.ogre_pit: Foso de ogros
  tower.ogre_pit.about: Dos ogros con garrotes que aturden.
  tower.organ_gun: Ribadoquín
  tower.organ_gun.about: "Muchos cañones, casi sin pausa."
  tower.orrery: Planetario
  tower.orrery.about: Las torres cercanas disparan más rápido y más lejos.
  tower.paladins: Paladines
  tower.paladins.about: Coraza y golpes que aturden.
  tower.phoenix_roost: Nido de fénix
  tower.phoenix_roost.about: Llamas feroces que se propagan al morir un enemigo.
  tower.pit: Trampa de pólvora
  tower.pit.about: Un barril enterrado que estalla bajo un grupo.
  tower.rocket_rack: Lanzacohetes
  tower.rocket_rack.about: Cohetes que también alcanzan el aire.
  tower.rune_cannon: Cañón rúnico
  tower.rune_cannon.about: Balas mágicas que agrietan la armadura.
  tower.sky_lance: Lanza celeste
  tower.sky_lance.about: Un rayo lejano que siempre aturde.
  tower.soul_eater: Devoraalmas
  tower.soul_eater.about: Una terrible maldición cada vez.
  tower.spark: Vara de chispas
  tower.spark.about: Rayos instantáneos que pueden aturdir.
  tower.spears: Choza de lanzas
  tower.spears.about: La primera lanza es la que más duele.
  tower.spore_bed: Lecho de esporas
  tower.spore_bed.about: Una amplia nube de ponzoña contagiosa.
  tower.starfall: Lluvia de estrellas
  tower.starfall.about: Estrellas fugaces golpean a un grupo.
  tower.strangleroot: Raíz estranguladora
  tower.strangleroot.about: Las raíces inmovilizan a los enemigos.
  tower.sun_prism: Prisma solar
  tower.sun_prism.about: Las torres cercanas pegan mucho más fuerte.
  tower.tar_pit: Pozo de brea
  tower.tar_pit.about: Brea ardiente que se pega.
  tower.thornbow: Arco de espinas
  tower.thornbow.about: Espinas envenenadas. El veneno se propaga al morir un enemigo.
  tower.thunderhead: Nubarrón
  tower.thunderhead.about: Cada rayo salta a los cercanos.
  tower.timekeeper: Guardián del tiempo
  tower.timekeeper.about: Cada rayo frena a un pequeño grupo.
  tower.treants: Corro de árboles
  tower.treants.about: Dos viejos árboles cierran el paso.
  tower.volley: Andanada
  tower.volley.about: Una lluvia de flechas que halla cada hueco de la armadura.
lines:
  meadow-horde-1: "La Horda del Cieno sube por el camino, y no se ha limpiado los pies."
  meadow-horde-2-knight: Pues habrá que enseñarle modales.
  meadow-horde-2-rider: Está pisoteando el trébol. Eso sí que no.
  meadow-horde-2-queen: Bien. Se me estaba enfriando el martillo.
  meadow-horde-2-stormcaller: "Pronostico rayos, localmente fuertes."
  meadow-horde-3: "Construid en las curvas, donde las torres disparan más tiempo. Y ojo con los murciélagos: sobrevuelan todo lo que pongamos en el camino."
  meadow-host-1: "¡Jefe! Viene la Hueste de Hierro. Todos relucientes y marcando el paso."
  meadow-host-2: Bien. A lo que brilla se le apunta mejor.
  meadow-host-3: "Las lanzas rebotan en las corazas, pero las maldiciones las atraviesan. ¡Y los grifos vuelan sobre nuestros lobos!"
  ford-horde-1: Dos caminos cruzan el río y se unen en nuestra orilla.
  ford-horde-2: Así que una buena emboscada vale para los dos. Qué ahorro.
  ford-horde-3: "Construid donde se juntan. Vendrán jinetes de lobo por el sur y, más tarde, murciélagos por el norte."
  ford-host-1: "Dos caminos cruzan el río, Jefe. Los he contado dos veces."
  ford-host-2: "Y donde se encuentran, nos encontrarán."
  ford-host-3: "Lanceros por el sur y luego grifos por el norte. ¡Entierra la pólvora en el cruce!"
  amberwood-horde-1: "Hay sombras en el bosque. Nuestros exploradores no vieron nada, y no les gustó ni un pelo."
  amberwood-horde-2: "¿Cómo se acierta a lo que no se ve?"
  amberwood-horde-3: "Con una torre que las detecte, antes de la tercera oleada. El camino da la vuelta, así que vigilará dos tramos."
  amberwood-host-1: "Sus exploradoras están en el bosque. No he visto ninguna, así que es verdad."
  amberwood-host-2: Los lobos no necesitan ojos. Los humanos huelen a jabón.
  amberwood-host-3: "Pues una lobera antes de la tercera oleada, o las torres no tendrán a qué apuntar."
  dunes-horde-1: "Vienen del este y del oeste. Algunos, también de abajo."
  dunes-horde-2: "Arena en las botas, y ahora, además, excavadores."
  dunes-horde-3: Bajo tierra nada los alcanza. Repartid las torres y cazadlos cuando salgan a respirar.
  dunes-host-1: "Vienen del este y del oeste, y sus zapadores cavan bajo nuestras trampas. ¡Eso no vale!"
  dunes-host-2: Hasta un topo tiene que respirar.
  dunes-host-3: "Pues torres por los dos caminos, y garrotazo a todo lo que asome."
  frostpass-horde-1: Dos pasos que nunca se cruzan. Los troles probarán primero el alto y luego el bajo.
  frostpass-horde-2: No puedo estar en dos sitios a la vez. Lo he intentado.
  frostpass-horde-3: "Repartid, pues, las torres, y acudid donde ceda la línea. Y vigilad el cielo sobre el paso bajo."
  frostpass-host-1: "¡Carros de guerra, Jefe! Primero por el paso alto y luego por el bajo."
  frostpass-host-2: Me gustan los carros. Tienen el relleno blandito.
  frostpass-host-3: "¡Tres soldados en cada uno! Rómpelos lejos del campamento y guarda los dos pasos."
  cinder-horde-1: "Tres caminos, una puerta y el Rey del Cieno en persona. Me he tomado la libertad de hacer el equipaje."
  cinder-horde-2: Deshazlo. Esto acaba aquí.
  cinder-horde-3: "Entonces reservad nuestro poder para cuando caiga. Estalla en seis limos, y yo no pienso fregar."
  cinder-host-1: "Tres caminos y el Mariscal de Hierro. No le teme a nada, ni a mi tambor."
  cinder-host-2: No hace falta que me tema. Basta con que caiga.
  cinder-host-3: "Pues guarda el peñasco. Cuando caiga, cuatro de su guardia seguirán luchando."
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
