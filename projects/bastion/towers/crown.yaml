format: 1
towers:
  - name: archers
    title: "{text:tower.archers}"
    about: "{text:tower.archers.about}"
    range: 120
    damage: 8
    damage_type: physical
    cooldown: 700
    shot_speed: 460
    detect: true
    model: archers_1
    piece_model: arrow
    sound: arrow
    upgrades:
      - title: "{text:tower.archers}"
        about: "{text:tower.archers.about}"
        cost: 80
        range: 128
        damage: 14
        damage_type: physical
        cooldown: 700
        shot_speed: 460
        detect: true
        model: archers_2
        piece_model: arrow
        sound: arrow
        upgrades:
          - title: "{text:tower.archers}"
            about: "{text:tower.archers.about}"
            cost: 120
            range: 136
            damage: 23
            damage_type: physical
            cooldown: 700
            shot_speed: 460
            detect: true
            model: archers_3
            piece_model: arrow
            sound: arrow
            upgrades:
              - title: "{text:tower.longbows}"
                about: "{text:tower.longbows.about}"
                cost: 170
                range: 190
                damage: 64
                damage_type: physical
                cooldown: 1250
                shot_speed: 460
                ambush: true
                detect: true
                model: longbows
                piece_model: arrow
                sound: arrow
              - title: "{text:tower.volley}"
                about: "{text:tower.volley.about}"
                cost: 170
                range: 136
                damage: 29
                damage_type: physical
                cooldown: 380
                shot_speed: 460
                inflicts:
                  - {status: shred, chance: 35}
                detect: true
                model: volley
                piece_model: arrow
                sound: arrow
  - name: garrison
    title: "{text:tower.garrison}"
    about: "{text:tower.garrison.about}"
    kind: barracks
    range: 100
    damage: 6
    damage_type: physical
    health: 75
    model: garrison_1
    piece_model: militia
    upgrades:
      - title: "{text:tower.garrison}"
        about: "{text:tower.garrison.about}"
        kind: barracks
        cost: 80
        range: 100
        damage_type: physical
        health: 130
        model: garrison_2
        piece_model: footman
        upgrades:
          - title: "{text:tower.garrison}"
            about: "{text:tower.garrison.about}"
            kind: barracks
            cost: 110
            range: 100
            damage: 16
            damage_type: physical
            health: 200
            model: garrison_3
            piece_model: guardsman
            upgrades:
              - title: "{text:tower.paladins}"
                about: "{text:tower.paladins.about}"
                kind: barracks
                cost: 165
                range: 100
                damage: 42
                damage_type: physical
                inflicts:
                  - {status: stun, chance: 20}
                health: 330
                armour: plate
                model: paladins
                piece_model: paladin
              - title: "{text:tower.halberdiers}"
                about: "{text:tower.halberdiers.about}"
                kind: barracks
                cost: 165
                range: 100
                damage: 32
                damage_type: physical
                soldiers: 4
                health: 230
                model: halberdiers
                piece_model: halberdier
  - name: bombard
    title: "{text:tower.bombard}"
    about: "{text:tower.bombard.about}"
    cost: 110
    range: 115
    damage: 29
    damage_type: blast
    cooldown: 2200
    hits: ground
    splash: 40
    shot_speed: 260
    model: bombard_1
    piece_model: cannonball
    sound: boom
    upgrades:
      - title: "{text:tower.bombard}"
        about: "{text:tower.bombard.about}"
        cost: 120
        range: 115
        damage: 55
        damage_type: blast
        cooldown: 2200
        hits: ground
        splash: 40
        shot_speed: 260
        model: bombard_2
        piece_model: cannonball
        sound: boom
        upgrades:
          - title: "{text:tower.bombard}"
            about: "{text:tower.bombard.about}"
            cost: 170
            range: 115
            damage: 92
            damage_type: blast
            cooldown: 2200
            hits: ground
            splash: 46
            shot_speed: 260
            model: bombard_3
            piece_model: cannonball
            sound: boom
            upgrades:
              - title: "{text:tower.great_gun}"
                about: "{text:tower.great_gun.about}"
                cost: 225
                range: 160
                damage: 170
                damage_type: blast
                cooldown: 2500
                hits: ground
                splash: 56
                shot_speed: 260
                model: great_gun
                piece_model: cannonball
                sound: boom
              - title: "{text:tower.fire_pots}"
                about: "{text:tower.fire_pots.about}"
                cost: 210
                range: 115
                damage: 128
                damage_type: blast
                cooldown: 1900
                hits: ground
                splash: 52
                shot_speed: 260
                inflicts:
                  - {status: burn}
                model: fire_pots
                piece_model: fire_pot
                sound: boom
  - name: mages
    title: "{text:tower.mages}"
    about: "{text:tower.mages.about}"
    cost: 95
    damage: 32
    damage_type: magic
    cooldown: 1400
    shot_speed: 340
    model: mages_1
    piece_model: bolt
    sound: chime
    upgrades:
      - title: "{text:tower.mages}"
        about: "{text:tower.mages.about}"
        cost: 110
        damage: 63
        damage_type: magic
        cooldown: 1400
        shot_speed: 340
        model: mages_2
        piece_model: bolt
        sound: chime
        upgrades:
          - title: "{text:tower.mages}"
            about: "{text:tower.mages.about}"
            cost: 150
            range: 120
            damage: 108
            damage_type: magic
            cooldown: 1400
            shot_speed: 340
            model: mages_3
            piece_model: bolt
            sound: chime
            upgrades:
              - title: "{text:tower.archmage}"
                about: "{text:tower.archmage.about}"
                cost: 210
                range: 135
                damage: 371
                damage_type: magic
                cooldown: 1700
                shot_speed: 340
                model: archmage
                piece_model: great_bolt
                sound: chime
              - title: "{text:tower.timekeeper}"
                about: "{text:tower.timekeeper.about}"
                cost: 195
                range: 120
                damage: 102
                damage_type: magic
                cooldown: 1400
                splash: 36
                shot_speed: 340
                inflicts:
                  - {status: slow}
                model: timekeeper
                piece_model: time_bolt
                sound: chime
