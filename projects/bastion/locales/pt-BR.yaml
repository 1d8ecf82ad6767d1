# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: A Horda do Brejo
  army.host: A Hoste de Ferro
  enemy.bat: Morcego do brejo
  enemy.bat.about: Voa sobre tudo o que há na estrada.
  enemy.cleric: Clérigo
  enemy.cleric.about: Cura quem está perto e resiste à magia.
  enemy.creeper: Rastejante
  enemy.creeper.about: Escala portões.
  enemy.delver: Escavador
  enemy.delver.about: Cava por baixo das suas defesas.
  enemy.goblin: Goblin
  enemy.goblin.about: "Fraco, e nunca sozinho."
  enemy.griffin: Grifo
  enemy.griffin.about: Voa sobre tudo o que há na estrada.
  enemy.lancer: Lanceiro
  enemy.lancer.about: Cavalga rápido e bate forte.
  enemy.levy: Recruta
  enemy.levy.about: Um camponês com um forcado.
  enemy.man-at-arms: Homem de armas
  enemy.man-at-arms.about: Sua couraça desvia flechas e lâminas.
  enemy.marshal: O Marechal de Ferro
  enemy.marshal.about: Sua guarda continua lutando quando ele cai.
  enemy.mire_king: O Rei do Brejo
  enemy.mire_king.about: Estoura em gosmas ao cair.
  enemy.ooze: Gosma
  enemy.ooze.about: Um pedaço do Rei do Brejo.
  enemy.orc: Orc
  enemy.orc.about: Sua couraça desvia flechas e lâminas.
  enemy.sapper: Sapador
  enemy.sapper.about: Cava por baixo das suas defesas.
  enemy.scout: Batedora
  enemy.scout.about: As torres só a atingem se alguma a detectar.
  enemy.shade: Sombra
  enemy.shade.about: As torres só a atingem se alguma a detectar.
  enemy.shaman: Xamã
  enemy.shaman.about: Cura quem está perto e resiste à magia.
  enemy.troll: Troll
  enemy.troll.about: "Enorme, e mais duro a cada onda."
  enemy.war_wagon: Carro de guerra
  enemy.war_wagon.about: Soldados saltam quando ele quebra.
  enemy.wolf_rider: Monta-lobo
  enemy.wolf_rider.about: "Veloz, desvia de um golpe a cada quatro."
  hero.crown: O Cavaleiro do Leão
  hero.forge: A Rainha da Bigorna
  hero.grove: O Cavaleiro do Cervo
  hero.storm: O Chama-Tormentas
  hero.warband: O Chefe das Presas
  map.amberwood: Bosque de Âmbar
  map.amberwood.about: A estrada dá meia-volta entre árvores de outono.
  map.cinder: Portão das Cinzas
  map.cinder.about: "Três estradas, um portão e nenhum recuo."
  map.dunes: Dunas de Vidro
  map.dunes.about: Eles vêm do leste e do oeste ao mesmo tempo.
  map.ford: Vau da Garça
  map.ford.about: Duas estradas se unem depois do rio.
  map.frostpass: Passo Gelado
  map.frostpass.about: Dois passos que nunca se cruzam. Guarde ambos.
  map.meadow: Campo dos Trevos
  map.meadow.about: "Uma longa estrada, e tempo para aprendê-la."
  opening.banners: Cinco estandartes barram seu caminho.
  opening.horde: Então a Horda do Brejo se ergueu do pântano.
  opening.peace: "Por cem verões, as estradas ficaram em paz."
  power.crown: Chuva de fogo
  power.crown.about: Queima tudo o que atinge.
  power.forge: Barril de pólvora
  power.forge.about: Uma explosão muito grande.
  power.grove: Mata selvagem
  power.grove.about: Raízes prendem e envenenam um grupo.
  power.storm: Inverno rigoroso
  power.storm.about: Congela um amplo círculo.
  power.warband: Rochedo
  power.warband.about: Esmaga e dispersa um grupo.
  shell.action.action: Ação
  shell.action.back: Voltar
  shell.action.confirm: Confirmar
  shell.action.down: Baixo
  shell.action.jump: Pular
  shell.action.left: Esquerda
  shell.action.right: Direita
  shell.action.start: Iniciar
  shell.action.up: Cima
  shell.aspect: Formato
  shell.aspect.square: Quadrado
  shell.audio: Áudio
  shell.back: Voltar
  shell.battle.against: "Inimigo: {army}"
  shell.battle.aim_power: "{name}: escolha o alvo"
  shell.battle.ambush: Emboscada
  shell.battle.bonus: Bônus de pressa
  shell.battle.build: Aperte de novo para construir
  shell.battle.call: Chamar agora
  shell.battle.continue: Continuar
  shell.battle.cooldown: A cada
  shell.battle.countdown: "Primeira onda em {seconds} s"
  shell.battle.damage: Dano
  shell.battle.defeat: Derrota
  shell.battle.detect: Detecção
  shell.battle.gated: Ainda indisponível
  shell.battle.hard: Difícil
  shell.battle.hard_opened: Modo difícil liberado
  shell.battle.health: Vida
  shell.battle.hero: Herói
  shell.battle.hits.air: Só no ar
  shell.battle.hits.ground: Só no chão
  shell.battle.income: Renda
  shell.battle.last_wave: Última onda
  shell.battle.leave: Sair
  shell.battle.lives_kept: "Vidas restantes: {lives} de {count}"
  shell.battle.locked: Bloqueado
  shell.battle.maps: Escolha uma batalha
  shell.battle.more_damage: Mais dano
  shell.battle.more_range: Mais alcance
  shell.battle.more_rate: Mais cadência
  shell.battle.needs_stars: "Estrelas necessárias: {count}"
  shell.battle.next: Próxima batalha
  shell.battle.next_wave: Próxima onda
  shell.battle.power: Poder
  shell.battle.pulse: Pulso
  shell.battle.range: Alcance
  shell.battle.reached: "Você chegou à onda {number} de {count}"
  shell.battle.retry: Tentar de novo
  shell.battle.seconds: "{seconds} s"
  shell.battle.sell: Vender
  shell.battle.sell_again: Aperte de novo para vender
  shell.battle.send_hero: "{name}: escolha o destino"
  shell.battle.short: "Ouro que falta: {count}"
  shell.battle.sides: Escolha seu lado
  shell.battle.soldiers: Soldados
  shell.battle.splash: Área
  shell.battle.spread: Contágio
  shell.battle.stalled: A batalha chegou a um impasse
  shell.battle.status.blaze: Labareda
  shell.battle.status.burn: Queimadura
  shell.battle.status.fear: Medo
  shell.battle.status.freeze: Congelamento
  shell.battle.status.poison: Veneno
  shell.battle.status.shred: Quebra-armadura
  shell.battle.status.slow: Lentidão
  shell.battle.status.stun: Atordoamento
  shell.battle.status.venom: Peçonha
  shell.battle.target_again: Aperte de novo para mudar
  shell.battle.targeting: Alvo
  shell.battle.targeting.closest: O mais próximo
  shell.battle.targeting.first: O primeiro
  shell.battle.targeting.last: O último
  shell.battle.targeting.strongest: O mais forte
  shell.battle.upgrade: Aperte de novo para melhorar
  shell.battle.victory: Vitória
  shell.battle.wave: "Onda {number}/{count}"
  shell.battle.wave_banner: "Onda {number}"
  shell.battle.win_first: "Vença antes: {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Controles
  shell.family: Família de shaders
  shell.family.full: Completa
  shell.family.light: Leve
  shell.filter: Filtro
  shell.filter.linear: Linear
  shell.filter.nearest: Mais próximo
  shell.fullscreen: Tela cheia
  shell.hint: "{confirm}: escolher   {back}: voltar"
  shell.hint_adjust: "← →: mudar   {back}: voltar"
  shell.hint_capture: "{back}: cancelar"
  shell.hint_key: "{confirm}: mudar   {clear}: limpar"
  shell.info: FPS e tempo
  shell.info.bottom: Embaixo
  shell.info.off: Não
  shell.info.top: Em cima
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: Escala inteira
  shell.keys1: Teclado
  shell.keys2: "Teclado, jogador 2"
  shell.language: Idioma
  shell.master: Volume geral
  shell.menu: Menu de opções
  shell.music: Música
  shell.mute_master: Silenciar tudo
  shell.mute_music: Silenciar música
  shell.mute_sound: Silenciar efeitos
  shell.needs_gl: Este computador não tem OpenGL 3.3
  shell.off: Não
  shell.on: Sim
  shell.options: Opções
  shell.pad1: Controle
  shell.pad2: "Controle, jogador 2"
  shell.pad_added: "Controle {number} conectado"
  shell.pad_removed: "Controle {number} desconectado"
  shell.pause: Pausa
  shell.pause_away: Pausar em segundo plano
  shell.paused: Pausado
  shell.paused_hint: "{resume}: retomar   {menu}: opções"
  shell.preset: Predefinição
  shell.preset.crt: CRT
  shell.preset.curved: Curvo
  shell.preset.default: Padrão
  shell.preset.live: Vivo
  shell.preset.minimal: Mínimo
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Varredura
  shell.preset.sharp: Nítido
  shell.preset.subtle: Sutil
  shell.press_button: "Aperte um botão… {seconds}"
  shell.press_key: "Aperte uma tecla… {seconds}"
  shell.quit: Sair do jogo
  shell.quit_again: "Aperte {button} de novo para sair"
  shell.quit_sure: Sair mesmo
  shell.reset: Restaurar padrões
  shell.resume: Retomar
  shell.saves.ask: "Substituir o espaço {slot}?"
  shell.saves.auto: Auto
  shell.saves.damaged: está danificado
  shell.saves.empty: Vazio
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "o jogo não tem mais “{name}”, onde foi salvo"
  shell.saves.keep: "Não, manter"
  shell.saves.kept: "O que havia nesse espaço foi guardado como {kept}."
  shell.saves.load: Carregar jogo
  shell.saves.newer_engine: é de uma versão mais nova do motor
  shell.saves.newer_game: "é de uma versão posterior do jogo ({name})"
  shell.saves.none: Nenhum jogo salvo
  shell.saves.not_now: Não é possível salvar entre duas cenas.
  shell.saves.refused: "{file} não pode ser carregado e fica como está: {reason}."
  shell.saves.replace: "Substituir {save}"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Salvar jogo
  shell.saves.saved: "Salvo no espaço {slot}"
  shell.saves.unloadable: Não pode ser carregado
  shell.saves.unreadable: "não pode ser lido ({name})"
  shell.set_aside: "{file} está danificado ou é de uma versão mais nova. Foi guardado como {kept}."
  shell.shaders: Shaders
  shell.shell_keys: Teclas de atalho
  shell.shell_pad: Botões de atalho
  shell.solid: Batalhas em 3D
  shell.sound: Efeitos
  shell.supersampling: Superamostragem
  shell.supersampling.1: Não
  shell.swapped: "“{action}” agora é {button}"
  shell.taken: "{button} não é mais “{action}”"
  shell.talk.auto: Auto
  shell.talk.close: Fechar
  shell.talk.copy: Copiar
  shell.talk.history: Histórico
  shell.talk.leave: Ir embora
  shell.talk.save: Salvar
  shell.talk.skip: Pular
  shell.unreadable: "{file} não pode ser lido e fica como está: {reason}."
  shell.unwritten: "Não foi possível salvar {file}: {reason}."
  shell.video: Vídeo
  shell.vsync: Sincronia vertical
  shell.was_reset: Padrões restaurados
  shell.zoom: Zoom da janela
  shell.zoom.0: Auto
  shell.zoom_in: Ampliar
  shell.zoom_out: Diminuir
  side.crown: A Coroa
  side.crown.about: "Arcos, lâminas, canhões e feitiços: resposta para tudo."
  side.forge: Forjafunda
  side.forge.about: "Cave ouro, feche a estrada e bombardeie a fila."
  side.grove: A Mata Anciã
  side.grove.about: Atrase-os e deixe o veneno se espalhar.
  side.storm: Torre da Tormenta
  side.storm.about: "Nenhum soldado: só gelo, fogo e raios."
  side.warband: O Bando de Guerra
  side.warband.about: Emboscada e terror contra a Hoste de Ferro.
  skill.crown: Golpe de escudo
  skill.forge: Martelada
  skill.grove: Canção de cura
  skill.storm: Trovoada
  skill.warband: Grito de guerra
  speaker.drummer: Tamborileiro
  speaker.steward: Mordomo
  title.motto: Defenda a estrada.
  title.name: Bastion
  title.options: Opções
  title.play: Jogar
  title.quit: Sair
  title.translated: "As traduções foram feitas por um modelo de IA, sem revisão de falantes nativos."
  tower.ancients: Anciãos
  tower.ancients.about: "Enormes, com casca dura como aço."
  tower.archers: Arqueiros
  tower.archers.about: Flechas rápidas. O vigia avista inimigos ocultos.
  tower.archmage: Arquimago
  tower.archmage.about: Um grande raio para os inimigos mais fortes.
  tower.bear_den: Toca de ursos
  tower.bear_den.about: Três ursos cujas garras rasgam armaduras.
  tower.big_bang: Grande estouro
  tower.big_bang.about: Um barril bem maior.
  tower.blowpipes: Zarabatanas
  tower.blowpipes.about: Uma rajada de dardos peçonhentos.
  tower.bombard: Bombarda
  tower.bombard.about: Explode entre os inimigos no chão.
  tower.brambles: Espinheiro
  tower.brambles.about: Uma moita na estrada que corta e atrasa.
  tower.brazier: Braseiro
  tower.brazier.about: Bolas de fogo que explodem e queimam.
  tower.bulwark: Baluarte
  tower.bulwark.about: Uma muralha de aço.
  tower.clockwork_gate: Portão mecânico
  tower.clockwork_gate.about: Reconstrói-se num instante.
  tower.den: Covil de lobos
  tower.den.about: Quatro lobos que voltam logo. Farejam inimigos ocultos.
  tower.dire_pack: Alcateia feroz
  tower.dire_pack.about: Cinco lobos cuja mordida rasga armaduras.
  tower.dread_drum: Tambor do pavor
  tower.dread_drum.about: Sua batida fere e assusta todos ao redor.
  tower.earthshaker: Treme-terra
  tower.earthshaker.about: Golpeia o chão e atordoa todos ao redor.
  tower.fire_pots: Potes de fogo
  tower.fire_pots.about: Incendeia tudo o que atinge.
  tower.frost: Totem de gelo
  tower.frost.about: Gela todos os inimigos ao redor.
  tower.garrison: Guarnição
  tower.garrison.about: Três soldados defendem a estrada.
  tower.gate: Portão de ferro
  tower.gate.about: Fecha a estrada até ser quebrado.
  tower.gem_vault: Cofre de gemas
  tower.gem_vault.about: O veio mais rico de todos.
  tower.glacier: Geleira
  tower.glacier.about: Os inimigos mal se movem.
  tower.great_forge: Grande forja
  tower.great_forge.about: "Para de render, mas fortalece muito as torres próximas."
  tower.great_gun: Grande canhão
  tower.great_gun.about: "Uma enorme explosão, de longe."
  tower.gunners: Arcabuzeiros
  tower.gunners.about: Tiros pesados e um lampião que revela inimigos ocultos.
  tower.hailstorm: Chuva de granizo
  tower.hailstorm.about: O granizo amassa as armaduras ao redor.
  tower.halberdiers: Alabardeiros
  tower.halberdiers.about: Quatro soldados que batem forte.
  "tower.hawk's_nest": Ninho do falcão
  "tower.hawk's_nest.about": "Muito rápido, e vê inimigos ocultos."
  tower.headhunters: Caça-cabeças
  tower.headhunters.about: "Grandes lanças, de longe."
  tower.hex: Totem maldito
  tower.hex.about: Maldições que atravessam couraças e podem assustar.
  tower.lens: Lente do vidente
  tower.lens.about: Fortalece torres próximas e revela inimigos ocultos.
  tower.longbows: Arcos longos
  tower.longbows.about: Longo alcance e um primeiro tiro pesado.
  tower.mages: Torre dos magos
  tower.mages.about: Raios lentos que atravessam couraças.
  tower.meteor_spire: Torre de meteoros
  tower.meteor_spire.about: Uma rocha vinda do céu.
  tower.mine: Mina de ouro
  tower.mine.about: Rende enquanto durar a batalha. Construa cedo.
  tower.moon_shrine: Santuário lunar
  tower.moon_shrine.about: "Para de atirar, mas fortalece muito as torres próximas."
  tower.moonwell: Poço lunar
  tower.moonwell.about: Luar que perfura couraças e revela inimigos ocultos.
  tower.mortar: Morteiro
  tower.mortar.about: Bombas lentas de longo alcance.
  tower.nightshade: Beladona
  tower.nightshade.about: Uma peçonha bem mais mortal.
  tower.ogre_pit: Fosso dos ogros
  tower.ogre_pit.about: Dois ogros com clavas que atordoam.
  tower.organ_gun: Canhão-órgão
  tower.organ_gun.about: "Muitos canos, quase sem pausa."
  tower.orrery: Planetário
  tower.orrery.about: Torres próximas atiram mais rápido e mais longe.
  tower.paladins: Paladinos
  tower.paladins.about: Couraça e golpes que atordoam.
  tower.phoenix_roost: Ninho da fênix
  tower.phoenix_roost.about: Chamas ferozes que se espalham quando um inimigo morre.
  tower.pit: Cilada de pólvora
  tower.pit.about: Um barril enterrado que explode sob um grupo.
  tower.rocket_rack: Lança-foguetes
  tower.rocket_rack.about: Foguetes que também atingem o ar.
  tower.rune_cannon: Canhão rúnico
  tower.rune_cannon.about: Tiros mágicos que racham armaduras.
  tower.sky_lance: Lança celeste
  tower.sky_lance.about: Um raio distante que sempre atordoa.
  tower.soul_eater: Devora-almas
  tower.soul_eater.about: Uma terrível maldição por vez.
  tower.spark: Haste de faíscas
  tower.spark.about: Raios instantâneos que podem atordoar.
  tower.spears: Cabana de lanças
  tower.spears.about: A primeira lança é a que mais dói.
  tower.spore_bed: Leito de esporos
  tower.spore_bed.about: Uma ampla nuvem de peçonha contagiosa.
  tower.starfall: Chuva de estrelas
  tower.starfall.about: Estrelas cadentes atingem um grupo.
  tower.strangleroot: Raiz sufocante
  tower.strangleroot.about: Raízes imobilizam os inimigos.
  tower.sun_prism: Prisma solar
  tower.sun_prism.about: Torres próximas batem muito mais forte.
  tower.tar_pit: Poço de piche
  tower.tar_pit.about: Piche ardente que gruda.
  tower.thornbow: Arco de espinhos
  tower.thornbow.about: Espinhos envenenados. O veneno se espalha quando um inimigo morre.
  tower.thunderhead: Nuvem de trovão
  tower.thunderhead.about: Cada raio salta para quem está perto.
  tower.timekeeper: Guardião do tempo
  tower.timekeeper.about: Cada raio atrasa um pequeno grupo.
  tower.treants: Roda de árvores
  tower.treants.about: Duas velhas árvores barram o caminho.
  tower.volley: Saraivada
  tower.volley.about: Uma chuva de flechas que acha cada brecha da armadura.
lines:
  meadow-horde-1: "A Horda do Brejo vem subindo a estrada, e nem limpou os pés."
  meadow-horde-2-knight: Pois vai aprender boas maneiras.
  meadow-horde-2-rider: Está pisoteando os trevos. Assim não dá.
  meadow-horde-2-queen: Ótimo. Meu martelo já estava esfriando.
  meadow-horde-2-stormcaller: "Minha previsão: raios, por vezes fortes."
  meadow-horde-3: "Construa nas curvas, onde as torres atiram por mais tempo. E cuidado com os morcegos, que voam sobre tudo o que pomos na estrada."
  meadow-host-1: "Chefe! A Hoste de Ferro vem aí. Todos brilhando, todos no mesmo passo."
  meadow-host-2: Ótimo. O que brilha é fácil de mirar.
  meadow-host-3: "Lanças ricocheteiam na couraça, mas maldições passam direto. E os grifos voam por cima dos nossos lobos!"
  ford-horde-1: Duas estradas cruzam o rio e se unem do nosso lado.
  ford-horde-2: Então uma boa emboscada serve para as duas. Que economia.
  ford-horde-3: "Construa onde elas se juntam. Virão monta-lobos pelo sul e, depois, morcegos pelo norte."
  ford-host-1: "Duas estradas sobre o rio, Chefe. Contei duas vezes."
  ford-host-2: "E onde elas se encontram, eles nos encontram."
  ford-host-3: "Lanceiros pelo sul, depois grifos pelo norte. Enterre a pólvora no cruzamento!"
  amberwood-horde-1: "Há sombras no bosque. Nossos batedores não viram nada, e não gostaram nem um pouco."
  amberwood-horde-2: "Como acertar o que não se vê?"
  amberwood-horde-3: "Com uma torre que as detecte, antes da terceira onda. A estrada dá meia-volta, então ela vigia dois trechos."
  amberwood-host-1: "As batedoras deles estão no bosque. Não vi nenhuma, então é verdade."
  amberwood-host-2: Lobos não precisam de olhos. Humanos cheiram a sabão.
  amberwood-host-3: "Então um covil de lobos antes da terceira onda, ou as torres não terão em que mirar."
  dunes-horde-1: Eles vêm do leste e do oeste. Alguns também vêm de baixo.
  dunes-horde-2: "Areia nas botas, e agora escavadores."
  dunes-horde-3: Debaixo da terra nada os atinge. Espalhe as torres e pegue-os quando subirem para respirar.
  dunes-host-1: "Eles vêm do leste e do oeste, e os sapadores cavam sob nossas ciladas. Isso é trapaça!"
  dunes-host-2: Até toupeira precisa respirar.
  dunes-host-3: "Então torres nas duas estradas, e pancada em tudo o que aparecer."
  frostpass-horde-1: "Dois passos que nunca se cruzam. Os trolls tentarão primeiro o de cima, depois o de baixo."
  frostpass-horde-2: Não posso estar em dois lugares ao mesmo tempo. Já tentei.
  frostpass-horde-3: Então divida as torres e vá aonde a linha ceder. E fique de olho no céu sobre o passo de baixo.
  frostpass-host-1: "Carros de guerra, Chefe! Primeiro no passo de cima, depois no de baixo."
  frostpass-host-2: Gosto de carros. Têm recheio macio.
  frostpass-host-3: "Três soldados em cada um! Quebre-os longe do acampamento e guarde os dois passos."
  cinder-horde-1: "Três estradas, um portão e o Rei do Brejo em pessoa. Tomei a liberdade de fazer as malas."
  cinder-horde-2: Desfaça. Isto acaba aqui.
  cinder-horde-3: "Então guarde nosso poder para quando ele cair. Ele estoura em seis gosmas, e eu não vou passar o esfregão."
  cinder-host-1: "Três estradas e o Marechal de Ferro. Ele não tem medo de nada, nem do meu tambor."
  cinder-host-2: Ele não precisa me temer. Só precisa cair.
  cinder-host-3: "Então guarde o rochedo. Quando ele cair, quatro guardas continuam lutando."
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
