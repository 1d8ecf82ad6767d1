# This Catalan was written by a language model. No native speaker has reviewed it.
format: 1
messages:
  banner.level: "PIS {level}"
  banner.secret: "SECRET!"
  cast.jackal: El xacal
  cast.mummy: La mòmia
  cast.pharaoh: El faraó
  cheat.ankh: "Cinc vides, per gràcia d'Osiris"
  cheat.midas: "Tot el que toques es torna or! 4000 $"
  cheat.sesame: "Obre't, sèsam!"
  credits.cast: REPARTIMENT
  credits.catalan: "El text català l'ha escrit\nun model de llenguatge."
  credits.cheats: "Un altre dia, prova d'escriure\nANKH, MIDAS o SESAME."
  credits.made: "Fet amb Playbench, només amb dades.\nObre'l i canvia'n el que vulguis."
  credits.thanks: "Gràcies per jugar!"
  death.words: La piràmide té un nou llogater.
  ending.diamonds: "i {diamonds} dels 24 diamants"
  ending.head: "PER FI, EL SOL!"
  ending.money: "Te n'escapes amb {money} $"
  found.ankh: "Un ankh! Recuperes una vida"
  found.charm: "Un escarabeu! Desfà la primera mòmia que toquis"
  found.diamond: "Un diamant! 500 $"
  found.gold: "Or! 100 $"
  found.key: "La clau! S'ha obert la porta del mur nord"
  found.mummy: "Alguna cosa es belluga…"
  hero.explorer: "L'exploradora"
  hero.guide: El guia
  hint.flare: "Sense sortida? Llança una bengala amb {key:jump}"
  hint.hoard: Aquí no hi ha cap tomba buida
  hint.tombs: Fes tota la volta a una tomba per obrir-la
  hint.treasury: "Surt amb 4000 $ i s'obrirà una porta secreta"
  hint.well: "Del pou maleït en surten mòmies. Afanya't!"
  hud.level: "Pis {level} de 6"
  hud.money: "{money} $"
  hud.secret: El Tresor
  intro.day: Les mòmies no tenen por de res. Tret dels escarabats.
  intro.dusk: Tot diamant perdut té amo.
  intro.night: "Ningú no els va veure entrar. Bé, gairebé ningú."
  logo.motto: Fes fortuna i fuig.
  menu.continue: Continua
  menu.hero: "Canvia d'heroi"
  menu.leave: Deixa la partida
  menu.new: Partida nova
  menu.options: Opcions
  menu.quit: Surt
  menu.resume: Reprèn
  menu.retry: Reintenta-ho
  menu.title: "Torna a l'inici"
  news.dust: "L'escarabeu la fa pols! 250 $"
  news.locked: "Tancada! La clau és dins d'una tomba"
  over.head: FI DEL JOC
  over.level: "Les mòmies et retenen al pis {level}"
  over.loot: "{diamonds} diamants i {money} $"
  pause.head: PAUSA
  place.1: La sala de gres
  place.2: La cisterna
  place.3: La sala de les brases
  place.4: La galeria de jade
  place.5: Les voltes del pou maleït
  place.6: El repòs del faraó
  place.secret: La cambra del tresor
  shell.action.action: Bengala (2)
  shell.action.back: Enrere
  shell.action.confirm: Tria
  shell.action.down: Avall
  shell.action.jump: Bengala
  shell.action.left: Esquerra
  shell.action.right: Dreta
  shell.action.start: Pausa
  shell.action.up: Amunt
  shell.aspect: Proporció
  shell.aspect.square: Quadrada
  shell.audio: Àudio
  shell.back: Enrere
  shell.changed: "{option}: {value}"
  shell.controls: Controls
  shell.family: "Família d'efectes"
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
  shell.info: Fotogrames i temps
  shell.info.bottom: A baix
  shell.info.off: "No"
  shell.info.top: A dalt
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: Escala entera
  shell.keys1: Teclat
  shell.keys2: "Teclat, jugador 2"
  shell.language: Llengua
  shell.master: Volum general
  shell.menu: "Menú d'opcions"
  shell.music: Volum de la música
  shell.mute_master: Silencia-ho tot
  shell.mute_music: Silencia la música
  shell.mute_sound: Silencia els sons
  shell.needs_gl: Aquest ordinador no té OpenGL 3.3
  shell.off: "No"
  shell.on: Sí
  shell.options: Opcions
  shell.pad1: Comandament
  shell.pad2: "Comandament, jugador 2"
  shell.pad_added: "S'ha connectat el comandament {number}"
  shell.pad_removed: "S'ha desconnectat el comandament {number}"
  shell.pause: Pausa
  shell.pause_away: Pausa en segon pla
  shell.paused: En pausa
  shell.paused_hint: "{resume}: reprèn   {menu}: opcions"
  shell.preset: "Estil d'imatge"
  shell.preset.crt: CRT
  shell.preset.curved: Corbat
  shell.preset.default: Estàndard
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
  shell.quit_sure: "Sí, vull sortir"
  shell.reset: Restableix els valors
  shell.resume: Reprèn
  shell.set_aside: "{file} està malmès o és d'una versió més nova. Es conserva com a {kept}."
  shell.shaders: "Efectes d'imatge"
  shell.shell_keys: Tecles de drecera
  shell.shell_pad: Botons de drecera
  shell.sound: Volum dels sons
  shell.supersampling: Supermostreig
  shell.supersampling.1: "No"
  shell.swapped: "Ara «{action}» és {button}"
  shell.taken: "{button} ja no és «{action}»"
  shell.unreadable: "No es pot llegir {file} i es deixa tal com és: {reason}."
  shell.unwritten: "No s'ha pogut desar {file}: {reason}."
  shell.video: Vídeo
  shell.vsync: Sincronia vertical
  shell.was_reset: "S'han restablert els valors"
  shell.zoom: Mida de la finestra
  shell.zoom.0: Automàtica
  shell.zoom_in: Amplia
  shell.zoom_out: Redueix
  story.1: "Després de quaranta dies de desert, l'exploradora i el guia troben una piràmide que no surt als mapes."
  story.2: "Les tombes s'obren a qui hi fa tota la volta. A cada pis, n'hi ha una que amaga la clau."
  story.3: "Els morts vigilen sis pisos. Diuen que n'hi ha un setè, per a qui surti del tercer amb 4000 $."
  story.skip: "{key:confirm}: continua    {key:back}: omet"
  title.explorer: "L'exploradora porta tres bengales a cada pis"
  title.guide: "El guia corre més, però només té una bengala"
plurals: {over.loot: {count: "{diamonds}", one: "{diamonds} diamant i {money} $"}}
