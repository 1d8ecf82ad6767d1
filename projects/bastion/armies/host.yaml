format: 1
title: "{text:army.host}"
enemies:
  - name: levy
    title: "{text:enemy.levy}"
    about: "{text:enemy.levy.about}"
    health: 38
    speed: 42
    gold: 8
    damage_type: physical
    model: levy
  - name: man-at-arms
    title: "{text:enemy.man-at-arms}"
    about: "{text:enemy.man-at-arms.about}"
    health: 110
    armour: plate
    speed: 32
    gold: 19
    damage: 9
    damage_type: physical
    model: man_at_arms
  - name: lancer
    title: "{text:enemy.lancer}"
    about: "{text:enemy.lancer.about}"
    health: 85
    speed: 70
    gold: 16
    dodge: 10
    damage: 12
    damage_type: physical
    model: lancer
  - name: griffin
    title: "{text:enemy.griffin}"
    about: "{text:enemy.griffin.about}"
    health: 70
    speed: 52
    gold: 16
    flies: true
    damage: 0
    model: griffin
  - name: cleric
    title: "{text:enemy.cleric}"
    about: "{text:enemy.cleric.about}"
    health: 95
    armour: ward
    speed: 34
    gold: 24
    damage_type: magic
    heals: 15
    model: cleric
  - name: scout
    title: "{text:enemy.scout}"
    about: "{text:enemy.scout.about}"
    health: 62
    speed: 54
    gold: 16
    hides: true
    climbs: true
    dodge: 15
    damage: 7
    damage_type: physical
    model: scout
  - name: sapper
    title: "{text:enemy.sapper}"
    about: "{text:enemy.sapper.about}"
    health: 110
    speed: 38
    gold: 19
    damage: 8
    damage_type: blast
    tunnels: 2500
    surfaces: 3500
    model: sapper
  - name: war wagon
    title: "{text:enemy.war_wagon}"
    about: "{text:enemy.war_wagon.about}"
    health: 300
    armour: plate
    speed: 24
    gold: 42
    lives: 2
    damage: 22
    damage_type: physical
    cooldown: 1500
    growth: 4
    immune:
      - {status: fear}
    model: war_wagon
    rules:
      - when: {type: death}
        do:
          - {type: summon, enemy: levy, count: 3}
  - name: marshal
    title: "{text:enemy.marshal}"
    about: "{text:enemy.marshal.about}"
    health: 1500
    armour: plate
    speed: 19
    gold: 160
    lives: 10
    damage: 70
    damage_type: physical
    cooldown: 1800
    immune:
      - {status: fear}
      - {status: stun}
    model: marshal
    rules:
      - when: {type: death}
        do:
          - {type: summon, enemy: man-at-arms, count: 4}
