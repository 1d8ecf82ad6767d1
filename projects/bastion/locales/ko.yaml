# Model-made, and not checked by a native speaker.
format: 1
messages:
  army.horde: 늪의 무리
  army.host: 강철 군단
  enemy.bat: 늪 박쥐
  enemy.bat.about: 길 위의 모든 것을 날아서 넘습니다.
  enemy.cleric: 성직자
  enemy.cleric.about: 주변을 치유하고 마법에 강합니다.
  enemy.creeper: 덩굴 괴물
  enemy.creeper.about: 관문을 기어오릅니다.
  enemy.delver: 땅굴꾼
  enemy.delver.about: 방어선 밑으로 굴을 팝니다.
  enemy.goblin: 고블린
  enemy.goblin.about: 약하지만 혼자 다니지 않습니다.
  enemy.griffin: 그리핀
  enemy.griffin.about: 길 위의 모든 것을 날아서 넘습니다.
  enemy.lancer: 창기병
  enemy.lancer.about: 빠르게 달리고 세게 칩니다.
  enemy.levy: 징집병
  enemy.levy.about: 쇠스랑을 든 농부입니다.
  enemy.man-at-arms: 중장병
  enemy.man-at-arms.about: 갑옷이 화살과 칼날을 튕겨 냅니다.
  enemy.marshal: 강철 원수
  enemy.marshal.about: 쓰러져도 근위대가 계속 싸웁니다.
  enemy.mire_king: 늪의 왕
  enemy.mire_king.about: 쓰러지면 슬라임으로 갈라집니다.
  enemy.ooze: 슬라임
  enemy.ooze.about: 늪의 왕의 조각입니다.
  enemy.orc: 오크
  enemy.orc.about: 갑옷이 화살과 칼날을 튕겨 냅니다.
  enemy.sapper: 공병
  enemy.sapper.about: 방어선 밑으로 굴을 팝니다.
  enemy.scout: 정찰병
  enemy.scout.about: 탐지해야만 탑이 쏠 수 있습니다.
  enemy.shade: 그림자
  enemy.shade.about: 탐지해야만 탑이 쏠 수 있습니다.
  enemy.shaman: 주술사
  enemy.shaman.about: 주변을 치유하고 마법에 강합니다.
  enemy.troll: 트롤
  enemy.troll.about: 거대하며 웨이브마다 강해집니다.
  enemy.war_wagon: 전투 마차
  enemy.war_wagon.about: 부서지면 병사들이 뛰쳐나옵니다.
  enemy.wolf_rider: 늑대 기수
  enemy.wolf_rider.about: 빠르며 네 번에 한 번 공격을 피합니다.
  hero.crown: 사자 기사
  hero.forge: 모루 여왕
  hero.grove: 사슴 기수
  hero.storm: 폭풍술사
  hero.warband: 엄니 족장
  map.amberwood: 호박빛 숲
  map.amberwood.about: 단풍나무 사이로 길이 되돌아 나옵니다.
  map.cinder: 잿불 관문
  map.cinder.about: "길은 셋, 문은 하나. 물러설 곳은 없습니다."
  map.dunes: 유리 사구
  map.dunes.about: 동쪽과 서쪽에서 동시에 옵니다.
  map.ford: 왜가리 여울
  map.ford.about: 두 길이 강 건너에서 만납니다.
  map.frostpass: 서리 고개
  map.frostpass.about: 만나지 않는 두 고개. 둘 다 지키세요.
  map.meadow: 토끼풀 초원
  map.meadow.about: 긴 외길에서 차근차근 배우세요.
  opening.banners: 다섯 깃발이 그 앞을 막아선다.
  opening.horde: 그러다 습지에서 늪의 무리가 일어났다.
  opening.peace: 백 번의 여름 동안 길은 고요했다.
  power.crown: 불의 비
  power.crown.about: 닿는 모든 것을 태웁니다.
  power.forge: 화약통
  power.forge.about: 아주 큰 폭발 한 방.
  power.grove: 야생의 성장
  power.grove.about: 뿌리가 적들을 묶고 중독시킵니다.
  power.storm: 한겨울
  power.storm.about: 넓은 범위를 얼립니다.
  power.warband: 바위
  power.warband.about: 적들을 짓누르고 흩어 놓습니다.
  shell.action.action: 행동
  shell.action.back: 뒤로
  shell.action.confirm: 확인
  shell.action.down: 아래
  shell.action.jump: 점프
  shell.action.left: 왼쪽
  shell.action.right: 오른쪽
  shell.action.start: 시작
  shell.action.up: 위
  shell.aspect: 화면 비율
  shell.aspect.square: 정사각형
  shell.audio: 소리
  shell.back: 뒤로
  shell.battle.against: "상대: {army}"
  shell.battle.aim_power: "{name}: 목표 지점을 고르세요"
  shell.battle.ambush: 매복
  shell.battle.bonus: 조기 호출 보너스
  shell.battle.build: 다시 누르면 건설
  shell.battle.call: 지금 부르기
  shell.battle.continue: 계속
  shell.battle.cooldown: 간격
  shell.battle.countdown: "첫 웨이브까지 {seconds}초"
  shell.battle.damage: 피해
  shell.battle.defeat: 패배
  shell.battle.detect: 탐지
  shell.battle.gated: 아직 사용할 수 없음
  shell.battle.hard: 어려움
  shell.battle.hard_opened: 어려움 모드가 열렸습니다
  shell.battle.health: 체력
  shell.battle.hero: 영웅
  shell.battle.hits.air: 공중 전용
  shell.battle.hits.ground: 지상 전용
  shell.battle.income: 수입
  shell.battle.last_wave: 마지막 웨이브
  shell.battle.leave: 나가기
  shell.battle.lives_kept: "남은 생명: {lives}/{count}"
  shell.battle.locked: 잠김
  shell.battle.maps: 전투를 선택하세요
  shell.battle.more_damage: 피해 증가
  shell.battle.more_range: 사거리 증가
  shell.battle.more_rate: 속도 증가
  shell.battle.needs_stars: "필요한 별: {count}개"
  shell.battle.next: 다음 전투
  shell.battle.next_wave: 다음 웨이브
  shell.battle.power: 권능
  shell.battle.pulse: 파동
  shell.battle.range: 사거리
  shell.battle.reached: "도달한 웨이브: {number}/{count}"
  shell.battle.retry: 다시 도전
  shell.battle.seconds: "{seconds}초"
  shell.battle.sell: 판매
  shell.battle.sell_again: 다시 누르면 판매
  shell.battle.send_hero: "{name}: 보낼 곳을 고르세요"
  shell.battle.short: "골드 {count} 부족"
  shell.battle.sides: 진영을 선택하세요
  shell.battle.soldiers: 병사
  shell.battle.splash: 범위
  shell.battle.spread: 전염
  shell.battle.stalled: 전투가 교착 상태에 빠졌습니다
  shell.battle.status.blaze: 업화
  shell.battle.status.burn: 화상
  shell.battle.status.fear: 공포
  shell.battle.status.freeze: 빙결
  shell.battle.status.poison: 독
  shell.battle.status.shred: 방어구 파괴
  shell.battle.status.slow: 둔화
  shell.battle.status.stun: 기절
  shell.battle.status.venom: 맹독
  shell.battle.target_again: 다시 누르면 변경
  shell.battle.targeting: 공격 대상
  shell.battle.targeting.closest: 가장 가까운 적
  shell.battle.targeting.first: 맨 앞
  shell.battle.targeting.last: 맨 뒤
  shell.battle.targeting.strongest: 가장 강한 적
  shell.battle.upgrade: 다시 누르면 강화
  shell.battle.victory: 승리
  shell.battle.wave: "웨이브 {number}/{count}"
  shell.battle.wave_banner: "웨이브 {number}"
  shell.battle.win_first: "먼저 {battle}에서 승리하세요"
  shell.changed: "{option}: {value}"
  shell.controls: 조작
  shell.family: 셰이더 종류
  shell.family.full: 전체
  shell.family.light: 가벼움
  shell.filter: 필터
  shell.filter.linear: 선형
  shell.filter.nearest: 최근접
  shell.fullscreen: 전체 화면
  shell.hint: "{confirm}: 선택   {back}: 뒤로"
  shell.hint_adjust: "← →: 변경   {back}: 뒤로"
  shell.hint_capture: "{back}: 취소"
  shell.hint_key: "{confirm}: 변경   {clear}: 지우기"
  shell.info: 프레임과 시간
  shell.info.bottom: 아래
  shell.info.off: 끔
  shell.info.top: 위
  shell.info_line: "{rate} fps  {time}"
  shell.integer_scale: 정수 배율
  shell.keys1: 키보드
  shell.keys2: "키보드, 플레이어 2"
  shell.language: 언어
  shell.master: 전체 음량
  shell.menu: 설정 메뉴
  shell.music: 음악 음량
  shell.mute_master: 모두 음소거
  shell.mute_music: 음악 음소거
  shell.mute_sound: 효과음 음소거
  shell.needs_gl: 이 컴퓨터는 OpenGL 3.3을 지원하지 않습니다
  shell.off: 끔
  shell.on: 켬
  shell.options: 설정
  shell.pad1: 게임패드
  shell.pad2: "게임패드, 플레이어 2"
  shell.pad_added: "게임패드 {number} 연결됨"
  shell.pad_removed: "게임패드 {number} 연결 끊김"
  shell.pause: 일시 정지
  shell.pause_away: 백그라운드에서 일시 정지
  shell.paused: 일시 정지
  shell.paused_hint: "{resume}: 계속   {menu}: 설정"
  shell.preset: 셰이더 프리셋
  shell.preset.crt: CRT
  shell.preset.curved: 곡면
  shell.preset.default: 기본
  shell.preset.live: 생생함
  shell.preset.minimal: 최소
  shell.preset.ntsc: NTSC
  shell.preset.scanlines: 주사선
  shell.preset.sharp: 선명
  shell.preset.subtle: 은은함
  shell.press_button: "버튼을 누르세요… {seconds}"
  shell.press_key: "키를 누르세요… {seconds}"
  shell.quit: 게임 종료
  shell.quit_again: "종료하려면 {button} 키를 다시 누르세요"
  shell.quit_sure: 정말 종료
  shell.reset: 기본값으로 초기화
  shell.resume: 계속하기
  shell.saves.ask: "{slot}번 슬롯을 덮어쓸까요?"
  shell.saves.auto: 자동
  shell.saves.damaged: 손상되었습니다
  shell.saves.empty: 비어 있음
  shell.saves.facts: "{played}   {date}"
  shell.saves.gone: "저장한 장소(“{name}”)가 이제 게임에 없습니다"
  shell.saves.keep: "아니요, 그대로 두기"
  shell.saves.kept: "원래 있던 내용은 {kept} 파일로 보관합니다."
  shell.saves.load: 불러오기
  shell.saves.newer_engine: 더 새로운 엔진에서 만들었습니다
  shell.saves.newer_game: "더 새로운 게임 버전에서 만들었습니다({name})"
  shell.saves.none: 저장된 게임이 없습니다
  shell.saves.not_now: 장면이 바뀌는 중에는 저장할 수 없습니다.
  shell.saves.refused: "{file} 파일을 불러올 수 없어 그대로 둡니다: {reason}."
  shell.saves.replace: "{save} 덮어쓰기"
  shell.saves.row: "{slot}: {place}"
  shell.saves.save: 게임 저장
  shell.saves.saved: "{slot}번 슬롯에 저장했습니다"
  shell.saves.unloadable: 불러올 수 없음
  shell.saves.unreadable: "읽을 수 없습니다({name})"
  shell.set_aside: "{file} 파일이 손상되었거나 더 새로운 버전의 것입니다. {kept} 파일로 보관합니다."
  shell.shaders: 셰이더
  shell.shell_keys: 단축키
  shell.shell_pad: 단축 버튼
  shell.solid: 3D 전투
  shell.sound: 효과음 음량
  shell.supersampling: 슈퍼샘플링
  shell.supersampling.1: 끔
  shell.swapped: "“{action}”: 이제 {button}입니다"
  shell.taken: "{button}: “{action}” 지정이 해제되었습니다"
  shell.talk.auto: 자동
  shell.talk.close: 닫기
  shell.talk.copy: 복사
  shell.talk.history: 기록
  shell.talk.leave: 떠나기
  shell.talk.save: 저장
  shell.talk.skip: 넘기기
  shell.unreadable: "{file} 파일을 읽을 수 없어 그대로 둡니다: {reason}."
  shell.unwritten: "{file} 파일을 저장하지 못했습니다: {reason}."
  shell.video: 화면
  shell.vsync: 수직 동기화
  shell.was_reset: 기본값으로 되돌렸습니다
  shell.zoom: 창 배율
  shell.zoom.0: 자동
  shell.zoom_in: 확대
  shell.zoom_out: 축소
  side.crown: 왕국
  side.crown.about: "활, 검, 대포, 마법. 무엇에든 답이 있습니다."
  side.forge: 깊은 대장간
  side.forge.about: "금을 캐고, 길을 막고, 늘어선 적을 포격하세요."
  side.grove: 고대의 숲
  side.grove.about: 적을 늦추고 독이 퍼지게 하세요.
  side.storm: 폭풍 첨탑
  side.storm.about: 병사는 없습니다. 서리와 불과 번개뿐.
  side.warband: 전투 부족
  side.warband.about: 매복과 공포로 강철 군단에 맞섭니다.
  skill.crown: 방패 강타
  skill.forge: 망치 내려치기
  skill.grove: 치유의 노래
  skill.storm: 천둥소리
  skill.warband: 전투 함성
  speaker.drummer: 북잡이
  speaker.steward: 집사
  title.motto: 길을 지켜라.
  title.name: Bastion
  title.options: 설정
  title.play: 시작
  title.quit: 종료
  title.translated: 번역은 AI 모델이 했으며 원어민의 검수를 거치지 않았습니다.
  tower.ancients: 고대수
  tower.ancients.about: 거대하며 껍질이 갑옷 같습니다.
  tower.archers: 궁수대
  tower.archers.about: 빠른 화살. 파수꾼이 숨은 적을 찾아냅니다.
  tower.archmage: 대마법사
  tower.archmage.about: 가장 강한 적에게 강력한 한 발.
  tower.bear_den: 곰 굴
  tower.bear_den.about: 발톱으로 방어구를 찢는 곰 세 마리.
  tower.big_bang: 대폭발
  tower.big_bang.about: 훨씬 큰 화약통.
  tower.blowpipes: 바람총
  tower.blowpipes.about: 맹독 침을 쉴 새 없이 쏩니다.
  tower.bombard: 사석포
  tower.bombard.about: 지상의 적들 사이에서 터집니다.
  tower.brambles: 가시덤불
  tower.brambles.about: 길 위에서 적을 베고 늦춥니다.
  tower.brazier: 화로
  tower.brazier.about: 터지며 불태우는 화염구.
  tower.bulwark: 방벽
  tower.bulwark.about: 강철의 벽.
  tower.clockwork_gate: 태엽 관문
  tower.clockwork_gate.about: 금세 스스로 복구됩니다.
  tower.den: 늑대 굴
  tower.den.about: 금방 돌아오는 늑대 네 마리. 숨은 적의 냄새를 맡습니다.
  tower.dire_pack: 사나운 늑대 떼
  tower.dire_pack.about: 이빨로 방어구를 찢는 늑대 다섯 마리.
  tower.dread_drum: 공포의 북
  tower.dread_drum.about: 북소리가 주변에 피해와 공포를 줍니다.
  tower.earthshaker: 대지 분쇄기
  tower.earthshaker.about: 땅을 내리쳐 주변을 기절시킵니다.
  tower.fire_pots: 불 항아리
  tower.fire_pots.about: 맞은 것은 모두 불탑니다.
  tower.frost: 서리 토템
  tower.frost.about: 주변의 모든 적을 차갑게 합니다.
  tower.garrison: 병영
  tower.garrison.about: 병사 세 명이 길을 지킵니다.
  tower.gate: 강철 관문
  tower.gate.about: 부서질 때까지 길을 막습니다.
  tower.gem_vault: 보석 금고
  tower.gem_vault.about: 가장 풍부한 광맥.
  tower.glacier: 빙하
  tower.glacier.about: 적이 거의 움직이지 못합니다.
  tower.great_forge: 거대 대장간
  tower.great_forge.about: 수입 대신 주변 탑을 크게 강화합니다.
  tower.great_gun: 거포
  tower.great_gun.about: 멀리서 일으키는 거대한 폭발.
  tower.gunners: 총병대
  tower.gunners.about: 묵직한 탄환과 숨은 적을 비추는 등불.
  tower.hailstorm: 우박 폭풍
  tower.hailstorm.about: 우박이 주변의 방어구를 부숩니다.
  tower.halberdiers: 미늘창병
  tower.halberdiers.about: 세게 치는 병사 네 명.
  "tower.hawk's_nest": 매 둥지
  "tower.hawk's_nest.about": 매우 빠르며 숨은 적을 봅니다.
  tower.headhunters: 머리 사냥꾼
  tower.headhunters.about: 멀리서 던지는 큰 창.
  tower.hex: 저주 토템
  tower.hex.about: 갑옷을 뚫고 때로 겁을 주는 저주.
  tower.lens: 예언자의 렌즈
  tower.lens.about: 주변 탑을 강화하고 숨은 적을 드러냅니다.
  tower.longbows: 장궁대
  tower.longbows.about: 긴 사거리와 묵직한 첫 발.
  tower.mages: 마법사의 탑
  tower.mages.about: 갑옷을 뚫는 느린 마법탄.
  tower.meteor_spire: 운석 첨탑
  tower.meteor_spire.about: 하늘에서 떨어지는 바위.
  tower.mine: 금광
  tower.mine.about: 전투 내내 금을 법니다. 일찍 지으세요.
  tower.moon_shrine: 달의 성소
  tower.moon_shrine.about: 공격 대신 주변 탑을 크게 강화합니다.
  tower.moonwell: 달샘
  tower.moonwell.about: 달빛이 갑옷을 뚫고 숨은 적을 드러냅니다.
  tower.mortar: 박격포
  tower.mortar.about: 느리지만 멀리 가는 포탄.
  tower.nightshade: 벨라도나
  tower.nightshade.about: 훨씬 치명적인 맹독.
  tower.ogre_pit: 오우거 구덩이
  tower.ogre_pit.about: 몽둥이로 기절시키는 오우거 둘.
  tower.organ_gun: 오르간 포
  tower.organ_gun.about: 많은 포신으로 쉬지 않고 쏩니다.
  tower.orrery: 혼천의
  tower.orrery.about: "주변 탑이 더 빨리, 더 멀리 쏩니다."
  tower.paladins: 성기사단
  tower.paladins.about: 판금 갑옷과 기절시키는 일격.
  tower.phoenix_roost: 불사조 둥지
  tower.phoenix_roost.about: 적이 죽으면 번지는 거센 불길.
  tower.pit: 화약 함정
  tower.pit.about: 묻어 둔 통이 적들 밑에서 터집니다.
  tower.rocket_rack: 로켓 발사대
  tower.rocket_rack.about: 공중에도 닿는 로켓.
  tower.rune_cannon: 룬 대포
  tower.rune_cannon.about: 방어구를 깨는 마법 포탄.
  tower.sky_lance: 하늘의 창
  tower.sky_lance.about: 반드시 기절시키는 원거리 번개.
  tower.soul_eater: 영혼 포식자
  tower.soul_eater.about: 끔찍한 저주를 하나씩 겁니다.
  tower.spark: 전기 지팡이
  tower.spark.about: 때로 기절시키는 즉발 번개.
  tower.spears: 투창 오두막
  tower.spears.about: 처음 맞는 창이 가장 아픕니다.
  tower.spore_bed: 포자밭
  tower.spore_bed.about: 전염되는 넓은 맹독 구름.
  tower.starfall: 별똥비
  tower.starfall.about: 별똥별이 적들을 덮칩니다.
  tower.strangleroot: 옥죄는 뿌리
  tower.strangleroot.about: 뿌리가 적을 붙잡습니다.
  tower.sun_prism: 태양 프리즘
  tower.sun_prism.about: 주변 탑이 훨씬 세게 공격합니다.
  tower.tar_pit: 타르 구덩이
  tower.tar_pit.about: 달라붙어 타는 타르.
  tower.thornbow: 가시 활
  tower.thornbow.about: 독 가시. 적이 죽으면 독이 퍼집니다.
  tower.thunderhead: 뇌운
  tower.thunderhead.about: 번개가 주변 적에게 튑니다.
  tower.timekeeper: 시간지기
  tower.timekeeper.about: 마법탄이 작은 무리를 늦춥니다.
  tower.treants: 나무 정령
  tower.treants.about: 늙은 나무 두 그루가 길을 막습니다.
  tower.volley: 일제 사격
  tower.volley.about: 방어구의 틈을 놓치지 않는 화살비.
lines:
  meadow-horde-1: 늪의 무리가 길을 따라 올라옵니다. 발도 닦지 않고요.
  meadow-horde-2-knight: 그럼 예절을 가르쳐 줘야겠군.
  meadow-horde-2-rider: 토끼풀을 짓밟다니. 그냥 둘 수 없지.
  meadow-horde-2-queen: 잘됐군. 망치가 식어 가던 참이야.
  meadow-horde-2-stormcaller: "오늘의 예보는 번개, 곳에 따라 강함."
  meadow-horde-3: 굽잇길에 지으십시오. 탑이 더 오래 쏠 수 있습니다. 박쥐도 조심하십시오. 길에 놓은 것은 모두 날아서 넘습니다.
  meadow-host-1: "족장님! 강철 군단이 와요. 번쩍번쩍, 발도 척척 맞아요."
  meadow-host-2: 좋아. 번쩍이는 건 겨누기 쉽지.
  meadow-host-3: "창은 갑옷에 튕기지만 저주는 그대로 뚫어요. 그리고 그리핀은 우리 늑대 위로 날아가요!"
  ford-horde-1: 두 길이 강을 건너 우리 쪽에서 만납니다.
  ford-horde-2: 매복 한 번으로 둘 다 잡겠군. 알뜰하기도 하지.
  ford-horde-3: "길이 합쳐지는 곳에 지으십시오. 남쪽에서 늑대 기수가, 나중에는 북쪽에서 박쥐가 옵니다."
  ford-host-1: "강을 건너는 길이 둘이에요, 족장님. 두 번 세어 봤어요."
  ford-host-2: 길이 만나는 곳에서 놈들을 만나 주지.
  ford-host-3: "남쪽에서 창기병, 그다음엔 북쪽에서 그리핀이에요. 갈림목에 화약을 묻어요!"
  amberwood-horde-1: 숲에 그림자가 있습니다. 정찰병들이 아무것도 못 봤다며 몹시 불안해합니다.
  amberwood-horde-2: "보이지 않는 걸 어떻게 맞히지?"
  amberwood-horde-3: 세 번째 웨이브 전에 탐지하는 탑을 지으십시오. 길이 되돌아 나오니 하나로 두 구간을 살필 수 있습니다.
  amberwood-host-1: 숲에 적 정찰병이 있어요. 하나도 못 봤으니 틀림없어요.
  amberwood-host-2: 늑대는 눈이 필요 없다. 인간은 비누 냄새가 나거든.
  amberwood-host-3: 그럼 세 번째 웨이브 전에 늑대 굴을 지어요. 안 그러면 탑이 겨눌 게 없어요.
  dunes-horde-1: 동쪽과 서쪽에서 옵니다. 일부는 밑에서도 옵니다.
  dunes-horde-2: "장화엔 모래, 이젠 땅굴꾼까지."
  dunes-horde-3: 땅속에서는 아무것도 맞지 않습니다. 탑을 넓게 펼쳐 두고 숨 쉬러 나올 때 잡으십시오.
  dunes-host-1: "동서 양쪽에서 오는데, 공병이 우리 함정 밑을 파요. 반칙이에요!"
  dunes-host-2: 두더지도 숨은 쉬어야지.
  dunes-host-3: "그럼 두 길에 탑을 늘어놓고, 나오는 족족 두들겨요."
  frostpass-horde-1: "고개는 둘이고 서로 만나지 않습니다. 트롤은 먼저 윗고개로, 다음엔 아랫고개로 옵니다."
  frostpass-horde-2: 두 곳에 동시에 있을 순 없어. 해 봤거든.
  frostpass-horde-3: 그럼 탑을 나누고 전선이 밀리는 쪽으로 가십시오. 아랫고개의 하늘도 살피시고요.
  frostpass-host-1: "전투 마차예요, 족장님! 먼저 윗고개, 다음은 아랫고개요."
  frostpass-host-2: 마차 좋지. 속이 말랑하거든.
  frostpass-host-3: "한 대에 병사가 셋이에요! 야영지 멀리서 부수고 두 고개를 다 지켜요."
  cinder-horde-1: "길은 셋, 문은 하나, 게다가 늪의 왕이 몸소 옵니다. 외람되지만 짐을 싸 두었습니다."
  cinder-horde-2: 도로 풀어. 여기서 끝낸다.
  cinder-horde-3: "그럼 권능은 왕이 쓰러질 때까지 아끼십시오. 슬라임 여섯으로 터지는데, 걸레질은 제가 안 합니다."
  cinder-host-1: "길은 셋, 거기에 강철 원수까지요. 아무것도 안 무서워해요. 제 북소리도요."
  cinder-host-2: 날 두려워할 필요 없다. 쓰러지기만 하면 돼.
  cinder-host-3: 그럼 바위를 아껴 둬요. 놈이 쓰러져도 근위병 넷이 계속 싸워요.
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
