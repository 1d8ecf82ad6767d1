format: 1
sides:
  - name: crown
    title: "{text:side.crown}"
    about: "{text:side.crown.about}"
    against: horde
    towers:
      - {tower: archers}
      - {tower: garrison}
      - {tower: bombard}
      - {tower: mages}
    castle: crown_castle
    rules:
      - when: {type: start}
        do:
          - {type: set, variable: hero, value: Knight}
    hero:
      title: "{text:hero.crown}"
      health: 300
      armour: plate
      damage_type: physical
      skill:
        title: "{text:skill.crown}"
        radius: 44
        damage: 28
        hits: ground
        inflicts:
          - {status: stun}
        color: "#ffe680"
      model: lion_knight
    power:
      title: "{text:power.crown}"
      about: "{text:power.crown.about}"
      radius: 66
      damage: 95
      damage_type: blast
      inflicts:
        - {status: burn}
      color: "#ff8a3c"
      sound: boom
  - name: grove
    title: "{text:side.grove}"
    about: "{text:side.grove.about}"
    against: horde
    towers:
      - {tower: thornbow}
      - {tower: brambles}
      - {tower: treants}
      - {tower: moonwell}
    color: "#3f9a4f"
    trim: "#e6d9a8"
    castle: grove_castle
    rules:
      - when: {type: start}
        do:
          - {type: set, variable: hero, value: Rider}
    hero:
      title: "{text:hero.grove}"
      speed: 115
      damage: 16
      damage_type: nature
      skill:
        title: "{text:skill.grove}"
        radius: 70
        damage: 14
        damage_type: nature
        heals: 70
        color: "#a8f080"
      model: stag_rider
      portrait: rider
    power:
      title: "{text:power.grove}"
      about: "{text:power.grove.about}"
      radius: 84
      damage: 30
      damage_type: nature
      hits: ground
      inflicts:
        - {status: stun}
        - {status: venom}
        - {status: slow}
      color: "#70d050"
      sound: boom
  - name: forge
    title: "{text:side.forge}"
    about: "{text:side.forge.about}"
    against: horde
    towers:
      - {tower: gunners}
      - {tower: mortar}
      - {tower: gate}
      - {tower: mine}
    color: "#b5532a"
    trim: "#d9c48a"
    castle: forge_castle
    rules:
      - when: {type: start}
        do:
          - {type: set, variable: hero, value: Queen}
    hero:
      title: "{text:hero.forge}"
      health: 380
      armour: plate
      speed: 62
      damage: 22
      damage_type: physical
      cooldown: 1300
      skill:
        title: "{text:skill.forge}"
        cooldown: 12000
        radius: 50
        damage: 42
        damage_type: blast
        hits: ground
      model: anvil_queen
    power:
      title: "{text:power.forge}"
      about: "{text:power.forge.about}"
      cooldown: 55000
      radius: 58
      damage: 170
      damage_type: blast
      sound: boom
  - name: storm
    title: "{text:side.storm}"
    about: "{text:side.storm.about}"
    against: horde
    towers:
      - {tower: spark}
      - {tower: frost}
      - {tower: brazier}
      - {tower: lens}
    color: "#7a55c8"
    trim: "#9fe4ff"
    castle: storm_castle
    rules:
      - when: {type: start}
        do:
          - {type: set, variable: hero, value: Stormcaller}
    hero:
      title: "{text:hero.storm}"
      health: 210
      armour: ward
      speed: 90
      damage: 20
      damage_type: magic
      skill:
        title: "{text:skill.storm}"
        cooldown: 8000
        radius: 70
        damage: 36
        damage_type: magic
        color: "#b8d8ff"
      model: stormcaller
    power:
      title: "{text:power.storm}"
      about: "{text:power.storm.about}"
      cooldown: 40000
      radius: 100
      damage: 50
      damage_type: nature
      inflicts:
        - {status: freeze}
        - {status: stun}
      color: "#c8f0ff"
      sound: boom
  - name: warband
    title: "{text:side.warband}"
    about: "{text:side.warband.about}"
    against: host
    towers:
      - {tower: spears}
      - {tower: den}
      - {tower: pit}
      - {tower: hex}
    color: "#a82f35"
    trim: "#e8dcc0"
    castle: warband_castle
    rules:
      - when: {type: start}
        do:
          - {type: set, variable: hero, value: Chief}
    hero:
      title: "{text:hero.warband}"
      health: 330
      armour: hide
      damage: 19
      damage_type: physical
      skill:
        title: "{text:skill.warband}"
        cooldown: 12000
        damage: 20
        inflicts:
          - {status: fear}
        color: "#ff7060"
      model: tusked_chief
    power:
      title: "{text:power.warband}"
      about: "{text:power.warband.about}"
      radius: 64
      damage: 110
      damage_type: blast
      hits: ground
      inflicts:
        - {status: fear}
      color: "#c8a070"
      sound: boom
damage:
  - name: physical
    against:
      - {armour: plate, percent: 50}
  - name: magic
    against:
      - {armour: ward, percent: 45}
  - name: blast
    against:
      - {armour: plate, percent: 80}
      - {armour: hide, percent: 75}
  - name: nature
    against:
      - {armour: plate, percent: 85}
      - {armour: ward, percent: 80}
      - {armour: hide, percent: 85}
armours:
  - {name: plate}
  - {name: ward}
  - {name: hide}
statuses:
  - {name: slow, slow: 35}
  - {name: freeze, slow: 62, color: "#c8f0ff"}
  - {name: stun, ms: 700, stun: true, color: "#ffe680"}
  - {name: burn, ms: 3000, damage: 2, damage_type: blast, color: "#ff8040"}
  - {name: blaze, ms: 3000, damage: 9, damage_type: blast, color: "#ff5020"}
  - {name: poison, ms: 4000, damage: 2, damage_type: nature, color: "#90e050"}
  - {name: venom, ms: 4000, damage: 10, damage_type: nature, color: "#50c040"}
  - {name: fear, ms: 1000, fear: true, color: "#b080ff"}
  - {name: shred, ms: 4000, shred: 70, color: "#d0d0d0"}
ambush: 250
sounds:
  build: build
  upgrade: upgrade
  sell: sell
  refuse: refuse
  wave: wave
  death: death
  leak: leak
  victory: victory
  defeat: defeat
