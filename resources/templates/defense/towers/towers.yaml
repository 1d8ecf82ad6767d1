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
    sprite: archers 1
    piece: arrow
    sound: arrow
    upgrades:
      - title: Archers
        about: "Quick arrows, for ground and air."
        range: 90
        damage: 12
        damage_type: physical
        cooldown: 700
        shot_speed: 320
        sprite: archers 2
        piece: arrow
        sound: arrow
        upgrades:
          - title: Archers
            about: "Quick arrows, for ground and air."
            cost: 105
            range: 96
            damage: 19
            damage_type: physical
            cooldown: 700
            shot_speed: 320
            sprite: archers 3
            piece: arrow
            sound: arrow
            upgrades:
              - title: Snipers
                about: "A long reach, and a heavy first shot."
                cost: 155
                range: 140
                damage: 50
                damage_type: physical
                cooldown: 1300
                shot_speed: 320
                ambush: true
                sprite: snipers
                piece: arrow
                sound: arrow
              - title: Fire arrows
                about: Burning spreads from enemy to enemy.
                cost: 155
                range: 96
                damage: 22
                damage_type: physical
                cooldown: 600
                shot_speed: 320
                inflicts:
                  - {status: burn}
                spread: true
                sprite: fire arrows
                piece: arrow
                sound: arrow
  - name: barracks
    title: Barracks
    about: Soldiers hold enemies on the road.
    kind: barracks
    range: 70
    damage: 4
    damage_type: physical
    sprite: barracks 1
    piece: soldier
    upgrades:
      - title: Barracks
        about: Soldiers hold enemies on the road.
        kind: barracks
        range: 70
        damage: 7
        damage_type: physical
        health: 110
        sprite: barracks 2
        piece: soldier
        upgrades:
          - title: Barracks
            about: Soldiers hold enemies on the road.
            kind: barracks
            cost: 100
            range: 70
            damage: 11
            damage_type: physical
            health: 170
            sprite: barracks 3
            piece: soldier
            upgrades:
              - title: Knights
                about: "Armoured, and hard to get past."
                kind: barracks
                cost: 140
                range: 70
                damage: 15
                damage_type: physical
                health: 260
                armour: plate
                sprite: knights
                piece: soldier
              - title: Brawlers
                about: Four soldiers whose blows break armour.
                kind: barracks
                cost: 140
                range: 70
                damage: 18
                damage_type: physical
                inflicts:
                  - {status: shred}
                soldiers: 4
                health: 180
                sprite: brawlers
                piece: soldier
  - name: cannon
    title: Cannon
    about: Hits a crowd on the ground.
    cost: 110
    range: 80
    damage: 29
    damage_type: physical
    cooldown: 2200
    hits: ground
    splash: 28
    shot_speed: 200
    sprite: cannon 1
    piece: cannonball
    sound: boom
    upgrades:
      - title: Cannon
        about: Hits a crowd on the ground.
        cost: 105
        range: 80
        damage: 54
        damage_type: physical
        cooldown: 2200
        hits: ground
        splash: 28
        shot_speed: 200
        sprite: cannon 2
        piece: cannonball
        sound: boom
        upgrades:
          - title: Cannon
            about: Hits a crowd on the ground.
            cost: 145
            range: 80
            damage: 90
            damage_type: physical
            cooldown: 2200
            hits: ground
            splash: 32
            shot_speed: 200
            sprite: cannon 3
            piece: cannonball
            sound: boom
            upgrades:
              - title: Mortar
                about: A wide blast from far away.
                cost: 195
                range: 116
                damage: 144
                damage_type: physical
                cooldown: 2200
                hits: ground
                splash: 42
                shot_speed: 200
                sprite: mortar
                piece: cannonball
                sound: boom
              - title: Quake
                about: Stuns all around it.
                cost: 195
                range: 80
                damage: 90
                damage_type: physical
                cooldown: 2200
                hits: ground
                shot_speed: 200
                inflicts:
                  - {status: stun, chance: 50}
                pulse: true
                sprite: quake
                piece: cannonball
                sound: boom
  - name: frost
    title: Frost
    about: "Magic that slows, and ignores plate."
    cost: 90
    range: 78
    damage: 17
    damage_type: magic
    cooldown: 1300
    shot_speed: 260
    inflicts:
      - {status: slow}
    sprite: frost 1
    piece: ice shard
    sound: chime
    upgrades:
      - title: Frost
        about: "Magic that slows, and ignores plate."
        cost: 90
        range: 78
        damage: 32
        damage_type: magic
        cooldown: 1300
        shot_speed: 260
        inflicts:
          - {status: slow}
        sprite: frost 2
        piece: ice shard
        sound: chime
        upgrades:
          - title: Frost
            about: "Magic that slows, and ignores plate."
            cost: 125
            range: 86
            damage: 53
            damage_type: magic
            cooldown: 1300
            shot_speed: 260
            inflicts:
              - {status: slow}
            sprite: frost 3
            piece: ice shard
            sound: chime
            upgrades:
              - title: Blizzard
                about: Chills everything in range.
                cost: 180
                range: 86
                damage: 39
                damage_type: magic
                cooldown: 1300
                shot_speed: 260
                inflicts:
                  - {status: slow}
                pulse: true
                sprite: blizzard
                piece: ice shard
                sound: chime
              - title: Ice lance
                about: One great blow.
                cost: 180
                range: 100
                damage: 136
                damage_type: magic
                cooldown: 1600
                shot_speed: 260
                inflicts:
                  - {status: slow}
                sprite: ice lance
                piece: ice shard
                sound: chime
