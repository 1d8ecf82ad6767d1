format: 1
towers:
  - name: spark
    title: "{text:tower.spark}"
    about: "{text:tower.spark.about}"
    cost: 80
    range: 118
    damage: 13
    damage_type: magic
    cooldown: 950
    shot_speed: 0
    inflicts:
      - {status: stun, chance: 12}
    model: spark_1
    sound: chime
    upgrades:
      - title: "{text:tower.spark}"
        about: "{text:tower.spark.about}"
        cost: 90
        range: 125
        damage: 25
        damage_type: magic
        cooldown: 950
        shot_speed: 0
        inflicts:
          - {status: stun, chance: 12}
        model: spark_2
        sound: chime
        upgrades:
          - title: "{text:tower.spark}"
            about: "{text:tower.spark.about}"
            cost: 130
            range: 132
            damage: 42
            damage_type: magic
            cooldown: 950
            shot_speed: 0
            inflicts:
              - {status: stun, chance: 12}
            model: spark_3
            sound: chime
            upgrades:
              - title: "{text:tower.thunderhead}"
                about: "{text:tower.thunderhead.about}"
                cost: 210
                range: 132
                damage: 55
                damage_type: magic
                cooldown: 950
                splash: 38
                shot_speed: 0
                inflicts:
                  - {status: stun, chance: 12}
                model: thunderhead
                sound: chime
              - title: "{text:tower.sky_lance}"
                about: "{text:tower.sky_lance.about}"
                cost: 195
                range: 180
                damage: 180
                damage_type: magic
                cooldown: 2000
                shot_speed: 0
                inflicts:
                  - {status: stun}
                model: sky_lance
                sound: chime
  - name: frost
    title: "{text:tower.frost}"
    about: "{text:tower.frost.about}"
    cost: 85
    range: 88
    damage: 8
    damage_type: nature
    cooldown: 1400
    inflicts:
      - {status: slow}
    pulse: true
    model: frost_1
    sound: chime
    upgrades:
      - title: "{text:tower.frost}"
        about: "{text:tower.frost.about}"
        cost: 95
        range: 94
        damage: 15
        damage_type: nature
        cooldown: 1400
        inflicts:
          - {status: slow}
        pulse: true
        model: frost_2
        sound: chime
        upgrades:
          - title: "{text:tower.frost}"
            about: "{text:tower.frost.about}"
            cost: 130
            range: 100
            damage: 26
            damage_type: nature
            cooldown: 1400
            inflicts:
              - {status: slow}
            pulse: true
            model: frost_3
            sound: chime
            upgrades:
              - title: "{text:tower.glacier}"
                about: "{text:tower.glacier.about}"
                cost: 190
                range: 100
                damage: 43
                damage_type: nature
                cooldown: 1400
                inflicts:
                  - {status: freeze}
                pulse: true
                model: glacier
                sound: chime
              - title: "{text:tower.hailstorm}"
                about: "{text:tower.hailstorm.about}"
                cost: 190
                range: 112
                damage: 50
                damage_type: nature
                cooldown: 1200
                inflicts:
                  - {status: slow}
                  - {status: shred}
                pulse: true
                model: hailstorm
                sound: chime
  - name: brazier
    title: "{text:tower.brazier}"
    about: "{text:tower.brazier.about}"
    cost: 110
    range: 112
    damage: 13
    damage_type: blast
    cooldown: 2000
    splash: 36
    shot_speed: 300
    inflicts:
      - {status: burn}
    model: brazier_1
    piece_model: fireball
    sound: boom
    upgrades:
      - title: "{text:tower.brazier}"
        about: "{text:tower.brazier.about}"
        cost: 120
        range: 112
        damage: 29
        damage_type: blast
        cooldown: 2000
        splash: 36
        shot_speed: 300
        inflicts:
          - {status: burn}
        model: brazier_2
        piece_model: fireball
        sound: boom
        upgrades:
          - title: "{text:tower.brazier}"
            about: "{text:tower.brazier.about}"
            cost: 165
            range: 112
            damage: 51
            damage_type: blast
            cooldown: 2000
            splash: 42
            shot_speed: 300
            inflicts:
              - {status: burn}
            model: brazier_3
            piece_model: fireball
            sound: boom
            upgrades:
              - title: "{text:tower.phoenix_roost}"
                about: "{text:tower.phoenix_roost.about}"
                cost: 220
                range: 112
                damage: 75
                damage_type: blast
                cooldown: 2000
                splash: 42
                shot_speed: 300
                inflicts:
                  - {status: blaze}
                spread: true
                model: phoenix_roost
                piece_model: fireball
                sound: boom
              - title: "{text:tower.meteor_spire}"
                about: "{text:tower.meteor_spire.about}"
                cost: 225
                range: 150
                damage: 160
                damage_type: blast
                cooldown: 3000
                splash: 56
                shot_speed: 300
                inflicts:
                  - {status: burn}
                model: meteor_spire
                piece_model: meteor
                sound: boom
  - name: lens
    title: "{text:tower.lens}"
    about: "{text:tower.lens.about}"
    kind: aura
    cost: 60
    range: 150
    detect: true
    model: lens_1
    upgrades:
      - title: "{text:tower.lens}"
        about: "{text:tower.lens.about}"
        kind: aura
        range: 160
        detect: true
        more_damage: 35
        model: lens_2
        upgrades:
          - title: "{text:tower.lens}"
            about: "{text:tower.lens.about}"
            kind: aura
            cost: 105
            range: 170
            detect: true
            more_damage: 50
            model: lens_3
            upgrades:
              - title: "{text:tower.sun_prism}"
                about: "{text:tower.sun_prism.about}"
                kind: aura
                cost: 150
                range: 170
                detect: true
                more_damage: 110
                model: sun_prism
              - title: "{text:tower.orrery}"
                about: "{text:tower.orrery.about}"
                kind: aura
                cost: 150
                range: 200
                detect: true
                more_damage: 50
                more_rate: 25
                more_range: 20
                model: orrery
