# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: Bagienna Horda
  army.host: Żelazny Zastęp
  enemy.bat: Nietoperz
  enemy.bat.about: Przelatuje nad wszystkim na drodze.
  enemy.cleric: Kapłan
  enemy.cleric.about: Leczy pobliskich i opiera się magii.
  enemy.creeper: Pełzacz
  enemy.creeper.about: Wspina się po bramach.
  enemy.delver: Kopacz
  enemy.delver.about: Podkopuje się pod twoją obroną.
  enemy.goblin: Goblin
  enemy.goblin.about: Słaby i nigdy nie sam.
  enemy.griffin: Gryf
  enemy.griffin.about: Przelatuje nad wszystkim na drodze.
  enemy.lancer: Kopijnik
  enemy.lancer.about: Szybko jeździ i mocno bije.
  enemy.levy: Rekrut
  enemy.levy.about: Chłop z widłami.
  enemy.man-at-arms: Zbrojny
  enemy.man-at-arms.about: Jego zbroja odbija strzały i ostrza.
  enemy.marshal: Żelazny Marszałek
  enemy.marshal.about: "Gdy padnie, jego straż walczy dalej."
  enemy.mire_king: Król Bagien
  enemy.mire_king.about: "Gdy padnie, rozpada się na szlamy."
  enemy.ooze: Szlam
  enemy.ooze.about: Kawałek Króla Bagien.
  enemy.orc: Ork
  enemy.orc.about: Jego zbroja odbija strzały i ostrza.
  enemy.sapper: Saper
  enemy.sapper.about: Podkopuje się pod twoją obroną.
  enemy.scout: Zwiadowczyni
  enemy.scout.about: "Wieże strzelają do niej tylko wtedy, gdy któraś ją wykryje."
  enemy.shade: Cień
  enemy.shade.about: "Wieże strzelają do niego tylko wtedy, gdy któraś go wykryje."
  enemy.shaman: Szaman
  enemy.shaman.about: Leczy pobliskich i opiera się magii.
  enemy.troll: Troll
  enemy.troll.about: Ogromny i z każdą falą twardszy.
  enemy.war_wagon: Wóz bojowy
  enemy.war_wagon.about: "Gdy się rozpadnie, wyskakują żołnierze."
  enemy.wolf_rider: Wilczy jeździec
  enemy.wolf_rider.about: "Szybki, unika co czwartego ciosu."
  hero.crown: Lwi Rycerz
  hero.forge: Królowa Kowadła
  hero.grove: Jeleni Jeździec
  hero.storm: Zaklinacz Burz
  hero.warband: Wódz Kieł
  map.amberwood: Bursztynowy Las
  map.amberwood.about: Droga zawraca wśród jesiennych drzew.
  map.cinder: Brama Popiołów
  map.cinder.about: "Trzy drogi, jedna brama i żadnego odwrotu."
  map.dunes: Szklane Wydmy
  map.dunes.about: Nadchodzą ze wschodu i zachodu naraz.
  map.ford: Czapli Bród
  map.ford.about: Dwie drogi łączą się za rzeką.
  map.frostpass: Mroźna Przełęcz
  map.frostpass.about: Dwie osobne przełęcze. Strzeż obu.
  map.meadow: Koniczynowa Łąka
  map.meadow.about: "Jedna długa droga i czas, by ją poznać."
  opening.banners: Na jej drodze staje pięć chorągwi.
  opening.horde: Aż z mokradeł powstała Bagienna Horda.
  opening.peace: Przez sto lat na drogach panował spokój.
  power.crown: Deszcz ognia
  power.crown.about: "Pali wszystko, na co spadnie."
  power.forge: Beczka prochu
  power.forge.about: Jeden bardzo duży wybuch.
  power.grove: Dziki gąszcz
  power.grove.about: Korzenie więżą i zatruwają grupę.
  power.storm: Sroga zima
  power.storm.about: Zamraża szeroki krąg.
  power.warband: Głaz
  power.warband.about: Miażdży i rozprasza grupę.
  shell.action.action: Akcja
  shell.action.back: Wstecz
  shell.action.confirm: Zatwierdź
  shell.action.down: W dół
  shell.action.jump: Skok
  shell.action.left: W lewo
  shell.action.right: W prawo
  shell.action.start: Start
  shell.action.up: W górę
  shell.aspect: Proporcje
  shell.aspect.square: Kwadratowe
  shell.audio: Dźwięk
  shell.back: Wstecz
  shell.battle.against: "Wróg: {army}"
  shell.battle.aim_power: "{name}: wskaż cel"
  shell.battle.ambush: Zasadzka
  shell.battle.bonus: Premia za pośpiech
  shell.battle.build: "Naciśnij znów, aby zbudować"
  shell.battle.call: Wezwij teraz
  shell.battle.continue: Dalej
  shell.battle.cooldown: Co
  shell.battle.countdown: "Pierwsza fala za {seconds} s"
  shell.battle.damage: Obrażenia
  shell.battle.defeat: Porażka
  shell.battle.detect: Wykrywanie
  shell.battle.gated: Jeszcze niedostępne
  shell.battle.hard: Trudny
  shell.battle.hard_opened: Odblokowano tryb trudny
  shell.battle.health: Zdrowie
  shell.battle.hero: Bohater
  shell.battle.hits.air: Tylko powietrze
  shell.battle.hits.ground: Tylko ziemia
  shell.battle.income: Dochód
  shell.battle.last_wave: Ostatnia fala
  shell.battle.leave: Wyjdź
  shell.battle.lives_kept: "Ocalone życia: {lives} z {count}"
  shell.battle.locked: Zablokowane
  shell.battle.maps: Wybierz bitwę
  shell.battle.more_damage: Obrażenia
  shell.battle.more_range: Zasięg
  shell.battle.more_rate: Tempo
  shell.battle.needs_stars: "Potrzebne gwiazdki: {count}"
  shell.battle.next: Następna bitwa
  shell.battle.next_wave: Następna fala
  shell.battle.power: Moc
  shell.battle.pulse: Impuls
  shell.battle.range: Zasięg
  shell.battle.reached: "Osiągnięta fala: {number} z {count}"
  shell.battle.retry: Ponów
  shell.battle.seconds: "{seconds} s"
  shell.battle.sell: Sprzedaj
  shell.battle.sell_again: "Naciśnij znów, aby sprzedać"
  shell.battle.send_hero: "{name}: wskaż miejsce"
  shell.battle.short: "Brakuje złota: {count}"
  shell.battle.sides: Wybierz stronę
  shell.battle.soldiers: Żołnierze
  shell.battle.splash: Obszar
  shell.battle.spread: Zaraza
  shell.battle.stalled: Bitwa utknęła w martwym punkcie
  shell.battle.status.blaze: Pożoga
  shell.battle.status.burn: Oparzenie
  shell.battle.status.fear: Strach
  shell.battle.status.freeze: Zamrożenie
  shell.battle.status.poison: Trucizna
  shell.battle.status.shred: Rozdarcie
  shell.battle.status.slow: Spowolnienie
  shell.battle.status.stun: Ogłuszenie
  shell.battle.status.venom: Jad
  shell.battle.target_again: "Naciśnij znów, aby zmienić"
  shell.battle.targeting: Cel
  shell.battle.targeting.closest: Najbliższy
  shell.battle.targeting.first: Pierwszy
  shell.battle.targeting.last: Ostatni
  shell.battle.targeting.strongest: Najsilniejszy
  shell.battle.upgrade: "Naciśnij znów, aby ulepszyć"
  shell.battle.victory: Zwycięstwo
  shell.battle.wave: "Fala {number}/{count}"
  shell.battle.wave_banner: "Fala {number}"
  shell.battle.win_first: "Najpierw wygraj: {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Sterowanie
  shell.family: Rodzina shaderów
  shell.family.full: Pełna
  shell.family.light: Lekka
  shell.filter: Filtr
  shell.filter.linear: Liniowy
  shell.filter.nearest: Najbliższy
  shell.fullscreen: Pełny ekran
  shell.hint: "{confirm}: wybierz   {back}: wstecz"
  shell.hint_adjust: "← →: zmień   {back}: wstecz"
  shell.hint_capture: "{back}: anuluj"
  shell.hint_key: "{confirm}: zmień   {clear}: wyczyść"
  shell.info: Klatki i czas
  shell.info.bottom: U dołu
  shell.info.off: Wył.
  shell.info.top: U góry
  shell.info_line: "{rate} kl./s  {time}"
  shell.integer_scale: Skala całkowita
  shell.keys1: Klawiatura
  shell.keys2: "Klawiatura, gracz 2"
  shell.language: Język
  shell.master: Głośność ogólna
  shell.menu: Menu opcji
  shell.music: Muzyka
  shell.mute_master: Wycisz wszystko
  shell.mute_music: Wycisz muzykę
  shell.mute_sound: Wycisz efekty
  shell.needs_gl: Ten komputer nie ma OpenGL 3.3
  shell.off: Wył.
  shell.on: Wł.
  shell.options: Opcje
  shell.pad1: Pad
  shell.pad2: "Pad, gracz 2"
  shell.pad_added: "Podłączono pad {number}"
  shell.pad_removed: "Odłączono pad {number}"
  shell.pause: Pauza
  shell.pause_away: Pauza w tle
  shell.paused: Pauza
  shell.paused_hint: "{resume}: wznów   {menu}: opcje"
  shell.preset: Profil shaderów
  shell.preset.crt: CRT
  shell.preset.curved: Wypukły
  shell.preset.default: Domyślny
  shell.preset.live: Żywy
  shell.preset.minimal: Minimalny
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Linie
  shell.preset.sharp: Ostry
  shell.preset.subtle: Subtelny
  shell.press_button: "Naciśnij przycisk… {seconds}"
  shell.press_key: "Naciśnij klawisz… {seconds}"
  shell.quit: Wyjdź z gry
  shell.quit_again: "Naciśnij {button} ponownie, aby wyjść"
  shell.quit_sure: "Tak, wyjdź"
  shell.reset: Przywróć domyślne
  shell.resume: Wznów
  shell.saves.ask: "Zastąpić zapis {slot}?"
  shell.saves.auto: Auto
  shell.saves.damaged: jest uszkodzony
  shell.saves.empty: Pusty
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "w grze nie ma już miejsca „{name}”, w którym go zapisano"
  shell.saves.keep: "Nie, zachowaj"
  shell.saves.kept: "Poprzedni zapis zachowano jako {kept}."
  shell.saves.load: Wczytaj grę
  shell.saves.newer_engine: pochodzi z nowszej wersji silnika
  shell.saves.newer_game: "pochodzi z późniejszego wydania gry ({name})"
  shell.saves.none: Brak zapisanych gier
  shell.saves.not_now: Nie można zapisać gry między scenami.
  shell.saves.refused: "Nie można wczytać pliku {file}, więc pozostaje bez zmian: {reason}."
  shell.saves.replace: "Zastąp: {save}"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Zapisz grę
  shell.saves.saved: "Zapisano w miejscu {slot}"
  shell.saves.unloadable: Nie można wczytać
  shell.saves.unreadable: "nie da się go odczytać ({name})"
  shell.set_aside: "Plik {file} jest uszkodzony lub pochodzi z nowszej wersji. Zachowano go jako {kept}."
  shell.shaders: Shadery
  shell.shell_keys: Skróty klawiszowe
  shell.shell_pad: Skróty na padzie
  shell.solid: Bitwy w 3D
  shell.sound: Efekty
  shell.supersampling: Nadpróbkowanie
  shell.supersampling.1: Wył.
  shell.swapped: "„{action}” to teraz {button}"
  shell.taken: "{button} to już nie „{action}”"
  shell.talk.auto: Auto
  shell.talk.close: Zamknij
  shell.talk.copy: Kopiuj
  shell.talk.history: Historia
  shell.talk.leave: Odejdź
  shell.talk.save: Zapisz
  shell.talk.skip: Pomiń
  shell.unreadable: "Nie można odczytać pliku {file}, więc pozostaje bez zmian: {reason}."
  shell.unwritten: "Nie udało się zapisać pliku {file}: {reason}."
  shell.video: Obraz
  shell.vsync: Synchronizacja pionowa
  shell.was_reset: Przywrócono domyślne
  shell.zoom: Skala okna
  shell.zoom.0: Auto
  shell.zoom_in: Powiększ
  shell.zoom_out: Pomniejsz
  side.crown: Korona
  side.crown.about: "Łuki, miecze, działa i czary: odpowiedź na wszystko."
  side.forge: Głęboka Kuźnia
  side.forge.about: "Kop złoto, zagrodź drogę i ostrzelaj kolejkę."
  side.grove: Prastary Bór
  side.grove.about: Spowolnij ich i pozwól działać truciźnie.
  side.storm: Iglica Burz
  side.storm.about: "Żadnych żołnierzy: tylko mróz, ogień i pioruny."
  side.warband: Wataha
  side.warband.about: Zasadzki i groza przeciw Żelaznemu Zastępowi.
  skill.crown: Cios tarczą
  skill.forge: Grom młota
  skill.grove: Kojąca pieśń
  skill.storm: Grzmot
  skill.warband: Okrzyk bojowy
  speaker.drummer: Dobosz
  speaker.steward: Ochmistrz
  title.motto: Utrzymaj drogę.
  title.name: Bastion
  title.options: Opcje
  title.play: Graj
  title.quit: Wyjdź
  title.translated: Tłumaczenia wykonał model SI. Nie sprawdzili ich rodzimi użytkownicy języka.
  tower.ancients: Pradrzewa
  tower.ancients.about: "Ogromne, o korze jak stal."
  tower.archers: Łucznicy
  tower.archers.about: Szybkie strzały. Ich czujka wypatruje ukrytych wrogów.
  tower.archmage: Arcymag
  tower.archmage.about: Jeden potężny pocisk na najsilniejszych wrogów.
  tower.bear_den: Gawra
  tower.bear_den.about: "Trzy niedźwiedzie, których pazury rwą pancerz."
  tower.big_bang: Wielki wybuch
  tower.big_bang.about: O wiele większa beczka.
  tower.blowpipes: Dmuchawki
  tower.blowpipes.about: Strumień jadowitych strzałek.
  tower.bombard: Bombarda
  tower.bombard.about: Wybucha wśród wrogów na ziemi.
  tower.brambles: Jeżyny
  tower.brambles.about: "Zarośla na drodze, które ranią i spowalniają."
  tower.brazier: Palenisko
  tower.brazier.about: "Kule ognia, które wybuchają i palą."
  tower.bulwark: Szaniec
  tower.bulwark.about: Ściana ze stali.
  tower.clockwork_gate: Zegarowa brama
  tower.clockwork_gate.about: Odbudowuje się w mgnieniu oka.
  tower.den: Wilcza nora
  tower.den.about: "Cztery wilki, które szybko wracają. Węszą ukrytych wrogów."
  tower.dire_pack: Dzika sfora
  tower.dire_pack.about: "Pięć wilków, których kły rwą pancerz."
  tower.dread_drum: Bęben grozy
  tower.dread_drum.about: Jego rytm rani i straszy wszystkich wokół.
  tower.earthshaker: Wstrząsacz
  tower.earthshaker.about: Wali w ziemię i ogłusza wszystkich wokół.
  tower.fire_pots: Garnce ognia
  tower.fire_pots.about: "Podpala wszystko, w co trafi."
  tower.frost: Totem mrozu
  tower.frost.about: Wychładza wszystkich wrogów wokół.
  tower.garrison: Garnizon
  tower.garrison.about: Trzech żołnierzy broni drogi.
  tower.gate: Żelazna brama
  tower.gate.about: "Zagradza drogę, póki nie pęknie."
  tower.gem_vault: Skarbiec
  tower.gem_vault.about: Najbogatsza żyła ze wszystkich.
  tower.glacier: Lodowiec
  tower.glacier.about: Wrogowie ledwo się ruszają.
  tower.great_forge: Wielka kuźnia
  tower.great_forge.about: "Nie daje już złota, ale bardzo wzmacnia pobliskie wieże."
  tower.great_gun: Wielkie działo
  tower.great_gun.about: Ogromny wybuch z daleka.
  tower.gunners: Strzelcy
  tower.gunners.about: "Ciężkie kule i latarnia, która ujawnia ukrytych wrogów."
  tower.hailstorm: Gradobicie
  tower.hailstorm.about: Grad tłucze pancerze wokół.
  tower.halberdiers: Halabardnicy
  tower.halberdiers.about: "Czterech żołnierzy, którzy mocno biją."
  "tower.hawk's_nest": Gniazdo jastrzębia
  "tower.hawk's_nest.about": "Bardzo szybkie, widzi ukrytych wrogów."
  tower.headhunters: Łowcy głów
  tower.headhunters.about: Wielkie włócznie z daleka.
  tower.hex: Totem klątw
  tower.hex.about: "Klątwy, które przenikają zbroję i mogą przerazić."
  tower.lens: Soczewka wieszcza
  tower.lens.about: Wzmacnia pobliskie wieże i ujawnia ukrytych wrogów.
  tower.longbows: Długie łuki
  tower.longbows.about: Duży zasięg i mocny pierwszy strzał.
  tower.mages: Wieża magów
  tower.mages.about: "Powolne pociski, które przenikają zbroję."
  tower.meteor_spire: Iglica meteorów
  tower.meteor_spire.about: Skała z nieba.
  tower.mine: Kopalnia złota
  tower.mine.about: "Daje złoto, póki trwa bitwa. Zbuduj ją wcześnie."
  tower.moon_shrine: Kaplica księżyca
  tower.moon_shrine.about: "Już nie strzela, ale bardzo wzmacnia pobliskie wieże."
  tower.moonwell: Studnia księżyca
  tower.moonwell.about: "Blask, który przebija zbroję i ujawnia ukrytych wrogów."
  tower.mortar: Moździerz
  tower.mortar.about: Powolne pociski o dużym zasięgu.
  tower.nightshade: Wilcza jagoda
  tower.nightshade.about: O wiele groźniejszy jad.
  tower.ogre_pit: Jama ogrów
  tower.ogre_pit.about: Dwa ogry z ogłuszającymi maczugami.
  tower.organ_gun: Organki
  tower.organ_gun.about: "Wiele luf, prawie bez przerwy."
  tower.orrery: Planetarium
  tower.orrery.about: Pobliskie wieże strzelają szybciej i dalej.
  tower.paladins: Paladyni
  tower.paladins.about: Zbroja płytowa i ogłuszające ciosy.
  tower.phoenix_roost: Gniazdo feniksa
  tower.phoenix_roost.about: "Dzikie płomienie, które przeskakują po śmierci wroga."
  tower.pit: Mina prochowa
  tower.pit.about: "Zakopana beczka, która wybucha pod grupą."
  tower.rocket_rack: Wyrzutnia rakiet
  tower.rocket_rack.about: "Rakiety, które sięgają też w powietrze."
  tower.rune_cannon: Działo runiczne
  tower.rune_cannon.about: "Magiczne kule, które kruszą pancerz."
  tower.sky_lance: Lanca niebios
  tower.sky_lance.about: "Piorun z daleka, który zawsze ogłusza."
  tower.soul_eater: Pożeracz dusz
  tower.soul_eater.about: Jedna straszna klątwa naraz.
  tower.spark: Iskrownik
  tower.spark.about: "Natychmiastowy piorun, który może ogłuszyć."
  tower.spears: Chata włóczni
  tower.spears.about: Pierwsza włócznia boli najbardziej.
  tower.spore_bed: Grzybnia
  tower.spore_bed.about: Szeroka chmura zaraźliwego jadu.
  tower.starfall: Deszcz gwiazd
  tower.starfall.about: Spadające gwiazdy rażą grupę.
  tower.strangleroot: Dusikorzeń
  tower.strangleroot.about: Korzenie unieruchamiają wrogów.
  tower.sun_prism: Pryzmat słońca
  tower.sun_prism.about: Pobliskie wieże biją dużo mocniej.
  tower.tar_pit: Dół ze smołą
  tower.tar_pit.about: "Płonąca, lepka smoła."
  tower.thornbow: Cierniowy łuk
  tower.thornbow.about: Zatrute ciernie. Trucizna przechodzi dalej po śmierci wroga.
  tower.thunderhead: Chmura burzowa
  tower.thunderhead.about: Każdy piorun przeskakuje na pobliskich.
  tower.timekeeper: Strażnik czasu
  tower.timekeeper.about: Każdy pocisk spowalnia małą grupę.
  tower.treants: Krąg drzewców
  tower.treants.about: Dwa stare drzewa stają na drodze.
  tower.volley: Salwa
  tower.volley.about: "Deszcz strzał, który znajdzie każdą szparę w pancerzu."
lines:
  meadow-horde-1: Bagienna Horda idzie drogą i nawet nie wytarła nóg.
  meadow-horde-2-knight: Więc nauczymy ją manier.
  meadow-horde-2-rider: Depcze koniczynę. Tak być nie może.
  meadow-horde-2-queen: Dobrze. Młot mi już stygł.
  meadow-horde-2-stormcaller: "Przewiduję pioruny, miejscami gwałtowne."
  meadow-horde-3: "Budujmy na zakrętach, tam wieże strzelają dłużej. I uwaga na nietoperze: przelatują nad wszystkim, co postawimy na drodze."
  meadow-host-1: "Wodzu! Idzie Żelazny Zastęp. Wszyscy lśnią i wszyscy w nogę."
  meadow-host-2: Dobrze. W błyszczące łatwo celować.
  meadow-host-3: "Włócznie odbijają się od zbroi, ale klątwy przechodzą na wylot. A gryfy latają nad naszymi wilkami!"
  ford-horde-1: Dwie drogi przecinają rzekę i łączą się po naszej stronie.
  ford-horde-2: Czyli jedna dobra zasadzka starczy na obie. Cóż za oszczędność.
  ford-horde-3: "Budujmy tam, gdzie się schodzą. Z południa nadciągną wilczy jeźdźcy, a potem z północy nietoperze."
  ford-host-1: "Dwie drogi przez rzekę, Wodzu. Liczyłem dwa razy."
  ford-host-2: "A gdzie się spotykają, tam spotkają nas."
  ford-host-3: "Kopijnicy z południa, potem gryfy z północy. Zakopmy proch na rozstajach!"
  amberwood-horde-1: W lesie są cienie. Nasi zwiadowcy nic nie widzieli i wcale im się to nie spodobało.
  amberwood-horde-2: "Jak trafić coś, czego nie widać?"
  amberwood-horde-3: "Wieżą, która je wykrywa, zbudowaną przed trzecią falą. Droga zawraca, więc jedna upilnuje dwóch odcinków."
  amberwood-host-1: "Ich zwiadowczynie są w lesie. Żadnej nie widziałem, więc to prawda."
  amberwood-host-2: Wilkom oczy niepotrzebne. Ludzie pachną mydłem.
  amberwood-host-3: "No to wilcza nora przed trzecią falą, bo wieże nie będą miały w co celować."
  dunes-horde-1: Nadchodzą ze wschodu i z zachodu. Niektórzy także spod spodu.
  dunes-horde-2: "Piasek w butach, a teraz jeszcze kopacze."
  dunes-horde-3: "Pod ziemią nic ich nie trafi. Rozstawmy wieże szeroko i łapmy ich, gdy wyjdą zaczerpnąć tchu."
  dunes-host-1: "Idą ze wschodu i z zachodu, a ich saperzy kopią pod naszymi minami. To oszustwo!"
  dunes-host-2: Nawet kret musi oddychać.
  dunes-host-3: "Więc wieże wzdłuż obu dróg i walimy we wszystko, co wylezie."
  frostpass-horde-1: "Dwie przełęcze, które się nie łączą. Trolle spróbują najpierw górnej, potem dolnej."
  frostpass-horde-2: Nie umiem być w dwóch miejscach naraz. Próby już były.
  frostpass-horde-3: "Zatem podzielmy wieże i ruszajmy tam, gdzie pęka linia. I patrzmy w niebo nad dolną przełęczą."
  frostpass-host-1: "Wozy bojowe, Wodzu! Najpierw na górnej przełęczy, potem na dolnej."
  frostpass-host-2: Lubię wozy. Mają miękkie nadzienie.
  frostpass-host-3: "Po trzech żołnierzy w każdym! Rozbijajmy je daleko od obozu i pilnujmy obu przełęczy."
  cinder-horde-1: "Trzy drogi, jedna brama i Król Bagien we własnej osobie. Pozwoliłem sobie nas spakować."
  cinder-horde-2: Rozpakuj. Tu się to skończy.
  cinder-horde-3: "Zatem zachowajmy moc na chwilę, gdy padnie. Rozpada się na sześć szlamów, a ja tego nie zetrę."
  cinder-host-1: "Trzy drogi i Żelazny Marszałek. Niczego się nie boi, nawet mojego bębnienia."
  cinder-host-2: "Nie musi się mnie bać. Wystarczy, że padnie."
  cinder-host-3: "To zachowaj głaz. Gdy padnie, czterech jego strażników walczy dalej."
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
