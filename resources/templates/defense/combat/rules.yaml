format: 1
sides:
  - name: kingdom
    title: The Kingdom
    about: Hold the valley against the goblins.
    against: goblins
    towers:
      - {tower: archers}
      - {tower: barracks}
      - {tower: cannon}
      - {tower: frost}
    hero:
      title: Captain
      health: 200
      speed: 64
      damage: 12
      damage_type: physical
      skill: {title: Sweep, radius: 34, damage: 25, hits: ground}
      sprite: captain
    power:
      title: Fireball
      about: Burns all that it lands on.
      radius: 44
      damage: 60
      inflicts:
        - {status: burn}
      sprite: fireball
      sound: boom
damage:
  - name: physical
    against:
      - {armour: plate, percent: 50}
  - name: magic
    against:
      - {armour: ward, percent: 50}
armours:
  - {name: plate}
  - {name: ward}
statuses:
  - {name: slow, slow: 40}
  - {name: stun, ms: 800, stun: true, color: "#ffe680"}
  - {name: burn, ms: 3000, damage: 3, color: "#ff8040"}
  - {name: fear, ms: 1200, fear: true, color: "#b080ff"}
  - {name: shred, ms: 4000, shred: 60, color: "#c0c0c0"}
spread: 36
guard: 26
sounds:
  build: build
  upgrade: upgrade
  sell: sell
  refuse: refuse
  wave: wave
  death: death
  leak: leak
  victory: victory
  defeat: defeat
