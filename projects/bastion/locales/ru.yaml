# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: Болотная Орда
  army.host: Железная Рать
  enemy.bat: Нетопырь
  enemy.bat.about: "Пролетает над всем, что стоит на дороге."
  enemy.cleric: Клирик
  enemy.cleric.about: "Лечит тех, кто рядом, и стоек к магии."
  enemy.creeper: Ползун
  enemy.creeper.about: Перелезает через ворота.
  enemy.delver: Землерой
  enemy.delver.about: Роет ход под вашей обороной.
  enemy.goblin: Гоблин
  enemy.goblin.about: "Слаб, но один не ходит."
  enemy.griffin: Грифон
  enemy.griffin.about: "Пролетает над всем, что стоит на дороге."
  enemy.lancer: Улан
  enemy.lancer.about: Быстро скачет и сильно бьёт.
  enemy.levy: Ополченец
  enemy.levy.about: Крестьянин с вилами.
  enemy.man-at-arms: Латник
  enemy.man-at-arms.about: Его латы отражают стрелы и клинки.
  enemy.marshal: Железный Маршал
  enemy.marshal.about: Его стража бьётся и после его гибели.
  enemy.mire_king: Болотный Король
  enemy.mire_king.about: "Погибая, распадается на слизней."
  enemy.ooze: Слизень
  enemy.ooze.about: Кусок Болотного Короля.
  enemy.orc: Орк
  enemy.orc.about: Его латы отражают стрелы и клинки.
  enemy.sapper: Сапёр
  enemy.sapper.about: Роет ход под вашей обороной.
  enemy.scout: Лазутчица
  enemy.scout.about: "Башни стреляют в неё, только если одна из них её заметит."
  enemy.shade: Тень
  enemy.shade.about: "Башни стреляют в неё, только если одна из них её заметит."
  enemy.shaman: Шаман
  enemy.shaman.about: "Лечит тех, кто рядом, и стоек к магии."
  enemy.troll: Тролль
  enemy.troll.about: Огромен и крепнет с каждой волной.
  enemy.war_wagon: Боевой воз
  enemy.war_wagon.about: Из разбитого воза выскакивают солдаты.
  enemy.wolf_rider: Волчий всадник
  enemy.wolf_rider.about: Быстр и уходит от каждого четвёртого удара.
  hero.crown: Рыцарь Льва
  hero.forge: Королева Наковальни
  hero.grove: Олений Всадник
  hero.storm: Буревестник
  hero.warband: Клыкастый Вождь
  map.amberwood: Янтарный лес
  map.amberwood.about: Дорога петляет среди осенних деревьев.
  map.cinder: Пепельные врата
  map.cinder.about: "Три дороги, одни врата, и отступать некуда."
  map.dunes: Стеклянные дюны
  map.dunes.about: Они идут сразу с востока и с запада.
  map.ford: Цаплин брод
  map.ford.about: Две дороги сходятся за рекой.
  map.frostpass: Студёный перевал
  map.frostpass.about: "Два перевала, которые не сходятся. Стерегите оба."
  map.meadow: Клеверный луг
  map.meadow.about: Одна длинная дорога и время её изучить.
  opening.banners: На её пути встают пять знамён.
  opening.horde: Но вот из топей поднялась Болотная Орда.
  opening.peace: Сто лет на дорогах было спокойно.
  power.crown: Огненный дождь
  power.crown.about: "Сжигает всё, на что падает."
  power.forge: Бочка пороха
  power.forge.about: Один очень большой взрыв.
  power.grove: Буйная поросль
  power.grove.about: Корни держат и отравляют толпу.
  power.storm: Лютая зима
  power.storm.about: Замораживает широкий круг.
  power.warband: Валун
  power.warband.about: Давит и разгоняет толпу.
  shell.action.action: Действие
  shell.action.back: Назад
  shell.action.confirm: Подтвердить
  shell.action.down: Вниз
  shell.action.jump: Прыжок
  shell.action.left: Влево
  shell.action.right: Вправо
  shell.action.start: Старт
  shell.action.up: Вверх
  shell.aspect: Пропорции
  shell.aspect.square: Квадрат
  shell.audio: Звук
  shell.back: Назад
  shell.battle.against: "Враг: {army}"
  shell.battle.aim_power: "{name}: укажите цель"
  shell.battle.ambush: Засада
  shell.battle.bonus: Бонус за спешку
  shell.battle.build: "Нажмите ещё раз, чтобы построить"
  shell.battle.call: Вызвать сейчас
  shell.battle.continue: Продолжить
  shell.battle.cooldown: Раз в
  shell.battle.countdown: "Первая волна через {seconds} с"
  shell.battle.damage: Урон
  shell.battle.defeat: Поражение
  shell.battle.detect: Обнаружение
  shell.battle.gated: Пока недоступно
  shell.battle.hard: Сложно
  shell.battle.hard_opened: Открыт сложный режим
  shell.battle.health: Здоровье
  shell.battle.hero: Герой
  shell.battle.hits.air: Только воздух
  shell.battle.hits.ground: Только земля
  shell.battle.income: Доход
  shell.battle.last_wave: Последняя волна
  shell.battle.leave: Выйти
  shell.battle.lives_kept: "Осталось жизней: {lives} из {count}"
  shell.battle.locked: Закрыто
  shell.battle.maps: Выберите битву
  shell.battle.more_damage: Урон
  shell.battle.more_range: Дальность
  shell.battle.more_rate: Темп
  shell.battle.needs_stars: "Нужно звёзд: {count}"
  shell.battle.next: Следующая битва
  shell.battle.next_wave: След. волна
  shell.battle.power: Сила
  shell.battle.pulse: Импульс
  shell.battle.range: Дальность
  shell.battle.reached: "Вы дошли до волны {number} из {count}"
  shell.battle.retry: Заново
  shell.battle.seconds: "{seconds} с"
  shell.battle.sell: Продать
  shell.battle.sell_again: "Нажмите ещё раз, чтобы продать"
  shell.battle.send_hero: "{name}: укажите место"
  shell.battle.short: "Не хватает золота: {count}"
  shell.battle.sides: Выберите сторону
  shell.battle.soldiers: Солдаты
  shell.battle.splash: Радиус
  shell.battle.spread: Заражение
  shell.battle.stalled: Битва зашла в тупик
  shell.battle.status.blaze: Пламя
  shell.battle.status.burn: Ожог
  shell.battle.status.fear: Страх
  shell.battle.status.freeze: Заморозка
  shell.battle.status.poison: Яд
  shell.battle.status.shred: Пробой брони
  shell.battle.status.slow: Замедление
  shell.battle.status.stun: Оглушение
  shell.battle.status.venom: Отрава
  shell.battle.target_again: "Нажмите ещё раз, чтобы сменить"
  shell.battle.targeting: Цель
  shell.battle.targeting.closest: Ближайший
  shell.battle.targeting.first: Первый
  shell.battle.targeting.last: Последний
  shell.battle.targeting.strongest: Сильнейший
  shell.battle.upgrade: "Нажмите ещё раз, чтобы улучшить"
  shell.battle.victory: Победа
  shell.battle.wave: "Волна {number}/{count}"
  shell.battle.wave_banner: "Волна {number}"
  shell.battle.win_first: "Сначала пройдите: {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Управление
  shell.family: Набор шейдеров
  shell.family.full: Полный
  shell.family.light: Лёгкий
  shell.filter: Фильтр
  shell.filter.linear: Линейный
  shell.filter.nearest: Ближайший
  shell.fullscreen: Полный экран
  shell.hint: "{confirm}: выбрать   {back}: назад"
  shell.hint_adjust: "← →: изменить   {back}: назад"
  shell.hint_capture: "{back}: отмена"
  shell.hint_key: "{confirm}: изменить   {clear}: очистить"
  shell.info: Частота кадров и время
  shell.info.bottom: Снизу
  shell.info.off: Выкл.
  shell.info.top: Сверху
  shell.info_line: "{rate} к/с  {time}"
  shell.integer_scale: Целый масштаб
  shell.keys1: Клавиатура
  shell.keys2: "Клавиатура, игрок 2"
  shell.language: Язык
  shell.master: Общая громкость
  shell.menu: Меню настроек
  shell.music: Музыка
  shell.mute_master: Без звука
  shell.mute_music: Без музыки
  shell.mute_sound: Без эффектов
  shell.needs_gl: На этом компьютере нет OpenGL 3.3
  shell.off: Выкл.
  shell.on: Вкл.
  shell.options: Настройки
  shell.pad1: Геймпад
  shell.pad2: "Геймпад, игрок 2"
  shell.pad_added: "Геймпад {number} подключён"
  shell.pad_removed: "Геймпад {number} отключён"
  shell.pause: Пауза
  shell.pause_away: Пауза в фоне
  shell.paused: Пауза
  shell.paused_hint: "{resume}: продолжить   {menu}: настройки"
  shell.preset: Профиль шейдеров
  shell.preset.crt: ЭЛТ
  shell.preset.curved: Выпуклый
  shell.preset.default: Обычный
  shell.preset.live: Живой
  shell.preset.minimal: Минимум
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Развёртка
  shell.preset.sharp: Чёткий
  shell.preset.subtle: Мягкий
  shell.press_button: "Нажмите кнопку… {seconds}"
  shell.press_key: "Нажмите клавишу… {seconds}"
  shell.quit: Выйти из игры
  shell.quit_again: "Нажмите {button} ещё раз, чтобы выйти"
  shell.quit_sure: "Да, выйти"
  shell.reset: Сбросить настройки
  shell.resume: Продолжить
  shell.saves.ask: "Перезаписать ячейку {slot}?"
  shell.saves.auto: Авто
  shell.saves.damaged: он повреждён
  shell.saves.empty: Пусто
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "в игре больше нет места «{name}», где он был сохранён"
  shell.saves.keep: "Нет, оставить"
  shell.saves.kept: "Прежнее сохранение оставлено как {kept}."
  shell.saves.load: Загрузить игру
  shell.saves.newer_engine: он создан более новой версией движка
  shell.saves.newer_game: "он создан более поздней версией игры ({name})"
  shell.saves.none: Сохранений пока нет
  shell.saves.not_now: Между сценами сохраняться нельзя.
  shell.saves.refused: "Файл {file} нельзя загрузить, он оставлен как есть: {reason}."
  shell.saves.replace: "Заменить: {save}"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Сохранить игру
  shell.saves.saved: "Сохранено в ячейку {slot}"
  shell.saves.unloadable: Нельзя загрузить
  shell.saves.unreadable: "он не читается ({name})"
  shell.set_aside: "Файл {file} повреждён или создан более новой версией. Он сохранён как {kept}."
  shell.shaders: Шейдеры
  shell.shell_keys: Горячие клавиши
  shell.shell_pad: Горячие кнопки
  shell.solid: Битвы в 3D
  shell.sound: Эффекты
  shell.supersampling: Суперсэмплинг
  shell.supersampling.1: Выкл.
  shell.swapped: "«{action}» — теперь {button}"
  shell.taken: "{button} — больше не «{action}»"
  shell.talk.auto: Авто
  shell.talk.close: Закрыть
  shell.talk.copy: Копировать
  shell.talk.history: История
  shell.talk.leave: Уйти
  shell.talk.save: Сохранить
  shell.talk.skip: Пропуск
  shell.unreadable: "Файл {file} не читается и оставлен как есть: {reason}."
  shell.unwritten: "Не удалось сохранить {file}: {reason}."
  shell.video: Графика
  shell.vsync: Верт. синхронизация
  shell.was_reset: Настройки сброшены
  shell.zoom: Масштаб окна
  shell.zoom.0: Авто
  shell.zoom_in: Увеличить
  shell.zoom_out: Уменьшить
  side.crown: Корона
  side.crown.about: "Луки, клинки, пушки и чары: ответ на всё."
  side.forge: Глубинный Горн
  side.forge.about: "Добывайте золото, перекройте дорогу и палите по затору."
  side.grove: Древний Бор
  side.grove.about: Замедлите их и дайте яду разойтись.
  side.storm: Шпиль Бурь
  side.storm.about: "Никаких солдат: только мороз, огонь и молнии."
  side.warband: Ватага
  side.warband.about: Засады и ужас против Железной Рати.
  skill.crown: Удар щитом
  skill.forge: Удар молота
  skill.grove: Целебная песнь
  skill.storm: Раскат грома
  skill.warband: Боевой клич
  speaker.drummer: Барабанщик
  speaker.steward: Дворецкий
  title.motto: Удержите дорогу.
  title.name: Bastion
  title.options: Настройки
  title.play: Играть
  title.quit: Выход
  title.translated: Переводы выполнены моделью ИИ и не проверены носителями языка.
  tower.ancients: Исполины
  tower.ancients.about: "Огромны, и кора у них как латы."
  tower.archers: Лучники
  tower.archers.about: Быстрые стрелы. Дозорный видит скрытых врагов.
  tower.archmage: Архимаг
  tower.archmage.about: Один мощный заряд для сильнейших врагов.
  tower.bear_den: Берлога
  tower.bear_den.about: "Три медведя, чьи когти рвут броню."
  tower.big_bang: Большой бабах
  tower.big_bang.about: Бочонок куда крупнее.
  tower.blowpipes: Духовые трубки
  tower.blowpipes.about: Поток ядовитых дротиков.
  tower.bombard: Бомбарда
  tower.bombard.about: Ядра рвутся среди наземных врагов.
  tower.brambles: Терновник
  tower.brambles.about: Заросли на дороге ранят и замедляют.
  tower.brazier: Жаровня
  tower.brazier.about: Огненные шары взрываются и жгут.
  tower.bulwark: Оплот
  tower.bulwark.about: Стальная стена.
  tower.clockwork_gate: Заводные ворота
  tower.clockwork_gate.about: Мигом чинят себя сами.
  tower.den: Волчье логово
  tower.den.about: Четыре волка. Быстро возвращаются и чуют скрытых врагов.
  tower.dire_pack: Лютая стая
  tower.dire_pack.about: "Пять волков, чьи клыки рвут броню."
  tower.dread_drum: Барабан ужаса
  tower.dread_drum.about: Его бой ранит и пугает всех вокруг.
  tower.earthshaker: Землетряс
  tower.earthshaker.about: Бьёт по земле и оглушает всех вокруг.
  tower.fire_pots: Горшки с огнём
  tower.fire_pots.about: "Поджигает всё, во что попадёт."
  tower.frost: Тотем стужи
  tower.frost.about: Студит всех врагов вокруг.
  tower.garrison: Гарнизон
  tower.garrison.about: Три солдата держат дорогу.
  tower.gate: Железные ворота
  tower.gate.about: "Перекрывают дорогу, пока их не сломают."
  tower.gem_vault: Сокровищница
  tower.gem_vault.about: Самая богатая жила.
  tower.glacier: Ледник
  tower.glacier.about: Враги едва движутся.
  tower.great_forge: Великий горн
  tower.great_forge.about: "Не даёт золота, но намного усиливает башни рядом."
  tower.great_gun: Царь-пушка
  tower.great_gun.about: Огромный взрыв издалека.
  tower.gunners: Стрельцы
  tower.gunners.about: "Тяжёлые пули и фонарь, выдающий скрытых врагов."
  tower.hailstorm: Град
  tower.hailstorm.about: Град крушит броню вокруг.
  tower.halberdiers: Алебардщики
  tower.halberdiers.about: Четыре солдата с тяжёлым ударом.
  "tower.hawk's_nest": Гнездо ястреба
  "tower.hawk's_nest.about": Бьёт очень быстро и видит скрытых врагов.
  tower.headhunters: Головорезы
  tower.headhunters.about: Большие копья издалека.
  tower.hex: Тотем порчи
  tower.hex.about: Проклятия проходят сквозь латы и могут напугать.
  tower.lens: Линза провидца
  tower.lens.about: Усиливает башни рядом и выдаёт скрытых врагов.
  tower.longbows: Длинные луки
  tower.longbows.about: Большая дальность и тяжёлый первый выстрел.
  tower.mages: Башня магов
  tower.mages.about: Медленные заряды проходят сквозь латы.
  tower.meteor_spire: Шпиль метеоров
  tower.meteor_spire.about: Камень с неба.
  tower.mine: Золотой рудник
  tower.mine.about: "Даёт золото, пока идёт бой. Стройте пораньше."
  tower.moon_shrine: Лунный алтарь
  tower.moon_shrine.about: "Не стреляет, но намного усиливает башни рядом."
  tower.moonwell: Лунный колодец
  tower.moonwell.about: Лунный свет пронзает латы и выдаёт скрытых врагов.
  tower.mortar: Мортира
  tower.mortar.about: Медленные дальнобойные снаряды.
  tower.nightshade: Паслён
  tower.nightshade.about: Отрава куда смертоноснее.
  tower.ogre_pit: Яма огров
  tower.ogre_pit.about: Два огра с оглушающими дубинами.
  tower.organ_gun: Пушка-орган
  tower.organ_gun.about: Много стволов и почти без передышки.
  tower.orrery: Планетарий
  tower.orrery.about: Башни рядом стреляют чаще и дальше.
  tower.paladins: Паладины
  tower.paladins.about: Латы и оглушающие удары.
  tower.phoenix_roost: Гнездо феникса
  tower.phoenix_roost.about: "Ярое пламя перекидывается, когда враг гибнет."
  tower.pit: Пороховая мина
  tower.pit.about: Зарытый бочонок взрывается под толпой.
  tower.rocket_rack: Ракетный станок
  tower.rocket_rack.about: Ракеты достают и летунов.
  tower.rune_cannon: Рунная пушка
  tower.rune_cannon.about: Волшебные ядра раскалывают броню.
  tower.sky_lance: Небесное копьё
  tower.sky_lance.about: "Разряд издалека, который всегда оглушает."
  tower.soul_eater: Пожиратель душ
  tower.soul_eater.about: По одному страшному проклятию за раз.
  tower.spark: Громовой жезл
  tower.spark.about: "Мгновенная молния, которая может оглушить."
  tower.spears: Хижина копий
  tower.spears.about: Первое копьё ранит больнее всего.
  tower.spore_bed: Грибница
  tower.spore_bed.about: Широкое облако заразной отравы.
  tower.starfall: Звездопад
  tower.starfall.about: Падающие звёзды бьют по толпе.
  tower.strangleroot: Корень-душитель
  tower.strangleroot.about: Корни держат врагов на месте.
  tower.sun_prism: Солнечная призма
  tower.sun_prism.about: Башни рядом бьют намного сильнее.
  tower.tar_pit: Смоляная яма
  tower.tar_pit.about: Липкая горящая смола.
  tower.thornbow: Терновый лук
  tower.thornbow.about: "Ядовитые шипы. Яд расходится, когда враг гибнет."
  tower.thunderhead: Грозовая туча
  tower.thunderhead.about: Каждая молния скачет на соседей.
  tower.timekeeper: Страж времени
  tower.timekeeper.about: Каждый заряд замедляет небольшую группу.
  tower.treants: Круг древ
  tower.treants.about: Два старых дерева стоят на пути.
  tower.volley: Залп
  tower.volley.about: Дождь стрел находит каждую щель в броне.
lines:
  meadow-horde-1: "По дороге идёт Болотная Орда, и ноги она не вытерла."
  meadow-horde-2-knight: "Что ж, поучим её манерам."
  meadow-horde-2-rider: Она топчет клевер. Так не пойдёт.
  meadow-horde-2-queen: Вот и славно. А то молот уже остыл.
  meadow-horde-2-stormcaller: "Мой прогноз: молнии, местами сильные."
  meadow-horde-3: "Стройте на поворотах: там башни стреляют дольше. И берегитесь нетопырей: они пролетают над всем, что мы ставим на дороге."
  meadow-host-1: "Вождь! Идёт Железная Рать. Все блестят, и все в ногу."
  meadow-host-2: Хорошо. В блестящее легко целиться.
  meadow-host-3: "Копья от лат отскакивают, а порча проходит насквозь. И грифоны летают над нашими волками!"
  ford-horde-1: Две дороги пересекают реку и сходятся на нашем берегу.
  ford-horde-2: "Значит, одной хорошей засады хватит на обе. Как экономно."
  ford-horde-3: "Стройте там, где они сходятся. С юга ждите волчьих всадников, а потом с севера нетопырей."
  ford-host-1: "Через реку две дороги, Вождь. Я дважды пересчитал."
  ford-host-2: "Где они встречаются, там и мы их встретим."
  ford-host-3: "С юга уланы, потом с севера грифоны. Зароем порох у развилки!"
  amberwood-horde-1: "В лесу тени. Наши разведчики ничего не увидели, и им это совсем не понравилось."
  amberwood-horde-2: "Как попасть в то, чего не видно?"
  amberwood-horde-3: "Нужна башня, которая их обнаружит, и до третьей волны. Дорога петляет, так что она присмотрит за двумя участками."
  amberwood-host-1: "В лесу их лазутчицы. Я ни одной не видел, значит, так и есть."
  amberwood-host-2: Волкам глаза не нужны. Люди пахнут мылом.
  amberwood-host-3: "Тогда волчье логово до третьей волны, а то башням не во что будет целиться."
  dunes-horde-1: Они идут с востока и с запада. А некоторые ещё и снизу.
  dunes-horde-2: "Песок в сапогах, а теперь ещё и землерои."
  dunes-horde-3: "Под землёй их ничем не достать. Расставьте башни пошире и ловите их, когда вылезут подышать."
  dunes-host-1: "Они идут с востока и с запада, а их сапёры роют под нашими минами. Так нечестно!"
  dunes-host-2: Даже кроту надо дышать.
  dunes-host-3: "Значит, ставим башни вдоль обеих дорог и лупим всё, что вылезет."
  frostpass-horde-1: "Два перевала, и они нигде не сходятся. Тролли сунутся сначала на верхний, потом на нижний."
  frostpass-horde-2: Я не могу быть в двух местах сразу. Проверено.
  frostpass-horde-3: "Тогда разделите башни и спешите туда, где дрогнет строй. И следите за небом над нижним перевалом."
  frostpass-host-1: "Боевые возы, Вождь! Сначала на верхнем перевале, потом на нижнем."
  frostpass-host-2: Люблю возы. У них мягкая начинка.
  frostpass-host-3: "По три солдата в каждом! Разбивай их подальше от лагеря и стереги оба перевала."
  cinder-horde-1: "Три дороги, одни врата и Болотный Король собственной персоной. Я позволил себе уложить вещи."
  cinder-horde-2: Распаковывай. Здесь всё и закончится.
  cinder-horde-3: "Тогда приберегите нашу силу к его гибели. Он распадётся на шесть слизней, а мыть пол я не стану."
  cinder-host-1: "Три дороги и Железный Маршал. Он ничего не боится, даже моего барабана."
  cinder-host-2: Бояться ему необязательно. Достаточно упасть.
  cinder-host-3: "Тогда прибереги валун. Когда он падёт, четверо его стражей продолжат бой."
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
