format: 1
sides:
  - name: garden
    title: The garden
    against: pests
    towers:
      - {tower: peas}
      - {tower: toadstool}
      - {tower: hive}
      - {tower: frog}
    hero: {title: Pip, health: 160, damage: 9, skill: {title: Prickle, damage: 18}, sprite: pip}
    power: {title: Watering can, about: A sudden downpour., damage: 50, sprite: splash}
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
sounds: {build: plant, upgrade: plant, death: squish, victory: chime}
