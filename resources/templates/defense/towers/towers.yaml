format: 1
towers:
  - name: archers
    title: Archers
    about: "Quick arrows, for ground and air."
    range: 84
    damage: 7
    damage_type: physical
    cooldown: 700
    shot_speed: 320
    upgrades:
      - title: Archers
        about: "Quick arrows, for ground and air."
        cost: 100
        range: 90
        damage: 12
        damage_type: physical
        cooldown: 700
        shot_speed: 320
        upgrades:
          - title: Archers
            about: "Quick arrows, for ground and air."
            cost: 150
            range: 96
            damage: 19
            damage_type: physical
            cooldown: 700
            shot_speed: 320
            upgrades:
              - title: Snipers
                about: "A long reach, and a heavy first shot."
                cost: 220
                range: 140
                damage: 50
                damage_type: physical
                cooldown: 1300
                shot_speed: 320
                ambush: true
              - title: Fire arrows
                about: Burning spreads from enemy to enemy.
                cost: 220
                range: 96
                damage: 22
                damage_type: physical
                cooldown: 600
                shot_speed: 320
                inflicts:
                  - {status: burn}
                spread: true
  - name: barracks
    title: Barracks
    about: Soldiers hold enemies on the road.
    kind: barracks
    range: 70
    damage: 4
    damage_type: physical
    upgrades:
      - title: Barracks
        about: Soldiers hold enemies on the road.
        kind: barracks
        cost: 100
        range: 70
        damage: 7
        damage_type: physical
        health: 110
        upgrades:
          - title: Barracks
            about: Soldiers hold enemies on the road.
            kind: barracks
            cost: 140
            range: 70
            damage: 11
            damage_type: physical
            health: 170
            upgrades:
              - title: Knights
                about: "Armoured, and hard to get past."
                kind: barracks
                cost: 200
                range: 70
                damage: 15
                damage_type: physical
                health: 260
                armour: plate
              - title: Brawlers
                about: Four soldiers whose blows break armour.
                kind: barracks
                cost: 200
                range: 70
                damage: 18
                damage_type: physical
                inflicts:
                  - {status: shred}
                soldiers: 4
                health: 180
  - name: cannon
    title: Cannon
    about: Hits a crowd on the ground.
    cost: 110
    range: 80
    damage: 18
    damage_type: physical
    cooldown: 2200
    hits: ground
    splash: 28
    shot_speed: 200
    upgrades:
      - title: Cannon
        about: Hits a crowd on the ground.
        cost: 150
        range: 80
        damage: 34
        damage_type: physical
        cooldown: 2200
        hits: ground
        splash: 28
        shot_speed: 200
        upgrades:
          - title: Cannon
            about: Hits a crowd on the ground.
            cost: 210
            range: 80
            damage: 56
            damage_type: physical
            cooldown: 2200
            hits: ground
            splash: 32
            shot_speed: 200
            upgrades:
              - title: Mortar
                about: A wide blast from far away.
                cost: 280
                range: 116
                damage: 90
                damage_type: physical
                cooldown: 2200
                hits: ground
                splash: 42
                shot_speed: 200
              - title: Quake
                about: Stuns all around it.
                cost: 280
                range: 80
                damage: 56
                damage_type: physical
                cooldown: 2200
                hits: ground
                shot_speed: 200
                inflicts:
                  - {status: stun, chance: 50}
                pulse: true
  - name: frost
    title: Frost
    about: "Magic that slows, and ignores plate."
    cost: 90
    range: 78
    damage: 13
    damage_type: magic
    cooldown: 1300
    shot_speed: 260
    inflicts:
      - {status: slow}
    upgrades:
      - title: Frost
        about: "Magic that slows, and ignores plate."
        cost: 130
        range: 78
        damage: 25
        damage_type: magic
        cooldown: 1300
        shot_speed: 260
        inflicts:
          - {status: slow}
        upgrades:
          - title: Frost
            about: "Magic that slows, and ignores plate."
            cost: 180
            range: 86
            damage: 41
            damage_type: magic
            cooldown: 1300
            shot_speed: 260
            inflicts:
              - {status: slow}
            upgrades:
              - title: Blizzard
                about: Chills everything in range.
                cost: 260
                range: 86
                damage: 30
                damage_type: magic
                cooldown: 1300
                shot_speed: 260
                inflicts:
                  - {status: slow}
                pulse: true
              - title: Ice lance
                about: One great blow.
                cost: 260
                range: 100
                damage: 105
                damage_type: magic
                cooldown: 1600
                shot_speed: 260
                inflicts:
                  - {status: slow}
