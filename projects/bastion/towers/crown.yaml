format: 1
towers:
  - name: archers
    title: "{text:tower.archers}"
    about: "{text:tower.archers.about}"
    range: 120
    damage: 7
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
        cost: 100
        range: 128
        damage: 13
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
            cost: 150
            range: 136
            damage: 21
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
                cost: 230
                range: 190
                damage: 58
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
                cost: 230
                range: 136
                damage: 19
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
    damage: 5
    damage_type: physical
    health: 70
    model: garrison_1
    piece_model: militia
    upgrades:
      - title: "{text:tower.garrison}"
        about: "{text:tower.garrison.about}"
        kind: barracks
        cost: 100
        range: 100
        damage: 9
        damage_type: physical
        health: 120
        model: garrison_2
        piece_model: footman
        upgrades:
          - title: "{text:tower.garrison}"
            about: "{text:tower.garrison.about}"
            kind: barracks
            cost: 140
            range: 100
            damage: 14
            damage_type: physical
            health: 180
            model: garrison_3
            piece_model: knight
            upgrades:
              - title: "{text:tower.paladins}"
                about: "{text:tower.paladins.about}"
                kind: barracks
                cost: 220
                range: 100
                damage: 22
                damage_type: physical
                inflicts:
                  - {status: stun, chance: 20}
                health: 300
                armour: plate
                model: paladins
                piece_model: paladin
              - title: "{text:tower.halberdiers}"
                about: "{text:tower.halberdiers.about}"
                kind: barracks
                cost: 220
                range: 100
                damage: 28
                damage_type: physical
                soldiers: 4
                health: 210
                model: halberdiers
                piece_model: halberdier
  - name: bombard
    title: "{text:tower.bombard}"
    about: "{text:tower.bombard.about}"
    cost: 110
    range: 115
    damage: 19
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
        cost: 150
        range: 115
        damage: 37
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
            cost: 210
            range: 115
            damage: 62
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
                cost: 300
                range: 160
                damage: 115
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
                cost: 280
                range: 115
                damage: 66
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
    damage: 19
    damage_type: magic
    cooldown: 1400
    shot_speed: 340
    model: mages_1
    piece_model: bolt
    sound: chime
    upgrades:
      - title: "{text:tower.mages}"
        about: "{text:tower.mages.about}"
        cost: 135
        damage: 37
        damage_type: magic
        cooldown: 1400
        shot_speed: 340
        model: mages_2
        piece_model: bolt
        sound: chime
        upgrades:
          - title: "{text:tower.mages}"
            about: "{text:tower.mages.about}"
            cost: 190
            range: 120
            damage: 63
            damage_type: magic
            cooldown: 1400
            shot_speed: 340
            model: mages_3
            piece_model: bolt
            sound: chime
            upgrades:
              - title: "{text:tower.archmage}"
                about: "{text:tower.archmage.about}"
                cost: 280
                range: 135
                damage: 165
                damage_type: magic
                cooldown: 1700
                shot_speed: 340
                model: archmage
                piece_model: great_bolt
                sound: chime
              - title: "{text:tower.timekeeper}"
                about: "{text:tower.timekeeper.about}"
                cost: 260
                range: 120
                damage: 60
                damage_type: magic
                cooldown: 1400
                splash: 36
                shot_speed: 340
                inflicts:
                  - {status: slow}
                model: timekeeper
                piece_model: time_bolt
                sound: chime
