format: 1
width: 32
height: 19
music: pulse
camera: {top: 16}
layers:
  - type: tiles
    name: Tiles
    tileset: deck
    tiles: |
      A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3
      A3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 B3 A3
      A3 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 B2 A3
      A3 B1 A2 A2 A2 A2 A1 A1 A1 A1 A1 A1 A1 B1 B1 A1 A1 A1 B1 A1 A1 A1 A1 A1 B1 B1 A2 A2 A2 A2 A1 A3
      A3 A1 A2 A2 A2 A2 A1 A1 A1 B1 A1 A1 A1 A1 A1 A1 A1 A1 B1 A1 A1 A1 A1 A1 A1 B1 A2 A2 A2 A2 A1 A3
      A3 A1 A2 A2 A2 A2 A1 A1 A1 A3 A3 A3 A1 A1 A1 A1 A1 A1 A1 A1 A3 A3 A3 B1 A1 A1 A2 A2 A2 A2 A1 A3
      A3 A1 A2 A2 A2 A2 A1 A1 A1 B3 B3 B3 A1 A1 A1 A1 A1 A1 A1 B1 B3 B3 B3 B1 A1 A1 A2 A2 A2 A2 A1 A3
      A3 A1 A1 A1 A1 A1 A1 A1 A1 B2 B2 B2 A1 A1 A1 A1 A1 A1 A1 B1 B2 B2 B2 A1 A1 A1 A1 A1 A1 A1 A1 A3
      A3 B1 A1 A1 A1 A1 C2 A1 A1 A1 A1 A1 A1 A1 C1 C1 C1 C1 B1 A1 A1 A1 A1 A1 A1 C2 A1 A1 A1 A1 B1 A3
      A3 C3 B1 B1 A1 A1 B1 A1 A1 B1 A1 A1 C2 A1 C1 C1 C1 C1 A1 C2 A1 A1 A1 A1 B1 A1 A1 A1 B1 A1 C3 A3
      A3 C3 C3 A1 A1 A1 A1 B1 B1 B1 A1 A1 C2 A1 C1 C1 C1 C1 A1 C2 A1 A1 A1 A1 A1 A1 A1 A1 A1 C3 C3 A3
      A3 B2 B2 A1 A1 B1 C2 A1 A1 A1 A1 A1 A1 A1 C1 C1 C1 C1 A1 A1 A1 B1 A1 B1 A1 C2 A1 A1 A1 B2 B2 A3
      A3 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 B1 A1 A1 A1 A1 A1 A1 B1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A3
      A3 A1 A2 A2 A2 A2 A1 A1 A1 A3 A3 A3 B1 A1 A1 A1 A1 A1 A1 A1 A3 A3 A3 A1 A1 A1 A2 A2 A2 A2 A1 A3
      A3 A1 A2 A2 A2 A2 A1 B1 A1 B3 B3 B3 B1 B1 B1 A1 A1 A1 A1 A1 B3 B3 B3 A1 A1 A1 A2 A2 A2 A2 A1 A3
      A3 B1 A2 A2 A2 A2 A1 A1 A1 B2 B2 B2 A1 A1 A1 A1 A1 B1 A1 B1 B2 B2 B2 B1 A1 B1 A2 A2 A2 A2 A1 A3
      A3 A1 A2 A2 A2 A2 A1 B1 A1 A1 A1 B1 A1 A1 A1 A1 A1 A1 A1 B1 A1 B1 B1 A1 A1 A1 A2 A2 A2 A2 A1 A3
      A3 A1 B1 A1 A1 A1 B1 A1 A1 A1 A1 A1 A1 A1 C3 A1 A1 C3 A1 B1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A1 A3
      A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3 A3
  - type: objects
    objects:
      - {type: actor, id: 1, actor: hatch, x: 64, y: 80}
      - {type: actor, id: 2, actor: hatch, x: 64, y: 240}
      - {type: actor, id: 3, actor: hatch, x: 448, y: 80}
      - {type: actor, id: 4, actor: hatch, x: 448, y: 240}
      - {type: actor, id: 6, actor: ship, x: 256, y: 160}
      - {type: entrance, id: 7, name: lift, x: 256, y: 64}
rules:
  - when: {type: start}
    do:
      - type: repeat
        times: 4
        do:
          - {type: add, variable: wave}
          - {type: set, variable: news, value: Here they come}
          - {type: sound, sound: alarm}
          - {type: wait, ms: 1200}
          - {type: set, variable: news, value: ""}
          - type: repeat
            times: {type: math, a: {type: variable, variable: wave}, b: 2}
            do:
              - {type: send, message: open}
              - {type: wait, ms: 2400}
          - type: until
            if:
              - {type: count, who: tag:enemy, op: "==", value: 0}
          - {type: set, variable: news, value: All clear}
          - {type: remove, who: actor:plasma}
          - {type: state, who: actor:scrap, state: swept up}
          - {type: wait, ms: 2000}
          - {type: open, screen: shop}
          - {type: wait, ms: 100}
      - {type: add, variable: wave}
      - {type: set, variable: news, value: The Overseer}
      - {type: sound, sound: alarm}
      - {type: wait, ms: 2000}
      - {type: set, variable: news, value: ""}
      - {type: spawn_at, actor: overseer, entrance: lift}
    name: "Four waves with the shop after each, then the boss"
