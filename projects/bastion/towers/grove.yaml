format: 1
towers:
  - name: thornbow
    title: "{text:tower.thornbow}"
    about: "{text:tower.thornbow.about}"
    cost: 75
    range: 120
    damage: 6
    damage_type: physical
    cooldown: 850
    shot_speed: 440
    inflicts:
      - {status: poison}
    spread: true
    model: thornbow_1
    piece_model: thorn
    sound: arrow
    upgrades:
      - title: "{text:tower.thornbow}"
        about: "{text:tower.thornbow.about}"
        cost: 85
        range: 128
        damage: 13
        damage_type: physical
        cooldown: 850
        shot_speed: 440
        inflicts:
          - {status: poison}
        spread: true
        model: thornbow_2
        piece_model: thorn
        sound: arrow
        upgrades:
          - title: "{text:tower.thornbow}"
            about: "{text:tower.thornbow.about}"
            cost: 120
            range: 136
            damage: 23
            damage_type: physical
            cooldown: 850
            shot_speed: 440
            inflicts:
              - {status: poison}
            spread: true
            model: thornbow_3
            piece_model: thorn
            sound: arrow
            upgrades:
              - title: "{text:tower.nightshade}"
                about: "{text:tower.nightshade.about}"
                cost: 180
                range: 136
                damage: 42
                damage_type: physical
                cooldown: 850
                shot_speed: 440
                inflicts:
                  - {status: venom}
                spread: true
                model: nightshade
                piece_model: venom_dart
                sound: arrow
              - title: "{text:tower.hawk's_nest}"
                about: "{text:tower.hawk's_nest.about}"
                cost: 170
                range: 155
                damage: 25
                damage_type: physical
                cooldown: 420
                shot_speed: 440
                inflicts:
                  - {status: poison}
                spread: true
                detect: true
                model: hawks_nest
                piece_model: thorn
                sound: arrow
  - name: brambles
    title: "{text:tower.brambles}"
    about: "{text:tower.brambles.about}"
    kind: trap
    cost: 75
    range: 100
    damage: 22
    damage_type: nature
    cooldown: 2000
    splash: 38
    inflicts:
      - {status: slow}
    model: brambles_1
    piece_model: briar_1
    sound: chime
    upgrades:
      - title: "{text:tower.brambles}"
        about: "{text:tower.brambles.about}"
        kind: trap
        cost: 90
        range: 100
        damage: 53
        damage_type: nature
        cooldown: 2000
        splash: 38
        inflicts:
          - {status: slow}
        model: brambles_2
        piece_model: briar_2
        sound: chime
        upgrades:
          - title: "{text:tower.brambles}"
            about: "{text:tower.brambles.about}"
            kind: trap
            cost: 130
            range: 100
            damage: 90
            damage_type: nature
            cooldown: 2000
            splash: 44
            inflicts:
              - {status: slow}
            model: brambles_3
            piece_model: briar_3
            sound: chime
            upgrades:
              - title: "{text:tower.strangleroot}"
                about: "{text:tower.strangleroot.about}"
                kind: trap
                cost: 190
                range: 100
                damage: 216
                damage_type: nature
                cooldown: 2000
                splash: 44
                inflicts:
                  - {status: slow}
                  - {status: stun, chance: 60}
                model: strangleroot
                piece_model: root_snare
                sound: chime
              - title: "{text:tower.spore_bed}"
                about: "{text:tower.spore_bed.about}"
                kind: trap
                cost: 190
                range: 100
                damage: 130
                damage_type: nature
                cooldown: 2000
                splash: 60
                inflicts:
                  - {status: slow}
                  - {status: venom}
                spread: true
                model: spore_bed
                piece_model: puffballs
                sound: chime
  - name: treants
    title: "{text:tower.treants}"
    about: "{text:tower.treants.about}"
    kind: barracks
    cost: 80
    range: 100
    damage_type: nature
    cooldown: 1300
    soldiers: 2
    health: 130
    respawn: 12000
    model: treants_1
    piece_model: treant_1
    upgrades:
      - title: "{text:tower.treants}"
        about: "{text:tower.treants.about}"
        kind: barracks
        cost: 90
        range: 100
        damage: 19
        damage_type: nature
        cooldown: 1300
        soldiers: 2
        health: 220
        respawn: 12000
        model: treants_2
        piece_model: treant_2
        upgrades:
          - title: "{text:tower.treants}"
            about: "{text:tower.treants.about}"
            kind: barracks
            cost: 120
            range: 100
            damage: 30
            damage_type: nature
            cooldown: 1300
            soldiers: 2
            health: 340
            respawn: 12000
            model: treants_3
            piece_model: treant_3
            upgrades:
              - title: "{text:tower.ancients}"
                about: "{text:tower.ancients.about}"
                kind: barracks
                cost: 170
                range: 100
                damage: 88
                damage_type: nature
                cooldown: 1300
                soldiers: 2
                health: 560
                armour: plate
                respawn: 12000
                model: ancients
                piece_model: ancient
              - title: "{text:tower.bear_den}"
                about: "{text:tower.bear_den.about}"
                kind: barracks
                cost: 170
                range: 100
                damage: 30
                damage_type: nature
                cooldown: 900
                inflicts:
                  - {status: shred}
                health: 290
                respawn: 12000
                model: bear_den
                piece_model: bear
  - name: moonwell
    title: "{text:tower.moonwell}"
    about: "{text:tower.moonwell.about}"
    cost: 90
    range: 120
    damage: 24
    damage_type: magic
    cooldown: 1200
    shot_speed: 0
    detect: true
    model: moonwell_1
    sound: chime
    upgrades:
      - title: "{text:tower.moonwell}"
        about: "{text:tower.moonwell.about}"
        cost: 105
        range: 128
        damage: 48
        damage_type: magic
        cooldown: 1200
        shot_speed: 0
        detect: true
        model: moonwell_2
        sound: chime
        upgrades:
          - title: "{text:tower.moonwell}"
            about: "{text:tower.moonwell.about}"
            cost: 145
            range: 136
            damage: 82
            damage_type: magic
            cooldown: 1200
            shot_speed: 0
            detect: true
            model: moonwell_3
            sound: chime
            upgrades:
              - title: "{text:tower.starfall}"
                about: "{text:tower.starfall.about}"
                cost: 220
                range: 136
                damage: 128
                damage_type: magic
                cooldown: 1500
                splash: 40
                shot_speed: 380
                detect: true
                model: starfall
                piece_model: falling_star
                sound: chime
              - title: "{text:tower.moon_shrine}"
                about: "{text:tower.moon_shrine.about}"
                kind: aura
                cost: 90
                range: 170
                damage: 51
                damage_type: magic
                cooldown: 1200
                shot_speed: 0
                detect: true
                more_damage: 70
                more_rate: 30
                more_range: 10
                model: moon_shrine
