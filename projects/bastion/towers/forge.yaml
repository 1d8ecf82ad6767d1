format: 1
towers:
  - name: gunners
    title: "{text:tower.gunners}"
    about: "{text:tower.gunners.about}"
    cost: 80
    range: 125
    damage: 15
    damage_type: physical
    cooldown: 1150
    shot_speed: 800
    detect: true
    model: gunners_1
    piece_model: bullet
    sound: arrow
    upgrades:
      - title: "{text:tower.gunners}"
        about: "{text:tower.gunners.about}"
        cost: 90
        range: 132
        damage: 30
        damage_type: physical
        cooldown: 1150
        shot_speed: 800
        detect: true
        model: gunners_2
        piece_model: bullet
        sound: arrow
        upgrades:
          - title: "{text:tower.gunners}"
            about: "{text:tower.gunners.about}"
            cost: 130
            range: 140
            damage: 50
            damage_type: physical
            cooldown: 1150
            shot_speed: 800
            detect: true
            model: gunners_3
            piece_model: bullet
            sound: arrow
            upgrades:
              - title: "{text:tower.organ_gun}"
                about: "{text:tower.organ_gun.about}"
                cost: 195
                range: 140
                damage: 30
                damage_type: physical
                cooldown: 360
                shot_speed: 800
                detect: true
                model: organ_gun
                piece_model: bullet
                sound: arrow
              - title: "{text:tower.rune_cannon}"
                about: "{text:tower.rune_cannon.about}"
                cost: 195
                range: 140
                damage: 108
                damage_type: magic
                cooldown: 1150
                shot_speed: 800
                inflicts:
                  - {status: shred}
                detect: true
                model: rune_cannon
                piece_model: bolt
                sound: chime
  - name: mortar
    title: "{text:tower.mortar}"
    about: "{text:tower.mortar.about}"
    cost: 120
    range: 145
    damage: 29
    damage_type: blast
    cooldown: 2900
    hits: ground
    splash: 46
    shot_speed: 240
    model: mortar_1
    piece_model: cannonball
    sound: boom
    upgrades:
      - title: "{text:tower.mortar}"
        about: "{text:tower.mortar.about}"
        cost: 130
        range: 155
        damage: 56
        damage_type: blast
        cooldown: 2900
        hits: ground
        splash: 46
        shot_speed: 240
        model: mortar_2
        piece_model: cannonball
        sound: boom
        upgrades:
          - title: "{text:tower.mortar}"
            about: "{text:tower.mortar.about}"
            cost: 175
            range: 165
            damage: 95
            damage_type: blast
            cooldown: 2900
            hits: ground
            splash: 52
            shot_speed: 240
            model: mortar_3
            piece_model: cannonball
            sound: boom
            upgrades:
              - title: "{text:tower.earthshaker}"
                about: "{text:tower.earthshaker.about}"
                cost: 225
                range: 115
                damage: 120
                damage_type: blast
                cooldown: 2300
                hits: ground
                shot_speed: 240
                inflicts:
                  - {status: stun, chance: 50}
                pulse: true
                model: earthshaker
                sound: boom
              - title: "{text:tower.rocket_rack}"
                about: "{text:tower.rocket_rack.about}"
                cost: 225
                range: 185
                damage: 106
                damage_type: blast
                cooldown: 2000
                splash: 52
                shot_speed: 380
                model: rocket_rack
                piece_model: rocket
                sound: boom
  - name: gate
    title: "{text:tower.gate}"
    about: "{text:tower.gate.about}"
    kind: barrier
    cost: 50
    range: 100
    health: 350
    respawn: 14000
    model: gate_1
    piece_model: barrier_1
    upgrades:
      - title: "{text:tower.gate}"
        about: "{text:tower.gate.about}"
        kind: barrier
        cost: 30
        range: 100
        health: 960
        respawn: 14000
        model: gate_2
        piece_model: barrier_2
        upgrades:
          - title: "{text:tower.gate}"
            about: "{text:tower.gate.about}"
            kind: barrier
            cost: 40
            range: 100
            health: 1660
            respawn: 14000
            model: gate_3
            piece_model: barrier_3
            upgrades:
              - title: "{text:tower.bulwark}"
                about: "{text:tower.bulwark.about}"
                kind: barrier
                cost: 55
                range: 100
                health: 2700
                armour: plate
                respawn: 14000
                model: bulwark
                piece_model: plate_barrier
              - title: "{text:tower.clockwork_gate}"
                about: "{text:tower.clockwork_gate.about}"
                kind: barrier
                cost: 55
                range: 100
                health: 1870
                respawn: 5000
                model: clockwork_gate
                piece_model: clockwork_barrier
  - name: mine
    title: "{text:tower.mine}"
    about: "{text:tower.mine.about}"
    kind: income
    cost: 80
    range: 0
    cooldown: 5000
    model: mine_1
    upgrades:
      - title: "{text:tower.mine}"
        about: "{text:tower.mine.about}"
        kind: income
        cost: 90
        range: 0
        cooldown: 5000
        income: 10
        model: mine_2
        upgrades:
          - title: "{text:tower.mine}"
            about: "{text:tower.mine.about}"
            kind: income
            cost: 110
            range: 0
            cooldown: 5000
            income: 17
            model: mine_3
            upgrades:
              - title: "{text:tower.gem_vault}"
                about: "{text:tower.gem_vault.about}"
                kind: income
                cost: 150
                range: 0
                cooldown: 5000
                income: 33
                model: gem_vault
              - title: "{text:tower.great_forge}"
                about: "{text:tower.great_forge.about}"
                kind: aura
                cost: 90
                range: 160
                cooldown: 5000
                more_damage: 45
                more_rate: 20
                income: 17
                model: great_forge
