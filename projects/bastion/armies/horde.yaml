format: 1
title: "{text:army.horde}"
enemies:
  - name: goblin
    title: "{text:enemy.goblin}"
    about: "{text:enemy.goblin.about}"
    health: 34
    speed: 44
    gold: 8
    damage_type: physical
    model: goblin
  - name: orc
    title: "{text:enemy.orc}"
    about: "{text:enemy.orc.about}"
    health: 105
    armour: plate
    speed: 32
    gold: 19
    damage: 9
    damage_type: physical
    model: orc
  - name: wolf rider
    title: "{text:enemy.wolf_rider}"
    about: "{text:enemy.wolf_rider.about}"
    health: 58
    speed: 76
    gold: 13
    dodge: 25
    damage: 6
    damage_type: physical
    model: wolf_rider
  - name: bat
    title: "{text:enemy.bat}"
    about: "{text:enemy.bat.about}"
    health: 44
    speed: 58
    gold: 11
    flies: true
    damage: 0
    model: bat
  - name: shaman
    title: "{text:enemy.shaman}"
    about: "{text:enemy.shaman.about}"
    health: 95
    armour: ward
    speed: 34
    gold: 24
    damage: 5
    damage_type: magic
    heals: 14
    model: shaman
  - name: shade
    title: "{text:enemy.shade}"
    about: "{text:enemy.shade.about}"
    health: 70
    armour: ward
    speed: 48
    gold: 16
    hides: true
    damage: 7
    damage_type: magic
    model: shade
  - name: delver
    title: "{text:enemy.delver}"
    about: "{text:enemy.delver.about}"
    health: 110
    speed: 38
    gold: 19
    damage: 8
    damage_type: physical
    tunnels: 2500
    surfaces: 3500
    model: delver
  - name: creeper
    title: "{text:enemy.creeper}"
    about: "{text:enemy.creeper.about}"
    health: 62
    armour: hide
    speed: 56
    gold: 11
    climbs: true
    damage: 5
    damage_type: nature
    model: creeper
  - name: troll
    title: "{text:enemy.troll}"
    about: "{text:enemy.troll.about}"
    health: 340
    armour: hide
    speed: 25
    gold: 51
    lives: 2
    damage: 26
    damage_type: physical
    cooldown: 1500
    growth: 5
    model: troll
  - name: ooze
    title: "{text:enemy.ooze}"
    about: "{text:enemy.ooze.about}"
    health: 110
    gold: 6
    damage: 6
    damage_type: nature
    model: ooze
  - name: mire king
    title: "{text:enemy.mire_king}"
    about: "{text:enemy.mire_king.about}"
    health: 2000
    armour: hide
    speed: 18
    gold: 160
    lives: 10
    damage: 70
    damage_type: nature
    cooldown: 1800
    immune:
      - {status: fear}
      - {status: stun}
    model: mire_king
    rules:
      - when: {type: death}
        do:
          - {type: summon, enemy: ooze, count: 6}
