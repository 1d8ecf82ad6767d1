# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: Bataklık Sürüsü
  army.host: Demir Ordu
  enemy.bat: Bataklık yarasası
  enemy.bat.about: Yoldaki her şeyin üstünden uçar.
  enemy.cleric: Rahip
  enemy.cleric.about: "Yakındakileri iyileştirir, büyüye dayanır."
  enemy.creeper: Sürüngen
  enemy.creeper.about: Kapılara tırmanır.
  enemy.delver: Kazıcı
  enemy.delver.about: Savunmanın altından tünel kazar.
  enemy.goblin: Goblin
  enemy.goblin.about: Zayıftır ama asla yalnız gezmez.
  enemy.griffin: Grifon
  enemy.griffin.about: Yoldaki her şeyin üstünden uçar.
  enemy.lancer: Mızraklı süvari
  enemy.lancer.about: "Hızlı sürer, sert vurur."
  enemy.levy: Acemi er
  enemy.levy.about: Eli yabalı bir çiftçi.
  enemy.man-at-arms: Zırhlı piyade
  enemy.man-at-arms.about: Zırhı okları ve kılıçları savuşturur.
  enemy.marshal: Demir Mareşal
  enemy.marshal.about: O düşse de muhafızları savaşır.
  enemy.mire_king: Bataklık Kralı
  enemy.mire_king.about: Düşünce balçıklara bölünür.
  enemy.ooze: Balçık
  enemy.ooze.about: "Bataklık Kralı’nın bir parçası."
  enemy.orc: Ork
  enemy.orc.about: Zırhı okları ve kılıçları savuşturur.
  enemy.sapper: Lağımcı
  enemy.sapper.about: Savunmanın altından tünel kazar.
  enemy.scout: İzci
  enemy.scout.about: Bir kule onu saptamadıkça vurulamaz.
  enemy.shade: Gölge
  enemy.shade.about: Bir kule onu saptamadıkça vurulamaz.
  enemy.shaman: Şaman
  enemy.shaman.about: "Yakındakileri iyileştirir, büyüye dayanır."
  enemy.troll: Trol
  enemy.troll.about: "İri yarıdır, her dalgada güçlenir."
  enemy.war_wagon: Savaş arabası
  enemy.war_wagon.about: Kırılınca içinden askerler çıkar.
  enemy.wolf_rider: Kurt binicisi
  enemy.wolf_rider.about: "Hızlıdır, dört darbeden birini savuşturur."
  hero.crown: Aslan Şövalye
  hero.forge: Örs Kraliçesi
  hero.grove: Geyik Binicisi
  hero.storm: Fırtına Çağıran
  hero.warband: Koca Dişli Reis
  map.amberwood: Kehribar Ormanı
  map.amberwood.about: "Yol, güz ağaçları arasında geri kıvrılır."
  map.cinder: Kül Kapısı
  map.cinder.about: "Üç yol, tek kapı ve çekilecek yer yok."
  map.dunes: Cam Kumullar
  map.dunes.about: Hem doğudan hem batıdan gelirler.
  map.ford: Balıkçıl Geçidi
  map.ford.about: İki yol nehrin ötesinde birleşir.
  map.frostpass: Ayaz Geçidi
  map.frostpass.about: Hiç birleşmeyen iki geçit. İkisini de koru.
  map.meadow: Yonca Çayırı
  map.meadow.about: Uzun bir yol ve öğrenmek için bol vakit.
  opening.banners: Önünde beş sancak duruyor.
  opening.horde: Derken Bataklık Sürüsü çamurdan yükseldi.
  opening.peace: Yüz yaz boyunca yollar sakindi.
  power.crown: Ateş yağmuru
  power.crown.about: Düştüğü her şeyi yakar.
  power.forge: Barut fıçısı
  power.forge.about: Çok büyük tek bir patlama.
  power.grove: Yaban filizi
  power.grove.about: Kökler bir grubu tutar ve zehirler.
  power.storm: Karakış
  power.storm.about: Geniş bir alanı dondurur.
  power.warband: Kaya
  power.warband.about: Bir grubu ezer ve dağıtır.
  shell.action.action: Eylem
  shell.action.back: Geri
  shell.action.confirm: Onayla
  shell.action.down: Aşağı
  shell.action.jump: Zıpla
  shell.action.left: Sol
  shell.action.right: Sağ
  shell.action.start: Başlat
  shell.action.up: Yukarı
  shell.aspect: Biçim
  shell.aspect.square: Kare
  shell.audio: Ses
  shell.back: Geri
  shell.battle.against: "Düşman: {army}"
  shell.battle.aim_power: "{name} için hedef seç"
  shell.battle.ambush: Pusu
  shell.battle.bonus: Erken çağrı ödülü
  shell.battle.build: Kurmak için yine bas
  shell.battle.call: Şimdi çağır
  shell.battle.continue: Devam
  shell.battle.cooldown: Aralık
  shell.battle.countdown: "İlk dalgaya {seconds} sn"
  shell.battle.damage: Hasar
  shell.battle.defeat: Yenilgi
  shell.battle.detect: Saptama
  shell.battle.gated: Henüz açılmadı
  shell.battle.hard: Zor
  shell.battle.hard_opened: Zor mod açıldı
  shell.battle.health: Sağlık
  shell.battle.hero: Kahraman
  shell.battle.hits.air: Yalnızca hava
  shell.battle.hits.ground: Yalnızca kara
  shell.battle.income: Gelir
  shell.battle.last_wave: Son dalga
  shell.battle.leave: Çık
  shell.battle.lives_kept: "Kalan can: {lives}/{count}"
  shell.battle.locked: Kilitli
  shell.battle.maps: Bir savaş seç
  shell.battle.more_damage: Ek hasar
  shell.battle.more_range: Ek menzil
  shell.battle.more_rate: Ek hız
  shell.battle.needs_stars: "Gereken yıldız: {count}"
  shell.battle.next: Sonraki savaş
  shell.battle.next_wave: Sonraki dalga
  shell.battle.power: Güç
  shell.battle.pulse: Şok dalgası
  shell.battle.range: Menzil
  shell.battle.reached: "Ulaşılan dalga: {number}/{count}"
  shell.battle.retry: Yeniden dene
  shell.battle.seconds: "{seconds} sn"
  shell.battle.sell: Sat
  shell.battle.sell_again: Satmak için yine bas
  shell.battle.send_hero: "{name} nereye gitsin?"
  shell.battle.short: "Eksik altın: {count}"
  shell.battle.sides: Tarafını seç
  shell.battle.soldiers: Asker
  shell.battle.splash: Alan
  shell.battle.spread: Yayılma
  shell.battle.stalled: Savaş çıkmaza girdi
  shell.battle.status.blaze: Yangın
  shell.battle.status.burn: Yanık
  shell.battle.status.fear: Korku
  shell.battle.status.freeze: Dondurma
  shell.battle.status.poison: Zehir
  shell.battle.status.shred: Zırh kırma
  shell.battle.status.slow: Yavaşlatma
  shell.battle.status.stun: Sersemletme
  shell.battle.status.venom: Ağu
  shell.battle.target_again: Değiştirmek için yine bas
  shell.battle.targeting: Hedef
  shell.battle.targeting.closest: En yakın
  shell.battle.targeting.first: En öndeki
  shell.battle.targeting.last: En arkadaki
  shell.battle.targeting.strongest: En güçlü
  shell.battle.upgrade: Geliştirmek için yine bas
  shell.battle.victory: Zafer
  shell.battle.wave: "Dalga {number}/{count}"
  shell.battle.wave_banner: "{number}. dalga"
  shell.battle.win_first: "Önce kazan: {battle}"
  shell.changed: "{option}: {value}"
  shell.controls: Kontroller
  shell.family: Gölgelendirici ailesi
  shell.family.full: Tam
  shell.family.light: Hafif
  shell.filter: Filtre
  shell.filter.linear: Doğrusal
  shell.filter.nearest: En yakın
  shell.fullscreen: Tam ekran
  shell.hint: "{confirm}: seç   {back}: geri"
  shell.hint_adjust: "← →: değiştir   {back}: geri"
  shell.hint_capture: "{back}: vazgeç"
  shell.hint_key: "{confirm}: değiştir   {clear}: temizle"
  shell.info: Kare hızı ve süre
  shell.info.bottom: Altta
  shell.info.off: Kapalı
  shell.info.top: Üstte
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: Tam sayı ölçeği
  shell.keys1: Klavye
  shell.keys2: "Klavye, 2. oyuncu"
  shell.language: Dil
  shell.master: Ana ses
  shell.menu: Seçenekler menüsü
  shell.music: Müzik
  shell.mute_master: Tümünü sustur
  shell.mute_music: Müziği sustur
  shell.mute_sound: Efektleri sustur
  shell.needs_gl: Bu bilgisayarda OpenGL 3.3 yok
  shell.off: Kapalı
  shell.on: Açık
  shell.options: Seçenekler
  shell.pad1: Oyun kolu
  shell.pad2: "Oyun kolu, 2. oyuncu"
  shell.pad_added: "Oyun kolu {number} bağlandı"
  shell.pad_removed: "Oyun kolu {number} ayrıldı"
  shell.pause: Duraklat
  shell.pause_away: Arka planda duraklat
  shell.paused: Duraklatıldı
  shell.paused_hint: "{resume}: sürdür   {menu}: seçenekler"
  shell.preset: Hazır ayar
  shell.preset.crt: CRT
  shell.preset.curved: Kavisli
  shell.preset.default: Varsayılan
  shell.preset.live: Canlı
  shell.preset.minimal: Sade
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: Çizgili
  shell.preset.sharp: Keskin
  shell.preset.subtle: Yumuşak
  shell.press_button: "Bir düğmeye bas… {seconds}"
  shell.press_key: "Bir tuşa bas… {seconds}"
  shell.quit: Oyundan çık
  shell.quit_again: "Çıkmak için yeniden {button} tuşuna bas"
  shell.quit_sure: "Evet, çık"
  shell.reset: Varsayılana dön
  shell.resume: Sürdür
  shell.saves.ask: "{slot}. yuva değiştirilsin mi?"
  shell.saves.auto: Oto
  shell.saves.damaged: dosya bozuk
  shell.saves.empty: Boş
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "kaydedildiği “{name}” artık oyunda yok"
  shell.saves.keep: "Hayır, kalsın"
  shell.saves.kept: "Yuvadaki eski kayıt {kept} adıyla saklandı."
  shell.saves.load: Oyun yükle
  shell.saves.newer_engine: motorun daha yeni bir sürümünden
  shell.saves.newer_game: "oyunun daha yeni bir sürümünden ({name})"
  shell.saves.none: Henüz kayıt yok
  shell.saves.not_now: İki sahne arasında kayıt yapılamaz.
  shell.saves.refused: "{file} yüklenemiyor, olduğu gibi bırakıldı: {reason}."
  shell.saves.replace: "Değiştir: {save}"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: Oyunu kaydet
  shell.saves.saved: "{slot}. yuvaya kaydedildi"
  shell.saves.unloadable: Yüklenemiyor
  shell.saves.unreadable: "dosya okunamıyor ({name})"
  shell.set_aside: "{file} bozuk ya da daha yeni bir sürümden. {kept} adıyla saklandı."
  shell.shaders: Gölgelendiriciler
  shell.shell_keys: Kısayol tuşları
  shell.shell_pad: Kısayol düğmeleri
  shell.solid: 3B savaşlar
  shell.sound: Efektler
  shell.supersampling: Süper örnekleme
  shell.supersampling.1: Kapalı
  shell.swapped: "“{action}” artık {button}"
  shell.taken: "{button} artık “{action}” değil"
  shell.talk.auto: Oto
  shell.talk.close: Kapat
  shell.talk.copy: Kopyala
  shell.talk.history: Geçmiş
  shell.talk.leave: Ayrıl
  shell.talk.save: Kaydet
  shell.talk.skip: Atla
  shell.unreadable: "{file} okunamıyor, olduğu gibi bırakıldı: {reason}."
  shell.unwritten: "{file} kaydedilemedi: {reason}."
  shell.video: Görüntü
  shell.vsync: Dikey eşitleme
  shell.was_reset: Varsayılanlara dönüldü
  shell.zoom: Pencere ölçeği
  shell.zoom.0: Otomatik
  shell.zoom_in: Yakınlaştır
  shell.zoom_out: Uzaklaştır
  side.crown: Taç
  side.crown.about: "Yay, kılıç, top ve büyü: her şeye bir yanıt."
  side.forge: Derinocak
  side.forge.about: "Altın çıkar, yolu kes, kuyruğu topa tut."
  side.grove: Kadim Orman
  side.grove.about: "Onları yavaşlat, bırak zehir yayılsın."
  side.storm: Fırtına Kulesi
  side.storm.about: "Tek asker yok: yalnızca ayaz, ateş ve şimşek."
  side.warband: Savaş Çetesi
  side.warband.about: "Demir Ordu’ya karşı pusu ve dehşet."
  skill.crown: Kalkan darbesi
  skill.forge: Çekiç darbesi
  skill.grove: Şifa ezgisi
  skill.storm: Gök gürültüsü
  skill.warband: Savaş narası
  speaker.drummer: Davulcu
  speaker.steward: Kâhya
  title.motto: Yolu tut.
  title.name: Bastion
  title.options: Seçenekler
  title.play: Oyna
  title.quit: Çık
  title.translated: "Çeviriler bir yapay zekâ modelince yapıldı; ana dili konuşanlarca denetlenmedi."
  tower.ancients: Kadimler
  tower.ancients.about: "Kocaman; kabukları zırh gibi."
  tower.archers: Okçular
  tower.archers.about: Hızlı oklar. Gözcüleri gizli düşmanları görür.
  tower.archmage: Başbüyücü
  tower.archmage.about: En güçlü düşmanlara tek bir büyük ışın.
  tower.bear_den: Ayı ini
  tower.bear_den.about: Pençeleri zırh yırtan üç ayı.
  tower.big_bang: Büyük patlama
  tower.big_bang.about: Çok daha büyük bir fıçı.
  tower.blowpipes: Üfleme boruları
  tower.blowpipes.about: Ardı ardına ağulu iğneler.
  tower.bombard: Humbara
  tower.bombard.about: Yerdeki düşmanların arasında patlar.
  tower.brambles: Dikenlik
  tower.brambles.about: Yolda kesen ve yavaşlatan bir çalılık.
  tower.brazier: Ateş çanağı
  tower.brazier.about: Patlayan ve yakan ateş topları.
  tower.bulwark: Siper
  tower.bulwark.about: Çelikten bir duvar.
  tower.clockwork_gate: Kurmalı kapı
  tower.clockwork_gate.about: Kendini çabucak onarır.
  tower.den: Kurt ini
  tower.den.about: Çabuk dönen dört kurt. Gizli düşmanların kokusunu alırlar.
  tower.dire_pack: Azgın kurtlar
  tower.dire_pack.about: Isırığı zırh yırtan beş kurt.
  tower.dread_drum: Dehşet davulu
  tower.dread_drum.about: Sesi çevredekileri yaralar ve korkutur.
  tower.earthshaker: Yersarsan
  tower.earthshaker.about: "Yeri döver, çevredekileri sersemletir."
  tower.fire_pots: Ateş çömlekleri
  tower.fire_pots.about: Vurduğu her şeyi tutuşturur.
  tower.frost: Ayaz totemi
  tower.frost.about: Çevredeki tüm düşmanları üşütür.
  tower.garrison: Garnizon
  tower.garrison.about: Üç asker yolu tutar.
  tower.gate: Demir kapı
  tower.gate.about: Kırılana dek yolu kapatır.
  tower.gem_vault: Mücevher mahzeni
  tower.gem_vault.about: Damarların en zengini.
  tower.glacier: Buzul
  tower.glacier.about: Düşmanlar zar zor kımıldar.
  tower.great_forge: Büyük ocak
  tower.great_forge.about: "Artık altın vermez, yakın kuleleri çok güçlendirir."
  tower.great_gun: Şahi topu
  tower.great_gun.about: Uzaktan dev bir patlama.
  tower.gunners: Tüfekçiler
  tower.gunners.about: Ağır mermiler ve gizli düşmanları gösteren bir fener.
  tower.hailstorm: Dolu fırtınası
  tower.hailstorm.about: "Dolu, çevredeki zırhları döver."
  tower.halberdiers: Baltacılar
  tower.halberdiers.about: Sert vuran dört asker.
  "tower.hawk's_nest": Şahin yuvası
  "tower.hawk's_nest.about": "Çok hızlıdır, gizli düşmanları görür."
  tower.headhunters: Kelle avcıları
  tower.headhunters.about: Uzaktan koca mızraklar.
  tower.hex: Lanet totemi
  tower.hex.about: Zırhtan geçen ve korkutabilen lanetler.
  tower.lens: Kâhin merceği
  tower.lens.about: "Yakın kuleleri güçlendirir, gizli düşmanları gösterir."
  tower.longbows: Uzun yaylar
  tower.longbows.about: Uzun menzil ve ağır bir ilk atış.
  tower.mages: Büyücü kulesi
  tower.mages.about: Zırhtan geçen yavaş ışınlar.
  tower.meteor_spire: Göktaşı kulesi
  tower.meteor_spire.about: Gökten bir kaya.
  tower.mine: Altın madeni
  tower.mine.about: Savaş sürdükçe kazandırır. Erken kur.
  tower.moon_shrine: Ay tapınağı
  tower.moon_shrine.about: "Artık ateş etmez, yakın kuleleri çok güçlendirir."
  tower.moonwell: Ay kuyusu
  tower.moonwell.about: Zırhı delen ve gizli düşmanları gösteren ay ışığı.
  tower.mortar: Havan
  tower.mortar.about: Uzun menzilli yavaş gülleler.
  tower.nightshade: İtüzümü
  tower.nightshade.about: Çok daha ölümcül bir ağu.
  tower.ogre_pit: Dev çukuru
  tower.ogre_pit.about: Sopaları sersemleten iki dev.
  tower.organ_gun: Org topu
  tower.organ_gun.about: "Bir sürü namlu, neredeyse aralıksız."
  tower.orrery: Gök çarkı
  tower.orrery.about: Yakın kuleler daha hızlı ve uzağa atar.
  tower.paladins: Paladinler
  tower.paladins.about: Plaka zırh ve sersemleten darbeler.
  tower.phoenix_roost: Anka yuvası
  tower.phoenix_roost.about: Düşman ölünce yayılan azgın alevler.
  tower.pit: Barut tuzağı
  tower.pit.about: Kalabalığın altında patlayan gömülü bir fıçı.
  tower.rocket_rack: Roket rampası
  tower.rocket_rack.about: Havaya da ulaşan roketler.
  tower.rune_cannon: Rün topu
  tower.rune_cannon.about: Zırh çatlatan büyülü gülleler.
  tower.sky_lance: Gök mızrağı
  tower.sky_lance.about: "Uzaktan gelen, hep sersemleten bir yıldırım."
  tower.soul_eater: Ruh yiyen
  tower.soul_eater.about: Her seferinde tek bir korkunç lanet.
  tower.spark: Kıvılcım asası
  tower.spark.about: Sersemletebilen ani şimşek.
  tower.spears: Mızrak kulübesi
  tower.spears.about: En çok ilk mızrak acıtır.
  tower.spore_bed: Spor yatağı
  tower.spore_bed.about: Yayılan geniş bir ağu bulutu.
  tower.starfall: Yıldız yağmuru
  tower.starfall.about: Kayan yıldızlar bir grubu vurur.
  tower.strangleroot: Boğan kök
  tower.strangleroot.about: Kökler düşmanları yerinde tutar.
  tower.sun_prism: Güneş prizması
  tower.sun_prism.about: Yakın kuleler çok daha sert vurur.
  tower.tar_pit: Katran çukuru
  tower.tar_pit.about: "Yapışan, yanan katran."
  tower.thornbow: Diken yayı
  tower.thornbow.about: Zehirli dikenler. Düşman ölünce zehir yayılır.
  tower.thunderhead: Fırtına bulutu
  tower.thunderhead.about: Her yıldırım yakındakilere sıçrar.
  tower.timekeeper: Zaman bekçisi
  tower.timekeeper.about: Her ışın küçük bir grubu yavaşlatır.
  tower.treants: Ağaç halkası
  tower.treants.about: İki yaşlı ağaç yolu keser.
  tower.volley: Yaylım
  tower.volley.about: Zırhtaki her gediği bulan bir ok yağmuru.
lines:
  meadow-horde-1: "Bataklık Sürüsü yoldan geliyor, üstelik ayaklarını da silmemiş."
  meadow-horde-2-knight: Öyleyse biraz görgü öğrenecek.
  meadow-horde-2-rider: Yoncaları eziyor. Bu olmaz işte.
  meadow-horde-2-queen: İyi. Çekicim soğumaya başlamıştı.
  meadow-horde-2-stormcaller: "Tahminim: yer yer kuvvetli şimşek."
  meadow-horde-3: "Dönemeçlere kurun, kuleler orada daha uzun süre ateş eder. Yarasalara da dikkat: yola koyduğumuz her şeyin üstünden uçarlar."
  meadow-host-1: "Reis! Demir Ordu geliyor. Hepsi pırıl pırıl, hepsi uygun adım."
  meadow-host-2: İyi. Parlayana nişan almak kolaydır.
  meadow-host-3: "Mızraklar zırhtan seker ama lanetler delip geçer. Grifonlar da kurtlarımızın üstünden uçuyor!"
  ford-horde-1: İki yol nehri geçiyor ve bizim yakada birleşiyor.
  ford-horde-2: Demek iyi bir pusu ikisine de yeter. Ne tutumlu.
  ford-horde-3: "Birleştikleri yere kurun. Güneyden kurt binicileri, sonra da kuzeyden yarasalar gelecek."
  ford-host-1: "Nehirde iki yol var, Reis. İki kere saydım."
  ford-host-2: Yolların buluştuğu yerde bizi bulacaklar.
  ford-host-3: "Güneyden süvariler, sonra kuzeyden grifonlar. Barutu kavşağa gömelim!"
  amberwood-horde-1: Ormanda gölgeler var. İzcilerimiz hiçbir şey görmedi ve bundan hiç hoşlanmadı.
  amberwood-horde-2: "Göremediğimizi nasıl vuracağız?"
  amberwood-horde-3: "Onları saptayan bir kuleyle; üçüncü dalgadan önce kurun. Yol geri kıvrıldığı için iki kesimi birden gözler."
  amberwood-host-1: "İzcileri ormanda. Hiçbirini görmedim, demek ki doğru."
  amberwood-host-2: Kurda göz gerekmez. İnsanlar sabun kokar.
  amberwood-host-3: "O zaman üçüncü dalgadan önce bir kurt ini, yoksa kuleler nişan alacak bir şey bulamaz."
  dunes-horde-1: Doğudan ve batıdan geliyorlar. Bazıları da aşağıdan.
  dunes-horde-2: "Çizmelerim kum dolu, bir de kazıcılar çıktı."
  dunes-horde-3: "Yer altında onları hiçbir şey vuramaz. Kuleleri yayın, nefes almaya çıktıklarında yakalayın."
  dunes-host-1: "Doğudan ve batıdan geliyorlar, lağımcıları da tuzaklarımızın altını kazıyor. Bu hile!"
  dunes-host-2: Köstebek bile nefes almak zorunda.
  dunes-host-3: "Öyleyse iki yola da kule dizer, kafasını çıkarana vururuz."
  frostpass-horde-1: "Hiç birleşmeyen iki geçit. Troller önce yukarıdakini, sonra aşağıdakini deneyecek."
  frostpass-horde-2: Aynı anda iki yerde olamam. Denedim.
  frostpass-horde-3: "Öyleyse kuleleri bölüştürün, hat nerede çökerse oraya koşun. Aşağı geçidin göğünü de gözleyin."
  frostpass-host-1: "Savaş arabaları, Reis! Önce yukarı geçitte, sonra aşağıda."
  frostpass-host-2: Arabaları severim. İçleri yumuşacık olur.
  frostpass-host-3: "Her birinde üç asker var! Onları kamptan uzakta kır, iki geçidi de koru."
  cinder-horde-1: "Üç yol, tek kapı ve bizzat Bataklık Kralı. İzninizle bavulları topladım."
  cinder-horde-2: Geri aç. Bu iş burada bitecek.
  cinder-horde-3: Öyleyse gücümüzü düşeceği ana saklayın. Altı balçığa bölünüyor ve yerleri ben silmem.
  cinder-host-1: "Üç yol, bir de Demir Mareşal. Hiçbir şeyden korkmuyor, davulumdan bile."
  cinder-host-2: Benden korkması gerekmez. Düşsün yeter.
  cinder-host-3: O zaman kayayı sakla. O düşünce dört muhafızı savaşmayı sürdürür.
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
