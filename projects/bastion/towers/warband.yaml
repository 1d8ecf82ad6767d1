format: 1
towers:
  - name: spears
    title: "{text:tower.spears}"
    about: "{text:tower.spears.about}"
    cost: 65
    range: 115
    damage: 9
    damage_type: physical
    cooldown: 850
    ambush: true
    model: spears_1
    piece_model: javelin
    sound: arrow
    upgrades:
      - title: "{text:tower.spears}"
        about: "{text:tower.spears.about}"
        cost: 75
        range: 122
        damage: 18
        damage_type: physical
        cooldown: 850
        ambush: true
        model: spears_2
        piece_model: javelin
        sound: arrow
        upgrades:
          - title: "{text:tower.spears}"
            about: "{text:tower.spears.about}"
            cost: 110
            range: 130
            damage: 30
            damage_type: physical
            cooldown: 850
            ambush: true
            model: spears_3
            piece_model: javelin
            sound: arrow
            upgrades:
              - title: "{text:tower.headhunters}"
                about: "{text:tower.headhunters.about}"
                cost: 165
                range: 175
                damage: 97
                damage_type: physical
                cooldown: 1200
                ambush: true
                model: headhunters
                piece_model: javelin
                sound: arrow
              - title: "{text:tower.blowpipes}"
                about: "{text:tower.blowpipes.about}"
                cost: 165
                range: 130
                damage: 21
                damage_type: nature
                cooldown: 480
                inflicts:
                  - {status: venom}
                ambush: true
                model: blowpipes
                piece_model: venom_dart
                sound: chime
  - name: den
    title: "{text:tower.den}"
    about: "{text:tower.den.about}"
    kind: barracks
    range: 125
    damage: 5
    damage_type: physical
    cooldown: 850
    detect: true
    soldiers: 4
    health: 50
    respawn: 6500
    model: den_1
    piece_model: pack_wolf_1
    upgrades:
      - title: "{text:tower.den}"
        about: "{text:tower.den.about}"
        kind: barracks
        cost: 80
        range: 125
        damage: 9
        damage_type: physical
        cooldown: 850
        detect: true
        soldiers: 4
        health: 85
        respawn: 6500
        model: den_2
        piece_model: pack_wolf_2
        upgrades:
          - title: "{text:tower.den}"
            about: "{text:tower.den.about}"
            kind: barracks
            cost: 110
            range: 125
            damage: 14
            damage_type: physical
            cooldown: 850
            detect: true
            soldiers: 4
            health: 130
            respawn: 6500
            model: den_3
            piece_model: pack_wolf_3
            upgrades:
              - title: "{text:tower.dire_pack}"
                about: "{text:tower.dire_pack.about}"
                kind: barracks
                cost: 165
                range: 125
                damage: 21
                damage_type: physical
                cooldown: 850
                inflicts:
                  - {status: shred}
                detect: true
                soldiers: 5
                health: 175
                respawn: 6500
                model: dire_pack
                piece_model: dire_wolf
              - title: "{text:tower.ogre_pit}"
                about: "{text:tower.ogre_pit.about}"
                kind: barracks
                cost: 165
                range: 125
                damage: 131
                damage_type: physical
                cooldown: 1400
                inflicts:
                  - {status: stun, chance: 35}
                detect: true
                soldiers: 2
                health: 615
                respawn: 11000
                model: ogre_pit
                piece_model: ogre
  - name: pit
    title: "{text:tower.pit}"
    about: "{text:tower.pit.about}"
    kind: trap
    cost: 85
    range: 100
    damage: 54
    damage_type: blast
    cooldown: 3400
    splash: 44
    model: pit_1
    piece_model: keg_trap_1
    sound: boom
    upgrades:
      - title: "{text:tower.pit}"
        about: "{text:tower.pit.about}"
        kind: trap
        cost: 95
        range: 100
        damage: 127
        damage_type: blast
        cooldown: 3400
        splash: 44
        model: pit_2
        piece_model: keg_trap_2
        sound: boom
        upgrades:
          - title: "{text:tower.pit}"
            about: "{text:tower.pit.about}"
            kind: trap
            cost: 135
            range: 100
            damage: 214
            damage_type: blast
            cooldown: 3400
            splash: 50
            model: pit_3
            piece_model: keg_trap_3
            sound: boom
            upgrades:
              - title: "{text:tower.big_bang}"
                about: "{text:tower.big_bang.about}"
                kind: trap
                cost: 195
                range: 100
                damage: 405
                damage_type: blast
                cooldown: 3800
                splash: 62
                model: big_bang
                piece_model: great_keg_trap
                sound: boom
              - title: "{text:tower.tar_pit}"
                about: "{text:tower.tar_pit.about}"
                kind: trap
                cost: 180
                range: 100
                damage: 136
                damage_type: blast
                cooldown: 2000
                splash: 50
                inflicts:
                  - {status: slow}
                  - {status: blaze}
                model: tar_pit
                piece_model: tar_pool
                sound: boom
  - name: hex
    title: "{text:tower.hex}"
    about: "{text:tower.hex.about}"
    cost: 90
    damage: 31
    damage_type: magic
    cooldown: 1300
    shot_speed: 320
    inflicts:
      - {status: fear, chance: 12}
    model: hex_1
    piece_model: curse
    sound: chime
    upgrades:
      - title: "{text:tower.hex}"
        about: "{text:tower.hex.about}"
        cost: 105
        damage: 60
        damage_type: magic
        cooldown: 1300
        shot_speed: 320
        inflicts:
          - {status: fear, chance: 12}
        model: hex_2
        piece_model: curse
        sound: chime
        upgrades:
          - title: "{text:tower.hex}"
            about: "{text:tower.hex.about}"
            cost: 145
            range: 120
            damage: 103
            damage_type: magic
            cooldown: 1300
            shot_speed: 320
            inflicts:
              - {status: fear, chance: 12}
            model: hex_3
            piece_model: curse
            sound: chime
            upgrades:
              - title: "{text:tower.dread_drum}"
                about: "{text:tower.dread_drum.about}"
                cost: 210
                range: 105
                damage: 90
                damage_type: magic
                cooldown: 1600
                shot_speed: 320
                inflicts:
                  - {status: fear, chance: 20}
                pulse: true
                model: dread_drum
                sound: chime
              - title: "{text:tower.soul_eater}"
                about: "{text:tower.soul_eater.about}"
                cost: 200
                range: 132
                damage: 249
                damage_type: magic
                cooldown: 1500
                shot_speed: 320
                inflicts:
                  - {status: fear, chance: 12}
                model: soul_eater
                piece_model: curse
                sound: chime
