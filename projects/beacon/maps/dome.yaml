# The badge is each player's own. It needs the shared light, whoever lit it, and three lines that each player learns alone.
format: 1
width: 9
height: 8
grid: isometric
tile_width: 80
tile_height: 40
music: night mail
music_fade: 1200
layers:
  - {type: image, name: Sky, sprite: ring sky, parallax: 0}
  - type: tiles
    name: Ground
    tileset: ground
    tiles: |
      .. .. .. .. .. .. .. .. ..
      .. C3 D3 D3 D3 B3 D3 D3 D3
      .. D3 B3 C3 B3 D3 D3 B3 B3
      .. D3 C3 A3 B3 B3 B3 C3 A3
      .. D3 B3 C3 C3 A3 A3 D3 C3
      .. A3 A3 C3 A3 C3 A3 D3 A3
      .. C3 B3 B3 A3 B3 D3 D3 B3
      .. C3 D3 A3 C3 D3 A3 C3 A3
  - type: tiles
    name: Scenery
    tileset: scenery
    tiles: |
      .. .. .. .. .. .. .. .. ..
      .. A2 A2 B2 .. .. B2 .. ..
      .. A2 .. .. .. .. .. .. ..
      .. B2 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. A2 B2
  - type: objects
    name: Story
    objects:
      - {type: spot, id: 1, name: door, column: 2, row: 6}
      - {type: figure, id: 2, name: dome back wall, sprite: dome back wall, column: 1, columns: 8}
      - {type: figure, id: 3, name: dome side wall, sprite: dome side wall, row: 1, rows: 7}
      - type: figure
        id: 4
        name: compass rug
        sprite: compass rug
        column: 3
        row: 4
        columns: 3
        rows: 3
        solid: false
        flat: true
      - type: figure
        id: 5
        name: log desk
        label: Station log
        sprite: log desk
        column: 4
        row: 2
        columns: 2
        interactions:
          - {verb: Read, dialogue: dome, node: Log}
      - type: figure
        id: 6
        name: bunk
        label: Cat
        sprite: bunk
        column: 8
        row: 1
        rows: 2
        interactions:
          - {verb: Look at, dialogue: dome, node: Cat}
      - {type: figure, id: 7, name: telescope, sprite: telescope, column: 7, row: 1}
      - type: figure
        id: 8
        name: Okoro
        label: Keeper Okoro
        sprite: okoro
        column: 6
        row: 4
        facing: sw
        interactions:
          - if:
              - {type: has, item: item:badge}
            dialogue: dome
            node: OkoroAfter
          - {dialogue: dome, node: Okoro}
      - type: exit
        id: 9
        label: The landing
        row: 6
        map: landing
        entrance: dome
        do:
          - {type: sound, sound: airlock}
